format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 2.6
stays: Justin Champagnie (2 of 2), Mike Muscala (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -1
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
      05-44: "G Missed (3P: 2, 7-12)"
      45-62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-83: G Assist
      84-99: "11-12 Basket (3P: 8-11) [A: 84-97]"
    Off Reb: 1
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-17: Foul while shooting
      18-48: Missed
      49-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 2
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 7-12)"
      46-53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "10-11 Basket (3P: 9-11) [A: 73-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-24: Foul while shooting
      25-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    leeway: -2
    Height: 6-4
    Scoring: 17.5
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 5-9)"
      51-56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-78: G Assist
      79-99: "8-11 Basket (3P: 2, 6-8) [A: 79-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-23: Foul while shooting
      24-39: Missed
      40-46: Foul
      47-69: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-12)"
      52-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-85: 6-8 Assist
      86-99: "Basket (3P: 5-9) [A: 86-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-25: Foul while shooting
      26-49: Missed
      50-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    leeway: 2
    Height: 6-3
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-12)"
      54-55: G Foul while shooting
      56-72: "G Turnover (Off Foul: 6)"
      73-77: 8-10 Assist
      78-99: "Basket (3P: 7-10) [A: 78-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-22: Foul while shooting
      23-55: Missed
      56-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    leeway: 0
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 3-11)"
      47: G Foul while shooting
      48: "G Turnover (Off Foul: 6)"
      49-84: 5-9 Assist
      85-99: "Basket (3P: 5-11) [A: 85-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-10: Foul while shooting
      11-40: Missed
      41: Foul
      42-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    leeway: 1
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-8)"
      55-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "7-10 Basket (3P: 8-12) [A: 72-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-13: Foul while shooting
      14-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    leeway: 1
    Height: 6-7
    Scoring: 15.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-76: 6-11 Assist
      77-99: "Basket (3P: 4-11) [A: 77-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-29: Foul while shooting
      30-47: Missed
      48-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-12: "G Missed (3P: 12)"
      13-15: G Foul while shooting
      16-32: "G Turnover (Off Foul: 6)"
      33-49: G Assist
      50-99: "9-12 Basket [A: 50-97]"
    Off Reb: 9
    Def Reb: 10
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-17: Foul while shooting
      18-27: Missed
      28-32: Foul
      33-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    leeway: 1
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: "G Missed (3P: 9-12)"
      21-25: G Foul while shooting
      26-38: "G Turnover (Off Foul: 6)"
      39-64: G Assist
      65-99: "6-8 Basket (3P: 12) [A: 65-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-26: Foul while shooting
      27-30: Missed
      31-41: Foul
      42-73: Block
      74-99: "Basket [A: 74-87]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66-75: "4-12 Turnover (Off Foul: 6)"
      76-79: Assist
      80-99: "Basket (3P: 6-10) [A: 80-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-18: Foul while shooting
      19-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    leeway: 0
    Height: 6-9
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 5-12)"
      32-36: G Foul while shooting
      37-48: "G Turnover (Off Foul: 6)"
      49-91: 6-8 Assist
      92-99: "Basket (3P: 2, 6-8) [A: 92-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-31: Foul while shooting
      32-52: Missed
      53-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    leeway: 2
    Height: 6-10
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2-12)"
      64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-75: 7-8 Assist
      76-99: "Basket (3P: 6-11) [A: 76-98]"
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
      21-46: Missed
      47-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-53: "G Missed (3P: 9-11)"
      54: G Foul while shooting
      55-81: "4-11 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-29: Foul while shooting
      30-32: Missed
      33-46: Foul
      47-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-87: "5-11 Missed (3P: 5-12)"
      88: Foul while shooting
      89-90: "Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-27: Foul while shooting
      28-36: Missed
      37-43: Foul
      44-71: Block
      72-99: "Basket [A: 72-86]"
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
      06-40: "G Missed (3P: 2, 6-8)"
      41: G Foul while shooting
      42-54: "G Turnover (Off Foul: 6)"
      55-87: 2, 6-8 Assist
      88-99: "Basket (3P: 9-11) [A: 88-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-31: Foul while shooting
      32-33: Missed
      34-42: Foul
      43-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 7-10)"
      66-70: G Foul while shooting
      71-80: "5-12 Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-24: Foul while shooting
      25-54: Missed
      55-62: Foul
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 8-11)"
      74: G Foul while shooting
      75-79: "12 Turnover (Off Foul: 6)"
      80-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-13: Foul while shooting
      14-52: Missed
      53-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
