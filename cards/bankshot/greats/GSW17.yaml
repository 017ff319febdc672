format: 1
for: bankshot
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 3.4
swing bonus: 1
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
Fast Break Offense: AA
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      06-60: "G Missed (3P: 7-11)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-67: G Assist
      68-99: "2, 7-10 Basket (3P: 6-8) [A: 68-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-13
    2PG: 14-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-18: Foul while shooting
      19-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-82]"
    INJ: 4
    "!": no
  - name: Stephen Curry
    position: PG
    G: 79
    GS: 79
    MP: 33
    leeway: 4
    Height: 6-2
    Scoring: 30.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-10)"
      50-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "6-8 Basket (3P: 7-11) [A: 81-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 29
    3PG: 00-15
    2PG: 16-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22: Foul while shooting
      23-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 3
    "!": no
  - name: Draymond Green
    position: PF
    G: 76
    GS: 76
    MP: 33
    leeway: 2
    Height: 6-6
    Scoring: 12.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 6-10)"
      40-47: G Foul while shooting
      48-69: "G Turnover (Off Foul: 6)"
      70-97: 12 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 32
    3PG: 00-08
    2PG: 09-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-41: Foul while shooting
      42: Missed
      43-50: Foul
      51-93: Block
      94-99: "Basket [A: 94-96]"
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
      06-37: "G Missed (3P: 7-10)"
      38-54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-74: G Assist
      75-99: "7-10 Basket (3P: 9-11) [A: 75-98]"
    Off Reb: 2
    Def Reb: 8
    Assist: 21
    3PG: 00-07
    2PG: 08-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-18: Foul while shooting
      19-35: Missed
      36: Foul
      37-65: Block
      66-99: "Basket [A: 66-82]"
    INJ: 20
    "!": no
  - name: Andre Iguodala
    position: SF
    G: 76
    GS: 0
    MP: 26
    leeway: 1
    Height: 6-6
    Scoring: 11.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 6-12)"
      42-49: G Foul while shooting
      50-51: "G Turnover (Off Foul: 6)"
      52-77: 6-12 Assist
      78-99: "Basket (3P: 8-10) [A: 78-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-35
    3PM: 36-67
    2PM: 68-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21: Foul while shooting
      22-47: Missed
      48: Foul
      49-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 6
    "!": no
  - name: Shaun Livingston
    position: PG
    G: 76
    GS: 3
    MP: 18
    leeway: -1
    Height: 6-7
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 12%57)"
      46-47: G Foul while shooting
      48-55: "G Turnover (Off Foul: 6)"
      56-63: G Assist
      64-99: "9-10 Basket (3P: 12%26) [A: 64-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-27: Foul while shooting
      28-56: Missed
      57-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 6
    "!": no
  - name: Zaza Pachulia
    position: C
    G: 70
    GS: 70
    MP: 18
    leeway: 1
    Height: 6-11
    Scoring: 13.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 12)"
      27-42: G Foul while shooting
      43-65: "G Turnover (Off Foul: 6)"
      66-93: 8-12 Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 15
    3PG: none
    2PG: 00-36
    3PM: 37
    2PM: 38-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-39: Foul while shooting
      40-54: Missed
      55-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 7-10)"
      60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66: G Assist
      67-99: "9-11 Basket (3P: 8-10) [A: 67-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-09
    2PG: 10-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-26: Foul while shooting
      27-56: Missed
      57-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-84]"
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
      06-71: "G Missed (3P: 6-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-80: 7-10 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-10
    2PG: 11-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18: Foul while shooting
      19-53: Missed
      54: Foul
      55-65: Block
      66-99: "Basket [A: 66-82]"
    INJ: 11
    "!": no
  - name: David West
    position: C
    G: 68
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-9
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 11)"
      29: G Foul while shooting
      30-56: "G Turnover (Off Foul: 6)"
      57-80: 5-11 Assist
      81-99: "Basket (3P: 12%64) [A: 81-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 25
    3PG: 00
    2PG: 01-37
    3PM: 38-39
    2PM: 40-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-41: Foul while shooting
      42: Missed
      43-56: Foul
      57-93: Block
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
      06-28: "G Missed (3P: 11-12)"
      29-42: G Foul while shooting
      43-46: "G Turnover (Off Foul: 6)"
      47-50: G Assist
      51-99: "12 Basket [A: 51-98]"
    Off Reb: 12
    Def Reb: 9
    Assist: 4
    3PG: none
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 9)"
      50-67: 9-11 Foul while shooting
      68-71: "Turnover (Off Foul: 6)"
      72-99: "Basket (3P: 11) [A: 72-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-44: Foul while shooting
      45: Missed
      46-59: Foul
      60-94: Block
      95-99: "Basket [A: 95-96]"
    INJ: 30
    "!": no
  - name: Kevon Looney
    position: C
    G: 53
    GS: 4
    MP: 8
    leeway: 0
    Height: 6-9
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 10-12)"
      48-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-73: 2, 9-10 Assist
      74-99: "Basket (3P: 11-12) [A: 74-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 10
    3PG: 00
    2PG: 01-35
    3PM: 36-42
    2PM: 43-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-37: Foul while shooting
      38: Missed
      39-53: Foul
      54-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 29
    "!": no
  - name: Matt Barnes
    position: SF
    G: 20
    GS: 5
    MP: 21
    leeway: 1
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 5-10)"
      53-56: G Foul while shooting
      57-75: "G Turnover (Off Foul: 6)"
      76-97: 8-10 Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-32: Foul while shooting
      33-48: Missed
      49-58: Foul
      59-75: Block
      76-99: "Basket [A: 76-87]"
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
      06-43: G Missed
      44-58: G Foul while shooting
      59-81: "6-10 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 15
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-37: Foul while shooting
      38-53: Missed
      54-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: G Missed
      51-65: 11-12 Foul while shooting
      66-87: "Turnover (Off Foul: 6)"
      88-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-34: Foul while shooting
      35: Missed
      36-50: Foul
      51-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 8-10)"
      62-65: G Foul while shooting
      66-77: "2, 7-10 Turnover (Off Foul: 6)"
      78-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-02
    2PG: 03-30
    3PM: 31-45
    2PM: 46-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-36: Foul while shooting
      37-47: Missed
      48-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-87]"
    INJ: 70
    "!": no
