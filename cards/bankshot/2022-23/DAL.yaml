format: 1
for: bankshot
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.1
home edge: 3.2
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
    leeway: 0
    Height: 6-8
    Scoring: 35.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-10)"
      36-60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-84: 7-10 Assist
      85-99: "Basket (3P: 8-10) [A: 85-95]"
    Off Reb: 3
    Def Reb: 12
    Assist: 29
    3PG: 00-08
    2PG: 09-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-19: Foul while shooting
      20-54: Missed
      55-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 16
    "!": no
  - name: Reggie Bullock
    position: SF
    G: 78
    GS: 55
    MP: 30
    leeway: -2
    Height: 6-6
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-74: "3-11 Missed (3P: 2-12)"
      75: Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-92: Assist
      93-99: "Basket (3P: 3-11) [A: 93-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-21
    2PG: 22-27
    3PM: 28-89
    2PM: 90-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-26: Foul while shooting
      27-58: Missed
      59-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 4
    "!": no
  - name: Tim Hardaway Jr.
    position: SF
    G: 71
    GS: 45
    MP: 30
    leeway: -2
    Height: 6-5
    Scoring: 18.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-10)"
      66-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-84: 6-8 Assist
      85-99: "Basket (3P: 6-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-17: Foul while shooting
      18-54: Missed
      55-56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-84: 2, 5-12 Assist
      85-99: "Basket (3P: 7-10) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-13
    2PG: 14-31
    3PM: 32-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-21: Foul while shooting
      22-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 29
    "!": no
  - name: Christian Wood
    position: C
    G: 67
    GS: 17
    MP: 26
    leeway: 4
    Height: 6-8
    Scoring: 25.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-10)"
      50-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-83: 7-8 Assist
      84-99: "Basket (3P: 8-10) [A: 84-96]"
    Off Reb: 4
    Def Reb: 11
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-24: Foul while shooting
      25-31: Missed
      32-39: Foul
      40-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 15
    "!": yes
  - name: Josh Green
    position: SG
    G: 60
    GS: 21
    MP: 26
    leeway: -1
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 5-9)"
      50-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-75: 8-10 Assist
      76-99: "Basket (3P: 8-11) [A: 76-96]"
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
      37-61: Missed
      62-75: Foul
      76-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 22
    "!": no
  - name: Dwight Powell
    position: C
    G: 76
    GS: 64
    MP: 19
    leeway: 0
    Height: 6-10
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: "G Missed (3P: 10-11)"
      06-42: G Foul while shooting
      43-61: "G Turnover (Off Foul: 6)"
      62-81: 9-11 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-49
    3PM: 50-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-37: Foul while shooting
      38-54: Missed
      55-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 6
    "!": yes
  - name: Dorian Finney-Smith
    position: PF
    G: 40
    GS: 40
    MP: 32
    leeway: 5
    Height: 6-7
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 3-11)"
      68: G Foul while shooting
      69-70: "G Turnover (Off Foul: 6)"
      71-90: 9-10 Assist
      91-99: "Basket (3P: 6-12) [A: 91-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-18: Foul while shooting
      19-46: Missed
      47-48: Foul
      49-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 42
    "!": no
  - name: Maxi Kleber
    position: PF
    G: 37
    GS: 5
    MP: 25
    leeway: 4
    Height: 6-10
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2-12)"
      57-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-92: 9 Assist
      93-99: "Basket (3P: 2, 7-12) [A: 93-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-15
    2PG: 16-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-24: Foul while shooting
      25-44: Missed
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
    leeway: -1
    Height: 6-2
    Scoring: 27.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-74: G Assist
      75-99: "6-12 Basket (3P: 8-10) [A: 75-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 20
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-25: Foul while shooting
      26-43: Missed
      44-49: Foul
      50-69: Block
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
      00-05: G Foul
      06-58: "G Missed (3P: 7-12)"
      59-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "11-12 Basket (3P: 7-10) [A: 80-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-33: Foul while shooting
      34-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 34
    "!": no
  - name: Frank Ntilikina
    position: SG
    G: 47
    GS: 5
    MP: 13
    leeway: 1
    Height: 6-4
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-78: "2, 5-12 Missed (3P: 6-12)"
      79-84: Foul while shooting
      85-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-39: Foul while shooting
      40-58: Missed
      59-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-66: "G Missed (3P: 2-12)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "Basket (3P: 4-11) [A: 82-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-22
    2PG: 23-28
    3PM: 29-92
    2PM: 93-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-29: Foul while shooting
      30-51: Missed
      52-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 37
    "!": no
  - name: JaVale McGee
    position: C
    G: 42
    GS: 7
    MP: 8
    leeway: -2
    Height: 7-0
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 9)"
      25-38: G Foul while shooting
      39-60: "G Turnover (Off Foul: 6)"
      61-66: 10-11 Assist
      67-99: "Basket (3P: 12) [A: 67-93]"
    Off Reb: 7
    Def Reb: 12
    Assist: 6
    3PG: 00
    2PG: 01-43
    3PM: 44-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-31: Foul while shooting
      32: Missed
      33-46: Foul
      47-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 6-8)"
      47: G Foul while shooting
      48-56: "G Turnover (Off Foul: 6)"
      57-74: 5-10 Assist
      75-99: "Basket (3P: 2, 9-10) [A: 75-95]"
    Off Reb: 2
    Def Reb: 7
    Assist: 21
    3PG: 00-05
    2PG: 06-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-21: Foul while shooting
      22-42: Missed
      43-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 5-12)"
      60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-97: 2, 6-8 Assist
      98-99: "Basket (3P: 5-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 7
    Assist: 18
    3PG: 00-16
    2PG: 17-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36-59: Missed
      60-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 42
    "!": no
  - name: Justin Holiday
    position: SF
    G: 18
    GS: 2
    MP: 16
    leeway: -1
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 4-12)"
      68: G Foul while shooting
      69-71: "10-12 Turnover (Off Foul: 6)"
      72-94: Assist
      95-99: "Basket (3P: 2, 7-12) [A: 95-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-80
    2PM: 81-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-43: Foul while shooting
      44: Missed
      45-57: Foul
      58-85: Block
      86-99: "Basket [A: 86-92]"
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
      05-53: "G Missed (3P: 6-12)"
      54-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-83: 5-9 Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-08
    2PG: 09-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-21: Foul while shooting
      22-45: Missed
      46-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "4-12 Missed (3P: 5-11)"
      58-60: Foul while shooting
      61: "Turnover (Off Foul: 6)"
      62-99: "Basket (3P: 7-10) [A: 62-92]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-27: Foul while shooting
      28-57: Missed
      58-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-62: "G Missed (3P: 5-12)"
      63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-78: 6-11 Assist
      79-99: "Basket (3P: 6-10) [A: 79-95]"
    Off Reb: 1
    Def Reb: 8
    Assist: 12
    3PG: 00-13
    2PG: 14-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-33: Foul while shooting
      34-56: Missed
      57-70: Foul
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
      55-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-97: 11 Assist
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
      25-30: Foul while shooting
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
    leeway: -1
    Height: 6-4
    Scoring: 18.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 8-11)"
      42-47: G Foul while shooting
      48-51: "G Turnover (Off Foul: 6)"
      52-61: G Assist
      62-99: "8-10 Basket (3P: 9-10) [A: 62-92]"
    Off Reb: 5
    Def Reb: 9
    Assist: 11
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-50: Missed
      51-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-46: G Missed
      47-53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket [A: 74-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-23: Foul while shooting
      24-51: Missed
      52-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
