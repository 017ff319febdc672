format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 3.2
stays: A.J. Lawson (1 of 2), D'Angelo Russell (1 of 2), Matt Ryan (2 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2)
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
    leeway: 0
    Height: 6-4
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-8)"
      54-66: G Foul while shooting
      67-75: "3-11 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-22: Foul while shooting
      23-49: Missed
      50-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 3
    "!": no
  - name: Jaden McDaniels
    position: SF
    G: 79
    GS: 79
    MP: 31
    leeway: 0
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-75: 2, 5-12 Assist
      76-99: "Basket (3P: 8-10) [A: 76-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-09
    2PG: 10-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-39: Foul while shooting
      40-45: Missed
      46-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 3
    "!": yes
  - name: Rudy Gobert
    position: C
    G: 70
    GS: 70
    MP: 31
    leeway: 2
    Height: 7-1
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-14: "G Missed (3P: 12)"
      15-54: G Foul while shooting
      55-73: "7-10 Turnover (Off Foul: 6)"
      74-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 10
    Def Reb: 13
    Assist: 6
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-24: Foul while shooting
      25-44: Missed
      45-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 12
    "!": no
  - name: Kyle Anderson
    position: PF
    G: 69
    GS: 46
    MP: 28
    leeway: 0
    Height: 6-8
    Scoring: 13.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 8-10)"
      33-37: G Foul while shooting
      38-50: "G Turnover (Off Foul: 6)"
      51-90: 7-11 Assist
      91-99: "Basket (3P: 2, 9-10) [A: 91-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-25: Foul while shooting
      26-41: Missed
      42-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 13
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 54
    GS: 54
    MP: 33
    leeway: -1
    Height: 6-3
    Scoring: 21.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 5-9)"
      50-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "9-11 Basket (3P: 2, 7-10) [A: 80-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 25
    3PG: 00-13
    2PG: 14-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16: Foul while shooting
      17-56: Missed
      57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 28
    "!": no
  - name: Jaylen Nowell
    position: SG
    G: 65
    GS: 2
    MP: 19
    leeway: 0
    Height: 6-4
    Scoring: 22.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 7-10)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-77: 3-12 Assist
      78-99: "Basket (3P: 9-11) [A: 78-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-32: Foul while shooting
      33-62: Missed
      63-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 17
    "!": no
  - name: Naz Reid
    position: C
    G: 68
    GS: 11
    MP: 18
    leeway: 1
    Height: 6-9
    Scoring: 24.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-11)"
      48-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-74: 2, 6-8 Assist
      75-99: "Basket (3P: 7-8) [A: 75-96]"
    Off Reb: 4
    Def Reb: 8
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 14
    "!": yes
  - name: Taurean Prince
    position: PF
    G: 54
    GS: 4
    MP: 22
    leeway: 0
    Height: 6-6
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 6-11)"
      55-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-82: G Assist
      83-99: "12 Basket (3P: 7-10) [A: 83-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-33: Foul while shooting
      34-57: Missed
      58-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 28
    "!": no
  - name: Austin Rivers
    position: SG
    G: 52
    GS: 10
    MP: 20
    leeway: -1
    Height: 6-4
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 5-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-90: 10-11 Assist
      91-99: "Basket (3P: 7-11) [A: 91-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-31: Foul while shooting
      32-63: Missed
      64-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 30
    "!": no
  - name: Karl-Anthony Towns
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: 4
    Height: 7-0
    Scoring: 24.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 6-10)"
      39-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-88: 4-11 Assist
      89-99: "Basket (3P: 8-10) [A: 89-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-29: Foul while shooting
      30-56: Missed
      57-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 53
    "!": yes
  - name: Mike Conley
    position: PG
    G: 24
    GS: 24
    MP: 31
    leeway: 1
    Height: 6-1
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-12)"
      53-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-84: G Assist
      85-99: "Basket (3P: 5-9) [A: 85-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-20: Foul while shooting
      21-58: Missed
      59-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 58
    "!": no
  - name: Jordan McLaughlin
    position: PG
    G: 43
    GS: 0
    MP: 16
    leeway: -1
    Height: 5-11
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-12)"
      57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-87: 7-10 Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19: Foul while shooting
      20-58: Missed
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 39
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 23
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-5
    Scoring: 14.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "4-12 Missed (3P: 5-9)"
      72-74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-34: Foul while shooting
      35-46: Missed
      47-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 59
    "!": no
  - name: Nathan Knight
    position: C
    G: 38
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 7-10)"
      31-63: G Foul while shooting
      64-81: "7-8 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket (3P: 9-11) [A: 93-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-35: Foul while shooting
      36-53: Missed
      54-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 44
    "!": no
  - name: Bryn Forbes
    position: SG
    G: 25
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-2
    Scoring: 13.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-81: "G Missed (3P: 6-11)"
      82: G Foul while shooting
      83-88: "G Turnover (Off Foul: 6)"
      89-95: 10-12 Assist
      96-99: "Basket (3P: 7-11) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-29: Foul while shooting
      30-56: Missed
      57-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 57
    "!": no
  - name: Luka Garza
    position: C
    G: 28
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-10
    Scoring: 27.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 2, 7-12)"
      45-65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-86: 8-11 Assist
      87-99: "Basket (3P: 7-8) [A: 87-97]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-35: Foul while shooting
      36-59: Missed
      60-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-68: "G Missed (3P: 2-12)"
      69-74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-82: 7-10 Assist
      83-99: "Basket (3P: 2, 5-12) [A: 83-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-22: Foul while shooting
      23-60: Missed
      61-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-12)"
      52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-90: 6-8 Assist
      91-99: "Basket (3P: 10-11) [A: 91-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-37: Foul while shooting
      38-42: Missed
      43-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 53
    "!": no
  - name: Josh Minott
    position: SF
    G: 15
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-8
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 9-11)"
      56-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-71: G Assist
      72-99: "7-10 Basket (3P: 10-11) [A: 72-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-35: Foul while shooting
      36: Missed
      37-45: Foul
      46-92: Block
      93-99: "Basket [A: 93-96]"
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
      05-51: G Missed
      52-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-80: 2, 6-8 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-21: Foul while shooting
      22-54: Missed
      55-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
