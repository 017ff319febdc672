format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: t1
games: 82
Fast Break Defense: 1
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-44: "G Missed (3P: 6-10)"
    45-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-75: G Assist
    76-99: "10-11 Basket (3P: 8-11) [A: 76-87]"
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
    21-52: Missed
    53-57: Foul
    58-64: Block
    65-99: "Basket [A: 65-82]"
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
      05-16: "G Missed (3P: 9-11)"
      17-38: G Foul while shooting
      39-62: "G Turnover (Off Foul: 6)"
      63-81: 7-12 Assist
      82-99: "Basket (3P: 11-12) [A: 82-98]"
    Off Reb: 6
    Def Reb: 10
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-24: Foul while shooting
      25-53: Missed
      54-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-45: "G Missed (3P: 6-10)"
      46-76: G Foul while shooting
      77-78: "G Turnover (Off Foul: 6)"
      79-83: G Assist
      84-99: "12 Basket (3P: 2, 6-8) [A: 84-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13: Foul while shooting
      14-55: Missed
      56: Foul
      57-59: Block
      60-99: "Basket [A: 60-77]"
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
      05-36: "G Missed (3P: 8-11)"
      37-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "9-10 Basket (3P: 9-10) [A: 73-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-17: Foul while shooting
      18-52: Missed
      53-54: Foul
      55-61: Block
      62-99: "Basket [A: 62-78]"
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
      05-66: "G Missed (3P: 5-11)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-99: "9-11 Basket (3P: 6-11) [A: 69-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-20: Foul while shooting
      21-47: Missed
      48-51: Foul
      52-64: Block
      65-99: "Basket [A: 65-80]"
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
      66-99: "9-10 Basket (3P: 7-11) [A: 66-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-32: Foul while shooting
      33-55: Missed
      56-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-84]"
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
      52-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "6-8 Basket (3P: 2, 6-8) [A: 79-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-19: Foul while shooting
      20-49: Missed
      50-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-52: "G Missed (3P: 6-11)"
      53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "9-10 Basket (3P: 8-12) [A: 74-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-25: Foul while shooting
      26-30: Missed
      31-36: Foul
      37-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-51: "G Missed (3P: 2, 5-12)"
      52-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "11 Basket (3P: 2, 7-12) [A: 80-98]"
    Off Reb: 4
    Def Reb: 7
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
      66-99: "Basket [A: 66-80]"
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
      05-60: "G Missed (3P: 2, 5-12)"
      61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "12 Basket (3P: 6-11) [A: 78-98]"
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
      51-63: Foul
      64-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 18
    "!": yes
  - name: Chimezie Metu
    position: PF
    G: 66
    GS: 0
    MP: 10
    Height: 6-10
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 2, 6-8)"
      30-43: G Foul while shooting
      44-53: "G Turnover (Off Foul: 6)"
      54-65: G Assist
      66-99: "9-11 Basket (3P: 11-12) [A: 66-98]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-36: Foul while shooting
      37-46: Missed
      47-59: Foul
      60-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-32: "G Missed (3P: 10-11)"
      33-36: G Foul while shooting
      37-51: "G Turnover (Off Foul: 6)"
      52-99: "2, 7-10 Basket (3P: 10-11) [A: 52-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 9-10)"
      09-31: Foul while shooting
      32-40: Missed
      41-53: Foul
      54-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-62: "G Missed (3P: 2, 5-12)"
      63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-74: G Assist
      75-99: "11 Basket (3P: 2, 7-12) [A: 75-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-41: Foul while shooting
      42-51: Missed
      52-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-88]"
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
      53-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "10-12 Basket (3P: 7-11) [A: 77-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38-44: Missed
      45-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-59: "G Missed (3P: 2, 7-12)"
      60: G Foul while shooting
      61-75: "6-8 Turnover (Off Foul: 6)"
      76-91: Assist
      92-99: "Basket (3P: 2, 7-12) [A: 92-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-31: Foul while shooting
      32-59: Missed
      60-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-19: "G Missed (3P: 10-12)"
      20-37: G Foul while shooting
      38-74: "4-11 Turnover (Off Foul: 6)"
      75-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-70: "G Missed (3P: 6-11)"
      71: G Foul while shooting
      72-83: "9-12 Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 2, 9-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-43: Foul while shooting
      44-56: Missed
      57-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-87]"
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
      56-70: 2, 5-10 Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-75: Assist
      76-99: "Basket (3P: 2, 5-12) [A: 76-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-50: Foul while shooting
      51-59: Missed
      60-72: Foul
      73-82: Block
      83-99: "Basket [A: 83-90]"
    INJ: 66
    "!": no
  - name: Neemias Queta
    position: C
    G: 5
    GS: 0
    MP: 6
    Height: 7-0
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: G Missed
      44-51: G Foul while shooting
      52-62: "3-12 Turnover (Off Foul: 6)"
      63-65: Assist
      66-99: "Basket [A: 66-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 70
    "!": no
  - name: Chima Moneke
    position: SF
    G: 2
    GS: 0
    MP: 4
    Height: 6-5
    Scoring: 11.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: G Missed
      42-52: G Foul while shooting
      53-70: "2, 7-10 Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-26: Foul while shooting
      27-51: Missed
      52-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-51: "G Missed (3P: 7-8)"
      52-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-80: 8-12 Assist
      81-99: "Basket [A: 81-98]"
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
      19-50: Missed
      51-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 70
    "!": no
