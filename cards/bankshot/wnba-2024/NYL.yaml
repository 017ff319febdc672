format: 1
for: bankshot
id: NYL
name: New York Liberty
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 9.1
home edge: 0.2
swing bonus: 6
Fast Break Defense: -1
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 200
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 1
    Height: 6-4
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 6-8)"
      56-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-92: 6-8 Assist
      93-99: "Basket (3P: 2, 9-10) [A: 93-99]"
    Off Reb: 6
    Def Reb: 11
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-23: Foul while shooting
      24-46: Missed
      47-49: Foul
      50-73: Block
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 6-10)"
      58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-84: G Assist
      85-99: "9-11 Basket (3P: 2, 7-10) [A: 85-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-11
    2PG: 12-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16: Foul while shooting
      17-60: Missed
      61: Foul
      62-69: Block
      70-99: "Basket [A: 70-87]"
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
      07-32: "G Missed (3P: 2, 5-10)"
      33-39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-77: G Assist
      78-99: "12 Basket (3P: 2, 8-10) [A: 78-99]"
    Off Reb: 6
    Def Reb: 11
    Assist: 15
    3PG: 00-09
    2PG: 10-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-22: Foul while shooting
      23-46: Missed
      47-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 1
    "!": no
  - name: Betnijah Laney-Hamilton
    position: G/F
    G: 28
    GS: 25
    MP: 30
    leeway: 2
    Height: 6-0
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 7-10)"
      51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-82: G Assist
      83-99: "7-8 Basket (3P: 8-11) [A: 83-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 15
    3PG: 00-09
    2PG: 10-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-24: Foul while shooting
      25-68: Missed
      69-72: Foul
      73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 12
    "!": no
  - name: Leonie Fiebich
    G: 40
    GS: 15
    MP: 21
    leeway: -1
    Height: 6-4
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 5-11)"
      48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-80: 7-12 Assist
      81-99: "Basket (3P: 5-9) [A: 81-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-38: Foul while shooting
      39-61: Missed
      62-76: Foul
      77-82: Block
      83-99: "Basket [A: 83-92]"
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
      07-76: "G Missed (3P: 5-10)"
      77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-85: 6-8 Assist
      86-99: "Basket (3P: 5-9) [A: 86-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 5
    3PG: 00-14
    2PG: 15-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-27: Foul while shooting
      28-60: Missed
      61-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-90]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 7-12)"
      40: G Foul while shooting
      41-63: "5-12 Turnover (Off Foul: 6)"
      64-84: Assist
      85-99: "Basket (3P: 9-12) [A: 85-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 28
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-28: Foul while shooting
      29-48: Missed
      49-57: Foul
      58-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 9
    "!": no
  - name: Kennedy Burke
    position: G/F
    G: 38
    GS: 3
    MP: 12
    leeway: -1
    Height: 6-1
    Scoring: 11.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-63: "G Missed (3P: 6-10)"
      64: G Foul while shooting
      65-74: "7-12 Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-40: Foul while shooting
      41-52: Missed
      53-66: Foul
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 11-12)"
      36-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-82: 11-12 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 7
    3PG: none
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-36: Foul while shooting
      37-38: Missed
      39-51: Foul
      52-81: Block
      82-99: "Basket [A: 82-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "G Missed (3P: 7-12)"
      72-81: 2, 7-10 Foul while shooting
      82-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-13
    2PG: 14-24
    3PM: 25-65
    2PM: 66-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-38: Foul while shooting
      39-60: Missed
      61-79: Foul
      80-84: Block
      85-99: "Basket [A: 85-93]"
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
      07-74: 3-12 Missed
      75-80: Foul while shooting
      81-82: "Turnover (Off Foul: 6)"
      83: Assist
      84-99: "Basket (3P: 9) [A: 84-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-30: Foul while shooting
      31: Missed
      32-49: Foul
      50-90: Block
      91-99: "Basket [A: 91-95]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 7-10)"
      53-62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-78: Assist
      79-99: "Basket (3P: 9-12) [A: 79-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 14
    3PG: 00-06
    2PG: 07-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-43: Foul while shooting
      44: Missed
      45-62: Foul
      63-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 30
    "!": no
