format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: t1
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
      05-53: "G Missed (3P: 6-8)"
      54-71: G Foul while shooting
      72-81: "G Turnover (Off Foul: 6)"
      82-85: 5-12 Assist
      86-99: "Basket (3P: 8-10) [A: 86-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-11: Foul while shooting
      12-54: Missed
      55-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 16
    "!": no
  - name: LeBron James
    position: PF
    G: 55
    GS: 54
    MP: 36
    Height: 6-9
    Scoring: 32.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 6-8)"
      35-42: G Foul while shooting
      43-52: "G Turnover (Off Foul: 6)"
      53-73: G Assist
      74-99: "9 Basket (3P: 2, 9-10) [A: 74-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10: Foul while shooting
      11-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 27
    "!": no
  - name: Anthony Davis
    position: C
    G: 56
    GS: 54
    MP: 34
    Height: 6-10
    Scoring: 30.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9-10)"
      32-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-78: 3-11 Assist
      79-99: "Basket (3P: 11) [A: 79-95]"
    Off Reb: 7
    Def Reb: 9
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-11: Foul while shooting
      12-31: Missed
      32-34: Foul
      35-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-63: "G Missed (3P: 2, 5-10)"
      64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-83: G Assist
      84-99: "11 Basket (3P: 6-11) [A: 84-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-17: Foul while shooting
      18-56: Missed
      57-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 6
    "!": no
  - name: Austin Reaves
    position: SG
    G: 64
    GS: 22
    MP: 29
    Height: 6-5
    Scoring: 18
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 6-11)"
      33-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "10-11 Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-54: Missed
      55: Foul
      56-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 18
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 52
    GS: 3
    MP: 29
    Height: 6-4
    Scoring: 22
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 8-10)"
      38-49: G Foul while shooting
      50-69: "5-11 Turnover (Off Foul: 6)"
      70-89: Assist
      90-99: "Basket (3P: 9-11) [A: 90-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-12: Foul while shooting
      13-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 30
    "!": no
  - name: Lonnie Walker IV
    position: SG
    G: 56
    GS: 32
    MP: 23
    Height: 6-4
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 7-12)"
      64-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-75: G Assist
      76-99: "2, 8-10 Basket (3P: 6-8) [A: 76-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-13: Foul while shooting
      14-51: Missed
      52-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-04: G Foul
      05-61: "G Missed (3P: 5-12)"
      62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-92: 10-11 Assist
      93-99: "Basket (3P: 6-12) [A: 93-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-30: Foul while shooting
      31-34: Missed
      35-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-86]"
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
      00-04: G Foul
      05-27: "G Missed (3P: 2, 8-10)"
      28-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-73: 12 Assist
      74-99: "Basket (3P: 9) [A: 74-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-30: Foul while shooting
      31-43: Missed
      44-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-86]"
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
      00-04: G Foul
      05-27: "G Missed (3P: 8-11)"
      28-47: G Foul while shooting
      48-55: "G Turnover (Off Foul: 6)"
      56-60: G Assist
      61-99: "8-10 Basket (3P: 10-11) [A: 61-94]"
    Off Reb: 5
    Def Reb: 8
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-15: Foul while shooting
      16-49: Missed
      50-54: Foul
      55-67: Block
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
      05-55: "G Missed (3P: 6-8)"
      56-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-67: G Assist
      68-99: "10-11 Basket (3P: 2, 9-10) [A: 68-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06: Foul while shooting
      07-47: Missed
      48: Foul
      49-61: Block
      62-99: "Basket [A: 62-78]"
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
      40-46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-79: 5-12 Assist
      80-99: "Basket (3P: 9-10) [A: 80-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-25: Foul while shooting
      26-58: Missed
      59-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-65: "G Missed (3P: 2, 5-12)"
      66: 9-10 Foul while shooting
      67-72: "Turnover (Off Foul: 6)"
      73-78: Assist
      79-99: "Basket (3P: 5-10) [A: 79-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14: Foul while shooting
      15-62: Missed
      63: Foul
      64-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-68: "G Missed (3P: 6-10)"
      69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-99: "11-12 Basket (3P: 6-8) [A: 77-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-13: Foul while shooting
      14-53: Missed
      54-57: Foul
      58-65: Block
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
      40-45: G Foul while shooting
      46-56: "G Turnover (Off Foul: 6)"
      57-79: 6-12 Assist
      80-99: "Basket (3P: 2, 7-10) [A: 80-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07: Foul while shooting
      08-51: Missed
      52: Foul
      53-62: Block
      63-99: "Basket [A: 63-79]"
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
      00-04: G Foul
      05-67: "G Missed (3P: 6-11)"
      68: G Foul while shooting
      69-77: "G Turnover (Off Foul: 6)"
      78-81: G Assist
      82-99: "11 Basket (3P: 5-10) [A: 82-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-14: Foul while shooting
      15-48: Missed
      49-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-46: "G Missed (3P: 7-12)"
      47: G Foul while shooting
      48-74: "3-12 Turnover (Off Foul: 6)"
      75-99: "Basket (3P: 10-11) [A: 75-97]"
    Off Reb: 2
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
      47-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-87]"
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
      05-32: "G Missed (3P: 2, 9-10)"
      33-57: G Foul while shooting
      58-80: "5-10 Turnover (Off Foul: 6)"
      81-82: Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-10)"
      06-20: Foul while shooting
      21-24: Missed
      25-32: Foul
      33-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-87: "2, 5-12 Missed (3P: 6-12)"
      88: Foul while shooting
      89: "Turnover (Off Foul: 6)"
      90-99: "Basket (3P: 3-12) [A: 90-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-31: Foul while shooting
      32-60: Missed
      61-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-87]"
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
      05-50: "G Missed (3P: 5-11)"
      51-63: G Foul while shooting
      64-85: "12 Turnover (Off Foul: 6)"
      86: Assist
      87-99: "Basket (3P: 7-10) [A: 87-97]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-28: Foul while shooting
      29-34: Missed
      35-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-86]"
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
      00-04: G Foul
      05-67: "G Missed (3P: 2, 5-10)"
      68-72: G Foul while shooting
      73-81: "9-11 Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 5-10) [A: 91-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-17: Foul while shooting
      18-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-56: "G Missed (3P: 9-11)"
      57-75: 2, 6-8 Foul while shooting
      76-87: "Turnover (Off Foul: 6)"
      88: Assist
      89-99: "Basket (3P: 9-10) [A: 89-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-26: Foul while shooting
      27-30: Missed
      31-37: Foul
      38-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 8-12)"
      42-56: G Foul while shooting
      57-66: "8-11 Turnover (Off Foul: 6)"
      67-77: Assist
      78-99: "Basket (3P: 9-11) [A: 78-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-31: Foul while shooting
      32-59: Missed
      60-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-61: "G Missed (3P: 8-12)"
      62-67: G Foul while shooting
      68-78: "6-10 Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-35: Foul while shooting
      36-59: Missed
      60-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 70
    "!": no
