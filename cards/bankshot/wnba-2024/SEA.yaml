format: 1
for: bankshot
id: SEA
name: Seattle Storm
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 4.5
home edge: 0.2
swing bonus: 6
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 2, 8-10)"
      50-58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "7-8 Basket (3P: 9-10) [A: 80-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-04
    2PG: 05-29
    3PM: 30-50
    2PM: 51-99
    DEFENSE:
      00-27: "Turnover (Steal: 2, 5-12)"
      28-41: Foul while shooting
      42: Missed
      43-53: Foul
      54-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 0
    "!": no
  - name: Jewell Loyd
    position: G
    G: 37
    GS: 37
    MP: 34
    leeway: 2
    Height: 5-11
    Scoring: 23.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "G Missed (3P: 8-12)"
      72-88: 4-12 Foul while shooting
      89: "Turnover (Off Foul: 6)"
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
      00-25: "Turnover (Steal: 2, 5-10)"
      26: Foul while shooting
      27-64: Missed
      65: Foul
      66-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 3
    "!": no
  - name: Nneka Ogwumike
    G: 37
    GS: 37
    MP: 32
    leeway: 4
    Height: 6-2
    Scoring: 20.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 9-11)"
      47-50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-69: G Assist
      70-99: "7-11 Basket (3P: 10-11) [A: 70-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-03
    2PG: 04-34
    3PM: 35-45
    2PM: 46-99
    DEFENSE:
      00-26: "Turnover (Steal: 5-12)"
      27-31: Foul while shooting
      32-59: Missed
      60-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 3
    "!": no
  - name: Ezi Magbegor
    position: F/C
    G: 37
    GS: 37
    MP: 31
    leeway: 3
    Height: 6-4
    Scoring: 15.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 8-10)"
      46-50: G Foul while shooting
      51-55: "G Turnover (Off Foul: 6)"
      56-70: G Assist
      71-99: "2, 7-10 Basket (3P: 9) [A: 71-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-02
    2PG: 03-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-33: Foul while shooting
      34: Missed
      35-45: Foul
      46-91: Block
      92-99: "Basket [A: 92-96]"
    INJ: 3
    "!": no
  - name: Jordan Horston
    G: 39
    GS: 14
    MP: 22
    leeway: 3
    Height: 6-2
    Scoring: 12.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 2, 6-8)"
      42: G Foul while shooting
      43-64: "G Turnover (Off Foul: 6)"
      65-80: 2, 6-8 Assist
      81-99: "Basket (3P: 10-11) [A: 81-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 11
    3PG: 00-03
    2PG: 04-33
    3PM: 34-52
    2PM: 53-99
    DEFENSE:
      00-27: "Turnover (Steal: 2, 5-12)"
      28-36: Foul while shooting
      37-45: Missed
      46-53: Foul
      54-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-70: "G Missed (3P: 3-11)"
      71: G Foul while shooting
      72-81: "6-11 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 14
    3PG: 00-15
    2PG: 16-23
    3PM: 24-84
    2PM: 85-99
    DEFENSE:
      00-28: "Turnover (Steal: 4-11)"
      29-42: Foul while shooting
      43-56: Missed
      57-67: Foul
      68-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-42: G Missed
      43-45: G Foul while shooting
      46-59: "G Turnover (Off Foul: 6)"
      60-82: 9-12 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-23: Foul while shooting
      24-60: Missed
      61-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-88]"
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
      07-70: "G Missed (3P: 2, 7-12)"
      71: 8-10 Foul while shooting
      72-79: "Turnover (Off Foul: 6)"
      80-96: Assist
      97-99: "Basket (3P: 6-10) [A: 97-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-11
    2PG: 12-23
    3PM: 24-66
    2PM: 67-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-35: Foul while shooting
      36-50: Missed
      51-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 5
    "!": no
  - name: Gabby Williams
    G: 12
    GS: 11
    MP: 29
    leeway: 1
    Height: 5-11
    Scoring: 14
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 7-10)"
      50: G Foul while shooting
      51-55: "G Turnover (Off Foul: 6)"
      56-72: G Assist
      73-99: "11 Basket (3P: 9-11) [A: 73-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-05
    2PG: 06-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-28: "Turnover (Steal: 4-11)"
      29-30: Foul while shooting
      31-60: Missed
      61-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-88]"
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
      08-44: "G Missed (3P: 6-12)"
      45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-94: 10-12 Assist
      95-99: "Basket (3P: 2, 9-10) [A: 95-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 14
    3PG: 00-05
    2PG: 06-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-36: Foul while shooting
      37-46: Missed
      47-62: Foul
      63-80: Block
      81-99: "Basket [A: 81-92]"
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
      07-47: "G Missed (3P: 4-12)"
      48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-97: 8-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-19
    3PM: 20-75
    2PM: 76-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-10)"
      25-46: Foul while shooting
      47-60: Missed
      61-78: Foul
      79-85: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 7-10)"
      62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-97: 7-8 Assist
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
      23-57: Missed
      58-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-60: 3-12 Missed
      61-73: Foul while shooting
      74-91: "Turnover (Off Foul: 6)"
      92-99: "Basket [A: 92-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 10
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-30: Foul while shooting
      31-56: Missed
      57-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 33
    "!": no
