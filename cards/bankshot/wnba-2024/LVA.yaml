format: 1
for: bankshot
id: LVA
name: Las Vegas Aces
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 5.5
home edge: 0.3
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
    leeway: 3
    Height: 6-4
    Scoring: 30.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 10-12)"
      47-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "10-12 Basket (3P: 11) [A: 81-97]"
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
    leeway: 0
    Height: 5-8
    Scoring: 20.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 2, 7-12)"
      57-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-78: G Assist
      79-99: "7-8 Basket (3P: 2, 7-10) [A: 79-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-13
    2PG: 14-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-21: Foul while shooting
      22-60: Missed
      61-70: Foul
      71: Block
      72-99: "Basket [A: 72-88]"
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
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 7-12)"
      50-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-81: G Assist
      82-99: "2, 9-10 Basket (3P: 8-12) [A: 82-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 22
    3PG: 00-09
    2PG: 10-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-20: Foul while shooting
      21-58: Missed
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
      07-49: "G Missed (3P: 3-11)"
      50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-90: 7-12 Assist
      91-99: "Basket (3P: 6-10) [A: 91-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-30: Foul while shooting
      31-49: Missed
      50-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-73: "3-12 Missed (3P: 4-12)"
      74: Foul while shooting
      75-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 3
    Def Reb: 13
    Assist: 6
    3PG: 00-10
    2PG: 11-23
    3PM: 24-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-26: Foul while shooting
      27-32: Missed
      33-44: Foul
      45-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 1
    "!": no
  - name: Tiffany Hayes
    position: G
    G: 33
    GS: 5
    MP: 21
    leeway: -1
    Height: 5-10
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 2, 7-10)"
      44-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-81: 2, 7-10 Assist
      82-99: "Basket (3P: 8-11) [A: 82-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-34: Foul while shooting
      35-51: Missed
      52-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-91]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 7-10)"
      52-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-86: 7-11 Assist
      87-99: "Basket (3P: 8-10) [A: 87-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 24
    3PG: 00-08
    2PG: 09-28
    3PM: 29-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18: Foul while shooting
      19-43: Missed
      44: Foul
      45-66: Block
      67-99: "Basket [A: 67-86]"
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
      07-57: "G Missed (3P: 5-12)"
      58-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-66: G Assist
      67-99: "9-12 Basket (3P: 2, 6-8) [A: 67-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 5
    3PG: 00-12
    2PG: 13-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-37: Foul while shooting
      38-51: Missed
      52-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-92]"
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
      00-06: G Foul
      07-65: "G Missed (3P: 6-12)"
      66: G Foul while shooting
      67-79: "G Turnover (Off Foul: 6)"
      80-97: 9-11 Assist
      98-99: "Basket (3P: 3-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-22
    3PM: 23-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-45: Missed
      46-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-87]"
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
      07-56: "G Missed (3P: 6-12)"
      57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-83: 4-11 Assist
      84-99: "Basket (3P: 7-12) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-12
    2PG: 13-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-40: Foul while shooting
      41-45: Missed
      46-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 9
    "!": no
  - name: Kierstan Bell
    G: 6
    GS: 0
    MP: 7
    leeway: 0
    Height: 6-1
    Scoring: 14.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 8-12)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-87: 12 Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-21: Foul while shooting
      22-53: Missed
      54-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 34
    "!": no
  - name: Queen Egbo
    position: F/C
    G: 3
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-4
    Scoring: 14.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-51: G Missed
      52-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "9-10 Basket [A: 70-99]"
    Off Reb: 4
    Def Reb: 10
    Assist: 10
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-26: Foul while shooting
      27-37: Missed
      38-46: Foul
      47-73: Block
      74-99: "Basket [A: 74-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-86: 2, 6-8 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-52: Missed
      53-57: Foul
      58-67: Block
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 7-8)"
      69-73: G Foul while shooting
      74-81: "9-10 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 15
    3PG: 00-03
    2PG: 04-29
    3PM: 30-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-87]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: 4-11 Missed
      69-78: Foul while shooting
      79-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 12
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 38
    "!": no
