format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-10
    Scoring: 22
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-18: "G Missed (3P: 9-11)"
      19-40: G Foul while shooting
      41-63: "G Turnover (Off Foul: 6)"
      64-80: 2, 7-12 Assist
      81-99: "Basket (3P: 11-12) [A: 81-97]"
    Off Reb: 6
    Def Reb: 10
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-22: Foul while shooting
      23-50: Missed
      51-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 3
    "!": yes
  - name: Harrison Barnes
    position: PF
    G: 82
    GS: 82
    MP: 32
    Height: 6-7
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48-75: G Foul while shooting
      76-79: "G Turnover (Off Foul: 6)"
      80-82: G Assist
      83-99: "11-12 Basket (3P: 2, 6-8) [A: 83-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12: Foul while shooting
      13-53: Missed
      54: Foul
      55-57: Block
      58-99: "Basket [A: 58-79]"
    INJ: 0
    "!": no
  - name: De'Aaron Fox
    position: PG
    G: 73
    GS: 73
    MP: 33
    Height: 6-3
    Scoring: 29.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 8-10)"
      35-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-70: G Assist
      71-99: "9-11 Basket (3P: 9-10) [A: 71-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-15: Foul while shooting
      16-50: Missed
      51-52: Foul
      53-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    Height: 6-8
    Scoring: 16.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-11)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67: G Assist
      68-99: "9-11 Basket (3P: 6-11) [A: 68-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-20: Foul while shooting
      21-45: Missed
      46-49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 2
    "!": no
  - name: Kevin Huerter
    position: SG
    G: 75
    GS: 75
    MP: 29
    Height: 6-6
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 5-10)"
      49: G Foul while shooting
      50-53: "G Turnover (Off Foul: 6)"
      54-65: G Assist
      66-99: "9-10 Basket (3P: 7-11) [A: 66-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-31: Foul while shooting
      32-54: Missed
      55-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 7
    "!": no
  - name: Malik Monk
    position: SG
    G: 77
    GS: 0
    MP: 22
    Height: 6-3
    Scoring: 24
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 6-10)"
      44-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "8-12 Basket (3P: 6-8) [A: 80-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-16: Foul while shooting
      17-46: Missed
      47-49: Foul
      50-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 5
    "!": no
  - name: Davion Mitchell
    position: PG
    G: 80
    GS: 9
    MP: 18
    Height: 6-0
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-11)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "9-11 Basket (3P: 8-11) [A: 72-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-25: Foul while shooting
      26-39: Missed
      40-45: Foul
      46-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 2
    "!": no
  - name: Trey Lyles
    position: PF
    G: 74
    GS: 0
    MP: 17
    Height: 6-9
    Scoring: 17.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 5-12)"
      48-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-79: G Assist
      80-99: "11 Basket (3P: 2, 7-12) [A: 80-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-42: Missed
      43-46: Foul
      47-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 8
    "!": no
  - name: Terence Davis
    position: SG
    G: 64
    GS: 5
    MP: 13
    Height: 6-4
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-12)"
      61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "12 Basket (3P: 6-11) [A: 78-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45-50: Missed
      51-64: Foul
      65-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 18
    "!": yes
  - name: Chimezie Metu
    position: PF
    G: 66
    GS: 0
    MP: 10
    Height: 6-10
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 6-8)"
      30-43: G Foul while shooting
      44-55: "G Turnover (Off Foul: 6)"
      56-65: G Assist
      66-99: "9-11 Basket (3P: 11-12) [A: 66-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-35: Foul while shooting
      36-45: Missed
      46-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 16
    "!": no
  - name: Richaun Holmes
    position: C
    G: 42
    GS: 1
    MP: 8
    Height: 6-9
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 10-11)"
      34-36: G Foul while shooting
      37-51: "G Turnover (Off Foul: 6)"
      52-99: "2, 7-10 Basket (3P: 9) [A: 52-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-10)"
      08-30: Foul while shooting
      31-40: Missed
      41-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 40
    "!": no
  - name: Kessler Edwards
    position: SF
    G: 22
    GS: 3
    MP: 14
    Height: 6-8
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-12)"
      58-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-71: G Assist
      72-99: "10-11 Basket (3P: 7-12) [A: 72-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-40: Foul while shooting
      41-52: Missed
      53-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: KZ Okpala
    position: PF
    G: 35
    GS: 3
    MP: 7
    Height: 6-8
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 5-10)"
      53-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-80: 3-12 Assist
      81-99: "Basket (3P: 7-10) [A: 81-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-43: Missed
      44-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 47
    "!": no
  - name: Matthew Dellavedova
    position: PG
    G: 32
    GS: 0
    MP: 7
    Height: 6-3
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-10)"
      57: G Foul while shooting
      58-71: "6-11 Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 7-12) [A: 91-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-31: Foul while shooting
      32-58: Missed
      59-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 50
    "!": no
  - name: Alex Len
    position: C
    G: 26
    GS: 2
    MP: 6
    Height: 7-0
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 9-10)"
      21-38: G Foul while shooting
      39-77: "5-12 Turnover (Off Foul: 6)"
      78-88: Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-35: Foul while shooting
      36-38: Missed
      39-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 56
    "!": no
  - name: PJ Dozier
    position: SF
    G: 16
    GS: 0
    MP: 5
    Height: 6-6
    Scoring: 11.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 5-9)"
      76: Foul while shooting
      77-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 9-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-46: Foul while shooting
      47-57: Missed
      58-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 66
    "!": no
  - name: Keon Ellis
    position: SG
    G: 16
    GS: 0
    MP: 4
    Height: 6-4
    Scoring: 13.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57-69: 5-12 Foul while shooting
      70-72: "Turnover (Off Foul: 6)"
      73: Assist
      74-99: "Basket (3P: 5-12) [A: 74-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-48: Missed
      49-62: Foul
      63-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 66
    "!": no
  - name: Neemias Queta
    position: C
    G: 5
    GS: 0
    MP: 6
    Height: 7-0
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: G Missed
      43-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-99: "11 Basket [A: 61-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-36: Missed
      37-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Chima Moneke
    position: SF
    G: 2
    GS: 0
    MP: 4
    Height: 6-5
    Scoring: 11.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: G Missed
      37-47: G Foul while shooting
      48-65: "5-11 Turnover (Off Foul: 6)"
      66-79: Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-25: Foul while shooting
      26-50: Missed
      51-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Deonte Burton
    position: PF
    G: 2
    GS: 0
    MP: 3
    Height: 6-4
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-8)"
      49-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-97]"
    Off Reb: 3
    Def Reb: 4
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
      53-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
