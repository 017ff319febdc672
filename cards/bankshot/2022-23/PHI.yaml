format: 1
for: bankshot
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 4.3
home edge: 2.6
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
    leeway: -2
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49: G Foul while shooting
      50: "G Turnover (Off Foul: 6)"
      51-73: G Assist
      74-99: "7-10 Basket (3P: 2, 8-10) [A: 74-98]"
    Off Reb: 1
    Def Reb: 6
    Assist: 10
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-23: Foul while shooting
      24-51: Missed
      52-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-04: G Foul
      05-35: "G Missed (3P: 7-8)"
      36-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-85: 3-12 Assist
      86-99: "Basket (3P: 9) [A: 86-97]"
    Off Reb: 4
    Def Reb: 11
    Assist: 16
    3PG: 00-02
    2PG: 03-37
    3PM: 38-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-25: Foul while shooting
      26-39: Missed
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 5-10)"
      63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-82: 6-11 Assist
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
      29-48: Foul while shooting
      49: Missed
      50-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-04: G Foul
      05-29: "G Missed (3P: 7-12)"
      30-45: G Foul while shooting
      46-58: "G Turnover (Off Foul: 6)"
      59-92: 5-11 Assist
      93-99: "Basket (3P: 2, 7-10) [A: 93-99]"
    Off Reb: 2
    Def Reb: 8
    Assist: 38
    3PG: 00-12
    2PG: 13-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17: Foul while shooting
      18-55: Missed
      56-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 24
    "!": no
  - name: Tyrese Maxey
    position: SG
    G: 60
    GS: 41
    MP: 34
    leeway: 2
    Height: 6-2
    Scoring: 24
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 7-10)"
      61-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "8-10 Basket (3P: 8-11) [A: 76-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-23: Foul while shooting
      24-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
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
      69-86: "6-10 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-16
    2PG: 17-29
    3PM: 30-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-32: Foul while shooting
      33-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 7
    "!": no
  - name: Shake Milton
    position: SG
    G: 76
    GS: 11
    MP: 21
    leeway: -1
    Height: 6-5
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 8-12)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "8-12 Basket (3P: 2, 9-10) [A: 73-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 20
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-22: Foul while shooting
      23-56: Missed
      57-63: Foul
      64-68: Block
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
      00-04: G Foul
      05-63: "G Missed (3P: 3-12)"
      64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-76: G Assist
      77-99: "8-10 Basket (3P: 5-11) [A: 77-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-31: Foul while shooting
      32-55: Missed
      56-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-50: "G Missed (3P: 5-11)"
      51-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-89: 9-12 Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 8
    3PG: 00-12
    2PG: 13-32
    3PM: 33-74
    2PM: 75-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-31: Foul while shooting
      32-54: Missed
      55-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-04: G Foul
      05-34: "G Missed (3P: 11-12)"
      35-39: G Foul while shooting
      40-58: "G Turnover (Off Foul: 6)"
      59-70: G Assist
      71-99: "9 Basket (3P: 12%51) [A: 71-99]"
    Off Reb: 12
    Def Reb: 11
    Assist: 6
    3PG: 00
    2PG: 01-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-45: Foul while shooting
      46: Missed
      47-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-31: "G Missed (3P: 11-12)"
      32-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-78: 9-11 Assist
      79-99: "Basket [A: 79-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    2PG: 00-41
    3PM: 42-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-36: Foul while shooting
      37: Missed
      38-50: Foul
      51-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-04: G Foul
      05-75: "G Missed (3P: 6-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-99]"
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
      52: Missed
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
    leeway: 2
    Height: 6-9
    Scoring: 15.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-12)"
      55-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-74: G Assist
      75-99: "2, 9-10 Basket (3P: 9-11) [A: 75-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-33
    3PM: 34-51
    2PM: 52-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-47: Foul while shooting
      48-62: Missed
      63-76: Foul
      77-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-04: G Foul
      05-55: "G Missed (3P: 7-10)"
      56-64: G Foul while shooting
      65-76: "5-9 Turnover (Off Foul: 6)"
      77-80: Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-09
    2PG: 10-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-20: Foul while shooting
      21-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 10-12)"
      64-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72: G Assist
      73-99: "11-12 Basket (3P: 9) [A: 73-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-02
    2PG: 03-34
    3PM: 35-44
    2PM: 45-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 9)"
      38-43: G Foul while shooting
      44-58: "2, 5-12 Turnover (Off Foul: 6)"
      59-75: Assist
      76-99: "Basket (3P: 11-12) [A: 76-98]"
    Off Reb: 8
    Def Reb: 11
    Assist: 15
    3PG: 00-01
    2PG: 02-38
    3PM: 39-44
    2PM: 45-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-37: Foul while shooting
      38: Missed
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
    leeway: -4
    Height: 6-2
    Scoring: 19.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-9)"
      48-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-80: 8-12 Assist
      81-99: "Basket (3P: 6-8) [A: 81-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 18
    3PG: 00-10
    2PG: 11-30
    3PM: 31-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-16: Foul while shooting
      17-52: Missed
      53-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 6-11)"
      35: G Foul while shooting
      36-43: "G Turnover (Off Foul: 6)"
      44-55: G Assist
      56-99: "9-12 Basket (3P: 7-10) [A: 56-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-33
    3PM: 34-70
    2PM: 71-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-31: Foul while shooting
      32-55: Missed
      56-64: Foul
      65-73: Block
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
      05-41: "G Missed (3P: 8-11)"
      42-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-74: G Assist
      75-99: "Basket [A: 75-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-02
    2PG: 03-38
    3PM: 39-50
    2PM: 51-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-22: Foul while shooting
      23-52: Missed
      53-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-72: "G Missed (3P: 7-8)"
      73-78: 2, 8-10 Foul while shooting
      79-86: "Turnover (Off Foul: 6)"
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
      00-15: "Turnover (Steal: 6-10)"
      16-22: Foul while shooting
      23-52: Missed
      53-56: Foul
      57-67: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: G Missed
      59-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-84: 9 Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-37
    2PM: 38-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-20: Foul while shooting
      21-50: Missed
      51-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
