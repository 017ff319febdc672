format: 1
for: bankshot
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-3
    Scoring: 20.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 8-11)"
      36-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-93: 9-11 Assist
      94-99: "Basket (3P: 8-11) [A: 94-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-29: Foul while shooting
      30-56: Missed
      57-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 8
    "!": yes
  - name: Killian Hayes
    position: PG
    G: 76
    GS: 56
    MP: 28
    Height: 6-4
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 6-8)"
      54: G Foul while shooting
      55-70: "G Turnover (Off Foul: 6)"
      71-87: 2, 7-12 Assist
      88-99: "Basket (3P: 9-12) [A: 88-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-28: Foul while shooting
      29-55: Missed
      56-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": yes
  - name: Bojan Bogdanović
    position: PF
    G: 59
    GS: 59
    MP: 32
    Height: 6-7
    Scoring: 26.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 7-11)"
      46-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-86: G Assist
      87-99: "11-12 Basket (3P: 8-12) [A: 87-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10: Foul while shooting
      11-55: Missed
      56: Foul
      57-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 23
    "!": no
  - name: Jalen Duren
    position: C
    G: 67
    GS: 31
    MP: 25
    Height: 6-10
    Scoring: 14.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 12)"
      14-33: G Foul while shooting
      34-57: "G Turnover (Off Foul: 6)"
      58-73: 9-11 Assist
      74-99: "Basket [A: 74-94]"
    Off Reb: 9
    Def Reb: 7
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-23: Foul while shooting
      24-41: Missed
      42-49: Foul
      50-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-60: "G Missed (3P: 2, 7-12)"
      61-76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-89: 6-10 Assist
      90-99: "Basket (3P: 7-10) [A: 90-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-17: Foul while shooting
      18-55: Missed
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
    Height: 6-8
    Scoring: 16
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-63: G Foul while shooting
      64-76: "5-10 Turnover (Off Foul: 6)"
      77-92: Assist
      93-99: "Basket (3P: 7-10) [A: 93-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-17: Foul while shooting
      18-41: Missed
      42-48: Foul
      49-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 32
    "!": no
  - name: Cory Joseph
    position: PG
    G: 62
    GS: 2
    MP: 20
    Height: 6-2
    Scoring: 13.9
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49-53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "9 Basket (3P: 2, 7-10) [A: 76-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-16: Foul while shooting
      17-53: Missed
      54-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-63: "G Missed (3P: 4-12)"
      64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-77: G Assist
      78-99: "9 Basket (3P: 6-12) [A: 78-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-21: Foul while shooting
      22-38: Missed
      39-45: Foul
      46-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 30
    "!": no
  - name: Alec Burks
    position: SG
    G: 51
    GS: 8
    MP: 22
    Height: 6-5
    Scoring: 23
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-12)"
      54-75: G Foul while shooting
      76-81: "5-12 Turnover (Off Foul: 6)"
      82-89: Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-27: Foul while shooting
      28-56: Missed
      57-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 31
    "!": no
  - name: Hamidou Diallo
    position: SF
    G: 56
    GS: 0
    MP: 18
    Height: 6-5
    Scoring: 20.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 10-11)"
      31-50: G Foul while shooting
      51-65: "7-12 Turnover (Off Foul: 6)"
      66-76: Assist
      77-99: "Basket (3P: 12) [A: 77-93]"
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
      44-48: Missed
      49-62: Foul
      63-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 26
    "!": yes
  - name: Marvin Bagley III
    position: C
    G: 42
    GS: 25
    MP: 24
    Height: 6-10
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-10)"
      44-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-72: G Assist
      73-99: "11-12 Basket (3P: 9) [A: 73-92]"
    Off Reb: 7
    Def Reb: 6
    Assist: 5
    3PG: 00-03
    2PG: 04-36
    3PM: 37-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-17: Foul while shooting
      18-43: Missed
      44-47: Foul
      48-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-04: G Foul
      05-37: "G Missed (3P: 10-12)"
      38-46: G Foul while shooting
      47-61: "G Turnover (Off Foul: 6)"
      62-66: G Assist
      67-99: "10-11 Basket (3P: 12) [A: 67-91]"
    Off Reb: 6
    Def Reb: 7
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 10-11)"
      06-21: Foul while shooting
      22-42: Missed
      43-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 58
    "!": no
  - name: Kevin Knox
    position: SF
    G: 42
    GS: 1
    MP: 14
    Height: 6-8
    Scoring: 15.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 4-12)"
      53: G Foul while shooting
      54-70: "G Turnover (Off Foul: 6)"
      71-73: G Assist
      74-99: "10-11 Basket (3P: 6-10) [A: 74-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-32: Foul while shooting
      33-46: Missed
      47-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 40
    "!": no
  - name: Rodney McGruder
    position: SG
    G: 32
    GS: 12
    MP: 16
    Height: 6-4
    Scoring: 13.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "G Missed (3P: 6-11)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-99: "2, 9-10 Basket (3P: 2, 5-10) [A: 74-93]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-28: Foul while shooting
      29-61: Missed
      62-70: Foul
      71: Block
      72-99: "Basket [A: 72-86]"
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
      00-04: G Foul
      05-44: "G Missed (3P: 8-11)"
      45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-81: G Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-51: Missed
      52-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 21
    GS: 3
    MP: 19
    Height: 6-4
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 6-10)"
      52-67: G Foul while shooting
      68-81: "12 Turnover (Off Foul: 6)"
      82-84: Assist
      85-99: "Basket (3P: 2, 7-10) [A: 85-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-23: Foul while shooting
      24-51: Missed
      52-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 61
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 17
    GS: 4
    MP: 22
    Height: 6-6
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-12)"
      59-73: 4-12 Foul while shooting
      74-80: "Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-58: Missed
      59-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-76: "G Missed (3P: 2, 7-12)"
      77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-99: "9-11 Basket (3P: 8-10) [A: 79-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-32: Foul while shooting
      33-56: Missed
      57-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-04: G Foul
      05-51: "G Missed (3P: 11)"
      52-59: G Foul while shooting
      60-81: "7-12 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket (3P: 9) [A: 93-98]"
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
      48-61: Foul
      62-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 68
    "!": no
  - name: Buddy Boeheim
    position: SF
    G: 10
    GS: 0
    MP: 9
    Height: 6-5
    Scoring: 8.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-90: "2, 5-12 Missed (3P: 2-12)"
      91: Foul while shooting
      92-95: "Turnover (Off Foul: 6)"
      96-99: "Basket (3P: 6-12) [A: 96-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-23: Foul while shooting
      24-56: Missed
      57-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Braxton Key
    position: SF
    G: 3
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: G Missed
      48-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-81: 6-12 Assist
      82-99: "Basket [A: 82-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-15: Foul while shooting
      16-50: Missed
      51-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-50: "G Missed (3P: 8-11)"
      51-62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-85: 8-11 Assist
      86-99: "Basket [A: 86-96]"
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
      20-43: Missed
      44-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
