format: 1
for: bankshot
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 3.2
home edge: 3.2
stays: Edy Tavares (2 of 2), Kyle Korver (2 of 2), Mike Dunleavy (1 of 2), Andrew Bogut (2 of 2), DeAndre Liggins (1 of 2), Deron Williams (2 of 2), Derrick Williams (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
    leeway: 2
    Height: 6-9
    Scoring: 27.8
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: "G Missed (3P: 7-10)"
      23-34: G Foul while shooting
      35-44: "G Turnover (Off Foul: 6)"
      45-83: 7-12 Assist
      84-99: "Basket (3P: 2, 9-10) [A: 84-94]"
    Off Reb: 3
    Def Reb: 8
    Assist: 34
    3PG: 00-05
    2PG: 06-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16: Foul while shooting
      17-53: Missed
      54-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 8
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 72
    GS: 72
    MP: 35
    leeway: 2
    Height: 6-2
    Scoring: 28.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 8-10)"
      50-56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-79: G Assist
      80-99: "7-10 Basket (3P: 9-12) [A: 80-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-08
    2PG: 09-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12: Foul while shooting
      13-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-82]"
    INJ: 10
    "!": no
  - name: Tristan Thompson
    position: C
    G: 78
    GS: 78
    MP: 30
    leeway: 2
    Height: 6-9
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 12)"
      35-62: 7-11 Foul while shooting
      63-72: "Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 10
    Def Reb: 9
    Assist: 5
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-12: Foul while shooting
      13-41: Missed
      42-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 4
    "!": no
  - name: Iman Shumpert
    position: SG
    G: 76
    GS: 31
    MP: 25
    leeway: 1
    Height: 6-5
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-77: "G Missed (3P: 6-10)"
      78: 8-12 Foul while shooting
      79-88: "Turnover (Off Foul: 6)"
      89-91: Assist
      92-99: "Basket (3P: 7-11) [A: 92-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-24: Foul while shooting
      25-55: Missed
      56-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-85]"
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
      06-60: "G Missed (3P: 7-12)"
      61-71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-88: 2, 5-10 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-96]"
    Off Reb: 5
    Def Reb: 10
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-17: Foul while shooting
      18-58: Missed
      59-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-83]"
    INJ: 22
    "!": no
  - name: Richard Jefferson
    position: SF
    G: 79
    GS: 13
    MP: 20
    leeway: 1
    Height: 6-7
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 2, 5-10)"
      62-72: G Foul while shooting
      73-75: "2, 8-10 Turnover (Off Foul: 6)"
      76-93: Assist
      94-99: "Basket (3P: 7-10) [A: 94-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-30: Foul while shooting
      31-57: Missed
      58-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 3
    "!": no
  - name: Channing Frye
    position: C
    G: 74
    GS: 15
    MP: 19
    leeway: 1
    Height: 7-0
    Scoring: 19.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 5-12)"
      69: G Foul while shooting
      70-72: "G Turnover (Off Foul: 6)"
      73-84: 4-11 Assist
      85-99: "Basket (3P: 5-9) [A: 85-95]"
    Off Reb: 3
    Def Reb: 8
    Assist: 5
    3PG: 00-17
    2PG: 18-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-27: Foul while shooting
      28-49: Missed
      50-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 8
    "!": yes
  - name: J.R. Smith
    position: SG
    G: 41
    GS: 35
    MP: 29
    leeway: -2
    Height: 6-6
    Scoring: 11.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-80: "2, 5-12 Missed (3P: 5-12)"
      81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 2, 5-12) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-18
    2PG: 19-24
    3PM: 25-81
    2PM: 82-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-27: Foul while shooting
      28-60: Missed
      61-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 41
    "!": no
  - name: Kyle Korver
    position: SG
    G: 35
    GS: 1
    MP: 25
    leeway: 2
    Height: 6-7
    Scoring: 17.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 5-12)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "7-8 Basket (3P: 5-12) [A: 79-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-23
    2PG: 24-32
    3PM: 33-82
    2PM: 83-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-21: Foul while shooting
      22-53: Missed
      54-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 47
    "!": no
  - name: DeAndre Liggins
    position: SG
    G: 61
    GS: 19
    MP: 12
    leeway: 1
    Height: 6-6
    Scoring: 7.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 6-8)"
      63-69: 9-11 Foul while shooting
      70-93: "Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-07
    2PG: 08-26
    3PM: 27-50
    2PM: 51-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-44: Foul while shooting
      45-53: Missed
      54-68: Foul
      69-83: Block
      84-99: "Basket [A: 84-91]"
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
      06-40: "G Missed (3P: 8-12)"
      41: G Foul while shooting
      42-58: "G Turnover (Off Foul: 6)"
      59-84: 2, 5-12 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-15: Foul while shooting
      16-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-83]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 6-11)"
      49-66: G Foul while shooting
      67-72: "2, 7-10 Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-11
    2PG: 12-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-18: Foul while shooting
      19-60: Missed
      61-67: Foul
      68-70: Block
      71-99: "Basket [A: 71-84]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 9-10)"
      52-64: G Foul while shooting
      65-70: "G Turnover (Off Foul: 6)"
      71-94: 12 Assist
      95-99: "Basket (3P: 10-11) [A: 95-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 21
    3PG: 00-02
    2PG: 03-27
    3PM: 28-38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-39: Foul while shooting
      40-46: Missed
      47-60: Foul
      61-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-76: "G Missed (3P: 8-12)"
      77-82: 9-10 Foul while shooting
      83: "Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-07
    2PG: 08-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-29: Foul while shooting
      30-51: Missed
      52-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-87]"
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
      06-63: "G Missed (3P: 5-11)"
      64-68: 5-11 Foul while shooting
      69: "Turnover (Off Foul: 6)"
      70-77: Assist
      78-99: "Basket (3P: 5-11) [A: 78-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-20
    2PG: 21-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-33: Foul while shooting
      34-41: Missed
      42-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-89]"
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
      06-81: "4-11 Missed (3P: 2, 5-10)"
      82-85: Foul while shooting
      86-94: "Turnover (Off Foul: 6)"
      95-99: "Basket (3P: 2, 7-12) [A: 95-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-30: Foul while shooting
      31-62: Missed
      63-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-87]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 9-11)"
      64-79: 2, 7-10 Foul while shooting
      80-90: "Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 7
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-31
    3PM: 32-41
    2PM: 42-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-40: Foul while shooting
      41: Missed
      42-56: Foul
      57-93: Block
      94-99: "Basket [A: 94-96]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: G Missed
      52-56: G Foul while shooting
      57-69: "5-11 Turnover (Off Foul: 6)"
      70-82: Assist
      83-99: "Basket [A: 83-95]"
    Off Reb: 8
    Def Reb: 9
    Assist: 11
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-23: Foul while shooting
      24: Missed
      25-33: Foul
      34-90: Block
      91-99: "Basket [A: 91-94]"
    INJ: 70
    "!": no
  - name: Larry Sanders
    position: C
    G: 5
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-11
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: G Missed
      62-69: G Foul while shooting
      70-81: "6-11 Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket [A: 91-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-31: Foul while shooting
      32-44: Missed
      45-57: Foul
      58-77: Block
      78-99: "Basket [A: 78-88]"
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 8-10)"
      49-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-74: 3-11 Assist
      75-99: "Basket [A: 75-91]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-18: Foul while shooting
      19-54: Missed
      55-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: G Missed
      68-73: G Foul while shooting
      74-81: "12 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket [A: 93-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-21: Foul while shooting
      22-53: Missed
      54-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 70
    "!": no
