format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: t1
games: 82
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-48: "G Missed (3P: 7-10)"
    49-56: G Foul while shooting
    57-67: "G Turnover (Off Foul: 6)"
    68-77: G Assist
    78-99: "11 Basket (3P: 2, 8-10) [A: 78-89]"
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
    25-54: Missed
    55-60: Foul
    61-71: Block
    72-99: "Basket [A: 72-86]"
  INJ: 0
  "!": no
players:
  - name: Mikal Bridges
    position: SF
    G: 56
    GS: 56
    MP: 36
    Height: 6-6
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-8)"
      54-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-73: G Assist
      74-99: "7-12 Basket (3P: 2, 8-10) [A: 74-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-19: Foul while shooting
      20-48: Missed
      49: Foul
      50-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 26
    "!": no
  - name: Deandre Ayton
    position: C
    G: 67
    GS: 67
    MP: 30
    Height: 7-0
    Scoring: 23.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 11-12)"
      33-39: G Foul while shooting
      40-51: "G Turnover (Off Foul: 6)"
      52-63: G Assist
      64-99: "8-10 Basket (3P: 12%72) [A: 64-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-19: Foul while shooting
      20-51: Missed
      52-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 15
    "!": yes
  - name: Torrey Craig
    position: PF
    G: 79
    GS: 60
    MP: 25
    Height: 6-5
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-12)"
      53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-78: 2, 7-10 Assist
      79-99: "Basket (3P: 7-11) [A: 79-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-25: Foul while shooting
      26-29: Missed
      30-36: Foul
      37-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    Height: 6-0
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-10)"
      44-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-77: G Assist
      78-99: "2, 9-10 Basket (3P: 8-11) [A: 78-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19: Foul while shooting
      20-49: Missed
      50: Foul
      51-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    Height: 6-5
    Scoring: 31.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-11)"
      39-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "2, 8-10 Basket (3P: 9-11) [A: 77-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-26: Foul while shooting
      27-57: Missed
      58-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 29
    "!": yes
  - name: Damion Lee
    position: SG
    G: 74
    GS: 5
    MP: 20
    Height: 6-6
    Scoring: 16
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-12)"
      57-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-78: G Assist
      79-99: "2, 6-8 Basket (3P: 5-9) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-23: Foul while shooting
      24-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 8
    "!": no
  - name: Josh Okogie
    position: SG
    G: 72
    GS: 26
    MP: 19
    Height: 6-4
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55-80: 5-9 Foul while shooting
      81-89: "Turnover (Off Foul: 6)"
      90-93: Assist
      94-99: "Basket (3P: 7-11) [A: 94-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-35: Foul while shooting
      36-42: Missed
      43-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 10
    "!": no
  - name: Jock Landale
    position: C
    G: 69
    GS: 4
    MP: 14
    Height: 6-11
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-11)"
      40-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-10 Assist
      80-99: "Basket (3P: 10-12) [A: 80-99]"
    Off Reb: 9
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-33: Foul while shooting
      34-47: Missed
      48-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 13
    "!": yes
  - name: Cameron Payne
    position: PG
    G: 48
    GS: 15
    MP: 20
    Height: 6-2
    Scoring: 20.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-8)"
      50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-80: 6-12 Assist
      81-99: "Basket (3P: 8-12) [A: 81-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-26: Foul while shooting
      27-59: Missed
      60-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 34
    "!": yes
  - name: Ish Wainright
    position: SF
    G: 60
    GS: 2
    MP: 15
    Height: 6-5
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 3-11)"
      72: G Foul while shooting
      73-75: "G Turnover (Off Foul: 6)"
      76-87: 2, 6-8 Assist
      88-99: "Basket (3P: 2, 5-12) [A: 88-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-41: Foul while shooting
      42-44: Missed
      45-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-89]"
    INJ: 22
    "!": yes
  - name: Bismack Biyombo
    position: C
    G: 61
    GS: 14
    MP: 14
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: G Missed
      25-37: G Foul while shooting
      38-63: "9 Turnover (Off Foul: 6)"
      64-77: Assist
      78-99: "Basket [A: 78-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 21
    "!": yes
  - name: Landry Shamet
    position: SG
    G: 40
    GS: 9
    MP: 20
    Height: 6-5
    Scoring: 17
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-12)"
      69: G Foul while shooting
      70-75: "G Turnover (Off Foul: 6)"
      76-78: G Assist
      79-99: "8-10 Basket (3P: 2, 5-10) [A: 79-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-29: Foul while shooting
      30-63: Missed
      64-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 42
    "!": no
  - name: Dario Šarić
    position: PF
    G: 37
    GS: 12
    MP: 14
    Height: 6-10
    Scoring: 15.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-85: 2, 7-12 Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-35: Foul while shooting
      36-60: Missed
      61-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 45
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 17
    GS: 16
    MP: 25
    Height: 6-8
    Scoring: 21.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-11)"
      61-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-68: G Assist
      69-99: "2, 8-10 Basket (3P: 6-10) [A: 69-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-22: Foul while shooting
      23-54: Missed
      55-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 65
    "!": no
  - name: Duane Washington Jr.
    position: SG
    G: 31
    GS: 3
    MP: 13
    Height: 6-2
    Scoring: 23.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-10)"
      65: G Foul while shooting
      66-73: "8-11 Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket (3P: 7-10) [A: 84-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-11: Foul while shooting
      12-52: Missed
      53: Foul
      54-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 51
    "!": no
  - name: Terrence Ross
    position: SG
    G: 21
    GS: 0
    MP: 18
    Height: 6-6
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 5-10)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "2, 9-10 Basket (3P: 7-11) [A: 76-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-37: Foul while shooting
      38-61: Missed
      62-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 61
    "!": no
  - name: Saben Lee
    position: PG
    G: 23
    GS: 1
    MP: 16
    Height: 6-2
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-8)"
      51-72: G Foul while shooting
      73-83: "11-12 Turnover (Off Foul: 6)"
      84-92: Assist
      93-99: "Basket (3P: 8-10) [A: 93-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-33: Foul while shooting
      34-65: Missed
      66-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    Height: 6-11
    Scoring: 29
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 6-8)"
      37-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-70: G Assist
      71-99: "8-11 Basket (3P: 2, 8-10) [A: 71-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 10-12)"
      09: Foul while shooting
      10-39: Missed
      40: Foul
      41-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 70
    "!": no
  - name: T.J. Warren
    position: SF
    G: 16
    GS: 0
    MP: 12
    Height: 6-8
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 8-11)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-74: 9-10 Assist
      75-99: "Basket (3P: 9-11) [A: 75-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-40: Foul while shooting
      41-48: Missed
      49-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 66
    "!": no
  - name: Darius Bazley
    position: C
    G: 7
    GS: 0
    MP: 9
    Height: 6-9
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-80: 9 Assist
      81-99: "Basket (3P: 9-10) [A: 81-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-41: Foul while shooting
      42-44: Missed
      45-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-89]"
    INJ: 70
    "!": no
