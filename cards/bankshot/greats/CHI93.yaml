format: 1
for: bankshot
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.3
home edge: 5.3
stays: Darrell Walker (2 of 2), Ed Nealy (2 of 2), Joe Courtney (1 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-44: "G Missed (3P: 10-11)"
    45-54: G Foul while shooting
    55-64: "G Turnover (Off Foul: 6)"
    65-75: 5-10 Assist
    76-99: "Basket (3P: 11-12) [A: 76-90]"
  Off Reb: 7
  Def Reb: 5
  Assist: 15
  3PG: 00-01
  2PG: 02-33
  3PM: 34-40
  2PM: 41-99
  DEFENSE:
    00-16: "Turnover (Steal: 6-10)"
    17-25: Foul while shooting
    26-51: Missed
    52-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Scottie Pippen
    position: SF
    G: 81
    GS: 81
    MP: 39
    leeway: 2
    Height: 6-8
    Scoring: 19.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 10-11)"
      53-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-78: 12 Assist
      79-99: "Basket (3P: 11) [A: 79-96]"
    Off Reb: 9
    Def Reb: 8
    Assist: 22
    3PG: 00
    2PG: 01-32
    3PM: 33-38
    2PM: 39-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-33: Foul while shooting
      34-51: Missed
      52-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 1
    "!": no
  - name: Michael Jordan
    position: SG
    G: 78
    GS: 78
    MP: 39
    leeway: 2
    Height: 6-6
    Scoring: 32.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 10-12)"
      49-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "8-11 Basket (3P: 11-12) [A: 73-93]"
    Off Reb: 7
    Def Reb: 7
    Assist: 19
    3PG: 00-02
    2PG: 03-34
    3PM: 35-42
    2PM: 43-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-37: Foul while shooting
      38-55: Missed
      56-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 4
    "!": no
  - name: Horace Grant
    position: PF
    G: 77
    GS: 77
    MP: 36
    leeway: 0
    Height: 6-10
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 12%70)"
      45-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-75: 10-11 Assist
      76-99: "Basket (3P: 12%20) [A: 76-96]"
    Off Reb: 12
    Def Reb: 8
    Assist: 10
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-24: Foul while shooting
      25-40: Missed
      41-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 5
    "!": no
  - name: B.J. Armstrong
    position: PG
    G: 82
    GS: 74
    MP: 30
    leeway: -2
    Height: 6-2
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-43: "G Missed (3P: 2, 9-10)"
      44: G Foul while shooting
      45: "G Turnover (Off Foul: 6)"
      46-73: G Assist
      74-99: "6-8 Basket (3P: 10-12) [A: 74-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 18
    3PG: 00-04
    2PG: 05-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-23: Foul while shooting
      24-60: Missed
      61-65: Foul
      66-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 0
    "!": no
  - name: Scott Williams
    position: PF
    G: 71
    GS: 5
    MP: 19
    leeway: 1
    Height: 6-10
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 11)"
      54-64: G Foul while shooting
      65-78: "2, 6-8 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 7
    2PG: 00-32
    3PM: 33-34
    2PM: 35-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-46: Foul while shooting
      47: Missed
      48-66: Foul
      67-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 11
    "!": yes
  - name: Bill Cartwright
    position: C
    G: 63
    GS: 63
    MP: 20
    leeway: -1
    Height: 7-1
    Scoring: 11.3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: G Missed
      55-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-89: 10-12 Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 9
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-8)"
      12-28: Foul while shooting
      29-57: Missed
      58-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": no
  - name: Stacey King
    position: C
    G: 76
    GS: 3
    MP: 14
    leeway: 0
    Height: 6-11
    Scoring: 15.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 11)"
      45-57: G Foul while shooting
      58-70: "3-12 Turnover (Off Foul: 6)"
      71-87: Assist
      88-99: "Basket (3P: 12) [A: 88-97]"
    Off Reb: 11
    Def Reb: 7
    Assist: 9
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-33: Foul while shooting
      34-51: Missed
      52-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": yes
  - name: John Paxson
    position: PG
    G: 59
    GS: 8
    MP: 17
    leeway: -1
    Height: 6-2
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 10-12)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-77: G Assist
      78-99: "10-11 Basket (3P: 2, 9-10) [A: 78-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 18
    3PG: 00-04
    2PG: 05-30
    3PM: 31-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-37: Foul while shooting
      38-63: Missed
      64-75: Foul
      76-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 23
    "!": no
  - name: Rodney McCray
    position: SF
    G: 64
    GS: 5
    MP: 16
    leeway: 0
    Height: 6-7
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "G Missed (3P: 12)"
      56-57: G Foul while shooting
      58-72: "2, 5-10 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 12%70) [A: 87-98]"
    Off Reb: 8
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-30: Foul while shooting
      31-47: Missed
      48-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 18
    "!": no
  - name: Will Perdue
    position: C
    G: 72
    GS: 16
    MP: 14
    leeway: 2
    Height: 7-0
    Scoring: 13.6
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-29: "G Missed (3P: 12%82)"
      30-46: G Foul while shooting
      47-68: "6-10 Turnover (Off Foul: 6)"
      69-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-32: Foul while shooting
      33-41: Missed
      42-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 10
    "!": yes
  - name: Trent Tucker
    position: SG
    G: 69
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 2, 7-12)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-74: G Assist
      75-99: "10-12 Basket (3P: 8-12) [A: 75-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 12
    3PG: 00-11
    2PG: 12-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-11)"
      16-24: Foul while shooting
      25-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 13
    "!": no
  - name: Darrell Walker
    position: PG
    G: 28
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-4
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-62: 4-11 Missed
      63-71: Foul while shooting
      72-74: "Turnover (Off Foul: 6)"
      75-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 5
    Def Reb: 2
    Assist: 16
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-61: Foul while shooting
      62-65: Missed
      66-83: Foul
      84-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 54
    "!": no
  - name: Corey Williams
    position: PG
    G: 35
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-2
    Scoring: 13.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-72: "G Missed (3P: 11)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-83: 6-8 Assist
      84-99: "Basket (3P: 12) [A: 84-97]"
    Off Reb: 6
    Def Reb: 2
    Assist: 13
    3PG: 00
    2PG: 01-26
    3PM: 27-29
    2PM: 30-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-33: Foul while shooting
      34-48: Missed
      49-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 47
    "!": no
  - name: Ed Nealy
    position: PF
    G: 11
    GS: 0
    MP: 7
    leeway: 0
    Height: 6-7
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 7-8)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73: G Assist
      74-99: "9 Basket (3P: 9) [A: 74-96]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-23: Foul while shooting
      24-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Joe Courtney
    position: PF
    G: 5
    GS: 0
    MP: 7
    leeway: 0
    Height: 6-8
    Scoring: 12.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-42: G Missed
      43-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-77: 5-9 Assist
      78-99: "Basket [A: 78-96]"
    Off Reb: 4
    Def Reb: 1
    Assist: 10
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-10)"
      22-46: Foul while shooting
      47-48: Missed
      49-65: Foul
      66-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 70
    "!": no
  - name: Jo Jo English
    position: SG
    G: 6
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-4
    Scoring: 9.8
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-66: "4-11 Missed (3P: 8-12)"
      67-70: Foul while shooting
      71-84: "Turnover (Off Foul: 6)"
      85-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 10
    3PG: 00-03
    2PG: 04-29
    3PM: 30-48
    2PM: 49-99
    DEFENSE:
      00-24: "Turnover (Steal: 4-11)"
      25-43: Foul while shooting
      44: Missed
      45-57: Foul
      58-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 70
    "!": no
  - name: Ricky Blanton
    position: SF
    G: 2
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-7
    Scoring: 14
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-43: G Missed
      44-47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-70: G Assist
      71-99: "11 Basket [A: 71-95]"
    Off Reb: 6
    Def Reb: 4
    Assist: 12
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-30: Foul while shooting
      31-54: Missed
      55-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
