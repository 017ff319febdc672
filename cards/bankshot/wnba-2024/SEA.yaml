format: 1
for: bankshot
id: SEA
name: Seattle Storm
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 4.5
home edge: 0.3
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-45: "G Missed (3P: 6-8)"
    46-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-79: G Assist
    80-99: "9-10 Basket (3P: 2, 9-10) [A: 80-93]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-05
  2PG: 06-30
  3PM: 31-53
  2PM: 54-99
  DEFENSE:
    00-19: "Turnover (Steal: 6-10)"
    20-28: Foul while shooting
    29-54: Missed
    55-59: Foul
    60-75: Block
    76-99: "Basket [A: 76-92]"
  INJ: 0
  "!": no
players:
  - name: Skylar Diggins-Smith
    position: G
    G: 40
    GS: 40
    MP: 32
    leeway: 4
    Height: 5-9
    Scoring: 19
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 8-11)"
      51-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "2, 9-10 Basket (3P: 9-10) [A: 82-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-04
    2PG: 05-29
    3PM: 30-50
    2PM: 51-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-38: Foul while shooting
      39-49: Missed
      50-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 0
    "!": no
  - name: Jewell Loyd
    position: G
    G: 37
    GS: 37
    MP: 34
    leeway: 3
    Height: 5-11
    Scoring: 23.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 8-12)"
      71-89: 2, 5-12 Foul while shooting
      90: "Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-24
    3PM: 25-52
    2PM: 53-99
    DEFENSE:
      00-23: "Turnover (Steal: 6-12)"
      24-25: Foul while shooting
      26-69: Missed
      70: Foul
      71-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 3
    "!": no
  - name: Nneka Ogwumike
    G: 37
    GS: 37
    MP: 32
    leeway: 3
    Height: 6-2
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 2, 9-10)"
      44-45: G Foul while shooting
      46: "G Turnover (Off Foul: 6)"
      47-61: G Assist
      62-99: "6-10 Basket (3P: 10-11) [A: 62-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-03
    2PG: 04-34
    3PM: 35-45
    2PM: 46-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-10)"
      26-30: Foul while shooting
      31-60: Missed
      61-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 3
    "!": no
  - name: Ezi Magbegor
    position: F/C
    G: 37
    GS: 37
    MP: 31
    leeway: 4
    Height: 6-4
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 7-8)"
      44-50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "7-10 Basket (3P: 11-12) [A: 72-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-02
    2PG: 03-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-19: "Turnover (Steal: 7-12)"
      20-32: Foul while shooting
      33: Missed
      34-44: Foul
      45-88: Block
      89-99: "Basket [A: 89-95]"
    INJ: 3
    "!": no
  - name: Jordan Horston
    G: 39
    GS: 14
    MP: 22
    leeway: 3
    Height: 6-2
    Scoring: 12.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 6-8)"
      37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-79: 5-9 Assist
      80-99: "Basket (3P: 10-12) [A: 80-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-52
    2PM: 53-99
    DEFENSE:
      00-28: "Turnover (Steal: 2, 5-12)"
      29-40: Foul while shooting
      41-51: Missed
      52-61: Foul
      62-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 1
    "!": no
  - name: Sami Whitcomb
    position: G
    G: 40
    GS: 3
    MP: 15
    leeway: 2
    Height: 5-10
    Scoring: 13
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: "G Missed (3P: 3-12)"
      68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-96: 11-12 Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-15
    2PG: 16-23
    3PM: 24-84
    2PM: 85-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-40: Foul while shooting
      41-53: Missed
      54-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 0
    "!": no
  - name: Mercedes Russell
    position: C
    G: 37
    GS: 6
    MP: 16
    leeway: -3
    Height: 6-6
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: G Missed
      35-42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-83: 7-8 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-22: Foul while shooting
      23-62: Missed
      63-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 3
    "!": no
  - name: Victoria Vivians
    position: G/F
    G: 35
    GS: 15
    MP: 13
    leeway: 2
    Height: 6-1
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: "G Missed (3P: 5-9)"
      70: G Foul while shooting
      71-79: "12 Turnover (Off Foul: 6)"
      80-96: Assist
      97-99: "Basket (3P: 6-10) [A: 97-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-23
    3PM: 24-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-37: Foul while shooting
      38-56: Missed
      57-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 5
    "!": no
  - name: Gabby Williams
    G: 12
    GS: 11
    MP: 29
    leeway: 1
    Height: 5-11
    Scoring: 14
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 2, 6-8)"
      47: G Foul while shooting
      48-53: "G Turnover (Off Foul: 6)"
      54-70: G Assist
      71-99: "9 Basket (3P: 9-10) [A: 71-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-05
    2PG: 06-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-28: "Turnover (Steal: 4-11)"
      29-33: Foul while shooting
      34-66: Missed
      67-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 28
    "!": no
  - name: Joyner Holmes
    G: 27
    GS: 0
    MP: 9
    leeway: 1
    Height: 6-3
    Scoring: 13.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 6-11)"
      46: G Foul while shooting
      47-65: "G Turnover (Off Foul: 6)"
      66-89: 10-11 Assist
      90-99: "Basket (3P: 2, 9-10) [A: 90-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 14
    3PG: 00-05
    2PG: 06-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-37: Foul while shooting
      38-50: Missed
      51-65: Foul
      66-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 13
    "!": no
  - name: Nika Mühl
    position: G
    G: 16
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-0
    Scoring: 5.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 4-12)"
      56: G Foul while shooting
      57-74: "G Turnover (Off Foul: 6)"
      75-97: 12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-19
    3PM: 20-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19-40: Foul while shooting
      41-60: Missed
      61-79: Foul
      80-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 24
    "!": no
  - name: Kiana Williams
    position: SF
    G: 13
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-1
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 7-11)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-97: 8-12 Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-19: Foul while shooting
      20-61: Missed
      62-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 27
    "!": no
  - name: Dulcy Fankam Mendjiadeu
    position: PF
    G: 7
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: 3-12 Missed
      62-75: Foul while shooting
      76-95: "Turnover (Off Foul: 6)"
      96-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 10
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 8-12)"
      16-36: Foul while shooting
      37-59: Missed
      60-76: Foul
      77-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 33
    "!": no
