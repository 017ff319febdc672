format: 1
for: bankshot
id: WAS
name: Washington Mystics
season: WNBA 2024
games: 40
stays: Myisha Hines-Allen (1 of 2), Sika Koné (2 of 2), Sug Sutton (2 of 2)
Fast Break Defense: 1
Press: X
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-43: "G Missed (3P: 2, 7-10)"
    44-50: G Foul while shooting
    51-69: "G Turnover (Off Foul: 6)"
    70-80: 2, 7-12 Assist
    81-99: "Basket (3P: 8-11) [A: 81-95]"
  Off Reb: 2
  Def Reb: 5
  Assist: 14
  3PG: 00-09
  2PG: 10-29
  3PM: 30-59
  2PM: 60-99
  DEFENSE:
    00-19: "Turnover (Steal: 7-10)"
    20-30: Foul while shooting
    31-57: Missed
    58-62: Foul
    63-73: Block
    74-99: "Basket [A: 74-92]"
  INJ: 0
  "!": no
players:
  - name: Ariel Atkins
    position: G
    G: 40
    GS: 40
    MP: 30
    leeway: 3
    Height: 5-10
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 7-12)"
      56-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "Basket (3P: 8-11) [A: 84-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-28: "Turnover (Steal: 2, 5-10)"
      29-45: Foul while shooting
      46-56: Missed
      57-69: Foul
      70-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 0
    "!": yes
  - name: Stefanie Dolson
    position: C
    G: 39
    GS: 39
    MP: 26
    leeway: 1
    Height: 6-5
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 2, 5-10)"
      37: G Foul while shooting
      38-58: "G Turnover (Off Foul: 6)"
      59-86: 5-9 Assist
      87-99: "Basket (3P: 5-9) [A: 87-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 14
    3PG: 00-16
    2PG: 17-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 8-10)"
      17-30: Foul while shooting
      31-56: Missed
      57-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 1
    "!": yes
  - name: Julie Vanloo
    position: G
    G: 40
    GS: 34
    MP: 23
    leeway: 2
    Height: 5-8
    Scoring: 12.7
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 2, 5-12)"
      45: G Foul while shooting
      46-74: "5-12 Turnover (Off Foul: 6)"
      75-88: Assist
      89-99: "Basket (3P: 5-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 25
    3PG: 00-15
    2PG: 16-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-8)"
      16-29: Foul while shooting
      30-62: Missed
      63-73: Foul
      74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 0
    "!": no
  - name: Shatori Walker-Kimbrough
    position: G
    G: 40
    GS: 2
    MP: 22
    leeway: -1
    Height: 5-9
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-11)"
      49-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-82: 2, 5-10 Assist
      83-99: "Basket (3P: 8-12) [A: 83-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-08
    2PG: 09-28
    3PM: 29-60
    2PM: 61-99
    DEFENSE:
      00-26: "Turnover (Steal: 6-12)"
      27: Foul while shooting
      28-47: Missed
      48: Foul
      49-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 0
    "!": no
  - name: Aaliyah Edwards
    G: 34
    GS: 17
    MP: 22
    leeway: 1
    Height: 6-3
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 11-12)"
      41-56: G Foul while shooting
      57-76: "2, 6-8 Turnover (Off Foul: 6)"
      77-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00
    2PG: 01-34
    3PM: 35-37
    2PM: 38-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-11)"
      22-40: Foul while shooting
      41-44: Missed
      45-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 6
    "!": yes
  - name: Karlie Samuelson
    position: G
    G: 29
    GS: 19
    MP: 25
    leeway: 0
    Height: 6-0
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56-58: "G Turnover (Off Foul: 6)"
      59-84: G Assist
      85-99: "9-11 Basket (3P: 5-10) [A: 85-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-25: "Turnover (Steal: 6-11)"
      26-31: Foul while shooting
      32-67: Missed
      68-71: Foul
      72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 11
    "!": no
  - name: Jade Melbourne
    position: G
    G: 37
    GS: 0
    MP: 14
    leeway: 0
    Height: 5-10
    Scoring: 15
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 6-8)"
      39-46: G Foul while shooting
      47-79: "5-10 Turnover (Off Foul: 6)"
      80-86: Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-25: "Turnover (Steal: 6-11)"
      26-40: Foul while shooting
      41-58: Missed
      59-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 3
    "!": no
  - name: Myisha Hines-Allen
    G: 27
    GS: 10
    MP: 19
    leeway: 1
    Height: 6-1
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 8-10)"
      39-40: G Foul while shooting
      41-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "9-10 Basket (3P: 9-10) [A: 77-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 18
    3PG: 00-04
    2PG: 05-32
    3PM: 33-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 8-11)"
      18-27: Foul while shooting
      28-62: Missed
      63-70: Foul
      71-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 13
    "!": no
  - name: Emily Engstler
    G: 32
    GS: 3
    MP: 15
    leeway: -1
    Height: 6-1
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 7-10)"
      44: G Foul while shooting
      45-54: "G Turnover (Off Foul: 6)"
      55-77: G Assist
      78-99: "11-12 Basket (3P: 8-12) [A: 78-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 14
    3PG: 00-10
    2PG: 11-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-9)"
      25-42: Foul while shooting
      43-44: Missed
      45-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 8
    "!": yes
  - name: Brittney Sykes
    position: G
    G: 18
    GS: 18
    MP: 23
    leeway: 0
    Height: 5-9
    Scoring: 20.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 8-10)"
      50-60: G Foul while shooting
      61-76: "4-11 Turnover (Off Foul: 6)"
      77-91: Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 17
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-11)"
      22-23: Foul while shooting
      24-46: Missed
      47-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 22
    "!": no
  - name: Shakira Austin
    position: C/F
    G: 12
    GS: 11
    MP: 20
    leeway: 2
    Height: 6-5
    Scoring: 22.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 11)"
      50-68: 3-11 Foul while shooting
      69-87: "Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket (3P: 11) [A: 98-99]"
    Off Reb: 9
    Def Reb: 12
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-26: "Turnover (Steal: 5-10)"
      27-42: Foul while shooting
      43-45: Missed
      46-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 28
    "!": no
  - name: DiDi Richards
    position: PF
    G: 20
    GS: 7
    MP: 10
    leeway: -2
    Height: 6-3
    Scoring: 9.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 10-12)"
      56-63: 11 Foul while shooting
      64-77: "Turnover (Off Foul: 6)"
      78-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-01
    2PG: 02-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 9-10)"
      15-23: Foul while shooting
      24-53: Missed
      54-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 20
    "!": no
  - name: Sika Koné
    G: 10
    GS: 0
    MP: 16
    leeway: 0
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 9)"
      54-71: G Foul while shooting
      72-82: "G Turnover (Off Foul: 6)"
      83-91: 9-11 Assist
      92-99: "Basket (3P: 10-12) [A: 92-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 10
    3PG: 00-02
    2PG: 03-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-17: "Turnover (Steal: 8-12)"
      18-37: Foul while shooting
      38-58: Missed
      59-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 30
    "!": no
  - name: Sug Sutton
    position: G
    G: 7
    GS: 0
    MP: 7
    leeway: 0
    Height: 5-8
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 6-12)"
      41: G Foul while shooting
      42-70: "G Turnover (Off Foul: 6)"
      71-97: 10-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-23: "Turnover (Steal: 6-10)"
      24: Foul while shooting
      25-60: Missed
      61: Foul
      62-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 33
    "!": no
  - name: Jakia Brown-Turner
    position: SF
    G: 2
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-1
    Scoring: 11.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-66: G Foul while shooting
      67-83: "5-10 Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-23: "Turnover (Steal: 6-10)"
      24-29: Foul while shooting
      30-57: Missed
      58-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 38
    "!": no
