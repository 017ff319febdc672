format: 1
for: bankshot
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-4
    Scoring: 27.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 6-10)"
      45-59: G Foul while shooting
      60-74: "G Turnover (Off Foul: 6)"
      75-87: 4-11 Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 2, 7-12)"
      18: G Foul while shooting
      19-57: "G Turnover (Off Foul: 6)"
      58-91: 8-11 Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-23: Foul while shooting
      24-40: Missed
      41-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-11)"
      61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-71: G Assist
      72-99: "2, 7-10 Basket (3P: 6-10) [A: 72-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-13: Foul while shooting
      14-50: Missed
      51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-18: "G Missed (3P: 12%43)"
      19-37: G Foul while shooting
      38-47: "G Turnover (Off Foul: 6)"
      48-76: 2, 6-8 Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-26: Foul while shooting
      27-48: Missed
      49-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    Height: 6-2
    Scoring: 33.6
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 6-11)"
      40-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "5-9 Basket (3P: 7-11) [A: 73-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11: Foul while shooting
      12-53: Missed
      54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 26
    "!": no
  - name: Donte DiVincenzo
    position: SG
    G: 72
    GS: 36
    MP: 26
    Height: 6-4
    Scoring: 14.3
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-12)"
      48: G Foul while shooting
      49-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "Basket (3P: 5-10) [A: 81-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-23: Foul while shooting
      24-60: Missed
      61-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 10
    "!": no
  - name: Jonathan Kuminga
    position: PF
    G: 67
    GS: 16
    MP: 21
    Height: 6-7
    Scoring: 19
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-10)"
      39-48: G Foul while shooting
      49-66: "3-11 Turnover (Off Foul: 6)"
      67-73: Assist
      74-99: "Basket (3P: 9-11) [A: 74-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-33: Foul while shooting
      34-47: Missed
      48-59: Foul
      60-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 15
    "!": yes
  - name: Anthony Lamb
    position: SF
    G: 62
    GS: 4
    MP: 19
    Height: 6-6
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-12)"
      49-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "12 Basket (3P: 2, 7-12) [A: 76-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-32: Foul while shooting
      33-48: Missed
      49-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    Height: 6-6
    Scoring: 21
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-12)"
      58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-66: 10-12 Assist
      67-99: "Basket (3P: 8-12) [A: 67-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-31: Foul while shooting
      32-46: Missed
      47-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 45
    "!": yes
  - name: Moses Moody
    position: SG
    G: 63
    GS: 3
    MP: 13
    Height: 6-5
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-12)"
      52-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69: G Assist
      70-99: "12 Basket (3P: 7-11) [A: 70-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-22: Foul while shooting
      23-58: Missed
      59-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 19
    "!": no
  - name: Ty Jerome
    position: SG
    G: 45
    GS: 2
    MP: 18
    Height: 6-5
    Scoring: 15
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-60: "G Turnover (Off Foul: 6)"
      61-99: "6-12 Basket (3P: 8-10) [A: 61-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-21: Foul while shooting
      22-58: Missed
      59-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 37
    "!": no
  - name: JaMychal Green
    position: PF
    G: 57
    GS: 1
    MP: 14
    Height: 6-9
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 5-11)"
      38-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "10-11 Basket (3P: 8-12) [A: 74-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-34: Foul while shooting
      35-47: Missed
      48-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 25
    "!": yes
  - name: James Wiseman
    position: C
    G: 21
    GS: 0
    MP: 12
    Height: 6-11
    Scoring: 21.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 12)"
      23-40: G Foul while shooting
      41-54: "G Turnover (Off Foul: 6)"
      55-61: G Assist
      62-99: "9-10 Basket (3P: 12) [A: 62-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-30: Foul while shooting
      31-49: Missed
      50-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 61
    "!": no
  - name: Patrick Baldwin Jr.
    position: SF
    G: 31
    GS: 0
    MP: 7
    Height: 7-0
    Scoring: 20.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 3-11)"
      64: G Foul while shooting
      65-73: "2, 5-10 Turnover (Off Foul: 6)"
      74-76: Assist
      77-99: "Basket (3P: 2, 5-12) [A: 77-99]"
    Off Reb: 1
    Def Reb: 6
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-17: Foul while shooting
      18-50: Missed
      51-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 51
    "!": no
  - name: Andre Iguodala
    position: PF
    G: 8
    GS: 0
    MP: 14
    Height: 6-6
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 2-12)"
      19: G Foul while shooting
      20-50: "G Turnover (Off Foul: 6)"
      51-93: 2, 7-10 Assist
      94-99: "Basket (3P: 10-11) [A: 94-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-33: Foul while shooting
      34-36: Missed
      37-46: Foul
      47-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Gary Payton II
    position: SG
    G: 7
    GS: 0
    MP: 16
    Height: 6-2
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 2, 6-8)"
      39: G Foul while shooting
      40-52: "G Turnover (Off Foul: 6)"
      53-99: "8-12 Basket (3P: 9-12) [A: 53-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-40: Foul while shooting
      41-43: Missed
      44-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Ryan Rollins
    position: PG
    G: 12
    GS: 0
    MP: 5
    Height: 6-3
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 6-8)"
      41-47: G Foul while shooting
      48-89: "2, 5-12 Turnover (Off Foul: 6)"
      90-91: Assist
      92-99: "Basket (3P: 8-12) [A: 92-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-33: Foul while shooting
      34-46: Missed
      47-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Lester Quiñones
    position: SG
    G: 4
    GS: 0
    MP: 5
    Height: 6-5
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 7-10)"
      34-47: G Foul while shooting
      48-74: "4-11 Turnover (Off Foul: 6)"
      75-87: Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-19: Foul while shooting
      20-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
