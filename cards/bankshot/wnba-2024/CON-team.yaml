format: 1
for: bankshot
id: CON
name: Connecticut Sun
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.5
home edge: 0.5
stays: Marina Mabrey (2 of 2), Moriah Jefferson (2 of 2), Rachel Banham (1 of 2), Celeste Taylor (3 of 3), Queen Egbo (1 of 3)
Fast Break Defense: 0
Press: X
Pace: -3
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-17: "G Missed (3P: 12)"
      18-29: G Foul while shooting
      30-60: "G Turnover (Off Foul: 6)"
      61-92: 11-12 Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 32
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-27: "Turnover (Steal: 5-9)"
      28-29: Foul while shooting
      30-63: Missed
      64-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-90]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 7-11)"
      62-70: G Foul while shooting
      71-72: "G Turnover (Off Foul: 6)"
      73-79: G Assist
      80-99: "10-11 Basket (3P: 8-10) [A: 80-99]"
    Off Reb: 3
    Def Reb: 8
    Assist: 9
    3PG: 00-07
    2PG: 08-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-23: "Turnover (Steal: 7-11)"
      24-26: Foul while shooting
      27-60: Missed
      61-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-55: "G Missed (3P: 8-10)"
      56-69: G Foul while shooting
      70-78: "3-12 Turnover (Off Foul: 6)"
      79-86: Assist
      87-99: "Basket (3P: 9-10) [A: 87-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-47
    2PM: 48-99
    DEFENSE:
      00-32: "Turnover (Steal: 5-11)"
      33-45: Foul while shooting
      46-58: Missed
      59-69: Foul
      70-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 1
    "!": no
  - name: Tyasha Harris
    position: G
    G: 39
    GS: 38
    MP: 29
    leeway: 3
    Height: 5-10
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-59: "G Missed (3P: 2, 7-10)"
      60-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-99: "10-12 Basket (3P: 2, 6-8) [A: 72-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-23: "Turnover (Steal: 7-11)"
      24-28: Foul while shooting
      29-62: Missed
      63-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-42: "G Missed (3P: 11-12)"
      43-62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-74: 2, 5-12 Assist
      75-99: "Basket (3P: 12%48) [A: 75-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-28: "Turnover (Steal: 6-11)"
      29-50: Foul while shooting
      51-54: Missed
      55-72: Foul
      73-88: Block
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
      07-53: "G Missed (3P: 7-12)"
      54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-66: G Assist
      67-99: "9 Basket (3P: 2, 7-10) [A: 67-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 7-10)"
      23-38: Foul while shooting
      39-52: Missed
      53-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-92]"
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
      07-39: G Missed
      40-54: G Foul while shooting
      55-81: "2, 6-8 Turnover (Off Foul: 6)"
      82: Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 4
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-22: "Turnover (Steal: 7-10)"
      23-44: Foul while shooting
      45: Missed
      46-63: Foul
      64-86: Block
      87-99: "Basket [A: 87-94]"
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
      07-60: "G Missed (3P: 2, 7-12)"
      61-79: G Foul while shooting
      80-92: "10-12 Turnover (Off Foul: 6)"
      93-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 19
    3PG: 00-10
    2PG: 11-25
    3PM: 26-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 7-10)"
      23-33: Foul while shooting
      34-52: Missed
      53-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-91]"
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
      07-70: "G Missed (3P: 9-12)"
      71-87: 8-11 Foul while shooting
      88-91: "Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-25
    3PM: 26-42
    2PM: 43-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 6-8)"
      21-29: Foul while shooting
      30-65: Missed
      66-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-90]"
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
      00-07: G Foul
      08-74: "G Missed (3P: 2, 5-10)"
      75: G Foul while shooting
      76-78: "G Turnover (Off Foul: 6)"
      79-83: 5-10 Assist
      84-99: "Basket (3P: 5-10) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-15
    2PG: 16-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 7-10)"
      24-45: Foul while shooting
      46-51: Missed
      52-70: Foul
      71-87: Block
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
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-74: "G Missed (3P: 2, 7-10)"
      75-81: 7-10 Foul while shooting
      82-88: "Turnover (Off Foul: 6)"
      89-99: "Basket (3P: 2, 9-10) [A: 89-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-06
    2PG: 07-27
    3PM: 28-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 9-10)"
      17-30: Foul while shooting
      31-42: Missed
      43-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 2, 7-12)"
      52-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-83: 4-12 Assist
      84-99: "Basket (3P: 6-8) [A: 84-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-09
    2PG: 10-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-42: "Turnover (Steal: 3-12)"
      43-63: Foul while shooting
      64-68: Missed
      69-85: Foul
      86-92: Block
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
      07-67: "G Missed (3P: 6-12)"
      68-73: G Foul while shooting
      74-87: "9 Turnover (Off Foul: 6)"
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
      00-21: "Turnover (Steal: 2, 6-8)"
      22-31: Foul while shooting
      32-59: Missed
      60-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 32
    "!": no
  - name: Celeste Taylor
    position: G
    G: 2
    GS: 0
    MP: 6
    leeway: 0
    Height: 5-11
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: G Missed
      56-61: G Foul while shooting
      62-77: "5-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-37: Foul while shooting
      38-57: Missed
      58-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-92]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: G Missed
      65-72: G Foul while shooting
      73-85: "7-10 Turnover (Off Foul: 6)"
      86-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 12
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-31: Foul while shooting
      32-58: Missed
      59-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 37
    "!": no
