format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
Fast Break Defense: 0
Pace: 0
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
      54-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "10-11 Basket (3P: 7-11) [A: 79-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-18: Foul while shooting
      19-53: Missed
      54-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-15: "G Missed (3P: 7-8)"
      16-30: G Foul while shooting
      31-50: "G Turnover (Off Foul: 6)"
      51-83: 3-11 Assist
      84-99: "Basket (3P: 9) [A: 84-91]"
    Off Reb: 5
    Def Reb: 10
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-19: Foul while shooting
      20-50: Missed
      51-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-81]"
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
      06-46: "G Missed (3P: 7-10)"
      47-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-78: 5-10 Assist
      79-99: "Basket (3P: 7-8) [A: 79-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-21: Foul while shooting
      22-49: Missed
      50-55: Foul
      56-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    Height: 6-4
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 7-11)"
      46-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-82: G Assist
      83-99: "Basket (3P: 6-8) [A: 83-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-13: Foul while shooting
      14-56: Missed
      57-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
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
      06-35: "G Missed (3P: 8-12)"
      36-53: G Foul while shooting
      54-61: "4-12 Turnover (Off Foul: 6)"
      62-72: Assist
      73-99: "Basket (3P: 10-12) [A: 73-86]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-16: Foul while shooting
      17-47: Missed
      48-50: Foul
      51-64: Block
      65-99: "Basket [A: 65-80]"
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
      06-59: "G Missed (3P: 5-10)"
      60-62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-70: G Assist
      71-99: "7-8 Basket (3P: 7-11) [A: 71-84]"
    Off Reb: 2
    Def Reb: 6
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-15: Foul while shooting
      16-51: Missed
      52-55: Foul
      56-64: Block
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
      00-05: G Foul
      06-52: "G Missed (3P: 7-10)"
      53-59: G Foul while shooting
      60-67: "2, 7-10 Turnover (Off Foul: 6)"
      68-73: Assist
      74-99: "Basket (3P: 9-12) [A: 74-87]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-21: Foul while shooting
      22-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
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
      06-46: "G Missed (3P: 2, 7-10)"
      47-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-77: 7-10 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-19: Foul while shooting
      20-52: Missed
      53-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    Height: 6-8
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "7-10 Basket (3P: 2, 6-8) [A: 78-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-21: Foul while shooting
      22-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    Height: 6-2
    Scoring: 24.3
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-11)"
      54-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-87: 5-12 Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-20: Foul while shooting
      21-53: Missed
      54-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 40
    "!": no
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    Height: 6-10
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 5-9)"
      41-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-68: 9-11 Assist
      69-99: "Basket (3P: 9-10) [A: 69-85]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-29: Foul while shooting
      30-45: Missed
      46-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-17: G Missed
      18-30: G Foul while shooting
      31-61: "6-10 Turnover (Off Foul: 6)"
      62-68: Assist
      69-99: "Basket (3P: 12%47) [A: 69-85]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-25: Foul while shooting
      26-41: Missed
      42-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    Height: 6-0
    Scoring: 10.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 10-11)"
      36: G Foul while shooting
      37-65: "G Turnover (Off Foul: 6)"
      66-91: 11-12 Assist
      92-99: "Basket (3P: 11) [A: 92-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-18: Foul while shooting
      19-51: Missed
      52-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    Height: 6-2
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-12)"
      58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-87: 7-10 Assist
      88-99: "Basket (3P: 6-8) [A: 88-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-58: Missed
      59-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    Height: 6-5
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-12)"
      58-65: G Foul while shooting
      66-84: "2, 6-8 Turnover (Off Foul: 6)"
      85-92: Assist
      93-99: "Basket (3P: 6-12) [A: 93-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-26: Foul while shooting
      27-55: Missed
      56-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 10-12)"
      53-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-76: 11 Assist
      77-99: "Basket (3P: 10-11) [A: 77-88]"
    Off Reb: 5
    Def Reb: 7
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-22: Foul while shooting
      23-44: Missed
      45-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-47: "G Missed (3P: 7-8)"
      48-59: G Foul while shooting
      60-69: "10-12 Turnover (Off Foul: 6)"
      70-77: Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-16: Foul while shooting
      17-34: Missed
      35-39: Foul
      40-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-54: "G Missed (3P: 7-11)"
      55-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-80: 10-11 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-24: Foul while shooting
      25-49: Missed
      50-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 65
    "!": no
