format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: t1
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
    05-44: "G Missed (3P: 7-11)"
    45-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-76: G Assist
    77-99: "11 Basket (3P: 8-10) [A: 77-87]"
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
    17-50: Missed
    51-55: Foul
    56-66: Block
    67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-12)"
      49-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-80: 2, 6-8 Assist
      81-99: "Basket (3P: 8-11) [A: 81-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07: Foul while shooting
      08-49: Missed
      50: Foul
      51-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 18
    "!": no
  - name: Kristaps Porziņģis
    position: C
    G: 65
    GS: 65
    MP: 33
    Height: 7-2
    Scoring: 28.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-12)"
      40-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-85: 4-12 Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-15: Foul while shooting
      16-38: Missed
      39-43: Foul
      44-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-57: "G Missed (3P: 2, 5-12)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-66: G Assist
      67-99: "2, 7-10 Basket (3P: 5-9) [A: 67-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07: Foul while shooting
      08-55: Missed
      56: Foul
      57-59: Block
      60-99: "Basket [A: 60-77]"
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
      05-45: "G Missed (3P: 6-10)"
      46-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-90: 9 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-28: Foul while shooting
      29-51: Missed
      52-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53-55: "G Turnover (Off Foul: 6)"
      56-61: G Assist
      62-99: "2, 7-10 Basket (3P: 2, 8-10) [A: 62-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-53: Missed
      54-59: Block
      60-99: "Basket [A: 60-77]"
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
      05-38: "G Missed (3P: 8-11)"
      39-48: G Foul while shooting
      49-59: "G Turnover (Off Foul: 6)"
      60-74: G Assist
      75-99: "2, 8-10 Basket (3P: 2, 9-10) [A: 75-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-11: Foul while shooting
      12-47: Missed
      48: Foul
      49-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 32
    "!": no
  - name: Daniel Gafford
    position: C
    G: 78
    GS: 47
    MP: 21
    Height: 6-10
    Scoring: 17.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-36: G Foul while shooting
      37-59: "G Turnover (Off Foul: 6)"
      60-75: 2, 7-10 Assist
      76-99: "Basket [A: 76-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07-27: Foul while shooting
      28-31: Missed
      32-43: Foul
      44-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-52: "G Missed (3P: 2, 7-12)"
      53-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "7-10 Basket (3P: 2, 8-10) [A: 70-95]"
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
      18-54: Missed
      55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-77: 4-12 Assist
      78-99: "Basket (3P: 9-12) [A: 78-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-31: Foul while shooting
      32-44: Missed
      45-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 20
    "!": no
  - name: Will Barton
    position: SG
    G: 40
    GS: 0
    MP: 20
    Height: 6-5
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-10)"
      60: G Foul while shooting
      61-73: "G Turnover (Off Foul: 6)"
      74-88: 2, 9-10 Assist
      89-99: "Basket (3P: 7-12) [A: 89-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-50: Missed
      51-59: Block
      60-99: "Basket [A: 60-77]"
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
      00-04: G Foul
      05-55: "G Missed (3P: 6-8)"
      56-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-71: G Assist
      72-99: "10-11 Basket (3P: 9-10) [A: 72-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07: Foul while shooting
      08-49: Missed
      50: Foul
      51-59: Block
      60-99: "Basket [A: 60-77]"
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
      05-30: "G Missed (3P: 7-11)"
      31-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-79: 7-12 Assist
      80-99: "Basket (3P: 11-12) [A: 80-96]"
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
      29-46: Missed
      47-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-33: "G Missed (3P: 2, 8-10)"
      34-49: G Foul while shooting
      50-69: "G Turnover (Off Foul: 6)"
      70-84: 10-11 Assist
      85-99: "Basket (3P: 10-12) [A: 85-97]"
    Off Reb: 5
    Def Reb: 4
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-10)"
      10-32: Foul while shooting
      33-47: Missed
      48-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-48: "G Missed (3P: 2, 7-12)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-82: G Assist
      83-99: "9 Basket (3P: 7-10) [A: 83-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-19: Foul while shooting
      20-53: Missed
      54-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 51
    "!": no
  - name: Johnny Davis
    position: SG
    G: 28
    GS: 5
    MP: 15
    Height: 6-4
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "2, 5-12 Missed (3P: 7-11)"
      67: Foul while shooting
      68-71: "Turnover (Off Foul: 6)"
      72-81: Assist
      82-99: "Basket (3P: 7-8) [A: 82-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-32: Foul while shooting
      33-43: Missed
      44-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-43: "G Missed (3P: 7-11)"
      44-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-87: 6-8 Assist
      88-99: "Basket (3P: 11) [A: 88-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11-18: Foul while shooting
      19-55: Missed
      56-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-28: "G Missed (3P: 9)"
      29-41: G Foul while shooting
      42-68: "7-12 Turnover (Off Foul: 6)"
      69-75: Assist
      76-99: "Basket [A: 76-96]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-37: Foul while shooting
      38-44: Missed
      45-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-87]"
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
      05-16: "G Missed (3P: 5-9)"
      17-40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-89: 4-11 Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-98]"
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
      34-40: Missed
      41-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-73: "G Missed (3P: 6-10)"
      74: G Foul while shooting
      75-84: "6-8 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-14: Foul while shooting
      15-53: Missed
      54-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-47: "G Missed (3P: 8-10)"
      48-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-97: 9-10 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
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
      41-60: Missed
      61-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 70
    "!": no
  - name: Vernon Carey Jr.
    position: C
    G: 11
    GS: 0
    MP: 3
    Height: 6-10
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: G Missed
      51-58: G Foul while shooting
      59-75: "G Turnover (Off Foul: 6)"
      76-96: 10-12 Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-36: Foul while shooting
      37-39: Missed
      40-52: Foul
      53-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 1
    GS: 0
    MP: 6
    Height: 6-2
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-12)"
      52-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-18: Foul while shooting
      19-51: Missed
      52-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Jordan Schakel
    position: SF
    G: 2
    GS: 0
    MP: 3
    Height: 6-6
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-81: 7-10 Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-18: Foul while shooting
      19-51: Missed
      52-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
