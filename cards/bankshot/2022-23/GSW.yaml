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
    05-45: "G Missed (3P: 5-9)"
    46-52: G Foul while shooting
    53-67: "G Turnover (Off Foul: 6)"
    68-77: G Assist
    78-99: "11 Basket (3P: 2, 6-8) [A: 78-90]"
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
    22-55: Missed
    56-61: Foul
    62-69: Block
    70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 6-11)"
      42-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-86: 3-12 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-20: Foul while shooting
      21-58: Missed
      59-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    Height: 6-6
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 2, 6-8)"
      22-26: G Foul while shooting
      27-63: "G Turnover (Off Foul: 6)"
      64-87: 7-8 Assist
      88-99: "Basket (3P: 9-10) [A: 88-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-24: Foul while shooting
      25-49: Missed
      50-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "8-11 Basket (3P: 5-9) [A: 79-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-14: Foul while shooting
      15-55: Missed
      56-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-04: G Foul
      05-29: "G Missed (3P: 12%29)"
      30-46: G Foul while shooting
      47-53: "G Turnover (Off Foul: 6)"
      54-65: 6-10 Assist
      66-99: "Basket [A: 66-85]"
    Off Reb: 9
    Def Reb: 9
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-25: Foul while shooting
      26-49: Missed
      50-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    Height: 6-2
    Scoring: 33.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 5-10)"
      40-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-80: G Assist
      81-99: "2, 7-10 Basket (3P: 7-12) [A: 81-89]"
    Off Reb: 1
    Def Reb: 6
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-56: Missed
      57-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-49: "G Missed (3P: 4-11)"
      50: G Foul while shooting
      51-68: "G Turnover (Off Foul: 6)"
      69-83: 5-11 Assist
      84-99: "Basket (3P: 5-10) [A: 84-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-21: Foul while shooting
      22-61: Missed
      62-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-40: "G Missed (3P: 2, 6-8)"
      41-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-75: Assist
      76-99: "Basket (3P: 9-11) [A: 76-88]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-25: Foul while shooting
      26-51: Missed
      52-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 4-11)"
      51-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-78: 6-12 Assist
      79-99: "Basket (3P: 7-12) [A: 79-90]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-24: Foul while shooting
      25-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 20
    "!": no
  - name: Andrew Wiggins
    position: SF
    G: 37
    GS: 37
    MP: 32
    Height: 6-6
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-12)"
      58-60: G Foul while shooting
      61-65: "2, 8-10 Turnover (Off Foul: 6)"
      66-73: Assist
      74-99: "Basket (3P: 8-12) [A: 74-87]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-23: Foul while shooting
      24-51: Missed
      52-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 45
    "!": yes
  - name: Moses Moody
    position: SG
    G: 63
    GS: 3
    MP: 13
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 5-12)"
      52-59: G Foul while shooting
      60-70: "3-12 Turnover (Off Foul: 6)"
      71-77: Assist
      78-99: "Basket (3P: 2, 7-10) [A: 78-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-14
    2PG: 15-32
    3PM: 33-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-16: Foul while shooting
      17-57: Missed
      58-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 19
    "!": no
  - name: Ty Jerome
    position: SG
    G: 45
    GS: 2
    MP: 18
    Height: 6-5
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-10)"
      46-50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-77: G Assist
      78-99: "7-10 Basket (3P: 2, 8-10) [A: 78-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-59: Missed
      60-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 37
    "!": no
  - name: JaMychal Green
    position: PF
    G: 57
    GS: 1
    MP: 14
    Height: 6-9
    Scoring: 18.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-11)"
      40-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "10-11 Basket (3P: 2, 8-10) [A: 74-87]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-29: Foul while shooting
      30-48: Missed
      49-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-34: "G Missed (3P: 12)"
      35-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-67: G Assist
      68-99: "11 Basket (3P: 12%70) [A: 68-84]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-27: Foul while shooting
      28-49: Missed
      50-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-67: "G Missed (3P: 4-12)"
      68: G Foul while shooting
      69-75: "8-12 Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 2, 5-12) [A: 83-91]"
    Off Reb: 1
    Def Reb: 6
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-16: Foul while shooting
      17-52: Missed
      53-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-05: G Foul
      06-36: "G Missed (3P: 3-12)"
      37-42: G Foul while shooting
      43-69: "G Turnover (Off Foul: 6)"
      70-85: 9-10 Assist
      86-99: "Basket (3P: 10-11) [A: 86-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-21: Foul while shooting
      22-50: Missed
      51-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Gary Payton II
    position: SG
    G: 7
    GS: 0
    MP: 16
    Height: 6-2
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 6-8)"
      45-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "11-12 Basket (3P: 9-11) [A: 71-87]"
    Off Reb: 6
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-26: Foul while shooting
      27-48: Missed
      49-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Ryan Rollins
    position: PG
    G: 12
    GS: 0
    MP: 5
    Height: 6-3
    Scoring: 13.9
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 2, 6-8)"
      37-43: G Foul while shooting
      44-79: "G Turnover (Off Foul: 6)"
      80-90: 8-12 Assist
      91-99: "Basket (3P: 8-11) [A: 91-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-24: Foul while shooting
      25-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Lester Quiñones
    position: SG
    G: 4
    GS: 0
    MP: 5
    Height: 6-5
    Scoring: 15.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 6-8)"
      37-51: G Foul while shooting
      52-75: "5-12 Turnover (Off Foul: 6)"
      76-86: Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-16: Foul while shooting
      17-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
