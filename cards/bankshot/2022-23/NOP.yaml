format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: 0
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-10)"
      52-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-83: 2, 7-12 Assist
      84-99: "Basket (3P: 8-12) [A: 84-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-17: Foul while shooting
      18-54: Missed
      55-57: Foul
      58-65: Block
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
      00-05: G Foul
      06-56: "G Missed (3P: 2, 5-12)"
      57-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-72: G Assist
      73-99: "2, 7-12 Basket (3P: 2, 7-12) [A: 73-85]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-20: Foul while shooting
      21-54: Missed
      55-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 2, 9-10)"
      40-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "8-10 Basket (3P: 9) [A: 73-84]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-8)"
      10-26: Foul while shooting
      27-47: Missed
      48-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-44: "G Missed (3P: 7-10)"
      45-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-80: 2, 7-10 Assist
      81-99: "Basket (3P: 9-12) [A: 81-89]"
    Off Reb: 3
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-32: Foul while shooting
      33-54: Missed
      55-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 7-11)"
      49-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-84: 2, 6-8 Assist
      85-99: "Basket (3P: 7-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-19: Foul while shooting
      20-59: Missed
      60-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 5
    "!": no
  - name: Brandon Ingram
    position: SF
    G: 45
    GS: 45
    MP: 34
    Height: 6-8
    Scoring: 28.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 9-12)"
      38-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-82: G Assist
      83-99: "9-12 Basket (3P: 9-10) [A: 83-89]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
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
      06-35: "G Missed (3P: 9-12)"
      36-44: G Foul while shooting
      45-54: "G Turnover (Off Foul: 6)"
      55-64: G Assist
      65-99: "10-11 Basket (3P: 11-12) [A: 65-82]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-27: Foul while shooting
      28-49: Missed
      50-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-52: "G Missed (3P: 5-9)"
      53-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-85: 5-9 Assist
      86-99: "Basket (3P: 7-10) [A: 86-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-28: Foul while shooting
      29-60: Missed
      61-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-84]"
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
      06-45: "G Missed (3P: 7-12)"
      46-50: G Foul while shooting
      51-73: "6-11 Turnover (Off Foul: 6)"
      74-87: Assist
      88-99: "Basket (3P: 2, 8-10) [A: 88-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-23: "G Missed (3P: 11-12)"
      24-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-77: 7-12 Assist
      78-99: "Basket (3P: 12) [A: 78-86]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-21: Foul while shooting
      22-54: Missed
      55-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 53
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 53
    GS: 0
    MP: 15
    Height: 6-1
    Scoring: 13.7
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2-12)"
      57-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-89: 12 Assist
      90-99: "Basket (3P: 4-12) [A: 90-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-12)"
      16-20: Foul while shooting
      21-57: Missed
      58-60: Foul
      61-67: Block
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
      05-33: "G Missed (3P: 6-8)"
      34-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-76: 11 Assist
      77-99: "Basket (3P: 12) [A: 77-87]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-27: Foul while shooting
      28-47: Missed
      48-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 35
    "!": no
  - name: Josh Richardson
    position: SG
    G: 23
    GS: 4
    MP: 23
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60-62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-82: 9 Assist
      83-99: "Basket (3P: 2, 7-12) [A: 83-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-27: Foul while shooting
      28-55: Missed
      56-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-31: "G Missed (3P: 9)"
      32-55: G Foul while shooting
      56-72: "G Turnover (Off Foul: 6)"
      73-81: 2, 7-10 Assist
      82-99: "Basket (3P: 12) [A: 82-89]"
    Off Reb: 8
    Def Reb: 9
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-32: Foul while shooting
      33-49: Missed
      50-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-86]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 6-8)"
      53-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-80: G Assist
      81-99: "9 Basket (3P: 8-12) [A: 81-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-27: Foul while shooting
      28-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 57
    "!": no
  - name: Garrett Temple
    position: SG
    G: 25
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 7-12)"
      61-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-81: 7-8 Assist
      82-99: "Basket (3P: 5-9) [A: 82-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-27: Foul while shooting
      28-57: Missed
      58-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-84]"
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
      06-54: G Missed
      55-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-80: 2, 8-10 Assist
      81-99: "Basket [A: 81-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-20: Foul while shooting
      21-54: Missed
      55-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
