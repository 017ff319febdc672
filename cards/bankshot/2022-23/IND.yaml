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
    Height: 6-4
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "9-11 Basket (3P: 6-11) [A: 76-98]"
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
      50-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-52: "G Missed (3P: 6-8)"
      53-77: G Foul while shooting
      78-88: "8-12 Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket (3P: 8-10) [A: 95-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-06
    2PG: 07-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-19: Foul while shooting
      20-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "12 Basket (3P: 2, 8-10) [A: 78-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 22
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-26: Foul while shooting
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
    Height: 6-5
    Scoring: 24.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 2, 7-12)"
      32-38: G Foul while shooting
      39-49: "G Turnover (Off Foul: 6)"
      50-81: G Assist
      82-99: "9-11 Basket (3P: 6-8) [A: 82-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 40
    3PG: 00-12
    2PG: 13-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18: Foul while shooting
      19-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 2, 7-12)"
      40-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 7-10 Assist
      83-99: "Basket (3P: 7-8) [A: 83-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 7
    3PG: 00-08
    2PG: 09-37
    3PM: 38-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-25: Foul while shooting
      26-29: Missed
      30-38: Foul
      39-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-57: "G Missed (3P: 6-11)"
      58-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-80: G Assist
      81-99: "9 Basket (3P: 7-11) [A: 81-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-39: Foul while shooting
      40-49: Missed
      50-63: Foul
      64-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-19: "G Missed (3P: 9-10)"
      20: G Foul while shooting
      21-41: "G Turnover (Off Foul: 6)"
      42-76: G Assist
      77-99: "7-8 Basket (3P: 9) [A: 77-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 34
    3PG: 00-02
    2PG: 03-37
    3PM: 38-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-21: Foul while shooting
      22-56: Missed
      57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-48: "G Missed (3P: 5-9)"
      49-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-79: 2, 7-12 Assist
      80-99: "Basket (3P: 9-12) [A: 80-98]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-06
    2PG: 07-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-8)"
      10-26: Foul while shooting
      27-32: Missed
      33-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 14
    "!": yes
  - name: Oshae Brissett
    position: PF
    G: 65
    GS: 2
    MP: 17
    Height: 6-7
    Scoring: 14.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65-85: 8-10 Foul while shooting
      86-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-20: Foul while shooting
      21-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-31: "G Missed (3P: 9)"
      32-55: G Foul while shooting
      56-69: "6-11 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 12) [A: 82-98]"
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
      39-52: Foul
      53-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-69: "G Missed (3P: 6-10)"
      70-74: G Foul while shooting
      75-81: "G Turnover (Off Foul: 6)"
      82-86: 7-8 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-98]"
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
      22-54: Missed
      55-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "11 Basket (3P: 2, 6-8) [A: 71-97]"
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
      20-55: Missed
      56-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-61: "G Missed (3P: 2, 6-8)"
      62: G Foul while shooting
      63-73: "3-12 Turnover (Off Foul: 6)"
      74-76: Assist
      77-99: "Basket (3P: 10-12) [A: 77-98]"
    Off Reb: 6
    Def Reb: 2
    Assist: 8
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-30: Foul while shooting
      31-42: Missed
      43-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-30: "G Missed (3P: 7-11)"
      31-47: G Foul while shooting
      48-69: "7-8 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 9-10) [A: 86-99]"
    Off Reb: 7
    Def Reb: 3
    Assist: 12
    3PG: 00-04
    2PG: 05-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-40: Foul while shooting
      41-43: Missed
      44-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-33: "G Missed (3P: 5-11)"
      34-43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-67: G Assist
      68-99: "8-12 Basket (3P: 5-9) [A: 68-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-16
    2PG: 17-33
    3PM: 34-73
    2PM: 74-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-31: Foul while shooting
      32-46: Missed
      47-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53-66: "2, 5-10 Turnover (Off Foul: 6)"
      67-79: Assist
      80-99: "Basket (3P: 10-12) [A: 80-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-41: Foul while shooting
      42-43: Missed
      44-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 64
    "!": no
  - name: Daniel Theis
    position: C
    G: 7
    GS: 1
    MP: 16
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 6-8)"
      56-63: 9 Foul while shooting
      64-66: "Turnover (Off Foul: 6)"
      67-80: Assist
      81-99: "Basket (3P: 9) [A: 81-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-03
    2PG: 04-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-16: Foul while shooting
      17-24: Missed
      25-27: Foul
      28-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-70: "G Missed (3P: 5-9)"
      71-72: G Foul while shooting
      73-90: "7-12 Turnover (Off Foul: 6)"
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
      16-19: Foul while shooting
      20-23: Missed
      24-26: Foul
      27-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-72: "G Missed (3P: 3-12)"
      73: G Foul while shooting
      74-78: "G Turnover (Off Foul: 6)"
      79-83: 11 Assist
      84-99: "Basket (3P: 6-12) [A: 84-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-16
    2PG: 17-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-33: Foul while shooting
      34-61: Missed
      62-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 9-11)"
      52-58: G Foul while shooting
      59-75: "6-11 Turnover (Off Foul: 6)"
      76-99: "Basket [A: 76-98]"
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
      52-64: Missed
      65-78: Foul
      79-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 70
    "!": no
