format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 7-11)"
      47: G Foul while shooting
      48-52: "G Turnover (Off Foul: 6)"
      53-67: G Assist
      68-99: "7-12 Basket (3P: 2, 8-10) [A: 68-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-18: Foul while shooting
      19-52: Missed
      53-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-30: "G Missed (3P: 7-8)"
      31-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-83: G Assist
      84-99: "9 Basket (3P: 10-11) [A: 84-96]"
    Off Reb: 3
    Def Reb: 9
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-21: Foul while shooting
      22-40: Missed
      41-46: Foul
      47-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 16
    "!": yes
  - name: De'Anthony Melton
    position: SG
    G: 77
    GS: 58
    MP: 28
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "Basket (3P: 5-9) [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-43: Foul while shooting
      44-46: Missed
      47-56: Foul
      57-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 5
    "!": no
  - name: James Harden
    position: PG
    G: 58
    GS: 58
    MP: 37
    Height: 6-5
    Scoring: 22.6
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 2, 7-12)"
      29-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-90: 5-12 Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14: Foul while shooting
      15-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-55: "G Missed (3P: 2, 6-8)"
      56-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-70: G Assist
      71-99: "6-8 Basket (3P: 8-12) [A: 71-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-18: Foul while shooting
      19-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-60: "G Missed (3P: 2, 5-10)"
      61: G Foul while shooting
      62-81: "4-12 Turnover (Off Foul: 6)"
      82-87: Assist
      88-99: "Basket (3P: 5-10) [A: 88-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-26: Foul while shooting
      27-54: Missed
      55-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-49: "G Missed (3P: 8-11)"
      50-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-99: "2, 6-8 Basket (3P: 9-11) [A: 70-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-18: Foul while shooting
      19-56: Missed
      57-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-57: "G Missed (3P: 3-12)"
      58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "2, 8-10 Basket (3P: 5-11) [A: 76-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-27: Foul while shooting
      28-53: Missed
      54-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 4
    "!": no
  - name: Danuel House Jr.
    position: SF
    G: 56
    GS: 5
    MP: 14
    Height: 6-6
    Scoring: 13.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-11)"
      49-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-76: 2, 5-10 Assist
      77-99: "Basket (3P: 2, 6-8) [A: 77-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-26: Foul while shooting
      27-54: Missed
      55-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-28: "G Missed (3P: 11-12)"
      29-34: G Foul while shooting
      35-57: "G Turnover (Off Foul: 6)"
      58-63: G Assist
      64-99: "7-8 Basket (3P: 12%44) [A: 64-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-42: Foul while shooting
      43-44: Missed
      45-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 13
    "!": no
  - name: Montrezl Harrell
    position: C
    G: 57
    GS: 7
    MP: 12
    Height: 6-7
    Scoring: 18.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 9)"
      27-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-77: 9-10 Assist
      78-99: "Basket [A: 78-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-31: Foul while shooting
      32-34: Missed
      35-45: Foul
      46-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-68: "G Missed (3P: 6-12)"
      69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71: G Assist
      72-99: "9 Basket (3P: 2, 6-8) [A: 72-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51-52: Missed
      53-66: Foul
      67-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 33
    "!": no
  - name: Jalen McDaniels
    position: SF
    G: 24
    GS: 3
    MP: 17
    Height: 6-9
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 8-10)"
      46-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-68: G Assist
      69-99: "8-11 Basket (3P: 9-11) [A: 69-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-42: Foul while shooting
      43-60: Missed
      61-74: Foul
      75-81: Block
      82-99: "Basket [A: 82-90]"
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
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50-62: G Foul while shooting
      63-81: "2, 7-10 Turnover (Off Foul: 6)"
      82-99: "Basket (3P: 2, 6-8) [A: 82-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14: Foul while shooting
      15-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 2, 9-10)"
      53-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-99: "9-12 Basket (3P: 10-11) [A: 65-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51-52: Missed
      53-66: Foul
      67-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 66
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 8
    GS: 1
    MP: 10
    Height: 6-10
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 9)"
      30-37: G Foul while shooting
      38-58: "4-11 Turnover (Off Foul: 6)"
      59-72: Assist
      73-99: "Basket (3P: 11-12) [A: 73-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-38: Missed
      39-52: Foul
      53-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Mac McClung
    position: SG
    G: 2
    GS: 0
    MP: 21
    Height: 6-2
    Scoring: 19.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 5-9)"
      40-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-81: 6-8 Assist
      82-99: "Basket (3P: 6-8) [A: 82-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-18: Foul while shooting
      19-56: Missed
      57-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Louis King
    position: PF
    G: 1
    GS: 0
    MP: 29
    Height: 6-7
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 6-12)"
      46-47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-64: G Assist
      65-99: "11-12 Basket (3P: 2, 6-8) [A: 65-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 8-11)"
      39-45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-77: 5-10 Assist
      78-99: "Basket [A: 78-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-24: Foul while shooting
      25-56: Missed
      57-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 7-8)"
      53-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-22: Foul while shooting
      23-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-46: G Missed
      47-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-79: 7-11 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-54: Missed
      55-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
