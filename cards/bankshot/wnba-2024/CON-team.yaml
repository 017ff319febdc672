format: 1
for: bankshot
id: CON
name: Connecticut Sun
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: 6.5
home edge: 0.3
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
      00-05: G Foul
      06-14: "G Missed (3P: 12)"
      15-27: G Foul while shooting
      28-57: "G Turnover (Off Foul: 6)"
      58-92: 10-12 Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 32
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-27: "Turnover (Steal: 6-11)"
      28: Foul while shooting
      29-64: Missed
      65: Foul
      66-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-62: "G Missed (3P: 7-11)"
      63-71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "10-11 Basket (3P: 7-8) [A: 80-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 9
    3PG: 00-07
    2PG: 08-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-23: "Turnover (Steal: 7-11)"
      24: Foul while shooting
      25-57: Missed
      58: Foul
      59-73: Block
      74-99: "Basket [A: 74-89]"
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
      56-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-83: 8-10 Assist
      84-99: "Basket (3P: 10-12) [A: 84-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-27
    3PM: 28-47
    2PM: 48-99
    DEFENSE:
      00-32: "Turnover (Steal: 5-12)"
      33-44: Foul while shooting
      45-59: Missed
      60-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-93]"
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
      00-07: G Foul
      08-61: "G Missed (3P: 2, 7-10)"
      62-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-99: "10-12 Basket (3P: 6-8) [A: 72-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 7-12)"
      25-29: Foul while shooting
      30-63: Missed
      64-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-90]"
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
      07-43: "G Missed (3P: 11-12)"
      44-63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-75: 2, 5-10 Assist
      76-99: "Basket (3P: 12%37) [A: 76-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-37
    3PM: 38-40
    2PM: 41-99
    DEFENSE:
      00-28: "Turnover (Steal: 6-12)"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-65: G Assist
      66-99: "10-11 Basket (3P: 2, 7-10) [A: 66-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 16
    3PG: 00-13
    2PG: 14-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-24: "Turnover (Steal: 7-12)"
      25-39: Foul while shooting
      40-52: Missed
      53-64: Foul
      65-82: Block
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
      07-42: G Missed
      43-59: G Foul while shooting
      60-85: "7-8 Turnover (Off Foul: 6)"
      86-99: "Basket [A: 86-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 4
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-43: Foul while shooting
      44: Missed
      45-63: Foul
      64-90: Block
      91-99: "Basket [A: 91-95]"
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
      07-64: "G Missed (3P: 7-11)"
      65-83: 4-11 Foul while shooting
      84-97: "Turnover (Off Foul: 6)"
      98-99: "Basket (3P: 5-9) [A: 98-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-10
    2PG: 11-25
    3PM: 26-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 7-11)"
      23-37: Foul while shooting
      38-51: Missed
      52-64: Foul
      65-82: Block
      83-99: "Basket [A: 83-92]"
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
      00-07: G Foul
      08-70: "G Missed (3P: 7-8)"
      71-88: 8-11 Foul while shooting
      89-92: "Turnover (Off Foul: 6)"
      93-99: "Basket (3P: 10-12) [A: 93-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-25
    3PM: 26-42
    2PM: 43-99
    DEFENSE:
      00-24: "Turnover (Steal: 7-12)"
      25-32: Foul while shooting
      33-68: Missed
      69-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-91]"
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
      07-68: "G Missed (3P: 5-10)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-82: 3-12 Assist
      83-99: "Basket (3P: 5-10) [A: 83-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-15
    2PG: 16-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-26: "Turnover (Steal: 6-10)"
      27-48: Foul while shooting
      49-57: Missed
      58-76: Foul
      77-88: Block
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-80: "3-12 Missed (3P: 2, 7-10)"
      81-84: Foul while shooting
      85-91: "Turnover (Off Foul: 6)"
      92-99: "Basket (3P: 9-11) [A: 92-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-06
    2PG: 07-27
    3PM: 28-55
    2PM: 56-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 9-10)"
      16-31: Foul while shooting
      32-42: Missed
      43-56: Foul
      57-80: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 2, 7-12)"
      65-69: G Foul while shooting
      70-81: "G Turnover (Off Foul: 6)"
      82-84: 10-12 Assist
      85-99: "Basket (3P: 6-8) [A: 85-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-09
    2PG: 10-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-37: "Turnover (Steal: 3-11)"
      38-57: Foul while shooting
      58-67: Missed
      68-84: Foul
      85-90: Block
      91-99: "Basket [A: 91-95]"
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
      07-66: "G Missed (3P: 6-12)"
      67-73: G Foul while shooting
      74-88: "9 Turnover (Off Foul: 6)"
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
      21-31: Foul while shooting
      32-60: Missed
      61-69: Foul
      70-78: Block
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
      07-59: G Missed
      60-66: G Foul while shooting
      67-82: "2, 7-10 Turnover (Off Foul: 6)"
      83-92: Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-37: Foul while shooting
      38-59: Missed
      60-73: Foul
      74-82: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-65: G Missed
      66-74: G Foul while shooting
      75-87: "2, 8-10 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 12
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-21: "Turnover (Steal: 7-10)"
      22-32: Foul while shooting
      33-60: Missed
      61-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 37
    "!": no
