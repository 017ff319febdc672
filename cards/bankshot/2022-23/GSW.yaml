format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.8
home edge: 3.2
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
    leeway: 0
    Height: 6-4
    Scoring: 27.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-10)"
      54-67: G Foul while shooting
      68-78: "G Turnover (Off Foul: 6)"
      79-90: 6-10 Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-26: Foul while shooting
      27-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-19: "G Missed (3P: 6-10)"
      20: G Foul while shooting
      21-55: "G Turnover (Off Foul: 6)"
      56-92: 8-12 Assist
      93-99: "Basket (3P: 10-12) [A: 93-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-25: Foul while shooting
      26-40: Missed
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
    leeway: -4
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-9)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-72: G Assist
      73-99: "2, 7-10 Basket (3P: 5-9) [A: 73-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-15: Foul while shooting
      16-50: Missed
      51: Foul
      52-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    leeway: -2
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-23: "G Missed (3P: 12)"
      24-40: G Foul while shooting
      41-46: "G Turnover (Off Foul: 6)"
      47-76: 2, 6-8 Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 12
    Def Reb: 11
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-29: Foul while shooting
      30-48: Missed
      49-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    leeway: -1
    Height: 6-2
    Scoring: 33.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-11)"
      44-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "2, 7-12 Basket (3P: 2, 7-10) [A: 77-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13: Foul while shooting
      14-54: Missed
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 26
    "!": no
  - name: Donte DiVincenzo
    position: SG
    G: 72
    GS: 36
    MP: 26
    leeway: -2
    Height: 6-4
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-11)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-85: 5-10 Assist
      86-99: "Basket (3P: 6-12) [A: 86-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-32: Foul while shooting
      33-62: Missed
      63-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-41: "G Missed (3P: 6-8)"
      42-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-71: 8-11 Assist
      72-99: "Basket (3P: 9-11) [A: 72-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-39: Foul while shooting
      40-48: Missed
      49-61: Foul
      62-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-52: "G Missed (3P: 3-12)"
      53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-79: 5-10 Assist
      80-99: "Basket (3P: 2, 7-12) [A: 80-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-36: Foul while shooting
      37-48: Missed
      49-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    leeway: -3
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-11)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-67: 2, 8-10 Assist
      68-99: "Basket (3P: 8-11) [A: 68-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-40: Foul while shooting
      41-49: Missed
      50-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 45
    "!": yes
  - name: Moses Moody
    position: SG
    G: 63
    GS: 3
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-12)"
      58-65: G Foul while shooting
      66-75: "2, 6-8 Turnover (Off Foul: 6)"
      76: Assist
      77-99: "Basket (3P: 7-12) [A: 77-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-25: Foul while shooting
      26-57: Missed
      58-64: Foul
      65-71: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-10)"
      49: G Foul while shooting
      50-54: "G Turnover (Off Foul: 6)"
      55-73: G Assist
      74-99: "7-12 Basket (3P: 8-10) [A: 74-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-22: Foul while shooting
      23-59: Missed
      60-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-41: "G Missed (3P: 5-12)"
      42-46: G Foul while shooting
      47-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "10-11 Basket (3P: 8-11) [A: 74-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-44: Missed
      45-58: Foul
      59-78: Block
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
      00-05: G Foul
      06-28: "G Missed (3P: 11)"
      29-47: G Foul while shooting
      48-55: "G Turnover (Off Foul: 6)"
      56-71: 2, 5-12 Assist
      72-99: "Basket (3P: 12%82) [A: 72-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-33: Foul while shooting
      34-52: Missed
      53-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 61
    "!": no
  - name: Patrick Baldwin Jr.
    position: SF
    G: 31
    GS: 0
    MP: 7
    leeway: 0
    Height: 7-0
    Scoring: 20.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 4-12)"
      66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-84: 9-10 Assist
      85-99: "Basket (3P: 2, 5-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-18: Foul while shooting
      19-53: Missed
      54-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-25: "G Missed (3P: 2-12)"
      26: G Foul while shooting
      27-54: "G Turnover (Off Foul: 6)"
      55-98: 8-12 Assist
      99: "Basket (3P: 10-11) [A: 99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-37: Foul while shooting
      38-41: Missed
      42-50: Foul
      51-76: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 6-8)"
      46: G Foul while shooting
      47-53: "G Turnover (Off Foul: 6)"
      54-60: G Assist
      61-99: "7-8 Basket (3P: 9-12) [A: 61-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-41: Foul while shooting
      42: Missed
      43-56: Foul
      57-89: Block
      90-99: "Basket [A: 90-94]"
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
      05-52: "G Missed (3P: 7-10)"
      53-56: G Foul while shooting
      57-93: "5-10 Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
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
      34-49: Missed
      50-63: Foul
      64-77: Block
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
      50-72: "3-11 Turnover (Off Foul: 6)"
      73-85: Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-19: Foul while shooting
      20-55: Missed
      56-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
