format: 1
for: bankshot
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
Fast Break Offense: C
Fast Break Defense: 0
Pace: -1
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
      05-50: "G Missed (3P: 7-11)"
      51-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-85: 7-11 Assist
      86-99: "Basket (3P: 6-8) [A: 86-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-21: Foul while shooting
      22-39: Missed
      40-44: Foul
      45-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-57: "G Missed (3P: 5-9)"
      58-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "2, 6-8 Basket (3P: 2, 6-8) [A: 79-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-13
    2PG: 14-30
    3PM: 31-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-17: Foul while shooting
      18-53: Missed
      54-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 20
    "!": no
  - name: Damian Lillard
    position: PG
    G: 58
    GS: 58
    MP: 36
    leeway: 3
    Height: 6-2
    Scoring: 35.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 6-11)"
      42-65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-88: G Assist
      89-99: "9-10 Basket (3P: 7-11) [A: 89-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-13
    2PG: 14-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11: Foul while shooting
      12-50: Missed
      51-57: Block
      58-99: "Basket [A: 58-79]"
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
      05-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-72: 2, 5-12 Assist
      73-99: "Basket (3P: 2, 8-10) [A: 73-94]"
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
      59-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-60: G Foul while shooting
      61-80: "2, 7-12 Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-97]"
    Off Reb: 4
    Def Reb: 8
    Assist: 16
    3PG: 00-05
    2PG: 06-34
    3PM: 35-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-23: Foul while shooting
      24-54: Missed
      55-60: Foul
      61-65: Block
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
      05-17: "G Missed (3P: 10-12)"
      18-38: G Foul while shooting
      39-54: "G Turnover (Off Foul: 6)"
      55-76: 7-11 Assist
      77-99: "Basket (3P: 11) [A: 77-96]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-28: Foul while shooting
      29-31: Missed
      32-40: Foul
      41-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-23: "G Missed (3P: 7-10)"
      24-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-86: 7-8 Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-97]"
    Off Reb: 8
    Def Reb: 12
    Assist: 14
    3PG: 00-05
    2PG: 06-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-33: Foul while shooting
      34-46: Missed
      47-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 8-11)"
      29-36: G Foul while shooting
      37-56: "G Turnover (Off Foul: 6)"
      57-81: 2, 7-12 Assist
      82-99: "Basket (3P: 9-10) [A: 82-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-27: Foul while shooting
      28-53: Missed
      54-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-55: "G Missed (3P: 5-9)"
      56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-76: 5-9 Assist
      77-99: "Basket (3P: 2, 7-10) [A: 77-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-23: Foul while shooting
      24-45: Missed
      46-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-46: "G Missed (3P: 8-10)"
      47: G Foul while shooting
      48-67: "G Turnover (Off Foul: 6)"
      68-97: 10-11 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-04
    2PG: 05-28
    3PM: 29-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-33: Foul while shooting
      34-47: Missed
      48-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 8-11)"
      57-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-79: 6-8 Assist
      80-99: "Basket (3P: 9-11) [A: 80-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-32: Foul while shooting
      33-42: Missed
      43-55: Foul
      56-73: Block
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
      05-65: "G Missed (3P: 5-10)"
      66: G Foul while shooting
      67-73: "11 Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-15
    2PG: 16-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-43: Foul while shooting
      44-45: Missed
      46-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 12
    MP: 28
    leeway: 0
    Height: 6-7
    Scoring: 15.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-12)"
      53-58: G Foul while shooting
      59-73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "10-11 Basket (3P: 6-8) [A: 79-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-26: Foul while shooting
      27-51: Missed
      52-55: Foul
      56-66: Block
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
      05-49: "G Missed (3P: 7-11)"
      50-53: G Foul while shooting
      54-73: "6-11 Turnover (Off Foul: 6)"
      74-89: Assist
      90-99: "Basket (3P: 7-10) [A: 90-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-35: Foul while shooting
      36-56: Missed
      57-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-04: G Foul
      05-58: "G Missed (3P: 6-11)"
      59-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-76: 5-10 Assist
      77-99: "Basket (3P: 8-11) [A: 77-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-13: Foul while shooting
      14-55: Missed
      56: Foul
      57-58: Block
      59-99: "Basket [A: 59-79]"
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
      05-44: "G Missed (3P: 7-10)"
      45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-83: 4-11 Assist
      84-99: "Basket (3P: 8-11) [A: 84-97]"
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
      47-63: Missed
      64-76: Foul
      77-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-74: "G Missed (3P: 4-11)"
      75: 9 Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-96: Assist
      97-99: "Basket (3P: 2, 7-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-10
    2PG: 11-24
    3PM: 25-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-32: Foul while shooting
      33-40: Missed
      41-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 7-10)"
      34: G Foul while shooting
      35-46: "G Turnover (Off Foul: 6)"
      47-77: G Assist
      78-99: "7-8 Basket (3P: 2, 8-10) [A: 78-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-14: Foul while shooting
      15-51: Missed
      52: Foul
      53-59: Block
      60-99: "Basket [A: 60-80]"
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
      05-78: "3-11 Missed (3P: 6-10)"
      79: Foul while shooting
      80-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 2, 5-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-12
    2PG: 13-23
    3PM: 24-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-27: Foul while shooting
      28-56: Missed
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
    leeway: -4
    Height: 6-4
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 8-10)"
      37: G Foul while shooting
      38-42: "G Turnover (Off Foul: 6)"
      43-49: G Assist
      50-99: "2, 6-8 Basket (3P: 10-12) [A: 50-91]"
    Off Reb: 2
    Def Reb: 0
    Assist: 11
    3PG: 00-03
    2PG: 04-39
    3PM: 40-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-35: Foul while shooting
      36-40: Missed
      41-52: Foul
      53-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Shaquille Harrison
    position: SG
    G: 5
    GS: 0
    MP: 24
    leeway: -4
    Height: 6-4
    Scoring: 14.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 2, 8-10)"
      27-37: G Foul while shooting
      38-48: "G Turnover (Off Foul: 6)"
      49-93: 7-11 Assist
      94-99: "Basket (3P: 9-10) [A: 94-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 25
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-41: Foul while shooting
      42-47: Missed
      48-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-56: "G Missed (3P: 8-11)"
      57-67: Foul while shooting
      68-82: "Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 11-12) [A: 89-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-37: Foul while shooting
      38-39: Missed
      40-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-79: "5-12 Missed (3P: 2, 7-12)"
      80: Foul while shooting
      81-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-08
    2PG: 09-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-25: Foul while shooting
      26-28: Missed
      29-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-55: G Foul while shooting
      56-64: "2, 7-10 Turnover (Off Foul: 6)"
      65-73: Assist
      74-99: "Basket [A: 74-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-14: Foul while shooting
      15-26: Missed
      27-29: Foul
      30-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 70
    "!": no
