format: 1
for: bankshot
id: LVA
name: Las Vegas Aces
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 5.5
home edge: 0.2
swing bonus: 6
stays: Queen Egbo (2 of 3)
Fast Break Defense: -1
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
    leeway: 2
    Height: 6-4
    Scoring: 30.8
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 10-11)"
      50-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-81: G Assist
      82-99: "9 Basket (3P: 11-12) [A: 82-98]"
    Off Reb: 5
    Def Reb: 15
    Assist: 9
    3PG: 00-01
    2PG: 02-35
    3PM: 36-41
    2PM: 42-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18: Foul while shooting
      19-24: Missed
      25: Foul
      26-71: Block
      72-99: "Basket [A: 72-88]"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 2, 7-12)"
      60-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "9-10 Basket (3P: 2, 7-10) [A: 82-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-13
    2PG: 14-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-64: Missed
      65-73: Foul
      74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 2
    "!": no
  - name: Jackie Young
    position: G
    G: 37
    GS: 37
    MP: 33
    leeway: -1
    Height: 6-0
    Scoring: 19.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 2, 7-12)"
      57-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-84: G Assist
      85-99: "11 Basket (3P: 8-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 22
    3PG: 00-09
    2PG: 10-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-22: Foul while shooting
      23-60: Missed
      61-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 3
    "!": no
  - name: Alysha Clark
    G: 40
    GS: 18
    MP: 24
    leeway: -1
    Height: 5-11
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 3-11)"
      46: G Foul while shooting
      47-71: "G Turnover (Off Foul: 6)"
      72-97: 8-10 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-29
    3PM: 30-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-33: Foul while shooting
      34-51: Missed
      52-67: Foul
      68-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-79: "4-11 Missed (3P: 4-11)"
      80: Foul while shooting
      81-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 7-12) [A: 97-99]"
    Off Reb: 3
    Def Reb: 13
    Assist: 6
    3PG: 00-10
    2PG: 11-23
    3PM: 24-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-23: Foul while shooting
      24-35: Missed
      36-45: Foul
      46-76: Block
      77-99: "Basket [A: 77-90]"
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
      07-45: "G Missed (3P: 2, 7-10)"
      46-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-84: 9-12 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-34: Foul while shooting
      35-53: Missed
      54-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-74: "G Turnover (Off Foul: 6)"
      75-88: 8-11 Assist
      89-99: "Basket (3P: 8-11) [A: 89-99]"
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
      21-49: Missed
      50-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-99: "9 Basket (3P: 7-10) [A: 73-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 5
    3PG: 00-12
    2PG: 13-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-36: Foul while shooting
      37-57: Missed
      58-75: Foul
      76-83: Block
      84-99: "Basket [A: 84-93]"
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
      07-57: "G Missed (3P: 2, 5-10)"
      58: G Foul while shooting
      59-75: "G Turnover (Off Foul: 6)"
      76-97: 8-11 Assist
      98-99: "Basket (3P: 3-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-22
    3PM: 23-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-18: Foul while shooting
      19-48: Missed
      49-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 6-11)"
      53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-89: 6-10 Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-99]"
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
      47-62: Foul
      63-85: Block
      86-99: "Basket [A: 86-93]"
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
      07-69: "G Missed (3P: 8-12)"
      70: G Foul while shooting
      71: "7-8 Turnover (Off Foul: 6)"
      72-88: Assist
      89-99: "Basket (3P: 2, 7-12) [A: 89-99]"
    Off Reb: 0
    Def Reb: 5
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-26: Foul while shooting
      27-57: Missed
      58-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-91]"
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
      48-52: "G Turnover (Off Foul: 6)"
      53-61: G Assist
      62-99: "2, 8-10 Basket [A: 62-99]"
    Off Reb: 2
    Def Reb: 9
    Assist: 10
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-26: Foul while shooting
      27-41: Missed
      42-51: Foul
      52-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-47: "G Missed (3P: 8-12)"
      48-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-77: 5-12 Assist
      78-99: "Basket [A: 78-99]"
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
      16-56: Missed
      57-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-88]"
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
    Ball handler: none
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
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-56: Missed
      57-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-88]"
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
      00-06: G Foul
      07-69: 4-11 Missed
      70-78: Foul while shooting
      79-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-56: Missed
      57-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 38
    "!": no
