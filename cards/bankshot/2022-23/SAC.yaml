format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
stays: Kessler Edwards (2 of 2)
Fast Break Defense: 1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 6-10)"
    42-52: G Foul while shooting
    53-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "10-12 Basket (3P: 8-11) [A: 75-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 15
  3PG: 00-10
  2PG: 11-34
  3PM: 35-65
  2PM: 66-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-20: Foul while shooting
    21-51: Missed
    52-56: Foul
    57-64: Block
    65-99: "Basket [A: 65-86]"
  INJ: 0
  "!": no
players:
  - name: Domantas Sabonis
    position: C
    G: 79
    GS: 79
    MP: 35
    leeway: 5
    Height: 6-10
    Scoring: 22
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 9-11)"
      17-37: G Foul while shooting
      38-59: "G Turnover (Off Foul: 6)"
      60-81: 6-10 Assist
      82-99: "Basket (3P: 11-12) [A: 82-97]"
    Off Reb: 8
    Def Reb: 11
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 3
    "!": yes
  - name: Harrison Barnes
    position: PF
    G: 82
    GS: 82
    MP: 32
    leeway: 2
    Height: 6-7
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-74: G Foul while shooting
      75-79: "G Turnover (Off Foul: 6)"
      80-83: G Assist
      84-99: "12 Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12: Foul while shooting
      13-55: Missed
      56: Foul
      57-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 0
    "!": no
  - name: De'Aaron Fox
    position: PG
    G: 73
    GS: 73
    MP: 33
    leeway: 4
    Height: 6-3
    Scoring: 29.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 8-10)"
      40-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-75: G Assist
      76-99: "11-12 Basket (3P: 9-10) [A: 76-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-16: Foul while shooting
      17-53: Missed
      54: Foul
      55-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    leeway: 0
    Height: 6-8
    Scoring: 16.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-12)"
      65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-70: G Assist
      71-99: "9-10 Basket (3P: 5-9) [A: 71-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-22: Foul while shooting
      23-45: Missed
      46-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 2
    "!": no
  - name: Kevin Huerter
    position: SG
    G: 75
    GS: 75
    MP: 29
    leeway: 2
    Height: 6-6
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 5-10)"
      50: G Foul while shooting
      51-55: "G Turnover (Off Foul: 6)"
      56-68: G Assist
      69-99: "9 Basket (3P: 7-11) [A: 69-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-31: Foul while shooting
      32-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 7
    "!": no
  - name: Malik Monk
    position: SG
    G: 77
    GS: 0
    MP: 22
    leeway: 1
    Height: 6-3
    Scoring: 24
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-10)"
      45-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-83: G Assist
      84-99: "9-12 Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-18: Foul while shooting
      19-46: Missed
      47-50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Davion Mitchell
    position: PG
    G: 80
    GS: 9
    MP: 18
    leeway: 1
    Height: 6-0
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-9)"
      55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "11 Basket (3P: 8-11) [A: 78-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-26: Foul while shooting
      27-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Trey Lyles
    position: PF
    G: 74
    GS: 0
    MP: 17
    leeway: -1
    Height: 6-9
    Scoring: 17.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-11)"
      49-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "11-12 Basket (3P: 7-12) [A: 79-97]"
    Off Reb: 4
    Def Reb: 8
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-21: Foul while shooting
      22-44: Missed
      45-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 8
    "!": no
  - name: Terence Davis
    position: SG
    G: 64
    GS: 5
    MP: 13
    leeway: 0
    Height: 6-4
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-11)"
      64: G Foul while shooting
      65-78: "3-11 Turnover (Off Foul: 6)"
      79-83: Assist
      84-99: "Basket (3P: 6-11) [A: 84-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49-50: Missed
      51-63: Foul
      64-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 18
    "!": yes
  - name: Chimezie Metu
    position: PF
    G: 66
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-10
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 6-8)"
      30-39: G Foul while shooting
      40-50: "G Turnover (Off Foul: 6)"
      51-67: G Assist
      68-99: "9-10 Basket (3P: 11-12) [A: 68-96]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-36: Foul while shooting
      37-45: Missed
      46-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 16
    "!": no
  - name: Richaun Holmes
    position: C
    G: 42
    GS: 1
    MP: 8
    leeway: 0
    Height: 6-9
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 10-11)"
      42: G Foul while shooting
      43-56: "G Turnover (Off Foul: 6)"
      57: G Assist
      58-99: "2, 6-8 Basket (3P: 9) [A: 58-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-30: Foul while shooting
      31-37: Missed
      38-50: Foul
      51-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 40
    "!": no
  - name: Kessler Edwards
    position: SF
    G: 22
    GS: 3
    MP: 14
    leeway: -1
    Height: 6-8
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 4-11)"
      73-75: G Foul while shooting
      76-86: "12 Turnover (Off Foul: 6)"
      87-93: Assist
      94-99: "Basket (3P: 7-11) [A: 94-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-38: Foul while shooting
      39-52: Missed
      53-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: KZ Okpala
    position: PF
    G: 35
    GS: 3
    MP: 7
    leeway: 0
    Height: 6-8
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 6-12)"
      71-73: G Foul while shooting
      74-87: "2, 6-8 Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket (3P: 7-10) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 47
    "!": no
  - name: Matthew Dellavedova
    position: PG
    G: 32
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-3
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-10)"
      63: G Foul while shooting
      64-74: "8-10 Turnover (Off Foul: 6)"
      75-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-30: Foul while shooting
      31-59: Missed
      60-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 50
    "!": no
  - name: Alex Len
    position: C
    G: 26
    GS: 2
    MP: 6
    leeway: -1
    Height: 7-0
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-19: "G Missed (3P: 10-12)"
      20-31: G Foul while shooting
      32-61: "G Turnover (Off Foul: 6)"
      62-97: 9-11 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 56
    "!": no
  - name: PJ Dozier
    position: SF
    G: 16
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-6
    Scoring: 11.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-92: 11 Assist
      93-99: "Basket (3P: 9-10) [A: 93-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-34: Foul while shooting
      35-46: Missed
      47-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 66
    "!": no
  - name: Keon Ellis
    position: SG
    G: 16
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-4
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-9)"
      64-77: 9-12 Foul while shooting
      78-83: "Turnover (Off Foul: 6)"
      84-89: Assist
      90-99: "Basket (3P: 5-11) [A: 90-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-42: Foul while shooting
      43-58: Missed
      59-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 66
    "!": no
  - name: Neemias Queta
    position: C
    G: 5
    GS: 0
    MP: 6
    leeway: -1
    Height: 7-0
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-52: G Foul while shooting
      53-62: "3-12 Turnover (Off Foul: 6)"
      63-67: Assist
      68-99: "Basket [A: 68-96]"
    Off Reb: 9
    Def Reb: 9
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Chima Moneke
    position: SF
    G: 2
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-5
    Scoring: 11.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: G Missed
      38-46: G Foul while shooting
      47-64: "2, 5-12 Turnover (Off Foul: 6)"
      65-77: Assist
      78-99: "Basket [A: 78-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-25: Foul while shooting
      26-50: Missed
      51-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Deonte Burton
    position: PF
    G: 2
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-4
    Scoring: 10
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-8)"
      56-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-48: Missed
      49-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
