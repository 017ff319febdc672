format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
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
      05-17: "G Missed (3P: 9-12)"
      18-37: G Foul while shooting
      38-59: "G Turnover (Off Foul: 6)"
      60-81: 6-10 Assist
      82-99: "Basket (3P: 11-12) [A: 82-97]"
    Off Reb: 8
    Def Reb: 12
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
      68-99: "Basket [A: 68-84]"
    INJ: 3
    "!": yes
  - name: Harrison Barnes
    position: PF
    G: 82
    GS: 82
    MP: 32
    leeway: 1
    Height: 6-7
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-10)"
      46-72: G Foul while shooting
      73-77: "G Turnover (Off Foul: 6)"
      78-82: G Assist
      83-99: "11-12 Basket (3P: 2, 6-8) [A: 83-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12: Foul while shooting
      13-56: Missed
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
      05-40: "G Missed (3P: 8-11)"
      41-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "Basket (3P: 9-10) [A: 78-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-18: Foul while shooting
      19-54: Missed
      55-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    leeway: 1
    Height: 6-8
    Scoring: 16.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67: G Assist
      68-99: "9-11 Basket (3P: 6-11) [A: 68-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-21: Foul while shooting
      22-47: Missed
      48-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 2
    "!": no
  - name: Kevin Huerter
    position: SG
    G: 75
    GS: 75
    MP: 29
    leeway: 1
    Height: 6-6
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-11)"
      49: G Foul while shooting
      50-54: "G Turnover (Off Foul: 6)"
      55-67: G Assist
      68-99: "10-11 Basket (3P: 7-11) [A: 68-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-33: Foul while shooting
      34-58: Missed
      59-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 7
    "!": no
  - name: Malik Monk
    position: SG
    G: 77
    GS: 0
    MP: 22
    leeway: 2
    Height: 6-3
    Scoring: 24
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-10)"
      44-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-84: G Assist
      85-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 85-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-18: Foul while shooting
      19-48: Missed
      49-51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Davion Mitchell
    position: PG
    G: 80
    GS: 9
    MP: 18
    leeway: 2
    Height: 6-0
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-79: 3-11 Assist
      80-99: "Basket (3P: 8-12) [A: 80-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-25: Foul while shooting
      26-47: Missed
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
      05-49: "G Missed (3P: 4-11)"
      50-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "10-12 Basket (3P: 7-12) [A: 77-97]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-22: Foul while shooting
      23-45: Missed
      46-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-57: "G Missed (3P: 2, 5-12)"
      58: G Foul while shooting
      59-73: "G Turnover (Off Foul: 6)"
      74-79: 6-12 Assist
      80-99: "Basket (3P: 5-9) [A: 80-97]"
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
      49-53: Missed
      54-66: Foul
      67-81: Block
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
      05-30: "G Missed (3P: 6-8)"
      31-38: G Foul while shooting
      39-51: "G Turnover (Off Foul: 6)"
      52-68: G Assist
      69-99: "10-12 Basket (3P: 11) [A: 69-96]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-36: Foul while shooting
      37-42: Missed
      43-53: Foul
      54-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 16
    "!": no
  - name: Richaun Holmes
    position: C
    G: 42
    GS: 1
    MP: 8
    leeway: -1
    Height: 6-9
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 9)"
      39: G Foul while shooting
      40-51: "G Turnover (Off Foul: 6)"
      52-55: G Assist
      56-99: "7-10 Basket (3P: 10-11) [A: 56-96]"
    Off Reb: 6
    Def Reb: 7
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-11)"
      09-31: Foul while shooting
      32-36: Missed
      37-49: Foul
      50-73: Block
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
      05-64: "G Missed (3P: 2, 5-12)"
      65-66: G Foul while shooting
      67-76: "4-12 Turnover (Off Foul: 6)"
      77-87: Assist
      88-99: "Basket (3P: 7-11) [A: 88-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-39: Foul while shooting
      40-54: Missed
      55-67: Foul
      68-77: Block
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
      05-78: "G Missed (3P: 6-12)"
      79: G Foul while shooting
      80-92: "11 Turnover (Off Foul: 6)"
      93-96: Assist
      97-99: "Basket (3P: 7-10) [A: 97-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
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
      05-65: "G Missed (3P: 6-10)"
      66: G Foul while shooting
      67-77: "11 Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 7-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-35: Foul while shooting
      36-60: Missed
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
      05-27: "G Missed (3P: 10-12)"
      28-41: G Foul while shooting
      42-76: "5-12 Turnover (Off Foul: 6)"
      77-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 11
    Def Reb: 11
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
      05-74: "G Missed (3P: 5-9)"
      75: 10-12 Foul while shooting
      76-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket (3P: 2, 9-10) [A: 97-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-37: Foul while shooting
      38-53: Missed
      54-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-64: "G Missed (3P: 5-9)"
      65-79: 9-10 Foul while shooting
      80-84: "Turnover (Off Foul: 6)"
      85: Assist
      86-99: "Basket (3P: 5-12) [A: 86-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45-58: Missed
      59-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-49: G Missed
      50-55: G Foul while shooting
      56-65: "5-9 Turnover (Off Foul: 6)"
      66-67: Assist
      68-99: "Basket [A: 68-96]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-74: Block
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
      05-57: "G Missed (3P: 7-8)"
      58-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-84: 12 Assist
      85-99: "Basket [A: 85-98]"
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
