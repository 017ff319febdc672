format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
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
    leeway: 2
    Height: 6-4
    Scoring: 27.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-60: G Foul while shooting
      61-76: "G Turnover (Off Foul: 6)"
      77-88: 5-11 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-24: Foul while shooting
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
    leeway: 5
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 2, 7-12)"
      16: G Foul while shooting
      17-54: "G Turnover (Off Foul: 6)"
      55-90: 2, 6-8 Assist
      91-99: "Basket (3P: 9-10) [A: 91-99]"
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
      23-39: Missed
      40-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    leeway: 1
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-11)"
      65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "2, 6-8 Basket (3P: 6-10) [A: 75-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-13: Foul while shooting
      14-48: Missed
      49: Foul
      50-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    leeway: 2
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 12%54)"
      23-42: G Foul while shooting
      43-53: "G Turnover (Off Foul: 6)"
      54-84: 9-11 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-49: Missed
      50-59: Foul
      60-73: Block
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
      00-04: G Foul
      05-39: "G Missed (3P: 5-9)"
      40-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "2, 7-12 Basket (3P: 7-11) [A: 77-98]"
    Off Reb: 4
    Def Reb: 8
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10: Foul while shooting
      11-54: Missed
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
    leeway: 0
    Height: 6-4
    Scoring: 14.3
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 4-11)"
      45: G Foul while shooting
      46-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "11 Basket (3P: 5-10) [A: 80-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-26: Foul while shooting
      27-60: Missed
      61-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-10)"
      38-45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-69: 7-8 Assist
      70-99: "Basket (3P: 9-11) [A: 70-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-36: Foul while shooting
      37-46: Missed
      47-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 15
    "!": yes
  - name: Anthony Lamb
    position: SF
    G: 62
    GS: 4
    MP: 19
    leeway: 0
    Height: 6-6
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 4-11)"
      51: G Foul while shooting
      52-65: "G Turnover (Off Foul: 6)"
      66-77: 2, 5-12 Assist
      78-99: "Basket (3P: 2, 7-12) [A: 78-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-31: Foul while shooting
      32-49: Missed
      50-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    leeway: -1
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-65: 2, 6-8 Assist
      66-99: "Basket (3P: 6-8) [A: 66-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-35: Foul while shooting
      36-47: Missed
      48-57: Foul
      58-76: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-12)"
      57-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-99: "12 Basket (3P: 2, 7-10) [A: 70-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-55: Missed
      56-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-67: G Assist
      68-99: "5-9 Basket (3P: 7-8) [A: 68-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-21: Foul while shooting
      22-57: Missed
      58-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 37
    "!": no
  - name: JaMychal Green
    position: PF
    G: 57
    GS: 1
    MP: 14
    leeway: -2
    Height: 6-9
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 5-10)"
      37-44: G Foul while shooting
      45-65: "G Turnover (Off Foul: 6)"
      66-71: G Assist
      72-99: "9-10 Basket (3P: 8-12) [A: 72-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-35: Foul while shooting
      36-47: Missed
      48-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 12)"
      27-43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-70: 4-11 Assist
      71-99: "Basket (3P: 12%55) [A: 71-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-30: Foul while shooting
      31-47: Missed
      48-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-73: "3-12 Missed (3P: 4-12)"
      74: Foul while shooting
      75-81: "Turnover (Off Foul: 6)"
      82: Assist
      83-99: "Basket (3P: 4-11) [A: 83-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-20: Foul while shooting
      21-48: Missed
      49-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 51
    "!": no
  - name: Andre Iguodala
    position: PF
    G: 8
    GS: 0
    MP: 14
    leeway: -3
    Height: 6-6
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 2-12)"
      27-28: G Foul while shooting
      29-58: "G Turnover (Off Foul: 6)"
      59-95: 8-11 Assist
      96-99: "Basket (3P: 10-11) [A: 96-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-34: Foul while shooting
      35-38: Missed
      39-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 6-8)"
      45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-99: "2, 8-10 Basket (3P: 9-11) [A: 58-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-34: Foul while shooting
      35-37: Missed
      38-46: Foul
      47-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-40: "G Missed (3P: 7-10)"
      41-44: G Foul while shooting
      45-83: "G Turnover (Off Foul: 6)"
      84-90: 11 Assist
      91-99: "Basket (3P: 8-12) [A: 91-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-30: Foul while shooting
      31-50: Missed
      51-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 6-8)"
      38-49: G Foul while shooting
      50-75: "5-12 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-99]"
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
      18-53: Missed
      54-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
