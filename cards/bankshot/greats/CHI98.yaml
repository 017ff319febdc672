format: 1
for: bankshot
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 4.4
stays: David Vaughn (2 of 3), Dickey Simpkins (2 of 2), Jason Caffey (1 of 2)
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 2, 9-10)"
    46-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-78: 7-11 Assist
    79-99: "Basket (3P: 9) [A: 79-92]"
  Off Reb: 7
  Def Reb: 6
  Assist: 13
  3PG: 00-02
  2PG: 03-30
  3PM: 31-41
  2PM: 42-99
  DEFENSE:
    00-14: "Turnover (Steal: 2, 7-12)"
    15-23: Foul while shooting
    24-57: Missed
    58-62: Foul
    63-73: Block
    74-99: "Basket [A: 74-90]"
  INJ: 0
  "!": no
players:
  - name: Michael Jordan
    position: SG
    G: 82
    GS: 82
    MP: 39
    leeway: 0
    Height: 6-6
    Scoring: 29.5
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 9)"
      55-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-80: 6-12 Assist
      81-99: "Basket (3P: 11) [A: 81-97]"
    Off Reb: 6
    Def Reb: 5
    Assist: 14
    3PG: 00
    2PG: 01-31
    3PM: 32-37
    2PM: 38-99
    DEFENSE:
      00-23: "Turnover (Steal: 4-12)"
      24: Foul while shooting
      25-60: Missed
      61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": no
  - name: Dennis Rodman
    position: PF
    G: 80
    GS: 66
    MP: 36
    leeway: 3
    Height: 6-7
    Scoring: 5.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-33: "G Missed (3P: 10-11)"
      34: G Foul while shooting
      35-68: "6-10 Turnover (Off Foul: 6)"
      69-98: Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 14
    Def Reb: 15
    Assist: 12
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-20: Foul while shooting
      21-62: Missed
      63-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 2
    "!": no
  - name: Ron Harper
    position: PG
    G: 82
    GS: 82
    MP: 28
    leeway: -2
    Height: 6-6
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-51: "G Missed (3P: 2, 9-10)"
      52-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-75: 4-12 Assist
      76-99: "Basket (3P: 11) [A: 76-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 16
    3PG: 00-01
    2PG: 02-30
    3PM: 31-41
    2PM: 42-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23-32: Foul while shooting
      33-58: Missed
      59-65: Foul
      66-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 0
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 74
    GS: 52
    MP: 30
    leeway: 1
    Height: 6-10
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 7-8)"
      55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-78: 2, 6-8 Assist
      79-99: "Basket (3P: 9-10) [A: 79-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 21
    3PG: 00-04
    2PG: 05-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-21: Foul while shooting
      22-62: Missed
      63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 8
    "!": no
  - name: Luc Longley
    position: C
    G: 58
    GS: 58
    MP: 29
    leeway: 3
    Height: 7-2
    Scoring: 15.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: G Missed
      47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-81: 7-12 Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 14
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-34: Foul while shooting
      35-49: Missed
      50-63: Foul
      64-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 24
    "!": yes
  - name: Scottie Pippen
    position: SF
    G: 44
    GS: 44
    MP: 38
    leeway: 2
    Height: 6-8
    Scoring: 20.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 8-12)"
      54-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-80: 2, 5-10 Assist
      81-99: "Basket (3P: 9-11) [A: 81-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 23
    3PG: 00-05
    2PG: 06-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-11)"
      25-30: Foul while shooting
      31-50: Missed
      51-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 38
    "!": no
  - name: Randy Brown
    position: PG
    G: 71
    GS: 6
    MP: 16
    leeway: -1
    Height: 6-2
    Scoring: 10.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 12)"
      65-68: G Foul while shooting
      69-76: "8-10 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 20
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-11)"
      25-43: Foul while shooting
      44-63: Missed
      64-76: Foul
      77-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 11
    "!": no
  - name: Steve Kerr
    position: PG
    G: 50
    GS: 0
    MP: 22
    leeway: 0
    Height: 6-3
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 7-10)"
      53: G Foul while shooting
      54: "G Turnover (Off Foul: 6)"
      55-77: G Assist
      78-99: "2, 6-8 Basket (3P: 2, 6-8) [A: 78-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 13
    3PG: 00-11
    2PG: 12-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-10)"
      17-20: Foul while shooting
      21-66: Missed
      67-69: Foul
      70-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 32
    "!": no
  - name: Scott Burrell
    position: SF
    G: 80
    GS: 3
    MP: 14
    leeway: -1
    Height: 6-7
    Scoring: 15.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 7-10)"
      65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-80: 8-10 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-55: Foul while shooting
      56: Missed
      57-74: Foul
      75-96: Block
      97-99: "Basket [A: 97-98]"
    INJ: 2
    "!": yes
  - name: Jason Caffey
    position: PF
    G: 51
    GS: 8
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 15
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-40: "G Missed (3P: 12%75)"
      41-59: G Foul while shooting
      60-74: "8-12 Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 11
    Def Reb: 8
    Assist: 8
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-38: Foul while shooting
      39-45: Missed
      46-64: Foul
      65-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 31
    "!": no
  - name: Jud Buechler
    position: SF
    G: 74
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-6
    Scoring: 13
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 7-11)"
      51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-76: 8-12 Assist
      77-99: "Basket (3P: 2, 8-10) [A: 77-99]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23-28: Foul while shooting
      29-46: Missed
      47-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 8
    "!": no
  - name: Bill Wennington
    position: C
    G: 48
    GS: 8
    MP: 10
    leeway: -1
    Height: 7-0
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: G Missed
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "11 Basket [A: 76-99]"
    Off Reb: 9
    Def Reb: 6
    Assist: 7
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-39: Foul while shooting
      40-60: Missed
      61-79: Foul
      80-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 34
    "!": no
  - name: Joe Kleine
    position: C
    G: 46
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-11
    Scoring: 9.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-51: G Missed
      52: G Foul while shooting
      53-71: "G Turnover (Off Foul: 6)"
      72-97: 9-11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 12
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-11)"
      11-37: Foul while shooting
      38-54: Missed
      55-73: Foul
      74-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 36
    "!": no
  - name: Dickey Simpkins
    position: PF
    G: 21
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 13
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-14: "G Missed (3P: 11-12)"
      15-45: G Foul while shooting
      46-60: "G Turnover (Off Foul: 6)"
      61-89: Assist
      90-99: "Basket [A: 90-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-36: Foul while shooting
      37-57: Missed
      58-74: Foul
      75-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 61
    "!": no
  - name: Rusty LaRue
    position: PG
    G: 14
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-2
    Scoring: 13.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-71: "4-12 Missed (3P: 6-8)"
      72: Foul while shooting
      73-74: "Turnover (Off Foul: 6)"
      75-79: Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 8
    3PG: 00-05
    2PG: 06-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23-36: Foul while shooting
      37-62: Missed
      63-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 68
    "!": no
  - name: Keith Booth
    position: SF
    G: 6
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-6
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: "G Missed (3P: 9-10)"
      66-78: G Foul while shooting
      79-93: "10-12 Turnover (Off Foul: 6)"
      94-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 12
    3PG: 00-01
    2PG: 02-29
    3PM: 30-38
    2PM: 39-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-29: Foul while shooting
      30-56: Missed
      57-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 70
    "!": no
  - name: David Vaughn
    position: PF
    G: 3
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-9
    Scoring: 14.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-45: G Missed
      46-58: G Foul while shooting
      59-66: "6-12 Turnover (Off Foul: 6)"
      67-76: Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 12
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-25: Foul while shooting
      26-56: Missed
      57-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
