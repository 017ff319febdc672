format: 1
for: bankshot
id: NYL
name: New York Liberty
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 9.1
home edge: 0.3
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
    leeway: 1
    Height: 6-4
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-57: "G Missed (3P: 8-12)"
      58-77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-96: 9-12 Assist
      97-99: "Basket (3P: 2, 9-10) [A: 97-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-23: Foul while shooting
      24-44: Missed
      45-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 2
    "!": no
  - name: Sabrina Ionescu
    position: G
    G: 38
    GS: 38
    MP: 32
    leeway: -1
    Height: 5-11
    Scoring: 22.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-87: G Assist
      88-99: "11 Basket (3P: 7-10) [A: 88-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-11
    2PG: 12-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15: Foul while shooting
      16-64: Missed
      65: Foul
      66-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 2
    "!": no
  - name: Jonquel Jones
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: 3
    Height: 6-6
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 5-11)"
      34-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-84: 6-12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-99]"
    Off Reb: 6
    Def Reb: 11
    Assist: 15
    3PG: 00-09
    2PG: 10-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-23: Foul while shooting
      24-46: Missed
      47-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-91]"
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-84: G Assist
      85-99: "2, 9-10 Basket (3P: 8-11) [A: 85-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 15
    3PG: 00-09
    2PG: 10-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-23: Foul while shooting
      24-70: Missed
      71-74: Foul
      75-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 12
    "!": no
  - name: Leonie Fiebich
    G: 40
    GS: 15
    MP: 21
    leeway: -3
    Height: 6-4
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 5-11)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-82: 8-11 Assist
      83-99: "Basket (3P: 5-9) [A: 83-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-41: Foul while shooting
      42-62: Missed
      63-79: Foul
      80-86: Block
      87-99: "Basket [A: 87-94]"
    INJ: 0
    "!": no
  - name: Kayla Thornton
    G: 40
    GS: 11
    MP: 20
    leeway: 0
    Height: 6-1
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-83: "3-12 Missed (3P: 5-10)"
      84: Foul while shooting
      85-86: "Turnover (Off Foul: 6)"
      87-95: Assist
      96-99: "Basket (3P: 6-12) [A: 96-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 5
    3PG: 00-14
    2PG: 15-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-26: Foul while shooting
      27-61: Missed
      62-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-43: "G Missed (3P: 7-11)"
      44: G Foul while shooting
      45-64: "5-10 Turnover (Off Foul: 6)"
      65-86: Assist
      87-99: "Basket (3P: 9-11) [A: 87-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 28
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-25: Foul while shooting
      26-53: Missed
      54-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 6-10)"
      55: G Foul while shooting
      56-70: "3-12 Turnover (Off Foul: 6)"
      71-90: Assist
      91-99: "Basket (3P: 9-12) [A: 91-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-42: Foul while shooting
      43-50: Missed
      51-64: Foul
      65-85: Block
      86-99: "Basket [A: 86-93]"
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
      07-41: "G Missed (3P: 11-12)"
      42-64: G Foul while shooting
      65-72: "5-10 Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-40: Foul while shooting
      41-42: Missed
      43-56: Foul
      57-85: Block
      86-99: "Basket [A: 86-93]"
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
      00-07: G Foul
      08-62: "G Missed (3P: 2, 7-12)"
      63-73: G Foul while shooting
      74-82: "2, 8-10 Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 11
    3PG: 00-13
    2PG: 14-24
    3PM: 25-65
    2PM: 66-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-40: Foul while shooting
      41-66: Missed
      67-83: Foul
      84-86: Block
      87-99: "Basket [A: 87-94]"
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
      07-67: G Missed
      68-74: 5-12 Foul while shooting
      75-83: "Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket (3P: 9) [A: 91-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-32: Foul while shooting
      33-37: Missed
      38-56: Foul
      57-84: Block
      85-99: "Basket [A: 85-93]"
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
      07-51: "G Missed (3P: 7-11)"
      52-60: G Foul while shooting
      61-69: "7-11 Turnover (Off Foul: 6)"
      70-84: Assist
      85-99: "Basket (3P: 9-12) [A: 85-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 14
    3PG: 00-06
    2PG: 07-30
    3PM: 31-58
    2PM: 59-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-51: Foul while shooting
      52: Missed
      53-71: Foul
      72-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 30
    "!": no
