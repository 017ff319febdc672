format: 1
for: bankshot
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 6.6
home edge: 7
stays: Conner Henry (2 of 2), Darren Daye (2 of 2)
Fast Break Offense: D
Fast Break Defense: -1
Press: Z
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
    06-38: "G Missed (3P: 10-11)"
    39-49: G Foul while shooting
    50-62: "G Turnover (Off Foul: 6)"
    63-73: G Assist
    74-99: "9-11 Basket (3P: 11) [A: 74-91]"
  Off Reb: 4
  Def Reb: 5
  Assist: 17
  3PG: 00-01
  2PG: 02-35
  3PM: 36-41
  2PM: 42-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-16: Foul while shooting
    17-49: Missed
    50-54: Foul
    55-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Kevin McHale
    position: PF
    G: 77
    GS: 77
    MP: 40
    leeway: 6
    Height: 6-10
    Scoring: 26.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 12%45)"
      40-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "8-10 Basket [A: 75-98]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-10: Foul while shooting
      11-25: Missed
      26-27: Foul
      28-62: Block
      63-99: "Basket [A: 63-82]"
    INJ: 5
    "!": no
  - name: Larry Bird
    position: SF
    G: 74
    GS: 73
    MP: 41
    leeway: 4
    Height: 6-9
    Scoring: 27.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 9-10)"
      40-48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-81: G Assist
      82-99: "2, 6-8 Basket (3P: 10-11) [A: 82-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 24
    3PG: 00-03
    2PG: 04-36
    3PM: 37-47
    2PM: 48-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16: Foul while shooting
      17-48: Missed
      49: Foul
      50-64: Block
      65-99: "Basket [A: 65-83]"
    INJ: 8
    "!": no
  - name: Robert Parish
    position: C
    G: 80
    GS: 80
    MP: 37
    leeway: 6
    Height: 7-1
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 12%29)"
      40-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-75: 2, 5-12 Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 8
    Def Reb: 10
    Assist: 8
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-14: Foul while shooting
      15-38: Missed
      39-42: Foul
      43-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 2
    "!": no
  - name: Dennis Johnson
    position: PG
    G: 79
    GS: 78
    MP: 37
    leeway: 2
    Height: 6-4
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 9)"
      60-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-77: G Assist
      78-99: "2, 9-10 Basket (3P: 12) [A: 78-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 26
    3PG: 00
    2PG: 01-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-14: Foul while shooting
      15-54: Missed
      55-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-83]"
    INJ: 3
    "!": no
  - name: Danny Ainge
    position: SG
    G: 71
    GS: 66
    MP: 35
    leeway: 2
    Height: 6-5
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 9-12)"
      44: G Foul while shooting
      45-46: "G Turnover (Off Foul: 6)"
      47-78: G Assist
      79-99: "2, 6-8 Basket (3P: 2, 9-10) [A: 79-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-17: Foul while shooting
      18-60: Missed
      61-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 11
    "!": no
  - name: Jerry Sichting
    position: PG
    G: 78
    GS: 15
    MP: 20
    leeway: -4
    Height: 6-1
    Scoring: 11.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 9)"
      41: G Foul while shooting
      42: "G Turnover (Off Foul: 6)"
      43-80: G Assist
      81-99: "2, 9-10 Basket (3P: 12) [A: 81-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    3PG: 00
    2PG: 01-34
    3PM: 35-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-17: Foul while shooting
      18-60: Missed
      61-64: Foul
      65-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Fred Roberts
    position: PF
    G: 73
    GS: 11
    MP: 15
    leeway: -3
    Height: 6-10
    Scoring: 14.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 12)"
      37-59: G Foul while shooting
      60-83: "2, 5-12 Turnover (Off Foul: 6)"
      84-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-28: Foul while shooting
      29-52: Missed
      53-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 9
    "!": no
  - name: Greg Kite
    position: C
    G: 74
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-11
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12%58)"
      34-61: 7-8 Foul while shooting
      62-84: "Turnover (Off Foul: 6)"
      85-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    2PG: 00-29
    3PM: 30
    2PM: 31-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-37: Foul while shooting
      38: Missed
      39-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 8
    "!": no
  - name: Darren Daye
    position: SF
    G: 61
    GS: 2
    MP: 12
    leeway: -2
    Height: 6-8
    Scoring: 13
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: G Missed
      40-49: G Foul while shooting
      50-63: "2, 8-10 Turnover (Off Foul: 6)"
      64-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-40: Foul while shooting
      41-57: Missed
      58-74: Foul
      75-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 21
    "!": no
  - name: Sam Vincent
    position: PG
    G: 46
    GS: 5
    MP: 8
    leeway: -2
    Height: 6-2
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: G Missed
      40-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-97: 2, 5-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 19
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-23: Foul while shooting
      24-60: Missed
      61-67: Foul
      68-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 36
    "!": no
  - name: Rick Carlisle
    position: SG
    G: 42
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-5
    Scoring: 10.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 9-10)"
      43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-98: 2, 8-10 Assist
      99: "Basket (3P: 9-10) [A: 99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 15
    3PG: 00-03
    2PG: 04-24
    3PM: 25-37
    2PM: 38-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-16: Foul while shooting
      17-58: Missed
      59-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 40
    "!": no
  - name: Conner Henry
    position: SG
    G: 36
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-7
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "3-11 Missed (3P: 2, 8-10)"
      67: Foul while shooting
      68-71: "Turnover (Off Foul: 6)"
      72-95: Assist
      96-99: "Basket (3P: 8-11) [A: 96-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 15
    3PG: 00-06
    2PG: 07-25
    3PM: 26-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-33: Foul while shooting
      34-60: Missed
      61-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 46
    "!": no
  - name: Bill Walton
    position: C
    G: 10
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-11
    Scoring: 10.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-23: G Missed
      24-36: G Foul while shooting
      37-61: "3-12 Turnover (Off Foul: 6)"
      62-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 11
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-37: Foul while shooting
      38: Missed
      39-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 70
    "!": no
  - name: David Thirdkill
    position: SF
    G: 17
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-7
    Scoring: 11.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "6-12 Missed (3P: 11-12)"
      64-81: Foul while shooting
      82-88: "Turnover (Off Foul: 6)"
      89-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-29: Foul while shooting
      30-56: Missed
      57-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 65
    "!": no
  - name: Scott Wedman
    position: SF
    G: 6
    GS: 2
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 10.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-79: "2, 5-12 Missed (3P: 11-12)"
      80: Foul while shooting
      81-83: "Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 9) [A: 97-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-01
    2PG: 02-27
    3PM: 28-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-22: Foul while shooting
      23-34: Missed
      35-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Andre Turner
    position: PG
    G: 3
    GS: 0
    MP: 6
    leeway: -1
    Height: 5-11
    Scoring: 10.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 9-11)"
      52-56: G Foul while shooting
      57-78: "5-10 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 12
    3PG: 00-02
    2PG: 03-32
    3PM: 33-42
    2PM: 43-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-09: Foul while shooting
      10-50: Missed
      51: Foul
      52-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
