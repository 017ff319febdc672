format: 1
for: bankshot
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 6.5
home edge: 4.4
stays: William Cunningham (1 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -3
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-35: "G Missed (3P: 10-12)"
    36-52: G Foul while shooting
    53-67: "G Turnover (Off Foul: 6)"
    68-78: 5-12 Assist
    79-99: "Basket (3P: 9) [A: 79-93]"
  Off Reb: 6
  Def Reb: 6
  Assist: 14
  3PG: 00-02
  2PG: 03-33
  3PM: 34-41
  2PM: 42-99
  DEFENSE:
    00-11: "Turnover (Steal: 6-10)"
    12-24: Foul while shooting
    25-54: Missed
    55-60: Foul
    61-73: Block
    74-99: "Basket [A: 74-90]"
  INJ: 0
  "!": no
players:
  - name: Karl Malone
    position: PF
    G: 81
    GS: 81
    MP: 37
    leeway: 4
    Height: 6-9
    Scoring: 28.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-40: "G Missed (3P: 12%17)"
      41-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket (3P: 12%15) [A: 88-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 16
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-19: Foul while shooting
      20-47: Missed
      48-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-85]"
    INJ: 1
    "!": no
  - name: Jeff Hornacek
    position: SG
    G: 80
    GS: 80
    MP: 31
    leeway: -2
    Height: 6-4
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: "G Missed (3P: 9-10)"
      47-59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-85: G Assist
      86-99: "10-11 Basket (3P: 9-10) [A: 86-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 22
    3PG: 00-03
    2PG: 04-32
    3PM: 33-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-26: Foul while shooting
      27-60: Missed
      61-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Bryon Russell
    position: SF
    G: 82
    GS: 7
    MP: 27
    leeway: -1
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 2, 7-10)"
      57-78: 4-11 Foul while shooting
      79-83: "Turnover (Off Foul: 6)"
      84-94: Assist
      95-99: "Basket (3P: 2, 6-8) [A: 95-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-37: Foul while shooting
      38-54: Missed
      55-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 0
    "!": no
  - name: Adam Keefe
    position: C
    G: 80
    GS: 75
    MP: 26
    leeway: -2
    Height: 6-9
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-37: G Missed
      38-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-88: 7-10 Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: John Stockton
    position: PG
    G: 64
    GS: 64
    MP: 29
    leeway: -2
    Height: 6-1
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-19: "G Missed (3P: 7-8)"
      20-31: G Foul while shooting
      32-46: "G Turnover (Off Foul: 6)"
      47-89: 5-11 Assist
      90-99: "Basket (3P: 9-10) [A: 90-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 44
    3PG: 00-04
    2PG: 05-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-26: Foul while shooting
      27-59: Missed
      60-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 18
    "!": no
  - name: Howard Eisley
    position: PG
    G: 82
    GS: 18
    MP: 21
    leeway: -1
    Height: 6-2
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-45: "G Missed (3P: 9-11)"
      46: G Foul while shooting
      47-65: "G Turnover (Off Foul: 6)"
      66-83: G Assist
      84-99: "12 Basket (3P: 9-11) [A: 84-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 30
    3PG: 00-05
    2PG: 06-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-32: Foul while shooting
      33-58: Missed
      59-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 0
    "!": no
  - name: Shandon Anderson
    position: SG
    G: 82
    GS: 2
    MP: 20
    leeway: -1
    Height: 6-6
    Scoring: 16.9
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 10-11)"
      45-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-70: G Assist
      71-99: "11-12 Basket (3P: 11) [A: 71-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-30: Foul while shooting
      31-58: Missed
      59-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Greg Foster
    position: C
    G: 78
    GS: 49
    MP: 19
    leeway: 1
    Height: 6-11
    Scoring: 12.2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 11)"
      59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-78: 6-12 Assist
      79-99: "Basket (3P: 12) [A: 79-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    2PG: 00-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 9-10)"
      07-30: Foul while shooting
      31-51: Missed
      52-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 4
    "!": yes
  - name: Greg Ostertag
    position: C
    G: 63
    GS: 23
    MP: 20
    leeway: 2
    Height: 7-2
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-43: G Missed
      44-68: 2, 9-10 Foul while shooting
      69-95: "Turnover (Off Foul: 6)"
      96-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 4
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-30: Foul while shooting
      31: Missed
      32-45: Foul
      46-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 19
    "!": no
  - name: Antoine Carr
    position: PF
    G: 66
    GS: 8
    MP: 16
    leeway: 0
    Height: 6-9
    Scoring: 13.9
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: G Missed
      53-60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-75: G Assist
      76-99: "12 Basket [A: 76-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 7
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-34: Foul while shooting
      35: Missed
      36-54: Foul
      55-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 16
    "!": yes
  - name: Chris Morris
    position: SF
    G: 54
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-8
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: "G Missed (3P: 8-12)"
      66-71: G Foul while shooting
      72-79: "Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 9-12) [A: 85-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 28
    "!": no
  - name: Jacque Vaughn
    position: PG
    G: 45
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-1
    Scoring: 13.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-22: "G Missed (3P: 11)"
      23-36: G Foul while shooting
      37-61: "G Turnover (Off Foul: 6)"
      62-98: 2, 9-10 Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 28
    3PG: 00
    2PG: 01-25
    3PM: 26-30
    2PM: 31-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-39: Foul while shooting
      40-58: Missed
      59-77: Foul
      78-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 37
    "!": no
  - name: William Cunningham
    position: C
    G: 6
    GS: 2
    MP: 6
    leeway: -1
    Height: 6-11
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-77: 4-11 Missed
      78-84: Foul while shooting
      85-90: "Turnover (Off Foul: 6)"
      91-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 10
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-43: Foul while shooting
      44-56: Missed
      57-75: Foul
      76-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 70
    "!": no
  - name: Troy Hudson
    position: PG
    G: 8
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-1
    Scoring: 15.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-51: "G Missed (3P: 2, 8-10)"
      52-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-76: 7-11 Assist
      77-99: "Basket [A: 77-98]"
    Off Reb: 3
    Def Reb: 1
    Assist: 16
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-24: Foul while shooting
      25-55: Missed
      56-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
