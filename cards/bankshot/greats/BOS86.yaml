format: 1
for: bankshot
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 6.6
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
    leeway: 3
    Height: 6-9
    Scoring: 27
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-57: "G Missed (3P: 10-12)"
      58-65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-83: G Assist
      84-99: "8-10 Basket (3P: 9) [A: 84-98]"
    Off Reb: 8
    Def Reb: 10
    Assist: 23
    3PG: 00-02
    2PG: 03-33
    3PM: 34-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18: Foul while shooting
      19-53: Missed
      54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 0
    "!": no
  - name: Dennis Johnson
    position: PG
    G: 78
    GS: 78
    MP: 35
    leeway: 2
    Height: 6-4
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-47: "G Missed (3P: 11-12)"
      48-51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-76: G Assist
      77-99: "9-10 Basket (3P: 12%49) [A: 77-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 21
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-18: Foul while shooting
      19-54: Missed
      55-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Robert Parish
    position: C
    G: 81
    GS: 80
    MP: 32
    leeway: 4
    Height: 7-1
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-40: G Missed
      41-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-75: 5-10 Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 10
    Def Reb: 11
    Assist: 8
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-39: Missed
      40-43: Foul
      44-65: Block
      66-99: "Basket [A: 66-83]"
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
      08-52: "G Missed (3P: 10-12)"
      53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-71: G Assist
      72-99: "2, 7-12 Basket (3P: 11-12) [A: 72-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 22
    3PG: 00-01
    2PG: 02-34
    3PM: 35-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-21: Foul while shooting
      22-61: Missed
      62-67: Foul
      68-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: Kevin McHale
    position: PF
    G: 68
    GS: 62
    MP: 35
    leeway: 4
    Height: 6-10
    Scoring: 24
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-39: G Missed
      40-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "11 Basket [A: 76-98]"
    Off Reb: 9
    Def Reb: 9
    Assist: 10
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-11: Foul while shooting
      12-24: Missed
      25-27: Foul
      28-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-35: "G Missed (3P: 11-12)"
      36: G Foul while shooting
      37-41: "G Turnover (Off Foul: 6)"
      42-69: G Assist
      70-99: "5-9 Basket (3P: 12) [A: 70-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-15: Foul while shooting
      16-62: Missed
      63-64: Foul
      65: Block
      66-99: "Basket [A: 66-83]"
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-20: G Missed
      21-30: G Foul while shooting
      31-59: "G Turnover (Off Foul: 6)"
      60-90: 2, 8-10 Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 9
    Def Reb: 13
    Assist: 14
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-28: Foul while shooting
      29-30: Missed
      31-44: Foul
      45-75: Block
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
      08-58: "G Missed (3P: 9)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-72: 7-10 Assist
      73-99: "Basket (3P: 11-12) [A: 73-98]"
    Off Reb: 4
    Def Reb: 3
    Assist: 8
    3PG: 00-01
    2PG: 02-32
    3PM: 33-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-21: Foul while shooting
      22-50: Missed
      51-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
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
      42-54: "G Turnover (Off Foul: 6)"
      55-85: 8-11 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 17
    3PG: 00
    2PG: 01-34
    3PM: 35-38
    2PM: 39-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-31: Foul while shooting
      32-59: Missed
      60-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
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
      08-53: "5-11 Missed (3P: 12)"
      54-65: Foul while shooting
      66-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 6
    2PG: 00-27
    3PM: 28
    2PM: 29-99
    DEFENSE:
      00-05: "Turnover (Steal: 10-12)"
      06-33: Foul while shooting
      34: Missed
      35-54: Foul
      55-84: Block
      85-99: "Basket [A: 85-92]"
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
      08-45: "G Missed (3P: 12)"
      46-52: G Foul while shooting
      53-72: "G Turnover (Off Foul: 6)"
      73-97: 6-11 Assist
      98-99: "Basket (3P: 11) [A: 98-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 19
    2PG: 00-25
    3PM: 26-27
    2PM: 28-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-39: Foul while shooting
      40-53: Missed
      54-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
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
      08-46: "G Missed (3P: 12%84)"
      47-82: 2, 6-8 Foul while shooting
      83-88: "Turnover (Off Foul: 6)"
      89-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    2PG: 00-33
    3PM: 34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-39: Foul while shooting
      40-53: Missed
      54-73: Foul
      74-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 33
    "!": no
  - name: Sly Williams
    position: SF
    G: 6
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-7
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-62: "G Missed (3P: 9-12)"
      63-73: 10-12 Foul while shooting
      74-90: "Turnover (Off Foul: 6)"
      91-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-36: Foul while shooting
      37-39: Missed
      40-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
