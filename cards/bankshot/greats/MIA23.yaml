format: 1
for: bankshot
id: MIA23
name: 2022-23 Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 3.2
stays: Dru Smith (1 of 2), Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Jamaree Bouyea (1 of 2)
Fast Break Defense: 1
Press: X
Pace: -3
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 12%81)"
      38-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-84: 5-10 Assist
      85-99: "Basket (3P: 12%11) [A: 85-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-25: Foul while shooting
      26-48: Missed
      49-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 7
    "!": no
  - name: Tyler Herro
    position: SG
    G: 67
    GS: 67
    MP: 35
    leeway: 2
    Height: 6-5
    Scoring: 22.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-11)"
      55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-77: G Assist
      78-99: "5-9 Basket (3P: 6-8) [A: 78-97]"
    Off Reb: 1
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18: Foul while shooting
      19-53: Missed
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 4-11)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-82: G Assist
      83-99: "9-10 Basket (3P: 6-11) [A: 83-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-33: Foul while shooting
      34-58: Missed
      59-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Jimmy Butler
    position: PF
    G: 64
    GS: 64
    MP: 33
    leeway: -2
    Height: 6-6
    Scoring: 27.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 9-11)"
      36-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-92: 2, 7-12 Assist
      93-99: "Basket (3P: 9) [A: 93-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29: Foul while shooting
      30-57: Missed
      58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 18
    "!": no
  - name: Caleb Martin
    position: SF
    G: 71
    GS: 49
    MP: 29
    leeway: -2
    Height: 6-5
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 7-12)"
      58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-81: 4-11 Assist
      82-99: "Basket (3P: 8-11) [A: 82-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-34: Foul while shooting
      35-46: Missed
      47-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-84: G Assist
      85-99: "11 Basket (3P: 7-12) [A: 85-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-44: Foul while shooting
      45-63: Missed
      64-74: Foul
      75-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 14
    "!": no
  - name: Kyle Lowry
    position: PG
    G: 55
    GS: 44
    MP: 31
    leeway: -2
    Height: 6-0
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 5-10)"
      57-65: G Foul while shooting
      66-80: "G Turnover (Off Foul: 6)"
      81-83: G Assist
      84-99: "11-12 Basket (3P: 6-10) [A: 84-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-29: Foul while shooting
      30-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 27
    "!": no
  - name: Victor Oladipo
    position: SG
    G: 42
    GS: 2
    MP: 26
    leeway: 1
    Height: 6-3
    Scoring: 16.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-10)"
      54-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-85: 7-8 Assist
      86-99: "Basket (3P: 7-10) [A: 86-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-38: Foul while shooting
      39-57: Missed
      58-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 40
    "!": no
  - name: Haywood Highsmith
    position: PF
    G: 54
    GS: 11
    MP: 18
    leeway: -1
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "5-12 Missed (3P: 6-12)"
      63: Foul while shooting
      64-79: "Turnover (Off Foul: 6)"
      80-91: Assist
      92-99: "Basket (3P: 7-10) [A: 92-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-33: Foul while shooting
      34-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2-12)"
      67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-88: 4-11 Assist
      89-99: "Basket (3P: 5-12) [A: 89-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-42: Foul while shooting
      43-63: Missed
      64-77: Foul
      78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 40
    "!": no
  - name: Orlando Robinson
    position: C
    G: 31
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 9-10)"
      42-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-88: 11 Assist
      89-99: "Basket [A: 89-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-40: Foul while shooting
      41-42: Missed
      43-54: Foul
      55-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 51
    "!": no
  - name: Kevin Love
    position: PF
    G: 21
    GS: 17
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 2-12)"
      61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-89: 6-10 Assist
      90-99: "Basket (3P: 5-9) [A: 90-98]"
    Off Reb: 3
    Def Reb: 10
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-32: Foul while shooting
      33-49: Missed
      50-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 61
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 30
    GS: 0
    MP: 12
    leeway: 2
    Height: 6-10
    Scoring: 18.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-11)"
      52-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-81: 12 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-97]"
    Off Reb: 7
    Def Reb: 10
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-37: Foul while shooting
      38-40: Missed
      41-54: Foul
      55-76: Block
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
      00-05: G Foul
      06-42: "G Missed (3P: 7-10)"
      43-54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-70: G Assist
      71-99: "9-10 Basket (3P: 9-10) [A: 71-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-36: Foul while shooting
      37-60: Missed
      61-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 64
    "!": no
  - name: Cody Zeller
    position: C
    G: 15
    GS: 2
    MP: 14
    leeway: 0
    Height: 6-11
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 9)"
      22-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-83: 2, 9-10 Assist
      84-99: "Basket [A: 84-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-37: Foul while shooting
      38-53: Missed
      54-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 67
    "!": no
  - name: Nikola Jović
    position: PF
    G: 15
    GS: 8
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 5-12)"
      61-67: G Foul while shooting
      68-77: "G Turnover (Off Foul: 6)"
      78-89: 5-12 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-36: Foul while shooting
      37-57: Missed
      58-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 67
    "!": no
  - name: Omer Yurtseven
    position: C
    G: 9
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-11
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 8-11)"
      51-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-66: G Assist
      67-99: "8-10 Basket (3P: 2, 9-10) [A: 67-96]"
    Off Reb: 7
    Def Reb: 9
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-40: Foul while shooting
      41-49: Missed
      50-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Udonis Haslem
    position: C
    G: 7
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-8
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2, 8-10)"
      72-76: 3-11 Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 7-8) [A: 84-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Dru Smith
    position: SG
    G: 5
    GS: 1
    MP: 13
    leeway: -1
    Height: 6-2
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 7-11)"
      69-70: G Foul while shooting
      71-73: "G Turnover (Off Foul: 6)"
      74-89: 11-12 Assist
      90-99: "Basket (3P: 10-12) [A: 90-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-48: Foul while shooting
      49: Missed
      50-63: Foul
      64-95: Block
      96-99: "Basket [A: 96-97]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 4
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-2
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 8-12)"
      67: G Foul while shooting
      68-83: "9-10 Turnover (Off Foul: 6)"
      84-91: Assist
      92-99: "Basket (3P: 7-8) [A: 92-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-37: Foul while shooting
      38: Missed
      39-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
