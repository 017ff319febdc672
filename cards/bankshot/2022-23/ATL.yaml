format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-10)"
    45-53: G Foul while shooting
    54-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "9-12 Basket (3P: 9-12) [A: 75-89]"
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
    21-49: Missed
    50-54: Foul
    55-65: Block
    66-99: "Basket [A: 66-87]"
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
      05-49: "G Missed (3P: 8-11)"
      50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-78: G Assist
      79-99: "10-12 Basket (3P: 9-11) [A: 79-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18: Foul while shooting
      19-58: Missed
      59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-33: "G Missed (3P: 8-12)"
      34-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-94: 5-10 Assist
      95-99: "Basket (3P: 7-8) [A: 95-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12: Foul while shooting
      13-58: Missed
      59: Foul
      60-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-47: "G Missed (3P: 2, 7-12)"
      48-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "7-8 Basket (3P: 9-11) [A: 71-87]"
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
      27-42: Missed
      43-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-56: "G Missed (3P: 7-10)"
      57-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-80: G Assist
      81-99: "11 Basket (3P: 8-10) [A: 81-91]"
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
      74-99: "Basket [A: 74-87]"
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
      05-18: "G Missed (3P: 9)"
      19-40: G Foul while shooting
      41-56: "G Turnover (Off Foul: 6)"
      57-71: G Assist
      72-99: "2, 9-10 Basket (3P: 12%73) [A: 72-88]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-88]"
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
      06-23: "G Missed (3P: 12%63)"
      24-33: G Foul while shooting
      34-41: "G Turnover (Off Foul: 6)"
      42-52: G Assist
      53-99: "10-12 Basket [A: 53-80]"
    Off Reb: 10
    Def Reb: 9
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-16: Foul while shooting
      17-40: Missed
      41-43: Foul
      44-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "9-10 Basket (3P: 7-12) [A: 78-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-17: Foul while shooting
      18-54: Missed
      55-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-59: "G Missed (3P: 2, 7-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 72-87]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-20: Foul while shooting
      21-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 7-12)"
      46-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-76: 9-11 Assist
      77-99: "Basket (3P: 2, 9-10) [A: 77-90]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-34: Foul while shooting
      35-40: Missed
      41-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-62: "G Missed (3P: 6-8)"
      63: G Foul while shooting
      64-75: "G Turnover (Off Foul: 6)"
      76: G Assist
      77-99: "2, 9-10 Basket (3P: 8-12) [A: 77-90]"
    Off Reb: 2
    Def Reb: 2
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-34: Foul while shooting
      35-37: Missed
      38-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "8-11 Basket (3P: 7-11) [A: 73-88]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-16: Foul while shooting
      17-61: Missed
      62-63: Foul
      64: Block
      65-99: "Basket [A: 65-82]"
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
      05-74: "G Missed (3P: 5-12)"
      75: 10-12 Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-82: Assist
      83-99: "Basket (3P: 6-12) [A: 83-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-28: Foul while shooting
      29-45: Missed
      46-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-46: "G Missed (3P: 11)"
      47: G Foul while shooting
      48-71: "G Turnover (Off Foul: 6)"
      72-87: 11-12 Assist
      88-99: "Basket [A: 88-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12: Foul while shooting
      13-53: Missed
      54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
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
      00-05: G Foul
      06-27: "G Missed (3P: 5-11)"
      28-33: G Foul while shooting
      34-52: "G Turnover (Off Foul: 6)"
      53-75: G Assist
      76-99: "10-11 Basket (3P: 2, 7-10) [A: 76-89]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-27: Foul while shooting
      28-59: Missed
      60-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-60: "G Missed (3P: 5-11)"
      61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-81: 10-11 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-35: Foul while shooting
      36-57: Missed
      58-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 7-10)"
      63-70: G Foul while shooting
      71-81: "11-12 Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 11) [A: 91-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-40: Foul while shooting
      41-50: Missed
      51-63: Foul
      64-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-65: "G Missed (3P: 4-12)"
      66-72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-99: "9-11 Basket (3P: 2, 5-12) [A: 74-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-14: Foul while shooting
      15-44: Missed
      45-48: Foul
      49-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-74: "G Missed (3P: 2, 6-8)"
      75: G Foul while shooting
      76-79: "5-12 Turnover (Off Foul: 6)"
      80-99: "Basket (3P: 9) [A: 80-91]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12: Foul while shooting
      13-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 66
    "!": no
  - name: Bruno Fernando
    position: C
    G: 8
    GS: 0
    MP: 5
    Height: 6-9
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 8-11)"
      35-46: G Foul while shooting
      47-65: "G Turnover (Off Foul: 6)"
      66-99: "2, 8-10 Basket [A: 66-84]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-31: Foul while shooting
      32-34: Missed
      35-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 2, 6-8)"
      55-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-90]"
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
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
