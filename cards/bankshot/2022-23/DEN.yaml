format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-5
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "9-11 Basket (3P: 2, 7-10) [A: 76-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-24: Foul while shooting
      25-54: Missed
      55-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-10: "G Missed (3P: 8-12)"
      11-24: G Foul while shooting
      25-41: "G Turnover (Off Foul: 6)"
      42-84: 4-12 Assist
      85-99: "Basket (3P: 9) [A: 85-98]"
    Off Reb: 6
    Def Reb: 10
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-14: Foul while shooting
      15-50: Missed
      51-52: Foul
      53-62: Block
      63-99: "Basket [A: 63-81]"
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
      00-05: G Foul
      06-49: "G Missed (3P: 7-10)"
      50-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-72: G Assist
      73-99: "9 Basket (3P: 9-12) [A: 73-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-30: Foul while shooting
      31-42: Missed
      43-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 2, 6-8)"
      52-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "9 Basket (3P: 8-12) [A: 81-98]"
    Off Reb: 2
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
      56-60: Block
      61-99: "Basket [A: 61-80]"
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
      00-05: G Foul
      06-31: "G Missed (3P: 6-8)"
      32-53: G Foul while shooting
      54-61: "4-12 Turnover (Off Foul: 6)"
      62-78: Assist
      79-99: "Basket (3P: 9-10) [A: 79-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-12: Foul while shooting
      13-42: Missed
      43: Foul
      44-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-10)"
      58-60: G Foul while shooting
      61-62: "G Turnover (Off Foul: 6)"
      63-67: G Assist
      68-99: "2, 8-10 Basket (3P: 7-11) [A: 68-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-50: Missed
      51-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-50: "G Missed (3P: 2, 6-8)"
      51-57: G Foul while shooting
      58-64: "4-11 Turnover (Off Foul: 6)"
      65-71: Assist
      72-99: "Basket (3P: 7-8) [A: 72-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-32: Foul while shooting
      33-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    Height: 6-8
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 2, 7-10)"
      51-67: G Foul while shooting
      68-76: "6-12 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 9-11) [A: 85-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-24: Foul while shooting
      25-51: Missed
      52-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 5-10)"
      51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "7-12 Basket (3P: 2, 6-8) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-26: Foul while shooting
      27-51: Missed
      52-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-60: "G Missed (3P: 2, 7-12)"
      61-65: G Foul while shooting
      66-79: "G Turnover (Off Foul: 6)"
      80-84: G Assist
      85-99: "12 Basket (3P: 7-12) [A: 85-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-22: Foul while shooting
      23-46: Missed
      47-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-39: "G Missed (3P: 6-12)"
      40-53: G Foul while shooting
      54-68: "5-11 Turnover (Off Foul: 6)"
      69-99: "Basket (3P: 9-10) [A: 69-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-33: Foul while shooting
      34-42: Missed
      43-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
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
      06-21: G Foul while shooting
      22-61: "6-12 Turnover (Off Foul: 6)"
      62-82: Assist
      83-99: "Basket (3P: 12%57) [A: 83-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-28: Foul while shooting
      29-40: Missed
      41-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-38: "G Missed (3P: 10-12)"
      39: G Foul while shooting
      40-66: "G Turnover (Off Foul: 6)"
      67-91: 12 Assist
      92-99: "Basket (3P: 11) [A: 92-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-15: Foul while shooting
      16-22: Missed
      23-26: Foul
      27-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-85: 2, 7-12 Assist
      86-99: "Basket (3P: 8-12) [A: 86-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-18: Foul while shooting
      19-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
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
      72-96: "9 Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-39: Foul while shooting
      40-52: Missed
      53-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    Height: 6-9
    Scoring: 15.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 9-10)"
      54-65: G Foul while shooting
      66-80: "2, 6-8 Turnover (Off Foul: 6)"
      81-99: "Basket (3P: 10-11) [A: 81-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-28: Foul while shooting
      29-39: Missed
      40-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    Height: 6-8
    Scoring: 15.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-10)"
      48-64: 5-11 Foul while shooting
      65-74: "Turnover (Off Foul: 6)"
      75-76: Assist
      77-99: "Basket (3P: 2, 9-10) [A: 77-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-16: Foul while shooting
      17-20: Missed
      21-26: Foul
      27-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    Height: 6-7
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-12)"
      65-68: G Foul while shooting
      69-79: "8-11 Turnover (Off Foul: 6)"
      80: Assist
      81-99: "Basket (3P: 8-11) [A: 81-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-43: Missed
      44-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 65
    "!": no
