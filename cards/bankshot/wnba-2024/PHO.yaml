format: 1
for: bankshot
id: PHO
name: Phoenix Mercury
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3.3
home edge: 0.2
swing bonus: 6
stays: Celeste Taylor (1 of 3), Monique Billings (2 of 2), Morgan Bertsch (1 of 2), Sug Sutton (1 of 2)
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
    leeway: 3
    Height: 5-10
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 7-10)"
      54-57: G Foul while shooting
      58-78: "G Turnover (Off Foul: 6)"
      79-88: 7-8 Assist
      89-99: "Basket (3P: 8-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 28
    3PG: 00-07
    2PG: 08-27
    3PM: 28-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-24: Foul while shooting
      25-54: Missed
      55-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 2
    "!": no
  - name: Kahleah Copper
    position: G/F
    G: 37
    GS: 37
    MP: 32
    leeway: 4
    Height: 6-1
    Scoring: 25.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 6-8)"
      56-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-85: 8-11 Assist
      86-99: "Basket (3P: 7-8) [A: 86-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-26: Foul while shooting
      27-61: Missed
      62-75: Foul
      76-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-56: "G Missed (3P: 3-12)"
      57-58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-80: G Assist
      81-99: "9-11 Basket (3P: 5-10) [A: 81-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 10
    3PG: 00-18
    2PG: 19-28
    3PM: 29-83
    2PM: 84-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-23: Foul while shooting
      24-58: Missed
      59-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 0
    "!": no
  - name: Diana Taurasi
    position: G
    G: 36
    GS: 36
    MP: 29
    leeway: 1
    Height: 6-0
    Scoring: 20.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-57: "G Missed (3P: 5-10)"
      58-67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-84: G Assist
      85-99: "Basket (3P: 7-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-22: Foul while shooting
      23-56: Missed
      57-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 4
    "!": no
  - name: Brittney Griner
    position: C
    G: 30
    GS: 30
    MP: 29
    leeway: -3
    Height: 6-9
    Scoring: 24.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 11-12)"
      32-44: G Foul while shooting
      45-51: "G Turnover (Off Foul: 6)"
      52-67: G Assist
      68-99: "7-8 Basket (3P: 12) [A: 68-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-10: Foul while shooting
      11-37: Missed
      38-39: Foul
      40-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 10
    "!": no
  - name: Natasha Mack
    G: 40
    GS: 11
    MP: 15
    leeway: 2
    Height: 6-3
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-27: "G Missed (3P: 9)"
      28: G Foul while shooting
      29-46: "G Turnover (Off Foul: 6)"
      47-74: 2, 7-12 Assist
      75-99: "Basket [A: 75-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 10
    3PG: none
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-24: Foul while shooting
      25: Missed
      26-34: Foul
      35-82: Block
      83-99: "Basket [A: 83-92]"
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
      07-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-83: 8-11 Assist
      84-99: "Basket (3P: 7-11) [A: 84-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-23: Foul while shooting
      24-49: Missed
      50-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 22
    "!": no
  - name: Mikiah Herbert Harrigan
    G: 31
    GS: 3
    MP: 11
    leeway: 2
    Height: 6-2
    Scoring: 11.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 2, 5-12)"
      60-68: 9-10 Foul while shooting
      69-80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 7-12) [A: 87-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 5
    3PG: 00-12
    2PG: 13-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17-30: Foul while shooting
      31-43: Missed
      44-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-91]"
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
      07-44: "G Missed (3P: 5-9)"
      45: G Foul while shooting
      46-74: "4-11 Turnover (Off Foul: 6)"
      75-98: Assist
      99: "Basket (3P: 2, 7-10) [A: 99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-09
    2PG: 10-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-24: Foul while shooting
      25-62: Missed
      63-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 18
    "!": no
  - name: Celeste Taylor
    position: G
    G: 15
    GS: 4
    MP: 20
    leeway: 2
    Height: 5-11
    Scoring: 7.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 6-11)"
      62-65: 8-12 Foul while shooting
      66-91: "Turnover (Off Foul: 6)"
      92-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-26: Foul while shooting
      27-51: Missed
      52-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 25
    "!": no
  - name: Monique Billings
    G: 13
    GS: 2
    MP: 18
    leeway: 2
    Height: 6-4
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 9-10)"
      55-64: G Foul while shooting
      65-84: "5-9 Turnover (Off Foul: 6)"
      85-92: Assist
      93-99: "Basket (3P: 10-11) [A: 93-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-02
    2PG: 03-30
    3PM: 31-40
    2PM: 41-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-31: Foul while shooting
      32-45: Missed
      46-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-91]"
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
      07-48: G Missed
      49-60: G Foul while shooting
      61-81: "5-11 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-11)"
      06-12: Foul while shooting
      13-37: Missed
      38-43: Foul
      44-69: Block
      70-99: "Basket [A: 70-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 6-11)"
      43-50: G Foul while shooting
      51-84: "4-11 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 8
    3PG: 00-07
    2PG: 08-22
    3PM: 23-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-22: Foul while shooting
      23-50: Missed
      51-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 32
    "!": no
  - name: Amy Atwell
    position: G
    G: 6
    GS: 0
    MP: 10
    leeway: 1
    Height: 6-0
    Scoring: 10.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "G Missed (3P: 3-11)"
      72-78: 6-12 Foul while shooting
      79-89: "Turnover (Off Foul: 6)"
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
      00-06: "Turnover (Steal: 8-11)"
      07-15: Foul while shooting
      16-52: Missed
      53-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-63: G Foul while shooting
      64-84: "7-11 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-17: Foul while shooting
      18-54: Missed
      55-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 38
    "!": no
