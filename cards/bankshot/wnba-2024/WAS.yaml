format: 1
for: bankshot
id: WAS
name: Washington Mystics
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3
home edge: 0.2
swing bonus: 6
stays: Myisha Hines-Allen (1 of 2), Sika Koné (2 of 2), Sug Sutton (2 of 2)
Fast Break Defense: 1
Press: X
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 5-10
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 2, 7-12)"
      58-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-85: 2, 5-12 Assist
      86-99: "Basket (3P: 6-8) [A: 86-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-30: "Turnover (Steal: 5-12)"
      31-44: Foul while shooting
      45-53: Missed
      54-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 0
    "!": yes
  - name: Stefanie Dolson
    position: C
    G: 39
    GS: 39
    MP: 26
    leeway: 0
    Height: 6-5
    Scoring: 14.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 5-10)"
      40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-84: 5-10 Assist
      85-99: "Basket (3P: 5-9) [A: 85-99]"
    Off Reb: 3
    Def Reb: 9
    Assist: 14
    3PG: 00-16
    2PG: 17-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 8-10)"
      19-32: Foul while shooting
      33-55: Missed
      56-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 1
    "!": yes
  - name: Julie Vanloo
    position: G
    G: 40
    GS: 34
    MP: 23
    leeway: 0
    Height: 5-8
    Scoring: 12.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 2, 5-12)"
      51: G Foul while shooting
      52-79: "6-10 Turnover (Off Foul: 6)"
      80-93: Assist
      94-99: "Basket (3P: 2, 5-10) [A: 94-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 25
    3PG: 00-15
    2PG: 16-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 8-11)"
      19-32: Foul while shooting
      33-64: Missed
      65-76: Foul
      77: Block
      78-99: "Basket [A: 78-90]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 7-11)"
      55-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-87: 7-10 Assist
      88-99: "Basket (3P: 8-11) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-08
    2PG: 09-28
    3PM: 29-60
    2PM: 61-99
    DEFENSE:
      00-31: "Turnover (Steal: 5-12)"
      32: Foul while shooting
      33-52: Missed
      53-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 0
    "!": no
  - name: Aaliyah Edwards
    G: 34
    GS: 17
    MP: 22
    leeway: 0
    Height: 6-3
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 11-12)"
      41-57: G Foul while shooting
      58-75: "6-8 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket [A: 90-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-34
    3PM: 35-37
    2PM: 38-99
    DEFENSE:
      00-22: "Turnover (Steal: 7-12)"
      23-43: Foul while shooting
      44: Missed
      45-62: Foul
      63-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 6
    "!": yes
  - name: Karlie Samuelson
    position: G
    G: 29
    GS: 19
    MP: 25
    leeway: -2
    Height: 6-0
    Scoring: 13.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 6-12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-85: G Assist
      86-99: "9-10 Basket (3P: 6-12) [A: 86-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-28: "Turnover (Steal: 5-10)"
      29-35: Foul while shooting
      36-67: Missed
      68-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 11
    "!": no
  - name: Jade Melbourne
    position: G
    G: 37
    GS: 0
    MP: 14
    leeway: 1
    Height: 5-10
    Scoring: 15
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 6-8)"
      52-57: G Foul while shooting
      58-82: "7-11 Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 8-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-29: "Turnover (Steal: 2, 5-10)"
      30-49: Foul while shooting
      50-62: Missed
      63-78: Foul
      79-85: Block
      86-99: "Basket [A: 86-93]"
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
      07-36: "G Missed (3P: 8-11)"
      37-39: G Foul while shooting
      40-58: "G Turnover (Off Foul: 6)"
      59-80: G Assist
      81-99: "Basket (3P: 10-12) [A: 81-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 18
    3PG: 00-04
    2PG: 05-32
    3PM: 33-49
    2PM: 50-99
    DEFENSE:
      00-22: "Turnover (Steal: 7-11)"
      23-35: Foul while shooting
      36-64: Missed
      65-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 13
    "!": no
  - name: Emily Engstler
    G: 32
    GS: 3
    MP: 15
    leeway: 1
    Height: 6-1
    Scoring: 16.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 7-10)"
      48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-80: 3-11 Assist
      81-99: "Basket (3P: 8-11) [A: 81-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 14
    3PG: 00-10
    2PG: 11-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-25: "Turnover (Steal: 6-10)"
      26-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 8
    "!": yes
  - name: Brittney Sykes
    position: G
    G: 18
    GS: 18
    MP: 23
    leeway: -1
    Height: 5-9
    Scoring: 20.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 2, 8-10)"
      54-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-90: 9 Assist
      91-99: "Basket (3P: 9-11) [A: 91-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 17
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 7-12)"
      24-32: Foul while shooting
      33-47: Missed
      48-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-51: "G Missed (3P: 11-12)"
      52-75: 5-9 Foul while shooting
      76-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 8
    Def Reb: 13
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-28: "Turnover (Steal: 5-10)"
      29-45: Foul while shooting
      46: Missed
      47-60: Foul
      61-83: Block
      84-99: "Basket [A: 84-93]"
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
      07-61: "4-11 Missed (3P: 10-11)"
      62-72: Foul while shooting
      73-76: "Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-01
    2PG: 02-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-16: "Turnover (Steal: 9-11)"
      17-24: Foul while shooting
      25-50: Missed
      51-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 20
    "!": no
  - name: Sika Koné
    G: 10
    GS: 0
    MP: 16
    leeway: 1
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 9)"
      65-82: G Foul while shooting
      83-85: "5-10 Turnover (Off Foul: 6)"
      86-92: Assist
      93-99: "Basket (3P: 9-10) [A: 93-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 10
    3PG: 00-02
    2PG: 03-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-18: "Turnover (Steal: 8-11)"
      19-39: Foul while shooting
      40-53: Missed
      54-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-92]"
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
      07-34: "G Missed (3P: 6-11)"
      35: G Foul while shooting
      36-62: "G Turnover (Off Foul: 6)"
      63-98: 2, 8-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-9)"
      26: Foul while shooting
      27-62: Missed
      63: Foul
      64-70: Block
      71-99: "Basket [A: 71-88]"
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
      07-62: G Missed
      63-71: G Foul while shooting
      72-84: "7-12 Turnover (Off Foul: 6)"
      85-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-25: "Turnover (Steal: 6-10)"
      26-31: Foul while shooting
      32-59: Missed
      60-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 38
    "!": no
