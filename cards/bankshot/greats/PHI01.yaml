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
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Nazr Mohammed (1 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
Fast Break Defense: -1
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
    leeway: 4
    Height: 6-0
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-57: "G Missed (3P: 2, 9-10)"
      58-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-88: 6-8 Assist
      89-99: "Basket (3P: 10-12) [A: 89-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-03
    2PG: 04-29
    3PM: 30-42
    2PM: 43-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31: Foul while shooting
      32-61: Missed
      62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
      09-60: "G Missed (3P: 10-12)"
      61-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-87: Assist
      88-99: "Basket (3P: 11-12) [A: 88-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 8
    3PG: 00-01
    2PG: 02-30
    3PM: 31-38
    2PM: 39-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-29: Foul while shooting
      30-57: Missed
      58-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      09-36: "G Missed (3P: 8-11)"
      37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-88: 2, 7-12 Assist
      89-99: "Basket (3P: 9-10) [A: 89-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-12)"
      22-26: Foul while shooting
      27-64: Missed
      65-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Tyrone Hill
    position: PF
    G: 76
    GS: 75
    MP: 31
    leeway: -1
    Height: 6-9
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 12%51)"
      49-70: 6-10 Foul while shooting
      71-85: "Turnover (Off Foul: 6)"
      86-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 3
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-22: Foul while shooting
      23-54: Missed
      55-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 6
    "!": no
  - name: Theo Ratliff
    position: C
    G: 50
    GS: 50
    MP: 36
    leeway: 2
    Height: 6-10
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: G Missed
      40-53: G Foul while shooting
      54-74: "G Turnover (Off Foul: 6)"
      75-87: 11 Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-20: Foul while shooting
      21: Missed
      22-28: Foul
      29-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 32
    "!": no
  - name: Eric Snow
    position: PG
    G: 50
    GS: 50
    MP: 35
    leeway: -2
    Height: 6-3
    Scoring: 11.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: "G Missed (3P: 11)"
      43-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-93: 8-12 Assist
      94-99: "Basket (3P: 12) [A: 94-98]"
    Off Reb: 1
    Def Reb: 1
    Assist: 32
    3PG: 00
    2PG: 01-29
    3PM: 30-32
    2PM: 33-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-12)"
      21-26: Foul while shooting
      27-63: Missed
      64-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 32
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 48
    GS: 5
    MP: 20
    leeway: -1
    Height: 6-10
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-50: "G Missed (3P: 7-8)"
      51-52: G Foul while shooting
      53-60: "4-12 Turnover (Off Foul: 6)"
      61-86: Assist
      87-99: "Basket (3P: 9-11) [A: 87-97]"
    Off Reb: 5
    Def Reb: 5
    Assist: 15
    3PG: 00-06
    2PG: 07-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-21: Foul while shooting
      22-60: Missed
      61-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 34
    "!": no
  - name: Dikembe Mutombo
    position: C
    G: 26
    GS: 26
    MP: 34
    leeway: 2
    Height: 7-2
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: G Missed
      43-67: G Foul while shooting
      68-87: "8-11 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 5
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-12)"
      10-14: Foul while shooting
      15-25: Missed
      26-30: Foul
      31-66: Block
      67-99: "Basket [A: 67-83]"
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
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-59: "G Missed (3P: 8-10)"
      60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-80: 7-11 Assist
      81-99: "Basket (3P: 9-10) [A: 81-97]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    3PG: 00-04
    2PG: 05-30
    3PM: 31-47
    2PM: 48-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-25: Foul while shooting
      26-53: Missed
      54-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: "G Missed (3P: 12)"
      45-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-94: 9 Assist
      95-99: "Basket (3P: 12%53) [A: 95-98]"
    Off Reb: 1
    Def Reb: 1
    Assist: 24
    2PG: 00-29
    3PM: 30-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-25: Foul while shooting
      26-62: Missed
      63-71: Foul
      72: Block
      73-99: "Basket [A: 73-86]"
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
      09-48: G Missed
      49-66: 2, 5-12 Foul while shooting
      67-75: "Turnover (Off Foul: 6)"
      76: Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 4
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-35: Foul while shooting
      36-40: Missed
      41-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 19
    "!": no
  - name: Rodney Buford
    position: SF
    G: 47
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-5
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-70: "G Missed (3P: 10-12)"
      71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-77: G Assist
      78-99: "11-12 Basket (3P: 10-12) [A: 78-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 6
    3PG: 00-03
    2PG: 04-29
    3PM: 30-40
    2PM: 41-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-11)"
      18-42: Foul while shooting
      43-48: Missed
      49-70: Foul
      71-85: Block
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
      09-81: "5-12 Missed (3P: 12%49)"
      82-85: Foul while shooting
      86-89: "Turnover (Off Foul: 6)"
      90-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 5
    2PG: 00-27
    3PM: 28
    2PM: 29-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-36: Foul while shooting
      37-52: Missed
      53-73: Foul
      74-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 47
    "!": no
  - name: Vernon Maxwell
    position: PG
    G: 24
    GS: 6
    MP: 16
    leeway: -1
    Height: 6-4
    Scoring: 12.7
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-73: "4-12 Missed (3P: 7-11)"
      74: Foul while shooting
      75-81: "Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-10
    2PG: 11-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-36: Foul while shooting
      37-62: Missed
      63-78: Foul
      79-80: Block
      81-99: "Basket [A: 81-90]"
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
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-64: 5-12 Missed
      65-75: Foul while shooting
      76-77: "Turnover (Off Foul: 6)"
      78-81: Assist
      82-99: "Basket [A: 82-96]"
    Off Reb: 9
    Def Reb: 9
    Assist: 5
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-39: Foul while shooting
      40-41: Missed
      42-64: Foul
      65-84: Block
      85-99: "Basket [A: 85-92]"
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
      09-42: "G Missed (3P: 11-12)"
      43: G Foul while shooting
      44-50: "G Turnover (Off Foul: 6)"
      51-95: 7-11 Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 34
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-56: Foul while shooting
      57: Missed
      58-80: Foul
      81-91: Block
      92-99: "Basket [A: 92-95]"
    INJ: 58
    "!": no
  - name: Raja Bell
    position: SG
    G: 5
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-5
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-70: "G Missed (3P: 8-10)"
      71-74: 9-10 Foul while shooting
      75-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 9
    3PG: 00-05
    2PG: 06-26
    3PM: 27-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14: Foul while shooting
      15-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-67: "G Missed (3P: 8-11)"
      68-74: 2, 7-10 Foul while shooting
      75-88: "Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-24: Foul while shooting
      25-51: Missed
      52-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-61: G Missed
      62-69: G Foul while shooting
      70-81: "10-11 Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 12
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-21: Foul while shooting
      22-50: Missed
      51-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
