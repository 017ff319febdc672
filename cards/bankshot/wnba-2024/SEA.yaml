format: 1
for: bankshot
id: SEA
name: Seattle Storm
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 4.5
home edge: 0.5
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
      08-48: "G Missed (3P: 2, 8-10)"
      49-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-81: G Assist
      82-99: "2, 9-10 Basket (3P: 9-10) [A: 82-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-04
    2PG: 05-29
    3PM: 30-50
    2PM: 51-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-39: Foul while shooting
      40-44: Missed
      45-56: Foul
      57-81: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 6-8)"
      67-85: G Foul while shooting
      86-89: "8-12 Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-24
    3PM: 25-52
    2PM: 53-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-10)"
      25-26: Foul while shooting
      27-65: Missed
      66: Foul
      67-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 3
    "!": no
  - name: Nneka Ogwumike
    G: 37
    GS: 37
    MP: 32
    leeway: 4
    Height: 6-2
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 2, 9-10)"
      49-50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-67: G Assist
      68-99: "7-12 Basket (3P: 10-11) [A: 68-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-03
    2PG: 04-34
    3PM: 35-45
    2PM: 46-99
    DEFENSE:
      00-27: "Turnover (Steal: 2, 5-12)"
      28-31: Foul while shooting
      32-58: Missed
      59-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-90]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 7-8)"
      43-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-71: G Assist
      72-99: "7-10 Basket (3P: 11-12) [A: 72-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00-02
    2PG: 03-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-30: Foul while shooting
      31: Missed
      32-42: Foul
      43-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-35: "G Missed (3P: 6-8)"
      36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-76: 2, 5-10 Assist
      77-99: "Basket (3P: 10-11) [A: 77-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-52
    2PM: 53-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-11)"
      28-35: Foul while shooting
      36-50: Missed
      51-57: Foul
      58-78: Block
      79-99: "Basket [A: 79-91]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 3-11)"
      64: G Foul while shooting
      65-74: "G Turnover (Off Foul: 6)"
      75-91: 2, 9-10 Assist
      92-99: "Basket (3P: 5-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-15
    2PG: 16-23
    3PM: 24-84
    2PM: 85-99
    DEFENSE:
      00-26: "Turnover (Steal: 5-12)"
      27-40: Foul while shooting
      41-56: Missed
      57-68: Foul
      69-82: Block
      83-99: "Basket [A: 83-92]"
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
      00-07: G Foul
      08-40: G Missed
      41-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-84: 2, 9-10 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19-21: Foul while shooting
      22-60: Missed
      61-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 3
    "!": no
  - name: Victoria Vivians
    position: G/F
    G: 35
    GS: 15
    MP: 13
    leeway: 1
    Height: 6-1
    Scoring: 10
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: "G Missed (3P: 5-9)"
      70: G Foul while shooting
      71-81: "12 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 5-9) [A: 97-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-11
    2PG: 12-23
    3PM: 24-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-34: Foul while shooting
      35-50: Missed
      51-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-92]"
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
      07-48: "G Missed (3P: 6-8)"
      49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-74: 3-11 Assist
      75-99: "Basket (3P: 9-10) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-26: "Turnover (Steal: 5-12)"
      27-29: Foul while shooting
      30-61: Missed
      62-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 28
    "!": no
  - name: Joyner Holmes
    G: 27
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-3
    Scoring: 13.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 6-11)"
      45: G Foul while shooting
      46-64: "G Turnover (Off Foul: 6)"
      65-93: 10-11 Assist
      94-99: "Basket (3P: 9-11) [A: 94-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 14
    3PG: 00-05
    2PG: 06-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-38: Foul while shooting
      39-48: Missed
      49-67: Foul
      68-84: Block
      85-99: "Basket [A: 85-93]"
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
      07-53: "G Missed (3P: 3-11)"
      54: G Foul while shooting
      55-73: "G Turnover (Off Foul: 6)"
      74-97: 11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-19
    3PM: 20-75
    2PM: 76-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-47: Foul while shooting
      48-61: Missed
      62-80: Foul
      81-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 24
    "!": no
  - name: Kiana Williams
    position: SF
    G: 13
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-1
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-97: 8-10 Assist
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
      15-22: Foul while shooting
      23-58: Missed
      59-65: Foul
      66-73: Block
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
      07-57: G Missed
      58-70: 10-11 Foul while shooting
      71-92: "Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 10
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-32: Foul while shooting
      33-56: Missed
      57-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 33
    "!": no
