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
      05-33: "G Missed (3P: 8-11)"
      34-48: G Foul while shooting
      49-67: "G Turnover (Off Foul: 6)"
      68-94: 9-11 Assist
      95-99: "Basket (3P: 2, 8-10) [A: 95-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 22
    3PG: 00-07
    2PG: 08-28
    3PM: 29-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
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
      06-54: "G Missed (3P: 2, 6-8)"
      55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-86: 5-9 Assist
      87-99: "Basket (3P: 9-12) [A: 87-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-06
    2PG: 07-26
    3PM: 27-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-27: Foul while shooting
      28-55: Missed
      56-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
      06-44: "G Missed (3P: 7-11)"
      45-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-85: G Assist
      86-99: "10-11 Basket (3P: 8-12) [A: 86-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-12: Foul while shooting
      13-56: Missed
      57-58: Foul
      59-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-05: G Foul
      06-15: "G Missed (3P: 12%57)"
      16-35: G Foul while shooting
      36-59: "G Turnover (Off Foul: 6)"
      60-74: 10-11 Assist
      75-99: "Basket [A: 75-94]"
    Off Reb: 9
    Def Reb: 7
    Assist: 6
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-24: Foul while shooting
      25-42: Missed
      43-51: Foul
      52-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-60: "G Missed (3P: 6-10)"
      61-76: G Foul while shooting
      77: "G Turnover (Off Foul: 6)"
      78-89: 6-10 Assist
      90-99: "Basket (3P: 2, 7-10) [A: 90-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-17: Foul while shooting
      18-54: Missed
      55-56: Foul
      57-63: Block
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
      05-47: "G Missed (3P: 6-12)"
      48-63: G Foul while shooting
      64-75: "5-12 Turnover (Off Foul: 6)"
      76-91: Assist
      92-99: "Basket (3P: 2, 6-8) [A: 92-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 7
    3PG: 00-10
    2PG: 11-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-20: Foul while shooting
      21-43: Missed
      44-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-84]"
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
      49-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 73-93]"
    Off Reb: 2
    Def Reb: 2
    Assist: 23
    3PG: 00-13
    2PG: 14-29
    3PM: 30-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-15: Foul while shooting
      16-54: Missed
      55-57: Foul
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
      05-62: "G Missed (3P: 4-11)"
      63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "11-12 Basket (3P: 6-12) [A: 79-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 5
    3PG: 00-17
    2PG: 18-28
    3PM: 29-80
    2PM: 81-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-22: Foul while shooting
      23-39: Missed
      40-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-84]"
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
      06-53: "G Missed (3P: 2, 7-12)"
      54-74: G Foul while shooting
      75-81: "2, 5-12 Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket (3P: 6-10) [A: 89-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-14
    2PG: 15-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-28: Foul while shooting
      29-57: Missed
      58-64: Foul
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
      00-04: G Foul
      05-27: "G Missed (3P: 9)"
      28-47: G Foul while shooting
      48-63: "5-10 Turnover (Off Foul: 6)"
      64-75: Assist
      76-99: "Basket (3P: 12) [A: 76-93]"
    Off Reb: 4
    Def Reb: 5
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
      00-05: G Foul
      06-42: "G Missed (3P: 2, 8-10)"
      43-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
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
      09-17: Foul while shooting
      18-43: Missed
      44-48: Foul
      49-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-39: "G Missed (3P: 9-10)"
      40-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-65: G Assist
      66-99: "10-12 Basket (3P: 12) [A: 66-90]"
    Off Reb: 6
    Def Reb: 8
    Assist: 5
    3PG: 00
    2PG: 01-36
    3PM: 37-42
    2PM: 43-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-22: Foul while shooting
      23-44: Missed
      45-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-54: "G Missed (3P: 3-11)"
      55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72: G Assist
      73-99: "9-10 Basket (3P: 2, 7-12) [A: 73-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 4
    3PG: 00-15
    2PG: 16-31
    3PM: 32-79
    2PM: 80-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-33: Foul while shooting
      34-46: Missed
      47-60: Foul
      61-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-04: G Foul
      05-69: "G Missed (3P: 6-11)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-73: G Assist
      74-99: "2, 9-10 Basket (3P: 5-11) [A: 74-93]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-17
    2PG: 18-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-28: Foul while shooting
      29-61: Missed
      62-69: Foul
      70-71: Block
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
      00-05: G Foul
      06-47: "G Missed (3P: 8-11)"
      48-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-87: 2, 5-10 Assist
      88-99: "Basket (3P: 9-11) [A: 88-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-04
    2PG: 05-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-23: Foul while shooting
      24-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 6-10)"
      54-67: G Foul while shooting
      68-79: "12 Turnover (Off Foul: 6)"
      80: Assist
      81-99: "Basket (3P: 2, 7-10) [A: 81-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-11
    2PG: 12-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-25: Foul while shooting
      26-50: Missed
      51-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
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
      06-54: "G Missed (3P: 7-12)"
      55-72: G Foul while shooting
      73-82: "Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 8-11) [A: 88-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 7
    3PG: 00-08
    2PG: 09-29
    3PM: 30-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-38: Foul while shooting
      39-58: Missed
      59-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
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
      06-71: "G Missed (3P: 6-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-99: "8-12 Basket (3P: 7-8) [A: 74-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-07
    2PG: 08-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-33: Foul while shooting
      34-55: Missed
      56-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-45: "G Missed (3P: 11)"
      46-56: G Foul while shooting
      57-75: "5-12 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 9) [A: 90-97]"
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
    Def Reb: 3
    Assist: 9
    3PG: 00-12
    2PG: 13-18
    3PM: 19-89
    2PM: 90-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-20: Foul while shooting
      21-55: Missed
      56-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-46: G Missed
      47-59: G Foul while shooting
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50-62: G Foul while shooting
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
      00-12: "Turnover (Steal: 5-9)"
      13-19: Foul while shooting
      20-43: Missed
      44-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
