format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 3.2
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 2, 7-10)"
    47-56: G Foul while shooting
    57-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "10-11 Basket (3P: 8-10) [A: 78-90]"
  Off Reb: 3
  Def Reb: 4
  Assist: 14
  3PG: 00-08
  2PG: 09-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-15: "Turnover (Steal: 7-11)"
    16-25: Foul while shooting
    26-54: Missed
    55-60: Foul
    61-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Shai Gilgeous-Alexander
    position: PG
    G: 68
    GS: 68
    MP: 36
    leeway: 3
    Height: 6-6
    Scoring: 35.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 9-10)"
      42-71: G Foul while shooting
      72-75: "G Turnover (Off Foul: 6)"
      76-84: G Assist
      85-99: "2, 8-10 Basket (3P: 9) [A: 85-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-12)"
      24-31: Foul while shooting
      32-54: Missed
      55-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    leeway: -1
    Height: 6-7
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 8-10)"
      42: G Foul while shooting
      43-54: "G Turnover (Off Foul: 6)"
      55-83: 6-10 Assist
      84-99: "Basket (3P: 10-11) [A: 84-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16: Foul while shooting
      17-52: Missed
      53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 6
    "!": no
  - name: Jalen Williams
    position: SG
    G: 75
    GS: 62
    MP: 30
    leeway: 1
    Height: 6-5
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 8-11)"
      45-51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-71: G Assist
      72-99: "7-8 Basket (3P: 9-10) [A: 72-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-35: Foul while shooting
      36-56: Missed
      57-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 7
    "!": no
  - name: Luguentz Dort
    position: SF
    G: 74
    GS: 73
    MP: 31
    leeway: 1
    Height: 6-4
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 7-11)"
      67-76: G Foul while shooting
      77: "10-11 Turnover (Off Foul: 6)"
      78-89: Assist
      90-99: "Basket (3P: 7-10) [A: 90-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-44: Foul while shooting
      45-56: Missed
      57-70: Foul
      71-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 19.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 4-11)"
      69-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-78: G Assist
      79-99: "9 Basket (3P: 5-12) [A: 79-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-32: Foul while shooting
      33-61: Missed
      62-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 9
    "!": no
  - name: Aaron Wiggins
    position: SG
    G: 70
    GS: 14
    MP: 19
    leeway: -1
    Height: 6-5
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 6-8)"
      48-50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-70: G Assist
      71-99: "8-11 Basket (3P: 7-8) [A: 71-93]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-32: Foul while shooting
      33-55: Missed
      56-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    leeway: -2
    Height: 6-7
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-10)"
      49: G Foul while shooting
      50: "12 Turnover (Off Foul: 6)"
      51-71: Assist
      72-99: "Basket (3P: 2, 8-10) [A: 72-93]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-37: Foul while shooting
      38-56: Missed
      57-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    leeway: -1
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 6-10)"
      72: G Foul while shooting
      73-75: "G Turnover (Off Foul: 6)"
      76-78: 11 Assist
      79-99: "Basket (3P: 2, 6-8) [A: 79-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-32: Foul while shooting
      33-58: Missed
      59-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    leeway: -1
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-11)"
      51-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-88: 8-10 Assist
      89-99: "Basket (3P: 7-11) [A: 89-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    leeway: 0
    Height: 6-9
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-9)"
      60-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-77: G Assist
      78-99: "10-12 Basket (3P: 6-8) [A: 78-94]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-32: Foul while shooting
      33-58: Missed
      59-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    leeway: -1
    Height: 7-0
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-66: "2, 5-12 Turnover (Off Foul: 6)"
      67-90: Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-22: Foul while shooting
      23-30: Missed
      31-34: Foul
      35-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 48
    "!": no
  - name: Mike Muscala
    position: C
    G: 43
    GS: 5
    MP: 14
    leeway: 2
    Height: 6-10
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 3-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-80: 2, 5-12 Assist
      81-99: "Basket (3P: 5-10) [A: 81-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-34: Foul while shooting
      35-46: Missed
      47-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 39
    "!": no
  - name: Ousmane Dieng
    position: PF
    G: 39
    GS: 1
    MP: 15
    leeway: -2
    Height: 6-9
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 4-11)"
      50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-83: 8-12 Assist
      84-99: "Basket (3P: 8-11) [A: 84-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-20: Foul while shooting
      21-57: Missed
      58-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    leeway: 1
    Height: 6-9
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-8)"
      47-64: 2, 7-12 Foul while shooting
      65-71: "Turnover (Off Foul: 6)"
      72-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-20: Foul while shooting
      21-30: Missed
      31-33: Foul
      34-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 2-12)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-83: 7-11 Assist
      84-99: "Basket (3P: 3-11) [A: 84-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-37: Foul while shooting
      38-54: Missed
      55-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 41
    "!": no
  - name: Dario Šarić
    position: C
    G: 20
    GS: 0
    MP: 14
    leeway: 0
    Height: 6-10
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 5-10)"
      42-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-81: G Assist
      82-99: "Basket (3P: 6-8) [A: 82-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-36: Foul while shooting
      37-56: Missed
      57-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 62
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 23
    GS: 2
    MP: 12
    leeway: 1
    Height: 6-6
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-11)"
      54-68: 6-11 Foul while shooting
      69-79: "Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 2, 9-10) [A: 85-96]"
    Off Reb: 5
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-33: "Turnover (Steal: 3-12)"
      34-56: Foul while shooting
      57-70: Missed
      71-84: Foul
      85-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    leeway: -1
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-11)"
      56-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "11 Basket (3P: 11-12) [A: 72-93]"
    Off Reb: 7
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-10)"
      11-31: Foul while shooting
      32: Missed
      33-45: Foul
      46-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Jared Butler
    position: PG
    G: 6
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-8)"
      54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-75: 3-11 Assist
      76-99: "Basket (3P: 2, 7-10) [A: 76-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27-45: Foul while shooting
      46-64: Missed
      65-75: Foul
      76-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
