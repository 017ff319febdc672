format: 1
for: bankshot
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 10.8
home edge: 3.2
swing bonus: 6
stays: Anderson Varejão (2 of 2), Jason Thompson (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 7-10)"
    42-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "11 Basket (3P: 2, 8-10) [A: 75-92]"
  Off Reb: 3
  Def Reb: 5
  Assist: 16
  3PG: 00-09
  2PG: 10-33
  3PM: 34-59
  2PM: 60-99
  DEFENSE:
    00-11: "Turnover (Steal: 6-10)"
    12-21: Foul while shooting
    22-53: Missed
    54-58: Foul
    59-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: Draymond Green
    position: PF
    G: 81
    GS: 81
    MP: 35
    leeway: 5
    Height: 6-6
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 7-12)"
      34-45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-94: 11-12 Assist
      95-99: "Basket (3P: 8-10) [A: 95-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 32
    3PG: 00-07
    2PG: 08-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-23: Foul while shooting
      24: Missed
      25-29: Foul
      30-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 1
    "!": no
  - name: Stephen Curry
    position: PG
    G: 79
    GS: 79
    MP: 34
    leeway: 4
    Height: 6-2
    Scoring: 34.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 6-10)"
      44-52: G Foul while shooting
      53-57: "G Turnover (Off Foul: 6)"
      58-74: G Assist
      75-99: "2, 7-12 Basket (3P: 7-11) [A: 75-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 29
    3PG: 00-16
    2PG: 17-34
    3PM: 35-72
    2PM: 73-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20: Foul while shooting
      21-67: Missed
      68: Foul
      69-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 3
    "!": no
  - name: Klay Thompson
    position: SG
    G: 80
    GS: 80
    MP: 33
    leeway: 1
    Height: 6-5
    Scoring: 26.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "G Missed (3P: 7-11)"
      66-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-73: G Assist
      74-99: "7-10 Basket (3P: 2, 6-8) [A: 74-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-13
    2PG: 14-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-17: Foul while shooting
      18-51: Missed
      52-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 2
    "!": no
  - name: Harrison Barnes
    position: SF
    G: 66
    GS: 59
    MP: 31
    leeway: 0
    Height: 6-7
    Scoring: 15.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 6-8)"
      63-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "10-11 Basket (3P: 2, 8-10) [A: 72-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-20: Foul while shooting
      21-65: Missed
      66-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 16
    "!": no
  - name: Andre Iguodala
    position: SF
    G: 65
    GS: 1
    MP: 27
    leeway: -1
    Height: 6-6
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 6-11)"
      47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-87: 11-12 Assist
      88-99: "Basket (3P: 8-11) [A: 88-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18: Foul while shooting
      19-60: Missed
      61: Foul
      62-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 17
    "!": no
  - name: Shaun Livingston
    position: PG
    G: 78
    GS: 3
    MP: 19
    leeway: 1
    Height: 6-7
    Scoring: 12.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: "G Missed (3P: 11-12)"
      35-40: G Foul while shooting
      41-50: "G Turnover (Off Foul: 6)"
      51-77: G Assist
      78-99: "7-8 Basket (3P: 12%46) [A: 78-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 23
    3PG: none
    2PG: 00-36
    3PM: 37-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-28: Foul while shooting
      29-57: Missed
      58-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 4
    "!": no
  - name: Andrew Bogut
    position: C
    G: 70
    GS: 66
    MP: 21
    leeway: 3
    Height: 7-0
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-23: G Missed
      24: G Foul while shooting
      25-46: "G Turnover (Off Foul: 6)"
      47-75: 10-12 Assist
      76-99: "Basket (3P: 12%43) [A: 76-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 17
    3PG: none
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34: Missed
      35-49: Foul
      50-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 12
    "!": yes
  - name: Leandro Barbosa
    position: SG
    G: 68
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-3
    Scoring: 15.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 8-11)"
      62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "8-10 Basket (3P: 2, 9-10) [A: 74-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-38: Foul while shooting
      39-60: Missed
      61-74: Foul
      75-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 14
    "!": no
  - name: Brandon Rush
    position: SG
    G: 72
    GS: 25
    MP: 15
    leeway: -1
    Height: 6-6
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-75: "2, 5-12 Missed (3P: 6-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78: Assist
      79-99: "Basket (3P: 6-11) [A: 79-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-29
    3PM: 30-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-14: Foul while shooting
      15-47: Missed
      48-50: Foul
      51-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 10
    "!": no
  - name: Marreese Speights
    position: C
    G: 72
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-10
    Scoring: 24.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 9-10)"
      60-65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-83: 2, 5-10 Assist
      84-99: "Basket (3P: 10-12) [A: 84-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 11
    3PG: 00-02
    2PG: 03-29
    3PM: 30-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-33: Foul while shooting
      34-45: Missed
      46-61: Foul
      62-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 10
    "!": yes
  - name: Festus Ezeli
    position: C
    G: 46
    GS: 13
    MP: 17
    leeway: 0
    Height: 6-11
    Scoring: 16.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: G Missed
      36-67: 7-12 Foul while shooting
      68-76: "Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-32: Foul while shooting
      33: Missed
      34-48: Foul
      49-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 36
    "!": no
  - name: Ian Clark
    position: SG
    G: 66
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-3
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 7-12)"
      56-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-83: 6-11 Assist
      84-99: "Basket (3P: 8-11) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-34: Foul while shooting
      35-44: Missed
      45-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 16
    "!": no
  - name: James Michael McAdoo
    position: PF
    G: 41
    GS: 1
    MP: 6
    leeway: -1
    Height: 6-9
    Scoring: 17.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 12)"
      37-58: 4-11 Foul while shooting
      59-70: "Turnover (Off Foul: 6)"
      71-84: Assist
      85-99: "Basket (3P: 12) [A: 85-99]"
    Off Reb: 9
    Def Reb: 6
    Assist: 10
    3PG: none
    2PG: 00-35
    3PM: 36-37
    2PM: 38-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-40: Foul while shooting
      41-50: Missed
      51-67: Foul
      68-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 41
    "!": no
  - name: Anderson Varejão
    position: C
    G: 22
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-11
    Scoring: 12.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: G Missed
      56-76: 10-12 Foul while shooting
      77-82: "Turnover (Off Foul: 6)"
      83-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 12
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-34: Foul while shooting
      35-46: Missed
      47-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 60
    "!": no
  - name: Jason Thompson
    position: C
    G: 28
    GS: 1
    MP: 6
    leeway: -1
    Height: 6-11
    Scoring: 13.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-32: G Missed
      33-58: G Foul while shooting
      59-70: "7-10 Turnover (Off Foul: 6)"
      71-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 11
    Assist: 15
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-34: Foul while shooting
      35-43: Missed
      44-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 54
    "!": no
  - name: Kevon Looney
    position: PF
    G: 5
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-9
    Scoring: 14.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 9-11)"
      50-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "9 Basket (3P: 9-10) [A: 69-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 10
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-19: Foul while shooting
      20-57: Missed
      58-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 70
    "!": no
