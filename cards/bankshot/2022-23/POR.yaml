format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -4
home edge: 3.2
stays: Kevin Knox (2 of 2), Gary Payton II (1 of 2), Cam Reddish (2 of 2), Josh Hart (1 of 2), Ryan Arcidiacono (2 of 2), Matisse Thybulle (2 of 2)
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-10)"
      53-71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-86: 7-11 Assist
      87-99: "Basket (3P: 6-8) [A: 87-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-21: Foul while shooting
      22-39: Missed
      40-43: Foul
      44-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-9)"
      58-60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-79: G Assist
      80-99: "6-8 Basket (3P: 7-10) [A: 80-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-17: Foul while shooting
      18-53: Missed
      54-57: Foul
      58-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    leeway: 1
    Height: 6-2
    Scoring: 35.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 6-11)"
      42-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-87: G Assist
      88-99: "9-11 Basket (3P: 2, 7-10) [A: 88-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12: Foul while shooting
      13-50: Missed
      51-57: Block
      58-99: "Basket [A: 58-79]"
    INJ: 24
    "!": no
  - name: Shaedon Sharpe
    position: SG
    G: 80
    GS: 15
    MP: 22
    leeway: -2
    Height: 6-5
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-72: 4-12 Assist
      73-99: "Basket (3P: 8-11) [A: 73-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-27: Foul while shooting
      28-51: Missed
      52-59: Foul
      60-68: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-11)"
      43-56: G Foul while shooting
      57-73: "3-11 Turnover (Off Foul: 6)"
      74-86: Assist
      87-99: "Basket (3P: 9-11) [A: 87-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-24: Foul while shooting
      25-53: Missed
      54-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 31
    "!": no
  - name: Drew Eubanks
    position: C
    G: 78
    GS: 28
    MP: 20
    leeway: -1
    Height: 6-10
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: "G Missed (3P: 10-12)"
      21-37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-78: 6-8 Assist
      79-99: "Basket (3P: 11) [A: 79-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-27: Foul while shooting
      28: Missed
      29-37: Foul
      38-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 4
    "!": no
  - name: Jusuf Nurkić
    position: C
    G: 52
    GS: 52
    MP: 27
    leeway: 2
    Height: 6-11
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: "G Missed (3P: 7-10)"
      30-42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-80: 9-12 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-98]"
    Off Reb: 7
    Def Reb: 11
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-36: Foul while shooting
      37-44: Missed
      45-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 30
    "!": yes
  - name: Trendon Watford
    position: PF
    G: 62
    GS: 12
    MP: 19
    leeway: -1
    Height: 6-8
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 8-11)"
      27-32: G Foul while shooting
      33-47: "G Turnover (Off Foul: 6)"
      48-70: G Assist
      71-99: "11 Basket (3P: 10-12) [A: 71-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-28: Foul while shooting
      29-53: Missed
      54-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 20
    "!": no
  - name: Nassir Little
    position: SF
    G: 54
    GS: 4
    MP: 18
    leeway: -1
    Height: 6-6
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 6-10)"
      65: G Foul while shooting
      66-69: "G Turnover (Off Foul: 6)"
      70-74: 2, 6-8 Assist
      75-99: "Basket (3P: 2, 7-10) [A: 75-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-20: Foul while shooting
      21-38: Missed
      39-43: Foul
      44-63: Block
      64-99: "Basket [A: 64-82]"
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
      49-69: "G Turnover (Off Foul: 6)"
      70-97: 11-12 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-33: Foul while shooting
      34-44: Missed
      45-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 8-12)"
      63-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-84: 9-12 Assist
      85-99: "Basket (3P: 9-12) [A: 85-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-41: Missed
      42-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-68: "3-12 Missed (3P: 2, 5-10)"
      69: Foul while shooting
      70-71: "Turnover (Off Foul: 6)"
      72-83: Assist
      84-99: "Basket (3P: 5-9) [A: 84-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-36: Foul while shooting
      37-42: Missed
      43-49: Foul
      50-72: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-9)"
      59-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-81: 3-12 Assist
      82-99: "Basket (3P: 6-8) [A: 82-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-35: Foul while shooting
      36-57: Missed
      58-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-61: "G Missed (3P: 2, 7-10)"
      62-67: 3-11 Foul while shooting
      68-82: "Turnover (Off Foul: 6)"
      83-90: Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-42: Foul while shooting
      43-53: Missed
      54-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 42
    "!": no
  - name: Kevin Knox
    position: PF
    G: 21
    GS: 4
    MP: 17
    leeway: -1
    Height: 6-8
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-12)"
      54: G Foul while shooting
      55-58: "G Turnover (Off Foul: 6)"
      59-76: 2, 5-12 Assist
      77-99: "Basket (3P: 8-11) [A: 77-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-18: Foul while shooting
      19-57: Missed
      58-59: Foul
      60-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-39: "G Missed (3P: 2, 7-10)"
      40: G Foul while shooting
      41-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "7-8 Basket (3P: 8-12) [A: 74-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-63: Missed
      64-77: Foul
      78-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 67
    "!": no
  - name: John Butler
    position: C
    G: 19
    GS: 1
    MP: 12
    leeway: -1
    Height: 7-0
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-11)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-96: 11-12 Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-28: Foul while shooting
      29-40: Missed
      41-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 63
    "!": no
  - name: Skylar Mays
    position: PG
    G: 6
    GS: 6
    MP: 32
    leeway: -4
    Height: 6-4
    Scoring: 18.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 6-8)"
      32-33: G Foul while shooting
      34-38: "G Turnover (Off Foul: 6)"
      39-78: G Assist
      79-99: "9-12 Basket (3P: 8-12) [A: 79-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-20: Foul while shooting
      21-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 9
    GS: 4
    MP: 16
    leeway: 1
    Height: 6-3
    Scoring: 7.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2, 7-12)"
      74: G Foul while shooting
      75-86: "12 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 5-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-28: Foul while shooting
      29-56: Missed
      57-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-40: "G Missed (3P: 2, 8-10)"
      41: G Foul while shooting
      42-47: "G Turnover (Off Foul: 6)"
      48-51: G Assist
      52-99: "6-8 Basket (3P: 10-12) [A: 52-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-38: Foul while shooting
      39-47: Missed
      48-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-30: "G Missed (3P: 2, 8-10)"
      31-40: G Foul while shooting
      41-49: "G Turnover (Off Foul: 6)"
      50-94: 2, 7-10 Assist
      95-99: "Basket (3P: 9-10) [A: 95-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-39: Foul while shooting
      40-55: Missed
      56-65: Foul
      66-75: Block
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
      05-61: "4-12 Missed (3P: 8-12)"
      62-74: Foul while shooting
      75-88: "Turnover (Off Foul: 6)"
      89-90: Assist
      91-99: "Basket (3P: 11-12) [A: 91-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-93: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "5-11 Missed (3P: 7-12)"
      84: Foul while shooting
      85-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-28: Foul while shooting
      29: Missed
      30-40: Foul
      41-84: Block
      85-99: "Basket [A: 85-92]"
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
      05-48: G Missed
      49-61: 4-12 Foul while shooting
      62-68: "Turnover (Off Foul: 6)"
      69-76: Assist
      77-99: "Basket [A: 77-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-43: Missed
      44-46: Foul
      47-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 70
    "!": no
