format: 1
for: bankshot
id: ORL95
name: 1994-95 Orlando Magic
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 7.1
home edge: 4.5
swing bonus: 2
Fast Break Offense: A
Fast Break Defense: -1
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-37: "G Missed (3P: 7-8)"
    38-51: G Foul while shooting
    52-64: "G Turnover (Off Foul: 6)"
    65-75: 10-12 Assist
    76-99: "Basket (3P: 9-10) [A: 76-92]"
  Off Reb: 6
  Def Reb: 5
  Assist: 15
  3PG: 00-04
  2PG: 05-34
  3PM: 35-49
  2PM: 50-99
  DEFENSE:
    00-10: "Turnover (Steal: 2, 7-12)"
    11-19: Foul while shooting
    20-49: Missed
    50-55: Foul
    56-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Shaquille O'Neal
    position: C
    G: 79
    GS: 79
    MP: 37
    leeway: 6
    Height: 7-1
    Scoring: 31.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-41: "G Missed (3P: 12%38)"
      42-67: 6-8 Foul while shooting
      68-70: "Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 11
    3PG: none
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-27: Missed
      28-32: Foul
      33-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 3
    "!": yes
  - name: Anfernee Hardaway
    position: PG
    G: 77
    GS: 77
    MP: 38
    leeway: -2
    Height: 6-7
    Scoring: 22.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-40: "G Missed (3P: 8-10)"
      41-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-83: 5-9 Assist
      84-99: "Basket (3P: 9-10) [A: 84-99]"
    Off Reb: 5
    Def Reb: 1
    Assist: 27
    3PG: 00-04
    2PG: 05-34
    3PM: 35-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18: Foul while shooting
      19-59: Missed
      60: Foul
      61-66: Block
      67-99: "Basket [A: 67-84]"
    INJ: 5
    "!": no
  - name: Horace Grant
    position: PF
    G: 74
    GS: 74
    MP: 36
    leeway: 3
    Height: 6-10
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: "G Missed (3P: 12)"
      45-51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-69: 3-11 Assist
      70-99: "Basket [A: 70-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-39
    3PM: 40
    2PM: 41-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-16: Foul while shooting
      17-43: Missed
      44-46: Foul
      47-66: Block
      67-99: "Basket [A: 67-84]"
    INJ: 8
    "!": no
  - name: Nick Anderson
    position: SG
    G: 76
    GS: 76
    MP: 34
    leeway: -1
    Height: 6-6
    Scoring: 18.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-50: "G Missed (3P: 7-11)"
      51: G Foul while shooting
      52-56: "G Turnover (Off Foul: 6)"
      57-77: 6-10 Assist
      78-99: "Basket (3P: 6-8) [A: 78-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 17
    3PG: 00-12
    2PG: 13-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20: Foul while shooting
      21-58: Missed
      59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 6
    "!": no
  - name: Donald Royal
    position: SF
    G: 70
    GS: 68
    MP: 26
    leeway: -4
    Height: 6-8
    Scoring: 13.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-24: "G Missed (3P: 12%72)"
      25-50: G Foul while shooting
      51-68: "G Turnover (Off Foul: 6)"
      69-98: 9-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 15
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-20: Foul while shooting
      21-56: Missed
      57-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 12
    "!": no
  - name: Brian Shaw
    position: PG
    G: 78
    GS: 9
    MP: 24
    leeway: -2
    Height: 6-6
    Scoring: 11
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 7-10)"
      49: G Foul while shooting
      50-78: "5-11 Turnover (Off Foul: 6)"
      79-94: Assist
      95-99: "Basket (3P: 9-12) [A: 95-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 31
    3PG: 00-06
    2PG: 07-27
    3PM: 28-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-29: Foul while shooting
      30-57: Missed
      58-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 4
    "!": no
  - name: Dennis Scott
    position: SF
    G: 62
    GS: 10
    MP: 24
    leeway: -1
    Height: 6-8
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-64: "G Missed (3P: 6-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-81: 2, 7-10 Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-22: Foul while shooting
      23-57: Missed
      58-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-86]"
    INJ: 20
    "!": no
  - name: Anthony Bowie
    position: SG
    G: 77
    GS: 4
    MP: 16
    leeway: -2
    Height: 6-6
    Scoring: 13.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: "G Missed (3P: 10-12)"
      45: G Foul while shooting
      46-60: "G Turnover (Off Foul: 6)"
      61-84: 4-11 Assist
      85-99: "Basket (3P: 11-12) [A: 85-99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 18
    3PG: 00-01
    2PG: 02-32
    3PM: 33-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-33: Foul while shooting
      34-52: Missed
      53-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 5
    "!": no
  - name: Anthony Avent
    position: PF
    G: 71
    GS: 3
    MP: 15
    leeway: -2
    Height: 6-9
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-65: 3-12 Missed
      66-69: Foul while shooting
      70-83: "Turnover (Off Foul: 6)"
      84-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-38: Foul while shooting
      39: Missed
      40-61: Foul
      62-91: Block
      92-99: "Basket [A: 92-95]"
    INJ: 11
    "!": yes
  - name: Jeff Turner
    position: PF
    G: 49
    GS: 5
    MP: 12
    leeway: -2
    Height: 6-9
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-70: "G Missed (3P: 7-11)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-89: 6-11 Assist
      90-99: "Basket (3P: 6-8) [A: 90-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-38: Foul while shooting
      39-57: Missed
      58-79: Foul
      80-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 33
    "!": no
  - name: Tree Rollins
    position: C
    G: 51
    GS: 3
    MP: 9
    leeway: -2
    Height: 7-1
    Scoring: 5.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: G Missed
      49-72: 5-11 Foul while shooting
      73-94: "Turnover (Off Foul: 6)"
      95-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 4
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-26: Foul while shooting
      27: Missed
      28-42: Foul
      43-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 31
    "!": no
  - name: Brooks Thompson
    position: PG
    G: 38
    GS: 2
    MP: 6
    leeway: -1
    Height: 6-4
    Scoring: 18.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 6-11)"
      52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-97: 9 Assist
      98-99: "Basket (3P: 7-10) [A: 98-99]"
    Off Reb: 3
    Def Reb: 1
    Assist: 22
    3PG: 00-10
    2PG: 11-27
    3PM: 28-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-46: Foul while shooting
      47-52: Missed
      53-74: Foul
      75-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 44
    "!": no
  - name: Darrell Armstrong
    position: PG
    G: 3
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-1
    Scoring: 20
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: "G Missed (3P: 6-11)"
      54-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-86: 2, 8-10 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-28: Foul while shooting
      29-50: Missed
      51-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Geert Hammink
    position: C
    G: 1
    GS: 0
    MP: 7
    leeway: -1
    Height: 7-0
    Scoring: 14.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: G Missed
      57-66: G Foul while shooting
      67-73: "G Turnover (Off Foul: 6)"
      74-86: 9 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-22: Foul while shooting
      23-49: Missed
      50-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Keith Tower
    position: C
    G: 3
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-11
    Scoring: 10.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: G Missed
      59-68: 5-12 Foul while shooting
      69-80: "Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 12
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-21: Foul while shooting
      22-49: Missed
      50-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-86]"
    INJ: 70
    "!": no
