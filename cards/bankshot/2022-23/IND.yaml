format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
stays: Jordan Nwora (2 of 2), Terry Taylor (1 of 2), Goga Bitadze (1 of 2), George Hill (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 0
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
    leeway: 2
    Height: 6-4
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-11)"
      55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "9-11 Basket (3P: 6-12) [A: 76-98]"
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
      21-48: Missed
      49: Foul
      50-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 2
    "!": no
  - name: Bennedict Mathurin
    position: SG
    G: 78
    GS: 17
    MP: 28
    leeway: 0
    Height: 6-5
    Scoring: 23.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-8)"
      51-73: G Foul while shooting
      74-83: "2, 5-12 Turnover (Off Foul: 6)"
      84-91: Assist
      92-99: "Basket (3P: 8-10) [A: 92-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-23: Foul while shooting
      24-55: Missed
      56-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-80: 5-12 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-30: Foul while shooting
      31-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    leeway: 3
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-12)"
      29-33: G Foul while shooting
      34-42: "G Turnover (Off Foul: 6)"
      43-83: G Assist
      84-99: "10-12 Basket (3P: 8-12) [A: 84-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18: Foul while shooting
      19-55: Missed
      56-62: Block
      63-99: "Basket [A: 63-81]"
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
      41-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-82: 7-11 Assist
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
      45-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-54: "G Missed (3P: 5-9)"
      55-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "9 Basket (3P: 7-11) [A: 81-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-38: Foul while shooting
      39-45: Missed
      46-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-14: "G Missed (3P: 10-11)"
      15: G Foul while shooting
      16-37: "G Turnover (Off Foul: 6)"
      38-76: G Assist
      77-99: "7-8 Basket (3P: 9) [A: 77-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-24: Foul while shooting
      25-57: Missed
      58-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    leeway: 2
    Height: 6-8
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-11)"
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
      00-10: "Turnover (Steal: 2, 8-10)"
      11-29: Foul while shooting
      30-32: Missed
      33-42: Foul
      43-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-65: "G Missed (3P: 6-11)"
      66-87: 9-12 Foul while shooting
      88-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-22: Foul while shooting
      23-51: Missed
      52-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    leeway: -2
    Height: 6-8
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 10-11)"
      31-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-78: 9 Assist
      79-99: "Basket (3P: 12%72) [A: 79-98]"
    Off Reb: 7
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-35: Foul while shooting
      36-38: Missed
      39-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 19
    "!": yes
  - name: Chris Duarte
    position: SF
    G: 46
    GS: 12
    MP: 20
    leeway: -1
    Height: 6-5
    Scoring: 16
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-9)"
      66-70: G Foul while shooting
      71-79: "G Turnover (Off Foul: 6)"
      80-92: 9-12 Assist
      93-99: "Basket (3P: 7-11) [A: 93-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-26: Foul while shooting
      27-53: Missed
      54-60: Foul
      61-69: Block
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
      05-45: "G Missed (3P: 7-12)"
      46: G Foul while shooting
      47-54: "G Turnover (Off Foul: 6)"
      55-65: G Assist
      66-99: "9-10 Basket (3P: 7-10) [A: 66-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-15: Foul while shooting
      16-52: Missed
      53-54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-62: "G Missed (3P: 8-12)"
      63: G Foul while shooting
      64-74: "4-11 Turnover (Off Foul: 6)"
      75-76: Assist
      77-99: "Basket (3P: 10-12) [A: 77-99]"
    Off Reb: 4
    Def Reb: 1
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-31: Foul while shooting
      32-41: Missed
      42-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-30: "G Missed (3P: 7-10)"
      31-49: G Foul while shooting
      50-69: "2, 9-10 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 10-12) [A: 86-99]"
    Off Reb: 8
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-39: Foul while shooting
      40-42: Missed
      43-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 61
    "!": no
  - name: George Hill
    position: SG
    G: 11
    GS: 1
    MP: 15
    leeway: 1
    Height: 6-4
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 5-10)"
      46-52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
      69-72: G Assist
      73-99: "8-10 Basket (3P: 6-10) [A: 73-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-29: Foul while shooting
      30-48: Missed
      49-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-64: "4-12 Turnover (Off Foul: 6)"
      65-81: Assist
      82-99: "Basket (3P: 9-10) [A: 82-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-43: Foul while shooting
      44-45: Missed
      46-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 64
    "!": no
  - name: Daniel Theis
    position: C
    G: 7
    GS: 1
    MP: 16
    leeway: -2
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-8)"
      48-56: G Foul while shooting
      57-61: "Turnover (Off Foul: 6)"
      62-73: Assist
      74-99: "Basket (3P: 9) [A: 74-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-19: Foul while shooting
      20-23: Missed
      24-27: Foul
      28-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-77: "G Missed (3P: 6-10)"
      78: G Foul while shooting
      79-95: "9-11 Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-21: Foul while shooting
      22-25: Missed
      26-27: Foul
      28-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Gabe York
    position: SG
    G: 3
    GS: 0
    MP: 19
    leeway: -3
    Height: 6-3
    Scoring: 15.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2-12)"
      74: G Foul while shooting
      75-78: "G Turnover (Off Foul: 6)"
      79-87: 12 Assist
      88-99: "Basket (3P: 6-12) [A: 88-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-33: Foul while shooting
      34-56: Missed
      57-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-67: "G Missed (3P: 9-11)"
      68-75: 2, 8-10 Foul while shooting
      76-90: "Turnover (Off Foul: 6)"
      91-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-60: Missed
      61-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
