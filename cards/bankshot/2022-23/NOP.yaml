format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-3
    Scoring: 23.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-8)"
      56-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-76: 3-12 Assist
      77-99: "Basket (3P: 8-12) [A: 77-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 7
    "!": no
  - name: Trey Murphy III
    position: SF
    G: 79
    GS: 65
    MP: 31
    Height: 6-8
    Scoring: 18.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-11)"
      55-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "6-10 Basket (3P: 2, 7-12) [A: 71-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-26: Foul while shooting
      27-53: Missed
      54-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 3
    "!": no
  - name: Jonas Valančiūnas
    position: C
    G: 79
    GS: 79
    MP: 25
    Height: 6-11
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9-12)"
      32-40: G Foul while shooting
      41-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "9-12 Basket (3P: 9) [A: 75-95]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 9-10)"
      08-26: Foul while shooting
      27-49: Missed
      50-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 3
    "!": yes
  - name: Herbert Jones
    position: PF
    G: 66
    GS: 66
    MP: 30
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-10)"
      42-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-85: 2, 7-10 Assist
      86-99: "Basket (3P: 7-8) [A: 86-98]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-52: Missed
      53-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 16
    "!": no
  - name: Naji Marshall
    position: SF
    G: 77
    GS: 21
    MP: 23
    Height: 6-6
    Scoring: 15.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-87: 8-12 Assist
      88-99: "Basket (3P: 8-10) [A: 88-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-19: Foul while shooting
      20-58: Missed
      59-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 5
    "!": no
  - name: Brandon Ingram
    position: SF
    G: 45
    GS: 45
    MP: 34
    Height: 6-8
    Scoring: 28.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 9-12)"
      42-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "8-10 Basket (3P: 9-10) [A: 82-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-54: Missed
      55-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 37
    "!": no
  - name: Larry Nance Jr.
    position: C
    G: 65
    GS: 1
    MP: 21
    Height: 6-6
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-25: "G Missed (3P: 2, 8-10)"
      26-32: G Foul while shooting
      33-42: "G Turnover (Off Foul: 6)"
      43-65: G Assist
      66-99: "9 Basket (3P: 9) [A: 66-96]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-29: Foul while shooting
      30-37: Missed
      38-45: Foul
      46-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 17
    "!": no
  - name: Jose Alvarado
    position: PG
    G: 61
    GS: 10
    MP: 21
    Height: 6-0
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-82: 5-12 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-37: Foul while shooting
      38-49: Missed
      50-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 21
    "!": no
  - name: Dyson Daniels
    position: PG
    G: 59
    GS: 11
    MP: 18
    Height: 6-7
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-12)"
      45: G Foul while shooting
      46-69: "4-11 Turnover (Off Foul: 6)"
      70-90: Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-34: Foul while shooting
      35-60: Missed
      61-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    Height: 6-6
    Scoring: 31
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 9)"
      21-46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63-79: 7-10 Assist
      80-99: "Basket (3P: 11) [A: 80-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-18: Foul while shooting
      19-49: Missed
      50: Foul
      51-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 53
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 53
    GS: 0
    MP: 15
    Height: 6-1
    Scoring: 13.7
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 4-12)"
      69-76: 6-11 Foul while shooting
      77-80: "Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket (3P: 4-12) [A: 86-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-19: Foul while shooting
      20-45: Missed
      46-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 29
    "!": no
  - name: Jaxson Hayes
    position: C
    G: 47
    GS: 2
    MP: 13
    Height: 7-0
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 7-10)"
      30-54: G Foul while shooting
      55-72: "2, 5-12 Turnover (Off Foul: 6)"
      73-84: Assist
      85-99: "Basket (3P: 11) [A: 85-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-34: Foul while shooting
      35-47: Missed
      48-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 35
    "!": no
  - name: Josh Richardson
    position: SG
    G: 23
    GS: 4
    MP: 23
    Height: 6-5
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-12)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-81: 6-8 Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-40: Foul while shooting
      41-54: Missed
      55-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 59
    "!": no
  - name: Willy Hernangómez
    position: C
    G: 38
    GS: 2
    MP: 12
    Height: 6-11
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 10-12)"
      32-62: G Foul while shooting
      63-81: "2, 5-10 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket (3P: 11) [A: 93-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-38: Foul while shooting
      39-53: Missed
      54-67: Foul
      68-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 44
    "!": no
  - name: Kira Lewis Jr.
    position: PG
    G: 25
    GS: 0
    MP: 9
    Height: 6-1
    Scoring: 18.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 8-12)"
      54-60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "9 Basket (3P: 6-8) [A: 81-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-41: Foul while shooting
      42-54: Missed
      55-65: Foul
      66-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 57
    "!": no
  - name: Garrett Temple
    position: SG
    G: 25
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 12.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 6-10)"
      61: G Foul while shooting
      62-63: "G Turnover (Off Foul: 6)"
      64-78: 5-10 Assist
      79-99: "Basket (3P: 6-11) [A: 79-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-45: Foul while shooting
      46-59: Missed
      60-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 57
    "!": no
  - name: Dereon Seabron
    position: SG
    G: 5
    GS: 0
    MP: 2
    Height: 6-5
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: G Missed
      54-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-80: 2, 8-10 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-20: Foul while shooting
      21-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
