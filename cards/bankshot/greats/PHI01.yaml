format: 1
for: bankshot
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 4.3
home edge: 3.9
swing bonus: 4
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Nazr Mohammed (1 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
Fast Break Defense: -1
Pace: -1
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
    00-04: G Foul
    05-40: "G Missed (3P: 9-10)"
    41-54: G Foul while shooting
    55-69: "G Turnover (Off Foul: 6)"
    70-80: 8-12 Assist
    81-99: "Basket (3P: 9) [A: 81-92]"
  Off Reb: 5
  Def Reb: 5
  Assist: 12
  3PG: 00-02
  2PG: 03-30
  3PM: 31-40
  2PM: 41-99
  DEFENSE:
    00-13: "Turnover (Steal: 2, 7-12)"
    14-19: Foul while shooting
    20-54: Missed
    55-59: Foul
    60-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: Allen Iverson
    position: SG
    G: 71
    GS: 71
    MP: 42
    leeway: -1
    Height: 6-0
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: "G Missed (3P: 2, 9-10)"
      59-74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-89: 2, 8-10 Assist
      90-99: "Basket (3P: 10-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-03
    2PG: 04-29
    3PM: 30-42
    2PM: 43-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28: Foul while shooting
      29-65: Missed
      66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 11
    "!": no
  - name: George Lynch
    position: SF
    G: 82
    GS: 80
    MP: 32
    leeway: -1
    Height: 6-8
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: "G Missed (3P: 10-11)"
      57-62: G Foul while shooting
      63-74: "5-10 Turnover (Off Foul: 6)"
      75-93: Assist
      94-99: "Basket (3P: 11-12) [A: 94-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 8
    3PG: 00-01
    2PG: 02-30
    3PM: 31-38
    2PM: 39-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-27: Foul while shooting
      28-60: Missed
      61-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 0
    "!": no
  - name: Aaron McKie
    position: SG
    G: 76
    GS: 33
    MP: 32
    leeway: -2
    Height: 6-5
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-35: "G Missed (3P: 8-11)"
      36: G Foul while shooting
      37-59: "G Turnover (Off Foul: 6)"
      60-92: 7-10 Assist
      93-99: "Basket (3P: 10-12) [A: 93-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 24
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-21: Foul while shooting
      22-68: Missed
      69-71: Foul
      72-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 6
    "!": no
  - name: Tyrone Hill
    position: PF
    G: 76
    GS: 75
    MP: 31
    leeway: 0
    Height: 6-9
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: "G Missed (3P: 12%21)"
      54-71: 2, 7-10 Foul while shooting
      72-88: "Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 3
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-21: Foul while shooting
      22-57: Missed
      58-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 6
    "!": no
  - name: Theo Ratliff
    position: C
    G: 50
    GS: 50
    MP: 36
    leeway: 3
    Height: 6-10
    Scoring: 13.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-40: G Missed
      41-56: G Foul while shooting
      57-79: "5-12 Turnover (Off Foul: 6)"
      80-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-20: Foul while shooting
      21: Missed
      22-32: Foul
      33-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 32
    "!": no
  - name: Eric Snow
    position: PG
    G: 50
    GS: 50
    MP: 35
    leeway: -1
    Height: 6-3
    Scoring: 11.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-35: "G Missed (3P: 11)"
      36-42: G Foul while shooting
      43-56: "G Turnover (Off Foul: 6)"
      57-94: 7-12 Assist
      95-99: "Basket (3P: 12) [A: 95-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 32
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-20: Foul while shooting
      21-68: Missed
      69-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 32
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 48
    GS: 5
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 7-8)"
      52-54: G Foul while shooting
      55-62: "5-9 Turnover (Off Foul: 6)"
      63-87: Assist
      88-99: "Basket (3P: 9-12) [A: 88-98]"
    Off Reb: 6
    Def Reb: 6
    Assist: 15
    3PG: 00-06
    2PG: 07-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-19: Foul while shooting
      20-68: Missed
      69-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 34
    "!": no
  - name: Dikembe Mutombo
    position: C
    G: 26
    GS: 26
    MP: 34
    leeway: 4
    Height: 7-2
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-36: G Missed
      37-66: G Foul while shooting
      67-89: "8-11 Turnover (Off Foul: 6)"
      90-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 5
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-12: Foul while shooting
      13-30: Missed
      31-34: Foul
      35-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 56
    "!": no
  - name: Jumaine Jones
    position: SF
    G: 65
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-8
    Scoring: 14
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-63: "G Missed (3P: 2, 8-10)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-81: 9-12 Assist
      82-99: "Basket (3P: 9-10) [A: 82-97]"
    Off Reb: 7
    Def Reb: 7
    Assist: 6
    3PG: 00-04
    2PG: 05-30
    3PM: 31-47
    2PM: 48-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-19: Foul while shooting
      20-51: Missed
      52-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 17
    "!": no
  - name: Kevin Ollie
    position: PG
    G: 51
    GS: 4
    MP: 15
    leeway: 0
    Height: 6-2
    Scoring: 10.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: "G Missed (3P: 12)"
      48-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-94: 12 Assist
      95-99: "Basket (3P: 12%85) [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: none
    2PG: 00-29
    3PM: 30-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-30: Foul while shooting
      31-65: Missed
      66-79: Foul
      80-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 31
    "!": no
  - name: Todd MacCulloch
    position: C
    G: 63
    GS: 3
    MP: 9
    leeway: 0
    Height: 7-0
    Scoring: 17.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: G Missed
      45-62: G Foul while shooting
      63-68: "9-12 Turnover (Off Foul: 6)"
      69-71: Assist
      72-99: "Basket [A: 72-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 4
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-34: Foul while shooting
      35-44: Missed
      45-67: Foul
      68-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 19
    "!": no
  - name: Rodney Buford
    position: SF
    G: 47
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-5
    Scoring: 17
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-71: "G Missed (3P: 9-10)"
      72: G Foul while shooting
      73-77: "G Turnover (Off Foul: 6)"
      78-80: 6-10 Assist
      81-99: "Basket (3P: 10-12) [A: 81-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-03
    2PG: 04-29
    3PM: 30-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-38: Foul while shooting
      39-49: Missed
      50-69: Foul
      70-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 35
    "!": no
  - name: Matt Geiger
    position: C
    G: 35
    GS: 4
    MP: 15
    leeway: 1
    Height: 7-0
    Scoring: 15.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-76: "4-11 Missed (3P: 12%56)"
      77-81: Foul while shooting
      82-84: "Turnover (Off Foul: 6)"
      85-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-27
    3PM: 28
    2PM: 29-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-31: Foul while shooting
      32-53: Missed
      54-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 47
    "!": no
  - name: Vernon Maxwell
    position: PG
    G: 24
    GS: 6
    MP: 16
    leeway: 1
    Height: 6-4
    Scoring: 12.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-72: "3-11 Missed (3P: 2, 7-12)"
      73: Foul while shooting
      74-77: "Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-10
    2PG: 11-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-28: Foul while shooting
      29-64: Missed
      65-77: Foul
      78-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 58
    "!": no
  - name: Nazr Mohammed
    position: C
    G: 30
    GS: 3
    MP: 7
    leeway: -1
    Height: 6-10
    Scoring: 18.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-63: 2, 5-12 Missed
      64-77: Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-80: Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 9
    Def Reb: 9
    Assist: 5
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-39: Foul while shooting
      40-45: Missed
      46-68: Foul
      69-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 52
    "!": no
  - name: Pepe Sánchez
    position: PG
    G: 24
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-4
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 11-12)"
      49: G Foul while shooting
      50-51: "G Turnover (Off Foul: 6)"
      52-96: 7-11 Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 34
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-52: Foul while shooting
      53-60: Missed
      61-83: Foul
      84-91: Block
      92-99: "Basket [A: 92-95]"
    INJ: 58
    "!": no
  - name: Raja Bell
    position: SG
    G: 5
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-5
    Scoring: 9.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-67: "G Missed (3P: 2, 8-10)"
      68-72: 5-10 Foul while shooting
      73-85: "Turnover (Off Foul: 6)"
      86-93: Assist
      94-99: "Basket (3P: 7-8) [A: 94-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 9
    3PG: 00-05
    2PG: 06-26
    3PM: 27-50
    2PM: 51-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-16: Foul while shooting
      17-59: Missed
      60-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Roshown McLeod
    position: SF
    G: 1
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 9.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-67: "G Missed (3P: 8-11)"
      68-74: 2, 7-10 Foul while shooting
      75-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-21: Foul while shooting
      22-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Anthony Miller
    position: PF
    G: 1
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-9
    Scoring: 11.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-62: G Missed
      63-70: G Foul while shooting
      71-80: "11-12 Turnover (Off Foul: 6)"
      81-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-54: Missed
      55-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
