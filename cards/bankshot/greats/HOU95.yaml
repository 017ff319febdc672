format: 1
for: bankshot
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 4.5
swing bonus: 2
stays: Scott Brooks (1 of 2), Clyde Drexler (2 of 2), Otis Thorpe (1 of 2), Tracy Murray (2 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: -1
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
      09-49: "G Missed (3P: 12)"
      50-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-83: 6-8 Assist
      84-99: "Basket (3P: 12%24) [A: 84-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 13
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-24: Foul while shooting
      25: Missed
      26-30: Foul
      31-70: Block
      71-99: "Basket [A: 71-86]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: "G Missed (3P: 2, 7-12)"
      48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-91: 8-12 Assist
      92-99: "Basket (3P: 8-12) [A: 92-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 15
    3PG: 00-10
    2PG: 11-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-24: Foul while shooting
      25-43: Missed
      44-46: Foul
      47-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Vernon Maxwell
    position: SG
    G: 64
    GS: 54
    MP: 32
    leeway: -4
    Height: 6-4
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-62: "G Missed (3P: 5-9)"
      63: G Foul while shooting
      64-70: "6-11 Turnover (Off Foul: 6)"
      71-93: Assist
      94-99: "Basket (3P: 2, 7-10) [A: 94-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-25: Foul while shooting
      26-60: Missed
      61-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 18
    "!": no
  - name: Kenny Smith
    position: PG
    G: 81
    GS: 81
    MP: 25
    leeway: -4
    Height: 6-3
    Scoring: 16.5
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-50: "G Missed (3P: 5-9)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "7-8 Basket (3P: 2, 7-10) [A: 77-99]"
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
      17-60: Missed
      61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 1
    "!": no
  - name: Mario Elie
    position: SF
    G: 81
    GS: 13
    MP: 23
    leeway: -3
    Height: 6-5
    Scoring: 14.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: "G Missed (3P: 2, 7-12)"
      40-46: G Foul while shooting
      47-53: "G Turnover (Off Foul: 6)"
      54-86: 4-11 Assist
      87-99: "Basket (3P: 8-12) [A: 87-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 14
    3PG: 00-10
    2PG: 11-33
    3PM: 34-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-24: Foul while shooting
      25-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      09-50: "G Missed (3P: 6-8)"
      51-61: G Foul while shooting
      62-76: "G Turnover (Off Foul: 6)"
      77-97: 8-10 Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 30
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-39: Foul while shooting
      40-59: Missed
      60-75: Foul
      76-81: Block
      82-99: "Basket [A: 82-91]"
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
      09-52: "G Missed (3P: 8-11)"
      53: G Foul while shooting
      54-72: "G Turnover (Off Foul: 6)"
      73-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    3PG: 00-06
    2PG: 07-30
    3PM: 31-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-43: Missed
      44-49: Foul
      50-68: Block
      69-99: "Basket [A: 69-85]"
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
      09-44: "G Missed (3P: 12%46)"
      45-58: G Foul while shooting
      59-78: "9-10 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 5
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-28: Foul while shooting
      29-44: Missed
      45-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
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
      09-46: "G Missed (3P: 2, 7-10)"
      47-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-91: 7-10 Assist
      92-99: "Basket (3P: 7-8) [A: 92-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 17
    3PG: 00-07
    2PG: 08-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-24: Foul while shooting
      25-51: Missed
      52-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 47
    "!": no
  - name: Otis Thorpe
    position: PF
    G: 36
    GS: 35
    MP: 33
    leeway: 0
    Height: 6-10
    Scoring: 16
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: "G Missed (3P: 12%75)"
      40-51: G Foul while shooting
      52-64: "10-12 Turnover (Off Foul: 6)"
      65-75: Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-18: Foul while shooting
      19-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-85]"
    INJ: 46
    "!": no
  - name: Chucky Brown
    position: SF
    G: 41
    GS: 14
    MP: 20
    leeway: 1
    Height: 6-7
    Scoring: 12.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-39: "G Missed (3P: 11)"
      40-53: G Foul while shooting
      54-57: "G Turnover (Off Foul: 6)"
      58-69: 8-11 Assist
      70-99: "Basket (3P: 12%64) [A: 70-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42
    2PM: 43-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-34: Foul while shooting
      35-45: Missed
      46-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 41
    "!": no
  - name: Tim Breaux
    position: SF
    G: 42
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-7
    Scoring: 14.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-64: "G Missed (3P: 9-12)"
      65-78: 11-12 Foul while shooting
      79-82: "Turnover (Off Foul: 6)"
      83-95: Assist
      96-99: "Basket (3P: 10-12) [A: 96-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-43
    2PM: 44-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-11)"
      20-31: Foul while shooting
      32-53: Missed
      54-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-79: "5-11 Missed (3P: 5-9)"
      80: Foul while shooting
      81-92: "Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket (3P: 6-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 6
    3PG: 00-14
    2PG: 15-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-44: Foul while shooting
      45-52: Missed
      53-74: Foul
      75-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 8-10)"
      52-60: G Foul while shooting
      61-78: "G Turnover (Off Foul: 6)"
      79-88: 9-10 Assist
      89-99: "Basket (3P: 9-11) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-52
    2PM: 53-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-30: Foul while shooting
      31-55: Missed
      56-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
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
      09-47: "G Missed (3P: 12)"
      48-75: 2, 7-10 Foul while shooting
      76-96: "Turnover (Off Foul: 6)"
      97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 6
    3PG: none
    2PG: 00-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-36: Foul while shooting
      37-38: Missed
      39-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-91]"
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
      09-71: 4-12 Missed
      72-81: Foul while shooting
      82-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-33: Foul while shooting
      34-40: Missed
      41-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-68: 4-11 Missed
      69-84: Foul while shooting
      85-89: "Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 10
    Assist: 9
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-34: Foul while shooting
      35-53: Missed
      54-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 70
    "!": no
