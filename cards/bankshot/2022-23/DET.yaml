format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
stays: Saddiq Bey (1 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2), Eugene Omoruyi (2 of 2), Nerlens Noel (1 of 2)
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
    leeway: 3
    Height: 6-3
    Scoring: 20.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-11)"
      39-53: G Foul while shooting
      54-70: "G Turnover (Off Foul: 6)"
      71-93: 10-12 Assist
      94-99: "Basket (3P: 8-10) [A: 94-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-31: Foul while shooting
      32-55: Missed
      56-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 8
    "!": yes
  - name: Killian Hayes
    position: PG
    G: 76
    GS: 56
    MP: 28
    leeway: 4
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 6-8)"
      50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-87: 6-11 Assist
      88-99: "Basket (3P: 9-12) [A: 88-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-31: Foul while shooting
      32-53: Missed
      54-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": yes
  - name: Bojan Bogdanović
    position: PF
    G: 59
    GS: 59
    MP: 32
    leeway: 1
    Height: 6-7
    Scoring: 26.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-10)"
      44-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-84: G Assist
      85-99: "9-10 Basket (3P: 8-12) [A: 85-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-11: Foul while shooting
      12-54: Missed
      55-56: Foul
      57-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 23
    "!": no
  - name: Jalen Duren
    position: C
    G: 67
    GS: 31
    MP: 25
    leeway: 2
    Height: 6-10
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12)"
      17-35: G Foul while shooting
      36-58: "G Turnover (Off Foul: 6)"
      59-77: 10-12 Assist
      78-99: "Basket [A: 78-95]"
    Off Reb: 11
    Def Reb: 9
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-23: Foul while shooting
      24-41: Missed
      42-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 7-12)"
      61-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-90: 2, 7-12 Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-19: Foul while shooting
      20-55: Missed
      56-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 30
    "!": no
  - name: Isaiah Stewart
    position: C
    G: 50
    GS: 47
    MP: 28
    leeway: 2
    Height: 6-8
    Scoring: 16
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-63: G Foul while shooting
      64-75: "5-12 Turnover (Off Foul: 6)"
      76-90: Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-21: Foul while shooting
      22-42: Missed
      43-49: Foul
      50-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-50: "G Missed (3P: 7-11)"
      51-52: G Foul while shooting
      53-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "10-12 Basket (3P: 2, 6-8) [A: 74-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-16: Foul while shooting
      17-54: Missed
      55-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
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
      00-04: G Foul
      05-71: "G Missed (3P: 4-11)"
      72: G Foul while shooting
      73-76: "G Turnover (Off Foul: 6)"
      77-85: 8-12 Assist
      86-99: "Basket (3P: 6-12) [A: 86-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-24: Foul while shooting
      25-36: Missed
      37-44: Foul
      45-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-54: "G Missed (3P: 2, 7-12)"
      55-72: G Foul while shooting
      73-78: "G Turnover (Off Foul: 6)"
      79-90: 10-12 Assist
      91-99: "Basket (3P: 7-12) [A: 91-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-29: Foul while shooting
      30-55: Missed
      56-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-28: "G Missed (3P: 10-11)"
      29-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-72: Assist
      73-99: "Basket (3P: 12) [A: 73-93]"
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
      44-47: Missed
      48-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 8-10)"
      42-51: G Foul while shooting
      52-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "10-11 Basket (3P: 9) [A: 71-92]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-19: Foul while shooting
      20-44: Missed
      45-50: Foul
      51-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 40
    "!": no
  - name: James Wiseman
    position: C
    G: 24
    GS: 22
    MP: 25
    leeway: 4
    Height: 6-11
    Scoring: 19.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 10-12)"
      43-47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "12 Basket (3P: 11) [A: 71-92]"
    Off Reb: 7
    Def Reb: 9
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 10-12)"
      06-19: Foul while shooting
      20-41: Missed
      42-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 58
    "!": no
  - name: Kevin Knox
    position: SF
    G: 42
    GS: 1
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 3-11)"
      50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-68: G Assist
      69-99: "9-12 Basket (3P: 2, 7-12) [A: 69-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-32: Foul while shooting
      33-47: Missed
      48-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-04: G Foul
      05-64: "G Missed (3P: 6-11)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "12 Basket (3P: 5-10) [A: 79-95]"
    Off Reb: 2
    Def Reb: 2
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-25: Foul while shooting
      26-57: Missed
      58-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 8-12)"
      46-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-88: 5-10 Assist
      89-99: "Basket (3P: 2, 9-10) [A: 89-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-29: Foul while shooting
      30-47: Missed
      48-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 21
    GS: 3
    MP: 19
    leeway: -4
    Height: 6-4
    Scoring: 15.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51-64: G Foul while shooting
      65-77: "9-11 Turnover (Off Foul: 6)"
      78-82: Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 61
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 17
    GS: 4
    MP: 22
    leeway: -2
    Height: 6-6
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60-70: G Foul while shooting
      71-77: "9-11 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 8-11) [A: 88-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-37: Foul while shooting
      38-57: Missed
      58-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-86: "3-12 Missed (3P: 6-10)"
      87: Foul while shooting
      88-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-34: Foul while shooting
      35-56: Missed
      57-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-45: "G Missed (3P: 11-12)"
      46-55: G Foul while shooting
      56-74: "2, 5-12 Turnover (Off Foul: 6)"
      75-97: Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-47: Missed
      48-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-90: "2, 5-12 Missed (3P: 2-12)"
      91-92: Foul while shooting
      93-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 6-11) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-25: Foul while shooting
      26-55: Missed
      56-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: G Missed
      50-60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-81: 6-12 Assist
      82-99: "Basket [A: 82-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-47: Missed
      48-50: Foul
      51-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-58: "G Missed (3P: 8-11)"
      59-69: G Foul while shooting
      70-80: "5-12 Turnover (Off Foul: 6)"
      81-90: Assist
      91-99: "Basket [A: 91-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-19: Foul while shooting
      20-38: Missed
      39-42: Foul
      43-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
