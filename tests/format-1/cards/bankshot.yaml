# Ratings computed from Basketball-Reference season totals.
format: 1
for: bankshot
id: FRZ
name: Frozen Five
season: 2022-23
games: 82
drafted: no
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 5-9)"
    43-50: G Foul while shooting
    51-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "9 Basket (3P: 2, 6-8) [A: 77-93]"
  Off Reb: 3
  Def Reb: 5
  Assist: 17
  3PG: 00-12
  2PG: 13-33
  3PM: 34-68
  2PM: 69-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-21: Foul while shooting
    22-54: Missed
    55-60: Foul
    61-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Jordan Poole
    position: PG
    G: 82
    GS: 43
    MP: 30
    leeway: 0
    Height: 6-4
    Scoring: 27.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-60: G Foul while shooting
      61-75: "G Turnover (Off Foul: 6)"
      76-87: 4-11 Assist
      88-99: "Basket (3P: 6-8) [A: 88-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-26: Foul while shooting
      27-61: Missed
      62-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    leeway: 5
    Height: 6-6
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 6-10)"
      19: G Foul while shooting
      20-57: "G Turnover (Off Foul: 6)"
      58-91: 8-11 Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-22: Foul while shooting
      23-41: Missed
      42-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    leeway: 0
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-11)"
      64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "8-12 Basket (3P: 6-10) [A: 78-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-55: Missed
      56-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    leeway: 1
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 12%43)"
      20-38: G Foul while shooting
      39-48: "G Turnover (Off Foul: 6)"
      49-85: 8-10 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-27: Foul while shooting
      28-52: Missed
      53-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    leeway: 3
    Height: 6-2
    Scoring: 33.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-11)"
      44-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "7-12 Basket (3P: 7-11) [A: 78-98]"
    Off Reb: 4
    Def Reb: 8
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11: Foul while shooting
      12-58: Missed
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 26
    "!": no
