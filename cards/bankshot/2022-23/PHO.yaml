format: 1
for: bankshot
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.1
home edge: 3.2
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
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
      05-56: "G Missed (3P: 6-8)"
      57-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "6-8 Basket (3P: 7-8) [A: 80-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-22: Foul while shooting
      23-50: Missed
      51-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": no
  - name: Deandre Ayton
    position: C
    G: 67
    GS: 67
    MP: 30
    leeway: 3
    Height: 7-0
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 11-12)"
      41-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-69: G Assist
      70-99: "9-10 Basket (3P: 12%44) [A: 70-99]"
    Off Reb: 7
    Def Reb: 10
    Assist: 8
    2PG: 00-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-21: Foul while shooting
      22-52: Missed
      53-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 15
    "!": yes
  - name: Torrey Craig
    position: PF
    G: 79
    GS: 60
    MP: 25
    leeway: -3
    Height: 6-5
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-84: 2, 8-10 Assist
      85-99: "Basket (3P: 7-12) [A: 85-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-28: Foul while shooting
      29: Missed
      30-37: Foul
      38-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 3
    "!": no
  - name: Chris Paul
    position: PG
    G: 59
    GS: 59
    MP: 32
    leeway: 0
    Height: 6-0
    Scoring: 17.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-10)"
      39-42: G Foul while shooting
      43-46: "G Turnover (Off Foul: 6)"
      47-85: 4-12 Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 36
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-22: Foul while shooting
      23-53: Missed
      54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-45: "G Missed (3P: 8-11)"
      46-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "9-11 Basket (3P: 2, 9-10) [A: 80-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-06
    2PG: 07-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-29: Foul while shooting
      30-60: Missed
      61-68: Foul
      69-74: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "2, 6-8 Basket (3P: 6-10) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-30: Foul while shooting
      31-62: Missed
      63-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-58: "G Missed (3P: 2, 7-12)"
      59-84: 2, 7-10 Foul while shooting
      85-89: "Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket (3P: 2, 7-10) [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-33: Foul while shooting
      34-37: Missed
      38-45: Foul
      46-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-79: 6-10 Assist
      80-99: "Basket (3P: 10-12) [A: 80-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 10
    3PG: 00-04
    2PG: 05-36
    3PM: 37-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-33: Foul while shooting
      34-49: Missed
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
    leeway: -1
    Height: 6-2
    Scoring: 20.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 6-8)"
      51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-84: 5-9 Assist
      85-99: "Basket (3P: 6-8) [A: 85-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 28
    3PG: 00-09
    2PG: 10-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-28: Foul while shooting
      29-58: Missed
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
    leeway: 0
    Height: 6-5
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 4-12)"
      76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-96: 9-10 Assist
      97-99: "Basket (3P: 5-11) [A: 97-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-25
    3PM: 26-83
    2PM: 84-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-43: Foul while shooting
      44-45: Missed
      46-59: Foul
      60-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 22
    "!": yes
  - name: Bismack Biyombo
    position: C
    G: 61
    GS: 14
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: G Missed
      28-37: G Foul while shooting
      38-61: "9 Turnover (Off Foul: 6)"
      62-82: Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-32: Foul while shooting
      33: Missed
      34-46: Foul
      47-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 21
    "!": yes
  - name: Landry Shamet
    position: SG
    G: 40
    GS: 9
    MP: 20
    leeway: -1
    Height: 6-5
    Scoring: 17
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 6-12)"
      73-74: G Foul while shooting
      75-76: "G Turnover (Off Foul: 6)"
      77-82: G Assist
      83-99: "9-10 Basket (3P: 2, 5-10) [A: 83-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-26
    3PM: 27-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-26: Foul while shooting
      27-60: Missed
      61-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 6-8)"
      53-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-90: 2, 7-10 Assist
      91-99: "Basket (3P: 6-8) [A: 91-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-58: Missed
      59-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 45
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 17
    GS: 16
    MP: 25
    leeway: 0
    Height: 6-8
    Scoring: 21.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "9-12 Basket (3P: 6-10) [A: 73-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-22: Foul while shooting
      23-51: Missed
      52-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 65
    "!": no
  - name: Duane Washington Jr.
    position: SG
    G: 31
    GS: 3
    MP: 13
    leeway: -1
    Height: 6-2
    Scoring: 23.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 6-8)"
      68: G Foul while shooting
      69: "10-12 Turnover (Off Foul: 6)"
      70-90: Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-18: Foul while shooting
      19-50: Missed
      51-54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-65: "G Missed (3P: 5-10)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "12 Basket (3P: 2, 7-10) [A: 81-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 14
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-61: Missed
      62-75: Foul
      76-80: Block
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
      05-45: "G Missed (3P: 9-12)"
      46-65: G Foul while shooting
      66-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 22
    3PG: 00-05
    2PG: 06-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-38: Foul while shooting
      39-63: Missed
      64-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 59
    "!": no
  - name: Kevin Durant
    position: PF
    G: 8
    GS: 8
    MP: 34
    leeway: -5
    Height: 6-11
    Scoring: 29
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 8-12)"
      36-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "9-12 Basket (3P: 2, 8-10) [A: 75-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-37
    3PM: 38-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09: Foul while shooting
      10-27: Missed
      28-63: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 8-11)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-79: 9 Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-41: Foul while shooting
      42-55: Missed
      56-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-10)"
      36-42: G Foul while shooting
      43-55: "G Turnover (Off Foul: 6)"
      56-78: 8-10 Assist
      79-99: "Basket (3P: 10-12) [A: 79-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 13
    3PG: 00-05
    2PG: 06-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 70
    "!": no
