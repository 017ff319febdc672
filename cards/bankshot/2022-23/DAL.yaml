format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
Fast Break Offense: D
Fast Break Defense: 1
Press: Z
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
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
    Height: 6-8
    Scoring: 35.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 7-10)"
      30-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-79: 2, 7-12 Assist
      80-99: "Basket (3P: 8-10) [A: 80-92]"
    Off Reb: 1
    Def Reb: 8
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-18: Foul while shooting
      19-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 16
    "!": no
  - name: Reggie Bullock
    position: SF
    G: 78
    GS: 55
    MP: 30
    Height: 6-6
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-79: 9-12 Assist
      80-99: "Basket (3P: 4-11) [A: 80-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Tim Hardaway Jr.
    position: SF
    G: 71
    GS: 45
    MP: 30
    Height: 6-5
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-10)"
      65-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-80: 2, 7-12 Assist
      81-99: "Basket (3P: 6-12) [A: 81-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-15: Foul while shooting
      16-54: Missed
      55-56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 11
    "!": no
  - name: Spencer Dinwiddie
    position: SG
    G: 53
    GS: 53
    MP: 34
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-12)"
      48-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-78: G Assist
      79-99: "10-11 Basket (3P: 7-10) [A: 79-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-55: Missed
      56-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 29
    "!": no
  - name: Christian Wood
    position: C
    G: 67
    GS: 17
    MP: 26
    Height: 6-8
    Scoring: 25.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-10)"
      40-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-79: 5-10 Assist
      80-99: "Basket (3P: 8-10) [A: 80-93]"
    Off Reb: 2
    Def Reb: 9
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-19: Foul while shooting
      20-35: Missed
      36-41: Foul
      42-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 15
    "!": yes
  - name: Josh Green
    position: SG
    G: 60
    GS: 21
    MP: 26
    Height: 6-6
    Scoring: 14.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 5-9)"
      41-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-99: "9-11 Basket (3P: 8-11) [A: 64-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-35: Foul while shooting
      36-61: Missed
      62-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 22
    "!": no
  - name: Dwight Powell
    position: C
    G: 76
    GS: 64
    MP: 19
    Height: 6-10
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: "G Missed (3P: 10-11)"
      06-42: G Foul while shooting
      43-66: "G Turnover (Off Foul: 6)"
      67-80: Assist
      81-99: "Basket [A: 81-95]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-36: Foul while shooting
      37-54: Missed
      55-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 6
    "!": yes
  - name: Dorian Finney-Smith
    position: PF
    G: 40
    GS: 40
    MP: 32
    Height: 6-7
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 3-11)"
      65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-85: 11-12 Assist
      86-99: "Basket (3P: 2, 5-10) [A: 86-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-16: Foul while shooting
      17-47: Missed
      48-49: Foul
      50-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 42
    "!": no
  - name: Maxi Kleber
    position: PF
    G: 37
    GS: 5
    MP: 25
    Height: 6-10
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2-12)"
      47-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-80: 2, 7-10 Assist
      81-99: "Basket (3P: 7-12) [A: 81-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-22: Foul while shooting
      23-40: Missed
      41-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 45
    "!": no
  - name: Kyrie Irving
    position: SG
    G: 20
    GS: 20
    MP: 38
    Height: 6-2
    Scoring: 27.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 7-12)"
      43-48: G Foul while shooting
      49: "G Turnover (Off Foul: 6)"
      50-66: G Assist
      67-99: "2, 5-10 Basket (3P: 8-10) [A: 67-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-23: Foul while shooting
      24-41: Missed
      42-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 62
    "!": no
  - name: Jaden Hardy
    position: SG
    G: 48
    GS: 5
    MP: 15
    Height: 6-3
    Scoring: 23.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-11)"
      58-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-76: G Assist
      77-99: "9-10 Basket (3P: 2, 6-8) [A: 77-93]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-27: Foul while shooting
      28-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 34
    "!": no
  - name: Frank Ntilikina
    position: SG
    G: 47
    GS: 5
    MP: 13
    Height: 6-4
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-11)"
      64-71: 7-12 Foul while shooting
      72-89: "Turnover (Off Foul: 6)"
      90-99: "Basket (3P: 8-11) [A: 90-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 13
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-34: Foul while shooting
      35-51: Missed
      52-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 35
    "!": no
  - name: Dāvis Bertāns
    position: PF
    G: 45
    GS: 1
    MP: 11
    Height: 6-10
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "9-12 Basket (3P: 4-12) [A: 75-93]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-30: Foul while shooting
      31-52: Missed
      53-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    Height: 7-0
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 9)"
      18-31: G Foul while shooting
      32-61: "G Turnover (Off Foul: 6)"
      62-63: Assist
      64-99: "Basket (3P: 12) [A: 64-90]"
    Off Reb: 4
    Def Reb: 8
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-30: Foul while shooting
      31-33: Missed
      34-47: Foul
      48-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 40
    "!": no
  - name: McKinley Wright IV
    position: PG
    G: 27
    GS: 1
    MP: 12
    Height: 5-11
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-12)"
      44-45: G Foul while shooting
      46-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "11 Basket (3P: 9-10) [A: 69-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-18: Foul while shooting
      19-22: Missed
      23-27: Foul
      28-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 55
    "!": no
  - name: Theo Pinson
    position: SG
    G: 40
    GS: 1
    MP: 8
    Height: 6-5
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-86: 5-9 Assist
      87-99: "Basket (3P: 2, 5-12) [A: 87-96]"
    Off Reb: 1
    Def Reb: 6
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-32: Foul while shooting
      33-55: Missed
      56-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 42
    "!": no
  - name: Justin Holiday
    position: SF
    G: 18
    GS: 2
    MP: 16
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "3-12 Missed (3P: 4-11)"
      72: Foul while shooting
      73-78: "Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 6-10) [A: 89-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-39: Foul while shooting
      40-42: Missed
      43-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 64
    "!": no
  - name: Kemba Walker
    position: PG
    G: 9
    GS: 1
    MP: 16
    Height: 6-0
    Scoring: 18.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-81: 6-12 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-22: Foul while shooting
      23-26: Missed
      27-34: Foul
      35-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 14
    GS: 0
    MP: 8
    Height: 6-6
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 5-10)"
      53-56: Foul while shooting
      57-58: "Turnover (Off Foul: 6)"
      59-99: "Basket (3P: 2, 7-10) [A: 59-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-28: Foul while shooting
      29-58: Missed
      59-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 68
    "!": no
  - name: Markieff Morris
    position: PF
    G: 8
    GS: 1
    MP: 9
    Height: 6-9
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-12)"
      49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-78: 2, 5-10 Assist
      79-99: "Basket (3P: 2, 7-12) [A: 79-94]"
    Off Reb: 0
    Def Reb: 6
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-32: Foul while shooting
      33-56: Missed
      57-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Facundo Campazzo
    position: PG
    G: 8
    GS: 0
    MP: 7
    Height: 5-10
    Scoring: 9.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-11)"
      51-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-97: 11 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-13
    2PG: 14-24
    3PM: 25-79
    2PM: 80-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-30: Foul while shooting
      31-60: Missed
      61-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Tyler Dorsey
    position: SF
    G: 3
    GS: 0
    MP: 3
    Height: 6-4
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 8-12)"
      40-46: G Foul while shooting
      47-55: "G Turnover (Off Foul: 6)"
      56-65: G Assist
      66-99: "9-12 Basket (3P: 9-10) [A: 66-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-51: Missed
      52-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Chris Silva
    position: PF
    G: 1
    GS: 0
    MP: 3
    Height: 6-8
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: G Missed
      43-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-75: 4-12 Assist
      76-99: "Basket [A: 76-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
