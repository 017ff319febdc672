format: 1
for: bankshot
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.6
home edge: 3
swing bonus: 3
stays: Patrick Beverley (1 of 2), Davon Reed (2 of 2), Thomas Bryant (1 of 2), Russell Westbrook (1 of 2), D'Angelo Russell (2 of 2), Damian Jones (1 of 2), Jarred Vanderbilt (2 of 2), Juan Toscano-Anderson (1 of 2), Kendrick Nunn (1 of 2), Malik Beasley (2 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Rui Hachimura (2 of 2)
Fast Break Defense: 0
Press: Z
Pace: 0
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 8-12)"
      56-72: G Foul while shooting
      73-77: "G Turnover (Off Foul: 6)"
      78-90: 7-11 Assist
      91-99: "Basket (3P: 8-10) [A: 91-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 16
    "!": no
  - name: LeBron James
    position: PF
    G: 55
    GS: 54
    MP: 36
    leeway: 4
    Height: 6-9
    Scoring: 32.2
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 6-8)"
      39-45: G Foul while shooting
      46-50: "G Turnover (Off Foul: 6)"
      51-76: G Assist
      77-99: "Basket (3P: 2, 9-10) [A: 77-95]"
    Off Reb: 3
    Def Reb: 9
    Assist: 25
    3PG: 00-06
    2PG: 07-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-10)"
      10: Foul while shooting
      11-51: Missed
      52: Foul
      53-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 27
    "!": no
  - name: Anthony Davis
    position: C
    G: 56
    GS: 54
    MP: 34
    leeway: 0
    Height: 6-10
    Scoring: 30.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 10-12)"
      37-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-80: 5-11 Assist
      81-99: "Basket (3P: 11) [A: 81-97]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: 00-01
    2PG: 02-39
    3PM: 40-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-17: Foul while shooting
      18-32: Missed
      33-36: Foul
      37-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-66: "G Missed (3P: 2, 5-10)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-84: 3-12 Assist
      85-99: "Basket (3P: 2, 7-12) [A: 85-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-20: Foul while shooting
      21-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Austin Reaves
    position: SG
    G: 64
    GS: 22
    MP: 29
    leeway: -3
    Height: 6-5
    Scoring: 18
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 6-10)"
      37-60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-91: 6-11 Assist
      92-99: "Basket (3P: 6-8) [A: 92-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-11
    2PG: 12-36
    3PM: 37-68
    2PM: 69-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-11: Foul while shooting
      12-52: Missed
      53-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 18
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 52
    GS: 3
    MP: 29
    leeway: 0
    Height: 6-4
    Scoring: 22
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 8-10)"
      41-52: G Foul while shooting
      53-68: "5-11 Turnover (Off Foul: 6)"
      69-91: Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-98]"
    Off Reb: 5
    Def Reb: 10
    Assist: 34
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-12)"
      12-14: Foul while shooting
      15-53: Missed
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
    leeway: -1
    Height: 6-4
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2, 7-12)"
      65-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-73: G Assist
      74-99: "8-12 Basket (3P: 6-8) [A: 74-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 4-12)"
      12-16: Foul while shooting
      17-49: Missed
      50-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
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
      06-69: "G Missed (3P: 5-11)"
      70-71: G Foul while shooting
      72-75: "G Turnover (Off Foul: 6)"
      76-95: 11-12 Assist
      96-99: "Basket (3P: 6-11) [A: 96-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-31: Foul while shooting
      32-39: Missed
      40-50: Foul
      51-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-33: "G Missed (3P: 2, 8-10)"
      34-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-71: 9-12 Assist
      72-99: "Basket (3P: 11-12) [A: 72-97]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    3PG: 00-02
    2PG: 03-40
    3PM: 41-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-30: Foul while shooting
      31-43: Missed
      44-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 8-11)"
      32-49: G Foul while shooting
      50-51: "G Turnover (Off Foul: 6)"
      52-60: G Assist
      61-99: "8-10 Basket (3P: 10-11) [A: 61-96]"
    Off Reb: 7
    Def Reb: 11
    Assist: 5
    3PG: 00-04
    2PG: 05-44
    3PM: 45-56
    2PM: 57-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-16: Foul while shooting
      17-47: Missed
      48-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 41
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 33
    GS: 9
    MP: 22
    leeway: -1
    Height: 6-8
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 8-12)"
      57-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-68: G Assist
      69-99: "9 Basket (3P: 2, 9-10) [A: 69-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 5
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06: Foul while shooting
      07-45: Missed
      46-60: Block
      61-99: "Basket [A: 61-80]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 2, 6-8)"
      46-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-78: 4-12 Assist
      79-99: "Basket (3P: 10-12) [A: 79-98]"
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
      30-54: Missed
      55-63: Foul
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
      00-05: G Foul
      06-72: "4-11 Missed (3P: 5-12)"
      73: Foul while shooting
      74: "Turnover (Off Foul: 6)"
      75-79: Assist
      80-99: "Basket (3P: 6-12) [A: 80-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-16
    2PG: 17-27
    3PM: 28-79
    2PM: 80-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13: Foul while shooting
      14-61: Missed
      62-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-69: "G Missed (3P: 6-10)"
      70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-83: 7-10 Assist
      84-99: "Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-15: Foul while shooting
      16-54: Missed
      55-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 6-10)"
      53-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "12 Basket (3P: 2, 6-8) [A: 73-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-13
    2PG: 14-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-53: Missed
      54-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-04: G Foul
      05-76: "G Missed (3P: 6-11)"
      77: G Foul while shooting
      78-82: "3-11 Turnover (Off Foul: 6)"
      83-86: Assist
      87-99: "Basket (3P: 6-12) [A: 87-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 6
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-15: Foul while shooting
      16-50: Missed
      51-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-61: "G Missed (3P: 7-11)"
      62-66: G Foul while shooting
      67-82: "6-8 Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 10-11) [A: 89-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-04
    2PG: 05-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-35: Foul while shooting
      36-46: Missed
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
    leeway: -1
    Height: 6-10
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 9-10)"
      53-72: G Foul while shooting
      73-86: "10-11 Turnover (Off Foul: 6)"
      87-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-18: Foul while shooting
      19-21: Missed
      22-27: Foul
      28-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-88: "2, 5-12 Missed (3P: 5-10)"
      89-90: Foul while shooting
      91-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 3-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-15
    2PG: 16-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-29: Foul while shooting
      30-58: Missed
      59-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 5-10)"
      58-68: 7-12 Foul while shooting
      69-93: "Turnover (Off Foul: 6)"
      94-99: "Basket (3P: 2, 6-8) [A: 94-99]"
    Off Reb: 9
    Def Reb: 13
    Assist: 9
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-28: Foul while shooting
      29-35: Missed
      36-49: Foul
      50-75: Block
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
      05-70: "G Missed (3P: 5-10)"
      71-75: 5-12 Foul while shooting
      76-79: "Turnover (Off Foul: 6)"
      80-85: Assist
      86-99: "Basket (3P: 6-12) [A: 86-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-09: Foul while shooting
      10-53: Missed
      54-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 9-11)"
      65-80: 11 Foul while shooting
      81-86: "Turnover (Off Foul: 6)"
      87-89: Assist
      90-99: "Basket (3P: 9-10) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-03
    2PG: 04-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-22: Foul while shooting
      23-38: Missed
      39-44: Foul
      45-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 8-11)"
      45-58: G Foul while shooting
      59-63: "2, 8-10 Turnover (Off Foul: 6)"
      64-77: Assist
      78-99: "Basket (3P: 9-11) [A: 78-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-26: Foul while shooting
      27-55: Missed
      56-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-74: "G Missed (3P: 8-11)"
      75-80: 12 Foul while shooting
      81-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 12
    3PG: 00-04
    2PG: 05-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-28: Foul while shooting
      29-56: Missed
      57-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
