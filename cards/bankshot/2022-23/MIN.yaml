format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: -1
    Height: 6-4
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 6-8)"
      54-65: G Foul while shooting
      66-75: "3-11 Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-23: Foul while shooting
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
    leeway: 0
    Height: 6-9
    Scoring: 15.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 7-11)"
      47-49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-73: 3-12 Assist
      74-99: "Basket (3P: 8-10) [A: 74-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 8
    3PG: 00-09
    2PG: 10-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-41: Foul while shooting
      42-43: Missed
      44-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 3
    "!": yes
  - name: Rudy Gobert
    position: C
    G: 70
    GS: 70
    MP: 31
    leeway: 3
    Height: 7-1
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-15: "G Missed (3P: 11)"
      16-53: G Foul while shooting
      54-70: "6-10 Turnover (Off Foul: 6)"
      71-86: Assist
      87-99: "Basket [A: 87-98]"
    Off Reb: 10
    Def Reb: 12
    Assist: 6
    3PG: none
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-24: Foul while shooting
      25-43: Missed
      44-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 12
    "!": no
  - name: Kyle Anderson
    position: PF
    G: 69
    GS: 46
    MP: 28
    leeway: -1
    Height: 6-8
    Scoring: 13.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 8-10)"
      32-36: G Foul while shooting
      37-47: "G Turnover (Off Foul: 6)"
      48-86: 5-9 Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-23: Foul while shooting
      24-45: Missed
      46-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-51: "G Missed (3P: 6-10)"
      52-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9-12 Basket (3P: 7-10) [A: 79-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 25
    3PG: 00-13
    2PG: 14-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16: Foul while shooting
      17-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 28
    "!": no
  - name: Jaylen Nowell
    position: SG
    G: 65
    GS: 2
    MP: 19
    leeway: 2
    Height: 6-4
    Scoring: 22.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-79: 5-12 Assist
      80-99: "Basket (3P: 9-11) [A: 80-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-30: Foul while shooting
      31-62: Missed
      63-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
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
      06-45: "G Missed (3P: 6-11)"
      46-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-72: 7-11 Assist
      73-99: "Basket (3P: 7-8) [A: 73-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38-41: Missed
      42-55: Foul
      56-79: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-11)"
      53-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "10-12 Basket (3P: 2, 7-10) [A: 80-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-36: Foul while shooting
      37-56: Missed
      57-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-89]"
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
      06-75: "G Missed (3P: 5-11)"
      76-77: 9-12 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 7-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-32: Foul while shooting
      33-62: Missed
      63-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 30
    "!": no
  - name: Karl-Anthony Towns
    position: PF
    G: 29
    GS: 29
    MP: 33
    leeway: 2
    Height: 7-0
    Scoring: 24.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-12)"
      38-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-87: 3-11 Assist
      88-99: "Basket (3P: 2, 8-10) [A: 88-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-34: Foul while shooting
      35-53: Missed
      54-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 53
    "!": yes
  - name: Mike Conley
    position: PG
    G: 24
    GS: 24
    MP: 31
    leeway: 3
    Height: 6-1
    Scoring: 17.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 5-9)"
      49-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-84: G Assist
      85-99: "Basket (3P: 2, 7-12) [A: 85-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-19: Foul while shooting
      20-58: Missed
      59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-86: 2, 7-10 Assist
      87-99: "Basket (3P: 8-12) [A: 87-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18: Foul while shooting
      19-56: Missed
      57-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "2, 5-12 Missed (3P: 6-11)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 6-10) [A: 88-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-35: Foul while shooting
      36-50: Missed
      51-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 59
    "!": no
  - name: Nathan Knight
    position: C
    G: 38
    GS: 0
    MP: 8
    leeway: 0
    Height: 6-8
    Scoring: 18.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: "G Missed (3P: 2, 6-8)"
      30-59: G Foul while shooting
      60-80: "6-8 Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket (3P: 9-11) [A: 91-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-37: Foul while shooting
      38-53: Missed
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 6-10)"
      66-67: G Foul while shooting
      68-79: "G Turnover (Off Foul: 6)"
      80-97: 7-11 Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-34: Foul while shooting
      35-54: Missed
      55-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 6-10)"
      46-67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-86: 8-12 Assist
      87-99: "Basket (3P: 9-11) [A: 87-98]"
    Off Reb: 10
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-31: Foul while shooting
      32-57: Missed
      58-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2-12)"
      65-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-80: 5-12 Assist
      81-99: "Basket (3P: 5-12) [A: 81-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-27: Foul while shooting
      28-60: Missed
      61-67: Foul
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 5-9)"
      41: G Foul while shooting
      42-50: "G Turnover (Off Foul: 6)"
      51-91: 6-10 Assist
      92-99: "Basket (3P: 9) [A: 92-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-38: Foul while shooting
      39: Missed
      40-50: Foul
      51-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 9-10)"
      57-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "7-10 Basket (3P: 10-11) [A: 72-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-37: Foul while shooting
      38: Missed
      39-48: Foul
      49-92: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: G Missed
      50-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-75: 4-12 Assist
      76-99: "Basket [A: 76-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
