format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
stays: Will Barton (1 of 2), Rui Hachimura (1 of 2), Kendrick Nunn (2 of 2), Jamaree Bouyea (2 of 2)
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
    leeway: 5
    Height: 6-8
    Scoring: 24.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 7-12)"
      48-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-81: 7-10 Assist
      82-99: "Basket (3P: 8-10) [A: 82-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-09: Foul while shooting
      10-49: Missed
      50-51: Foul
      52-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 18
    "!": no
  - name: Kristaps Porziņģis
    position: C
    G: 65
    GS: 65
    MP: 33
    leeway: 5
    Height: 7-2
    Scoring: 28.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-11)"
      43-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-88: 5-10 Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-96]"
    Off Reb: 4
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-19: Foul while shooting
      20-37: Missed
      38-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 17
    "!": yes
  - name: Corey Kispert
    position: SF
    G: 74
    GS: 45
    MP: 28
    leeway: -2
    Height: 6-6
    Scoring: 15.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 5-12)"
      55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-63: G Assist
      64-99: "7-11 Basket (3P: 5-9) [A: 64-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-56: Missed
      57-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    leeway: 0
    Height: 6-8
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 5-9)"
      39-47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-90: 8-10 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-97]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-12)"
      12-32: Foul while shooting
      33-55: Missed
      56-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 6
    "!": no
  - name: Monte Morris
    position: PG
    G: 62
    GS: 61
    MP: 27
    leeway: 0
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48: G Foul while shooting
      49-51: "G Turnover (Off Foul: 6)"
      52-57: G Assist
      58-99: "7-12 Basket (3P: 2, 8-10) [A: 58-90]"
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
      09-53: Missed
      54-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 20
    "!": no
  - name: Bradley Beal
    position: SG
    G: 50
    GS: 50
    MP: 33
    leeway: 0
    Height: 6-4
    Scoring: 27.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 8-11)"
      38-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "8-11 Basket (3P: 2, 9-10) [A: 74-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-44: Missed
      45-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 32
    "!": no
  - name: Daniel Gafford
    position: C
    G: 78
    GS: 47
    MP: 21
    leeway: 2
    Height: 6-10
    Scoring: 17.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: G Missed
      07-36: G Foul while shooting
      37-58: "G Turnover (Off Foul: 6)"
      59-73: 2, 7-12 Assist
      74-99: "Basket [A: 74-94]"
    Off Reb: 8
    Def Reb: 7
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-27: Foul while shooting
      28-30: Missed
      31-41: Foul
      42-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 4
    "!": yes
  - name: Delon Wright
    position: PG
    G: 50
    GS: 14
    MP: 24
    leeway: -2
    Height: 6-4
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "8-11 Basket (3P: 8-10) [A: 76-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 21
    3PG: 00-09
    2PG: 10-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18: Foul while shooting
      19-51: Missed
      52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-37: "G Missed (3P: 2, 6-8)"
      38: G Foul while shooting
      39-50: "G Turnover (Off Foul: 6)"
      51-80: 2, 5-12 Assist
      81-99: "Basket (3P: 7-8) [A: 81-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-35: Foul while shooting
      36-46: Missed
      47-56: Foul
      57-75: Block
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
      05-51: "G Missed (3P: 7-11)"
      52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-93: 6-8 Assist
      94-99: "Basket (3P: 7-11) [A: 94-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08: Foul while shooting
      09-50: Missed
      51: Foul
      52-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 42
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 30
    GS: 0
    MP: 24
    leeway: -1
    Height: 6-8
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-12)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-66: G Assist
      67-99: "9-12 Basket (3P: 2, 9-10) [A: 67-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06: Foul while shooting
      07-48: Missed
      49: Foul
      50-59: Block
      60-99: "Basket [A: 60-80]"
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
      05-37: "G Missed (3P: 7-10)"
      38-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-80: 2, 8-10 Assist
      81-99: "Basket (3P: 9) [A: 81-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-28: Foul while shooting
      29-44: Missed
      45-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-30: "G Missed (3P: 8-12)"
      31-42: G Foul while shooting
      43-59: "G Turnover (Off Foul: 6)"
      60-85: 2, 6-8 Assist
      86-99: "Basket (3P: 9-10) [A: 86-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-33: Foul while shooting
      34-51: Missed
      52-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-43: "G Missed (3P: 6-10)"
      44: G Foul while shooting
      45-58: "G Turnover (Off Foul: 6)"
      59-77: G Assist
      78-99: "8-10 Basket (3P: 2, 7-10) [A: 78-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-11)"
      13-20: Foul while shooting
      21-53: Missed
      54-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "4-11 Missed (3P: 7-11)"
      65: Foul while shooting
      66-68: "Turnover (Off Foul: 6)"
      69-76: Assist
      77-99: "Basket (3P: 9-12) [A: 77-94]"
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
      32-45: Missed
      46-58: Foul
      59-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 54
    "!": no
  - name: Quenton Jackson
    position: PG
    G: 9
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-4
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-10)"
      46-67: G Foul while shooting
      68-72: "G Turnover (Off Foul: 6)"
      73-94: 10-12 Assist
      95-99: "Basket (3P: 11) [A: 95-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-21: Foul while shooting
      22-52: Missed
      53-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Xavier Cooks
    position: PF
    G: 10
    GS: 1
    MP: 13
    leeway: -3
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 9)"
      42-53: G Foul while shooting
      54-76: "10-12 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket [A: 84-96]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-29: Foul while shooting
      30-49: Missed
      50-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-21: "G Missed (3P: 6-10)"
      22-40: G Foul while shooting
      41-56: "G Turnover (Off Foul: 6)"
      57-81: G Assist
      82-99: "9-11 Basket (3P: 6-8) [A: 82-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-71: "G Missed (3P: 2, 7-12)"
      72: G Foul while shooting
      73-82: "6-10 Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-10)"
      06-12: Foul while shooting
      13-52: Missed
      53-55: Foul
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
      05-65: "G Missed (3P: 8-10)"
      66-69: G Foul while shooting
      70-86: "7-8 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 16
    3PG: 00-05
    2PG: 06-25
    3PM: 26-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-59: Missed
      60-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-34: G Missed
      35-41: G Foul while shooting
      42-57: "G Turnover (Off Foul: 6)"
      58-98: 2, 7-10 Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-30: Foul while shooting
      31-36: Missed
      37-47: Foul
      48-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-66: "G Missed (3P: 8-11)"
      67-73: G Foul while shooting
      74-85: "9 Turnover (Off Foul: 6)"
      86-95: Assist
      96-99: "Basket [A: 96-98]"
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
      17-49: Missed
      50-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-75: 3-11 Assist
      76-99: "Basket (3P: 8-11) [A: 76-93]"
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
      19-50: Missed
      51-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
