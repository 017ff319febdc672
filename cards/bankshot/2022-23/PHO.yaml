format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 3
swing bonus: 3
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 6-6
    Scoring: 18.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 6-8)"
      59-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "2, 7-10 Basket (3P: 8-10) [A: 77-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-22: Foul while shooting
      23-49: Missed
      50-51: Foul
      52-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 26
    "!": no
  - name: Deandre Ayton
    position: C
    G: 67
    GS: 67
    MP: 30
    leeway: 5
    Height: 7-0
    Scoring: 23.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 11-12)"
      42-49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-69: G Assist
      70-99: "9-10 Basket (3P: 12%68) [A: 70-99]"
    Off Reb: 7
    Def Reb: 10
    Assist: 8
    3PG: none
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-20: Foul while shooting
      21-50: Missed
      51-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 15
    "!": yes
  - name: Torrey Craig
    position: PF
    G: 79
    GS: 60
    MP: 25
    leeway: -4
    Height: 6-5
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-88: 9-12 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-29: Foul while shooting
      30: Missed
      31-39: Foul
      40-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    leeway: 5
    Height: 6-0
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 2, 6-8)"
      44-48: G Foul while shooting
      49-51: "G Turnover (Off Foul: 6)"
      52-85: 4-11 Assist
      86-99: "Basket (3P: 8-11) [A: 86-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-20: Foul while shooting
      21-53: Missed
      54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 23
    "!": no
  - name: Devin Booker
    position: SG
    G: 53
    GS: 53
    MP: 35
    leeway: -1
    Height: 6-5
    Scoring: 31.7
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-11)"
      48-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "2, 9-10 Basket (3P: 9-11) [A: 81-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-27: Foul while shooting
      28-60: Missed
      61-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 29
    "!": yes
  - name: Damion Lee
    position: SG
    G: 74
    GS: 5
    MP: 20
    leeway: -4
    Height: 6-6
    Scoring: 16
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-12)"
      60-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "6-8 Basket (3P: 2, 7-12) [A: 80-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-29: Foul while shooting
      30-63: Missed
      64-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 8
    "!": no
  - name: Josh Okogie
    position: SG
    G: 72
    GS: 26
    MP: 19
    leeway: -2
    Height: 6-4
    Scoring: 15.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 7-12)"
      60-83: 2, 7-10 Foul while shooting
      84-89: "Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-31: Foul while shooting
      32-39: Missed
      40-46: Foul
      47-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 10
    "!": no
  - name: Jock Landale
    position: C
    G: 69
    GS: 4
    MP: 14
    leeway: 0
    Height: 6-11
    Scoring: 18.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 2, 7-10)"
      45-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-83: 8-12 Assist
      84-99: "Basket (3P: 10-12) [A: 84-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-32: Foul while shooting
      33-46: Missed
      47-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 6-8)"
      52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-86: 7-12 Assist
      87-99: "Basket (3P: 8-11) [A: 87-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-31: Foul while shooting
      32-59: Missed
      60-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 34
    "!": yes
  - name: Ish Wainright
    position: SF
    G: 60
    GS: 2
    MP: 15
    leeway: -1
    Height: 6-5
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-82: "3-12 Missed (3P: 3-11)"
      83: Foul while shooting
      84: "Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 5-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-43: Foul while shooting
      44: Missed
      45-58: Foul
      59-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 22
    "!": yes
  - name: Bismack Biyombo
    position: C
    G: 61
    GS: 14
    MP: 14
    leeway: 1
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: G Missed
      29-43: 2, 5-10 Foul while shooting
      44-67: "Turnover (Off Foul: 6)"
      68-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-33: Foul while shooting
      34: Missed
      35-46: Foul
      47-92: Block
      93-99: "Basket [A: 93-96]"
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
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 6-12)"
      73: G Foul while shooting
      74-76: "G Turnover (Off Foul: 6)"
      77-85: G Assist
      86-99: "Basket (3P: 5-10) [A: 86-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-30: Foul while shooting
      31-61: Missed
      62-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 42
    "!": no
  - name: Dario Šarić
    position: PF
    G: 37
    GS: 12
    MP: 14
    leeway: 1
    Height: 6-10
    Scoring: 15.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50-56: G Foul while shooting
      57-72: "G Turnover (Off Foul: 6)"
      73-89: 6-8 Assist
      90-99: "Basket (3P: 8-12) [A: 90-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-60: Missed
      61-73: Foul
      74-79: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-12)"
      63-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "11 Basket (3P: 6-10) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-25: Foul while shooting
      26-54: Missed
      55-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-66: "G Missed (3P: 7-10)"
      67: G Foul while shooting
      68-69: "7-12 Turnover (Off Foul: 6)"
      70-88: Assist
      89-99: "Basket (3P: 7-10) [A: 89-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-14: Foul while shooting
      15-54: Missed
      55-57: Foul
      58-67: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 5-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "11 Basket (3P: 2, 7-10) [A: 80-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-38: Foul while shooting
      39-60: Missed
      61-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 61
    "!": no
  - name: Saben Lee
    position: PG
    G: 23
    GS: 1
    MP: 16
    leeway: -2
    Height: 6-2
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-8)"
      50-70: G Foul while shooting
      71-80: "9-12 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-36: Foul while shooting
      37-65: Missed
      66-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    leeway: -2
    Height: 6-11
    Scoring: 29
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 6-8)"
      35-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-78: G Assist
      79-99: "10-11 Basket (3P: 6-8) [A: 79-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09: Foul while shooting
      10-38: Missed
      39: Foul
      40-64: Block
      65-99: "Basket [A: 65-82]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "3-12 Missed (3P: 8-12)"
      72: Foul while shooting
      73: "Turnover (Off Foul: 6)"
      74-75: Assist
      76-99: "Basket (3P: 9-11) [A: 76-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-35: Foul while shooting
      36-48: Missed
      49-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 66
    "!": no
  - name: Darius Bazley
    position: C
    G: 7
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 16.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 7-10)"
      37-43: G Foul while shooting
      44-56: "G Turnover (Off Foul: 6)"
      57-83: 9-11 Assist
      84-99: "Basket (3P: 9-10) [A: 84-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-40: Foul while shooting
      41: Missed
      42-52: Foul
      53-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 70
    "!": no
