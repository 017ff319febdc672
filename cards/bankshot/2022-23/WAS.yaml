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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 2, 7-12)"
      51-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-81: 9-11 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-88]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-12: Foul while shooting
      13-53: Missed
      54-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 7-10)"
      43-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "7-8 Basket (3P: 8-10) [A: 78-86]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-18: Foul while shooting
      19-34: Missed
      35-41: Foul
      42-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 17
    "!": yes
  - name: Corey Kispert
    position: SF
    G: 74
    GS: 45
    MP: 28
    Height: 6-6
    Scoring: 15.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 4-11)"
      57-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-69: G Assist
      70-99: "2, 6-8 Basket (3P: 5-9) [A: 70-83]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-09: Foul while shooting
      10-57: Missed
      58: Foul
      59-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    Height: 6-8
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-55: G Foul while shooting
      56-73: "G Turnover (Off Foul: 6)"
      74-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-92]"
    Off Reb: 3
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-21: Foul while shooting
      22-53: Missed
      54-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-45: "G Missed (3P: 7-11)"
      46-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-78: G Assist
      79-99: "10-11 Basket (3P: 8-11) [A: 79-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-09: Foul while shooting
      10-55: Missed
      56-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-79]"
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
      39-47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-78: G Assist
      79-99: "2, 9-10 Basket (3P: 2, 9-10) [A: 79-87]"
    Off Reb: 2
    Def Reb: 3
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-13: Foul while shooting
      14-49: Missed
      50-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-18: G Missed
      19-37: G Foul while shooting
      38-54: "G Turnover (Off Foul: 6)"
      55-60: G Assist
      61-99: "9-10 Basket [A: 61-79]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-22: Foul while shooting
      23-27: Missed
      28-36: Foul
      37-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-44: "G Missed (3P: 2, 7-12)"
      45-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 81-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 21
    3PG: 00-09
    2PG: 10-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-11)"
      14-16: Foul while shooting
      17-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 32
    "!": no
  - name: Jordan Goodwin
    position: PG
    G: 62
    GS: 7
    MP: 18
    Height: 6-3
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-82: 2, 7-12 Assist
      83-99: "Basket (3P: 9-12) [A: 83-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 5-10)"
      11-20: Foul while shooting
      21-49: Missed
      50-55: Foul
      56-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-57: "G Missed (3P: 7-12)"
      58-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-87: 2, 9-10 Assist
      88-99: "Basket (3P: 7-11) [A: 88-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-11: Foul while shooting
      12-53: Missed
      54-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 42
    "!": no
  - name: Rui Hachimura
    position: PF
    G: 30
    GS: 0
    MP: 24
    Height: 6-8
    Scoring: 21.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 8-12)"
      56-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-73: G Assist
      74-99: "11 Basket (3P: 2, 9-10) [A: 74-84]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-10: Foul while shooting
      11-50: Missed
      51-53: Foul
      54-62: Block
      63-99: "Basket [A: 63-79]"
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
      05-39: "G Missed (3P: 2, 6-8)"
      40-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-74: 2, 5-10 Assist
      75-99: "Basket (3P: 11) [A: 75-86]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-20: Foul while shooting
      21-50: Missed
      51-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-40: "G Missed (3P: 7-8)"
      41-52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
      69-77: 2, 8-10 Assist
      78-99: "Basket (3P: 10-11) [A: 78-87]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-32: Foul while shooting
      33-49: Missed
      50-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-87]"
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
      06-51: "G Missed (3P: 6-10)"
      52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "10-12 Basket (3P: 7-10) [A: 82-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-65: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "2, 5-12 Missed (3P: 7-12)"
      67-70: Foul while shooting
      71-76: "Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-21: Foul while shooting
      22-50: Missed
      51-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-45: "G Missed (3P: 2, 7-10)"
      46-63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-82: 2, 6-8 Assist
      83-99: "Basket (3P: 11) [A: 83-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-15: Foul while shooting
      16-54: Missed
      55-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Xavier Cooks
    position: PF
    G: 10
    GS: 1
    MP: 13
    Height: 6-8
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 11-12)"
      38-48: G Foul while shooting
      49-67: "6-8 Turnover (Off Foul: 6)"
      68-75: Assist
      76-99: "Basket [A: 76-87]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-20: Foul while shooting
      21-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-35: "G Missed (3P: 2, 7-12)"
      36-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "2, 8-10 Basket (3P: 8-12) [A: 79-88]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-24: Foul while shooting
      25-44: Missed
      45-54: Foul
      55-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-68: "G Missed (3P: 2, 7-12)"
      69-74: G Foul while shooting
      75-84: "6-8 Turnover (Off Foul: 6)"
      85-93: Assist
      94-99: "Basket (3P: 9-11) [A: 94-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-14: Foul while shooting
      15-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-56: "G Missed (3P: 8-10)"
      57-61: G Foul while shooting
      62-78: "2, 5-10 Turnover (Off Foul: 6)"
      79-91: Assist
      92-99: "Basket (3P: 8-11) [A: 92-95]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-05
    2PG: 06-25
    3PM: 26-50
    2PM: 51-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-26: Foul while shooting
      27-57: Missed
      58-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-52: G Missed
      53-61: G Foul while shooting
      62-75: "G Turnover (Off Foul: 6)"
      76-86: 7-8 Assist
      87-99: "Basket [A: 87-92]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-22: Foul while shooting
      23-44: Missed
      45-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-51: "G Missed (3P: 8-11)"
      52-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-90]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-16: Foul while shooting
      17-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-05: G Foul
      06-49: G Missed
      50-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-80: 2, 6-8 Assist
      81-99: "Basket (3P: 8-11) [A: 81-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-18: Foul while shooting
      19-53: Missed
      54-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
