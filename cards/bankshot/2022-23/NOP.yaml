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
      00-04: G Foul
      05-55: "G Missed (3P: 6-8)"
      56-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-74: G Assist
      75-99: "11-12 Basket (3P: 8-12) [A: 75-95]"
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
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      64-71: G Assist
      72-99: "6-10 Basket (3P: 2, 7-12) [A: 72-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-25: Foul while shooting
      26-54: Missed
      55-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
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
      32-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-76: G Assist
      77-99: "2, 9-10 Basket (3P: 9) [A: 77-96]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 9-10)"
      08-25: Foul while shooting
      26-50: Missed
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
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 7-10)"
      43-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-87: 8-11 Assist
      88-99: "Basket (3P: 8-10) [A: 88-98]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-44: Foul while shooting
      45-51: Missed
      52-64: Foul
      65-82: Block
      83-99: "Basket [A: 83-91]"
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
      49-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-88: 6-8 Assist
      89-99: "Basket (3P: 8-10) [A: 89-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-18: Foul while shooting
      19-58: Missed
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
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-17: Foul while shooting
      18-54: Missed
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
      06-26: "G Missed (3P: 2, 8-10)"
      27-32: G Foul while shooting
      33-43: "G Turnover (Off Foul: 6)"
      44-67: G Assist
      68-99: "11-12 Basket (3P: 9) [A: 68-96]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-29: Foul while shooting
      30-40: Missed
      41-48: Foul
      49-73: Block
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
      06-52: "G Missed (3P: 2, 7-12)"
      53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-82: 5-12 Assist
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
      22-36: Foul while shooting
      37-49: Missed
      50-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-45: "G Missed (3P: 7-12)"
      46: G Foul while shooting
      47-70: "5-12 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-98]"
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
      61-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      21-47: G Foul while shooting
      48-63: "G Turnover (Off Foul: 6)"
      64-82: 8-11 Assist
      83-99: "Basket (3P: 11) [A: 83-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-19: Foul while shooting
      20-50: Missed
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
    Height: 6-1
    Scoring: 13.7
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 3-11)"
      63-73: G Foul while shooting
      74-78: "10-11 Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket (3P: 4-12) [A: 86-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-18: Foul while shooting
      19-46: Missed
      47: Foul
      48-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-28: "G Missed (3P: 2, 7-10)"
      29-54: G Foul while shooting
      55-72: "2, 5-12 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 11) [A: 87-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-30: Foul while shooting
      31-44: Missed
      45-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-11)"
      58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-82: 8-12 Assist
      83-99: "Basket (3P: 2, 7-12) [A: 83-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-38: Foul while shooting
      39-58: Missed
      59-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-27: "G Missed (3P: 10-11)"
      28-58: G Foul while shooting
      59-79: "4-11 Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket (3P: 11) [A: 95-98]"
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
      39-48: Missed
      49-61: Foul
      62-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 6-8)"
      54-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "9-10 Basket (3P: 2, 6-8) [A: 79-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-39: Foul while shooting
      40-50: Missed
      51-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-58: "G Missed (3P: 2, 7-12)"
      59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-81: 5-9 Assist
      82-99: "Basket (3P: 6-11) [A: 82-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-39: Foul while shooting
      40-54: Missed
      55-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-04: G Foul
      05-54: G Missed
      55-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-81: 9-11 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
