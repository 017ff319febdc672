format: 1
for: bankshot
id: DEN23
name: 2022-23 Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 3
swing bonus: 3
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
Fast Break Defense: 0
Pace: -1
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
    06-40: "G Missed (3P: 7-11)"
    41-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "Basket (3P: 8-10) [A: 75-91]"
  Off Reb: 3
  Def Reb: 5
  Assist: 16
  3PG: 00-09
  2PG: 10-35
  3PM: 36-61
  2PM: 62-99
  DEFENSE:
    00-10: "Turnover (Steal: 6-10)"
    11-19: Foul while shooting
    20-50: Missed
    51-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    G: 76
    GS: 76
    MP: 31
    leeway: -1
    Height: 6-5
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 7-12)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-81: G Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-26: Foul while shooting
      27-53: Missed
      54-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    leeway: 1
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-12: "G Missed (3P: 8-12)"
      13-25: G Foul while shooting
      26-40: "G Turnover (Off Foul: 6)"
      41-85: 4-12 Assist
      86-99: "Basket (3P: 9) [A: 86-99]"
    Off Reb: 7
    Def Reb: 12
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-17: Foul while shooting
      18-52: Missed
      53-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 13
    "!": no
  - name: Bruce Brown
    position: SF
    G: 80
    GS: 31
    MP: 29
    leeway: -1
    Height: 6-4
    Scoring: 16.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 6-8)"
      57-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-78: 6-10 Assist
      79-99: "Basket (3P: 7-8) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-30: Foul while shooting
      31-44: Missed
      45-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: 0
    Height: 6-4
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 6-8)"
      57-63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "9 Basket (3P: 8-11) [A: 81-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14: Foul while shooting
      15-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    leeway: -1
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 6-8)"
      37-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-77: 11-12 Assist
      78-99: "Basket (3P: 9-10) [A: 78-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-15: Foul while shooting
      16-42: Missed
      43-44: Foul
      45-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    leeway: -2
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-70: G Assist
      71-99: "7-8 Basket (3P: 2, 7-10) [A: 71-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-15: Foul while shooting
      16-52: Missed
      53-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    leeway: 0
    Height: 6-6
    Scoring: 12.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-10)"
      60-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-74: 12 Assist
      75-99: "Basket (3P: 7-8) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-35: Foul while shooting
      36-52: Missed
      53-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    leeway: 0
    Height: 6-8
    Scoring: 15.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-10)"
      57-72: G Foul while shooting
      73-76: "2, 8-10 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 9-11) [A: 84-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-28: Foul while shooting
      29-51: Missed
      52-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    leeway: 0
    Height: 6-8
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 6-11)"
      55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-78: G Assist
      79-99: "7-10 Basket (3P: 6-8) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-31: Foul while shooting
      32-48: Missed
      49-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    leeway: 0
    Height: 6-2
    Scoring: 24.3
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2, 7-12)"
      67-69: G Foul while shooting
      70-78: "G Turnover (Off Foul: 6)"
      79-93: 8-12 Assist
      94-99: "Basket (3P: 7-11) [A: 94-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-30: Foul while shooting
      31-52: Missed
      53-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 40
    "!": yes
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-12)"
      48-63: G Foul while shooting
      64-69: "8-10 Turnover (Off Foul: 6)"
      70-72: Assist
      73-99: "Basket (3P: 9-10) [A: 73-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-35: Foul while shooting
      36-42: Missed
      43-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    leeway: 2
    Height: 6-11
    Scoring: 13.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-22: G Foul while shooting
      23-54: "2, 5-12 Turnover (Off Foul: 6)"
      55-81: Assist
      82-99: "Basket (3P: 12) [A: 82-99]"
    Off Reb: 10
    Def Reb: 12
    Assist: 8
    3PG: none
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-29: Foul while shooting
      30-38: Missed
      39-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-0
    Scoring: 10.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 10-12)"
      24: G Foul while shooting
      25-55: "G Turnover (Off Foul: 6)"
      56-98: 9-12 Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-40: Missed
      41-44: Foul
      45-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    leeway: 2
    Height: 6-2
    Scoring: 15.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 6-12)"
      71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-88: 10-11 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-23: Foul while shooting
      24-58: Missed
      59-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-5
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 2, 7-12)"
      70-77: 6-10 Foul while shooting
      78-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-59: Missed
      60-73: Foul
      74-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    leeway: 0
    Height: 6-9
    Scoring: 15.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 10-12)"
      61-66: G Foul while shooting
      67-77: "7-12 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 10-11) [A: 78-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-12)"
      07-27: Foul while shooting
      28-40: Missed
      41-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 15.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-8)"
      55-66: 7-11 Foul while shooting
      67-71: "Turnover (Off Foul: 6)"
      72-76: Assist
      77-99: "Basket (3P: 9-12) [A: 77-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-21: Foul while shooting
      22: Missed
      23-30: Foul
      31-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-7
    Scoring: 12.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 7-12)"
      68-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-80: 10-11 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-38: Foul while shooting
      39: Missed
      40-52: Foul
      53-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 65
    "!": no
