format: 1
for: bankshot
id: ATL
name: Atlanta Dream
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: 0.2
swing bonus: 6
stays: Crystal Dangerfield (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 202
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 8-11)"
    47-58: G Foul while shooting
    59-72: "G Turnover (Off Foul: 6)"
    73-83: 8-11 Assist
    84-99: "Basket (3P: 9-11) [A: 84-94]"
  Off Reb: 3
  Def Reb: 6
  Assist: 12
  3PG: 00-05
  2PG: 06-28
  3PM: 29-50
  2PM: 51-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-22: Foul while shooting
    23-56: Missed
    57-61: Foul
    62-72: Block
    73-99: "Basket [A: 73-91]"
  INJ: 0
  "!": no
players:
  - name: Allisha Gray
    position: G
    G: 40
    GS: 40
    MP: 33
    leeway: 1
    Height: 6-0
    Scoring: 18.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 7-10)"
      56-71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-91: 9-10 Assist
      92-99: "Basket (3P: 8-12) [A: 92-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-08
    2PG: 09-27
    3PM: 28-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-24: Foul while shooting
      25-48: Missed
      49-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 0
    "!": no
  - name: Tina Charles
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: -2
    Height: 6-4
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 10-11)"
      55-59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-81: 5-11 Assist
      82-99: "Basket (3P: 11) [A: 82-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-37
    2PM: 38-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-20: Foul while shooting
      21-55: Missed
      56-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 1
    "!": no
  - name: Rhyne Howard
    position: G
    G: 30
    GS: 29
    MP: 34
    leeway: 1
    Height: 6-2
    Scoring: 20.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-76: "G Missed (3P: 6-10)"
      77-90: 11-12 Foul while shooting
      91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 7-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-11
    2PG: 12-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-28: Foul while shooting
      29-56: Missed
      57-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 10
    "!": no
  - name: Naz Hillmon
    G: 40
    GS: 19
    MP: 22
    leeway: -2
    Height: 6-2
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 11)"
      40-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-90: 8-10 Assist
      91-99: "Basket (3P: 12%28) [A: 91-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16: Foul while shooting
      17-56: Missed
      57: Foul
      58-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 0
    "!": no
  - name: Haley Jones
    position: F/G
    G: 40
    GS: 24
    MP: 18
    leeway: 0
    Height: 6-1
    Scoring: 8.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-30: "G Missed (3P: 8-10)"
      31-38: G Foul while shooting
      39-75: "2, 5-12 Turnover (Off Foul: 6)"
      76-98: Assist
      99: "Basket (3P: 10-11) [A: 99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-02
    2PG: 03-27
    3PM: 28-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-34: Foul while shooting
      35-49: Missed
      50-67: Foul
      68-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 0
    "!": no
  - name: Jordin Canada
    position: G
    G: 20
    GS: 18
    MP: 31
    leeway: 2
    Height: 5-6
    Scoring: 13.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 6-8)"
      46-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-97: 2, 9-10 Assist
      98-99: "Basket (3P: 9-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-05
    2PG: 06-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-34: Foul while shooting
      35-56: Missed
      57-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 20
    "!": no
  - name: Nia Coffey
    G: 40
    GS: 11
    MP: 13
    leeway: 2
    Height: 6-1
    Scoring: 9.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 7-12)"
      53: G Foul while shooting
      54-76: "3-11 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 12
    3PG: 00-08
    2PG: 09-23
    3PM: 24-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-26: Foul while shooting
      27: Missed
      28-39: Foul
      40-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 0
    "!": no
  - name: Cheyenne Parker-Tyus
    G: 25
    GS: 11
    MP: 20
    leeway: 1
    Height: 6-4
    Scoring: 18.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 10-11)"
      41-50: G Foul while shooting
      51-70: "G Turnover (Off Foul: 6)"
      71-87: G Assist
      88-99: "Basket (3P: 11) [A: 88-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00
    2PG: 01-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-36: Foul while shooting
      37-56: Missed
      57-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 15
    "!": yes
  - name: Maya Caldwell
    position: G
    G: 25
    GS: 6
    MP: 16
    leeway: 1
    Height: 5-11
    Scoring: 12.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 2, 7-10)"
      58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-89: 6-8 Assist
      90-99: "Basket (3P: 8-10) [A: 90-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-11)"
      22-34: Foul while shooting
      35-57: Missed
      58-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 15
    "!": no
  - name: Aerial Powers
    position: G
    G: 17
    GS: 2
    MP: 18
    leeway: 2
    Height: 5-11
    Scoring: 18.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: "G Missed (3P: 7-8)"
      70-81: 6-11 Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-25
    3PM: 26-44
    2PM: 45-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-48: Foul while shooting
      49-54: Missed
      55-71: Foul
      72-86: Block
      87-99: "Basket [A: 87-94]"
    INJ: 23
    "!": no
  - name: Lorela Cubaj
    position: F/C
    G: 28
    GS: 1
    MP: 8
    leeway: 1
    Height: 6-4
    Scoring: 6.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: G Missed
      42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-97: 2, 9-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 10
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-45: Foul while shooting
      46-61: Missed
      62-79: Foul
      80-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 12
    "!": no
  - name: Crystal Dangerfield
    position: G
    G: 15
    GS: 0
    MP: 14
    leeway: 2
    Height: 5-5
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-75: "G Missed (3P: 7-11)"
      76-77: G Foul while shooting
      78-86: "G Turnover (Off Foul: 6)"
      87-96: 10-11 Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-06
    2PG: 07-22
    3PM: 23-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-20: Foul while shooting
      21-45: Missed
      46-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 25
    "!": no
  - name: Destanni Henderson
    position: SG
    G: 6
    GS: 0
    MP: 18
    leeway: 1
    Height: 5-10
    Scoring: 9.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 2, 7-10)"
      47-50: G Foul while shooting
      51-76: "8-12 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-04
    2PG: 05-27
    3PM: 28-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-20: Foul while shooting
      21-49: Missed
      50-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 34
    "!": no
  - name: Laeticia Amihere
    G: 17
    GS: 0
    MP: 5
    leeway: 0
    Height: 6-3
    Scoring: 9.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: 2, 5-12 Missed
      53-72: Foul while shooting
      73-97: "Turnover (Off Foul: 6)"
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 9
    3PG: none
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-27: Foul while shooting
      28-44: Missed
      45-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 23
    "!": no
  - name: Ezinne Kalu
    position: G
    G: 1
    GS: 0
    MP: 13
    leeway: -1
    Height: 5-8
    Scoring: 11.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: "G Missed (3P: 7-8)"
      68-75: G Foul while shooting
      76-87: "10-11 Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-02
    2PG: 03-31
    3PM: 32-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-34: Foul while shooting
      35-55: Missed
      56-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 39
    "!": no
