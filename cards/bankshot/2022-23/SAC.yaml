format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 3
swing bonus: 3
stays: Kessler Edwards (2 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      18-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-83: 2, 7-12 Assist
      84-99: "Basket (3P: 11-12) [A: 84-99]"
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
      25-48: Missed
      49-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 2, 7-12)"
      53-78: G Foul while shooting
      79: "G Turnover (Off Foul: 6)"
      80-83: G Assist
      84-99: "12 Basket (3P: 2, 6-8) [A: 84-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13: Foul while shooting
      14-52: Missed
      53: Foul
      54-56: Block
      57-99: "Basket [A: 57-78]"
    INJ: 0
    "!": no
  - name: De'Aaron Fox
    position: PG
    G: 73
    GS: 73
    MP: 33
    leeway: 3
    Height: 6-3
    Scoring: 29.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-11)"
      43-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "9 Basket (3P: 9-10) [A: 75-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-19: Foul while shooting
      20-52: Missed
      53-55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    leeway: -2
    Height: 6-8
    Scoring: 16.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 5-11)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-72: G Assist
      73-99: "10-11 Basket (3P: 6-11) [A: 73-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-23: Foul while shooting
      24-43: Missed
      44-47: Foul
      48-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-68: G Assist
      69-99: "9 Basket (3P: 7-11) [A: 69-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-34: Foul while shooting
      35-54: Missed
      55-63: Foul
      64-71: Block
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-10)"
      53-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-82: G Assist
      83-99: "7-8 Basket (3P: 2, 6-8) [A: 83-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-26: Foul while shooting
      27-48: Missed
      49-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 5
    "!": no
  - name: Davion Mitchell
    position: PG
    G: 80
    GS: 9
    MP: 18
    leeway: 0
    Height: 6-0
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-79: 3-11 Assist
      80-99: "Basket (3P: 8-12) [A: 80-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-27: Foul while shooting
      28-46: Missed
      47-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 4-11)"
      53-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-83: 6-12 Assist
      84-99: "Basket (3P: 6-10) [A: 84-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-22: Foul while shooting
      23-40: Missed
      41-46: Foul
      47-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 2, 5-12)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-81: 6-10 Assist
      82-99: "Basket (3P: 5-10) [A: 82-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 11
    3PG: 00-16
    2PG: 17-29
    3PM: 30-78
    2PM: 79-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-47: Foul while shooting
      48: Missed
      49-62: Foul
      63-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 18
    "!": yes
  - name: Chimezie Metu
    position: PF
    G: 66
    GS: 0
    MP: 10
    leeway: 0
    Height: 6-10
    Scoring: 18.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 2, 6-8)"
      35-45: G Foul while shooting
      46-54: "G Turnover (Off Foul: 6)"
      55-65: G Assist
      66-99: "9-11 Basket (3P: 11-12) [A: 66-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-35: Foul while shooting
      36-41: Missed
      42-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 9)"
      36: G Foul while shooting
      37-46: "G Turnover (Off Foul: 6)"
      47-50: G Assist
      51-99: "7-11 Basket (3P: 10-11) [A: 51-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 9-11)"
      10-32: Foul while shooting
      33-38: Missed
      39-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 40
    "!": no
  - name: Kessler Edwards
    position: SF
    G: 22
    GS: 3
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "G Missed (3P: 5-11)"
      74-76: 6-12 Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-80: Assist
      81-99: "Basket (3P: 7-12) [A: 81-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-41: Foul while shooting
      42-49: Missed
      50-63: Foul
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
      00-05: G Foul
      06-81: "3-12 Missed (3P: 6-12)"
      82: Foul while shooting
      83-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 6-8) [A: 97-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-75: "2, 8-10 Turnover (Off Foul: 6)"
      76-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-35: Foul while shooting
      36-58: Missed
      59-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-26: "G Missed (3P: 10-12)"
      27-39: G Foul while shooting
      40-76: "5-12 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 11
    Def Reb: 11
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-88: Block
      89-99: "Basket [A: 89-94]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-12)"
      54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-97: 9-10 Assist
      98-99: "Basket (3P: 9-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-43: Foul while shooting
      44-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-10)"
      53-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-83: 10-11 Assist
      84-99: "Basket (3P: 5-11) [A: 84-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51-56: Missed
      57-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 66
    "!": no
  - name: Neemias Queta
    position: C
    G: 5
    GS: 0
    MP: 6
    leeway: 0
    Height: 7-0
    Scoring: 14.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-57: G Foul while shooting
      58-67: "2, 6-8 Turnover (Off Foul: 6)"
      68-71: Assist
      72-99: "Basket [A: 72-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    3PG: none
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-34: Foul while shooting
      35: Missed
      36-49: Foul
      50-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: G Missed
      48-55: G Foul while shooting
      56-69: "2, 6-8 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-24: Foul while shooting
      25-48: Missed
      49-55: Foul
      56-65: Block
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
      65-69: G Foul while shooting
      70-76: "5-10 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-19: Foul while shooting
      20-47: Missed
      48-51: Foul
      52-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 70
    "!": no
