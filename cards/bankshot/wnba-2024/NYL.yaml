format: 1
for: bankshot
id: NYL
name: New York Liberty
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 9.1
home edge: 0.5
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
    leeway: 0
    Height: 6-4
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 8-12)"
      53-74: G Foul while shooting
      75-76: "G Turnover (Off Foul: 6)"
      77-97: 8-10 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 5
    Def Reb: 10
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-24: Foul while shooting
      25-45: Missed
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
    leeway: 0
    Height: 5-11
    Scoring: 22.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 6-10)"
      56-58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-86: G Assist
      87-99: "10-11 Basket (3P: 7-10) [A: 87-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-11
    2PG: 12-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16: Foul while shooting
      17-62: Missed
      63: Foul
      64-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 2
    "!": no
  - name: Jonquel Jones
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: 2
    Height: 6-6
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 2, 5-10)"
      32-39: G Foul while shooting
      40-57: "G Turnover (Off Foul: 6)"
      58-82: 5-12 Assist
      83-99: "Basket (3P: 8-11) [A: 83-99]"
    Off Reb: 6
    Def Reb: 11
    Assist: 15
    3PG: 00-09
    2PG: 10-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-45: Missed
      46-53: Foul
      54-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 1
    "!": no
  - name: Betnijah Laney-Hamilton
    position: G/F
    G: 28
    GS: 25
    MP: 30
    leeway: 1
    Height: 6-0
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 2, 6-8)"
      51: G Foul while shooting
      52-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "8-10 Basket (3P: 2, 8-10) [A: 82-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-09
    2PG: 10-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-24: Foul while shooting
      25-67: Missed
      68-72: Foul
      73-74: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 2, 5-12)"
      48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-84: 8-11 Assist
      85-99: "Basket (3P: 5-9) [A: 85-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-12)"
      21-40: Foul while shooting
      41-62: Missed
      63-78: Foul
      79-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 0
    "!": no
  - name: Kayla Thornton
    G: 40
    GS: 11
    MP: 20
    leeway: 0
    Height: 6-1
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-84: "3-12 Missed (3P: 5-10)"
      85: Foul while shooting
      86: "Turnover (Off Foul: 6)"
      87-92: Assist
      93-99: "Basket (3P: 6-10) [A: 93-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 5
    3PG: 00-14
    2PG: 15-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-25: Foul while shooting
      26-60: Missed
      61-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 0
    "!": no
  - name: Courtney Vandersloot
    position: G
    G: 31
    GS: 31
    MP: 22
    leeway: -2
    Height: 5-8
    Scoring: 11.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 2, 7-12)"
      43: G Foul while shooting
      44-65: "6-12 Turnover (Off Foul: 6)"
      66-85: Assist
      86-99: "Basket (3P: 9-11) [A: 86-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 28
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-27: Foul while shooting
      28-44: Missed
      45-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 9
    "!": no
  - name: Kennedy Burke
    position: G/F
    G: 38
    GS: 3
    MP: 12
    leeway: 0
    Height: 6-1
    Scoring: 11.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 6-10)"
      57: G Foul while shooting
      58-72: "5-12 Turnover (Off Foul: 6)"
      73-91: Assist
      92-99: "Basket (3P: 8-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-42: Foul while shooting
      43-54: Missed
      55-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-93]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 11-12)"
      37-64: G Foul while shooting
      65-75: "7-11 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-42: Foul while shooting
      43: Missed
      44-58: Foul
      59-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 14
    "!": no
  - name: Ivana Dojkić
    position: G
    G: 26
    GS: 0
    MP: 10
    leeway: 0
    Height: 5-11
    Scoring: 13.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "G Missed (3P: 2, 7-12)"
      66-78: 2, 5-12 Foul while shooting
      79-90: "Turnover (Off Foul: 6)"
      91-97: Assist
      98-99: "Basket (3P: 5-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-13
    2PG: 14-24
    3PM: 25-65
    2PM: 66-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-35: Foul while shooting
      36-63: Missed
      64-78: Foul
      79-82: Block
      83-99: "Basket [A: 83-92]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: G Missed
      65-73: 3-12 Foul while shooting
      74-81: "Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 9) [A: 91-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-32: Foul while shooting
      33: Missed
      34-52: Foul
      53-82: Block
      83-99: "Basket [A: 83-92]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 7-11)"
      45-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-78: Assist
      79-99: "Basket (3P: 9-12) [A: 79-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 14
    3PG: 00-06
    2PG: 07-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-35: Foul while shooting
      36-40: Missed
      41-51: Foul
      52-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 30
    "!": no
