format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 3
swing bonus: 3
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
Fast Break Defense: 0
Press: Z
Pace: 1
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
    00-05: G Foul
    06-43: "G Missed (3P: 2, 7-12)"
    44-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "12 Basket (3P: 8-11) [A: 78-91]"
  Off Reb: 4
  Def Reb: 5
  Assist: 15
  3PG: 00-09
  2PG: 10-32
  3PM: 33-64
  2PM: 65-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-18: Foul while shooting
    19-50: Missed
    51-55: Foul
    56-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Lauri Markkanen
    position: PF
    G: 66
    GS: 66
    MP: 34
    leeway: 3
    Height: 7-1
    Scoring: 29.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-9)"
      59-77: G Foul while shooting
      78-79: "G Turnover (Off Foul: 6)"
      80-88: 5-11 Assist
      89-99: "Basket (3P: 6-8) [A: 89-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-14: Foul while shooting
      15-51: Missed
      52-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    leeway: -2
    Height: 6-5
    Scoring: 25.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 7-11)"
      57-64: G Foul while shooting
      65-74: "G Turnover (Off Foul: 6)"
      75-84: 6-10 Assist
      85-99: "Basket (3P: 8-12) [A: 85-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09: Foul while shooting
      10-59: Missed
      60: Foul
      61-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    leeway: 2
    Height: 7-0
    Scoring: 17.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 6-12)"
      32-44: G Foul while shooting
      45-69: "G Turnover (Off Foul: 6)"
      70-93: 2, 7-12 Assist
      94-99: "Basket (3P: 6-8) [A: 94-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-32: Foul while shooting
      33-53: Missed
      54-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    leeway: 2
    Height: 7-2
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-14: "G Missed (3P: 11-12)"
      15-37: G Foul while shooting
      38-46: "G Turnover (Off Foul: 6)"
      47-59: 2, 6-8 Assist
      60-99: "Basket (3P: 12%21) [A: 60-99]"
    Off Reb: 11
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-19: Foul while shooting
      20: Missed
      21-28: Foul
      29-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    leeway: 1
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-80: "G Missed (3P: 5-12)"
      81: G Foul while shooting
      82: "6-8 Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 6-12) [A: 89-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14: Foul while shooting
      15-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    leeway: -1
    Height: 6-4
    Scoring: 21.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 8-12)"
      49-59: G Foul while shooting
      60-73: "G Turnover (Off Foul: 6)"
      74-93: 11 Assist
      94-99: "Basket (3P: 8-10) [A: 94-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-22: Foul while shooting
      23-41: Missed
      42-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    leeway: 3
    Height: 6-1
    Scoring: 14.4
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 6-11)"
      42-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-91: 5-9 Assist
      92-99: "Basket (3P: 6-10) [A: 92-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-13: Foul while shooting
      14-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    leeway: 3
    Height: 6-8
    Scoring: 13.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: "G Missed (3P: 8-12)"
      22-32: G Foul while shooting
      33-47: "G Turnover (Off Foul: 6)"
      48-90: 6-8 Assist
      91-99: "Basket (3P: 10-12) [A: 91-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-12)"
      14-29: Foul while shooting
      30-53: Missed
      54-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    leeway: -1
    Height: 6-5
    Scoring: 15.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2, 5-10)"
      68-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-81: 5-12 Assist
      82-99: "Basket (3P: 7-12) [A: 82-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-23: Foul while shooting
      24-57: Missed
      58-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    leeway: -1
    Height: 6-3
    Scoring: 23.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 8-10)"
      44-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-82: 4-11 Assist
      83-99: "Basket (3P: 9-11) [A: 83-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-25: Foul while shooting
      26-59: Missed
      60-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "G Missed (3P: 6-10)"
      74: G Foul while shooting
      75-77: "G Turnover (Off Foul: 6)"
      78-86: 5-9 Assist
      87-99: "Basket (3P: 8-11) [A: 87-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-12)"
      14-25: Foul while shooting
      26-48: Missed
      49-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    leeway: -2
    Height: 6-7
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 5-10)"
      76: G Foul while shooting
      77-78: "2, 5-12 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket (3P: 5-9) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-28: Foul while shooting
      29-57: Missed
      58-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    leeway: 1
    Height: 6-3
    Scoring: 20
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 9-11)"
      37-45: G Foul while shooting
      46-51: "G Turnover (Off Foul: 6)"
      52-73: G Assist
      74-99: "9 Basket (3P: 10-12) [A: 74-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-28: Foul while shooting
      29-54: Missed
      55-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    leeway: 2
    Height: 6-5
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 6-12)"
      38-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-86: 2, 8-10 Assist
      87-99: "Basket (3P: 7-10) [A: 87-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-38: Foul while shooting
      39-41: Missed
      42-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    leeway: -1
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-13: G Missed
      14-25: G Foul while shooting
      26-44: "G Turnover (Off Foul: 6)"
      45-50: 7-11 Assist
      51-99: "Basket [A: 51-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    3PG: none
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-18: Foul while shooting
      19-40: Missed
      41-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 46
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 22
    GS: 2
    MP: 15
    leeway: -3
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 7-10)"
      43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-98: 7-12 Assist
      99: "Basket (3P: 10-11) [A: 99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-33: Foul while shooting
      34-56: Missed
      57-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 60
    "!": no
  - name: Damian Jones
    position: C
    G: 19
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 2, 8-10)"
      35: G Foul while shooting
      36-53: "G Turnover (Off Foul: 6)"
      54-58: G Assist
      59-99: "8-12 Basket (3P: 8-10) [A: 59-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-31: Foul while shooting
      32-45: Missed
      46-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-88: "5-10 Missed (3P: 2, 5-10)"
      89: Foul while shooting
      90: "Turnover (Off Foul: 6)"
      91-99: "Basket (3P: 7-10) [A: 91-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-19: Foul while shooting
      20-51: Missed
      52-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    leeway: -3
    Height: 6-10
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 5-12)"
      51-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-81: 9-12 Assist
      82-99: "Basket (3P: 8-10) [A: 82-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-12)"
      14-32: Foul while shooting
      33-55: Missed
      56-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Leandro Bolmaro
    position: SF
    G: 14
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-6
    Scoring: 6.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 9-12)"
      63: G Foul while shooting
      64-92: "8-11 Turnover (Off Foul: 6)"
      93-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-37: Foul while shooting
      38-58: Missed
      59-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 68
    "!": no
  - name: Micah Potter
    position: PF
    G: 7
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-9
    Scoring: 16.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-42: G Foul while shooting
      43-47: "G Turnover (Off Foul: 6)"
      48-63: G Assist
      64-99: "7-8 Basket (3P: 8-12) [A: 64-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-20: Foul while shooting
      21-57: Missed
      58-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Jarrell Brantley
    position: PF
    G: 4
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-5
    Scoring: 18
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 5-10)"
      45-48: G Foul while shooting
      49-54: "G Turnover (Off Foul: 6)"
      55-72: G Assist
      73-99: "2, 9-10 Basket (3P: 7-10) [A: 73-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-18: Foul while shooting
      19-28: Missed
      29-35: Foul
      36-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Frank Jackson
    position: PG
    G: 1
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 9-11)"
      73-78: 2, 8-10 Foul while shooting
      79-84: "Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-15: Foul while shooting
      16-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
