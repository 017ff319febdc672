format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 3.2
stays: Saddiq Bey (1 of 2), Nerlens Noel (1 of 2), Eugene Omoruyi (2 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2)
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
    00-04: G Foul
    05-43: "G Missed (3P: 2, 7-10)"
    44-55: G Foul while shooting
    56-69: "G Turnover (Off Foul: 6)"
    70-80: 6-10 Assist
    81-99: "Basket (3P: 8-10) [A: 81-92]"
  Off Reb: 3
  Def Reb: 4
  Assist: 13
  3PG: 00-08
  2PG: 09-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-10: "Turnover (Steal: 7-12)"
    11-22: Foul while shooting
    23-52: Missed
    53-57: Foul
    58-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Jaden Ivey
    position: SG
    G: 74
    GS: 73
    MP: 31
    leeway: 2
    Height: 6-3
    Scoring: 20.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-11)"
      43-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-96: 9 Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-32: Foul while shooting
      33-58: Missed
      59-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 8
    "!": yes
  - name: Killian Hayes
    position: PG
    G: 76
    GS: 56
    MP: 28
    leeway: 1
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-8)"
      56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-89: 2, 7-12 Assist
      90-99: "Basket (3P: 7-8) [A: 90-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-32: Foul while shooting
      33-58: Missed
      59-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 6
    "!": yes
  - name: Bojan Bogdanović
    position: PF
    G: 59
    GS: 59
    MP: 32
    leeway: 2
    Height: 6-7
    Scoring: 26.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-87: G Assist
      88-99: "Basket (3P: 8-12) [A: 88-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-13: Foul while shooting
      14-60: Missed
      61-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 23
    "!": no
  - name: Jalen Duren
    position: C
    G: 67
    GS: 31
    MP: 25
    leeway: 0
    Height: 6-10
    Scoring: 14.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 12)"
      18-36: G Foul while shooting
      37-58: "G Turnover (Off Foul: 6)"
      59-78: 10-11 Assist
      79-99: "Basket [A: 79-98]"
    Off Reb: 11
    Def Reb: 9
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-27: Foul while shooting
      28-46: Missed
      47-56: Foul
      57-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 15
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 52
    GS: 30
    MP: 29
    leeway: -2
    Height: 6-8
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 2, 7-12)"
      64-79: G Foul while shooting
      80: "G Turnover (Off Foul: 6)"
      81-94: 8-10 Assist
      95-99: "Basket (3P: 7-10) [A: 95-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-20: Foul while shooting
      21-59: Missed
      60-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 30
    "!": no
  - name: Isaiah Stewart
    position: C
    G: 50
    GS: 47
    MP: 28
    leeway: 4
    Height: 6-8
    Scoring: 16
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-12)"
      54-67: G Foul while shooting
      68-77: "7-12 Turnover (Off Foul: 6)"
      78-95: Assist
      96-99: "Basket (3P: 2, 6-8) [A: 96-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-19: Foul while shooting
      20-42: Missed
      43-49: Foul
      50-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 32
    "!": no
  - name: Cory Joseph
    position: PG
    G: 62
    GS: 2
    MP: 20
    leeway: -1
    Height: 6-2
    Scoring: 13.9
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-11)"
      51-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-81: 2, 5-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-23: Foul while shooting
      24-57: Missed
      58-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 20
    "!": no
  - name: Isaiah Livers
    position: PF
    G: 52
    GS: 22
    MP: 23
    leeway: -2
    Height: 6-6
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 4-11)"
      76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-88: 9-11 Assist
      89-99: "Basket (3P: 6-12) [A: 89-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-25: Foul while shooting
      26-42: Missed
      43-51: Foul
      52-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 30
    "!": no
  - name: Alec Burks
    position: SG
    G: 51
    GS: 8
    MP: 22
    leeway: -2
    Height: 6-5
    Scoring: 23
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60-78: G Foul while shooting
      79-83: "8-12 Turnover (Off Foul: 6)"
      84-95: Assist
      96-99: "Basket (3P: 2, 7-12) [A: 96-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-33: Foul while shooting
      34-63: Missed
      64-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 31
    "!": no
  - name: Hamidou Diallo
    position: SF
    G: 56
    GS: 0
    MP: 18
    leeway: -1
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 10-11)"
      36-55: G Foul while shooting
      56-67: "7-8 Turnover (Off Foul: 6)"
      68-82: Assist
      83-99: "Basket (3P: 11) [A: 83-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00
    2PG: 01-39
    3PM: 40-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-50: Missed
      51-64: Foul
      65-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 26
    "!": yes
  - name: Marvin Bagley III
    position: C
    G: 42
    GS: 25
    MP: 24
    leeway: -1
    Height: 6-10
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-11)"
      48-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "12 Basket (3P: 10-11) [A: 74-97]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-46: Missed
      47-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 40
    "!": no
  - name: James Wiseman
    position: C
    G: 24
    GS: 22
    MP: 25
    leeway: 1
    Height: 6-11
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 9-10)"
      51-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-71: 3-12 Assist
      72-99: "Basket (3P: 12%54) [A: 72-96]"
    Off Reb: 8
    Def Reb: 9
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-23: Foul while shooting
      24-47: Missed
      48-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 58
    "!": no
  - name: Kevin Knox
    position: SF
    G: 42
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-8
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 4-12)"
      61-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-78: 2, 5-10 Assist
      79-99: "Basket (3P: 2, 7-12) [A: 79-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-36: Foul while shooting
      37-49: Missed
      50-63: Foul
      64-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 40
    "!": no
  - name: Rodney McGruder
    position: SG
    G: 32
    GS: 12
    MP: 16
    leeway: -1
    Height: 6-4
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 6-12)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-85: 7-11 Assist
      86-99: "Basket (3P: 2, 5-10) [A: 86-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-25: Foul while shooting
      26-62: Missed
      63-70: Foul
      71-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 50
    "!": no
  - name: Cade Cunningham
    position: PG
    G: 12
    GS: 12
    MP: 33
    leeway: 1
    Height: 6-6
    Scoring: 23.1
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 8-11)"
      56-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-92: 7-12 Assist
      93-99: "Basket (3P: 2, 9-10) [A: 93-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-27: Foul while shooting
      28-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 21
    GS: 3
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 15.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 6-10)"
      63-74: 6-8 Foul while shooting
      75-85: "Turnover (Off Foul: 6)"
      86: Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-29: Foul while shooting
      30-50: Missed
      51-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 61
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 17
    GS: 4
    MP: 22
    leeway: -1
    Height: 6-6
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-12)"
      52-66: G Foul while shooting
      67-75: "6-10 Turnover (Off Foul: 6)"
      76-92: Assist
      93-99: "Basket (3P: 2, 8-10) [A: 93-98]"
    Off Reb: 3
    Def Reb: 2
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-38: Foul while shooting
      39-59: Missed
      60-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 65
    "!": no
  - name: Jared Rhoden
    position: SG
    G: 14
    GS: 0
    MP: 14
    leeway: -3
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "G Missed (3P: 6-10)"
      84: 2, 6-8 Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86-99: "Basket (3P: 8-10) [A: 86-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-35: Foul while shooting
      36-58: Missed
      59-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 14
    GS: 3
    MP: 11
    leeway: -1
    Height: 6-10
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 11-12)"
      40-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-98: 9 Assist
      99: "Basket (3P: 11-12) [A: 99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46: Missed
      47-60: Foul
      61-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 68
    "!": no
  - name: Buddy Boeheim
    position: SF
    G: 10
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-5
    Scoring: 8.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-87: "4-11 Missed (3P: 2-12)"
      88: Foul while shooting
      89: "Turnover (Off Foul: 6)"
      90-96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-23: Foul while shooting
      24-58: Missed
      59-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Braxton Key
    position: SF
    G: 3
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-7
    Scoring: 13.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "11 Basket [A: 78-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Stanley Umude
    position: SG
    G: 1
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-6
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 8-11)"
      58-69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-88: 9 Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-19: Foul while shooting
      20-45: Missed
      46-49: Foul
      50-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
