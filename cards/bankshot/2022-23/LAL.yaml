format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-1
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-8)"
      53-69: G Foul while shooting
      70-80: "G Turnover (Off Foul: 6)"
      81-85: 2, 5-12 Assist
      86-99: "Basket (3P: 8-10) [A: 86-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-12: Foul while shooting
      13-55: Missed
      56-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 16
    "!": no
  - name: LeBron James
    position: PF
    G: 55
    GS: 54
    MP: 36
    Height: 6-9
    Scoring: 32.2
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 6-8)"
      35-43: G Foul while shooting
      44-52: "G Turnover (Off Foul: 6)"
      53-73: G Assist
      74-99: "9 Basket (3P: 2, 9-10) [A: 74-92]"
    Off Reb: 2
    Def Reb: 7
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09: Foul while shooting
      10-51: Missed
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 27
    "!": no
  - name: Anthony Davis
    position: C
    G: 56
    GS: 54
    MP: 34
    Height: 6-10
    Scoring: 30.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-10)"
      33-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-80: 5-11 Assist
      81-99: "Basket (3P: 11) [A: 81-94]"
    Off Reb: 7
    Def Reb: 9
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-15: Foul while shooting
      16-35: Missed
      36-38: Foul
      39-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 26
    "!": no
  - name: Troy Brown Jr.
    position: SF
    G: 76
    GS: 45
    MP: 24
    Height: 6-7
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 5-10)"
      64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "10-11 Basket (3P: 5-9) [A: 82-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-17: Foul while shooting
      18-58: Missed
      59-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 6
    "!": no
  - name: Austin Reaves
    position: SG
    G: 64
    GS: 22
    MP: 29
    Height: 6-5
    Scoring: 18
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 5-9)"
      35-61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-86: 4-12 Assist
      87-99: "Basket (3P: 6-8) [A: 87-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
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
    Height: 6-4
    Scoring: 22
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 8-10)"
      37-49: G Foul while shooting
      50-68: "5-12 Turnover (Off Foul: 6)"
      69-90: Assist
      91-99: "Basket (3P: 9-11) [A: 91-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-14: Foul while shooting
      15-55: Missed
      56-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 30
    "!": no
  - name: Lonnie Walker IV
    position: SG
    G: 56
    GS: 32
    MP: 23
    Height: 6-4
    Scoring: 20
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 2, 7-12)"
      62-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-73: G Assist
      74-99: "8-12 Basket (3P: 6-8) [A: 74-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-14: Foul while shooting
      15-55: Missed
      56-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 26
    "!": no
  - name: Patrick Beverley
    position: SG
    G: 45
    GS: 45
    MP: 27
    Height: 6-2
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 5-11)"
      60-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-91: 9-10 Assist
      92-99: "Basket (3P: 6-11) [A: 92-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-29: Foul while shooting
      30-32: Missed
      33-43: Foul
      44-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 37
    "!": no
  - name: Wenyen Gabriel
    position: C
    G: 68
    GS: 2
    MP: 15
    Height: 6-9
    Scoring: 14.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 2, 8-10)"
      31-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-72: 9 Assist
      73-99: "Basket (3P: 11-12) [A: 73-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-31: Foul while shooting
      32-45: Missed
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
    Height: 6-9
    Scoring: 22.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 8-11)"
      28-46: G Foul while shooting
      47-53: "G Turnover (Off Foul: 6)"
      54-63: G Assist
      64-99: "9-12 Basket (3P: 10-11) [A: 64-92]"
    Off Reb: 5
    Def Reb: 8
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-17: Foul while shooting
      18-48: Missed
      49-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 41
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 33
    GS: 9
    MP: 22
    Height: 6-8
    Scoring: 17
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-8)"
      56-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-67: G Assist
      68-99: "10-11 Basket (3P: 2, 9-10) [A: 68-93]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06: Foul while shooting
      07-48: Missed
      49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 49
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 26
    GS: 24
    MP: 24
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 6-8)"
      40-45: G Foul while shooting
      46-67: "G Turnover (Off Foul: 6)"
      68-78: 4-11 Assist
      79-99: "Basket (3P: 9-10) [A: 79-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-28: Foul while shooting
      29-59: Missed
      60-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: Malik Beasley
    position: SG
    G: 26
    GS: 14
    MP: 24
    Height: 6-4
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "3-11 Missed (3P: 5-12)"
      69: Foul while shooting
      70-75: "Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 6-12) [A: 81-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-11)"
      13: Foul while shooting
      14-62: Missed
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
    Height: 6-3
    Scoring: 19.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 6-10)"
      69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-99: "11-12 Basket (3P: 2, 6-8) [A: 77-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-12: Foul while shooting
      13-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 43
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 17
    GS: 17
    MP: 31
    Height: 6-3
    Scoring: 21.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 5-9)"
      42-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-77: 2, 5-10 Assist
      78-99: "Basket (3P: 7-10) [A: 78-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08: Foul while shooting
      09-53: Missed
      54-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 65
    "!": no
  - name: Max Christie
    position: SG
    G: 41
    GS: 3
    MP: 12
    Height: 6-5
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 5-9)"
      68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-81: G Assist
      82-99: "11 Basket (3P: 6-11) [A: 82-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-16: Foul while shooting
      17-52: Missed
      53-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 41
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 30
    GS: 7
    MP: 12
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-12)"
      41-45: G Foul while shooting
      46-70: "G Turnover (Off Foul: 6)"
      71: G Assist
      72-99: "11-12 Basket (3P: 10-11) [A: 72-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-32: Foul while shooting
      33-46: Missed
      47-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 52
    "!": no
  - name: Damian Jones
    position: C
    G: 22
    GS: 1
    MP: 8
    Height: 6-10
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 9-10)"
      35-55: G Foul while shooting
      56-77: "2, 5-12 Turnover (Off Foul: 6)"
      78: Assist
      79-99: "Basket [A: 79-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-19: Foul while shooting
      20-27: Missed
      28-34: Foul
      35-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 60
    "!": no
  - name: Matt Ryan
    position: SF
    G: 12
    GS: 0
    MP: 11
    Height: 6-6
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-93: "5-11 Missed (3P: 5-10)"
      94: Foul while shooting
      95: "Turnover (Off Foul: 6)"
      96-99: "Basket (3P: 3-12) [A: 96-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-28: Foul while shooting
      29-59: Missed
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
    Height: 7-0
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 5-12)"
      53-67: 5-10 Foul while shooting
      68-88: "Turnover (Off Foul: 6)"
      89-90: Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-97]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-29: Foul while shooting
      30-35: Missed
      36-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Cole Swider
    position: SF
    G: 7
    GS: 0
    MP: 6
    Height: 6-10
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2, 5-10)"
      67-71: G Foul while shooting
      72-79: "8-11 Turnover (Off Foul: 6)"
      80-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-16: Foul while shooting
      17-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Scotty Pippen Jr.
    position: PG
    G: 6
    GS: 0
    MP: 5
    Height: 6-2
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 9-10)"
      62-79: 2, 9-10 Foul while shooting
      80-91: "Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 9-10) [A: 92-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-24: Foul while shooting
      25-35: Missed
      36-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Davon Reed
    position: SG
    G: 8
    GS: 0
    MP: 3
    Height: 6-5
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 8-12)"
      38-51: G Foul while shooting
      52-60: "3-12 Turnover (Off Foul: 6)"
      61-80: Assist
      81-99: "Basket (3P: 9-11) [A: 81-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-27: Foul while shooting
      28-58: Missed
      59-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Sterling Brown
    position: SF
    G: 4
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 6.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 8-12)"
      54-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-88: 2, 9-10 Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-34: Foul while shooting
      35-59: Missed
      60-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
