format: 1
for: bankshot
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 8.3
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-38: "G Missed (3P: 10-11)"
    39-51: G Foul while shooting
    52-64: "G Turnover (Off Foul: 6)"
    65-75: G Assist
    76-99: "10-12 Basket (3P: 11-12) [A: 76-91]"
  Off Reb: 6
  Def Reb: 6
  Assist: 16
  3PG: 00-01
  2PG: 02-34
  3PM: 35-41
  2PM: 42-99
  DEFENSE:
    00-10: "Turnover (Steal: 6-10)"
    11-18: Foul while shooting
    19-51: Missed
    52-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: James Worthy
    position: SF
    G: 81
    GS: 81
    MP: 37
    leeway: 2
    Height: 6-9
    Scoring: 22.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 12)"
      48-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-72: G Assist
      73-99: "9-10 Basket (3P: 12%10) [A: 73-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 13
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16: Foul while shooting
      17-51: Missed
      52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 1
    "!": no
  - name: Magic Johnson
    position: PG
    G: 77
    GS: 77
    MP: 37
    leeway: 2
    Height: 6-9
    Scoring: 23.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-28: "G Missed (3P: 9-11)"
      29-46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-94: 4-11 Assist
      95-99: "Basket (3P: 10-11) [A: 95-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 44
    3PG: 00-03
    2PG: 04-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15: Foul while shooting
      16-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Byron Scott
    position: SG
    G: 74
    GS: 73
    MP: 35
    leeway: 1
    Height: 6-4
    Scoring: 22.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 9-10)"
      56-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "7-10 Basket (3P: 10-11) [A: 71-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-20: Foul while shooting
      21-54: Missed
      55-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: A.C. Green
    position: PF
    G: 82
    GS: 82
    MP: 31
    leeway: -1
    Height: 6-9
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 11)"
      44-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-83: 8-11 Assist
      84-99: "Basket (3P: 12) [A: 84-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    2PG: 00-36
    3PM: 37-38
    2PM: 39-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-16: Foul while shooting
      17-47: Missed
      48: Foul
      49-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 0
    "!": no
  - name: Mychal Thompson
    position: C
    G: 80
    GS: 8
    MP: 25
    leeway: 1
    Height: 6-10
    Scoring: 14.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 12%37)"
      40-60: G Foul while shooting
      61-74: "7-10 Turnover (Off Foul: 6)"
      75-79: Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 4
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-22: Foul while shooting
      23-44: Missed
      45-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: Michael Cooper
    position: SG
    G: 80
    GS: 13
    MP: 24
    leeway: 0
    Height: 6-7
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 7-10)"
      61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-86: 4-12 Assist
      87-99: "Basket (3P: 8-12) [A: 87-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 21
    3PG: 00-10
    2PG: 11-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-31: Foul while shooting
      32-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 2
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 74
    GS: 74
    MP: 23
    leeway: 2
    Height: 7-2
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 12%62)"
      52-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-74: 4-11 Assist
      75-99: "Basket [A: 75-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-24: Foul while shooting
      25-36: Missed
      37-47: Foul
      48-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 8
    "!": yes
  - name: Orlando Woolridge
    position: SF
    G: 74
    GS: 0
    MP: 20
    leeway: 1
    Height: 6-9
    Scoring: 19
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 12%14)"
      45-81: 2, 5-10 Foul while shooting
      82-93: "Turnover (Off Foul: 6)"
      94-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 6
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-17: Foul while shooting
      18-31: Missed
      32-37: Foul
      38-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: Tony Campbell
    position: SF
    G: 63
    GS: 2
    MP: 12
    leeway: 0
    Height: 6-7
    Scoring: 19.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 10-11)"
      55-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-81: G Assist
      82-99: "11 Basket (3P: 12%60) [A: 82-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-32
    3PM: 33-37
    2PM: 38-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-44: Foul while shooting
      45-60: Missed
      61-77: Foul
      78-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 19
    "!": no
  - name: David Rivers
    position: PG
    G: 47
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-0
    Scoring: 12.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: "G Missed (3P: 11-12)"
      23-29: G Foul while shooting
      30-58: "G Turnover (Off Foul: 6)"
      59-98: 7-11 Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 29
    3PG: 00
    2PG: 01-28
    3PM: 29-32
    2PM: 33-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 35
    "!": no
  - name: Mark McNamara
    position: C
    G: 39
    GS: 0
    MP: 8
    leeway: 0
    Height: 6-11
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-24: G Missed
      25-64: 3-12 Foul while shooting
      65-83: "Turnover (Off Foul: 6)"
      84-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 6
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-33: Foul while shooting
      34-55: Missed
      56-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 43
    "!": no
  - name: Jeff Lamp
    position: SF
    G: 37
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-6
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 11)"
      51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-91: 7-8 Assist
      92-99: "Basket (3P: 11-12) [A: 92-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00
    2PG: 01-27
    3PM: 28-31
    2PM: 32-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-47: Foul while shooting
      48-49: Missed
      50-67: Foul
      68-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 45
    "!": no
