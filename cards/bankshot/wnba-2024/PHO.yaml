format: 1
for: bankshot
id: PHO
name: Phoenix Mercury
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -3.3
home edge: 0.5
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
    leeway: 4
    Height: 5-10
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 7-10)"
      50-55: G Foul while shooting
      56-74: "G Turnover (Off Foul: 6)"
      75-87: 2, 7-10 Assist
      88-99: "Basket (3P: 8-10) [A: 88-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 28
    3PG: 00-07
    2PG: 08-27
    3PM: 28-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-24: Foul while shooting
      25-49: Missed
      50-57: Foul
      58-71: Block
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
      00-07: G Foul
      08-54: "G Missed (3P: 7-10)"
      55-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-84: 7-11 Assist
      85-99: "Basket (3P: 9-12) [A: 85-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-07
    2PG: 08-30
    3PM: 31-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-28: Foul while shooting
      29-60: Missed
      61-74: Foul
      75-76: Block
      77-99: "Basket [A: 77-90]"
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
      62-67: "G Turnover (Off Foul: 6)"
      68-84: G Assist
      85-99: "12 Basket (3P: 2, 5-10) [A: 85-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-18
    2PG: 19-28
    3PM: 29-83
    2PM: 84-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-24: Foul while shooting
      25-55: Missed
      56-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-88]"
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
      00-06: G Foul
      07-51: "G Missed (3P: 6-12)"
      52-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-82: G Assist
      83-99: "9 Basket (3P: 7-11) [A: 83-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-13
    2PG: 14-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-22: Foul while shooting
      23-53: Missed
      54-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 4
    "!": no
  - name: Brittney Griner
    position: C
    G: 30
    GS: 30
    MP: 29
    leeway: -2
    Height: 6-9
    Scoring: 24.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-29: "G Missed (3P: 11-12)"
      30-40: G Foul while shooting
      41-45: "G Turnover (Off Foul: 6)"
      46-63: G Assist
      64-99: "8-11 Basket (3P: 11) [A: 64-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00
    2PG: 01-39
    3PM: 40-42
    2PM: 43-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-10: Foul while shooting
      11-35: Missed
      36: Foul
      37-63: Block
      64-99: "Basket [A: 64-85]"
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
      00-07: G Foul
      08-32: "G Missed (3P: 9)"
      33: G Foul while shooting
      34-49: "G Turnover (Off Foul: 6)"
      50-73: 7-12 Assist
      74-99: "Basket [A: 74-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 10
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-24: Foul while shooting
      25-26: Missed
      27-34: Foul
      35-72: Block
      73-99: "Basket [A: 73-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 2, 5-10)"
      58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-81: 2, 6-8 Assist
      82-99: "Basket (3P: 7-12) [A: 82-99]"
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
      25-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-66: "4-12 Missed (3P: 5-11)"
      67-71: Foul while shooting
      72-80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 7-12) [A: 87-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 5
    3PG: 00-12
    2PG: 13-27
    3PM: 28-73
    2PM: 74-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-28: Foul while shooting
      29-40: Missed
      41-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-42: "G Missed (3P: 6-10)"
      43: G Foul while shooting
      44-71: "G Turnover (Off Foul: 6)"
      72-97: Assist
      98-99: "Basket (3P: 7-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-09
    2PG: 10-23
    3PM: 24-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-27: Foul while shooting
      28-61: Missed
      62-71: Foul
      72-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-49: "G Missed (3P: 6-11)"
      50-54: G Foul while shooting
      55-79: "8-10 Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-07
    2PG: 08-24
    3PM: 25-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-21: Foul while shooting
      22-43: Missed
      44-45: Foul
      46-68: Block
      69-99: "Basket [A: 69-87]"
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
      00-07: G Foul
      08-60: "G Missed (3P: 9-10)"
      61-74: G Foul while shooting
      75-93: "9-10 Turnover (Off Foul: 6)"
      94-99: "Basket (3P: 9) [A: 94-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 6
    3PG: 00-02
    2PG: 03-30
    3PM: 31-40
    2PM: 41-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-34: Foul while shooting
      35-49: Missed
      50-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-91]"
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
      07-51: G Missed
      52-58: G Foul while shooting
      59-78: "3-11 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-06: "Turnover (Steal: 10-11)"
      07-12: Foul while shooting
      13-34: Missed
      35-39: Foul
      40-65: Block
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
      07-61: "G Missed (3P: 6-11)"
      62-67: G Foul while shooting
      68-89: "7-12 Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 3
    Assist: 8
    3PG: 00-07
    2PG: 08-22
    3PM: 23-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-24: Foul while shooting
      25-50: Missed
      51-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-79: "3-12 Missed (3P: 3-11)"
      80-86: Foul while shooting
      87-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 13
    3PG: 00-13
    2PG: 14-23
    3PM: 24-81
    2PM: 82-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-14: Foul while shooting
      15-47: Missed
      48-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-86]"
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
      07-47: G Missed
      48-51: G Foul while shooting
      52-71: "G Turnover (Off Foul: 6)"
      72-86: 9-11 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-19: Foul while shooting
      20-51: Missed
      52-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 38
    "!": no
