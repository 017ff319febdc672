format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
stays: Mike Muscala (1 of 2), Darius Bazley (1 of 2), Dario Šarić (2 of 2), Eugene Omoruyi (1 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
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
    leeway: 4
    Height: 6-6
    Scoring: 35.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 9-10)"
      40-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-82: G Assist
      83-99: "6-8 Basket (3P: 9) [A: 83-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-26: Foul while shooting
      27-52: Missed
      53-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    leeway: 3
    Height: 6-7
    Scoring: 21.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-10)"
      41: G Foul while shooting
      42-58: "G Turnover (Off Foul: 6)"
      59-83: 7-12 Assist
      84-99: "Basket (3P: 10-12) [A: 84-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15: Foul while shooting
      16-52: Missed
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
    leeway: 2
    Height: 6-5
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-11)"
      39-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "8-11 Basket (3P: 9-10) [A: 69-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-10)"
      22-32: Foul while shooting
      33-58: Missed
      59-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 7
    "!": no
  - name: Luguentz Dort
    position: SF
    G: 74
    GS: 73
    MP: 31
    leeway: 3
    Height: 6-4
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 7-12)"
      64-74: G Foul while shooting
      75-78: "2, 7-10 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-9)"
      19-41: Foul while shooting
      42-55: Missed
      56-67: Foul
      68-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    leeway: -2
    Height: 6-4
    Scoring: 19.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-12)"
      71-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-76: G Assist
      77-99: "9-10 Basket (3P: 5-12) [A: 77-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-31: Foul while shooting
      32-62: Missed
      63-69: Foul
      70-74: Block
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
      48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "8-11 Basket (3P: 9-12) [A: 71-91]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-34: Foul while shooting
      35-57: Missed
      58-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-48: "G Missed (3P: 5-9)"
      49: G Foul while shooting
      50-54: "Turnover (Off Foul: 6)"
      55-67: Assist
      68-99: "Basket (3P: 8-11) [A: 68-90]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-33: Foul while shooting
      34-58: Missed
      59-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    leeway: -2
    Height: 6-4
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-10)"
      64: G Foul while shooting
      65-70: "G Turnover (Off Foul: 6)"
      71-74: G Assist
      75-99: "11 Basket (3P: 7-10) [A: 75-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-30: Foul while shooting
      31-61: Missed
      62-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-48: "G Missed (3P: 6-10)"
      49-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-89: 7-8 Assist
      90-99: "Basket (3P: 7-12) [A: 90-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-33: Foul while shooting
      34-60: Missed
      61-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    leeway: -1
    Height: 6-9
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-9)"
      60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-81: G Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 7
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-24: Foul while shooting
      25-54: Missed
      55-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    leeway: 2
    Height: 7-0
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-84: 12 Assist
      85-99: "Basket (3P: 8-12) [A: 85-94]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-21: Foul while shooting
      22-30: Missed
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
    leeway: 1
    Height: 6-10
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 3-11)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "9-11 Basket (3P: 6-12) [A: 71-90]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-29: Foul while shooting
      30-43: Missed
      44-53: Foul
      54-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-47: "G Missed (3P: 5-12)"
      48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-77: 2, 6-8 Assist
      78-99: "Basket (3P: 8-12) [A: 78-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-21: Foul while shooting
      22-53: Missed
      54-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    leeway: -1
    Height: 6-9
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-12)"
      48-60: 2, 5-10 Foul while shooting
      61-67: "Turnover (Off Foul: 6)"
      68-85: Assist
      86-99: "Basket (3P: 7-8) [A: 86-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-20: Foul while shooting
      21-30: Missed
      31-32: Foul
      33-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-5
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: 5-11 Assist
      81-99: "Basket (3P: 3-11) [A: 81-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-31: Foul while shooting
      32-46: Missed
      47-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 41
    "!": no
  - name: Dario Šarić
    position: C
    G: 20
    GS: 0
    MP: 14
    leeway: -2
    Height: 6-10
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-12)"
      47-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "10-11 Basket (3P: 8-12) [A: 79-92]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13-24: Foul while shooting
      25-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 62
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 23
    GS: 2
    MP: 12
    leeway: -2
    Height: 6-6
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-12)"
      50-56: G Foul while shooting
      57-70: "2, 7-10 Turnover (Off Foul: 6)"
      71-74: Assist
      75-99: "Basket (3P: 9-10) [A: 75-91]"
    Off Reb: 5
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52-69: Missed
      70-82: Foul
      83-85: Block
      86-99: "Basket [A: 86-92]"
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
      05-59: "G Missed (3P: 2, 7-10)"
      60-63: G Foul while shooting
      64-75: "5-11 Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket (3P: 11-12) [A: 88-96]"
    Off Reb: 8
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-8)"
      13-35: Foul while shooting
      36-42: Missed
      43-55: Foul
      56-78: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-10)"
      46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-63: G Assist
      64-99: "7-8 Basket (3P: 7-10) [A: 64-88]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-12)"
      25-33: Foul while shooting
      34-63: Missed
      64-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
