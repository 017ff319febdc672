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
    00-05: G Foul
    06-47: "G Missed (3P: 7-11)"
    48-56: G Foul while shooting
    57-67: "G Turnover (Off Foul: 6)"
    68-77: 2, 7-10 Assist
    78-99: "Basket (3P: 8-10) [A: 78-87]"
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
    23-55: Missed
    56-60: Foul
    61-72: Block
    73-99: "Basket [A: 73-86]"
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
      05-65: "G Missed (3P: 7-12)"
      66-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-84: 9-12 Assist
      85-99: "Basket (3P: 6-8) [A: 85-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-26: Foul while shooting
      27-62: Missed
      63-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 9
    "!": yes
  - name: Ja Morant
    position: PG
    G: 61
    GS: 59
    MP: 32
    Height: 6-2
    Scoring: 32.5
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 8-11)"
      30-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-87: 2, 7-10 Assist
      88-99: "Basket (3P: 9-10) [A: 88-91]"
    Off Reb: 2
    Def Reb: 6
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-17: Foul while shooting
      18-62: Missed
      63-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-50: "G Missed (3P: 2, 7-12)"
      51-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-83: 5-11 Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-65: Missed
      66-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "8-12 Basket (3P: 6-8) [A: 79-87]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-22: Foul while shooting
      23-60: Missed
      61-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-84]"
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
      06-46: "G Missed (3P: 2, 7-10)"
      47-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-74: G Assist
      75-99: "10-11 Basket (3P: 9-12) [A: 75-85]"
    Off Reb: 4
    Def Reb: 6
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-31: Foul while shooting
      32-35: Missed
      36-45: Foul
      46-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 19
    "!": yes
  - name: Santi Aldama
    position: PF
    G: 77
    GS: 20
    MP: 22
    Height: 7-0
    Scoring: 16.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 5-10)"
      53-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-76: 6-12 Assist
      77-99: "Basket (3P: 6-8) [A: 77-87]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-50: Missed
      51-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-62: "G Missed (3P: 5-10)"
      63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-79: 6-10 Assist
      80-99: "Basket (3P: 2, 7-10) [A: 80-89]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-24: Foul while shooting
      25-58: Missed
      59-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    Height: 6-5
    Scoring: 14.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-12)"
      62-64: 4-11 Foul while shooting
      65-74: "Turnover (Off Foul: 6)"
      75-80: Assist
      81-99: "Basket (3P: 8-12) [A: 81-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-21: Foul while shooting
      22-57: Missed
      58-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-34: "G Missed (3P: 9)"
      35-45: G Foul while shooting
      46-55: "G Turnover (Off Foul: 6)"
      56-64: 9 Assist
      65-99: "Basket (3P: 12) [A: 65-81]"
    Off Reb: 7
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-25: Foul while shooting
      26-54: Missed
      55-59: Foul
      60-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 21
    "!": no
  - name: Steven Adams
    position: C
    G: 42
    GS: 42
    MP: 27
    Height: 6-11
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 12%39)"
      26-43: 6-12 Foul while shooting
      44-67: "Turnover (Off Foul: 6)"
      68-77: Assist
      78-99: "Basket [A: 78-88]"
    Off Reb: 12
    Def Reb: 8
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-23: Foul while shooting
      24-44: Missed
      45-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    Height: 6-8
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 11)"
      28-43: G Foul while shooting
      44-54: "G Turnover (Off Foul: 6)"
      55-62: G Assist
      63-99: "9-11 Basket (3P: 12%18) [A: 63-79]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-29: Foul while shooting
      30-48: Missed
      49-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 26
    "!": yes
  - name: Luke Kennard
    position: SG
    G: 24
    GS: 3
    MP: 25
    Height: 6-5
    Scoring: 18.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 4-12)"
      51-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-68: G Assist
      69-99: "2, 7-12 Basket (3P: 3-12) [A: 69-83]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-16: Foul while shooting
      17-64: Missed
      65-67: Foul
      68-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 58
    "!": no
  - name: Ziaire Williams
    position: SF
    G: 37
    GS: 4
    MP: 15
    Height: 6-9
    Scoring: 14.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-81: 8-10 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-24: Foul while shooting
      25-59: Missed
      60-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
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
      06-61: "G Missed (3P: 3-11)"
      62: G Foul while shooting
      63-77: "4-11 Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 5-10) [A: 85-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-27: Foul while shooting
      28-60: Missed
      61-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 47
    "!": no
  - name: Kennedy Chandler
    position: PG
    G: 36
    GS: 0
    MP: 8
    Height: 6-0
    Scoring: 11.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-8)"
      45-48: G Foul while shooting
      49-65: "7-12 Turnover (Off Foul: 6)"
      66-86: Assist
      87-99: "Basket (3P: 11) [A: 87-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-19: Foul while shooting
      20-57: Missed
      58-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-43: "G Missed (3P: 9-12)"
      44-54: G Foul while shooting
      55-63: "3-11 Turnover (Off Foul: 6)"
      64-75: Assist
      76-99: "Basket (3P: 10-11) [A: 76-85]"
    Off Reb: 6
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-31: Foul while shooting
      32-59: Missed
      60-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-87]"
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
      00-05: G Foul
      06-69: "G Missed (3P: 3-12)"
      70-71: G Foul while shooting
      72-81: "6-12 Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket (3P: 8-10) [A: 89-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-27: Foul while shooting
      28-57: Missed
      58-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 67
    "!": no
  - name: Danny Green
    position: SG
    G: 3
    GS: 0
    MP: 14
    Height: 6-6
    Scoring: 9.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56-60: G Foul while shooting
      61-76: "4-11 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 6-12) [A: 86-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-24: Foul while shooting
      25-60: Missed
      61-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-12)"
      47-53: G Foul while shooting
      54-70: "G Turnover (Off Foul: 6)"
      71-84: 7-8 Assist
      85-99: "Basket (3P: 8-11) [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-23: Foul while shooting
      24-61: Missed
      62-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
