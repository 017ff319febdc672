format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
stays: Malik Beasley (1 of 2), Mike Conley (1 of 2), Jarred Vanderbilt (1 of 2), Nickeil Alexander-Walker (1 of 2), Juan Toscano-Anderson (2 of 2), Damian Jones (2 of 2)
Fast Break Defense: 0
Press: Z
Pace: 0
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
    leeway: 2
    Height: 7-1
    Scoring: 29.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53-69: G Foul while shooting
      70-75: "G Turnover (Off Foul: 6)"
      76-82: G Assist
      83-99: "9-11 Basket (3P: 6-8) [A: 83-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-12: Foul while shooting
      13-51: Missed
      52-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    leeway: 1
    Height: 6-5
    Scoring: 25.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-79: G Assist
      80-99: "11 Basket (3P: 2, 8-10) [A: 80-95]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-09: Foul while shooting
      10-57: Missed
      58: Foul
      59-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    leeway: 3
    Height: 7-0
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 6-12)"
      24-39: G Foul while shooting
      40-66: "G Turnover (Off Foul: 6)"
      67-86: 4-11 Assist
      87-99: "Basket (3P: 8-12) [A: 87-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-08: "G Missed (3P: 12)"
      09-32: G Foul while shooting
      33-45: "G Turnover (Off Foul: 6)"
      46-58: 2, 7-10 Assist
      59-99: "Basket (3P: 12%23) [A: 59-93]"
    Off Reb: 12
    Def Reb: 10
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-19: Foul while shooting
      20-23: Missed
      24-30: Foul
      31-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    leeway: 2
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 5-12)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-80: G Assist
      81-99: "11-12 Basket (3P: 6-12) [A: 81-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12: Foul while shooting
      13-57: Missed
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    leeway: -2
    Height: 6-4
    Scoring: 21.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-12)"
      42-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-85: 8-12 Assist
      86-99: "Basket (3P: 9-12) [A: 86-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-19: Foul while shooting
      20-44: Missed
      45-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    leeway: 4
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 6-11)"
      39-45: G Foul while shooting
      46-58: "G Turnover (Off Foul: 6)"
      59-83: 2, 5-12 Assist
      84-99: "Basket (3P: 7-11) [A: 84-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-13: Foul while shooting
      14-54: Missed
      55-56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    leeway: 4
    Height: 6-8
    Scoring: 13.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 8-12)"
      18-28: G Foul while shooting
      29-45: "G Turnover (Off Foul: 6)"
      46-83: 2, 7-10 Assist
      84-99: "Basket (3P: 10-12) [A: 84-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-32: Foul while shooting
      33-55: Missed
      56-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "9-12 Basket (3P: 2, 7-10) [A: 73-95]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-23: Foul while shooting
      24-55: Missed
      56-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-35: "G Missed (3P: 8-11)"
      36-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "10-12 Basket (3P: 9-11) [A: 78-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-26: Foul while shooting
      27-55: Missed
      56-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-8
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 6-10)"
      68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-83: G Assist
      84-99: "Basket (3P: 8-12) [A: 84-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-18: Foul while shooting
      19-44: Missed
      45-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-84: 7-8 Assist
      85-99: "Basket (3P: 5-9) [A: 85-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-26: Foul while shooting
      27-54: Missed
      55-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-33: "G Missed (3P: 2, 9-10)"
      34-42: G Foul while shooting
      43-54: "G Turnover (Off Foul: 6)"
      55-69: G Assist
      70-99: "2, 9-10 Basket (3P: 10-12) [A: 70-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13-28: Foul while shooting
      29-51: Missed
      52-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 6-12)"
      27-34: G Foul while shooting
      35-57: "G Turnover (Off Foul: 6)"
      58-79: 7-11 Assist
      80-99: "Basket (3P: 2, 6-8) [A: 80-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-33: Foul while shooting
      34-39: Missed
      40-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    leeway: -2
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: G Missed
      18-26: G Foul while shooting
      27-50: "4-11 Turnover (Off Foul: 6)"
      51-53: Assist
      54-99: "Basket [A: 54-93]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-18: Foul while shooting
      19-36: Missed
      37-42: Foul
      43-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-90: 6-10 Assist
      91-99: "Basket (3P: 10-12) [A: 91-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-31: Foul while shooting
      32-58: Missed
      59-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 60
    "!": no
  - name: Damian Jones
    position: C
    G: 19
    GS: 0
    MP: 16
    leeway: -3
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-8)"
      38-40: G Foul while shooting
      41-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "12 Basket (3P: 2, 8-10) [A: 76-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-30: Foul while shooting
      31-46: Missed
      47-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-77: "2, 5-12 Missed (3P: 2, 5-10)"
      78: Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-82: Assist
      83-99: "Basket (3P: 6-8) [A: 83-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-12: Foul while shooting
      13-50: Missed
      51-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-51: "G Missed (3P: 2, 5-12)"
      52-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-78: 9-10 Assist
      79-99: "Basket (3P: 2, 8-10) [A: 79-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-12)"
      14-28: Foul while shooting
      29-53: Missed
      54-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-39: "G Missed (3P: 9-11)"
      40: G Foul while shooting
      41-61: "G Turnover (Off Foul: 6)"
      62-98: 2, 8-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-33: Foul while shooting
      34-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 7-10)"
      37-38: G Foul while shooting
      39-49: "G Turnover (Off Foul: 6)"
      50-67: G Assist
      68-99: "2, 9-10 Basket (3P: 8-11) [A: 68-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-20: Foul while shooting
      21-54: Missed
      55-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 5-10)"
      33-35: G Foul while shooting
      36-46: "G Turnover (Off Foul: 6)"
      47-69: G Assist
      70-99: "7-8 Basket (3P: 2, 6-8) [A: 70-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-20: Foul while shooting
      21-24: Missed
      25-31: Foul
      32-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 9-11)"
      60-65: G Foul while shooting
      66-75: "4-12 Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-49: Missed
      50-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
