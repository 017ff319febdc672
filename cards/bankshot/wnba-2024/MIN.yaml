format: 1
for: bankshot
id: MIN
name: Minnesota Lynx
season: WNBA 2024
games: 40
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
    leeway: 0
    Height: 5-11
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 6-12)"
      58-69: G Foul while shooting
      70-80: "G Turnover (Off Foul: 6)"
      81-97: 6-8 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-16
    2PG: 17-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22: Foul while shooting
      23-72: Missed
      73: Foul
      74-75: Block
      76-99: "Basket [A: 76-90]"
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
      00-06: G Foul
      07-50: "G Missed (3P: 7-8)"
      51-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-86: 2, 7-10 Assist
      87-99: "Basket (3P: 10-12) [A: 87-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 13
    3PG: 00-03
    2PG: 04-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-9)"
      22-24: Foul while shooting
      25-31: Missed
      32-33: Foul
      34-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 6
    "!": no
  - name: Bridget Carleton
    G: 39
    GS: 36
    MP: 30
    leeway: 2
    Height: 6-1
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 2, 5-12)"
      59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-83: 5-9 Assist
      84-99: "Basket (3P: 2, 5-12) [A: 84-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 10
    3PG: 00-21
    2PG: 22-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-23: Foul while shooting
      24-66: Missed
      67-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 1
    "!": no
  - name: Courtney Williams
    position: G
    G: 40
    GS: 40
    MP: 27
    leeway: 0
    Height: 5-8
    Scoring: 16.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 2, 9-10)"
      45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-82: 5-12 Assist
      83-99: "Basket (3P: 10-11) [A: 83-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 27
    3PG: 00-03
    2PG: 04-30
    3PM: 31-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-10)"
      18-23: Foul while shooting
      24-57: Missed
      58-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-90]"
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
      00-06: G Foul
      07-46: "G Missed (3P: 7-11)"
      47-50: G Foul while shooting
      51-70: "G Turnover (Off Foul: 6)"
      71-88: 2, 9-10 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-11)"
      26-41: Foul while shooting
      42-44: Missed
      45-57: Foul
      58-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 1
    "!": yes
  - name: Natisha Hiedeman
    position: G
    G: 40
    GS: 0
    MP: 15
    leeway: -1
    Height: 5-8
    Scoring: 12.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 7-11)"
      61: G Foul while shooting
      62-80: "6-10 Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-07
    2PG: 08-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-35: Foul while shooting
      36-62: Missed
      63-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 0
    "!": no
  - name: Dorka Juhász
    G: 34
    GS: 7
    MP: 16
    leeway: 0
    Height: 6-5
    Scoring: 11.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 8-11)"
      53: G Foul while shooting
      54-68: "3-12 Turnover (Off Foul: 6)"
      69-80: Assist
      81-99: "Basket (3P: 9-10) [A: 81-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-04
    2PG: 05-32
    3PM: 33-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-20: Foul while shooting
      21-62: Missed
      63-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-90]"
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
      49: G Foul while shooting
      50-65: "3-12 Turnover (Off Foul: 6)"
      66-81: Assist
      82-99: "Basket (3P: 7-12) [A: 82-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-10)"
      19-40: Foul while shooting
      41-55: Missed
      56-72: Foul
      73-86: Block
      87-99: "Basket [A: 87-94]"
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
      07-36: "G Missed (3P: 9-12)"
      37-53: G Foul while shooting
      54-74: "G Turnover (Off Foul: 6)"
      75-91: 8-11 Assist
      92-99: "Basket (3P: 10-12) [A: 92-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 7-12)"
      20-41: Foul while shooting
      42-62: Missed
      63-79: Foul
      80-86: Block
      87-99: "Basket [A: 87-94]"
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
      00-06: G Foul
      07-56: "G Missed (3P: 7-10)"
      57-64: 5-11 Foul while shooting
      65-85: "Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-05
    2PG: 06-23
    3PM: 24-53
    2PM: 54-99
    DEFENSE:
      00-19: "Turnover (Steal: 7-12)"
      20-37: Foul while shooting
      38-66: Missed
      67-79: Foul
      80-84: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 5-12)"
      48-50: G Foul while shooting
      51-84: "8-11 Turnover (Off Foul: 6)"
      85-88: Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-9)"
      22-43: Foul while shooting
      44-63: Missed
      64-80: Foul
      81-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 18
    "!": no
  - name: Olivia Époupa
    position: G
    G: 17
    GS: 0
    MP: 7
    leeway: -1
    Height: 5-5
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-22: G Missed
      23: G Foul while shooting
      24-62: "G Turnover (Off Foul: 6)"
      63-99: 6-8 Assist
    Off Reb: 6
    Def Reb: 6
    Assist: 24
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-39: "Turnover (Steal: 3-12)"
      40-57: Foul while shooting
      58-73: Missed
      74-86: Foul
      87-90: Block
      91-99: "Basket [A: 91-95]"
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
      07-55: G Missed
      56-69: G Foul while shooting
      70-90: "7-8 Turnover (Off Foul: 6)"
      91-99: "Basket [A: 91-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-27: Foul while shooting
      28-65: Missed
      66-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-91]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: G Missed
      58-62: G Foul while shooting
      63-83: "2, 7-12 Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-24: Foul while shooting
      25-62: Missed
      63-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 38
    "!": no
