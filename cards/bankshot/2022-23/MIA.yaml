format: 1
for: bankshot
id: MIA
name: Miami Heat
season: t1
games: 82
Fast Break Defense: 1
Press: X
Pace: -3
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-47: "G Missed (3P: 7-12)"
    48-57: G Foul while shooting
    58-69: "G Turnover (Off Foul: 6)"
    70-79: G Assist
    80-99: "10-12 Basket (3P: 2, 8-10) [A: 80-89]"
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
    69-99: "Basket [A: 69-84]"
  INJ: 0
  "!": no
players:
  - name: Bam Adebayo
    position: C
    G: 75
    GS: 75
    MP: 35
    Height: 6-9
    Scoring: 23.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 12)"
      34-49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-81: 4-12 Assist
      82-99: "Basket (3P: 12%12) [A: 82-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-23: Foul while shooting
      24-48: Missed
      49-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 7
    "!": no
  - name: Tyler Herro
    position: SG
    G: 67
    GS: 67
    MP: 35
    Height: 6-5
    Scoring: 22.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-11)"
      50-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "6-11 Basket (3P: 2, 6-8) [A: 76-96]"
    Off Reb: 1
    Def Reb: 6
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17: Foul while shooting
      18-55: Missed
      56-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 15
    "!": no
  - name: Max Strus
    position: SF
    G: 80
    GS: 33
    MP: 28
    Height: 6-5
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 4-11)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-83: G Assist
      84-99: "10-11 Basket (3P: 6-12) [A: 84-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-29: Foul while shooting
      30-58: Missed
      59-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 2
    "!": no
  - name: Jimmy Butler
    position: PF
    G: 64
    GS: 64
    MP: 33
    Height: 6-6
    Scoring: 27.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 2, 9-10)"
      29-64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-91: 6-11 Assist
      92-99: "Basket (3P: 9) [A: 92-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28: Foul while shooting
      29-56: Missed
      57-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 18
    "!": no
  - name: Caleb Martin
    position: SF
    G: 71
    GS: 49
    MP: 29
    Height: 6-5
    Scoring: 13.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-10)"
      50-53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-82: 5-12 Assist
      83-99: "Basket (3P: 8-12) [A: 83-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-28: Foul while shooting
      29-44: Missed
      45-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    Height: 6-2
    Scoring: 14.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "9 Basket (3P: 2, 7-12) [A: 84-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-40: Foul while shooting
      41-62: Missed
      63-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 14
    "!": no
  - name: Kyle Lowry
    position: PG
    G: 55
    GS: 44
    MP: 31
    Height: 6-0
    Scoring: 14.3
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-11)"
      52-62: G Foul while shooting
      63-80: "G Turnover (Off Foul: 6)"
      81-83: G Assist
      84-99: "11-12 Basket (3P: 6-10) [A: 84-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-25: Foul while shooting
      26-39: Missed
      40-44: Foul
      45-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 27
    "!": no
  - name: Victor Oladipo
    position: SG
    G: 42
    GS: 2
    MP: 26
    Height: 6-3
    Scoring: 16.1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-12)"
      53-58: G Foul while shooting
      59-78: "2, 5-10 Turnover (Off Foul: 6)"
      79-83: Assist
      84-99: "Basket (3P: 7-10) [A: 84-97]"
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
      39-59: Missed
      60-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 40
    "!": no
  - name: Haywood Highsmith
    position: PF
    G: 54
    GS: 11
    MP: 18
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-11)"
      54: Foul while shooting
      55-74: "Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 7-10) [A: 86-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-31: Foul while shooting
      32-39: Missed
      40-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 28
    "!": no
  - name: Duncan Robinson
    position: SF
    G: 42
    GS: 1
    MP: 16
    Height: 6-7
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 3-12)"
      70: G Foul while shooting
      71-76: "G Turnover (Off Foul: 6)"
      77-87: 4-12 Assist
      88-99: "Basket (3P: 2, 5-12) [A: 88-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-38: Foul while shooting
      39-63: Missed
      64-76: Foul
      77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 40
    "!": no
  - name: Orlando Robinson
    position: C
    G: 31
    GS: 1
    MP: 14
    Height: 6-10
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 9-10)"
      39-52: G Foul while shooting
      53-70: "G Turnover (Off Foul: 6)"
      71-80: 9 Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-39: Foul while shooting
      40-49: Missed
      50-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 51
    "!": no
  - name: Kevin Love
    position: PF
    G: 21
    GS: 17
    MP: 20
    Height: 6-10
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2-12)"
      57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-91: 2, 7-10 Assist
      92-99: "Basket (3P: 6-11) [A: 92-98]"
    Off Reb: 3
    Def Reb: 9
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-24: Foul while shooting
      25-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 61
    "!": no
  - name: Dewayne Dedmon
    position: C
    G: 30
    GS: 0
    MP: 12
    Height: 6-10
    Scoring: 18.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-82: 9 Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-97]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 52
    "!": no
  - name: Jamal Cain
    position: PF
    G: 18
    GS: 0
    MP: 13
    Height: 6-7
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-12)"
      39-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-66: G Assist
      67-99: "9-12 Basket (3P: 9-11) [A: 67-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-39: Foul while shooting
      40-61: Missed
      62-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 64
    "!": no
  - name: Cody Zeller
    position: C
    G: 15
    GS: 2
    MP: 14
    Height: 6-11
    Scoring: 17.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 10-11)"
      19-45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-80: 2, 9-10 Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-10)"
      14-36: Foul while shooting
      37-52: Missed
      53-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 67
    "!": no
  - name: Nikola Jović
    position: PF
    G: 15
    GS: 8
    MP: 14
    Height: 6-10
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 5-10)"
      58-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-87: G Assist
      88-99: "Basket (3P: 8-11) [A: 88-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-40: Foul while shooting
      41-59: Missed
      60-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 67
    "!": no
  - name: Omer Yurtseven
    position: C
    G: 9
    GS: 0
    MP: 9
    Height: 6-11
    Scoring: 17.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-11)"
      41-47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-99: "8-12 Basket (3P: 2, 9-10) [A: 63-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-40: Foul while shooting
      41-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 70
    "!": no
  - name: Udonis Haslem
    position: C
    G: 7
    GS: 1
    MP: 10
    Height: 6-8
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "3-12 Missed (3P: 8-11)"
      79: Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-36: Foul while shooting
      37-39: Missed
      40-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 70
    "!": no
  - name: Dru Smith
    position: SG
    G: 5
    GS: 1
    MP: 13
    Height: 6-2
    Scoring: 8.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 7-12)"
      69-71: G Foul while shooting
      72-76: "6-10 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 10-12) [A: 84-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-47: Foul while shooting
      48-49: Missed
      50-62: Foul
      63-81: Block
      82-99: "Basket [A: 82-89]"
    INJ: 70
    "!": no
  - name: Jamaree Bouyea
    position: PG
    G: 4
    GS: 0
    MP: 16
    Height: 6-2
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-12)"
      55-57: G Foul while shooting
      58-77: "6-10 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 7-8) [A: 78-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-35: Foul while shooting
      36-38: Missed
      39-41: Foul
      42-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 70
    "!": no
