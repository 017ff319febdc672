format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-46: "G Missed (3P: 7-12)"
    47-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-78: G Assist
    79-99: "Basket (3P: 8-11) [A: 79-89]"
  Off Reb: 3
  Def Reb: 4
  Assist: 15
  3PG: 00-10
  2PG: 11-32
  3PM: 33-63
  2PM: 64-99
  DEFENSE:
    00-12: "Turnover (Steal: 7-12)"
    13-23: Foul while shooting
    24-50: Missed
    51-55: Foul
    56-67: Block
    68-99: "Basket [A: 68-84]"
  INJ: 0
  "!": no
players:
  - name: Buddy Hield
    position: SF
    G: 80
    GS: 73
    MP: 31
    Height: 6-4
    Scoring: 21.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "10-12 Basket (3P: 6-12) [A: 78-88]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-20: Foul while shooting
      21-56: Missed
      57-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 2
    "!": no
  - name: Bennedict Mathurin
    position: SG
    G: 78
    GS: 17
    MP: 28
    Height: 6-5
    Scoring: 23.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 6-8)"
      48-67: G Foul while shooting
      68-78: "G Turnover (Off Foul: 6)"
      79-84: 2, 7-12 Assist
      85-99: "Basket (3P: 9-12) [A: 85-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 4
    "!": no
  - name: Andrew Nembhard
    position: SG
    G: 75
    GS: 63
    MP: 28
    Height: 6-4
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47: G Foul while shooting
      48-64: "G Turnover (Off Foul: 6)"
      65-83: 6-12 Assist
      84-99: "Basket (3P: 8-11) [A: 84-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-23: Foul while shooting
      24-57: Missed
      58-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 5-9)"
      30-37: G Foul while shooting
      38-50: "G Turnover (Off Foul: 6)"
      51-85: G Assist
      86-99: "12 Basket (3P: 2, 6-8) [A: 86-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17: Foul while shooting
      18-54: Missed
      55-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 26
    "!": no
  - name: Myles Turner
    position: C
    G: 62
    GS: 62
    MP: 29
    Height: 6-11
    Scoring: 24.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-11)"
      40-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-70: G Assist
      71-99: "9-11 Basket (3P: 9-12) [A: 71-84]"
    Off Reb: 3
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-26: Foul while shooting
      27-30: Missed
      31-39: Foul
      40-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    Height: 6-5
    Scoring: 16.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-11)"
      59-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-81: G Assist
      82-99: "11 Basket (3P: 7-11) [A: 82-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-30: Foul while shooting
      31-51: Missed
      52-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 9
    "!": yes
  - name: T.J. McConnell
    position: PG
    G: 75
    GS: 6
    MP: 20
    Height: 6-1
    Scoring: 16.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 10-12)"
      27: G Foul while shooting
      28-52: "G Turnover (Off Foul: 6)"
      53-81: G Assist
      82-99: "9 Basket (3P: 9) [A: 82-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-24: Foul while shooting
      25-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    Height: 6-8
    Scoring: 19.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-76: 5-11 Assist
      77-99: "Basket (3P: 9-12) [A: 77-87]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-26: Foul while shooting
      27-35: Missed
      36-44: Foul
      45-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 14
    "!": yes
  - name: Oshae Brissett
    position: PF
    G: 65
    GS: 2
    MP: 17
    Height: 6-7
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-10)"
      57-76: 5-10 Foul while shooting
      77-82: "Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 2, 6-8) [A: 88-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-20: Foul while shooting
      21-54: Missed
      55-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    Height: 6-8
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 9)"
      37-55: G Foul while shooting
      56-66: "4-11 Turnover (Off Foul: 6)"
      67-72: Assist
      73-99: "Basket (3P: 12%47) [A: 73-86]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 19
    "!": yes
  - name: Chris Duarte
    position: SF
    G: 46
    GS: 12
    MP: 20
    Height: 6-5
    Scoring: 16
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 5-9)"
      66-72: G Foul while shooting
      73-80: "G Turnover (Off Foul: 6)"
      81-88: 8-10 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 36
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 24
    GS: 11
    MP: 25
    Height: 6-8
    Scoring: 20.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-76: 7-11 Assist
      77-99: "Basket (3P: 2, 6-8) [A: 77-87]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-18: Foul while shooting
      19-53: Missed
      54-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 58
    "!": no
  - name: Terry Taylor
    position: PF
    G: 26
    GS: 2
    MP: 9
    Height: 6-5
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-8)"
      57-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-77: 8-11 Assist
      78-99: "Basket (3P: 10-11) [A: 78-88]"
    Off Reb: 6
    Def Reb: 3
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-22: Foul while shooting
      23-48: Missed
      49-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 21
    GS: 0
    MP: 10
    Height: 6-11
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 6-8)"
      39-53: G Foul while shooting
      54-70: "12 Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket (3P: 10-12) [A: 81-90]"
    Off Reb: 7
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-34: Foul while shooting
      35-40: Missed
      41-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 61
    "!": no
  - name: George Hill
    position: SG
    G: 11
    GS: 1
    MP: 15
    Height: 6-4
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 6-11)"
      41-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "10-12 Basket (3P: 6-10) [A: 78-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-23: Foul while shooting
      24-52: Missed
      53-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: James Johnson
    position: PF
    G: 18
    GS: 1
    MP: 9
    Height: 6-7
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-56: G Foul while shooting
      57-69: "2, 7-10 Turnover (Off Foul: 6)"
      70-80: Assist
      81-99: "Basket (3P: 10-11) [A: 81-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38-46: Missed
      47-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 64
    "!": no
  - name: Daniel Theis
    position: C
    G: 7
    GS: 1
    MP: 16
    Height: 6-8
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-8)"
      52-61: 7-10 Foul while shooting
      62-67: "Turnover (Off Foul: 6)"
      68-77: Assist
      78-99: "Basket (3P: 9) [A: 78-88]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-18: Foul while shooting
      19-38: Missed
      39-42: Foul
      43-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
  - name: Trevelin Queen
    position: SG
    G: 7
    GS: 0
    MP: 10
    Height: 6-5
    Scoring: 12
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-10)"
      60-65: G Foul while shooting
      66-82: "G Turnover (Off Foul: 6)"
      83-92: 11 Assist
      93-99: "Basket (3P: 9-12) [A: 93-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-18: Foul while shooting
      19-36: Missed
      37-40: Foul
      41-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
  - name: Gabe York
    position: SG
    G: 3
    GS: 0
    MP: 19
    Height: 6-3
    Scoring: 15.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 3-12)"
      61-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-81: 5-10 Assist
      82-99: "Basket (3P: 6-12) [A: 82-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-21: Foul while shooting
      22-55: Missed
      56-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Kendall Brown
    position: SG
    G: 6
    GS: 0
    MP: 7
    Height: 6-6
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 9-11)"
      46-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-79: 9 Assist
      80-99: "Basket [A: 80-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-34: Foul while shooting
      35-57: Missed
      58-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 70
    "!": no
