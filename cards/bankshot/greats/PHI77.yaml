format: 1
for: bankshot
options:
  - no-threes
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 3.9
home edge: 7.3
stays: Fred Carter (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: 3
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-36: G Missed
    37-50: G Foul while shooting
    51-69: "G Turnover (Off Foul: 6)"
    70-80: 8-10 Assist
    81-99: "Basket [A: 81-91]"
  Off Reb: 6
  Def Reb: 4
  Assist: 13
  2PG: 00-33
  2PM: 34-99
  DEFENSE:
    00-15: "Turnover (Steal: 2, 7-10)"
    16-22: Foul while shooting
    23-51: Missed
    52-56: Foul
    57-71: Block
    72-99: "Basket [A: 72-87]"
  INJ: 0
  "!": no
players:
  - name: Julius Erving
    position: SF
    G: 82
    GS: 0
    MP: 36
    leeway: 3
    Height: 6-7
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: G Missed
      45-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-88: 8-11 Assist
      89-99: "Basket [A: 89-96]"
    Off Reb: 9
    Def Reb: 8
    Assist: 15
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-25: Foul while shooting
      26-41: Missed
      42-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 0
    "!": no
  - name: George McGinnis
    position: PF
    G: 79
    GS: 0
    MP: 35
    leeway: 5
    Height: 6-8
    Scoring: 24.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: G Missed
      47-59: G Foul while shooting
      60-80: "8-11 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 8
    Assist: 15
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-29: Foul while shooting
      30-58: Missed
      59-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 3
    "!": yes
  - name: Henry Bibby
    position: PG
    G: 81
    GS: 0
    MP: 33
    leeway: -3
    Height: 6-1
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-55: G Missed
      56-65: G Foul while shooting
      66-86: "7-12 Turnover (Off Foul: 6)"
      87-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-20: Foul while shooting
      21-64: Missed
      65-67: Foul
      68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 1
    "!": no
  - name: World B. Free
    position: SG
    G: 78
    GS: 0
    MP: 29
    leeway: -4
    Height: 6-3
    Scoring: 22.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: G Missed
      47-63: G Foul while shooting
      64-74: "6-12 Turnover (Off Foul: 6)"
      75-89: Assist
      90-99: "Basket [A: 90-97]"
    Off Reb: 3
    Def Reb: 0
    Assist: 17
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-84]"
    INJ: 4
    "!": no
  - name: Doug Collins
    position: SG
    G: 58
    GS: 0
    MP: 35
    leeway: 4
    Height: 6-6
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: G Missed
      40-44: G Foul while shooting
      45-57: "G Turnover (Off Foul: 6)"
      58-79: G Assist
      80-99: "10-12 Basket [A: 80-95]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-21: Foul while shooting
      22-60: Missed
      61-66: Foul
      67-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 24
    "!": no
  - name: Caldwell Jones
    position: C
    G: 82
    GS: 0
    MP: 25
    leeway: 0
    Height: 6-11
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-45: G Missed
      46-47: G Foul while shooting
      48-69: "8-11 Turnover (Off Foul: 6)"
      70-87: Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 7
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-8)"
      12-28: Foul while shooting
      29: Missed
      30-44: Foul
      45-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 0
    "!": no
  - name: Steve Mix
    position: SF
    G: 75
    GS: 0
    MP: 26
    leeway: -1
    Height: 6-7
    Scoring: 16.1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-37: G Missed
      38-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-87: 6-11 Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-25: Foul while shooting
      26-59: Missed
      60-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 7
    "!": no
  - name: Harvey Catchings
    position: C
    G: 53
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-9
    Scoring: 7.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-54: G Missed
      55-62: G Foul while shooting
      63-86: "7-8 Turnover (Off Foul: 6)"
      87-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13-33: Foul while shooting
      34: Missed
      35-54: Foul
      55-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 29
    "!": no
  - name: Darryl Dawkins
    position: C
    G: 59
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 17.9
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-26: G Missed
      27-35: G Foul while shooting
      36-54: "4-11 Turnover (Off Foul: 6)"
      55-69: Assist
      70-99: "Basket [A: 70-93]"
    Off Reb: 10
    Def Reb: 10
    Assist: 6
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-11)"
      11-35: Foul while shooting
      36: Missed
      37-58: Foul
      59-94: Block
      95-99: "Basket [A: 95-96]"
    INJ: 23
    "!": no
  - name: Joe Bryant
    position: PF
    G: 61
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-10
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-45: G Missed
      46-48: G Foul while shooting
      49-70: "G Turnover (Off Foul: 6)"
      71-90: 2, 9-10 Assist
      91-99: "Basket [A: 91-97]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-12)"
      24-46: Foul while shooting
      47-52: Missed
      53-73: Foul
      74-86: Block
      87-99: "Basket [A: 87-92]"
    INJ: 21
    "!": no
  - name: Mike Dunleavy
    position: PG
    G: 32
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-3
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: G Missed
      48-54: G Foul while shooting
      55-73: "G Turnover (Off Foul: 6)"
      74-86: 11-12 Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-39: Foul while shooting
      40-56: Missed
      57-79: Foul
      80-84: Block
      85-99: "Basket [A: 85-91]"
    INJ: 50
    "!": no
  - name: Fred Carter
    position: SG
    G: 14
    GS: 0
    MP: 17
    leeway: 0
    Height: 6-3
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-60: 3-12 Missed
      61: Foul while shooting
      62-72: "Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 3
    Def Reb: 0
    Assist: 13
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-12)"
      23-34: Foul while shooting
      35-59: Missed
      60-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 68
    "!": no
  - name: Jim Barnett
    position: SG
    G: 16
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-4
    Scoring: 11.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-41: G Missed
      42-45: G Foul while shooting
      46-59: "G Turnover (Off Foul: 6)"
      60-92: 11 Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 14
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-12)"
      14-30: Foul while shooting
      31-59: Missed
      60-74: Foul
      75-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 66
    "!": no
  - name: Terry Furlow
    position: SG
    G: 32
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-4
    Scoring: 18.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-67: G Missed
      68: G Foul while shooting
      69-78: "G Turnover (Off Foul: 6)"
      79-96: 2, 9-10 Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 10
    Def Reb: 6
    Assist: 15
    2PG: 00-24
    2PM: 25-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-23: Foul while shooting
      24-56: Missed
      57-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 50
    "!": no
