format: 1
for: bankshot
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 2.6
home edge: 7
swing bonus: 3
Fast Break Offense: A
Fast Break Defense: 0
Pace: 2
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
    06-42: "G Missed (3P: 11)"
    43-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-76: 6-10 Assist
    77-99: "Basket (3P: 12) [A: 77-91]"
  Off Reb: 6
  Def Reb: 5
  Assist: 16
  3PG: 00
  2PG: 01-34
  3PM: 35-37
  2PM: 38-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-23: Foul while shooting
    24-46: Missed
    47-52: Foul
    53-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Ralph Sampson
    position: PF
    G: 79
    GS: 76
    MP: 36
    leeway: 5
    Height: 7-4
    Scoring: 20.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-45: "G Missed (3P: 12)"
      46-51: G Foul while shooting
      52-64: "3-11 Turnover (Off Foul: 6)"
      65-83: Assist
      84-99: "Basket (3P: 12%17) [A: 84-97]"
    Off Reb: 9
    Def Reb: 9
    Assist: 13
    3PG: none
    2PG: 00-33
    3PM: 34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-24: Foul while shooting
      25-40: Missed
      41-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Rodney McCray
    position: SF
    G: 82
    GS: 82
    MP: 32
    leeway: -4
    Height: 6-7
    Scoring: 13
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-36: "G Missed (3P: 12%39)"
      37-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-87: 7-12 Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 14
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-13: Foul while shooting
      14-43: Missed
      44: Foul
      45-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 0
    "!": no
  - name: Hakeem Olajuwon
    position: C
    G: 68
    GS: 68
    MP: 36
    leeway: 5
    Height: 7-0
    Scoring: 25.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: G Missed
      53-73: 7-11 Foul while shooting
      74-83: "Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 12
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-27: Foul while shooting
      28: Missed
      29-34: Foul
      35-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 14
    "!": yes
  - name: Lewis Lloyd
    position: SG
    G: 82
    GS: 82
    MP: 30
    leeway: -5
    Height: 6-6
    Scoring: 22.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 12)"
      53-54: G Foul while shooting
      55-60: "G Turnover (Off Foul: 6)"
      61-72: G Assist
      73-99: "8-11 Basket (3P: 12%19) [A: 73-96]"
    Off Reb: 6
    Def Reb: 2
    Assist: 16
    3PG: none
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-25: Foul while shooting
      26-59: Missed
      60-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 0
    "!": no
  - name: Robert Reid
    position: SF
    G: 82
    GS: 5
    MP: 26
    leeway: -2
    Height: 6-8
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "G Missed (3P: 11)"
      56-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-77: 2, 5-12 Assist
      78-99: "Basket (3P: 12%63) [A: 78-97]"
    Off Reb: 5
    Def Reb: 4
    Assist: 13
    3PG: 00
    2PG: 01-32
    3PM: 33-35
    2PM: 36-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-34: Foul while shooting
      35-60: Missed
      61-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: John Lucas
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: -4
    Height: 6-3
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 9-11)"
      45-57: G Foul while shooting
      58-59: "G Turnover (Off Foul: 6)"
      60-87: 2, 7-12 Assist
      88-99: "Basket (3P: 10-11) [A: 88-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 34
    3PG: 00-03
    2PG: 04-30
    3PM: 31-44
    2PM: 45-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17: Foul while shooting
      18-61: Missed
      62: Foul
      63-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 17
    "!": no
  - name: Jim Petersen
    position: PF
    G: 82
    GS: 20
    MP: 20
    leeway: -2
    Height: 6-10
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-51: "G Missed (3P: 12)"
      52-63: G Foul while shooting
      64-78: "6-8 Turnover (Off Foul: 6)"
      79-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-33: Foul while shooting
      34-43: Missed
      44-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 0
    "!": no
  - name: Mitchell Wiggins
    position: SG
    G: 78
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-4
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-59: "G Missed (3P: 11)"
      60-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-81: 7-10 Assist
      82-99: "Basket (3P: 12%16) [A: 82-97]"
    Off Reb: 7
    Def Reb: 2
    Assist: 11
    3PG: none
    2PG: 00-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-44: Foul while shooting
      45-62: Missed
      63-78: Foul
      79-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 4
    "!": yes
  - name: Allen Leavell
    position: PG
    G: 74
    GS: 12
    MP: 16
    leeway: -2
    Height: 6-1
    Scoring: 19.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 2, 9-10)"
      45-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-88: 5-12 Assist
      89-99: "Basket (3P: 10-11) [A: 89-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 25
    3PG: 00-02
    2PG: 03-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-31: Foul while shooting
      32-56: Missed
      57-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 8
    "!": no
  - name: Steve Harris
    position: SG
    G: 57
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-5
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-62: "G Missed (3P: 12)"
      63-64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-84: G Assist
      85-99: "7-8 Basket (3P: 12%63) [A: 85-97]"
    Off Reb: 5
    Def Reb: 1
    Assist: 13
    3PG: none
    2PG: 00-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-37: Foul while shooting
      38-57: Missed
      58-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 25
    "!": no
  - name: Hank McDowell
    position: PF
    G: 22
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-9
    Scoring: 12.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: "G Missed (3P: 11-12)"
      47-66: G Foul while shooting
      67-77: "2, 9-10 Turnover (Off Foul: 6)"
      78-80: Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 9-10)"
      09-24: Foul while shooting
      25-52: Missed
      53-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 60
    "!": no
  - name: Craig Ehlo
    position: SG
    G: 36
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-6
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-61: "G Missed (3P: 10-12)"
      62-69: G Foul while shooting
      70-75: "G Turnover (Off Foul: 6)"
      76-89: 9 Assist
      90-99: "Basket (3P: 9) [A: 90-98]"
    Off Reb: 11
    Def Reb: 9
    Assist: 17
    3PG: 00-01
    2PG: 02-30
    3PM: 31-38
    2PM: 39-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-34: Foul while shooting
      35-47: Missed
      48-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 46
    "!": no
  - name: Granville Waiters
    position: C
    G: 43
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-11
    Scoring: 7.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "2, 5-10 Missed (3P: 11)"
      65: Foul while shooting
      66-83: "Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 5
    Assist: 9
    3PG: none
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-38: Foul while shooting
      39: Missed
      40-58: Foul
      59-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 39
    "!": no
