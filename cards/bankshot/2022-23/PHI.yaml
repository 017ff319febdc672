format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
Fast Break Defense: 0
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-44: "G Missed (3P: 7-11)"
    45-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-77: G Assist
    78-99: "9-11 Basket (3P: 2, 8-10) [A: 78-88]"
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
    23-53: Missed
    54-59: Foul
    60-69: Block
    70-99: "Basket [A: 70-85]"
  INJ: 0
  "!": no
players:
  - name: Tobias Harris
    position: SF
    G: 74
    GS: 74
    MP: 33
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-11)"
      54-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "2, 7-10 Basket (3P: 2, 8-10) [A: 72-84]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-17: Foul while shooting
      18-53: Missed
      54-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 8
    "!": no
  - name: Joel Embiid
    position: C
    G: 66
    GS: 66
    MP: 35
    Height: 7-0
    Scoring: 37.9
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 9-12)"
      29-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "9-12 Basket (3P: 9) [A: 80-87]"
    Off Reb: 3
    Def Reb: 9
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-23: Foul while shooting
      24-36: Missed
      37-42: Foul
      43-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 16
    "!": yes
  - name: De'Anthony Melton
    position: SG
    G: 77
    GS: 58
    MP: 28
    Height: 6-2
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 5-10)"
      58-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-82: 6-10 Assist
      83-99: "Basket (3P: 5-9) [A: 83-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-28: Foul while shooting
      29-54: Missed
      55-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 5
    "!": no
  - name: James Harden
    position: PG
    G: 58
    GS: 58
    MP: 37
    Height: 6-5
    Scoring: 22.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 6-10)"
      25-41: G Foul while shooting
      42-60: "G Turnover (Off Foul: 6)"
      61-92: 5-11 Assist
      93-99: "Basket (3P: 2, 7-10) [A: 93-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-17: Foul while shooting
      18-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    Height: 6-2
    Scoring: 24
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "8-10 Basket (3P: 6-8) [A: 76-86]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-17: Foul while shooting
      18-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 22
    "!": no
  - name: P.J. Tucker
    position: PF
    G: 75
    GS: 75
    MP: 26
    Height: 6-5
    Scoring: 5.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61-77: "G Turnover (Off Foul: 6)"
      78-81: 7-12 Assist
      82-99: "Basket (3P: 5-9) [A: 82-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-21: Foul while shooting
      22-57: Missed
      58-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 7
    "!": no
  - name: Shake Milton
    position: SG
    G: 76
    GS: 11
    MP: 21
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 8-12)"
      43-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-81: G Assist
      82-99: "10-11 Basket (3P: 9-12) [A: 82-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-18: Foul while shooting
      19-57: Missed
      58-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 6
    "!": no
  - name: Georges Niang
    position: PF
    G: 78
    GS: 1
    MP: 19
    Height: 6-6
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 3-12)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "7-8 Basket (3P: 5-12) [A: 78-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-22: Foul while shooting
      23-57: Missed
      58-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 4
    "!": no
  - name: Danuel House Jr.
    position: SF
    G: 56
    GS: 5
    MP: 14
    Height: 6-6
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-12)"
      51-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-78: 6-8 Assist
      79-99: "Basket (3P: 2, 6-8) [A: 79-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-19: Foul while shooting
      20-55: Missed
      56-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 26
    "!": no
  - name: Paul Reed
    position: C
    G: 69
    GS: 2
    MP: 11
    Height: 6-9
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 11)"
      37-43: G Foul while shooting
      44-61: "G Turnover (Off Foul: 6)"
      62-66: G Assist
      67-99: "2, 9-10 Basket (3P: 12%33) [A: 67-82]"
    Off Reb: 10
    Def Reb: 7
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-41: Foul while shooting
      42-44: Missed
      45-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 13
    "!": no
  - name: Montrezl Harrell
    position: C
    G: 57
    GS: 7
    MP: 12
    Height: 6-7
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 11-12)"
      33-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-70: 5-11 Assist
      71-99: "Basket [A: 71-84]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-25: Foul while shooting
      26-43: Missed
      44-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 25
    "!": no
  - name: Matisse Thybulle
    position: SF
    G: 49
    GS: 6
    MP: 12
    Height: 6-5
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-10)"
      67-68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-77: 8-12 Assist
      78-99: "Basket (3P: 2, 6-8) [A: 78-88]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-34: Foul while shooting
      35-54: Missed
      55-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 33
    "!": no
  - name: Jalen McDaniels
    position: SF
    G: 24
    GS: 3
    MP: 17
    Height: 6-9
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 8-10)"
      53-62: G Foul while shooting
      63-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "9-10 Basket (3P: 2, 9-10) [A: 76-87]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-29: Foul while shooting
      30-57: Missed
      58-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 58
    "!": no
  - name: Furkan Korkmaz
    position: SG
    G: 37
    GS: 0
    MP: 10
    Height: 6-7
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-10)"
      49-59: G Foul while shooting
      60-76: "5-10 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-91]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-16: Foul while shooting
      17-57: Missed
      58-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 45
    "!": no
  - name: Jaden Springer
    position: SG
    G: 16
    GS: 2
    MP: 6
    Height: 6-4
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 10-12)"
      51-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-77: 6-12 Assist
      78-99: "Basket (3P: 10-11) [A: 78-87]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-34: Foul while shooting
      35-51: Missed
      52-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 66
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 8
    GS: 1
    MP: 10
    Height: 6-10
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 9)"
      39-46: G Foul while shooting
      47-64: "7-11 Turnover (Off Foul: 6)"
      65-77: Assist
      78-99: "Basket (3P: 11-12) [A: 78-88]"
    Off Reb: 4
    Def Reb: 7
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-30: Foul while shooting
      31-41: Missed
      42-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 70
    "!": no
  - name: Mac McClung
    position: SG
    G: 2
    GS: 0
    MP: 21
    Height: 6-2
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-10)"
      46-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-82: 9-10 Assist
      83-99: "Basket (3P: 6-8) [A: 83-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-18: Foul while shooting
      19-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Louis King
    position: PF
    G: 1
    GS: 0
    MP: 29
    Height: 6-7
    Scoring: 19.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-11)"
      47-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-74: 8-10 Assist
      75-99: "Basket (3P: 2, 6-8) [A: 75-86]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-23: Foul while shooting
      24-56: Missed
      57-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Saben Lee
    position: PG
    G: 2
    GS: 0
    MP: 5
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-11)"
      41-47: G Foul while shooting
      48-67: "G Turnover (Off Foul: 6)"
      68-79: 2, 7-12 Assist
      80-99: "Basket [A: 80-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-21: Foul while shooting
      22-54: Missed
      55-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 4
    Height: 6-7
    Scoring: 9.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-8)"
      54-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-83: 9 Assist
      84-99: "Basket [A: 84-91]"
    Off Reb: 2
    Def Reb: 4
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
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
  - name: Michael Foster Jr.
    position: PF
    G: 1
    GS: 0
    MP: 1
    Height: 6-8
    Scoring: 11.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: G Missed
      50-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-81: 8-11 Assist
      82-99: "Basket [A: 82-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-19: Foul while shooting
      20-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
