format: 1
for: bankshot
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -3.2
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 6-4
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "10-12 Basket (3P: 6-12) [A: 78-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-18
    2PG: 19-31
    3PM: 32-77
    2PM: 78-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-23: Foul while shooting
      24-49: Missed
      50-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 6-8)"
      55-79: G Foul while shooting
      80-87: "8-10 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-23: Foul while shooting
      24-53: Missed
      54-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Andrew Nembhard
    position: SG
    G: 75
    GS: 63
    MP: 28
    leeway: -3
    Height: 6-4
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-83: 6-12 Assist
      84-99: "Basket (3P: 8-11) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-31: Foul while shooting
      32-58: Missed
      59-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-35: "G Missed (3P: 2, 7-12)"
      36-41: G Foul while shooting
      42-44: "G Turnover (Off Foul: 6)"
      45-82: G Assist
      83-99: "9-10 Basket (3P: 8-12) [A: 83-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20: Foul while shooting
      21-52: Missed
      53-61: Block
      62-99: "Basket [A: 62-81]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 7-12)"
      47-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-83: 8-12 Assist
      84-99: "Basket (3P: 7-8) [A: 84-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-28: Foul while shooting
      29: Missed
      30-39: Foul
      40-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 20
    "!": yes
  - name: Aaron Nesmith
    position: SF
    G: 73
    GS: 60
    MP: 25
    leeway: -1
    Height: 6-5
    Scoring: 16.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 5-9)"
      63-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "11 Basket (3P: 2, 7-10) [A: 82-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-42: Missed
      43-56: Foul
      57-77: Block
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
      05-20: "G Missed (3P: 10-12)"
      21: G Foul while shooting
      22-38: "G Turnover (Off Foul: 6)"
      39-82: G Assist
      83-99: "11 Basket (3P: 9) [A: 83-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-28: Foul while shooting
      29-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 6-12)"
      55-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-84: 7-8 Assist
      85-99: "Basket (3P: 7-8) [A: 85-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-30: Foul while shooting
      31-35: Missed
      36-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-66: "G Missed (3P: 5-9)"
      67-89: 2, 9-10 Foul while shooting
      90-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket (3P: 2, 7-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-26: Foul while shooting
      27-52: Missed
      53-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-36: "G Missed (3P: 10-11)"
      37-62: G Foul while shooting
      63-72: "9-12 Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket (3P: 12%60) [A: 84-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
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
      06-75: "G Missed (3P: 6-10)"
      76-81: G Foul while shooting
      82: "G Turnover (Off Foul: 6)"
      83-90: 11-12 Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-11
    2PG: 12-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-29: Foul while shooting
      30-49: Missed
      50-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 36
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 24
    GS: 11
    MP: 25
    leeway: 0
    Height: 6-8
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 7-12)"
      59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-72: 3-12 Assist
      73-99: "Basket (3P: 6-8) [A: 73-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14: Foul while shooting
      15-50: Missed
      51: Foul
      52-59: Block
      60-99: "Basket [A: 60-80]"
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
      00-05: G Foul
      06-69: "G Missed (3P: 6-8)"
      70: G Foul while shooting
      71-74: "5-9 Turnover (Off Foul: 6)"
      75-77: Assist
      78-99: "Basket (3P: 10-11) [A: 78-99]"
    Off Reb: 7
    Def Reb: 3
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-41: Missed
      42-55: Foul
      56-75: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 2, 6-8)"
      42-58: 6-12 Foul while shooting
      59-75: "Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 10-12) [A: 90-99]"
    Off Reb: 8
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-43: Foul while shooting
      44: Missed
      45-58: Foul
      59-91: Block
      92-99: "Basket [A: 92-95]"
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
      05-44: "G Missed (3P: 5-10)"
      45-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-85: 5-10 Assist
      86-99: "Basket (3P: 6-10) [A: 86-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-32: Foul while shooting
      33-48: Missed
      49-59: Foul
      60-72: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 2, 7-10)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-89: 11-12 Assist
      90-99: "Basket (3P: 10-11) [A: 90-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-39: Foul while shooting
      40: Missed
      41-54: Foul
      55-85: Block
      86-99: "Basket [A: 86-92]"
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
      00-05: G Foul
      06-55: "G Missed (3P: 6-8)"
      56-66: 11-12 Foul while shooting
      67: "Turnover (Off Foul: 6)"
      68-76: Assist
      77-99: "Basket (3P: 9) [A: 77-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-21: Foul while shooting
      22: Missed
      23-28: Foul
      29-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Trevelin Queen
    position: SG
    G: 7
    GS: 0
    MP: 10
    leeway: 0
    Height: 6-5
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 6-10)"
      73-76: G Foul while shooting
      77-95: "8-10 Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 9-12) [A: 97-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-22: Foul while shooting
      23: Missed
      24-27: Foul
      28-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-68: "G Missed (3P: 3-12)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-79: 4-12 Assist
      80-99: "Basket (3P: 6-12) [A: 80-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-25: Foul while shooting
      26-53: Missed
      54-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-76: "4-12 Missed (3P: 9-11)"
      77-83: Foul while shooting
      84-94: "Turnover (Off Foul: 6)"
      95: Assist
      96-99: "Basket [A: 96-99]"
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
