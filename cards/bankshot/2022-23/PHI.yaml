format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 7-11)"
    42-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "9-12 Basket (3P: 2, 8-10) [A: 77-91]"
  Off Reb: 2
  Def Reb: 5
  Assist: 14
  3PG: 00-10
  2PG: 11-34
  3PM: 35-62
  2PM: 63-99
  DEFENSE:
    00-12: "Turnover (Steal: 2, 7-12)"
    13-22: Foul while shooting
    23-52: Missed
    53-58: Foul
    59-69: Block
    70-99: "Basket [A: 70-88]"
  INJ: 0
  "!": no
players:
  - name: Tobias Harris
    position: SF
    G: 74
    GS: 74
    MP: 33
    leeway: 1
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-11)"
      46: G Foul while shooting
      47-51: "G Turnover (Off Foul: 6)"
      52-68: G Assist
      69-99: "7-12 Basket (3P: 8-10) [A: 69-95]"
    Off Reb: 1
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-20: Foul while shooting
      21-53: Missed
      54-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 8
    "!": no
  - name: Joel Embiid
    position: C
    G: 66
    GS: 66
    MP: 35
    leeway: 5
    Height: 7-0
    Scoring: 37.9
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 7-8)"
      32-62: G Foul while shooting
      63-76: "G Turnover (Off Foul: 6)"
      77-86: 2, 5-12 Assist
      87-99: "Basket (3P: 9) [A: 87-96]"
    Off Reb: 4
    Def Reb: 10
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-23: Foul while shooting
      24-38: Missed
      39-44: Foul
      45-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 16
    "!": yes
  - name: De'Anthony Melton
    position: SG
    G: 77
    GS: 58
    MP: 28
    leeway: 0
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 5-10)"
      55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-80: 2, 5-12 Assist
      81-99: "Basket (3P: 6-10) [A: 81-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-43: Foul while shooting
      44-46: Missed
      47-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 5
    "!": no
  - name: James Harden
    position: PG
    G: 58
    GS: 58
    MP: 37
    leeway: 6
    Height: 6-5
    Scoring: 22.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 7-12)"
      28-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-93: 2, 5-10 Assist
      94-99: "Basket (3P: 7-11) [A: 94-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13: Foul while shooting
      14-55: Missed
      56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    leeway: 1
    Height: 6-2
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-10)"
      58-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "9-12 Basket (3P: 8-12) [A: 78-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-20: Foul while shooting
      21-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 22
    "!": no
  - name: P.J. Tucker
    position: PF
    G: 75
    GS: 75
    MP: 26
    leeway: 0
    Height: 6-5
    Scoring: 5.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 5-11)"
      66: G Foul while shooting
      67-86: "5-9 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 7
    "!": no
  - name: Shake Milton
    position: SG
    G: 76
    GS: 11
    MP: 21
    leeway: -2
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-11)"
      45-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "2, 6-8 Basket (3P: 9-12) [A: 70-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-16: Foul while shooting
      17-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 6
    "!": no
  - name: Georges Niang
    position: PF
    G: 78
    GS: 1
    MP: 19
    leeway: 0
    Height: 6-6
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 3-12)"
      60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9-12 Basket (3P: 5-11) [A: 79-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-32: Foul while shooting
      33-54: Missed
      55-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 4
    "!": no
  - name: Danuel House Jr.
    position: SF
    G: 56
    GS: 5
    MP: 14
    leeway: -1
    Height: 6-6
    Scoring: 13.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-12)"
      52-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-81: 2, 7-10 Assist
      82-99: "Basket (3P: 6-8) [A: 82-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-26: Foul while shooting
      27-56: Missed
      57-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 26
    "!": no
  - name: Paul Reed
    position: C
    G: 69
    GS: 2
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 9)"
      34-41: G Foul while shooting
      42-61: "G Turnover (Off Foul: 6)"
      62-69: G Assist
      70-99: "10-12 Basket (3P: 12%43) [A: 70-96]"
    Off Reb: 11
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-41: Foul while shooting
      42-44: Missed
      45-57: Foul
      58-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 13
    "!": no
  - name: Montrezl Harrell
    position: C
    G: 57
    GS: 7
    MP: 12
    leeway: -2
    Height: 6-7
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 11-12)"
      27-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-80: 10-11 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-32: Foul while shooting
      33-35: Missed
      36-46: Foul
      47-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 25
    "!": no
  - name: Matisse Thybulle
    position: SF
    G: 49
    GS: 6
    MP: 12
    leeway: -2
    Height: 6-5
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "G Missed (3P: 6-11)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51-52: Missed
      53-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 33
    "!": no
  - name: Jalen McDaniels
    position: SF
    G: 24
    GS: 3
    MP: 17
    leeway: 1
    Height: 6-9
    Scoring: 15.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-8)"
      50-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-79: G Assist
      80-99: "12 Basket (3P: 9-11) [A: 80-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-41: Foul while shooting
      42-59: Missed
      60-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 58
    "!": no
  - name: Furkan Korkmaz
    position: SG
    G: 37
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-7
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 6-8)"
      51-59: G Foul while shooting
      60-79: "6-10 Turnover (Off Foul: 6)"
      80-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-20: Foul while shooting
      21-58: Missed
      59-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 45
    "!": no
  - name: Jaden Springer
    position: SG
    G: 16
    GS: 2
    MP: 6
    leeway: -1
    Height: 6-4
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 10-12)"
      60-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-99: "10-11 Basket (3P: 10-11) [A: 71-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-49: Foul while shooting
      50-51: Missed
      52-64: Foul
      65-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 66
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 8
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-10
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 9)"
      25-32: G Foul while shooting
      33-52: "G Turnover (Off Foul: 6)"
      53-84: 9 Assist
      85-99: "Basket (3P: 11-12) [A: 85-97]"
    Off Reb: 7
    Def Reb: 11
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Mac McClung
    position: SG
    G: 2
    GS: 0
    MP: 21
    leeway: -4
    Height: 6-2
    Scoring: 19.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-10)"
      36-41: G Foul while shooting
      42-53: "G Turnover (Off Foul: 6)"
      54-79: 2, 7-12 Assist
      80-99: "Basket (3P: 6-8) [A: 80-96]"
    Off Reb: 7
    Def Reb: 10
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-19: Foul while shooting
      20-56: Missed
      57-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Louis King
    position: PF
    G: 1
    GS: 0
    MP: 29
    leeway: -6
    Height: 6-7
    Scoring: 19.7
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 6-11)"
      32: G Foul while shooting
      33-45: "G Turnover (Off Foul: 6)"
      46-60: G Assist
      61-99: "9-10 Basket (3P: 7-10) [A: 61-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-33: Foul while shooting
      34-58: Missed
      59-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Saben Lee
    position: PG
    G: 2
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-2
    Scoring: 15
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 8-11)"
      31-36: G Foul while shooting
      37-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "10-11 Basket [A: 71-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-23: Foul while shooting
      24-55: Missed
      56-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-7
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-8)"
      68-74: G Foul while shooting
      75-86: "12 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-20: Foul while shooting
      21-54: Missed
      55-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Michael Foster Jr.
    position: PF
    G: 1
    GS: 0
    MP: 1
    leeway: 0
    Height: 6-8
    Scoring: 11.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: G Missed
      54-61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-85: 12 Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-18: Foul while shooting
      19-52: Missed
      53-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
