format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
stays: Spencer Dinwiddie (1 of 2), Dorian Finney-Smith (1 of 2), Kyrie Irving (2 of 2), Justin Holiday (2 of 2), A.J. Lawson (2 of 2), Markieff Morris (2 of 2)
Fast Break Offense: D
Fast Break Defense: 1
Press: Z
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-43: "G Missed (3P: 6-11)"
    44-55: G Foul while shooting
    56-65: "G Turnover (Off Foul: 6)"
    66-76: 2, 5-12 Assist
    77-99: "Basket (3P: 6-8) [A: 77-90]"
  Off Reb: 1
  Def Reb: 5
  Assist: 13
  3PG: 00-11
  2PG: 12-32
  3PM: 33-68
  2PM: 69-99
  DEFENSE:
    00-10: "Turnover (Steal: 2, 7-10)"
    11-21: Foul while shooting
    22-52: Missed
    53-57: Foul
    58-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Luka Dončić
    position: PG
    G: 66
    GS: 66
    MP: 36
    leeway: 4
    Height: 6-8
    Scoring: 35.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 7-10)"
      30-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-81: 7-11 Assist
      82-99: "Basket (3P: 7-8) [A: 82-93]"
    Off Reb: 3
    Def Reb: 12
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-19: Foul while shooting
      20-55: Missed
      56-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 16
    "!": no
  - name: Reggie Bullock
    position: SF
    G: 78
    GS: 55
    MP: 30
    leeway: 1
    Height: 6-6
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "3-11 Missed (3P: 2-12)"
      75: Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-89: Assist
      90-99: "Basket (3P: 4-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 4
    "!": no
  - name: Tim Hardaway Jr.
    position: SF
    G: 71
    GS: 45
    MP: 30
    leeway: 1
    Height: 6-5
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-10)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "12 Basket (3P: 6-11) [A: 76-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-17: Foul while shooting
      18-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 11
    "!": no
  - name: Spencer Dinwiddie
    position: SG
    G: 53
    GS: 53
    MP: 34
    leeway: 4
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-83: 5-11 Assist
      84-99: "Basket (3P: 7-10) [A: 84-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-20: Foul while shooting
      21-58: Missed
      59-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 29
    "!": no
  - name: Christian Wood
    position: C
    G: 67
    GS: 17
    MP: 26
    leeway: 1
    Height: 6-8
    Scoring: 25.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-12)"
      42-57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-84: 8-10 Assist
      85-99: "Basket (3P: 8-10) [A: 85-95]"
    Off Reb: 4
    Def Reb: 11
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-22: Foul while shooting
      23-38: Missed
      39-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 15
    "!": yes
  - name: Josh Green
    position: SG
    G: 60
    GS: 21
    MP: 26
    leeway: 0
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-11)"
      40-42: G Foul while shooting
      43-57: "G Turnover (Off Foul: 6)"
      58-65: G Assist
      66-99: "9-10 Basket (3P: 2, 8-10) [A: 66-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-38: Foul while shooting
      39-64: Missed
      65-76: Foul
      77-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 22
    "!": no
  - name: Dwight Powell
    position: C
    G: 76
    GS: 64
    MP: 19
    leeway: 2
    Height: 6-10
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: "G Missed (3P: 10-11)"
      08-42: G Foul while shooting
      43-63: "G Turnover (Off Foul: 6)"
      64-84: 10-11 Assist
      85-99: "Basket [A: 85-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-55: Missed
      56-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 6
    "!": yes
  - name: Dorian Finney-Smith
    position: PF
    G: 40
    GS: 40
    MP: 32
    leeway: 4
    Height: 6-7
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 3-11)"
      61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-82: 8-11 Assist
      83-99: "Basket (3P: 6-10) [A: 83-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-22: Foul while shooting
      23-52: Missed
      53-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 42
    "!": no
  - name: Maxi Kleber
    position: PF
    G: 37
    GS: 5
    MP: 25
    leeway: 1
    Height: 6-10
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 3-11)"
      54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-90: 9-10 Assist
      91-99: "Basket (3P: 2, 7-12) [A: 91-97]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-23: Foul while shooting
      24-45: Missed
      46-53: Foul
      54-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 45
    "!": no
  - name: Kyrie Irving
    position: SG
    G: 20
    GS: 20
    MP: 38
    leeway: 6
    Height: 6-2
    Scoring: 27.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 7-10)"
      43-50: G Foul while shooting
      51-52: "G Turnover (Off Foul: 6)"
      53-66: G Assist
      67-99: "2, 5-10 Basket (3P: 7-8) [A: 67-90]"
    Off Reb: 0
    Def Reb: 5
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-22: Foul while shooting
      23-41: Missed
      42-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 62
    "!": no
  - name: Jaden Hardy
    position: SG
    G: 48
    GS: 5
    MP: 15
    leeway: 0
    Height: 6-3
    Scoring: 23.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 76-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-34: Foul while shooting
      35-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 34
    "!": no
  - name: Frank Ntilikina
    position: SG
    G: 47
    GS: 5
    MP: 13
    leeway: -1
    Height: 6-4
    Scoring: 9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "4-11 Missed (3P: 5-9)"
      76-77: Foul while shooting
      78-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-36: Foul while shooting
      37-53: Missed
      54-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 35
    "!": no
  - name: Dāvis Bertāns
    position: PF
    G: 45
    GS: 1
    MP: 11
    leeway: 0
    Height: 6-10
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-80: G Assist
      81-99: "11 Basket (3P: 4-12) [A: 81-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-36: Foul while shooting
      37-52: Missed
      53-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    leeway: -1
    Height: 7-0
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 9)"
      23-32: G Foul while shooting
      33-56: "G Turnover (Off Foul: 6)"
      57-64: 2, 7-12 Assist
      65-99: "Basket (3P: 12) [A: 65-90]"
    Off Reb: 7
    Def Reb: 11
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 40
    "!": no
  - name: McKinley Wright IV
    position: PG
    G: 27
    GS: 1
    MP: 12
    leeway: -1
    Height: 5-11
    Scoring: 13.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 6-8)"
      39-41: G Foul while shooting
      42-56: "G Turnover (Off Foul: 6)"
      57-77: 5-9 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-24: Foul while shooting
      25-42: Missed
      43-49: Foul
      50-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 55
    "!": no
  - name: Theo Pinson
    position: SG
    G: 40
    GS: 1
    MP: 8
    leeway: -1
    Height: 6-5
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-12)"
      65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-95: 7-8 Assist
      96-99: "Basket (3P: 5-12) [A: 96-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-32: Foul while shooting
      33-61: Missed
      62-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 42
    "!": no
  - name: Justin Holiday
    position: SF
    G: 18
    GS: 2
    MP: 16
    leeway: -2
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 4-12)"
      63: G Foul while shooting
      64-72: "2, 7-12 Turnover (Off Foul: 6)"
      73-87: Assist
      88-99: "Basket (3P: 6-10) [A: 88-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-45: Missed
      46-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 64
    "!": no
  - name: Kemba Walker
    position: PG
    G: 9
    GS: 1
    MP: 16
    leeway: -2
    Height: 6-0
    Scoring: 18.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-11)"
      58-71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-87: 2, 8-10 Assist
      88-99: "Basket (3P: 8-10) [A: 88-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-28: Foul while shooting
      29-43: Missed
      44-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 14
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-6
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 5-10)"
      50-53: 6-12 Foul while shooting
      54: "Turnover (Off Foul: 6)"
      55-59: Assist
      60-99: "Basket (3P: 7-10) [A: 60-89]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-33: Foul while shooting
      34-59: Missed
      60-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 68
    "!": no
  - name: Markieff Morris
    position: PF
    G: 8
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-9
    Scoring: 18
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-11)"
      48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-76: 4-12 Assist
      77-99: "Basket (3P: 2, 7-12) [A: 77-93]"
    Off Reb: 0
    Def Reb: 5
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-33: Foul while shooting
      34-57: Missed
      58-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Facundo Campazzo
    position: PG
    G: 8
    GS: 0
    MP: 7
    leeway: -1
    Height: 5-10
    Scoring: 9.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-11)"
      55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-97: 9 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-13
    2PG: 14-24
    3PM: 25-79
    2PM: 80-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-32: Foul while shooting
      33-61: Missed
      62-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Tyler Dorsey
    position: SF
    G: 3
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-4
    Scoring: 18.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 8-11)"
      29-33: G Foul while shooting
      34-41: "G Turnover (Off Foul: 6)"
      42-51: G Assist
      52-99: "2, 6-8 Basket (3P: 9-10) [A: 52-87]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-51: Missed
      52-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Chris Silva
    position: PF
    G: 1
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-8
    Scoring: 13.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: G Missed
      41-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "9 Basket [A: 72-92]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-23: Foul while shooting
      24-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
