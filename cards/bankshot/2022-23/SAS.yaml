format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-48: "G Missed (3P: 7-10)"
    49-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-78: 2, 7-10 Assist
    79-99: "Basket (3P: 7-8) [A: 79-89]"
  Off Reb: 3
  Def Reb: 5
  Assist: 15
  3PG: 00-08
  2PG: 09-32
  3PM: 33-58
  2PM: 59-99
  DEFENSE:
    00-10: "Turnover (Steal: 7-11)"
    11-19: Foul while shooting
    20-48: Missed
    49-54: Foul
    55-62: Block
    63-99: "Basket [A: 63-81]"
  INJ: 0
  "!": no
players:
  - name: Keldon Johnson
    position: SF
    G: 63
    GS: 63
    MP: 33
    Height: 6-6
    Scoring: 26.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 7-10)"
      53-63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-80: 8-11 Assist
      81-99: "Basket (3P: 7-8) [A: 81-88]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-14: Foul while shooting
      15-52: Missed
      53-55: Foul
      56-58: Block
      59-99: "Basket [A: 59-77]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    Height: 6-1
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 8-10)"
      41-48: G Foul while shooting
      49-59: "G Turnover (Off Foul: 6)"
      60-84: G Assist
      85-99: "12 Basket (3P: 10-12) [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-15: Foul while shooting
      16-53: Missed
      54-55: Foul
      56-58: Block
      59-99: "Basket [A: 59-77]"
    INJ: 14
    "!": no
  - name: Malaki Branham
    position: SG
    G: 66
    GS: 32
    MP: 23
    Height: 6-4
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 2, 7-12)"
      61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "11-12 Basket (3P: 8-10) [A: 80-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-17: Foul while shooting
      18-53: Missed
      54-57: Foul
      58-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 16
    "!": no
  - name: Jeremy Sochan
    position: PF
    G: 56
    GS: 53
    MP: 26
    Height: 6-8
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 8-11)"
      51-56: G Foul while shooting
      57-70: "3-11 Turnover (Off Foul: 6)"
      71-81: Assist
      82-99: "Basket (3P: 10-12) [A: 82-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-47: Missed
      48-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 26
    "!": no
  - name: Keita Bates-Diop
    position: PF
    G: 67
    GS: 42
    MP: 22
    Height: 6-8
    Scoring: 17.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-8)"
      46-58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "10-12 Basket (3P: 9-12) [A: 75-86]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-12: Foul while shooting
      13-47: Missed
      48: Foul
      49-56: Block
      57-99: "Basket [A: 57-75]"
    INJ: 15
    "!": no
  - name: Zach Collins
    position: C
    G: 63
    GS: 26
    MP: 23
    Height: 6-9
    Scoring: 20.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 8-12)"
      37-44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-78: 2, 5-10 Assist
      79-99: "Basket (3P: 2, 9-10) [A: 79-88]"
    Off Reb: 5
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-28: Foul while shooting
      29-39: Missed
      40-50: Foul
      51-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 19
    "!": yes
  - name: Doug McDermott
    position: SF
    G: 64
    GS: 0
    MP: 21
    Height: 6-7
    Scoring: 19.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-76: 5-12 Assist
      77-99: "Basket (3P: 2, 7-12) [A: 77-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-18: Foul while shooting
      19-52: Missed
      53-58: Foul
      59-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 18
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 46
    GS: 46
    MP: 26
    Height: 7-0
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 12%28)"
      27-38: G Foul while shooting
      39-59: "G Turnover (Off Foul: 6)"
      60-72: 9 Assist
      73-99: "Basket [A: 73-85]"
    Off Reb: 8
    Def Reb: 8
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-22: Foul while shooting
      23-33: Missed
      34-40: Foul
      41-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 36
    "!": no
  - name: Devin Vassell
    position: SG
    G: 38
    GS: 32
    MP: 31
    Height: 6-5
    Scoring: 23.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 7-12)"
      59-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-80: 5-10 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-14: Foul while shooting
      15-47: Missed
      48-49: Foul
      50-57: Block
      58-99: "Basket [A: 58-76]"
    INJ: 44
    "!": no
  - name: Josh Richardson
    position: SG
    G: 42
    GS: 6
    MP: 24
    Height: 6-5
    Scoring: 19.1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-11)"
      53-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-82: G Assist
      83-99: "9-10 Basket (3P: 7-10) [A: 83-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-19: Foul while shooting
      20-50: Missed
      51-54: Foul
      55-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 40
    "!": no
  - name: Romeo Langford
    position: SG
    G: 43
    GS: 21
    MP: 20
    Height: 6-5
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-11)"
      55-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-76: 11 Assist
      77-99: "Basket (3P: 10-12) [A: 77-88]"
    Off Reb: 5
    Def Reb: 3
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-47: Missed
      48-52: Foul
      53-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 39
    "!": no
  - name: Blake Wesley
    position: SG
    G: 37
    GS: 1
    MP: 18
    Height: 6-4
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 9-11)"
      49-53: G Foul while shooting
      54-79: "7-8 Turnover (Off Foul: 6)"
      80-95: Assist
      96-99: "Basket (3P: 8-10) [A: 96-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 45
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 20
    GS: 8
    MP: 26
    Height: 6-1
    Scoring: 19.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 4-12)"
      50-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-89: 9 Assist
      90-99: "Basket (3P: 5-11) [A: 90-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-48: Missed
      49-51: Foul
      52-58: Block
      59-99: "Basket [A: 59-77]"
    INJ: 62
    "!": no
  - name: Charles Bassey
    position: C
    G: 35
    GS: 2
    MP: 15
    Height: 6-10
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 9)"
      27-34: G Foul while shooting
      35-59: "G Turnover (Off Foul: 6)"
      60-70: 9-11 Assist
      71-99: "Basket (3P: 12) [A: 71-85]"
    Off Reb: 9
    Def Reb: 8
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-29: Foul while shooting
      30-32: Missed
      33-44: Foul
      45-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 47
    "!": no
  - name: Isaiah Roby
    position: PF
    G: 42
    GS: 2
    MP: 11
    Height: 6-6
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50-58: 6-8 Foul while shooting
      59-74: "Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 7-8) [A: 84-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-25: Foul while shooting
      26-49: Missed
      50-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 40
    "!": no
  - name: Stanley Johnson
    position: SF
    G: 30
    GS: 0
    MP: 16
    Height: 6-6
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 6-8)"
      33-43: G Foul while shooting
      44-64: "G Turnover (Off Foul: 6)"
      65-80: 2, 9-10 Assist
      81-99: "Basket (3P: 8-10) [A: 81-90]"
    Off Reb: 3
    Def Reb: 6
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-22: Foul while shooting
      23-49: Missed
      50-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    Height: 6-9
    Scoring: 18.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-80: 9 Assist
      81-99: "Basket (3P: 8-10) [A: 81-89]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-17: Foul while shooting
      18-46: Missed
      47-51: Foul
      52-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 63
    "!": no
  - name: Dominick Barlow
    position: PF
    G: 28
    GS: 0
    MP: 15
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 9)"
      44-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-74: 5-10 Assist
      75-99: "Basket [A: 75-87]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-34: Missed
      35-44: Foul
      45-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 54
    "!": no
  - name: Gorgui Dieng
    position: C
    G: 31
    GS: 1
    MP: 12
    Height: 6-10
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-11)"
      49: G Foul while shooting
      50-72: "G Turnover (Off Foul: 6)"
      73-88: 9-10 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-93]"
    Off Reb: 5
    Def Reb: 8
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-28: Foul while shooting
      29-37: Missed
      38-49: Foul
      50-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 51
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 15
    GS: 3
    MP: 21
    Height: 6-7
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-11)"
      62-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-75: G Assist
      76-99: "10-12 Basket (3P: 6-10) [A: 76-87]"
    Off Reb: 2
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-17: Foul while shooting
      18-46: Missed
      47-51: Foul
      52-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 67
    "!": no
  - name: Joshua Primo
    position: SG
    G: 4
    GS: 0
    MP: 23
    Height: 6-4
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-11)"
      39-48: G Foul while shooting
      49-73: "G Turnover (Off Foul: 6)"
      74-90: 10-11 Assist
      91-99: "Basket (3P: 8-10) [A: 91-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-17: Foul while shooting
      18-44: Missed
      45-49: Foul
      50-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 70
    "!": no
  - name: Jordan Hall
    position: SF
    G: 9
    GS: 0
    MP: 9
    Height: 6-7
    Scoring: 13.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-11)"
      50-59: G Foul while shooting
      60-76: "3-12 Turnover (Off Foul: 6)"
      77-89: Assist
      90-99: "Basket (3P: 8-10) [A: 90-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-16: Foul while shooting
      17-50: Missed
      51-54: Foul
      55-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 70
    "!": no
  - name: Alize Johnson
    position: PF
    G: 4
    GS: 0
    MP: 8
    Height: 6-9
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 2, 6-8)"
      44-52: G Foul while shooting
      53-73: "2, 5-12 Turnover (Off Foul: 6)"
      74-82: Assist
      83-99: "Basket [A: 83-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-19: Foul while shooting
      20-49: Missed
      50-54: Foul
      55-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 70
    "!": no
