format: 1
for: bankshot
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 9
swing bonus: 5
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 6-9
    Scoring: 22.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 11)"
      47-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "10-12 Basket (3P: 12%25) [A: 74-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 13
    3PG: none
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13: Foul while shooting
      14-49: Missed
      50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 1
    "!": no
  - name: Magic Johnson
    position: PG
    G: 77
    GS: 77
    MP: 37
    leeway: 3
    Height: 6-9
    Scoring: 23.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-30: "G Missed (3P: 9-12)"
      31-49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-94: 2, 5-12 Assist
      95-99: "Basket (3P: 9) [A: 95-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 44
    3PG: 00-03
    2PG: 04-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15: Foul while shooting
      16-58: Missed
      59: Foul
      60-63: Block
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
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "7-10 Basket (3P: 10-11) [A: 71-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-18: Foul while shooting
      19-53: Missed
      54-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 8
    "!": no
  - name: A.C. Green
    position: PF
    G: 82
    GS: 82
    MP: 31
    leeway: 0
    Height: 6-9
    Scoring: 17.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 11)"
      44-67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77-83: 9-10 Assist
      84-99: "Basket (3P: 12%38) [A: 84-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-36
    3PM: 37-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13-14: Foul while shooting
      15-47: Missed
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
      07-40: "G Missed (3P: 12%33)"
      41-61: G Foul while shooting
      62-74: "2, 6-8 Turnover (Off Foul: 6)"
      75-82: Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 4
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-23: Foul while shooting
      24-44: Missed
      45-54: Foul
      55-71: Block
      72-99: "Basket [A: 72-86]"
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
      07-61: "G Missed (3P: 7-10)"
      62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-85: G Assist
      86-99: "Basket (3P: 6-8) [A: 86-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 21
    3PG: 00-10
    2PG: 11-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-27: Foul while shooting
      28-53: Missed
      54-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 74
    GS: 74
    MP: 23
    leeway: 0
    Height: 7-2
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 12%74)"
      52-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-74: 4-11 Assist
      75-99: "Basket [A: 75-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-26: Foul while shooting
      27-36: Missed
      37-48: Foul
      49-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 8
    "!": yes
  - name: Orlando Woolridge
    position: SF
    G: 74
    GS: 0
    MP: 20
    leeway: 0
    Height: 6-9
    Scoring: 19
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 12%39)"
      44-74: 3-12 Foul while shooting
      75-88: "Turnover (Off Foul: 6)"
      89-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-19: Foul while shooting
      20-31: Missed
      32-38: Foul
      39-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 9)"
      59-61: G Foul while shooting
      62-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "9-11 Basket (3P: 12%50) [A: 78-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-32
    3PM: 33-37
    2PM: 38-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-45: Foul while shooting
      46-61: Missed
      62-77: Foul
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
      06-23: "G Missed (3P: 11)"
      24-28: G Foul while shooting
      29-62: "G Turnover (Off Foul: 6)"
      63-98: 7-10 Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 29
    3PG: 00
    2PG: 01-28
    3PM: 29-32
    2PM: 33-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-39: Foul while shooting
      40-43: Missed
      44-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-89]"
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
      07-29: G Missed
      30-71: 5-11 Foul while shooting
      72-93: "Turnover (Off Foul: 6)"
      94-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-04: "Turnover (Steal: 9-12)"
      05-31: Foul while shooting
      32-54: Missed
      55-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 11)"
      43: G Foul while shooting
      44-65: "G Turnover (Off Foul: 6)"
      66-98: 7-8 Assist
      99: "Basket (3P: 9) [A: 99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    3PG: 00
    2PG: 01-27
    3PM: 28-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-35: Foul while shooting
      36-51: Missed
      52-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 45
    "!": no
