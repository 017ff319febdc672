format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 6.5
home edge: 3.2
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
    leeway: 4
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-65: G Foul while shooting
      66-69: "G Turnover (Off Foul: 6)"
      70-83: G Assist
      84-99: "11-12 Basket (3P: 8-11) [A: 84-97]"
    Off Reb: 1
    Def Reb: 7
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-17: Foul while shooting
      18-51: Missed
      52-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-10)"
      49-54: G Foul while shooting
      55-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "10-11 Basket (3P: 9-12) [A: 73-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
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
    leeway: 1
    Height: 6-4
    Scoring: 17.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-11)"
      52-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-77: G Assist
      78-99: "8-12 Basket (3P: 2, 6-8) [A: 78-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-23: Foul while shooting
      24-35: Missed
      36-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-55: "G Missed (3P: 2, 5-12)"
      56-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-86: 9-12 Assist
      87-99: "Basket (3P: 6-11) [A: 87-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-29: Foul while shooting
      30-51: Missed
      52-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 6-11)"
      58-60: G Foul while shooting
      61-74: "3-12 Turnover (Off Foul: 6)"
      75-80: Assist
      81-99: "Basket (3P: 2, 7-10) [A: 81-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-25: Foul while shooting
      26-58: Missed
      59-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    leeway: 2
    Height: 6-8
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 3-11)"
      43: G Foul while shooting
      44: "G Turnover (Off Foul: 6)"
      45-82: 6-12 Assist
      83-99: "Basket (3P: 2, 5-10) [A: 83-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-09: Foul while shooting
      10-41: Missed
      42-43: Foul
      44-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    leeway: 2
    Height: 6-4
    Scoring: 22.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-8)"
      56-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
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
      00-11: "Turnover (Steal: 5-10)"
      12-15: Foul while shooting
      16-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2-12)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-75: 6-11 Assist
      76-99: "Basket (3P: 4-11) [A: 76-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-24: Foul while shooting
      25-52: Missed
      53-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-10: "G Missed (3P: 12)"
      11-16: G Foul while shooting
      17-34: "G Turnover (Off Foul: 6)"
      35-47: G Assist
      48-99: "7-8 Basket [A: 48-99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-18: Foul while shooting
      19-25: Missed
      26-30: Foul
      31-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-24: "G Missed (3P: 9-11)"
      25-29: G Foul while shooting
      30-38: "G Turnover (Off Foul: 6)"
      39-61: G Assist
      62-99: "7-10 Basket (3P: 11) [A: 62-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-24: Foul while shooting
      25-30: Missed
      31-40: Foul
      41-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    leeway: 0
    Height: 6-1
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 5-10)"
      69: G Foul while shooting
      70-76: "6-12 Turnover (Off Foul: 6)"
      77-82: Assist
      83-99: "Basket (3P: 2, 7-12) [A: 83-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-18: Foul while shooting
      19-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 4-11)"
      41-44: G Foul while shooting
      45-53: "G Turnover (Off Foul: 6)"
      54-88: 8-11 Assist
      89-99: "Basket (3P: 7-10) [A: 89-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-32: Foul while shooting
      33-54: Missed
      55-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2-12)"
      55: G Foul while shooting
      56-58: "G Turnover (Off Foul: 6)"
      59-73: 2, 5-12 Assist
      74-99: "Basket (3P: 6-12) [A: 74-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-18: Foul while shooting
      19-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-62: "G Missed (3P: 9-11)"
      63: G Foul while shooting
      64-89: "7-12 Turnover (Off Foul: 6)"
      90-93: Assist
      94-99: "Basket (3P: 11-12) [A: 94-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-30: Foul while shooting
      31-36: Missed
      37-50: Foul
      51-76: Block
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
      00-05: G Foul
      06-79: "4-11 Missed (3P: 2, 5-12)"
      80: Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-27: Foul while shooting
      28-40: Missed
      41-46: Foul
      47-71: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-8)"
      47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-90: 2, 8-10 Assist
      91-99: "Basket (3P: 9-11) [A: 91-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-25: Foul while shooting
      26-35: Missed
      36-43: Foul
      44-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 2, 7-10)"
      69-75: G Foul while shooting
      76-83: "8-12 Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-20: Foul while shooting
      21-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-83: "4-11 Missed (3P: 8-12)"
      84-85: Foul while shooting
      86-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
