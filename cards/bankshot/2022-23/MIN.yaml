format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
stays: D'Angelo Russell (1 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2), Matt Ryan (2 of 2), A.J. Lawson (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 7-12)"
    42-51: G Foul while shooting
    52-65: "G Turnover (Off Foul: 6)"
    66-76: 2, 5-12 Assist
    77-99: "Basket (3P: 8-10) [A: 77-91]"
  Off Reb: 2
  Def Reb: 5
  Assist: 15
  3PG: 00-09
  2PG: 10-34
  3PM: 35-62
  2PM: 63-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-24: Foul while shooting
    25-52: Missed
    53-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Anthony Edwards
    position: SG
    G: 79
    GS: 79
    MP: 36
    leeway: 2
    Height: 6-4
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-8)"
      48-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-85: 9-10 Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-23: Foul while shooting
      24-49: Missed
      50-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 3
    "!": no
  - name: Jaden McDaniels
    position: SF
    G: 79
    GS: 79
    MP: 31
    leeway: 2
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-44: G Foul while shooting
      45-55: "G Turnover (Off Foul: 6)"
      56-70: G Assist
      71-99: "11-12 Basket (3P: 7-8) [A: 71-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 8
    3PG: 00-09
    2PG: 10-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 3
    "!": yes
  - name: Rudy Gobert
    position: C
    G: 70
    GS: 70
    MP: 31
    leeway: 4
    Height: 7-1
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-12: "G Missed (3P: 12%64)"
      13-52: G Foul while shooting
      53-74: "2, 7-10 Turnover (Off Foul: 6)"
      75-84: Assist
      85-99: "Basket [A: 85-97]"
    Off Reb: 10
    Def Reb: 12
    Assist: 6
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-25: Foul while shooting
      26-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 12
    "!": no
  - name: Kyle Anderson
    position: PF
    G: 69
    GS: 46
    MP: 28
    leeway: 1
    Height: 6-8
    Scoring: 13.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 8-10)"
      30-35: G Foul while shooting
      36-50: "G Turnover (Off Foul: 6)"
      51-88: 7-12 Assist
      89-99: "Basket (3P: 2, 9-10) [A: 89-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-24: Foul while shooting
      25-39: Missed
      40-43: Foul
      44-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 13
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 54
    GS: 54
    MP: 33
    leeway: 2
    Height: 6-3
    Scoring: 21.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-9)"
      49-57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-80: G Assist
      81-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 81-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 25
    3PG: 00-13
    2PG: 14-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15: Foul while shooting
      16-57: Missed
      58-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 28
    "!": no
  - name: Jaylen Nowell
    position: SG
    G: 65
    GS: 2
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 22.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-11)"
      59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-79: 2, 5-12 Assist
      80-99: "Basket (3P: 9-12) [A: 80-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-29: Foul while shooting
      30-63: Missed
      64-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 17
    "!": no
  - name: Naz Reid
    position: C
    G: 68
    GS: 11
    MP: 18
    leeway: 0
    Height: 6-9
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-12)"
      41-43: G Foul while shooting
      44-55: "G Turnover (Off Foul: 6)"
      56-71: 2, 5-10 Assist
      72-99: "Basket (3P: 7-8) [A: 72-93]"
    Off Reb: 4
    Def Reb: 8
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-37: Foul while shooting
      38-40: Missed
      41-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 14
    "!": yes
  - name: Taurean Prince
    position: PF
    G: 54
    GS: 4
    MP: 22
    leeway: -1
    Height: 6-6
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-78: G Assist
      79-99: "9-10 Basket (3P: 2, 7-10) [A: 79-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-34: Foul while shooting
      35-53: Missed
      54-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 28
    "!": no
  - name: Austin Rivers
    position: SG
    G: 52
    GS: 10
    MP: 20
    leeway: -2
    Height: 6-4
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 5-10)"
      70: G Foul while shooting
      71-72: "G Turnover (Off Foul: 6)"
      73-88: 2, 9-10 Assist
      89-99: "Basket (3P: 7-12) [A: 89-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-31: Foul while shooting
      32-63: Missed
      64-72: Foul
      73-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": no
  - name: Karl-Anthony Towns
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: 5
    Height: 7-0
    Scoring: 24.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 7-12)"
      34-47: G Foul while shooting
      48-64: "G Turnover (Off Foul: 6)"
      65-84: G Assist
      85-99: "9 Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-54: Missed
      55-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 53
    "!": yes
  - name: Mike Conley
    position: PG
    G: 24
    GS: 24
    MP: 31
    leeway: 5
    Height: 6-1
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-12)"
      54-67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-82: G Assist
      83-99: "9 Basket (3P: 6-10) [A: 83-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19: Foul while shooting
      20-61: Missed
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 58
    "!": no
  - name: Jordan McLaughlin
    position: PG
    G: 43
    GS: 0
    MP: 16
    leeway: -2
    Height: 5-11
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 5-10)"
      50: G Foul while shooting
      51-71: "G Turnover (Off Foul: 6)"
      72-87: 2, 7-10 Assist
      88-99: "Basket (3P: 8-12) [A: 88-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20: Foul while shooting
      21-56: Missed
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 39
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 23
    GS: 0
    MP: 15
    leeway: 1
    Height: 6-5
    Scoring: 14.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "2, 5-12 Missed (3P: 6-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-85: Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-23: Foul while shooting
      24-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 59
    "!": no
  - name: Nathan Knight
    position: C
    G: 38
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-8
    Scoring: 18.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 2, 7-10)"
      16-47: G Foul while shooting
      48-69: "3-12 Turnover (Off Foul: 6)"
      70-89: Assist
      90-99: "Basket (3P: 9-12) [A: 90-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-36: Foul while shooting
      37-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 44
    "!": no
  - name: Bryn Forbes
    position: SG
    G: 25
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-2
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 5-9)"
      73: G Foul while shooting
      74-80: "G Turnover (Off Foul: 6)"
      81-91: 5-12 Assist
      92-99: "Basket (3P: 7-10) [A: 92-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-32: Foul while shooting
      33-53: Missed
      54-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 57
    "!": no
  - name: Luka Garza
    position: C
    G: 28
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-10
    Scoring: 27.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 7-12)"
      40-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-82: 2, 7-12 Assist
      83-99: "Basket (3P: 7-8) [A: 83-95]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-34: Foul while shooting
      35-60: Missed
      61-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 54
    "!": no
  - name: Matt Ryan
    position: SF
    G: 22
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-6
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "11 Basket (3P: 4-11) [A: 78-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-26: Foul while shooting
      27-59: Missed
      60-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 60
    "!": no
  - name: Wendell Moore Jr.
    position: SG
    G: 29
    GS: 2
    MP: 5
    leeway: -1
    Height: 6-5
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-9)"
      54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-90: 8-11 Assist
      91-99: "Basket (3P: 9) [A: 91-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-35: Foul while shooting
      36-38: Missed
      39-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 53
    "!": no
  - name: Josh Minott
    position: SF
    G: 15
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-11)"
      55-62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "7-10 Basket (3P: 10-11) [A: 73-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-36: Foul while shooting
      37-39: Missed
      40-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 67
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 1
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-6
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "11 Basket [A: 74-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-52: Missed
      53-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
