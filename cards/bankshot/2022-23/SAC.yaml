format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 2.6
stays: Kessler Edwards (2 of 2)
Fast Break Defense: 1
Pace: -1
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
      05-18: "G Missed (3P: 9-11)"
      19-38: G Foul while shooting
      39-56: "G Turnover (Off Foul: 6)"
      57-82: 5-9 Assist
      83-99: "Basket (3P: 11) [A: 83-99]"
    Off Reb: 9
    Def Reb: 12
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-24: Foul while shooting
      25-51: Missed
      52-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 3
    "!": yes
  - name: Harrison Barnes
    position: PF
    G: 82
    GS: 82
    MP: 32
    leeway: -2
    Height: 6-7
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-10)"
      52-77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-83: G Assist
      84-99: "12 Basket (3P: 8-12) [A: 84-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13: Foul while shooting
      14-53: Missed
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
    leeway: 0
    Height: 6-3
    Scoring: 29.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 8-11)"
      40-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "9-10 Basket (3P: 9-10) [A: 73-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-18: Foul while shooting
      19-52: Missed
      53-54: Foul
      55-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    leeway: -4
    Height: 6-8
    Scoring: 16.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 5-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-69: G Assist
      70-99: "2, 9-10 Basket (3P: 6-11) [A: 70-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-22: Foul while shooting
      23-46: Missed
      47-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 2
    "!": no
  - name: Kevin Huerter
    position: SG
    G: 75
    GS: 75
    MP: 29
    leeway: -2
    Height: 6-6
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 5-10)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-67: G Assist
      68-99: "10-11 Basket (3P: 2, 7-10) [A: 68-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-31: Foul while shooting
      32-52: Missed
      53-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 7
    "!": no
  - name: Malik Monk
    position: SG
    G: 77
    GS: 0
    MP: 22
    leeway: 0
    Height: 6-3
    Scoring: 24
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-10)"
      50-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-80: G Assist
      81-99: "8-11 Basket (3P: 2, 6-8) [A: 81-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-22: Foul while shooting
      23-48: Missed
      49-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Davion Mitchell
    position: PG
    G: 80
    GS: 9
    MP: 18
    leeway: -2
    Height: 6-0
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "10-11 Basket (3P: 8-11) [A: 76-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-29: Foul while shooting
      30-46: Missed
      47-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Trey Lyles
    position: PF
    G: 74
    GS: 0
    MP: 17
    leeway: 0
    Height: 6-9
    Scoring: 17.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 5-12)"
      51-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "Basket (3P: 6-10) [A: 81-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-20: Foul while shooting
      21-43: Missed
      44-48: Foul
      49-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 8
    "!": no
  - name: Terence Davis
    position: SG
    G: 64
    GS: 5
    MP: 13
    leeway: -1
    Height: 6-4
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 5-12)"
      64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-78: 4-12 Assist
      79-99: "Basket (3P: 5-9) [A: 79-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45-51: Missed
      52-65: Foul
      66-79: Block
      80-99: "Basket [A: 80-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-8)"
      36-47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-63: G Assist
      64-99: "9-12 Basket (3P: 9) [A: 64-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-35: Foul while shooting
      36-44: Missed
      45-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 16
    "!": no
  - name: Richaun Holmes
    position: C
    G: 42
    GS: 1
    MP: 8
    leeway: 1
    Height: 6-9
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 10-11)"
      34-42: G Foul while shooting
      43-52: "G Turnover (Off Foul: 6)"
      53-57: G Assist
      58-99: "2, 6-8 Basket (3P: 9) [A: 58-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-31: Foul while shooting
      32-41: Missed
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
    leeway: -1
    Height: 6-8
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 5-12)"
      74-76: 6-12 Foul while shooting
      77-78: "Turnover (Off Foul: 6)"
      79-82: Assist
      83-99: "Basket (3P: 7-12) [A: 83-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-41: Foul while shooting
      42-50: Missed
      51-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: KZ Okpala
    position: PF
    G: 35
    GS: 3
    MP: 7
    leeway: -1
    Height: 6-8
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 6-11)"
      67-71: G Foul while shooting
      72-81: "2, 5-12 Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket (3P: 2, 6-8) [A: 89-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37-41: Missed
      42-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-49: "G Missed (3P: 2, 7-12)"
      50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-97: 10-12 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-38: Foul while shooting
      39-60: Missed
      61-71: Foul
      72-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-04: G Foul
      05-38: "G Missed (3P: 10-12)"
      39-52: G Foul while shooting
      53-81: "6-10 Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket [A: 89-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-67: "G Missed (3P: 6-11)"
      68: G Foul while shooting
      69-78: "2, 7-12 Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 2, 9-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-37: Foul while shooting
      38-49: Missed
      50-56: Foul
      57-72: Block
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
      05-62: "G Missed (3P: 5-9)"
      63-74: 8-11 Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket (3P: 5-11) [A: 89-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49: Missed
      50-63: Foul
      64-81: Block
      82-99: "Basket [A: 82-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: G Missed
      47-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-66: 9-12 Assist
      67-99: "Basket [A: 67-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-32: Foul while shooting
      33: Missed
      34-47: Foul
      48-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: G Missed
      53-61: G Foul while shooting
      62-75: "11 Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-23: Foul while shooting
      24-47: Missed
      48-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 7-8)"
      65-70: G Foul while shooting
      71-77: "7-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-46: Missed
      47-50: Foul
      51-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
