format: 1
for: bankshot
id: IND
name: Indiana Fever
season: WNBA 2024
games: 40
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
    leeway: 5
    Height: 6-0
    Scoring: 21.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-27: "G Missed (3P: 5-11)"
      28-34: G Foul while shooting
      35-65: "G Turnover (Off Foul: 6)"
      66-89: G Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-97]"
    Off Reb: 2
    Def Reb: 7
    Assist: 32
    3PG: 00-14
    2PG: 15-28
    3PM: 29-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-17: Foul while shooting
      18-43: Missed
      44-46: Foul
      47-62: Block
      63-99: "Basket [A: 63-84]"
    INJ: 0
    "!": no
  - name: Kelsey Mitchell
    position: G
    G: 40
    GS: 38
    MP: 32
    leeway: 1
    Height: 5-8
    Scoring: 23.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: "G Missed (3P: 7-11)"
      68-70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "10-12 Basket (3P: 6-8) [A: 79-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-11
    2PG: 12-31
    3PM: 32-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10: Foul while shooting
      11-50: Missed
      51: Foul
      52-58: Block
      59-99: "Basket [A: 59-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 10-11)"
      34-41: G Foul while shooting
      42-53: "G Turnover (Off Foul: 6)"
      54-72: G Assist
      73-99: "12 Basket (3P: 12) [A: 73-94]"
    Off Reb: 8
    Def Reb: 9
    Assist: 14
    3PG: 00
    2PG: 01-36
    3PM: 37-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-24: Foul while shooting
      25-36: Missed
      37-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 0
    "!": yes
  - name: NaLyssa Smith
    G: 40
    GS: 37
    MP: 25
    leeway: 1
    Height: 6-4
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 9-11)"
      43-58: 3-11 Foul while shooting
      59-67: "Turnover (Off Foul: 6)"
      68-78: Assist
      79-99: "Basket (3P: 9) [A: 79-95]"
    Off Reb: 7
    Def Reb: 10
    Assist: 6
    3PG: 00-02
    2PG: 03-33
    3PM: 34-44
    2PM: 45-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-23: Foul while shooting
      24-39: Missed
      40-49: Foul
      50-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 0
    "!": yes
  - name: Katie Lou Samuelson
    G: 37
    GS: 15
    MP: 18
    leeway: -1
    Height: 6-3
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 5-11)"
      65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-97: 6-12 Assist
      98-99: "Basket (3P: 5-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-14
    2PG: 15-24
    3PM: 25-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-21: Foul while shooting
      22-47: Missed
      48-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-86]"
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
      07-45: "G Missed (3P: 7-11)"
      46-52: G Foul while shooting
      53-69: "G Turnover (Off Foul: 6)"
      70-85: 7-12 Assist
      86-99: "Basket (3P: 5-9) [A: 86-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 8
    3PG: 00-14
    2PG: 15-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-34: Foul while shooting
      35-49: Missed
      50-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 6
    "!": no
  - name: Erica Wheeler
    position: G
    G: 39
    GS: 2
    MP: 14
    leeway: -1
    Height: 5-7
    Scoring: 10.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 7-10)"
      56: G Foul while shooting
      57-76: "G Turnover (Off Foul: 6)"
      77-79: G Assist
      80-99: "12 Basket (3P: 7-8) [A: 80-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-06
    2PG: 07-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-20: Foul while shooting
      21-50: Missed
      51-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 1
    "!": no
  - name: Kristy Wallace
    position: G
    G: 26
    GS: 15
    MP: 17
    leeway: -2
    Height: 5-11
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-76: 9 Assist
      77-99: "Basket (3P: 8-12) [A: 77-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 14
    3PG: 00-09
    2PG: 10-27
    3PM: 28-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-18: Foul while shooting
      19-45: Missed
      46-49: Foul
      50-63: Block
      64-99: "Basket [A: 64-85]"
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
      07-33: "G Missed (3P: 9-11)"
      34-40: G Foul while shooting
      41-62: "G Turnover (Off Foul: 6)"
      63-80: 5-12 Assist
      81-99: "Basket (3P: 11) [A: 81-96]"
    Off Reb: 9
    Def Reb: 10
    Assist: 8
    3PG: 00-01
    2PG: 02-35
    3PM: 36-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-31: Foul while shooting
      32-40: Missed
      41-56: Foul
      57-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 18
    "!": yes
  - name: Damiris Dantas
    G: 20
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-3
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-12)"
      49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-74: 6-11 Assist
      75-99: "Basket (3P: 6-8) [A: 75-95]"
    Off Reb: 3
    Def Reb: 8
    Assist: 9
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-25: Foul while shooting
      26-42: Missed
      43-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 20
    "!": no
  - name: Grace Berger
    position: G
    G: 11
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-0
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: "G Missed (3P: 9-10)"
      38-53: G Foul while shooting
      54-80: "7-11 Turnover (Off Foul: 6)"
      81-95: Assist
      96-99: "Basket (3P: 2, 9-10) [A: 96-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-03
    2PG: 04-28
    3PM: 29-42
    2PM: 43-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-36: Foul while shooting
      37-56: Missed
      57-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-91]"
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
      07-63: "G Missed (3P: 2, 6-8)"
      64-68: G Foul while shooting
      69-80: "9-10 Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket (3P: 9-11) [A: 89-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-06
    2PG: 07-28
    3PM: 29-54
    2PM: 55-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-29: Foul while shooting
      30-49: Missed
      50-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 31
    "!": no
  - name: Celeste Taylor
    position: G
    G: 5
    GS: 0
    MP: 3
    leeway: -1
    Height: 5-11
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: G Missed
      52-60: G Foul while shooting
      61-80: "2, 7-10 Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-15: Foul while shooting
      16-27: Missed
      28-32: Foul
      33-62: Block
      63-99: "Basket [A: 63-84]"
    INJ: 35
    "!": no
