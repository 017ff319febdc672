format: 1
for: bankshot
id: MIA
name: Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 2.6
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
    leeway: 2
    Height: 6-9
    Scoring: 23.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 12)"
      37-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-83: 5-11 Assist
      84-99: "Basket (3P: 12%10) [A: 84-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-27: Foul while shooting
      28-47: Missed
      48-52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 7
    "!": no
  - name: Tyler Herro
    position: SG
    G: 67
    GS: 67
    MP: 35
    leeway: 3
    Height: 6-5
    Scoring: 22.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-77: G Assist
      78-99: "5-9 Basket (3P: 2, 6-8) [A: 78-96]"
    Off Reb: 1
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17: Foul while shooting
      18-54: Missed
      55-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 15
    "!": no
  - name: Max Strus
    position: SF
    G: 80
    GS: 33
    MP: 28
    leeway: -1
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 4-11)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-84: G Assist
      85-99: "11-12 Basket (3P: 5-9) [A: 85-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-33: Foul while shooting
      34-57: Missed
      58-66: Foul
      67-72: Block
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
      06-32: "G Missed (3P: 2, 9-10)"
      33-69: G Foul while shooting
      70-72: "G Turnover (Off Foul: 6)"
      73-95: 2, 7-10 Assist
      96-99: "Basket (3P: 9) [A: 96-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27: Foul while shooting
      28-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-79: G Assist
      80-99: "Basket (3P: 8-11) [A: 80-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-32: Foul while shooting
      33-43: Missed
      44-49: Foul
      50-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    leeway: 0
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 5-10)"
      64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "9 Basket (3P: 7-11) [A: 84-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-43: Foul while shooting
      44-63: Missed
      64-75: Foul
      76-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 14
    "!": no
  - name: Kyle Lowry
    position: PG
    G: 55
    GS: 44
    MP: 31
    leeway: -1
    Height: 6-0
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 5-10)"
      57-66: G Foul while shooting
      67-78: "G Turnover (Off Foul: 6)"
      79-81: G Assist
      82-99: "10-12 Basket (3P: 6-10) [A: 82-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-29: Foul while shooting
      30-45: Missed
      46-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 27
    "!": no
  - name: Victor Oladipo
    position: SG
    G: 42
    GS: 2
    MP: 26
    leeway: 2
    Height: 6-3
    Scoring: 16.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-10)"
      56-58: G Foul while shooting
      59-74: "3-12 Turnover (Off Foul: 6)"
      75-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-44: Foul while shooting
      45-61: Missed
      62-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-04: G Foul
      05-65: "5-11 Missed (3P: 5-10)"
      66: Foul while shooting
      67-80: "Turnover (Off Foul: 6)"
      81-92: Assist
      93-99: "Basket (3P: 7-10) [A: 93-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-32: Foul while shooting
      33-40: Missed
      41-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 28
    "!": no
  - name: Duncan Robinson
    position: SF
    G: 42
    GS: 1
    MP: 16
    leeway: 1
    Height: 6-7
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 3-12)"
      71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-88: 2, 5-12 Assist
      89-99: "Basket (3P: 5-11) [A: 89-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-40: Foul while shooting
      41-62: Missed
      63-76: Foul
      77: Block
      78-99: "Basket [A: 78-89]"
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
      05-45: "G Missed (3P: 9-10)"
      46-62: G Foul while shooting
      63-76: "6-10 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-39: Foul while shooting
      40-50: Missed
      51-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 51
    "!": no
  - name: Kevin Love
    position: PF
    G: 21
    GS: 17
    MP: 20
    leeway: -2
    Height: 6-10
    Scoring: 15.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2-12)"
      54-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-94: 7-12 Assist
      95-99: "Basket (3P: 5-9) [A: 95-99]"
    Off Reb: 4
    Def Reb: 11
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-28: Foul while shooting
      29-47: Missed
      48-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 61
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 30
    GS: 0
    MP: 12
    leeway: 1
    Height: 6-10
    Scoring: 18.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-10)"
      52-67: G Foul while shooting
      68-76: "7-12 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket (3P: 9-10) [A: 91-98]"
    Off Reb: 6
    Def Reb: 10
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-39: Foul while shooting
      40-46: Missed
      47-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 52
    "!": no
  - name: Jamal Cain
    position: PF
    G: 18
    GS: 0
    MP: 13
    leeway: 1
    Height: 6-7
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 7-11)"
      42-54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-68: G Assist
      69-99: "9-11 Basket (3P: 9-10) [A: 69-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-34: Foul while shooting
      35-59: Missed
      60-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 64
    "!": no
  - name: Cody Zeller
    position: C
    G: 15
    GS: 2
    MP: 14
    leeway: 1
    Height: 6-11
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 9)"
      29-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-78: 9-11 Assist
      79-99: "Basket [A: 79-97]"
    Off Reb: 9
    Def Reb: 10
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-37: Foul while shooting
      38-49: Missed
      50-63: Foul
      64-76: Block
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 5-10)"
      63-73: G Foul while shooting
      74-82: "G Turnover (Off Foul: 6)"
      83-88: 5-12 Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-46: Foul while shooting
      47-61: Missed
      62-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 8-10)"
      53-57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-69: G Assist
      70-99: "9-12 Basket (3P: 2, 9-10) [A: 70-97]"
    Off Reb: 7
    Def Reb: 9
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-40: Foul while shooting
      41-52: Missed
      53-66: Foul
      67-77: Block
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-76: "G Missed (3P: 8-10)"
      77-81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 7-8) [A: 89-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Dru Smith
    position: SG
    G: 5
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-2
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 7-11)"
      72-74: G Foul while shooting
      75-80: "12 Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket (3P: 10-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-52: Foul while shooting
      53: Missed
      54-66: Foul
      67-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-11)"
      55-58: G Foul while shooting
      59-73: "5-11 Turnover (Off Foul: 6)"
      74-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-43: Foul while shooting
      44: Missed
      45-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
