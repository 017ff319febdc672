format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-5
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-12)"
      57-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "2, 9-10 Basket (3P: 7-10) [A: 77-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-21: Foul while shooting
      22-52: Missed
      53-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    Height: 6-11
    Scoring: 28.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-09: "G Missed (3P: 8-12)"
      10-23: G Foul while shooting
      24-41: "G Turnover (Off Foul: 6)"
      42-84: 4-12 Assist
      85-99: "Basket (3P: 9) [A: 85-98]"
    Off Reb: 5
    Def Reb: 10
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-14: Foul while shooting
      15-52: Missed
      53: Foul
      54-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 13
    "!": no
  - name: Bruce Brown
    position: SF
    G: 80
    GS: 31
    MP: 29
    Height: 6-4
    Scoring: 16.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "9 Basket (3P: 7-8) [A: 73-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-28: Foul while shooting
      29-41: Missed
      42-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    Height: 6-4
    Scoring: 24.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 6-8)"
      51-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "10-11 Basket (3P: 8-11) [A: 80-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12: Foul while shooting
      13-54: Missed
      55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 2, 6-8)"
      31-53: G Foul while shooting
      54-61: "4-12 Turnover (Off Foul: 6)"
      62-77: Assist
      78-99: "Basket (3P: 10-12) [A: 78-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-12: Foul while shooting
      13-41: Missed
      42-43: Foul
      44-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-10)"
      58-60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "8-10 Basket (3P: 7-11) [A: 70-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-49: Missed
      50-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 6-8)"
      52-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-71: 12 Assist
      72-99: "Basket (3P: 9-12) [A: 72-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-29: Foul while shooting
      30-52: Missed
      53-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-11)"
      51-65: G Foul while shooting
      66-75: "5-12 Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 9-12) [A: 83-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-23: Foul while shooting
      24-49: Missed
      50-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    Height: 6-8
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 5-10)"
      53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 77-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-26: Foul while shooting
      27-52: Missed
      53-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    Height: 6-2
    Scoring: 24.3
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-12)"
      62-65: G Foul while shooting
      66-79: "G Turnover (Off Foul: 6)"
      80-84: G Assist
      85-99: "12 Basket (3P: 7-12) [A: 85-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-21: Foul while shooting
      22-46: Missed
      47-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 40
    "!": no
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    Height: 6-10
    Scoring: 15.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-12)"
      38-53: G Foul while shooting
      54-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-99: "Basket (3P: 2, 9-10) [A: 68-98]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-32: Foul while shooting
      33-42: Missed
      43-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    Height: 6-11
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-22: G Foul while shooting
      23-62: "6-11 Turnover (Off Foul: 6)"
      63-81: Assist
      82-99: "Basket (3P: 12%58) [A: 82-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-27: Foul while shooting
      28-43: Missed
      44-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    Height: 6-0
    Scoring: 10.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 10-11)"
      41: G Foul while shooting
      42-68: "3-12 Turnover (Off Foul: 6)"
      69-90: Assist
      91-99: "Basket (3P: 11) [A: 91-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-17: Foul while shooting
      18-32: Missed
      33-37: Foul
      38-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    Height: 6-2
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-12)"
      59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-83: 6-11 Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-22: Foul while shooting
      23-56: Missed
      57-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    Height: 6-5
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-11)"
      65-70: G Foul while shooting
      71-94: "10-12 Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-38: Foul while shooting
      39-52: Missed
      53-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 9-10)"
      50-60: G Foul while shooting
      61-74: "4-11 Turnover (Off Foul: 6)"
      75-99: "Basket (3P: 9-10) [A: 75-98]"
    Off Reb: 6
    Def Reb: 7
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 9-10)"
      06-26: Foul while shooting
      27-36: Missed
      37-48: Foul
      49-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    Height: 6-8
    Scoring: 15.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 7-8)"
      46-63: 2, 5-12 Foul while shooting
      64-74: "Turnover (Off Foul: 6)"
      75-76: Assist
      77-99: "Basket (3P: 9-11) [A: 77-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-23: Foul while shooting
      24-27: Missed
      28-36: Foul
      37-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-11)"
      65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-99: "Basket (3P: 2, 8-10) [A: 73-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-37: Foul while shooting
      38-41: Missed
      42-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 65
    "!": no
