format: 1
for: bankshot
id: ATL
name: Atlanta Dream
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: 0.3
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
  Scoring: 0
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
      00-07: G Foul
      08-56: "G Missed (3P: 7-10)"
      57-71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-86: 9-12 Assist
      87-99: "Basket (3P: 8-12) [A: 87-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-08
    2PG: 09-27
    3PM: 28-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-26: Foul while shooting
      27-50: Missed
      51-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 0
    "!": no
  - name: Tina Charles
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: 0
    Height: 6-4
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 10-12)"
      51-55: G Foul while shooting
      56-58: "G Turnover (Off Foul: 6)"
      59-75: G Assist
      76-99: "11-12 Basket (3P: 11) [A: 76-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-37
    2PM: 38-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-71: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-80: "3-12 Missed (3P: 6-10)"
      81-94: Foul while shooting
      95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-11
    2PG: 12-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-27: Foul while shooting
      28-57: Missed
      58-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 10
    "!": no
  - name: Naz Hillmon
    G: 40
    GS: 19
    MP: 22
    leeway: -1
    Height: 6-2
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 11)"
      34-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-87: 8-12 Assist
      88-99: "Basket (3P: 12%61) [A: 88-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16: Foul while shooting
      17-60: Missed
      61: Foul
      62-69: Block
      70-99: "Basket [A: 70-87]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 7-8)"
      42-48: G Foul while shooting
      49-83: "6-10 Turnover (Off Foul: 6)"
      84-98: Assist
      99: "Basket (3P: 10-11) [A: 99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-02
    2PG: 03-27
    3PM: 28-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-33: Foul while shooting
      34-50: Missed
      51-68: Foul
      69-81: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-46: "G Missed (3P: 6-8)"
      47-60: G Foul while shooting
      61-73: "G Turnover (Off Foul: 6)"
      74-91: 2, 9-10 Assist
      92-99: "Basket (3P: 9-12) [A: 92-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-05
    2PG: 06-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-32: Foul while shooting
      33-56: Missed
      57-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 20
    "!": no
  - name: Nia Coffey
    G: 40
    GS: 11
    MP: 13
    leeway: 2
    Height: 6-1
    Scoring: 9.9
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 7-12)"
      59: G Foul while shooting
      60-80: "5-10 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 12
    3PG: 00-08
    2PG: 09-23
    3PM: 24-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-24: Foul while shooting
      25: Missed
      26-36: Foul
      37-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 0
    "!": no
  - name: Cheyenne Parker-Tyus
    G: 25
    GS: 11
    MP: 20
    leeway: -2
    Height: 6-4
    Scoring: 18.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 10-12)"
      36-46: G Foul while shooting
      47-67: "G Turnover (Off Foul: 6)"
      68-85: G Assist
      86-99: "10-11 Basket (3P: 12) [A: 86-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00
    2PG: 01-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-37: Foul while shooting
      38-54: Missed
      55-70: Foul
      71-82: Block
      83-99: "Basket [A: 83-92]"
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-81: 5-10 Assist
      82-99: "Basket (3P: 8-10) [A: 82-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-26: Foul while shooting
      27-55: Missed
      56-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 15
    "!": no
  - name: Aerial Powers
    position: G
    G: 17
    GS: 2
    MP: 18
    leeway: 1
    Height: 5-11
    Scoring: 18.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 7-8)"
      61-72: G Foul while shooting
      73-74: "G Turnover (Off Foul: 6)"
      75-90: 2, 9-10 Assist
      91-99: "Basket (3P: 8-11) [A: 91-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-25
    3PM: 26-44
    2PM: 45-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-41: Foul while shooting
      42-53: Missed
      54-70: Foul
      71-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 23
    "!": no
  - name: Lorela Cubaj
    position: F/C
    G: 28
    GS: 1
    MP: 8
    leeway: 0
    Height: 6-4
    Scoring: 6.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-41: G Missed
      42: G Foul while shooting
      43-67: "G Turnover (Off Foul: 6)"
      68-98: 11-12 Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 10
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-36: Foul while shooting
      37-56: Missed
      57-75: Foul
      76-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 12
    "!": no
  - name: Crystal Dangerfield
    position: G
    G: 15
    GS: 0
    MP: 14
    leeway: 1
    Height: 5-5
    Scoring: 9.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-78: "G Missed (3P: 2, 7-10)"
      79: G Foul while shooting
      80-88: "4-12 Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-06
    2PG: 07-22
    3PM: 23-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-14: Foul while shooting
      15-48: Missed
      49-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 25
    "!": no
  - name: Destanni Henderson
    position: SG
    G: 6
    GS: 0
    MP: 18
    leeway: -1
    Height: 5-10
    Scoring: 9.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 7-10)"
      56-60: G Foul while shooting
      61-84: "11 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 17
    3PG: 00-04
    2PG: 05-27
    3PM: 28-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-57: Missed
      58: Foul
      59-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 34
    "!": no
  - name: Laeticia Amihere
    G: 17
    GS: 0
    MP: 5
    leeway: 1
    Height: 6-3
    Scoring: 9.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: 3-11 Missed
      49-71: Foul while shooting
      72-92: "Turnover (Off Foul: 6)"
      93-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-22: Foul while shooting
      23-38: Missed
      39-45: Foul
      46-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 23
    "!": no
  - name: Ezinne Kalu
    position: G
    G: 1
    GS: 0
    MP: 13
    leeway: -2
    Height: 5-8
    Scoring: 11.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 7-8)"
      65-72: G Foul while shooting
      73-85: "2, 8-10 Turnover (Off Foul: 6)"
      86-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-02
    2PG: 03-31
    3PM: 32-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-32: Foul while shooting
      33-56: Missed
      57-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 39
    "!": no
