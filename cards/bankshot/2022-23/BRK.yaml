format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: t1
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Pace: -2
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
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60: G Foul while shooting
      61-78: "5-9 Turnover (Off Foul: 6)"
      79-86: Assist
      87-99: "Basket (3P: 4-11) [A: 87-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-30: Foul while shooting
      31-47: Missed
      48-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 6
    "!": no
  - name: Nic Claxton
    position: C
    G: 76
    GS: 76
    MP: 30
    Height: 6-11
    Scoring: 16.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: "G Missed (3P: 12)"
      08-29: G Foul while shooting
      30-45: "G Turnover (Off Foul: 6)"
      46-61: 7-11 Assist
      62-99: "Basket [A: 62-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-24: Missed
      25-29: Foul
      30-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-54: "G Missed (3P: 4-12)"
      55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-68: 5-12 Assist
      69-99: "Basket (3P: 5-12) [A: 69-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-31: Foul while shooting
      32-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-86]"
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
      45-51: G Foul while shooting
      52-56: "G Turnover (Off Foul: 6)"
      57-63: G Assist
      64-99: "5-9 Basket (3P: 2, 8-10) [A: 64-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-17: Foul while shooting
      18-42: Missed
      43-46: Foul
      47-68: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 6-8)"
      28-44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-75: G Assist
      76-99: "6-11 Basket (3P: 2, 9-10) [A: 76-95]"
    Off Reb: 0
    Def Reb: 6
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-11: Foul while shooting
      12-41: Missed
      42: Foul
      43-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-55: "G Missed (3P: 6-10)"
      56: G Foul while shooting
      57-61: "G Turnover (Off Foul: 6)"
      62-64: G Assist
      65-99: "6-12 Basket (3P: 7-10) [A: 65-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-24: Foul while shooting
      25-54: Missed
      55-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-14: "G Missed (3P: 12%60)"
      15-19: G Foul while shooting
      20-54: "5-11 Turnover (Off Foul: 6)"
      55-76: Assist
      77-99: "Basket [A: 77-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 30
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-37: Foul while shooting
      38-53: Missed
      54-65: Foul
      66-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 40
    "!": yes
  - name: Cam Thomas
    position: SG
    G: 57
    GS: 4
    MP: 17
    Height: 6-3
    Scoring: 25.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-11)"
      48-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-81: G Assist
      82-99: "2, 9-10 Basket (3P: 7-8) [A: 82-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-04: G Foul
      05-52: "G Missed (3P: 2, 5-10)"
      53-56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-68: G Assist
      69-99: "9 Basket (3P: 5-9) [A: 69-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-26: Foul while shooting
      27-52: Missed
      53-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-04: G Foul
      05-48: "G Missed (3P: 2, 6-8)"
      49-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-75: G Assist
      76-99: "2, 7-10 Basket (3P: 8-10) [A: 76-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13: Foul while shooting
      14-51: Missed
      52: Foul
      53-65: Block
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
      05-41: "G Missed (3P: 7-10)"
      42-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-86: 6-11 Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11: Foul while shooting
      12-58: Missed
      59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-04: G Foul
      05-52: "G Missed (3P: 5-10)"
      53-61: G Foul while shooting
      62-64: "G Turnover (Off Foul: 6)"
      65-73: G Assist
      74-99: "8-11 Basket (3P: 7-10) [A: 74-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-24: Foul while shooting
      25-58: Missed
      59-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 57
    "!": no
  - name: Edmond Sumner
    position: SG
    G: 53
    GS: 12
    MP: 14
    Height: 6-4
    Scoring: 20.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-8)"
      47-66: G Foul while shooting
      67-80: "G Turnover (Off Foul: 6)"
      81-82: G Assist
      83-99: "8-12 Basket (3P: 7-8) [A: 83-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-38: Foul while shooting
      39-56: Missed
      57-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-88]"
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
      00-04: G Foul
      05-66: "G Missed (3P: 5-11)"
      67: G Foul while shooting
      68-77: "3-12 Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-20: Foul while shooting
      21-47: Missed
      48-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    Height: 6-2
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 5-10)"
      62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-99: "7-8 Basket (3P: 6-10) [A: 73-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-13: Foul while shooting
      14-59: Missed
      60: Foul
      61-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-29: "G Missed (3P: 9)"
      30-37: G Foul while shooting
      38-64: "G Turnover (Off Foul: 6)"
      65-75: 12 Assist
      76-99: "Basket (3P: 9) [A: 76-97]"
    Off Reb: 10
    Def Reb: 6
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
      00-04: G Foul
      05-48: "G Missed (3P: 8-11)"
      49: G Foul while shooting
      50-53: "G Turnover (Off Foul: 6)"
      54-58: G Assist
      59-99: "2, 7-10 Basket (3P: 9-10) [A: 59-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-28: Foul while shooting
      29-55: Missed
      56-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 56
    "!": no
  - name: Markieff Morris
    position: PF
    G: 27
    GS: 1
    MP: 11
    Height: 6-9
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-12)"
      64: G Foul while shooting
      65-77: "G Turnover (Off Foul: 6)"
      78-87: 3-12 Assist
      88-99: "Basket (3P: 2, 5-10) [A: 88-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-31: Foul while shooting
      32-55: Missed
      56-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 55
    "!": no
  - name: David Duke Jr.
    position: SG
    G: 23
    GS: 0
    MP: 10
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-8)"
      49-52: G Foul while shooting
      53-73: "4-12 Turnover (Off Foul: 6)"
      74-76: Assist
      77-99: "Basket (3P: 12) [A: 77-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-39: Foul while shooting
      40-63: Missed
      64-76: Foul
      77-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50: "G Turnover (Off Foul: 6)"
      51-80: G Assist
      81-99: "Basket (3P: 8-10) [A: 81-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-45: Missed
      46-58: Foul
      59-82: Block
      83-99: "Basket [A: 83-90]"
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
      05-79: "4-11 Missed (3P: 6-10)"
      80: Foul while shooting
      81-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-55: Missed
      56: Foul
      57-66: Block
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
      05-39: G Missed
      40-45: G Foul while shooting
      46-72: "4-12 Turnover (Off Foul: 6)"
      73-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-56: Missed
      57-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-90]"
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
      00-04: G Foul
      05-26: "G Missed (3P: 2, 6-8)"
      27-28: G Foul while shooting
      29-48: "G Turnover (Off Foul: 6)"
      49-85: 5-11 Assist
      86-99: "Basket (3P: 7-8) [A: 86-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-21: Foul while shooting
      22-38: Missed
      39-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-45: G Missed
      46-52: G Foul while shooting
      53-69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-10 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-22: Foul while shooting
      23-55: Missed
      56-61: Foul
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-49: G Foul while shooting
      50-70: "G Turnover (Off Foul: 6)"
      71-80: 8-12 Assist
      81-99: "Basket [A: 81-98]"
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
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
