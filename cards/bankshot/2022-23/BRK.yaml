format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-6
    Scoring: 11.2
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59-77: "6-12 Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket (3P: 2, 5-12) [A: 87-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-29: Foul while shooting
      30-46: Missed
      47-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": no
  - name: Nic Claxton
    position: C
    G: 76
    GS: 76
    MP: 30
    Height: 6-11
    Scoring: 16.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: "G Missed (3P: 12)"
      08-30: G Foul while shooting
      31-46: "G Turnover (Off Foul: 6)"
      47-62: 7-10 Assist
      63-99: "Basket [A: 63-94]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-18: Foul while shooting
      19-23: Missed
      24-29: Foul
      30-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Joe Harris
    position: SF
    G: 74
    GS: 33
    MP: 21
    Height: 6-6
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-12)"
      58: G Foul while shooting
      59-60: "G Turnover (Off Foul: 6)"
      61-69: 6-11 Assist
      70-99: "Basket (3P: 5-11) [A: 70-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-29: Foul while shooting
      30-58: Missed
      59-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    Height: 6-2
    Scoring: 29
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-64: G Assist
      65-99: "6-10 Basket (3P: 2, 8-10) [A: 65-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-43: Missed
      44-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 42
    "!": no
  - name: Kevin Durant
    position: PF
    G: 39
    GS: 39
    MP: 36
    Height: 6-11
    Scoring: 32.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 7-10)"
      29-44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-76: G Assist
      77-99: "6-11 Basket (3P: 2, 9-10) [A: 77-94]"
    Off Reb: 0
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-10: Foul while shooting
      11-39: Missed
      40: Foul
      41-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 43
    "!": no
  - name: Seth Curry
    position: SG
    G: 61
    GS: 7
    MP: 20
    Height: 6-1
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66: G Assist
      67-99: "6-11 Basket (3P: 2, 6-8) [A: 67-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-22: Foul while shooting
      23-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 21
    "!": no
  - name: Ben Simmons
    position: PG
    G: 42
    GS: 33
    MP: 26
    Height: 6-10
    Scoring: 10.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12%81)"
      17-21: G Foul while shooting
      22-54: "5-11 Turnover (Off Foul: 6)"
      55-78: Assist
      79-99: "Basket [A: 79-97]"
    Off Reb: 2
    Def Reb: 7
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-36: Foul while shooting
      37-52: Missed
      53-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 40
    "!": yes
  - name: Cam Thomas
    position: SG
    G: 57
    GS: 4
    MP: 17
    Height: 6-3
    Scoring: 25.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 8-10)"
      48-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-82: G Assist
      83-99: "9-10 Basket (3P: 8-10) [A: 83-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-13: Foul while shooting
      14-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 25
    "!": no
  - name: Yuta Watanabe
    position: SF
    G: 58
    GS: 1
    MP: 16
    Height: 6-9
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 5-10)"
      51-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "9 Basket (3P: 5-9) [A: 69-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-26: Foul while shooting
      27-52: Missed
      53-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 24
    "!": no
  - name: Mikal Bridges
    position: SG
    G: 27
    GS: 27
    MP: 34
    Height: 6-6
    Scoring: 30
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-10)"
      49-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "7-11 Basket (3P: 8-10) [A: 75-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14: Foul while shooting
      15-50: Missed
      51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 55
    "!": no
  - name: Spencer Dinwiddie
    position: PG
    G: 26
    GS: 26
    MP: 35
    Height: 6-5
    Scoring: 18.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-88: 7-12 Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-12: Foul while shooting
      13-58: Missed
      59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 56
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 25
    GS: 25
    MP: 31
    Height: 6-8
    Scoring: 21.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-12)"
      54-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "7-8 Basket (3P: 7-10) [A: 77-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-22: Foul while shooting
      23-59: Missed
      60-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 57
    "!": no
  - name: Edmond Sumner
    position: SG
    G: 53
    GS: 12
    MP: 14
    Height: 6-4
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 6-8)"
      47-64: G Foul while shooting
      65-79: "G Turnover (Off Foul: 6)"
      80-99: "7-10 Basket (3P: 7-8) [A: 80-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-36: Foul while shooting
      37-54: Missed
      55-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 29
    "!": no
  - name: Dorian Finney-Smith
    position: PF
    G: 26
    GS: 26
    MP: 28
    Height: 6-7
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 5-12)"
      66: G Foul while shooting
      67-78: "4-11 Turnover (Off Foul: 6)"
      79-95: Assist
      96-99: "Basket (3P: 6-12) [A: 96-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-22: Foul while shooting
      23-46: Missed
      47-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    Height: 6-2
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 5-10)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-99: "2, 9-10 Basket (3P: 2, 7-12) [A: 76-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11: Foul while shooting
      12-58: Missed
      59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 42
    "!": no
  - name: Day'Ron Sharpe
    position: C
    G: 48
    GS: 3
    MP: 12
    Height: 6-10
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9)"
      32-41: G Foul while shooting
      42-67: "4-11 Turnover (Off Foul: 6)"
      68-79: Assist
      80-99: "Basket (3P: 9) [A: 80-96]"
    Off Reb: 11
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-32: Foul while shooting
      33-35: Missed
      36-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 34
    "!": no
  - name: T.J. Warren
    position: PF
    G: 26
    GS: 0
    MP: 19
    Height: 6-8
    Scoring: 19.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-60: G Assist
      61-99: "7-10 Basket (3P: 9-10) [A: 61-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-26: Foul while shooting
      27-54: Missed
      55-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Markieff Morris
    position: PF
    G: 27
    GS: 1
    MP: 11
    Height: 6-9
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-12)"
      56: G Foul while shooting
      57-73: "G Turnover (Off Foul: 6)"
      74-82: G Assist
      83-99: "9-12 Basket (3P: 5-10) [A: 83-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-31: Foul while shooting
      32-53: Missed
      54-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 55
    "!": no
  - name: David Duke Jr.
    position: SG
    G: 23
    GS: 0
    MP: 10
    Height: 6-4
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 9-12)"
      45-47: G Foul while shooting
      48-68: "G Turnover (Off Foul: 6)"
      69-71: G Assist
      72-99: "Basket (3P: 12) [A: 72-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-39: Foul while shooting
      40-63: Missed
      64-77: Foul
      78-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 59
    "!": no
  - name: Dru Smith
    position: SG
    G: 10
    GS: 0
    MP: 9
    Height: 6-2
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-55: "G Turnover (Off Foul: 6)"
      56-82: 4-12 Assist
      83-99: "Basket (3P: 8-10) [A: 83-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-53: Missed
      54-67: Foul
      68-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 70
    "!": no
  - name: Kessler Edwards
    position: SF
    G: 14
    GS: 1
    MP: 6
    Height: 6-8
    Scoring: 8.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-78: "4-11 Missed (3P: 2, 7-12)"
      79: Foul while shooting
      80-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-17: Foul while shooting
      18-55: Missed
      56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 3
    GS: 1
    MP: 14
    Height: 6-10
    Scoring: 6.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: G Missed
      47-53: G Foul while shooting
      54-80: "6-10 Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-54: Missed
      55-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
  - name: RaiQuan Gray
    position: PF
    G: 1
    GS: 0
    MP: 35
    Height: 6-7
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 2, 6-8)"
      29-32: G Foul while shooting
      33-53: "G Turnover (Off Foul: 6)"
      54-83: 5-12 Assist
      84-99: "Basket (3P: 7-8) [A: 84-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-26: Foul while shooting
      27-44: Missed
      45-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Moses Brown
    position: C
    G: 2
    GS: 0
    MP: 3
    Height: 7-2
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: G Missed
      43-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-77: 6-12 Assist
      78-99: "Basket [A: 78-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-22: Foul while shooting
      23-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Alondes Williams
    position: SG
    G: 1
    GS: 0
    MP: 5
    Height: 6-4
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: G Missed
      41-46: G Foul while shooting
      47-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
