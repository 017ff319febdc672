format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: t1
games: 82
Fast Break Defense: 0
Pace: -3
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50-53: "G Turnover (Off Foul: 6)"
      54-68: G Assist
      69-99: "7-12 Basket (3P: 8-10) [A: 69-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-19: Foul while shooting
      20-52: Missed
      53-54: Foul
      55-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-04: G Foul
      05-28: "G Missed (3P: 8-10)"
      29-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-82: G Assist
      83-99: "10-12 Basket (3P: 9) [A: 83-97]"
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
      69-99: "Basket [A: 69-82]"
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
      05-58: "G Missed (3P: 5-10)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-80: 2, 5-10 Assist
      81-99: "Basket (3P: 5-9) [A: 81-98]"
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
      47-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-29: "G Missed (3P: 7-12)"
      30-46: G Foul while shooting
      47-61: "G Turnover (Off Foul: 6)"
      62-89: 2, 5-12 Assist
      90-99: "Basket (3P: 7-11) [A: 90-98]"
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
      15-55: Missed
      56: Foul
      57-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-55: "G Missed (3P: 7-10)"
      56-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "8-12 Basket (3P: 8-12) [A: 73-97]"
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
      05-59: "G Missed (3P: 5-11)"
      60: G Foul while shooting
      61-81: "4-12 Turnover (Off Foul: 6)"
      82-86: Assist
      87-99: "Basket (3P: 5-10) [A: 87-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-28: Foul while shooting
      29-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-04: G Foul
      05-48: "G Missed (3P: 8-12)"
      49-53: G Foul while shooting
      54-70: "G Turnover (Off Foul: 6)"
      71-99: "2, 6-8 Basket (3P: 9-12) [A: 71-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-18: Foul while shooting
      19-56: Missed
      57-61: Foul
      62-67: Block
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
      00-04: G Foul
      05-59: "G Missed (3P: 3-12)"
      60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "8-12 Basket (3P: 5-12) [A: 74-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-28: Foul while shooting
      29-56: Missed
      57-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-50: "G Missed (3P: 5-11)"
      51-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "Basket (3P: 2, 6-8) [A: 75-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-27: Foul while shooting
      28-56: Missed
      57-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-27: "G Missed (3P: 11-12)"
      28-30: G Foul while shooting
      31-54: "G Turnover (Off Foul: 6)"
      55-60: G Assist
      61-99: "2, 8-10 Basket (3P: 12%48) [A: 61-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-42: Foul while shooting
      43-45: Missed
      46-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-89]"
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
      05-23: "G Missed (3P: 10-11)"
      24-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-75: 7-8 Assist
      76-99: "Basket [A: 76-98]"
    Off Reb: 6
    Def Reb: 5
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-31: Foul while shooting
      32-36: Missed
      37-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-71: "G Missed (3P: 6-12)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74: G Assist
      75-99: "Basket (3P: 2, 7-10) [A: 75-99]"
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
      53-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-91]"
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
      05-49: "G Missed (3P: 8-10)"
      50-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "8-10 Basket (3P: 9-11) [A: 71-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-43: Foul while shooting
      44-60: Missed
      61-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-89]"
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
      05-51: "G Missed (3P: 7-10)"
      52-63: G Foul while shooting
      64-84: "8-12 Turnover (Off Foul: 6)"
      85-99: "Basket (3P: 6-8) [A: 85-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-16: Foul while shooting
      17-56: Missed
      57: Foul
      58-65: Block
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
      05-57: "G Missed (3P: 9-10)"
      58-64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-99: "9-10 Basket (3P: 10-11) [A: 69-97]"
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
      53-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-91]"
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
      05-27: "G Missed (3P: 9)"
      28-34: G Foul while shooting
      35-54: "G Turnover (Off Foul: 6)"
      55-76: 11-12 Assist
      77-99: "Basket (3P: 11-12) [A: 77-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-35: Foul while shooting
      36-38: Missed
      39-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 70
    "!": no
  - name: Mac McClung
    position: SG
    G: 2
    GS: 0
    MP: 21
    Height: 6-2
    Scoring: 19.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 5-9)"
      34-42: G Foul while shooting
      43-54: "G Turnover (Off Foul: 6)"
      55-84: 7-10 Assist
      85-99: "Basket (3P: 6-8) [A: 85-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-19: Foul while shooting
      20-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-43: "G Missed (3P: 6-12)"
      44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "11 Basket (3P: 7-10) [A: 66-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-34: Foul while shooting
      35-59: Missed
      60-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-38: "G Missed (3P: 8-11)"
      39-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-79: 6-10 Assist
      80-99: "Basket [A: 80-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-27: Foul while shooting
      28-57: Missed
      58-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 4
    Height: 6-7
    Scoring: 9.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-8)"
      53-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket [A: 83-98]"
    Off Reb: 3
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
      69-99: "Basket [A: 69-82]"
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
      05-47: G Missed
      48-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-80: 2, 6-8 Assist
      81-99: "Basket [A: 81-98]"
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
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
