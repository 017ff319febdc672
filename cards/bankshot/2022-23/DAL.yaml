format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
Fast Break Offense: D
Fast Break Defense: 1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 243
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 6-11)"
    47-57: G Foul while shooting
    58-67: "G Turnover (Off Foul: 6)"
    68-77: 5-10 Assist
    78-99: "Basket (3P: 6-8) [A: 78-87]"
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
    22-53: Missed
    54-58: Foul
    59-66: Block
    67-99: "Basket [A: 67-83]"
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
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-12)"
      29-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-85: 2, 7-10 Assist
      86-99: "Basket (3P: 7-8) [A: 86-90]"
    Off Reb: 2
    Def Reb: 8
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-18: Foul while shooting
      19-52: Missed
      53-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-71: "G Missed (3P: 2-12)"
      72: Foul while shooting
      73-75: "Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 3-11) [A: 81-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-16: Foul while shooting
      17-56: Missed
      57-60: Foul
      61-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-05: G Foul
      06-68: "G Missed (3P: 5-11)"
      69-74: G Foul while shooting
      75-76: "3-11 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-13: Foul while shooting
      14-55: Missed
      56-58: Foul
      59-61: Block
      62-99: "Basket [A: 62-78]"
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
      06-45: "G Missed (3P: 6-10)"
      46-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-82: 4-12 Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-16: Foul while shooting
      17-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-05: G Foul
      06-41: "G Missed (3P: 7-11)"
      42-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "11 Basket (3P: 7-8) [A: 76-84]"
    Off Reb: 3
    Def Reb: 8
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-20: Foul while shooting
      21-36: Missed
      37-43: Foul
      44-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 15
    "!": yes
  - name: Josh Green
    position: SG
    G: 60
    GS: 21
    MP: 26
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 5-9)"
      42-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-72: 3-11 Assist
      73-99: "Basket (3P: 8-11) [A: 73-84]"
    Off Reb: 3
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-58: Missed
      59-65: Foul
      66-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-16: "G Missed (3P: 11-12)"
      17-41: G Foul while shooting
      42-59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "12 Basket [A: 66-81]"
    Off Reb: 7
    Def Reb: 4
    Assist: 7
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-30: Foul while shooting
      31-51: Missed
      52-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-05: G Foul
      06-65: "G Missed (3P: 4-12)"
      66-67: G Foul while shooting
      68-75: "4-11 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 6-11) [A: 82-89]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-51: Missed
      52-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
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
      06-53: "G Missed (3P: 3-11)"
      54-60: G Foul while shooting
      61-72: "4-12 Turnover (Off Foul: 6)"
      73-79: Assist
      80-99: "Basket (3P: 7-12) [A: 80-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-18: Foul while shooting
      19-41: Missed
      42-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-80]"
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
      06-44: "G Missed (3P: 7-11)"
      45-53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-75: G Assist
      76-99: "6-11 Basket (3P: 2, 8-10) [A: 76-84]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-18: Foul while shooting
      19-51: Missed
      52-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-52: "G Missed (3P: 7-12)"
      53-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-81: 3-11 Assist
      82-99: "Basket (3P: 7-10) [A: 82-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-52: "G Missed (3P: 6-11)"
      53-60: G Foul while shooting
      61-78: "8-12 Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket (3P: 8-12) [A: 90-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-53: Missed
      54-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 35
    "!": no
  - name: Dāvis Bertāns
    position: PF
    G: 45
    GS: 1
    MP: 11
    Height: 6-10
    Scoring: 16.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 2-12)"
      69: G Foul while shooting
      70-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "9-10 Basket (3P: 4-12) [A: 78-87]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-22: Foul while shooting
      23-51: Missed
      52-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    Height: 7-0
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 11-12)"
      30-40: G Foul while shooting
      41-63: "4-12 Turnover (Off Foul: 6)"
      64-68: Assist
      69-99: "Basket (3P: 12) [A: 69-81]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-27: Foul while shooting
      28-30: Missed
      31-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 40
    "!": no
  - name: McKinley Wright IV
    position: PG
    G: 27
    GS: 1
    MP: 12
    Height: 5-11
    Scoring: 13.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-12)"
      44-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-82: 7-8 Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-50: Missed
      51-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-58: "G Missed (3P: 5-12)"
      59-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-88: 6-8 Assist
      89-99: "Basket (3P: 5-11) [A: 89-93]"
    Off Reb: 2
    Def Reb: 6
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-21: Foul while shooting
      22-57: Missed
      58-64: Foul
      65-67: Block
      68-99: "Basket [A: 68-82]"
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
      06-66: "G Missed (3P: 4-12)"
      67-68: G Foul while shooting
      69-78: "11 Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-91]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-24: Foul while shooting
      25-45: Missed
      46-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-50: "G Missed (3P: 6-12)"
      51-64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-83: 6-10 Assist
      84-99: "Basket (3P: 8-10) [A: 84-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-16: Foul while shooting
      17-50: Missed
      51-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 14
    GS: 0
    MP: 8
    Height: 6-6
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "3-11 Missed (3P: 5-10)"
      56-62: Foul while shooting
      63-68: "Turnover (Off Foul: 6)"
      69-74: Assist
      75-99: "Basket (3P: 2, 7-10) [A: 75-84]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-18: Foul while shooting
      19-55: Missed
      56-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-80: 8-12 Assist
      81-99: "Basket (3P: 2, 7-12) [A: 81-88]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-28: Foul while shooting
      29-55: Missed
      56-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 5-11)"
      54-60: G Foul while shooting
      61-75: "5-9 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 6-12) [A: 90-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 17
    3PG: 00-13
    2PG: 14-24
    3PM: 25-79
    2PM: 80-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-22: Foul while shooting
      23-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Tyler Dorsey
    position: SF
    G: 3
    GS: 0
    MP: 3
    Height: 6-4
    Scoring: 18.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 8-11)"
      47-53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket (3P: 9-10) [A: 74-84]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-50: Missed
      51-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-45: G Missed
      46-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-10 Assist
      80-99: "Basket [A: 80-88]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-21: Foul while shooting
      22-50: Missed
      51-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
