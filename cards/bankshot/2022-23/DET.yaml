format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 2.6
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
    leeway: 1
    Height: 6-3
    Scoring: 20.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 8-12)"
      40-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-96: 9-10 Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-33: Foul while shooting
      34-55: Missed
      56-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-8)"
      57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-88: 7-12 Assist
      89-99: "Basket (3P: 7-8) [A: 89-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-30: Foul while shooting
      31-58: Missed
      59-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 6
    "!": yes
  - name: Bojan Bogdanović
    position: PF
    G: 59
    GS: 59
    MP: 32
    leeway: -1
    Height: 6-7
    Scoring: 26.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-10)"
      52-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-88: 4-12 Assist
      89-99: "Basket (3P: 8-12) [A: 89-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-14: Foul while shooting
      15-58: Missed
      59-60: Foul
      61-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 23
    "!": no
  - name: Jalen Duren
    position: C
    G: 67
    GS: 31
    MP: 25
    leeway: 1
    Height: 6-10
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 12)"
      18-34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-76: 9-12 Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 12
    Def Reb: 10
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-28: Foul while shooting
      29-45: Missed
      46-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 15
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 52
    GS: 30
    MP: 29
    leeway: 2
    Height: 6-8
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-12)"
      60-77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-94: 8-12 Assist
      95-99: "Basket (3P: 7-10) [A: 95-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-20: Foul while shooting
      21-57: Missed
      58-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 30
    "!": no
  - name: Isaiah Stewart
    position: C
    G: 50
    GS: 47
    MP: 28
    leeway: 1
    Height: 6-8
    Scoring: 16
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-11)"
      53-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-92: Assist
      93-99: "Basket (3P: 8-12) [A: 93-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-25: Foul while shooting
      26-39: Missed
      40-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 32
    "!": no
  - name: Cory Joseph
    position: PG
    G: 62
    GS: 2
    MP: 20
    leeway: -2
    Height: 6-2
    Scoring: 13.9
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-80: 4-11 Assist
      81-99: "Basket (3P: 7-11) [A: 81-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-22: Foul while shooting
      23-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 20
    "!": no
  - name: Isaiah Livers
    position: PF
    G: 52
    GS: 22
    MP: 23
    leeway: -1
    Height: 6-6
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 4-11)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-86: 7-10 Assist
      87-99: "Basket (3P: 6-12) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-27: Foul while shooting
      28-36: Missed
      37-46: Foul
      47-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 30
    "!": no
  - name: Alec Burks
    position: SG
    G: 51
    GS: 8
    MP: 22
    leeway: -1
    Height: 6-5
    Scoring: 23
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 7-12)"
      62-79: G Foul while shooting
      80-85: "10-12 Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-31: Foul while shooting
      32-58: Missed
      59-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-33: "G Missed (3P: 9)"
      34-51: G Foul while shooting
      52-63: "6-10 Turnover (Off Foul: 6)"
      64-78: Assist
      79-99: "Basket (3P: 12%75) [A: 79-96]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00
    2PG: 01-39
    3PM: 40-44
    2PM: 45-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46: Missed
      47-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 26
    "!": yes
  - name: Marvin Bagley III
    position: C
    G: 42
    GS: 25
    MP: 24
    leeway: 4
    Height: 6-10
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 8-10)"
      48-61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-75: 4-11 Assist
      76-99: "Basket (3P: 9) [A: 76-95]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-21: Foul while shooting
      22-44: Missed
      45-50: Foul
      51-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 40
    "!": no
  - name: James Wiseman
    position: C
    G: 24
    GS: 22
    MP: 25
    leeway: 2
    Height: 6-11
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 9-10)"
      47-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-68: G Assist
      69-99: "11-12 Basket (3P: 12) [A: 69-94]"
    Off Reb: 8
    Def Reb: 9
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 9-10)"
      07-26: Foul while shooting
      27-46: Missed
      47-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 58
    "!": no
  - name: Kevin Knox
    position: SF
    G: 42
    GS: 1
    MP: 14
    leeway: -2
    Height: 6-8
    Scoring: 15.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 4-12)"
      60-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-78: 5-12 Assist
      79-99: "Basket (3P: 7-12) [A: 79-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-37: Foul while shooting
      38-49: Missed
      50-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 40
    "!": no
  - name: Rodney McGruder
    position: SG
    G: 32
    GS: 12
    MP: 16
    leeway: -2
    Height: 6-4
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 6-12)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-83: 2, 7-12 Assist
      84-99: "Basket (3P: 5-11) [A: 84-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-24: Foul while shooting
      25-60: Missed
      61-67: Foul
      68-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 50
    "!": no
  - name: Cade Cunningham
    position: PG
    G: 12
    GS: 12
    MP: 33
    leeway: 0
    Height: 6-6
    Scoring: 23.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 8-11)"
      54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-90: 5-9 Assist
      91-99: "Basket (3P: 2, 9-10) [A: 91-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-28: Foul while shooting
      29-51: Missed
      52-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-67: "G Missed (3P: 2, 7-12)"
      68-75: 11 Foul while shooting
      76-81: "Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 7-10) [A: 91-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-27: Foul while shooting
      28-54: Missed
      55-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 61
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 17
    GS: 4
    MP: 22
    leeway: 0
    Height: 6-6
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-10)"
      51-65: G Foul while shooting
      66-72: "3-12 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-97]"
    Off Reb: 3
    Def Reb: 2
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-41: Foul while shooting
      42-59: Missed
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
    leeway: -2
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-89: "3-11 Missed (3P: 5-9)"
      90: Foul while shooting
      91-92: "Turnover (Off Foul: 6)"
      93-95: Assist
      96-99: "Basket (3P: 7-8) [A: 96-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-31: Foul while shooting
      32-58: Missed
      59-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 14
    GS: 3
    MP: 11
    leeway: -2
    Height: 6-10
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 11-12)"
      52-60: G Foul while shooting
      61-77: "6-11 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46: Missed
      47-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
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
      00-04: G Foul
      05-91: "2, 5-12 Missed (3P: 2-12)"
      92: Foul while shooting
      93: "Turnover (Off Foul: 6)"
      94-95: Assist
      96-99: "Basket (3P: 6-11) [A: 96-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-28: Foul while shooting
      29-56: Missed
      57-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-48: G Missed
      49-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "12 Basket [A: 79-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-50: Missed
      51-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-11)"
      55-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-84: 2, 6-8 Assist
      85-99: "Basket [A: 85-97]"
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
      20-41: Missed
      42-45: Foul
      46-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
