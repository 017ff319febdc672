format: 1
for: bankshot
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 5.5
home edge: 4.8
stays: Dwight Jones (2 of 2), Billy Ray Bates (2 of 2), Joe Cooper (1 of 3), Steve Mix (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
    leeway: -1
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-27: "G Missed (3P: 11-12)"
      28-34: G Foul while shooting
      35-52: "G Turnover (Off Foul: 6)"
      53-84: 5-12 Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 37
    2PG: 00-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-22: Foul while shooting
      23-55: Missed
      56-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 3
    "!": no
  - name: Norm Nixon
    position: PG
    G: 79
    GS: 79
    MP: 34
    leeway: -2
    Height: 6-2
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-42: "G Missed (3P: 12)"
      43: G Foul while shooting
      44-51: "G Turnover (Off Foul: 6)"
      52-81: 5-10 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 3
    Def Reb: 0
    Assist: 27
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16: Foul while shooting
      17-61: Missed
      62: Foul
      63-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 3
    "!": no
  - name: Kareem Abdul-Jabbar
    position: C
    G: 79
    GS: 79
    MP: 32
    leeway: 3
    Height: 7-2
    Scoring: 26.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-43: "G Missed (3P: 12%28)"
      44-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-79: 6-10 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-14: Foul while shooting
      15-31: Missed
      32-36: Foul
      37-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 3
    "!": no
  - name: Jamaal Wilkes
    position: SF
    G: 80
    GS: 80
    MP: 32
    leeway: -2
    Height: 6-6
    Scoring: 24.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-54: "G Missed (3P: 12%53)"
      55-57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-68: G Assist
      69-99: "2, 9-10 Basket [A: 69-96]"
    Off Reb: 7
    Def Reb: 2
    Assist: 9
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-18: Foul while shooting
      19-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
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
      10-40: "G Missed (3P: 11-12)"
      41: G Foul while shooting
      42-56: "G Turnover (Off Foul: 6)"
      57-84: 5-10 Assist
      85-99: "Basket (3P: 12) [A: 85-98]"
    Off Reb: 7
    Def Reb: 3
    Assist: 19
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-29: Foul while shooting
      30-50: Missed
      51-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": no
  - name: James Worthy
    position: SF
    G: 77
    GS: 1
    MP: 26
    leeway: -1
    Height: 6-9
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-37: "G Missed (3P: 12%49)"
      38-42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-72: 10-11 Assist
      73-99: "Basket (3P: 12%17) [A: 73-97]"
    Off Reb: 10
    Def Reb: 6
    Assist: 9
    2PG: 00-39
    3PM: 40
    2PM: 41-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-30: Foul while shooting
      31-42: Missed
      43-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-87]"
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
      10-31: "G Missed (3P: 12%59)"
      32-47: G Foul while shooting
      48-75: "5-10 Turnover (Off Foul: 6)"
      76-91: Assist
      92-99: "Basket [A: 92-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 7
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-36: Foul while shooting
      37-39: Missed
      40-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 4
    "!": no
  - name: Bob McAdoo
    position: C
    G: 47
    GS: 1
    MP: 22
    leeway: 1
    Height: 6-9
    Scoring: 27.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-60: "G Missed (3P: 12%20)"
      61-69: G Foul while shooting
      70-75: "2, 6-8 Turnover (Off Foul: 6)"
      76-78: Assist
      79-99: "Basket [A: 79-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-35: Foul while shooting
      36-39: Missed
      40-60: Foul
      61-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: "G Missed (3P: 12%69)"
      53-59: G Foul while shooting
      60-78: "8-11 Turnover (Off Foul: 6)"
      79-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 7
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-37: Foul while shooting
      38-47: Missed
      48-71: Foul
      72-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-63: "G Missed (3P: 12)"
      64-75: G Foul while shooting
      76-88: "10-11 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 3
    Assist: 8
    2PG: 00-28
    3PM: 29
    2PM: 30-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-38: Foul while shooting
      39-51: Missed
      52-72: Foul
      73-82: Block
      83-99: "Basket [A: 83-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-75: "3-11 Missed (3P: 11-12)"
      76: Foul while shooting
      77-82: "Turnover (Off Foul: 6)"
      83-99: "Basket (3P: 12%57) [A: 83-97]"
    Off Reb: 8
    Def Reb: 1
    Assist: 10
    3PG: 00
    2PG: 01-30
    3PM: 31-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-30: Foul while shooting
      31-48: Missed
      49-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 43
    "!": no
  - name: Mark Landsberger
    position: PF
    G: 39
    GS: 4
    MP: 9
    leeway: -2
    Height: 6-8
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-63: 5-12 Missed
      64-67: Foul while shooting
      68-82: "Turnover (Off Foul: 6)"
      83-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 13
    Def Reb: 9
    Assist: 6
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-30: Foul while shooting
      31-47: Missed
      48-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 43
    "!": no
  - name: Eddie Jordan
    position: PG
    G: 35
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-1
    Scoring: 11.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-46: "G Missed (3P: 10-12)"
      47: G Foul while shooting
      48-73: "6-12 Turnover (Off Foul: 6)"
      74-97: Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 3
    Def Reb: 0
    Assist: 28
    3PG: 00-01
    2PG: 02-22
    3PM: 23-32
    2PM: 33-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-53: Foul while shooting
      54-63: Missed
      64-86: Foul
      87-89: Block
      90-99: "Basket [A: 90-94]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-80: 5-11 Missed
      81-84: Foul while shooting
      85-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 4
    Def Reb: 0
    Assist: 9
    2PG: 00-22
    2PM: 23-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-15: Foul while shooting
      16-53: Missed
      54-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
  - name: Steve Mix
    position: SF
    G: 1
    GS: 0
    MP: 17
    leeway: -1
    Height: 6-7
    Scoring: 15.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-09: G Foul
      10-54: G Missed
      55-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-78: 7-12 Assist
      79-99: "Basket [A: 79-97]"
    Off Reb: 5
    Def Reb: 0
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-17: Foul while shooting
      18-50: Missed
      51-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-83]"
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
      10-62: G Missed
      63-66: G Foul while shooting
      67-86: "9-10 Turnover (Off Foul: 6)"
      87-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 7
    Def Reb: 2
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-26: Foul while shooting
      27-41: Missed
      42-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 70
    "!": no
