format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 3.2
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
      05-54: "G Missed (3P: 5-11)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "9-11 Basket (3P: 5-9) [A: 76-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-22: Foul while shooting
      23-48: Missed
      49-50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 6-8)"
      55-78: G Foul while shooting
      79-87: "8-12 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-23: Foul while shooting
      24-55: Missed
      56-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 7-11)"
      53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-81: 2, 5-10 Assist
      82-99: "Basket (3P: 8-11) [A: 82-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-31: Foul while shooting
      32-58: Missed
      59-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 7
    "!": no
  - name: Tyrese Haliburton
    position: PG
    G: 56
    GS: 56
    MP: 34
    leeway: 0
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 7-12)"
      34-39: G Foul while shooting
      40-48: "G Turnover (Off Foul: 6)"
      49-85: G Assist
      86-99: "12 Basket (3P: 2, 6-8) [A: 86-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21: Foul while shooting
      22-51: Missed
      52: Foul
      53-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 26
    "!": no
  - name: Myles Turner
    position: C
    G: 62
    GS: 62
    MP: 29
    leeway: 2
    Height: 6-11
    Scoring: 24.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-10)"
      43-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-83: 2, 6-8 Assist
      84-99: "Basket (3P: 7-8) [A: 84-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-30: Foul while shooting
      31: Missed
      32-42: Foul
      43-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    leeway: 1
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-11)"
      62-68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-85: 2, 5-10 Assist
      86-99: "Basket (3P: 7-12) [A: 86-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 9
    "!": yes
  - name: T.J. McConnell
    position: PG
    G: 75
    GS: 6
    MP: 20
    leeway: 1
    Height: 6-1
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 10-12)"
      19: G Foul while shooting
      20-39: "G Turnover (Off Foul: 6)"
      40-83: G Assist
      84-99: "Basket (3P: 9) [A: 84-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-27: Foul while shooting
      28-55: Missed
      56-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 7
    "!": no
  - name: Jalen Smith
    position: C
    G: 68
    GS: 31
    MP: 19
    leeway: 0
    Height: 6-8
    Scoring: 19.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-9)"
      49-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-83: 6-8 Assist
      84-99: "Basket (3P: 9-12) [A: 84-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-30: Foul while shooting
      31: Missed
      32-42: Foul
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
      00-05: G Foul
      06-62: "G Missed (3P: 5-9)"
      63-83: 8-12 Foul while shooting
      84-86: "Turnover (Off Foul: 6)"
      87-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-26: Foul while shooting
      27-52: Missed
      53-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 17
    "!": no
  - name: Isaiah Jackson
    position: C
    G: 63
    GS: 12
    MP: 17
    leeway: 0
    Height: 6-8
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 10-11)"
      34-60: G Foul while shooting
      61-69: "2, 7-10 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 12%66) [A: 82-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-93: Block
      94-99: "Basket [A: 94-96]"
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
      00-05: G Foul
      06-71: "G Missed (3P: 6-10)"
      72-77: G Foul while shooting
      78-80: "G Turnover (Off Foul: 6)"
      81-88: 8-10 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-29: Foul while shooting
      30-53: Missed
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
    leeway: 2
    Height: 6-8
    Scoring: 20.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-76: 5-10 Assist
      77-99: "Basket (3P: 8-12) [A: 77-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-18: Foul while shooting
      19-51: Missed
      52-54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 58
    "!": no
  - name: Terry Taylor
    position: PF
    G: 26
    GS: 2
    MP: 9
    leeway: -1
    Height: 6-5
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 2, 6-8)"
      71: G Foul while shooting
      72-77: "9-12 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 10-11) [A: 78-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-32: Foul while shooting
      33-35: Missed
      36-48: Foul
      49-73: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 2, 7-10)"
      33-48: G Foul while shooting
      49-64: "8-10 Turnover (Off Foul: 6)"
      65-84: Assist
      85-99: "Basket (3P: 10-12) [A: 85-99]"
    Off Reb: 7
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38: Missed
      39-52: Foul
      53-87: Block
      88-99: "Basket [A: 88-93]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 6-12)"
      43-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "10-11 Basket (3P: 6-10) [A: 79-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-39: Foul while shooting
      40-51: Missed
      52-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: James Johnson
    position: PF
    G: 18
    GS: 1
    MP: 9
    leeway: 0
    Height: 6-7
    Scoring: 12.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-10)"
      54-57: G Foul while shooting
      58-68: "7-11 Turnover (Off Foul: 6)"
      69-80: Assist
      81-99: "Basket (3P: 10-12) [A: 81-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-45: Foul while shooting
      46: Missed
      47-60: Foul
      61-90: Block
      91-99: "Basket [A: 91-95]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 6-8)"
      53-63: 2, 8-10 Foul while shooting
      64: "Turnover (Off Foul: 6)"
      65-74: Assist
      75-99: "Basket (3P: 9) [A: 75-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-20: Foul while shooting
      21: Missed
      22-23: Foul
      24-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Trevelin Queen
    position: SG
    G: 7
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-5
    Scoring: 12
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 6-11)"
      68-71: G Foul while shooting
      72-85: "5-11 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-26: Foul while shooting
      27: Missed
      28-31: Foul
      32-83: Block
      84-99: "Basket [A: 84-91]"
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
      00-05: G Foul
      06-73: "G Missed (3P: 3-12)"
      74: G Foul while shooting
      75-76: "G Turnover (Off Foul: 6)"
      77-81: 2, 6-8 Assist
      82-99: "Basket (3P: 5-10) [A: 82-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-29: Foul while shooting
      30-56: Missed
      57-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-60: "G Missed (3P: 9-11)"
      61-67: G Foul while shooting
      68-80: "2, 9-10 Turnover (Off Foul: 6)"
      81-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-01
    2PG: 02-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-47: Foul while shooting
      48-60: Missed
      61-74: Foul
      75-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
