format: 1
for: bankshot
id: MIN
name: Minnesota Lynx
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.4
home edge: 0.5
stays: Myisha Hines-Allen (2 of 2), Sika Koné (1 of 2)
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 202
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-43: "G Missed (3P: 7-10)"
    44-51: G Foul while shooting
    52-67: "G Turnover (Off Foul: 6)"
    68-78: G Assist
    79-99: "Basket (3P: 8-11) [A: 79-95]"
  Off Reb: 2
  Def Reb: 4
  Assist: 15
  3PG: 00-09
  2PG: 10-31
  3PM: 32-58
  2PM: 59-99
  DEFENSE:
    00-17: "Turnover (Steal: 2, 7-12)"
    18-23: Foul while shooting
    24-58: Missed
    59-63: Foul
    64-76: Block
    77-99: "Basket [A: 77-92]"
  INJ: 0
  "!": no
players:
  - name: Kayla McBride
    position: G
    G: 39
    GS: 39
    MP: 32
    leeway: -1
    Height: 5-11
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-58: "G Missed (3P: 6-12)"
      59-70: G Foul while shooting
      71-80: "G Turnover (Off Foul: 6)"
      81-97: 6-8 Assist
      98-99: "Basket (3P: 6-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-16
    2PG: 17-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23: Foul while shooting
      24-76: Missed
      77: Foul
      78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 1
    "!": no
  - name: Napheesa Collier
    G: 34
    GS: 34
    MP: 35
    leeway: 5
    Height: 6-1
    Scoring: 23.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 8-10)"
      50-61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-84: 6-12 Assist
      85-99: "Basket (3P: 10-12) [A: 85-98]"
    Off Reb: 5
    Def Reb: 8
    Assist: 13
    3PG: 00-03
    2PG: 04-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-28: Foul while shooting
      29-30: Missed
      31-35: Foul
      36-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 6
    "!": no
  - name: Bridget Carleton
    G: 39
    GS: 36
    MP: 30
    leeway: -1
    Height: 6-1
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 5-12)"
      61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-84: 2, 7-12 Assist
      85-99: "Basket (3P: 2, 5-12) [A: 85-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-21
    2PG: 22-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-26: Foul while shooting
      27-65: Missed
      66-70: Foul
      71-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 1
    "!": no
  - name: Courtney Williams
    position: G
    G: 40
    GS: 40
    MP: 27
    leeway: -1
    Height: 5-8
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 2, 9-10)"
      49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-82: 5-12 Assist
      83-99: "Basket (3P: 10-11) [A: 83-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 27
    3PG: 00-03
    2PG: 04-30
    3PM: 31-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-24: Foul while shooting
      25-52: Missed
      53-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 0
    "!": no
  - name: Alanna Smith
    G: 39
    GS: 39
    MP: 27
    leeway: 1
    Height: 6-4
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-47: "G Missed (3P: 7-11)"
      48-50: G Foul while shooting
      51-70: "G Turnover (Off Foul: 6)"
      71-87: 9-11 Assist
      88-99: "Basket (3P: 6-8) [A: 88-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-12)"
      25-43: Foul while shooting
      44: Missed
      45-60: Foul
      61-88: Block
      89-99: "Basket [A: 89-95]"
    INJ: 1
    "!": yes
  - name: Natisha Hiedeman
    position: G
    G: 40
    GS: 0
    MP: 15
    leeway: 0
    Height: 5-8
    Scoring: 12.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: "G Missed (3P: 7-12)"
      66: G Foul while shooting
      67-82: "6-8 Turnover (Off Foul: 6)"
      83-86: Assist
      87-99: "Basket (3P: 8-10) [A: 87-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 20
    3PG: 00-07
    2PG: 08-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-38: Foul while shooting
      39-64: Missed
      65-74: Foul
      75-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 0
    "!": no
  - name: Dorka Juhász
    G: 34
    GS: 7
    MP: 16
    leeway: 0
    Height: 6-5
    Scoring: 11.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 8-11)"
      56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-81: 12 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-04
    2PG: 05-32
    3PM: 33-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-19: Foul while shooting
      20-62: Missed
      63-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 6
    "!": no
  - name: Cecilia Zandalasini
    G: 40
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-2
    Scoring: 14.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 7-11)"
      49-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-86: 12 Assist
      87-99: "Basket (3P: 7-11) [A: 87-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-39: Foul while shooting
      40-53: Missed
      54-71: Foul
      72-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 0
    "!": yes
  - name: Myisha Hines-Allen
    G: 13
    GS: 1
    MP: 18
    leeway: 1
    Height: 6-1
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 9-12)"
      34-49: G Foul while shooting
      50-70: "G Turnover (Off Foul: 6)"
      71-92: 7-10 Assist
      93-99: "Basket (3P: 10-11) [A: 93-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 16
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-43: Foul while shooting
      44-62: Missed
      63-80: Foul
      81-88: Block
      89-99: "Basket [A: 89-95]"
    INJ: 27
    "!": no
  - name: Diamond Miller
    G: 21
    GS: 4
    MP: 10
    leeway: 0
    Height: 6-3
    Scoring: 11.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 7-11)"
      61-70: 9-11 Foul while shooting
      71-93: "Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket (3P: 9-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-05
    2PG: 06-23
    3PM: 24-53
    2PM: 54-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-32: Foul while shooting
      33-67: Missed
      68-80: Foul
      81-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 19
    "!": no
  - name: Alissa Pili
    G: 22
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-2
    Scoring: 14.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 2, 5-12)"
      54-56: G Foul while shooting
      57-86: "9-11 Turnover (Off Foul: 6)"
      87-90: Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    3PG: 00-11
    2PG: 12-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-41: Foul while shooting
      42-59: Missed
      60-78: Foul
      79-88: Block
      89-99: "Basket [A: 89-95]"
    INJ: 18
    "!": no
  - name: Olivia Époupa
    position: G
    G: 17
    GS: 0
    MP: 7
    leeway: 0
    Height: 5-5
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-25: G Missed
      26: G Foul while shooting
      27-69: "G Turnover (Off Foul: 6)"
      70-98: 8-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 24
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-37: "Turnover (Steal: 3-12)"
      38-59: Foul while shooting
      60-70: Missed
      71-88: Foul
      89-93: Block
      94-99: "Basket [A: 94-97]"
    INJ: 23
    "!": no
  - name: Sika Koné
    G: 17
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-3
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: G Missed
      57-68: G Foul while shooting
      69-89: "2, 8-10 Turnover (Off Foul: 6)"
      90-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-31: Foul while shooting
      32-63: Missed
      64-76: Foul
      77-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 23
    "!": no
  - name: Taylor Soule
    position: SF
    G: 2
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-1
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-62: G Missed
      63-67: G Foul while shooting
      68-87: "8-11 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-22: Foul while shooting
      23-61: Missed
      62-67: Foul
      68-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 38
    "!": no
