format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 3.2
stays: Patrick Beverley (1 of 2), Davon Reed (2 of 2), Thomas Bryant (1 of 2), Russell Westbrook (1 of 2), D'Angelo Russell (2 of 2), Damian Jones (1 of 2), Jarred Vanderbilt (2 of 2), Juan Toscano-Anderson (1 of 2), Kendrick Nunn (1 of 2), Malik Beasley (2 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Rui Hachimura (2 of 2)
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
    leeway: 0
    Height: 6-1
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 6-8)"
      61-75: G Foul while shooting
      76-81: "G Turnover (Off Foul: 6)"
      82-92: 7-8 Assist
      93-99: "Basket (3P: 8-10) [A: 93-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-15: Foul while shooting
      16-58: Missed
      59-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 16
    "!": no
  - name: LeBron James
    position: PF
    G: 55
    GS: 54
    MP: 36
    leeway: 1
    Height: 6-9
    Scoring: 32.2
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 6-8)"
      40-48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-79: 2, 5-12 Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-95]"
    Off Reb: 3
    Def Reb: 9
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11: Foul while shooting
      12-52: Missed
      53: Foul
      54-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 27
    "!": no
  - name: Anthony Davis
    position: C
    G: 56
    GS: 54
    MP: 34
    leeway: 3
    Height: 6-10
    Scoring: 30.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 9-10)"
      38-63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-81: 5-10 Assist
      82-99: "Basket (3P: 11) [A: 82-96]"
    Off Reb: 8
    Def Reb: 12
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-15: Foul while shooting
      16-33: Missed
      34-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 26
    "!": no
  - name: Troy Brown Jr.
    position: SF
    G: 76
    GS: 45
    MP: 24
    leeway: -1
    Height: 6-7
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 5-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-90: 6-10 Assist
      91-99: "Basket (3P: 2, 7-12) [A: 91-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-23: Foul while shooting
      24-59: Missed
      60-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-86]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 5-9)"
      38-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-88: 5-12 Assist
      89-99: "Basket (3P: 8-12) [A: 89-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-11: Foul while shooting
      12-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 18
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 52
    GS: 3
    MP: 29
    leeway: 1
    Height: 6-4
    Scoring: 22
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 8-11)"
      42-51: G Foul while shooting
      52-68: "5-12 Turnover (Off Foul: 6)"
      69-93: Assist
      94-99: "Basket (3P: 9-11) [A: 94-98]"
    Off Reb: 5
    Def Reb: 9
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-15: Foul while shooting
      16-53: Missed
      54-56: Foul
      57-67: Block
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
      00-05: G Foul
      06-69: "G Missed (3P: 6-10)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "7-8 Basket (3P: 8-12) [A: 78-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-17: Foul while shooting
      18-54: Missed
      55-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 26
    "!": no
  - name: Patrick Beverley
    position: SG
    G: 45
    GS: 45
    MP: 27
    leeway: -2
    Height: 6-2
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-11)"
      62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-97: 2, 9-10 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-35: Foul while shooting
      36-41: Missed
      42-53: Foul
      54-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 37
    "!": no
  - name: Wenyen Gabriel
    position: C
    G: 68
    GS: 2
    MP: 15
    leeway: 1
    Height: 6-9
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 8-10)"
      33-45: G Foul while shooting
      46-58: "G Turnover (Off Foul: 6)"
      59-71: 8-10 Assist
      72-99: "Basket (3P: 9) [A: 72-96]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-32: Foul while shooting
      33-45: Missed
      46-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 14
    "!": yes
  - name: Thomas Bryant
    position: C
    G: 41
    GS: 25
    MP: 21
    leeway: 1
    Height: 6-9
    Scoring: 22.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 8-10)"
      32-52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-63: G Assist
      64-99: "9-12 Basket (3P: 10-11) [A: 64-94]"
    Off Reb: 7
    Def Reb: 11
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-16: Foul while shooting
      17-47: Missed
      48-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-8)"
      58-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-75: 5-9 Assist
      76-99: "Basket (3P: 9-10) [A: 76-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-46: Missed
      47: Foul
      48-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 49
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 26
    GS: 24
    MP: 24
    leeway: 1
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-10)"
      45-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-83: 5-9 Assist
      84-99: "Basket (3P: 9-10) [A: 84-97]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-29: Foul while shooting
      30-60: Missed
      61-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: Malik Beasley
    position: SG
    G: 26
    GS: 14
    MP: 24
    leeway: 0
    Height: 6-4
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-82: "2, 5-10 Missed (3P: 5-12)"
      83: Foul while shooting
      84: "Turnover (Off Foul: 6)"
      85-89: Assist
      90-99: "Basket (3P: 6-12) [A: 90-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-18: Foul while shooting
      19-63: Missed
      64-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-75: "G Missed (3P: 6-10)"
      76: G Foul while shooting
      77-78: "G Turnover (Off Foul: 6)"
      79-84: 12 Assist
      85-99: "Basket (3P: 6-8) [A: 85-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-24: Foul while shooting
      25-57: Missed
      58-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 43
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 17
    GS: 17
    MP: 31
    leeway: -1
    Height: 6-3
    Scoring: 21.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-82: 7-10 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 65
    "!": no
  - name: Max Christie
    position: SG
    G: 41
    GS: 3
    MP: 12
    leeway: 1
    Height: 6-5
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-81: "G Missed (3P: 5-9)"
      82: 5-10 Foul while shooting
      83-85: "Turnover (Off Foul: 6)"
      86-91: Assist
      92-99: "Basket (3P: 5-9) [A: 92-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-17: Foul while shooting
      18-49: Missed
      50-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 7-12)"
      58-59: G Foul while shooting
      60-77: "2, 5-10 Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 10-11) [A: 85-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-34: Foul while shooting
      35-45: Missed
      46-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 9-10)"
      44-62: G Foul while shooting
      63-76: "2, 5-12 Turnover (Off Foul: 6)"
      77-79: Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 8
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-23: Foul while shooting
      24: Missed
      25-33: Foul
      34-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 60
    "!": no
  - name: Matt Ryan
    position: SF
    G: 12
    GS: 0
    MP: 11
    leeway: 0
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-80: "3-11 Missed (3P: 6-12)"
      81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 3-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-29: Foul while shooting
      30-59: Missed
      60-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Mo Bamba
    position: C
    G: 9
    GS: 1
    MP: 10
    leeway: 1
    Height: 7-0
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-10)"
      64-74: 12 Foul while shooting
      75-91: "Turnover (Off Foul: 6)"
      92-94: Assist
      95-99: "Basket (3P: 7-10) [A: 95-98]"
    Off Reb: 9
    Def Reb: 13
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-29: Foul while shooting
      30-46: Missed
      47-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-75: "G Missed (3P: 2, 5-10)"
      76-79: Foul while shooting
      80-83: "Turnover (Off Foul: 6)"
      84-92: Assist
      93-99: "Basket (3P: 6-12) [A: 93-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-15: Foul while shooting
      16-55: Missed
      56-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-66: "3-12 Missed (3P: 9-11)"
      67-81: Foul while shooting
      82-88: "Turnover (Off Foul: 6)"
      89-91: Assist
      92-99: "Basket (3P: 9-10) [A: 92-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-26: Foul while shooting
      27-39: Missed
      40-47: Foul
      48-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Davon Reed
    position: SG
    G: 8
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-5
    Scoring: 11.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 8-11)"
      50-62: 5-12 Foul while shooting
      63-67: "Turnover (Off Foul: 6)"
      68-82: Assist
      83-99: "Basket (3P: 9-11) [A: 83-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-25: Foul while shooting
      26-57: Missed
      58-65: Foul
      66-73: Block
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
      05-77: "3-12 Missed (3P: 8-12)"
      78-83: Foul while shooting
      84-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-29: Foul while shooting
      30-57: Missed
      58-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
