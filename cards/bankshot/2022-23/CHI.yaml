format: 1
for: bankshot
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 3.2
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
      06-47: "G Missed (3P: 2, 6-8)"
      48-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "10-11 Basket (3P: 2, 8-10) [A: 82-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-09
    2PG: 10-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-17: Foul while shooting
      18-54: Missed
      55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 5
    "!": no
  - name: Nikola Vučević
    position: C
    G: 82
    GS: 82
    MP: 33
    leeway: 3
    Height: 6-9
    Scoring: 21
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-12)"
      41: G Foul while shooting
      42-49: "G Turnover (Off Foul: 6)"
      50-72: G Assist
      73-99: "2, 8-10 Basket (3P: 9-11) [A: 73-92]"
    Off Reb: 4
    Def Reb: 12
    Assist: 13
    3PG: 00-06
    2PG: 07-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-15: Foul while shooting
      16-46: Missed
      47: Foul
      48-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 0
    "!": no
  - name: DeMar DeRozan
    position: SF
    G: 74
    GS: 74
    MP: 36
    leeway: 2
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 9-10)"
      46-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "8-12 Basket (3P: 11-12) [A: 78-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-02
    2PG: 03-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-29: Foul while shooting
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
    leeway: -1
    Height: 6-6
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-11)"
      56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "8-10 Basket (3P: 2, 6-8) [A: 77-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-11)"
      18-21: Foul while shooting
      22-33: Missed
      34-35: Foul
      36-64: Block
      65-99: "Basket [A: 65-82]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-10)"
      47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-76: G Assist
      77-99: "10-11 Basket (3P: 9-12) [A: 77-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-35: Foul while shooting
      36-51: Missed
      52-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-60: "G Missed (3P: 6-11)"
      61: G Foul while shooting
      62-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "8-11 Basket (3P: 7-11) [A: 77-94]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-26: Foul while shooting
      27-60: Missed
      61-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-50: "G Missed (3P: 6-12)"
      51-55: G Foul while shooting
      56-76: "G Turnover (Off Foul: 6)"
      77-87: 9-12 Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-46: Foul while shooting
      47-49: Missed
      50-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-12)"
      54-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-77: 8-10 Assist
      78-99: "Basket (3P: 7-8) [A: 78-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-35: Foul while shooting
      36: Missed
      37-46: Foul
      47-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 18
    "!": no
  - name: Andre Drummond
    position: C
    G: 67
    GS: 0
    MP: 13
    leeway: 1
    Height: 6-11
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 12)"
      27-47: G Foul while shooting
      48-72: "9-12 Turnover (Off Foul: 6)"
      73-79: Assist
      80-99: "Basket [A: 80-94]"
    Off Reb: 13
    Def Reb: 17
    Assist: 6
    2PG: 00-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-12)"
      21-43: Foul while shooting
      44-49: Missed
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
    leeway: 1
    Height: 6-4
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 7-10)"
      58: G Foul while shooting
      59-68: "2, 5-12 Turnover (Off Foul: 6)"
      69-78: Assist
      79-99: "Basket (3P: 8-11) [A: 79-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 23
    3PG: 00-09
    2PG: 10-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-20: Foul while shooting
      21-55: Missed
      56-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 31
    "!": no
  - name: Patrick Beverley
    position: PG
    G: 22
    GS: 22
    MP: 28
    leeway: 0
    Height: 6-2
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "3-11 Missed (3P: 4-11)"
      65: Foul while shooting
      66-70: "Turnover (Off Foul: 6)"
      71-96: Assist
      97-99: "Basket (3P: 6-10) [A: 97-98]"
    Off Reb: 4
    Def Reb: 9
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-41: Foul while shooting
      42: Missed
      43-55: Foul
      56-84: Block
      85-99: "Basket [A: 85-92]"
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
      05-36: "G Missed (3P: 7-12)"
      37-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-76: 9-10 Assist
      77-99: "Basket (3P: 9-12) [A: 77-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-37
    3PM: 38-61
    2PM: 62-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49: Missed
      50-62: Foul
      63-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 50
    "!": no
  - name: Dalen Terry
    position: SG
    G: 38
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-6
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-11)"
      56-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-85: 9-11 Assist
      86-99: "Basket (3P: 2, 9-10) [A: 86-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-06
    2PG: 07-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-66: Foul
      67-87: Block
      88-99: "Basket [A: 88-93]"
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
      05-50: "G Missed (3P: 8-10)"
      51-63: G Foul while shooting
      64-71: "6-11 Turnover (Off Foul: 6)"
      72-86: Assist
      87-99: "Basket (3P: 6-8) [A: 87-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-19: Foul while shooting
      20-55: Missed
      56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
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
      40-44: "G Turnover (Off Foul: 6)"
      45-51: G Assist
      52-99: "9-10 Basket (3P: 9) [A: 52-88]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-01
    2PG: 02-43
    3PM: 44-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-22: Foul while shooting
      23-36: Missed
      37-42: Foul
      43-66: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 7-8)"
      58-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-73: G Assist
      74-99: "7-8 Basket (3P: 6-8) [A: 74-93]"
    Off Reb: 4
    Def Reb: 10
    Assist: 10
    3PG: 00-07
    2PG: 08-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-26: Foul while shooting
      27-40: Missed
      41-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-66: "G Missed (3P: 2, 7-10)"
      67-74: 7-10 Foul while shooting
      75-80: "Turnover (Off Foul: 6)"
      81-89: Assist
      90-99: "Basket (3P: 7-8) [A: 90-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-32: Foul while shooting
      33-53: Missed
      54-65: Foul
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 7-12)"
      48-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "9 Basket (3P: 7-8) [A: 72-92]"
    Off Reb: 5
    Def Reb: 10
    Assist: 11
    3PG: 00-08
    2PG: 09-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-23: Foul while shooting
      24-51: Missed
      52-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
