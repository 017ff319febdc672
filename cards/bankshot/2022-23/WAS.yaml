format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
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
    leeway: 3
    Height: 6-8
    Scoring: 24.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 7-12)"
      47-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-78: 6-10 Assist
      79-99: "Basket (3P: 2, 8-10) [A: 79-93]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-11: Foul while shooting
      12-51: Missed
      52-53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 18
    "!": no
  - name: Kristaps Porziņģis
    position: C
    G: 65
    GS: 65
    MP: 33
    leeway: 4
    Height: 7-2
    Scoring: 28.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-11)"
      40-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-87: 5-11 Assist
      88-99: "Basket (3P: 8-10) [A: 88-96]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-18: Foul while shooting
      19-37: Missed
      38-43: Foul
      44-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 17
    "!": yes
  - name: Corey Kispert
    position: SF
    G: 74
    GS: 45
    MP: 28
    leeway: -1
    Height: 6-6
    Scoring: 15.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-12)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-66: G Assist
      67-99: "2, 7-10 Basket (3P: 6-10) [A: 67-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-08: Foul while shooting
      09-57: Missed
      58: Foul
      59-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    leeway: 1
    Height: 6-8
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-10)"
      40-46: G Foul while shooting
      47-64: "G Turnover (Off Foul: 6)"
      65-89: 2, 8-10 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-97]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": no
  - name: Monte Morris
    position: PG
    G: 62
    GS: 61
    MP: 27
    leeway: 2
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-11)"
      54: G Foul while shooting
      55-57: "G Turnover (Off Foul: 6)"
      58-64: G Assist
      65-99: "7-10 Basket (3P: 8-10) [A: 65-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08: Foul while shooting
      09-56: Missed
      57-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 20
    "!": no
  - name: Bradley Beal
    position: SG
    G: 50
    GS: 50
    MP: 33
    leeway: 1
    Height: 6-4
    Scoring: 27.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-11)"
      41-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "2, 8-10 Basket (3P: 2, 9-10) [A: 75-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-10)"
      08-09: Foul while shooting
      10-48: Missed
      49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 32
    "!": no
  - name: Daniel Gafford
    position: C
    G: 78
    GS: 47
    MP: 21
    leeway: 1
    Height: 6-10
    Scoring: 17.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: G Missed
      07-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-74: 2, 7-12 Assist
      75-99: "Basket [A: 75-94]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07-26: Foul while shooting
      27-30: Missed
      31-41: Foul
      42-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-04: G Foul
      05-54: "G Missed (3P: 7-12)"
      55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "7-8 Basket (3P: 8-10) [A: 78-95]"
    Off Reb: 4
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
      56-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 32
    "!": no
  - name: Jordan Goodwin
    position: PG
    G: 62
    GS: 7
    MP: 18
    leeway: -1
    Height: 6-3
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 6-8)"
      46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-79: 5-12 Assist
      80-99: "Basket (3P: 9-12) [A: 80-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-32: Foul while shooting
      33-46: Missed
      47-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 20
    "!": no
  - name: Will Barton
    position: SG
    G: 40
    GS: 0
    MP: 20
    leeway: -2
    Height: 6-5
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-11)"
      56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-91: 8-12 Assist
      92-99: "Basket (3P: 7-11) [A: 92-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-11: Foul while shooting
      12-50: Missed
      51-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 42
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 30
    GS: 0
    MP: 24
    leeway: 2
    Height: 6-8
    Scoring: 21.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-8)"
      53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-71: G Assist
      72-99: "10-11 Basket (3P: 9-10) [A: 72-92]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-09: Foul while shooting
      10-50: Missed
      51: Foul
      52-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 52
    "!": no
  - name: Anthony Gill
    position: PF
    G: 59
    GS: 8
    MP: 11
    leeway: -2
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-10)"
      44-67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-82: 12 Assist
      83-99: "Basket (3P: 11-12) [A: 83-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-04: "Turnover (Steal: 7-8)"
      05-27: Foul while shooting
      28-44: Missed
      45-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-04: G Foul
      05-30: "G Missed (3P: 8-11)"
      31-42: G Foul while shooting
      43-59: "G Turnover (Off Foul: 6)"
      60-83: 7-10 Assist
      84-99: "Basket (3P: 9-10) [A: 84-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-33: Foul while shooting
      34-48: Missed
      49-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 33
    "!": no
  - name: Kendrick Nunn
    position: SG
    G: 31
    GS: 0
    MP: 14
    leeway: 1
    Height: 6-3
    Scoring: 20.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 7-12)"
      47: G Foul while shooting
      48-61: "G Turnover (Off Foul: 6)"
      62-80: G Assist
      81-99: "2, 9-10 Basket (3P: 7-11) [A: 81-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 51
    "!": no
  - name: Johnny Davis
    position: SG
    G: 28
    GS: 5
    MP: 15
    leeway: -1
    Height: 6-4
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "5-12 Missed (3P: 7-11)"
      69: Foul while shooting
      70-73: "Turnover (Off Foul: 6)"
      74-80: Assist
      81-99: "Basket (3P: 7-8) [A: 81-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-12)"
      09-31: Foul while shooting
      32-46: Missed
      47-59: Foul
      60-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 54
    "!": no
  - name: Quenton Jackson
    position: PG
    G: 9
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-4
    Scoring: 15.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-84: 7-10 Assist
      85-99: "Basket (3P: 11-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-20: Foul while shooting
      21-57: Missed
      58-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Xavier Cooks
    position: PF
    G: 10
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 9)"
      47-60: 5-10 Foul while shooting
      61-82: "Turnover (Off Foul: 6)"
      83: Assist
      84-99: "Basket [A: 84-96]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-29: Foul while shooting
      30-49: Missed
      50-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Jay Huff
    position: C
    G: 7
    GS: 0
    MP: 14
    leeway: -2
    Height: 7-1
    Scoring: 19.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 2, 7-12)"
      17-35: G Foul while shooting
      36-50: "G Turnover (Off Foul: 6)"
      51-83: G Assist
      84-99: "10-12 Basket (3P: 6-8) [A: 84-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Isaiah Todd
    position: PF
    G: 6
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-9
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 2, 7-12)"
      73: G Foul while shooting
      74-83: "2, 7-10 Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-04: "Turnover (Steal: 7-8)"
      05-09: Foul while shooting
      10-53: Missed
      54-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-57: "G Missed (3P: 8-10)"
      58-60: G Foul while shooting
      61-78: "2, 5-10 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-25
    3PM: 26-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-39: Foul while shooting
      40-59: Missed
      60-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: G Missed
      42-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-98: 8-12 Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-32: Foul while shooting
      33-43: Missed
      44-55: Foul
      56-76: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 8-11)"
      66-72: G Foul while shooting
      73-84: "9-10 Turnover (Off Foul: 6)"
      85-94: Assist
      95-99: "Basket [A: 95-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-16: Foul while shooting
      17-50: Missed
      51-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Jordan Schakel
    position: SF
    G: 2
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-6
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-79: 5-9 Assist
      80-99: "Basket (3P: 8-11) [A: 80-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-18: Foul while shooting
      19-51: Missed
      52-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
