format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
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
    leeway: 0
    Height: 6-4
    Scoring: 27.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-60: G Foul while shooting
      61-75: "G Turnover (Off Foul: 6)"
      76-87: 4-11 Assist
      88-99: "Basket (3P: 6-8) [A: 88-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-26: Foul while shooting
      27-61: Missed
      62-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    leeway: 5
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 6-10)"
      19: G Foul while shooting
      20-57: "G Turnover (Off Foul: 6)"
      58-91: 8-11 Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-22: Foul while shooting
      23-41: Missed
      42-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    leeway: 0
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-11)"
      64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "8-12 Basket (3P: 6-10) [A: 78-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-55: Missed
      56-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    leeway: 1
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 12%43)"
      20-38: G Foul while shooting
      39-48: "G Turnover (Off Foul: 6)"
      49-85: 8-10 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-27: Foul while shooting
      28-52: Missed
      53-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    leeway: 3
    Height: 6-2
    Scoring: 33.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-11)"
      44-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "7-12 Basket (3P: 7-11) [A: 78-98]"
    Off Reb: 4
    Def Reb: 8
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11: Foul while shooting
      12-58: Missed
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 26
    "!": no
  - name: Donte DiVincenzo
    position: SG
    G: 72
    GS: 36
    MP: 26
    leeway: 0
    Height: 6-4
    Scoring: 14.3
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 5-12)"
      50: G Foul while shooting
      51-69: "G Turnover (Off Foul: 6)"
      70-84: 6-12 Assist
      85-99: "Basket (3P: 6-12) [A: 85-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-26: Foul while shooting
      27-61: Missed
      62-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 10
    "!": no
  - name: Jonathan Kuminga
    position: PF
    G: 67
    GS: 16
    MP: 21
    leeway: -1
    Height: 6-7
    Scoring: 19
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-10)"
      42-49: G Foul while shooting
      50-66: "3-11 Turnover (Off Foul: 6)"
      67-69: Assist
      70-99: "Basket (3P: 9-11) [A: 70-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-34: Foul while shooting
      35-51: Missed
      52-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 15
    "!": yes
  - name: Anthony Lamb
    position: SF
    G: 62
    GS: 4
    MP: 19
    leeway: -1
    Height: 6-6
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-12)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-77: 4-11 Assist
      78-99: "Basket (3P: 7-12) [A: 78-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-32: Foul while shooting
      33-49: Missed
      50-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    leeway: 0
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-12)"
      58: G Foul while shooting
      59-63: "2, 5-10 Turnover (Off Foul: 6)"
      64-68: Assist
      69-99: "Basket (3P: 8-11) [A: 69-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-31: Foul while shooting
      32-42: Missed
      43-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 45
    "!": yes
  - name: Moses Moody
    position: SG
    G: 63
    GS: 3
    MP: 13
    leeway: -2
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-12)"
      59-61: G Foul while shooting
      62-72: "2, 5-10 Turnover (Off Foul: 6)"
      73: Assist
      74-99: "Basket (3P: 7-11) [A: 74-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-21: Foul while shooting
      22-59: Missed
      60-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 19
    "!": no
  - name: Ty Jerome
    position: SG
    G: 45
    GS: 2
    MP: 18
    leeway: -1
    Height: 6-5
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-10)"
      52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-66: G Assist
      67-99: "5-9 Basket (3P: 8-10) [A: 67-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 37
    "!": no
  - name: JaMychal Green
    position: PF
    G: 57
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-9
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 5-11)"
      38-45: G Foul while shooting
      46-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "11-12 Basket (3P: 8-11) [A: 75-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-34: Foul while shooting
      35-50: Missed
      51-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 25
    "!": yes
  - name: James Wiseman
    position: C
    G: 21
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 12)"
      31-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "12 Basket (3P: 12%59) [A: 69-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-12)"
      07-29: Foul while shooting
      30-46: Missed
      47-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 4-12)"
      67: G Foul while shooting
      68-75: "7-10 Turnover (Off Foul: 6)"
      76-84: Assist
      85-99: "Basket (3P: 5-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-18: Foul while shooting
      19-51: Missed
      52-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 51
    "!": no
  - name: Andre Iguodala
    position: PF
    G: 8
    GS: 0
    MP: 14
    leeway: -2
    Height: 6-6
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 2-12)"
      23-24: G Foul while shooting
      25-54: "G Turnover (Off Foul: 6)"
      55-97: 8-12 Assist
      98-99: "Basket (3P: 10-11) [A: 98-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-35: Foul while shooting
      36-41: Missed
      42-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Gary Payton II
    position: SG
    G: 7
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-2
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 6-8)"
      43: G Foul while shooting
      44-55: "G Turnover (Off Foul: 6)"
      56: G Assist
      57-99: "8-11 Basket (3P: 9-11) [A: 57-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-38: Foul while shooting
      39-41: Missed
      42-52: Foul
      53-80: Block
      81-99: "Basket [A: 81-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 6-8)"
      33-35: G Foul while shooting
      36-74: "G Turnover (Off Foul: 6)"
      75-88: 5-9 Assist
      89-99: "Basket (3P: 8-12) [A: 89-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-30: Foul while shooting
      31-53: Missed
      54-66: Foul
      67-77: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 6-8)"
      38-49: G Foul while shooting
      50-74: "4-11 Turnover (Off Foul: 6)"
      75-80: Assist
      81-99: "Basket (3P: 2, 7-12) [A: 81-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-17: Foul while shooting
      18-56: Missed
      57-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
