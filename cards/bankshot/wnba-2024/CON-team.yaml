format: 1
for: bankshot
id: CON
name: Connecticut Sun
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.5
home edge: 0.2
swing bonus: 6
stays: Marina Mabrey (2 of 2), Moriah Jefferson (2 of 2), Rachel Banham (1 of 2), Celeste Taylor (3 of 3), Queen Egbo (1 of 3)
Fast Break Defense: 0
Press: X
Pace: -3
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
    00-05: G Foul
    06-42: "G Missed (3P: 8-11)"
    43-55: G Foul while shooting
    56-69: "G Turnover (Off Foul: 6)"
    70-80: 2, 6-8 Assist
    81-99: "Basket (3P: 9-11) [A: 81-93]"
  Off Reb: 3
  Def Reb: 6
  Assist: 13
  3PG: 00-05
  2PG: 06-30
  3PM: 31-51
  2PM: 52-99
  DEFENSE:
    00-21: "Turnover (Steal: 7-11)"
    22-29: Foul while shooting
    30-57: Missed
    58-63: Foul
    64-75: Block
    76-99: "Basket [A: 76-92]"
  INJ: 0
  "!": no
players:
  - name: Alyssa Thomas
    G: 40
    GS: 40
    MP: 32
    leeway: 5
    Height: 6-2
    Scoring: 13
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-16: "G Missed (3P: 11)"
      17-28: G Foul while shooting
      29-57: "G Turnover (Off Foul: 6)"
      58-93: 10-12 Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 32
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-30: "Turnover (Steal: 6-11)"
      31-32: Foul while shooting
      33-67: Missed
      68-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 0
    "!": no
  - name: DeWanna Bonner
    position: F/G
    G: 40
    GS: 39
    MP: 32
    leeway: 4
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 7-11)"
      69-76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-83: 2, 5-10 Assist
      84-99: "Basket (3P: 8-10) [A: 84-99]"
    Off Reb: 3
    Def Reb: 9
    Assist: 9
    3PG: 00-07
    2PG: 08-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-26: "Turnover (Steal: 7-12)"
      27: Foul while shooting
      28-60: Missed
      61: Foul
      62-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 0
    "!": no
  - name: DiJonai Carrington
    position: G/F
    G: 39
    GS: 39
    MP: 30
    leeway: 4
    Height: 5-11
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 8-10)"
      60-73: G Foul while shooting
      74-79: "5-11 Turnover (Off Foul: 6)"
      80-86: Assist
      87-99: "Basket (3P: 9-10) [A: 87-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-47
    2PM: 48-99
    DEFENSE:
      00-34: "Turnover (Steal: 5-11)"
      35-46: Foul while shooting
      47-59: Missed
      60-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 1
    "!": no
  - name: Tyasha Harris
    position: G
    G: 39
    GS: 38
    MP: 29
    leeway: 2
    Height: 5-10
    Scoring: 14.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 7-10)"
      62-66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-99: "10-11 Basket (3P: 6-8) [A: 73-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-27: "Turnover (Steal: 7-12)"
      28-31: Foul while shooting
      32-65: Missed
      66-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 1
    "!": no
  - name: Brionna Jones
    G: 40
    GS: 40
    MP: 27
    leeway: 4
    Height: 6-3
    Scoring: 20
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 11-12)"
      45-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-74: 4-11 Assist
      75-99: "Basket (3P: 12%35) [A: 75-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-31: "Turnover (Steal: 6-12)"
      32-53: Foul while shooting
      54: Missed
      55-72: Foul
      73-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 0
    "!": yes
  - name: Marina Mabrey
    position: G
    G: 16
    GS: 3
    MP: 27
    leeway: 4
    Height: 5-11
    Scoring: 21.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 7-12)"
      57: G Foul while shooting
      58-59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "10-11 Basket (3P: 7-10) [A: 66-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-29: "Turnover (Steal: 5-9)"
      30-45: Foul while shooting
      46-55: Missed
      56-68: Foul
      69-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 24
    "!": yes
  - name: Olivia Nelson-Ododa
    position: C
    G: 37
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-5
    Scoring: 11.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: G Missed
      42-59: G Foul while shooting
      60-89: "9-11 Turnover (Off Foul: 6)"
      90-99: "Basket [A: 90-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 4
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 6-8)"
      24-45: Foul while shooting
      46: Missed
      47-64: Foul
      65-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 3
    "!": yes
  - name: Veronica Burton
    position: G
    G: 31
    GS: 1
    MP: 13
    leeway: 2
    Height: 5-9
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 6-10)"
      64-84: 2, 5-12 Foul while shooting
      85-89: "Turnover (Off Foul: 6)"
      90-94: Assist
      95-99: "Basket (3P: 2, 7-12) [A: 95-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-10
    2PG: 11-25
    3PM: 26-63
    2PM: 64-99
    DEFENSE:
      00-28: "Turnover (Steal: 6-10)"
      29-47: Foul while shooting
      48-53: Missed
      54-69: Foul
      70-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 9
    "!": no
  - name: Tiffany Mitchell
    position: G
    G: 24
    GS: 0
    MP: 16
    leeway: 2
    Height: 5-9
    Scoring: 12
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-74: "G Missed (3P: 9-12)"
      75-90: 10-12 Foul while shooting
      91: "Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-25
    3PM: 26-42
    2PM: 43-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 7-10)"
      25-39: Foul while shooting
      40-67: Missed
      68-80: Foul
      81-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 16
    "!": no
  - name: Rachel Banham
    position: G
    G: 21
    GS: 0
    MP: 13
    leeway: 2
    Height: 5-10
    Scoring: 14.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 2, 5-10)"
      71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-81: G Assist
      82-99: "11 Basket (3P: 5-10) [A: 82-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-15
    2PG: 16-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-26: "Turnover (Steal: 7-11)"
      27-48: Foul while shooting
      49-54: Missed
      55-73: Foul
      74-88: Block
      89-99: "Basket [A: 89-95]"
    INJ: 19
    "!": no
  - name: Astou Ndour-Fall
    position: C/F
    G: 22
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-5
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-73: "G Missed (3P: 7-11)"
      74-80: 6-10 Foul while shooting
      81-90: "Turnover (Off Foul: 6)"
      91-99: "Basket (3P: 2, 9-10) [A: 91-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 7
    3PG: 00-06
    2PG: 07-27
    3PM: 28-55
    2PM: 56-99
    DEFENSE:
      00-18: "Turnover (Steal: 9-10)"
      19-38: Foul while shooting
      39-44: Missed
      45-60: Foul
      61-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 18
    "!": no
  - name: Moriah Jefferson
    position: G
    G: 9
    GS: 0
    MP: 7
    leeway: 1
    Height: 5-6
    Scoring: 12.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-63: "G Missed (3P: 2, 7-12)"
      64-71: G Foul while shooting
      72-75: "G Turnover (Off Foul: 6)"
      76-88: 7-10 Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-09
    2PG: 10-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-42: "Turnover (Steal: 3-12)"
      43-62: Foul while shooting
      63-69: Missed
      70-86: Foul
      87-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 31
    "!": no
  - name: Caitlin Bickle
    G: 8
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-1
    Scoring: 8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: "G Missed (3P: 6-12)"
      70-76: 5-11 Foul while shooting
      77-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 6-8)"
      24-33: Foul while shooting
      34-62: Missed
      63-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 32
    "!": no
  - name: Celeste Taylor
    position: G
    G: 2
    GS: 0
    MP: 6
    leeway: 1
    Height: 5-11
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: G Missed
      60-67: G Foul while shooting
      68-79: "6-10 Turnover (Off Foul: 6)"
      80-89: Assist
      90-99: "Basket [A: 90-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-24: "Turnover (Steal: 7-10)"
      25-40: Foul while shooting
      41-60: Missed
      61-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 38
    "!": no
  - name: Queen Egbo
    position: F/C
    G: 3
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-4
    Scoring: 11.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: G Missed
      68-77: G Foul while shooting
      78-87: "10-12 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 12
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-24: "Turnover (Steal: 7-10)"
      25-33: Foul while shooting
      34-61: Missed
      62-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 37
    "!": no
