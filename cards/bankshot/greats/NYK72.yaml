format: 1
for: bankshot
options:
  - no-threes
id: NYK72
name: 1971-72 New York Knicks
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 2.5
home edge: 3.5
swing bonus: 1
stays: Dave Stallworth (1 of 2), Earl Monroe (2 of 2), Mike Riordan (1 of 2), Charlie Paulk (2 of 2), Luther Rackley (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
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
    00-04: G Foul
    05-43: G Missed
    44-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-77: 2, 5-10 Assist
    78-99: "Basket [A: 78-90]"
  Off Reb: 5
  Def Reb: 5
  Assist: 14
  3PG: none
  2PG: 00-31
  2PM: 32-99
  DEFENSE:
    00-14: "Turnover (Steal: 7-11)"
    15-26: Foul while shooting
    27-55: Missed
    56-61: Foul
    62-73: Block
    74-99: "Basket [A: 74-88]"
  INJ: 0
  "!": no
players:
  - name: Walt Frazier
    position: PG
    G: 77
    GS: 0
    MP: 41
    leeway: 3
    Height: 6-4
    Scoring: 22.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: G Missed
      55-78: G Foul while shooting
      79-86: "9-10 Turnover (Off Foul: 6)"
      87: Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 6
    Def Reb: 4
    Assist: 20
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-12)"
      23: Foul while shooting
      24-63: Missed
      64-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 5
    "!": no
  - name: Dave DeBusschere
    position: PF
    G: 80
    GS: 0
    MP: 38
    leeway: 4
    Height: 6-6
    Scoring: 16
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-49: G Missed
      50-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-85: 8-11 Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 9
    Def Reb: 8
    Assist: 13
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-18: Foul while shooting
      19-45: Missed
      46: Foul
      47-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 2
    "!": no
  - name: Jerry Lucas
    position: C
    G: 77
    GS: 0
    MP: 38
    leeway: 4
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: G Missed
      34-39: G Foul while shooting
      40-52: "G Turnover (Off Foul: 6)"
      53-83: 5-12 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 11
    Def Reb: 11
    Assist: 15
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-17: Foul while shooting
      18-38: Missed
      39-40: Foul
      41-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 5
    "!": no
  - name: Bill Bradley
    position: SF
    G: 78
    GS: 0
    MP: 36
    leeway: 1
    Height: 6-5
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: G Missed
      51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "2, 8-10 Basket [A: 75-95]"
    Off Reb: 1
    Def Reb: 0
    Assist: 16
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-29: Foul while shooting
      30-56: Missed
      57-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 4
    "!": no
  - name: Dick Barnett
    position: SG
    G: 79
    GS: 0
    MP: 29
    leeway: -3
    Height: 6-4
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: G Missed
      54-59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-82: 6-10 Assist
      83-99: "Basket [A: 83-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-12)"
      23-40: Foul while shooting
      41-64: Missed
      65-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 3
    "!": no
  - name: Phil Jackson
    position: PF
    G: 80
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-8
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-44: G Missed
      45-66: G Foul while shooting
      67-80: "6-8 Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 8
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-42: Foul while shooting
      43-49: Missed
      50-61: Foul
      62-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 2
    "!": yes
  - name: Earl Monroe
    position: SG
    G: 60
    GS: 0
    MP: 21
    leeway: -3
    Height: 6-3
    Scoring: 21.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-52: G Missed
      53-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-85: 7-10 Assist
      86-99: "Basket [A: 86-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-11)"
      22-38: Foul while shooting
      39-63: Missed
      64-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 22
    "!": yes
  - name: Dean Meminger
    position: SG
    G: 78
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-0
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-70: 8-12 Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 6
    Def Reb: 3
    Assist: 12
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23-49: Foul while shooting
      50-60: Missed
      61-72: Foul
      73-84: Block
      85-99: "Basket [A: 85-91]"
    INJ: 4
    "!": no
  - name: Luther Rackley
    position: C
    G: 62
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-10
    Scoring: 14.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: G Missed
      49-69: 7-10 Foul while shooting
      70-83: "Turnover (Off Foul: 6)"
      84-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 10
    Def Reb: 10
    Assist: 5
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13-39: Foul while shooting
      40-46: Missed
      47-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 20
    "!": no
  - name: Willis Reed
    position: C
    G: 11
    GS: 0
    MP: 33
    leeway: 0
    Height: 6-10
    Scoring: 15.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: G Missed
      54-62: G Foul while shooting
      63-76: "2, 6-8 Turnover (Off Foul: 6)"
      77-89: Assist
      90-99: "Basket [A: 90-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-20: Foul while shooting
      21-42: Missed
      43-46: Foul
      47-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Eddie Mast
    position: PF
    G: 40
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-9
    Scoring: 14.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: 4-12 Missed
      68-81: Foul while shooting
      82-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-42: Foul while shooting
      43-53: Missed
      54-65: Foul
      66-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 42
    "!": no
  - name: Dave Stallworth
    position: SF
    G: 14
    GS: 0
    MP: 16
    leeway: 1
    Height: 6-7
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: G Missed
      56-70: G Foul while shooting
      71-75: "G Turnover (Off Foul: 6)"
      76-92: 9-11 Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 5
    Def Reb: 3
    Assist: 15
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-45: Foul while shooting
      46-60: Missed
      61-72: Foul
      73-82: Block
      83-99: "Basket [A: 83-90]"
    INJ: 68
    "!": no
  - name: Eddie Miles
    position: SG
    G: 42
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-4
    Scoring: 12.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: G Missed
      66-72: G Foul while shooting
      73-79: "G Turnover (Off Foul: 6)"
      80-96: 10-12 Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-47: Foul while shooting
      48-67: Missed
      68-79: Foul
      80-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 40
    "!": no
  - name: Charlie Paulk
    position: PF
    G: 28
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-8
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: 4-12 Missed
      75-76: Foul while shooting
      77-92: "Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-21
    2PM: 22-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-45: Foul while shooting
      46-56: Missed
      57-67: Foul
      68-82: Block
      83-99: "Basket [A: 83-90]"
    INJ: 54
    "!": no
  - name: Greg Fillmore
    position: C
    G: 10
    GS: 0
    MP: 7
    leeway: -1
    Height: 7-1
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: 4-11 Missed
      71-74: Foul while shooting
      75-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 10
    3PG: none
    2PG: 00-23
    2PM: 24-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-40: Foul while shooting
      41-43: Missed
      44-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 70
    "!": no
  - name: Mike Price
    position: SG
    G: 6
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-3
    Scoring: 16
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: G Missed
      34-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-95: 2, 8-10 Assist
      96-99: "Basket [A: 96-98]"
    Off Reb: 6
    Def Reb: 4
    Assist: 15
    3PG: none
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-10)"
      20-46: Foul while shooting
      47-64: Missed
      65-76: Foul
      77-82: Block
      83-99: "Basket [A: 83-90]"
    INJ: 70
    "!": no
  - name: Mike Riordan
    position: SF
    G: 4
    GS: 0
    MP: 8
    leeway: 0
    Height: 6-4
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-76: 5-12 Missed
      77-80: Foul while shooting
      81-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 11
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-10)"
      15-24: Foul while shooting
      25-52: Missed
      53-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-84]"
    INJ: 70
    "!": no
