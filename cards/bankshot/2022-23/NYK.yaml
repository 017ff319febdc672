format: 1
for: bankshot
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.9
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-12)"
      49-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-87: 2, 9-10 Assist
      88-99: "Basket (3P: 6-8) [A: 88-95]"
    Off Reb: 5
    Def Reb: 9
    Assist: 15
    3PG: 00-10
    2PG: 11-31
    3PM: 32-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-20: Foul while shooting
      21-56: Missed
      57-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 5
    "!": yes
  - name: RJ Barrett
    position: SG
    G: 73
    GS: 73
    MP: 34
    leeway: -1
    Height: 6-6
    Scoring: 23
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-10)"
      52-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-84: 7-8 Assist
      85-99: "Basket (3P: 9-12) [A: 85-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-18: Foul while shooting
      19-55: Missed
      56-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 9
    "!": no
  - name: Jalen Brunson
    position: PG
    G: 68
    GS: 68
    MP: 35
    leeway: 3
    Height: 6-2
    Scoring: 27.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-10)"
      50-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "9-12 Basket (3P: 9-11) [A: 76-91]"
    Off Reb: 1
    Def Reb: 2
    Assist: 23
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12: Foul while shooting
      13-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-10)"
      60-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-76: G Assist
      77-99: "9-10 Basket (3P: 6-8) [A: 77-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-11
    2PG: 12-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-25: Foul while shooting
      26-58: Missed
      59-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 4-11)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "9-10 Basket (3P: 2, 7-12) [A: 74-92]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-17
    2PG: 18-32
    3PM: 33-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-30: Foul while shooting
      31-52: Missed
      53-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 9-12)"
      39-40: G Foul while shooting
      41-54: "G Turnover (Off Foul: 6)"
      55-78: 7-11 Assist
      79-99: "Basket (3P: 11) [A: 79-94]"
    Off Reb: 11
    Def Reb: 9
    Assist: 9
    3PG: 00-01
    2PG: 02-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-35: Foul while shooting
      36-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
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
      06-24: G Missed
      25-53: 4-11 Foul while shooting
      54-58: "Turnover (Off Foul: 6)"
      59-73: Assist
      74-99: "Basket [A: 74-93]"
    Off Reb: 14
    Def Reb: 9
    Assist: 5
    3PG: none
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-30: Foul while shooting
      31: Missed
      32-41: Foul
      42-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-12)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "2, 9-10 Basket (3P: 7-12) [A: 74-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-13
    2PG: 14-30
    3PM: 31-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-18: Foul while shooting
      19-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-23: "G Missed (3P: 11)"
      24: G Foul while shooting
      25-35: "G Turnover (Off Foul: 6)"
      36-42: G Assist
      43-99: "7-11 Basket [A: 43-86]"
    Off Reb: 11
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-51
    3PM: 52
    2PM: 53-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-26: Foul while shooting
      27-43: Missed
      44-53: Foul
      54-73: Block
      74-99: "Basket [A: 74-87]"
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
      06-75: "4-11 Missed (3P: 2, 5-10)"
      76-82: Foul while shooting
      83: "Turnover (Off Foul: 6)"
      84-91: Assist
      92-99: "Basket (3P: 7-11) [A: 92-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-73
    2PM: 74-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-37: Foul while shooting
      38-58: Missed
      59-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: "G Missed (3P: 2, 7-10)"
      30-40: G Foul while shooting
      41-56: "G Turnover (Off Foul: 6)"
      57-77: G Assist
      78-99: "12 Basket (3P: 2, 8-10) [A: 78-94]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-38
    3PM: 39-60
    2PM: 61-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-33: Foul while shooting
      34-48: Missed
      49-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 57
    "!": no
  - name: Evan Fournier
    position: SG
    G: 27
    GS: 7
    MP: 17
    leeway: -1
    Height: 6-6
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-78: "G Missed (3P: 5-11)"
      79: G Foul while shooting
      80-81: "G Turnover (Off Foul: 6)"
      82-92: 12 Assist
      93-99: "Basket (3P: 5-10) [A: 93-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-77
    2PM: 78-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-61: Missed
      62-75: Foul
      76-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 55
    "!": no
  - name: Cam Reddish
    position: SF
    G: 20
    GS: 8
    MP: 22
    leeway: -1
    Height: 6-7
    Scoring: 15.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 7-12)"
      58-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "9-12 Basket (3P: 8-10) [A: 79-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-07
    2PG: 08-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-32: Foul while shooting
      33-51: Missed
      52-60: Foul
      61-75: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 6-8)"
      65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-80: G Assist
      81-99: "10-12 Basket (3P: 2, 8-10) [A: 81-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 17
    3PG: 00-07
    2PG: 08-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-16: Foul while shooting
      17-47: Missed
      48-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 55
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 13
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-7
    Scoring: 17.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 7-12)"
      58-67: G Foul while shooting
      68-74: "7-8 Turnover (Off Foul: 6)"
      75-99: "Basket (3P: 3-11) [A: 75-92]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-18
    2PG: 19-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11: Foul while shooting
      12-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 8-12)"
      64-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-97: 11 Assist
      98-99: "Basket (3P: 8-11) [A: 98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-07
    2PG: 08-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-26: Foul while shooting
      27-56: Missed
      57-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Trevor Keels
    position: SG
    G: 3
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-3
    Scoring: 12.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 6-12)"
      62-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket (3P: 8-11) [A: 84-94]"
    Off Reb: 6
    Def Reb: 8
    Assist: 11
    3PG: 00-11
    2PG: 12-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-15: Foul while shooting
      16-53: Missed
      54-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
