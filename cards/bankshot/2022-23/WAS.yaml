format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
Fast Break Defense: -1
Press: Z
Pace: 0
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
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-12)"
      49-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-80: 7-10 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-09: Foul while shooting
      10-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-40: "G Missed (3P: 7-12)"
      41-60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-87: 5-11 Assist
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
      47-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-56: "G Missed (3P: 2, 5-12)"
      57: G Foul while shooting
      58-59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "2, 7-10 Basket (3P: 6-10) [A: 66-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07: Foul while shooting
      08-58: Missed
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
    Height: 6-8
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 2, 7-12)"
      45-52: G Foul while shooting
      53-69: "G Turnover (Off Foul: 6)"
      70-90: 9-10 Assist
      91-99: "Basket (3P: 2, 8-10) [A: 91-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-28: Foul while shooting
      29-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-61: G Assist
      62-99: "2, 7-10 Basket (3P: 8-10) [A: 62-91]"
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
      09-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 8-11)"
      40-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-73: G Assist
      74-99: "8-11 Basket (3P: 9-10) [A: 74-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-12: Foul while shooting
      13-48: Missed
      49-50: Foul
      51-65: Block
      66-99: "Basket [A: 66-83]"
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
      06-37: G Foul while shooting
      38-60: "G Turnover (Off Foul: 6)"
      61-76: 6-8 Assist
      77-99: "Basket [A: 77-95]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-25: Foul while shooting
      26-29: Missed
      30-40: Foul
      41-74: Block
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
      05-49: "G Missed (3P: 7-12)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-67: G Assist
      68-99: "2, 7-10 Basket (3P: 8-10) [A: 68-93]"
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
      19-57: Missed
      58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-51: "G Missed (3P: 6-8)"
      52-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-80: 6-12 Assist
      81-99: "Basket (3P: 9-12) [A: 81-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-30: Foul while shooting
      31-50: Missed
      51-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-60: "G Missed (3P: 7-11)"
      61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-86: 2, 8-10 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09: Foul while shooting
      10-52: Missed
      53-63: Block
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
      00-04: G Foul
      05-51: "G Missed (3P: 8-12)"
      52-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "10-12 Basket (3P: 9-11) [A: 71-92]"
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
      08-50: Missed
      51-62: Block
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
      00-05: G Foul
      06-34: "G Missed (3P: 2, 7-10)"
      35-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-84: 7-8 Assist
      85-99: "Basket (3P: 11-12) [A: 85-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-10)"
      06-28: Foul while shooting
      29-44: Missed
      45-58: Foul
      59-76: Block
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
      05-30: "G Missed (3P: 8-12)"
      31-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-84: 2, 6-8 Assist
      85-99: "Basket (3P: 9-10) [A: 85-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-33: Foul while shooting
      34-49: Missed
      50-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-12)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-82: G Assist
      83-99: "9 Basket (3P: 2, 6-8) [A: 83-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-20: Foul while shooting
      21-55: Missed
      56-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-65: "2, 5-12 Missed (3P: 7-11)"
      66: Foul while shooting
      67-70: "Turnover (Off Foul: 6)"
      71-83: Assist
      84-99: "Basket (3P: 9-12) [A: 84-95]"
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
      33-47: Missed
      48-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-47: "G Missed (3P: 2, 7-10)"
      48-71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-94: 11-12 Assist
      95-99: "Basket (3P: 11) [A: 95-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 4-11)"
      12-22: Foul while shooting
      23-57: Missed
      58-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-24: "G Missed (3P: 9)"
      25-39: G Foul while shooting
      40-62: "2, 5-10 Turnover (Off Foul: 6)"
      63-73: Assist
      74-99: "Basket [A: 74-94]"
    Off Reb: 6
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-31: Foul while shooting
      32-48: Missed
      49-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-19: "G Missed (3P: 5-9)"
      20-43: G Foul while shooting
      44-58: "G Turnover (Off Foul: 6)"
      59-86: 3-12 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-32: Foul while shooting
      33-45: Missed
      46-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Isaiah Todd
    position: PF
    G: 6
    GS: 1
    MP: 10
    Height: 6-9
    Scoring: 7.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 6-10)"
      72-73: G Foul while shooting
      74-82: "7-12 Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-13: Foul while shooting
      14-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-42: "G Missed (3P: 2, 8-10)"
      43-47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-97: 9-12 Assist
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
      00-04: G Foul
      05-42: G Missed
      43-51: G Foul while shooting
      52-67: "G Turnover (Off Foul: 6)"
      68-97: 8-11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-38: Foul while shooting
      39-41: Missed
      42-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-90]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 8-12)"
      54-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket [A: 84-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-18: Foul while shooting
      19-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-49: G Missed
      50-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-81: 6-8 Assist
      82-99: "Basket (3P: 8-11) [A: 82-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-9)"
      09-18: Foul while shooting
      19-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
