format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
Fast Break Defense: 0
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-41: "G Missed (3P: 2, 7-10)"
    42-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "12 Basket (3P: 7-8) [A: 77-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-07
  2PG: 08-32
  3PM: 33-59
  2PM: 60-99
  DEFENSE:
    00-07: "Turnover (Steal: 7-11)"
    08-13: Foul while shooting
    14-50: Missed
    51-56: Foul
    57-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Dennis Schröder
    position: PG
    G: 66
    GS: 50
    MP: 30
    leeway: 3
    Height: 6-1
    Scoring: 16.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-8)"
      49-64: G Foul while shooting
      65-76: "G Turnover (Off Foul: 6)"
      77-90: 7-12 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-13: Foul while shooting
      14-57: Missed
      58-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 16
    "!": no
  - name: LeBron James
    position: PF
    G: 55
    GS: 54
    MP: 36
    leeway: 2
    Height: 6-9
    Scoring: 32.2
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 2, 6-8)"
      39-45: G Foul while shooting
      46-55: "G Turnover (Off Foul: 6)"
      56-78: 4-11 Assist
      79-99: "Basket (3P: 9-11) [A: 79-92]"
    Off Reb: 3
    Def Reb: 8
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-11)"
      09: Foul while shooting
      10-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 27
    "!": no
  - name: Anthony Davis
    position: C
    G: 56
    GS: 54
    MP: 34
    leeway: 5
    Height: 6-10
    Scoring: 30.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-10)"
      36-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-82: 2, 7-12 Assist
      83-99: "Basket (3P: 11) [A: 83-94]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-15: Foul while shooting
      16-35: Missed
      36-39: Foul
      40-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 26
    "!": no
  - name: Troy Brown Jr.
    position: SF
    G: 76
    GS: 45
    MP: 24
    leeway: 0
    Height: 6-7
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-87: 5-11 Assist
      88-99: "Basket (3P: 6-10) [A: 88-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-11)"
      13-19: Foul while shooting
      20-59: Missed
      60-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Austin Reaves
    position: SG
    G: 64
    GS: 22
    MP: 29
    leeway: -1
    Height: 6-5
    Scoring: 18
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 5-9)"
      28-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-89: 2, 5-10 Assist
      90-99: "Basket (3P: 6-8) [A: 90-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-08: Foul while shooting
      09-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 18
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 52
    GS: 3
    MP: 29
    leeway: 2
    Height: 6-4
    Scoring: 22
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38-47: G Foul while shooting
      48-66: "3-11 Turnover (Off Foul: 6)"
      67-92: Assist
      93-99: "Basket (3P: 9-12) [A: 93-97]"
    Off Reb: 5
    Def Reb: 9
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-12)"
      09-14: Foul while shooting
      15-54: Missed
      55-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 30
    "!": no
  - name: Lonnie Walker IV
    position: SG
    G: 56
    GS: 32
    MP: 23
    leeway: 1
    Height: 6-4
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-75: G Assist
      76-99: "2, 8-10 Basket (3P: 8-12) [A: 76-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-10)"
      10-15: Foul while shooting
      16-53: Missed
      54-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 26
    "!": no
  - name: Patrick Beverley
    position: SG
    G: 45
    GS: 45
    MP: 27
    leeway: 2
    Height: 6-2
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 5-12)"
      55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-97: 9-12 Assist
      98-99: "Basket (3P: 5-9) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 4-11)"
      12-32: Foul while shooting
      33-38: Missed
      39-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 37
    "!": no
  - name: Wenyen Gabriel
    position: C
    G: 68
    GS: 2
    MP: 15
    leeway: 0
    Height: 6-9
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 8-10)"
      28-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-73: 12 Assist
      74-99: "Basket (3P: 11-12) [A: 74-93]"
    Off Reb: 8
    Def Reb: 7
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-30: Foul while shooting
      31-42: Missed
      43-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 14
    "!": yes
  - name: Thomas Bryant
    position: C
    G: 41
    GS: 25
    MP: 21
    leeway: 3
    Height: 6-9
    Scoring: 22.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 2, 8-10)"
      26-43: G Foul while shooting
      44-52: "G Turnover (Off Foul: 6)"
      53-71: G Assist
      72-99: "11-12 Basket (3P: 10-12) [A: 72-92]"
    Off Reb: 7
    Def Reb: 11
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-16: Foul while shooting
      17-49: Missed
      50-55: Foul
      56-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 41
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 33
    GS: 9
    MP: 22
    leeway: 1
    Height: 6-8
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-10)"
      56-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-72: 3-11 Assist
      73-99: "Basket (3P: 9-10) [A: 73-92]"
    Off Reb: 3
    Def Reb: 7
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-04: "Turnover (Steal: 9-12)"
      05: Foul while shooting
      06-42: Missed
      43-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 49
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 26
    GS: 24
    MP: 24
    leeway: -1
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 6-8)"
      29-34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-86: 6-11 Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-29: Foul while shooting
      30-56: Missed
      57-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 56
    "!": no
  - name: Malik Beasley
    position: SG
    G: 26
    GS: 14
    MP: 24
    leeway: -3
    Height: 6-4
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "4-12 Missed (3P: 2, 5-12)"
      71: Foul while shooting
      72-78: "Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 6-12) [A: 89-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-16: Foul while shooting
      17-62: Missed
      63-65: Foul
      66-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 56
    "!": no
  - name: Kendrick Nunn
    position: SG
    G: 39
    GS: 2
    MP: 14
    leeway: 0
    Height: 6-3
    Scoring: 19.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 5-9)"
      71: G Foul while shooting
      72-79: "4-11 Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-13: Foul while shooting
      14-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 43
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 17
    GS: 17
    MP: 31
    leeway: -3
    Height: 6-3
    Scoring: 21.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-11)"
      45-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-79: 2, 7-12 Assist
      80-99: "Basket (3P: 2, 6-8) [A: 80-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06: Foul while shooting
      07-49: Missed
      50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 65
    "!": no
  - name: Max Christie
    position: SG
    G: 41
    GS: 3
    MP: 12
    leeway: 0
    Height: 6-5
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-79: "G Missed (3P: 5-9)"
      80: G Foul while shooting
      81-89: "9-10 Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-19: Foul while shooting
      20-49: Missed
      50-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 41
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 30
    GS: 7
    MP: 12
    leeway: 0
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-11)"
      59-62: G Foul while shooting
      63-88: "8-12 Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket (3P: 10-12) [A: 95-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-33: Foul while shooting
      34-49: Missed
      50-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 52
    "!": no
  - name: Damian Jones
    position: C
    G: 22
    GS: 1
    MP: 8
    leeway: 0
    Height: 6-10
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 9-10)"
      55-70: G Foul while shooting
      71-89: "2, 9-10 Turnover (Off Foul: 6)"
      90-99: "Basket [A: 90-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-19: Foul while shooting
      20-23: Missed
      24-30: Foul
      31-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 60
    "!": no
  - name: Matt Ryan
    position: SF
    G: 12
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-6
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-93: "5-11 Missed (3P: 6-11)"
      94: Foul while shooting
      95: "Turnover (Off Foul: 6)"
      96-99: "Basket (3P: 3-12) [A: 96-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-10)"
      08-25: Foul while shooting
      26-59: Missed
      60-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Mo Bamba
    position: C
    G: 9
    GS: 1
    MP: 10
    leeway: -1
    Height: 7-0
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60-70: 8-11 Foul while shooting
      71-91: "Turnover (Off Foul: 6)"
      92: Assist
      93-99: "Basket (3P: 2, 6-8) [A: 93-97]"
    Off Reb: 9
    Def Reb: 13
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-04: "Turnover (Steal: 9-12)"
      05-27: Foul while shooting
      28-31: Missed
      32-44: Foul
      45-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Cole Swider
    position: SF
    G: 7
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-10
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 5-10)"
      70-74: G Foul while shooting
      75-83: "12 Turnover (Off Foul: 6)"
      84-92: Assist
      93-99: "Basket (3P: 6-12) [A: 93-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-13: Foul while shooting
      14-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Scotty Pippen Jr.
    position: PG
    G: 6
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-2
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 9-11)"
      60-76: 8-10 Foul while shooting
      77-88: "Turnover (Off Foul: 6)"
      89-90: Assist
      91-99: "Basket (3P: 9-10) [A: 91-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-25: Foul while shooting
      26-37: Missed
      38-44: Foul
      45-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Davon Reed
    position: SG
    G: 8
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-5
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-12)"
      50-63: 2, 5-10 Foul while shooting
      64-73: "Turnover (Off Foul: 6)"
      74-91: Assist
      92-99: "Basket (3P: 9-11) [A: 92-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-27: Foul while shooting
      28-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Sterling Brown
    position: SF
    G: 4
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-5
    Scoring: 6.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 8-12)"
      70-75: 2, 5-12 Foul while shooting
      76-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-11: "Turnover (Steal: 4-12)"
      12-28: Foul while shooting
      29-57: Missed
      58-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
