format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
Fast Break Defense: 0
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 2, 7-10)"
    45-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-77: 3-11 Assist
    78-99: "Basket (3P: 7-8) [A: 78-87]"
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
    14-51: Missed
    52-57: Foul
    58-66: Block
    67-99: "Basket [A: 67-83]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 6-8)"
      43-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-88: 2, 5-10 Assist
      89-99: "Basket (3P: 8-10) [A: 89-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-15: Foul while shooting
      16-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-37: "G Missed (3P: 7-10)"
      38-47: G Foul while shooting
      48-58: "G Turnover (Off Foul: 6)"
      59-79: 5-12 Assist
      80-99: "Basket (3P: 9-11) [A: 80-86]"
    Off Reb: 2
    Def Reb: 7
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-10: Foul while shooting
      11-52: Missed
      53: Foul
      54-62: Block
      63-99: "Basket [A: 63-79]"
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
      05-34: "G Missed (3P: 10-12)"
      35-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "2, 9-10 Basket (3P: 11) [A: 72-82]"
    Off Reb: 7
    Def Reb: 10
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-16: Foul while shooting
      17-29: Missed
      30-34: Foul
      35-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-04: G Foul
      05-64: "G Missed (3P: 2, 5-10)"
      65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-78: G Assist
      79-99: "9-12 Basket (3P: 6-10) [A: 79-88]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-14: Foul while shooting
      15-57: Missed
      58-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-31: "G Missed (3P: 5-9)"
      32-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "2, 9-10 Basket (3P: 8-11) [A: 82-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-11: Foul while shooting
      12-55: Missed
      56-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-30: "G Missed (3P: 8-12)"
      31-41: G Foul while shooting
      42-62: "G Turnover (Off Foul: 6)"
      63-91: 9 Assist
      92-99: "Basket (3P: 9-11) [A: 92-94]"
    Off Reb: 3
    Def Reb: 6
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-17: Foul while shooting
      18-53: Missed
      54-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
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
      06-61: "G Missed (3P: 6-10)"
      62-67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "7-8 Basket (3P: 2, 6-8) [A: 78-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-11: Foul while shooting
      12-53: Missed
      54-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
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
      06-55: "G Missed (3P: 5-12)"
      56-61: G Foul while shooting
      62-75: "G Turnover (Off Foul: 6)"
      76-86: 10-11 Assist
      87-99: "Basket (3P: 5-9) [A: 87-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-21: Foul while shooting
      22-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 37
    "!": no
  - name: Wenyen Gabriel
    position: C
    G: 68
    GS: 2
    MP: 15
    Height: 6-9
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-12)"
      36-47: G Foul while shooting
      48-61: "G Turnover (Off Foul: 6)"
      62-66: 9-11 Assist
      67-99: "Basket (3P: 11-12) [A: 67-81]"
    Off Reb: 8
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-26: Foul while shooting
      27-43: Missed
      44-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 14
    "!": yes
  - name: Thomas Bryant
    position: C
    G: 41
    GS: 25
    MP: 21
    Height: 6-9
    Scoring: 22.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 7-8)"
      33-47: G Foul while shooting
      48-52: "G Turnover (Off Foul: 6)"
      53-56: G Assist
      57-99: "8-11 Basket (3P: 10-11) [A: 57-75]"
    Off Reb: 5
    Def Reb: 9
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-16: Foul while shooting
      17-47: Missed
      48-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-57: "G Missed (3P: 6-8)"
      58-66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-72: 4-11 Assist
      73-99: "Basket (3P: 9-10) [A: 73-84]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-10)"
      06-08: Foul while shooting
      09-50: Missed
      51: Foul
      52-62: Block
      63-99: "Basket [A: 63-79]"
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
      05-41: "G Missed (3P: 8-12)"
      42-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "11-12 Basket (3P: 10-12) [A: 76-86]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-20: Foul while shooting
      21-57: Missed
      58-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 56
    "!": no
  - name: Malik Beasley
    position: SG
    G: 26
    GS: 14
    MP: 24
    Height: 6-4
    Scoring: 18.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "3-11 Missed (3P: 4-11)"
      69: Foul while shooting
      70-77: "Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-90]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-12: Foul while shooting
      13-60: Missed
      61-62: Foul
      63-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-04: G Foul
      05-64: "G Missed (3P: 5-9)"
      65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-82: 7-10 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-13: Foul while shooting
      14-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-39: "G Missed (3P: 5-9)"
      40-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-81: 2, 7-12 Assist
      82-99: "Basket (3P: 7-10) [A: 82-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-09: Foul while shooting
      10-52: Missed
      53-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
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
      06-62: "G Missed (3P: 5-9)"
      63-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-81: G Assist
      82-99: "11 Basket (3P: 5-9) [A: 82-90]"
    Off Reb: 1
    Def Reb: 5
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-12: Foul while shooting
      13-53: Missed
      54-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-43: "G Missed (3P: 7-11)"
      44-50: G Foul while shooting
      51-70: "G Turnover (Off Foul: 6)"
      71-78: 8-11 Assist
      79-99: "Basket (3P: 10-11) [A: 79-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-23: Foul while shooting
      24-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-40: "G Missed (3P: 9-10)"
      41-57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-78: 2, 9-10 Assist
      79-99: "Basket [A: 79-88]"
    Off Reb: 6
    Def Reb: 7
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-17: Foul while shooting
      18-32: Missed
      33-38: Foul
      39-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-73: "G Missed (3P: 6-12)"
      74-77: 6-11 Foul while shooting
      78-82: "Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 4-12) [A: 89-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-18: Foul while shooting
      19-57: Missed
      58-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 6-12)"
      47-58: G Foul while shooting
      59-77: "9-12 Turnover (Off Foul: 6)"
      78-85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-91]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-28: Foul while shooting
      29-40: Missed
      41-53: Foul
      54-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 70
    "!": no
  - name: Cole Swider
    position: SF
    G: 7
    GS: 0
    MP: 6
    Height: 6-10
    Scoring: 10.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 5-10)"
      58-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-82: 9-12 Assist
      83-99: "Basket (3P: 6-12) [A: 83-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-14: Foul while shooting
      15-55: Missed
      56-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Scotty Pippen Jr.
    position: PG
    G: 6
    GS: 0
    MP: 5
    Height: 6-2
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 9-11)"
      48-64: G Foul while shooting
      65-76: "11-12 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket (3P: 9-10) [A: 87-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-17: Foul while shooting
      18-50: Missed
      51-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Davon Reed
    position: SG
    G: 8
    GS: 0
    MP: 3
    Height: 6-5
    Scoring: 11.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 8-11)"
      43-56: G Foul while shooting
      57-66: "8-11 Turnover (Off Foul: 6)"
      67-78: Assist
      79-99: "Basket (3P: 9-11) [A: 79-88]"
    Off Reb: 3
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-18: Foul while shooting
      19-55: Missed
      56-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Sterling Brown
    position: SF
    G: 4
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 6.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 8-11)"
      58-65: G Foul while shooting
      66-75: "4-12 Turnover (Off Foul: 6)"
      76-86: Assist
      87-99: "Basket [A: 87-92]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-22: Foul while shooting
      23-55: Missed
      56-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
