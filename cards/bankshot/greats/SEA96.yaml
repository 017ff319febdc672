format: 1
for: bankshot
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 4.1
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-37: "G Missed (3P: 2, 8-10)"
    38-51: G Foul while shooting
    52-68: "G Turnover (Off Foul: 6)"
    69-79: 6-10 Assist
    80-99: "Basket (3P: 2, 9-10) [A: 80-93]"
  Off Reb: 5
  Def Reb: 5
  Assist: 14
  3PG: 00-05
  2PG: 06-32
  3PM: 33-51
  2PM: 52-99
  DEFENSE:
    00-18: "Turnover (Steal: 6-10)"
    19-30: Foul while shooting
    31-58: Missed
    59-64: Foul
    65-76: Block
    77-99: "Basket [A: 77-91]"
  INJ: 0
  "!": no
players:
  - name: Gary Payton
    position: PG
    G: 81
    GS: 81
    MP: 39
    leeway: 5
    Height: 6-4
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 8-10)"
      50-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-79: 6-10 Assist
      80-99: "Basket (3P: 10-12) [A: 80-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 28
    3PG: 00-04
    2PG: 05-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-29: Foul while shooting
      30-69: Missed
      70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 1
    "!": no
  - name: Hersey Hawkins
    position: SG
    G: 82
    GS: 82
    MP: 34
    leeway: 0
    Height: 6-3
    Scoring: 18.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 7-11)"
      52-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "8-10 Basket (3P: 8-11) [A: 80-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 12
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27: Foul while shooting
      28-65: Missed
      66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": no
  - name: Shawn Kemp
    position: PF
    G: 79
    GS: 76
    MP: 33
    leeway: 4
    Height: 6-10
    Scoring: 23.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-26: "G Missed (3P: 12)"
      27-62: G Foul while shooting
      63-89: "8-12 Turnover (Off Foul: 6)"
      90-98: Assist
      99: "Basket (3P: 12%70) [A: 99]"
    Off Reb: 10
    Def Reb: 11
    Assist: 10
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-33: Foul while shooting
      34-39: Missed
      40-51: Foul
      52-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 3
    "!": yes
  - name: Detlef Schrempf
    position: SF
    G: 63
    GS: 60
    MP: 35
    leeway: 2
    Height: 6-10
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: "G Missed (3P: 8-10)"
      43-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-89: 9-11 Assist
      90-99: "Basket (3P: 9-11) [A: 90-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-06
    2PG: 07-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-23: Foul while shooting
      24-66: Missed
      67-72: Foul
      73-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 19
    "!": no
  - name: Sam Perkins
    position: PF
    G: 82
    GS: 20
    MP: 26
    leeway: -2
    Height: 6-9
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-65: "G Missed (3P: 7-12)"
      66-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-87: 7-8 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-26: Foul while shooting
      27-55: Missed
      56-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Vincent Askew
    position: SG
    G: 69
    GS: 2
    MP: 25
    leeway: 0
    Height: 6-6
    Scoring: 13.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 8-10)"
      50-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-85: 8-11 Assist
      86-99: "Basket (3P: 10-12) [A: 86-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-31: Foul while shooting
      32-56: Missed
      57-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 13
    "!": no
  - name: Ervin Johnson
    position: C
    G: 81
    GS: 60
    MP: 19
    leeway: 0
    Height: 6-11
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-38: "G Missed (3P: 12)"
      39-47: G Foul while shooting
      48-72: "2, 5-10 Turnover (Off Foul: 6)"
      73-85: Assist
      86-99: "Basket (3P: 12%45) [A: 86-99]"
    Off Reb: 10
    Def Reb: 11
    Assist: 5
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-41: Foul while shooting
      42: Missed
      43-63: Foul
      64-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 1
    "!": yes
  - name: Nate McMillan
    position: PG
    G: 55
    GS: 14
    MP: 23
    leeway: 0
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-43: "G Missed (3P: 6-10)"
      44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-97: 10-12 Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 23
    3PG: 00-12
    2PG: 13-28
    3PM: 29-65
    2PM: 66-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33-52: Foul while shooting
      53-64: Missed
      65-80: Foul
      81-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 27
    "!": no
  - name: Frank Brickowski
    position: C
    G: 63
    GS: 8
    MP: 16
    leeway: 1
    Height: 6-9
    Scoring: 13.7
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: "G Missed (3P: 2, 6-8)"
      43-46: G Foul while shooting
      47-70: "G Turnover (Off Foul: 6)"
      71-85: Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-07
    2PG: 08-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-41: Foul while shooting
      42-58: Missed
      59-80: Foul
      81-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 19
    "!": yes
  - name: David Wingate
    position: SG
    G: 60
    GS: 3
    MP: 12
    leeway: -2
    Height: 6-5
    Scoring: 12.8
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-64: "G Missed (3P: 10-11)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-84: 11-12 Assist
      85-99: "Basket (3P: 10-12) [A: 85-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: 00-03
    2PG: 04-28
    3PM: 29-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-27: Foul while shooting
      28-63: Missed
      64-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 22
    "!": no
  - name: Eric Snow
    position: PG
    G: 43
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-3
    Scoring: 11.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-31: "G Missed (3P: 10-12)"
      32-44: G Foul while shooting
      45-65: "2, 5-10 Turnover (Off Foul: 6)"
      66-98: Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 25
    3PG: 00-01
    2PG: 02-29
    3PM: 30-37
    2PM: 38-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33-57: Foul while shooting
      58-69: Missed
      70-89: Foul
      90-91: Block
      92-99: "Basket [A: 92-95]"
    INJ: 39
    "!": no
  - name: Steve Scheffler
    position: C
    G: 35
    GS: 2
    MP: 5
    leeway: -1
    Height: 6-9
    Scoring: 12.7
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: "G Missed (3P: 9-11)"
      54-66: 9 Foul while shooting
      67-75: "Turnover (Off Foul: 6)"
      76-99: "Basket (3P: 11) [A: 76-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 5
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-39: Foul while shooting
      40-53: Missed
      54-70: Foul
      71-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 47
    "!": no
  - name: Sherell Ford
    position: SF
    G: 28
    GS: 1
    MP: 5
    leeway: -1
    Height: 6-7
    Scoring: 23.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-74: "G Missed (3P: 6-8)"
      75-91: Foul while shooting
      92: "Turnover (Off Foul: 6)"
      93-95: Assist
      96-99: "Basket (3P: 10-11) [A: 96-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 8
    3PG: 00-04
    2PG: 05-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-52: Foul while shooting
      53-62: Missed
      63-84: Foul
      85-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 54
    "!": no
