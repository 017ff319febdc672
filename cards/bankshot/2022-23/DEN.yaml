format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: t1
games: 82
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 7-11)"
    43-51: G Foul while shooting
    52-64: "G Turnover (Off Foul: 6)"
    65-74: G Assist
    75-99: "Basket (3P: 8-10) [A: 75-88]"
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
    20-51: Missed
    52-57: Foul
    58-67: Block
    68-99: "Basket [A: 68-84]"
  INJ: 0
  "!": no
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    G: 76
    GS: 76
    MP: 31
    Height: 6-5
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-10)"
      54-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "9-12 Basket (3P: 2, 7-10) [A: 75-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-24: Foul while shooting
      25-53: Missed
      54-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-09: "G Missed (3P: 6-8)"
      10-23: G Foul while shooting
      24-42: "G Turnover (Off Foul: 6)"
      43-84: 4-12 Assist
      85-99: "Basket (3P: 10-11) [A: 85-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-14: Foul while shooting
      15-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 13
    "!": no
  - name: Bruce Brown
    position: SF
    G: 80
    GS: 31
    MP: 29
    Height: 6-4
    Scoring: 16.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "11 Basket (3P: 7-8) [A: 74-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-28: Foul while shooting
      29-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    Height: 6-4
    Scoring: 24.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-8)"
      52-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "9 Basket (3P: 8-12) [A: 81-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-57: Missed
      58: Foul
      59-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 8-12)"
      30-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-76: 11-12 Assist
      77-99: "Basket (3P: 10-12) [A: 77-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-14: Foul while shooting
      15-42: Missed
      43-44: Foul
      45-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-10)"
      59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-67: G Assist
      68-99: "2, 8-10 Basket (3P: 7-11) [A: 68-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-15: Foul while shooting
      16-48: Missed
      49-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 6-8)"
      57-61: G Foul while shooting
      62-66: "6-8 Turnover (Off Foul: 6)"
      67-74: Assist
      75-99: "Basket (3P: 9-12) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-32: Foul while shooting
      33-55: Missed
      56-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-81: 11 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-24: Foul while shooting
      25-50: Missed
      51-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    Height: 6-8
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 5-10)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "2, 7-10 Basket (3P: 7-10) [A: 77-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-27: Foul while shooting
      28-50: Missed
      51-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    Height: 6-2
    Scoring: 24.3
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-12)"
      62-65: G Foul while shooting
      66-79: "G Turnover (Off Foul: 6)"
      80-84: G Assist
      85-99: "12 Basket (3P: 7-12) [A: 85-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-23: Foul while shooting
      24-48: Missed
      49-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 40
    "!": no
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    Height: 6-10
    Scoring: 15.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 5-10)"
      40-52: G Foul while shooting
      53-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-99: "Basket (3P: 9-10) [A: 68-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-35: Foul while shooting
      36-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    Height: 6-11
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-23: G Foul while shooting
      24-63: "5-9 Turnover (Off Foul: 6)"
      64-80: Assist
      81-99: "Basket (3P: 12%67) [A: 81-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-28: Foul while shooting
      29-43: Missed
      44-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    Height: 6-0
    Scoring: 10.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 10-12)"
      44: G Foul while shooting
      45-71: "2, 5-12 Turnover (Off Foul: 6)"
      72-93: Assist
      94-99: "Basket (3P: 11) [A: 94-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-15: Foul while shooting
      16-30: Missed
      31-34: Foul
      35-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    Height: 6-2
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-12)"
      57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-89: 2, 7-10 Assist
      90-99: "Basket (3P: 6-8) [A: 90-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-19: Foul while shooting
      20-58: Missed
      59-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    Height: 6-5
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-12)"
      66-71: G Foul while shooting
      72-94: "10-11 Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 5-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-40: Foul while shooting
      41-53: Missed
      54-66: Foul
      67-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 9-10)"
      54-64: G Foul while shooting
      65-78: "7-12 Turnover (Off Foul: 6)"
      79-99: "Basket (3P: 10-12) [A: 79-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-27: Foul while shooting
      28-37: Missed
      38-49: Foul
      50-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    Height: 6-8
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-8)"
      54-67: 7-11 Foul while shooting
      68-78: "Turnover (Off Foul: 6)"
      79-82: Assist
      83-99: "Basket (3P: 9-12) [A: 83-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-23: Foul while shooting
      24-27: Missed
      28-36: Foul
      37-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2, 7-12)"
      65: G Foul while shooting
      66-76: "5-9 Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 8-11) [A: 77-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-39: Foul while shooting
      40-42: Missed
      43-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 65
    "!": no
