format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 3
swing bonus: 3
stays: Justin Champagnie (2 of 2), Mike Muscala (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 244
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 1
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-12)"
      50-68: G Foul while shooting
      69-70: "G Turnover (Off Foul: 6)"
      71-87: 5-12 Assist
      88-99: "Basket (3P: 8-12) [A: 88-97]"
    Off Reb: 1
    Def Reb: 7
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-21: Foul while shooting
      22-54: Missed
      55-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 3
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50-57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-77: 4-11 Assist
      78-99: "Basket (3P: 7-8) [A: 78-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-23: Foul while shooting
      24-59: Missed
      60-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    leeway: -1
    Height: 6-4
    Scoring: 17.5
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 5-9)"
      56-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "7-8 Basket (3P: 2, 6-8) [A: 81-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-20: Foul while shooting
      21-43: Missed
      44-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    leeway: 1
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-12)"
      60-65: G Foul while shooting
      66-76: "G Turnover (Off Foul: 6)"
      77-89: Assist
      90-99: "Basket (3P: 6-11) [A: 90-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-29: Foul while shooting
      30-53: Missed
      54-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    leeway: 3
    Height: 6-3
    Scoring: 14.3
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-10)"
      59-62: G Foul while shooting
      63-76: "5-12 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket (3P: 7-10) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-60: Missed
      61-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    leeway: -1
    Height: 6-8
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 4-12)"
      50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-85: 2, 7-12 Assist
      86-99: "Basket (3P: 2, 5-10) [A: 86-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09: Foul while shooting
      10-45: Missed
      46: Foul
      47-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    leeway: 0
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 7-10)"
      60-66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-72: G Assist
      73-99: "7-10 Basket (3P: 8-12) [A: 73-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-14: Foul while shooting
      15-58: Missed
      59-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    leeway: 0
    Height: 6-7
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-80: 6-8 Assist
      81-99: "Basket (3P: 4-11) [A: 81-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-27: Foul while shooting
      28-52: Missed
      53-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    leeway: 3
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-11: "G Missed (3P: 11)"
      12-20: G Foul while shooting
      21-33: "G Turnover (Off Foul: 6)"
      34-49: G Assist
      50-99: "9-12 Basket [A: 50-97]"
    Off Reb: 9
    Def Reb: 10
    Assist: 9
    3PG: none
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-19: Foul while shooting
      20-33: Missed
      34-38: Foul
      39-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    leeway: 0
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 2, 9-10)"
      27-31: G Foul while shooting
      32-36: "G Turnover (Off Foul: 6)"
      37-57: G Assist
      58-99: "2, 7-10 Basket (3P: 11) [A: 58-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-26: Foul while shooting
      27-33: Missed
      34-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    leeway: 1
    Height: 6-1
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 5-10)"
      61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-87: Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-16: Foul while shooting
      17-61: Missed
      62-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    leeway: 1
    Height: 6-9
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 3-11)"
      45-46: G Foul while shooting
      47-54: "G Turnover (Off Foul: 6)"
      55-91: 2, 8-10 Assist
      92-99: "Basket (3P: 2, 7-10) [A: 92-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-33: Foul while shooting
      34-54: Missed
      55-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    leeway: 1
    Height: 6-10
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 2-12)"
      61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71: 5-11 Assist
      72-99: "Basket (3P: 5-9) [A: 72-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-23: Foul while shooting
      24-48: Missed
      49-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 62
    "!": no
  - name: Noah Vonleh
    position: C
    G: 23
    GS: 1
    MP: 7
    leeway: 0
    Height: 6-10
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 9-12)"
      57: G Foul while shooting
      58-80: "4-12 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-30: Foul while shooting
      31-44: Missed
      45-58: Foul
      59-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-74: "3-11 Missed (3P: 5-12)"
      75: Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-96: Assist
      97-99: "Basket (3P: 5-9) [A: 97-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-28: Foul while shooting
      29-39: Missed
      40-46: Foul
      47-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-41: "G Missed (3P: 2, 6-8)"
      42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-92: 7-8 Assist
      93-99: "Basket (3P: 9-11) [A: 93-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-19: Foul while shooting
      20-37: Missed
      38-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-78: "G Missed (3P: 2, 7-10)"
      79-83: 11 Foul while shooting
      84-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-24: Foul while shooting
      25-60: Missed
      61-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-77: "3-12 Missed (3P: 8-11)"
      78: Foul while shooting
      79-80: "Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-17: Foul while shooting
      18-57: Missed
      58-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
