format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
Fast Break Defense: -1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-6
    Scoring: 18.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-8)"
      54-60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "7-12 Basket (3P: 8-10) [A: 74-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-20: Foul while shooting
      21-51: Missed
      52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": no
  - name: Deandre Ayton
    position: C
    G: 67
    GS: 67
    MP: 30
    Height: 7-0
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 11)"
      33-38: G Foul while shooting
      39-50: "G Turnover (Off Foul: 6)"
      51-62: G Assist
      63-99: "2, 8-10 Basket (3P: 12%81) [A: 63-97]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-19: Foul while shooting
      20-53: Missed
      54-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-53: "G Missed (3P: 6-11)"
      54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-81: 2, 8-10 Assist
      82-99: "Basket (3P: 7-12) [A: 82-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-25: Foul while shooting
      26-29: Missed
      30-36: Foul
      37-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-41: "G Missed (3P: 7-10)"
      42-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-78: G Assist
      79-99: "10-12 Basket (3P: 8-11) [A: 79-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19: Foul while shooting
      20-49: Missed
      50: Foul
      51-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    Height: 6-5
    Scoring: 31.7
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 8-11)"
      40-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "2, 8-10 Basket (3P: 9-11) [A: 77-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-25: Foul while shooting
      26-59: Missed
      60-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-54: "G Missed (3P: 6-10)"
      55-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-76: G Assist
      77-99: "2, 7-10 Basket (3P: 6-10) [A: 77-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-22: Foul while shooting
      23-62: Missed
      63-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 2, 7-12)"
      58-83: 7-11 Foul while shooting
      84-91: "Turnover (Off Foul: 6)"
      92-95: Assist
      96-99: "Basket (3P: 7-12) [A: 96-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-34: Foul while shooting
      35-46: Missed
      47-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-38: "G Missed (3P: 2, 7-10)"
      39-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-76: 5-12 Assist
      77-99: "Basket (3P: 10-12) [A: 77-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-31: Foul while shooting
      32-49: Missed
      50-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-48: "G Missed (3P: 6-8)"
      49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-78: 5-12 Assist
      79-99: "Basket (3P: 8-12) [A: 79-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-25: Foul while shooting
      26-58: Missed
      59-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-67: "G Missed (3P: 4-12)"
      68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-85: 6-11 Assist
      86-99: "Basket (3P: 5-11) [A: 86-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-42: Foul while shooting
      43-45: Missed
      46-58: Foul
      59-82: Block
      83-99: "Basket [A: 83-91]"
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
      05-26: G Missed
      27-40: 3-12 Foul while shooting
      41-65: "Turnover (Off Foul: 6)"
      66-76: Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-30: Foul while shooting
      31-34: Missed
      35-46: Foul
      47-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-71: "G Missed (3P: 6-11)"
      72: G Foul while shooting
      73-78: "G Turnover (Off Foul: 6)"
      79-99: "8-10 Basket (3P: 6-12) [A: 79-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-26: Foul while shooting
      27-62: Missed
      63-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 42
    "!": no
  - name: Dario Šarić
    position: PF
    G: 37
    GS: 12
    MP: 14
    Height: 6-10
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50-52: G Foul while shooting
      53-71: "G Turnover (Off Foul: 6)"
      72-83: 6-12 Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-61: Missed
      62-75: Foul
      76-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-53: "G Missed (3P: 6-11)"
      54-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-64: G Assist
      65-99: "6-8 Basket (3P: 6-10) [A: 65-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-26: Foul while shooting
      27-58: Missed
      59-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
      74-84: Assist
      85-99: "Basket (3P: 2, 6-8) [A: 85-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 51
    "!": no
  - name: Terrence Ross
    position: SG
    G: 21
    GS: 0
    MP: 18
    Height: 6-6
    Scoring: 18.9
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2, 5-10)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-74: G Assist
      75-99: "9-11 Basket (3P: 2, 7-10) [A: 75-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-37: Foul while shooting
      38-62: Missed
      63-76: Foul
      77-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 61
    "!": no
  - name: Saben Lee
    position: PG
    G: 23
    GS: 1
    MP: 16
    Height: 6-2
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 9-12)"
      48-69: G Foul while shooting
      70-81: "8-10 Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket (3P: 7-8) [A: 92-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-31: Foul while shooting
      32-65: Missed
      66-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-30: "G Missed (3P: 6-8)"
      31-49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "8-11 Basket (3P: 2, 8-10) [A: 71-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-11)"
      10: Foul while shooting
      11-42: Missed
      43: Foul
      44-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-65: "G Missed (3P: 2, 8-10)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-72: 7-12 Assist
      73-99: "Basket (3P: 9-11) [A: 73-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-36: Foul while shooting
      37-50: Missed
      51-61: Foul
      62-79: Block
      80-99: "Basket [A: 80-89]"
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
      41-47: G Foul while shooting
      48-63: "3-12 Turnover (Off Foul: 6)"
      64-76: Assist
      77-99: "Basket (3P: 9-10) [A: 77-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-39: Foul while shooting
      40-42: Missed
      43-55: Foul
      56-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
