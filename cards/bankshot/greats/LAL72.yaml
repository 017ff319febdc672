format: 1
for: bankshot
options:
  - no-threes
id: LAL72
name: 1971-72 Los Angeles Lakers
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 12.3
home edge: 3.5
swing bonus: 1
Fast Break Defense: -1
Press: Z
Pace: 4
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
    06-38: G Missed
    39-51: G Foul while shooting
    52-65: "G Turnover (Off Foul: 6)"
    66-76: 5-9 Assist
    77-99: "Basket [A: 77-90]"
  Off Reb: 6
  Def Reb: 5
  Assist: 15
  3PG: none
  2PG: 00-33
  2PM: 34-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-12)"
    12-15: Foul while shooting
    16-55: Missed
    56-61: Foul
    62-71: Block
    72-99: "Basket [A: 72-87]"
  INJ: 0
  "!": no
players:
  - name: Wilt Chamberlain
    position: C
    G: 82
    GS: 0
    MP: 42
    leeway: 6
    Height: 7-1
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-11: G Missed
      12-46: 4-11 Foul while shooting
      47-66: "Turnover (Off Foul: 6)"
      67-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 11
    Def Reb: 12
    Assist: 13
    3PG: none
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09: Foul while shooting
      10-46: Missed
      47-64: Block
      65-99: "Basket [A: 65-81]"
    INJ: 0
    "!": no
  - name: Jim McMillian
    position: SF
    G: 80
    GS: 0
    MP: 38
    leeway: 3
    Height: 6-5
    Scoring: 19.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "9-10 Basket [A: 74-96]"
    Off Reb: 5
    Def Reb: 3
    Assist: 10
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-16: Foul while shooting
      17-54: Missed
      55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 2
    "!": no
  - name: Gail Goodrich
    position: SG
    G: 82
    GS: 0
    MP: 37
    leeway: 0
    Height: 6-1
    Scoring: 27.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-51: G Missed
      52-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-86: 5-12 Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 17
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-18: Foul while shooting
      19-56: Missed
      57: Foul
      58-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 0
    "!": no
  - name: Jerry West
    position: PG
    G: 77
    GS: 0
    MP: 39
    leeway: 4
    Height: 6-3
    Scoring: 26.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-35: G Missed
      36-53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-86: 5-10 Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 35
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17: Foul while shooting
      18-64: Missed
      65-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 5
    "!": no
  - name: Happy Hairston
    position: PF
    G: 80
    GS: 0
    MP: 34
    leeway: 4
    Height: 6-7
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: G Missed
      36-63: G Foul while shooting
      64-82: "6-12 Turnover (Off Foul: 6)"
      83-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 12
    Assist: 10
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-22: Foul while shooting
      23-50: Missed
      51-54: Foul
      55-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 2
    "!": no
  - name: Leroy Ellis
    position: C
    G: 74
    GS: 0
    MP: 15
    leeway: -3
    Height: 6-11
    Scoring: 12.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: G Missed
      55-68: G Foul while shooting
      69-87: "12 Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 6
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-43: Missed
      44-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-86]"
    INJ: 8
    "!": no
  - name: Flynn Robinson
    position: SG
    G: 64
    GS: 0
    MP: 16
    leeway: -3
    Height: 6-1
    Scoring: 24.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: G Missed
      49-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "8-11 Basket [A: 75-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-42: Foul while shooting
      43-59: Missed
      60-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 18
    "!": yes
  - name: Pat Riley
    position: SG
    G: 67
    GS: 0
    MP: 14
    leeway: -3
    Height: 6-4
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: G Missed
      56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-77: 2, 5-10 Assist
      78-99: "Basket [A: 78-96]"
    Off Reb: 3
    Def Reb: 1
    Assist: 11
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-38: Foul while shooting
      39-61: Missed
      62-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 15
    "!": yes
  - name: John Trapp
    position: SF
    G: 58
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: G Missed
      55-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-83: 10-11 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 8
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-40: Foul while shooting
      41-60: Missed
      61-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 24
    "!": no
  - name: Keith Erickson
    position: SF
    G: 15
    GS: 0
    MP: 17
    leeway: -3
    Height: 6-5
    Scoring: 13
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-79: 4-11 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 17
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-31: Foul while shooting
      32-58: Missed
      59-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 67
    "!": no
  - name: Elgin Baylor
    position: SF
    G: 9
    GS: 0
    MP: 27
    leeway: -5
    Height: 6-5
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: G Missed
      62-71: G Foul while shooting
      72-76: "G Turnover (Off Foul: 6)"
      77-88: 10-12 Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-23: Foul while shooting
      24-54: Missed
      55-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 70
    "!": no
  - name: Jim Cleamons
    position: PG
    G: 38
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 18.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-45: G Missed
      46-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-97: 10-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 21
    3PG: none
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-34: Foul while shooting
      35-63: Missed
      64-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 44
    "!": no
