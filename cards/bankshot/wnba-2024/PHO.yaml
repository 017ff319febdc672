format: 1
for: bankshot
id: PHO
name: Phoenix Mercury
season: WNBA 2024
games: 40
stays: Sug Sutton (1 of 2), Celeste Taylor (1 of 3), Monique Billings (2 of 2), Morgan Bertsch (1 of 2)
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
    05-42: "G Missed (3P: 7-11)"
    43-53: G Foul while shooting
    54-69: "G Turnover (Off Foul: 6)"
    70-80: 4-11 Assist
    81-99: "Basket (3P: 2, 8-10) [A: 81-94]"
  Off Reb: 2
  Def Reb: 4
  Assist: 13
  3PG: 00-08
  2PG: 09-30
  3PM: 31-60
  2PM: 61-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-19: Foul while shooting
    20-52: Missed
    53-57: Foul
    58-71: Block
    72-99: "Basket [A: 72-91]"
  INJ: 0
  "!": no
players:
  - name: Natasha Cloud
    position: G
    G: 38
    GS: 38
    MP: 33
    leeway: 5
    Height: 5-10
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 2, 7-10)"
      47-53: G Foul while shooting
      54-78: "G Turnover (Off Foul: 6)"
      79-90: 9-11 Assist
      91-99: "Basket (3P: 8-10) [A: 91-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 28
    3PG: 00-07
    2PG: 08-27
    3PM: 28-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-23: Foul while shooting
      24-49: Missed
      50-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 2
    "!": no
  - name: Kahleah Copper
    position: G/F
    G: 37
    GS: 37
    MP: 32
    leeway: 5
    Height: 6-1
    Scoring: 25.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 2, 7-10)"
      51-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-84: 7-11 Assist
      85-99: "Basket (3P: 7-8) [A: 85-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-26: Foul while shooting
      27-59: Missed
      60-72: Foul
      73-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 3
    "!": yes
  - name: Sophie Cunningham
    position: G
    G: 40
    GS: 21
    MP: 28
    leeway: 0
    Height: 6-1
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 3-12)"
      55-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-83: G Assist
      84-99: "11-12 Basket (3P: 2, 5-10) [A: 84-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-18
    2PG: 19-28
    3PM: 29-83
    2PM: 84-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-25: Foul while shooting
      26-56: Missed
      57-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 0
    "!": no
  - name: Diana Taurasi
    position: G
    G: 36
    GS: 36
    MP: 29
    leeway: 2
    Height: 6-0
    Scoring: 20.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 6-12)"
      49-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-83: G Assist
      84-99: "11 Basket (3P: 7-12) [A: 84-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-19: Foul while shooting
      20-55: Missed
      56-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 4
    "!": no
  - name: Brittney Griner
    position: C
    G: 30
    GS: 30
    MP: 29
    leeway: -4
    Height: 6-9
    Scoring: 24.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 11-12)"
      32-43: G Foul while shooting
      44-50: "G Turnover (Off Foul: 6)"
      51-67: G Assist
      68-99: "7-8 Basket (3P: 11) [A: 68-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-09: Foul while shooting
      10-39: Missed
      40: Foul
      41-62: Block
      63-99: "Basket [A: 63-84]"
    INJ: 10
    "!": no
  - name: Natasha Mack
    G: 40
    GS: 11
    MP: 15
    leeway: 2
    Height: 6-3
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 11-12)"
      34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-81: 7-8 Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 10
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-24: Foul while shooting
      25-28: Missed
      29-35: Foul
      36-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 0
    "!": no
  - name: Rebecca Allen
    position: F/G
    G: 18
    GS: 18
    MP: 25
    leeway: -1
    Height: 6-2
    Scoring: 11.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-77: 5-9 Assist
      78-99: "Basket (3P: 7-12) [A: 78-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-21: Foul while shooting
      22-45: Missed
      46-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 22
    "!": no
  - name: Mikiah Herbert Harrigan
    G: 31
    GS: 3
    MP: 11
    leeway: 0
    Height: 6-2
    Scoring: 11.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 5-12)"
      62-66: Foul while shooting
      67-79: "Turnover (Off Foul: 6)"
      80-86: Assist
      87-99: "Basket (3P: 7-12) [A: 87-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 5
    3PG: 00-12
    2PG: 13-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-32: Foul while shooting
      33-40: Missed
      41-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 9
    "!": no
  - name: Sug Sutton
    position: G
    G: 22
    GS: 0
    MP: 15
    leeway: 2
    Height: 5-8
    Scoring: 8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 7-12)"
      46: G Foul while shooting
      47-79: "5-10 Turnover (Off Foul: 6)"
      80-98: Assist
      99: "Basket (3P: 7-10) [A: 99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-09
    2PG: 10-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-21: Foul while shooting
      22-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 18
    "!": no
  - name: Celeste Taylor
    position: G
    G: 15
    GS: 4
    MP: 20
    leeway: 1
    Height: 5-11
    Scoring: 7.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 6-11)"
      55-57: G Foul while shooting
      58-88: "9-10 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-22: Foul while shooting
      23-43: Missed
      44: Foul
      45-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 25
    "!": no
  - name: Monique Billings
    G: 13
    GS: 2
    MP: 18
    leeway: 1
    Height: 6-4
    Scoring: 11
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 9-10)"
      53-67: G Foul while shooting
      68-91: "6-8 Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 9) [A: 92-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 6
    3PG: 00-02
    2PG: 03-30
    3PM: 31-40
    2PM: 41-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-33: Foul while shooting
      34-47: Missed
      48-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 27
    "!": no
  - name: Liz Dixon
    position: C
    G: 18
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-5
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: G Missed
      44-53: G Foul while shooting
      54-77: "G Turnover (Off Foul: 6)"
      78-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-05: "Turnover (Steal: 10-11)"
      06-12: Foul while shooting
      13-32: Missed
      33-37: Foul
      38-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 22
    "!": no
  - name: Morgan Bertsch
    position: PF
    G: 8
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-3
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 5-9)"
      59-66: G Foul while shooting
      67-93: "7-10 Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-22
    3PM: 23-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-20: Foul while shooting
      21-54: Missed
      55-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 32
    "!": no
  - name: Amy Atwell
    position: G
    G: 6
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-0
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 3-11)"
      71-77: 2, 5-12 Foul while shooting
      78-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-13
    2PG: 14-23
    3PM: 24-81
    2PM: 82-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08: Foul while shooting
      09-49: Missed
      50: Foul
      51-62: Block
      63-99: "Basket [A: 63-84]"
    INJ: 34
    "!": no
  - name: Charisma Osborne
    position: G
    G: 2
    GS: 0
    MP: 5
    leeway: -1
    Height: 5-9
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: G Missed
      51-55: G Foul while shooting
      56-78: "2, 5-12 Turnover (Off Foul: 6)"
      79-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-52: Missed
      53-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 38
    "!": no
