format: 1
for: bankshot
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 7.8
home edge: 4.8
swing bonus: 4
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 2
    Height: 6-4
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: "G Missed (3P: 8-10)"
      48-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-76: 5-12 Assist
      77-99: "Basket (3P: 9-10) [A: 77-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 28
    3PG: 00-04
    2PG: 05-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-32: Foul while shooting
      33-68: Missed
      69-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 1
    "!": no
  - name: Hersey Hawkins
    position: SG
    G: 82
    GS: 82
    MP: 34
    leeway: -1
    Height: 6-3
    Scoring: 18.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-50: "G Missed (3P: 7-11)"
      51-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "8-10 Basket (3P: 8-12) [A: 80-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 12
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-28: Foul while shooting
      29-63: Missed
      64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Shawn Kemp
    position: PF
    G: 79
    GS: 76
    MP: 33
    leeway: 5
    Height: 6-10
    Scoring: 23.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-26: "G Missed (3P: 12%79)"
      27-60: G Foul while shooting
      61-86: "7-10 Turnover (Off Foul: 6)"
      87-98: Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 10
    3PG: none
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-31: Foul while shooting
      32-37: Missed
      38-48: Foul
      49-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 3
    "!": yes
  - name: Detlef Schrempf
    position: SF
    G: 63
    GS: 60
    MP: 35
    leeway: 4
    Height: 6-10
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: "G Missed (3P: 2, 8-10)"
      40-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-86: 7-10 Assist
      87-99: "Basket (3P: 9-12) [A: 87-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-06
    2PG: 07-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-24: Foul while shooting
      25-63: Missed
      64-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-86]"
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
      09-64: "G Missed (3P: 2, 7-12)"
      65-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-82: 6-11 Assist
      83-99: "Basket (3P: 7-10) [A: 83-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-25: Foul while shooting
      26-52: Missed
      53-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-45: "G Missed (3P: 9-12)"
      46-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-82: 7-11 Assist
      83-99: "Basket (3P: 10-12) [A: 83-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-34: Foul while shooting
      35-60: Missed
      61-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 13
    "!": no
  - name: Ervin Johnson
    position: C
    G: 81
    GS: 60
    MP: 19
    leeway: 1
    Height: 6-11
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-41: "G Missed (3P: 12%66)"
      42-55: G Foul while shooting
      56-78: "7-10 Turnover (Off Foul: 6)"
      79-84: Assist
      85-99: "Basket (3P: 12%44) [A: 85-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 5
    3PG: none
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-42: Foul while shooting
      43: Missed
      44-65: Foul
      66-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 1
    "!": yes
  - name: Nate McMillan
    position: PG
    G: 55
    GS: 14
    MP: 23
    leeway: -1
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 2, 7-12)"
      50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-97: 9 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 23
    3PG: 00-12
    2PG: 13-28
    3PM: 29-65
    2PM: 66-99
    DEFENSE:
      00-36: "Turnover (Steal: 3-12)"
      37-57: Foul while shooting
      58-60: Missed
      61-77: Foul
      78-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 27
    "!": no
  - name: Frank Brickowski
    position: C
    G: 63
    GS: 8
    MP: 16
    leeway: -1
    Height: 6-9
    Scoring: 13.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-41: "G Missed (3P: 2, 7-10)"
      42-48: G Foul while shooting
      49-71: "3-11 Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 8-10) [A: 83-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-07
    2PG: 08-32
    3PM: 33-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-43: Foul while shooting
      44-57: Missed
      58-79: Foul
      80-86: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: "G Missed (3P: 2, 9-10)"
      59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-81: 2, 7-12 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: 00-03
    2PG: 04-28
    3PM: 29-39
    2PM: 40-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-28: Foul while shooting
      29-61: Missed
      62-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 22
    "!": no
  - name: Eric Snow
    position: PG
    G: 43
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-3
    Scoring: 11.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-24: "G Missed (3P: 9)"
      25-37: G Foul while shooting
      38-63: "4-11 Turnover (Off Foul: 6)"
      64-99: Assist
    Off Reb: 3
    Def Reb: 3
    Assist: 25
    3PG: 00-01
    2PG: 02-29
    3PM: 30-37
    2PM: 38-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-59: Foul while shooting
      60-69: Missed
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: "G Missed (3P: 9-10)"
      53-67: 10-12 Foul while shooting
      68-76: "Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 11) [A: 77-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 5
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-42: Foul while shooting
      43-58: Missed
      59-78: Foul
      79-85: Block
      86-99: "Basket [A: 86-92]"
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
      09-69: "G Missed (3P: 2, 6-8)"
      70-89: 9-11 Foul while shooting
      90: "Turnover (Off Foul: 6)"
      91-93: Assist
      94-99: "Basket (3P: 10-11) [A: 94-99]"
    Off Reb: 6
    Def Reb: 3
    Assist: 8
    3PG: 00-04
    2PG: 05-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-31: "Turnover (Steal: 3-12)"
      32-58: Foul while shooting
      59-62: Missed
      63-84: Foul
      85-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 54
    "!": no
