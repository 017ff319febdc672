format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 3.2
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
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
    leeway: 1
    Height: 6-7
    Scoring: 18.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 7-11)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-85: 8-12 Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-41: Foul while shooting
      42-62: Missed
      63-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 9
    "!": yes
  - name: Ja Morant
    position: PG
    G: 61
    GS: 59
    MP: 32
    leeway: 0
    Height: 6-2
    Scoring: 32.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 7-8)"
      41-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-88: 7-8 Assist
      89-99: "Basket (3P: 9-10) [A: 89-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16: Foul while shooting
      17-57: Missed
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 21
    "!": no
  - name: Tyus Jones
    position: PG
    G: 80
    GS: 22
    MP: 24
    leeway: -1
    Height: 6-0
    Scoring: 16.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-81: 4-12 Assist
      82-99: "Basket (3P: 6-8) [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20: Foul while shooting
      21-62: Missed
      63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    leeway: 0
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "8-11 Basket (3P: 6-8) [A: 80-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-29: Foul while shooting
      30-57: Missed
      58-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 24
    "!": no
  - name: Jaren Jackson Jr.
    position: C
    G: 63
    GS: 63
    MP: 28
    leeway: 2
    Height: 6-10
    Scoring: 26
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-12)"
      49-66: G Foul while shooting
      67-73: "G Turnover (Off Foul: 6)"
      74-81: 7-12 Assist
      82-99: "Basket (3P: 9-12) [A: 82-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-39: Foul while shooting
      40: Missed
      41-54: Foul
      55-93: Block
      94-99: "Basket [A: 94-96]"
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
      05-55: "G Missed (3P: 5-10)"
      56-59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-78: 2, 5-10 Assist
      79-99: "Basket (3P: 2, 6-8) [A: 79-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-28: Foul while shooting
      29-48: Missed
      49-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 2, 5-10)"
      67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-88: 7-8 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-35: Foul while shooting
      36-51: Missed
      52-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    leeway: 1
    Height: 6-5
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "3-11 Missed (3P: 5-9)"
      69: Foul while shooting
      70-72: "Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-28: Foul while shooting
      29-50: Missed
      51-57: Foul
      58-73: Block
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
      05-29: "G Missed (3P: 10-11)"
      30-39: G Foul while shooting
      40-48: "G Turnover (Off Foul: 6)"
      49-68: 8-12 Assist
      69-99: "Basket (3P: 12%81) [A: 69-95]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-31: Foul while shooting
      32-49: Missed
      50-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 21
    "!": no
  - name: Steven Adams
    position: C
    G: 42
    GS: 42
    MP: 27
    leeway: 0
    Height: 6-11
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-19: "G Missed (3P: 12%53)"
      20-46: 6-12 Foul while shooting
      47-70: "Turnover (Off Foul: 6)"
      71-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 15
    Def Reb: 11
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-22: Foul while shooting
      23-46: Missed
      47-50: Foul
      51-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    leeway: 2
    Height: 6-8
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 11)"
      25-45: G Foul while shooting
      46-53: "G Turnover (Off Foul: 6)"
      54-71: G Assist
      72-99: "12 Basket (3P: 12%16) [A: 72-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-38: Foul while shooting
      39-48: Missed
      49-61: Foul
      62-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 26
    "!": yes
  - name: Luke Kennard
    position: SG
    G: 24
    GS: 3
    MP: 25
    leeway: -1
    Height: 6-5
    Scoring: 18.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-12)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-67: G Assist
      68-99: "2, 7-12 Basket (3P: 4-12) [A: 68-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14: Foul while shooting
      15-62: Missed
      63: Foul
      64-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 58
    "!": no
  - name: Ziaire Williams
    position: SF
    G: 37
    GS: 4
    MP: 15
    leeway: 0
    Height: 6-9
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-84: 10-12 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-39: Foul while shooting
      40-60: Missed
      61-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 45
    "!": no
  - name: Jake LaRavia
    position: PF
    G: 35
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-7
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 3-11)"
      72: G Foul while shooting
      73-81: "8-11 Turnover (Off Foul: 6)"
      82-94: Assist
      95-99: "Basket (3P: 2, 5-10) [A: 95-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-42: Foul while shooting
      43-58: Missed
      59-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 47
    "!": no
  - name: Kennedy Chandler
    position: PG
    G: 36
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-0
    Scoring: 11.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-10)"
      48: G Foul while shooting
      49-61: "5-10 Turnover (Off Foul: 6)"
      62-89: Assist
      90-99: "Basket (3P: 11-12) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-23: Foul while shooting
      24-44: Missed
      45-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 46
    "!": no
  - name: Kenneth Lofton Jr.
    position: PF
    G: 24
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-6
    Scoring: 25
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 7-8)"
      37-46: G Foul while shooting
      47-54: "G Turnover (Off Foul: 6)"
      55-69: 7-12 Assist
      70-99: "Basket (3P: 10-12) [A: 70-93]"
    Off Reb: 7
    Def Reb: 7
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-59: Missed
      60-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-91]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-86: "4-12 Missed (3P: 3-12)"
      87: Foul while shooting
      88-92: "Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-43: Foul while shooting
      44-51: Missed
      52-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 67
    "!": no
  - name: Danny Green
    position: SG
    G: 3
    GS: 0
    MP: 14
    leeway: 0
    Height: 6-6
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-76: "3-12 Missed (3P: 2, 7-12)"
      77-79: Foul while shooting
      80-92: "Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-29: Foul while shooting
      30-58: Missed
      59-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Jacob Gilyard
    position: PG
    G: 1
    GS: 0
    MP: 41
    leeway: -8
    Height: 5-8
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 7-12)"
      53-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-93: 10-11 Assist
      94-99: "Basket (3P: 8-11) [A: 94-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-25: Foul while shooting
      26-60: Missed
      61-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
