format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 2.6
stays: Terry Taylor (1 of 2), George Hill (2 of 2), Goga Bitadze (1 of 2), Jordan Nwora (2 of 2)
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
    leeway: -1
    Height: 6-4
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "9-12 Basket (3P: 6-11) [A: 75-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-25: Foul while shooting
      26-48: Missed
      49-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 2
    "!": no
  - name: Bennedict Mathurin
    position: SG
    G: 78
    GS: 17
    MP: 28
    leeway: -2
    Height: 6-5
    Scoring: 23.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-12)"
      55-78: G Foul while shooting
      79-87: "8-12 Turnover (Off Foul: 6)"
      88-94: Assist
      95-99: "Basket (3P: 8-10) [A: 95-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-21: Foul while shooting
      22-54: Missed
      55-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 4
    "!": no
  - name: Andrew Nembhard
    position: SG
    G: 75
    GS: 63
    MP: 28
    leeway: -2
    Height: 6-4
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-79: 4-11 Assist
      80-99: "Basket (3P: 8-12) [A: 80-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-31: Foul while shooting
      32-58: Missed
      59-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    leeway: 1
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 7-12)"
      35-42: G Foul while shooting
      43-51: "G Turnover (Off Foul: 6)"
      52-84: G Assist
      85-99: "9 Basket (3P: 2, 6-8) [A: 85-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19: Foul while shooting
      20-55: Missed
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 7-12)"
      43-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-80: 5-10 Assist
      81-99: "Basket (3P: 7-8) [A: 81-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-28: Foul while shooting
      29: Missed
      30-39: Foul
      40-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    leeway: 0
    Height: 6-5
    Scoring: 16.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-11)"
      59-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-83: 3-11 Assist
      84-99: "Basket (3P: 7-11) [A: 84-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-40: Foul while shooting
      41-46: Missed
      47-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 9
    "!": yes
  - name: T.J. McConnell
    position: PG
    G: 75
    GS: 6
    MP: 20
    leeway: 0
    Height: 6-1
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 10-12)"
      21: G Foul while shooting
      22-42: "G Turnover (Off Foul: 6)"
      43-81: G Assist
      82-99: "9 Basket (3P: 9) [A: 82-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-25: Foul while shooting
      26-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    leeway: -1
    Height: 6-8
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-11)"
      49-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-81: 6-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-28: Foul while shooting
      29: Missed
      30-39: Foul
      40-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 14
    "!": yes
  - name: Oshae Brissett
    position: PF
    G: 65
    GS: 2
    MP: 17
    leeway: -2
    Height: 6-7
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-9)"
      63-83: 8-12 Foul while shooting
      84-88: "Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-27: Foul while shooting
      28-53: Missed
      54-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    leeway: -1
    Height: 6-8
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 10-12)"
      32-55: G Foul while shooting
      56-68: "5-10 Turnover (Off Foul: 6)"
      69-84: Assist
      85-99: "Basket (3P: 12%75) [A: 85-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 19
    "!": yes
  - name: Chris Duarte
    position: SF
    G: 46
    GS: 12
    MP: 20
    leeway: 0
    Height: 6-5
    Scoring: 16
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-11)"
      69-70: G Foul while shooting
      71-76: "G Turnover (Off Foul: 6)"
      77-87: 7-12 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-24: Foul while shooting
      25-49: Missed
      50-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 2, 7-12)"
      51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-74: 2, 5-12 Assist
      75-99: "Basket (3P: 7-10) [A: 75-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-19: Foul while shooting
      20-49: Missed
      50-53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-63: "G Missed (3P: 7-10)"
      64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-76: 10-12 Assist
      77-99: "Basket (3P: 10-11) [A: 77-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-34: Foul while shooting
      35-43: Missed
      44-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-39: "G Missed (3P: 2, 6-8)"
      40-54: 3-12 Foul while shooting
      55-72: "Turnover (Off Foul: 6)"
      73-90: Assist
      91-99: "Basket (3P: 10-12) [A: 91-99]"
    Off Reb: 8
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-44: Foul while shooting
      45: Missed
      46-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 61
    "!": no
  - name: George Hill
    position: SG
    G: 11
    GS: 1
    MP: 15
    leeway: -1
    Height: 6-4
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 5-10)"
      41-47: G Foul while shooting
      48-61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "9-10 Basket (3P: 6-10) [A: 77-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-34: Foul while shooting
      35-41: Missed
      42-48: Foul
      49-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: James Johnson
    position: PF
    G: 18
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-7
    Scoring: 12.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55: G Foul while shooting
      56-66: "6-12 Turnover (Off Foul: 6)"
      67-82: Assist
      83-99: "Basket (3P: 10-12) [A: 83-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 64
    "!": no
  - name: Daniel Theis
    position: C
    G: 7
    GS: 1
    MP: 16
    leeway: 0
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-12)"
      55-61: 9-12 Foul while shooting
      62-64: "Turnover (Off Foul: 6)"
      65-73: Assist
      74-99: "Basket (3P: 9) [A: 74-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-26: Foul while shooting
      27: Missed
      28-34: Foul
      35-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 6-10)"
      74-75: G Foul while shooting
      76-93: "8-12 Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-23: Foul while shooting
      24: Missed
      25-28: Foul
      29-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 3-12)"
      69: G Foul while shooting
      70-72: "G Turnover (Off Foul: 6)"
      73-86: 6-8 Assist
      87-99: "Basket (3P: 5-10) [A: 87-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-39: Foul while shooting
      40-58: Missed
      59-69: Foul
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
      00-05: G Foul
      06-70: "G Missed (3P: 9-11)"
      71-77: Foul while shooting
      78-90: "Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-47: Foul while shooting
      48-59: Missed
      60-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
