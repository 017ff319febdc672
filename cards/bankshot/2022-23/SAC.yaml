format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: 1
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-19: "G Missed (3P: 10-12)"
      20-37: G Foul while shooting
      38-57: "G Turnover (Off Foul: 6)"
      58-81: 5-9 Assist
      82-99: "Basket (3P: 11) [A: 82-90]"
    Off Reb: 6
    Def Reb: 10
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-23: Foul while shooting
      24-51: Missed
      52-59: Foul
      60-67: Block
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
      00-05: G Foul
      06-45: "G Missed (3P: 6-10)"
      46-69: G Foul while shooting
      70-74: "G Turnover (Off Foul: 6)"
      75-80: G Assist
      81-99: "9-10 Basket (3P: 8-12) [A: 81-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11: Foul while shooting
      12-55: Missed
      56: Foul
      57-58: Block
      59-99: "Basket [A: 59-77]"
    INJ: 0
    "!": no
  - name: De'Aaron Fox
    position: PG
    G: 73
    GS: 73
    MP: 33
    Height: 6-3
    Scoring: 29.8
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 6-8)"
      37-49: G Foul while shooting
      50-58: "G Turnover (Off Foul: 6)"
      59-79: 4-11 Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-87]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-19: Foul while shooting
      20-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-65: "G Missed (3P: 5-12)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-74: G Assist
      75-99: "11 Basket (3P: 6-11) [A: 75-86]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-48: Missed
      49-52: Foul
      53-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 2
    "!": no
  - name: Kevin Huerter
    position: SG
    G: 75
    GS: 75
    MP: 29
    Height: 6-6
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 5-11)"
      54-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-74: 2, 5-10 Assist
      75-99: "Basket (3P: 7-12) [A: 75-86]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-21: Foul while shooting
      22-53: Missed
      54-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-41: "G Missed (3P: 6-11)"
      42-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-84: G Assist
      85-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 85-91]"
    Off Reb: 1
    Def Reb: 4
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-18: Foul while shooting
      19-52: Missed
      53-56: Foul
      57-63: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-12)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-80: 4-11 Assist
      81-99: "Basket (3P: 8-12) [A: 81-90]"
    Off Reb: 1
    Def Reb: 2
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-19: Foul while shooting
      20-53: Missed
      54-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-50: "G Missed (3P: 5-12)"
      51-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "11 Basket (3P: 7-11) [A: 80-89]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-18: Foul while shooting
      19-44: Missed
      45-49: Foul
      50-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-05: G Foul
      06-60: "G Missed (3P: 2, 5-12)"
      61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-81: 7-12 Assist
      82-99: "Basket (3P: 6-11) [A: 82-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-31: Foul while shooting
      32-54: Missed
      55-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-37: "G Missed (3P: 8-11)"
      38-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-67: G Assist
      68-99: "9-10 Basket (3P: 11-12) [A: 68-83]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-26: Foul while shooting
      27-43: Missed
      44-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 16
    "!": no
  - name: Richaun Holmes
    position: C
    G: 42
    GS: 1
    MP: 8
    Height: 6-9
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 9)"
      41-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-63: G Assist
      64-99: "8-11 Basket (3P: 9) [A: 64-81]"
    Off Reb: 5
    Def Reb: 5
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-26: Foul while shooting
      27-42: Missed
      43-53: Foul
      54-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-56: "G Missed (3P: 5-12)"
      57-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-80: 8-11 Assist
      81-99: "Basket (3P: 7-11) [A: 81-90]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-27: Foul while shooting
      28-51: Missed
      52-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 6-11)"
      55-61: G Foul while shooting
      62-75: "G Turnover (Off Foul: 6)"
      76-82: 5-9 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-30: Foul while shooting
      31-46: Missed
      47-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-12)"
      52-56: G Foul while shooting
      57-71: "6-12 Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 7-11) [A: 91-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-31: "G Missed (3P: 10-11)"
      32-45: G Foul while shooting
      46-75: "5-12 Turnover (Off Foul: 6)"
      76-84: Assist
      85-99: "Basket [A: 85-92]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-30: Foul while shooting
      31-33: Missed
      34-45: Foul
      46-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 56
    "!": no
  - name: PJ Dozier
    position: SF
    G: 16
    GS: 0
    MP: 5
    Height: 6-6
    Scoring: 11.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-9)"
      63: G Foul while shooting
      64-75: "3-11 Turnover (Off Foul: 6)"
      76-88: Assist
      89-99: "Basket (3P: 9-10) [A: 89-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-24: Foul while shooting
      25-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 66
    "!": no
  - name: Keon Ellis
    position: SG
    G: 16
    GS: 0
    MP: 4
    Height: 6-4
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 5-9)"
      51-63: G Foul while shooting
      64-71: "2, 6-8 Turnover (Off Foul: 6)"
      72-81: Assist
      82-99: "Basket (3P: 5-11) [A: 82-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-28: Foul while shooting
      29-52: Missed
      53-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-45: G Missed
      46-54: G Foul while shooting
      55-65: "6-11 Turnover (Off Foul: 6)"
      66-74: Assist
      75-99: "Basket [A: 75-86]"
    Off Reb: 5
    Def Reb: 5
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-25: Foul while shooting
      26-41: Missed
      42-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-43: G Missed
      44-54: G Foul while shooting
      55-72: "8-12 Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket [A: 84-91]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-21: Foul while shooting
      22-50: Missed
      51-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Deonte Burton
    position: PF
    G: 2
    GS: 0
    MP: 3
    Height: 6-4
    Scoring: 10
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-8)"
      54-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket [A: 84-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-17: Foul while shooting
      18-49: Missed
      50-53: Foul
      54-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 70
    "!": no
