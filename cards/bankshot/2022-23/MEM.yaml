format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 2.6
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
    leeway: 0
    Height: 6-7
    Scoring: 18.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 7-11)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-83: 2, 7-10 Assist
      84-99: "Basket (3P: 8-12) [A: 84-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-38: Foul while shooting
      39-62: Missed
      63-75: Foul
      76-81: Block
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
      00-04: G Foul
      05-37: "G Missed (3P: 8-10)"
      38-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-86: 6-8 Assist
      87-99: "Basket (3P: 9-10) [A: 87-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14: Foul while shooting
      15-61: Missed
      62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-12)"
      48: G Foul while shooting
      49: "G Turnover (Off Foul: 6)"
      50-80: 3-11 Assist
      81-99: "Basket (3P: 6-8) [A: 81-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18: Foul while shooting
      19-63: Missed
      64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    leeway: 3
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-77: G Assist
      78-99: "6-8 Basket (3P: 8-12) [A: 78-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-25: Foul while shooting
      26-60: Missed
      61-66: Foul
      67-73: Block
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
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-79: 2, 5-10 Assist
      80-99: "Basket (3P: 7-8) [A: 80-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-37: Foul while shooting
      38: Missed
      39-51: Foul
      52-80: Block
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
      05-53: "G Missed (3P: 5-10)"
      54-61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-81: 7-11 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-24: Foul while shooting
      25-49: Missed
      50-56: Foul
      57-73: Block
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
      68: "G Turnover (Off Foul: 6)"
      69-86: 6-8 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-30: Foul while shooting
      31-50: Missed
      51-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    leeway: 0
    Height: 6-5
    Scoring: 14.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-12)"
      64: 6-11 Foul while shooting
      65-73: "Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket (3P: 8-12) [A: 84-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-25: Foul while shooting
      26-51: Missed
      52-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-27: "G Missed (3P: 10-11)"
      28-36: G Foul while shooting
      37-46: "G Turnover (Off Foul: 6)"
      47-66: 7-10 Assist
      67-99: "Basket (3P: 12) [A: 67-95]"
    Off Reb: 8
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-27: Foul while shooting
      28-51: Missed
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
    leeway: -2
    Height: 6-11
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 11)"
      16-37: G Foul while shooting
      38-64: "11 Turnover (Off Foul: 6)"
      65-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 17
    Def Reb: 12
    Assist: 12
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-47: Missed
      48-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 20.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 11)"
      24-42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-74: 5-12 Assist
      75-99: "Basket (3P: 12%26) [A: 75-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-37: Foul while shooting
      38-42: Missed
      43-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-90]"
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
      59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "6-10 Basket (3P: 4-12) [A: 66-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-13: Foul while shooting
      14-62: Missed
      63-64: Foul
      65-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-58: "G Missed (3P: 5-10)"
      59: G Foul while shooting
      60-76: "3-12 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-38: Foul while shooting
      39-60: Missed
      61-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-65: "G Missed (3P: 4-12)"
      66: G Foul while shooting
      67-80: "5-9 Turnover (Off Foul: 6)"
      81-95: Assist
      96-99: "Basket (3P: 2, 5-10) [A: 96-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-37: Foul while shooting
      38-60: Missed
      61-74: Foul
      75-81: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 9-12)"
      47: G Foul while shooting
      48-58: "3-12 Turnover (Off Foul: 6)"
      59-89: Assist
      90-99: "Basket (3P: 11-12) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17: Foul while shooting
      18-47: Missed
      48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-38: "G Missed (3P: 9-11)"
      39-49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-80: 9-12 Assist
      81-99: "Basket (3P: 10-11) [A: 81-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-35: Foul while shooting
      36-56: Missed
      57-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-87: "4-11 Missed (3P: 3-12)"
      88: Foul while shooting
      89-94: "Turnover (Off Foul: 6)"
      95: Assist
      96-99: "Basket (3P: 8-10) [A: 96-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-59: Missed
      60-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "3-11 Missed (3P: 2, 7-12)"
      79-80: Foul while shooting
      81-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-30: Foul while shooting
      31-58: Missed
      59-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-12)"
      60-63: G Foul while shooting
      64-79: "6-11 Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-27: Foul while shooting
      28-61: Missed
      62-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
