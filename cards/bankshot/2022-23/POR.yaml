format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Pace: 0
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
      05-46: "G Missed (3P: 2, 7-10)"
      47-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "9 Basket (3P: 8-11) [A: 79-87]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-16: Foul while shooting
      17-45: Missed
      46-49: Foul
      50-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 19
    "!": no
  - name: Anfernee Simons
    position: SG
    G: 62
    GS: 62
    MP: 35
    Height: 6-3
    Scoring: 23.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-12)"
      56-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "8-11 Basket (3P: 7-11) [A: 81-88]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-14: Foul while shooting
      15-53: Missed
      54-57: Foul
      58-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    Height: 6-2
    Scoring: 35.1
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 5-10)"
      33-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-86: G Assist
      87-99: "7-8 Basket (3P: 2, 7-10) [A: 87-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-60: Block
      61-99: "Basket [A: 61-78]"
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
      00-05: G Foul
      06-56: "G Missed (3P: 6-10)"
      57-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-75: 7-8 Assist
      76-99: "Basket (3P: 8-11) [A: 76-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-17: Foul while shooting
      18-50: Missed
      51-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-05: G Foul
      06-37: "G Missed (3P: 2, 7-10)"
      38-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-80: 8-12 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-89]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-19: Foul while shooting
      20-56: Missed
      57-61: Foul
      62-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-27: "G Missed (3P: 9)"
      28-41: G Foul while shooting
      42-57: "G Turnover (Off Foul: 6)"
      58-65: G Assist
      66-99: "12 Basket (3P: 12) [A: 66-81]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-22: Foul while shooting
      23-26: Missed
      27-34: Foul
      35-67: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 2, 8-10)"
      35-48: G Foul while shooting
      49-67: "4-12 Turnover (Off Foul: 6)"
      68-79: Assist
      80-99: "Basket (3P: 9-10) [A: 80-88]"
    Off Reb: 6
    Def Reb: 9
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-28: Foul while shooting
      29-42: Missed
      43-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 30
    "!": yes
  - name: Trendon Watford
    position: PF
    G: 62
    GS: 12
    MP: 19
    Height: 6-8
    Scoring: 15.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 8-10)"
      34-44: G Foul while shooting
      45-62: "G Turnover (Off Foul: 6)"
      63-74: 2, 5-10 Assist
      75-99: "Basket (3P: 10-12) [A: 75-86]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-22: Foul while shooting
      23-53: Missed
      54-60: Foul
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-11)"
      61-64: G Foul while shooting
      65-72: "4-12 Turnover (Off Foul: 6)"
      73-78: Assist
      79-99: "Basket (3P: 7-10) [A: 79-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-16: Foul while shooting
      17-47: Missed
      48-51: Foul
      52-62: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-8)"
      52-54: G Foul while shooting
      55-72: "3-12 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 9-10) [A: 87-92]"
    Off Reb: 4
    Def Reb: 5
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-26: Foul while shooting
      27-52: Missed
      53-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-57: "G Missed (3P: 8-12)"
      58-64: G Foul while shooting
      65-75: "3-11 Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-90]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-22: Foul while shooting
      23-47: Missed
      48-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-05: G Foul
      06-61: "G Missed (3P: 2, 5-10)"
      62-63: G Foul while shooting
      64-72: "2, 8-10 Turnover (Off Foul: 6)"
      73-78: Assist
      79-99: "Basket (3P: 6-10) [A: 79-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-23: Foul while shooting
      24-45: Missed
      46-50: Foul
      51-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 6-12)"
      52-59: G Foul while shooting
      60-73: "G Turnover (Off Foul: 6)"
      74-81: 3-12 Assist
      82-99: "Basket (3P: 8-12) [A: 82-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-20: Foul while shooting
      21-53: Missed
      54-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 7-11)"
      49-55: G Foul while shooting
      56-75: "7-12 Turnover (Off Foul: 6)"
      76-90: Assist
      91-99: "Basket (3P: 7-10) [A: 91-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 42
    "!": no
  - name: Kevin Knox
    position: PF
    G: 21
    GS: 4
    MP: 17
    Height: 6-8
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-9)"
      59-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-78: 8-10 Assist
      79-99: "Basket (3P: 8-11) [A: 79-87]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-56: Missed
      57-59: Foul
      60-61: Block
      62-99: "Basket [A: 62-78]"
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
      05-39: "G Missed (3P: 7-10)"
      40-42: G Foul while shooting
      43-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "7-8 Basket (3P: 8-12) [A: 74-86]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-27: Foul while shooting
      28-57: Missed
      58-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-76: "3-12 Missed (3P: 2, 5-12)"
      77-79: Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-39: Missed
      40-46: Foul
      47-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 63
    "!": no
  - name: Skylar Mays
    position: PG
    G: 6
    GS: 6
    MP: 32
    Height: 6-4
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 2, 6-8)"
      40-45: G Foul while shooting
      46-56: "G Turnover (Off Foul: 6)"
      57-81: G Assist
      82-99: "10-12 Basket (3P: 8-11) [A: 82-89]"
    Off Reb: 1
    Def Reb: 4
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-54: Missed
      55-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-79]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 2, 7-12)"
      63: G Foul while shooting
      64-78: "5-10 Turnover (Off Foul: 6)"
      79-92: Assist
      93-99: "Basket (3P: 5-12) [A: 93-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-55: Missed
      56-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Jeenathan Williams
    position: SG
    G: 5
    GS: 4
    MP: 25
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 8-10)"
      45-47: G Foul while shooting
      48-56: "G Turnover (Off Foul: 6)"
      57-66: G Assist
      67-99: "9-10 Basket (3P: 10-11) [A: 67-81]"
    Off Reb: 4
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-49: Missed
      50-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Shaquille Harrison
    position: SG
    G: 5
    GS: 0
    MP: 24
    Height: 6-4
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 8-10)"
      40-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-87: 2, 8-10 Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-92]"
    Off Reb: 1
    Def Reb: 6
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-27: Foul while shooting
      28-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 8-11)"
      51-63: 6-8 Foul while shooting
      64-78: "Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket (3P: 11-12) [A: 86-91]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-25: Foul while shooting
      26-39: Missed
      40-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 66
    "!": no
  - name: Justin Minaya
    position: SF
    G: 4
    GS: 0
    MP: 22
    Height: 6-5
    Scoring: 8.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 7-12)"
      62-65: G Foul while shooting
      66-78: "10-12 Turnover (Off Foul: 6)"
      79-86: Assist
      87-99: "Basket (3P: 8-11) [A: 87-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-37: Missed
      38-43: Foul
      44-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-46: G Missed
      47-60: G Foul while shooting
      61-69: "Turnover (Off Foul: 6)"
      70-78: Assist
      79-99: "Basket [A: 79-88]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-45: Missed
      46-48: Foul
      49-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 70
    "!": no
