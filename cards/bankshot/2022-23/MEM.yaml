format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-11)"
      68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-85: 2, 8-10 Assist
      86-99: "Basket (3P: 8-12) [A: 86-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-37: Foul while shooting
      38-61: Missed
      62-75: Foul
      76-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 9
    "!": yes
  - name: Ja Morant
    position: PG
    G: 61
    GS: 59
    MP: 32
    Height: 6-2
    Scoring: 32.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 7-8)"
      36-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-87: 8-10 Assist
      88-99: "Basket (3P: 9-10) [A: 88-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13: Foul while shooting
      14-59: Missed
      60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 21
    "!": no
  - name: Tyus Jones
    position: PG
    G: 80
    GS: 22
    MP: 24
    Height: 6-0
    Scoring: 16.9
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-76: G Assist
      77-99: "9 Basket (3P: 8-12) [A: 77-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17: Foul while shooting
      18-61: Missed
      62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    Height: 6-6
    Scoring: 26.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-10)"
      47-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-77: G Assist
      78-99: "6-8 Basket (3P: 8-12) [A: 78-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-23: Foul while shooting
      24-59: Missed
      60-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 24
    "!": no
  - name: Jaren Jackson Jr.
    position: C
    G: 63
    GS: 63
    MP: 28
    Height: 6-10
    Scoring: 26
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-11)"
      48-66: G Foul while shooting
      67-76: "G Turnover (Off Foul: 6)"
      77-81: 8-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-34: Foul while shooting
      35-37: Missed
      38-49: Foul
      50-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 19
    "!": yes
  - name: Santi Aldama
    position: PF
    G: 77
    GS: 20
    MP: 22
    Height: 7-0
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 5-10)"
      51-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-81: 7-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-21: Foul while shooting
      22-50: Missed
      51-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 5
    "!": no
  - name: John Konchar
    position: SF
    G: 72
    GS: 23
    MP: 21
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 5-10)"
      63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-81: 7-11 Assist
      82-99: "Basket (3P: 7-10) [A: 82-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-28: Foul while shooting
      29-49: Missed
      50-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    Height: 6-5
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61-70: "2, 8-10 Turnover (Off Foul: 6)"
      71-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-24: Foul while shooting
      25-49: Missed
      50-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 12
    "!": no
  - name: Xavier Tillman Sr.
    position: C
    G: 61
    GS: 29
    MP: 19
    Height: 6-8
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 10-11)"
      24-37: G Foul while shooting
      38-49: "G Turnover (Off Foul: 6)"
      50-70: 8-10 Assist
      71-99: "Basket (3P: 12) [A: 71-93]"
    Off Reb: 8
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-25: Foul while shooting
      26-51: Missed
      52-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 21
    "!": no
  - name: Steven Adams
    position: C
    G: 42
    GS: 42
    MP: 27
    Height: 6-11
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 12%64)"
      18-42: 2, 5-12 Foul while shooting
      43-74: "Turnover (Off Foul: 6)"
      75-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 13
    Def Reb: 8
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-47: Missed
      48-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    Height: 6-8
    Scoring: 20.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: "G Missed (3P: 11)"
      22-42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-72: 3-12 Assist
      73-99: "Basket (3P: 12%27) [A: 73-93]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-29: Foul while shooting
      30-45: Missed
      46-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 26
    "!": yes
  - name: Luke Kennard
    position: SG
    G: 24
    GS: 3
    MP: 25
    Height: 6-5
    Scoring: 18.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 5-12)"
      54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-58: G Assist
      59-99: "6-11 Basket (3P: 4-12) [A: 59-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-13: Foul while shooting
      14-64: Missed
      65: Foul
      66-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 58
    "!": no
  - name: Ziaire Williams
    position: SF
    G: 37
    GS: 4
    MP: 15
    Height: 6-9
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57-73: "G Turnover (Off Foul: 6)"
      74-79: 6-8 Assist
      80-99: "Basket (3P: 2, 8-10) [A: 80-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-33: Foul while shooting
      34-57: Missed
      58-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 45
    "!": no
  - name: Jake LaRavia
    position: PF
    G: 35
    GS: 0
    MP: 12
    Height: 6-7
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 3-12)"
      55: G Foul while shooting
      56-75: "G Turnover (Off Foul: 6)"
      76-91: 12 Assist
      92-99: "Basket (3P: 5-11) [A: 92-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-58: Missed
      59-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 47
    "!": no
  - name: Kennedy Chandler
    position: PG
    G: 36
    GS: 0
    MP: 8
    Height: 6-0
    Scoring: 11.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-10)"
      39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-87: 11 Assist
      88-99: "Basket (3P: 11-12) [A: 88-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17: Foul while shooting
      18-22: Missed
      23: Foul
      24-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 46
    "!": no
  - name: Kenneth Lofton Jr.
    position: PF
    G: 24
    GS: 1
    MP: 7
    Height: 6-6
    Scoring: 25
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-10)"
      42-51: G Foul while shooting
      52-60: "G Turnover (Off Foul: 6)"
      61-79: 10-11 Assist
      80-99: "Basket (3P: 10-12) [A: 80-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-58: Missed
      59-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 58
    "!": no
  - name: Vince Williams Jr.
    position: SG
    G: 15
    GS: 1
    MP: 7
    Height: 6-4
    Scoring: 11.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-81: "3-12 Missed (3P: 3-12)"
      82: Foul while shooting
      83-91: "Turnover (Off Foul: 6)"
      92-95: Assist
      96-99: "Basket (3P: 8-10) [A: 96-98]"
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
      46-56: Missed
      57-70: Foul
      71-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 67
    "!": no
  - name: Danny Green
    position: SG
    G: 3
    GS: 0
    MP: 14
    Height: 6-6
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2, 7-12)"
      72-75: 5-11 Foul while shooting
      76-92: "Turnover (Off Foul: 6)"
      93-99: "Basket (3P: 6-12) [A: 93-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-33: Foul while shooting
      34-60: Missed
      61-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Jacob Gilyard
    position: PG
    G: 1
    GS: 0
    MP: 41
    Height: 5-8
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-12)"
      41-47: G Foul while shooting
      48-66: "G Turnover (Off Foul: 6)"
      67-89: 2, 8-10 Assist
      90-99: "Basket (3P: 8-12) [A: 90-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-30: Foul while shooting
      31-63: Missed
      64-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
