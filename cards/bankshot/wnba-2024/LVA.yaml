format: 1
for: bankshot
id: LVA
name: Las Vegas Aces
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 5.5
home edge: 0.5
stays: Queen Egbo (2 of 3)
Fast Break Defense: -1
Press: Z
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-11)"
    45-55: G Foul while shooting
    56-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 78-92]"
  Off Reb: 1
  Def Reb: 6
  Assist: 14
  3PG: 00-09
  2PG: 10-31
  3PM: 32-60
  2PM: 61-99
  DEFENSE:
    00-12: "Turnover (Steal: 7-12)"
    13-20: Foul while shooting
    21-51: Missed
    52-56: Foul
    57-71: Block
    72-99: "Basket [A: 72-91]"
  INJ: 0
  "!": no
players:
  - name: A'ja Wilson
    position: C
    G: 38
    GS: 38
    MP: 34
    leeway: 1
    Height: 6-4
    Scoring: 30.8
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 10-12)"
      47-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "10-12 Basket (3P: 11-12) [A: 81-98]"
    Off Reb: 4
    Def Reb: 15
    Assist: 9
    3PG: 00-01
    2PG: 02-35
    3PM: 36-41
    2PM: 42-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18: Foul while shooting
      19-20: Missed
      21: Foul
      22-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 2
    "!": no
  - name: Kelsey Plum
    position: G
    G: 38
    GS: 38
    MP: 34
    leeway: 2
    Height: 5-8
    Scoring: 20.8
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 2, 7-12)"
      54-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "9-11 Basket (3P: 2, 7-10) [A: 81-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-13
    2PG: 14-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-60: Missed
      61-71: Foul
      72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 2
    "!": no
  - name: Jackie Young
    position: G
    G: 37
    GS: 37
    MP: 33
    leeway: 0
    Height: 6-0
    Scoring: 19.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-12)"
      49-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-80: G Assist
      81-99: "9-11 Basket (3P: 8-12) [A: 81-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 22
    3PG: 00-09
    2PG: 10-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-19: Foul while shooting
      20-58: Missed
      59-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 3
    "!": no
  - name: Alysha Clark
    G: 40
    GS: 18
    MP: 24
    leeway: -1
    Height: 5-11
    Scoring: 9.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 3-12)"
      44: G Foul while shooting
      45-65: "G Turnover (Off Foul: 6)"
      66-91: 7-11 Assist
      92-99: "Basket (3P: 6-10) [A: 92-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-32: Foul while shooting
      33-46: Missed
      47-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 0
    "!": no
  - name: Kiah Stokes
    position: C
    G: 39
    GS: 29
    MP: 18
    leeway: 0
    Height: 6-3
    Scoring: 3.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 3-11)"
      64: G Foul while shooting
      65-85: "7-8 Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 3
    Def Reb: 13
    Assist: 6
    3PG: 00-10
    2PG: 11-23
    3PM: 24-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-23: Foul while shooting
      24-33: Missed
      34-43: Foul
      44-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 1
    "!": no
  - name: Tiffany Hayes
    position: G
    G: 33
    GS: 5
    MP: 21
    leeway: 0
    Height: 5-10
    Scoring: 17.5
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-42: "G Missed (3P: 7-10)"
      43-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-78: 2, 7-12 Assist
      79-99: "Basket (3P: 8-11) [A: 79-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-30: Foul while shooting
      31-48: Missed
      49-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 7
    "!": no
  - name: Chelsea Gray
    position: G
    G: 27
    GS: 25
    MP: 26
    leeway: -1
    Height: 5-11
    Scoring: 13.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 7-10)"
      46-48: G Foul while shooting
      49-70: "G Turnover (Off Foul: 6)"
      71-87: 7-11 Assist
      88-99: "Basket (3P: 8-12) [A: 88-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 24
    3PG: 00-08
    2PG: 09-28
    3PM: 29-56
    2PM: 57-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-20: Foul while shooting
      21-33: Missed
      34: Foul
      35-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 13
    "!": no
  - name: Megan Gustafson
    position: C
    G: 38
    GS: 7
    MP: 11
    leeway: -1
    Height: 6-4
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 5-11)"
      57-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68: G Assist
      69-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 69-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 5
    3PG: 00-12
    2PG: 13-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-33: Foul while shooting
      34-51: Missed
      52-70: Foul
      71-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 2
    "!": yes
  - name: Kate Martin
    position: G
    G: 34
    GS: 2
    MP: 12
    leeway: -1
    Height: 6-0
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-82: "G Turnover (Off Foul: 6)"
      83-97: 11-12 Assist
      98-99: "Basket (3P: 2-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-22
    3PM: 23-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-40: Missed
      41-49: Foul
      50-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 6
    "!": no
  - name: Sydney Colson
    position: G
    G: 31
    GS: 1
    MP: 8
    leeway: 0
    Height: 5-8
    Scoring: 12.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 6-11)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-84: 5-12 Assist
      85-99: "Basket (3P: 7-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-12
    2PG: 13-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-41: Foul while shooting
      42: Missed
      43-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 9
    "!": no
  - name: Kierstan Bell
    G: 6
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-1
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 8-12)"
      69: G Foul while shooting
      70-72: "6-8 Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket (3P: 2, 7-12) [A: 84-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-25: Foul while shooting
      26-52: Missed
      53-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 34
    "!": no
  - name: Queen Egbo
    position: F/C
    G: 3
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-4
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: G Missed
      52-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "12 Basket [A: 75-99]"
    Off Reb: 3
    Def Reb: 9
    Assist: 10
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-29: Foul while shooting
      30-32: Missed
      33-43: Foul
      44-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 37
    "!": no
  - name: Emma Cannon
    position: PF
    G: 5
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-3
    Scoring: 13.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 8-12)"
      53-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-85: 9-10 Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 13
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-50: Missed
      51-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 35
    "!": no
  - name: Dyaisha Fair
    position: SF
    G: 1
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-1
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: "G Missed (3P: 7-8)"
      66-71: G Foul while shooting
      72-82: "8-10 Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-03
    2PG: 04-29
    3PM: 30-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-49: Missed
      50-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 39
    "!": no
  - name: Jessika Carter
    position: SF
    G: 2
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-1
    Scoring: 10.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: 3-11 Missed
      66-75: Foul while shooting
      76-87: "Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-49: Missed
      50-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 38
    "!": no
