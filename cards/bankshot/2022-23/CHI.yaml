format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: t1
games: 82
Fast Break Defense: 0
Press: X
Pace: -3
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "9-12 Basket (3P: 2, 8-10) [A: 79-93]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13: Foul while shooting
      14-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-79]"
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
      00-04: G Foul
      05-37: "G Missed (3P: 7-11)"
      38: G Foul while shooting
      39-47: "G Turnover (Off Foul: 6)"
      48-69: G Assist
      70-99: "6-8 Basket (3P: 9-11) [A: 70-91]"
    Off Reb: 3
    Def Reb: 10
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12: Foul while shooting
      13-49: Missed
      50: Foul
      51-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    Height: 6-6
    Scoring: 26.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 10-12)"
      44-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "8-12 Basket (3P: 11-12) [A: 78-93]"
    Off Reb: 0
    Def Reb: 5
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-23: Foul while shooting
      24-51: Missed
      52-55: Foul
      56-68: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "8-11 Basket (3P: 6-8) [A: 75-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-21: Foul while shooting
      22-36: Missed
      37-39: Foul
      40-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 0
    "!": no
  - name: Ayo Dosunmu
    position: SG
    G: 80
    GS: 51
    MP: 26
    Height: 6-4
    Scoring: 13.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41: G Foul while shooting
      42-52: "G Turnover (Off Foul: 6)"
      53-76: G Assist
      77-99: "10-11 Basket (3P: 9-11) [A: 77-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-34: Foul while shooting
      35-55: Missed
      56-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-49: "G Missed (3P: 6-12)"
      50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-74: G Assist
      75-99: "8-12 Basket (3P: 7-11) [A: 75-93]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-23: Foul while shooting
      24-59: Missed
      60-64: Foul
      65-68: Block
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
      05-48: "G Missed (3P: 6-12)"
      49-54: G Foul while shooting
      55-78: "G Turnover (Off Foul: 6)"
      79-99: "11 Basket (3P: 2, 7-10) [A: 79-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-38: Foul while shooting
      39-49: Missed
      50-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 15
    "!": no
  - name: Derrick Jones Jr.
    position: PF
    G: 64
    GS: 0
    MP: 14
    Height: 6-6
    Scoring: 14.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-12)"
      48-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-76: 7-11 Assist
      77-99: "Basket (3P: 7-8) [A: 77-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-31: Foul while shooting
      32-34: Missed
      35-43: Foul
      44-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-21: "G Missed (3P: 11)"
      22-41: G Foul while shooting
      42-71: "6-8 Turnover (Off Foul: 6)"
      72-78: Assist
      79-99: "Basket [A: 79-94]"
    Off Reb: 10
    Def Reb: 13
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-38: Foul while shooting
      39-51: Missed
      52-63: Foul
      64-78: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-11)"
      58: G Foul while shooting
      59-71: "5-9 Turnover (Off Foul: 6)"
      72-75: Assist
      76-99: "Basket (3P: 8-11) [A: 76-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-11)"
      09-15: Foul while shooting
      16-55: Missed
      56-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-59: "G Missed (3P: 4-11)"
      60: G Foul while shooting
      61-67: "10-12 Turnover (Off Foul: 6)"
      68-90: Assist
      91-99: "Basket (3P: 6-10) [A: 91-97]"
    Off Reb: 1
    Def Reb: 6
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-40: Foul while shooting
      41-43: Missed
      44-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 60
    "!": no
  - name: Javonte Green
    position: SF
    G: 32
    GS: 1
    MP: 15
    Height: 6-5
    Scoring: 13.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 7-12)"
      31-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-71: 2, 8-10 Assist
      72-99: "Basket (3P: 9-12) [A: 72-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-45: Foul while shooting
      46-47: Missed
      48-60: Foul
      61-81: Block
      82-99: "Basket [A: 82-89]"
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
      05-46: "G Missed (3P: 2, 7-12)"
      47-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-82: 8-11 Assist
      83-99: "Basket (3P: 7-8) [A: 83-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-42: Foul while shooting
      43-45: Missed
      46-58: Foul
      59-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 44
    "!": no
  - name: Carlik Jones
    position: PG
    G: 7
    GS: 0
    MP: 8
    Height: 6-0
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-10)"
      43-58: G Foul while shooting
      59-69: "3-11 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15: Foul while shooting
      16-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-04: G Foul
      05-32: G Missed
      33-43: G Foul while shooting
      44-51: "G Turnover (Off Foul: 6)"
      52-59: G Assist
      60-99: "12 Basket (3P: 9) [A: 60-89]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-20: Foul while shooting
      21-24: Missed
      25-29: Foul
      30-67: Block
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
      05-51: "G Missed (3P: 7-8)"
      52-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "8-10 Basket (3P: 2, 6-8) [A: 73-92]"
    Off Reb: 2
    Def Reb: 7
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-21: Foul while shooting
      22-35: Missed
      36-39: Foul
      40-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-62: "G Missed (3P: 2, 7-10)"
      63-70: G Foul while shooting
      71-79: "Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 7-8) [A: 89-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-34: Foul while shooting
      35-55: Missed
      56-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 70
    "!": no
  - name: Malcolm Hill
    position: SF
    G: 5
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 14.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-12)"
      52-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-77: 6-12 Assist
      78-99: "Basket (3P: 7-8) [A: 78-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-22: Foul while shooting
      23-53: Missed
      54-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
