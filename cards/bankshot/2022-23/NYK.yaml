format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 3.2
stays: Svi Mykhailiuk (1 of 2), Cam Reddish (1 of 2), Josh Hart (2 of 2), Ryan Arcidiacono (1 of 2)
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
      00-05: G Foul
      06-45: "G Missed (3P: 2, 7-12)"
      46-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-85: 2, 8-10 Assist
      86-99: "Basket (3P: 8-12) [A: 86-95]"
    Off Reb: 5
    Def Reb: 9
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-21: Foul while shooting
      22-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 5
    "!": yes
  - name: RJ Barrett
    position: SG
    G: 73
    GS: 73
    MP: 34
    leeway: 1
    Height: 6-6
    Scoring: 23
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 2, 6-8)"
      56-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-83: 10-12 Assist
      84-99: "Basket (3P: 7-8) [A: 84-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-17: Foul while shooting
      18-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 9
    "!": no
  - name: Jalen Brunson
    position: PG
    G: 68
    GS: 68
    MP: 35
    leeway: 1
    Height: 6-2
    Scoring: 27.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 8-10)"
      48-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-75: G Assist
      76-99: "9-12 Basket (3P: 9-11) [A: 76-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-14: Foul while shooting
      15-59: Missed
      60-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 14
    "!": no
  - name: Immanuel Quickley
    position: SG
    G: 81
    GS: 21
    MP: 29
    leeway: -1
    Height: 6-2
    Scoring: 20.5
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-12)"
      57-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "9-11 Basket (3P: 6-8) [A: 75-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-19: Foul while shooting
      20-57: Missed
      58-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 1
    "!": no
  - name: Quentin Grimes
    position: SG
    G: 71
    GS: 66
    MP: 30
    leeway: -1
    Height: 6-4
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 4-11)"
      54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-74: G Assist
      75-99: "10-12 Basket (3P: 2, 7-12) [A: 75-93]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-28: Foul while shooting
      29-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 11
    "!": no
  - name: Isaiah Hartenstein
    position: C
    G: 82
    GS: 8
    MP: 20
    leeway: 2
    Height: 7-0
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 8-10)"
      37: G Foul while shooting
      38-55: "G Turnover (Off Foul: 6)"
      56-79: 2, 7-10 Assist
      80-99: "Basket (3P: 11) [A: 80-94]"
    Off Reb: 11
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-34: Foul while shooting
      35-46: Missed
      47-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 0
    "!": no
  - name: Mitchell Robinson
    position: C
    G: 59
    GS: 58
    MP: 27
    leeway: 2
    Height: 7-0
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: G Missed
      22-49: G Foul while shooting
      50-58: "11 Turnover (Off Foul: 6)"
      59-71: Assist
      72-99: "Basket [A: 72-93]"
    Off Reb: 15
    Def Reb: 9
    Assist: 5
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-28: Foul while shooting
      29-30: Missed
      31-39: Foul
      40-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 23
    "!": no
  - name: Obi Toppin
    position: PF
    G: 67
    GS: 5
    MP: 16
    leeway: 0
    Height: 6-9
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 5-12)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 74-92]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-17: Foul while shooting
      18-57: Missed
      58-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 15
    "!": no
  - name: Jericho Sims
    position: C
    G: 52
    GS: 16
    MP: 16
    leeway: 1
    Height: 6-10
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-16: "G Missed (3P: 11)"
      17-19: G Foul while shooting
      20-43: "G Turnover (Off Foul: 6)"
      44-55: G Assist
      56-99: "6-8 Basket [A: 56-90]"
    Off Reb: 12
    Def Reb: 9
    Assist: 5
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-29: Foul while shooting
      30-38: Missed
      39-51: Foul
      52-76: Block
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
      00-05: G Foul
      06-76: "4-11 Missed (3P: 2, 5-10)"
      77-79: Foul while shooting
      80-82: "Turnover (Off Foul: 6)"
      83-89: Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-32: Foul while shooting
      33-55: Missed
      56-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 18
    "!": no
  - name: Josh Hart
    position: SF
    G: 25
    GS: 1
    MP: 30
    leeway: 1
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 2, 6-8)"
      25-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-78: 3-12 Assist
      79-99: "Basket (3P: 8-11) [A: 79-94]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-32: Foul while shooting
      33-50: Missed
      51-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 57
    "!": no
  - name: Evan Fournier
    position: SG
    G: 27
    GS: 7
    MP: 17
    leeway: 0
    Height: 6-6
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 5-11)"
      70: G Foul while shooting
      71-74: "G Turnover (Off Foul: 6)"
      75-86: 2, 7-12 Assist
      87-99: "Basket (3P: 6-12) [A: 87-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-31: Foul while shooting
      32-61: Missed
      62-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 55
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 8
    MP: 22
    leeway: 0
    Height: 6-7
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 7-12)"
      61-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "10-12 Basket (3P: 7-8) [A: 82-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-30: Foul while shooting
      31-50: Missed
      51-58: Foul
      59-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 62
    "!": no
  - name: Derrick Rose
    position: PG
    G: 27
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-3
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 7-10)"
      62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-79: G Assist
      80-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 80-93]"
    Off Reb: 1
    Def Reb: 2
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-17: Foul while shooting
      18-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-54: "G Missed (3P: 2, 7-12)"
      55-65: G Foul while shooting
      66-74: "6-8 Turnover (Off Foul: 6)"
      75-99: "Basket (3P: 4-12) [A: 75-92]"
    Off Reb: 6
    Def Reb: 8
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-10: Foul while shooting
      11-56: Missed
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
    leeway: 0
    Height: 6-3
    Scoring: 8.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 8-12)"
      68-73: G Foul while shooting
      74-83: "9 Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-07
    2PG: 08-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-30: Foul while shooting
      31-58: Missed
      59-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-12)"
      65-70: G Foul while shooting
      71-78: "2, 7-10 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-96]"
    Off Reb: 6
    Def Reb: 8
    Assist: 11
    3PG: 00-11
    2PG: 12-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-14: Foul while shooting
      15-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
