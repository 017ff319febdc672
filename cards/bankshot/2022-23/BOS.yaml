format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
stays: Mike Muscala (2 of 2), Justin Champagnie (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 244
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 6-11)"
    46-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "10-12 Basket (3P: 6-8) [A: 77-91]"
  Off Reb: 2
  Def Reb: 6
  Assist: 15
  3PG: 00-12
  2PG: 13-33
  3PM: 34-68
  2PM: 69-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-15: Foul while shooting
    16-50: Missed
    51-56: Foul
    57-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Jayson Tatum
    position: SF
    G: 74
    GS: 74
    MP: 37
    leeway: 3
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-12)"
      43-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-83: G Assist
      84-99: "11-12 Basket (3P: 8-12) [A: 84-96]"
    Off Reb: 0
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13: Foul while shooting
      14-49: Missed
      50: Foul
      51-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 4
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-11)"
      42-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "10-12 Basket (3P: 9-12) [A: 72-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-23: Foul while shooting
      24-58: Missed
      59-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    leeway: 0
    Height: 6-4
    Scoring: 17.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-81: G Assist
      82-99: "9-12 Basket (3P: 2, 6-8) [A: 82-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-19: Foul while shooting
      20-39: Missed
      40-44: Foul
      45-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    leeway: 2
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 5-12)"
      54-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-86: 9-12 Assist
      87-99: "Basket (3P: 5-9) [A: 87-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-23: Foul while shooting
      24-53: Missed
      54-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    leeway: 4
    Height: 6-3
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-12)"
      48-51: G Foul while shooting
      52-71: "G Turnover (Off Foul: 6)"
      72-77: 6-8 Assist
      78-99: "Basket (3P: 2, 7-10) [A: 78-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-23: Foul while shooting
      24-59: Missed
      60-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    leeway: 3
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 3-12)"
      44: G Foul while shooting
      45: "G Turnover (Off Foul: 6)"
      46-82: 6-12 Assist
      83-99: "Basket (3P: 2, 5-10) [A: 83-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08: Foul while shooting
      09-40: Missed
      41: Foul
      42-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    leeway: -1
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-8)"
      54-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-72: G Assist
      73-99: "7-10 Basket (3P: 8-12) [A: 73-95]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-12: Foul while shooting
      13-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    leeway: -1
    Height: 6-7
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: 8-10 Assist
      81-99: "Basket (3P: 4-11) [A: 81-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-27: Foul while shooting
      28-52: Missed
      53-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    leeway: 4
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 11)"
      16-19: G Foul while shooting
      20-41: "G Turnover (Off Foul: 6)"
      42-54: G Assist
      55-99: "9-10 Basket [A: 55-95]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-16: Foul while shooting
      17-34: Missed
      35-38: Foul
      39-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    leeway: -2
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-12)"
      33-38: G Foul while shooting
      39-51: "G Turnover (Off Foul: 6)"
      52-65: G Assist
      66-99: "6-8 Basket (3P: 12) [A: 66-96]"
    Off Reb: 8
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-21: Foul while shooting
      22-26: Missed
      27-34: Foul
      35-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    leeway: -1
    Height: 6-1
    Scoring: 16.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-80: 9-11 Assist
      81-99: "Basket (3P: 5-9) [A: 81-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-17: Foul while shooting
      18-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    leeway: -2
    Height: 6-9
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 4-11)"
      45-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-89: 9-11 Assist
      90-99: "Basket (3P: 6-8) [A: 90-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-31: Foul while shooting
      32-54: Missed
      55-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    leeway: 0
    Height: 6-10
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2-12)"
      65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-77: 9 Assist
      78-99: "Basket (3P: 5-10) [A: 78-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-18: Foul while shooting
      19-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 62
    "!": no
  - name: Noah Vonleh
    position: C
    G: 23
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-10
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 9-11)"
      47: G Foul while shooting
      48-77: "G Turnover (Off Foul: 6)"
      78-97: 11 Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-30: Foul while shooting
      31-45: Missed
      46-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 59
    "!": no
  - name: Justin Jackson
    position: SF
    G: 23
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-8
    Scoring: 8.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-85: "5-11 Missed (3P: 5-12)"
      86: Foul while shooting
      87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-26: Foul while shooting
      27-43: Missed
      44-50: Foul
      51-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 59
    "!": no
  - name: JD Davison
    position: SG
    G: 12
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-1
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 6-8)"
      45: G Foul while shooting
      46-60: "G Turnover (Off Foul: 6)"
      61-89: 8-10 Assist
      90-99: "Basket (3P: 9-11) [A: 90-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-28: Foul while shooting
      29-33: Missed
      34-43: Foul
      44-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Mfiondu Kabengele
    position: PF
    G: 4
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-10
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 2, 7-10)"
      75-78: G Foul while shooting
      79-89: "12 Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-21: Foul while shooting
      22-57: Missed
      58-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-6
    Scoring: 10.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 8-11)"
      74: G Foul while shooting
      75-80: "12 Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14: Foul while shooting
      15-56: Missed
      57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
