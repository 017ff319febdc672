format: 1
for: bankshot
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 7.7
home edge: 5.5
swing bonus: 7
stays: Clemon Johnson (2 of 2), Russ Schoene (1 of 2), Reggie Johnson (2 of 2), J.J. Anderson (1 of 2)
Fast Break Defense: -1
Pace: 2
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
    06-37: "G Missed (3P: 12)"
    38-51: G Foul while shooting
    52-67: "G Turnover (Off Foul: 6)"
    68-78: 7-11 Assist
    79-99: "Basket (3P: 12%29) [A: 79-90]"
  Off Reb: 7
  Def Reb: 5
  Assist: 14
  3PG: none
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
    leeway: 4
    Height: 6-10
    Scoring: 26
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-44: G Missed
      45-74: G Foul while shooting
      75-90: "11 Turnover (Off Foul: 6)"
      91-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 12
    Def Reb: 11
    Assist: 5
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-14: Foul while shooting
      15-41: Missed
      42-43: Foul
      44-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 4
    "!": no
  - name: Andrew Toney
    position: SG
    G: 81
    GS: 81
    MP: 31
    leeway: 0
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-47: "G Missed (3P: 11-12)"
      48-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-81: 5-12 Assist
      82-99: "Basket (3P: 11) [A: 82-94]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    3PG: 00
    2PG: 01-34
    3PM: 35-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-25: Foul while shooting
      26-60: Missed
      61-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-37: "G Missed (3P: 12%43)"
      38-45: G Foul while shooting
      46-54: "G Turnover (Off Foul: 6)"
      55-74: G Assist
      75-99: "Basket (3P: 12%16) [A: 75-93]"
    Off Reb: 2
    Def Reb: 0
    Assist: 28
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-29: Foul while shooting
      30-61: Missed
      62-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-45: "G Missed (3P: 12%35)"
      46-57: G Foul while shooting
      58-62: "G Turnover (Off Foul: 6)"
      63-78: 5-11 Assist
      79-99: "Basket (3P: 12%19) [A: 79-93]"
    Off Reb: 10
    Def Reb: 7
    Assist: 14
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-11)"
      21-24: Foul while shooting
      25-32: Missed
      33-36: Foul
      37-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 10
    "!": no
  - name: Clint Richardson
    position: SG
    G: 77
    GS: 1
    MP: 23
    leeway: -2
    Height: 6-3
    Scoring: 13.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-53: "G Missed (3P: 12)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-83: 9 Assist
      84-99: "Basket [A: 84-95]"
    Off Reb: 6
    Def Reb: 3
    Assist: 12
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-27: Foul while shooting
      28-55: Missed
      56-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 5
    "!": no
  - name: Bobby Jones
    position: PF
    G: 74
    GS: 0
    MP: 24
    leeway: 0
    Height: 6-9
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-39: "G Missed (3P: 12%13)"
      40-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-86: 6-10 Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-11)"
      21-34: Foul while shooting
      35: Missed
      36-48: Foul
      49-80: Block
      81-99: "Basket [A: 81-90]"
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
      10-38: "G Missed (3P: 12%50)"
      39-42: G Foul while shooting
      43-77: "5-10 Turnover (Off Foul: 6)"
      78-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-31
    3PM: 32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-33: Foul while shooting
      34-46: Missed
      47-67: Foul
      68-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 2
    "!": no
  - name: Franklin Edwards
    position: PG
    G: 81
    GS: 3
    MP: 16
    leeway: -1
    Height: 6-1
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-54: "G Missed (3P: 11)"
      55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-85: 7-10 Assist
      86-99: "Basket [A: 86-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 22
    3PG: none
    2PG: 00-32
    3PM: 33-34
    2PM: 35-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-34: Foul while shooting
      35-64: Missed
      65-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 1
    "!": no
  - name: Earl Cureton
    position: C
    G: 73
    GS: 3
    MP: 14
    leeway: -2
    Height: 6-9
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-56: 4-11 Missed
      57: Foul while shooting
      58-85: "Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-37: Foul while shooting
      38-48: Missed
      49-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 9
    "!": no
  - name: Russ Schoene
    position: PF
    G: 46
    GS: 2
    MP: 15
    leeway: -1
    Height: 6-10
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-46: "G Missed (3P: 12%61)"
      47: G Foul while shooting
      48-67: "G Turnover (Off Foul: 6)"
      68-82: 8-11 Assist
      83-99: "Basket [A: 83-95]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-37: Foul while shooting
      38-50: Missed
      51-74: Foul
      75-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 36
    "!": no
  - name: Clemon Johnson
    position: C
    G: 32
    GS: 4
    MP: 22
    leeway: 3
    Height: 6-10
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-58: G Missed
      59-62: 2, 8-10 Foul while shooting
      63-76: "Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 11
    Def Reb: 9
    Assist: 5
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-23: Foul while shooting
      24-41: Missed
      42-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 50
    "!": no
  - name: Reggie Johnson
    position: SF
    G: 29
    GS: 8
    MP: 19
    leeway: 1
    Height: 6-9
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-59: G Missed
      60: G Foul while shooting
      61-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket [A: 86-96]"
    Off Reb: 8
    Def Reb: 4
    Assist: 6
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-35: Foul while shooting
      36-46: Missed
      47-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-92]"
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
      10-38: G Missed
      39-53: 6-11 Foul while shooting
      54-93: "Turnover (Off Foul: 6)"
      94-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 15
    Def Reb: 11
    Assist: 7
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-36: Foul while shooting
      37-51: Missed
      52-76: Foul
      77-85: Block
      86-99: "Basket [A: 86-92]"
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
      10-74: "5-11 Missed (3P: 11-12)"
      75: Foul while shooting
      76-87: "Turnover (Off Foul: 6)"
      88-99: "Basket [A: 88-96]"
    Off Reb: 10
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-29: Foul while shooting
      30-56: Missed
      57-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 69
    "!": no
