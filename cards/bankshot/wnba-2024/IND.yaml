format: 1
for: bankshot
id: IND
name: Indiana Fever
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -2.7
home edge: 0.5
stays: Celeste Taylor (2 of 3)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: 0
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
    leeway: 5
    Height: 6-0
    Scoring: 21.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 5-11)"
      32-38: G Foul while shooting
      39-64: "G Turnover (Off Foul: 6)"
      65-91: 4-12 Assist
      92-99: "Basket (3P: 2, 7-12) [A: 92-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 32
    3PG: 00-14
    2PG: 15-28
    3PM: 29-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-17: Foul while shooting
      18-46: Missed
      47-50: Foul
      51-66: Block
      67-99: "Basket [A: 67-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: "G Missed (3P: 2, 7-10)"
      68-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-76: G Assist
      77-99: "9-11 Basket (3P: 8-12) [A: 77-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-11
    2PG: 12-31
    3PM: 32-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09: Foul while shooting
      10-54: Missed
      55: Foul
      56-61: Block
      62-99: "Basket [A: 62-84]"
    INJ: 0
    "!": no
  - name: Aliyah Boston
    position: F/C
    G: 40
    GS: 40
    MP: 31
    leeway: 2
    Height: 6-5
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 10-11)"
      39-46: G Foul while shooting
      47-55: "G Turnover (Off Foul: 6)"
      56-76: 2, 5-12 Assist
      77-99: "Basket (3P: 12) [A: 77-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 14
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-26: Foul while shooting
      27-37: Missed
      38-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-49: "G Missed (3P: 9-11)"
      50-65: 7-10 Foul while shooting
      66-69: "Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 9) [A: 82-98]"
    Off Reb: 7
    Def Reb: 10
    Assist: 6
    3PG: 00-02
    2PG: 03-33
    3PM: 34-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-26: Foul while shooting
      27-39: Missed
      40-51: Foul
      52-73: Block
      74-99: "Basket [A: 74-89]"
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
      07-66: "G Missed (3P: 5-12)"
      67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-96: 5-10 Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-21: Foul while shooting
      22-49: Missed
      50-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-52: "G Missed (3P: 7-11)"
      53-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-90: 8-11 Assist
      91-99: "Basket (3P: 6-10) [A: 91-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 8
    3PG: 00-14
    2PG: 15-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-35: Foul while shooting
      36-50: Missed
      51-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 6
    "!": no
  - name: Erica Wheeler
    position: G
    G: 39
    GS: 2
    MP: 14
    leeway: 0
    Height: 5-7
    Scoring: 10.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 7-10)"
      62: G Foul while shooting
      63-79: "G Turnover (Off Foul: 6)"
      80-83: 10-12 Assist
      84-99: "Basket (3P: 9-12) [A: 84-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-06
    2PG: 07-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-23: Foul while shooting
      24-50: Missed
      51-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-72: "3-11 Missed (3P: 5-9)"
      73: Foul while shooting
      74-79: "Turnover (Off Foul: 6)"
      80: Assist
      81-99: "Basket (3P: 8-11) [A: 81-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 14
    3PG: 00-09
    2PG: 10-27
    3PM: 28-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-20: Foul while shooting
      21-51: Missed
      52-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 7-8)"
      43-50: G Foul while shooting
      51-68: "G Turnover (Off Foul: 6)"
      69-84: 7-11 Assist
      85-99: "Basket (3P: 11) [A: 85-98]"
    Off Reb: 8
    Def Reb: 10
    Assist: 8
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-30: Foul while shooting
      31-38: Missed
      39-57: Foul
      58-78: Block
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 6-10)"
      53-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-76: 2, 8-10 Assist
      77-99: "Basket (3P: 6-8) [A: 77-97]"
    Off Reb: 4
    Def Reb: 9
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-21: Foul while shooting
      22-45: Missed
      46-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-88]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 9-11)"
      46-61: G Foul while shooting
      62-87: "9-12 Turnover (Off Foul: 6)"
      88-95: Assist
      96-99: "Basket (3P: 2, 9-10) [A: 96-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-03
    2PG: 04-28
    3PM: 29-42
    2PM: 43-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-39: Foul while shooting
      40-59: Missed
      60-75: Foul
      76-81: Block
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
      07-71: "G Missed (3P: 2, 6-8)"
      72-78: Foul while shooting
      79-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-06
    2PG: 07-28
    3PM: 29-54
    2PM: 55-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-25: Foul while shooting
      26-49: Missed
      50-64: Foul
      65-74: Block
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
      00-07: G Foul
      08-53: G Missed
      54-63: G Foul while shooting
      64-80: "8-12 Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-20: Foul while shooting
      21-37: Missed
      38-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 35
    "!": no
