format: 1
for: bankshot
id: ATL
name: Atlanta Dream
season: WNBA 2024
games: 40
stays: Crystal Dangerfield (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -1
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
    leeway: 2
    Height: 6-0
    Scoring: 18.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 7-10)"
      58-71: G Foul while shooting
      72-75: "G Turnover (Off Foul: 6)"
      76-92: 11 Assist
      93-99: "Basket (3P: 8-12) [A: 93-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-08
    2PG: 09-27
    3PM: 28-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 0
    "!": no
  - name: Tina Charles
    position: C
    G: 39
    GS: 39
    MP: 30
    leeway: 2
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 10-11)"
      52-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-78: 3-12 Assist
      79-99: "Basket (3P: 11) [A: 79-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-19: Foul while shooting
      20-58: Missed
      59-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 1
    "!": no
  - name: Rhyne Howard
    position: G
    G: 30
    GS: 29
    MP: 34
    leeway: 3
    Height: 6-2
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-77: "G Missed (3P: 6-10)"
      78-92: Foul while shooting
      93-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-11
    2PG: 12-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-27: Foul while shooting
      28-57: Missed
      58-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-26: "G Missed (3P: 12)"
      27-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-82: 6-11 Assist
      83-99: "Basket (3P: 12%38) [A: 83-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13: Foul while shooting
      14-58: Missed
      59: Foul
      60-68: Block
      69-99: "Basket [A: 69-87]"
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
      07-38: "G Missed (3P: 8-10)"
      39-47: G Foul while shooting
      48-87: "7-12 Turnover (Off Foul: 6)"
      88-98: Assist
      99: "Basket (3P: 9) [A: 99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-02
    2PG: 03-27
    3PM: 28-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-32: Foul while shooting
      33-51: Missed
      52-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 0
    "!": no
  - name: Jordin Canada
    position: G
    G: 20
    GS: 18
    MP: 31
    leeway: 3
    Height: 5-6
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 2, 6-8)"
      41-54: G Foul while shooting
      55-71: "G Turnover (Off Foul: 6)"
      72-93: 9-11 Assist
      94-99: "Basket (3P: 9-12) [A: 94-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 24
    3PG: 00-05
    2PG: 06-27
    3PM: 28-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-30: Foul while shooting
      31-57: Missed
      58-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 20
    "!": no
  - name: Nia Coffey
    G: 40
    GS: 11
    MP: 13
    leeway: 0
    Height: 6-1
    Scoring: 9.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-80: "2, 5-10 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 2, 7-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 12
    3PG: 00-08
    2PG: 09-23
    3PM: 24-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-22: Foul while shooting
      23-26: Missed
      27-35: Foul
      36-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 0
    "!": no
  - name: Cheyenne Parker-Tyus
    G: 25
    GS: 11
    MP: 20
    leeway: 1
    Height: 6-4
    Scoring: 18.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 10-11)"
      37-48: G Foul while shooting
      49-69: "G Turnover (Off Foul: 6)"
      70-91: 5-12 Assist
      92-99: "Basket (3P: 11) [A: 92-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00
    2PG: 01-30
    3PM: 31-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-34: Foul while shooting
      35-54: Missed
      55-69: Foul
      70-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 15
    "!": yes
  - name: Maya Caldwell
    position: G
    G: 25
    GS: 6
    MP: 16
    leeway: 0
    Height: 5-11
    Scoring: 12.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-83: 6-12 Assist
      84-99: "Basket (3P: 8-10) [A: 84-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 10
    3PG: 00-07
    2PG: 08-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-31: Foul while shooting
      32-59: Missed
      60-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-91]"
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
      00-06: G Foul
      07-67: "G Missed (3P: 7-8)"
      68-74: G Foul while shooting
      75-79: "6-11 Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket (3P: 8-10) [A: 95-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-25
    3PM: 26-44
    2PM: 45-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-39: Foul while shooting
      40-53: Missed
      54-68: Foul
      69-83: Block
      84-99: "Basket [A: 84-93]"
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
      00-06: G Foul
      07-48: G Missed
      49: G Foul while shooting
      50-76: "5-10 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 10
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-38: Foul while shooting
      39-59: Missed
      60-76: Foul
      77-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 12
    "!": no
  - name: Crystal Dangerfield
    position: G
    G: 15
    GS: 0
    MP: 14
    leeway: 0
    Height: 5-5
    Scoring: 9.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 7-11)"
      71: G Foul while shooting
      72-83: "G Turnover (Off Foul: 6)"
      84-96: 8-10 Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-06
    2PG: 07-22
    3PM: 23-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-19: Foul while shooting
      20-47: Missed
      48-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-88]"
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
      07-59: "G Missed (3P: 2, 7-10)"
      60-65: 2, 8-10 Foul while shooting
      66-92: "Turnover (Off Foul: 6)"
      93-97: Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 17
    3PG: 00-04
    2PG: 05-27
    3PM: 28-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-12: Foul while shooting
      13-54: Missed
      55-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 34
    "!": no
  - name: Laeticia Amihere
    G: 17
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 9.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: G Missed
      47-65: Foul while shooting
      66-89: "Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    2PG: 00-25
    2PM: 26-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-19: Foul while shooting
      20-43: Missed
      44-49: Foul
      50-72: Block
      73-99: "Basket [A: 73-88]"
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
      00-06: G Foul
      07-62: "G Missed (3P: 7-8)"
      63-70: G Foul while shooting
      71-86: "8-12 Turnover (Off Foul: 6)"
      87-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-02
    2PG: 03-31
    3PM: 32-44
    2PM: 45-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-33: Foul while shooting
      34-57: Missed
      58-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 39
    "!": no
