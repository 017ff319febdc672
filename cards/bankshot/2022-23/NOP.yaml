format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
Fast Break Offense: A
Fast Break Defense: 1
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
    00-04: G Foul
    05-41: "G Missed (3P: 7-10)"
    42-52: G Foul while shooting
    53-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "11-12 Basket (3P: 7-8) [A: 77-91]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-33
  3PM: 34-58
  2PM: 59-99
  DEFENSE:
    00-13: "Turnover (Steal: 2, 7-12)"
    14-23: Foul while shooting
    24-54: Missed
    55-59: Foul
    60-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: CJ McCollum
    position: PG
    G: 75
    GS: 75
    MP: 35
    leeway: 3
    Height: 6-3
    Scoring: 23.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 8-12)"
      56-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-77: 2, 5-12 Assist
      78-99: "Basket (3P: 8-12) [A: 78-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13: Foul while shooting
      14-56: Missed
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 7
    "!": no
  - name: Trey Murphy III
    position: SF
    G: 79
    GS: 65
    MP: 31
    leeway: -1
    Height: 6-8
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "6-10 Basket (3P: 2, 7-12) [A: 71-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-28: Foul while shooting
      29-55: Missed
      56-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 3
    "!": no
  - name: Jonas Valančiūnas
    position: C
    G: 79
    GS: 79
    MP: 25
    leeway: 3
    Height: 6-11
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 9-12)"
      34-40: G Foul while shooting
      41-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "8-10 Basket (3P: 9) [A: 73-95]"
    Off Reb: 11
    Def Reb: 14
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-10)"
      08-26: Foul while shooting
      27-50: Missed
      51-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 3
    "!": yes
  - name: Herbert Jones
    position: PF
    G: 66
    GS: 66
    MP: 30
    leeway: 1
    Height: 6-7
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 7-10)"
      37-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-85: 7-12 Assist
      86-99: "Basket (3P: 8-10) [A: 86-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-45: Foul while shooting
      46-54: Missed
      55-66: Foul
      67-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 16
    "!": no
  - name: Naji Marshall
    position: SF
    G: 77
    GS: 21
    MP: 23
    leeway: 0
    Height: 6-6
    Scoring: 15.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-11)"
      51-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-91: 2, 8-10 Assist
      92-99: "Basket (3P: 7-8) [A: 92-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-22: Foul while shooting
      23-59: Missed
      60-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 5
    "!": no
  - name: Brandon Ingram
    position: SF
    G: 45
    GS: 45
    MP: 34
    leeway: 2
    Height: 6-8
    Scoring: 28.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 9-12)"
      45-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-87: 3-12 Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-21: Foul while shooting
      22-54: Missed
      55-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 37
    "!": no
  - name: Larry Nance Jr.
    position: C
    G: 65
    GS: 1
    MP: 21
    leeway: 1
    Height: 6-6
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 8-10)"
      33-38: G Foul while shooting
      39-52: "G Turnover (Off Foul: 6)"
      53-75: 5-10 Assist
      76-99: "Basket (3P: 9) [A: 76-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-30: Foul while shooting
      31-37: Missed
      38-45: Foul
      46-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 17
    "!": no
  - name: Jose Alvarado
    position: PG
    G: 61
    GS: 10
    MP: 21
    leeway: 0
    Height: 6-0
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-82: 4-11 Assist
      83-99: "Basket (3P: 6-8) [A: 83-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-40: Foul while shooting
      41-58: Missed
      59-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 21
    "!": no
  - name: Dyson Daniels
    position: PG
    G: 59
    GS: 11
    MP: 18
    leeway: -1
    Height: 6-7
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50-73: "6-12 Turnover (Off Foul: 6)"
      74-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-32: Foul while shooting
      33-60: Missed
      61-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: -1
    Height: 6-6
    Scoring: 31
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 11-12)"
      19-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-83: 8-12 Assist
      84-99: "Basket (3P: 12) [A: 84-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-20: Foul while shooting
      21-50: Missed
      51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 53
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 53
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-1
    Scoring: 13.7
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 3-11)"
      67-74: 3-11 Foul while shooting
      75-80: "Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket (3P: 3-11) [A: 91-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-17: Foul while shooting
      18-48: Missed
      49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 29
    "!": no
  - name: Jaxson Hayes
    position: C
    G: 47
    GS: 2
    MP: 13
    leeway: -2
    Height: 7-0
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-10)"
      29-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-85: 8-10 Assist
      86-99: "Basket (3P: 11-12) [A: 86-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-32: Foul while shooting
      33-48: Missed
      49-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 35
    "!": no
  - name: Josh Richardson
    position: SG
    G: 23
    GS: 4
    MP: 23
    leeway: 0
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-11)"
      61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-87: 9-10 Assist
      88-99: "Basket (3P: 6-10) [A: 88-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-43: Foul while shooting
      44-53: Missed
      54-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 59
    "!": no
  - name: Willy Hernangómez
    position: C
    G: 38
    GS: 2
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 9)"
      28-52: G Foul while shooting
      53-72: "G Turnover (Off Foul: 6)"
      73-89: 9-12 Assist
      90-99: "Basket (3P: 12) [A: 90-97]"
    Off Reb: 11
    Def Reb: 12
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-38: Foul while shooting
      39-53: Missed
      54-66: Foul
      67-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 44
    "!": no
  - name: Kira Lewis Jr.
    position: PG
    G: 25
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-1
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 8-11)"
      56-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-84: 5-12 Assist
      85-99: "Basket (3P: 6-8) [A: 85-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-41: Foul while shooting
      42-57: Missed
      58-67: Foul
      68-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 57
    "!": no
  - name: Garrett Temple
    position: SG
    G: 25
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-5
    Scoring: 12.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-12)"
      66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-96: 2, 9-10 Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-42: Foul while shooting
      43-64: Missed
      65-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 57
    "!": no
  - name: Dereon Seabron
    position: SG
    G: 5
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-5
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: G Missed
      57-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-81: 7-8 Assist
      82-99: "Basket [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-54: Missed
      55-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
