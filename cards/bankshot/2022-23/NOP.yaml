format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: t1
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-10)"
    45-54: G Foul while shooting
    55-67: "G Turnover (Off Foul: 6)"
    68-77: G Assist
    78-99: "11 Basket (3P: 7-8) [A: 78-88]"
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
    24-55: Missed
    56-60: Foul
    61-69: Block
    70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-55: "G Missed (3P: 6-8)"
      56-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-75: G Assist
      76-99: "12 Basket (3P: 8-12) [A: 76-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13: Foul while shooting
      14-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 7
    "!": no
  - name: Trey Murphy III
    position: SF
    G: 79
    GS: 65
    MP: 31
    Height: 6-8
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-69: G Assist
      70-99: "5-9 Basket (3P: 2, 7-12) [A: 70-97]"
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
      27-55: Missed
      56-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-30: "G Missed (3P: 9-12)"
      31-40: G Foul while shooting
      41-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "9-12 Basket (3P: 9) [A: 75-97]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 9-10)"
      09-27: Foul while shooting
      28-51: Missed
      52-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 3
    "!": yes
  - name: Herbert Jones
    position: PF
    G: 66
    GS: 66
    MP: 30
    Height: 6-7
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 7-10)"
      40-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-86: 2, 6-8 Assist
      87-99: "Basket (3P: 7-8) [A: 87-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-53: Missed
      54-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-90]"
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
      05-46: "G Missed (3P: 7-12)"
      47-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-86: 2, 7-10 Assist
      87-99: "Basket (3P: 8-10) [A: 87-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-20: Foul while shooting
      21-59: Missed
      60-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-40: "G Missed (3P: 9-12)"
      41-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-82: G Assist
      83-99: "9-12 Basket (3P: 9-10) [A: 83-97]"
    Off Reb: 1
    Def Reb: 6
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-19: Foul while shooting
      20-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-23: "G Missed (3P: 2, 8-10)"
      24-31: G Foul while shooting
      32-42: "G Turnover (Off Foul: 6)"
      43-64: G Assist
      65-99: "10-11 Basket (3P: 11-12) [A: 65-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-30: Foul while shooting
      31-40: Missed
      41-48: Foul
      49-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 17
    "!": no
  - name: Jose Alvarado
    position: PG
    G: 61
    GS: 10
    MP: 21
    Height: 6-0
    Scoring: 16.7
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-12)"
      53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-81: 4-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-39: Foul while shooting
      40-47: Missed
      48-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-88]"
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
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50-72: "5-10 Turnover (Off Foul: 6)"
      73-91: Assist
      92-99: "Basket (3P: 8-12) [A: 92-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-37: Foul while shooting
      38-60: Missed
      61-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    Height: 6-6
    Scoring: 31
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 11-12)"
      20-46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63-82: 8-12 Assist
      83-99: "Basket (3P: 12) [A: 83-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-19: Foul while shooting
      20-47: Missed
      48-50: Foul
      51-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-62: "G Missed (3P: 3-12)"
      63-71: G Foul while shooting
      72-74: "4-11 Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 4-12) [A: 86-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-18: Foul while shooting
      19-51: Missed
      52: Foul
      53-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-27: "G Missed (3P: 7-10)"
      28-56: G Foul while shooting
      57-74: "5-10 Turnover (Off Foul: 6)"
      75-86: Assist
      87-99: "Basket (3P: 11) [A: 87-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-34: Foul while shooting
      35-49: Missed
      50-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-87]"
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
      05-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-83: 2, 8-10 Assist
      84-99: "Basket (3P: 6-10) [A: 84-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-39: Foul while shooting
      40-55: Missed
      56-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-88]"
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
      05-25: "G Missed (3P: 10-12)"
      26-57: G Foul while shooting
      58-80: "2, 5-12 Turnover (Off Foul: 6)"
      81-92: Assist
      93-99: "Basket (3P: 11) [A: 93-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38-51: Missed
      52-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 44
    "!": no
  - name: Kira Lewis Jr.
    position: PG
    G: 25
    GS: 0
    MP: 9
    Height: 6-1
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-12)"
      52-61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-81: G Assist
      82-99: "11 Basket (3P: 6-8) [A: 82-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-43: Foul while shooting
      44-46: Missed
      47-59: Foul
      60-82: Block
      83-99: "Basket [A: 83-90]"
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
      00-04: G Foul
      05-57: "G Missed (3P: 6-10)"
      58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-82: 2, 7-12 Assist
      83-99: "Basket (3P: 5-10) [A: 83-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-41: Foul while shooting
      42-58: Missed
      59-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 57
    "!": no
  - name: Dereon Seabron
    position: SG
    G: 5
    GS: 0
    MP: 2
    Height: 6-5
    Scoring: 12.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: G Missed
      53-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-79: 2, 6-8 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-16: Foul while shooting
      17-55: Missed
      56-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
