format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 3.2
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
Fast Break Defense: -1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-41: "G Missed (3P: 7-11)"
    42-51: G Foul while shooting
    52-64: "G Turnover (Off Foul: 6)"
    65-75: G Assist
    76-99: "9 Basket (3P: 8-10) [A: 76-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-33
  3PM: 34-60
  2PM: 61-99
  DEFENSE:
    00-08: "Turnover (Steal: 2, 7-12)"
    09-16: Foul while shooting
    17-49: Missed
    50-54: Foul
    55-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Kyle Kuzma
    position: PF
    G: 64
    GS: 64
    MP: 35
    leeway: 2
    Height: 6-8
    Scoring: 24.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-12)"
      50-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-81: 7-11 Assist
      82-99: "Basket (3P: 8-11) [A: 82-95]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-12)"
      07-08: Foul while shooting
      09-49: Missed
      50: Foul
      51-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 18
    "!": no
  - name: Kristaps Porziņģis
    position: C
    G: 65
    GS: 65
    MP: 33
    leeway: 1
    Height: 7-2
    Scoring: 28.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-12)"
      48-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-88: 5-10 Assist
      89-99: "Basket (3P: 8-10) [A: 89-97]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-12)"
      09-20: Foul while shooting
      21-38: Missed
      39-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 17
    "!": yes
  - name: Corey Kispert
    position: SF
    G: 74
    GS: 45
    MP: 28
    leeway: -3
    Height: 6-6
    Scoring: 15.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 5-12)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "2, 6-8 Basket (3P: 2, 7-12) [A: 70-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-10)"
      09: Foul while shooting
      10-58: Missed
      59: Foul
      60-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    leeway: -3
    Height: 6-8
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-10)"
      50-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-90: 10-11 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-30: Foul while shooting
      31-52: Missed
      53-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": no
  - name: Monte Morris
    position: PG
    G: 62
    GS: 61
    MP: 27
    leeway: -3
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47: G Foul while shooting
      48: "G Turnover (Off Foul: 6)"
      49-63: G Assist
      64-99: "7-10 Basket (3P: 8-10) [A: 64-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-12)"
      09: Foul while shooting
      10-54: Missed
      55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 20
    "!": no
  - name: Bradley Beal
    position: SG
    G: 50
    GS: 50
    MP: 33
    leeway: -1
    Height: 6-4
    Scoring: 27.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-11)"
      45-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "9-12 Basket (3P: 2, 9-10) [A: 78-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-10)"
      09-10: Foul while shooting
      11-46: Missed
      47: Foul
      48-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 32
    "!": no
  - name: Daniel Gafford
    position: C
    G: 78
    GS: 47
    MP: 21
    leeway: 0
    Height: 6-10
    Scoring: 17.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-08: G Missed
      09-35: G Foul while shooting
      36-52: "G Turnover (Off Foul: 6)"
      53-74: 6-11 Assist
      75-99: "Basket [A: 75-95]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-30: Foul while shooting
      31: Missed
      32-45: Foul
      46-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 4
    "!": yes
  - name: Delon Wright
    position: PG
    G: 50
    GS: 14
    MP: 24
    leeway: 0
    Height: 6-4
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "8-12 Basket (3P: 7-8) [A: 74-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 21
    3PG: 00-09
    2PG: 10-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17: Foul while shooting
      18-55: Missed
      56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 32
    "!": no
  - name: Jordan Goodwin
    position: PG
    G: 62
    GS: 7
    MP: 18
    leeway: 0
    Height: 6-3
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 6-8)"
      53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-83: 6-11 Assist
      84-99: "Basket (3P: 9-12) [A: 84-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-30: Foul while shooting
      31-47: Missed
      48-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 20
    "!": no
  - name: Will Barton
    position: SG
    G: 40
    GS: 0
    MP: 20
    leeway: 1
    Height: 6-5
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 7-12)"
      63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-93: 9-10 Assist
      94-99: "Basket (3P: 7-11) [A: 94-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-10)"
      10: Foul while shooting
      11-50: Missed
      51-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 42
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 30
    GS: 0
    MP: 24
    leeway: 4
    Height: 6-8
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 8-12)"
      56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "9-10 Basket (3P: 9-10) [A: 70-93]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-08: Foul while shooting
      09-41: Missed
      42: Foul
      43-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 52
    "!": no
  - name: Anthony Gill
    position: PF
    G: 59
    GS: 8
    MP: 11
    leeway: -1
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-10)"
      45-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-85: 2, 9-10 Assist
      86-99: "Basket (3P: 11) [A: 86-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07-29: Foul while shooting
      30-47: Missed
      48-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 23
    "!": no
  - name: Taj Gibson
    position: C
    G: 49
    GS: 2
    MP: 10
    leeway: -1
    Height: 6-9
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 8-12)"
      33-42: G Foul while shooting
      43-56: "G Turnover (Off Foul: 6)"
      57-77: 6-12 Assist
      78-99: "Basket (3P: 10-12) [A: 78-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-11)"
      10-32: Foul while shooting
      33-48: Missed
      49-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 33
    "!": no
  - name: Kendrick Nunn
    position: SG
    G: 31
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-3
    Scoring: 20.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-9)"
      54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-87: 2, 5-12 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-23: Foul while shooting
      24-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 51
    "!": no
  - name: Johnny Davis
    position: SG
    G: 28
    GS: 5
    MP: 15
    leeway: 0
    Height: 6-4
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "2, 5-10 Missed (3P: 2, 7-12)"
      72: Foul while shooting
      73: "Turnover (Off Foul: 6)"
      74-80: Assist
      81-99: "Basket (3P: 7-8) [A: 81-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-10)"
      10-32: Foul while shooting
      33-47: Missed
      48-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 54
    "!": no
  - name: Quenton Jackson
    position: PG
    G: 9
    GS: 0
    MP: 15
    leeway: 0
    Height: 6-4
    Scoring: 15.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-10)"
      50-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-86: 7-8 Assist
      87-99: "Basket (3P: 11) [A: 87-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-31: Foul while shooting
      32-57: Missed
      58-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Xavier Cooks
    position: PF
    G: 10
    GS: 1
    MP: 13
    leeway: -1
    Height: 6-8
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 11-12)"
      40-51: G Foul while shooting
      52-69: "7-8 Turnover (Off Foul: 6)"
      70-78: Assist
      79-99: "Basket [A: 79-96]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-32: Foul while shooting
      33-37: Missed
      38-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Jay Huff
    position: C
    G: 7
    GS: 0
    MP: 14
    leeway: -1
    Height: 7-1
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 2, 7-12)"
      28-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-78: G Assist
      79-99: "2, 8-10 Basket (3P: 6-8) [A: 79-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-37: Foul while shooting
      38-45: Missed
      46-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Isaiah Todd
    position: PF
    G: 6
    GS: 1
    MP: 10
    leeway: 0
    Height: 6-9
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 2, 7-12)"
      79-80: 10-12 Foul while shooting
      81-89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-12)"
      09-11: Foul while shooting
      12-55: Missed
      56-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
  - name: Devon Dotson
    position: PG
    G: 6
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-1
    Scoring: 5.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-10)"
      52-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-97: 9-10 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 16
    3PG: 00-05
    2PG: 06-25
    3PM: 26-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-39: Foul while shooting
      40-60: Missed
      61-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 70
    "!": no
  - name: Vernon Carey Jr.
    position: C
    G: 11
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-10
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: G Missed
      53-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-97: 9-11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-11: "Turnover (Steal: 4-12)"
      12-31: Foul while shooting
      32-40: Missed
      41-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 1
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-2
    Scoring: 10
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 8-11)"
      61-67: G Foul while shooting
      68-76: "5-11 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-15: Foul while shooting
      16-51: Missed
      52-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Jordan Schakel
    position: SF
    G: 2
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-6
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: G Missed
      54-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-81: 2, 6-8 Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-9)"
      08-17: Foul while shooting
      18-51: Missed
      52-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
