format: 1
for: bankshot
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 2.6
home edge: 3.2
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
      00-05: G Foul
      06-17: "G Missed (3P: 9-12)"
      18-39: G Foul while shooting
      40-58: "G Turnover (Off Foul: 6)"
      59-85: 7-11 Assist
      86-99: "Basket (3P: 11-12) [A: 86-99]"
    Off Reb: 8
    Def Reb: 12
    Assist: 28
    3PG: 00-01
    2PG: 02-42
    3PM: 43-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-26: Foul while shooting
      27-51: Missed
      52-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52-79: G Foul while shooting
      80: "G Turnover (Off Foul: 6)"
      81-86: 7-12 Assist
      87-99: "Basket (3P: 6-8) [A: 87-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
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
    leeway: 0
    Height: 6-3
    Scoring: 29.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-11)"
      42-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "11-12 Basket (3P: 9-10) [A: 76-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-05
    2PG: 06-35
    3PM: 36-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-21: Foul while shooting
      22-52: Missed
      53-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 9
    "!": no
  - name: Keegan Murray
    position: SF
    G: 80
    GS: 78
    MP: 30
    leeway: -3
    Height: 6-8
    Scoring: 16.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-11)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-70: G Assist
      71-99: "9-10 Basket (3P: 6-11) [A: 71-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-22: Foul while shooting
      23-48: Missed
      49-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-51: "G Missed (3P: 2, 5-10)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-68: G Assist
      69-99: "9 Basket (3P: 2, 7-10) [A: 69-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 13
    3PG: 00-15
    2PG: 16-33
    3PM: 34-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-32: Foul while shooting
      33-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-50: "G Missed (3P: 2, 7-12)"
      51-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-82: G Assist
      83-99: "7-8 Basket (3P: 2, 6-8) [A: 83-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-12
    2PG: 13-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-23: Foul while shooting
      24-50: Missed
      51-54: Foul
      55-65: Block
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
      00-04: G Foul
      05-51: "G Missed (3P: 6-11)"
      52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-80: 4-12 Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-29: Foul while shooting
      30-49: Missed
      50-57: Foul
      58-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-52: "G Missed (3P: 2, 5-12)"
      53-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "10-11 Basket (3P: 6-10) [A: 78-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-14
    2PG: 15-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-21: Foul while shooting
      22-45: Missed
      46-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-04: G Foul
      05-61: "G Missed (3P: 5-12)"
      62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-78: 4-12 Assist
      79-99: "Basket (3P: 6-10) [A: 79-98]"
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
      45-48: Missed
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 8-12)"
      32-45: G Foul while shooting
      46-51: "G Turnover (Off Foul: 6)"
      52-64: G Assist
      65-99: "9-11 Basket (3P: 11-12) [A: 65-98]"
    Off Reb: 7
    Def Reb: 11
    Assist: 8
    3PG: 00-02
    2PG: 03-40
    3PM: 41-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37-44: Missed
      45-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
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
      06-36: "G Missed (3P: 9)"
      37-39: G Foul while shooting
      40-49: "G Turnover (Off Foul: 6)"
      50-99: "7-11 Basket (3P: 10-11) [A: 50-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 5
    3PG: 00-01
    2PG: 02-40
    3PM: 41-46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-31: Foul while shooting
      32-39: Missed
      40-53: Foul
      54-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-69: "G Missed (3P: 2, 5-12)"
      70: G Foul while shooting
      71-76: "2, 5-12 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 7-12) [A: 86-99]"
    Off Reb: 3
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
      51-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-60: "G Missed (3P: 6-12)"
      61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-97: 7-8 Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-37: Foul while shooting
      38-44: Missed
      45-58: Foul
      59-77: Block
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
      05-61: "G Missed (3P: 2, 7-12)"
      62: G Foul while shooting
      63-71: "2, 7-10 Turnover (Off Foul: 6)"
      72-97: Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-35: Foul while shooting
      36-60: Missed
      61-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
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
      06-29: "G Missed (3P: 10-12)"
      30-41: G Foul while shooting
      42-68: "G Turnover (Off Foul: 6)"
      69-92: 11-12 Assist
      93-99: "Basket [A: 93-99]"
    Off Reb: 12
    Def Reb: 11
    Assist: 11
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36: Missed
      37-50: Foul
      51-92: Block
      93-99: "Basket [A: 93-96]"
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
      00-05: G Foul
      06-67: "G Missed (3P: 6-11)"
      68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-94: Assist
      95-99: "Basket (3P: 9-10) [A: 95-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 15
    3PG: 00-06
    2PG: 07-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-41: Foul while shooting
      42-54: Missed
      55-63: Foul
      64-76: Block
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
      00-04: G Foul
      05-52: "G Missed (3P: 5-9)"
      53-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-86: 9 Assist
      87-99: "Basket (3P: 5-11) [A: 87-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-15
    2PG: 16-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-48: Foul while shooting
      49-52: Missed
      53-66: Foul
      67-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-05: G Foul
      06-48: G Missed
      49-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-73: 11 Assist
      74-99: "Basket [A: 74-98]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-32: Foul while shooting
      33-36: Missed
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
      00-05: G Foul
      06-44: G Missed
      45-53: G Foul while shooting
      54-66: "5-9 Turnover (Off Foul: 6)"
      67-79: Assist
      80-99: "Basket [A: 80-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 13
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-23: Foul while shooting
      24-50: Missed
      51-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Deonte Burton
    position: PF
    G: 2
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-4
    Scoring: 10
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 7-8)"
      64-69: G Foul while shooting
      70-75: "2, 5-12 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket [A: 86-99]"
    Off Reb: 4
    Def Reb: 6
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
      53-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
