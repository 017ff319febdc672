format: 1
for: bankshot
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 8.2
swing bonus: 3
stays: Frank Brickowski (1 of 2), Mychal Thompson (2 of 2)
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-37: "G Missed (3P: 11-12)"
    38-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "10-12 Basket (3P: 11) [A: 75-91]"
  Off Reb: 6
  Def Reb: 5
  Assist: 17
  3PG: 00-01
  2PG: 02-35
  3PM: 36-40
  2PM: 41-99
  DEFENSE:
    00-12: "Turnover (Steal: 7-12)"
    13-21: Foul while shooting
    22-51: Missed
    52-56: Foul
    57-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Magic Johnson
    position: PG
    G: 80
    GS: 80
    MP: 36
    leeway: 5
    Height: 6-9
    Scoring: 26.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-32: "G Missed (3P: 11)"
      33-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-91: 5-10 Assist
      92-99: "Basket (3P: 12%81) [A: 92-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 43
    3PG: 00
    2PG: 01-36
    3PM: 37-38
    2PM: 39-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20: Foul while shooting
      21-58: Missed
      59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 2
    "!": no
  - name: James Worthy
    position: SF
    G: 82
    GS: 82
    MP: 34
    leeway: 2
    Height: 6-9
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 12)"
      48-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-80: 2, 7-10 Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 10
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18: Foul while shooting
      19-47: Missed
      48: Foul
      49-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 0
    "!": no
  - name: Byron Scott
    position: SG
    G: 82
    GS: 82
    MP: 33
    leeway: -1
    Height: 6-4
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 10-11)"
      57-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "2, 7-12 Basket (3P: 10-11) [A: 70-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 13
    3PG: 00-03
    2PG: 04-33
    3PM: 34-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20: Foul while shooting
      21-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 0
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 78
    GS: 78
    MP: 31
    leeway: 5
    Height: 7-2
    Scoring: 22.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12%23)"
      34-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-77: 6-10 Assist
      78-99: "Basket (3P: 12%10) [A: 78-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 11
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-17: Foul while shooting
      18-44: Missed
      45-49: Foul
      50-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Michael Cooper
    position: SG
    G: 82
    GS: 2
    MP: 27
    leeway: -1
    Height: 6-7
    Scoring: 15.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 8-11)"
      62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-83: G Assist
      84-99: "12 Basket (3P: 8-10) [A: 84-99]"
    Off Reb: 4
    Def Reb: 2
    Assist: 21
    3PG: 00-07
    2PG: 08-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-26: Foul while shooting
      27-52: Missed
      53-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 0
    "!": no
  - name: A.C. Green
    position: PF
    G: 79
    GS: 72
    MP: 28
    leeway: -2
    Height: 6-9
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 12)"
      43-67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77-85: 11-12 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-15: Foul while shooting
      16-40: Missed
      41-42: Foul
      43-64: Block
      65-99: "Basket [A: 65-83]"
    INJ: 3
    "!": no
  - name: Kurt Rambis
    position: PF
    G: 78
    GS: 10
    MP: 19
    leeway: -1
    Height: 6-8
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: G Missed
      42-62: G Foul while shooting
      63-85: "7-12 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-37: Foul while shooting
      38-46: Missed
      47-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 4
    "!": no
  - name: Billy Thompson
    position: SF
    G: 59
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 12%50)"
      40-44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-80: 11 Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 10
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-39: Foul while shooting
      40: Missed
      41-58: Foul
      59-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 23
    "!": no
  - name: Mychal Thompson
    position: PF
    G: 33
    GS: 1
    MP: 21
    leeway: -1
    Height: 6-10
    Scoring: 19.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 12%56)"
      53-66: G Foul while shooting
      67-80: "7-10 Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 6
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-30: Foul while shooting
      31-34: Missed
      35-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 49
    "!": no
  - name: Wes Matthews
    position: PG
    G: 50
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-1
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 12)"
      44: G Foul while shooting
      45-70: "G Turnover (Off Foul: 6)"
      71-82: 5-9 Assist
      83-99: "Basket (3P: 12) [A: 83-99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 23
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-30: Foul while shooting
      31-53: Missed
      54-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 32
    "!": no
  - name: Frank Brickowski
    position: PF
    G: 37
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-9
    Scoring: 14.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: G Missed
      40-65: G Foul while shooting
      66-85: "10-11 Turnover (Off Foul: 6)"
      86-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 5
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-41: Foul while shooting
      42-56: Missed
      57-74: Foul
      75-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 45
    "!": no
  - name: Mike Smrek
    position: C
    G: 35
    GS: 3
    MP: 7
    leeway: -1
    Height: 7-0
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: G Missed
      47-60: G Foul while shooting
      61-85: "2, 9-10 Turnover (Off Foul: 6)"
      86-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 5
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-38: Foul while shooting
      39: Missed
      40-57: Foul
      58-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 47
    "!": no
  - name: Adrian Branch
    position: SF
    G: 32
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-7
    Scoring: 23.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 11)"
      47-66: G Foul while shooting
      67-86: "7-10 Turnover (Off Foul: 6)"
      87-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 11
    Def Reb: 8
    Assist: 10
    3PG: none
    2PG: 00-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-55: Foul while shooting
      56-59: Missed
      60-77: Foul
      78-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 50
    "!": no
