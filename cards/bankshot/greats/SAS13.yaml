format: 1
for: bankshot
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 6.4
home edge: 4.7
swing bonus: 3
stays: James Anderson (1 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Pace: -1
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 5-10)"
      62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-77: G Assist
      78-99: "9-11 Basket (3P: 6-10) [A: 78-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 10
    3PG: 00-17
    2PG: 18-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-11)"
      20-21: Foul while shooting
      22-48: Missed
      49-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 2
    "!": no
  - name: Tony Parker
    position: PG
    G: 66
    GS: 66
    MP: 33
    leeway: -1
    Height: 6-2
    Scoring: 24.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 11-12)"
      40-52: G Foul while shooting
      53-57: "G Turnover (Off Foul: 6)"
      58-79: G Assist
      80-99: "2, 9-10 Basket (3P: 11) [A: 80-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 34
    3PG: 00-01
    2PG: 02-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11: Foul while shooting
      12-64: Missed
      65: Foul
      66-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 16
    "!": no
  - name: Tim Duncan
    position: C
    G: 69
    GS: 69
    MP: 30
    leeway: 4
    Height: 6-11
    Scoring: 23.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 12%59)"
      52-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "10-12 Basket (3P: 12%15) [A: 78-98]"
    Off Reb: 6
    Def Reb: 14
    Assist: 14
    3PG: none
    2PG: 00-34
    3PM: 35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12: Foul while shooting
      13-25: Missed
      26: Foul
      27-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 13
    "!": no
  - name: Tiago Splitter
    position: PF
    G: 81
    GS: 58
    MP: 25
    leeway: -2
    Height: 6-11
    Scoring: 16.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12%29)"
      34-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-82: 8-10 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 10
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-24: Foul while shooting
      25-48: Missed
      49-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 1
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 58
    GS: 57
    MP: 31
    leeway: 0
    Height: 6-6
    Scoring: 15.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 7-11)"
      51-55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "7-8 Basket (3P: 8-10) [A: 74-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25: Foul while shooting
      26-49: Missed
      50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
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
      07-44: "G Missed (3P: 8-11)"
      45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-77: 2, 7-12 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 16
    3PG: 00-05
    2PG: 06-36
    3PM: 37-53
    2PM: 54-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-23: Foul while shooting
      24-54: Missed
      55-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 7
    "!": no
  - name: Gary Neal
    position: SG
    G: 68
    GS: 17
    MP: 22
    leeway: 0
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 7-10)"
      69: G Foul while shooting
      70-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "11 Basket (3P: 8-12) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-09
    2PG: 10-27
    3PM: 28-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-65: Missed
      66-69: Foul
      70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 14
    "!": no
  - name: Manu Ginóbili
    position: SG
    G: 60
    GS: 0
    MP: 23
    leeway: 2
    Height: 6-6
    Scoring: 20.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 7-10)"
      40-51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-94: 6-8 Assist
      95-99: "Basket (3P: 2, 6-8) [A: 95-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 29
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-31: Foul while shooting
      32-61: Missed
      62-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 22
    "!": no
  - name: Stephen Jackson
    position: SF
    G: 55
    GS: 6
    MP: 20
    leeway: 0
    Height: 6-8
    Scoring: 12.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 6-12)"
      62: G Foul while shooting
      63-83: "8-10 Turnover (Off Foul: 6)"
      84-94: Assist
      95-99: "Basket (3P: 6-8) [A: 95-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 11
    3PG: 00-09
    2PG: 10-26
    3PM: 27-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-24: Foul while shooting
      25-58: Missed
      59-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 27
    "!": no
  - name: Nando De Colo
    position: SG
    G: 72
    GS: 6
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 12
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 8-12)"
      39: G Foul while shooting
      40-68: "G Turnover (Off Foul: 6)"
      69-91: 8-11 Assist
      92-99: "Basket (3P: 2, 8-10) [A: 92-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 22
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-33: Foul while shooting
      34-59: Missed
      60-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-89]"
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
      07-63: "G Missed (3P: 6-11)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-73: 2, 5-12 Assist
      74-99: "Basket (3P: 7-11) [A: 74-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-14
    2PG: 15-32
    3PM: 33-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-26: Foul while shooting
      27-50: Missed
      51-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 14
    "!": no
  - name: DeJuan Blair
    position: PF
    G: 61
    GS: 16
    MP: 14
    leeway: 1
    Height: 6-7
    Scoring: 15.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 12%33)"
      46-52: G Foul while shooting
      53-64: "4-12 Turnover (Off Foul: 6)"
      65-75: Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-41: Foul while shooting
      42-53: Missed
      54-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 21
    "!": yes
  - name: Patty Mills
    position: PG
    G: 58
    GS: 2
    MP: 11
    leeway: 0
    Height: 6-2
    Scoring: 17.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 5-9)"
      60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "11-12 Basket (3P: 7-12) [A: 78-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-13
    2PG: 14-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-32: Foul while shooting
      33-60: Missed
      61-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 24
    "!": no
  - name: Cory Joseph
    position: PG
    G: 28
    GS: 9
    MP: 14
    leeway: 0
    Height: 6-2
    Scoring: 12.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-10)"
      49: G Foul while shooting
      50-57: "G Turnover (Off Foul: 6)"
      58-85: 5-12 Assist
      86-99: "Basket (3P: 10-11) [A: 86-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-03
    2PG: 04-31
    3PM: 32-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-31: Foul while shooting
      32-55: Missed
      56-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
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
      07-43: "G Missed (3P: 11-12)"
      44-51: G Foul while shooting
      52-71: "6-10 Turnover (Off Foul: 6)"
      72-80: Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 8
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-31: Foul while shooting
      32-41: Missed
      42-58: Foul
      59-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 2, 6-8)"
      43-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-86: 2, 6-8 Assist
      87-99: "Basket (3P: 6-8) [A: 87-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 14
    3PG: 00-09
    2PG: 10-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-34: Foul while shooting
      35-48: Missed
      49-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 70
    "!": no
