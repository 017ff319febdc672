format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
stays: Russell Westbrook (1 of 2), Patrick Beverley (1 of 2), Thomas Bryant (1 of 2), Rui Hachimura (2 of 2), Jarred Vanderbilt (2 of 2), Malik Beasley (2 of 2), Kendrick Nunn (1 of 2), D'Angelo Russell (2 of 2), Juan Toscano-Anderson (1 of 2), Damian Jones (1 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Davon Reed (2 of 2)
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
    leeway: 1
    Height: 6-1
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-8)"
      52-66: G Foul while shooting
      67-78: "G Turnover (Off Foul: 6)"
      79-91: 2, 6-8 Assist
      92-99: "Basket (3P: 2, 8-10) [A: 92-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-14: Foul while shooting
      15-58: Missed
      59-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 6-8)"
      37-43: G Foul while shooting
      44-53: "G Turnover (Off Foul: 6)"
      54-78: 4-12 Assist
      79-99: "Basket (3P: 2, 9-10) [A: 79-93]"
    Off Reb: 3
    Def Reb: 9
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09: Foul while shooting
      10-54: Missed
      55: Foul
      56-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-34: "G Missed (3P: 9-10)"
      35-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-80: 5-10 Assist
      81-99: "Basket (3P: 11) [A: 81-94]"
    Off Reb: 7
    Def Reb: 11
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-15: Foul while shooting
      16-32: Missed
      33-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-65: "G Missed (3P: 5-10)"
      66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-86: 2, 5-12 Assist
      87-99: "Basket (3P: 5-9) [A: 87-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-11)"
      13-20: Foul while shooting
      21-58: Missed
      59-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Austin Reaves
    position: SG
    G: 64
    GS: 22
    MP: 29
    leeway: -2
    Height: 6-5
    Scoring: 18
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 6-11)"
      31-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-85: G Assist
      86-99: "Basket (3P: 6-8) [A: 86-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-09: Foul while shooting
      10-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 18
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 52
    GS: 3
    MP: 29
    leeway: 4
    Height: 6-4
    Scoring: 22
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 8-10)"
      41-49: G Foul while shooting
      50-68: "5-12 Turnover (Off Foul: 6)"
      69-94: Assist
      95-99: "Basket (3P: 9-12) [A: 95-98]"
    Off Reb: 5
    Def Reb: 9
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-63: "G Missed (3P: 6-10)"
      64-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "8-11 Basket (3P: 6-8) [A: 75-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-12: Foul while shooting
      13-48: Missed
      49-50: Foul
      51-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-60: "G Missed (3P: 5-11)"
      61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-96: 9 Assist
      97-99: "Basket (3P: 5-9) [A: 97-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-12)"
      12-32: Foul while shooting
      33-37: Missed
      38-49: Foul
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 2, 8-10)"
      27-40: G Foul while shooting
      41-60: "G Turnover (Off Foul: 6)"
      61-70: 2, 9-10 Assist
      71-99: "Basket (3P: 11-12) [A: 71-93]"
    Off Reb: 8
    Def Reb: 7
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-31: Foul while shooting
      32-44: Missed
      45-57: Foul
      58-77: Block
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
      05-24: "G Missed (3P: 2, 8-10)"
      25-42: G Foul while shooting
      43-51: "G Turnover (Off Foul: 6)"
      52-61: G Assist
      62-99: "8-10 Basket (3P: 10-11) [A: 62-91]"
    Off Reb: 7
    Def Reb: 11
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-17: Foul while shooting
      18-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 41
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 33
    GS: 9
    MP: 22
    leeway: 0
    Height: 6-8
    Scoring: 17
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-8)"
      51-56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-64: G Assist
      65-99: "2, 9-10 Basket (3P: 9-10) [A: 65-91]"
    Off Reb: 3
    Def Reb: 7
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07: Foul while shooting
      08-47: Missed
      48-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 49
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 26
    GS: 24
    MP: 24
    leeway: -2
    Height: 6-8
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 8-12)"
      33-38: G Foul while shooting
      39-58: "G Turnover (Off Foul: 6)"
      59-81: 5-11 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-27: Foul while shooting
      28-56: Missed
      57-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Malik Beasley
    position: SG
    G: 26
    GS: 14
    MP: 24
    leeway: -2
    Height: 6-4
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-12)"
      65: G Foul while shooting
      66-71: "12 Turnover (Off Foul: 6)"
      72-83: Assist
      84-99: "Basket (3P: 6-12) [A: 84-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-12)"
      12-14: Foul while shooting
      15-62: Missed
      63: Foul
      64-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 56
    "!": no
  - name: Kendrick Nunn
    position: SG
    G: 39
    GS: 2
    MP: 14
    leeway: -1
    Height: 6-3
    Scoring: 19.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-10)"
      69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-80: 2, 8-10 Assist
      81-99: "Basket (3P: 6-8) [A: 81-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-14: Foul while shooting
      15-56: Missed
      57-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-11)"
      36-39: G Foul while shooting
      40-53: "G Turnover (Off Foul: 6)"
      54-74: 3-11 Assist
      75-99: "Basket (3P: 6-8) [A: 75-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07: Foul while shooting
      08-52: Missed
      53-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 65
    "!": no
  - name: Max Christie
    position: SG
    G: 41
    GS: 3
    MP: 12
    leeway: -1
    Height: 6-5
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "3-12 Missed (3P: 6-10)"
      84: Foul while shooting
      85-92: "Turnover (Off Foul: 6)"
      93-94: Assist
      95-99: "Basket (3P: 5-9) [A: 95-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-16: Foul while shooting
      17-49: Missed
      50-54: Foul
      55-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-61: "G Missed (3P: 7-11)"
      62-64: G Foul while shooting
      65-90: "2, 8-10 Turnover (Off Foul: 6)"
      91-95: Assist
      96-99: "Basket (3P: 10-11) [A: 96-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-31: Foul while shooting
      32-52: Missed
      53-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 52
    "!": no
  - name: Damian Jones
    position: C
    G: 22
    GS: 1
    MP: 8
    leeway: -1
    Height: 6-10
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 9-10)"
      52-65: G Foul while shooting
      66-84: "2, 6-8 Turnover (Off Foul: 6)"
      85-87: Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-23: Foul while shooting
      24-27: Missed
      28-36: Foul
      37-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 60
    "!": no
  - name: Matt Ryan
    position: SF
    G: 12
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-6
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "4-12 Missed (3P: 6-11)"
      84: Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86-87: Assist
      88-99: "Basket (3P: 3-12) [A: 88-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-31: Foul while shooting
      32-61: Missed
      62-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Mo Bamba
    position: C
    G: 9
    GS: 1
    MP: 10
    leeway: -2
    Height: 7-0
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 5-10)"
      55-66: 2, 5-10 Foul while shooting
      67-87: "Turnover (Off Foul: 6)"
      88-91: Assist
      92-99: "Basket (3P: 7-10) [A: 92-97]"
    Off Reb: 9
    Def Reb: 13
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-12)"
      06-28: Foul while shooting
      29-31: Missed
      32-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-10)"
      59-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-87: 9-11 Assist
      88-99: "Basket (3P: 6-12) [A: 88-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-12: Foul while shooting
      13-54: Missed
      55-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 9-11)"
      58-74: 2, 6-8 Foul while shooting
      75-86: "Turnover (Off Foul: 6)"
      87-88: Assist
      89-99: "Basket (3P: 9-10) [A: 89-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-26: Foul while shooting
      27-36: Missed
      37-43: Foul
      44-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-41: "G Missed (3P: 8-12)"
      42-55: G Foul while shooting
      56-65: "2, 6-8 Turnover (Off Foul: 6)"
      66-88: Assist
      89-99: "Basket (3P: 9-11) [A: 89-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-26: Foul while shooting
      27-56: Missed
      57-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-67: "G Missed (3P: 8-12)"
      68-73: G Foul while shooting
      74-84: "9 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-28: Foul while shooting
      29-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
