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
stays: Dave Stallworth (1 of 2), Earl Monroe (2 of 2), Mike Riordan (1 of 2), Charlie Paulk (2 of 2), Luther Rackley (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
    leeway: 5
    Height: 6-4
    Scoring: 22.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-74: G Foul while shooting
      75-87: "6-8 Turnover (Off Foul: 6)"
      88-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 6
    Def Reb: 4
    Assist: 20
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-12)"
      21: Foul while shooting
      22-64: Missed
      65-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-04: G Foul
      05-51: G Missed
      52-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-87: 7-8 Assist
      88-99: "Basket [A: 88-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 13
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-12)"
      16-18: Foul while shooting
      19-44: Missed
      45: Foul
      46-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 2
    "!": no
  - name: Jerry Lucas
    position: C
    G: 77
    GS: 0
    MP: 38
    leeway: 6
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: G Missed
      34-39: G Foul while shooting
      40-52: "G Turnover (Off Foul: 6)"
      53-80: 4-12 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 10
    Def Reb: 10
    Assist: 15
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-16: Foul while shooting
      17-38: Missed
      39-40: Foul
      41-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 5
    "!": no
  - name: Bill Bradley
    position: SF
    G: 78
    GS: 0
    MP: 36
    leeway: 3
    Height: 6-5
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: G Missed
      51-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-73: G Assist
      74-99: "8-11 Basket [A: 74-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 16
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-28: Foul while shooting
      29-56: Missed
      57-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 4
    "!": no
  - name: Dick Barnett
    position: SG
    G: 79
    GS: 0
    MP: 29
    leeway: -2
    Height: 6-4
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: G Missed
      53-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-80: 6-12 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-10)"
      20-37: Foul while shooting
      38-65: Missed
      66-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 3
    "!": no
  - name: Phil Jackson
    position: PF
    G: 80
    GS: 0
    MP: 16
    leeway: -3
    Height: 6-8
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: G Missed
      45-68: G Foul while shooting
      69-83: "9-12 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 8
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-41: Foul while shooting
      42-50: Missed
      51-62: Foul
      63-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 2
    "!": yes
  - name: Earl Monroe
    position: SG
    G: 60
    GS: 0
    MP: 21
    leeway: 0
    Height: 6-3
    Scoring: 21.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: G Missed
      53-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-83: 7-11 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 15
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-35: Foul while shooting
      36-61: Missed
      62-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 22
    "!": yes
  - name: Dean Meminger
    position: SG
    G: 78
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-0
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: G Missed
      38-59: 4-11 Foul while shooting
      60-66: "Turnover (Off Foul: 6)"
      67-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 6
    Def Reb: 3
    Assist: 12
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-44: Foul while shooting
      45-59: Missed
      60-70: Foul
      71-82: Block
      83-99: "Basket [A: 83-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: G Missed
      51-68: 7-10 Foul while shooting
      69-83: "Turnover (Off Foul: 6)"
      84-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 10
    Def Reb: 10
    Assist: 5
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-39: Foul while shooting
      40: Missed
      41-52: Foul
      53-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 20
    "!": no
  - name: Willis Reed
    position: C
    G: 11
    GS: 0
    MP: 33
    leeway: -2
    Height: 6-10
    Scoring: 15.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: G Missed
      50-63: G Foul while shooting
      64-76: "6-8 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 9
    Def Reb: 8
    Assist: 9
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-21: Foul while shooting
      22-47: Missed
      48-51: Foul
      52-70: Block
      71-99: "Basket [A: 71-84]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: 3-11 Missed
      66-80: Foul while shooting
      81-89: "Turnover (Off Foul: 6)"
      90-95: Assist
      96-99: "Basket [A: 96-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-41: Foul while shooting
      42-49: Missed
      50-61: Foul
      62-81: Block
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
      05-53: G Missed
      54-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-97: 10-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 15
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-45: Foul while shooting
      46-61: Missed
      62-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: G Missed
      61-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-97: 9-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-44: Foul while shooting
      45-66: Missed
      67-78: Foul
      79-82: Block
      83-99: "Basket [A: 83-90]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: 4-11 Missed
      76-77: Foul while shooting
      78-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    2PG: 00-21
    2PM: 22-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-39: Foul while shooting
      40-44: Missed
      45-56: Foul
      57-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-75: 5-11 Missed
      76: Foul while shooting
      77-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 10
    2PG: 00-23
    2PM: 24-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-41: Foul while shooting
      42-45: Missed
      46-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: G Missed
      37-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-92: 2, 8-10 Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 5
    Def Reb: 3
    Assist: 15
    2PG: 00-28
    2PM: 29-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-11)"
      18-44: Foul while shooting
      45-64: Missed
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-76: 5-12 Missed
      77-79: Foul while shooting
      80-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 11
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-20: Foul while shooting
      21-45: Missed
      46-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-84]"
    INJ: 70
    "!": no
