format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
stays: Josh Hart (2 of 2), Cam Reddish (1 of 2), Svi Mykhailiuk (1 of 2), Ryan Arcidiacono (1 of 2)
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
      05-38: "G Missed (3P: 2, 7-12)"
      39-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-84: 2, 7-10 Assist
      85-99: "Basket (3P: 8-12) [A: 85-93]"
    Off Reb: 5
    Def Reb: 9
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-20: Foul while shooting
      21-57: Missed
      58-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-49: "G Missed (3P: 6-8)"
      50-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-82: 9-10 Assist
      83-99: "Basket (3P: 7-8) [A: 83-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-17: Foul while shooting
      18-57: Missed
      58-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 9
    "!": no
  - name: Jalen Brunson
    position: PG
    G: 68
    GS: 68
    MP: 35
    leeway: 5
    Height: 6-2
    Scoring: 27.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-11)"
      44-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "8-12 Basket (3P: 9-11) [A: 71-87]"
    Off Reb: 0
    Def Reb: 2
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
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
      05-57: "G Missed (3P: 2, 7-12)"
      58-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "10-12 Basket (3P: 2, 6-8) [A: 78-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-19: Foul while shooting
      20-55: Missed
      56-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 4-11)"
      48: G Foul while shooting
      49-51: "G Turnover (Off Foul: 6)"
      52-73: G Assist
      74-99: "9-10 Basket (3P: 5-9) [A: 74-90]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-28: Foul while shooting
      29-53: Missed
      54-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 11
    "!": no
  - name: Isaiah Hartenstein
    position: C
    G: 82
    GS: 8
    MP: 20
    leeway: 0
    Height: 7-0
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-12)"
      36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-80: 6-8 Assist
      81-99: "Basket (3P: 11) [A: 81-93]"
    Off Reb: 11
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-32: Foul while shooting
      33-44: Missed
      45-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": no
  - name: Mitchell Robinson
    position: C
    G: 59
    GS: 58
    MP: 27
    leeway: 3
    Height: 7-0
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: G Missed
      23-48: G Foul while shooting
      49-63: "11-12 Turnover (Off Foul: 6)"
      64-75: Assist
      76-99: "Basket [A: 76-92]"
    Off Reb: 14
    Def Reb: 9
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-25: Foul while shooting
      26-31: Missed
      32-38: Foul
      39-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 23
    "!": no
  - name: Obi Toppin
    position: PF
    G: 67
    GS: 5
    MP: 16
    leeway: -1
    Height: 6-9
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-12)"
      61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "9 Basket (3P: 7-11) [A: 77-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 15
    "!": no
  - name: Jericho Sims
    position: C
    G: 52
    GS: 16
    MP: 16
    leeway: 0
    Height: 6-10
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 11)"
      32: G Foul while shooting
      33-61: "G Turnover (Off Foul: 6)"
      62-65: G Assist
      66-99: "9-12 Basket [A: 66-89]"
    Off Reb: 11
    Def Reb: 8
    Assist: 5
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-32: Foul while shooting
      33-44: Missed
      45-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 30
    "!": no
  - name: Miles McBride
    position: PG
    G: 64
    GS: 2
    MP: 12
    leeway: -1
    Height: 6-2
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "4-12 Missed (3P: 5-10)"
      75-78: Foul while shooting
      79-83: "Turnover (Off Foul: 6)"
      84: Assist
      85-99: "Basket (3P: 7-12) [A: 85-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-28: Foul while shooting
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
    leeway: 3
    Height: 6-5
    Scoring: 13.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 7-10)"
      24-35: G Foul while shooting
      36-58: "G Turnover (Off Foul: 6)"
      59-78: 3-12 Assist
      79-99: "Basket (3P: 2, 8-10) [A: 79-92]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-33: Foul while shooting
      34-51: Missed
      52-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-69: "G Missed (3P: 5-12)"
      70: G Foul while shooting
      71-80: "G Turnover (Off Foul: 6)"
      81-85: 9-11 Assist
      86-99: "Basket (3P: 6-12) [A: 86-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-31: Foul while shooting
      32-59: Missed
      60-70: Foul
      71-75: Block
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
      05-49: "G Missed (3P: 7-12)"
      50-53: G Foul while shooting
      54-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "2, 6-8 Basket (3P: 8-10) [A: 72-89]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-25: Foul while shooting
      26-47: Missed
      48-54: Foul
      55-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 62
    "!": no
  - name: Derrick Rose
    position: PG
    G: 27
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-3
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-10)"
      62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "9 Basket (3P: 8-11) [A: 82-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-11: Foul while shooting
      12-52: Missed
      53-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 7-12)"
      58-68: G Foul while shooting
      69-81: "11-12 Turnover (Off Foul: 6)"
      82-84: Assist
      85-99: "Basket (3P: 4-12) [A: 85-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14: Foul while shooting
      15-55: Missed
      56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-66: "G Missed (3P: 8-12)"
      67-71: G Foul while shooting
      72-85: "2, 9-10 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 2
    Def Reb: 5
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
      85-99: "Basket (3P: 8-11) [A: 85-94]"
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
