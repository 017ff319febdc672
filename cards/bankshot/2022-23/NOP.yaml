format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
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
      05-59: "G Missed (3P: 6-8)"
      60-65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-80: 7-8 Assist
      81-99: "Basket (3P: 8-11) [A: 81-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-54: Missed
      55: Foul
      56-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-55: "G Missed (3P: 2, 5-10)"
      56-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "6-10 Basket (3P: 2, 7-12) [A: 72-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-28: Foul while shooting
      29-52: Missed
      53-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 3
    "!": no
  - name: Jonas Valančiūnas
    position: C
    G: 79
    GS: 79
    MP: 25
    leeway: 1
    Height: 6-11
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 9-12)"
      31-38: G Foul while shooting
      39-56: "G Turnover (Off Foul: 6)"
      57-71: G Assist
      72-99: "2, 8-10 Basket (3P: 9) [A: 72-94]"
    Off Reb: 12
    Def Reb: 15
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-10)"
      08-26: Foul while shooting
      27-50: Missed
      51-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-38: "G Missed (3P: 2, 7-10)"
      39-49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-87: 2, 7-10 Assist
      88-99: "Basket (3P: 7-8) [A: 88-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-44: Foul while shooting
      45-52: Missed
      53-65: Foul
      66-81: Block
      82-99: "Basket [A: 82-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-11)"
      46-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-86: 7-12 Assist
      87-99: "Basket (3P: 8-10) [A: 87-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-22: Foul while shooting
      23-57: Missed
      58-60: Foul
      61-68: Block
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
      00-04: G Foul
      05-43: "G Missed (3P: 9-12)"
      44-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-87: 3-12 Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-52: Missed
      53-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 37
    "!": no
  - name: Larry Nance Jr.
    position: C
    G: 65
    GS: 1
    MP: 21
    leeway: 0
    Height: 6-6
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 8-10)"
      30-37: G Foul while shooting
      38-50: "G Turnover (Off Foul: 6)"
      51-75: 2, 5-10 Assist
      76-99: "Basket (3P: 9) [A: 76-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-28: Foul while shooting
      29-34: Missed
      35-42: Foul
      43-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-48: "G Missed (3P: 2, 7-12)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-85: 2, 5-10 Assist
      86-99: "Basket (3P: 6-8) [A: 86-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-42: Foul while shooting
      43-57: Missed
      58-69: Foul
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
      05-44: "G Missed (3P: 7-11)"
      45: G Foul while shooting
      46-69: "4-11 Turnover (Off Foul: 6)"
      70-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-34: Foul while shooting
      35-59: Missed
      60-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: 0
    Height: 6-6
    Scoring: 31
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 11-12)"
      20-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-83: 8-12 Assist
      84-99: "Basket (3P: 12) [A: 84-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-21: Foul while shooting
      22-50: Missed
      51-52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 4-12)"
      69-76: 6-11 Foul while shooting
      77-81: "Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket (3P: 3-11) [A: 92-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16: Foul while shooting
      17-47: Missed
      48-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-31: "G Missed (3P: 7-10)"
      32-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-85: 12 Assist
      86-99: "Basket (3P: 11) [A: 86-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-31: Foul while shooting
      32-47: Missed
      48-56: Foul
      57-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-04: G Foul
      05-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-86: 10-11 Assist
      87-99: "Basket (3P: 5-9) [A: 87-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-39: Foul while shooting
      40-56: Missed
      57-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-30: "G Missed (3P: 9)"
      31-55: G Foul while shooting
      56-75: "G Turnover (Off Foul: 6)"
      76-89: 9 Assist
      90-99: "Basket (3P: 12) [A: 90-97]"
    Off Reb: 10
    Def Reb: 12
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-36: Foul while shooting
      37-50: Missed
      51-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-56: "G Missed (3P: 8-12)"
      57-64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-85: 5-11 Assist
      86-99: "Basket (3P: 8-12) [A: 86-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-38: Foul while shooting
      39-55: Missed
      56-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-73: "G Missed (3P: 2, 7-12)"
      74: G Foul while shooting
      75-78: "12 Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-39: Foul while shooting
      40-61: Missed
      62-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: G Missed
      55-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-79: 2, 6-8 Assist
      80-99: "Basket [A: 80-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
