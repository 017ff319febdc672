format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: t1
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
      05-66: "G Missed (3P: 7-11)"
      67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-84: 6-8 Assist
      85-99: "Basket (3P: 6-8) [A: 85-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-63: Missed
      64-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-89]"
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
      34-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-88: 2, 8-10 Assist
      89-99: "Basket (3P: 9-10) [A: 89-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14: Foul while shooting
      15-60: Missed
      61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-74: G Assist
      75-99: "9-10 Basket (3P: 6-8) [A: 75-95]"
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
      63-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-10)"
      46-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-78: G Assist
      79-99: "8-12 Basket (3P: 6-8) [A: 79-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-26: Foul while shooting
      27-60: Missed
      61-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-64: G Foul while shooting
      65-74: "G Turnover (Off Foul: 6)"
      75-80: 2, 7-12 Assist
      81-99: "Basket (3P: 7-8) [A: 81-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-35: Foul while shooting
      36-38: Missed
      39-50: Foul
      51-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-51: "G Missed (3P: 5-10)"
      52-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-81: 7-11 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-96]"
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
      05-63: "G Missed (3P: 5-10)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-84: 8-11 Assist
      85-99: "Basket (3P: 7-11) [A: 85-97]"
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
      55-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64-72: "11-12 Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket (3P: 6-8) [A: 84-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-23: Foul while shooting
      24-50: Missed
      51-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-85]"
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
      23-32: G Foul while shooting
      33-44: "G Turnover (Off Foul: 6)"
      45-69: 2, 6-8 Assist
      70-99: "Basket (3P: 12) [A: 70-94]"
    Off Reb: 8
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-25: Foul while shooting
      26-50: Missed
      51-55: Foul
      56-73: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 12%77)"
      16-40: 4-12 Foul while shooting
      41-73: "Turnover (Off Foul: 6)"
      74-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 13
    Def Reb: 8
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-17: Foul while shooting
      18-47: Missed
      48-50: Foul
      51-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-20: "G Missed (3P: 11-12)"
      21-43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "12 Basket (3P: 12%32) [A: 72-94]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-32: Foul while shooting
      33-46: Missed
      47-57: Foul
      58-78: Block
      79-99: "Basket [A: 79-88]"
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
      05-55: "G Missed (3P: 4-11)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-60: G Assist
      61-99: "6-11 Basket (3P: 3-11) [A: 61-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12: Foul while shooting
      13-65: Missed
      66: Foul
      67: Block
      68-99: "Basket [A: 68-82]"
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
      05-57: "G Missed (3P: 5-10)"
      58: G Foul while shooting
      59-75: "G Turnover (Off Foul: 6)"
      76-80: 9 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-32: Foul while shooting
      33-60: Missed
      61-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-88]"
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
      05-59: "G Missed (3P: 3-12)"
      60: G Foul while shooting
      61-78: "2, 5-12 Turnover (Off Foul: 6)"
      79-92: Assist
      93-99: "Basket (3P: 2, 5-12) [A: 93-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37-59: Missed
      60-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-38: "G Missed (3P: 7-8)"
      39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-92: 11 Assist
      93-99: "Basket (3P: 11-12) [A: 93-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-19: Foul while shooting
      20-24: Missed
      25: Foul
      26-70: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-8)"
      38-47: G Foul while shooting
      48-58: "G Turnover (Off Foul: 6)"
      59-78: 2, 9-10 Assist
      79-99: "Basket (3P: 10-12) [A: 79-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-35: Foul while shooting
      36-55: Missed
      56-68: Foul
      69-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-83: "3-11 Missed (3P: 3-11)"
      84: Foul while shooting
      85-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45-52: Missed
      53-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-91]"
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
      05-70: "G Missed (3P: 6-10)"
      71-74: G Foul while shooting
      75-92: "Turnover (Off Foul: 6)"
      93-99: "Basket (3P: 6-12) [A: 93-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-35: Foul while shooting
      36-60: Missed
      61-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-35: "G Missed (3P: 2, 7-12)"
      36-42: G Foul while shooting
      43-61: "G Turnover (Off Foul: 6)"
      62-89: 2, 6-8 Assist
      90-99: "Basket (3P: 8-11) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-30: Foul while shooting
      31-63: Missed
      64-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 70
    "!": no
