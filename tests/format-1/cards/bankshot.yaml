# Ratings computed from Basketball-Reference season totals.
format: 1
for: bankshot
id: FRZ
name: Frozen Five
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-4
    Scoring: 27.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 6-10)"
      45-59: G Foul while shooting
      60-74: "G Turnover (Off Foul: 6)"
      75-87: 4-11 Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 0
    "!": yes
  - name: Draymond Green
    position: PF
    G: 73
    GS: 73
    MP: 31
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 2, 7-12)"
      18: G Foul while shooting
      19-57: "G Turnover (Off Foul: 6)"
      58-91: 8-11 Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 29
    3PG: 00-05
    2PG: 06-36
    3PM: 37-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-23: Foul while shooting
      24-40: Missed
      41-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 9
    "!": no
  - name: Klay Thompson
    position: SF
    G: 69
    GS: 69
    MP: 33
    Height: 6-5
    Scoring: 26.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-11)"
      61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-71: G Assist
      72-99: "2, 7-10 Basket (3P: 6-10) [A: 72-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-13: Foul while shooting
      14-50: Missed
      51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Kevon Looney
    position: C
    G: 82
    GS: 70
    MP: 24
    Height: 6-9
    Scoring: 11.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-18: "G Missed (3P: 12%43)"
      19-37: G Foul while shooting
      38-47: "G Turnover (Off Foul: 6)"
      48-76: 2, 6-8 Assist
      77-99: "Basket [A: 77-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 14
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-26: Foul while shooting
      27-48: Missed
      49-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Stephen Curry
    position: PG
    G: 56
    GS: 56
    MP: 35
    Height: 6-2
    Scoring: 33.6
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 6-11)"
      40-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "5-9 Basket (3P: 7-11) [A: 73-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 24
    3PG: 00-16
    2PG: 17-34
    3PM: 35-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11: Foul while shooting
      12-53: Missed
      54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 26
    "!": no
