format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 2.6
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
    leeway: -1
    Height: 6-6
    Scoring: 11.2
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59: G Foul while shooting
      60-72: "3-12 Turnover (Off Foul: 6)"
      73-92: Assist
      93-99: "Basket (3P: 5-12) [A: 93-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-31: Foul while shooting
      32-46: Missed
      47-57: Foul
      58-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 6
    "!": no
  - name: Nic Claxton
    position: C
    G: 76
    GS: 76
    MP: 30
    leeway: 0
    Height: 6-11
    Scoring: 16.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-10: "G Missed (3P: 12%82)"
      11-34: G Foul while shooting
      35-46: "G Turnover (Off Foul: 6)"
      47-65: 8-12 Assist
      66-99: "Basket [A: 66-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-21: Foul while shooting
      22-23: Missed
      24-30: Foul
      31-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-59: "G Missed (3P: 4-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-73: 8-12 Assist
      74-99: "Basket (3P: 5-11) [A: 74-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-32: Foul while shooting
      33-59: Missed
      60-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    leeway: 4
    Height: 6-2
    Scoring: 29
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-11)"
      55-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "7-11 Basket (3P: 8-10) [A: 72-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-19: Foul while shooting
      20-41: Missed
      42-45: Foul
      46-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-32: "G Missed (3P: 7-10)"
      33-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "6-12 Basket (3P: 2, 9-10) [A: 75-97]"
    Off Reb: 0
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12: Foul while shooting
      13-42: Missed
      43: Foul
      44-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 43
    "!": no
  - name: Seth Curry
    position: SG
    G: 61
    GS: 7
    MP: 20
    leeway: -3
    Height: 6-1
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-9)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "5-9 Basket (3P: 2, 6-8) [A: 69-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 21
    "!": no
  - name: Ben Simmons
    position: PG
    G: 42
    GS: 33
    MP: 26
    leeway: 1
    Height: 6-10
    Scoring: 10.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12)"
      17: G Foul while shooting
      18-49: "3-11 Turnover (Off Foul: 6)"
      50-80: Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 4
    Def Reb: 10
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-54: Missed
      55-68: Foul
      69-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 40
    "!": yes
  - name: Cam Thomas
    position: SG
    G: 57
    GS: 4
    MP: 17
    leeway: -2
    Height: 6-3
    Scoring: 25.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 8-10)"
      54-72: G Foul while shooting
      73-75: "G Turnover (Off Foul: 6)"
      76-88: 2, 5-10 Assist
      89-99: "Basket (3P: 7-8) [A: 89-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-18: Foul while shooting
      19-58: Missed
      59-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-10)"
      58-59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-74: 5-12 Assist
      75-99: "Basket (3P: 6-10) [A: 75-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-31: Foul while shooting
      32-53: Missed
      54-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 24
    "!": no
  - name: Mikal Bridges
    position: SG
    G: 27
    GS: 27
    MP: 34
    leeway: 4
    Height: 6-6
    Scoring: 30
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "9-12 Basket (3P: 8-10) [A: 84-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13: Foul while shooting
      14-51: Missed
      52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 55
    "!": no
  - name: Spencer Dinwiddie
    position: PG
    G: 26
    GS: 26
    MP: 35
    leeway: 5
    Height: 6-5
    Scoring: 18.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-90: 2, 7-12 Assist
      91-99: "Basket (3P: 8-11) [A: 91-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-61: Missed
      62-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 56
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 25
    GS: 25
    MP: 31
    leeway: 0
    Height: 6-8
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-12)"
      58-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-80: G Assist
      81-99: "10-12 Basket (3P: 2, 6-8) [A: 81-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-25: Foul while shooting
      26-62: Missed
      63-67: Foul
      68-73: Block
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
      00-04: G Foul
      05-46: "G Missed (3P: 2, 6-8)"
      47-65: G Foul while shooting
      66-77: "G Turnover (Off Foul: 6)"
      78-87: G Assist
      88-99: "9-10 Basket (3P: 9-12) [A: 88-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-55: Missed
      56-68: Foul
      69-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 29
    "!": no
  - name: Dorian Finney-Smith
    position: PF
    G: 26
    GS: 26
    MP: 28
    leeway: 1
    Height: 6-7
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-11)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-97: 9-12 Assist
      98-99: "Basket (3P: 6-11) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-25: Foul while shooting
      26-50: Missed
      51-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    leeway: 1
    Height: 6-2
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-11)"
      66: G Foul while shooting
      67-73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "9 Basket (3P: 2, 7-12) [A: 79-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-18: Foul while shooting
      19-60: Missed
      61-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-34: "G Missed (3P: 11-12)"
      35-46: G Foul while shooting
      47-68: "5-12 Turnover (Off Foul: 6)"
      69-82: Assist
      83-99: "Basket (3P: 9) [A: 83-99]"
    Off Reb: 13
    Def Reb: 10
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-32: Foul while shooting
      33-34: Missed
      35-48: Foul
      49-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 34
    "!": no
  - name: T.J. Warren
    position: PF
    G: 26
    GS: 0
    MP: 19
    leeway: -4
    Height: 6-8
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 8-10)"
      55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-64: G Assist
      65-99: "6-8 Basket (3P: 10-12) [A: 65-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-29: Foul while shooting
      30-54: Missed
      55-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 56
    "!": no
  - name: Markieff Morris
    position: PF
    G: 27
    GS: 1
    MP: 11
    leeway: -2
    Height: 6-9
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-11)"
      54: G Foul while shooting
      55-71: "G Turnover (Off Foul: 6)"
      72-90: 5-12 Assist
      91-99: "Basket (3P: 6-12) [A: 91-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-30: Foul while shooting
      31-51: Missed
      52-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-04: G Foul
      05-50: "G Missed (3P: 7-8)"
      51-55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72-79: 12 Assist
      80-99: "Basket (3P: 11) [A: 80-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-38: Foul while shooting
      39-59: Missed
      60-73: Foul
      74-81: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50: "G Turnover (Off Foul: 6)"
      51-80: G Assist
      81-99: "Basket (3P: 7-8) [A: 81-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-55: Missed
      56-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-92]"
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
      06-85: "5-11 Missed (3P: 2, 7-12)"
      86: Foul while shooting
      87-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-30: Foul while shooting
      31-58: Missed
      59-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-04: G Foul
      05-49: G Missed
      50-55: G Foul while shooting
      56-78: "6-10 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-32: Foul while shooting
      33-54: Missed
      55-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: RaiQuan Gray
    position: PF
    G: 1
    GS: 0
    MP: 35
    leeway: -6
    Height: 6-7
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 6-8)"
      35: G Foul while shooting
      36-53: "G Turnover (Off Foul: 6)"
      54-79: 3-12 Assist
      80-99: "Basket (3P: 7-8) [A: 80-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-26: Foul while shooting
      27-41: Missed
      42-51: Foul
      52-75: Block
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
      05-55: G Missed
      56-61: G Foul while shooting
      62-76: "4-11 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-21: Foul while shooting
      22-54: Missed
      55-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: G Missed
      54-59: G Foul while shooting
      60-77: "5-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
