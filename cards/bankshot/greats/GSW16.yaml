format: 1
for: bankshot
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 10.8
home edge: 3.6
stays: Anderson Varejão (2 of 2), Jason Thompson (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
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
      00-05: G Foul
      06-33: "G Missed (3P: 7-11)"
      34-45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-93: 9 Assist
      94-99: "Basket (3P: 2, 8-10) [A: 94-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 32
    3PG: 00-07
    2PG: 08-33
    3PM: 34-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-25: Foul while shooting
      26: Missed
      27-31: Foul
      32-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 1
    "!": no
  - name: Stephen Curry
    position: PG
    G: 79
    GS: 79
    MP: 34
    leeway: 3
    Height: 6-2
    Scoring: 34.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 5-9)"
      44-51: G Foul while shooting
      52-56: "G Turnover (Off Foul: 6)"
      57-72: G Assist
      73-99: "6-10 Basket (3P: 7-11) [A: 73-97]"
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
      21-65: Missed
      66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 7-12)"
      65-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-70: G Assist
      71-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 71-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-13
    2PG: 14-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-15: Foul while shooting
      16-52: Missed
      53-54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 6-8)"
      62-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "10-11 Basket (3P: 8-10) [A: 72-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-20: Foul while shooting
      21-62: Missed
      63-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 5-9)"
      46: G Foul while shooting
      47-56: "G Turnover (Off Foul: 6)"
      57-85: 9-10 Assist
      86-99: "Basket (3P: 8-11) [A: 86-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17: Foul while shooting
      18-54: Missed
      55: Foul
      56-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 17
    "!": no
  - name: Shaun Livingston
    position: PG
    G: 78
    GS: 3
    MP: 19
    leeway: 0
    Height: 6-7
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 11)"
      38-39: G Foul while shooting
      40-47: "G Turnover (Off Foul: 6)"
      48-69: G Assist
      70-99: "7-10 Basket (3P: 12%39) [A: 70-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 23
    2PG: 00-36
    3PM: 37-39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-30: Foul while shooting
      31-55: Missed
      56-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 4
    "!": no
  - name: Andrew Bogut
    position: C
    G: 70
    GS: 66
    MP: 21
    leeway: 1
    Height: 7-0
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-21: G Missed
      22: G Foul while shooting
      23-48: "G Turnover (Off Foul: 6)"
      49-73: 9 Assist
      74-99: "Basket (3P: 12%51) [A: 74-99]"
    Off Reb: 7
    Def Reb: 10
    Assist: 17
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-33: Foul while shooting
      34: Missed
      35-49: Foul
      50-85: Block
      86-99: "Basket [A: 86-92]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 8-12)"
      64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-70: G Assist
      71-99: "8-11 Basket (3P: 9-12) [A: 71-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-36: Foul while shooting
      37-58: Missed
      59-70: Foul
      71-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-05: G Foul
      06-74: "4-11 Missed (3P: 6-11)"
      75: Foul while shooting
      76-82: "Turnover (Off Foul: 6)"
      83-84: Assist
      85-99: "Basket (3P: 6-11) [A: 85-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-16
    2PG: 17-29
    3PM: 30-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-13: Foul while shooting
      14-47: Missed
      48: Foul
      49-67: Block
      68-99: "Basket [A: 68-83]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 9-10)"
      58-62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "10-11 Basket (3P: 10-12) [A: 79-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 11
    3PG: 00-02
    2PG: 03-29
    3PM: 30-39
    2PM: 40-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-34: Foul while shooting
      35-42: Missed
      43-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 10
    "!": yes
  - name: Festus Ezeli
    position: C
    G: 46
    GS: 13
    MP: 17
    leeway: 2
    Height: 6-11
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: G Missed
      40-70: 2, 6-8 Foul while shooting
      71-78: "Turnover (Off Foul: 6)"
      79-82: Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 7
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-29: Foul while shooting
      30-35: Missed
      36-48: Foul
      49-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 36
    "!": no
  - name: Ian Clark
    position: SG
    G: 66
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-3
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-75: G Assist
      76-99: "10-12 Basket (3P: 8-12) [A: 76-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-09
    2PG: 10-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-32: Foul while shooting
      33-40: Missed
      41-52: Foul
      53-79: Block
      80-99: "Basket [A: 80-89]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 11)"
      38-63: 6-11 Foul while shooting
      64-75: "Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 11) [A: 83-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 10
    2PG: 00-35
    3PM: 36-37
    2PM: 38-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-41: Foul while shooting
      42-47: Missed
      48-63: Foul
      64-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 41
    "!": no
  - name: Anderson Varejão
    position: C
    G: 22
    GS: 0
    MP: 8
    leeway: 0
    Height: 6-11
    Scoring: 12.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: G Missed
      56-77: 10-12 Foul while shooting
      78-79: "Turnover (Off Foul: 6)"
      80-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 12
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-35: Foul while shooting
      36-54: Missed
      55-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: G Missed
      32-57: G Foul while shooting
      58-65: "2, 5-12 Turnover (Off Foul: 6)"
      66-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 15
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-34: Foul while shooting
      35-37: Missed
      38-53: Foul
      54-81: Block
      82-99: "Basket [A: 82-90]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 9-11)"
      47-51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "10-11 Basket (3P: 9-10) [A: 68-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-26: Foul while shooting
      27-56: Missed
      57-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
