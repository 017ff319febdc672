format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-43: "G Missed (3P: 7-12)"
    44-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "11 Basket (3P: 8-11) [A: 78-92]"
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
    24-48: Missed
    49-54: Foul
    55-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Buddy Hield
    position: SF
    G: 80
    GS: 73
    MP: 31
    leeway: 1
    Height: 6-4
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 5-10)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "9-10 Basket (3P: 6-11) [A: 77-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-21: Foul while shooting
      22-49: Missed
      50-52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 2
    "!": no
  - name: Bennedict Mathurin
    position: SG
    G: 78
    GS: 17
    MP: 28
    leeway: -1
    Height: 6-5
    Scoring: 23.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 8-12)"
      53-76: G Foul while shooting
      77-87: "2, 7-10 Turnover (Off Foul: 6)"
      88-94: Assist
      95-99: "Basket (3P: 7-8) [A: 95-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-59: Missed
      60-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 4
    "!": no
  - name: Andrew Nembhard
    position: SG
    G: 75
    GS: 63
    MP: 28
    leeway: 1
    Height: 6-4
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-84: 2, 7-10 Assist
      85-99: "Basket (3P: 8-11) [A: 85-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-26: Foul while shooting
      27-60: Missed
      61-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    leeway: 5
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 2, 7-12)"
      31-37: G Foul while shooting
      38-48: "G Turnover (Off Foul: 6)"
      49-86: G Assist
      87-99: "Basket (3P: 6-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17: Foul while shooting
      18-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 26
    "!": no
  - name: Myles Turner
    position: C
    G: 62
    GS: 62
    MP: 29
    leeway: 4
    Height: 6-11
    Scoring: 24.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-12)"
      41-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 7-10 Assist
      83-99: "Basket (3P: 7-8) [A: 83-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-30: Foul while shooting
      31-33: Missed
      34-44: Foul
      45-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    leeway: 2
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-9)"
      58-63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "11 Basket (3P: 2, 7-10) [A: 82-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-39: Foul while shooting
      40-47: Missed
      48-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 9
    "!": yes
  - name: T.J. McConnell
    position: PG
    G: 75
    GS: 6
    MP: 20
    leeway: -1
    Height: 6-1
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 9-10)"
      17: G Foul while shooting
      18-38: "G Turnover (Off Foul: 6)"
      39-76: G Assist
      77-99: "7-8 Basket (3P: 9) [A: 77-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-22: Foul while shooting
      23-58: Missed
      59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-9)"
      49-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-80: 7-12 Assist
      81-99: "Basket (3P: 8-10) [A: 81-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-29: Foul while shooting
      30-32: Missed
      33-43: Foul
      44-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 14
    "!": yes
  - name: Oshae Brissett
    position: PF
    G: 65
    GS: 2
    MP: 17
    leeway: -1
    Height: 6-7
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65-83: 2, 8-10 Foul while shooting
      84-86: "Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket (3P: 7-11) [A: 95-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-22: Foul while shooting
      23-55: Missed
      56-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    leeway: -3
    Height: 6-8
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 9)"
      32-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-79: 11 Assist
      80-99: "Basket (3P: 12%82) [A: 80-98]"
    Off Reb: 7
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-38: Missed
      39-51: Foul
      52-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 19
    "!": yes
  - name: Chris Duarte
    position: SF
    G: 46
    GS: 12
    MP: 20
    leeway: -2
    Height: 6-5
    Scoring: 16
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 5-9)"
      68-72: G Foul while shooting
      73-80: "G Turnover (Off Foul: 6)"
      81-90: 9-11 Assist
      91-99: "Basket (3P: 7-11) [A: 91-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-23: Foul while shooting
      24-57: Missed
      58-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 36
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 24
    GS: 11
    MP: 25
    leeway: 1
    Height: 6-8
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-12)"
      49: G Foul while shooting
      50-58: "G Turnover (Off Foul: 6)"
      59-75: 5-11 Assist
      76-99: "Basket (3P: 6-8) [A: 76-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-17: Foul while shooting
      18-51: Missed
      52-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 58
    "!": no
  - name: Terry Taylor
    position: PF
    G: 26
    GS: 2
    MP: 9
    leeway: -2
    Height: 6-5
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 6-8)"
      70: G Foul while shooting
      71-81: "9-11 Turnover (Off Foul: 6)"
      82-99: "Basket (3P: 10-11) [A: 82-99]"
    Off Reb: 4
    Def Reb: 1
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-30: Foul while shooting
      31-36: Missed
      37-46: Foul
      47-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 21
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-11
    Scoring: 13.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-10)"
      39-55: 4-12 Foul while shooting
      56-73: "Turnover (Off Foul: 6)"
      74-86: Assist
      87-99: "Basket (3P: 10-12) [A: 87-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 61
    "!": no
  - name: George Hill
    position: SG
    G: 11
    GS: 1
    MP: 15
    leeway: 0
    Height: 6-4
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-12)"
      55-60: G Foul while shooting
      61-76: "G Turnover (Off Foul: 6)"
      77: G Assist
      78-99: "10-12 Basket (3P: 6-10) [A: 78-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-30: Foul while shooting
      31-52: Missed
      53-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: James Johnson
    position: PF
    G: 18
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-7
    Scoring: 12.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56-67: "5-9 Turnover (Off Foul: 6)"
      68-79: Assist
      80-99: "Basket (3P: 10-12) [A: 80-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-44: Foul while shooting
      45-46: Missed
      47-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 64
    "!": no
  - name: Daniel Theis
    position: C
    G: 7
    GS: 1
    MP: 16
    leeway: -1
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-8)"
      45-53: G Foul while shooting
      54-57: "6-12 Turnover (Off Foul: 6)"
      58-76: Assist
      77-99: "Basket (3P: 9) [A: 77-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-18: Foul while shooting
      19-22: Missed
      23-27: Foul
      28-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Trevelin Queen
    position: SG
    G: 7
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-5
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 5-9)"
      79-80: G Foul while shooting
      81-96: "10-12 Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-19: Foul while shooting
      20-24: Missed
      25-26: Foul
      27-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Gabe York
    position: SG
    G: 3
    GS: 0
    MP: 19
    leeway: -4
    Height: 6-3
    Scoring: 15.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2-12)"
      74: G Foul while shooting
      75-78: "G Turnover (Off Foul: 6)"
      79-87: 12 Assist
      88-99: "Basket (3P: 6-12) [A: 88-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-36: Foul while shooting
      37-60: Missed
      61-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Kendall Brown
    position: SG
    G: 6
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-6
    Scoring: 10.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 9-11)"
      69-75: 9-12 Foul while shooting
      76-90: "Turnover (Off Foul: 6)"
      91-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-44: Foul while shooting
      45-60: Missed
      61-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
