format: 1
for: bankshot
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 7
swing bonus: 3
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-39: "G Missed (3P: 11-12)"
    40-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "10-12 Basket (3P: 11) [A: 75-91]"
  Off Reb: 5
  Def Reb: 6
  Assist: 16
  3PG: 00
  2PG: 01-34
  3PM: 35-38
  2PM: 39-99
  DEFENSE:
    00-09: "Turnover (Steal: 7-12)"
    10-17: Foul while shooting
    18-50: Missed
    51-56: Foul
    57-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Larry Bird
    position: SF
    G: 82
    GS: 81
    MP: 38
    leeway: 5
    Height: 6-9
    Scoring: 27
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 10-12)"
      59-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-84: G Assist
      85-99: "9-12 Basket (3P: 9) [A: 85-98]"
    Off Reb: 8
    Def Reb: 11
    Assist: 23
    3PG: 00-02
    2PG: 03-33
    3PM: 34-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18: Foul while shooting
      19-56: Missed
      57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 0
    "!": no
  - name: Dennis Johnson
    position: PG
    G: 78
    GS: 78
    MP: 35
    leeway: -1
    Height: 6-4
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: "G Missed (3P: 11-12)"
      47-52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-78: G Assist
      79-99: "9 Basket (3P: 12%64) [A: 79-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 21
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-22: Foul while shooting
      23-57: Missed
      58-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 4
    "!": no
  - name: Robert Parish
    position: C
    G: 81
    GS: 80
    MP: 32
    leeway: 1
    Height: 7-1
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-38: G Missed
      39-48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-76: 6-12 Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 8
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-14: Foul while shooting
      15-40: Missed
      41-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 1
    "!": no
  - name: Danny Ainge
    position: SG
    G: 80
    GS: 78
    MP: 30
    leeway: 0
    Height: 6-5
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 9-10)"
      50: G Foul while shooting
      51-55: "G Turnover (Off Foul: 6)"
      56-68: G Assist
      69-99: "6-10 Basket (3P: 11-12) [A: 69-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 22
    3PG: 00-01
    2PG: 02-34
    3PM: 35-42
    2PM: 43-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-22: Foul while shooting
      23-62: Missed
      63-68: Foul
      69-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 2
    "!": no
  - name: Kevin McHale
    position: PF
    G: 68
    GS: 62
    MP: 35
    leeway: 5
    Height: 6-10
    Scoring: 24
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-38: G Missed
      39-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "9 Basket [A: 75-98]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-11: Foul while shooting
      12-27: Missed
      28-30: Foul
      31-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 14
    "!": no
  - name: Jerry Sichting
    position: PG
    G: 82
    GS: 7
    MP: 19
    leeway: -1
    Height: 6-1
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-39: "G Missed (3P: 11-12)"
      40: G Foul while shooting
      41-43: "G Turnover (Off Foul: 6)"
      44-70: G Assist
      71-99: "6-10 Basket (3P: 12) [A: 71-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-17: Foul while shooting
      18-63: Missed
      64-66: Foul
      67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 0
    "!": no
  - name: Bill Walton
    position: C
    G: 80
    GS: 2
    MP: 19
    leeway: 1
    Height: 6-11
    Scoring: 15.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-20: G Missed
      21-33: G Foul while shooting
      34-63: "G Turnover (Off Foul: 6)"
      64-92: 9-11 Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 9
    Def Reb: 13
    Assist: 14
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-28: Foul while shooting
      29: Missed
      30-42: Foul
      43-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 2
    "!": no
  - name: Scott Wedman
    position: SF
    G: 79
    GS: 19
    MP: 18
    leeway: -1
    Height: 6-7
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-59: "G Missed (3P: 9)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-72: 6-8 Assist
      73-99: "Basket (3P: 11) [A: 73-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-01
    2PG: 02-32
    3PM: 33-38
    2PM: 39-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-20: Foul while shooting
      21-49: Missed
      50-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Rick Carlisle
    position: SG
    G: 77
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-5
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-40: "G Missed (3P: 9)"
      41: G Foul while shooting
      42-56: "G Turnover (Off Foul: 6)"
      57-86: 2, 8-10 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 17
    3PG: 00
    2PG: 01-34
    3PM: 35-38
    2PM: 39-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-33: Foul while shooting
      34-58: Missed
      59-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 5
    "!": no
  - name: Greg Kite
    position: C
    G: 64
    GS: 2
    MP: 7
    leeway: -1
    Height: 6-11
    Scoring: 7.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "2, 5-10 Missed (3P: 12)"
      56-66: Foul while shooting
      67-88: "Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 6
    3PG: none
    2PG: 00-27
    3PM: 28
    2PM: 29-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-34: Foul while shooting
      35: Missed
      36-55: Foul
      56-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 18
    "!": no
  - name: Sam Vincent
    position: SG
    G: 57
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-2
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-45: "G Missed (3P: 11)"
      46-54: G Foul while shooting
      55-78: "G Turnover (Off Foul: 6)"
      79-97: 7-12 Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 19
    3PG: none
    2PG: 00-25
    3PM: 26-27
    2PM: 28-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17-42: Foul while shooting
      43-51: Missed
      52-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 25
    "!": no
  - name: David Thirdkill
    position: PF
    G: 49
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-7
    Scoring: 16.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 12%78)"
      50-84: 8-11 Foul while shooting
      85-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-33
    3PM: 34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-38: Foul while shooting
      39-59: Missed
      60-78: Foul
      79-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 33
    "!": no
  - name: Sly Williams
    position: SF
    G: 6
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-7
    Scoring: 12.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-62: "G Missed (3P: 9-11)"
      63-76: 10-11 Foul while shooting
      77-96: "Turnover (Off Foul: 6)"
      97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-37: Foul while shooting
      38-49: Missed
      50-69: Foul
      70-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 70
    "!": no
