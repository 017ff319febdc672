format: 1
for: bankshot
id: MIA
name: Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.3
home edge: 3
swing bonus: 3
stays: Dru Smith (1 of 2), Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Jamaree Bouyea (1 of 2)
Fast Break Defense: 1
Press: X
Pace: -3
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
    leeway: 4
    Height: 6-9
    Scoring: 23.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 11)"
      37-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-83: 5-12 Assist
      84-99: "Basket [A: 84-98]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-26: Foul while shooting
      27-47: Missed
      48-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-51: "G Missed (3P: 7-12)"
      52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-77: G Assist
      78-99: "5-9 Basket (3P: 6-8) [A: 78-98]"
    Off Reb: 1
    Def Reb: 7
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-10)"
      19: Foul while shooting
      20-53: Missed
      54-59: Block
      60-99: "Basket [A: 60-80]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 4-11)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-85: G Assist
      86-99: "12 Basket (3P: 6-12) [A: 86-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-32: Foul while shooting
      33-55: Missed
      56-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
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
      06-37: "G Missed (3P: 2, 9-10)"
      38-71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-92: 7-12 Assist
      93-99: "Basket (3P: 9) [A: 93-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31: Foul while shooting
      32-53: Missed
      54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 18
    "!": no
  - name: Caleb Martin
    position: SF
    G: 71
    GS: 49
    MP: 29
    leeway: 0
    Height: 6-5
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-11)"
      56-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-83: 2, 5-10 Assist
      84-99: "Basket (3P: 8-11) [A: 84-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-10)"
      25-33: Foul while shooting
      34-49: Missed
      50-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    leeway: -2
    Height: 6-2
    Scoring: 14.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-85: 3-12 Assist
      86-99: "Basket (3P: 7-11) [A: 86-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23-42: Foul while shooting
      43-62: Missed
      63-74: Foul
      75-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-11)"
      59-66: G Foul while shooting
      67-82: "G Turnover (Off Foul: 6)"
      83-99: "10-11 Basket (3P: 2, 7-12) [A: 83-99]"
    Off Reb: 3
    Def Reb: 7
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-29: Foul while shooting
      30-47: Missed
      48-52: Foul
      53-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 27
    "!": no
  - name: Victor Oladipo
    position: SG
    G: 42
    GS: 2
    MP: 26
    leeway: 3
    Height: 6-3
    Scoring: 16.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-9)"
      57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-86: 9-10 Assist
      87-99: "Basket (3P: 7-10) [A: 87-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-12)"
      28-42: Foul while shooting
      43-58: Missed
      59-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-61: "2, 5-12 Missed (3P: 5-10)"
      62: Foul while shooting
      63-80: "Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 7-10) [A: 98-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-9)"
      22-34: Foul while shooting
      35-42: Missed
      43-50: Foul
      51-71: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 3-12)"
      67: G Foul while shooting
      68-69: "G Turnover (Off Foul: 6)"
      70-86: G Assist
      87-99: "Basket (3P: 5-11) [A: 87-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-43: Foul while shooting
      44-63: Missed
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
      05-39: "G Missed (3P: 2, 9-10)"
      40-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-87: 9 Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-10)"
      19-41: Foul while shooting
      42-47: Missed
      48-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 51
    "!": no
  - name: Kevin Love
    position: PF
    G: 21
    GS: 17
    MP: 20
    leeway: 0
    Height: 6-10
    Scoring: 15.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2-12)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-91: 6-10 Assist
      92-99: "Basket (3P: 6-11) [A: 92-99]"
    Off Reb: 3
    Def Reb: 9
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-10)"
      18-33: Foul while shooting
      34-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 61
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 30
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-10
    Scoring: 18.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54-66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-84: 12 Assist
      85-99: "Basket (3P: 9-11) [A: 85-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 8-11)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 52
    "!": no
  - name: Jamal Cain
    position: PF
    G: 18
    GS: 0
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 7-10)"
      40-49: G Foul while shooting
      50-55: "G Turnover (Off Foul: 6)"
      56-71: G Assist
      72-99: "10-12 Basket (3P: 2, 9-10) [A: 72-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-37: Foul while shooting
      38-62: Missed
      63-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 10-11)"
      28-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-78: 2, 8-10 Assist
      79-99: "Basket [A: 79-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 8-12)"
      16-38: Foul while shooting
      39-53: Missed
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
      06-57: "G Missed (3P: 5-12)"
      58-63: G Foul while shooting
      64-76: "G Turnover (Off Foul: 6)"
      77-92: 6-11 Assist
      93-99: "Basket (3P: 8-10) [A: 93-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-43: Foul while shooting
      44-56: Missed
      57-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 8-11)"
      46-50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-67: G Assist
      68-99: "8-10 Basket (3P: 2, 9-10) [A: 68-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-40: Foul while shooting
      41-50: Missed
      51-64: Foul
      65-77: Block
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
      05-75: "G Missed (3P: 2, 8-10)"
      76-79: 9-10 Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-40: Foul while shooting
      41: Missed
      42-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-82: "4-11 Missed (3P: 7-11)"
      83-84: Foul while shooting
      85-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket (3P: 10-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-46: Foul while shooting
      47: Missed
      48-61: Foul
      62-94: Block
      95-99: "Basket [A: 95-97]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 8-12)"
      60: G Foul while shooting
      61-76: "2, 7-12 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket (3P: 7-8) [A: 91-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-35: "Turnover (Steal: 3-12)"
      36-49: Foul while shooting
      50: Missed
      51-59: Foul
      60-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 70
    "!": no
