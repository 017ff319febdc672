format: 1
for: bankshot
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 7.1
home edge: 4.3
swing bonus: 4
stays: David Vaughn (2 of 3), Dickey Simpkins (2 of 2), Jason Caffey (1 of 2)
Fast Break Defense: -1
Pace: -1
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
    06-45: "G Missed (3P: 2, 9-10)"
    46-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-78: 7-11 Assist
    79-99: "Basket (3P: 9) [A: 79-92]"
  Off Reb: 7
  Def Reb: 6
  Assist: 13
  3PG: 00-02
  2PG: 03-30
  3PM: 31-41
  2PM: 42-99
  DEFENSE:
    00-14: "Turnover (Steal: 2, 7-12)"
    15-23: Foul while shooting
    24-57: Missed
    58-62: Foul
    63-73: Block
    74-99: "Basket [A: 74-90]"
  INJ: 0
  "!": no
players:
  - name: Michael Jordan
    position: SG
    G: 82
    GS: 82
    MP: 39
    leeway: -3
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 9)"
      57-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-85: 7-8 Assist
      86-99: "Basket (3P: 12) [A: 86-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 14
    3PG: 00
    2PG: 01-31
    3PM: 32-37
    2PM: 38-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22: Foul while shooting
      23-63: Missed
      64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Dennis Rodman
    position: PF
    G: 80
    GS: 66
    MP: 36
    leeway: 2
    Height: 6-7
    Scoring: 5.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-41: "G Missed (3P: 10-11)"
      42-45: G Foul while shooting
      46-68: "6-8 Turnover (Off Foul: 6)"
      69-98: Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 15
    Def Reb: 15
    Assist: 12
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-17: Foul while shooting
      18-63: Missed
      64-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 2
    "!": no
  - name: Ron Harper
    position: PG
    G: 82
    GS: 82
    MP: 28
    leeway: -3
    Height: 6-6
    Scoring: 13.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 9-10)"
      57-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-79: 6-10 Assist
      80-99: "Basket (3P: 11) [A: 80-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 16
    3PG: 00-01
    2PG: 02-30
    3PM: 31-41
    2PM: 42-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-33: Foul while shooting
      34-57: Missed
      58-65: Foul
      66-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 0
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 74
    GS: 52
    MP: 30
    leeway: -3
    Height: 6-10
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 7-8)"
      54-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-81: 6-8 Assist
      82-99: "Basket (3P: 9-10) [A: 82-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 21
    3PG: 00-04
    2PG: 05-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-20: Foul while shooting
      21-62: Missed
      63-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 8
    "!": no
  - name: Luc Longley
    position: C
    G: 58
    GS: 58
    MP: 29
    leeway: 4
    Height: 7-2
    Scoring: 15.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-47: G Missed
      48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-84: 7-10 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 14
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-31: Foul while shooting
      32-51: Missed
      52-63: Foul
      64-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 24
    "!": yes
  - name: Scottie Pippen
    position: SF
    G: 44
    GS: 44
    MP: 38
    leeway: 0
    Height: 6-8
    Scoring: 20.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 8-12)"
      53-58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-80: 5-11 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 23
    3PG: 00-05
    2PG: 06-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-30: Foul while shooting
      31-54: Missed
      55-57: Foul
      58-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 38
    "!": no
  - name: Randy Brown
    position: PG
    G: 71
    GS: 6
    MP: 16
    leeway: -1
    Height: 6-2
    Scoring: 10.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 12)"
      65-66: G Foul while shooting
      67-73: "5-9 Turnover (Off Foul: 6)"
      74-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 20
    3PG: none
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-45: Foul while shooting
      46-63: Missed
      64-77: Foul
      78-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 11
    "!": no
  - name: Steve Kerr
    position: PG
    G: 50
    GS: 0
    MP: 22
    leeway: 0
    Height: 6-3
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 2, 6-8)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-82: G Assist
      83-99: "7-8 Basket (3P: 7-10) [A: 83-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 13
    3PG: 00-11
    2PG: 12-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-22: Foul while shooting
      23-64: Missed
      65-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 32
    "!": no
  - name: Scott Burrell
    position: SF
    G: 80
    GS: 3
    MP: 14
    leeway: -1
    Height: 6-7
    Scoring: 15.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-70: "G Missed (3P: 2, 7-10)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-48: Foul while shooting
      49: Missed
      50-65: Foul
      66-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 2
    "!": yes
  - name: Jason Caffey
    position: PF
    G: 51
    GS: 8
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 15
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-40: "G Missed (3P: 12%19)"
      41-59: G Foul while shooting
      60-73: "2, 6-8 Turnover (Off Foul: 6)"
      74-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 11
    Def Reb: 7
    Assist: 8
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-33: Foul while shooting
      34-50: Missed
      51-65: Foul
      66-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 31
    "!": no
  - name: Jud Buechler
    position: SF
    G: 74
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-6
    Scoring: 13
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50: "G Turnover (Off Foul: 6)"
      51-81: 8-11 Assist
      82-99: "Basket (3P: 8-12) [A: 82-99]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-08
    2PG: 09-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-11)"
      18-29: Foul while shooting
      30-45: Missed
      46-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 8
    "!": no
  - name: Bill Wennington
    position: C
    G: 48
    GS: 8
    MP: 10
    leeway: -2
    Height: 7-0
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: G Missed
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-79: 2, 5-12 Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-11)"
      10-37: Foul while shooting
      38-58: Missed
      59-77: Foul
      78-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 34
    "!": no
  - name: Joe Kleine
    position: C
    G: 46
    GS: 1
    MP: 9
    leeway: 0
    Height: 6-11
    Scoring: 9.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: G Missed
      51: G Foul while shooting
      52-75: "G Turnover (Off Foul: 6)"
      76-97: 10-11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 12
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-37: Foul while shooting
      38-56: Missed
      57-75: Foul
      76-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 36
    "!": no
  - name: Dickey Simpkins
    position: PF
    G: 21
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-9
    Scoring: 13
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-22: "G Missed (3P: 11-12)"
      23-55: G Foul while shooting
      56-69: "2, 8-10 Turnover (Off Foul: 6)"
      70-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 5
    Def Reb: 3
    Assist: 11
    3PG: 00
    2PG: 01-40
    3PM: 41-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-40: Foul while shooting
      41-56: Missed
      57-75: Foul
      76-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 61
    "!": no
  - name: Rusty LaRue
    position: PG
    G: 14
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-2
    Scoring: 13.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-73: "4-11 Missed (3P: 7-10)"
      74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 9-10) [A: 81-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 8
    3PG: 00-05
    2PG: 06-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-31: Foul while shooting
      32-53: Missed
      54-65: Foul
      66-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 68
    "!": no
  - name: Keith Booth
    position: SF
    G: 6
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-6
    Scoring: 16.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 9-10)"
      50-62: G Foul while shooting
      63-76: "G Turnover (Off Foul: 6)"
      77-85: 2, 7-10 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 12
    3PG: 00-01
    2PG: 02-29
    3PM: 30-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-30: Foul while shooting
      31-57: Missed
      58-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 70
    "!": no
  - name: David Vaughn
    position: PF
    G: 3
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-9
    Scoring: 14.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-50: G Missed
      51-64: 3-12 Foul while shooting
      65-69: "Turnover (Off Foul: 6)"
      70-79: Assist
      80-99: "Basket [A: 80-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-24: Foul while shooting
      25-57: Missed
      58-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
