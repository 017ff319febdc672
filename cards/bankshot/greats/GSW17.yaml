format: 1
for: bankshot
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 3.2
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-40: "G Missed (3P: 2, 7-10)"
    41-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "10-11 Basket (3P: 8-10) [A: 75-92]"
  Off Reb: 3
  Def Reb: 4
  Assist: 17
  3PG: 00-09
  2PG: 10-34
  3PM: 35-60
  2PM: 61-99
  DEFENSE:
    00-13: "Turnover (Steal: 6-11)"
    14-21: Foul while shooting
    22-51: Missed
    52-57: Foul
    58-73: Block
    74-99: "Basket [A: 74-89]"
  INJ: 0
  "!": no
players:
  - name: Klay Thompson
    position: SG
    G: 78
    GS: 78
    MP: 34
    leeway: 0
    Height: 6-5
    Scoring: 26.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 7-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "6-8 Basket (3P: 2, 6-8) [A: 72-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-13
    2PG: 14-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-17: Foul while shooting
      18-55: Missed
      56: Foul
      57-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 4
    "!": no
  - name: Stephen Curry
    position: PG
    G: 79
    GS: 79
    MP: 33
    leeway: 5
    Height: 6-2
    Scoring: 30.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-84: G Assist
      85-99: "9-12 Basket (3P: 7-11) [A: 85-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-15
    2PG: 16-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21: Foul while shooting
      22-65: Missed
      66: Foul
      67-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 3
    "!": no
  - name: Draymond Green
    position: PF
    G: 76
    GS: 76
    MP: 33
    leeway: 3
    Height: 6-6
    Scoring: 12.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 6-10)"
      42-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-98: 9 Assist
      99: "Basket (3P: 8-12) [A: 99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 32
    3PG: 00-08
    2PG: 09-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-39: Foul while shooting
      40: Missed
      41-47: Foul
      48-92: Block
      93-99: "Basket [A: 93-95]"
    INJ: 6
    "!": no
  - name: Kevin Durant
    position: PF
    G: 62
    GS: 62
    MP: 33
    leeway: 2
    Height: 6-11
    Scoring: 29.8
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 7-10)"
      36-50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-78: G Assist
      79-99: "8-11 Basket (3P: 9-11) [A: 79-98]"
    Off Reb: 2
    Def Reb: 8
    Assist: 21
    3PG: 00-07
    2PG: 08-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16: Foul while shooting
      17-38: Missed
      39: Foul
      40-67: Block
      68-99: "Basket [A: 68-83]"
    INJ: 20
    "!": no
  - name: Andre Iguodala
    position: SF
    G: 76
    GS: 0
    MP: 26
    leeway: -1
    Height: 6-6
    Scoring: 11.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 6-11)"
      41-43: G Foul while shooting
      44-49: "G Turnover (Off Foul: 6)"
      50-81: 5-9 Assist
      82-99: "Basket (3P: 8-10) [A: 82-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-35
    3PM: 36-67
    2PM: 68-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21: Foul while shooting
      22-49: Missed
      50: Foul
      51-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 6
    "!": no
  - name: Shaun Livingston
    position: PG
    G: 76
    GS: 3
    MP: 18
    leeway: 0
    Height: 6-7
    Scoring: 11.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 12%65)"
      44-46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-70: 3-12 Assist
      71-99: "Basket (3P: 12%27) [A: 71-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-28: Foul while shooting
      29-57: Missed
      58-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 6
    "!": no
  - name: Zaza Pachulia
    position: C
    G: 70
    GS: 70
    MP: 18
    leeway: 2
    Height: 6-11
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-23: "G Missed (3P: 12)"
      24-38: G Foul while shooting
      39-62: "G Turnover (Off Foul: 6)"
      63-96: 8-12 Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 15
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-38: Foul while shooting
      39-57: Missed
      58-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 12
    "!": yes
  - name: Ian Clark
    position: SG
    G: 77
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-3
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 7-11)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67: G Assist
      68-99: "9-11 Basket (3P: 7-8) [A: 68-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-09
    2PG: 10-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-26: Foul while shooting
      27-58: Missed
      59-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 5
    "!": no
  - name: Patrick McCaw
    position: SG
    G: 71
    GS: 20
    MP: 15
    leeway: -1
    Height: 6-7
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 5-9)"
      70: G Foul while shooting
      71-74: "G Turnover (Off Foul: 6)"
      75-81: 2, 8-10 Assist
      82-99: "Basket (3P: 8-11) [A: 82-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-10
    2PG: 11-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-21: Foul while shooting
      22-57: Missed
      58-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 11
    "!": no
  - name: David West
    position: C
    G: 68
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-9
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 11)"
      32: G Foul while shooting
      33-55: "G Turnover (Off Foul: 6)"
      56-83: 6-12 Assist
      84-99: "Basket (3P: 11) [A: 84-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 25
    3PG: 00
    2PG: 01-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-38: Foul while shooting
      39: Missed
      40-52: Foul
      53-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 14
    "!": yes
  - name: JaVale McGee
    position: C
    G: 77
    GS: 10
    MP: 10
    leeway: -2
    Height: 7-0
    Scoring: 25
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: "G Missed (3P: 11)"
      30-47: G Foul while shooting
      48-53: "6-12 Turnover (Off Foul: 6)"
      54-56: Assist
      57-99: "Basket [A: 57-98]"
    Off Reb: 12
    Def Reb: 9
    Assist: 4
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-36: Foul while shooting
      37: Missed
      38-52: Foul
      53-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 5
    "!": no
  - name: James Michael McAdoo
    position: PF
    G: 52
    GS: 2
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 10-12)"
      52-63: 2, 9-10 Foul while shooting
      64-71: "Turnover (Off Foul: 6)"
      72-99: "Basket (3P: 11) [A: 72-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-44: Foul while shooting
      45: Missed
      46-60: Foul
      61-94: Block
      95-99: "Basket [A: 95-96]"
    INJ: 30
    "!": no
  - name: Kevon Looney
    position: C
    G: 53
    GS: 4
    MP: 8
    leeway: -1
    Height: 6-9
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 10-12)"
      47-59: G Foul while shooting
      60-67: "7-12 Turnover (Off Foul: 6)"
      68-78: Assist
      79-99: "Basket (3P: 11-12) [A: 79-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 10
    3PG: 00
    2PG: 01-35
    3PM: 36-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-39: Foul while shooting
      40-43: Missed
      44-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 29
    "!": no
  - name: Matt Barnes
    position: SF
    G: 20
    GS: 5
    MP: 21
    leeway: 3
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 5-10)"
      54-61: G Foul while shooting
      62-81: "G Turnover (Off Foul: 6)"
      82-97: 11 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-36: Foul while shooting
      37-47: Missed
      48-61: Foul
      62-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 62
    "!": no
  - name: Anderson Varejão
    position: C
    G: 14
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-11
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: G Missed
      32-49: G Foul while shooting
      50-72: "G Turnover (Off Foul: 6)"
      73-98: 12 Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 15
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-42: Foul while shooting
      43: Missed
      44-58: Foul
      59-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 68
    "!": no
  - name: Damian Jones
    position: C
    G: 10
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-10
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: 2, 5-12 Missed
      59-73: Foul while shooting
      74-92: "Turnover (Off Foul: 6)"
      93-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-32: Foul while shooting
      33: Missed
      34-48: Foul
      49-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
  - name: Briante Weber
    position: PG
    G: 7
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-2
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 8-10)"
      67-70: G Foul while shooting
      71-81: "10-11 Turnover (Off Foul: 6)"
      82-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-02
    2PG: 03-30
    3PM: 31-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-29: Foul while shooting
      30-51: Missed
      52-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 70
    "!": no
