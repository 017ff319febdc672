format: 1
for: bankshot
id: NYL
name: New York Liberty
season: WNBA 2024
games: 40
drafted: no
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 200
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-43: "G Missed (3P: 7-12)"
    44-52: G Foul while shooting
    53-67: "G Turnover (Off Foul: 6)"
    68-78: G Assist
    79-99: "9 Basket (3P: 8-11) [A: 79-94]"
  Off Reb: 3
  Def Reb: 6
  Assist: 15
  3PG: 00-09
  2PG: 10-30
  3PM: 31-62
  2PM: 63-99
  DEFENSE:
    00-14: "Turnover (Steal: 6-10)"
    15-19: Foul while shooting
    20-53: Missed
    54-59: Foul
    60-72: Block
    73-99: "Basket [A: 73-91]"
  INJ: 0
  "!": no
players:
  - name: Breanna Stewart
    G: 38
    GS: 38
    MP: 33
    leeway: 3
    Height: 6-4
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 6-8)"
      56-77: G Foul while shooting
      78-80: "G Turnover (Off Foul: 6)"
      81-97: 9-10 Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-22: Foul while shooting
      23-45: Missed
      46-48: Foul
      49-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 2
    "!": no
  - name: Sabrina Ionescu
    position: G
    G: 38
    GS: 38
    MP: 32
    leeway: 1
    Height: 5-11
    Scoring: 22.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 6-10)"
      53-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-85: G Assist
      86-99: "9-10 Basket (3P: 7-10) [A: 86-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-11
    2PG: 12-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13: Foul while shooting
      14-61: Missed
      62: Foul
      63-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 2
    "!": no
  - name: Jonquel Jones
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: 0
    Height: 6-6
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-29: "G Missed (3P: 5-11)"
      30-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-80: 4-11 Assist
      81-99: "Basket (3P: 8-11) [A: 81-99]"
    Off Reb: 6
    Def Reb: 11
    Assist: 15
    3PG: 00-09
    2PG: 10-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-22: Foul while shooting
      23-46: Missed
      47-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 1
    "!": no
  - name: Betnijah Laney-Hamilton
    position: G/F
    G: 28
    GS: 25
    MP: 30
    leeway: 3
    Height: 6-0
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 2, 6-8)"
      48: G Foul while shooting
      49-71: "G Turnover (Off Foul: 6)"
      72-82: G Assist
      83-99: "7-8 Basket (3P: 8-11) [A: 83-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 15
    3PG: 00-09
    2PG: 10-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-22: Foul while shooting
      23-67: Missed
      68-73: Foul
      74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 12
    "!": no
  - name: Leonie Fiebich
    G: 40
    GS: 15
    MP: 21
    leeway: -2
    Height: 6-4
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 5-11)"
      46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63-83: 2, 6-8 Assist
      84-99: "Basket (3P: 6-11) [A: 84-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-38: Foul while shooting
      39-63: Missed
      64-78: Foul
      79-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 0
    "!": no
  - name: Kayla Thornton
    G: 40
    GS: 11
    MP: 20
    leeway: -1
    Height: 6-1
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-79: "G Missed (3P: 6-12)"
      80: G Foul while shooting
      81-83: "2, 8-10 Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket (3P: 6-12) [A: 91-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 5
    3PG: 00-14
    2PG: 15-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-22: Foul while shooting
      23-62: Missed
      63-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 0
    "!": no
  - name: Courtney Vandersloot
    position: G
    G: 31
    GS: 31
    MP: 22
    leeway: -1
    Height: 5-8
    Scoring: 11.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 7-11)"
      37: G Foul while shooting
      38-60: "3-11 Turnover (Off Foul: 6)"
      61-81: Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 28
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-24: Foul while shooting
      25-47: Missed
      48-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 9
    "!": no
  - name: Kennedy Burke
    position: G/F
    G: 38
    GS: 3
    MP: 12
    leeway: -2
    Height: 6-1
    Scoring: 11.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60-74: "6-12 Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-32: Foul while shooting
      33-50: Missed
      51-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 2
    "!": no
  - name: Nyara Sabally
    position: C
    G: 26
    GS: 0
    MP: 14
    leeway: -3
    Height: 6-5
    Scoring: 14.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: "G Missed (3P: 11-12)"
      35-59: G Foul while shooting
      60-72: "2, 5-12 Turnover (Off Foul: 6)"
      73-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-33: Foul while shooting
      34-39: Missed
      40-50: Foul
      51-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 14
    "!": no
  - name: Ivana Dojkić
    position: G
    G: 26
    GS: 0
    MP: 10
    leeway: -1
    Height: 5-11
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "G Missed (3P: 7-12)"
      72-83: 6-8 Foul while shooting
      84-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-13
    2PG: 14-24
    3PM: 25-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-33: Foul while shooting
      34-61: Missed
      62-75: Foul
      76-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 14
    "!": no
  - name: Marquesha Davis
    position: G
    G: 20
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-0
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: G Missed
      69-77: 2, 7-10 Foul while shooting
      78-86: "Turnover (Off Foul: 6)"
      87: Assist
      88-99: "Basket (3P: 9) [A: 88-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-30: Foul while shooting
      31-34: Missed
      35-51: Foul
      52-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 20
    "!": no
  - name: Jaylyn Sherrod
    position: G
    G: 10
    GS: 0
    MP: 4
    leeway: -1
    Height: 5-7
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 7-11)"
      48-58: G Foul while shooting
      59-69: "6-10 Turnover (Off Foul: 6)"
      70-79: Assist
      80-99: "Basket (3P: 9-12) [A: 80-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-06
    2PG: 07-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-44: Foul while shooting
      45-51: Missed
      52-67: Foul
      68-86: Block
      87-99: "Basket [A: 87-94]"
    INJ: 30
    "!": no
