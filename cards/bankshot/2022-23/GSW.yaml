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
      06-45: "G Missed (3P: 6-10)"
      46-58: G Foul while shooting
      59-74: "G Turnover (Off Foul: 6)"
      75-86: 3-12 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-21: Foul while shooting
      22-57: Missed
      58-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-20: "G Missed (3P: 7-12)"
      21: G Foul while shooting
      22-61: "G Turnover (Off Foul: 6)"
      62-91: 8-10 Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-23: Foul while shooting
      24-40: Missed
      41-46: Foul
      47-69: Block
      70-99: "Basket [A: 70-85]"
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
      62-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "2, 7-10 Basket (3P: 2, 7-12) [A: 73-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-14: Foul while shooting
      15-50: Missed
      51-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-17: "G Missed (3P: 12%55)"
      18-38: G Foul while shooting
      39-48: "G Turnover (Off Foul: 6)"
      49-77: 6-8 Assist
      78-99: "Basket [A: 78-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-26: Foul while shooting
      27-49: Missed
      50-58: Foul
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
      00-04: G Foul
      05-39: "G Missed (3P: 6-11)"
      40-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "6-10 Basket (3P: 7-11) [A: 74-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12: Foul while shooting
      13-54: Missed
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
      49-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "11 Basket (3P: 5-10) [A: 80-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-18
    2PG: 19-29
    3PM: 30-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-11)"
      20-25: Foul while shooting
      26-60: Missed
      61-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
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
      06-38: "G Missed (3P: 7-10)"
      39-47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-74: Assist
      75-99: "Basket (3P: 9-11) [A: 75-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-33: Foul while shooting
      34-45: Missed
      46-57: Foul
      58-76: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 4-12)"
      52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
      69-75: G Assist
      76-99: "12 Basket (3P: 7-12) [A: 76-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-78
    2PM: 79-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-34: Foul while shooting
      35-50: Missed
      51-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-59: "G Missed (3P: 7-11)"
      60: G Foul while shooting
      61-64: "6-8 Turnover (Off Foul: 6)"
      65-68: Assist
      69-99: "Basket (3P: 8-12) [A: 69-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-33: Foul while shooting
      34-46: Missed
      47-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-52: "G Missed (3P: 5-12)"
      53-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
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
      00-12: "Turnover (Steal: 7-12)"
      13-21: Foul while shooting
      22-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-55: "G Missed (3P: 7-10)"
      56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63: G Assist
      64-99: "6-11 Basket (3P: 8-10) [A: 64-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 21
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-20: Foul while shooting
      21-59: Missed
      60-64: Foul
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
      06-39: "G Missed (3P: 5-11)"
      40-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "10-12 Basket (3P: 8-12) [A: 73-99]"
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
      37-48: Missed
      49-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-27: "G Missed (3P: 12)"
      28-43: G Foul while shooting
      44-58: "G Turnover (Off Foul: 6)"
      59-70: 4-11 Assist
      71-99: "Basket (3P: 12%78) [A: 71-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-31: Foul while shooting
      32-49: Missed
      50-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-69: "G Missed (3P: 4-12)"
      70: G Foul while shooting
      71-74: "9-11 Turnover (Off Foul: 6)"
      75-77: Assist
      78-99: "Basket (3P: 2, 5-12) [A: 78-99]"
    Off Reb: 1
    Def Reb: 6
    Assist: 8
    3PG: 00-18
    2PG: 19-27
    3PM: 28-83
    2PM: 84-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-20: Foul while shooting
      21-51: Missed
      52-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-26: "G Missed (3P: 2-12)"
      27: G Foul while shooting
      28-59: "G Turnover (Off Foul: 6)"
      60-93: 8-11 Assist
      94-99: "Basket (3P: 10-11) [A: 94-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 18
    3PG: 00-07
    2PG: 08-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-28: Foul while shooting
      29-39: Missed
      40-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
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
      40-54: "G Turnover (Off Foul: 6)"
      55: G Assist
      56-99: "8-11 Basket (3P: 9-12) [A: 56-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-45: Missed
      46-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-43: "G Missed (3P: 7-10)"
      44-48: G Foul while shooting
      49-91: "5-12 Turnover (Off Foul: 6)"
      92: Assist
      93-99: "Basket (3P: 8-12) [A: 93-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-34: Foul while shooting
      35-51: Missed
      52-65: Foul
      66-77: Block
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
      00-04: G Foul
      05-36: "G Missed (3P: 7-10)"
      37-49: G Foul while shooting
      50-76: "5-11 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-18: Foul while shooting
      19-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
