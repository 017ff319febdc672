format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 3.2
stays: Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Kevin Durant (1 of 2), Kyrie Irving (1 of 2), Markieff Morris (1 of 2), Mikal Bridges (2 of 2), Moses Brown (2 of 2), Nerlens Noel (2 of 2), Spencer Dinwiddie (2 of 2), T.J. Warren (1 of 2)
Fast Break Offense: C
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
    00-05: G Foul
    06-42: "G Missed (3P: 7-12)"
    43-52: G Foul while shooting
    53-64: "G Turnover (Off Foul: 6)"
    65-75: G Assist
    76-99: "10-12 Basket (3P: 2, 8-10) [A: 76-90]"
  Off Reb: 2
  Def Reb: 4
  Assist: 14
  3PG: 00-09
  2PG: 10-33
  3PM: 34-62
  2PM: 63-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-12)"
    12-21: Foul while shooting
    22-50: Missed
    51-56: Foul
    57-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Royce O'Neale
    position: SF
    G: 76
    GS: 53
    MP: 32
    leeway: 0
    Height: 6-6
    Scoring: 11.2
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-11)"
      62: G Foul while shooting
      63-76: "6-11 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket (3P: 4-11) [A: 91-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-30: Foul while shooting
      31-48: Missed
      49-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 6
    "!": no
  - name: Nic Claxton
    position: C
    G: 76
    GS: 76
    MP: 30
    leeway: 2
    Height: 6-11
    Scoring: 16.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-10: "G Missed (3P: 12%75)"
      11-33: G Foul while shooting
      34-45: "G Turnover (Off Foul: 6)"
      46-62: 2, 7-10 Assist
      63-99: "Basket [A: 63-98]"
    Off Reb: 6
    Def Reb: 10
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-25: Foul while shooting
      26: Missed
      27-34: Foul
      35-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 6
    "!": no
  - name: Joe Harris
    position: SF
    G: 74
    GS: 33
    MP: 21
    leeway: -3
    Height: 6-6
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 4-12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-73: 8-11 Assist
      74-99: "Basket (3P: 5-11) [A: 74-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-34: Foul while shooting
      35-60: Missed
      61-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    leeway: 2
    Height: 6-2
    Scoring: 29
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53-60: G Foul while shooting
      61-62: "G Turnover (Off Foul: 6)"
      63-69: G Assist
      70-99: "7-12 Basket (3P: 2, 8-10) [A: 70-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-21: Foul while shooting
      22-47: Missed
      48-52: Foul
      53-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 42
    "!": no
  - name: Kevin Durant
    position: PF
    G: 39
    GS: 39
    MP: 36
    leeway: -2
    Height: 6-11
    Scoring: 32.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 6-8)"
      34-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "6-12 Basket (3P: 9-10) [A: 75-96]"
    Off Reb: 0
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-14: Foul while shooting
      15-40: Missed
      41-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 43
    "!": no
  - name: Seth Curry
    position: SG
    G: 61
    GS: 7
    MP: 20
    leeway: -2
    Height: 6-1
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 7-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "5-9 Basket (3P: 2, 7-10) [A: 71-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-24: Foul while shooting
      25-58: Missed
      59-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 21
    "!": no
  - name: Ben Simmons
    position: PG
    G: 42
    GS: 33
    MP: 26
    leeway: 0
    Height: 6-10
    Scoring: 10.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12)"
      17-18: G Foul while shooting
      19-47: "G Turnover (Off Foul: 6)"
      48-79: 12 Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 4
    Def Reb: 10
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-54: Missed
      55-67: Foul
      68-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 40
    "!": yes
  - name: Cam Thomas
    position: SG
    G: 57
    GS: 4
    MP: 17
    leeway: -1
    Height: 6-3
    Scoring: 25.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 2, 8-10)"
      56-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "10-11 Basket (3P: 7-8) [A: 84-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-17: Foul while shooting
      18-55: Missed
      56-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 25
    "!": no
  - name: Yuta Watanabe
    position: SF
    G: 58
    GS: 1
    MP: 16
    leeway: -1
    Height: 6-9
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-12)"
      56-59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "11 Basket (3P: 7-12) [A: 71-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-27: Foul while shooting
      28-55: Missed
      56-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 24
    "!": no
  - name: Mikal Bridges
    position: SG
    G: 27
    GS: 27
    MP: 34
    leeway: 5
    Height: 6-6
    Scoring: 30
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 6-8)"
      56-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-82: G Assist
      83-99: "8-10 Basket (3P: 8-10) [A: 83-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-21: Foul while shooting
      22-52: Missed
      53-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 55
    "!": no
  - name: Spencer Dinwiddie
    position: PG
    G: 26
    GS: 26
    MP: 35
    leeway: 4
    Height: 6-5
    Scoring: 18.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-10)"
      44-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-89: 6-10 Assist
      90-99: "Basket (3P: 8-10) [A: 90-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-15: Foul while shooting
      16-60: Missed
      61-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 56
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 25
    GS: 25
    MP: 31
    leeway: -1
    Height: 6-8
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-10)"
      54-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "9-11 Basket (3P: 7-10) [A: 79-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-26: Foul while shooting
      27-61: Missed
      62-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 57
    "!": no
  - name: Edmond Sumner
    position: SG
    G: 53
    GS: 12
    MP: 14
    leeway: -1
    Height: 6-4
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 6-8)"
      58-75: G Foul while shooting
      76-82: "G Turnover (Off Foul: 6)"
      83-85: G Assist
      86-99: "7-8 Basket (3P: 9-12) [A: 86-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-41: Foul while shooting
      42-54: Missed
      55-68: Foul
      69-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 29
    "!": no
  - name: Dorian Finney-Smith
    position: PF
    G: 26
    GS: 26
    MP: 28
    leeway: 0
    Height: 6-7
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 2, 5-10)"
      70: G Foul while shooting
      71-75: "G Turnover (Off Foul: 6)"
      76-96: 11-12 Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-27: Foul while shooting
      28-52: Missed
      53-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    leeway: 0
    Height: 6-2
    Scoring: 17.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 5-10)"
      66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-77: G Assist
      78-99: "10-11 Basket (3P: 5-9) [A: 78-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-61: Missed
      62-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 42
    "!": no
  - name: Day'Ron Sharpe
    position: C
    G: 48
    GS: 3
    MP: 12
    leeway: 1
    Height: 6-10
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 11-12)"
      33-40: G Foul while shooting
      41-61: "G Turnover (Off Foul: 6)"
      62-77: 2, 9-10 Assist
      78-99: "Basket (3P: 9) [A: 78-98]"
    Off Reb: 14
    Def Reb: 10
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-34: Foul while shooting
      35: Missed
      36-49: Foul
      50-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 34
    "!": no
  - name: T.J. Warren
    position: PF
    G: 26
    GS: 0
    MP: 19
    leeway: -3
    Height: 6-8
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 8-12)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-66: G Assist
      67-99: "8-11 Basket (3P: 10-11) [A: 67-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-29: Foul while shooting
      30-55: Missed
      56-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 56
    "!": no
  - name: Markieff Morris
    position: PF
    G: 27
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 5-10)"
      57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-87: 3-12 Assist
      88-99: "Basket (3P: 6-12) [A: 88-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-34: Foul while shooting
      35-55: Missed
      56-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 55
    "!": no
  - name: David Duke Jr.
    position: SG
    G: 23
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 7-8)"
      50-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-80: 9-12 Assist
      81-99: "Basket (3P: 12) [A: 81-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-39: Foul while shooting
      40-58: Missed
      59-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 59
    "!": no
  - name: Dru Smith
    position: SG
    G: 10
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-2
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-12)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-79: G Assist
      80-99: "11 Basket (3P: 8-10) [A: 80-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-52: Missed
      53-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 70
    "!": no
  - name: Kessler Edwards
    position: SF
    G: 14
    GS: 1
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 8.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-86: "5-11 Missed (3P: 2, 7-12)"
      87: Foul while shooting
      88-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-18: Foul while shooting
      19-53: Missed
      54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 3
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 6.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: G Missed
      54-58: G Foul while shooting
      59-80: "7-11 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-36: Foul while shooting
      37-55: Missed
      56-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: RaiQuan Gray
    position: PF
    G: 1
    GS: 0
    MP: 35
    leeway: -7
    Height: 6-7
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 2, 6-8)"
      32-35: G Foul while shooting
      36-51: "G Turnover (Off Foul: 6)"
      52-81: 4-12 Assist
      82-99: "Basket (3P: 7-8) [A: 82-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-26: Foul while shooting
      27-38: Missed
      39-49: Foul
      50-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Moses Brown
    position: C
    G: 2
    GS: 0
    MP: 3
    leeway: 0
    Height: 7-2
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: G Missed
      58-62: G Foul while shooting
      63-75: "3-11 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-20: Foul while shooting
      21-55: Missed
      56-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Alondes Williams
    position: SG
    G: 1
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-4
    Scoring: 10.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: G Missed
      53-57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket [A: 84-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-54: Missed
      55-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
