format: 1
for: bankshot
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 4.2
stays: Scott Brooks (1 of 2), Clyde Drexler (2 of 2), Otis Thorpe (1 of 2), Tracy Murray (2 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-40: "G Missed (3P: 8-11)"
    41-51: G Foul while shooting
    52-66: "G Turnover (Off Foul: 6)"
    67-77: 6-12 Assist
    78-99: "Basket (3P: 9-11) [A: 78-92]"
  Off Reb: 4
  Def Reb: 5
  Assist: 14
  3PG: 00-06
  2PG: 07-33
  3PM: 34-53
  2PM: 54-99
  DEFENSE:
    00-12: "Turnover (Steal: 6-10)"
    13-18: Foul while shooting
    19-49: Missed
    50-54: Foul
    55-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Hakeem Olajuwon
    position: C
    G: 72
    GS: 72
    MP: 40
    leeway: 6
    Height: 7-0
    Scoring: 27.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: "G Missed (3P: 12%81)"
      47-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-80: 2, 7-12 Assist
      81-99: "Basket (3P: 12%27) [A: 81-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 13
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-22: Foul while shooting
      23: Missed
      24-27: Foul
      28-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 10
    "!": yes
  - name: Robert Horry
    position: PF
    G: 64
    GS: 61
    MP: 32
    leeway: -2
    Height: 6-10
    Scoring: 12.6
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: "G Missed (3P: 7-12)"
      47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-87: 7-11 Assist
      88-99: "Basket (3P: 8-11) [A: 88-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 15
    3PG: 00-10
    2PG: 11-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-27: Foul while shooting
      28-41: Missed
      42-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Vernon Maxwell
    position: SG
    G: 64
    GS: 54
    MP: 32
    leeway: -3
    Height: 6-4
    Scoring: 16.7
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-57: "G Missed (3P: 6-11)"
      58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-93: 12 Assist
      94-99: "Basket (3P: 2, 7-10) [A: 94-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-22: Foul while shooting
      23-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 18
    "!": no
  - name: Kenny Smith
    position: PG
    G: 81
    GS: 81
    MP: 25
    leeway: -2
    Height: 6-3
    Scoring: 16.5
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-46: "G Missed (3P: 6-10)"
      47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-75: G Assist
      76-99: "8-10 Basket (3P: 7-11) [A: 76-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 23
    3PG: 00-16
    2PG: 17-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16: Foul while shooting
      17-58: Missed
      59: Foul
      60-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 1
    "!": no
  - name: Mario Elie
    position: SF
    G: 81
    GS: 13
    MP: 23
    leeway: -2
    Height: 6-5
    Scoring: 14.9
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-40: "G Missed (3P: 7-12)"
      41-46: G Foul while shooting
      47-56: "G Turnover (Off Foul: 6)"
      57-87: 2, 5-12 Assist
      88-99: "Basket (3P: 6-8) [A: 88-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 14
    3PG: 00-10
    2PG: 11-33
    3PM: 34-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-24: Foul while shooting
      25-55: Missed
      56-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 1
    "!": no
  - name: Sam Cassell
    position: PG
    G: 82
    GS: 1
    MP: 23
    leeway: -2
    Height: 6-3
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: "G Missed (3P: 8-12)"
      47-58: G Foul while shooting
      59-76: "G Turnover (Off Foul: 6)"
      77-95: 2, 8-10 Assist
      96-99: "Basket (3P: 8-10) [A: 96-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 30
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-32: Foul while shooting
      33-58: Missed
      59-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Pete Chilcutt
    position: PF
    G: 68
    GS: 17
    MP: 20
    leeway: -1
    Height: 6-10
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: "G Missed (3P: 2, 8-10)"
      59: G Foul while shooting
      60-73: "3-11 Turnover (Off Foul: 6)"
      74-91: Assist
      92-99: "Basket (3P: 7-8) [A: 92-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    3PG: 00-06
    2PG: 07-30
    3PM: 31-49
    2PM: 50-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-39: Missed
      40-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 14
    "!": no
  - name: Carl Herrera
    position: PF
    G: 61
    GS: 26
    MP: 22
    leeway: -2
    Height: 6-9
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-41: "G Missed (3P: 12%79)"
      42-53: G Foul while shooting
      54-70: "2, 7-10 Turnover (Off Foul: 6)"
      71-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 5
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-29: Foul while shooting
      30-44: Missed
      45-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 21
    "!": no
  - name: Clyde Drexler
    position: SG
    G: 35
    GS: 34
    MP: 37
    leeway: 1
    Height: 6-7
    Scoring: 22.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: "G Missed (3P: 2, 7-10)"
      48-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-89: 2, 7-10 Assist
      90-99: "Basket (3P: 9-11) [A: 90-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 17
    3PG: 00-07
    2PG: 08-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-26: Foul while shooting
      27-50: Missed
      51-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-85]"
    INJ: 47
    "!": no
  - name: Otis Thorpe
    position: PF
    G: 36
    GS: 35
    MP: 33
    leeway: 2
    Height: 6-10
    Scoring: 16
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-34: "G Missed (3P: 12)"
      35-46: G Foul while shooting
      47-62: "6-8 Turnover (Off Foul: 6)"
      63-73: Assist
      74-99: "Basket [A: 74-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 7
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-49: Missed
      50-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-84]"
    INJ: 46
    "!": no
  - name: Chucky Brown
    position: SF
    G: 41
    GS: 14
    MP: 20
    leeway: 0
    Height: 6-7
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-40: "G Missed (3P: 12)"
      41-54: G Foul while shooting
      55-66: "6-10 Turnover (Off Foul: 6)"
      67-71: Assist
      72-99: "Basket (3P: 12%73) [A: 72-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-32: Foul while shooting
      33-44: Missed
      45-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 41
    "!": no
  - name: Tim Breaux
    position: SF
    G: 42
    GS: 2
    MP: 8
    leeway: -2
    Height: 6-7
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-66: "G Missed (3P: 9-12)"
      67-80: Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-89: Assist
      90-99: "Basket (3P: 10-12) [A: 90-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-43
    2PM: 44-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-23: Foul while shooting
      24-53: Missed
      54-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 40
    "!": no
  - name: Tracy Murray
    position: SF
    G: 25
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-7
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-70: "3-11 Missed (3P: 2, 7-12)"
      71: Foul while shooting
      72-83: "Turnover (Off Foul: 6)"
      84-95: Assist
      96-99: "Basket (3P: 6-11) [A: 96-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-14
    2PG: 15-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-42: Foul while shooting
      43-52: Missed
      53-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 57
    "!": no
  - name: Scott Brooks
    position: PG
    G: 28
    GS: 0
    MP: 7
    leeway: -1
    Height: 5-11
    Scoring: 19.4
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 8-10)"
      52-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-76: G Assist
      77-99: "10-12 Basket (3P: 2, 9-10) [A: 77-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-24: Foul while shooting
      25-49: Missed
      50-55: Foul
      56-68: Block
      69-99: "Basket [A: 69-85]"
    INJ: 54
    "!": no
  - name: Žan Tabak
    position: C
    G: 37
    GS: 0
    MP: 5
    leeway: -1
    Height: 7-0
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: "G Missed (3P: 11)"
      43-69: 5-10 Foul while shooting
      70-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 6
    2PG: 00-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-37: Foul while shooting
      38-40: Missed
      41-62: Foul
      63-81: Block
      82-99: "Basket [A: 82-91]"
    INJ: 45
    "!": no
  - name: Charles Jones
    position: PF
    G: 3
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-9
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-69: 3-11 Missed
      70-79: Foul while shooting
      80-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 9
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-33: Foul while shooting
      34-35: Missed
      36-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Adrian Caldwell
    position: PF
    G: 7
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-8
    Scoring: 9.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-59: G Missed
      60-75: 9-10 Foul while shooting
      76-86: "Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 9
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-31: Foul while shooting
      32-50: Missed
      51-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
