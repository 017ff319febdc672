format: 1
for: bankshot
id: DEN23
name: 2022-23 Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 3.2
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
    leeway: -2
    Height: 6-5
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 7-12)"
      58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-76: G Assist
      77-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 77-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-29: Foul while shooting
      30-53: Missed
      54-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    leeway: 4
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 8-12)"
      14-25: G Foul while shooting
      26-39: "G Turnover (Off Foul: 6)"
      40-83: 3-11 Assist
      84-99: "Basket (3P: 9) [A: 84-99]"
    Off Reb: 7
    Def Reb: 12
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-17: Foul while shooting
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-75: 3-12 Assist
      76-99: "Basket (3P: 9-12) [A: 76-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17-30: Foul while shooting
      31-45: Missed
      46-53: Foul
      54-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: -1
    Height: 6-4
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 6-8)"
      54-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "9-10 Basket (3P: 8-12) [A: 79-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13: Foul while shooting
      14-58: Missed
      59: Foul
      60-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    leeway: 0
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 7-10)"
      35-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-76: 11-12 Assist
      77-99: "Basket (3P: 9-10) [A: 77-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-13: Foul while shooting
      14-42: Missed
      43-44: Foul
      45-63: Block
      64-99: "Basket [A: 64-82]"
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
      06-65: "G Missed (3P: 6-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-70: G Assist
      71-99: "7-8 Basket (3P: 2, 7-10) [A: 71-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-16: Foul while shooting
      17-49: Missed
      50-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    leeway: -1
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-8)"
      62-66: 6-8 Foul while shooting
      67: "Turnover (Off Foul: 6)"
      68-75: Assist
      76-99: "Basket (3P: 9-11) [A: 76-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-33: Foul while shooting
      34-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-10)"
      53-70: G Foul while shooting
      71-74: "2, 5-12 Turnover (Off Foul: 6)"
      75-82: Assist
      83-99: "Basket (3P: 9-11) [A: 83-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-28: Foul while shooting
      29-49: Missed
      50-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 6-12)"
      59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "7-10 Basket (3P: 2, 6-8) [A: 78-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-27: Foul while shooting
      28-51: Missed
      52-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    leeway: -1
    Height: 6-2
    Scoring: 24.3
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 7-11)"
      67-69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-90: 7-11 Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-28: Foul while shooting
      29-49: Missed
      50-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 40
    "!": yes
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    leeway: 0
    Height: 6-10
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 6-12)"
      44-59: G Foul while shooting
      60-67: "5-10 Turnover (Off Foul: 6)"
      68-71: Assist
      72-99: "Basket (3P: 10-12) [A: 72-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-34: Foul while shooting
      35: Missed
      36-49: Foul
      50-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    leeway: 0
    Height: 6-11
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-22: G Foul while shooting
      23-56: "5-12 Turnover (Off Foul: 6)"
      57-81: Assist
      82-99: "Basket (3P: 12%41) [A: 82-99]"
    Off Reb: 10
    Def Reb: 12
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-28: Foul while shooting
      29-38: Missed
      39-49: Foul
      50-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-0
    Scoring: 10.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 10-12)"
      43: G Foul while shooting
      44-66: "G Turnover (Off Foul: 6)"
      67-95: 12 Assist
      96-99: "Basket (3P: 11) [A: 96-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-24: Foul while shooting
      25-40: Missed
      41-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    leeway: 0
    Height: 6-2
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 6-11)"
      68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-88: 2, 9-10 Assist
      89-99: "Basket (3P: 6-8) [A: 89-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-18: Foul while shooting
      19-55: Missed
      56-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-66: "G Missed (3P: 7-12)"
      67-74: G Foul while shooting
      75-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17-39: Foul while shooting
      40-49: Missed
      50-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 15.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 9-10)"
      57-66: G Foul while shooting
      67-75: "6-11 Turnover (Off Foul: 6)"
      76-99: "Basket (3P: 10-12) [A: 76-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 9-10)"
      06-26: Foul while shooting
      27-34: Missed
      35-46: Foul
      47-73: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 2, 8-10)"
      51-64: 2, 5-10 Foul while shooting
      65-68: "Turnover (Off Foul: 6)"
      69-71: Assist
      72-99: "Basket (3P: 9-11) [A: 72-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-21: Foul while shooting
      22-27: Missed
      28-34: Foul
      35-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 7-11)"
      70-72: G Foul while shooting
      73-79: "12 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-36: Foul while shooting
      37-42: Missed
      43-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 65
    "!": no
