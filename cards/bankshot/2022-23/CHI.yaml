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
      06-41: "G Missed (3P: 7-10)"
      42-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-77: G Assist
      78-99: "7-8 Basket (3P: 2, 8-10) [A: 78-91]"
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
      14-54: Missed
      55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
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
      47-69: G Assist
      70-99: "6-8 Basket (3P: 9-11) [A: 70-89]"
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
      13-46: Missed
      47: Foul
      48-60: Block
      61-99: "Basket [A: 61-80]"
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
      00-05: G Foul
      06-41: "G Missed (3P: 10-12)"
      42-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "6-8 Basket (3P: 11-12) [A: 77-91]"
    Off Reb: 0
    Def Reb: 5
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-24: Foul while shooting
      25-51: Missed
      52-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-53: "G Missed (3P: 7-11)"
      54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "8-11 Basket (3P: 6-8) [A: 75-92]"
    Off Reb: 2
    Def Reb: 5
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-18: Foul while shooting
      19-33: Missed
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
      05-39: "G Missed (3P: 2, 7-10)"
      40: G Foul while shooting
      41-50: "G Turnover (Off Foul: 6)"
      51-74: G Assist
      75-99: "9-10 Basket (3P: 2, 9-10) [A: 75-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-34: Foul while shooting
      35-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-48: "G Missed (3P: 6-12)"
      49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-72: G Assist
      73-99: "2, 6-8 Basket (3P: 7-11) [A: 73-91]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-21: Foul while shooting
      22-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-46: "G Missed (3P: 6-11)"
      47-53: G Foul while shooting
      54-77: "G Turnover (Off Foul: 6)"
      78-99: "9 Basket (3P: 2, 6-8) [A: 78-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-37: Foul while shooting
      38-48: Missed
      49-56: Foul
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
      06-46: "G Missed (3P: 7-12)"
      47-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-75: 5-9 Assist
      76-99: "Basket (3P: 8-10) [A: 76-92]"
    Off Reb: 4
    Def Reb: 5
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-31: Foul while shooting
      32-34: Missed
      35-45: Foul
      46-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-23: "G Missed (3P: 11)"
      24-43: G Foul while shooting
      44-72: "8-11 Turnover (Off Foul: 6)"
      73-79: Assist
      80-99: "Basket [A: 80-93]"
    Off Reb: 10
    Def Reb: 13
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-40: Foul while shooting
      41-50: Missed
      51-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-56: "G Missed (3P: 2, 7-10)"
      57: G Foul while shooting
      58-70: "5-10 Turnover (Off Foul: 6)"
      71-73: Assist
      74-99: "Basket (3P: 8-11) [A: 74-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-11)"
      09-17: Foul while shooting
      18-56: Missed
      57-61: Foul
      62-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 4-11)"
      59: G Foul while shooting
      60-67: "9-11 Turnover (Off Foul: 6)"
      68-87: Assist
      88-99: "Basket (3P: 6-10) [A: 88-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-38: Foul while shooting
      39-41: Missed
      42-53: Foul
      54-77: Block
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
      00-04: G Foul
      05-33: "G Missed (3P: 6-10)"
      34-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-76: 12 Assist
      77-99: "Basket (3P: 9-12) [A: 77-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-43: Foul while shooting
      44-45: Missed
      46-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-43: "G Missed (3P: 2, 7-12)"
      44-53: G Foul while shooting
      54-56: "G Turnover (Off Foul: 6)"
      57-82: 2, 6-8 Assist
      83-99: "Basket (3P: 9-11) [A: 83-94]"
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
      45-48: Missed
      49-62: Foul
      63-80: Block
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
      05-41: "G Missed (3P: 8-10)"
      42-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-87: 11-12 Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-28: Foul while shooting
      29-58: Missed
      59-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-28: G Missed
      29-39: G Foul while shooting
      40-47: "G Turnover (Off Foul: 6)"
      48-54: G Assist
      55-99: "10-11 Basket (3P: 9) [A: 55-86]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-13: Foul while shooting
      14-28: Missed
      29: Foul
      30-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-53: "G Missed (3P: 7-8)"
      54-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-99: "8-11 Basket (3P: 2, 6-8) [A: 71-90]"
    Off Reb: 2
    Def Reb: 7
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-16: Foul while shooting
      17-42: Missed
      43: Foul
      44-62: Block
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
      05-62: "G Missed (3P: 2, 7-10)"
      63-69: G Foul while shooting
      70-78: "9 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket (3P: 7-8) [A: 88-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-34: Foul while shooting
      35-54: Missed
      55-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-49: "G Missed (3P: 2, 7-12)"
      50-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "Basket (3P: 7-8) [A: 75-91]"
    Off Reb: 2
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
