format: 1
for: bankshot
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 3.2
home edge: 3.4
swing bonus: 1
stays: Edy Tavares (2 of 2), Kyle Korver (2 of 2), Mike Dunleavy (1 of 2), Andrew Bogut (2 of 2), DeAndre Liggins (1 of 2), Deron Williams (2 of 2), Derrick Williams (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -2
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
    05-42: "G Missed (3P: 7-11)"
    43-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-76: 5-11 Assist
    77-99: "Basket (3P: 8-11) [A: 77-90]"
  Off Reb: 2
  Def Reb: 5
  Assist: 13
  3PG: 00-10
  2PG: 11-32
  3PM: 33-61
  2PM: 62-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-12)"
    09-14: Foul while shooting
    15-51: Missed
    52-57: Foul
    58-66: Block
    67-99: "Basket [A: 67-86]"
  INJ: 0
  "!": no
players:
  - name: LeBron James
    position: SF
    G: 74
    GS: 74
    MP: 38
    leeway: -1
    Height: 6-9
    Scoring: 27.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 2, 6-8)"
      25-37: G Foul while shooting
      38-46: "G Turnover (Off Foul: 6)"
      47-85: 2, 7-10 Assist
      86-99: "Basket (3P: 2, 9-10) [A: 86-94]"
    Off Reb: 3
    Def Reb: 8
    Assist: 34
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15: Foul while shooting
      16-45: Missed
      46: Foul
      47-61: Block
      62-99: "Basket [A: 62-80]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 72
    GS: 72
    MP: 35
    leeway: 0
    Height: 6-2
    Scoring: 28.6
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 7-8)"
      44-50: G Foul while shooting
      51-53: "G Turnover (Off Foul: 6)"
      54-78: G Assist
      79-99: "2, 7-10 Basket (3P: 7-8) [A: 79-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-08
    2PG: 09-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14: Foul while shooting
      15-53: Missed
      54-60: Block
      61-99: "Basket [A: 61-79]"
    INJ: 10
    "!": no
  - name: Tristan Thompson
    position: C
    G: 78
    GS: 78
    MP: 30
    leeway: 1
    Height: 6-9
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 12%69)"
      39-62: 7-10 Foul while shooting
      63-68: "Turnover (Off Foul: 6)"
      69-85: Assist
      86-99: "Basket [A: 86-95]"
    Off Reb: 11
    Def Reb: 9
    Assist: 5
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-12: Foul while shooting
      13-35: Missed
      36-38: Foul
      39-60: Block
      61-99: "Basket [A: 61-79]"
    INJ: 4
    "!": no
  - name: Iman Shumpert
    position: SG
    G: 76
    GS: 31
    MP: 25
    leeway: -1
    Height: 6-5
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 6-10)"
      73-75: G Foul while shooting
      76-85: "9-11 Turnover (Off Foul: 6)"
      86-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-24: Foul while shooting
      25-49: Missed
      50-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 6
    "!": no
  - name: Kevin Love
    position: PF
    G: 60
    GS: 60
    MP: 31
    leeway: 1
    Height: 6-10
    Scoring: 24
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 7-12)"
      59-70: G Foul while shooting
      71-76: "G Turnover (Off Foul: 6)"
      77-88: 5-11 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-95]"
    Off Reb: 6
    Def Reb: 11
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-16: Foul while shooting
      17-53: Missed
      54-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-80]"
    INJ: 22
    "!": no
  - name: Richard Jefferson
    position: SF
    G: 79
    GS: 13
    MP: 20
    leeway: 0
    Height: 6-7
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 5-10)"
      57-70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-91: Assist
      92-99: "Basket (3P: 7-10) [A: 92-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-29: Foul while shooting
      30-53: Missed
      54-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 3
    "!": no
  - name: Channing Frye
    position: C
    G: 74
    GS: 15
    MP: 19
    leeway: 0
    Height: 7-0
    Scoring: 19.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 2, 5-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "7-8 Basket (3P: 6-11) [A: 77-92]"
    Off Reb: 3
    Def Reb: 7
    Assist: 5
    3PG: 00-17
    2PG: 18-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-25: Foul while shooting
      26-47: Missed
      48-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-84]"
    INJ: 8
    "!": yes
  - name: J.R. Smith
    position: SG
    G: 41
    GS: 35
    MP: 29
    leeway: -3
    Height: 6-6
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-80: "2, 5-12 Missed (3P: 2, 5-12)"
      81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 4-11) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-18
    2PG: 19-24
    3PM: 25-81
    2PM: 82-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-24: Foul while shooting
      25-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 41
    "!": no
  - name: Kyle Korver
    position: SG
    G: 35
    GS: 1
    MP: 25
    leeway: 1
    Height: 6-7
    Scoring: 17.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 4-11)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "8-11 Basket (3P: 5-12) [A: 77-93]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-23
    2PG: 24-32
    3PM: 33-82
    2PM: 83-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-20: Foul while shooting
      21-54: Missed
      55-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 47
    "!": no
  - name: DeAndre Liggins
    position: SG
    G: 61
    GS: 19
    MP: 12
    leeway: 0
    Height: 6-6
    Scoring: 7.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "4-12 Missed (3P: 8-11)"
      70-74: Foul while shooting
      75-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-07
    2PG: 08-26
    3PM: 27-50
    2PM: 51-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-48: Missed
      49-63: Foul
      64-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 21
    "!": no
  - name: Deron Williams
    position: PG
    G: 24
    GS: 4
    MP: 20
    leeway: 3
    Height: 6-3
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 6-8)"
      38: G Foul while shooting
      39-55: "G Turnover (Off Foul: 6)"
      56-82: 3-11 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-16: Foul while shooting
      17-49: Missed
      50-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-81]"
    INJ: 58
    "!": no
  - name: Derrick Williams
    position: PF
    G: 25
    GS: 0
    MP: 17
    leeway: 1
    Height: 6-8
    Scoring: 14.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 5-10)"
      53-67: G Foul while shooting
      68-73: "2, 8-10 Turnover (Off Foul: 6)"
      74-82: Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-17: Foul while shooting
      18-55: Missed
      56-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-82]"
    INJ: 57
    "!": no
  - name: Kay Felder
    position: PG
    G: 42
    GS: 0
    MP: 9
    leeway: -1
    Height: 5-9
    Scoring: 16.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 9-10)"
      51-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-92: 9-12 Assist
      93-99: "Basket (3P: 10-12) [A: 93-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 21
    3PG: 00-02
    2PG: 03-27
    3PM: 28-38
    2PM: 39-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-38: Foul while shooting
      39-42: Missed
      43-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 40
    "!": no
  - name: Jordan McRae
    position: SG
    G: 37
    GS: 4
    MP: 10
    leeway: 0
    Height: 6-5
    Scoring: 16.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 8-11)"
      71-79: 5-11 Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-89: Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-24: Foul while shooting
      25-41: Missed
      42-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 45
    "!": no
  - name: James Jones
    position: SF
    G: 48
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 13.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 2, 5-12)"
      62-68: 2, 5-12 Foul while shooting
      69: "Turnover (Off Foul: 6)"
      70-80: Assist
      81-99: "Basket (3P: 5-11) [A: 81-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-20
    2PG: 21-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-34: Foul while shooting
      35-36: Missed
      37-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-87]"
    INJ: 34
    "!": no
  - name: Mike Dunleavy
    position: SF
    G: 23
    GS: 2
    MP: 16
    leeway: -1
    Height: 6-9
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "G Missed (3P: 5-11)"
      74-80: Foul while shooting
      81-84: "Turnover (Off Foul: 6)"
      85-92: Assist
      93-99: "Basket (3P: 6-10) [A: 93-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-28: Foul while shooting
      29-54: Missed
      55-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-85]"
    INJ: 59
    "!": no
  - name: Chris Andersen
    position: C
    G: 12
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-10
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 9-12)"
      66-80: 6-8 Foul while shooting
      81-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 7
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-31
    3PM: 32-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-38: Foul while shooting
      39: Missed
      40-54: Foul
      55-82: Block
      83-99: "Basket [A: 83-90]"
    INJ: 70
    "!": no
  - name: Edy Tavares
    position: C
    G: 1
    GS: 0
    MP: 24
    leeway: -4
    Height: 7-3
    Scoring: 11.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: G Missed
      55-60: G Foul while shooting
      61-73: "7-10 Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket [A: 80-93]"
    Off Reb: 8
    Def Reb: 9
    Assist: 11
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-22: Foul while shooting
      23: Missed
      24-32: Foul
      33-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 70
    "!": no
  - name: Larry Sanders
    position: C
    G: 5
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-11
    Scoring: 12.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: G Missed
      55-61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-83: 8-11 Assist
      84-99: "Basket [A: 84-94]"
    Off Reb: 6
    Def Reb: 6
    Assist: 11
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-32: Foul while shooting
      33-40: Missed
      41-53: Foul
      54-74: Block
      75-99: "Basket [A: 75-86]"
    INJ: 70
    "!": no
  - name: Dahntay Jones
    position: SF
    G: 1
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-6
    Scoring: 17.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 8-10)"
      55-63: G Foul while shooting
      64-67: "G Turnover (Off Foul: 6)"
      68-80: 7-10 Assist
      81-99: "Basket [A: 81-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-16: Foul while shooting
      17-49: Missed
      50-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-81]"
    INJ: 70
    "!": no
  - name: Andrew Bogut
    position: C
    G: 1
    GS: 0
    MP: 1
    leeway: 0
    Height: 7-0
    Scoring: 11.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: G Missed
      68-73: G Foul while shooting
      74-79: "12 Turnover (Off Foul: 6)"
      80-90: Assist
      91-99: "Basket [A: 91-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-20: Foul while shooting
      21-48: Missed
      49-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 70
    "!": no
