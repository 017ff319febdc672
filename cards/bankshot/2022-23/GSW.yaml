format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 2.6
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 5-9)"
    43-50: G Foul while shooting
    51-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "9 Basket (3P: 2, 6-8) [A: 77-93]"
  Off Reb: 3
  Def Reb: 5
  Assist: 17
  3PG: 00-12
  2PG: 13-33
  3PM: 34-68
  2PM: 69-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-21: Foul while shooting
    22-54: Missed
    55-60: Foul
    61-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Jordan Poole
    position: PG
    G: 82
    GS: 43
    MP: 30
    leeway: -1
    Height: 6-4
    Scoring: 27.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-12)"
      50-62: G Foul while shooting
      63-75: "G Turnover (Off Foul: 6)"
      76-86: 3-12 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-24: Foul while shooting
      25-58: Missed
      59-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    leeway: 3
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 7-12)"
      19: G Foul while shooting
      20-54: "G Turnover (Off Foul: 6)"
      55-91: 6-8 Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-27: Foul while shooting
      28-36: Missed
      37-44: Foul
      45-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    leeway: -1
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-9)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "2, 7-10 Basket (3P: 2, 7-12) [A: 73-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-17: Foul while shooting
      18-51: Missed
      52-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    leeway: 0
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 12%38)"
      22-38: G Foul while shooting
      39-48: "G Turnover (Off Foul: 6)"
      49-78: 8-12 Assist
      79-99: "Basket [A: 79-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-27: Foul while shooting
      28-50: Missed
      51-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    leeway: 2
    Height: 6-2
    Scoring: 33.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 6-11)"
      43-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "2, 7-12 Basket (3P: 2, 7-10) [A: 76-98]"
    Off Reb: 3
    Def Reb: 8
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12: Foul while shooting
      13-54: Missed
      55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 26
    "!": no
  - name: Donte DiVincenzo
    position: SG
    G: 72
    GS: 36
    MP: 26
    leeway: -1
    Height: 6-4
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 5-12)"
      50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-88: 2, 7-12 Assist
      89-99: "Basket (3P: 5-10) [A: 89-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-27: Foul while shooting
      28-61: Missed
      62-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 10
    "!": no
  - name: Jonathan Kuminga
    position: PF
    G: 67
    GS: 16
    MP: 21
    leeway: 0
    Height: 6-7
    Scoring: 19
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-10)"
      40-48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-72: 9-12 Assist
      73-99: "Basket (3P: 9-12) [A: 73-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-34: Foul while shooting
      35-43: Missed
      44-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 15
    "!": yes
  - name: Anthony Lamb
    position: SF
    G: 62
    GS: 4
    MP: 19
    leeway: 1
    Height: 6-6
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 4-11)"
      58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-78: 2, 5-10 Assist
      79-99: "Basket (3P: 2, 7-12) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-33: Foul while shooting
      34-50: Missed
      51-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    leeway: 1
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-12)"
      62: 5-12 Foul while shooting
      63: "Turnover (Off Foul: 6)"
      64-71: Assist
      72-99: "Basket (3P: 6-8) [A: 72-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-38: Foul while shooting
      39-43: Missed
      44-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 45
    "!": yes
  - name: Moses Moody
    position: SG
    G: 63
    GS: 3
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60-65: G Foul while shooting
      66-73: "7-12 Turnover (Off Foul: 6)"
      74-99: "Basket (3P: 2, 7-10) [A: 74-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-21: Foul while shooting
      22-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 19
    "!": no
  - name: Ty Jerome
    position: SG
    G: 45
    GS: 2
    MP: 18
    leeway: 0
    Height: 6-5
    Scoring: 15
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 7-10)"
      53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "2, 7-12 Basket (3P: 8-10) [A: 73-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 37
    "!": no
  - name: JaMychal Green
    position: PF
    G: 57
    GS: 1
    MP: 14
    leeway: 0
    Height: 6-9
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 5-10)"
      41-47: G Foul while shooting
      48-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "Basket (3P: 2, 8-10) [A: 77-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-38: Foul while shooting
      39-46: Missed
      47-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 25
    "!": yes
  - name: James Wiseman
    position: C
    G: 21
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-11
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 11)"
      25-44: G Foul while shooting
      45-56: "G Turnover (Off Foul: 6)"
      57-71: 2, 5-12 Assist
      72-99: "Basket (3P: 12%76) [A: 72-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-31: Foul while shooting
      32-42: Missed
      43-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 61
    "!": no
  - name: Patrick Baldwin Jr.
    position: SF
    G: 31
    GS: 0
    MP: 7
    leeway: -1
    Height: 7-0
    Scoring: 20.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-12)"
      71: 3-12 Foul while shooting
      72-75: "Turnover (Off Foul: 6)"
      76-77: Assist
      78-99: "Basket (3P: 2, 5-12) [A: 78-99]"
    Off Reb: 1
    Def Reb: 6
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-18: Foul while shooting
      19-50: Missed
      51-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 51
    "!": no
  - name: Andre Iguodala
    position: PF
    G: 8
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-6
    Scoring: 7.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 3-12)"
      27-28: G Foul while shooting
      29-55: "G Turnover (Off Foul: 6)"
      56-95: 8-12 Assist
      96-99: "Basket (3P: 10-11) [A: 96-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-19: Foul while shooting
      20-41: Missed
      42-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Gary Payton II
    position: SG
    G: 7
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-2
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 6-8)"
      47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-59: G Assist
      60-99: "8-10 Basket (3P: 9-12) [A: 60-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-47: Foul while shooting
      48: Missed
      49-61: Foul
      62-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 70
    "!": no
  - name: Ryan Rollins
    position: PG
    G: 12
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48-51: G Foul while shooting
      52-88: "4-11 Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket (3P: 8-12) [A: 95-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-33: Foul while shooting
      34-50: Missed
      51-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Lester Quiñones
    position: SG
    G: 4
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-5
    Scoring: 15.8
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 6-8)"
      33-43: G Foul while shooting
      44-66: "G Turnover (Off Foul: 6)"
      67-78: 8-12 Assist
      79-99: "Basket (3P: 2, 7-12) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-19: Foul while shooting
      20-53: Missed
      54-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
