format: 1
for: bankshot
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 102
season margin: 6.5
home edge: 4.3
swing bonus: 4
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
  Height: none
  Scoring: 0
  Ball handler: none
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
      08-42: "G Missed (3P: 12%26)"
      43-70: G Foul while shooting
      71-74: "G Turnover (Off Foul: 6)"
      75-87: 11-12 Assist
      88-99: "Basket (3P: 12%13) [A: 88-98]"
    Off Reb: 6
    Def Reb: 10
    Assist: 16
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-20: Foul while shooting
      21-46: Missed
      47-50: Foul
      51-67: Block
      68-99: "Basket [A: 68-84]"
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
      08-48: "G Missed (3P: 9-10)"
      49-62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-88: 3-11 Assist
      89-99: "Basket (3P: 9-10) [A: 89-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 22
    3PG: 00-03
    2PG: 04-32
    3PM: 33-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-60: Missed
      61-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 2
    "!": no
  - name: Bryon Russell
    position: SF
    G: 82
    GS: 7
    MP: 27
    leeway: 0
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 7-11)"
      61-81: 6-12 Foul while shooting
      82-85: "Turnover (Off Foul: 6)"
      86-95: Assist
      96-99: "Basket (3P: 6-8) [A: 96-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-38: Foul while shooting
      39-50: Missed
      51-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 0
    "!": no
  - name: Adam Keefe
    position: C
    G: 80
    GS: 75
    MP: 26
    leeway: -1
    Height: 6-9
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-41: G Missed
      42-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-86: 7-11 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-19: Foul while shooting
      20-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-85]"
    INJ: 2
    "!": no
  - name: John Stockton
    position: PG
    G: 64
    GS: 64
    MP: 29
    leeway: -1
    Height: 6-1
    Scoring: 16.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-18: "G Missed (3P: 9-11)"
      19-31: G Foul while shooting
      32-46: "G Turnover (Off Foul: 6)"
      47-90: 5-11 Assist
      91-99: "Basket (3P: 9-10) [A: 91-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 44
    3PG: 00-04
    2PG: 05-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-60: Missed
      61-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 18
    "!": no
  - name: Howard Eisley
    position: PG
    G: 82
    GS: 18
    MP: 21
    leeway: 0
    Height: 6-2
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 9-12)"
      45-49: G Foul while shooting
      50-68: "G Turnover (Off Foul: 6)"
      69-87: 5-11 Assist
      88-99: "Basket (3P: 9-11) [A: 88-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 30
    3PG: 00-05
    2PG: 06-30
    3PM: 31-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-35: Foul while shooting
      36-57: Missed
      58-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 10-11)"
      49-65: G Foul while shooting
      66-73: "4-12 Turnover (Off Foul: 6)"
      74-75: Assist
      76-99: "Basket (3P: 12) [A: 76-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-34: Foul while shooting
      35-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 12)"
      57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-80: 2, 6-8 Assist
      81-99: "Basket (3P: 12%38) [A: 81-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-30
    3PM: 31-32
    2PM: 33-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-12)"
      07-29: Foul while shooting
      30-47: Missed
      48-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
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
      69-93: "Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 4
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-26: Foul while shooting
      27: Missed
      28-38: Foul
      39-91: Block
      92-99: "Basket [A: 92-95]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: G Missed
      59-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-77: 5-12 Assist
      78-99: "Basket [A: 78-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 7
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-34: Foul while shooting
      35: Missed
      36-54: Foul
      55-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 16
    "!": yes
  - name: Chris Morris
    position: SF
    G: 54
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-8
    Scoring: 17
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 8-11)"
      65-70: G Foul while shooting
      71-81: "11-12 Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket (3P: 7-8) [A: 89-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: 00-05
    2PG: 06-28
    3PM: 29-51
    2PM: 52-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-45: Foul while shooting
      46: Missed
      47-65: Foul
      66-91: Block
      92-99: "Basket [A: 92-95]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-24: "G Missed (3P: 11)"
      25-36: G Foul while shooting
      37-63: "G Turnover (Off Foul: 6)"
      64-98: 9-10 Assist
      99: "Basket (3P: 9) [A: 99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 28
    3PG: 00
    2PG: 01-25
    3PM: 26-30
    2PM: 31-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-37: Foul while shooting
      38-59: Missed
      60-78: Foul
      79-81: Block
      82-99: "Basket [A: 82-91]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-69: G Missed
      70-76: 9 Foul while shooting
      77-81: "Turnover (Off Foul: 6)"
      82-83: Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 11
    Def Reb: 9
    Assist: 10
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-41: Foul while shooting
      42-54: Missed
      55-73: Foul
      74-82: Block
      83-99: "Basket [A: 83-91]"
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
      08-55: "G Missed (3P: 2, 8-10)"
      56-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-82: 8-12 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 16
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-20: Foul while shooting
      21-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
