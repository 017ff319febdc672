format: 1
for: bankshot
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 9
swing bonus: 5
stays: Pace Mannion (1 of 2), Adrian Dantley (1 of 2), Mark Aguirre (2 of 2), Jim Rowinski (1 of 2), John Long (2 of 2)
Fast Break Offense: D
Fast Break Defense: -1
Press: Z
Pace: -1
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
    05-38: "G Missed (3P: 11-12)"
    39-51: G Foul while shooting
    52-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "Basket (3P: 11) [A: 77-90]"
  Off Reb: 6
  Def Reb: 6
  Assist: 14
  3PG: 00
  2PG: 01-33
  3PM: 34-38
  2PM: 39-99
  DEFENSE:
    00-10: "Turnover (Steal: 2, 6-8)"
    11-22: Foul while shooting
    23-56: Missed
    57-61: Foul
    62-73: Block
    74-99: "Basket [A: 74-89]"
  INJ: 0
  "!": no
players:
  - name: Isiah Thomas
    position: PG
    G: 80
    GS: 76
    MP: 37
    leeway: 1
    Height: 6-1
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 10-11)"
      49-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-84: 2, 5-10 Assist
      85-99: "Basket (3P: 11-12) [A: 85-98]"
    Off Reb: 2
    Def Reb: 1
    Assist: 30
    3PG: 00-01
    2PG: 02-32
    3PM: 33-40
    2PM: 41-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-26: Foul while shooting
      27-64: Missed
      65-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 2
    "!": no
  - name: Bill Laimbeer
    position: C
    G: 81
    GS: 81
    MP: 33
    leeway: 4
    Height: 6-11
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 10-12)"
      46-47: G Foul while shooting
      48-56: "G Turnover (Off Foul: 6)"
      57-75: G Assist
      76-99: "7-8 Basket (3P: 11-12) [A: 76-97]"
    Off Reb: 8
    Def Reb: 11
    Assist: 9
    3PG: 00-01
    2PG: 02-34
    3PM: 35-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-22: Foul while shooting
      23-53: Missed
      54-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 1
    "!": no
  - name: Joe Dumars
    position: SG
    G: 69
    GS: 67
    MP: 35
    leeway: 0
    Height: 6-3
    Scoring: 19.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 12)"
      36-46: G Foul while shooting
      47-52: "G Turnover (Off Foul: 6)"
      53-80: G Assist
      81-99: "9-10 Basket (3P: 12) [A: 81-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 21
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15: Foul while shooting
      16-71: Missed
      72: Foul
      73-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 13
    "!": no
  - name: Dennis Rodman
    position: SF
    G: 82
    GS: 8
    MP: 27
    leeway: 1
    Height: 6-7
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 10-11)"
      37-46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63-73: 12 Assist
      74-99: "Basket (3P: 12) [A: 74-98]"
    Off Reb: 14
    Def Reb: 11
    Assist: 6
    3PG: 00
    2PG: 01-40
    3PM: 41-44
    2PM: 45-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-39: Foul while shooting
      40-42: Missed
      43-58: Foul
      59-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 0
    "!": no
  - name: Vinnie Johnson
    position: SG
    G: 82
    GS: 21
    MP: 25
    leeway: 0
    Height: 6-2
    Scoring: 21.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 11-12)"
      58-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-82: 8-11 Assist
      83-99: "Basket (3P: 12) [A: 83-97]"
    Off Reb: 6
    Def Reb: 2
    Assist: 15
    3PG: 00
    2PG: 01-32
    3PM: 33-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-21: Foul while shooting
      22-62: Missed
      63-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": no
  - name: Rick Mahorn
    position: PF
    G: 72
    GS: 61
    MP: 25
    leeway: 2
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 12%37)"
      46-67: G Foul while shooting
      68-81: "2, 6-8 Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 5
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-31: Foul while shooting
      32-44: Missed
      45-56: Foul
      57-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 10
    "!": no
  - name: John Salley
    position: PF
    G: 67
    GS: 21
    MP: 22
    leeway: 3
    Height: 6-11
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12%69)"
      34-59: G Foul while shooting
      60-82: "8-12 Turnover (Off Foul: 6)"
      83-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-39: Foul while shooting
      40: Missed
      41-57: Foul
      58-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 15
    "!": yes
  - name: Adrian Dantley
    position: SF
    G: 42
    GS: 42
    MP: 32
    leeway: 0
    Height: 6-5
    Scoring: 22.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: G Missed
      46-80: G Foul while shooting
      81-88: "8-10 Turnover (Off Foul: 6)"
      89-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 2
    Assist: 9
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-15: Foul while shooting
      16-67: Missed
      68-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 40
    "!": no
  - name: James Edwards
    position: C
    G: 76
    GS: 1
    MP: 17
    leeway: 1
    Height: 7-1
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 12%50)"
      45-65: G Foul while shooting
      66-76: "9-11 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-10)"
      09-35: Foul while shooting
      36-54: Missed
      55-71: Foul
      72-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 6
    "!": yes
  - name: Mark Aguirre
    position: SF
    G: 36
    GS: 32
    MP: 30
    leeway: 0
    Height: 6-6
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 9-11)"
      56-66: G Foul while shooting
      67-73: "3-12 Turnover (Off Foul: 6)"
      74-89: Assist
      90-99: "Basket (3P: 10-11) [A: 90-98]"
    Off Reb: 7
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-24: Foul while shooting
      25-65: Missed
      66-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 46
    "!": no
  - name: Micheal Williams
    position: PG
    G: 49
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-2
    Scoring: 14
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 11-12)"
      36-42: G Foul while shooting
      43-67: "3-12 Turnover (Off Foul: 6)"
      68-98: Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 4
    Def Reb: 1
    Assist: 23
    3PG: 00
    2PG: 01-26
    3PM: 27-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-41: Foul while shooting
      42-64: Missed
      65-80: Foul
      81-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 33
    "!": no
  - name: John Long
    position: SG
    G: 24
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-5
    Scoring: 12.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: G Missed
      41-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-85: 2, 5-10 Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 13
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-27: Foul while shooting
      28-59: Missed
      60-71: Foul
      72-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 58
    "!": no
  - name: Fennis Dembo
    position: SF
    G: 31
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-5
    Scoring: 17.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 10-12)"
      69-72: G Foul while shooting
      73-86: "9-12 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 11
    3PG: 00-01
    2PG: 02-27
    3PM: 28-34
    2PM: 35-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-36: Foul while shooting
      37-61: Missed
      62-78: Foul
      79-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 51
    "!": no
  - name: Darryl Dawkins
    position: C
    G: 14
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-11
    Scoring: 18.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: G Missed
      54-77: 9-10 Foul while shooting
      78-90: "Turnover (Off Foul: 6)"
      91-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 8
    Def Reb: 5
    Assist: 9
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-37: Foul while shooting
      38-58: Missed
      59-75: Foul
      76-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 68
    "!": no
  - name: Pace Mannion
    position: SF
    G: 5
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-7
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: G Missed
      58-67: G Foul while shooting
      68-75: "6-12 Turnover (Off Foul: 6)"
      76-84: Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 11
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-29: Foul while shooting
      30-60: Missed
      61-70: Foul
      71-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 70
    "!": no
  - name: Jim Rowinski
    position: PF
    G: 6
    GS: 0
    MP: 1
    leeway: 0
    Height: 6-8
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: G Missed
      58-74: G Foul while shooting
      75-81: "4-11 Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 6
    Def Reb: 4
    Assist: 11
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-19: Foul while shooting
      20-60: Missed
      61-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Steve Harris
    position: SG
    G: 3
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-5
    Scoring: 14.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: G Missed
      62-74: G Foul while shooting
      75-80: "2, 7-10 Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 12
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-24: Foul while shooting
      25-60: Missed
      61-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
