format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
stays: Matisse Thybulle (1 of 2), Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Saben Lee (1 of 2), Julian Champagnie (1 of 2)
Fast Break Defense: 0
Pace: -3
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
    leeway: 0
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-11)"
      45: G Foul while shooting
      46-49: "G Turnover (Off Foul: 6)"
      50-69: G Assist
      70-99: "7-11 Basket (3P: 2, 8-10) [A: 70-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-18: Foul while shooting
      19-47: Missed
      48-49: Foul
      50-62: Block
      63-99: "Basket [A: 63-81]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-8)"
      29-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-82: G Assist
      83-99: "10-12 Basket (3P: 10-11) [A: 83-96]"
    Off Reb: 4
    Def Reb: 10
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-24: Foul while shooting
      25-36: Missed
      37-42: Foul
      43-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-52: "G Missed (3P: 5-10)"
      53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-81: 5-11 Assist
      82-99: "Basket (3P: 6-10) [A: 82-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-44: Foul while shooting
      45-47: Missed
      48-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 5
    "!": no
  - name: James Harden
    position: PG
    G: 58
    GS: 58
    MP: 37
    leeway: 2
    Height: 6-5
    Scoring: 22.6
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-12)"
      29-43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-91: 5-12 Assist
      92-99: "Basket (3P: 2, 7-10) [A: 92-98]"
    Off Reb: 2
    Def Reb: 7
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14: Foul while shooting
      15-50: Missed
      51: Foul
      52-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    leeway: 0
    Height: 6-2
    Scoring: 24
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-73: G Assist
      74-99: "8-11 Basket (3P: 8-12) [A: 74-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 22
    "!": no
  - name: P.J. Tucker
    position: PF
    G: 75
    GS: 75
    MP: 26
    leeway: -1
    Height: 6-5
    Scoring: 5.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-11)"
      65: G Foul while shooting
      66-86: "6-11 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-31: Foul while shooting
      32-51: Missed
      52-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 7
    "!": no
  - name: Shake Milton
    position: SG
    G: 76
    GS: 11
    MP: 21
    leeway: -3
    Height: 6-5
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-12)"
      44-46: G Foul while shooting
      47-61: "G Turnover (Off Foul: 6)"
      62-66: G Assist
      67-99: "2, 7-10 Basket (3P: 9-11) [A: 67-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-17: Foul while shooting
      18-54: Missed
      55-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 6
    "!": no
  - name: Georges Niang
    position: PF
    G: 78
    GS: 1
    MP: 19
    leeway: -1
    Height: 6-6
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 3-11)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "2, 8-10 Basket (3P: 2, 5-10) [A: 76-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-33: Foul while shooting
      34-51: Missed
      52-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-48: "G Missed (3P: 5-11)"
      49-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-81: 7-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-27: Foul while shooting
      28-53: Missed
      54-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-33: "G Missed (3P: 11-12)"
      34-38: G Foul while shooting
      39-58: "G Turnover (Off Foul: 6)"
      59-61: G Assist
      62-99: "8-10 Basket (3P: 12%62) [A: 62-95]"
    Off Reb: 11
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-45: Foul while shooting
      46-47: Missed
      48-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
      27-52: G Foul while shooting
      53-67: "G Turnover (Off Foul: 6)"
      68-79: 10-12 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-34: Foul while shooting
      35-37: Missed
      38-48: Foul
      49-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-79: "3-11 Missed (3P: 6-12)"
      80: Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-86: Assist
      87-99: "Basket (3P: 6-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52-53: Missed
      54-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 33
    "!": no
  - name: Jalen McDaniels
    position: SF
    G: 24
    GS: 3
    MP: 17
    leeway: 0
    Height: 6-9
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-10)"
      45-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "9-11 Basket (3P: 9-11) [A: 74-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-42: Foul while shooting
      43-58: Missed
      59-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 58
    "!": no
  - name: Furkan Korkmaz
    position: SG
    G: 37
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-7
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 6-8)"
      45-55: G Foul while shooting
      56-74: "4-11 Turnover (Off Foul: 6)"
      75: Assist
      76-99: "Basket (3P: 6-8) [A: 76-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-27: Foul while shooting
      28-53: Missed
      54-58: Foul
      59-68: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 10-12)"
      56-63: G Foul while shooting
      64-67: "G Turnover (Off Foul: 6)"
      68: G Assist
      69-99: "9-10 Basket (3P: 10-11) [A: 69-95]"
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
      65-82: Block
      83-99: "Basket [A: 83-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 9)"
      21-27: G Foul while shooting
      28-47: "G Turnover (Off Foul: 6)"
      48-85: 2, 9-10 Assist
      86-99: "Basket (3P: 11-12) [A: 86-98]"
    Off Reb: 7
    Def Reb: 11
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-35: Foul while shooting
      36-38: Missed
      39-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 5-9)"
      34-38: G Foul while shooting
      39-50: "G Turnover (Off Foul: 6)"
      51-76: 6-12 Assist
      77-99: "Basket (3P: 6-8) [A: 77-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Louis King
    position: PF
    G: 1
    GS: 0
    MP: 29
    leeway: -5
    Height: 6-7
    Scoring: 19.7
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 6-11)"
      28-29: G Foul while shooting
      30-42: "G Turnover (Off Foul: 6)"
      43-55: G Assist
      56-99: "9-12 Basket (3P: 2, 6-8) [A: 56-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-31: Foul while shooting
      32-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 8-11)"
      31-35: G Foul while shooting
      36-56: "G Turnover (Off Foul: 6)"
      57-68: G Assist
      69-99: "9-10 Basket [A: 69-95]"
    Off Reb: 0
    Def Reb: 3
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-23: Foul while shooting
      24-50: Missed
      51-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-66: "G Missed (3P: 7-8)"
      67-73: G Foul while shooting
      74-85: "9 Turnover (Off Foul: 6)"
      86-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-21: Foul while shooting
      22-50: Missed
      51-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: G Missed
      52-59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-83: 9-10 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-48: Missed
      49-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
