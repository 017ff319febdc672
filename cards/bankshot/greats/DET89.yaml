format: 1
for: bankshot
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 5.8
home edge: 8.3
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
  Scoring: 0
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
    leeway: 2
    Height: 6-1
    Scoring: 19.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 10-11)"
      48-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-83: 2, 5-12 Assist
      84-99: "Basket (3P: 11-12) [A: 84-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 30
    3PG: 00-01
    2PG: 02-32
    3PM: 33-40
    2PM: 41-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-23: Foul while shooting
      24-61: Missed
      62-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      07-49: "G Missed (3P: 10-12)"
      50-51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "8-11 Basket (3P: 11-12) [A: 73-96]"
    Off Reb: 8
    Def Reb: 11
    Assist: 9
    3PG: 00-01
    2PG: 02-34
    3PM: 35-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-21: Foul while shooting
      22-49: Missed
      50-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 1
    "!": no
  - name: Joe Dumars
    position: SG
    G: 69
    GS: 67
    MP: 35
    leeway: 1
    Height: 6-3
    Scoring: 19.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: "G Missed (3P: 12)"
      38-46: G Foul while shooting
      47-51: "G Turnover (Off Foul: 6)"
      52-80: G Assist
      81-99: "9-10 Basket (3P: 12) [A: 81-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 21
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15: Foul while shooting
      16-66: Missed
      67: Foul
      68-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 13
    "!": no
  - name: Dennis Rodman
    position: SF
    G: 82
    GS: 8
    MP: 27
    leeway: 2
    Height: 6-7
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: "G Missed (3P: 9)"
      38-46: G Foul while shooting
      47-65: "2, 5-12 Turnover (Off Foul: 6)"
      66-74: Assist
      75-99: "Basket (3P: 12) [A: 75-97]"
    Off Reb: 14
    Def Reb: 11
    Assist: 6
    3PG: 00
    2PG: 01-40
    3PM: 41-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-38: Missed
      39-53: Foul
      54-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 0
    "!": no
  - name: Vinnie Johnson
    position: SG
    G: 82
    GS: 21
    MP: 25
    leeway: 1
    Height: 6-2
    Scoring: 21.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 11)"
      61-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-86: 11-12 Assist
      87-99: "Basket (3P: 12) [A: 87-97]"
    Off Reb: 6
    Def Reb: 1
    Assist: 15
    3PG: 00
    2PG: 01-32
    3PM: 33-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-21: Foul while shooting
      22-59: Missed
      60-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
      07-43: "G Missed (3P: 12%49)"
      44-60: G Foul while shooting
      61-78: "2, 5-10 Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 10
    Def Reb: 10
    Assist: 5
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-30: Foul while shooting
      31-45: Missed
      46-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 10
    "!": no
  - name: John Salley
    position: PF
    G: 67
    GS: 21
    MP: 22
    leeway: 2
    Height: 6-11
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 12%64)"
      37-63: G Foul while shooting
      64-87: "2, 9-10 Turnover (Off Foul: 6)"
      88-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 12
    Def Reb: 8
    Assist: 7
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-39: Foul while shooting
      40: Missed
      41-56: Foul
      57-93: Block
      94-99: "Basket [A: 94-96]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: G Missed
      51-83: G Foul while shooting
      84-87: "Turnover (Off Foul: 6)"
      88-95: Assist
      96-99: "Basket [A: 96-98]"
    Off Reb: 5
    Def Reb: 2
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-16: Foul while shooting
      17-64: Missed
      65-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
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
      07-47: "G Missed (3P: 12%46)"
      48-69: 3-11 Foul while shooting
      70-77: "Turnover (Off Foul: 6)"
      78-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 6
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-10)"
      09-35: Foul while shooting
      36-51: Missed
      52-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 6
    "!": yes
  - name: Mark Aguirre
    position: SF
    G: 36
    GS: 32
    MP: 30
    leeway: 1
    Height: 6-6
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 9-12)"
      54-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-88: 10-12 Assist
      89-99: "Basket (3P: 9) [A: 89-98]"
    Off Reb: 7
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-21: Foul while shooting
      22-60: Missed
      61-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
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
      07-38: "G Missed (3P: 10-12)"
      39-46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-98: Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 5
    Def Reb: 1
    Assist: 23
    3PG: 00
    2PG: 01-26
    3PM: 27-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-40: Foul while shooting
      41-58: Missed
      59-74: Foul
      75-84: Block
      85-99: "Basket [A: 85-92]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: G Missed
      54-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-84: 7-12 Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 13
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-29: Foul while shooting
      30-57: Missed
      58-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-90]"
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
      07-71: "G Missed (3P: 10-12)"
      72-77: 5-11 Foul while shooting
      78-86: "Turnover (Off Foul: 6)"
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
      00-12: "Turnover (Steal: 7-12)"
      13-39: Foul while shooting
      40-60: Missed
      61-78: Foul
      79-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 51
    "!": no
  - name: Darryl Dawkins
    position: C
    G: 14
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-11
    Scoring: 18.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: G Missed
      50-76: 7-8 Foul while shooting
      77-86: "Turnover (Off Foul: 6)"
      87-99: "Basket [A: 87-97]"
    Off Reb: 9
    Def Reb: 5
    Assist: 9
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-37: Foul while shooting
      38-50: Missed
      51-68: Foul
      69-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 68
    "!": no
  - name: Pace Mannion
    position: SF
    G: 5
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-7
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: G Missed
      58-68: G Foul while shooting
      69-76: "7-12 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 11
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-29: Foul while shooting
      30-57: Missed
      58-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: G Missed
      55-72: G Foul while shooting
      73-79: "G Turnover (Off Foul: 6)"
      80-89: 10-11 Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-19: Foul while shooting
      20-57: Missed
      58-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
      07-60: G Missed
      61-73: G Foul while shooting
      74-80: "7-12 Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 12
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-25: Foul while shooting
      26-57: Missed
      58-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
