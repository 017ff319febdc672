format: 1
for: bankshot
id: IND
name: Indiana Fever
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: 0.3
stays: Celeste Taylor (2 of 3)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-41: "G Missed (3P: 2, 7-10)"
    42-50: G Foul while shooting
    51-67: "G Turnover (Off Foul: 6)"
    68-78: 2, 5-12 Assist
    79-99: "Basket (3P: 2, 8-10) [A: 79-92]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-09: "Turnover (Steal: 2, 7-10)"
    10-20: Foul while shooting
    21-52: Missed
    53-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-91]"
  INJ: 0
  "!": no
players:
  - name: Caitlin Clark
    position: G
    G: 40
    GS: 40
    MP: 35
    leeway: 2
    Height: 6-0
    Scoring: 21.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-33: "G Missed (3P: 2, 5-12)"
      34-40: G Foul while shooting
      41-64: "G Turnover (Off Foul: 6)"
      65-90: 3-11 Assist
      91-99: "Basket (3P: 2, 7-12) [A: 91-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 32
    3PG: 00-14
    2PG: 15-28
    3PM: 29-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-19: Foul while shooting
      20-44: Missed
      45-48: Foul
      49-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 0
    "!": no
  - name: Kelsey Mitchell
    position: G
    G: 40
    GS: 38
    MP: 32
    leeway: -1
    Height: 5-8
    Scoring: 23.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: "G Missed (3P: 7-11)"
      70-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-81: G Assist
      82-99: "12 Basket (3P: 8-12) [A: 82-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-11
    2PG: 12-31
    3PM: 32-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10: Foul while shooting
      11-51: Missed
      52: Foul
      53-59: Block
      60-99: "Basket [A: 60-83]"
    INJ: 0
    "!": no
  - name: Aliyah Boston
    position: F/C
    G: 40
    GS: 40
    MP: 31
    leeway: 3
    Height: 6-5
    Scoring: 18
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: "G Missed (3P: 10-11)"
      38-44: G Foul while shooting
      45-52: "G Turnover (Off Foul: 6)"
      53-75: 4-12 Assist
      76-99: "Basket (3P: 11) [A: 76-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 14
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-24: Foul while shooting
      25-36: Missed
      37-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 0
    "!": yes
  - name: NaLyssa Smith
    G: 40
    GS: 37
    MP: 25
    leeway: 0
    Height: 6-4
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 9-11)"
      52-70: 7-8 Foul while shooting
      71-73: "Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket (3P: 9) [A: 84-98]"
    Off Reb: 7
    Def Reb: 9
    Assist: 6
    3PG: 00-02
    2PG: 03-33
    3PM: 34-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-27: Foul while shooting
      28-41: Missed
      42-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 0
    "!": yes
  - name: Katie Lou Samuelson
    G: 37
    GS: 15
    MP: 18
    leeway: 0
    Height: 6-3
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "G Missed (3P: 5-12)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-96: 6-11 Assist
      97-99: "Basket (3P: 5-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-18: Foul while shooting
      19-48: Missed
      49-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 3
    "!": no
  - name: Lexie Hull
    position: G
    G: 34
    GS: 11
    MP: 20
    leeway: -1
    Height: 6-1
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 7-12)"
      59-67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77-90: 10-12 Assist
      91-99: "Basket (3P: 6-10) [A: 91-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 8
    3PG: 00-14
    2PG: 15-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-36: Foul while shooting
      37-52: Missed
      53-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 6
    "!": no
  - name: Erica Wheeler
    position: G
    G: 39
    GS: 2
    MP: 14
    leeway: 1
    Height: 5-7
    Scoring: 10.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 7-10)"
      61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-82: 6-12 Assist
      83-99: "Basket (3P: 7-8) [A: 83-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-06
    2PG: 07-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-22: Foul while shooting
      23-50: Missed
      51-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 1
    "!": no
  - name: Kristy Wallace
    position: G
    G: 26
    GS: 15
    MP: 17
    leeway: 0
    Height: 5-11
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "3-12 Missed (3P: 5-9)"
      71: Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-78: Assist
      79-99: "Basket (3P: 8-12) [A: 79-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-09
    2PG: 10-27
    3PM: 28-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-20: Foul while shooting
      21-50: Missed
      51-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 14
    "!": no
  - name: Temi Fagbenle
    position: C
    G: 22
    GS: 2
    MP: 19
    leeway: -4
    Height: 6-4
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 2, 9-10)"
      42-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-82: 6-11 Assist
      83-99: "Basket (3P: 12) [A: 83-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 8
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-31: Foul while shooting
      32-36: Missed
      37-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 18
    "!": yes
  - name: Damiris Dantas
    G: 20
    GS: 0
    MP: 11
    leeway: 0
    Height: 6-3
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 2, 7-12)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-71: 2, 5-12 Assist
      72-99: "Basket (3P: 8-12) [A: 72-98]"
    Off Reb: 5
    Def Reb: 9
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-40: Missed
      41-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 20
    "!": no
  - name: Grace Berger
    position: G
    G: 11
    GS: 0
    MP: 9
    leeway: 1
    Height: 6-0
    Scoring: 12.1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 9-10)"
      48-63: G Foul while shooting
      64-84: "9-11 Turnover (Off Foul: 6)"
      85-95: Assist
      96-99: "Basket (3P: 9-10) [A: 96-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-28
    3PM: 29-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-37: Foul while shooting
      38-56: Missed
      57-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 29
    "!": no
  - name: Victaria Saxton
    G: 9
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-2
    Scoring: 12.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-73: "3-12 Missed (3P: 6-8)"
      74-78: Foul while shooting
      79-86: "Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket (3P: 9-11) [A: 95-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-06
    2PG: 07-28
    3PM: 29-54
    2PM: 55-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-28: Foul while shooting
      29-50: Missed
      51-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 31
    "!": no
  - name: Celeste Taylor
    position: G
    G: 5
    GS: 0
    MP: 3
    leeway: 0
    Height: 5-11
    Scoring: 10.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: G Missed
      60-69: G Foul while shooting
      70-83: "11-12 Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-20: Foul while shooting
      21-36: Missed
      37-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 35
    "!": no
