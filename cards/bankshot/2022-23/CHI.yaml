format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
Fast Break Defense: 0
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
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
    leeway: 2
    Height: 6-5
    Scoring: 27.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 6-8)"
      43-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "9-12 Basket (3P: 8-10) [A: 79-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-15: Foul while shooting
      16-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Nikola Vučević
    position: C
    G: 82
    GS: 82
    MP: 33
    leeway: 5
    Height: 6-9
    Scoring: 21
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-12)"
      38: G Foul while shooting
      39-46: "G Turnover (Off Foul: 6)"
      47-73: G Assist
      74-99: "2, 8-10 Basket (3P: 9-11) [A: 74-91]"
    Off Reb: 5
    Def Reb: 12
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-15: Foul while shooting
      16-47: Missed
      48-49: Foul
      50-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    leeway: 4
    Height: 6-6
    Scoring: 26.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 9-10)"
      44-63: G Foul while shooting
      64-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "6-8 Basket (3P: 11-12) [A: 76-91]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-27: Foul while shooting
      28-54: Missed
      55-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 8
    "!": no
  - name: Patrick Williams
    position: PF
    G: 82
    GS: 65
    MP: 28
    leeway: 1
    Height: 6-6
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-10)"
      56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "8-11 Basket (3P: 8-11) [A: 75-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-18: Foul while shooting
      19-34: Missed
      35-36: Foul
      37-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 0
    "!": no
  - name: Ayo Dosunmu
    position: SG
    G: 80
    GS: 51
    MP: 26
    leeway: 1
    Height: 6-4
    Scoring: 13.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 7-10)"
      38: G Foul while shooting
      39-49: "G Turnover (Off Foul: 6)"
      50-75: G Assist
      76-99: "10-12 Basket (3P: 2, 9-10) [A: 76-92]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-34: Foul while shooting
      35-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 2
    "!": no
  - name: Coby White
    position: SG
    G: 74
    GS: 2
    MP: 23
    leeway: 1
    Height: 6-4
    Scoring: 16.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-12)"
      53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "2, 7-10 Basket (3P: 7-11) [A: 69-90]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-19: Foul while shooting
      20-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: Alex Caruso
    position: PG
    G: 67
    GS: 36
    MP: 24
    leeway: 1
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-11)"
      52-54: G Foul while shooting
      55-77: "G Turnover (Off Foul: 6)"
      78-86: 9-11 Assist
      87-99: "Basket (3P: 7-10) [A: 87-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-41: Foul while shooting
      42-45: Missed
      46-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 15
    "!": no
  - name: Derrick Jones Jr.
    position: PF
    G: 64
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-6
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-12)"
      52-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-75: 7-12 Assist
      76-99: "Basket (3P: 8-10) [A: 76-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-34: Foul while shooting
      35-37: Missed
      38-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 18
    "!": no
  - name: Andre Drummond
    position: C
    G: 67
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-11
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 12)"
      21-41: G Foul while shooting
      42-66: "2, 7-10 Turnover (Off Foul: 6)"
      67-77: Assist
      78-99: "Basket [A: 78-92]"
    Off Reb: 14
    Def Reb: 17
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-41: Foul while shooting
      42-49: Missed
      50-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 15
    "!": yes
  - name: Goran Dragić
    position: PG
    G: 51
    GS: 0
    MP: 15
    leeway: 0
    Height: 6-4
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-11)"
      55: G Foul while shooting
      56-67: "3-12 Turnover (Off Foul: 6)"
      68-73: Assist
      74-99: "Basket (3P: 8-12) [A: 74-91]"
    Off Reb: 0
    Def Reb: 1
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-10)"
      09-17: Foul while shooting
      18-57: Missed
      58-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 31
    "!": no
  - name: Patrick Beverley
    position: PG
    G: 22
    GS: 22
    MP: 28
    leeway: 3
    Height: 6-2
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 4-11)"
      54: G Foul while shooting
      55-63: "2, 5-10 Turnover (Off Foul: 6)"
      64-96: Assist
      97-99: "Basket (3P: 6-10) [A: 97-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-37: Foul while shooting
      38-40: Missed
      41-51: Foul
      52-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: Javonte Green
    position: SF
    G: 32
    GS: 1
    MP: 15
    leeway: 0
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-10)"
      38-56: G Foul while shooting
      57-68: "3-11 Turnover (Off Foul: 6)"
      69-73: Assist
      74-99: "Basket (3P: 9-11) [A: 74-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-39: Foul while shooting
      40-42: Missed
      43-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 50
    "!": no
  - name: Dalen Terry
    position: SG
    G: 38
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-6
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56-62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-85: 2, 9-10 Assist
      86-99: "Basket (3P: 9-11) [A: 86-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49-53: Missed
      54-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 44
    "!": no
  - name: Carlik Jones
    position: PG
    G: 7
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-0
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 8-10)"
      38-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-88: 9-12 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-29: Foul while shooting
      30-59: Missed
      60-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Terry Taylor
    position: PF
    G: 5
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-5
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: G Missed
      29-39: G Foul while shooting
      40-46: "G Turnover (Off Foul: 6)"
      47-53: G Assist
      54-99: "10-11 Basket (3P: 9) [A: 54-85]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-18: Foul while shooting
      19-43: Missed
      44-47: Foul
      48-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Tony Bradley
    position: C
    G: 12
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-10
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-8)"
      50-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "7-8 Basket (3P: 6-8) [A: 74-91]"
    Off Reb: 5
    Def Reb: 11
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-19: Foul while shooting
      20-44: Missed
      45-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
  - name: Marko Simonovic
    position: C
    G: 7
    GS: 0
    MP: 3
    leeway: -1
    Height: 7-0
    Scoring: 12
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 7-10)"
      61-68: G Foul while shooting
      69-76: "9-11 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 7-8) [A: 86-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-32: Foul while shooting
      33-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Malcolm Hill
    position: SF
    G: 5
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-6
    Scoring: 14.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 7-12)"
      59-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket (3P: 7-8) [A: 84-94]"
    Off Reb: 0
    Def Reb: 4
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
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
