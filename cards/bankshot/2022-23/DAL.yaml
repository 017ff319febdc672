format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.1
home edge: 3
swing bonus: 3
stays: Justin Holiday (2 of 2), Dorian Finney-Smith (1 of 2), Kyrie Irving (2 of 2), Markieff Morris (2 of 2), Spencer Dinwiddie (1 of 2), A.J. Lawson (2 of 2)
Fast Break Offense: D
Fast Break Defense: 1
Press: Z
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 2
    Height: 6-8
    Scoring: 35.5
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 7-10)"
      41-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-84: 8-10 Assist
      85-99: "Basket (3P: 7-8) [A: 85-95]"
    Off Reb: 2
    Def Reb: 12
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-19: Foul while shooting
      20-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 16
    "!": no
  - name: Reggie Bullock
    position: SF
    G: 78
    GS: 55
    MP: 30
    leeway: 0
    Height: 6-6
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "3-12 Missed (3P: 2-12)"
      74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-90: Assist
      91-99: "Basket (3P: 4-12) [A: 91-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-25: Foul while shooting
      26-59: Missed
      60-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 4
    "!": no
  - name: Tim Hardaway Jr.
    position: SF
    G: 71
    GS: 45
    MP: 30
    leeway: -1
    Height: 6-5
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 2, 5-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-83: 9-12 Assist
      84-99: "Basket (3P: 6-12) [A: 84-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-20: Foul while shooting
      21-57: Missed
      58-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 11
    "!": no
  - name: Spencer Dinwiddie
    position: SG
    G: 53
    GS: 53
    MP: 34
    leeway: 2
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-84: 5-11 Assist
      85-99: "Basket (3P: 7-10) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-21: Foul while shooting
      22-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 6-10)"
      46-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-83: 7-10 Assist
      84-99: "Basket (3P: 8-10) [A: 84-96]"
    Off Reb: 3
    Def Reb: 11
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-25: Foul while shooting
      26-33: Missed
      34-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-45: "G Missed (3P: 6-11)"
      46-52: G Foul while shooting
      53-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "12 Basket (3P: 8-11) [A: 72-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-39: Foul while shooting
      40-63: Missed
      64-77: Foul
      78-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: "G Missed (3P: 9)"
      07-41: G Foul while shooting
      42-59: "G Turnover (Off Foul: 6)"
      60-82: 7-8 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-39: Foul while shooting
      40-55: Missed
      56-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 6
    "!": yes
  - name: Dorian Finney-Smith
    position: PF
    G: 40
    GS: 40
    MP: 32
    leeway: 2
    Height: 6-7
    Scoring: 11.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 3-11)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-87: 11-12 Assist
      88-99: "Basket (3P: 5-11) [A: 88-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-19: Foul while shooting
      20-49: Missed
      50-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 42
    "!": no
  - name: Maxi Kleber
    position: PF
    G: 37
    GS: 5
    MP: 25
    leeway: 3
    Height: 6-10
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 3-12)"
      57-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-94: 10-12 Assist
      95-99: "Basket (3P: 2, 7-12) [A: 95-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-27: Foul while shooting
      28-43: Missed
      44-53: Foul
      54-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 45
    "!": no
  - name: Kyrie Irving
    position: SG
    G: 20
    GS: 20
    MP: 38
    leeway: 0
    Height: 6-2
    Scoring: 27.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-72: G Assist
      73-99: "6-12 Basket (3P: 2, 8-10) [A: 73-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-29: Foul while shooting
      30-47: Missed
      48-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 62
    "!": no
  - name: Jaden Hardy
    position: SG
    G: 48
    GS: 5
    MP: 15
    leeway: -1
    Height: 6-3
    Scoring: 23.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 7-11)"
      66-70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "11-12 Basket (3P: 7-10) [A: 80-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-32: Foul while shooting
      33-53: Missed
      54-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 34
    "!": no
  - name: Frank Ntilikina
    position: SG
    G: 47
    GS: 5
    MP: 13
    leeway: 0
    Height: 6-4
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "3-11 Missed (3P: 5-9)"
      72-79: Foul while shooting
      80-88: "Turnover (Off Foul: 6)"
      89-95: Assist
      96-99: "Basket (3P: 8-11) [A: 96-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-35: Foul while shooting
      36-53: Missed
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-82: 3-11 Assist
      83-99: "Basket (3P: 4-11) [A: 83-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-32: Foul while shooting
      33-50: Missed
      51-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    leeway: 0
    Height: 7-0
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: "G Missed (3P: 11-12)"
      23-34: G Foul while shooting
      35-64: "4-11 Turnover (Off Foul: 6)"
      65-68: Assist
      69-99: "Basket (3P: 12) [A: 69-94]"
    Off Reb: 7
    Def Reb: 12
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-33: Foul while shooting
      34: Missed
      35-48: Foul
      49-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 40
    "!": no
  - name: McKinley Wright IV
    position: PG
    G: 27
    GS: 1
    MP: 12
    leeway: 0
    Height: 5-11
    Scoring: 13.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 8-12)"
      49-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-78: 8-12 Assist
      79-99: "Basket (3P: 2, 9-10) [A: 79-96]"
    Off Reb: 1
    Def Reb: 6
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-23: Foul while shooting
      24-45: Missed
      46-51: Foul
      52-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 55
    "!": no
  - name: Theo Pinson
    position: SG
    G: 40
    GS: 1
    MP: 8
    leeway: 0
    Height: 6-5
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 5-12)"
      65: G Foul while shooting
      66-69: "G Turnover (Off Foul: 6)"
      70-97: 8-11 Assist
      98-99: "Basket (3P: 5-11) [A: 98-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37-59: Missed
      60-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 42
    "!": no
  - name: Justin Holiday
    position: SF
    G: 18
    GS: 2
    MP: 16
    leeway: 0
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "3-12 Missed (3P: 3-11)"
      72: Foul while shooting
      73-76: "Turnover (Off Foul: 6)"
      77-92: Assist
      93-99: "Basket (3P: 2, 7-12) [A: 93-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-42: Foul while shooting
      43-47: Missed
      48-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 64
    "!": no
  - name: Kemba Walker
    position: PG
    G: 9
    GS: 1
    MP: 16
    leeway: 0
    Height: 6-0
    Scoring: 18.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 6-12)"
      58-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-86: 7-10 Assist
      87-99: "Basket (3P: 8-10) [A: 87-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-22: Foul while shooting
      23-47: Missed
      48-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 14
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-6
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "4-12 Missed (3P: 2, 5-10)"
      58-63: Foul while shooting
      64: "Turnover (Off Foul: 6)"
      65-99: "Basket (3P: 7-11) [A: 65-93]"
    Off Reb: 1
    Def Reb: 6
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-28: Foul while shooting
      29-59: Missed
      60-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-44: "G Missed (3P: 5-12)"
      45: G Foul while shooting
      46-50: "G Turnover (Off Foul: 6)"
      51-74: G Assist
      75-99: "Basket (3P: 2, 7-12) [A: 75-95]"
    Off Reb: 1
    Def Reb: 9
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-34: Foul while shooting
      35-58: Missed
      59-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Facundo Campazzo
    position: PG
    G: 8
    GS: 0
    MP: 7
    leeway: 0
    Height: 5-10
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-11)"
      49-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-97: 9-10 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-13
    2PG: 14-24
    3PM: 25-79
    2PM: 80-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-31: Foul while shooting
      32-61: Missed
      62-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 8-11)"
      42-47: G Foul while shooting
      48-50: "G Turnover (Off Foul: 6)"
      51-60: G Assist
      61-99: "2, 8-10 Basket (3P: 9-10) [A: 61-93]"
    Off Reb: 4
    Def Reb: 9
    Assist: 11
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-53: Missed
      54-57: Foul
      58-66: Block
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
      00-05: G Foul
      06-47: G Missed
      48-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket [A: 74-95]"
    Off Reb: 0
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-24: Foul while shooting
      25-53: Missed
      54-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
