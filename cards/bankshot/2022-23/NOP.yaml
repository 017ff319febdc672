format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 3.2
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
    leeway: 0
    Height: 6-3
    Scoring: 23.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 6-8)"
      64-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-78: 6-8 Assist
      79-99: "Basket (3P: 8-12) [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14: Foul while shooting
      15-51: Missed
      52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 7
    "!": no
  - name: Trey Murphy III
    position: SF
    G: 79
    GS: 65
    MP: 31
    leeway: -2
    Height: 6-8
    Scoring: 18.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 5-11)"
      60-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "7-12 Basket (3P: 7-12) [A: 75-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-29: Foul while shooting
      30-55: Missed
      56-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 3
    "!": no
  - name: Jonas Valančiūnas
    position: C
    G: 79
    GS: 79
    MP: 25
    leeway: 0
    Height: 6-11
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 9-12)"
      35-44: G Foul while shooting
      45-58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "9-12 Basket (3P: 9) [A: 75-97]"
    Off Reb: 12
    Def Reb: 15
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 9-10)"
      09-26: Foul while shooting
      27-49: Missed
      50-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 3
    "!": yes
  - name: Herbert Jones
    position: PF
    G: 66
    GS: 66
    MP: 30
    leeway: -3
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-10)"
      47-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-85: 2, 7-10 Assist
      86-99: "Basket (3P: 9-12) [A: 86-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-49: Foul while shooting
      50-51: Missed
      52-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 16
    "!": no
  - name: Naji Marshall
    position: SF
    G: 77
    GS: 21
    MP: 23
    leeway: -1
    Height: 6-6
    Scoring: 15.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-12)"
      54-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-91: 8-10 Assist
      92-99: "Basket (3P: 8-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-21: Foul while shooting
      22-56: Missed
      57-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 5
    "!": no
  - name: Brandon Ingram
    position: SF
    G: 45
    GS: 45
    MP: 34
    leeway: 5
    Height: 6-8
    Scoring: 28.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-8)"
      48-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-87: 3-12 Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-23: Foul while shooting
      24-56: Missed
      57-62: Foul
      63-70: Block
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
      05-27: "G Missed (3P: 8-10)"
      28-33: G Foul while shooting
      34-42: "G Turnover (Off Foul: 6)"
      43-71: 3-11 Assist
      72-99: "Basket (3P: 11-12) [A: 72-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-33: Foul while shooting
      34-41: Missed
      42-50: Foul
      51-75: Block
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
      00-05: G Foul
      06-55: "G Missed (3P: 2, 7-12)"
      56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-86: 6-12 Assist
      87-99: "Basket (3P: 6-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-41: Foul while shooting
      42-59: Missed
      60-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-43: "G Missed (3P: 7-12)"
      44: G Foul while shooting
      45-65: "G Turnover (Off Foul: 6)"
      66-97: 12 Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-39: Foul while shooting
      40-61: Missed
      62-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: -3
    Height: 6-6
    Scoring: 31
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-25: "G Missed (3P: 11-12)"
      26-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-82: 8-11 Assist
      83-99: "Basket (3P: 12) [A: 83-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-24: Foul while shooting
      25-50: Missed
      51-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 53
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 53
    GS: 0
    MP: 15
    leeway: 0
    Height: 6-1
    Scoring: 13.7
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 3-11)"
      64-72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-89: 12 Assist
      90-99: "Basket (3P: 4-12) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19: Foul while shooting
      20-49: Missed
      50: Foul
      51-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 29
    "!": no
  - name: Jaxson Hayes
    position: C
    G: 47
    GS: 2
    MP: 13
    leeway: 0
    Height: 7-0
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 2, 7-10)"
      27-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-87: 9 Assist
      88-99: "Basket (3P: 11) [A: 88-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-31: Foul while shooting
      32-45: Missed
      46-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 35
    "!": no
  - name: Josh Richardson
    position: SG
    G: 23
    GS: 4
    MP: 23
    leeway: -1
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 6-11)"
      64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-85: 10-12 Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-48: Foul while shooting
      49-54: Missed
      55-65: Foul
      66-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 59
    "!": no
  - name: Willy Hernangómez
    position: C
    G: 38
    GS: 2
    MP: 12
    leeway: 0
    Height: 6-11
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 10-11)"
      36-61: G Foul while shooting
      62-77: "3-12 Turnover (Off Foul: 6)"
      78-95: Assist
      96-99: "Basket (3P: 11) [A: 96-99]"
    Off Reb: 11
    Def Reb: 13
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-39: Foul while shooting
      40-51: Missed
      52-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 44
    "!": no
  - name: Kira Lewis Jr.
    position: PG
    G: 25
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-1
    Scoring: 18.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 6-8)"
      58-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-82: G Assist
      83-99: "Basket (3P: 7-10) [A: 83-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-50: Foul while shooting
      51-60: Missed
      61-73: Foul
      74-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 57
    "!": no
  - name: Garrett Temple
    position: SG
    G: 25
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-5
    Scoring: 12.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-84: 6-8 Assist
      85-99: "Basket (3P: 5-9) [A: 85-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-41: Foul while shooting
      42-52: Missed
      53-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-64: G Missed
      65-70: G Foul while shooting
      71-76: "6-11 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-21: Foul while shooting
      22-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
