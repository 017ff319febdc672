format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
Fast Break Defense: 0
Press: Z
Pace: 1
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "7-10 Basket (3P: 8-12) [A: 75-85]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-11: Foul while shooting
      12-50: Missed
      51-53: Foul
      54-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    Height: 6-5
    Scoring: 25.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-10)"
      47-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-83: 5-12 Assist
      84-99: "Basket (3P: 8-12) [A: 84-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-11: Foul while shooting
      12-56: Missed
      57-59: Foul
      60-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    Height: 7-0
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 7-12)"
      30-44: G Foul while shooting
      45-69: "G Turnover (Off Foul: 6)"
      70-84: G Assist
      85-99: "Basket (3P: 8-11) [A: 85-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-24: Foul while shooting
      25-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    Height: 7-2
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 12%72)"
      23-38: G Foul while shooting
      39-47: "G Turnover (Off Foul: 6)"
      48-52: G Assist
      53-99: "Basket (3P: 12%13) [A: 53-75]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-18: Foul while shooting
      19-22: Missed
      23-29: Foul
      30-67: Block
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
      00-05: G Foul
      06-70: "G Missed (3P: 4-11)"
      71: G Foul while shooting
      72-76: "G Turnover (Off Foul: 6)"
      77-83: 2, 5-10 Assist
      84-99: "Basket (3P: 5-10) [A: 84-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-12: Foul while shooting
      13-58: Missed
      59-60: Foul
      61-63: Block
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
      00-05: G Foul
      06-41: "G Missed (3P: 2, 6-8)"
      42-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-88: 8-10 Assist
      89-99: "Basket (3P: 9-12) [A: 89-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-17: Foul while shooting
      18-49: Missed
      50-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    Height: 6-1
    Scoring: 14.4
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 6-12)"
      38-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-90: 6-10 Assist
      91-99: "Basket (3P: 7-12) [A: 91-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-16: Foul while shooting
      17-56: Missed
      57-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-32: "G Missed (3P: 8-10)"
      33-44: G Foul while shooting
      45-62: "G Turnover (Off Foul: 6)"
      63-75: 9-12 Assist
      76-99: "Basket (3P: 10-11) [A: 76-87]"
    Off Reb: 6
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-22: Foul while shooting
      23-55: Missed
      56-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    Height: 6-5
    Scoring: 15.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 5-10)"
      63-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-80: 4-12 Assist
      81-99: "Basket (3P: 7-12) [A: 81-89]"
    Off Reb: 2
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-15: Foul while shooting
      16-53: Missed
      54-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-35: "G Missed (3P: 8-11)"
      36-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "12 Basket (3P: 9-11) [A: 81-88]"
    Off Reb: 2
    Def Reb: 2
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-19: Foul while shooting
      20-58: Missed
      59-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    Height: 6-8
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65-69: G Foul while shooting
      70-78: "G Turnover (Off Foul: 6)"
      79-86: 2, 7-12 Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-92]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-16: Foul while shooting
      17-48: Missed
      49-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    Height: 6-7
    Scoring: 16.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 2, 5-10)"
      69-71: G Foul while shooting
      72-80: "5-10 Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket (3P: 6-10) [A: 88-92]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-15: Foul while shooting
      16-54: Missed
      55-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    Height: 6-3
    Scoring: 20
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 2, 9-10)"
      35-42: G Foul while shooting
      43-55: "G Turnover (Off Foul: 6)"
      56-78: 4-12 Assist
      79-99: "Basket (3P: 10-12) [A: 79-88]"
    Off Reb: 1
    Def Reb: 6
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-21: Foul while shooting
      22-52: Missed
      53-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    Height: 6-5
    Scoring: 17
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-11)"
      38-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-82: 2, 9-10 Assist
      83-99: "Basket (3P: 7-10) [A: 83-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-23: Foul while shooting
      24-48: Missed
      49-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-20: G Missed
      21-29: G Foul while shooting
      30-48: "3-12 Turnover (Off Foul: 6)"
      49-53: Assist
      54-99: "Basket [A: 54-76]"
    Off Reb: 5
    Def Reb: 8
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-17: Foul while shooting
      18-39: Missed
      40-46: Foul
      47-67: Block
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
      05-51: "G Missed (3P: 2, 6-8)"
      52-54: G Foul while shooting
      55-72: "G Turnover (Off Foul: 6)"
      73-85: 5-9 Assist
      86-99: "Basket (3P: 10-11) [A: 86-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-18: Foul while shooting
      19-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-30: "G Missed (3P: 7-8)"
      31-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-63: G Assist
      64-99: "8-10 Basket (3P: 8-10) [A: 64-81]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-21: Foul while shooting
      22-45: Missed
      46-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    Height: 6-7
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-79: "5-12 Missed (3P: 5-11)"
      80: Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-92]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-11: Foul while shooting
      12-52: Missed
      53-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    Height: 6-10
    Scoring: 16.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-12)"
      49-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-80: 10-12 Assist
      81-99: "Basket (3P: 8-10) [A: 81-89]"
    Off Reb: 1
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-20: Foul while shooting
      21-53: Missed
      54-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-59: "G Missed (3P: 9-11)"
      60-62: G Foul while shooting
      63-83: "7-12 Turnover (Off Foul: 6)"
      84-94: Assist
      95-99: "Basket [A: 95-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-22: Foul while shooting
      23-52: Missed
      53-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-44: "G Missed (3P: 2, 7-10)"
      45-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "10-11 Basket (3P: 8-11) [A: 71-84]"
    Off Reb: 3
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-16: Foul while shooting
      17-54: Missed
      55-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Jarrell Brantley
    position: PF
    G: 4
    GS: 0
    MP: 10
    Height: 6-5
    Scoring: 18
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 5-10)"
      47-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-75: G Assist
      76-99: "10-11 Basket (3P: 2, 6-8) [A: 76-86]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-14: Foul while shooting
      15-44: Missed
      45-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Frank Jackson
    position: PG
    G: 1
    GS: 0
    MP: 5
    Height: 6-3
    Scoring: 10.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-11)"
      55-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-85: 9 Assist
      86-99: "Basket [A: 86-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-51: Missed
      52-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
