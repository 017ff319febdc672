format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 3
swing bonus: 3
stays: Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Julian Champagnie (1 of 2), Matisse Thybulle (1 of 2), Saben Lee (1 of 2)
Fast Break Defense: 0
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      00-05: G Foul
      06-53: "G Missed (3P: 7-12)"
      54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-73: G Assist
      74-99: "7-10 Basket (3P: 8-10) [A: 74-99]"
    Off Reb: 1
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-18: Foul while shooting
      19-50: Missed
      51-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 8
    "!": no
  - name: Joel Embiid
    position: C
    G: 66
    GS: 66
    MP: 35
    leeway: 4
    Height: 7-0
    Scoring: 37.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 8-10)"
      36-67: G Foul while shooting
      68-75: "G Turnover (Off Foul: 6)"
      76-86: 2, 5-12 Assist
      87-99: "Basket (3P: 10-11) [A: 87-98]"
    Off Reb: 3
    Def Reb: 10
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-23: Foul while shooting
      24-39: Missed
      40-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 16
    "!": yes
  - name: De'Anthony Melton
    position: SG
    G: 77
    GS: 58
    MP: 28
    leeway: -1
    Height: 6-2
    Scoring: 14.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-80: 2, 5-12 Assist
      81-99: "Basket (3P: 6-10) [A: 81-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-45: Foul while shooting
      46-47: Missed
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 7-12)"
      34-49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-93: 5-10 Assist
      94-99: "Basket (3P: 2, 7-10) [A: 94-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16: Foul while shooting
      17-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    leeway: -2
    Height: 6-2
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 6-8)"
      59-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-74: G Assist
      75-99: "2, 8-10 Basket (3P: 8-12) [A: 75-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-24: Foul while shooting
      25-59: Missed
      60-64: Foul
      65-69: Block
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
      00-05: G Foul
      06-75: "G Missed (3P: 5-11)"
      76: G Foul while shooting
      77-83: "2, 6-8 Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-31: Foul while shooting
      32-55: Missed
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
    leeway: 0
    Height: 6-5
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 8-12)"
      55-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "8-12 Basket (3P: 9-12) [A: 73-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-22: Foul while shooting
      23-56: Missed
      57-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 3-12)"
      64: G Foul while shooting
      65-66: "G Turnover (Off Foul: 6)"
      67-77: G Assist
      78-99: "7-8 Basket (3P: 5-12) [A: 78-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 4
    "!": no
  - name: Danuel House Jr.
    position: SF
    G: 56
    GS: 5
    MP: 14
    leeway: 0
    Height: 6-6
    Scoring: 13.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 5-12)"
      54-64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-80: 7-10 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-33: Foul while shooting
      34-53: Missed
      54-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 26
    "!": no
  - name: Paul Reed
    position: C
    G: 69
    GS: 2
    MP: 11
    leeway: 0
    Height: 6-9
    Scoring: 15.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 11-12)"
      34-37: G Foul while shooting
      38-56: "G Turnover (Off Foul: 6)"
      57-66: G Assist
      67-99: "2, 9-10 Basket (3P: 12%74) [A: 67-99]"
    Off Reb: 11
    Def Reb: 10
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-44: Foul while shooting
      45: Missed
      46-59: Foul
      60-94: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 9)"
      31-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-80: Assist
      81-99: "Basket [A: 81-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-35: Foul while shooting
      36: Missed
      37-48: Foul
      49-85: Block
      86-99: "Basket [A: 86-92]"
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
      06-76: "3-12 Missed (3P: 2, 5-10)"
      77: Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-82: Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51: Missed
      52-65: Foul
      66-91: Block
      92-99: "Basket [A: 92-95]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 8-11)"
      54-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-82: 5-11 Assist
      83-99: "Basket (3P: 9-12) [A: 83-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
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
    leeway: -1
    Height: 6-7
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-10)"
      57-68: G Foul while shooting
      69-77: "8-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 8-12) [A: 88-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-19: Foul while shooting
      20-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 45
    "!": no
  - name: Jaden Springer
    position: SG
    G: 16
    GS: 2
    MP: 6
    leeway: 0
    Height: 6-4
    Scoring: 17.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 9-10)"
      51-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-79: 2, 5-10 Assist
      80-99: "Basket (3P: 10-11) [A: 80-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-50: Foul while shooting
      51: Missed
      52-65: Foul
      66-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 66
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 8
    GS: 1
    MP: 10
    leeway: 0
    Height: 6-10
    Scoring: 14
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 9)"
      37-43: G Foul while shooting
      44-53: "G Turnover (Off Foul: 6)"
      54-70: 10-12 Assist
      71-99: "Basket (3P: 11-12) [A: 71-99]"
    Off Reb: 7
    Def Reb: 12
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-33: Foul while shooting
      34-35: Missed
      36-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 5-9)"
      40-47: G Foul while shooting
      48-53: "G Turnover (Off Foul: 6)"
      54-80: 7-12 Assist
      81-99: "Basket (3P: 6-8) [A: 81-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-17: Foul while shooting
      18-54: Missed
      55-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-35: "G Missed (3P: 6-11)"
      36-39: G Foul while shooting
      40-47: "G Turnover (Off Foul: 6)"
      48-58: G Assist
      59-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 59-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-33: Foul while shooting
      34-57: Missed
      58-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-34: "G Missed (3P: 8-11)"
      35-40: G Foul while shooting
      41-56: "G Turnover (Off Foul: 6)"
      57-70: G Assist
      71-99: "10-11 Basket [A: 71-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-23: Foul while shooting
      24-54: Missed
      55-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 4
    leeway: 0
    Height: 6-7
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 7-8)"
      73-79: 7-8 Foul while shooting
      80-86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 12
    3PG: 00-03
    2PG: 04-32
    3PM: 33-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-20: Foul while shooting
      21-53: Missed
      54-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-59: G Missed
      60-67: G Foul while shooting
      68-75: "4-11 Turnover (Off Foul: 6)"
      76-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-19: Foul while shooting
      20-52: Missed
      53-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
