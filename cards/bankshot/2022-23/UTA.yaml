format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 2.6
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
Fast Break Defense: 0
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
    leeway: 0
    Height: 7-1
    Scoring: 29.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-9)"
      52-67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-82: G Assist
      83-99: "9-11 Basket (3P: 8-12) [A: 83-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-14: Foul while shooting
      15-53: Missed
      54-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-12)"
      56-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-81: 3-11 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-97]"
    Off Reb: 1
    Def Reb: 1
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-60: Missed
      61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    leeway: 1
    Height: 7-0
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 5-10)"
      29-45: G Foul while shooting
      46-67: "G Turnover (Off Foul: 6)"
      68-94: 6-10 Assist
      95-99: "Basket (3P: 6-8) [A: 95-99]"
    Off Reb: 5
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-29: Foul while shooting
      30-54: Missed
      55-65: Foul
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
      00-04: G Foul
      05-13: "G Missed (3P: 12)"
      14-37: G Foul while shooting
      38-46: "G Turnover (Off Foul: 6)"
      47-57: 7-11 Assist
      58-99: "Basket (3P: 12%23) [A: 58-97]"
    Off Reb: 11
    Def Reb: 9
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-20: Foul while shooting
      21-22: Missed
      23-30: Foul
      31-72: Block
      73-99: "Basket [A: 73-86]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2, 5-12)"
      74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-85: 6-10 Assist
      86-99: "Basket (3P: 6-12) [A: 86-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12: Foul while shooting
      13-59: Missed
      60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    leeway: 0
    Height: 6-4
    Scoring: 21.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 6-8)"
      49-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-89: 10-12 Assist
      90-99: "Basket (3P: 9-11) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-23: Foul while shooting
      24-48: Missed
      49-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    leeway: 1
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 6-10)"
      42-48: G Foul while shooting
      49-59: "G Turnover (Off Foul: 6)"
      60-91: 6-10 Assist
      92-99: "Basket (3P: 7-12) [A: 92-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-13: Foul while shooting
      14-59: Missed
      60-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    leeway: 2
    Height: 6-8
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 8-10)"
      28-36: G Foul while shooting
      37-49: "G Turnover (Off Foul: 6)"
      50-85: 2, 6-8 Assist
      86-99: "Basket (3P: 10-11) [A: 86-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-34: Foul while shooting
      35-57: Missed
      58-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    leeway: 0
    Height: 6-5
    Scoring: 15.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-10)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "10-11 Basket (3P: 2, 7-10) [A: 77-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-25: Foul while shooting
      26-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    leeway: 0
    Height: 6-3
    Scoring: 23.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 8-10)"
      45-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-83: 6-11 Assist
      84-99: "Basket (3P: 9-11) [A: 84-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-27: Foul while shooting
      28-61: Missed
      62-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 5-9)"
      72: G Foul while shooting
      73-78: "G Turnover (Off Foul: 6)"
      79-89: 6-8 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-22: Foul while shooting
      23-50: Missed
      51-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    leeway: -1
    Height: 6-7
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 5-10)"
      72: G Foul while shooting
      73-76: "G Turnover (Off Foul: 6)"
      77-86: 10-12 Assist
      87-99: "Basket (3P: 6-10) [A: 87-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-28: Foul while shooting
      29-57: Missed
      58-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 9-10)"
      40-50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-68: G Assist
      69-99: "9-11 Basket (3P: 10-11) [A: 69-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-29: Foul while shooting
      30-57: Missed
      58-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    leeway: 1
    Height: 6-5
    Scoring: 17
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 5-10)"
      43-48: G Foul while shooting
      49-68: "G Turnover (Off Foul: 6)"
      69-83: 11-12 Assist
      84-99: "Basket (3P: 7-10) [A: 84-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-37: Foul while shooting
      38-45: Missed
      46-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    leeway: 0
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-11: G Missed
      12-17: G Foul while shooting
      18-34: "G Turnover (Off Foul: 6)"
      35-45: G Assist
      46-99: "11 Basket [A: 46-97]"
    Off Reb: 8
    Def Reb: 10
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-18: Foul while shooting
      19-41: Missed
      42-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-04: G Foul
      05-54: "G Missed (3P: 2, 6-8)"
      55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72-96: 8-11 Assist
      97-99: "Basket (3P: 10-12) [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-33: Foul while shooting
      34-54: Missed
      55-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-04: G Foul
      05-29: "G Missed (3P: 7-8)"
      30: G Foul while shooting
      31-52: "G Turnover (Off Foul: 6)"
      53-60: G Assist
      61-99: "8-11 Basket (3P: 8-10) [A: 61-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-31: Foul while shooting
      32-49: Missed
      50-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-7
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-86: "2, 5-10 Missed (3P: 5-12)"
      87: Foul while shooting
      88: "Turnover (Off Foul: 6)"
      89: Assist
      90-99: "Basket (3P: 7-10) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-19: Foul while shooting
      20-45: Missed
      46-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-40: "G Missed (3P: 2, 5-12)"
      41-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-79: 7-11 Assist
      80-99: "Basket (3P: 8-11) [A: 80-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-34: Foul while shooting
      35-59: Missed
      60-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-04: G Foul
      05-56: "G Missed (3P: 9-12)"
      57: G Foul while shooting
      58-77: "2, 5-12 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-57: Missed
      58-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 7-10)"
      43-44: G Foul while shooting
      45-52: "G Turnover (Off Foul: 6)"
      53-61: G Assist
      62-99: "8-10 Basket (3P: 8-12) [A: 62-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-23: Foul while shooting
      24-58: Missed
      59-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Jarrell Brantley
    position: PF
    G: 4
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-5
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 2, 5-10)"
      43: G Foul while shooting
      44-50: "G Turnover (Off Foul: 6)"
      51-60: G Assist
      61-99: "2, 6-8 Basket (3P: 7-10) [A: 61-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-16: Foul while shooting
      17-27: Missed
      28-33: Foul
      34-70: Block
      71-99: "Basket [A: 71-85]"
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
      06-69: "G Missed (3P: 9-11)"
      70-75: 2, 5-12 Foul while shooting
      76-82: "Turnover (Off Foul: 6)"
      83-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-53: Missed
      54-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
