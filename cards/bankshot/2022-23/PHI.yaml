format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 3.2
stays: Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Julian Champagnie (1 of 2), Matisse Thybulle (1 of 2), Saben Lee (1 of 2)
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
    leeway: -1
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-11)"
      51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-71: G Assist
      72-99: "2, 7-10 Basket (3P: 8-10) [A: 72-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-18: Foul while shooting
      19-51: Missed
      52-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-33: "G Missed (3P: 7-8)"
      34-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-85: 3-12 Assist
      86-99: "Basket (3P: 10-11) [A: 86-98]"
    Off Reb: 4
    Def Reb: 10
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-25: Foul while shooting
      26-37: Missed
      38-44: Foul
      45-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 16
    "!": yes
  - name: De'Anthony Melton
    position: SG
    G: 77
    GS: 58
    MP: 28
    leeway: -2
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-10)"
      58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-82: 5-10 Assist
      83-99: "Basket (3P: 5-9) [A: 83-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-44: Foul while shooting
      45-47: Missed
      48-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 5
    "!": no
  - name: James Harden
    position: PG
    G: 58
    GS: 58
    MP: 37
    leeway: 1
    Height: 6-5
    Scoring: 22.6
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 7-11)"
      31-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-92: 5-11 Assist
      93-99: "Basket (3P: 7-10) [A: 93-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15: Foul while shooting
      16-55: Missed
      56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    leeway: -1
    Height: 6-2
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 7-10)"
      63-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "9-12 Basket (3P: 8-12) [A: 78-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-22: Foul while shooting
      23-58: Missed
      59-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 22
    "!": no
  - name: P.J. Tucker
    position: PF
    G: 75
    GS: 75
    MP: 26
    leeway: -2
    Height: 6-5
    Scoring: 5.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 5-11)"
      68: G Foul while shooting
      69-84: "6-12 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-30: Foul while shooting
      31-55: Missed
      56-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 7
    "!": no
  - name: Shake Milton
    position: SG
    G: 76
    GS: 11
    MP: 21
    leeway: 1
    Height: 6-5
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 8-11)"
      50-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "8-10 Basket (3P: 9-11) [A: 77-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-19: Foul while shooting
      20-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Georges Niang
    position: PF
    G: 78
    GS: 1
    MP: 19
    leeway: 1
    Height: 6-6
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 3-12)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "9-10 Basket (3P: 5-11) [A: 81-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-30: Foul while shooting
      31-55: Missed
      56-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 4
    "!": no
  - name: Danuel House Jr.
    position: SF
    G: 56
    GS: 5
    MP: 14
    leeway: 1
    Height: 6-6
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-12)"
      56-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-81: 2, 6-8 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-33: Foul while shooting
      34-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 26
    "!": no
  - name: Paul Reed
    position: C
    G: 69
    GS: 2
    MP: 11
    leeway: 1
    Height: 6-9
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 9)"
      35-41: G Foul while shooting
      42-62: "G Turnover (Off Foul: 6)"
      63-69: G Assist
      70-99: "10-12 Basket (3P: 12%28) [A: 70-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46: Missed
      47-60: Foul
      61-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 13
    "!": no
  - name: Montrezl Harrell
    position: C
    G: 57
    GS: 7
    MP: 12
    leeway: 0
    Height: 6-7
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 9)"
      29-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-80: 7-8 Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-35: Foul while shooting
      36-38: Missed
      39-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 25
    "!": no
  - name: Matisse Thybulle
    position: SF
    G: 49
    GS: 6
    MP: 12
    leeway: 0
    Height: 6-5
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-78: "3-11 Missed (3P: 5-10)"
      79: Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 7-10) [A: 87-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-66: Foul
      67-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 33
    "!": no
  - name: Jalen McDaniels
    position: SF
    G: 24
    GS: 3
    MP: 17
    leeway: 2
    Height: 6-9
    Scoring: 15.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 8-10)"
      54-62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-80: 3-12 Assist
      81-99: "Basket (3P: 9-11) [A: 81-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47-62: Missed
      63-76: Foul
      77-83: Block
      84-99: "Basket [A: 84-91]"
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
      05-49: "G Missed (3P: 7-10)"
      50-59: G Foul while shooting
      60-75: "5-11 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-19: Foul while shooting
      20-54: Missed
      55-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-57: "G Missed (3P: 10-12)"
      58-62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-77: 5-10 Assist
      78-99: "Basket (3P: 10-11) [A: 78-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-66: Foul
      67-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 66
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 8
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-10
    Scoring: 14
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 9)"
      25-28: G Foul while shooting
      29-43: "G Turnover (Off Foul: 6)"
      44-78: 2, 8-10 Assist
      79-99: "Basket (3P: 11-12) [A: 79-99]"
    Off Reb: 8
    Def Reb: 11
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-37: Foul while shooting
      38: Missed
      39-52: Foul
      53-86: Block
      87-99: "Basket [A: 87-93]"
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
      05-31: "G Missed (3P: 5-9)"
      32-36: G Foul while shooting
      37-46: "G Turnover (Off Foul: 6)"
      47-67: G Assist
      68-99: "11 Basket (3P: 6-8) [A: 68-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-19: Foul while shooting
      20-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 6-11)"
      39: G Foul while shooting
      40-49: "G Turnover (Off Foul: 6)"
      50-57: G Assist
      58-99: "9-11 Basket (3P: 2, 6-8) [A: 58-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-29: Foul while shooting
      30-57: Missed
      58-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-36: "G Missed (3P: 8-11)"
      37-40: G Foul while shooting
      41-58: "G Turnover (Off Foul: 6)"
      59-71: G Assist
      72-99: "9 Basket [A: 72-99]"
    Off Reb: 0
    Def Reb: 2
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
    leeway: -1
    Height: 6-7
    Scoring: 9.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 7-8)"
      71-75: 5-12 Foul while shooting
      76-84: "Turnover (Off Foul: 6)"
      85-94: Assist
      95-99: "Basket [A: 95-99]"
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
      22-54: Missed
      55-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-57: G Missed
      58-63: G Foul while shooting
      64-73: "G Turnover (Off Foul: 6)"
      74-84: 9 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-53: Missed
      54-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
