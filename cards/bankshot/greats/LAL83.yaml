format: 1
for: bankshot
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 5.5
home edge: 5.5
swing bonus: 7
stays: Dwight Jones (2 of 2), Billy Ray Bates (2 of 2), Joe Cooper (1 of 3), Steve Mix (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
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
    06-37: "G Missed (3P: 12)"
    38-46: G Foul while shooting
    47-61: "G Turnover (Off Foul: 6)"
    62-72: G Assist
    73-99: "12 Basket (3P: 12%10) [A: 73-90]"
  Off Reb: 7
  Def Reb: 5
  Assist: 17
  3PG: none
  2PG: 00-36
  3PM: 37
  2PM: 38-99
  DEFENSE:
    00-14: "Turnover (Steal: 2, 7-12)"
    15-21: Foul while shooting
    22-48: Missed
    49-53: Foul
    54-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Magic Johnson
    position: SG
    G: 79
    GS: 79
    MP: 37
    leeway: -2
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-28: "G Missed (3P: 11)"
      29-35: G Foul while shooting
      36-52: "G Turnover (Off Foul: 6)"
      53-82: 4-11 Assist
      83-99: "Basket [A: 83-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 37
    3PG: none
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-24: Foul while shooting
      25-54: Missed
      55-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 3
    "!": no
  - name: Norm Nixon
    position: PG
    G: 79
    GS: 79
    MP: 34
    leeway: -1
    Height: 6-2
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-42: "G Missed (3P: 12%73)"
      43: G Foul while shooting
      44-50: "G Turnover (Off Foul: 6)"
      51-82: 6-12 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 3
    Def Reb: 0
    Assist: 27
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17: Foul while shooting
      18-58: Missed
      59: Foul
      60-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 3
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 79
    GS: 79
    MP: 32
    leeway: 0
    Height: 7-2
    Scoring: 26.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-45: "G Missed (3P: 12%16)"
      46-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-72: G Assist
      73-99: "11 Basket [A: 73-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 10
    3PG: none
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-13: Foul while shooting
      14-28: Missed
      29-31: Foul
      32-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 3
    "!": no
  - name: Jamaal Wilkes
    position: SF
    G: 80
    GS: 80
    MP: 32
    leeway: -3
    Height: 6-6
    Scoring: 24.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-53: "G Missed (3P: 12%42)"
      54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-65: G Assist
      66-99: "9-12 Basket [A: 66-95]"
    Off Reb: 7
    Def Reb: 2
    Assist: 9
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-19: Foul while shooting
      20-53: Missed
      54-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 2
    "!": no
  - name: Michael Cooper
    position: SG
    G: 82
    GS: 3
    MP: 26
    leeway: -1
    Height: 6-7
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-39: "G Missed (3P: 11-12)"
      40: G Foul while shooting
      41-50: "G Turnover (Off Foul: 6)"
      51-78: 3-12 Assist
      79-99: "Basket (3P: 12%77) [A: 79-98]"
    Off Reb: 6
    Def Reb: 2
    Assist: 19
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-31: Foul while shooting
      32-49: Missed
      50-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: James Worthy
    position: SF
    G: 77
    GS: 1
    MP: 26
    leeway: 0
    Height: 6-9
    Scoring: 20.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-41: "G Missed (3P: 12%39)"
      42-47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-71: Assist
      72-99: "Basket (3P: 12%11) [A: 72-96]"
    Off Reb: 10
    Def Reb: 6
    Assist: 9
    3PG: none
    2PG: 00-39
    3PM: 40
    2PM: 41-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-31: Foul while shooting
      32-42: Missed
      43-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 5
    "!": no
  - name: Kurt Rambis
    position: PF
    G: 78
    GS: 77
    MP: 23
    leeway: 1
    Height: 6-8
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-38: "G Missed (3P: 12%53)"
      39-50: G Foul while shooting
      51-76: "6-11 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-36: Foul while shooting
      37-38: Missed
      39-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 4
    "!": no
  - name: Bob McAdoo
    position: C
    G: 47
    GS: 1
    MP: 22
    leeway: 3
    Height: 6-9
    Scoring: 27.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-63: "G Missed (3P: 12%20)"
      64-72: G Foul while shooting
      73-76: "Turnover (Off Foul: 6)"
      77-80: Assist
      81-99: "Basket [A: 81-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-33: Foul while shooting
      34-39: Missed
      40-57: Foul
      58-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 35
    "!": yes
  - name: Dwight Jones
    position: PF
    G: 32
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-10
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-54: "G Missed (3P: 12)"
      55-63: G Foul while shooting
      64-78: "2, 9-10 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-36: Foul while shooting
      37-49: Missed
      50-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 50
    "!": no
  - name: Clay Johnson
    position: SG
    G: 48
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-4
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-68: "G Missed (3P: 12%83)"
      69-76: G Foul while shooting
      77-79: "9-11 Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 10
    Def Reb: 3
    Assist: 8
    3PG: none
    2PG: 00-28
    3PM: 29
    2PM: 30-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-41: Foul while shooting
      42-53: Missed
      54-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 34
    "!": no
  - name: Mike McGee
    position: SF
    G: 39
    GS: 7
    MP: 10
    leeway: -2
    Height: 6-5
    Scoring: 16.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-65: "G Missed (3P: 11)"
      66: G Foul while shooting
      67-75: "5-9 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 12%58) [A: 82-97]"
    Off Reb: 8
    Def Reb: 1
    Assist: 10
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-34: Foul while shooting
      35-44: Missed
      45-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 43
    "!": no
  - name: Mark Landsberger
    position: PF
    G: 39
    GS: 4
    MP: 9
    leeway: -1
    Height: 6-8
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-71: 6-12 Missed
      72-74: Foul while shooting
      75-84: "Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 13
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-34: Foul while shooting
      35-48: Missed
      49-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 43
    "!": no
  - name: Eddie Jordan
    position: PG
    G: 35
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-1
    Scoring: 11.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-29: "G Missed (3P: 10-12)"
      30: G Foul while shooting
      31-61: "G Turnover (Off Foul: 6)"
      62-98: 10-11 Assist
      99: "Basket (3P: 11-12) [A: 99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 28
    3PG: 00-01
    2PG: 02-22
    3PM: 23-32
    2PM: 33-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-53: Foul while shooting
      54-62: Missed
      63-85: Foul
      86-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 47
    "!": no
  - name: Billy Ray Bates
    position: SG
    G: 4
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-4
    Scoring: 9.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-86: 5-10 Missed
      87: Foul while shooting
      88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 4
    Def Reb: 0
    Assist: 9
    3PG: none
    2PG: 00-22
    2PM: 23-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14: Foul while shooting
      15-50: Missed
      51: Foul
      52-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 70
    "!": no
  - name: Steve Mix
    position: SF
    G: 1
    GS: 0
    MP: 17
    leeway: 0
    Height: 6-7
    Scoring: 15.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-65: G Missed
      66-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-80: 9-12 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 4
    Def Reb: 0
    Assist: 13
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-18: Foul while shooting
      19-47: Missed
      48-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Joe Cooper
    position: C
    G: 2
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-10
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-64: G Missed
      65-67: G Foul while shooting
      68-84: "10-12 Turnover (Off Foul: 6)"
      85-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 8
    Def Reb: 3
    Assist: 11
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-28: Foul while shooting
      29-39: Missed
      40-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
