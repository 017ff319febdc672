format: 1
for: bankshot
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -1.2
home edge: 3
swing bonus: 3
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
Fast Break Defense: -1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 0
    Height: 6-8
    Scoring: 24.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-10)"
      54-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-82: 8-12 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-96]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-09
    2PG: 10-31
    3PM: 32-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-12: Foul while shooting
      13-51: Missed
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
    leeway: 3
    Height: 7-2
    Scoring: 28.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-11)"
      44-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-89: 6-12 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-22: Foul while shooting
      23-40: Missed
      41-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-61: "G Missed (3P: 2, 5-12)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "2, 6-8 Basket (3P: 5-9) [A: 70-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-18
    2PG: 19-33
    3PM: 34-79
    2PM: 80-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08: Foul while shooting
      09-57: Missed
      58: Foul
      59-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 8
    "!": no
  - name: Deni Avdija
    position: SF
    G: 76
    GS: 40
    MP: 27
    leeway: -1
    Height: 6-8
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 6-10)"
      45-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-93: 9-12 Assist
      94-99: "Basket (3P: 2, 8-10) [A: 94-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 14
    3PG: 00-07
    2PG: 08-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-11)"
      13-31: Foul while shooting
      32-54: Missed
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
    leeway: -2
    Height: 6-2
    Scoring: 15
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-64: G Assist
      65-99: "7-10 Basket (3P: 8-10) [A: 65-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-09
    2PG: 10-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10: Foul while shooting
      11-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 20
    "!": no
  - name: Bradley Beal
    position: SG
    G: 50
    GS: 50
    MP: 33
    leeway: -2
    Height: 6-4
    Scoring: 27.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 2, 8-10)"
      45-53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-75: G Assist
      76-99: "8-10 Basket (3P: 9-10) [A: 76-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 21
    3PG: 00-05
    2PG: 06-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-14: Foul while shooting
      15-49: Missed
      50-51: Foul
      52-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-08: G Missed
      09-36: G Foul while shooting
      37-55: "G Turnover (Off Foul: 6)"
      56-72: 6-12 Assist
      73-99: "Basket [A: 73-96]"
    Off Reb: 9
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-30: Foul while shooting
      31: Missed
      32-45: Foul
      46-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-56: "G Turnover (Off Foul: 6)"
      57-72: G Assist
      73-99: "6-8 Basket (3P: 8-10) [A: 73-96]"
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
      19-57: Missed
      58: Foul
      59-65: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 7-10)"
      51-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-84: 5-9 Assist
      85-99: "Basket (3P: 9-12) [A: 85-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 20
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-32: Foul while shooting
      33-45: Missed
      46-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 20
    "!": no
  - name: Will Barton
    position: SG
    G: 40
    GS: 0
    MP: 20
    leeway: 0
    Height: 6-5
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 7-12)"
      66: G Foul while shooting
      67-76: "G Turnover (Off Foul: 6)"
      77-89: 12 Assist
      90-99: "Basket (3P: 7-12) [A: 90-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08: Foul while shooting
      09-51: Missed
      52: Foul
      53-61: Block
      62-99: "Basket [A: 62-81]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 8-12)"
      60-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "10-12 Basket (3P: 2, 9-10) [A: 71-94]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07: Foul while shooting
      08-48: Missed
      49: Foul
      50-61: Block
      62-99: "Basket [A: 62-81]"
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
      06-38: "G Missed (3P: 7-10)"
      39-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-85: 2, 9-10 Assist
      86-99: "Basket (3P: 11-12) [A: 86-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-02
    2PG: 03-37
    3PM: 38-55
    2PM: 56-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-28: Foul while shooting
      29-45: Missed
      46-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 23
    "!": no
  - name: Taj Gibson
    position: C
    G: 49
    GS: 2
    MP: 10
    leeway: 0
    Height: 6-9
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 2, 8-10)"
      37-52: G Foul while shooting
      53-72: "3-11 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 10-12) [A: 87-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-35: Foul while shooting
      36-47: Missed
      48-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 33
    "!": no
  - name: Kendrick Nunn
    position: SG
    G: 31
    GS: 0
    MP: 14
    leeway: -2
    Height: 6-3
    Scoring: 20.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-86: 4-12 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-19: Foul while shooting
      20-52: Missed
      53-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-77: "6-12 Missed (3P: 7-12)"
      78-79: Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket (3P: 9-12) [A: 88-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-06
    2PG: 07-27
    3PM: 28-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-38: Foul while shooting
      39-42: Missed
      43-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 2, 7-10)"
      31-55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-87: 6-10 Assist
      88-99: "Basket (3P: 11) [A: 88-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-03
    2PG: 04-33
    3PM: 34-55
    2PM: 56-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-18: Foul while shooting
      19-57: Missed
      58-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 9)"
      40-50: G Foul while shooting
      51-70: "8-10 Turnover (Off Foul: 6)"
      71-76: Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-40
    3PM: 41-43
    2PM: 44-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-27: Foul while shooting
      28-39: Missed
      40-46: Foul
      47-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Jay Huff
    position: C
    G: 7
    GS: 0
    MP: 14
    leeway: 0
    Height: 7-1
    Scoring: 19.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 6-10)"
      35-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-69: G Assist
      70-99: "7-11 Basket (3P: 6-8) [A: 70-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    3PG: 00-10
    2PG: 11-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-33: Foul while shooting
      34-42: Missed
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
    leeway: -1
    Height: 6-9
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 2, 7-12)"
      64-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-97: 10-11 Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-23
    3PM: 24-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-14: Foul while shooting
      15-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
  - name: Devon Dotson
    position: PG
    G: 6
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-1
    Scoring: 5.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 8-10)"
      51-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-97: 9-10 Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 4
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: G Missed
      51-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-91: 2, 8-10 Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 8
    Def Reb: 10
    Assist: 13
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-33: Foul while shooting
      34: Missed
      35-48: Foul
      49-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 8-11)"
      67-74: G Foul while shooting
      75-82: "12 Turnover (Off Foul: 6)"
      83-92: Assist
      93-99: "Basket [A: 93-98]"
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
      17-51: Missed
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
    leeway: -1
    Height: 6-6
    Scoring: 13.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: G Missed
      55-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-81: 6-8 Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-04
    2PG: 05-33
    3PM: 34-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-17: Foul while shooting
      18-52: Missed
      53-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
