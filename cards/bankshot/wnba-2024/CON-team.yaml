format: 1
for: bankshot
id: CON
name: Connecticut Sun
season: WNBA 2024
games: 40
stays: Marina Mabrey (2 of 2), Rachel Banham (1 of 2), Moriah Jefferson (2 of 2), Celeste Taylor (3 of 3), Queen Egbo (1 of 3)
Fast Break Defense: 0
Press: X
Pace: -2
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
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
      00-04: G Foul
      05-14: "G Missed (3P: 11)"
      15-24: G Foul while shooting
      25-56: "G Turnover (Off Foul: 6)"
      57-92: 9-10 Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 32
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-25: "Turnover (Steal: 6-10)"
      26-27: Foul while shooting
      28-67: Missed
      68: Foul
      69-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 0
    "!": no
  - name: DeWanna Bonner
    position: F/G
    G: 40
    GS: 39
    MP: 32
    leeway: 5
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 2, 7-10)"
      60-70: G Foul while shooting
      71-75: "G Turnover (Off Foul: 6)"
      76-82: 3-12 Assist
      83-99: "Basket (3P: 8-10) [A: 83-99]"
    Off Reb: 3
    Def Reb: 9
    Assist: 9
    3PG: 00-07
    2PG: 08-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 7-10)"
      23-24: Foul while shooting
      25-60: Missed
      61: Foul
      62-76: Block
      77-99: "Basket [A: 77-90]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 8-10)"
      56-69: G Foul while shooting
      70-80: "5-11 Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket (3P: 9-10) [A: 88-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-47
    2PM: 48-99
    DEFENSE:
      00-30: "Turnover (Steal: 2, 5-10)"
      31-44: Foul while shooting
      45-60: Missed
      61-70: Foul
      71-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 1
    "!": no
  - name: Tyasha Harris
    position: G
    G: 39
    GS: 38
    MP: 29
    leeway: 4
    Height: 5-10
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 7-11)"
      60-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-99: "11-12 Basket (3P: 2, 6-8) [A: 74-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-27: Foul while shooting
      28-63: Missed
      64-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 1
    "!": no
  - name: Brionna Jones
    G: 40
    GS: 40
    MP: 27
    leeway: 4
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 11-12)"
      40-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-75: 5-11 Assist
      76-99: "Basket (3P: 12%48) [A: 76-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-27: "Turnover (Steal: 6-11)"
      28-47: Foul while shooting
      48-53: Missed
      54-69: Foul
      70-88: Block
      89-99: "Basket [A: 89-95]"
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
      07-49: "G Missed (3P: 7-11)"
      50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-67: G Assist
      68-99: "11-12 Basket (3P: 7-10) [A: 68-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 7-10)"
      23-41: Foul while shooting
      42-53: Missed
      54-68: Foul
      69-86: Block
      87-99: "Basket [A: 87-94]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: G Missed
      43-56: G Foul while shooting
      57-88: "8-10 Turnover (Off Foul: 6)"
      89-99: "Basket [A: 89-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 4
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 6-8)"
      21-42: Foul while shooting
      43-46: Missed
      47-63: Foul
      64-87: Block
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
      07-59: "G Missed (3P: 6-10)"
      60-80: G Foul while shooting
      81-97: "11 Turnover (Off Foul: 6)"
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-10
    2PG: 11-25
    3PM: 26-63
    2PM: 64-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-32: Foul while shooting
      33-56: Missed
      57-64: Foul
      65-81: Block
      82-99: "Basket [A: 82-92]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "G Missed (3P: 9-12)"
      69-85: 2, 7-10 Foul while shooting
      86-93: "Turnover (Off Foul: 6)"
      94-99: "Basket (3P: 10-12) [A: 94-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-25
    3PM: 26-42
    2PM: 43-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 7-10)"
      23-33: Foul while shooting
      34-71: Missed
      72-79: Foul
      80-81: Block
      82-99: "Basket [A: 82-92]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-72: "G Missed (3P: 5-11)"
      73: G Foul while shooting
      74-82: "3-12 Turnover (Off Foul: 6)"
      83-90: Assist
      91-99: "Basket (3P: 5-10) [A: 91-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-15
    2PG: 16-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 7-10)"
      22-43: Foul while shooting
      44-51: Missed
      52-68: Foul
      69-87: Block
      88-99: "Basket [A: 88-94]"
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
      07-73: "G Missed (3P: 2, 7-10)"
      74-79: 5-10 Foul while shooting
      80-91: "Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 2, 9-10) [A: 92-99]"
    Off Reb: 4
    Def Reb: 9
    Assist: 7
    3PG: 00-06
    2PG: 07-27
    3PM: 28-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 9-10)"
      15-27: Foul while shooting
      28-43: Missed
      44-53: Foul
      54-80: Block
      81-99: "Basket [A: 81-92]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 2, 7-12)"
      55-61: G Foul while shooting
      62-75: "G Turnover (Off Foul: 6)"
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
      00-40: "Turnover (Steal: 3-12)"
      41-62: Foul while shooting
      63-70: Missed
      71-87: Foul
      88-93: Block
      94-99: "Basket [A: 94-97]"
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
      07-64: "G Missed (3P: 6-12)"
      65-70: G Foul while shooting
      71-88: "9-11 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 6-8)"
      21-28: Foul while shooting
      29-64: Missed
      65-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 32
    "!": no
  - name: Celeste Taylor
    position: G
    G: 2
    GS: 0
    MP: 6
    leeway: -1
    Height: 5-11
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-65: G Foul while shooting
      66-84: "7-10 Turnover (Off Foul: 6)"
      85-93: Assist
      94-99: "Basket [A: 94-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-20: "Turnover (Steal: 7-10)"
      21-37: Foul while shooting
      38-61: Missed
      62-74: Foul
      75-84: Block
      85-99: "Basket [A: 85-93]"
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
      07-62: G Missed
      63-71: G Foul while shooting
      72-87: "2, 6-8 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-31: Foul while shooting
      32-63: Missed
      64-71: Foul
      72-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 37
    "!": no
