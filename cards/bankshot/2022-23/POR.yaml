format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
stays: Josh Hart (1 of 2), Matisse Thybulle (2 of 2), Cam Reddish (2 of 2), Kevin Knox (2 of 2), Gary Payton II (1 of 2), Ryan Arcidiacono (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
    leeway: 1
    Height: 6-7
    Scoring: 22.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-84: 2, 7-12 Assist
      85-99: "Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-19: Foul while shooting
      20-38: Missed
      39-43: Foul
      44-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 19
    "!": no
  - name: Anfernee Simons
    position: SG
    G: 62
    GS: 62
    MP: 35
    leeway: 2
    Height: 6-3
    Scoring: 23.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "2, 7-10 Basket (3P: 7-10) [A: 76-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-15: Foul while shooting
      16-51: Missed
      52-54: Foul
      55-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    leeway: 4
    Height: 6-2
    Scoring: 35.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 6-11)"
      42-64: G Foul while shooting
      65-75: "G Turnover (Off Foul: 6)"
      76-87: G Assist
      88-99: "9-11 Basket (3P: 7-12) [A: 88-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10: Foul while shooting
      11-48: Missed
      49: Foul
      50-56: Block
      57-99: "Basket [A: 57-78]"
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
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-72: 4-12 Assist
      73-99: "Basket (3P: 8-11) [A: 73-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-27: Foul while shooting
      28-49: Missed
      50-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Josh Hart
    position: SF
    G: 51
    GS: 51
    MP: 33
    leeway: 1
    Height: 6-5
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-10)"
      46-57: G Foul while shooting
      58-77: "5-10 Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 9-11) [A: 85-97]"
    Off Reb: 4
    Def Reb: 8
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-24: Foul while shooting
      25-51: Missed
      52-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 31
    "!": no
  - name: Drew Eubanks
    position: C
    G: 78
    GS: 28
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 10-12)"
      16-37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-79: 8-12 Assist
      80-99: "Basket (3P: 11) [A: 80-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-27: Foul while shooting
      28-30: Missed
      31-40: Foul
      41-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 4
    "!": no
  - name: Jusuf Nurkić
    position: C
    G: 52
    GS: 52
    MP: 27
    leeway: 4
    Height: 6-11
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 7-10)"
      24-36: G Foul while shooting
      37-56: "G Turnover (Off Foul: 6)"
      57-83: 2, 8-10 Assist
      84-99: "Basket (3P: 9-11) [A: 84-96]"
    Off Reb: 8
    Def Reb: 12
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-35: Foul while shooting
      36-46: Missed
      47-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": yes
  - name: Trendon Watford
    position: PF
    G: 62
    GS: 12
    MP: 19
    leeway: -2
    Height: 6-8
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 8-10)"
      26-33: G Foul while shooting
      34-52: "G Turnover (Off Foul: 6)"
      53-76: 5-11 Assist
      77-99: "Basket (3P: 9-10) [A: 77-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-26: Foul while shooting
      27-52: Missed
      53-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 20
    "!": no
  - name: Nassir Little
    position: SF
    G: 54
    GS: 4
    MP: 18
    leeway: -2
    Height: 6-6
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-11)"
      56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "Basket (3P: 2, 7-10) [A: 72-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-23: Foul while shooting
      24-40: Missed
      41-46: Foul
      47-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 28
    "!": no
  - name: Justise Winslow
    position: PF
    G: 29
    GS: 11
    MP: 27
    leeway: -1
    Height: 6-6
    Scoring: 10.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 8-10)"
      48: G Foul while shooting
      49-69: "G Turnover (Off Foul: 6)"
      70-97: 11-12 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-32: Foul while shooting
      33-50: Missed
      51-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 53
    "!": no
  - name: Jabari Walker
    position: SF
    G: 56
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-7
    Scoring: 13.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-11)"
      52-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-84: 2, 6-8 Assist
      85-99: "Basket (3P: 2, 9-10) [A: 85-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-33: Foul while shooting
      34-44: Missed
      45-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 26
    "!": no
  - name: Matisse Thybulle
    position: SG
    G: 22
    GS: 22
    MP: 28
    leeway: 2
    Height: 6-5
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "3-12 Missed (3P: 5-10)"
      70: Foul while shooting
      71-79: "Turnover (Off Foul: 6)"
      80-85: Assist
      86-99: "Basket (3P: 6-10) [A: 86-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-39: Foul while shooting
      40-42: Missed
      43-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 60
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 12
    MP: 28
    leeway: -1
    Height: 6-7
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-12)"
      48-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "11-12 Basket (3P: 8-12) [A: 80-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-27: Foul while shooting
      28-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 62
    "!": no
  - name: Keon Johnson
    position: SG
    G: 40
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-5
    Scoring: 17.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53: G Foul while shooting
      54-74: "6-10 Turnover (Off Foul: 6)"
      75-86: Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-34: Foul while shooting
      35-54: Missed
      55-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 42
    "!": no
  - name: Kevin Knox
    position: PF
    G: 21
    GS: 4
    MP: 17
    leeway: -2
    Height: 6-8
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-11)"
      55-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "11-12 Basket (3P: 8-11) [A: 72-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-16: Foul while shooting
      17-55: Missed
      56-58: Foul
      59-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 61
    "!": no
  - name: Gary Payton II
    position: SG
    G: 15
    GS: 1
    MP: 17
    leeway: -2
    Height: 6-2
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-10)"
      44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "9 Basket (3P: 8-12) [A: 80-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-42: Foul while shooting
      43-60: Missed
      61-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 67
    "!": no
  - name: John Butler
    position: C
    G: 19
    GS: 1
    MP: 12
    leeway: -2
    Height: 7-0
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 5-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-96: 9-10 Assist
      97-99: "Basket (3P: 7-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-32: Foul while shooting
      33-38: Missed
      39-50: Foul
      51-72: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 7-10)"
      33: G Foul while shooting
      34-44: "G Turnover (Off Foul: 6)"
      45-71: G Assist
      72-99: "2, 6-8 Basket (3P: 8-11) [A: 72-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-14: Foul while shooting
      15-48: Missed
      49: Foul
      50-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 70
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 9
    GS: 4
    MP: 16
    leeway: -2
    Height: 6-3
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "G Missed (3P: 2, 7-12)"
      76: Foul while shooting
      77-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 2, 5-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-53: Missed
      54-58: Foul
      59-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
  - name: Jeenathan Williams
    position: SG
    G: 5
    GS: 4
    MP: 25
    leeway: -4
    Height: 6-4
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 8-10)"
      36: G Foul while shooting
      37-43: "G Turnover (Off Foul: 6)"
      44-48: G Assist
      49-99: "2, 6-8 Basket (3P: 10-12) [A: 49-92]"
    Off Reb: 1
    Def Reb: 0
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-36: Foul while shooting
      37-41: Missed
      42-53: Foul
      54-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Shaquille Harrison
    position: SG
    G: 5
    GS: 0
    MP: 24
    leeway: -3
    Height: 6-4
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 8-10)"
      28-36: G Foul while shooting
      37-47: "G Turnover (Off Foul: 6)"
      48-92: 7-12 Assist
      93-99: "Basket (3P: 2, 9-10) [A: 93-98]"
    Off Reb: 0
    Def Reb: 5
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-40: Foul while shooting
      41-44: Missed
      45-53: Foul
      54-75: Block
      76-99: "Basket [A: 76-88]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 8-11)"
      56-67: 11-12 Foul while shooting
      68-83: "Turnover (Off Foul: 6)"
      84-85: Assist
      86-99: "Basket (3P: 9) [A: 86-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-33: Foul while shooting
      34-36: Missed
      37-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 66
    "!": no
  - name: Justin Minaya
    position: SF
    G: 4
    GS: 0
    MP: 22
    leeway: -4
    Height: 6-5
    Scoring: 8.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "3-11 Missed (3P: 2, 7-12)"
      73: Foul while shooting
      74-88: "Turnover (Off Foul: 6)"
      89-95: Assist
      96-99: "Basket (3P: 8-12) [A: 96-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-27: Foul while shooting
      28-30: Missed
      31-39: Foul
      40-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-44: G Missed
      45-56: G Foul while shooting
      57-66: "8-11 Turnover (Off Foul: 6)"
      67-74: Assist
      75-99: "Basket [A: 75-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-32: Missed
      33-35: Foul
      36-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 70
    "!": no
