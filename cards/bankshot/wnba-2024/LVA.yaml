format: 1
for: bankshot
id: LVA
name: Las Vegas Aces
season: WNBA 2024
games: 40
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
      07-45: "G Missed (3P: 10-12)"
      46-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "8-10 Basket (3P: 11) [A: 76-95]"
    Off Reb: 4
    Def Reb: 14
    Assist: 9
    3PG: 00-01
    2PG: 02-35
    3PM: 36-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16: Foul while shooting
      17-22: Missed
      23: Foul
      24-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 2
    "!": no
  - name: Kelsey Plum
    position: G
    G: 38
    GS: 38
    MP: 34
    leeway: 5
    Height: 5-8
    Scoring: 20.8
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 2, 7-12)"
      47-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-77: G Assist
      78-99: "2, 8-10 Basket (3P: 2, 7-10) [A: 78-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-13
    2PG: 14-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-19: Foul while shooting
      20-60: Missed
      61-68: Foul
      69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 2
    "!": no
  - name: Jackie Young
    position: G
    G: 37
    GS: 37
    MP: 33
    leeway: 2
    Height: 6-0
    Scoring: 19.2
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 7-12)"
      42-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-79: G Assist
      80-99: "7-8 Basket (3P: 8-12) [A: 80-97]"
    Off Reb: 0
    Def Reb: 6
    Assist: 22
    3PG: 00-09
    2PG: 10-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-20: Foul while shooting
      21-56: Missed
      57-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 3
    "!": no
  - name: Alysha Clark
    G: 40
    GS: 18
    MP: 24
    leeway: 0
    Height: 5-11
    Scoring: 9.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 3-11)"
      43: G Foul while shooting
      44-66: "G Turnover (Off Foul: 6)"
      67-86: 5-9 Assist
      87-99: "Basket (3P: 5-9) [A: 87-98]"
    Off Reb: 0
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-28: Foul while shooting
      29-48: Missed
      49-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-64: "G Missed (3P: 4-12)"
      65: G Foul while shooting
      66-90: "2, 9-10 Turnover (Off Foul: 6)"
      91-97: Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 3
    Def Reb: 13
    Assist: 6
    3PG: 00-10
    2PG: 11-23
    3PM: 24-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-35: Missed
      36-43: Foul
      44-70: Block
      71-99: "Basket [A: 71-88]"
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
      44-58: G Foul while shooting
      59-60: "G Turnover (Off Foul: 6)"
      61-80: 7-11 Assist
      81-99: "Basket (3P: 8-11) [A: 81-97]"
    Off Reb: 0
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-33: Foul while shooting
      34-49: Missed
      50-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 7
    "!": no
  - name: Chelsea Gray
    position: G
    G: 27
    GS: 25
    MP: 26
    leeway: 0
    Height: 5-11
    Scoring: 13.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 2, 6-8)"
      49-51: G Foul while shooting
      52-76: "G Turnover (Off Foul: 6)"
      77-86: 8-10 Assist
      87-99: "Basket (3P: 8-10) [A: 87-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 24
    3PG: 00-08
    2PG: 09-28
    3PM: 29-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-44: Missed
      45: Foul
      46-64: Block
      65-99: "Basket [A: 65-85]"
    INJ: 13
    "!": no
  - name: Megan Gustafson
    position: C
    G: 38
    GS: 7
    MP: 11
    leeway: -2
    Height: 6-4
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71: G Assist
      72-99: "10-11 Basket (3P: 7-10) [A: 72-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 5
    3PG: 00-12
    2PG: 13-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-33: Foul while shooting
      34-52: Missed
      53-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 2
    "!": yes
  - name: Kate Martin
    position: G
    G: 34
    GS: 2
    MP: 12
    leeway: -2
    Height: 6-0
    Scoring: 9.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 5-11)"
      54: G Foul while shooting
      55-74: "G Turnover (Off Foul: 6)"
      75-97: 8-12 Assist
      98-99: "Basket (3P: 3-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-22
    3PM: 23-74
    2PM: 75-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-19: Foul while shooting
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
    leeway: -2
    Height: 5-8
    Scoring: 12.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 5-10)"
      54: G Foul while shooting
      55-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-12
    2PG: 13-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-44: Foul while shooting
      45-46: Missed
      47-61: Foul
      62-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 9
    "!": no
  - name: Kierstan Bell
    G: 6
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-1
    Scoring: 14.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 8-12)"
      64: G Foul while shooting
      65-66: "G Turnover (Off Foul: 6)"
      67-86: 2, 9-10 Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-23: Foul while shooting
      24-53: Missed
      54-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-88]"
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
      00-06: G Foul
      07-43: G Missed
      44-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "2, 9-10 Basket [A: 69-96]"
    Off Reb: 4
    Def Reb: 10
    Assist: 10
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-27: Foul while shooting
      28-42: Missed
      43-51: Foul
      52-73: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 8-12)"
      44-47: G Foul while shooting
      48-64: "G Turnover (Off Foul: 6)"
      65-80: 5-9 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 0
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-51: Missed
      52-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 7-8)"
      64-68: G Foul while shooting
      69-82: "2, 6-8 Turnover (Off Foul: 6)"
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
      17-51: Missed
      52-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-86]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-67: 6-8 Foul while shooting
      68-82: "Turnover (Off Foul: 6)"
      83-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-51: Missed
      52-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 38
    "!": no
