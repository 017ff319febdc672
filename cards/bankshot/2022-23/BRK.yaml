format: 1
for: bankshot
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 3
swing bonus: 3
stays: Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Kevin Durant (1 of 2), Kyrie Irving (1 of 2), Markieff Morris (1 of 2), Mikal Bridges (2 of 2), Moses Brown (2 of 2), Nerlens Noel (2 of 2), Spencer Dinwiddie (2 of 2), T.J. Warren (1 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Pace: -2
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
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60: G Foul while shooting
      61-76: "5-10 Turnover (Off Foul: 6)"
      77-93: Assist
      94-99: "Basket (3P: 4-11) [A: 94-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-18
    2PG: 19-26
    3PM: 27-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-34: Foul while shooting
      35-48: Missed
      49-60: Foul
      61-77: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-12: "G Missed (3P: 12)"
      13-35: G Foul while shooting
      36-45: "G Turnover (Off Foul: 6)"
      46-61: 7-11 Assist
      62-99: "Basket [A: 62-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 9
    3PG: none
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22: Missed
      23-28: Foul
      29-73: Block
      74-99: "Basket [A: 74-87]"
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
      06-58: "G Missed (3P: 4-12)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-77: 2, 8-10 Assist
      78-99: "Basket (3P: 5-12) [A: 78-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-21
    2PG: 22-31
    3PM: 32-84
    2PM: 85-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-33: Foul while shooting
      34-59: Missed
      60-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 40
    GS: 40
    MP: 37
    leeway: -3
    Height: 6-2
    Scoring: 29
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-11)"
      54-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "2, 7-12 Basket (3P: 2, 8-10) [A: 69-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 19
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-22: Foul while shooting
      23-45: Missed
      46-50: Foul
      51-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 42
    "!": no
  - name: Kevin Durant
    position: PF
    G: 39
    GS: 39
    MP: 36
    leeway: 2
    Height: 6-11
    Scoring: 32.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 6-8)"
      35-49: G Foul while shooting
      50-57: "G Turnover (Off Foul: 6)"
      58-75: G Assist
      76-99: "6-11 Basket (3P: 9-10) [A: 76-97]"
    Off Reb: 0
    Def Reb: 7
    Assist: 19
    3PG: 00-06
    2PG: 07-38
    3PM: 39-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-15: Foul while shooting
      16-35: Missed
      36-37: Foul
      38-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-11)"
      63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-69: G Assist
      70-99: "5-9 Basket (3P: 7-10) [A: 70-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-28: Foul while shooting
      29-57: Missed
      58-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 21
    "!": no
  - name: Ben Simmons
    position: PG
    G: 42
    GS: 33
    MP: 26
    leeway: -1
    Height: 6-10
    Scoring: 10.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-18: "G Missed (3P: 12%67)"
      19-22: G Foul while shooting
      23-52: "2, 5-12 Turnover (Off Foul: 6)"
      53-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 5
    Def Reb: 11
    Assist: 30
    3PG: none
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-52: Missed
      53-66: Foul
      67-81: Block
      82-99: "Basket [A: 82-90]"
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
      06-56: "G Missed (3P: 2, 8-10)"
      57-72: G Foul while shooting
      73-74: "G Turnover (Off Foul: 6)"
      75-84: G Assist
      85-99: "11-12 Basket (3P: 8-10) [A: 85-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-18: Foul while shooting
      19-56: Missed
      57-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-51: "G Missed (3P: 6-12)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-66: G Assist
      67-99: "10-12 Basket (3P: 2, 7-12) [A: 67-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-34: Foul while shooting
      35-51: Missed
      52-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-52: "G Missed (3P: 2, 6-8)"
      53-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-84: G Assist
      85-99: "9-11 Basket (3P: 8-10) [A: 85-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-16: Foul while shooting
      17-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 7-10)"
      47-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-89: 5-9 Assist
      90-99: "Basket (3P: 8-10) [A: 90-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 33
    3PG: 00-08
    2PG: 09-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-16: Foul while shooting
      17-57: Missed
      58-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-56: "G Missed (3P: 5-10)"
      57-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "9-10 Basket (3P: 2, 6-8) [A: 80-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-25: Foul while shooting
      26-56: Missed
      57-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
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
      06-49: "G Missed (3P: 6-8)"
      50-69: G Foul while shooting
      70-80: "G Turnover (Off Foul: 6)"
      81-88: G Assist
      89-99: "9 Basket (3P: 7-8) [A: 89-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-07
    2PG: 08-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-57: Missed
      58-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 29
    "!": no
  - name: Dorian Finney-Smith
    position: PF
    G: 26
    GS: 26
    MP: 28
    leeway: 2
    Height: 6-7
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 5-10)"
      58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-97: 2, 8-10 Assist
      98-99: "Basket (3P: 5-9) [A: 98-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-28: Foul while shooting
      29-49: Missed
      50-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Patty Mills
    position: PG
    G: 40
    GS: 2
    MP: 14
    leeway: -1
    Height: 6-2
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 2, 5-10)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-76: G Assist
      77-99: "9-10 Basket (3P: 6-10) [A: 77-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 42
    "!": no
  - name: Day'Ron Sharpe
    position: C
    G: 48
    GS: 3
    MP: 12
    leeway: -1
    Height: 6-10
    Scoring: 16.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 9)"
      33-43: G Foul while shooting
      44-69: "5-12 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 11-12) [A: 86-99]"
    Off Reb: 14
    Def Reb: 10
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-35: Foul while shooting
      36: Missed
      37-50: Foul
      51-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 2, 8-10)"
      54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-62: G Assist
      63-99: "2, 6-8 Basket (3P: 9-10) [A: 63-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-35: Foul while shooting
      36-52: Missed
      53-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-93: 5-9 Assist
      94-99: "Basket (3P: 6-12) [A: 94-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 12
    3PG: 00-14
    2PG: 15-27
    3PM: 28-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-32: Foul while shooting
      33-50: Missed
      51-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 8-10)"
      52-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-79: 7-8 Assist
      80-99: "Basket (3P: 12) [A: 80-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-33
    3PM: 34-46
    2PM: 47-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-63: Missed
      64-77: Foul
      78-82: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 7-11)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "Basket (3P: 7-8) [A: 81-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-55: Missed
      56-69: Foul
      70-81: Block
      82-99: "Basket [A: 82-90]"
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
      06-81: "2, 5-12 Missed (3P: 2, 7-12)"
      82: Foul while shooting
      83-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-07
    2PG: 08-25
    3PM: 26-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17: Foul while shooting
      18-50: Missed
      51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-37: G Missed
      38-42: G Foul while shooting
      43-70: "G Turnover (Off Foul: 6)"
      71-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-34: Foul while shooting
      35-50: Missed
      51-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-05: G Foul
      06-35: "G Missed (3P: 2, 6-8)"
      36-37: G Foul while shooting
      38-56: "G Turnover (Off Foul: 6)"
      57-81: 4-11 Assist
      82-99: "Basket (3P: 7-8) [A: 82-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-06
    2PG: 07-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-26: Foul while shooting
      27-39: Missed
      40-49: Foul
      50-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-65: G Missed
      66-70: G Foul while shooting
      71-82: "2, 8-10 Turnover (Off Foul: 6)"
      83-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-21: Foul while shooting
      22-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: G Missed
      53-57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-20: Foul while shooting
      21-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
