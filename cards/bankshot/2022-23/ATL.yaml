format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: t1
games: 82
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-47: "G Missed (3P: 7-10)"
    48-55: G Foul while shooting
    56-65: "G Turnover (Off Foul: 6)"
    66-75: G Assist
    76-99: "9-11 Basket (3P: 9-12) [A: 76-86]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-07
  2PG: 08-33
  3PM: 34-58
  2PM: 59-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-20: Foul while shooting
    21-50: Missed
    51-55: Foul
    56-65: Block
    66-99: "Basket [A: 66-83]"
  INJ: 0
  "!": no
players:
  - name: Dejounte Murray
    position: SG
    G: 74
    GS: 74
    MP: 36
    Height: 6-4
    Scoring: 22.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 8-11)"
      49: G Foul while shooting
      50-55: "G Turnover (Off Foul: 6)"
      56-77: G Assist
      78-99: "2, 9-10 Basket (3P: 9-11) [A: 78-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18: Foul while shooting
      19-57: Missed
      58-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    Height: 6-2
    Scoring: 29.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 8-11)"
      32-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-94: 5-10 Assist
      95-99: "Basket (3P: 8-10) [A: 95-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13: Foul while shooting
      14-59: Missed
      60-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "9-12 Basket (3P: 2, 9-10) [A: 72-89]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-26: Foul while shooting
      27-41: Missed
      42-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 11
    "!": yes
  - name: De'Andre Hunter
    position: SF
    G: 67
    GS: 67
    MP: 32
    Height: 6-7
    Scoring: 19.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-10)"
      58-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "9-10 Basket (3P: 8-10) [A: 78-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-28: Foul while shooting
      29-56: Missed
      57-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 15
    "!": no
  - name: Onyeka Okongwu
    position: C
    G: 80
    GS: 18
    MP: 23
    Height: 6-10
    Scoring: 17
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 11-12)"
      21-42: G Foul while shooting
      43-56: "G Turnover (Off Foul: 6)"
      57-70: G Assist
      71-99: "9-11 Basket (3P: 12%74) [A: 71-89]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 2
    "!": yes
  - name: Clint Capela
    position: C
    G: 65
    GS: 63
    MP: 27
    Height: 6-10
    Scoring: 17.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 12%22)"
      22-30: G Foul while shooting
      31-40: "G Turnover (Off Foul: 6)"
      41-52: G Assist
      53-99: "10-12 Basket [A: 53-83]"
    Off Reb: 10
    Def Reb: 9
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-38: Missed
      39-41: Foul
      42-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 17
    "!": no
  - name: Bogdan Bogdanović
    position: SG
    G: 54
    GS: 9
    MP: 28
    Height: 6-5
    Scoring: 19.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-12)"
      61: G Foul while shooting
      62-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "9 Basket (3P: 2, 7-12) [A: 80-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15: Foul while shooting
      16-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 28
    "!": no
  - name: AJ Griffin
    position: SF
    G: 72
    GS: 12
    MP: 19
    Height: 6-6
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 72-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-22: Foul while shooting
      23-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 10
    "!": no
  - name: Jalen Johnson
    position: SF
    G: 70
    GS: 6
    MP: 15
    Height: 6-8
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-76: 9-10 Assist
      77-99: "Basket (3P: 2, 9-10) [A: 77-91]"
    Off Reb: 3
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-37: Foul while shooting
      38-42: Missed
      43-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 12
    "!": yes
  - name: Aaron Holiday
    position: PG
    G: 63
    GS: 6
    MP: 13
    Height: 6-0
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2, 6-8)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-99: "9-11 Basket (3P: 6-8) [A: 76-91]"
    Off Reb: 2
    Def Reb: 2
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-33: Foul while shooting
      34-36: Missed
      37-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 19
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 25
    GS: 7
    MP: 25
    Height: 6-8
    Scoring: 18.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 6-12)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-72: G Assist
      73-99: "8-11 Basket (3P: 7-11) [A: 73-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-17: Foul while shooting
      18-61: Missed
      62: Foul
      63-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 57
    "!": no
  - name: Justin Holiday
    position: SF
    G: 28
    GS: 0
    MP: 15
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2, 5-12)"
      74: G Foul while shooting
      75: "10-12 Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 5-10) [A: 83-93]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-25: Foul while shooting
      26-41: Missed
      42-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 54
    "!": no
  - name: Trent Forrest
    position: SG
    G: 23
    GS: 3
    MP: 12
    Height: 6-4
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 11)"
      57: G Foul while shooting
      58-78: "6-12 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket [A: 88-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-14: Foul while shooting
      15-56: Missed
      57-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 59
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 26
    GS: 0
    MP: 7
    Height: 7-0
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 5-11)"
      28-33: G Foul while shooting
      34-48: "G Turnover (Off Foul: 6)"
      49-72: G Assist
      73-99: "9-11 Basket (3P: 2, 7-10) [A: 73-90]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-33: Foul while shooting
      34-61: Missed
      62-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 56
    "!": no
  - name: Vit Krejci
    position: PG
    G: 29
    GS: 0
    MP: 6
    Height: 6-8
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-11)"
      62: G Foul while shooting
      63-71: "4-11 Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 8-11) [A: 83-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-38: Foul while shooting
      39-62: Missed
      63-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 53
    "!": no
  - name: Jarrett Culver
    position: SF
    G: 10
    GS: 1
    MP: 14
    Height: 6-6
    Scoring: 12.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-10)"
      62-69: G Foul while shooting
      70-82: "10-11 Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 11-12) [A: 89-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-38: Foul while shooting
      39-54: Missed
      55-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 70
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 9
    GS: 0
    MP: 9
    Height: 6-5
    Scoring: 18.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 4-12)"
      67-76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-99: "9 Basket (3P: 5-12) [A: 78-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-19: Foul while shooting
      20-47: Missed
      48-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Tyrese Martin
    position: SG
    G: 16
    GS: 0
    MP: 4
    Height: 6-6
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 7-10)"
      67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77: G Assist
      78-99: "11 Basket (3P: 9) [A: 78-91]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11: Foul while shooting
      12-55: Missed
      56: Foul
      57-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 66
    "!": no
  - name: Bruno Fernando
    position: C
    G: 8
    GS: 0
    MP: 5
    Height: 6-9
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-12)"
      39-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-70: G Assist
      71-99: "9-11 Basket [A: 71-88]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-29: Foul while shooting
      30-32: Missed
      33-44: Foul
      45-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 70
    "!": no
  - name: Donovan Williams
    position: SG
    G: 2
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 15.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 6-8)"
      54-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-34
    3PM: 35-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-51: Missed
      52-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
