format: 1
for: bankshot
id: MIA
name: Miami Heat
season: 2022-23
games: 82
drafted: no
Fast Break Defense: 1
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-12)"
    45-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-78: G Assist
    79-99: "9-10 Basket (3P: 2, 8-10) [A: 79-91]"
  Off Reb: 3
  Def Reb: 6
  Assist: 13
  3PG: 00-09
  2PG: 10-31
  3PM: 32-62
  2PM: 63-99
  DEFENSE:
    00-16: "Turnover (Steal: 7-12)"
    17-24: Foul while shooting
    25-56: Missed
    57-61: Foul
    62-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Bam Adebayo
    position: C
    G: 75
    GS: 75
    MP: 35
    leeway: 5
    Height: 6-9
    Scoring: 23.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 11)"
      34-48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-80: 3-12 Assist
      81-99: "Basket [A: 81-95]"
    Off Reb: 5
    Def Reb: 9
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-24: Foul while shooting
      25-48: Missed
      49-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 7
    "!": no
  - name: Tyler Herro
    position: SG
    G: 67
    GS: 67
    MP: 35
    leeway: 1
    Height: 6-5
    Scoring: 22.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-11)"
      52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "5-9 Basket (3P: 2, 6-8) [A: 77-94]"
    Off Reb: 2
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15: Foul while shooting
      16-53: Missed
      54-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 15
    "!": no
  - name: Max Strus
    position: SF
    G: 80
    GS: 33
    MP: 28
    leeway: -2
    Height: 6-5
    Scoring: 16.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 4-11)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-90: 6-12 Assist
      91-99: "Basket (3P: 6-11) [A: 91-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-29: Foul while shooting
      30-56: Missed
      57-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 2
    "!": no
  - name: Jimmy Butler
    position: PF
    G: 64
    GS: 64
    MP: 33
    leeway: -1
    Height: 6-6
    Scoring: 27.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-10)"
      33-64: G Foul while shooting
      65-70: "G Turnover (Off Foul: 6)"
      71-91: 5-9 Assist
      92-99: "Basket (3P: 9) [A: 92-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28: Foul while shooting
      29-56: Missed
      57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 18
    "!": no
  - name: Caleb Martin
    position: SF
    G: 71
    GS: 49
    MP: 29
    leeway: -1
    Height: 6-5
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-81: 4-11 Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-30: Foul while shooting
      31-44: Missed
      45-49: Foul
      50-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    leeway: -1
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 5-10)"
      62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-84: G Assist
      85-99: "11 Basket (3P: 7-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-38: Foul while shooting
      39-63: Missed
      64-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 14
    "!": no
  - name: Kyle Lowry
    position: PG
    G: 55
    GS: 44
    MP: 31
    leeway: 3
    Height: 6-0
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 5-11)"
      58-66: G Foul while shooting
      67-82: "G Turnover (Off Foul: 6)"
      83-86: 7-11 Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-26: Foul while shooting
      27-45: Missed
      46-50: Foul
      51-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 27
    "!": no
  - name: Victor Oladipo
    position: SG
    G: 42
    GS: 2
    MP: 26
    leeway: 4
    Height: 6-3
    Scoring: 16.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-10)"
      51-54: G Foul while shooting
      55-73: "G Turnover (Off Foul: 6)"
      74-85: 11 Assist
      86-99: "Basket (3P: 7-10) [A: 86-96]"
    Off Reb: 0
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-33: Foul while shooting
      34-53: Missed
      54-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 40
    "!": no
  - name: Haywood Highsmith
    position: PF
    G: 54
    GS: 11
    MP: 18
    leeway: -2
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "5-12 Missed (3P: 6-11)"
      64: Foul while shooting
      65-84: "Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 7-10) [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-33: Foul while shooting
      34-45: Missed
      46-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 28
    "!": no
  - name: Duncan Robinson
    position: SF
    G: 42
    GS: 1
    MP: 16
    leeway: 0
    Height: 6-7
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 2-12)"
      75: G Foul while shooting
      76-80: "G Turnover (Off Foul: 6)"
      81-94: 8-12 Assist
      95-99: "Basket (3P: 5-11) [A: 95-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-36: Foul while shooting
      37-62: Missed
      63-75: Foul
      76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 40
    "!": no
  - name: Orlando Robinson
    position: C
    G: 31
    GS: 1
    MP: 14
    leeway: -2
    Height: 6-10
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 9-10)"
      50-59: G Foul while shooting
      60-73: "2, 5-12 Turnover (Off Foul: 6)"
      74-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-39: Foul while shooting
      40-48: Missed
      49-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 51
    "!": no
  - name: Kevin Love
    position: PF
    G: 21
    GS: 17
    MP: 20
    leeway: -1
    Height: 6-10
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 3-12)"
      55-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-87: 6-12 Assist
      88-99: "Basket (3P: 5-9) [A: 88-97]"
    Off Reb: 3
    Def Reb: 9
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-28: Foul while shooting
      29-55: Missed
      56-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 61
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 30
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-10
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-87: 10-12 Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-97]"
    Off Reb: 7
    Def Reb: 11
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-10)"
      14-36: Foul while shooting
      37-45: Missed
      46-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 52
    "!": no
  - name: Jamal Cain
    position: PF
    G: 18
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-7
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-11)"
      38-49: G Foul while shooting
      50-53: "G Turnover (Off Foul: 6)"
      54-77: 3-11 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-95]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-31: Foul while shooting
      32-59: Missed
      60-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 64
    "!": no
  - name: Cody Zeller
    position: C
    G: 15
    GS: 2
    MP: 14
    leeway: -1
    Height: 6-11
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 9)"
      27-46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-84: 10-12 Assist
      85-99: "Basket [A: 85-96]"
    Off Reb: 7
    Def Reb: 8
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-10)"
      13-35: Foul while shooting
      36-53: Missed
      54-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 67
    "!": no
  - name: Nikola Jović
    position: PF
    G: 15
    GS: 8
    MP: 14
    leeway: -2
    Height: 6-10
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 6-12)"
      62-67: G Foul while shooting
      68-78: "G Turnover (Off Foul: 6)"
      79-89: 5-11 Assist
      90-99: "Basket (3P: 7-8) [A: 90-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-42: Foul while shooting
      43-59: Missed
      60-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 67
    "!": no
  - name: Omer Yurtseven
    position: C
    G: 9
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-11
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 8-11)"
      36-40: G Foul while shooting
      41-52: "G Turnover (Off Foul: 6)"
      53-69: G Assist
      70-99: "9-12 Basket (3P: 2, 9-10) [A: 70-93]"
    Off Reb: 7
    Def Reb: 9
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-37: Foul while shooting
      38-48: Missed
      49-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Udonis Haslem
    position: C
    G: 7
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-8
    Scoring: 14.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "G Missed (3P: 2, 8-10)"
      76: 2, 5-10 Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 7-8) [A: 84-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-38: Foul while shooting
      39-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Dru Smith
    position: SG
    G: 5
    GS: 1
    MP: 13
    leeway: -3
    Height: 6-2
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-12)"
      66-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-97: 11 Assist
      98-99: "Basket (3P: 10-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-52: Foul while shooting
      53-54: Missed
      55-67: Foul
      68-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 4
    GS: 0
    MP: 16
    leeway: -3
    Height: 6-2
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 8-12)"
      70: 3-12 Foul while shooting
      71-89: "Turnover (Off Foul: 6)"
      90-92: Assist
      93-99: "Basket (3P: 7-8) [A: 93-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-46: Foul while shooting
      47-48: Missed
      49-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
