format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
Fast Break Defense: -1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-8
    Scoring: 24.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 7-12)"
      48-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-81: 6-8 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-08: Foul while shooting
      09-52: Missed
      53: Foul
      54-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 18
    "!": no
  - name: Kristaps Porziņģis
    position: C
    G: 65
    GS: 65
    MP: 33
    Height: 7-2
    Scoring: 28.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-11)"
      44-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-87: 2, 5-10 Assist
      88-99: "Basket (3P: 2, 8-10) [A: 88-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-16: Foul while shooting
      17-41: Missed
      42-46: Foul
      47-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 17
    "!": yes
  - name: Corey Kispert
    position: SF
    G: 74
    GS: 45
    MP: 28
    Height: 6-6
    Scoring: 15.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 5-12)"
      56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-66: G Assist
      67-99: "2, 7-10 Basket (3P: 6-10) [A: 67-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-59: Missed
      60-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    Height: 6-8
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 7-12)"
      46-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-90: 9 Assist
      91-99: "Basket (3P: 8-10) [A: 91-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-29: Foul while shooting
      30-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 6
    "!": no
  - name: Monte Morris
    position: PG
    G: 62
    GS: 61
    MP: 27
    Height: 6-2
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-60: G Assist
      61-99: "7-11 Basket (3P: 8-10) [A: 61-91]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08: Foul while shooting
      09-56: Missed
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 20
    "!": no
  - name: Bradley Beal
    position: SG
    G: 50
    GS: 50
    MP: 33
    Height: 6-4
    Scoring: 27.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38-47: G Foul while shooting
      48-58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "2, 8-10 Basket (3P: 2, 9-10) [A: 75-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-11: Foul while shooting
      12-50: Missed
      51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 32
    "!": no
  - name: Daniel Gafford
    position: C
    G: 78
    GS: 47
    MP: 21
    Height: 6-10
    Scoring: 17.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: G Missed
      07-37: G Foul while shooting
      38-59: "G Turnover (Off Foul: 6)"
      60-76: 7-10 Assist
      77-99: "Basket [A: 77-95]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-27: Foul while shooting
      28-30: Missed
      31-42: Foul
      43-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 4
    "!": yes
  - name: Delon Wright
    position: PG
    G: 50
    GS: 14
    MP: 24
    Height: 6-4
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "2, 6-8 Basket (3P: 8-10) [A: 71-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 21
    3PG: 00-09
    2PG: 10-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18: Foul while shooting
      19-56: Missed
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 32
    "!": no
  - name: Jordan Goodwin
    position: PG
    G: 62
    GS: 7
    MP: 18
    Height: 6-3
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-10)"
      48-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-78: 2, 5-12 Assist
      79-99: "Basket (3P: 9-12) [A: 79-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-32: Foul while shooting
      33-47: Missed
      48-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 20
    "!": no
  - name: Will Barton
    position: SG
    G: 40
    GS: 0
    MP: 20
    Height: 6-5
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 7-12)"
      61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-89: 9-11 Assist
      90-99: "Basket (3P: 7-11) [A: 90-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09: Foul while shooting
      10-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 42
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 30
    GS: 0
    MP: 24
    Height: 6-8
    Scoring: 21.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 8-12)"
      54-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-72: G Assist
      73-99: "9 Basket (3P: 2, 9-10) [A: 73-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07: Foul while shooting
      08-48: Missed
      49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 52
    "!": no
  - name: Anthony Gill
    position: PF
    G: 59
    GS: 8
    MP: 11
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 7-10)"
      30-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-82: 7-10 Assist
      83-99: "Basket (3P: 9) [A: 83-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-28: Foul while shooting
      29-48: Missed
      49-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 23
    "!": no
  - name: Taj Gibson
    position: C
    G: 49
    GS: 2
    MP: 10
    Height: 6-9
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 8-11)"
      33-45: G Foul while shooting
      46-64: "G Turnover (Off Foul: 6)"
      65-85: 8-10 Assist
      86-99: "Basket (3P: 10-12) [A: 86-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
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
    Height: 6-3
    Scoring: 20.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-12)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-79: G Assist
      80-99: "9-11 Basket (3P: 7-10) [A: 80-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-20: Foul while shooting
      21-55: Missed
      56-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 51
    "!": no
  - name: Johnny Davis
    position: SG
    G: 28
    GS: 5
    MP: 15
    Height: 6-4
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "5-12 Missed (3P: 7-12)"
      69: Foul while shooting
      70-72: "Turnover (Off Foul: 6)"
      73-80: Assist
      81-99: "Basket (3P: 8-10) [A: 81-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-31: Foul while shooting
      32-47: Missed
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
    Height: 6-4
    Scoring: 15.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 7-10)"
      47-67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-86: 2, 8-10 Assist
      87-99: "Basket (3P: 11-12) [A: 87-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-25: Foul while shooting
      26-55: Missed
      56-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Xavier Cooks
    position: PF
    G: 10
    GS: 1
    MP: 13
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 11-12)"
      35-46: G Foul while shooting
      47-67: "7-10 Turnover (Off Foul: 6)"
      68-72: Assist
      73-99: "Basket [A: 73-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-29: Foul while shooting
      30-42: Missed
      43-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Jay Huff
    position: C
    G: 7
    GS: 0
    MP: 14
    Height: 7-1
    Scoring: 19.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 6-10)"
      20-40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-84: G Assist
      85-99: "9 Basket (3P: 6-8) [A: 85-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-31: Foul while shooting
      32-42: Missed
      43-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Isaiah Todd
    position: PF
    G: 6
    GS: 1
    MP: 10
    Height: 6-9
    Scoring: 7.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 7-12)"
      75: G Foul while shooting
      76-85: "8-10 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-19: Foul while shooting
      20-56: Missed
      57-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Devon Dotson
    position: PG
    G: 6
    GS: 0
    MP: 9
    Height: 6-1
    Scoring: 5.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 8-10)"
      38-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-98: 2, 8-10 Assist
      99: "Basket (3P: 8-12) [A: 99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-25
    3PM: 26-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-61: Missed
      62-75: Foul
      76-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
  - name: Vernon Carey Jr.
    position: C
    G: 11
    GS: 0
    MP: 3
    Height: 6-10
    Scoring: 10.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: G Missed
      39-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-98: 2, 6-8 Assist
      99: "Basket [A: 99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-36: Foul while shooting
      37-39: Missed
      40-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 1
    GS: 0
    MP: 6
    Height: 6-2
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-12)"
      52-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-18: Foul while shooting
      19-53: Missed
      54-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Jordan Schakel
    position: SF
    G: 2
    GS: 0
    MP: 3
    Height: 6-6
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: G Missed
      49-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-81: 2, 6-8 Assist
      82-99: "Basket (3P: 8-11) [A: 82-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-19: Foul while shooting
      20-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
