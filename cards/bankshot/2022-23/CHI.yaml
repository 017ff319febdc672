format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
Fast Break Defense: 0
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 7-10)"
    43-51: G Foul while shooting
    52-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "2, 9-10 Basket (3P: 7-8) [A: 75-89]"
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
    22-53: Missed
    54-58: Foul
    59-69: Block
    70-99: "Basket [A: 70-88]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 7-10)"
      43-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "8-10 Basket (3P: 2, 8-10) [A: 77-91]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13: Foul while shooting
      14-54: Missed
      55: Foul
      56-59: Block
      60-99: "Basket [A: 60-80]"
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
      39-46: "G Turnover (Off Foul: 6)"
      47-68: G Assist
      69-99: "6-8 Basket (3P: 9-11) [A: 69-90]"
    Off Reb: 3
    Def Reb: 10
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-13: Foul while shooting
      14-46: Missed
      47: Foul
      48-59: Block
      60-99: "Basket [A: 60-80]"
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
      05-42: "G Missed (3P: 10-12)"
      43-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "6-8 Basket (3P: 11-12) [A: 77-91]"
    Off Reb: 0
    Def Reb: 5
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-24: Foul while shooting
      25-48: Missed
      49-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "8-12 Basket (3P: 6-8) [A: 74-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-20: Foul while shooting
      21-33: Missed
      34-35: Foul
      36-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-37: "G Missed (3P: 2, 7-10)"
      38: G Foul while shooting
      39-50: "G Turnover (Off Foul: 6)"
      51-73: G Assist
      74-99: "2, 9-10 Basket (3P: 2, 9-10) [A: 74-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-31: Foul while shooting
      32-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-46: "G Missed (3P: 6-12)"
      47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-76: G Assist
      77-99: "8-11 Basket (3P: 7-11) [A: 77-92]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-24: Foul while shooting
      25-56: Missed
      57-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 6-11)"
      49-52: G Foul while shooting
      53-74: "G Turnover (Off Foul: 6)"
      75-99: "9-10 Basket (3P: 2, 6-8) [A: 75-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-22: "Turnover (Steal: 4-12)"
      23-37: Foul while shooting
      38-47: Missed
      48-56: Foul
      57-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 7-12)"
      46-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-73: G Assist
      74-99: "Basket (3P: 8-10) [A: 74-92]"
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
      35-44: Foul
      45-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-22: "G Missed (3P: 12)"
      23-44: G Foul while shooting
      45-73: "2, 8-10 Turnover (Off Foul: 6)"
      74-80: Assist
      81-99: "Basket [A: 81-94]"
    Off Reb: 10
    Def Reb: 13
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-40: Foul while shooting
      41-49: Missed
      50-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-69: "5-12 Turnover (Off Foul: 6)"
      70-73: Assist
      74-99: "Basket (3P: 8-11) [A: 74-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-11)"
      10-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-54: "G Missed (3P: 4-11)"
      55: G Foul while shooting
      56-64: "5-9 Turnover (Off Foul: 6)"
      65-89: Assist
      90-99: "Basket (3P: 6-10) [A: 90-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-40: Foul while shooting
      41-43: Missed
      44-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-05: G Foul
      06-32: "G Missed (3P: 2, 7-12)"
      33-53: G Foul while shooting
      54-69: "4-11 Turnover (Off Foul: 6)"
      70-77: Assist
      78-99: "Basket (3P: 9-12) [A: 78-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-44: Foul while shooting
      45-46: Missed
      47-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-47: "G Missed (3P: 6-10)"
      48-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-82: 8-12 Assist
      83-99: "Basket (3P: 9-12) [A: 83-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-44: Foul while shooting
      45-49: Missed
      50-63: Foul
      64-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-04: G Foul
      05-35: "G Missed (3P: 8-10)"
      36-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-91: 9-12 Assist
      92-99: "Basket (3P: 2, 6-8) [A: 92-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 4-12)"
      23: Foul while shooting
      24-57: Missed
      58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-26: G Missed
      27-37: G Foul while shooting
      38-45: "G Turnover (Off Foul: 6)"
      46-52: G Assist
      53-99: "10-12 Basket (3P: 9) [A: 53-86]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-19: Foul while shooting
      20-23: Missed
      24-27: Foul
      28-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 7-8)"
      52-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-99: "8-12 Basket (3P: 2, 6-8) [A: 69-90]"
    Off Reb: 2
    Def Reb: 7
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-18: Foul while shooting
      19-43: Missed
      44-46: Foul
      47-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-59: "G Missed (3P: 2, 7-10)"
      60-66: G Foul while shooting
      67-75: "6-8 Turnover (Off Foul: 6)"
      76-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-95]"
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
      35-53: Missed
      54-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-49: "G Missed (3P: 2, 7-12)"
      50-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-75: 4-12 Assist
      76-99: "Basket (3P: 7-8) [A: 76-92]"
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
      23-51: Missed
      52-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
