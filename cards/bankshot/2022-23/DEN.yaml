format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
drafted: no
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
    leeway: -2
    Height: 6-5
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "10-11 Basket (3P: 7-10) [A: 79-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-25: Foul while shooting
      26-52: Missed
      53-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    leeway: 4
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-12: "G Missed (3P: 8-11)"
      13-24: G Foul while shooting
      25-42: "G Turnover (Off Foul: 6)"
      43-83: 3-11 Assist
      84-99: "Basket (3P: 9) [A: 84-98]"
    Off Reb: 8
    Def Reb: 13
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-17: Foul while shooting
      18-51: Missed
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
      05-49: "G Missed (3P: 2, 6-8)"
      50-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-72: G Assist
      73-99: "9 Basket (3P: 9-12) [A: 73-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-28: Foul while shooting
      29-40: Missed
      41-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: 0
    Height: 6-4
    Scoring: 24.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "9-11 Basket (3P: 8-12) [A: 77-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11: Foul while shooting
      12-53: Missed
      54-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    leeway: 2
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 6-8)"
      33-55: G Foul while shooting
      56-64: "7-12 Turnover (Off Foul: 6)"
      65-79: Assist
      80-99: "Basket (3P: 9-10) [A: 80-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-15: Foul while shooting
      16-44: Missed
      45-46: Foul
      47-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    leeway: -2
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57-58: G Foul while shooting
      59-60: "G Turnover (Off Foul: 6)"
      61-66: G Assist
      67-99: "8-11 Basket (3P: 2, 7-10) [A: 67-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-20: Foul while shooting
      21-49: Missed
      50-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    leeway: -3
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54-58: G Foul while shooting
      59-66: "6-10 Turnover (Off Foul: 6)"
      67-81: Assist
      82-99: "Basket (3P: 9-12) [A: 82-99]"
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
      33-54: Missed
      55-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-10)"
      49-65: G Foul while shooting
      66-74: "3-11 Turnover (Off Foul: 6)"
      75-79: Assist
      80-99: "Basket (3P: 9-11) [A: 80-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-27: Foul while shooting
      28-49: Missed
      50-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-52: "G Missed (3P: 5-10)"
      53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "6-8 Basket (3P: 2, 6-8) [A: 81-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-24: Foul while shooting
      25-51: Missed
      52-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2, 7-12)"
      65-66: G Foul while shooting
      67-82: "G Turnover (Off Foul: 6)"
      83-94: 9-10 Assist
      95-99: "Basket (3P: 7-12) [A: 95-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-45: Missed
      46-49: Foul
      50-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-12)"
      43-58: G Foul while shooting
      59-73: "2, 6-8 Turnover (Off Foul: 6)"
      74-99: "Basket (3P: 10-12) [A: 74-99]"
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
      34-36: Missed
      37-49: Foul
      50-75: Block
      76-99: "Basket [A: 76-88]"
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
      22-60: "5-10 Turnover (Off Foul: 6)"
      61-77: Assist
      78-99: "Basket (3P: 12%44) [A: 78-99]"
    Off Reb: 10
    Def Reb: 13
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-28: Foul while shooting
      29-39: Missed
      40-50: Foul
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
      05-36: "G Missed (3P: 9-10)"
      37: G Foul while shooting
      38-68: "3-12 Turnover (Off Foul: 6)"
      69-93: Assist
      94-99: "Basket (3P: 12) [A: 94-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-16: Foul while shooting
      17-35: Missed
      36-40: Foul
      41-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-64: "G Missed (3P: 6-11)"
      65: G Foul while shooting
      66-79: "3-12 Turnover (Off Foul: 6)"
      80-89: Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-15: Foul while shooting
      16-56: Missed
      57-60: Foul
      61-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-5
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 7-12)"
      67-73: G Foul while shooting
      74-96: "11 Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-39: Foul while shooting
      40-51: Missed
      52-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-49: "G Missed (3P: 2, 9-10)"
      50-60: G Foul while shooting
      61-77: "6-12 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 10-11) [A: 78-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-31: Foul while shooting
      32-39: Missed
      40-51: Foul
      52-74: Block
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
      05-51: "G Missed (3P: 7-8)"
      52-63: 5-11 Foul while shooting
      64-74: "Turnover (Off Foul: 6)"
      75-77: Assist
      78-99: "Basket (3P: 9-11) [A: 78-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-28: Foul while shooting
      29-31: Missed
      32-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-66: "G Missed (3P: 7-12)"
      67-71: G Foul while shooting
      72-81: "9 Turnover (Off Foul: 6)"
      82-85: Assist
      86-99: "Basket (3P: 8-11) [A: 86-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 65
    "!": no
