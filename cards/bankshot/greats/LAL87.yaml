format: 1
for: bankshot
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 7
stays: Frank Brickowski (1 of 2), Mychal Thompson (2 of 2)
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
    leeway: 2
    Height: 6-9
    Scoring: 26.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-32: "G Missed (3P: 11)"
      33-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-94: 6-11 Assist
      95-99: "Basket (3P: 12%80) [A: 95-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 43
    3PG: 00
    2PG: 01-36
    3PM: 37-38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18: Foul while shooting
      19-59: Missed
      60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 2
    "!": no
  - name: James Worthy
    position: SF
    G: 82
    GS: 82
    MP: 34
    leeway: 0
    Height: 6-9
    Scoring: 22.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 12)"
      48-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-82: 7-10 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 10
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16: Foul while shooting
      17-46: Missed
      47: Foul
      48-66: Block
      67-99: "Basket [A: 67-83]"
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
      07-54: "G Missed (3P: 10-12)"
      55-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "7-11 Basket (3P: 10-11) [A: 75-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 13
    3PG: 00-03
    2PG: 04-33
    3PM: 34-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18: Foul while shooting
      19-61: Missed
      62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 0
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 78
    GS: 78
    MP: 31
    leeway: 4
    Height: 7-2
    Scoring: 22.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 12%26)"
      32-44: G Foul while shooting
      45-58: "G Turnover (Off Foul: 6)"
      59-76: 6-11 Assist
      77-99: "Basket (3P: 12%21) [A: 77-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-19: Foul while shooting
      20-44: Missed
      45-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 4
    "!": no
  - name: Michael Cooper
    position: SG
    G: 82
    GS: 2
    MP: 27
    leeway: -2
    Height: 6-7
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 8-11)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-81: G Assist
      82-99: "10-11 Basket (3P: 8-10) [A: 82-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 21
    3PG: 00-07
    2PG: 08-29
    3PM: 30-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: A.C. Green
    position: PF
    G: 79
    GS: 72
    MP: 28
    leeway: 0
    Height: 6-9
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 11)"
      44-65: G Foul while shooting
      66-76: "G Turnover (Off Foul: 6)"
      77-87: 11-12 Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-14: Foul while shooting
      15-43: Missed
      44: Foul
      45-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 3
    "!": no
  - name: Kurt Rambis
    position: PF
    G: 78
    GS: 10
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: G Missed
      36-57: G Foul while shooting
      58-87: "2, 7-12 Turnover (Off Foul: 6)"
      88-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-39: Foul while shooting
      40-46: Missed
      47-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 4
    "!": no
  - name: Billy Thompson
    position: SF
    G: 59
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-7
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 12%45)"
      42-47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-80: Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 10
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-37: Foul while shooting
      38: Missed
      39-56: Foul
      57-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 23
    "!": no
  - name: Mychal Thompson
    position: PF
    G: 33
    GS: 1
    MP: 21
    leeway: 1
    Height: 6-10
    Scoring: 19.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 12%69)"
      53-66: G Foul while shooting
      67-81: "2, 6-8 Turnover (Off Foul: 6)"
      82-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 6
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-30: Foul while shooting
      31-44: Missed
      45-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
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
      07-41: "G Missed (3P: 12)"
      42: G Foul while shooting
      43-61: "G Turnover (Off Foul: 6)"
      62-85: 6-11 Assist
      86-99: "Basket (3P: 12%68) [A: 86-99]"
    Off Reb: 3
    Def Reb: 1
    Assist: 23
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-31: Foul while shooting
      32-54: Missed
      55-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: G Missed
      38-64: G Foul while shooting
      65-81: "2, 9-10 Turnover (Off Foul: 6)"
      82-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 5
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-45: Foul while shooting
      46-62: Missed
      63-79: Foul
      80-84: Block
      85-99: "Basket [A: 85-92]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: G Missed
      49-62: G Foul while shooting
      63-86: "10-11 Turnover (Off Foul: 6)"
      87-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 5
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-37: Foul while shooting
      38: Missed
      39-56: Foul
      57-84: Block
      85-99: "Basket [A: 85-92]"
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
      07-43: "G Missed (3P: 11)"
      44-69: G Foul while shooting
      70-85: "6-8 Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 10
    2PG: 00-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-54: Foul while shooting
      55-60: Missed
      61-78: Foul
      79-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 50
    "!": no
