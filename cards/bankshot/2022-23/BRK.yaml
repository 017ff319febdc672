format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
stays: Kyrie Irving (1 of 2), Kevin Durant (1 of 2), Mikal Bridges (2 of 2), Spencer Dinwiddie (2 of 2), Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), T.J. Warren (1 of 2), Markieff Morris (1 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Nerlens Noel (2 of 2), Moses Brown (2 of 2)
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
    leeway: 1
    Height: 6-6
    Scoring: 11.2
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-12)"
      55: G Foul while shooting
      56-73: "3-11 Turnover (Off Foul: 6)"
      74-94: Assist
      95-99: "Basket (3P: 4-11) [A: 95-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-29: Foul while shooting
      30-47: Missed
      48-57: Foul
      58-76: Block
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
      05-08: "G Missed (3P: 11)"
      09-29: G Foul while shooting
      30-47: "G Turnover (Off Foul: 6)"
      48-63: 6-8 Assist
      64-99: "Basket [A: 64-95]"
    Off Reb: 6
    Def Reb: 10
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-22: Foul while shooting
      23-26: Missed
      27-32: Foul
      33-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Joe Harris
    position: SF
    G: 74
    GS: 33
    MP: 21
    leeway: -1
    Height: 6-6
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 3-11)"
      55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-76: 2, 6-8 Assist
      77-99: "Basket (3P: 5-12) [A: 77-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-31: Foul while shooting
      32-61: Missed
      62-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    leeway: 1
    Height: 6-2
    Scoring: 29
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-63: G Assist
      64-99: "5-9 Basket (3P: 8-10) [A: 64-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-47: Missed
      48-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 42
    "!": no
  - name: Kevin Durant
    position: PF
    G: 39
    GS: 39
    MP: 36
    leeway: 4
    Height: 6-11
    Scoring: 32.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 2, 6-8)"
      31-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-79: G Assist
      80-99: "6-10 Basket (3P: 2, 9-10) [A: 80-95]"
    Off Reb: 0
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-40: Missed
      41-42: Foul
      43-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "6-10 Basket (3P: 7-10) [A: 72-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-27: Foul while shooting
      28-57: Missed
      58-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-09: "G Missed (3P: 12)"
      10-13: G Foul while shooting
      14-49: "3-12 Turnover (Off Foul: 6)"
      50-83: Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 5
    Def Reb: 11
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-38: Foul while shooting
      39-54: Missed
      55-66: Foul
      67-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-04: G Foul
      05-56: "G Missed (3P: 2, 8-10)"
      57-72: G Foul while shooting
      73-79: "G Turnover (Off Foul: 6)"
      80-86: 4-11 Assist
      87-99: "Basket (3P: 7-8) [A: 87-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-13: Foul while shooting
      14-55: Missed
      56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 25
    "!": no
  - name: Yuta Watanabe
    position: SF
    G: 58
    GS: 1
    MP: 16
    leeway: -2
    Height: 6-9
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-10)"
      58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-75: 5-10 Assist
      76-99: "Basket (3P: 2, 7-12) [A: 76-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-29: Foul while shooting
      30-56: Missed
      57-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 24
    "!": no
  - name: Mikal Bridges
    position: SG
    G: 27
    GS: 27
    MP: 34
    leeway: 2
    Height: 6-6
    Scoring: 30
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-10)"
      56-73: G Foul while shooting
      74-76: "G Turnover (Off Foul: 6)"
      77-88: 3-12 Assist
      89-99: "Basket (3P: 8-10) [A: 89-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14: Foul while shooting
      15-49: Missed
      50-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-10)"
      41-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-89: 6-10 Assist
      90-99: "Basket (3P: 8-11) [A: 90-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-20: Foul while shooting
      21-58: Missed
      59-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-53: "G Missed (3P: 6-12)"
      54-63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "8-11 Basket (3P: 7-10) [A: 74-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-29: Foul while shooting
      30-62: Missed
      63-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-46: "G Missed (3P: 6-8)"
      47-62: G Foul while shooting
      63-76: "G Turnover (Off Foul: 6)"
      77-83: G Assist
      84-99: "8-11 Basket (3P: 8-10) [A: 84-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-40: Foul while shooting
      41-58: Missed
      59-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-11)"
      67: G Foul while shooting
      68-77: "3-12 Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-48: Missed
      49-53: Foul
      54-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    leeway: -2
    Height: 6-2
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-12)"
      67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77: G Assist
      78-99: "10-11 Basket (3P: 5-9) [A: 78-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-17: Foul while shooting
      18-62: Missed
      63-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 42
    "!": no
  - name: Day'Ron Sharpe
    position: C
    G: 48
    GS: 3
    MP: 12
    leeway: -2
    Height: 6-10
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9)"
      32-37: G Foul while shooting
      38-64: "G Turnover (Off Foul: 6)"
      65-80: 12 Assist
      81-99: "Basket (3P: 9) [A: 81-97]"
    Off Reb: 13
    Def Reb: 10
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 34
    "!": no
  - name: T.J. Warren
    position: PF
    G: 26
    GS: 0
    MP: 19
    leeway: -2
    Height: 6-8
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-61: G Assist
      62-99: "2, 6-8 Basket (3P: 10-12) [A: 62-93]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-31: Foul while shooting
      32-56: Missed
      57-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-86: G Assist
      87-99: "11 Basket (3P: 6-12) [A: 87-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-31: Foul while shooting
      32-56: Missed
      57-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 55
    "!": no
  - name: David Duke Jr.
    position: SG
    G: 23
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 8-10)"
      53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-99: "Basket (3P: 12) [A: 72-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-41: Foul while shooting
      42-65: Missed
      66-78: Foul
      79-82: Block
      83-99: "Basket [A: 83-91]"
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
      05-63: "G Missed (3P: 2, 7-10)"
      64-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "Basket (3P: 7-8) [A: 81-96]"
    Off Reb: 0
    Def Reb: 5
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45-51: Missed
      52-63: Foul
      64-82: Block
      83-99: "Basket [A: 83-91]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-12)"
      65: G Foul while shooting
      66-78: "8-11 Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-19: Foul while shooting
      20-59: Missed
      60-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 3
    GS: 1
    MP: 14
    leeway: -2
    Height: 6-10
    Scoring: 6.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: G Missed
      39-43: G Foul while shooting
      44-68: "G Turnover (Off Foul: 6)"
      69-97: 11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-35: Foul while shooting
      36-51: Missed
      52-63: Foul
      64-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 6-8)"
      30-33: G Foul while shooting
      34-52: "G Turnover (Off Foul: 6)"
      53-81: 4-12 Assist
      82-99: "Basket (3P: 7-8) [A: 82-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-22: Foul while shooting
      23-52: Missed
      53-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Moses Brown
    position: C
    G: 2
    GS: 0
    MP: 3
    leeway: -1
    Height: 7-2
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: G Missed
      60-64: G Foul while shooting
      65-81: "2, 7-12 Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-22: Foul while shooting
      23-55: Missed
      56-60: Foul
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
      05-52: G Missed
      53-57: G Foul while shooting
      58-77: "2, 5-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-20: Foul while shooting
      21-54: Missed
      55-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
