format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
Fast Break Defense: 0
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 243
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-10)"
    45-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-75: G Assist
    76-99: "9-10 Basket (3P: 7-8) [A: 76-86]"
  Off Reb: 2
  Def Reb: 6
  Assist: 14
  3PG: 00-07
  2PG: 08-33
  3PM: 34-58
  2PM: 59-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-21: Foul while shooting
    22-54: Missed
    55-59: Foul
    60-69: Block
    70-99: "Basket [A: 70-85]"
  INJ: 0
  "!": no
players:
  - name: Zach LaVine
    position: SG
    G: 77
    GS: 77
    MP: 36
    Height: 6-5
    Scoring: 27.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-11)"
      44-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "9-12 Basket (3P: 2, 8-10) [A: 79-86]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-16: Foul while shooting
      17-59: Missed
      60-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 5
    "!": no
  - name: Nikola Vučević
    position: C
    G: 82
    GS: 82
    MP: 33
    Height: 6-9
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-10)"
      49-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-69: G Assist
      70-99: "6-8 Basket (3P: 9-11) [A: 70-81]"
    Off Reb: 4
    Def Reb: 10
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-17: Foul while shooting
      18-51: Missed
      52-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 10-12)"
      39-55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "8-11 Basket (3P: 11-12) [A: 79-86]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-20: Foul while shooting
      21-56: Missed
      57-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 8
    "!": no
  - name: Patrick Williams
    position: PF
    G: 82
    GS: 65
    MP: 28
    Height: 6-6
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-10)"
      57-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-76: G Assist
      77-99: "8-10 Basket (3P: 6-8) [A: 77-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-19: Foul while shooting
      20-47: Missed
      48-50: Foul
      51-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 0
    "!": no
  - name: Ayo Dosunmu
    position: SG
    G: 80
    GS: 51
    MP: 26
    Height: 6-4
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-10)"
      49-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "10-12 Basket (3P: 9-11) [A: 76-86]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-23: Foul while shooting
      24-57: Missed
      58-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 2
    "!": no
  - name: Coby White
    position: SG
    G: 74
    GS: 2
    MP: 23
    Height: 6-4
    Scoring: 16.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 5-10)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "9-12 Basket (3P: 7-12) [A: 80-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-21: Foul while shooting
      22-62: Missed
      63-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 8
    "!": no
  - name: Alex Caruso
    position: PG
    G: 67
    GS: 36
    MP: 24
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-12)"
      40-47: G Foul while shooting
      48-70: "G Turnover (Off Foul: 6)"
      71-84: 5-9 Assist
      85-99: "Basket (3P: 7-10) [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-33: Foul while shooting
      34-52: Missed
      53-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 15
    "!": no
  - name: Derrick Jones Jr.
    position: PF
    G: 64
    GS: 0
    MP: 14
    Height: 6-6
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-11)"
      49-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-74: 2, 5-10 Assist
      75-99: "Basket (3P: 9-12) [A: 75-85]"
    Off Reb: 5
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-25: Foul while shooting
      26-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 18
    "!": no
  - name: Andre Drummond
    position: C
    G: 67
    GS: 0
    MP: 13
    Height: 6-11
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 12)"
      29-45: G Foul while shooting
      46-67: "8-12 Turnover (Off Foul: 6)"
      68-72: Assist
      73-99: "Basket [A: 73-84]"
    Off Reb: 11
    Def Reb: 12
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-37: Foul while shooting
      38-50: Missed
      51-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 15
    "!": yes
  - name: Goran Dragić
    position: PG
    G: 51
    GS: 0
    MP: 15
    Height: 6-4
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-12)"
      49-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-85: 12 Assist
      86-99: "Basket (3P: 8-12) [A: 86-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-19: Foul while shooting
      20-60: Missed
      61-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 31
    "!": no
  - name: Patrick Beverley
    position: PG
    G: 22
    GS: 22
    MP: 28
    Height: 6-2
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 4-12)"
      57-59: G Foul while shooting
      60-71: "10-12 Turnover (Off Foul: 6)"
      72-85: Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-92]"
    Off Reb: 2
    Def Reb: 5
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-28: Foul while shooting
      29-51: Missed
      52-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 60
    "!": no
  - name: Javonte Green
    position: SF
    G: 32
    GS: 1
    MP: 15
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 7-10)"
      38-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-73: 12 Assist
      74-99: "Basket (3P: 9-11) [A: 74-85]"
    Off Reb: 4
    Def Reb: 5
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-30: Foul while shooting
      31-43: Missed
      44-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 50
    "!": no
  - name: Dalen Terry
    position: SG
    G: 38
    GS: 0
    MP: 6
    Height: 6-6
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-12)"
      51-61: G Foul while shooting
      62-69: "4-12 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 9-11) [A: 82-89]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-29: Foul while shooting
      30-53: Missed
      54-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 44
    "!": no
  - name: Carlik Jones
    position: PG
    G: 7
    GS: 0
    MP: 8
    Height: 6-0
    Scoring: 13.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 8-10)"
      49-62: G Foul while shooting
      63-73: "7-12 Turnover (Off Foul: 6)"
      74-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-18: Foul while shooting
      19-58: Missed
      59-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Terry Taylor
    position: PF
    G: 5
    GS: 0
    MP: 7
    Height: 6-5
    Scoring: 17.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: G Missed
      41-52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-66: 9 Assist
      67-99: "Basket (3P: 9) [A: 67-80]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-17: Foul while shooting
      18-51: Missed
      52-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Tony Bradley
    position: C
    G: 12
    GS: 0
    MP: 3
    Height: 6-10
    Scoring: 17.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-8)"
      50-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "10-12 Basket (3P: 6-8) [A: 79-87]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-20: Foul while shooting
      21-52: Missed
      53-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Marko Simonovic
    position: C
    G: 7
    GS: 0
    MP: 3
    Height: 7-0
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-10)"
      56-65: G Foul while shooting
      66-74: "7-11 Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 7-8) [A: 84-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-25: Foul while shooting
      26-55: Missed
      56-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Malcolm Hill
    position: SF
    G: 5
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 14.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-12)"
      52-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-10 Assist
      80-99: "Basket (3P: 7-8) [A: 80-88]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-21: Foul while shooting
      22-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
