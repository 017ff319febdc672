format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -4
home edge: 3
swing bonus: 3
stays: Kevin Knox (2 of 2), Gary Payton II (1 of 2), Cam Reddish (2 of 2), Josh Hart (1 of 2), Ryan Arcidiacono (2 of 2), Matisse Thybulle (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Pace: -1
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
    00-05: G Foul
    06-42: "G Missed (3P: 2, 7-12)"
    43-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "11-12 Basket (3P: 8-11) [A: 78-91]"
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
    21-48: Missed
    49-54: Foul
    55-65: Block
    66-99: "Basket [A: 66-87]"
  INJ: 0
  "!": no
players:
  - name: Jerami Grant
    position: PF
    G: 63
    GS: 63
    MP: 36
    leeway: -1
    Height: 6-7
    Scoring: 22.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-10)"
      57-74: G Foul while shooting
      75-77: "G Turnover (Off Foul: 6)"
      78-88: 9-12 Assist
      89-99: "Basket (3P: 8-12) [A: 89-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-20: Foul while shooting
      21-38: Missed
      39-42: Foul
      43-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 19
    "!": no
  - name: Anfernee Simons
    position: SG
    G: 62
    GS: 62
    MP: 35
    leeway: -1
    Height: 6-3
    Scoring: 23.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-9)"
      62-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-82: G Assist
      83-99: "8-10 Basket (3P: 2, 6-8) [A: 83-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-52: Missed
      53-56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    leeway: 2
    Height: 6-2
    Scoring: 35.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-11)"
      47-70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-90: G Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12: Foul while shooting
      13-50: Missed
      51: Foul
      52-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 24
    "!": no
  - name: Shaedon Sharpe
    position: SG
    G: 80
    GS: 15
    MP: 22
    leeway: -1
    Height: 6-5
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 6-10)"
      63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-74: 6-10 Assist
      75-99: "Basket (3P: 2, 8-10) [A: 75-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-26: Foul while shooting
      27-49: Missed
      50-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Josh Hart
    position: SF
    G: 51
    GS: 51
    MP: 33
    leeway: 0
    Height: 6-5
    Scoring: 11.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-12)"
      45-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-88: 10-11 Assist
      89-99: "Basket (3P: 9-11) [A: 89-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-25: Foul while shooting
      26-54: Missed
      55-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 31
    "!": no
  - name: Drew Eubanks
    position: C
    G: 78
    GS: 28
    MP: 20
    leeway: 0
    Height: 6-10
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 10-12)"
      22-39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-74: 7-11 Assist
      75-99: "Basket (3P: 11) [A: 75-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-27: Foul while shooting
      28: Missed
      29-38: Foul
      39-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 4
    "!": no
  - name: Jusuf Nurkić
    position: C
    G: 52
    GS: 52
    MP: 27
    leeway: 0
    Height: 6-11
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 2, 6-8)"
      29-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-88: 9-10 Assist
      89-99: "Basket (3P: 2, 9-10) [A: 89-98]"
    Off Reb: 8
    Def Reb: 12
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-34: Foul while shooting
      35-43: Missed
      44-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": yes
  - name: Trendon Watford
    position: PF
    G: 62
    GS: 12
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 8-10)"
      33-39: G Foul while shooting
      40-57: "G Turnover (Off Foul: 6)"
      58-81: 7-12 Assist
      82-99: "Basket (3P: 9-10) [A: 82-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-27: Foul while shooting
      28-52: Missed
      53-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 20
    "!": no
  - name: Nassir Little
    position: SF
    G: 54
    GS: 4
    MP: 18
    leeway: 0
    Height: 6-6
    Scoring: 14.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-78: 2, 7-10 Assist
      79-99: "Basket (3P: 7-10) [A: 79-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-21: Foul while shooting
      22-42: Missed
      43-48: Foul
      49-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 28
    "!": no
  - name: Justise Winslow
    position: PF
    G: 29
    GS: 11
    MP: 27
    leeway: -2
    Height: 6-6
    Scoring: 10.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-10)"
      48: G Foul while shooting
      49-74: "4-11 Turnover (Off Foul: 6)"
      75-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-31: Foul while shooting
      32-50: Missed
      51-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 53
    "!": no
  - name: Jabari Walker
    position: SF
    G: 56
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-7
    Scoring: 13.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 8-10)"
      62-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-89: 11-12 Assist
      90-99: "Basket (3P: 2, 9-10) [A: 90-98]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-44: Missed
      45-58: Foul
      59-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 26
    "!": no
  - name: Matisse Thybulle
    position: SG
    G: 22
    GS: 22
    MP: 28
    leeway: -2
    Height: 6-5
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2, 5-10)"
      68: Foul while shooting
      69-70: "Turnover (Off Foul: 6)"
      71-84: Assist
      85-99: "Basket (3P: 6-10) [A: 85-98]"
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
      35-39: Missed
      40-46: Foul
      47-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 60
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 12
    MP: 28
    leeway: -2
    Height: 6-7
    Scoring: 15.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 5-9)"
      60-67: G Foul while shooting
      68-75: "G Turnover (Off Foul: 6)"
      76-87: 2, 6-8 Assist
      88-99: "Basket (3P: 6-8) [A: 88-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-32: Foul while shooting
      33-58: Missed
      59-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 62
    "!": no
  - name: Keon Johnson
    position: SG
    G: 40
    GS: 0
    MP: 10
    leeway: 1
    Height: 6-5
    Scoring: 17.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-11)"
      60-63: G Foul while shooting
      64-80: "2, 9-10 Turnover (Off Foul: 6)"
      81-92: Assist
      93-99: "Basket (3P: 7-10) [A: 93-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-39: Foul while shooting
      40-56: Missed
      57-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 42
    "!": no
  - name: Kevin Knox
    position: PF
    G: 21
    GS: 4
    MP: 17
    leeway: 1
    Height: 6-8
    Scoring: 19.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 5-9)"
      64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-80: 10-12 Assist
      81-99: "Basket (3P: 8-12) [A: 81-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-18: Foul while shooting
      19-58: Missed
      59-60: Foul
      61-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 61
    "!": no
  - name: Gary Payton II
    position: SG
    G: 15
    GS: 1
    MP: 17
    leeway: 0
    Height: 6-2
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 2, 7-10)"
      41: G Foul while shooting
      42-53: "G Turnover (Off Foul: 6)"
      54-73: G Assist
      74-99: "7-8 Basket (3P: 8-11) [A: 74-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-62: Missed
      63-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 67
    "!": no
  - name: John Butler
    position: C
    G: 19
    GS: 1
    MP: 12
    leeway: 0
    Height: 7-0
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 4-11)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-96: Assist
      97-99: "Basket (3P: 2, 7-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-31: Foul while shooting
      32-42: Missed
      43-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 63
    "!": no
  - name: Skylar Mays
    position: PG
    G: 6
    GS: 6
    MP: 32
    leeway: -5
    Height: 6-4
    Scoring: 18.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 2, 6-8)"
      29-32: G Foul while shooting
      33-37: "G Turnover (Off Foul: 6)"
      38-82: G Assist
      83-99: "9 Basket (3P: 8-11) [A: 83-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18: Foul while shooting
      19-56: Missed
      57: Foul
      58-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 9
    GS: 4
    MP: 16
    leeway: 0
    Height: 6-3
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-83: "4-11 Missed (3P: 2, 7-12)"
      84: Foul while shooting
      85-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 2, 5-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-36: Foul while shooting
      37-58: Missed
      59-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Jeenathan Williams
    position: SG
    G: 5
    GS: 4
    MP: 25
    leeway: -3
    Height: 6-4
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38: G Foul while shooting
      39: "G Turnover (Off Foul: 6)"
      40-59: G Assist
      60-99: "8-10 Basket (3P: 10-11) [A: 60-96]"
    Off Reb: 3
    Def Reb: 1
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-26: Foul while shooting
      27-47: Missed
      48-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Shaquille Harrison
    position: SG
    G: 5
    GS: 0
    MP: 24
    leeway: -2
    Height: 6-4
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 8-11)"
      33-45: G Foul while shooting
      46-52: "G Turnover (Off Foul: 6)"
      53-97: 2, 6-8 Assist
      98-99: "Basket (3P: 9-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-34: Foul while shooting
      35-45: Missed
      46-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Greg Brown III
    position: PF
    G: 16
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-7
    Scoring: 12
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 8-11)"
      53-66: 9-12 Foul while shooting
      67-80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 9) [A: 87-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-37: Foul while shooting
      38: Missed
      39-52: Foul
      53-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 66
    "!": no
  - name: Justin Minaya
    position: SF
    G: 4
    GS: 0
    MP: 22
    leeway: -3
    Height: 6-5
    Scoring: 8.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-82: "5-11 Missed (3P: 2, 7-12)"
      83: Foul while shooting
      84-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 8-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-24: Foul while shooting
      25: Missed
      26-33: Foul
      34-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Chance Comanche
    position: C
    G: 1
    GS: 0
    MP: 21
    leeway: -4
    Height: 6-10
    Scoring: 12.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: G Missed
      56-67: 8-12 Foul while shooting
      68-73: "Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket [A: 82-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-36: Missed
      37-39: Foul
      40-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 70
    "!": no
