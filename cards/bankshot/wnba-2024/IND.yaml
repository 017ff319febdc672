format: 1
for: bankshot
id: IND
name: Indiana Fever
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: 0.2
swing bonus: 6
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
  Height: none
  Scoring: 0
  Ball handler: none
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
      00-06: G Foul
      07-34: "G Missed (3P: 5-12)"
      35-40: G Foul while shooting
      41-65: "G Turnover (Off Foul: 6)"
      66-90: 3-11 Assist
      91-99: "Basket (3P: 2, 7-12) [A: 91-99]"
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
      20-47: Missed
      48-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 0
    "!": no
  - name: Kelsey Mitchell
    position: G
    G: 40
    GS: 38
    MP: 32
    leeway: 0
    Height: 5-8
    Scoring: 23.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 7-11)"
      71-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-80: G Assist
      81-99: "11-12 Basket (3P: 8-12) [A: 81-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-11
    2PG: 12-31
    3PM: 32-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10: Foul while shooting
      11-53: Missed
      54: Foul
      55-60: Block
      61-99: "Basket [A: 61-84]"
    INJ: 0
    "!": no
  - name: Aliyah Boston
    position: F/C
    G: 40
    GS: 40
    MP: 31
    leeway: 5
    Height: 6-5
    Scoring: 18
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 9)"
      41-48: G Foul while shooting
      49-54: "G Turnover (Off Foul: 6)"
      55-74: 3-11 Assist
      75-99: "Basket (3P: 12) [A: 75-98]"
    Off Reb: 9
    Def Reb: 9
    Assist: 14
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-23: Foul while shooting
      24-35: Missed
      36-46: Foul
      47-70: Block
      71-99: "Basket [A: 71-88]"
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
      07-49: "G Missed (3P: 7-8)"
      50-66: 2, 6-8 Foul while shooting
      67-70: "Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket (3P: 9) [A: 81-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 6
    3PG: 00-02
    2PG: 03-33
    3PM: 34-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-25: Foul while shooting
      26-36: Missed
      37-47: Foul
      48-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-69: "G Missed (3P: 5-12)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-96: 6-12 Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-20: Foul while shooting
      21-48: Missed
      49-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 3
    "!": no
  - name: Lexie Hull
    position: G
    G: 34
    GS: 11
    MP: 20
    leeway: -2
    Height: 6-1
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-12)"
      49-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-89: 6-8 Assist
      90-99: "Basket (3P: 6-10) [A: 90-99]"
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
      37-46: Missed
      47-64: Foul
      65-79: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 7-11)"
      58: G Foul while shooting
      59-74: "G Turnover (Off Foul: 6)"
      75-83: 6-10 Assist
      84-99: "Basket (3P: 7-8) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-06
    2PG: 07-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-24: Foul while shooting
      25-50: Missed
      51-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-88]"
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
      07-73: "3-11 Missed (3P: 6-11)"
      74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 14
    3PG: 00-09
    2PG: 10-27
    3PM: 28-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-21: Foul while shooting
      22-48: Missed
      49-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-86]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 9-11)"
      34-37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-83: 5-10 Assist
      84-99: "Basket (3P: 12) [A: 84-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 8
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-33: Foul while shooting
      34-42: Missed
      43-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-91]"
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
      00-06: G Foul
      07-56: "G Missed (3P: 2, 7-12)"
      57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-76: 7-8 Assist
      77-99: "Basket (3P: 6-8) [A: 77-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-30: Foul while shooting
      31-45: Missed
      46-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 20
    "!": no
  - name: Grace Berger
    position: G
    G: 11
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-0
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 9-10)"
      46-61: G Foul while shooting
      62-86: "9-12 Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket (3P: 2, 9-10) [A: 95-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-28
    3PM: 29-42
    2PM: 43-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-41: Foul while shooting
      42-59: Missed
      60-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-92]"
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
      00-06: G Foul
      07-72: "3-12 Missed (3P: 2, 6-8)"
      73-78: Foul while shooting
      79-85: "Turnover (Off Foul: 6)"
      86-93: Assist
      94-99: "Basket (3P: 9-11) [A: 94-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-06
    2PG: 07-28
    3PM: 29-54
    2PM: 55-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-30: Foul while shooting
      31-50: Missed
      51-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-90]"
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
      84-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-20: Foul while shooting
      21-31: Missed
      32-41: Foul
      42-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 35
    "!": no
