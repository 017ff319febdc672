format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-46: "G Missed (3P: 2, 7-10)"
    47-57: G Foul while shooting
    58-70: "G Turnover (Off Foul: 6)"
    71-80: 2, 7-12 Assist
    81-99: "Basket (3P: 8-10) [A: 81-89]"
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
    23-53: Missed
    54-58: Foul
    59-66: Block
    67-99: "Basket [A: 67-83]"
  INJ: 0
  "!": no
players:
  - name: Jaden Ivey
    position: SG
    G: 74
    GS: 73
    MP: 31
    Height: 6-3
    Scoring: 20.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 2, 6-8)"
      38-50: G Foul while shooting
      51-70: "G Turnover (Off Foul: 6)"
      71-89: 9-10 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-22: Foul while shooting
      23-54: Missed
      55-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 8
    "!": yes
  - name: Killian Hayes
    position: PG
    G: 76
    GS: 56
    MP: 28
    Height: 6-4
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 6-8)"
      47-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-91: 7-11 Assist
      92-99: "Basket (3P: 7-8) [A: 92-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-26: Foul while shooting
      27-54: Missed
      55-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 6
    "!": yes
  - name: Bojan Bogdanović
    position: PF
    G: 59
    GS: 59
    MP: 32
    Height: 6-7
    Scoring: 26.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-11)"
      45-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "8-12 Basket (3P: 8-11) [A: 79-86]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-13: Foul while shooting
      14-55: Missed
      56-58: Foul
      59-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 23
    "!": no
  - name: Jalen Duren
    position: C
    G: 67
    GS: 31
    MP: 25
    Height: 6-10
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 12%60)"
      27-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-65: 9-10 Assist
      66-99: "Basket [A: 66-81]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-23: Foul while shooting
      24-40: Missed
      41-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 15
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 52
    GS: 30
    MP: 29
    Height: 6-8
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60-74: G Foul while shooting
      75-78: "G Turnover (Off Foul: 6)"
      79-85: 3-11 Assist
      86-99: "Basket (3P: 7-10) [A: 86-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-15: Foul while shooting
      16-54: Missed
      55-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 30
    "!": no
  - name: Isaiah Stewart
    position: C
    G: 50
    GS: 47
    MP: 28
    Height: 6-8
    Scoring: 16
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-9)"
      52-64: G Foul while shooting
      65-75: "5-11 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-89]"
    Off Reb: 6
    Def Reb: 7
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-18: Foul while shooting
      19-44: Missed
      45-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 32
    "!": no
  - name: Cory Joseph
    position: PG
    G: 62
    GS: 2
    MP: 20
    Height: 6-2
    Scoring: 13.9
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-10)"
      48-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-85: 6-10 Assist
      86-99: "Basket (3P: 7-11) [A: 86-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 20
    "!": no
  - name: Isaiah Livers
    position: PF
    G: 52
    GS: 22
    MP: 23
    Height: 6-6
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 4-12)"
      67-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-80: 4-12 Assist
      81-99: "Basket (3P: 6-12) [A: 81-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-19: Foul while shooting
      20-46: Missed
      47-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 30
    "!": no
  - name: Alec Burks
    position: SG
    G: 51
    GS: 8
    MP: 22
    Height: 6-5
    Scoring: 23
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-10)"
      48-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-84: 5-9 Assist
      85-99: "Basket (3P: 7-12) [A: 85-90]"
    Off Reb: 1
    Def Reb: 5
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-21: Foul while shooting
      22-56: Missed
      57-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 31
    "!": no
  - name: Hamidou Diallo
    position: SF
    G: 56
    GS: 0
    MP: 18
    Height: 6-5
    Scoring: 20.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 9)"
      35-49: G Foul while shooting
      50-64: "5-9 Turnover (Off Foul: 6)"
      65-71: Assist
      72-99: "Basket (3P: 12) [A: 72-83]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-39
    3PM: 40-44
    2PM: 45-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-30: Foul while shooting
      31-53: Missed
      54-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 26
    "!": yes
  - name: Marvin Bagley III
    position: C
    G: 42
    GS: 25
    MP: 24
    Height: 6-10
    Scoring: 20.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-8)"
      47-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-70: G Assist
      71-99: "10-11 Basket (3P: 9) [A: 71-82]"
    Off Reb: 6
    Def Reb: 6
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-17: Foul while shooting
      18-41: Missed
      42-47: Foul
      48-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 40
    "!": no
  - name: James Wiseman
    position: C
    G: 24
    GS: 22
    MP: 25
    Height: 6-11
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 10-12)"
      48-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-70: G Assist
      71-99: "12 Basket (3P: 12) [A: 71-82]"
    Off Reb: 6
    Def Reb: 8
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-21: Foul while shooting
      22-41: Missed
      42-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 58
    "!": no
  - name: Kevin Knox
    position: SF
    G: 42
    GS: 1
    MP: 14
    Height: 6-8
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 4-12)"
      54-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-76: G Assist
      77-99: "12 Basket (3P: 2, 7-12) [A: 77-86]"
    Off Reb: 2
    Def Reb: 5
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-25: Foul while shooting
      26-48: Missed
      49-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 40
    "!": no
  - name: Rodney McGruder
    position: SG
    G: 32
    GS: 12
    MP: 16
    Height: 6-4
    Scoring: 13.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 6-12)"
      67-70: G Foul while shooting
      71-74: "G Turnover (Off Foul: 6)"
      75-81: 5-9 Assist
      82-99: "Basket (3P: 2, 5-10) [A: 82-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-18: Foul while shooting
      19-57: Missed
      58-62: Foul
      63-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 50
    "!": no
  - name: Cade Cunningham
    position: PG
    G: 12
    GS: 12
    MP: 33
    Height: 6-6
    Scoring: 23.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 8-11)"
      49-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-86: 5-10 Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-18: Foul while shooting
      19-48: Missed
      49-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 21
    GS: 3
    MP: 19
    Height: 6-4
    Scoring: 15.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 5-9)"
      53-63: G Foul while shooting
      64-76: "8-10 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 7-10) [A: 84-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-51: Missed
      52-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 61
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 17
    GS: 4
    MP: 22
    Height: 6-6
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 7-12)"
      55-68: G Foul while shooting
      69-77: "8-12 Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 8-10) [A: 84-90]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-26: Foul while shooting
      27-55: Missed
      56-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 65
    "!": no
  - name: Jared Rhoden
    position: SG
    G: 14
    GS: 0
    MP: 14
    Height: 6-5
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 7-12)"
      66-70: G Foul while shooting
      71-76: "G Turnover (Off Foul: 6)"
      77-81: G Assist
      82-99: "10-11 Basket (3P: 7-8) [A: 82-89]"
    Off Reb: 4
    Def Reb: 5
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-22: Foul while shooting
      23-54: Missed
      55-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 68
    "!": no
  - name: Nerlens Noel
    position: C
    G: 14
    GS: 3
    MP: 11
    Height: 6-10
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 11)"
      50-59: G Foul while shooting
      60-77: "6-11 Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 11-12) [A: 85-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-30
    3PM: 31-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-35: Foul while shooting
      36-38: Missed
      39-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 68
    "!": no
  - name: Buddy Boeheim
    position: SF
    G: 10
    GS: 0
    MP: 9
    Height: 6-5
    Scoring: 8.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-77: "G Missed (3P: 2-12)"
      78-82: 9-11 Foul while shooting
      83-85: "Turnover (Off Foul: 6)"
      86-93: Assist
      94-99: "Basket (3P: 6-11) [A: 94-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-16: Foul while shooting
      17-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 70
    "!": no
  - name: Braxton Key
    position: SF
    G: 3
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: G Missed
      46-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-79: 3-11 Assist
      80-99: "Basket [A: 80-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-49: Missed
      50-53: Foul
      54-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 70
    "!": no
  - name: Stanley Umude
    position: SG
    G: 1
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 8-11)"
      49-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-83: 7-12 Assist
      84-99: "Basket [A: 84-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-04
    2PG: 05-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-19: Foul while shooting
      20-43: Missed
      44-47: Foul
      48-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
