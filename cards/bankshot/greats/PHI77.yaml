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
home edge: 8.5
swing bonus: 5
stays: Fred Carter (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: 3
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
    06-36: G Missed
    37-50: G Foul while shooting
    51-69: "G Turnover (Off Foul: 6)"
    70-80: 8-10 Assist
    81-99: "Basket [A: 81-91]"
  Off Reb: 6
  Def Reb: 4
  Assist: 13
  3PG: none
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
    leeway: -1
    Height: 6-7
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: G Missed
      43-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-90: 8-12 Assist
      91-99: "Basket [A: 91-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 15
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-10)"
      22-26: Foul while shooting
      27-42: Missed
      43-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-85]"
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
      09-42: G Missed
      43-55: G Foul while shooting
      56-77: "7-11 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 9
    Assist: 15
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-29: Foul while shooting
      30-58: Missed
      59-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-86]"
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
      09-56: G Missed
      57-66: G Foul while shooting
      67-86: "7-11 Turnover (Off Foul: 6)"
      87-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-21: Foul while shooting
      22-63: Missed
      64-68: Foul
      69-70: Block
      71-99: "Basket [A: 71-84]"
    INJ: 1
    "!": no
  - name: World B. Free
    position: SG
    G: 78
    GS: 0
    MP: 29
    leeway: -5
    Height: 6-3
    Scoring: 22.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-44: G Missed
      45-62: G Foul while shooting
      63-73: "5-11 Turnover (Off Foul: 6)"
      74-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 3
    Def Reb: 0
    Assist: 17
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-22: Foul while shooting
      23-57: Missed
      58-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 4
    "!": no
  - name: Doug Collins
    position: SG
    G: 58
    GS: 0
    MP: 35
    leeway: -1
    Height: 6-6
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: G Missed
      43-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-78: G Assist
      79-99: "2, 9-10 Basket [A: 79-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 19
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-20: Foul while shooting
      21-61: Missed
      62-65: Foul
      66-69: Block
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
      09-52: G Missed
      53: G Foul while shooting
      54-75: "9 Turnover (Off Foul: 6)"
      76-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-26: Foul while shooting
      27: Missed
      28-41: Foul
      42-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: G Missed
      40-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-91: 7-10 Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-24: Foul while shooting
      25-61: Missed
      62-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 7
    "!": no
  - name: Harvey Catchings
    position: C
    G: 53
    GS: 0
    MP: 16
    leeway: 0
    Height: 6-9
    Scoring: 7.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-65: G Missed
      66-77: 8-11 Foul while shooting
      78-88: "Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-36: Foul while shooting
      37: Missed
      38-57: Foul
      58-94: Block
      95-99: "Basket [A: 95-96]"
    INJ: 29
    "!": no
  - name: Darryl Dawkins
    position: C
    G: 59
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-11
    Scoring: 17.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-30: G Missed
      31-43: G Foul while shooting
      44-65: "8-12 Turnover (Off Foul: 6)"
      66-73: Assist
      74-99: "Basket [A: 74-95]"
    Off Reb: 10
    Def Reb: 10
    Assist: 6
    3PG: none
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-36: Foul while shooting
      37: Missed
      38-59: Foul
      60-93: Block
      94-99: "Basket [A: 94-96]"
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
      09-48: G Missed
      49: G Foul while shooting
      50-70: "G Turnover (Off Foul: 6)"
      71-92: 9-10 Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 10
    Def Reb: 6
    Assist: 11
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-10)"
      22-44: Foul while shooting
      45-54: Missed
      55-74: Foul
      75-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: G Missed
      54-55: G Foul while shooting
      56-76: "4-11 Turnover (Off Foul: 6)"
      77-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    3PG: none
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-41: Foul while shooting
      42-56: Missed
      57-79: Foul
      80-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 50
    "!": no
  - name: Fred Carter
    position: SG
    G: 14
    GS: 0
    MP: 17
    leeway: 1
    Height: 6-3
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-61: 3-11 Missed
      62: Foul while shooting
      63-68: "Turnover (Off Foul: 6)"
      69-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 3
    Def Reb: 0
    Assist: 13
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-11)"
      23-38: Foul while shooting
      39-62: Missed
      63-76: Foul
      77-80: Block
      81-99: "Basket [A: 81-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: G Missed
      53-57: G Foul while shooting
      58-73: "2, 9-10 Turnover (Off Foul: 6)"
      74-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 14
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-26: Foul while shooting
      27-59: Missed
      60-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-60: G Missed
      61: G Foul while shooting
      62-76: "G Turnover (Off Foul: 6)"
      77-97: 9-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 4
    Assist: 15
    3PG: none
    2PG: 00-24
    2PM: 25-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-11)"
      23-27: Foul while shooting
      28-59: Missed
      60-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-85]"
    INJ: 50
    "!": no
