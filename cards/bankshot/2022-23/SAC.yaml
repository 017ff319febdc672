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
      00-04: G Foul
      05-17: "G Missed (3P: 9-11)"
      18-39: G Foul while shooting
      40-62: "G Turnover (Off Foul: 6)"
      63-80: 2, 7-12 Assist
      81-99: "Basket (3P: 11-12) [A: 81-97]"
    Off Reb: 6
    Def Reb: 10
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-21: Foul while shooting
      22-50: Missed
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
      05-45: "G Missed (3P: 2, 7-12)"
      46-74: G Foul while shooting
      75-79: "G Turnover (Off Foul: 6)"
      80-82: G Assist
      83-99: "11-12 Basket (3P: 2, 6-8) [A: 83-98]"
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
      05-35: "G Missed (3P: 8-11)"
      36-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "9-10 Basket (3P: 9-10) [A: 73-95]"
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
      51: Foul
      52-58: Block
      59-99: "Basket [A: 59-79]"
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
      05-62: "G Missed (3P: 5-11)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-66: G Assist
      67-99: "9-12 Basket (3P: 6-11) [A: 67-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-20: Foul while shooting
      21-46: Missed
      47-51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-49: "G Missed (3P: 2, 5-10)"
      50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-66: G Assist
      67-99: "10-12 Basket (3P: 7-11) [A: 67-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-30: Foul while shooting
      31-54: Missed
      55-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-44: "G Missed (3P: 6-10)"
      45-51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "8-12 Basket (3P: 2, 6-8) [A: 80-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-18: Foul while shooting
      19-47: Missed
      48-50: Foul
      51-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 6-11)"
      53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "9-10 Basket (3P: 8-11) [A: 74-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-23: Foul while shooting
      24-32: Missed
      33-38: Foul
      39-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 2
    "!": no
  - name: Trey Lyles
    position: PF
    G: 74
    GS: 0
    MP: 17
    Height: 6-9
    Scoring: 17.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 4-11)"
      49-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "11 Basket (3P: 2, 7-12) [A: 80-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-20: Foul while shooting
      21-42: Missed
      43-48: Foul
      49-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-61: "G Missed (3P: 5-12)"
      62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-76: G Assist
      77-99: "11 Basket (3P: 5-9) [A: 77-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-46: Missed
      47-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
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
      30-42: G Foul while shooting
      43-53: "G Turnover (Off Foul: 6)"
      54-63: G Assist
      64-99: "9-12 Basket (3P: 9) [A: 64-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-33: Foul while shooting
      34-43: Missed
      44-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-04: G Foul
      05-27: "G Missed (3P: 10-11)"
      28-30: G Foul while shooting
      31-45: "G Turnover (Off Foul: 6)"
      46-47: G Assist
      48-99: "7-12 Basket (3P: 11-12) [A: 48-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-10)"
      08-30: Foul while shooting
      31-41: Missed
      42-55: Foul
      56-72: Block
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
      05-54: "G Missed (3P: 5-12)"
      55-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "11 Basket (3P: 7-11) [A: 75-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-38: Foul while shooting
      39-45: Missed
      46-59: Foul
      60-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-59: "G Missed (3P: 5-10)"
      60-62: G Foul while shooting
      63-77: "G Turnover (Off Foul: 6)"
      78-84: 8-11 Assist
      85-99: "Basket (3P: 7-10) [A: 85-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-34: Foul while shooting
      35-37: Missed
      38-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-87]"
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
      72-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-30: Foul while shooting
      31-57: Missed
      58-67: Foul
      68-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-22: "G Missed (3P: 9-10)"
      23-40: G Foul while shooting
      41-77: "5-11 Turnover (Off Foul: 6)"
      78-89: Assist
      90-99: "Basket [A: 90-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-37: Missed
      38-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-04: G Foul
      05-65: "G Missed (3P: 6-11)"
      66: G Foul while shooting
      67-78: "6-11 Turnover (Off Foul: 6)"
      79-95: Assist
      96-99: "Basket (3P: 2, 9-10) [A: 96-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-46: Foul while shooting
      47-55: Missed
      56-67: Foul
      68-79: Block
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
      05-55: "G Missed (3P: 6-11)"
      56-69: 5-12 Foul while shooting
      70: "Turnover (Off Foul: 6)"
      71-74: Assist
      75-99: "Basket (3P: 5-12) [A: 75-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49-58: Missed
      59-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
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
      00-05: G Foul
      06-43: G Missed
      44-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61: G Assist
      62-99: "12 Basket [A: 62-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-32: Foul while shooting
      33-35: Missed
      36-49: Foul
      50-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-10: "Turnover (Steal: 7-10)"
      11-25: Foul while shooting
      26-49: Missed
      50-58: Foul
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
      00-05: G Foul
      06-50: "G Missed (3P: 7-8)"
      51-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-10 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-48: Missed
      49-52: Foul
      53-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
