format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 3.2
stays: Bruno Fernando (2 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Justin Holiday (1 of 2), Saddiq Bey (2 of 2)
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
    leeway: 0
    Height: 6-4
    Scoring: 22.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 8-11)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-82: G Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21: Foul while shooting
      22-57: Missed
      58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    leeway: 0
    Height: 6-2
    Scoring: 29.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 8-12)"
      40-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-98: 5-9 Assist
      99: "Basket (3P: 7-8) [A: 99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16: Foul while shooting
      17-57: Missed
      58-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    leeway: 1
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 7-12)"
      53-59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "9-11 Basket (3P: 2, 9-10) [A: 73-89]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-31: Foul while shooting
      32-40: Missed
      41-51: Foul
      52-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 11
    "!": yes
  - name: De'Andre Hunter
    position: SF
    G: 67
    GS: 67
    MP: 32
    leeway: 0
    Height: 6-7
    Scoring: 19.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 6-8)"
      63-72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-82: 4-12 Assist
      83-99: "Basket (3P: 7-8) [A: 83-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-24: "G Missed (3P: 9)"
      25-46: G Foul while shooting
      47-56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "10-11 Basket (3P: 12) [A: 74-90]"
    Off Reb: 9
    Def Reb: 9
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 2
    "!": yes
  - name: Clint Capela
    position: C
    G: 65
    GS: 63
    MP: 27
    leeway: 1
    Height: 6-10
    Scoring: 17.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 12%28)"
      27-35: G Foul while shooting
      36-37: "G Turnover (Off Foul: 6)"
      38-52: G Assist
      53-99: "10-12 Basket [A: 53-82]"
    Off Reb: 14
    Def Reb: 13
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-17: Foul while shooting
      18-35: Missed
      36-38: Foul
      39-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-87: 5-10 Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-21: Foul while shooting
      22-54: Missed
      55-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-61: "G Missed (3P: 6-10)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-79: G Assist
      80-99: "8-10 Basket (3P: 2, 6-8) [A: 80-91]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-26: Foul while shooting
      27-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 10
    "!": no
  - name: Jalen Johnson
    position: SF
    G: 70
    GS: 6
    MP: 15
    leeway: 0
    Height: 6-8
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-12)"
      50-53: G Foul while shooting
      54-56: "G Turnover (Off Foul: 6)"
      57-81: 9-12 Assist
      82-99: "Basket (3P: 9-11) [A: 82-92]"
    Off Reb: 3
    Def Reb: 8
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-38: Foul while shooting
      39: Missed
      40-52: Foul
      53-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 12
    "!": yes
  - name: Aaron Holiday
    position: PG
    G: 63
    GS: 6
    MP: 13
    leeway: 0
    Height: 6-0
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-10)"
      68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-80: G Assist
      81-99: "11 Basket (3P: 2, 6-8) [A: 81-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-37: Foul while shooting
      38-48: Missed
      49-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-58: "G Missed (3P: 2, 5-10)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-77: G Assist
      78-99: "9-11 Basket (3P: 2, 7-10) [A: 78-91]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-22: Foul while shooting
      23-61: Missed
      62-64: Foul
      65: Block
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
      00-05: G Foul
      06-76: "3-12 Missed (3P: 2, 5-12)"
      77: Foul while shooting
      78-79: "Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 6-12) [A: 89-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-27: Foul while shooting
      28-41: Missed
      42-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 54
    "!": no
  - name: Trent Forrest
    position: SG
    G: 23
    GS: 3
    MP: 12
    leeway: 0
    Height: 6-4
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 11-12)"
      63: G Foul while shooting
      64-80: "7-11 Turnover (Off Foul: 6)"
      81-94: Assist
      95-99: "Basket [A: 95-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-67: Block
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
      36-42: G Foul while shooting
      43-55: "G Turnover (Off Foul: 6)"
      56-76: G Assist
      77-99: "9 Basket (3P: 7-11) [A: 77-91]"
    Off Reb: 3
    Def Reb: 8
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-36: Foul while shooting
      37-59: Missed
      60-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-63: "G Missed (3P: 5-11)"
      64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-90: 11-12 Assist
      91-99: "Basket (3P: 8-11) [A: 91-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-39: Foul while shooting
      40-62: Missed
      63-73: Foul
      74-77: Block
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
      05-76: "4-12 Missed (3P: 7-10)"
      77-86: Foul while shooting
      87-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 11) [A: 97-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-35: Foul while shooting
      36-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 9
    GS: 0
    MP: 9
    leeway: 1
    Height: 6-5
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 4-12)"
      69-76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-81: 5-9 Assist
      82-99: "Basket (3P: 5-11) [A: 82-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-25: Foul while shooting
      26-49: Missed
      50-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Tyrese Martin
    position: SG
    G: 16
    GS: 0
    MP: 4
    leeway: 0
    Height: 6-6
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-85: "4-12 Missed (3P: 2, 6-8)"
      86: Foul while shooting
      87-88: "Turnover (Off Foul: 6)"
      89-99: "Basket (3P: 9) [A: 89-95]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-23: Foul while shooting
      24-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 66
    "!": no
  - name: Bruno Fernando
    position: C
    G: 8
    GS: 0
    MP: 5
    leeway: 0
    Height: 6-9
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 8-10)"
      43-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-67: G Assist
      68-99: "8-10 Basket [A: 68-86]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-28: Foul while shooting
      29: Missed
      30-39: Foul
      40-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-59: "G Missed (3P: 2, 6-8)"
      60-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-91]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    3PG: 00-04
    2PG: 05-34
    3PM: 35-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-50: Missed
      51-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
