format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 244
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-47: "G Missed (3P: 6-11)"
    48-55: G Foul while shooting
    56-66: "G Turnover (Off Foul: 6)"
    67-76: G Assist
    77-99: "10-12 Basket (3P: 6-8) [A: 77-88]"
  Off Reb: 2
  Def Reb: 6
  Assist: 15
  3PG: 00-12
  2PG: 13-33
  3PM: 34-68
  2PM: 69-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-15: Foul while shooting
    16-51: Missed
    52-57: Foul
    58-68: Block
    69-99: "Basket [A: 69-84]"
  INJ: 0
  "!": no
players:
  - name: Jayson Tatum
    position: SF
    G: 74
    GS: 74
    MP: 37
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 6-10)"
      43-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-82: G Assist
      83-99: "10-11 Basket (3P: 8-11) [A: 83-89]"
    Off Reb: 2
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-13: Foul while shooting
      14-52: Missed
      53-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-76: 3-11 Assist
      77-99: "Basket (3P: 9-12) [A: 77-86]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-16: Foul while shooting
      17-57: Missed
      58-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    Height: 6-4
    Scoring: 17.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-11)"
      48-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-80: G Assist
      81-99: "7-8 Basket (3P: 7-10) [A: 81-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-15: Foul while shooting
      16-44: Missed
      45-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-11)"
      51-59: G Foul while shooting
      60-73: "G Turnover (Off Foul: 6)"
      74-80: 8-12 Assist
      81-99: "Basket (3P: 6-10) [A: 81-90]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-18: Foul while shooting
      19-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    Height: 6-3
    Scoring: 14.3
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 5-10)"
      41-45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-88: 8-10 Assist
      89-99: "Basket (3P: 7-11) [A: 89-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-21: Foul while shooting
      22-57: Missed
      58-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 5-12)"
      59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-73: 4-11 Assist
      74-99: "Basket (3P: 5-10) [A: 74-86]"
    Off Reb: 3
    Def Reb: 6
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-12: Foul while shooting
      13-44: Missed
      45-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "2, 8-10 Basket (3P: 6-8) [A: 79-88]"
    Off Reb: 2
    Def Reb: 5
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-57: Missed
      58-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    Height: 6-7
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2-12)"
      64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-74: 2, 7-12 Assist
      75-99: "Basket (3P: 4-12) [A: 75-87]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-15: Foul while shooting
      16-53: Missed
      54-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: "G Missed (3P: 12)"
      23-30: G Foul while shooting
      31-46: "G Turnover (Off Foul: 6)"
      47-53: G Assist
      54-99: "2, 9-10 Basket [A: 54-77]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-17: Foul while shooting
      18-32: Missed
      33-37: Foul
      38-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9-10)"
      32-39: G Foul while shooting
      40-50: "G Turnover (Off Foul: 6)"
      51-58: G Assist
      59-99: "2, 7-10 Basket (3P: 12) [A: 59-79]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-18: Foul while shooting
      19-31: Missed
      32-38: Foul
      39-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    Height: 6-1
    Scoring: 16.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-83: 9-10 Assist
      84-99: "Basket (3P: 6-10) [A: 84-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-12: Foul while shooting
      13-60: Missed
      61-63: Foul
      64-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    Height: 6-9
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 5-10)"
      46-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-78: 11-12 Assist
      79-99: "Basket (3P: 8-12) [A: 79-89]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-25: Foul while shooting
      26-54: Missed
      55-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    Height: 6-10
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 3-12)"
      59-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-75: 7-8 Assist
      76-99: "Basket (3P: 6-11) [A: 76-87]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-16: Foul while shooting
      17-53: Missed
      54-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 62
    "!": no
  - name: Noah Vonleh
    position: C
    G: 23
    GS: 1
    MP: 7
    Height: 6-10
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 9-11)"
      46-48: G Foul while shooting
      49-75: "G Turnover (Off Foul: 6)"
      76-82: 2, 6-8 Assist
      83-99: "Basket (3P: 11-12) [A: 83-91]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-31: Foul while shooting
      32-42: Missed
      43-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 59
    "!": no
  - name: Justin Jackson
    position: SF
    G: 23
    GS: 0
    MP: 5
    Height: 6-8
    Scoring: 8.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 5-11)"
      68-71: 5-10 Foul while shooting
      72-79: "Turnover (Off Foul: 6)"
      80-89: Assist
      90-99: "Basket (3P: 5-9) [A: 90-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-16: Foul while shooting
      17-47: Missed
      48-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 59
    "!": no
  - name: JD Davison
    position: SG
    G: 12
    GS: 0
    MP: 6
    Height: 6-1
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 6-8)"
      48-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-83: 10-11 Assist
      84-99: "Basket (3P: 9-11) [A: 84-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-16: Foul while shooting
      17-50: Missed
      51-55: Foul
      56-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Mfiondu Kabengele
    position: PF
    G: 4
    GS: 0
    MP: 9
    Height: 6-10
    Scoring: 9.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55-64: G Foul while shooting
      65-76: "G Turnover (Off Foul: 6)"
      77-83: 8-10 Assist
      84-99: "Basket [A: 84-91]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-17: Foul while shooting
      18-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 12
    Height: 6-6
    Scoring: 10.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 8-11)"
      65-69: G Foul while shooting
      70-76: "5-10 Turnover (Off Foul: 6)"
      77-88: Assist
      89-99: "Basket (3P: 7-8) [A: 89-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-15: Foul while shooting
      16-55: Missed
      56-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
