format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
stays: Saddiq Bey (2 of 2), Justin Holiday (1 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Bruno Fernando (2 of 2)
Fast Break Defense: 1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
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
    leeway: 2
    Height: 6-4
    Scoring: 22.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-77: G Assist
      78-99: "2, 9-10 Basket (3P: 9-11) [A: 78-90]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17: Foul while shooting
      18-57: Missed
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    leeway: 4
    Height: 6-2
    Scoring: 29.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 8-11)"
      37-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-95: 6-11 Assist
      96-99: "Basket (3P: 7-8) [A: 96-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12: Foul while shooting
      13-58: Missed
      59-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    leeway: 4
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-12)"
      44-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-67: G Assist
      68-99: "8-11 Basket (3P: 2, 9-10) [A: 68-87]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-28: Foul while shooting
      29-42: Missed
      43-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 11
    "!": yes
  - name: De'Andre Hunter
    position: SF
    G: 67
    GS: 67
    MP: 32
    leeway: 2
    Height: 6-7
    Scoring: 19.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 6-8)"
      55-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "9-12 Basket (3P: 7-8) [A: 75-89]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-27: Foul while shooting
      28-57: Missed
      58-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 15
    "!": no
  - name: Onyeka Okongwu
    position: C
    G: 80
    GS: 18
    MP: 23
    leeway: 1
    Height: 6-10
    Scoring: 17
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 11-12)"
      20-39: G Foul while shooting
      40-53: "G Turnover (Off Foul: 6)"
      54-70: G Assist
      71-99: "9-11 Basket (3P: 12) [A: 71-88]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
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
    leeway: 2
    Height: 6-10
    Scoring: 17.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 12)"
      24-32: G Foul while shooting
      33-40: "G Turnover (Off Foul: 6)"
      41-53: G Assist
      54-99: "10-12 Basket [A: 54-82]"
    Off Reb: 13
    Def Reb: 13
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-37: Missed
      38-41: Foul
      42-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 17
    "!": no
  - name: Bogdan Bogdanović
    position: SG
    G: 54
    GS: 9
    MP: 28
    leeway: -2
    Height: 6-5
    Scoring: 19.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-9)"
      61: G Foul while shooting
      62-64: "G Turnover (Off Foul: 6)"
      65-80: G Assist
      81-99: "11 Basket (3P: 2, 7-12) [A: 81-92]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-17: Foul while shooting
      18-51: Missed
      52-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 28
    "!": no
  - name: AJ Griffin
    position: SF
    G: 72
    GS: 12
    MP: 19
    leeway: 1
    Height: 6-6
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-10)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-70: G Assist
      71-99: "7-11 Basket (3P: 2, 6-8) [A: 71-88]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-21: Foul while shooting
      22-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 10
    "!": no
  - name: Jalen Johnson
    position: SF
    G: 70
    GS: 6
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-11)"
      44-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-73: 8-12 Assist
      74-99: "Basket (3P: 2, 9-10) [A: 74-89]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-36: Foul while shooting
      37-39: Missed
      40-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 12
    "!": yes
  - name: Aaron Holiday
    position: PG
    G: 63
    GS: 6
    MP: 13
    leeway: -1
    Height: 6-0
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 2, 6-8)"
      70: G Foul while shooting
      71-85: "5-10 Turnover (Off Foul: 6)"
      86-87: Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-33: Foul while shooting
      34-44: Missed
      45-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 19
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 25
    GS: 7
    MP: 25
    leeway: 2
    Height: 6-8
    Scoring: 18.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-11)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-70: G Assist
      71-99: "8-12 Basket (3P: 7-12) [A: 71-88]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-19: Foul while shooting
      20-60: Missed
      61-63: Foul
      64-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 57
    "!": no
  - name: Justin Holiday
    position: SF
    G: 28
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 5-12)"
      75: 10-12 Foul while shooting
      76-80: "Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-30: Foul while shooting
      31-44: Missed
      45-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 54
    "!": no
  - name: Trent Forrest
    position: SG
    G: 23
    GS: 3
    MP: 12
    leeway: -2
    Height: 6-4
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 11)"
      63: G Foul while shooting
      64-83: "2, 6-8 Turnover (Off Foul: 6)"
      84-94: Assist
      95-99: "Basket [A: 95-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-21: Foul while shooting
      22-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 59
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 26
    GS: 0
    MP: 7
    leeway: -1
    Height: 7-0
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-12)"
      36-43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "9-12 Basket (3P: 7-12) [A: 72-89]"
    Off Reb: 3
    Def Reb: 7
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-27: Foul while shooting
      28-57: Missed
      58-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 56
    "!": no
  - name: Vit Krejci
    position: PG
    G: 29
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 5-11)"
      70: 3-12 Foul while shooting
      71-77: "Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-36: Foul while shooting
      37-60: Missed
      61-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 53
    "!": no
  - name: Jarrett Culver
    position: SF
    G: 10
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-6
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-10)"
      59-69: G Foul while shooting
      70-82: "10-11 Turnover (Off Foul: 6)"
      83-90: Assist
      91-99: "Basket (3P: 11-12) [A: 91-96]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-36: Foul while shooting
      37-51: Missed
      52-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 9
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-5
    Scoring: 18.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 4-12)"
      65-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-99: "2, 9-10 Basket (3P: 5-11) [A: 75-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-19: Foul while shooting
      20-47: Missed
      48-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Tyrese Martin
    position: SG
    G: 16
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-6
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 6-8)"
      70: G Foul while shooting
      71-76: "G Turnover (Off Foul: 6)"
      77-99: "9 Basket (3P: 9) [A: 77-90]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-18: Foul while shooting
      19-54: Missed
      55-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 66
    "!": no
  - name: Bruno Fernando
    position: C
    G: 8
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-9
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 8-10)"
      47-55: G Foul while shooting
      56-72: "G Turnover (Off Foul: 6)"
      73-99: "9-10 Basket [A: 73-88]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-26: Foul while shooting
      27-30: Missed
      31-39: Foul
      40-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Donovan Williams
    position: SG
    G: 2
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-6
    Scoring: 15.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 6-8)"
      51-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "Basket [A: 75-89]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-04
    2PG: 05-34
    3PM: 35-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-49: Missed
      50-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
