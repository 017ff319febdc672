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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-11)"
      48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-68: G Assist
      69-99: "7-12 Basket (3P: 8-10) [A: 69-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: "G Missed (3P: 7-8)"
      30-60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-84: G Assist
      85-99: "12 Basket (3P: 9) [A: 85-96]"
    Off Reb: 3
    Def Reb: 9
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-20: Foul while shooting
      21-40: Missed
      41-45: Foul
      46-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "Basket (3P: 6-10) [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-42: Foul while shooting
      43-45: Missed
      46-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-28: "G Missed (3P: 7-12)"
      29-45: G Foul while shooting
      46-61: "G Turnover (Off Foul: 6)"
      62-89: 2, 5-12 Assist
      90-99: "Basket (3P: 2, 7-10) [A: 90-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14: Foul while shooting
      15-54: Missed
      55: Foul
      56-64: Block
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
      05-53: "G Missed (3P: 7-10)"
      54-63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "8-12 Basket (3P: 8-12) [A: 73-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-17: Foul while shooting
      18-58: Missed
      59-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59-78: "G Turnover (Off Foul: 6)"
      79-85: 9-10 Assist
      86-99: "Basket (3P: 6-12) [A: 86-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-29: Foul while shooting
      30-55: Missed
      56-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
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
      06-49: "G Missed (3P: 8-12)"
      50-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-99: "2, 7-10 Basket (3P: 9-11) [A: 68-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-17: Foul while shooting
      18-57: Missed
      58-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-57: "G Missed (3P: 2-12)"
      58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "8-10 Basket (3P: 5-11) [A: 77-97]"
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
      28-55: Missed
      56-65: Foul
      66-73: Block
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
      05-49: "G Missed (3P: 5-12)"
      50-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-77: 6-10 Assist
      78-99: "Basket (3P: 7-10) [A: 78-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-27: Foul while shooting
      28-54: Missed
      55-63: Foul
      64-72: Block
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
      35-59: "G Turnover (Off Foul: 6)"
      60-64: G Assist
      65-99: "9-12 Basket (3P: 12%54) [A: 65-96]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-44: Foul while shooting
      45-46: Missed
      47-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-04: G Foul
      05-27: "G Missed (3P: 9)"
      28-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-76: 9 Assist
      77-99: "Basket [A: 77-97]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-31: Foul while shooting
      32-37: Missed
      38-48: Foul
      49-75: Block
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
      05-66: "G Missed (3P: 6-12)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69: G Assist
      70-99: "10-12 Basket (3P: 2, 6-8) [A: 70-97]"
    Off Reb: 2
    Def Reb: 3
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
      05-50: "G Missed (3P: 2, 8-10)"
      51-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-71: G Assist
      72-99: "7-8 Basket (3P: 2, 9-10) [A: 72-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-42: Foul while shooting
      43-59: Missed
      60-73: Foul
      74-81: Block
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
      05-50: "G Missed (3P: 7-10)"
      51-64: G Foul while shooting
      65-83: "8-12 Turnover (Off Foul: 6)"
      84-99: "Basket (3P: 2, 6-8) [A: 84-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15: Foul while shooting
      16-58: Missed
      59: Foul
      60-64: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 9-10)"
      58-62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-99: "9-11 Basket (3P: 9) [A: 67-96]"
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
      00-05: G Foul
      06-33: "G Missed (3P: 10-11)"
      34-39: G Foul while shooting
      40-61: "5-10 Turnover (Off Foul: 6)"
      62-72: Assist
      73-99: "Basket (3P: 11-12) [A: 73-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-37: Foul while shooting
      38-40: Missed
      41-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 5-9)"
      42-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-83: 2, 8-10 Assist
      84-99: "Basket (3P: 6-8) [A: 84-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-24: Foul while shooting
      25-56: Missed
      57-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Louis King
    position: PF
    G: 1
    GS: 0
    MP: 29
    Height: 6-7
    Scoring: 19.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 6-11)"
      43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-61: G Assist
      62-99: "10-12 Basket (3P: 7-10) [A: 62-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-30: Foul while shooting
      31-57: Missed
      58-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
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
      06-37: "G Missed (3P: 8-11)"
      38-43: G Foul while shooting
      44-65: "G Turnover (Off Foul: 6)"
      66-78: 6-11 Assist
      79-99: "Basket [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-26: Foul while shooting
      27-56: Missed
      57-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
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
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-21: Foul while shooting
      22-55: Missed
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
      00-11: "Turnover (Steal: 2, 7-10)"
      12-19: Foul while shooting
      20-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
