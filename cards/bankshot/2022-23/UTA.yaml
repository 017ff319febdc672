format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: t1
games: 82
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 2, 7-12)"
    47-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-78: 3-11 Assist
    79-99: "Basket (3P: 8-11) [A: 79-88]"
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
    19-51: Missed
    52-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-84]"
  INJ: 0
  "!": no
players:
  - name: Lauri Markkanen
    position: PF
    G: 66
    GS: 66
    MP: 34
    Height: 7-1
    Scoring: 29.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-10)"
      49-66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-81: G Assist
      82-99: "9-12 Basket (3P: 6-8) [A: 82-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09: Foul while shooting
      10-51: Missed
      52: Foul
      53-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    Height: 6-5
    Scoring: 25.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "10-12 Basket (3P: 8-11) [A: 78-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08: Foul while shooting
      09-56: Missed
      57-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    Height: 7-0
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 6-11)"
      27-41: G Foul while shooting
      42-69: "G Turnover (Off Foul: 6)"
      70-88: 2, 5-10 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-29: Foul while shooting
      30-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    Height: 7-2
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: "G Missed (3P: 12)"
      08-30: G Foul while shooting
      31-44: "G Turnover (Off Foul: 6)"
      45-54: 5-11 Assist
      55-99: "Basket (3P: 12%16) [A: 55-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-16: Foul while shooting
      17-21: Missed
      22-27: Foul
      28-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2, 5-12)"
      72: G Foul while shooting
      73-74: "G Turnover (Off Foul: 6)"
      75-78: G Assist
      79-99: "10-12 Basket (3P: 5-10) [A: 79-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12: Foul while shooting
      13-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    Height: 6-4
    Scoring: 21.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-8)"
      45-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-84: 8-10 Assist
      85-99: "Basket (3P: 9-12) [A: 85-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-20: Foul while shooting
      21-42: Missed
      43-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 6-11)"
      42-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-84: 5-11 Assist
      85-99: "Basket (3P: 7-11) [A: 85-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-14: Foul while shooting
      15-52: Missed
      53-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    Height: 6-8
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 8-12)"
      23-32: G Foul while shooting
      33-50: "G Turnover (Off Foul: 6)"
      51-81: 7-10 Assist
      82-99: "Basket (3P: 10-11) [A: 82-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    Height: 6-5
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-10)"
      61-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "10-11 Basket (3P: 7-12) [A: 77-97]"
    Off Reb: 3
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-24: Foul while shooting
      25-51: Missed
      52-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    Height: 6-3
    Scoring: 23.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9 Basket (3P: 9-11) [A: 79-97]"
    Off Reb: 3
    Def Reb: 2
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-26: Foul while shooting
      27-59: Missed
      60-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    Height: 6-8
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-10)"
      69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-84: 5-12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-20: Foul while shooting
      21-46: Missed
      47-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    Height: 6-7
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-84: 2, 8-10 Assist
      85-99: "Basket (3P: 5-9) [A: 85-98]"
    Off Reb: 3
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-22: Foul while shooting
      23-55: Missed
      56-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-10)"
      36-41: G Foul while shooting
      42-50: "G Turnover (Off Foul: 6)"
      51-65: G Assist
      66-99: "8-10 Basket (3P: 9-10) [A: 66-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-27: Foul while shooting
      28-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    Height: 6-5
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-12)"
      41-44: G Foul while shooting
      45-67: "G Turnover (Off Foul: 6)"
      68-73: 8-12 Assist
      74-99: "Basket (3P: 7-10) [A: 74-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-33: Foul while shooting
      34-47: Missed
      48-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: G Missed
      08-20: G Foul while shooting
      21-48: "3-12 Turnover (Off Foul: 6)"
      49: Assist
      50-99: "Basket [A: 50-97]"
    Off Reb: 6
    Def Reb: 8
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-17: Foul while shooting
      18-41: Missed
      42-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 46
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 22
    GS: 2
    MP: 15
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51: G Foul while shooting
      52-70: "G Turnover (Off Foul: 6)"
      71-91: 7-10 Assist
      92-99: "Basket (3P: 10-11) [A: 92-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-28: Foul while shooting
      29-51: Missed
      52-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 60
    "!": no
  - name: Damian Jones
    position: C
    G: 19
    GS: 0
    MP: 16
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 2, 8-10)"
      14: G Foul while shooting
      15-42: "G Turnover (Off Foul: 6)"
      43-48: G Assist
      49-99: "2, 7-10 Basket (3P: 2, 8-10) [A: 49-97]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-28: Foul while shooting
      29-46: Missed
      47-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    Height: 6-7
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-82: "5-11 Missed (3P: 5-10)"
      83: Foul while shooting
      84: "Turnover (Off Foul: 6)"
      85-99: "Basket (3P: 7-10) [A: 85-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-12: Foul while shooting
      13-49: Missed
      50-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    Height: 6-10
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 4-11)"
      46-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-83: 8-10 Assist
      84-99: "Basket (3P: 8-11) [A: 84-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-28: Foul while shooting
      29-54: Missed
      55-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 70
    "!": no
  - name: Leandro Bolmaro
    position: SF
    G: 14
    GS: 0
    MP: 5
    Height: 6-6
    Scoring: 6.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-12)"
      55: G Foul while shooting
      56-79: "5-11 Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-51: Missed
      52-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 68
    "!": no
  - name: Micah Potter
    position: PF
    G: 7
    GS: 0
    MP: 7
    Height: 6-9
    Scoring: 16.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-42: G Foul while shooting
      43-54: "G Turnover (Off Foul: 6)"
      55-59: G Assist
      60-99: "8-11 Basket (3P: 6-8) [A: 60-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-23: Foul while shooting
      24-56: Missed
      57-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 70
    "!": no
  - name: Jarrell Brantley
    position: PF
    G: 4
    GS: 0
    MP: 10
    Height: 6-5
    Scoring: 18
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 5-10)"
      44-45: G Foul while shooting
      46-58: "G Turnover (Off Foul: 6)"
      59-69: G Assist
      70-99: "7-8 Basket (3P: 7-10) [A: 70-97]"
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
      17-21: Missed
      22-27: Foul
      28-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Frank Jackson
    position: PG
    G: 1
    GS: 0
    MP: 5
    Height: 6-3
    Scoring: 10.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-11)"
      55-60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-83: 9-12 Assist
      84-99: "Basket [A: 84-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-52: Missed
      53-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
