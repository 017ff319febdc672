format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 243
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-47: "G Missed (3P: 7-12)"
    48-58: G Foul while shooting
    59-68: "G Turnover (Off Foul: 6)"
    69-78: 6-12 Assist
    79-99: "Basket (3P: 2, 8-10) [A: 79-87]"
  Off Reb: 4
  Def Reb: 5
  Assist: 13
  3PG: 00-09
  2PG: 10-32
  3PM: 33-62
  2PM: 63-99
  DEFENSE:
    00-09: "Turnover (Steal: 7-11)"
    10-19: Foul while shooting
    20-55: Missed
    56-60: Foul
    61-69: Block
    70-99: "Basket [A: 70-85]"
  INJ: 0
  "!": no
players:
  - name: Julius Randle
    position: PF
    G: 77
    GS: 77
    MP: 36
    Height: 6-9
    Scoring: 28.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-10)"
      44-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-82: 6-8 Assist
      83-99: "Basket (3P: 8-11) [A: 83-88]"
    Off Reb: 4
    Def Reb: 8
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-17: Foul while shooting
      18-58: Missed
      59-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 5
    "!": yes
  - name: RJ Barrett
    position: SG
    G: 73
    GS: 73
    MP: 34
    Height: 6-6
    Scoring: 23
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 6-8)"
      52-64: G Foul while shooting
      65-74: "4-11 Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 9-12) [A: 84-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-14: Foul while shooting
      15-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 9
    "!": no
  - name: Jalen Brunson
    position: PG
    G: 68
    GS: 68
    MP: 35
    Height: 6-2
    Scoring: 27.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 2, 8-10)"
      41-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-80: G Assist
      81-99: "11-12 Basket (3P: 9-12) [A: 81-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-59: Missed
      60-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 14
    "!": no
  - name: Immanuel Quickley
    position: SG
    G: 81
    GS: 21
    MP: 29
    Height: 6-2
    Scoring: 20.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-9)"
      52-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-81: 3-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-16: Foul while shooting
      17-60: Missed
      61-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 1
    "!": no
  - name: Quentin Grimes
    position: SG
    G: 71
    GS: 66
    MP: 30
    Height: 6-4
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 3-11)"
      57-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "10-11 Basket (3P: 5-9) [A: 76-85]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-17: Foul while shooting
      18-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 11
    "!": no
  - name: Isaiah Hartenstein
    position: C
    G: 82
    GS: 8
    MP: 20
    Height: 7-0
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 2, 9-10)"
      43-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-72: 2, 8-10 Assist
      73-99: "Basket (3P: 11) [A: 73-84]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-27: Foul while shooting
      28-42: Missed
      43-52: Foul
      53-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 0
    "!": no
  - name: Mitchell Robinson
    position: C
    G: 59
    GS: 58
    MP: 27
    Height: 7-0
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: G Missed
      28-45: G Foul while shooting
      46-55: "6-8 Turnover (Off Foul: 6)"
      56-59: Assist
      60-99: "Basket [A: 60-77]"
    Off Reb: 11
    Def Reb: 7
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-22: Foul while shooting
      23-26: Missed
      27-33: Foul
      34-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 23
    "!": no
  - name: Obi Toppin
    position: PF
    G: 67
    GS: 5
    MP: 16
    Height: 6-9
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 5-12)"
      64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "9 Basket (3P: 2, 7-10) [A: 77-85]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-14: Foul while shooting
      15-56: Missed
      57-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 15
    "!": no
  - name: Jericho Sims
    position: C
    G: 52
    GS: 16
    MP: 16
    Height: 6-10
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 11)"
      23-25: G Foul while shooting
      26-46: "G Turnover (Off Foul: 6)"
      47-50: G Assist
      51-99: "7-10 Basket [A: 51-73]"
    Off Reb: 8
    Def Reb: 6
    Assist: 5
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-22: Foul while shooting
      23-44: Missed
      45-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 30
    "!": no
  - name: Miles McBride
    position: PG
    G: 64
    GS: 2
    MP: 12
    Height: 6-2
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 5-11)"
      65-70: 7-11 Foul while shooting
      71-78: "Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-93]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-20: Foul while shooting
      21-58: Missed
      59-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 18
    "!": no
  - name: Josh Hart
    position: SF
    G: 25
    GS: 1
    MP: 30
    Height: 6-5
    Scoring: 13.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 6-8)"
      31-43: G Foul while shooting
      44-62: "G Turnover (Off Foul: 6)"
      63-75: G Assist
      76-99: "9 Basket (3P: 8-10) [A: 76-85]"
    Off Reb: 4
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-20: Foul while shooting
      21-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 57
    "!": no
  - name: Evan Fournier
    position: SG
    G: 27
    GS: 7
    MP: 17
    Height: 6-6
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 5-12)"
      69-71: G Foul while shooting
      72-81: "G Turnover (Off Foul: 6)"
      82-90: 12 Assist
      91-99: "Basket (3P: 6-12) [A: 91-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-21: Foul while shooting
      22-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 55
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 8
    MP: 22
    Height: 6-7
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-12)"
      57-65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-78: G Assist
      79-99: "9-12 Basket (3P: 8-10) [A: 79-87]"
    Off Reb: 1
    Def Reb: 2
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-17: Foul while shooting
      18-53: Missed
      54-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 62
    "!": no
  - name: Derrick Rose
    position: PG
    G: 27
    GS: 0
    MP: 13
    Height: 6-3
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-10)"
      60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-86: 5-11 Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-11: Foul while shooting
      12-53: Missed
      54-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 55
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 13
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 17.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 7-12)"
      48-59: G Foul while shooting
      60-71: "5-12 Turnover (Off Foul: 6)"
      72-79: Assist
      80-99: "Basket (3P: 4-11) [A: 80-87]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-13: Foul while shooting
      14-56: Missed
      57-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 69
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 11
    GS: 0
    MP: 2
    Height: 6-3
    Scoring: 8.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 8-11)"
      55-61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-84: 12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-07
    2PG: 08-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-20: Foul while shooting
      21-57: Missed
      58-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
  - name: Trevor Keels
    position: SG
    G: 3
    GS: 0
    MP: 3
    Height: 6-3
    Scoring: 12.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-12)"
      55-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket (3P: 8-11) [A: 83-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-11
    2PG: 12-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-15: Foul while shooting
      16-54: Missed
      55-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
