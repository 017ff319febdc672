format: 1
for: bankshot
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 2.6
home edge: 6.6
Fast Break Offense: A
Fast Break Defense: 0
Pace: 2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
      08-43: "G Missed (3P: 12%77)"
      44-49: G Foul while shooting
      50-64: "3-11 Turnover (Off Foul: 6)"
      65-84: Assist
      85-99: "Basket (3P: 12%21) [A: 85-98]"
    Off Reb: 9
    Def Reb: 9
    Assist: 13
    2PG: 00-33
    3PM: 34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-26: Foul while shooting
      27-39: Missed
      40-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Rodney McCray
    position: SF
    G: 82
    GS: 82
    MP: 32
    leeway: -1
    Height: 6-7
    Scoring: 13
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-38: "G Missed (3P: 12%65)"
      39-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-87: 7-11 Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 14
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11: Foul while shooting
      12-41: Missed
      42: Foul
      43-60: Block
      61-99: "Basket [A: 61-80]"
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
      08-49: G Missed
      50-72: 6-10 Foul while shooting
      73-82: "Turnover (Off Foul: 6)"
      83-94: Assist
      95-99: "Basket [A: 95-98]"
    Off Reb: 13
    Def Reb: 10
    Assist: 7
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-28: Foul while shooting
      29: Missed
      30-36: Foul
      37-77: Block
      78-99: "Basket [A: 78-88]"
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
      08-51: "G Missed (3P: 12)"
      52-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "6-8 Basket (3P: 12%15) [A: 71-97]"
    Off Reb: 6
    Def Reb: 2
    Assist: 16
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-27: Foul while shooting
      28-57: Missed
      58-63: Foul
      64-69: Block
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
      08-54: "G Missed (3P: 11-12)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-77: 4-11 Assist
      78-99: "Basket (3P: 12%48) [A: 78-97]"
    Off Reb: 5
    Def Reb: 4
    Assist: 13
    3PG: 00
    2PG: 01-32
    3PM: 33-35
    2PM: 36-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-33: Foul while shooting
      34-60: Missed
      61-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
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
      08-45: "G Missed (3P: 9-11)"
      46-57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-90: 7-11 Assist
      91-99: "Basket (3P: 10-12) [A: 91-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 34
    3PG: 00-03
    2PG: 04-30
    3PM: 31-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16: Foul while shooting
      17-59: Missed
      60: Foul
      61-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 17
    "!": no
  - name: Jim Petersen
    position: PF
    G: 82
    GS: 20
    MP: 20
    leeway: -1
    Height: 6-10
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "G Missed (3P: 12%82)"
      56-70: 3-12 Foul while shooting
      71-82: "Turnover (Off Foul: 6)"
      83-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-35: Foul while shooting
      36-41: Missed
      42-57: Foul
      58-77: Block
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
      08-60: "G Missed (3P: 11)"
      61-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-77: 2, 7-12 Assist
      78-99: "Basket (3P: 12%17) [A: 78-97]"
    Off Reb: 7
    Def Reb: 2
    Assist: 11
    2PG: 00-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-43: Foul while shooting
      44-62: Missed
      63-78: Foul
      79-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: "G Missed (3P: 9-10)"
      51-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-85: 3-11 Assist
      86-99: "Basket (3P: 10-11) [A: 86-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 25
    3PG: 00-02
    2PG: 03-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-31: Foul while shooting
      32-55: Missed
      56-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-79: G Assist
      80-99: "2, 6-8 Basket (3P: 12%73) [A: 80-97]"
    Off Reb: 5
    Def Reb: 1
    Assist: 13
    2PG: 00-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-38: Foul while shooting
      39-56: Missed
      57-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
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
      08-49: "G Missed (3P: 11)"
      50-69: 3-12 Foul while shooting
      70-82: "Turnover (Off Foul: 6)"
      83-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-8)"
      10-30: Foul while shooting
      31-48: Missed
      49-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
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
      08-57: "G Missed (3P: 10-11)"
      58-69: G Foul while shooting
      70-75: "G Turnover (Off Foul: 6)"
      76-89: 9 Assist
      90-99: "Basket (3P: 9) [A: 90-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 17
    3PG: 00-01
    2PG: 02-30
    3PM: 31-38
    2PM: 39-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-39: Foul while shooting
      40-44: Missed
      45-58: Foul
      59-78: Block
      79-99: "Basket [A: 79-89]"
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
      08-69: "6-11 Missed (3P: 11)"
      70: Foul while shooting
      71-88: "Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 5
    Assist: 9
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-39: Foul while shooting
      40: Missed
      41-60: Foul
      61-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 39
    "!": no
