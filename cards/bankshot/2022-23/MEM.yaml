format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 1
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
      00-05: G Foul
      06-67: "G Missed (3P: 7-11)"
      68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-85: 8-12 Assist
      86-99: "Basket (3P: 8-12) [A: 86-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-37: Foul while shooting
      38-60: Missed
      61-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-33: "G Missed (3P: 8-10)"
      34-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-85: 6-8 Assist
      86-99: "Basket (3P: 9-10) [A: 86-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13: Foul while shooting
      14-58: Missed
      59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-53: "G Turnover (Off Foul: 6)"
      54-75: G Assist
      76-99: "10-11 Basket (3P: 8-12) [A: 76-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16: Foul while shooting
      17-59: Missed
      60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-10)"
      49-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "8-12 Basket (3P: 8-12) [A: 79-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-24: Foul while shooting
      25-59: Missed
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-12)"
      44-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-79: 2, 5-10 Assist
      80-99: "Basket (3P: 8-10) [A: 80-93]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-49: "G Missed (3P: 2, 5-10)"
      50-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-80: 6-10 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-95]"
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
      57-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 2, 5-10)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-85: 2, 8-10 Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-29: Foul while shooting
      30-49: Missed
      50-55: Foul
      56-74: Block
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
      00-04: G Foul
      05-59: "G Missed (3P: 6-11)"
      60: G Foul while shooting
      61-70: "2, 8-10 Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket (3P: 6-8) [A: 81-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-27: Foul while shooting
      28-49: Missed
      50-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-22: "G Missed (3P: 10-11)"
      23-36: G Foul while shooting
      37-47: "G Turnover (Off Foul: 6)"
      48-70: 8-11 Assist
      71-99: "Basket (3P: 12) [A: 71-93]"
    Off Reb: 8
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-26: Foul while shooting
      27-51: Missed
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
      00-05: G Foul
      06-18: "G Missed (3P: 12%62)"
      19-45: 5-10 Foul while shooting
      46-76: "Turnover (Off Foul: 6)"
      77-91: Assist
      92-99: "Basket [A: 92-97]"
    Off Reb: 13
    Def Reb: 8
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-17: Foul while shooting
      18-44: Missed
      45-48: Foul
      49-69: Block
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
      00-04: G Foul
      05-22: "G Missed (3P: 11)"
      23-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-72: 3-11 Assist
      73-99: "Basket (3P: 12%26) [A: 73-93]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-30: Foul while shooting
      31-44: Missed
      45-55: Foul
      56-76: Block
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
      00-04: G Foul
      05-52: "G Missed (3P: 2, 5-12)"
      53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-62: G Assist
      63-99: "5-9 Basket (3P: 4-12) [A: 63-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-63: Missed
      64-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-57: "G Missed (3P: 6-12)"
      58: G Foul while shooting
      59-76: "3-12 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 8-10) [A: 84-95]"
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
      34-59: Missed
      60-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-04: G Foul
      05-63: "G Missed (3P: 3-11)"
      64: G Foul while shooting
      65-82: "6-10 Turnover (Off Foul: 6)"
      83-95: Assist
      96-99: "Basket (3P: 5-11) [A: 96-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36-56: Missed
      57-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-36: "G Missed (3P: 7-8)"
      37: G Foul while shooting
      38-54: "G Turnover (Off Foul: 6)"
      55-91: 9 Assist
      92-99: "Basket (3P: 11) [A: 92-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-17: Foul while shooting
      18-25: Missed
      26: Foul
      27-68: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 7-8)"
      39-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-75: 7-8 Assist
      76-99: "Basket (3P: 10-11) [A: 76-92]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-53: Missed
      54-67: Foul
      68-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-80: "3-12 Missed (3P: 3-11)"
      81: Foul while shooting
      82-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-51: Missed
      52-64: Foul
      65-84: Block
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
      05-70: "G Missed (3P: 2, 7-12)"
      71-74: G Foul while shooting
      75-93: "Turnover (Off Foul: 6)"
      94-99: "Basket (3P: 5-10) [A: 94-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-59: Missed
      60-73: Foul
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
      67-88: 2, 8-10 Assist
      89-99: "Basket (3P: 8-12) [A: 89-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-24: Foul while shooting
      25-61: Missed
      62-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
