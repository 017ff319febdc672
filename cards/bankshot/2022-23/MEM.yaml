format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
stays: Luke Kennard (2 of 2), Danny Green (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-11)"
    45-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-76: 5-9 Assist
    77-99: "Basket (3P: 8-10) [A: 77-90]"
  Off Reb: 4
  Def Reb: 5
  Assist: 15
  3PG: 00-08
  2PG: 09-32
  3PM: 33-60
  2PM: 61-99
  DEFENSE:
    00-13: "Turnover (Steal: 2, 7-12)"
    14-22: Foul while shooting
    23-54: Missed
    55-59: Foul
    60-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: Dillon Brooks
    position: SF
    G: 73
    GS: 73
    MP: 30
    leeway: 2
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 7-11)"
      63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-83: 7-12 Assist
      84-99: "Basket (3P: 8-12) [A: 84-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-61: Missed
      62-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 9
    "!": yes
  - name: Ja Morant
    position: PG
    G: 61
    GS: 59
    MP: 32
    leeway: 1
    Height: 6-2
    Scoring: 32.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 8-10)"
      34-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-84: 2, 7-10 Assist
      85-99: "Basket (3P: 2, 9-10) [A: 85-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13: Foul while shooting
      14-57: Missed
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 21
    "!": no
  - name: Tyus Jones
    position: PG
    G: 80
    GS: 22
    MP: 24
    leeway: -2
    Height: 6-0
    Scoring: 16.9
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-11)"
      45: G Foul while shooting
      46-49: "G Turnover (Off Foul: 6)"
      50-78: G Assist
      79-99: "12 Basket (3P: 6-8) [A: 79-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18: Foul while shooting
      19-63: Missed
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    leeway: 2
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "6-8 Basket (3P: 8-11) [A: 78-93]"
    Off Reb: 3
    Def Reb: 6
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-25: Foul while shooting
      26-59: Missed
      60-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 24
    "!": no
  - name: Jaren Jackson Jr.
    position: C
    G: 63
    GS: 63
    MP: 28
    leeway: 4
    Height: 6-10
    Scoring: 26
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-80: 5-9 Assist
      81-99: "Basket (3P: 7-8) [A: 81-94]"
    Off Reb: 6
    Def Reb: 7
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-40: Missed
      41-52: Foul
      53-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 19
    "!": yes
  - name: Santi Aldama
    position: PF
    G: 77
    GS: 20
    MP: 22
    leeway: -1
    Height: 7-0
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 5-10)"
      48-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-80: 6-12 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-20: Foul while shooting
      21-51: Missed
      52-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 5
    "!": no
  - name: John Konchar
    position: SF
    G: 72
    GS: 23
    MP: 21
    leeway: 0
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-94: 11 Assist
      95-99: "Basket (3P: 7-12) [A: 95-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-33: Foul while shooting
      34-49: Missed
      50-54: Foul
      55-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    leeway: -1
    Height: 6-5
    Scoring: 14.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56-68: "5-9 Turnover (Off Foul: 6)"
      69-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-23: Foul while shooting
      24-54: Missed
      55-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 12
    "!": no
  - name: Xavier Tillman Sr.
    position: C
    G: 61
    GS: 29
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 10-11)"
      21-32: G Foul while shooting
      33-44: "G Turnover (Off Foul: 6)"
      45-69: 2, 6-8 Assist
      70-99: "Basket (3P: 12) [A: 70-93]"
    Off Reb: 8
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-29: Foul while shooting
      30-51: Missed
      52-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 21
    "!": no
  - name: Steven Adams
    position: C
    G: 42
    GS: 42
    MP: 27
    leeway: 4
    Height: 6-11
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 12)"
      16-40: 4-12 Foul while shooting
      41-69: "Turnover (Off Foul: 6)"
      70-90: Assist
      91-99: "Basket [A: 91-97]"
    Off Reb: 17
    Def Reb: 12
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-19: Foul while shooting
      20-46: Missed
      47-50: Foul
      51-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    leeway: 0
    Height: 6-8
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 11)"
      27-42: G Foul while shooting
      43-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "9 Basket (3P: 12%31) [A: 69-92]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-34: Foul while shooting
      35-47: Missed
      48-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 26
    "!": yes
  - name: Luke Kennard
    position: SG
    G: 24
    GS: 3
    MP: 25
    leeway: 0
    Height: 6-5
    Scoring: 18.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-12)"
      58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-67: G Assist
      68-99: "2, 7-12 Basket (3P: 4-12) [A: 68-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-17: Foul while shooting
      18-64: Missed
      65-67: Foul
      68-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 58
    "!": no
  - name: Ziaire Williams
    position: SF
    G: 37
    GS: 4
    MP: 15
    leeway: -1
    Height: 6-9
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57: G Foul while shooting
      58-74: "G Turnover (Off Foul: 6)"
      75-84: 10-12 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36-59: Missed
      60-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 45
    "!": no
  - name: Jake LaRavia
    position: PF
    G: 35
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-7
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 4-12)"
      69: G Foul while shooting
      70-87: "2, 8-10 Turnover (Off Foul: 6)"
      88-95: Assist
      96-99: "Basket (3P: 5-10) [A: 96-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-34: Foul while shooting
      35-57: Missed
      58-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 47
    "!": no
  - name: Kennedy Chandler
    position: PG
    G: 36
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-0
    Scoring: 11.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-8)"
      41: G Foul while shooting
      42-57: "G Turnover (Off Foul: 6)"
      58-97: 12 Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22: Foul while shooting
      23-45: Missed
      46: Foul
      47-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 46
    "!": no
  - name: Kenneth Lofton Jr.
    position: PF
    G: 24
    GS: 1
    MP: 7
    leeway: 0
    Height: 6-6
    Scoring: 25
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-10)"
      42-49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-77: 9-10 Assist
      78-99: "Basket (3P: 9-10) [A: 78-93]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-33: Foul while shooting
      34-55: Missed
      56-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 58
    "!": no
  - name: Vince Williams Jr.
    position: SG
    G: 15
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-4
    Scoring: 11.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-86: "4-12 Missed (3P: 3-11)"
      87: Foul while shooting
      88-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-51: Missed
      52-63: Foul
      64-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 67
    "!": no
  - name: Danny Green
    position: SG
    G: 3
    GS: 0
    MP: 14
    leeway: -2
    Height: 6-6
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 2, 7-12)"
      73-74: G Foul while shooting
      75-91: "Turnover (Off Foul: 6)"
      92-95: Assist
      96-99: "Basket (3P: 6-12) [A: 96-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-29: Foul while shooting
      30-58: Missed
      59-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Jacob Gilyard
    position: PG
    G: 1
    GS: 0
    MP: 41
    leeway: -7
    Height: 5-8
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-12)"
      46-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-97: 9-11 Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-32: Foul while shooting
      33-61: Missed
      62-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
