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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-8)"
      57-73: G Foul while shooting
      74-83: "G Turnover (Off Foul: 6)"
      84-88: 9-11 Assist
      89-99: "Basket (3P: 8-10) [A: 89-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-10: Foul while shooting
      11-55: Missed
      56-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
      74-99: "9 Basket (3P: 2, 9-10) [A: 74-93]"
    Off Reb: 2
    Def Reb: 7
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09: Foul while shooting
      10-51: Missed
      52-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-32: "G Missed (3P: 10-12)"
      33-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-78: 3-11 Assist
      79-99: "Basket (3P: 11) [A: 79-94]"
    Off Reb: 7
    Def Reb: 9
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-13: Foul while shooting
      14-35: Missed
      36-38: Foul
      39-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-62: "G Missed (3P: 2, 5-10)"
      63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "10-11 Basket (3P: 6-10) [A: 82-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-12)"
      12-17: Foul while shooting
      18-56: Missed
      57-60: Foul
      61-67: Block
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
      05-33: "G Missed (3P: 5-9)"
      34-59: G Foul while shooting
      60-74: "G Turnover (Off Foul: 6)"
      75-85: G Assist
      86-99: "Basket (3P: 6-8) [A: 86-97]"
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
      09-53: Missed
      54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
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
      06-37: "G Missed (3P: 2, 8-10)"
      38-50: G Foul while shooting
      51-70: "5-10 Turnover (Off Foul: 6)"
      71-90: Assist
      91-99: "Basket (3P: 9-11) [A: 91-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-10)"
      10-12: Foul while shooting
      13-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-04: G Foul
      05-61: "G Missed (3P: 2, 7-12)"
      62-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "2, 8-10 Basket (3P: 8-12) [A: 76-95]"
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
      66-99: "Basket [A: 66-83]"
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
      06-60: "G Missed (3P: 5-11)"
      61-62: G Foul while shooting
      63-75: "G Turnover (Off Foul: 6)"
      76-90: 9 Assist
      91-99: "Basket (3P: 5-9) [A: 91-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-30: Foul while shooting
      31-33: Missed
      34-44: Foul
      45-75: Block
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
      06-30: "G Missed (3P: 8-10)"
      31-43: G Foul while shooting
      44-61: "G Turnover (Off Foul: 6)"
      62-71: 10-11 Assist
      72-99: "Basket (3P: 9) [A: 72-95]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-30: Foul while shooting
      31-43: Missed
      44-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-26: "G Missed (3P: 2, 8-10)"
      27-48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-61: G Assist
      62-99: "8-10 Basket (3P: 10-11) [A: 62-92]"
    Off Reb: 5
    Def Reb: 8
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-15: Foul while shooting
      16-46: Missed
      47-52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-8)"
      58-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-68: G Assist
      69-99: "9 Basket (3P: 2, 9-10) [A: 69-94]"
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
      07-46: Missed
      47: Foul
      48-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-37: "G Missed (3P: 2, 6-8)"
      38-44: G Foul while shooting
      45-65: "G Turnover (Off Foul: 6)"
      66-78: 4-11 Assist
      79-99: "Basket (3P: 10-12) [A: 79-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-28: Foul while shooting
      29-59: Missed
      60-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-70: "4-12 Missed (3P: 5-12)"
      71: Foul while shooting
      72-76: "Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-13: Foul while shooting
      14-61: Missed
      62: Foul
      63-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-64: "G Missed (3P: 6-10)"
      65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75: G Assist
      76-99: "10-11 Basket (3P: 2, 6-8) [A: 76-94]"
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
      14-57: Missed
      58-60: Foul
      61-65: Block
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
      00-05: G Foul
      06-40: "G Missed (3P: 5-9)"
      41-46: G Foul while shooting
      47-56: "G Turnover (Off Foul: 6)"
      57-81: 5-9 Assist
      82-99: "Basket (3P: 7-10) [A: 82-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-48: Missed
      49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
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
      06-70: "G Missed (3P: 5-9)"
      71: G Foul while shooting
      72-78: "G Turnover (Off Foul: 6)"
      79-81: G Assist
      82-99: "11 Basket (3P: 6-11) [A: 82-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-14: Foul while shooting
      15-48: Missed
      49-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-48: "G Missed (3P: 7-11)"
      49-51: G Foul while shooting
      52-76: "4-11 Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 10-11) [A: 77-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-33: Foul while shooting
      34-48: Missed
      49-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-33: "G Missed (3P: 2, 9-10)"
      34-54: G Foul while shooting
      55-78: "5-12 Turnover (Off Foul: 6)"
      79-99: "Basket [A: 79-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-20: Foul while shooting
      21-24: Missed
      25-32: Foul
      33-70: Block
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
      05-92: "5-11 Missed (3P: 6-12)"
      93: Foul while shooting
      94: "Turnover (Off Foul: 6)"
      95: Assist
      96-99: "Basket (3P: 3-11) [A: 96-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-29: Foul while shooting
      30-58: Missed
      59-72: Foul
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
      05-54: "G Missed (3P: 5-11)"
      55-68: 5-9 Foul while shooting
      69-92: "Turnover (Off Foul: 6)"
      93: Assist
      94-99: "Basket (3P: 7-10) [A: 94-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-04: "Turnover (Steal: 9-11)"
      05-27: Foul while shooting
      28-30: Missed
      31-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-88]"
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
      06-64: "G Missed (3P: 2, 5-10)"
      65-69: G Foul while shooting
      70-77: "6-10 Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket (3P: 5-10) [A: 87-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-11: Foul while shooting
      12-54: Missed
      55-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-57: "G Missed (3P: 9-11)"
      58-77: 8-11 Foul while shooting
      78-90: "Turnover (Off Foul: 6)"
      91-99: "Basket (3P: 9-10) [A: 91-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-28: Foul while shooting
      29-35: Missed
      36-44: Foul
      45-73: Block
      74-99: "Basket [A: 74-87]"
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
      06-42: "G Missed (3P: 8-12)"
      43-56: G Foul while shooting
      57-66: "8-11 Turnover (Off Foul: 6)"
      67-75: Assist
      76-99: "Basket (3P: 9-11) [A: 76-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 8-11)"
      64-70: G Foul while shooting
      71-80: "8-12 Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket [A: 87-97]"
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
      35-58: Missed
      59-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
