format: 1
for: bankshot
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.3
home edge: 5.1
swing bonus: 1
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 6-8
    Scoring: 19.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 9)"
      51-58: G Foul while shooting
      59-69: "5-9 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 11) [A: 82-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 22
    3PG: 00
    2PG: 01-32
    3PM: 33-38
    2PM: 39-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-11)"
      27-30: Foul while shooting
      31-49: Missed
      50-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-07: G Foul
      08-48: "G Missed (3P: 10-12)"
      49-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "2, 8-10 Basket (3P: 9) [A: 74-94]"
    Off Reb: 8
    Def Reb: 7
    Assist: 19
    3PG: 00-02
    2PG: 03-34
    3PM: 35-42
    2PM: 43-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-38: Foul while shooting
      39-53: Missed
      54-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 4
    "!": no
  - name: Horace Grant
    position: PF
    G: 77
    GS: 77
    MP: 36
    leeway: 4
    Height: 6-10
    Scoring: 14.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 12%72)"
      46-60: G Foul while shooting
      61-66: "2, 9-10 Turnover (Off Foul: 6)"
      67-81: Assist
      82-99: "Basket (3P: 12%10) [A: 82-97]"
    Off Reb: 12
    Def Reb: 8
    Assist: 10
    3PG: none
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-23: Foul while shooting
      24-39: Missed
      40-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 5
    "!": no
  - name: B.J. Armstrong
    position: PG
    G: 82
    GS: 74
    MP: 30
    leeway: -1
    Height: 6-2
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: "G Missed (3P: 2, 9-10)"
      47: G Foul while shooting
      48: "G Turnover (Off Foul: 6)"
      49-74: G Assist
      75-99: "8-12 Basket (3P: 10-12) [A: 75-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 18
    3PG: 00-04
    2PG: 05-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 0
    "!": no
  - name: Scott Williams
    position: PF
    G: 71
    GS: 5
    MP: 19
    leeway: -1
    Height: 6-10
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 11)"
      50-63: G Foul while shooting
      64-79: "2, 6-8 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 11
    Def Reb: 10
    Assist: 7
    3PG: none
    2PG: 00-32
    3PM: 33-34
    2PM: 35-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-45: Foul while shooting
      46: Missed
      47-65: Foul
      66-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 11
    "!": yes
  - name: Bill Cartwright
    position: C
    G: 63
    GS: 63
    MP: 20
    leeway: 3
    Height: 7-1
    Scoring: 11.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: G Missed
      60-65: G Foul while shooting
      66-73: "4-12 Turnover (Off Foul: 6)"
      74-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: none
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-27: Foul while shooting
      28-54: Missed
      55-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 12)"
      44-56: G Foul while shooting
      57-70: "3-12 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket (3P: 12%42) [A: 89-98]"
    Off Reb: 11
    Def Reb: 6
    Assist: 9
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-29: Foul while shooting
      30-51: Missed
      52-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 6
    "!": yes
  - name: John Paxson
    position: PG
    G: 59
    GS: 8
    MP: 17
    leeway: 0
    Height: 6-2
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 9-10)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-78: G Assist
      79-99: "11-12 Basket (3P: 2, 9-10) [A: 79-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 18
    3PG: 00-04
    2PG: 05-30
    3PM: 31-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-37: Foul while shooting
      38-61: Missed
      62-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 23
    "!": no
  - name: Rodney McCray
    position: SF
    G: 64
    GS: 5
    MP: 16
    leeway: -1
    Height: 6-7
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 11)"
      54-59: G Foul while shooting
      60-71: "5-11 Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 12) [A: 91-98]"
    Off Reb: 7
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13-30: Foul while shooting
      31-50: Missed
      51-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-22: "G Missed (3P: 12%40)"
      23-41: G Foul while shooting
      42-66: "2, 5-10 Turnover (Off Foul: 6)"
      67-88: Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 11
    Def Reb: 10
    Assist: 10
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-35: Foul while shooting
      36-41: Missed
      42-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 10
    "!": yes
  - name: Trent Tucker
    position: SG
    G: 69
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 15.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 7-12)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-72: G Assist
      73-99: "2, 9-10 Basket (3P: 8-12) [A: 73-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 12
    3PG: 00-11
    2PG: 12-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-26: Foul while shooting
      27-55: Missed
      56-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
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
      08-58: 3-12 Missed
      59-65: Foul while shooting
      66-70: "Turnover (Off Foul: 6)"
      71-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 6
    Def Reb: 2
    Assist: 16
    3PG: none
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-24: "Turnover (Steal: 4-11)"
      25-51: Foul while shooting
      52-64: Missed
      65-83: Foul
      84-86: Block
      87-99: "Basket [A: 87-93]"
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
      07-73: "G Missed (3P: 11)"
      74-77: G Foul while shooting
      78: "4-11 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 11) [A: 89-98]"
    Off Reb: 10
    Def Reb: 5
    Assist: 13
    3PG: 00
    2PG: 01-26
    3PM: 27-29
    2PM: 30-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-34: Foul while shooting
      35-48: Missed
      49-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 47
    "!": no
  - name: Ed Nealy
    position: PF
    G: 11
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-7
    Scoring: 11.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-72: "G Missed (3P: 8-10)"
      73: G Foul while shooting
      74-75: "G Turnover (Off Foul: 6)"
      76-99: "11 Basket (3P: 9) [A: 76-96]"
    Off Reb: 9
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-12)"
      24-39: Foul while shooting
      40-53: Missed
      54-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Joe Courtney
    position: PF
    G: 5
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-8
    Scoring: 12.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-68: G Foul while shooting
      69-77: "2, 6-8 Turnover (Off Foul: 6)"
      78-99: "Basket [A: 78-97]"
    Off Reb: 4
    Def Reb: 1
    Assist: 10
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-46: Foul while shooting
      47: Missed
      48-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "4-12 Missed (3P: 8-12)"
      66-69: Foul while shooting
      70-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 10
    3PG: 00-03
    2PG: 04-29
    3PM: 30-48
    2PM: 49-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-47: Foul while shooting
      48: Missed
      49-61: Foul
      62-94: Block
      95-99: "Basket [A: 95-97]"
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
      00-06: G Foul
      07-51: G Missed
      52-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "12 Basket [A: 72-95]"
    Off Reb: 8
    Def Reb: 6
    Assist: 12
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-32: Foul while shooting
      33-54: Missed
      55-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
