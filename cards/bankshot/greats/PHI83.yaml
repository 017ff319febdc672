format: 1
for: bankshot
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 7.7
home edge: 4.8
stays: Clemon Johnson (2 of 2), Russ Schoene (1 of 2), Reggie Johnson (2 of 2), J.J. Anderson (1 of 2)
Fast Break Defense: -1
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
    06-37: "G Missed (3P: 12)"
    38-51: G Foul while shooting
    52-67: "G Turnover (Off Foul: 6)"
    68-78: 7-11 Assist
    79-99: "Basket (3P: 12%29) [A: 79-90]"
  Off Reb: 7
  Def Reb: 5
  Assist: 14
  2PG: 00-34
  3PM: 35
  2PM: 36-99
  DEFENSE:
    00-14: "Turnover (Steal: 7-12)"
    15-23: Foul while shooting
    24-50: Missed
    51-56: Foul
    57-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: Moses Malone
    position: C
    G: 78
    GS: 78
    MP: 37
    leeway: 5
    Height: 6-10
    Scoring: 26
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 12%14)"
      49-76: 3-12 Foul while shooting
      77-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket [A: 98]"
    Off Reb: 13
    Def Reb: 10
    Assist: 5
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14: Foul while shooting
      15-39: Missed
      40: Foul
      41-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Andrew Toney
    position: SG
    G: 81
    GS: 81
    MP: 31
    leeway: -1
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-41: "G Missed (3P: 11-12)"
      42-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-77: G Assist
      78-99: "12 Basket (3P: 12) [A: 78-92]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    3PG: 00
    2PG: 01-34
    3PM: 35-39
    2PM: 40-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-11)"
      15-24: Foul while shooting
      25-57: Missed
      58-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 1
    "!": no
  - name: Maurice Cheeks
    position: PG
    G: 79
    GS: 79
    MP: 31
    leeway: -2
    Height: 6-1
    Scoring: 16
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-38: "G Missed (3P: 12%78)"
      39-44: G Foul while shooting
      45-53: "G Turnover (Off Foul: 6)"
      54-71: G Assist
      72-99: "9 Basket (3P: 12%15) [A: 72-92]"
    Off Reb: 3
    Def Reb: 0
    Assist: 28
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-11)"
      24-27: Foul while shooting
      28-57: Missed
      58-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 3
    "!": no
  - name: Julius Erving
    position: SF
    G: 72
    GS: 72
    MP: 34
    leeway: 0
    Height: 6-7
    Scoring: 25.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-43: "G Missed (3P: 12%41)"
      44-54: G Foul while shooting
      55-60: "G Turnover (Off Foul: 6)"
      61-76: 4-12 Assist
      77-99: "Basket (3P: 12%19) [A: 77-92]"
    Off Reb: 10
    Def Reb: 7
    Assist: 14
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-26: Foul while shooting
      27-29: Missed
      30-35: Foul
      36-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 10
    "!": no
  - name: Clint Richardson
    position: SG
    G: 77
    GS: 1
    MP: 23
    leeway: -3
    Height: 6-3
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-53: "G Missed (3P: 12)"
      54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-78: 11-12 Assist
      79-99: "Basket [A: 79-94]"
    Off Reb: 7
    Def Reb: 2
    Assist: 12
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-27: Foul while shooting
      28-56: Missed
      57-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 5
    "!": no
  - name: Bobby Jones
    position: PF
    G: 74
    GS: 0
    MP: 24
    leeway: -2
    Height: 6-9
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-35: "G Missed (3P: 12%31)"
      36-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-84: 5-10 Assist
      85-99: "Basket [A: 85-95]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-30: Foul while shooting
      31-36: Missed
      37-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 8
    "!": no
  - name: Marc Iavaroni
    position: PF
    G: 80
    GS: 77
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-47: "G Missed (3P: 12%33)"
      48-52: G Foul while shooting
      53-81: "7-11 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    2PG: 00-31
    3PM: 32
    2PM: 33-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-31: Foul while shooting
      32-46: Missed
      47-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 2
    "!": no
  - name: Franklin Edwards
    position: PG
    G: 81
    GS: 3
    MP: 16
    leeway: -2
    Height: 6-1
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-48: "G Missed (3P: 12)"
      49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-80: 5-10 Assist
      81-99: "Basket [A: 81-94]"
    Off Reb: 2
    Def Reb: 0
    Assist: 22
    2PG: 00-32
    3PM: 33-34
    2PM: 35-99
    DEFENSE:
      00-23: "Turnover (Steal: 4-12)"
      24-34: Foul while shooting
      35-62: Missed
      63-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 1
    "!": no
  - name: Earl Cureton
    position: C
    G: 73
    GS: 3
    MP: 14
    leeway: -1
    Height: 6-9
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-58: 2, 5-12 Missed
      59: Foul while shooting
      60-82: "Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-38: Foul while shooting
      39-48: Missed
      49-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 9
    "!": no
  - name: Russ Schoene
    position: PF
    G: 46
    GS: 2
    MP: 15
    leeway: -2
    Height: 6-10
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-44: "G Missed (3P: 12%47)"
      45: G Foul while shooting
      46-58: "G Turnover (Off Foul: 6)"
      59-79: 6-12 Assist
      80-99: "Basket [A: 80-94]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-36: Foul while shooting
      37-49: Missed
      50-73: Foul
      74-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 36
    "!": no
  - name: Clemon Johnson
    position: C
    G: 32
    GS: 4
    MP: 22
    leeway: 0
    Height: 6-10
    Scoring: 12.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-51: G Missed
      52-56: G Foul while shooting
      57-67: "7-8 Turnover (Off Foul: 6)"
      68-78: Assist
      79-99: "Basket [A: 79-94]"
    Off Reb: 12
    Def Reb: 9
    Assist: 5
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-25: Foul while shooting
      26-38: Missed
      39-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 50
    "!": no
  - name: Reggie Johnson
    position: SF
    G: 29
    GS: 8
    MP: 19
    leeway: 0
    Height: 6-9
    Scoring: 11.7
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-58: G Missed
      59: G Foul while shooting
      60-74: "2, 5-12 Turnover (Off Foul: 6)"
      75-80: Assist
      81-99: "Basket [A: 81-95]"
    Off Reb: 9
    Def Reb: 5
    Assist: 6
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-36: Foul while shooting
      37-41: Missed
      42-64: Foul
      65-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 53
    "!": no
  - name: Mark McNamara
    position: C
    G: 36
    GS: 2
    MP: 5
    leeway: -1
    Height: 6-11
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-39: G Missed
      40-55: 7-12 Foul while shooting
      56-90: "Turnover (Off Foul: 6)"
      91-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 16
    Def Reb: 11
    Assist: 7
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-37: Foul while shooting
      38-52: Missed
      53-76: Foul
      77-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 46
    "!": no
  - name: J.J. Anderson
    position: SF
    G: 13
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-8
    Scoring: 13.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-75: "5-11 Missed (3P: 11-12)"
      76: Foul while shooting
      77-89: "Turnover (Off Foul: 6)"
      90-99: "Basket [A: 90-96]"
    Off Reb: 9
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-29: Foul while shooting
      30-55: Missed
      56-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 69
    "!": no
