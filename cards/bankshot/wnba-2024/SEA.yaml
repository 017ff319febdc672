format: 1
for: bankshot
id: SEA
name: Seattle Storm
season: WNBA 2024
games: 40
drafted: no
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: 0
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
    leeway: 3
    Height: 5-9
    Scoring: 19
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 8-11)"
      46-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "9-11 Basket (3P: 2, 9-10) [A: 81-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-04
    2PG: 05-29
    3PM: 30-50
    2PM: 51-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-35: Foul while shooting
      36-52: Missed
      53-61: Foul
      62-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 0
    "!": no
  - name: Jewell Loyd
    position: G
    G: 37
    GS: 37
    MP: 34
    leeway: 4
    Height: 5-11
    Scoring: 23.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 8-12)"
      67-84: G Foul while shooting
      85-90: "6-8 Turnover (Off Foul: 6)"
      91-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-24
    3PM: 25-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-23: Foul while shooting
      24-68: Missed
      69: Foul
      70-74: Block
      75-99: "Basket [A: 75-89]"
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
      00-06: G Foul
      07-47: "G Missed (3P: 2, 9-10)"
      48-50: G Foul while shooting
      51-52: "G Turnover (Off Foul: 6)"
      53-67: G Assist
      68-99: "7-12 Basket (3P: 10-11) [A: 68-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-03
    2PG: 04-34
    3PM: 35-45
    2PM: 46-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-11)"
      25-28: Foul while shooting
      29-61: Missed
      62-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 3
    "!": no
  - name: Ezi Magbegor
    position: F/C
    G: 37
    GS: 37
    MP: 31
    leeway: 5
    Height: 6-4
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 8-10)"
      40-47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "8-12 Basket (3P: 11-12) [A: 76-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-02
    2PG: 03-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-27: Foul while shooting
      28-31: Missed
      32-39: Foul
      40-77: Block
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
      07-36: "G Missed (3P: 6-8)"
      37: G Foul while shooting
      38-61: "G Turnover (Off Foul: 6)"
      62-79: 7-12 Assist
      80-99: "Basket (3P: 10-12) [A: 80-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-52
    2PM: 53-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-10)"
      25-30: Foul while shooting
      31-50: Missed
      51-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 1
    "!": no
  - name: Sami Whitcomb
    position: G
    G: 40
    GS: 3
    MP: 15
    leeway: 1
    Height: 5-10
    Scoring: 13
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 3-11)"
      65: G Foul while shooting
      66-77: "G Turnover (Off Foul: 6)"
      78-93: 11 Assist
      94-99: "Basket (3P: 2, 5-10) [A: 94-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-15
    2PG: 16-23
    3PM: 24-84
    2PM: 85-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-43: Foul while shooting
      44-57: Missed
      58-71: Foul
      72-85: Block
      86-99: "Basket [A: 86-93]"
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
      07-41: G Missed
      42-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-82: 9-11 Assist
      83-99: "Basket [A: 83-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-20: Foul while shooting
      21-63: Missed
      64-66: Foul
      67-73: Block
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
      07-72: "3-12 Missed (3P: 6-10)"
      73: Foul while shooting
      74-83: "Turnover (Off Foul: 6)"
      84-94: Assist
      95-99: "Basket (3P: 6-10) [A: 95-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 10
    3PG: 00-11
    2PG: 12-23
    3PM: 24-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-33: Foul while shooting
      34-54: Missed
      55-66: Foul
      67-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-53: "G Missed (3P: 2, 6-8)"
      54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-75: 2, 5-12 Assist
      76-99: "Basket (3P: 2, 9-10) [A: 76-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-26: "Turnover (Steal: 5-12)"
      27-28: Foul while shooting
      29-64: Missed
      65: Foul
      66-75: Block
      76-99: "Basket [A: 76-90]"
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
      00-06: G Foul
      07-43: "G Missed (3P: 2, 5-10)"
      44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-94: 11-12 Assist
      95-99: "Basket (3P: 9-11) [A: 95-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 14
    3PG: 00-05
    2PG: 06-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-32: Foul while shooting
      33-53: Missed
      54-66: Foul
      67-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-46: "G Missed (3P: 4-12)"
      47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-97: 7-8 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-19
    3PM: 20-75
    2PM: 76-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-41: Foul while shooting
      42-62: Missed
      63-79: Foul
      80-85: Block
      86-99: "Basket [A: 86-93]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 2, 7-10)"
      67: G Foul while shooting
      68-78: "6-11 Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-25: Foul while shooting
      26-61: Missed
      62-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-58: G Missed
      59-72: 11 Foul while shooting
      73-95: "Turnover (Off Foul: 6)"
      96-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 10
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-30: Foul while shooting
      31-60: Missed
      61-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 33
    "!": no
