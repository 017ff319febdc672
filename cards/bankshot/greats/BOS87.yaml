format: 1
for: bankshot
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 6.6
home edge: 8.2
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 2
    Height: 6-10
    Scoring: 26.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 12%58)"
      39-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-80: G Assist
      81-99: "10-11 Basket [A: 81-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-10: Foul while shooting
      11-27: Missed
      28-29: Foul
      30-64: Block
      65-99: "Basket [A: 65-83]"
    INJ: 5
    "!": no
  - name: Larry Bird
    position: SF
    G: 74
    GS: 73
    MP: 41
    leeway: 3
    Height: 6-9
    Scoring: 27.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 9-11)"
      43-50: G Foul while shooting
      51-55: "G Turnover (Off Foul: 6)"
      56-84: G Assist
      85-99: "2, 8-10 Basket (3P: 10-11) [A: 85-98]"
    Off Reb: 7
    Def Reb: 9
    Assist: 24
    3PG: 00-03
    2PG: 04-36
    3PM: 37-47
    2PM: 48-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16: Foul while shooting
      17-46: Missed
      47: Foul
      48-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: Robert Parish
    position: C
    G: 80
    GS: 80
    MP: 37
    leeway: 5
    Height: 7-1
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 12%21)"
      37-45: G Foul while shooting
      46-59: "G Turnover (Off Foul: 6)"
      60-75: 5-12 Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 8
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-14: Foul while shooting
      15-38: Missed
      39-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 2
    "!": no
  - name: Dennis Johnson
    position: PG
    G: 79
    GS: 78
    MP: 37
    leeway: 3
    Height: 6-4
    Scoring: 14.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 9)"
      62-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-78: G Assist
      79-99: "9-10 Basket (3P: 12) [A: 79-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 26
    3PG: 00
    2PG: 01-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-15: Foul while shooting
      16-55: Missed
      56-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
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
      47-80: G Assist
      81-99: "8-12 Basket (3P: 2, 9-10) [A: 81-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-18: Foul while shooting
      19-60: Missed
      61-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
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
      07-44: "G Missed (3P: 9)"
      45: G Foul while shooting
      46-47: "G Turnover (Off Foul: 6)"
      48-86: 3-11 Assist
      87-99: "Basket (3P: 11) [A: 87-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00
    2PG: 01-34
    3PM: 35-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-17: Foul while shooting
      18-62: Missed
      63-67: Foul
      68: Block
      69-99: "Basket [A: 69-84]"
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
      07-30: "G Missed (3P: 11)"
      31-53: G Foul while shooting
      54-78: "G Turnover (Off Foul: 6)"
      79-98: 11-12 Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-26: Foul while shooting
      27-51: Missed
      52-61: Foul
      62-74: Block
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
      07-40: "G Missed (3P: 12)"
      41-68: 11 Foul while shooting
      69-84: "Turnover (Off Foul: 6)"
      85-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-29
    3PM: 30
    2PM: 31-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-37: Foul while shooting
      38: Missed
      39-56: Foul
      57-91: Block
      92-99: "Basket [A: 92-95]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: G Missed
      37-42: G Foul while shooting
      43-60: "5-9 Turnover (Off Foul: 6)"
      61-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 13
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-39: Foul while shooting
      40-59: Missed
      60-75: Foul
      76-81: Block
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
      07-41: G Missed
      42-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-97: 5-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 19
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-21: Foul while shooting
      22-61: Missed
      62-66: Foul
      67-70: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 2, 9-10)"
      43: G Foul while shooting
      44-65: "G Turnover (Off Foul: 6)"
      66-97: 9-11 Assist
      98-99: "Basket (3P: 9-10) [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    3PG: 00-03
    2PG: 04-24
    3PM: 25-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-26: Foul while shooting
      27-61: Missed
      62-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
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
      07-58: "G Missed (3P: 2, 8-10)"
      59: G Foul while shooting
      60-71: "2, 8-10 Turnover (Off Foul: 6)"
      72-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 15
    3PG: 00-06
    2PG: 07-25
    3PM: 26-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-29: Foul while shooting
      30-59: Missed
      60-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: G Missed
      23-35: G Foul while shooting
      36-73: "5-9 Turnover (Off Foul: 6)"
      74-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 11
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-35: Foul while shooting
      36: Missed
      37-54: Foul
      55-93: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "6-11 Missed (3P: 11-12)"
      65-83: Foul while shooting
      84-92: "Turnover (Off Foul: 6)"
      93-99: "Basket [A: 93-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-24: Foul while shooting
      25-56: Missed
      57-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 11)"
      61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-97: 11 Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 4
    Def Reb: 2
    Assist: 11
    3PG: 00-01
    2PG: 02-27
    3PM: 28-32
    2PM: 33-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-19: Foul while shooting
      20-43: Missed
      44-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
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
      07-48: "G Missed (3P: 9-11)"
      49-54: G Foul while shooting
      55-78: "5-10 Turnover (Off Foul: 6)"
      79-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 12
    3PG: 00-02
    2PG: 03-32
    3PM: 33-42
    2PM: 43-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-18: Foul while shooting
      19-52: Missed
      53-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
