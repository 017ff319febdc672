format: 1
for: bankshot
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 6.4
home edge: 4.6
stays: James Anderson (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-40: "G Missed (3P: 8-11)"
    41-50: G Foul while shooting
    51-64: "G Turnover (Off Foul: 6)"
    65-75: G Assist
    76-99: "10-11 Basket (3P: 9-11) [A: 76-91]"
  Off Reb: 2
  Def Reb: 5
  Assist: 14
  3PG: 00-06
  2PG: 07-33
  3PM: 34-52
  2PM: 53-99
  DEFENSE:
    00-12: "Turnover (Steal: 6-10)"
    13-19: Foul while shooting
    20-52: Missed
    53-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Danny Green
    position: SG
    G: 80
    GS: 80
    MP: 28
    leeway: -3
    Height: 6-6
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 5-10)"
      61: G Foul while shooting
      62-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "9-12 Basket (3P: 5-9) [A: 77-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-17
    2PG: 18-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-22: Foul while shooting
      23-48: Missed
      49: Foul
      50-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 2
    "!": no
  - name: Tony Parker
    position: PG
    G: 66
    GS: 66
    MP: 33
    leeway: 0
    Height: 6-2
    Scoring: 24.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 9)"
      39-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-78: G Assist
      79-99: "9-11 Basket (3P: 11) [A: 79-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 34
    3PG: 00-01
    2PG: 02-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-62: Missed
      63: Foul
      64-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 16
    "!": no
  - name: Tim Duncan
    position: C
    G: 69
    GS: 69
    MP: 30
    leeway: 0
    Height: 6-11
    Scoring: 23.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 12%58)"
      48-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "9 Basket (3P: 12%20) [A: 79-98]"
    Off Reb: 7
    Def Reb: 14
    Assist: 14
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-24: Missed
      25: Foul
      26-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 13
    "!": no
  - name: Tiago Splitter
    position: PF
    G: 81
    GS: 58
    MP: 25
    leeway: 0
    Height: 6-11
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-29: "G Missed (3P: 12%56)"
      30-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-84: 7-8 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 10
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-25: Foul while shooting
      26-49: Missed
      50-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 1
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 58
    GS: 57
    MP: 31
    leeway: -1
    Height: 6-6
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 2, 6-8)"
      52-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-68: G Assist
      69-99: "8-12 Basket (3P: 7-8) [A: 69-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26: Foul while shooting
      27-48: Missed
      49: Foul
      50-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 24
    "!": no
  - name: Boris Diaw
    position: PF
    G: 75
    GS: 20
    MP: 23
    leeway: 0
    Height: 6-8
    Scoring: 10.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 8-10)"
      40: G Foul while shooting
      41-59: "G Turnover (Off Foul: 6)"
      60-78: 6-10 Assist
      79-99: "Basket (3P: 9-10) [A: 79-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-36
    3PM: 37-53
    2PM: 54-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-24: Foul while shooting
      25-54: Missed
      55-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 7
    "!": no
  - name: Gary Neal
    position: SG
    G: 68
    GS: 17
    MP: 22
    leeway: 1
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 7-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-83: G Assist
      84-99: "11 Basket (3P: 8-12) [A: 84-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-09
    2PG: 10-27
    3PM: 28-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-19: Foul while shooting
      20-63: Missed
      64-68: Foul
      69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 14
    "!": no
  - name: Manu Ginóbili
    position: SG
    G: 60
    GS: 0
    MP: 23
    leeway: 1
    Height: 6-6
    Scoring: 20.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 7-10)"
      37-49: G Foul while shooting
      50-66: "G Turnover (Off Foul: 6)"
      67-96: 8-12 Assist
      97-99: "Basket (3P: 7-10) [A: 97-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 29
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-31: Foul while shooting
      32-60: Missed
      61-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 22
    "!": no
  - name: Stephen Jackson
    position: SF
    G: 55
    GS: 6
    MP: 20
    leeway: 1
    Height: 6-8
    Scoring: 12.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 6-11)"
      64-65: G Foul while shooting
      66-82: "9-11 Turnover (Off Foul: 6)"
      83-93: Assist
      94-99: "Basket (3P: 6-8) [A: 94-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 11
    3PG: 00-09
    2PG: 10-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-32: Foul while shooting
      33-58: Missed
      59-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 27
    "!": no
  - name: Nando De Colo
    position: SG
    G: 72
    GS: 6
    MP: 13
    leeway: 1
    Height: 6-5
    Scoring: 12
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 2, 6-8)"
      39: G Foul while shooting
      40-64: "G Turnover (Off Foul: 6)"
      65-90: 7-10 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 22
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-32: Foul while shooting
      33-62: Missed
      63-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 10
    "!": no
  - name: Matt Bonner
    position: PF
    G: 68
    GS: 4
    MP: 13
    leeway: 1
    Height: 6-10
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-62: "G Missed (3P: 5-9)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "Basket (3P: 2, 7-12) [A: 73-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-14
    2PG: 15-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-26: Foul while shooting
      27-49: Missed
      50-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 14
    "!": no
  - name: DeJuan Blair
    position: PF
    G: 61
    GS: 16
    MP: 14
    leeway: 2
    Height: 6-7
    Scoring: 15.3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 12%70)"
      41-47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-74: 2, 9-10 Assist
      75-99: "Basket [A: 75-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-42: Foul while shooting
      43-55: Missed
      56-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 21
    "!": yes
  - name: Patty Mills
    position: PG
    G: 58
    GS: 2
    MP: 11
    leeway: 1
    Height: 6-2
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 6-11)"
      67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "Basket (3P: 7-11) [A: 80-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-13
    2PG: 14-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-29: Foul while shooting
      30-62: Missed
      63-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 24
    "!": no
  - name: Cory Joseph
    position: PG
    G: 28
    GS: 9
    MP: 14
    leeway: 1
    Height: 6-2
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 9-12)"
      39-41: G Foul while shooting
      42-51: "G Turnover (Off Foul: 6)"
      52-82: 3-11 Assist
      83-99: "Basket (3P: 9) [A: 83-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 19
    3PG: 00-03
    2PG: 04-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-26: Foul while shooting
      27-60: Missed
      61-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 54
    "!": no
  - name: Aron Baynes
    position: C
    G: 16
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-10
    Scoring: 12.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 11-12)"
      48-55: G Foul while shooting
      56-76: "8-12 Turnover (Off Foul: 6)"
      77-78: Assist
      79-99: "Basket [A: 79-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 8
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-31: Foul while shooting
      32: Missed
      33-49: Foul
      50-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 66
    "!": no
  - name: James Anderson
    position: SF
    G: 10
    GS: 0
    MP: 9
    leeway: 1
    Height: 6-6
    Scoring: 13.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 6-8)"
      44-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-80: 7-11 Assist
      81-99: "Basket (3P: 7-10) [A: 81-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-37: Foul while shooting
      38-49: Missed
      50-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
