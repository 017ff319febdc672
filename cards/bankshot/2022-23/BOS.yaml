format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 244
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
    Height: 6-8
    Scoring: 32.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-12)"
      41-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-82: G Assist
      83-99: "10-11 Basket (3P: 8-12) [A: 83-95]"
    Off Reb: 2
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-14: Foul while shooting
      15-50: Missed
      51: Foul
      52-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-11)"
      43-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-73: G Assist
      74-99: "11-12 Basket (3P: 7-8) [A: 74-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-24: Foul while shooting
      25-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    Height: 6-4
    Scoring: 17.5
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 5-9)"
      50-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "8-12 Basket (3P: 2, 6-8) [A: 77-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-22: Foul while shooting
      23-40: Missed
      41-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-12)"
      51-57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-84: 8-10 Assist
      85-99: "Basket (3P: 6-11) [A: 85-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-23: Foul while shooting
      24-51: Missed
      52-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    Height: 6-3
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-12)"
      51-54: G Foul while shooting
      55-74: "3-12 Turnover (Off Foul: 6)"
      75-80: Assist
      81-99: "Basket (3P: 7-10) [A: 81-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-22: Foul while shooting
      23-56: Missed
      57-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 3-11)"
      46: G Foul while shooting
      47-48: "G Turnover (Off Foul: 6)"
      49-81: 6-12 Assist
      82-99: "Basket (3P: 5-11) [A: 82-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08: Foul while shooting
      09-40: Missed
      41-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    Height: 6-4
    Scoring: 22.8
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-8)"
      51-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-99: "7-11 Basket (3P: 8-12) [A: 69-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-11: Foul while shooting
      12-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    Height: 6-7
    Scoring: 15.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2-12)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-69: G Assist
      70-99: "11-12 Basket (3P: 4-12) [A: 70-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-24: Foul while shooting
      25-52: Missed
      53-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-08: "G Missed (3P: 11)"
      09-13: G Foul while shooting
      14-34: "G Turnover (Off Foul: 6)"
      35-48: G Assist
      49-99: "9-12 Basket [A: 49-94]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-16: Foul while shooting
      17-33: Missed
      34-37: Foul
      38-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 9-11)"
      20-24: G Foul while shooting
      25-37: "G Turnover (Off Foul: 6)"
      38-50: G Assist
      51-99: "2, 7-12 Basket (3P: 12) [A: 51-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-26: Foul while shooting
      27-30: Missed
      31-40: Foul
      41-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    Height: 6-1
    Scoring: 16.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 5-10)"
      61: G Foul while shooting
      62-75: "3-11 Turnover (Off Foul: 6)"
      76-79: Assist
      80-99: "Basket (3P: 6-10) [A: 80-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-14: Foul while shooting
      15-59: Missed
      60-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    Height: 6-9
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 5-12)"
      43-44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-82: 8-10 Assist
      83-99: "Basket (3P: 7-10) [A: 83-97]"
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
      55-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    Height: 6-10
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2-12)"
      53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-66: G Assist
      67-99: "10-11 Basket (3P: 6-12) [A: 67-95]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-20: Foul while shooting
      21-54: Missed
      55-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 62
    "!": no
  - name: Noah Vonleh
    position: C
    G: 23
    GS: 1
    MP: 7
    Height: 6-10
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 9-11)"
      42: G Foul while shooting
      43-76: "G Turnover (Off Foul: 6)"
      77-83: 8-10 Assist
      84-99: "Basket (3P: 9) [A: 84-98]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-30: Foul while shooting
      31-34: Missed
      35-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 59
    "!": no
  - name: Justin Jackson
    position: SF
    G: 23
    GS: 0
    MP: 5
    Height: 6-8
    Scoring: 8.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "4-11 Missed (3P: 5-11)"
      79: Foul while shooting
      80-84: "Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-23: Foul while shooting
      24-38: Missed
      39-44: Foul
      45-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 59
    "!": no
  - name: JD Davison
    position: SG
    G: 12
    GS: 0
    MP: 6
    Height: 6-1
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-10)"
      45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-83: 8-12 Assist
      84-99: "Basket (3P: 2, 9-10) [A: 84-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-21: Foul while shooting
      22-25: Missed
      26-31: Foul
      32-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Mfiondu Kabengele
    position: PF
    G: 4
    GS: 0
    MP: 9
    Height: 6-10
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 7-10)"
      65-71: G Foul while shooting
      72-82: "5-9 Turnover (Off Foul: 6)"
      83-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-28: Foul while shooting
      29-58: Missed
      59-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 12
    Height: 6-6
    Scoring: 10.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 8-12)"
      74-75: 7-12 Foul while shooting
      76-82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-20: Foul while shooting
      21-56: Missed
      57-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
