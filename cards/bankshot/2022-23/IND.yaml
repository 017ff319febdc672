format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: t1
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 0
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "7-8 Basket (3P: 6-12) [A: 74-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-20: Foul while shooting
      21-45: Missed
      46: Foul
      47-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 2
    "!": no
  - name: Bennedict Mathurin
    position: SG
    G: 78
    GS: 17
    MP: 28
    Height: 6-5
    Scoring: 23.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-8)"
      51-74: G Foul while shooting
      75-85: "6-11 Turnover (Off Foul: 6)"
      86-92: Assist
      93-99: "Basket (3P: 8-10) [A: 93-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-54: Missed
      55-59: Foul
      60-65: Block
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
      05-49: "G Missed (3P: 7-11)"
      50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-79: 4-11 Assist
      80-99: "Basket (3P: 8-11) [A: 80-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-27: Foul while shooting
      28-57: Missed
      58-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    Height: 6-5
    Scoring: 24.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 7-12)"
      32-37: G Foul while shooting
      38-48: "G Turnover (Off Foul: 6)"
      49-80: G Assist
      81-99: "9-12 Basket (3P: 6-8) [A: 81-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19: Foul while shooting
      20-54: Missed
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-10)"
      41-60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-82: 8-11 Assist
      83-99: "Basket (3P: 7-8) [A: 83-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-26: Foul while shooting
      27-29: Missed
      30-38: Foul
      39-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-9)"
      61-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-80: G Assist
      81-99: "9 Basket (3P: 7-12) [A: 81-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-39: Foul while shooting
      40-47: Missed
      48-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 9
    "!": yes
  - name: T.J. McConnell
    position: PG
    G: 75
    GS: 6
    MP: 20
    Height: 6-1
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 10-12)"
      22: G Foul while shooting
      23-44: "G Turnover (Off Foul: 6)"
      45-76: G Assist
      77-99: "7-8 Basket (3P: 9) [A: 77-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-22: Foul while shooting
      23-54: Missed
      55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    Height: 6-8
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-9)"
      51-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-81: 7-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-12)"
      10-26: Foul while shooting
      27-30: Missed
      31-40: Foul
      41-70: Block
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
      05-66: "G Missed (3P: 6-10)"
      67-87: 2, 9-10 Foul while shooting
      88-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-18: Foul while shooting
      19-50: Missed
      51-53: Foul
      54-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    Height: 6-8
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 10-11)"
      31-54: G Foul while shooting
      55-69: "6-12 Turnover (Off Foul: 6)"
      70-80: Assist
      81-99: "Basket (3P: 12%68) [A: 81-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-36: Foul while shooting
      37-39: Missed
      40-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-86]"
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
      00-04: G Foul
      05-72: "G Missed (3P: 5-9)"
      73-75: G Foul while shooting
      76-82: "G Turnover (Off Foul: 6)"
      83-86: 10-11 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-21: Foul while shooting
      22-49: Missed
      50-54: Foul
      55-65: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-74: 2, 5-10 Assist
      75-99: "Basket (3P: 2, 6-8) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-19: Foul while shooting
      20-51: Missed
      52-55: Foul
      56-64: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-77: 7-11 Assist
      78-99: "Basket (3P: 10-12) [A: 78-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-29: Foul while shooting
      30-33: Missed
      34-44: Foul
      45-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 21
    GS: 0
    MP: 10
    Height: 6-11
    Scoring: 13.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 7-11)"
      31-50: G Foul while shooting
      51-73: "10-11 Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket (3P: 9-10) [A: 84-99]"
    Off Reb: 7
    Def Reb: 3
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-40: Foul while shooting
      41-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-88]"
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
      00-04: G Foul
      05-34: "G Missed (3P: 2, 5-10)"
      35-39: G Foul while shooting
      40-58: "G Turnover (Off Foul: 6)"
      59-69: G Assist
      70-99: "8-11 Basket (3P: 5-9) [A: 70-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-33: Foul while shooting
      34-45: Missed
      46-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-52: "G Missed (3P: 7-10)"
      53: G Foul while shooting
      54-67: "6-12 Turnover (Off Foul: 6)"
      68-80: Assist
      81-99: "Basket (3P: 9-10) [A: 81-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-43: Foul while shooting
      44-45: Missed
      46-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-88]"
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
      05-57: "3-12 Missed (3P: 7-10)"
      58-64: Foul while shooting
      65-67: "Turnover (Off Foul: 6)"
      68-75: Assist
      76-99: "Basket (3P: 9) [A: 76-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-16: Foul while shooting
      17-20: Missed
      21-23: Foul
      24-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 70
    "!": no
  - name: Trevelin Queen
    position: SG
    G: 7
    GS: 0
    MP: 10
    Height: 6-5
    Scoring: 12
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 6-11)"
      70: G Foul while shooting
      71-90: "2, 7-12 Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-20: Foul while shooting
      21-24: Missed
      25-27: Foul
      28-64: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 3-12)"
      71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-85: 10-12 Assist
      86-99: "Basket (3P: 6-12) [A: 86-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-30: Foul while shooting
      31-57: Missed
      58-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
  - name: Kendall Brown
    position: SG
    G: 6
    GS: 0
    MP: 7
    Height: 6-6
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 9-11)"
      51-57: G Foul while shooting
      58-74: "5-10 Turnover (Off Foul: 6)"
      75: Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52-63: Missed
      64-76: Foul
      77-83: Block
      84-99: "Basket [A: 84-90]"
    INJ: 70
    "!": no
