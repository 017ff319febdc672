format: 1
for: bankshot
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 5.1
swing bonus: 1
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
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
    06-38: "G Missed (3P: 2, 9-10)"
    39-52: G Foul while shooting
    53-66: "G Turnover (Off Foul: 6)"
    67-77: 5-10 Assist
    78-99: "Basket (3P: 10-11) [A: 78-91]"
  Off Reb: 6
  Def Reb: 5
  Assist: 14
  3PG: 00-03
  2PG: 04-34
  3PM: 35-45
  2PM: 46-99
  DEFENSE:
    00-12: "Turnover (Steal: 6-10)"
    13-20: Foul while shooting
    21-48: Missed
    49-54: Foul
    55-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Dan Majerle
    position: SG
    G: 82
    GS: 82
    MP: 39
    leeway: -2
    Height: 6-6
    Scoring: 17.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "9 Basket (3P: 2, 8-10) [A: 75-98]"
    Off Reb: 4
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20: Foul while shooting
      21-51: Missed
      52: Foul
      53-60: Block
      61-99: "Basket [A: 61-81]"
    INJ: 0
    "!": no
  - name: Charles Barkley
    position: PF
    G: 76
    GS: 76
    MP: 38
    leeway: 2
    Height: 6-6
    Scoring: 27
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 9-12)"
      45-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-88: 10-12 Assist
      89-99: "Basket (3P: 10-11) [A: 89-98]"
    Off Reb: 8
    Def Reb: 10
    Assist: 18
    3PG: 00-02
    2PG: 03-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17: Foul while shooting
      18-28: Missed
      29: Foul
      30-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 6
    "!": no
  - name: Danny Ainge
    position: SG
    G: 80
    GS: 0
    MP: 27
    leeway: -1
    Height: 6-5
    Scoring: 17.4
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-12)"
      49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-75: G Assist
      76-99: "8-10 Basket (3P: 7-10) [A: 76-98]"
    Off Reb: 2
    Def Reb: 1
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-23: Foul while shooting
      24-55: Missed
      56-61: Foul
      62-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 2
    "!": no
  - name: Tom Chambers
    position: PF
    G: 73
    GS: 0
    MP: 24
    leeway: -3
    Height: 6-10
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 11)"
      56-71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-88: 7-12 Assist
      89-99: "Basket (3P: 11) [A: 89-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-36: Foul while shooting
      37-52: Missed
      53-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 9
    "!": yes
  - name: Kevin Johnson
    position: PG
    G: 49
    GS: 47
    MP: 34
    leeway: 1
    Height: 6-1
    Scoring: 19.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: "G Missed (3P: 12)"
      35-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-87: 6-12 Assist
      88-99: "Basket (3P: 12%28) [A: 88-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 31
    3PG: none
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-20: Foul while shooting
      21-49: Missed
      50-51: Foul
      52-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 33
    "!": no
  - name: Cedric Ceballos
    position: SF
    G: 74
    GS: 46
    MP: 22
    leeway: -2
    Height: 6-7
    Scoring: 23.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 12%59)"
      42-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-75: 8-12 Assist
      76-99: "Basket [A: 76-97]"
    Off Reb: 12
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16: Foul while shooting
      17-42: Missed
      43: Foul
      44-58: Block
      59-99: "Basket [A: 59-80]"
    INJ: 8
    "!": no
  - name: Mark West
    position: C
    G: 82
    GS: 82
    MP: 19
    leeway: 1
    Height: 6-10
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-27: G Missed
      28-57: 5-12 Foul while shooting
      58-81: "Turnover (Off Foul: 6)"
      82-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 3
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-30: Foul while shooting
      31: Missed
      32-47: Foul
      48-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 0
    "!": yes
  - name: Richard Dumas
    position: SF
    G: 48
    GS: 32
    MP: 28
    leeway: -4
    Height: 6-7
    Scoring: 22.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 12%37)"
      47-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-76: 7-8 Assist
      77-99: "Basket (3P: 12%27) [A: 77-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-40: Foul while shooting
      41-45: Missed
      46-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 34
    "!": no
  - name: Frank Johnson
    position: PG
    G: 77
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-1
    Scoring: 11.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 11)"
      47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-84: 6-10 Assist
      85-99: "Basket (3P: 12%32) [A: 85-98]"
    Off Reb: 3
    Def Reb: 1
    Assist: 22
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-37: Foul while shooting
      38-55: Missed
      56-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 5
    "!": no
  - name: Oliver Miller
    position: C
    G: 56
    GS: 1
    MP: 19
    leeway: 3
    Height: 6-9
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: "G Missed (3P: 11)"
      22-28: G Foul while shooting
      29-65: "G Turnover (Off Foul: 6)"
      66-98: 10-12 Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 15
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-32: Foul while shooting
      33: Missed
      34-47: Foul
      48-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 26
    "!": no
  - name: Negele Knight
    position: PG
    G: 52
    GS: 35
    MP: 17
    leeway: -1
    Height: 6-1
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 12)"
      61-67: G Foul while shooting
      68-78: "2, 5-12 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 22
    3PG: none
    2PG: 00-27
    3PM: 28-29
    2PM: 30-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 30
    "!": no
  - name: Jerrod Mustaf
    position: PF
    G: 32
    GS: 9
    MP: 11
    leeway: -1
    Height: 6-10
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 12)"
      53-67: 6-12 Foul while shooting
      68-77: "Turnover (Off Foul: 6)"
      78-80: Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-37: Foul while shooting
      38-39: Missed
      40-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 50
    "!": no
  - name: Tim Kempton
    position: PF
    G: 30
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-10
    Scoring: 13.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: G Missed
      23-39: G Foul while shooting
      40-62: "3-11 Turnover (Off Foul: 6)"
      63-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 15
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-39: Foul while shooting
      40-46: Missed
      47-65: Foul
      66-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 52
    "!": no
  - name: Kurt Rambis
    position: PF
    G: 5
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: G Missed
      50-57: G Foul while shooting
      58-84: "8-11 Turnover (Off Foul: 6)"
      85-99: "Basket [A: 85-98]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-28: Foul while shooting
      29-53: Missed
      54-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Alex Stivrins
    position: PF
    G: 10
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-8
    Scoring: 19.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 10-11)"
      50-52: G Foul while shooting
      53-71: "G Turnover (Off Foul: 6)"
      72-99: "12 Basket [A: 72-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 10
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-39: Foul while shooting
      40-42: Missed
      43-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
