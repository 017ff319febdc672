format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 3
swing bonus: 3
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      00-05: G Foul
      06-53: "G Missed (3P: 6-10)"
      54-67: G Foul while shooting
      68-77: "G Turnover (Off Foul: 6)"
      78-88: 5-11 Assist
      89-99: "Basket (3P: 6-8) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: "G Missed (3P: 6-10)"
      23: G Foul while shooting
      24-59: "G Turnover (Off Foul: 6)"
      60-91: 2, 8-10 Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-26: Foul while shooting
      27-40: Missed
      41-47: Foul
      48-71: Block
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
      05-66: "G Missed (3P: 5-9)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "2, 6-8 Basket (3P: 2, 7-12) [A: 75-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-19: Foul while shooting
      20-53: Missed
      54-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-21: "G Missed (3P: 12%36)"
      22-41: G Foul while shooting
      42-43: "G Turnover (Off Foul: 6)"
      44-79: 7-10 Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 14
    3PG: none
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-30: Foul while shooting
      31-48: Missed
      49-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-87]"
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
      06-45: "G Missed (3P: 6-11)"
      46-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-77: G Assist
      78-99: "7-12 Basket (3P: 7-11) [A: 78-98]"
    Off Reb: 4
    Def Reb: 8
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14: Foul while shooting
      15-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-88: 7-11 Assist
      89-99: "Basket (3P: 5-11) [A: 89-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-29: Foul while shooting
      30-62: Missed
      63-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-44: "G Missed (3P: 2, 7-10)"
      45-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-74: 11-12 Assist
      75-99: "Basket (3P: 9-11) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-36: Foul while shooting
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
    leeway: 1
    Height: 6-6
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 3-11)"
      56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-76: 3-11 Assist
      77-99: "Basket (3P: 7-12) [A: 77-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-50: Missed
      51-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    leeway: -2
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 7-12)"
      61: G Foul while shooting
      62: "5-12 Turnover (Off Foul: 6)"
      63-70: Assist
      71-99: "Basket (3P: 8-12) [A: 71-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-37: Foul while shooting
      38-48: Missed
      49-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-57: "G Missed (3P: 2, 5-12)"
      58-64: G Foul while shooting
      65-71: "5-11 Turnover (Off Foul: 6)"
      72-73: Assist
      74-99: "Basket (3P: 7-10) [A: 74-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-23: Foul while shooting
      24-54: Missed
      55-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "2, 7-12 Basket (3P: 2, 8-10) [A: 73-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-25: Foul while shooting
      26-60: Missed
      61-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 5-11)"
      44-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "11 Basket (3P: 2, 8-10) [A: 76-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-44: Missed
      45-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 25
    "!": yes
  - name: James Wiseman
    position: C
    G: 21
    GS: 0
    MP: 12
    leeway: 1
    Height: 6-11
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 12)"
      35-51: G Foul while shooting
      52-54: "G Turnover (Off Foul: 6)"
      55-67: G Assist
      68-99: "11 Basket (3P: 12) [A: 68-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: none
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-32: Foul while shooting
      33-48: Missed
      49-62: Foul
      63-77: Block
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 4-12)"
      70: G Foul while shooting
      71: "3-12 Turnover (Off Foul: 6)"
      72-79: Assist
      80-99: "Basket (3P: 5-12) [A: 80-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-20: Foul while shooting
      21-54: Missed
      55-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 3-12)"
      25: G Foul while shooting
      26-59: "G Turnover (Off Foul: 6)"
      60-98: 8-10 Assist
      99: "Basket (3P: 10-11) [A: 99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-31: Foul while shooting
      32-49: Missed
      50-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 2, 6-8)"
      43-44: G Foul while shooting
      45-46: "G Turnover (Off Foul: 6)"
      47-48: G Assist
      49-99: "2, 6-8 Basket (3P: 9-11) [A: 49-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 70
    "!": no
  - name: Ryan Rollins
    position: PG
    G: 12
    GS: 0
    MP: 5
    leeway: 0
    Height: 6-3
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 7-10)"
      40-44: G Foul while shooting
      45-85: "3-12 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-34: Foul while shooting
      35-43: Missed
      44-57: Foul
      58-77: Block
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
      00-05: G Foul
      06-48: "G Missed (3P: 2, 6-8)"
      49-59: G Foul while shooting
      60-82: "2, 7-10 Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-18: Foul while shooting
      19-54: Missed
      55-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
