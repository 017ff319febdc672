format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: t1
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 2, 7-12)"
    46-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-78: G Assist
    79-99: "12 Basket (3P: 8-11) [A: 79-88]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-09
  2PG: 10-32
  3PM: 33-63
  2PM: 64-99
  DEFENSE:
    00-10: "Turnover (Steal: 7-11)"
    11-20: Foul while shooting
    21-49: Missed
    50-55: Foul
    56-65: Block
    66-99: "Basket [A: 66-83]"
  INJ: 0
  "!": no
players:
  - name: Jerami Grant
    position: PF
    G: 63
    GS: 63
    MP: 36
    Height: 6-7
    Scoring: 22.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-80: G Assist
      81-99: "Basket (3P: 6-8) [A: 81-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-16: Foul while shooting
      17-38: Missed
      39-41: Foul
      42-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 19
    "!": no
  - name: Anfernee Simons
    position: SG
    G: 62
    GS: 62
    MP: 35
    Height: 6-3
    Scoring: 23.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 5-9)"
      53-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "7-11 Basket (3P: 7-10) [A: 75-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-13: Foul while shooting
      14-49: Missed
      50-52: Foul
      53-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    Height: 6-2
    Scoring: 35.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-11)"
      38-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-82: G Assist
      83-99: "2, 6-8 Basket (3P: 7-11) [A: 83-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10: Foul while shooting
      11-47: Missed
      48: Foul
      49-56: Block
      57-99: "Basket [A: 57-75]"
    INJ: 24
    "!": no
  - name: Shaedon Sharpe
    position: SG
    G: 80
    GS: 15
    MP: 22
    Height: 6-5
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-12)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "11-12 Basket (3P: 2, 8-10) [A: 69-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-48: Missed
      49-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 2
    "!": no
  - name: Josh Hart
    position: SF
    G: 51
    GS: 51
    MP: 33
    Height: 6-5
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-11)"
      42-55: G Foul while shooting
      56-76: "5-12 Turnover (Off Foul: 6)"
      77-80: Assist
      81-99: "Basket (3P: 9-11) [A: 81-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-51: Missed
      52-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 31
    "!": no
  - name: Drew Eubanks
    position: C
    G: 78
    GS: 28
    MP: 20
    Height: 6-10
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 10-12)"
      14-34: G Foul while shooting
      35-57: "G Turnover (Off Foul: 6)"
      58-74: 2, 7-10 Assist
      75-99: "Basket (3P: 11) [A: 75-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-25: Foul while shooting
      26-28: Missed
      29-37: Foul
      38-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 4
    "!": no
  - name: Jusuf Nurkić
    position: C
    G: 52
    GS: 52
    MP: 27
    Height: 6-11
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 6-8)"
      26-39: G Foul while shooting
      40-62: "G Turnover (Off Foul: 6)"
      63-83: 10-12 Assist
      84-99: "Basket (3P: 2, 9-10) [A: 84-97]"
    Off Reb: 6
    Def Reb: 9
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-31: Foul while shooting
      32-45: Missed
      46-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 30
    "!": yes
  - name: Trendon Watford
    position: PF
    G: 62
    GS: 12
    MP: 19
    Height: 6-8
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 8-11)"
      24-31: G Foul while shooting
      32-52: "G Turnover (Off Foul: 6)"
      53-75: 5-12 Assist
      76-99: "Basket (3P: 9-10) [A: 76-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-24: Foul while shooting
      25-52: Missed
      53-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 20
    "!": no
  - name: Nassir Little
    position: SF
    G: 54
    GS: 4
    MP: 18
    Height: 6-6
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-11)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "Basket (3P: 7-10) [A: 72-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-40: Missed
      41-45: Foul
      46-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 28
    "!": no
  - name: Justise Winslow
    position: PF
    G: 29
    GS: 11
    MP: 27
    Height: 6-6
    Scoring: 10.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 8-10)"
      54: G Foul while shooting
      55-77: "5-10 Turnover (Off Foul: 6)"
      78-92: Assist
      93-99: "Basket (3P: 2, 9-10) [A: 93-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-36: Foul while shooting
      37-49: Missed
      50-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 53
    "!": no
  - name: Jabari Walker
    position: SF
    G: 56
    GS: 0
    MP: 11
    Height: 6-7
    Scoring: 13.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 8-11)"
      56-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-81: 8-12 Assist
      82-99: "Basket (3P: 9-11) [A: 82-97]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-32: Foul while shooting
      33-45: Missed
      46-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 26
    "!": no
  - name: Matisse Thybulle
    position: SG
    G: 22
    GS: 22
    MP: 28
    Height: 6-5
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 2, 5-10)"
      65: G Foul while shooting
      66-69: "8-10 Turnover (Off Foul: 6)"
      70: Assist
      71-99: "Basket (3P: 6-10) [A: 71-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-34: Foul while shooting
      35-41: Missed
      42-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 60
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 12
    MP: 28
    Height: 6-7
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-12)"
      54-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-74: G Assist
      75-99: "9-12 Basket (3P: 6-8) [A: 75-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-28: Foul while shooting
      29-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 62
    "!": no
  - name: Keon Johnson
    position: SG
    G: 40
    GS: 0
    MP: 10
    Height: 6-5
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-10)"
      53-57: G Foul while shooting
      58-79: "6-8 Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 2, 6-8) [A: 85-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-34: Foul while shooting
      35-53: Missed
      54-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 42
    "!": no
  - name: Kevin Knox
    position: PF
    G: 21
    GS: 4
    MP: 17
    Height: 6-8
    Scoring: 19.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "12 Basket (3P: 8-11) [A: 74-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-17: Foul while shooting
      18-56: Missed
      57-58: Foul
      59-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 61
    "!": no
  - name: Gary Payton II
    position: SG
    G: 15
    GS: 1
    MP: 17
    Height: 6-2
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 7-11)"
      32: G Foul while shooting
      33-57: "G Turnover (Off Foul: 6)"
      58-59: G Assist
      60-99: "7-11 Basket (3P: 6-8) [A: 60-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-44: Foul while shooting
      45-60: Missed
      61-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 67
    "!": no
  - name: John Butler
    position: C
    G: 19
    GS: 1
    MP: 12
    Height: 7-0
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 5-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-91: 2, 9-10 Assist
      92-99: "Basket (3P: 2, 7-10) [A: 92-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-25: Foul while shooting
      26-39: Missed
      40-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 63
    "!": no
  - name: Skylar Mays
    position: PG
    G: 6
    GS: 6
    MP: 32
    Height: 6-4
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 6-8)"
      33-34: G Foul while shooting
      35-44: "G Turnover (Off Foul: 6)"
      45-74: G Assist
      75-99: "8-11 Basket (3P: 8-11) [A: 75-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-51: Missed
      52-57: Block
      58-99: "Basket [A: 58-76]"
    INJ: 70
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 9
    GS: 4
    MP: 16
    Height: 6-3
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 7-11)"
      73: G Foul while shooting
      74-90: "11 Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket (3P: 2, 5-12) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-55: Missed
      56-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Jeenathan Williams
    position: SG
    G: 5
    GS: 4
    MP: 25
    Scoring: 15.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 2, 8-10)"
      36: G Foul while shooting
      37-44: "G Turnover (Off Foul: 6)"
      45-48: G Assist
      49-99: "2, 6-8 Basket (3P: 10-11) [A: 49-93]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-31: Foul while shooting
      32-51: Missed
      52-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Shaquille Harrison
    position: SG
    G: 5
    GS: 0
    MP: 24
    Height: 6-4
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 8-10)"
      28-39: G Foul while shooting
      40-48: "G Turnover (Off Foul: 6)"
      49-93: 7-11 Assist
      94-99: "Basket (3P: 9-11) [A: 94-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-42: Foul while shooting
      43-50: Missed
      51-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 70
    "!": no
  - name: Greg Brown III
    position: PF
    G: 16
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-8)"
      53-67: 9-11 Foul while shooting
      68-84: "Turnover (Off Foul: 6)"
      85-89: Assist
      90-99: "Basket (3P: 9) [A: 90-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 66
    "!": no
  - name: Justin Minaya
    position: SF
    G: 4
    GS: 0
    MP: 22
    Height: 6-5
    Scoring: 8.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "3-12 Missed (3P: 2, 7-12)"
      71: Foul while shooting
      72-86: "Turnover (Off Foul: 6)"
      87: Assist
      88-99: "Basket (3P: 8-12) [A: 88-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-25: Foul while shooting
      26-28: Missed
      29-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Chance Comanche
    position: C
    G: 1
    GS: 0
    MP: 21
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-57: G Foul while shooting
      58-67: "9-12 Turnover (Off Foul: 6)"
      68-76: Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-36: Missed
      37-39: Foul
      40-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 70
    "!": no
