format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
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
      05-30: "G Missed (3P: 7-10)"
      31-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-81: 7-11 Assist
      82-99: "Basket (3P: 8-10) [A: 82-93]"
    Off Reb: 3
    Def Reb: 12
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-17: Foul while shooting
      18-55: Missed
      56-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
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
      77-90: Assist
      91-99: "Basket (3P: 3-12) [A: 91-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-23: Foul while shooting
      24-58: Missed
      59-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 4
    "!": no
  - name: Tim Hardaway Jr.
    position: SF
    G: 71
    GS: 45
    MP: 30
    leeway: 0
    Height: 6-5
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-10)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "Basket (3P: 6-11) [A: 77-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-20: Foul while shooting
      21-56: Missed
      57-59: Foul
      60-66: Block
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
      05-48: "G Missed (3P: 7-12)"
      49-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-81: 3-12 Assist
      82-99: "Basket (3P: 7-10) [A: 82-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-18: Foul while shooting
      19-56: Missed
      57-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-41: "G Missed (3P: 2, 7-12)"
      42-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-83: 8-11 Assist
      84-99: "Basket (3P: 8-10) [A: 84-95]"
    Off Reb: 4
    Def Reb: 11
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-22: Foul while shooting
      23-34: Missed
      35-41: Foul
      42-69: Block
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
      05-38: "G Missed (3P: 5-9)"
      39-41: G Foul while shooting
      42-57: "G Turnover (Off Foul: 6)"
      58-65: G Assist
      66-99: "9-10 Basket (3P: 8-11) [A: 66-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-36: Foul while shooting
      37-62: Missed
      63-75: Foul
      76-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-07: "G Missed (3P: 10-11)"
      08-43: G Foul while shooting
      44-64: "G Turnover (Off Foul: 6)"
      65-83: 9 Assist
      84-99: "Basket [A: 84-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36-54: Missed
      55-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 3-11)"
      62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-81: 2, 8-10 Assist
      82-99: "Basket (3P: 6-10) [A: 82-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-22: Foul while shooting
      23-51: Missed
      52-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 42
    "!": no
  - name: Maxi Kleber
    position: PF
    G: 37
    GS: 5
    MP: 25
    leeway: 2
    Height: 6-10
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 3-11)"
      55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-85: 9 Assist
      86-99: "Basket (3P: 6-10) [A: 86-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-23: Foul while shooting
      24-44: Missed
      45-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 45
    "!": no
  - name: Kyrie Irving
    position: SG
    G: 20
    GS: 20
    MP: 38
    leeway: 5
    Height: 6-2
    Scoring: 27.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-11)"
      44-50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-66: G Assist
      67-99: "2, 5-10 Basket (3P: 2, 8-10) [A: 67-90]"
    Off Reb: 0
    Def Reb: 4
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-25: Foul while shooting
      26-42: Missed
      43-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-11)"
      54-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "7-8 Basket (3P: 7-10) [A: 73-92]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-32: Foul while shooting
      33-51: Missed
      52-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "4-12 Missed (3P: 6-11)"
      75-77: Foul while shooting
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
      00-13: "Turnover (Steal: 6-11)"
      14-36: Foul while shooting
      37-54: Missed
      55-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 35
    "!": no
  - name: Dāvis Bertāns
    position: PF
    G: 45
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-10
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-77: G Assist
      78-99: "9-10 Basket (3P: 4-11) [A: 78-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-31: Foul while shooting
      32-52: Missed
      53-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    leeway: 1
    Height: 7-0
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 9)"
      21-32: G Foul while shooting
      33-57: "G Turnover (Off Foul: 6)"
      58-63: 6-10 Assist
      64-99: "Basket (3P: 12) [A: 64-90]"
    Off Reb: 7
    Def Reb: 11
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-41: "G Missed (3P: 8-12)"
      42-43: G Foul while shooting
      44-58: "G Turnover (Off Foul: 6)"
      59-76: 6-10 Assist
      77-99: "Basket (3P: 2, 9-10) [A: 77-94]"
    Off Reb: 0
    Def Reb: 5
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-25: Foul while shooting
      26-42: Missed
      43-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-12)"
      66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-93: 9-12 Assist
      94-99: "Basket (3P: 5-12) [A: 94-98]"
    Off Reb: 0
    Def Reb: 6
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-30: Foul while shooting
      31-58: Missed
      59-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 4-12)"
      63: G Foul while shooting
      64-71: "6-11 Turnover (Off Foul: 6)"
      72-89: Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-43: Foul while shooting
      44-45: Missed
      46-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-50: "G Missed (3P: 6-12)"
      51-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-83: 6-12 Assist
      84-99: "Basket (3P: 8-10) [A: 84-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-26: Foul while shooting
      27-42: Missed
      43-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-53: "3-12 Missed (3P: 5-10)"
      54-57: Foul while shooting
      58-59: "Turnover (Off Foul: 6)"
      60-61: Assist
      62-99: "Basket (3P: 7-10) [A: 62-90]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-32: Foul while shooting
      33-58: Missed
      59-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 5-10)"
      51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-81: 6-11 Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-94]"
    Off Reb: 0
    Def Reb: 7
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-34: Foul while shooting
      35-57: Missed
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
      05-42: "G Missed (3P: 5-11)"
      43: G Foul while shooting
      44-55: "G Turnover (Off Foul: 6)"
      56-97: 2, 8-10 Assist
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
      25-37: Foul while shooting
      38-61: Missed
      62-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-04: G Foul
      05-28: "G Missed (3P: 8-12)"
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
      18-50: Missed
      51-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket [A: 74-93]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-24: Foul while shooting
      25-51: Missed
      52-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
