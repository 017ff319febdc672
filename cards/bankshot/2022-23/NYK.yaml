format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-44: "G Missed (3P: 7-12)"
    45-56: G Foul while shooting
    57-66: "G Turnover (Off Foul: 6)"
    67-77: 5-12 Assist
    78-99: "Basket (3P: 2, 8-10) [A: 78-90]"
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
    20-54: Missed
    55-59: Foul
    60-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Julius Randle
    position: PF
    G: 77
    GS: 77
    MP: 36
    leeway: 5
    Height: 6-9
    Scoring: 28.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 7-12)"
      40-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-84: 7-10 Assist
      85-99: "Basket (3P: 6-8) [A: 85-93]"
    Off Reb: 4
    Def Reb: 9
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-20: Foul while shooting
      21-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 5
    "!": yes
  - name: RJ Barrett
    position: SG
    G: 73
    GS: 73
    MP: 34
    leeway: 2
    Height: 6-6
    Scoring: 23
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-8)"
      47-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-81: 8-11 Assist
      82-99: "Basket (3P: 7-8) [A: 82-92]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-16: Foul while shooting
      17-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 9
    "!": no
  - name: Jalen Brunson
    position: PG
    G: 68
    GS: 68
    MP: 35
    leeway: 4
    Height: 6-2
    Scoring: 27.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 8-10)"
      44-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "2, 8-10 Basket (3P: 9-12) [A: 73-88]"
    Off Reb: 0
    Def Reb: 2
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-10: Foul while shooting
      11-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 14
    "!": no
  - name: Immanuel Quickley
    position: SG
    G: 81
    GS: 21
    MP: 29
    leeway: 0
    Height: 6-2
    Scoring: 20.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 7-12)"
      59-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "10-12 Basket (3P: 2, 6-8) [A: 78-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-22: Foul while shooting
      23-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 1
    "!": no
  - name: Quentin Grimes
    position: SG
    G: 71
    GS: 66
    MP: 30
    leeway: 2
    Height: 6-4
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 4-12)"
      53: G Foul while shooting
      54: "G Turnover (Off Foul: 6)"
      55-72: G Assist
      73-99: "2, 9-10 Basket (3P: 6-10) [A: 73-89]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-30: Foul while shooting
      31-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 11
    "!": no
  - name: Isaiah Hartenstein
    position: C
    G: 82
    GS: 8
    MP: 20
    leeway: -1
    Height: 7-0
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-8)"
      38: G Foul while shooting
      39-59: "G Turnover (Off Foul: 6)"
      60-80: 8-12 Assist
      81-99: "Basket (3P: 11) [A: 81-93]"
    Off Reb: 11
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-32: Foul while shooting
      33-44: Missed
      45-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": no
  - name: Mitchell Robinson
    position: C
    G: 59
    GS: 58
    MP: 27
    leeway: 4
    Height: 7-0
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: G Missed
      26-52: 4-12 Foul while shooting
      53-67: "Turnover (Off Foul: 6)"
      68-78: Assist
      79-99: "Basket [A: 79-92]"
    Off Reb: 15
    Def Reb: 10
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-25: Foul while shooting
      26-29: Missed
      30-37: Foul
      38-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 23
    "!": no
  - name: Obi Toppin
    position: PF
    G: 67
    GS: 5
    MP: 16
    leeway: -2
    Height: 6-9
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-11)"
      56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "9-12 Basket (3P: 7-11) [A: 72-88]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-16: Foul while shooting
      17-55: Missed
      56-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 15
    "!": no
  - name: Jericho Sims
    position: C
    G: 52
    GS: 16
    MP: 16
    leeway: -2
    Height: 6-10
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 11-12)"
      28: G Foul while shooting
      29-56: "G Turnover (Off Foul: 6)"
      57-66: G Assist
      67-99: "9-11 Basket [A: 67-88]"
    Off Reb: 11
    Def Reb: 9
    Assist: 5
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-30: Foul while shooting
      31-45: Missed
      46-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 30
    "!": no
  - name: Miles McBride
    position: PG
    G: 64
    GS: 2
    MP: 12
    leeway: -2
    Height: 6-2
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "4-11 Missed (3P: 6-12)"
      76-78: Foul while shooting
      79-84: "Turnover (Off Foul: 6)"
      85-87: Assist
      88-99: "Basket (3P: 7-11) [A: 88-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17-27: Foul while shooting
      28-56: Missed
      57-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 18
    "!": no
  - name: Josh Hart
    position: SF
    G: 25
    GS: 1
    MP: 30
    leeway: 3
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 2, 6-8)"
      25-37: G Foul while shooting
      38-60: "G Turnover (Off Foul: 6)"
      61-77: G Assist
      78-99: "12 Basket (3P: 8-11) [A: 78-91]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-32: Foul while shooting
      33-52: Missed
      53-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 57
    "!": no
  - name: Evan Fournier
    position: SG
    G: 27
    GS: 7
    MP: 17
    leeway: -2
    Height: 6-6
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 5-12)"
      69: G Foul while shooting
      70-79: "G Turnover (Off Foul: 6)"
      80-89: 2, 9-10 Assist
      90-99: "Basket (3P: 6-12) [A: 90-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-33: Foul while shooting
      34-59: Missed
      60-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 55
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 8
    MP: 22
    leeway: -2
    Height: 6-7
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-11)"
      51-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-70: G Assist
      71-99: "2, 6-8 Basket (3P: 8-10) [A: 71-88]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-30: Foul while shooting
      31-45: Missed
      46-53: Foul
      54-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 62
    "!": no
  - name: Derrick Rose
    position: PG
    G: 27
    GS: 0
    MP: 13
    leeway: -3
    Height: 6-3
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-10)"
      66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-83: G Assist
      84-99: "Basket (3P: 8-11) [A: 84-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-11: Foul while shooting
      12-48: Missed
      49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 55
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 13
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-7
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-12)"
      57-67: G Foul while shooting
      68-81: "10-11 Turnover (Off Foul: 6)"
      82: Assist
      83-99: "Basket (3P: 4-12) [A: 83-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12: Foul while shooting
      13-54: Missed
      55-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 69
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 11
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-3
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 8-12)"
      66-71: G Foul while shooting
      72-84: "9-11 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-07
    2PG: 08-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-31: Foul while shooting
      32-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Trevor Keels
    position: SG
    G: 3
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-3
    Scoring: 12.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-12)"
      58-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-84: 12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-50: Missed
      51-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
