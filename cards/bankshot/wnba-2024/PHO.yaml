format: 1
for: bankshot
id: PHO
name: Phoenix Mercury
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3.3
home edge: 0.3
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
    leeway: 3
    Height: 5-10
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 7-10)"
      47-51: G Foul while shooting
      52-72: "G Turnover (Off Foul: 6)"
      73-91: 2, 6-8 Assist
      92-99: "Basket (3P: 8-10) [A: 92-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 28
    3PG: 00-07
    2PG: 08-27
    3PM: 28-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-23: Foul while shooting
      24-53: Missed
      54-61: Foul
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
      07-55: "G Missed (3P: 7-10)"
      56-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-86: 8-12 Assist
      87-99: "Basket (3P: 7-8) [A: 87-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-30: Foul while shooting
      31-62: Missed
      63-77: Foul
      78-79: Block
      80-99: "Basket [A: 80-91]"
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
      07-55: "G Missed (3P: 3-12)"
      56-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-86: 4-12 Assist
      87-99: "Basket (3P: 5-11) [A: 87-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-18
    2PG: 19-28
    3PM: 29-83
    2PM: 84-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-25: Foul while shooting
      26-59: Missed
      60-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-56: "G Missed (3P: 5-10)"
      57-67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-84: G Assist
      85-99: "Basket (3P: 7-12) [A: 85-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-55: Missed
      56-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 4
    "!": no
  - name: Brittney Griner
    position: C
    G: 30
    GS: 30
    MP: 29
    leeway: -6
    Height: 6-9
    Scoring: 24.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 11)"
      32-43: G Foul while shooting
      44-47: "G Turnover (Off Foul: 6)"
      48-68: G Assist
      69-99: "9-12 Basket (3P: 11) [A: 69-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-11: Foul while shooting
      12-40: Missed
      41-42: Foul
      43-67: Block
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
      07-32: "G Missed (3P: 9)"
      33: G Foul while shooting
      34-52: "G Turnover (Off Foul: 6)"
      53-74: 7-10 Assist
      75-99: "Basket [A: 75-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 10
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-26: Foul while shooting
      27: Missed
      28-37: Foul
      38-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 0
    "!": no
  - name: Rebecca Allen
    position: F/G
    G: 18
    GS: 18
    MP: 25
    leeway: -2
    Height: 6-2
    Scoring: 11.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
      73-83: 11 Assist
      84-99: "Basket (3P: 7-11) [A: 84-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-28
    3PM: 29-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-24: Foul while shooting
      25-50: Missed
      51-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 22
    "!": no
  - name: Mikiah Herbert Harrigan
    G: 31
    GS: 3
    MP: 11
    leeway: 1
    Height: 6-2
    Scoring: 11.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "4-12 Missed (3P: 5-12)"
      66-71: Foul while shooting
      72-81: "Turnover (Off Foul: 6)"
      82-89: Assist
      90-99: "Basket (3P: 7-12) [A: 90-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 5
    3PG: 00-12
    2PG: 13-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-30: Foul while shooting
      31-42: Missed
      43-52: Foul
      53-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-44: "G Missed (3P: 6-10)"
      45: G Foul while shooting
      46-72: "3-12 Turnover (Off Foul: 6)"
      73-97: Assist
      98-99: "Basket (3P: 2, 7-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-09
    2PG: 10-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-24: Foul while shooting
      25-64: Missed
      65-71: Foul
      72-74: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 6-10)"
      56-60: G Foul while shooting
      61-83: "9 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20: Foul while shooting
      21-44: Missed
      45: Foul
      46-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 25
    "!": no
  - name: Monique Billings
    G: 13
    GS: 2
    MP: 18
    leeway: 2
    Height: 6-4
    Scoring: 11
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 9-10)"
      55-66: G Foul while shooting
      67-86: "7-12 Turnover (Off Foul: 6)"
      87-89: Assist
      90-99: "Basket (3P: 10-11) [A: 90-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-02
    2PG: 03-30
    3PM: 31-40
    2PM: 41-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-36: Foul while shooting
      37-50: Missed
      51-65: Foul
      66-81: Block
      82-99: "Basket [A: 82-92]"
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
      00-07: G Foul
      08-54: G Missed
      55-61: G Foul while shooting
      62-82: "5-10 Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-12: Foul while shooting
      13-37: Missed
      38-42: Foul
      43-68: Block
      69-99: "Basket [A: 69-87]"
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
      07-59: "G Missed (3P: 6-12)"
      60-68: G Foul while shooting
      69-91: "2, 7-10 Turnover (Off Foul: 6)"
      92-97: Assist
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
      08-29: Foul while shooting
      30-55: Missed
      56-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 32
    "!": no
  - name: Amy Atwell
    position: G
    G: 6
    GS: 0
    MP: 10
    leeway: 0
    Height: 6-0
    Scoring: 10.8
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 3-12)"
      67-74: G Foul while shooting
      75-81: "9-12 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-13
    2PG: 14-23
    3PM: 24-81
    2PM: 82-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-11: Foul while shooting
      12-48: Missed
      49-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-86]"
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
      07-62: G Missed
      63-67: G Foul while shooting
      68-87: "8-11 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-18: Foul while shooting
      19-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 38
    "!": no
