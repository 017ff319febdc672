format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 7-12)"
    46-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-76: G Assist
    77-99: "10-11 Basket (3P: 2, 8-10) [A: 77-87]"
  Off Reb: 2
  Def Reb: 4
  Assist: 14
  3PG: 00-09
  2PG: 10-33
  3PM: 34-62
  2PM: 63-99
  DEFENSE:
    00-10: "Turnover (Steal: 7-12)"
    11-20: Foul while shooting
    21-51: Missed
    52-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-12)"
      58: G Foul while shooting
      59-75: "5-11 Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket (3P: 5-12) [A: 89-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-22: Foul while shooting
      23-52: Missed
      53-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-22: "G Missed (3P: 12%48)"
      23-39: G Foul while shooting
      40-51: "G Turnover (Off Foul: 6)"
      52-58: 8-12 Assist
      59-99: "Basket [A: 59-78]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-25: Missed
      26-32: Foul
      33-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 6
    "!": no
  - name: Joe Harris
    position: SF
    G: 74
    GS: 33
    MP: 21
    Height: 6-6
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 3-11)"
      62: G Foul while shooting
      63-67: "5-12 Turnover (Off Foul: 6)"
      68-75: Assist
      76-99: "Basket (3P: 5-12) [A: 76-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-20: Foul while shooting
      21-58: Missed
      59-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    Height: 6-2
    Scoring: 29
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 7-12)"
      48-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-77: G Assist
      78-99: "6-8 Basket (3P: 8-11) [A: 78-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-51: Missed
      52-55: Foul
      56-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 42
    "!": no
  - name: Kevin Durant
    position: PF
    G: 39
    GS: 39
    MP: 36
    Height: 6-11
    Scoring: 32.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 6-8)"
      31-45: G Foul while shooting
      46-59: "G Turnover (Off Foul: 6)"
      60-76: G Assist
      77-99: "6-11 Basket (3P: 9-10) [A: 77-85]"
    Off Reb: 1
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-15: Foul while shooting
      16-40: Missed
      41-44: Foul
      45-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-11)"
      58-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "7-11 Basket (3P: 2, 7-10) [A: 77-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-19: Foul while shooting
      20-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 21
    "!": no
  - name: Ben Simmons
    position: PG
    G: 42
    GS: 33
    MP: 26
    Height: 6-10
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: "G Missed (3P: 12%82)"
      21-26: G Foul while shooting
      27-60: "6-10 Turnover (Off Foul: 6)"
      61-86: Assist
      87-99: "Basket [A: 87-93]"
    Off Reb: 3
    Def Reb: 7
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-30: Foul while shooting
      31-53: Missed
      54-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-48: "G Missed (3P: 8-11)"
      49-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-83: G Assist
      84-99: "10-11 Basket (3P: 7-8) [A: 84-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-58: Missed
      59-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 25
    "!": no
  - name: Yuta Watanabe
    position: SF
    G: 58
    GS: 1
    MP: 16
    Height: 6-9
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 5-10)"
      55-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-72: 3-12 Assist
      73-99: "Basket (3P: 2, 7-12) [A: 73-85]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 24
    "!": no
  - name: Mikal Bridges
    position: SG
    G: 27
    GS: 27
    MP: 34
    Height: 6-6
    Scoring: 30
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-10)"
      49-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "2, 6-8 Basket (3P: 8-10) [A: 78-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-37: "G Missed (3P: 7-12)"
      38-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-90: 7-12 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-18: Foul while shooting
      19-59: Missed
      60-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 56
    "!": no
  - name: Cameron Johnson
    position: PF
    G: 25
    GS: 25
    MP: 31
    Height: 6-8
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-12)"
      54-65: G Foul while shooting
      66-69: "G Turnover (Off Foul: 6)"
      70-77: G Assist
      78-99: "9-12 Basket (3P: 7-10) [A: 78-87]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-20: Foul while shooting
      21-59: Missed
      60-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-42: "G Missed (3P: 6-8)"
      43-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-83: G Assist
      84-99: "8-11 Basket (3P: 7-8) [A: 84-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-26: Foul while shooting
      27-56: Missed
      57-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 29
    "!": no
  - name: Dorian Finney-Smith
    position: PF
    G: 26
    GS: 26
    MP: 28
    Height: 6-7
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 5-11)"
      72: G Foul while shooting
      73-82: "2, 6-8 Turnover (Off Foul: 6)"
      83-89: Assist
      90-99: "Basket (3P: 6-10) [A: 90-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-51: Missed
      52-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-58: "G Missed (3P: 5-11)"
      59-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-83: 5-10 Assist
      84-99: "Basket (3P: 5-9) [A: 84-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-60: Missed
      61-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 42
    "!": no
  - name: Day'Ron Sharpe
    position: C
    G: 48
    GS: 3
    MP: 12
    Height: 6-10
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 11-12)"
      37-47: G Foul while shooting
      48-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-75: Assist
      76-99: "Basket (3P: 11-12) [A: 76-86]"
    Off Reb: 11
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 34
    "!": no
  - name: T.J. Warren
    position: PF
    G: 26
    GS: 0
    MP: 19
    Height: 6-8
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 8-11)"
      54-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "8-10 Basket (3P: 9-10) [A: 71-83]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-11)"
      58-60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-84: G Assist
      85-99: "10-12 Basket (3P: 6-11) [A: 85-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-24: Foul while shooting
      25-54: Missed
      55-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-45: "G Missed (3P: 7-8)"
      46-52: G Foul while shooting
      53-70: "G Turnover (Off Foul: 6)"
      71-81: 9 Assist
      82-99: "Basket (3P: 12) [A: 82-89]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-28: Foul while shooting
      29-60: Missed
      61-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 59
    "!": no
  - name: Dru Smith
    position: SG
    G: 10
    GS: 0
    MP: 9
    Height: 6-2
    Scoring: 13.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-81: 3-11 Assist
      82-99: "Basket (3P: 8-10) [A: 82-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-28: Foul while shooting
      29-57: Missed
      58-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-04: G Foul
      05-65: "G Missed (3P: 2, 7-12)"
      66-70: G Foul while shooting
      71-83: "Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket (3P: 7-8) [A: 91-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-15: Foul while shooting
      16-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-04: G Foul
      05-45: G Missed
      46-54: G Foul while shooting
      55-78: "5-9 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket [A: 89-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-26: Foul while shooting
      27-54: Missed
      55-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 70
    "!": no
  - name: RaiQuan Gray
    position: PF
    G: 1
    GS: 0
    MP: 35
    Height: 6-7
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 6-8)"
      44-50: G Foul while shooting
      51-68: "G Turnover (Off Foul: 6)"
      69-82: 5-10 Assist
      83-99: "Basket (3P: 7-8) [A: 83-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-20: Foul while shooting
      21-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
  - name: Moses Brown
    position: C
    G: 2
    GS: 0
    MP: 3
    Height: 7-2
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: G Missed
      47-55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72-81: 7-8 Assist
      82-99: "Basket [A: 82-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-21: Foul while shooting
      22-56: Missed
      57-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
  - name: Alondes Williams
    position: SG
    G: 1
    GS: 0
    MP: 5
    Height: 6-4
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: G Missed
      45-53: G Foul while shooting
      54-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-90]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
