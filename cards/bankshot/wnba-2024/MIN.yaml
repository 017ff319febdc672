format: 1
for: bankshot
id: MIN
name: Minnesota Lynx
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.4
home edge: 0.2
swing bonus: 6
stays: Myisha Hines-Allen (2 of 2), Sika Koné (1 of 2)
Fast Break Defense: -1
Press: X
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 202
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: -2
    Height: 5-11
    Scoring: 18.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 6-12)"
      58-70: G Foul while shooting
      71-77: "G Turnover (Off Foul: 6)"
      78-97: 2, 7-10 Assist
      98-99: "Basket (3P: 6-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-16
    2PG: 17-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23: Foul while shooting
      24-73: Missed
      74: Foul
      75-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 1
    "!": no
  - name: Napheesa Collier
    G: 34
    GS: 34
    MP: 35
    leeway: 3
    Height: 6-1
    Scoring: 23.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 7-8)"
      54-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-86: 2, 7-12 Assist
      87-99: "Basket (3P: 10-11) [A: 87-98]"
    Off Reb: 5
    Def Reb: 8
    Assist: 13
    3PG: 00-03
    2PG: 04-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-28: Foul while shooting
      29-30: Missed
      31-34: Foul
      35-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 6
    "!": no
  - name: Bridget Carleton
    G: 39
    GS: 36
    MP: 30
    leeway: -2
    Height: 6-1
    Scoring: 12.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 5-12)"
      62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-82: 6-12 Assist
      83-99: "Basket (3P: 5-11) [A: 83-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 10
    3PG: 00-21
    2PG: 22-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-28: Foul while shooting
      29-66: Missed
      67-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 1
    "!": no
  - name: Courtney Williams
    position: G
    G: 40
    GS: 40
    MP: 27
    leeway: -3
    Height: 5-8
    Scoring: 16.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 9-10)"
      46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-80: 3-11 Assist
      81-99: "Basket (3P: 10-11) [A: 81-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 27
    3PG: 00-03
    2PG: 04-30
    3PM: 31-42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-26: Foul while shooting
      27-55: Missed
      56-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 0
    "!": no
  - name: Alanna Smith
    G: 39
    GS: 39
    MP: 27
    leeway: 0
    Height: 6-4
    Scoring: 15.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 7-11)"
      50-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-86: 2, 8-10 Assist
      87-99: "Basket (3P: 8-11) [A: 87-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-32
    3PM: 33-59
    2PM: 60-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-93: Block
      94-99: "Basket [A: 94-97]"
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
      00-06: G Foul
      07-62: "G Missed (3P: 7-11)"
      63: G Foul while shooting
      64-76: "2, 5-10 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 20
    3PG: 00-07
    2PG: 08-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-33: Foul while shooting
      34-62: Missed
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 8-12)"
      60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-81: 9-10 Assist
      82-99: "Basket (3P: 9-10) [A: 82-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: 00-04
    2PG: 05-32
    3PM: 33-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-21: Foul while shooting
      22-60: Missed
      61-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-90]"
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
      07-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-66: "4-11 Turnover (Off Foul: 6)"
      67-82: Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 12
    3PG: 00-12
    2PG: 13-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-40: Foul while shooting
      41-56: Missed
      57-73: Foul
      74-86: Block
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
      07-31: "G Missed (3P: 9-11)"
      32-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-95: 7-10 Assist
      96-99: "Basket (3P: 10-12) [A: 96-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-45: Foul while shooting
      46-60: Missed
      61-78: Foul
      79-88: Block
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
      08-58: "G Missed (3P: 7-11)"
      59-67: 7-10 Foul while shooting
      68-85: "Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 9-12) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    3PG: 00-05
    2PG: 06-23
    3PM: 24-53
    2PM: 54-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-34: Foul while shooting
      35-66: Missed
      67-81: Foul
      82-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 19
    "!": no
  - name: Alissa Pili
    G: 22
    GS: 0
    MP: 6
    leeway: 0
    Height: 6-2
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 5-11)"
      48-49: G Foul while shooting
      50-85: "8-12 Turnover (Off Foul: 6)"
      86-89: Assist
      90-99: "Basket (3P: 7-11) [A: 90-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-11
    2PG: 12-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-43: Foul while shooting
      44-60: Missed
      61-78: Foul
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
      07-24: G Missed
      25: G Foul while shooting
      26-69: "G Turnover (Off Foul: 6)"
      70-98: 8-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 24
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-37: "Turnover (Steal: 3-12)"
      38-57: Foul while shooting
      58-70: Missed
      71-86: Foul
      87-91: Block
      92-99: "Basket [A: 92-96]"
    INJ: 23
    "!": no
  - name: Sika Koné
    G: 17
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-3
    Scoring: 13.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: G Missed
      51-60: G Foul while shooting
      61-82: "6-12 Turnover (Off Foul: 6)"
      83-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 8
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-36: Foul while shooting
      37-63: Missed
      64-78: Foul
      79-84: Block
      85-99: "Basket [A: 85-93]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: G Missed
      61-63: G Foul while shooting
      64-81: "6-10 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-23: Foul while shooting
      24-62: Missed
      63-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 38
    "!": no
