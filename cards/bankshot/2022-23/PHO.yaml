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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 6-8)"
      53-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-77: G Assist
      78-99: "7-10 Basket (3P: 8-10) [A: 78-88]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-17: Foul while shooting
      18-51: Missed
      52-54: Foul
      55-67: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 11)"
      39-45: G Foul while shooting
      46-55: "G Turnover (Off Foul: 6)"
      56-62: G Assist
      63-99: "2, 8-10 Basket (3P: 12%57) [A: 63-80]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-21: Foul while shooting
      22-48: Missed
      49-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 5-9)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-77: 9 Assist
      78-99: "Basket (3P: 2, 7-10) [A: 78-89]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-22: Foul while shooting
      23-46: Missed
      47-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    Height: 6-0
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-10)"
      36-43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-88: 5-11 Assist
      89-99: "Basket (3P: 8-11) [A: 89-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    Height: 6-5
    Scoring: 31.7
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 6-8)"
      40-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "2, 9-10 Basket (3P: 9-11) [A: 81-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-58: Missed
      59-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-52: "G Missed (3P: 6-10)"
      53-59: G Foul while shooting
      60-73: "G Turnover (Off Foul: 6)"
      74-81: G Assist
      82-99: "8-11 Basket (3P: 5-9) [A: 82-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-18: Foul while shooting
      19-60: Missed
      61-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-49: "G Missed (3P: 2, 7-12)"
      50-69: G Foul while shooting
      70-79: "9-11 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-94]"
    Off Reb: 5
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-24: Foul while shooting
      25-51: Missed
      52-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-41: "G Missed (3P: 2, 6-8)"
      42-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "Basket (3P: 10-11) [A: 75-87]"
    Off Reb: 8
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-27: Foul while shooting
      28-47: Missed
      48-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-10)"
      47-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-87: 2, 7-10 Assist
      88-99: "Basket (3P: 8-12) [A: 88-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-24: Foul while shooting
      25-60: Missed
      61-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-70: "G Missed (3P: 3-12)"
      71-73: G Foul while shooting
      74-79: "G Turnover (Off Foul: 6)"
      80-86: 9-11 Assist
      87-99: "Basket (3P: 5-11) [A: 87-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-31: Foul while shooting
      32-52: Missed
      53-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-32: G Missed
      33-44: 6-10 Foul while shooting
      45-64: "Turnover (Off Foul: 6)"
      65-72: Assist
      73-99: "Basket [A: 73-86]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-27: Foul while shooting
      28-31: Missed
      32-41: Foul
      42-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-61: "G Missed (3P: 2, 5-10)"
      62-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-87: 2, 5-12 Assist
      88-99: "Basket (3P: 2, 5-10) [A: 88-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-20: Foul while shooting
      21-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 2, 6-8)"
      49-56: G Foul while shooting
      57-72: "G Turnover (Off Foul: 6)"
      73-84: 6-10 Assist
      85-99: "Basket (3P: 8-12) [A: 85-92]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-28: Foul while shooting
      29-58: Missed
      59-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-57: "G Missed (3P: 6-11)"
      58-64: G Foul while shooting
      65-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "2, 9-10 Basket (3P: 6-10) [A: 75-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-20: Foul while shooting
      21-56: Missed
      57-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 65
    "!": no
  - name: Duane Washington Jr.
    position: SG
    G: 31
    GS: 3
    MP: 13
    Height: 6-2
    Scoring: 23.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 2, 7-10)"
      62: G Foul while shooting
      63-72: "2, 7-12 Turnover (Off Foul: 6)"
      73-89: Assist
      90-99: "Basket (3P: 7-10) [A: 90-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-15: Foul while shooting
      16-56: Missed
      57-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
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
      06-65: "G Missed (3P: 5-11)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "11 Basket (3P: 7-11) [A: 80-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-25: Foul while shooting
      26-60: Missed
      61-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-39: "G Missed (3P: 7-8)"
      40-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-90: 9 Assist
      91-99: "Basket (3P: 9-12) [A: 91-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-24: Foul while shooting
      25-62: Missed
      63-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    Height: 6-11
    Scoring: 29
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 8-11)"
      37-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "7-8 Basket (3P: 2, 8-10) [A: 74-85]"
    Off Reb: 1
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10: Foul while shooting
      11-44: Missed
      45-63: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 8-10)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-77: 9 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-88]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-24: Foul while shooting
      25-51: Missed
      52-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 66
    "!": no
  - name: Darius Bazley
    position: C
    G: 7
    GS: 0
    MP: 9
    Height: 6-9
    Scoring: 16.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 6-8)"
      48-54: G Foul while shooting
      55-68: "2, 7-12 Turnover (Off Foul: 6)"
      69-79: Assist
      80-99: "Basket (3P: 10-12) [A: 80-89]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-27: Foul while shooting
      28-39: Missed
      40-47: Foul
      48-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 70
    "!": no
