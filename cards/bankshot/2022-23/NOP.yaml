format: 1
for: bankshot
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: -1
    Height: 6-3
    Scoring: 23.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 8-12)"
      62-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-78: 7-11 Assist
      79-99: "Basket (3P: 8-11) [A: 79-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-10
    2PG: 11-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-54: Missed
      55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "2, 7-12 Basket (3P: 7-12) [A: 74-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-32
    3PM: 33-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-27: Foul while shooting
      28-54: Missed
      55-59: Foul
      60-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-32: "G Missed (3P: 7-8)"
      33-41: G Foul while shooting
      42-56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "9-12 Basket (3P: 9) [A: 75-98]"
    Off Reb: 12
    Def Reb: 14
    Assist: 10
    3PG: 00-02
    2PG: 03-37
    3PM: 38-47
    2PM: 48-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-27: Foul while shooting
      28-48: Missed
      49-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 3
    "!": yes
  - name: Herbert Jones
    position: PF
    G: 66
    GS: 66
    MP: 30
    leeway: -2
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-10)"
      47-58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-88: 8-12 Assist
      89-99: "Basket (3P: 9-12) [A: 89-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 11
    3PG: 00-07
    2PG: 08-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49-51: Missed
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
    leeway: 0
    Height: 6-6
    Scoring: 15.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 6-10)"
      52-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-92: 2, 8-10 Assist
      93-99: "Basket (3P: 7-8) [A: 93-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-19: Foul while shooting
      20-59: Missed
      60-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 5
    "!": no
  - name: Brandon Ingram
    position: SF
    G: 45
    GS: 45
    MP: 34
    leeway: 0
    Height: 6-8
    Scoring: 28.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 9-12)"
      48-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-83: G Assist
      84-99: "2, 9-10 Basket (3P: 9-10) [A: 84-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-21: Foul while shooting
      22-57: Missed
      58-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-28: "G Missed (3P: 7-8)"
      29-36: G Foul while shooting
      37-40: "G Turnover (Off Foul: 6)"
      41-71: 3-11 Assist
      72-99: "Basket (3P: 9) [A: 72-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-02
    2PG: 03-41
    3PM: 42-52
    2PM: 53-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-30: Foul while shooting
      31-39: Missed
      40-47: Foul
      48-75: Block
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
      06-54: "G Missed (3P: 6-10)"
      55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-85: 6-12 Assist
      86-99: "Basket (3P: 6-8) [A: 86-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-43: Foul while shooting
      44-60: Missed
      61-72: Foul
      73-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 21
    "!": no
  - name: Dyson Daniels
    position: PG
    G: 59
    GS: 11
    MP: 18
    leeway: 0
    Height: 6-7
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-12)"
      50: G Foul while shooting
      51-68: "4-11 Turnover (Off Foul: 6)"
      69-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-39: Foul while shooting
      40-61: Missed
      62-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 23
    "!": no
  - name: Zion Williamson
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: 3
    Height: 6-6
    Scoring: 31
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 11-12)"
      25-53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-83: 8-11 Assist
      84-99: "Basket (3P: 12) [A: 84-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00
    2PG: 01-41
    3PM: 42-44
    2PM: 45-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-26: Foul while shooting
      27-52: Missed
      53-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 53
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 53
    GS: 0
    MP: 15
    leeway: 2
    Height: 6-1
    Scoring: 13.7
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 3-11)"
      68-75: 5-12 Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-94: Assist
      95-99: "Basket (3P: 3-11) [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-19
    2PG: 20-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-21: Foul while shooting
      22-52: Missed
      53-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 7-10)"
      29-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-88: 12 Assist
      89-99: "Basket (3P: 11) [A: 89-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-01
    2PG: 02-38
    3PM: 39-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-31: Foul while shooting
      32-50: Missed
      51-59: Foul
      60-76: Block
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
      00-05: G Foul
      06-68: "G Missed (3P: 6-11)"
      69: G Foul while shooting
      70-72: "G Turnover (Off Foul: 6)"
      73-80: 2, 8-10 Assist
      81-99: "Basket (3P: 7-11) [A: 81-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-14
    2PG: 15-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-41: Foul while shooting
      42-59: Missed
      60-68: Foul
      69-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 59
    "!": no
  - name: Willy Hernangómez
    position: C
    G: 38
    GS: 2
    MP: 12
    leeway: 2
    Height: 6-11
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 10-12)"
      35-64: G Foul while shooting
      65-79: "5-12 Turnover (Off Foul: 6)"
      80-91: Assist
      92-99: "Basket (3P: 11) [A: 92-99]"
    Off Reb: 12
    Def Reb: 13
    Assist: 10
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-39: Foul while shooting
      40-54: Missed
      55-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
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
      00-05: G Foul
      06-55: "G Missed (3P: 8-11)"
      56-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "2, 9-10 Basket (3P: 8-11) [A: 78-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-43: Foul while shooting
      44-57: Missed
      58-70: Foul
      71-82: Block
      83-99: "Basket [A: 83-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 2, 7-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 6-11) [A: 88-99]"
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
      43-54: Missed
      55-65: Foul
      66-81: Block
      82-99: "Basket [A: 82-90]"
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
      00-05: G Foul
      06-58: G Missed
      59-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-79: 2, 6-8 Assist
      80-99: "Basket [A: 80-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 11
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-18: Foul while shooting
      19-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
