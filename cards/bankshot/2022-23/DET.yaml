format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -8.2
home edge: 3
swing bonus: 3
stays: Saddiq Bey (1 of 2), Nerlens Noel (1 of 2), Eugene Omoruyi (2 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2)
Fast Break Defense: 1
Pace: 0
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
      05-44: "G Missed (3P: 8-12)"
      45-59: G Foul while shooting
      60-74: "3-12 Turnover (Off Foul: 6)"
      75-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-33: Foul while shooting
      34-57: Missed
      58-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 8
    "!": yes
  - name: Killian Hayes
    position: PG
    G: 76
    GS: 56
    MP: 28
    leeway: 3
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 6-8)"
      55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-88: 5-9 Assist
      89-99: "Basket (3P: 9-12) [A: 89-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-32: Foul while shooting
      33-57: Missed
      58-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54-71: G Foul while shooting
      72-79: "G Turnover (Off Foul: 6)"
      80-93: 7-12 Assist
      94-99: "Basket (3P: 8-11) [A: 94-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-15: Foul while shooting
      16-59: Missed
      60-61: Foul
      62-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-21: "G Missed (3P: 12%76)"
      22-38: G Foul while shooting
      39-54: "G Turnover (Off Foul: 6)"
      55-72: 8-11 Assist
      73-99: "Basket [A: 73-96]"
    Off Reb: 11
    Def Reb: 10
    Assist: 6
    3PG: none
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-29: Foul while shooting
      30-44: Missed
      45-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-87]"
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
      06-60: "G Missed (3P: 6-10)"
      61-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-92: 2, 7-10 Assist
      93-99: "Basket (3P: 7-10) [A: 93-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-20: Foul while shooting
      21-56: Missed
      57-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 30
    "!": no
  - name: Isaiah Stewart
    position: C
    G: 50
    GS: 47
    MP: 28
    leeway: 0
    Height: 6-8
    Scoring: 16
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 5-10)"
      53-67: G Foul while shooting
      68-74: "5-12 Turnover (Off Foul: 6)"
      75-94: Assist
      95-99: "Basket (3P: 7-10) [A: 95-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-20: Foul while shooting
      21-46: Missed
      47-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-12)"
      54-57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-80: 4-11 Assist
      81-99: "Basket (3P: 2, 7-10) [A: 81-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-21: Foul while shooting
      22-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 20
    "!": no
  - name: Isaiah Livers
    position: PF
    G: 52
    GS: 22
    MP: 23
    leeway: 0
    Height: 6-6
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 4-12)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-86: 7-12 Assist
      87-99: "Basket (3P: 6-12) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-27: Foul while shooting
      28-43: Missed
      44-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 30
    "!": no
  - name: Alec Burks
    position: SG
    G: 51
    GS: 8
    MP: 22
    leeway: 0
    Height: 6-5
    Scoring: 23
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 2, 7-12)"
      61-81: 3-11 Foul while shooting
      82-84: "Turnover (Off Foul: 6)"
      85-95: Assist
      96-99: "Basket (3P: 2, 7-12) [A: 96-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-33: Foul while shooting
      34-61: Missed
      62-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 31
    "!": no
  - name: Hamidou Diallo
    position: SF
    G: 56
    GS: 0
    MP: 18
    leeway: 0
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 10-11)"
      39-54: G Foul while shooting
      55-68: "8-10 Turnover (Off Foul: 6)"
      69-77: Assist
      78-99: "Basket (3P: 12) [A: 78-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-39
    3PM: 40-44
    2PM: 45-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46-51: Missed
      52-64: Foul
      65-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 26
    "!": yes
  - name: Marvin Bagley III
    position: C
    G: 42
    GS: 25
    MP: 24
    leeway: 1
    Height: 6-10
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 8-11)"
      47-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-75: 4-11 Assist
      76-99: "Basket (3P: 10-11) [A: 76-96]"
    Off Reb: 7
    Def Reb: 7
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-43: Missed
      44-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-47: "G Missed (3P: 10-11)"
      48-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-70: G Assist
      71-99: "12 Basket (3P: 12%69) [A: 71-95]"
    Off Reb: 8
    Def Reb: 9
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-06: "Turnover (Steal: 10-12)"
      07-24: Foul while shooting
      25-43: Missed
      44-54: Foul
      55-72: Block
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
      00-05: G Foul
      06-55: "G Missed (3P: 3-11)"
      56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-81: 7-12 Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-34: Foul while shooting
      35-44: Missed
      45-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-69: "G Missed (3P: 6-11)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-81: 2, 5-10 Assist
      82-99: "Basket (3P: 6-12) [A: 82-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-29: Foul while shooting
      30-61: Missed
      62-69: Foul
      70-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 8-11)"
      49-52: G Foul while shooting
      53-58: "G Turnover (Off Foul: 6)"
      59-92: 5-9 Assist
      93-99: "Basket (3P: 2, 9-10) [A: 93-98]"
    Off Reb: 5
    Def Reb: 8
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-30: Foul while shooting
      31-49: Missed
      50-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 21
    GS: 3
    MP: 19
    leeway: 0
    Height: 6-4
    Scoring: 15.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-10)"
      53-65: G Foul while shooting
      66-80: "10-12 Turnover (Off Foul: 6)"
      81-92: Assist
      93-99: "Basket (3P: 7-10) [A: 93-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-25: Foul while shooting
      26-49: Missed
      50-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 6-10)"
      59-71: G Foul while shooting
      72-74: "9-12 Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-39: Foul while shooting
      40-59: Missed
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
      05-87: "3-11 Missed (3P: 6-10)"
      88: Foul while shooting
      89: "Turnover (Off Foul: 6)"
      90-99: "Basket (3P: 8-10) [A: 90-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-37: Foul while shooting
      38-61: Missed
      62-75: Foul
      76-79: Block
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
      00-05: G Foul
      06-50: "G Missed (3P: 11-12)"
      51-59: G Foul while shooting
      60-78: "5-9 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket (3P: 11-12) [A: 98-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47: Missed
      48-61: Foul
      62-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 68
    "!": no
  - name: Buddy Boeheim
    position: SF
    G: 10
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-5
    Scoring: 8.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-93: "5-12 Missed (3P: 2-12)"
      94: Foul while shooting
      95: "Turnover (Off Foul: 6)"
      96-99: "Basket (3P: 6-11) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-25: Foul while shooting
      26-57: Missed
      58-66: Foul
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
      05-54: G Missed
      55-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-81: 6-12 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-51: Missed
      52-55: Foul
      56-65: Block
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
      00-05: G Foul
      06-57: "G Missed (3P: 8-11)"
      58-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-84: 6-8 Assist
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
      20-44: Missed
      45-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
