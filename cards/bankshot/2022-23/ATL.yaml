format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 2.6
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
    leeway: 1
    Height: 6-4
    Scoring: 22.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 8-11)"
      54: G Foul while shooting
      55-57: "G Turnover (Off Foul: 6)"
      58-80: G Assist
      81-99: "11-12 Basket (3P: 9-11) [A: 81-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18: Foul while shooting
      19-55: Missed
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    leeway: 1
    Height: 6-2
    Scoring: 29.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 8-12)"
      38-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-96: 5-9 Assist
      97-99: "Basket (3P: 8-10) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16: Foul while shooting
      17-56: Missed
      57-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    leeway: -1
    Height: 6-9
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-12)"
      52-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "9-12 Basket (3P: 2, 9-10) [A: 72-90]"
    Off Reb: 4
    Def Reb: 8
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-31: Foul while shooting
      32-39: Missed
      40-50: Foul
      51-73: Block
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
      05-59: "G Missed (3P: 2, 6-8)"
      60-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "9-10 Basket (3P: 7-8) [A: 78-91]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-28: Foul while shooting
      29-54: Missed
      55-64: Foul
      65-71: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 11-12)"
      25-46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "9-10 Basket (3P: 12%59) [A: 73-90]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-37: Foul while shooting
      38: Missed
      39-52: Foul
      53-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 2
    "!": yes
  - name: Clint Capela
    position: C
    G: 65
    GS: 63
    MP: 27
    leeway: -1
    Height: 6-10
    Scoring: 17.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 12%38)"
      30-36: G Foul while shooting
      37-40: "G Turnover (Off Foul: 6)"
      41-49: G Assist
      50-99: "2, 9-10 Basket [A: 50-83]"
    Off Reb: 14
    Def Reb: 13
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-19: Foul while shooting
      20-36: Missed
      37-41: Foul
      42-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 17
    "!": no
  - name: Bogdan Bogdanović
    position: SG
    G: 54
    GS: 9
    MP: 28
    leeway: -1
    Height: 6-5
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-82: 3-11 Assist
      83-99: "Basket (3P: 7-12) [A: 83-93]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-17: Foul while shooting
      18-53: Missed
      54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "2, 6-8 Basket (3P: 6-8) [A: 75-90]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-21: Foul while shooting
      22-51: Missed
      52-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-50: "G Missed (3P: 7-10)"
      51-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-77: 2, 9-10 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-92]"
    Off Reb: 4
    Def Reb: 9
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-37: Foul while shooting
      38-40: Missed
      41-53: Foul
      54-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 12
    "!": yes
  - name: Aaron Holiday
    position: PG
    G: 63
    GS: 6
    MP: 13
    leeway: 1
    Height: 6-0
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 6-8)"
      73: G Foul while shooting
      74-81: "G Turnover (Off Foul: 6)"
      82-83: 11-12 Assist
      84-99: "Basket (3P: 6-8) [A: 84-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-11)"
      20-38: Foul while shooting
      39-46: Missed
      47-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-58: "G Missed (3P: 5-10)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "8-12 Basket (3P: 2, 7-10) [A: 72-90]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-22: Foul while shooting
      23-61: Missed
      62-63: Foul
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
      00-05: G Foul
      06-73: "G Missed (3P: 5-12)"
      74: G Foul while shooting
      75: "10-12 Turnover (Off Foul: 6)"
      76-92: Assist
      93-99: "Basket (3P: 6-11) [A: 93-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-25: Foul while shooting
      26-39: Missed
      40-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-85]"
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
      06-53: "G Missed (3P: 11-12)"
      54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-91: 10-11 Assist
      92-99: "Basket [A: 92-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-27: Foul while shooting
      28-52: Missed
      53-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-34: "G Missed (3P: 6-12)"
      35-40: G Foul while shooting
      41-53: "G Turnover (Off Foul: 6)"
      54-74: G Assist
      75-99: "9-10 Basket (3P: 7-10) [A: 75-91]"
    Off Reb: 3
    Def Reb: 8
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-34: Foul while shooting
      35-55: Missed
      56-68: Foul
      69-75: Block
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
      05-73: "3-11 Missed (3P: 5-11)"
      74: Foul while shooting
      75-81: "Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-40: Foul while shooting
      41-60: Missed
      61-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 7-10)"
      59-67: G Foul while shooting
      68-76: "8-12 Turnover (Off Foul: 6)"
      77-88: Assist
      89-99: "Basket (3P: 11) [A: 89-95]"
    Off Reb: 7
    Def Reb: 9
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-37: Foul while shooting
      38-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-11)"
      71-78: G Foul while shooting
      79: "G Turnover (Off Foul: 6)"
      80-99: "12 Basket (3P: 5-12) [A: 80-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-8)"
      10-20: Foul while shooting
      21-52: Missed
      53-59: Foul
      60-66: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-84: "4-12 Missed (3P: 2, 6-8)"
      85: Foul while shooting
      86-88: "Turnover (Off Foul: 6)"
      89-99: "Basket (3P: 9) [A: 89-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-16: Foul while shooting
      17-53: Missed
      54-56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 8-10)"
      47-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-72: G Assist
      73-99: "9-10 Basket [A: 73-89]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-30: Foul while shooting
      31: Missed
      32-43: Foul
      44-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 6-8)"
      49-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-68: G Assist
      69-99: "9-10 Basket [A: 69-88]"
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
      19-48: Missed
      49-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
