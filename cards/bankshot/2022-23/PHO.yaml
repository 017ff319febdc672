format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
stays: Mikal Bridges (1 of 2), Dario Šarić (1 of 2), Cameron Johnson (1 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2), Kevin Durant (2 of 2), T.J. Warren (2 of 2), Darius Bazley (2 of 2)
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-45: "G Missed (3P: 7-10)"
    46-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "9 Basket (3P: 2, 8-10) [A: 77-92]"
  Off Reb: 4
  Def Reb: 5
  Assist: 15
  3PG: 00-08
  2PG: 09-31
  3PM: 32-58
  2PM: 59-99
  DEFENSE:
    00-12: "Turnover (Steal: 7-11)"
    13-24: Foul while shooting
    25-53: Missed
    54-58: Foul
    59-71: Block
    72-99: "Basket [A: 72-89]"
  INJ: 0
  "!": no
players:
  - name: Mikal Bridges
    position: SF
    G: 56
    GS: 56
    MP: 36
    leeway: 1
    Height: 6-6
    Scoring: 18.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 6-8)"
      53-58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "7-11 Basket (3P: 8-10) [A: 75-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-19: Foul while shooting
      20-49: Missed
      50-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 26
    "!": no
  - name: Deandre Ayton
    position: C
    G: 67
    GS: 67
    MP: 30
    leeway: 2
    Height: 7-0
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 11-12)"
      35-40: G Foul while shooting
      41-52: "G Turnover (Off Foul: 6)"
      53-64: G Assist
      65-99: "7-8 Basket (3P: 12%68) [A: 65-96]"
    Off Reb: 7
    Def Reb: 10
    Assist: 8
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-20: Foul while shooting
      21-51: Missed
      52-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 15
    "!": yes
  - name: Torrey Craig
    position: PF
    G: 79
    GS: 60
    MP: 25
    leeway: -2
    Height: 6-5
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-12)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-81: 7-10 Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-28: Foul while shooting
      29-32: Missed
      33-40: Foul
      41-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    leeway: 4
    Height: 6-0
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-47: G Foul while shooting
      48-55: "G Turnover (Off Foul: 6)"
      56-82: G Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17: Foul while shooting
      18-51: Missed
      52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    leeway: 1
    Height: 6-5
    Scoring: 31.7
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "2, 8-10 Basket (3P: 9-11) [A: 77-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-27: Foul while shooting
      28-58: Missed
      59-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 29
    "!": yes
  - name: Damion Lee
    position: SG
    G: 74
    GS: 5
    MP: 20
    leeway: -2
    Height: 6-6
    Scoring: 16
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "6-8 Basket (3P: 6-10) [A: 80-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-25: Foul while shooting
      26-59: Missed
      60-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 8
    "!": no
  - name: Josh Okogie
    position: SG
    G: 72
    GS: 26
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-12)"
      54-76: 5-11 Foul while shooting
      77-85: "Turnover (Off Foul: 6)"
      86-93: Assist
      94-99: "Basket (3P: 7-12) [A: 94-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-38: Foul while shooting
      39-43: Missed
      44-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 10
    "!": no
  - name: Jock Landale
    position: C
    G: 69
    GS: 4
    MP: 14
    leeway: -2
    Height: 6-11
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 7-11)"
      36-46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63-76: 2, 5-12 Assist
      77-99: "Basket (3P: 10-12) [A: 77-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-32: Foul while shooting
      33-47: Missed
      48-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 13
    "!": yes
  - name: Cameron Payne
    position: PG
    G: 48
    GS: 15
    MP: 20
    leeway: 0
    Height: 6-2
    Scoring: 20.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 6-8)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-84: 2, 7-12 Assist
      85-99: "Basket (3P: 8-12) [A: 85-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-27: Foul while shooting
      28-58: Missed
      59-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 34
    "!": yes
  - name: Ish Wainright
    position: SF
    G: 60
    GS: 2
    MP: 15
    leeway: -2
    Height: 6-5
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-11)"
      71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-92: 2, 8-10 Assist
      93-99: "Basket (3P: 5-12) [A: 93-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-40: Foul while shooting
      41-43: Missed
      44-56: Foul
      57-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 22
    "!": yes
  - name: Bismack Biyombo
    position: C
    G: 61
    GS: 14
    MP: 14
    leeway: -1
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: G Missed
      26-39: G Foul while shooting
      40-66: "12 Turnover (Off Foul: 6)"
      67-79: Assist
      80-99: "Basket [A: 80-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-32: Foul while shooting
      33-35: Missed
      36-47: Foul
      48-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 21
    "!": yes
  - name: Landry Shamet
    position: SG
    G: 40
    GS: 9
    MP: 20
    leeway: -2
    Height: 6-5
    Scoring: 17
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-11)"
      65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-78: G Assist
      79-99: "8-10 Basket (3P: 5-10) [A: 79-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-24: Foul while shooting
      25-61: Missed
      62-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 42
    "!": no
  - name: Dario Šarić
    position: PF
    G: 37
    GS: 12
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 15.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-88: 2, 7-12 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-35: Foul while shooting
      36-61: Missed
      62-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 45
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 17
    GS: 16
    MP: 25
    leeway: -1
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-11)"
      63-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "9-11 Basket (3P: 6-11) [A: 74-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-32: Foul while shooting
      33-60: Missed
      61-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 65
    "!": no
  - name: Duane Washington Jr.
    position: SG
    G: 31
    GS: 3
    MP: 13
    leeway: -2
    Height: 6-2
    Scoring: 23.9
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "4-12 Missed (3P: 7-10)"
      74: Foul while shooting
      75-80: "Turnover (Off Foul: 6)"
      81-93: Assist
      94-99: "Basket (3P: 7-10) [A: 94-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-18: Foul while shooting
      19-52: Missed
      53-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 51
    "!": no
  - name: Terrence Ross
    position: SG
    G: 21
    GS: 0
    MP: 18
    leeway: -1
    Height: 6-6
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "2, 8-10 Basket (3P: 7-12) [A: 71-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-34: Foul while shooting
      35-64: Missed
      65-74: Foul
      75-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 61
    "!": no
  - name: Saben Lee
    position: PG
    G: 23
    GS: 1
    MP: 16
    leeway: -1
    Height: 6-2
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-8)"
      48-64: G Foul while shooting
      65-77: "6-11 Turnover (Off Foul: 6)"
      78-91: Assist
      92-99: "Basket (3P: 8-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-37: Foul while shooting
      38-66: Missed
      67-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    leeway: -3
    Height: 6-11
    Scoring: 29
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 8-12)"
      31-45: G Foul while shooting
      46-56: "G Turnover (Off Foul: 6)"
      57-66: G Assist
      67-99: "6-8 Basket (3P: 8-10) [A: 67-96]"
    Off Reb: 1
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08: Foul while shooting
      09-32: Missed
      33-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
  - name: T.J. Warren
    position: SF
    G: 16
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-8
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 8-10)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-72: 7-12 Assist
      73-99: "Basket (3P: 2, 9-10) [A: 73-98]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-27: Foul while shooting
      28-51: Missed
      52-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 66
    "!": no
  - name: Darius Bazley
    position: C
    G: 7
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-9
    Scoring: 16.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 6-8)"
      37-40: G Foul while shooting
      41-54: "G Turnover (Off Foul: 6)"
      55-74: 8-12 Assist
      75-99: "Basket (3P: 9-10) [A: 75-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 70
    "!": no
