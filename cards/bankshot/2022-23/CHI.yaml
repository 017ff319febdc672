format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 2.6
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
    leeway: 0
    Height: 6-5
    Scoring: 27.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 7-10)"
      47-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-83: G Assist
      84-99: "12 Basket (3P: 2, 8-10) [A: 84-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-18: Foul while shooting
      19-55: Missed
      56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 5
    "!": no
  - name: Nikola Vučević
    position: C
    G: 82
    GS: 82
    MP: 33
    leeway: 4
    Height: 6-9
    Scoring: 21
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-10)"
      44: G Foul while shooting
      45-50: "G Turnover (Off Foul: 6)"
      51-73: G Assist
      74-99: "2, 8-10 Basket (3P: 9-11) [A: 74-92]"
    Off Reb: 5
    Def Reb: 13
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-16: Foul while shooting
      17-46: Missed
      47-49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    leeway: 3
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 10-12)"
      49-67: G Foul while shooting
      68-69: "G Turnover (Off Foul: 6)"
      70-80: G Assist
      81-99: "7-8 Basket (3P: 9) [A: 81-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-29: Foul while shooting
      30-53: Missed
      54-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "9-12 Basket (3P: 8-12) [A: 79-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-20: Foul while shooting
      21-30: Missed
      31-32: Foul
      33-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 0
    "!": no
  - name: Ayo Dosunmu
    position: SG
    G: 80
    GS: 51
    MP: 26
    leeway: -1
    Height: 6-4
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45: G Foul while shooting
      46-53: "G Turnover (Off Foul: 6)"
      54-78: G Assist
      79-99: "11 Basket (3P: 9-11) [A: 79-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-37: Foul while shooting
      38-53: Missed
      54-64: Foul
      65-75: Block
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
      05-57: "G Missed (3P: 6-12)"
      58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "6-8 Basket (3P: 2, 7-10) [A: 74-93]"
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
      24-58: Missed
      59-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-48: "G Missed (3P: 6-11)"
      49: G Foul while shooting
      50-70: "G Turnover (Off Foul: 6)"
      71-87: 2, 7-10 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-46: Foul while shooting
      47-50: Missed
      51-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 15
    "!": no
  - name: Derrick Jones Jr.
    position: PF
    G: 64
    GS: 0
    MP: 14
    leeway: 0
    Height: 6-6
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-12)"
      52-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket (3P: 7-8) [A: 80-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-32: Foul while shooting
      33: Missed
      34-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 11)"
      26-45: G Foul while shooting
      46-73: "8-10 Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket [A: 80-94]"
    Off Reb: 14
    Def Reb: 18
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-37: Foul while shooting
      38-48: Missed
      49-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-76: 9-12 Assist
      77-99: "Basket (3P: 8-11) [A: 77-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-20: Foul while shooting
      21-56: Missed
      57-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 31
    "!": no
  - name: Patrick Beverley
    position: PG
    G: 22
    GS: 22
    MP: 28
    leeway: -1
    Height: 6-2
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "4-11 Missed (3P: 4-11)"
      69: Foul while shooting
      70-77: "Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 5-9) [A: 97-98]"
    Off Reb: 3
    Def Reb: 8
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 60
    "!": no
  - name: Javonte Green
    position: SF
    G: 32
    GS: 1
    MP: 15
    leeway: 1
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-12)"
      38-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-80: 12 Assist
      81-99: "Basket (3P: 7-8) [A: 81-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-47: Foul while shooting
      48: Missed
      49-61: Foul
      62-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-45: "G Missed (3P: 2, 7-12)"
      46-52: G Foul while shooting
      53-54: "G Turnover (Off Foul: 6)"
      55-87: 6-8 Assist
      88-99: "Basket (3P: 9-11) [A: 88-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-11)"
      24-45: Foul while shooting
      46: Missed
      47-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-10)"
      44-55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-82: 8-10 Assist
      83-99: "Basket (3P: 6-8) [A: 83-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-21: Foul while shooting
      22-54: Missed
      55-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Terry Taylor
    position: PF
    G: 5
    GS: 0
    MP: 7
    leeway: 0
    Height: 6-5
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: G Missed
      32-40: G Foul while shooting
      41-45: "G Turnover (Off Foul: 6)"
      46-53: G Assist
      54-99: "10-11 Basket (3P: 9) [A: 54-88]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-20: Foul while shooting
      21-38: Missed
      39-43: Foul
      44-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-56: "G Missed (3P: 7-8)"
      57-64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70: G Assist
      71-99: "8-11 Basket (3P: 6-8) [A: 71-92]"
    Off Reb: 5
    Def Reb: 12
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-20: Foul while shooting
      21-49: Missed
      50-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Marko Simonovic
    position: C
    G: 7
    GS: 0
    MP: 3
    leeway: 0
    Height: 7-0
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-10)"
      65-70: G Foul while shooting
      71-76: "Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 7-8) [A: 86-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-29: Foul while shooting
      30-51: Missed
      52-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-12)"
      52-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket (3P: 7-8) [A: 74-92]"
    Off Reb: 5
    Def Reb: 10
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-20: Foul while shooting
      21-49: Missed
      50-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
