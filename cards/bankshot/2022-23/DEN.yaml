format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
stays: Bones Hyland (1 of 2), Reggie Jackson (2 of 2), Davon Reed (1 of 2), Thomas Bryant (2 of 2)
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-40: "G Missed (3P: 7-11)"
    41-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "Basket (3P: 8-10) [A: 75-91]"
  Off Reb: 3
  Def Reb: 5
  Assist: 16
  3PG: 00-09
  2PG: 10-35
  3PM: 36-61
  2PM: 62-99
  DEFENSE:
    00-10: "Turnover (Steal: 6-10)"
    11-19: Foul while shooting
    20-50: Missed
    51-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    G: 76
    GS: 76
    MP: 31
    leeway: -1
    Height: 6-5
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-12)"
      59-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "11-12 Basket (3P: 7-11) [A: 80-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-24: Foul while shooting
      25-52: Missed
      53-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    leeway: 3
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-14: "G Missed (3P: 8-12)"
      15-25: G Foul while shooting
      26-41: "G Turnover (Off Foul: 6)"
      42-80: G Assist
      81-99: "11 Basket (3P: 10-11) [A: 81-98]"
    Off Reb: 8
    Def Reb: 13
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-16: Foul while shooting
      17-51: Missed
      52-53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Bruce Brown
    position: SF
    G: 80
    GS: 31
    MP: 29
    leeway: -2
    Height: 6-4
    Scoring: 16.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 6-8)"
      46-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "9-10 Basket (3P: 7-8) [A: 70-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-26: Foul while shooting
      27-41: Missed
      42-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: 2
    Height: 6-4
    Scoring: 24.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 6-8)"
      50-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "2, 9-10 Basket (3P: 8-11) [A: 78-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11: Foul while shooting
      12-55: Missed
      56: Foul
      57-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    leeway: 0
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 6-8)"
      32-52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-73: 11-12 Assist
      74-99: "Basket (3P: 9-10) [A: 74-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-15: Foul while shooting
      16-44: Missed
      45-46: Foul
      47-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    leeway: -1
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-10)"
      58-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-65: G Assist
      66-99: "8-11 Basket (3P: 2, 7-10) [A: 66-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-21: Foul while shooting
      22-50: Missed
      51-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    leeway: -2
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 6-8)"
      57-60: G Foul while shooting
      61-65: "6-10 Turnover (Off Foul: 6)"
      66-77: Assist
      78-99: "Basket (3P: 9-12) [A: 78-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-32: Foul while shooting
      33-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    leeway: -1
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 6-8)"
      50-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-78: 11-12 Assist
      79-99: "Basket (3P: 9-11) [A: 79-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-27: Foul while shooting
      28-50: Missed
      51-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    leeway: -2
    Height: 6-8
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-10)"
      49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "2, 6-8 Basket (3P: 2, 6-8) [A: 80-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-24: Foul while shooting
      25-49: Missed
      50-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    leeway: -2
    Height: 6-2
    Scoring: 24.3
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 7-12)"
      67-68: G Foul while shooting
      69-83: "G Turnover (Off Foul: 6)"
      84-91: 10-12 Assist
      92-99: "Basket (3P: 7-12) [A: 92-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-22: Foul while shooting
      23-43: Missed
      44-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 40
    "!": yes
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    leeway: -2
    Height: 6-10
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-12)"
      44-59: G Foul while shooting
      60-72: "2, 6-8 Turnover (Off Foul: 6)"
      73-99: "Basket (3P: 2, 9-10) [A: 73-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-33: Foul while shooting
      34-48: Missed
      49-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    leeway: -2
    Height: 6-11
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: G Missed
      07-21: G Foul while shooting
      22-59: "5-10 Turnover (Off Foul: 6)"
      60-76: Assist
      77-99: "Basket (3P: 12%71) [A: 77-99]"
    Off Reb: 10
    Def Reb: 12
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-28: Foul while shooting
      29-40: Missed
      41-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-0
    Scoring: 10.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 9-10)"
      38: G Foul while shooting
      39-67: "G Turnover (Off Foul: 6)"
      68-92: Assist
      93-99: "Basket (3P: 11) [A: 93-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-13: Foul while shooting
      14-35: Missed
      36-39: Foul
      40-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    leeway: 1
    Height: 6-2
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-89: 7-8 Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-17: Foul while shooting
      18-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-5
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 6-10)"
      71-75: 5-11 Foul while shooting
      76-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-37: Foul while shooting
      38-53: Missed
      54-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 15.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 9-10)"
      50-60: G Foul while shooting
      61-76: "2, 5-10 Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 10-12) [A: 77-98]"
    Off Reb: 9
    Def Reb: 9
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-29: Foul while shooting
      30-32: Missed
      33-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-8)"
      55-67: 2, 7-10 Foul while shooting
      68-78: "Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket (3P: 9-11) [A: 82-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-26: Foul while shooting
      27-30: Missed
      31-40: Foul
      41-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-7
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-12)"
      59-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-79: 9-11 Assist
      80-99: "Basket (3P: 8-11) [A: 80-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-35: Foul while shooting
      36-42: Missed
      43-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 65
    "!": no
