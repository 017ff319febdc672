format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 2.6
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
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
    leeway: 3
    Height: 6-6
    Scoring: 35.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 10-12)"
      41-68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-83: G Assist
      84-99: "8-11 Basket (3P: 11-12) [A: 84-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-29: Foul while shooting
      30-53: Missed
      54-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    leeway: 1
    Height: 6-7
    Scoring: 21.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 8-10)"
      41: G Foul while shooting
      42-52: "G Turnover (Off Foul: 6)"
      53-85: 2, 7-12 Assist
      86-99: "Basket (3P: 10-12) [A: 86-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16: Foul while shooting
      17-52: Missed
      53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-45: "G Missed (3P: 8-12)"
      46-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "2, 9-10 Basket (3P: 9-10) [A: 75-93]"
    Off Reb: 3
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-34: Foul while shooting
      35-55: Missed
      56-62: Foul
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
      00-04: G Foul
      05-65: "G Missed (3P: 7-12)"
      66-77: 4-12 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-90: Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-43: Foul while shooting
      44-58: Missed
      59-72: Foul
      73-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    leeway: 0
    Height: 6-4
    Scoring: 19.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "G Missed (3P: 3-11)"
      76-78: G Foul while shooting
      79: "G Turnover (Off Foul: 6)"
      80-85: 2, 9-10 Assist
      86-99: "Basket (3P: 5-11) [A: 86-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-31: Foul while shooting
      32-63: Missed
      64-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 7-10)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "8-12 Basket (3P: 9-12) [A: 69-92]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-32: Foul while shooting
      33-57: Missed
      58-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    leeway: -3
    Height: 6-7
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "4-11 Missed (3P: 5-9)"
      55: Foul while shooting
      56: "Turnover (Off Foul: 6)"
      57-70: Assist
      71-99: "Basket (3P: 2, 8-10) [A: 71-92]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-33: Foul while shooting
      34-60: Missed
      61-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    leeway: 0
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 6-10)"
      73: G Foul while shooting
      74-76: "6-12 Turnover (Off Foul: 6)"
      77-81: Assist
      82-99: "Basket (3P: 7-10) [A: 82-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-31: Foul while shooting
      32-59: Missed
      60-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    leeway: 0
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-12)"
      54-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-95: 10-12 Assist
      96-99: "Basket (3P: 2, 7-12) [A: 96-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-33: Foul while shooting
      34-57: Missed
      58-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    leeway: 1
    Height: 6-9
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-12)"
      62-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-84: 5-12 Assist
      85-99: "Basket (3P: 7-10) [A: 85-96]"
    Off Reb: 6
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-32: Foul while shooting
      33-56: Missed
      57-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    leeway: -2
    Height: 7-0
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56: G Foul while shooting
      57-71: "7-12 Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 6-8) [A: 91-97]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-25: Foul while shooting
      26-27: Missed
      28-33: Foul
      34-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 3-11)"
      61-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "12 Basket (3P: 2, 5-10) [A: 78-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-12)"
      14-33: Foul while shooting
      34-40: Missed
      41-52: Foul
      53-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 39
    "!": no
  - name: Ousmane Dieng
    position: PF
    G: 39
    GS: 1
    MP: 15
    leeway: -1
    Height: 6-9
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 4-11)"
      61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-85: 11 Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-25: Foul while shooting
      26-56: Missed
      57-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 8-12)"
      47-60: 2, 5-10 Foul while shooting
      61-69: "Turnover (Off Foul: 6)"
      70-92: Assist
      93-99: "Basket (3P: 8-11) [A: 93-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-19: Foul while shooting
      20-36: Missed
      37: Foul
      38-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2-12)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-83: 6-8 Assist
      84-99: "Basket (3P: 3-11) [A: 84-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-28: Foul while shooting
      29-51: Missed
      52-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-47: "G Missed (3P: 6-12)"
      48-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-84: 5-11 Assist
      85-99: "Basket (3P: 6-8) [A: 85-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-37: Foul while shooting
      38-61: Missed
      62-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-10)"
      57-64: 3-11 Foul while shooting
      65-76: "Turnover (Off Foul: 6)"
      77-81: Assist
      82-99: "Basket (3P: 9-10) [A: 82-95]"
    Off Reb: 5
    Def Reb: 2
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51-68: Missed
      69-82: Foul
      83-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    leeway: 0
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 7-10)"
      59-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-77: 10-11 Assist
      78-99: "Basket (3P: 11-12) [A: 78-94]"
    Off Reb: 7
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 9-10)"
      11-29: Foul while shooting
      30-40: Missed
      41-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-51: "G Missed (3P: 6-8)"
      52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "Basket (3P: 7-10) [A: 75-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33-41: Foul while shooting
      42-67: Missed
      68-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
