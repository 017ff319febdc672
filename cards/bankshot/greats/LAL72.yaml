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
Fast Break Defense: -1
Press: Z
Pace: 4
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
      04-08: G Missed
      09-41: G Foul while shooting
      42-62: "12 Turnover (Off Foul: 6)"
      63-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 11
    Def Reb: 12
    Assist: 13
    3PG: none
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10: Foul while shooting
      11-45: Missed
      46-64: Block
      65-99: "Basket [A: 65-81]"
    INJ: 0
    "!": no
  - name: Jim McMillian
    position: SF
    G: 80
    GS: 0
    MP: 38
    leeway: 5
    Height: 6-5
    Scoring: 19.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: G Missed
      49-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "9 Basket [A: 76-95]"
    Off Reb: 5
    Def Reb: 3
    Assist: 10
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14: Foul while shooting
      15-52: Missed
      53: Foul
      54-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 2
    "!": no
  - name: Gail Goodrich
    position: SG
    G: 82
    GS: 0
    MP: 37
    leeway: -1
    Height: 6-1
    Scoring: 27.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-86: 5-11 Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 17
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-17: Foul while shooting
      18-55: Missed
      56: Foul
      57-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 0
    "!": no
  - name: Jerry West
    position: PG
    G: 77
    GS: 0
    MP: 39
    leeway: 5
    Height: 6-3
    Scoring: 26.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: G Missed
      32-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-88: 6-12 Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 35
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18: Foul while shooting
      19-64: Missed
      65-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 5
    "!": no
  - name: Happy Hairston
    position: PF
    G: 80
    GS: 0
    MP: 34
    leeway: 0
    Height: 6-7
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: G Missed
      35-62: G Foul while shooting
      63-80: "5-12 Turnover (Off Foul: 6)"
      81-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 10
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-19: Foul while shooting
      20-48: Missed
      49-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-56: G Missed
      57-65: G Foul while shooting
      66-79: "9-12 Turnover (Off Foul: 6)"
      80-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 10
    Def Reb: 10
    Assist: 6
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-26: Foul while shooting
      27-43: Missed
      44-50: Foul
      51-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-47: G Missed
      48-50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "8-12 Basket [A: 74-94]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-41: Foul while shooting
      42-57: Missed
      58-69: Foul
      70-81: Block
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
      05-56: G Missed
      57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-77: 6-12 Assist
      78-99: "Basket [A: 78-95]"
    Off Reb: 4
    Def Reb: 2
    Assist: 11
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-37: Foul while shooting
      38-58: Missed
      59-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 15
    "!": yes
  - name: John Trapp
    position: SF
    G: 58
    GS: 0
    MP: 13
    leeway: -3
    Height: 6-7
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-60: G Foul while shooting
      61-70: "4-12 Turnover (Off Foul: 6)"
      71-81: Assist
      82-99: "Basket [A: 82-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 8
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-41: Foul while shooting
      42-59: Missed
      60-71: Foul
      72-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-36: G Missed
      37: G Foul while shooting
      38-49: "G Turnover (Off Foul: 6)"
      50-84: 2, 5-10 Assist
      85-99: "Basket [A: 85-97]"
    Off Reb: 3
    Def Reb: 1
    Assist: 17
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-24: Foul while shooting
      25-53: Missed
      54-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-85]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: G Missed
      54-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-81: 5-9 Assist
      82-99: "Basket [A: 82-96]"
    Off Reb: 9
    Def Reb: 8
    Assist: 11
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-24: Foul while shooting
      25-51: Missed
      52-56: Foul
      57-71: Block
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: G Missed
      56-65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-97: 11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 21
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-29: Foul while shooting
      30-65: Missed
      66-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 44
    "!": no
