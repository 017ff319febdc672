format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 243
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
    Height: 6-9
    Scoring: 28.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 2, 7-12)"
      42-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-84: 8-12 Assist
      85-99: "Basket (3P: 8-12) [A: 85-93]"
    Off Reb: 5
    Def Reb: 8
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-17: Foul while shooting
      18-58: Missed
      59-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-04: G Foul
      05-49: "G Missed (3P: 2, 6-8)"
      50-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-83: 11-12 Assist
      84-99: "Basket (3P: 7-8) [A: 84-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-16: Foul while shooting
      17-57: Missed
      58-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-44: "G Missed (3P: 2, 8-10)"
      45-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-73: G Assist
      74-99: "8-10 Basket (3P: 9-12) [A: 74-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10: Foul while shooting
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
    Height: 6-2
    Scoring: 20.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-12)"
      54-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-73: G Assist
      74-99: "7-8 Basket (3P: 2, 6-8) [A: 74-89]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-19: Foul while shooting
      20-52: Missed
      53-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-04: G Foul
      05-51: "G Missed (3P: 4-11)"
      52: G Foul while shooting
      53-55: "G Turnover (Off Foul: 6)"
      56-73: G Assist
      74-99: "9-10 Basket (3P: 6-10) [A: 74-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-26: Foul while shooting
      27-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-33: "G Missed (3P: 9-12)"
      34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-73: 6-11 Assist
      74-99: "Basket (3P: 11-12) [A: 74-91]"
    Off Reb: 10
    Def Reb: 7
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-33: Foul while shooting
      34-45: Missed
      46-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-05: G Foul
      06-15: G Missed
      16-42: G Foul while shooting
      43-56: "2, 7-10 Turnover (Off Foul: 6)"
      57-68: Assist
      69-99: "Basket [A: 69-89]"
    Off Reb: 12
    Def Reb: 7
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-24: Foul while shooting
      25-31: Missed
      32-39: Foul
      40-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 23
    "!": no
  - name: Obi Toppin
    position: PF
    G: 67
    GS: 5
    MP: 16
    Height: 6-9
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "9-12 Basket (3P: 2, 7-10) [A: 72-89]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-16: Foul while shooting
      17-54: Missed
      55-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-08: "G Missed (3P: 11)"
      09: G Foul while shooting
      10-35: "G Turnover (Off Foul: 6)"
      36-40: G Assist
      41-99: "7-12 Basket [A: 41-81]"
    Off Reb: 9
    Def Reb: 6
    Assist: 5
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-27: Foul while shooting
      28-44: Missed
      45-56: Foul
      57-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": no
  - name: Miles McBride
    position: PG
    G: 64
    GS: 2
    MP: 12
    Height: 6-2
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "3-11 Missed (3P: 5-10)"
      73-76: Foul while shooting
      77-80: "Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket (3P: 7-12) [A: 86-94]"
    Off Reb: 3
    Def Reb: 2
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-28: Foul while shooting
      29-54: Missed
      55-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-23: "G Missed (3P: 2, 7-10)"
      24-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-74: G Assist
      75-99: "10-11 Basket (3P: 8-11) [A: 75-91]"
    Off Reb: 5
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-27: Foul while shooting
      28-51: Missed
      52-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-70: "G Missed (3P: 5-11)"
      71: G Foul while shooting
      72-79: "G Turnover (Off Foul: 6)"
      80-89: 2, 9-10 Assist
      90-99: "Basket (3P: 6-12) [A: 90-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-36: Foul while shooting
      37-60: Missed
      61-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-53: "G Missed (3P: 2, 7-12)"
      54-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "8-10 Basket (3P: 7-8) [A: 77-91]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-26: Foul while shooting
      27-49: Missed
      50-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-66: "G Missed (3P: 7-10)"
      67: G Foul while shooting
      68-75: "G Turnover (Off Foul: 6)"
      76-77: G Assist
      78-99: "9-12 Basket (3P: 7-8) [A: 78-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08: Foul while shooting
      09-49: Missed
      50: Foul
      51-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 55
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 13
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 6-10)"
      49-62: G Foul while shooting
      63-75: "7-11 Turnover (Off Foul: 6)"
      76-99: "Basket (3P: 3-11) [A: 76-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13: Foul while shooting
      14-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 69
    "!": no
  - name: Ryan Arcidiacono
    position: PG
    G: 11
    GS: 0
    MP: 2
    Height: 6-3
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 8-12)"
      67-73: G Foul while shooting
      74-87: "11-12 Turnover (Off Foul: 6)"
      88-90: Assist
      91-99: "Basket (3P: 8-12) [A: 91-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-07
    2PG: 08-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-41: Foul while shooting
      42-60: Missed
      61-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-05: G Foul
      06-56: "G Missed (3P: 6-12)"
      57-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-84: 12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-11
    2PG: 12-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-52: Missed
      53-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
