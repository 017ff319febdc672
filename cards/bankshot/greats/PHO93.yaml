format: 1
for: bankshot
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 5.3
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
Fast Break Offense: A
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "G Missed (3P: 2, 7-10)"
      56-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-78: 4-12 Assist
      79-99: "Basket (3P: 2, 8-10) [A: 79-98]"
    Off Reb: 3
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-23: Foul while shooting
      24-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 0
    "!": no
  - name: Charles Barkley
    position: PF
    G: 76
    GS: 76
    MP: 38
    leeway: 4
    Height: 6-6
    Scoring: 27
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 8-10)"
      44-63: G Foul while shooting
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
      00-17: "Turnover (Steal: 5-11)"
      18: Foul while shooting
      19-30: Missed
      31: Foul
      32-62: Block
      63-99: "Basket [A: 63-82]"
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
      00-07: G Foul
      08-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "2, 8-10 Basket (3P: 7-10) [A: 75-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-25: Foul while shooting
      26-59: Missed
      60-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Tom Chambers
    position: PF
    G: 73
    GS: 0
    MP: 24
    leeway: -1
    Height: 6-10
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 11)"
      59-74: G Foul while shooting
      75-76: "G Turnover (Off Foul: 6)"
      77-88: 2, 7-10 Assist
      89-99: "Basket (3P: 11) [A: 89-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-31: Foul while shooting
      32-52: Missed
      53-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 9
    "!": yes
  - name: Kevin Johnson
    position: PG
    G: 49
    GS: 47
    MP: 34
    leeway: 0
    Height: 6-1
    Scoring: 19.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12)"
      34-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-85: 5-11 Assist
      86-99: "Basket (3P: 12%20) [A: 86-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 31
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20: Foul while shooting
      21-51: Missed
      52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 33
    "!": no
  - name: Cedric Ceballos
    position: SF
    G: 74
    GS: 46
    MP: 22
    leeway: -1
    Height: 6-7
    Scoring: 23.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 12%47)"
      40-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-77: 6-8 Assist
      78-99: "Basket [A: 78-97]"
    Off Reb: 11
    Def Reb: 8
    Assist: 7
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17: Foul while shooting
      18-47: Missed
      48: Foul
      49-62: Block
      63-99: "Basket [A: 63-82]"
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
      28-55: 4-11 Foul while shooting
      56-86: "Turnover (Off Foul: 6)"
      87-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 3
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-31: Foul while shooting
      32: Missed
      33-48: Foul
      49-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 0
    "!": yes
  - name: Richard Dumas
    position: SF
    G: 48
    GS: 32
    MP: 28
    leeway: -3
    Height: 6-7
    Scoring: 22.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 12%49)"
      49-62: G Foul while shooting
      63-70: "3-12 Turnover (Off Foul: 6)"
      71-77: Assist
      78-99: "Basket (3P: 12%14) [A: 78-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-41: Foul while shooting
      42-44: Missed
      45-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 11-12)"
      55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72-84: 8-11 Assist
      85-99: "Basket (3P: 12%27) [A: 85-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 22
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-35: Foul while shooting
      36-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 5
    "!": no
  - name: Oliver Miller
    position: C
    G: 56
    GS: 1
    MP: 19
    leeway: 1
    Height: 6-9
    Scoring: 11.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-24: "G Missed (3P: 11)"
      25-30: G Foul while shooting
      31-61: "G Turnover (Off Foul: 6)"
      62-98: 9-11 Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 15
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-35: Foul while shooting
      36: Missed
      37-50: Foul
      51-93: Block
      94-99: "Basket [A: 94-96]"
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
      07-57: "G Missed (3P: 12)"
      58-62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-88: 10-12 Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 22
    2PG: 00-27
    3PM: 28-29
    2PM: 30-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-19: Foul while shooting
      20-54: Missed
      55-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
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
      08-62: "G Missed (3P: 12%53)"
      63-75: 11 Foul while shooting
      76-86: "Turnover (Off Foul: 6)"
      87-99: "Basket [A: 87-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-41: Foul while shooting
      42: Missed
      43-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-90]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-28: G Missed
      29-48: G Foul while shooting
      49-68: "6-10 Turnover (Off Foul: 6)"
      69-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 15
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-38: Foul while shooting
      39: Missed
      40-58: Foul
      59-80: Block
      81-99: "Basket [A: 81-90]"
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
      08-51: G Missed
      52-58: G Foul while shooting
      59-82: "8-12 Turnover (Off Foul: 6)"
      83-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-26: Foul while shooting
      27-54: Missed
      55-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 10-11)"
      51-52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
      69-73: 6-11 Assist
      74-99: "Basket [A: 74-97]"
    Off Reb: 9
    Def Reb: 8
    Assist: 10
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-36: Foul while shooting
      37-47: Missed
      48-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
