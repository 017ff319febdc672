format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: 1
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
      05-49: "G Missed (3P: 8-12)"
      50-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-79: G Assist
      80-99: "10-11 Basket (3P: 9-11) [A: 80-87]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14: Foul while shooting
      15-56: Missed
      57: Foul
      58-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    Height: 6-2
    Scoring: 29.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 2, 6-8)"
      24-42: G Foul while shooting
      43-59: "G Turnover (Off Foul: 6)"
      60-92: 2, 5-12 Assist
      93-99: "Basket (3P: 7-8) [A: 93-94]"
    Off Reb: 2
    Def Reb: 2
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-13: Foul while shooting
      14-57: Missed
      58: Foul
      59-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    Height: 6-9
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-12)"
      51-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "9-12 Basket (3P: 2, 9-10) [A: 72-83]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-22: Foul while shooting
      23-41: Missed
      42-49: Foul
      50-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 11
    "!": yes
  - name: De'Andre Hunter
    position: SF
    G: 67
    GS: 67
    MP: 32
    Height: 6-7
    Scoring: 19.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 7-10)"
      58-66: G Foul while shooting
      67-71: "G Turnover (Off Foul: 6)"
      72-76: G Assist
      77-99: "2, 9-10 Basket (3P: 7-8) [A: 77-85]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-19: Foul while shooting
      20-54: Missed
      55-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-29: "G Missed (3P: 11)"
      30-45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-62: G Assist
      63-99: "8-12 Basket (3P: 12%53) [A: 63-78]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-30: Foul while shooting
      31-33: Missed
      34-44: Foul
      45-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 2
    "!": yes
  - name: Clint Capela
    position: C
    G: 65
    GS: 63
    MP: 27
    Height: 6-10
    Scoring: 17.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 12%22)"
      35-43: G Foul while shooting
      44-48: "G Turnover (Off Foul: 6)"
      49-52: G Assist
      53-99: "10-12 Basket [A: 53-72]"
    Off Reb: 10
    Def Reb: 9
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-19: Foul while shooting
      20-35: Missed
      36-40: Foul
      41-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-58: "G Missed (3P: 5-10)"
      59-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "10-11 Basket (3P: 6-10) [A: 79-87]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-52: Missed
      53-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-79]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 5-9)"
      64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-73: G Assist
      74-99: "7-10 Basket (3P: 2, 6-8) [A: 74-84]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-17: Foul while shooting
      18-55: Missed
      56-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 10
    "!": no
  - name: Jalen Johnson
    position: SF
    G: 70
    GS: 6
    MP: 15
    Height: 6-8
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-10)"
      50-57: G Foul while shooting
      58-66: "6-11 Turnover (Off Foul: 6)"
      67-75: Assist
      76-99: "Basket (3P: 2, 9-10) [A: 76-85]"
    Off Reb: 3
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-26: Foul while shooting
      27-44: Missed
      45-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-55: "G Missed (3P: 2, 6-8)"
      56-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-83: 2, 5-12 Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-90]"
    Off Reb: 2
    Def Reb: 2
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-24: Foul while shooting
      25-53: Missed
      54-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-60: "G Missed (3P: 6-12)"
      61-63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "2, 8-10 Basket (3P: 7-11) [A: 74-84]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-16: Foul while shooting
      17-58: Missed
      59-61: Foul
      62-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 57
    "!": no
  - name: Justin Holiday
    position: SF
    G: 28
    GS: 0
    MP: 15
    Height: 6-6
    Scoring: 12.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 2, 5-12)"
      69: G Foul while shooting
      70-76: "5-10 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 6-12) [A: 85-91]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-18: Foul while shooting
      19-46: Missed
      47-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-48: "G Missed (3P: 11)"
      49: G Foul while shooting
      50-69: "G Turnover (Off Foul: 6)"
      70-84: 2, 9-10 Assist
      85-99: "Basket [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-54: Missed
      55-58: Foul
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
      05-38: "G Missed (3P: 6-11)"
      39-47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-75: G Assist
      76-99: "10-11 Basket (3P: 7-10) [A: 76-86]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-25: Foul while shooting
      26-56: Missed
      57-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-11)"
      58-60: G Foul while shooting
      61-71: "4-12 Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-22: Foul while shooting
      23-55: Missed
      56-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 53
    "!": no
  - name: Jarrett Culver
    position: SF
    G: 10
    GS: 1
    MP: 14
    Height: 6-6
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 6-8)"
      55-65: G Foul while shooting
      66-77: "2, 6-8 Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 11) [A: 85-90]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 9
    GS: 0
    MP: 9
    Height: 6-5
    Scoring: 18.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 4-11)"
      60-69: G Foul while shooting
      70-73: "G Turnover (Off Foul: 6)"
      74-80: 3-11 Assist
      81-99: "Basket (3P: 5-11) [A: 81-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-17: Foul while shooting
      18-51: Missed
      52-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-05: G Foul
      06-60: "G Missed (3P: 6-8)"
      61-65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-81: 2, 7-12 Assist
      82-99: "Basket (3P: 9) [A: 82-89]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-61: Block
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
      05-41: "G Missed (3P: 2, 8-10)"
      42-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "11 Basket [A: 77-85]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-21: Foul while shooting
      22-39: Missed
      40-46: Foul
      47-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Donovan Williams
    position: SG
    G: 2
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 15.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 6-8)"
      54-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-80: 8-12 Assist
      81-99: "Basket [A: 81-88]"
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
      18-50: Missed
      51-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
