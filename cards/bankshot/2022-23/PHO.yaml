format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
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
    leeway: 2
    Height: 6-6
    Scoring: 18.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 6-8)"
      54-61: G Foul while shooting
      62-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "2, 6-8 Basket (3P: 8-10) [A: 79-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-20: Foul while shooting
      21-48: Missed
      49-50: Foul
      51-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-33: "G Missed (3P: 11-12)"
      34-38: G Foul while shooting
      39-51: "G Turnover (Off Foul: 6)"
      52-63: G Assist
      64-99: "8-10 Basket (3P: 12%57) [A: 64-97]"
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
      58-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-47: "G Missed (3P: 5-9)"
      48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-85: 6-8 Assist
      86-99: "Basket (3P: 7-11) [A: 86-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-27: Foul while shooting
      28-31: Missed
      32-39: Foul
      40-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    leeway: 2
    Height: 6-0
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-45: G Foul while shooting
      46-54: "G Turnover (Off Foul: 6)"
      55-82: G Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-18: Foul while shooting
      19-49: Missed
      50: Foul
      51-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    leeway: 2
    Height: 6-5
    Scoring: 31.7
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-11)"
      41-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "7-8 Basket (3P: 9-11) [A: 79-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-51: "G Missed (3P: 2, 7-12)"
      52-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "6-8 Basket (3P: 6-10) [A: 80-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-24: Foul while shooting
      25-60: Missed
      61-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-53: "G Missed (3P: 2, 7-12)"
      54-74: 4-11 Foul while shooting
      75-83: "Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket (3P: 2, 7-10) [A: 94-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-37: Foul while shooting
      38-40: Missed
      41-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 10
    "!": no
  - name: Jock Landale
    position: C
    G: 69
    GS: 4
    MP: 14
    leeway: -1
    Height: 6-11
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 7-11)"
      37-47: G Foul while shooting
      48-63: "G Turnover (Off Foul: 6)"
      64-80: 5-9 Assist
      81-99: "Basket (3P: 10-12) [A: 81-98]"
    Off Reb: 8
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-31: Foul while shooting
      32-47: Missed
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
    leeway: -2
    Height: 6-2
    Scoring: 20.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 6-8)"
      44: G Foul while shooting
      45-56: "G Turnover (Off Foul: 6)"
      57-79: 5-12 Assist
      80-99: "Basket (3P: 8-12) [A: 80-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-27: Foul while shooting
      28-59: Missed
      60-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-78: "G Missed (3P: 4-12)"
      79: G Foul while shooting
      80: "G Turnover (Off Foul: 6)"
      81-95: 11 Assist
      96-99: "Basket (3P: 5-12) [A: 96-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-43: Foul while shooting
      44-45: Missed
      46-58: Foul
      59-81: Block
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
      05-29: G Missed
      30-43: 5-10 Foul while shooting
      44-69: "Turnover (Off Foul: 6)"
      70-79: Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-77: Block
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
      05-66: "G Missed (3P: 6-11)"
      67: G Foul while shooting
      68-75: "G Turnover (Off Foul: 6)"
      76-79: G Assist
      80-99: "7-8 Basket (3P: 5-10) [A: 80-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-23: Foul while shooting
      24-61: Missed
      62-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
      45-49: G Foul while shooting
      50-69: "G Turnover (Off Foul: 6)"
      70-91: 2, 6-8 Assist
      92-99: "Basket (3P: 6-8) [A: 92-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-60: Missed
      61-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 45
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 17
    GS: 16
    MP: 25
    leeway: 2
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 6-11)"
      66-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "2, 9-10 Basket (3P: 5-9) [A: 75-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-30: Foul while shooting
      31-54: Missed
      55-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 6-8)"
      62: G Foul while shooting
      63-70: "2, 5-10 Turnover (Off Foul: 6)"
      71-85: Assist
      86-99: "Basket (3P: 7-11) [A: 86-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-18: Foul while shooting
      19-52: Missed
      53-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 51
    "!": no
  - name: Terrence Ross
    position: SG
    G: 21
    GS: 0
    MP: 18
    leeway: -3
    Height: 6-6
    Scoring: 18.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-69: G Assist
      70-99: "8-11 Basket (3P: 7-11) [A: 70-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-31: Foul while shooting
      32-58: Missed
      59-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-50: "G Missed (3P: 9-12)"
      51-65: G Foul while shooting
      66-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-92: Assist
      93-99: "Basket (3P: 8-10) [A: 93-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-35: Foul while shooting
      36-65: Missed
      66-74: Foul
      75-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    leeway: -4
    Height: 6-11
    Scoring: 29
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 6-8)"
      31-44: G Foul while shooting
      45-55: "G Turnover (Off Foul: 6)"
      56-67: G Assist
      68-99: "6-8 Basket (3P: 8-10) [A: 68-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09: Foul while shooting
      10-35: Missed
      36: Foul
      37-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
  - name: T.J. Warren
    position: SF
    G: 16
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-8
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 8-10)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-68: G Assist
      69-99: "11 Basket (3P: 2, 9-10) [A: 69-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-27: Foul while shooting
      28-46: Missed
      47-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 7-10)"
      35-37: G Foul while shooting
      38-51: "G Turnover (Off Foul: 6)"
      52-72: 7-11 Assist
      73-99: "Basket (3P: 10-12) [A: 73-97]"
    Off Reb: 6
    Def Reb: 8
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-40: Missed
      41-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
