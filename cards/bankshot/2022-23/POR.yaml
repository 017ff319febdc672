format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-7
    Scoring: 22.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-10)"
      46-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9 Basket (3P: 8-12) [A: 79-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-17: Foul while shooting
      18-39: Missed
      40-42: Foul
      43-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-54: "G Missed (3P: 5-9)"
      55-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "2, 7-10 Basket (3P: 7-10) [A: 76-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-51: Missed
      52-55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-38: "G Missed (3P: 6-11)"
      39-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-83: G Assist
      84-99: "6-8 Basket (3P: 2, 7-10) [A: 84-95]"
    Off Reb: 1
    Def Reb: 4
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
    Height: 6-5
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-68: G Assist
      69-99: "11-12 Basket (3P: 2, 8-10) [A: 69-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-24: Foul while shooting
      25-49: Missed
      50-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-39: "G Missed (3P: 7-11)"
      40-53: G Foul while shooting
      54-73: "3-12 Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket (3P: 9-11) [A: 82-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-23: Foul while shooting
      24-51: Missed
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
    Height: 6-10
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 10-11)"
      16-35: G Foul while shooting
      36-56: "G Turnover (Off Foul: 6)"
      57-70: 6-12 Assist
      71-99: "Basket (3P: 11) [A: 71-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-24: Foul while shooting
      25-27: Missed
      28-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 4
    "!": no
  - name: Jusuf Nurkić
    position: C
    G: 52
    GS: 52
    MP: 27
    Height: 6-11
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 6-8)"
      28-42: G Foul while shooting
      43-63: "G Turnover (Off Foul: 6)"
      64-84: 9 Assist
      85-99: "Basket (3P: 2, 9-10) [A: 85-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-31: Foul while shooting
      32-45: Missed
      46-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-28: "G Missed (3P: 8-11)"
      29-35: G Foul while shooting
      36-53: "G Turnover (Off Foul: 6)"
      54-71: G Assist
      72-99: "Basket (3P: 10-12) [A: 72-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-24: Foul while shooting
      25-52: Missed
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
    Height: 6-6
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-11)"
      58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-73: 5-11 Assist
      74-99: "Basket (3P: 7-10) [A: 74-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-41: Missed
      42-45: Foul
      46-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-55: "G Missed (3P: 2, 8-10)"
      56: G Foul while shooting
      57-75: "5-11 Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket (3P: 9-10) [A: 89-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-35: Foul while shooting
      36-50: Missed
      51-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-55: "G Missed (3P: 8-12)"
      56-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-82: 2, 8-10 Assist
      83-99: "Basket (3P: 9-12) [A: 83-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-30: Foul while shooting
      31-44: Missed
      45-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-63: "G Missed (3P: 2, 5-10)"
      64: G Foul while shooting
      65-69: "2, 6-8 Turnover (Off Foul: 6)"
      70-71: Assist
      72-99: "Basket (3P: 2, 7-12) [A: 72-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-33: Foul while shooting
      34-40: Missed
      41-46: Foul
      47-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-54: "G Missed (3P: 6-11)"
      55-59: G Foul while shooting
      60-73: "G Turnover (Off Foul: 6)"
      74-77: G Assist
      78-99: "10-12 Basket (3P: 6-8) [A: 78-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-58: "G Missed (3P: 2, 7-10)"
      59-62: G Foul while shooting
      63-84: "2, 9-10 Turnover (Off Foul: 6)"
      85-86: Assist
      87-99: "Basket (3P: 6-8) [A: 87-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-33: Foul while shooting
      34-52: Missed
      53-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-52: "G Missed (3P: 6-11)"
      53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-69: G Assist
      70-99: "10-11 Basket (3P: 8-11) [A: 70-93]"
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
      57-59: Foul
      60-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-27: "G Missed (3P: 7-10)"
      28: G Foul while shooting
      29-53: "G Turnover (Off Foul: 6)"
      54-56: G Assist
      57-99: "7-12 Basket (3P: 8-11) [A: 57-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-10
    2PG: 11-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-43: Foul while shooting
      44-59: Missed
      60-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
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
      06-77: "3-12 Missed (3P: 2, 5-12)"
      78: Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-93: Assist
      94-99: "Basket (3P: 2, 7-10) [A: 94-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-30: Foul while shooting
      31-38: Missed
      39-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-29: "G Missed (3P: 7-10)"
      30-32: G Foul while shooting
      33-40: "G Turnover (Off Foul: 6)"
      41-76: G Assist
      77-99: "8-10 Basket (3P: 8-11) [A: 77-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-54: Missed
      55-58: Block
      59-99: "Basket [A: 59-79]"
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
      06-82: "4-11 Missed (3P: 2, 7-12)"
      83: Foul while shooting
      84-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 4-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-26: Foul while shooting
      27-55: Missed
      56-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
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
      06-30: "G Missed (3P: 2, 8-10)"
      31: G Foul while shooting
      32-38: "G Turnover (Off Foul: 6)"
      39-46: G Assist
      47-99: "7-10 Basket (3P: 10-11) [A: 47-90]"
    Off Reb: 4
    Def Reb: 2
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-30: Foul while shooting
      31-52: Missed
      53-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-32: "G Missed (3P: 8-12)"
      33-45: G Foul while shooting
      46-54: "G Turnover (Off Foul: 6)"
      55-97: 6-8 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-42: Foul while shooting
      43-46: Missed
      47-57: Foul
      58-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-54: "G Missed (3P: 8-11)"
      55-68: 10-11 Foul while shooting
      69-84: "Turnover (Off Foul: 6)"
      85-99: "Basket (3P: 9) [A: 85-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-40: Foul while shooting
      41-42: Missed
      43-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-71: "3-11 Missed (3P: 2, 7-12)"
      72: Foul while shooting
      73-87: "Turnover (Off Foul: 6)"
      88-89: Assist
      90-99: "Basket (3P: 8-12) [A: 90-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-30: Missed
      31-40: Foul
      41-69: Block
      70-99: "Basket [A: 70-85]"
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
      77-99: "Basket [A: 77-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-37: Missed
      38-40: Foul
      41-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 70
    "!": no
