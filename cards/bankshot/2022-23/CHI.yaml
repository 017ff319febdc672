format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 3
swing bonus: 3
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
Fast Break Defense: 0
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 1
    Height: 6-5
    Scoring: 27.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-10)"
      49-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "10-11 Basket (3P: 8-10) [A: 82-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-17: Foul while shooting
      18-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Nikola Vučević
    position: C
    G: 82
    GS: 82
    MP: 33
    leeway: 2
    Height: 6-9
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 2, 7-12)"
      43: G Foul while shooting
      44-48: "G Turnover (Off Foul: 6)"
      49-71: G Assist
      72-99: "8-11 Basket (3P: 2, 9-10) [A: 72-92]"
    Off Reb: 4
    Def Reb: 12
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-16: Foul while shooting
      17-47: Missed
      48-50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    leeway: 1
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 10-12)"
      50-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "2, 8-10 Basket (3P: 9) [A: 80-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-28: Foul while shooting
      29-52: Missed
      53-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 8
    "!": no
  - name: Patrick Williams
    position: PF
    G: 82
    GS: 65
    MP: 28
    leeway: 0
    Height: 6-6
    Scoring: 14.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 7-10)"
      60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "7-8 Basket (3P: 8-12) [A: 78-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-18: Foul while shooting
      19-32: Missed
      33: Foul
      34-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 0
    "!": no
  - name: Ayo Dosunmu
    position: SG
    G: 80
    GS: 51
    MP: 26
    leeway: 0
    Height: 6-4
    Scoring: 13.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 7-10)"
      42: G Foul while shooting
      43-49: "G Turnover (Off Foul: 6)"
      50-80: 3-12 Assist
      81-99: "Basket (3P: 9-12) [A: 81-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-37: Foul while shooting
      38-55: Missed
      56-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 2
    "!": no
  - name: Coby White
    position: SG
    G: 74
    GS: 2
    MP: 23
    leeway: 2
    Height: 6-4
    Scoring: 16.5
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-12)"
      62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "8-12 Basket (3P: 2, 7-10) [A: 75-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-23: Foul while shooting
      24-60: Missed
      61-64: Foul
      65-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 8
    "!": no
  - name: Alex Caruso
    position: PG
    G: 67
    GS: 36
    MP: 24
    leeway: 0
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-12)"
      56-60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-84: 2, 7-10 Assist
      85-99: "Basket (3P: 7-10) [A: 85-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-46: Foul while shooting
      47-49: Missed
      50-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "12 Basket (3P: 7-8) [A: 73-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-36: Foul while shooting
      37: Missed
      38-49: Foul
      50-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 18
    "!": no
  - name: Andre Drummond
    position: C
    G: 67
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-11
    Scoring: 18.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 11)"
      28-43: G Foul while shooting
      44-73: "2, 8-10 Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket [A: 82-95]"
    Off Reb: 13
    Def Reb: 17
    Assist: 6
    3PG: none
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-42: Foul while shooting
      43-46: Missed
      47-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 2, 7-10)"
      59: G Foul while shooting
      60-69: "2, 5-10 Turnover (Off Foul: 6)"
      70-76: Assist
      77-99: "Basket (3P: 2, 8-10) [A: 77-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-24: Foul while shooting
      25-56: Missed
      57-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 31
    "!": no
  - name: Patrick Beverley
    position: PG
    G: 22
    GS: 22
    MP: 28
    leeway: 1
    Height: 6-2
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "4-12 Missed (3P: 4-11)"
      67: Foul while shooting
      68-69: "Turnover (Off Foul: 6)"
      70-94: Assist
      95-99: "Basket (3P: 2, 7-12) [A: 95-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-88: Block
      89-99: "Basket [A: 89-94]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-11)"
      38-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-77: 8-12 Assist
      78-99: "Basket (3P: 9-11) [A: 78-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-66: Foul
      67-95: Block
      96-99: "Basket [A: 96-97]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 6-10)"
      46-50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-87: 2, 6-8 Assist
      88-99: "Basket (3P: 7-8) [A: 88-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47: Missed
      48-61: Foul
      62-82: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 8-10)"
      58-69: 3-12 Foul while shooting
      70-74: "Turnover (Off Foul: 6)"
      75-92: Assist
      93-99: "Basket (3P: 6-8) [A: 93-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-18: Foul while shooting
      19-56: Missed
      57-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-34: G Missed
      35-43: G Foul while shooting
      44-48: "G Turnover (Off Foul: 6)"
      49-55: G Assist
      56-99: "9 Basket (3P: 9) [A: 56-89]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-15: Foul while shooting
      16-36: Missed
      37-38: Foul
      39-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-8)"
      54-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-68: G Assist
      69-99: "8-12 Basket (3P: 2, 6-8) [A: 69-92]"
    Off Reb: 5
    Def Reb: 11
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-31: Foul while shooting
      32-39: Missed
      40-48: Foul
      49-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-64: "G Missed (3P: 2, 7-10)"
      65-71: 2, 5-12 Foul while shooting
      72-77: "Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-31: Foul while shooting
      32-54: Missed
      55-66: Foul
      67-74: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-12)"
      54-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "Basket (3P: 7-8) [A: 75-93]"
    Off Reb: 4
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
