format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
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
    leeway: 5
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-12)"
      45-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-84: G Assist
      85-99: "12 Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12: Foul while shooting
      13-50: Missed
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
    leeway: 4
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-11)"
      43-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-72: G Assist
      73-99: "10-11 Basket (3P: 9-12) [A: 73-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-22: Foul while shooting
      23-57: Missed
      58-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-10)"
      52-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-79: G Assist
      80-99: "8-10 Basket (3P: 2, 6-8) [A: 80-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-20: Foul while shooting
      21-39: Missed
      40-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    leeway: 0
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-12)"
      54-59: G Foul while shooting
      60-74: "G Turnover (Off Foul: 6)"
      75-86: 10-12 Assist
      87-99: "Basket (3P: 6-11) [A: 87-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-23: Foul while shooting
      24-49: Missed
      50-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    leeway: 5
    Height: 6-3
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-12)"
      51-54: G Foul while shooting
      55-75: "3-11 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-21: Foul while shooting
      22-57: Missed
      58-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    leeway: 5
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 3-11)"
      48: G Foul while shooting
      49: "G Turnover (Off Foul: 6)"
      50-84: 6-10 Assist
      85-99: "Basket (3P: 2, 5-10) [A: 85-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07: Foul while shooting
      08-36: Missed
      37-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    leeway: -2
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 8-12)"
      53-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "7-10 Basket (3P: 8-11) [A: 72-95]"
    Off Reb: 3
    Def Reb: 7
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
      57-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-64: "G Missed (3P: 2-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-78: 6-8 Assist
      79-99: "Basket (3P: 4-11) [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-26: Foul while shooting
      27-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    leeway: 1
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-11: "G Missed (3P: 11)"
      12-18: G Foul while shooting
      19-40: "G Turnover (Off Foul: 6)"
      41-61: G Assist
      62-99: "11 Basket [A: 62-96]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-15: Foul while shooting
      16-29: Missed
      30-33: Foul
      34-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-31: "G Missed (3P: 9-12)"
      32-36: G Foul while shooting
      37-49: "G Turnover (Off Foul: 6)"
      50-64: G Assist
      65-99: "6-8 Basket (3P: 12) [A: 65-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-20: Foul while shooting
      21-32: Missed
      33-39: Foul
      40-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-60: "G Missed (3P: 2, 5-10)"
      61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-81: Assist
      82-99: "Basket (3P: 5-9) [A: 82-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-15: Foul while shooting
      16-60: Missed
      61-64: Foul
      65-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    leeway: -1
    Height: 6-9
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 5-12)"
      43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-87: 8-10 Assist
      88-99: "Basket (3P: 6-8) [A: 88-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-28: Foul while shooting
      29-56: Missed
      57-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    leeway: -1
    Height: 6-10
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2-12)"
      68: G Foul while shooting
      69-74: "2, 6-8 Turnover (Off Foul: 6)"
      75-76: Assist
      77-99: "Basket (3P: 6-12) [A: 77-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-20: Foul while shooting
      21-52: Missed
      53-59: Foul
      60-70: Block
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
      05-57: "G Missed (3P: 9-11)"
      58: G Foul while shooting
      59-88: "5-9 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-29: Foul while shooting
      30-39: Missed
      40-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-76: "4-12 Missed (3P: 5-12)"
      77: Foul while shooting
      78-79: "Turnover (Off Foul: 6)"
      80-96: Assist
      97-99: "Basket (3P: 5-9) [A: 97-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-23: Foul while shooting
      24-37: Missed
      38-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-43: "G Missed (3P: 2, 6-8)"
      44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-91: 8-10 Assist
      92-99: "Basket (3P: 9-11) [A: 92-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-25: Foul while shooting
      26-32: Missed
      33-40: Foul
      41-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Mfiondu Kabengele
    position: PF
    G: 4
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-10
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2, 7-10)"
      74-77: G Foul while shooting
      78-89: "9 Turnover (Off Foul: 6)"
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
      00-11: "Turnover (Steal: 2, 5-10)"
      12-22: Foul while shooting
      23-56: Missed
      57-62: Foul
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
      05-63: "G Missed (3P: 8-11)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-96: 10-11 Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14: Foul while shooting
      15-55: Missed
      56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
