format: 1
for: bankshot
id: MIA
name: Miami Heat
season: 2022-23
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
    Height: 6-9
    Scoring: 23.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 11)"
      33-48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-80: 3-12 Assist
      81-99: "Basket (3P: 12%10) [A: 81-95]"
    Off Reb: 5
    Def Reb: 8
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-22: Foul while shooting
      23-46: Missed
      47-50: Foul
      51-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 7
    "!": no
  - name: Tyler Herro
    position: SG
    G: 67
    GS: 67
    MP: 35
    Height: 6-5
    Scoring: 22.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-73: G Assist
      74-99: "6-12 Basket (3P: 6-8) [A: 74-94]"
    Off Reb: 1
    Def Reb: 6
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16: Foul while shooting
      17-53: Missed
      54: Foul
      55-59: Block
      60-99: "Basket [A: 60-80]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 4-11)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-83: G Assist
      84-99: "10-11 Basket (3P: 6-11) [A: 84-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-27: Foul while shooting
      28-56: Missed
      57-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-30: "G Missed (3P: 9-10)"
      31-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-92: 6-10 Assist
      93-99: "Basket (3P: 9) [A: 93-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27: Foul while shooting
      28-55: Missed
      56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-51: "G Missed (3P: 6-10)"
      52-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-80: 3-11 Assist
      81-99: "Basket (3P: 8-11) [A: 81-96]"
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
      29-42: Missed
      43-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    Height: 6-2
    Scoring: 14.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-10)"
      60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-83: G Assist
      84-99: "9 Basket (3P: 7-11) [A: 84-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-37: Foul while shooting
      38-61: Missed
      62-71: Foul
      72-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 2, 5-10)"
      52-63: G Foul while shooting
      64-79: "G Turnover (Off Foul: 6)"
      80-83: G Assist
      84-99: "11-12 Basket (3P: 2, 7-12) [A: 84-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-23: Foul while shooting
      24-38: Missed
      39-42: Foul
      43-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-52: "G Missed (3P: 6-10)"
      53-57: G Foul while shooting
      58-78: "5-11 Turnover (Off Foul: 6)"
      79-83: Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-33: Foul while shooting
      34-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-54: "3-12 Missed (3P: 6-12)"
      55: Foul while shooting
      56-75: "Turnover (Off Foul: 6)"
      76-83: Assist
      84-99: "Basket (3P: 7-10) [A: 84-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-31: Foul while shooting
      32-39: Missed
      40-46: Foul
      47-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-64: "G Missed (3P: 3-12)"
      65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-86: G Assist
      87-99: "Basket (3P: 5-12) [A: 87-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-39: Foul while shooting
      40-62: Missed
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
    Height: 6-10
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 9-10)"
      39-55: G Foul while shooting
      56-72: "3-11 Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-40: Foul while shooting
      41-47: Missed
      48-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-52: "G Missed (3P: 2-12)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-88: 6-12 Assist
      89-99: "Basket (3P: 5-9) [A: 89-97]"
    Off Reb: 3
    Def Reb: 9
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-24: Foul while shooting
      25-50: Missed
      51-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-44: "G Missed (3P: 2, 7-10)"
      45-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-80: 2, 8-10 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-96]"
    Off Reb: 5
    Def Reb: 9
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-36: Foul while shooting
      37-40: Missed
      41-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 52
    "!": no
  - name: Jamal Cain
    position: PF
    G: 18
    GS: 0
    MP: 13
    Height: 6-7
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-12)"
      36-49: G Foul while shooting
      50-53: "G Turnover (Off Foul: 6)"
      54-70: G Assist
      71-99: "9-10 Basket (3P: 9-11) [A: 71-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-43: Foul while shooting
      44-61: Missed
      62-74: Foul
      75-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-20: "G Missed (3P: 10-11)"
      21-51: G Foul while shooting
      52-70: "3-11 Turnover (Off Foul: 6)"
      71-79: Assist
      80-99: "Basket [A: 80-96]"
    Off Reb: 7
    Def Reb: 7
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-11)"
      12-34: Foul while shooting
      35-51: Missed
      52-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 67
    "!": no
  - name: Nikola Jović
    position: PF
    G: 15
    GS: 8
    MP: 14
    Height: 6-10
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 5-10)"
      59-63: G Foul while shooting
      64-74: "G Turnover (Off Foul: 6)"
      75-83: G Assist
      84-99: "9-11 Basket (3P: 2, 8-10) [A: 84-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-35: Foul while shooting
      36-57: Missed
      58-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 67
    "!": no
  - name: Omer Yurtseven
    position: C
    G: 9
    GS: 0
    MP: 9
    Height: 6-11
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-12)"
      45-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65: G Assist
      66-99: "2, 8-10 Basket (3P: 2, 9-10) [A: 66-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-37: Foul while shooting
      38-47: Missed
      48-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Udonis Haslem
    position: C
    G: 7
    GS: 1
    MP: 10
    Height: 6-8
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "3-12 Missed (3P: 8-10)"
      79-81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-88: Assist
      89-99: "Basket (3P: 8-10) [A: 89-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-10)"
      14-36: Foul while shooting
      37-39: Missed
      40-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-70: "G Missed (3P: 7-12)"
      71-74: G Foul while shooting
      75-79: "12 Turnover (Off Foul: 6)"
      80-85: Assist
      86-99: "Basket (3P: 10-12) [A: 86-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-31: "Turnover (Steal: 3-12)"
      32-54: Foul while shooting
      55-56: Missed
      57-70: Foul
      71-84: Block
      85-99: "Basket [A: 85-92]"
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
      05-52: "G Missed (3P: 8-12)"
      53-57: G Foul while shooting
      58-77: "6-10 Turnover (Off Foul: 6)"
      78: Assist
      79-99: "Basket (3P: 7-8) [A: 79-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-45: Foul while shooting
      46-47: Missed
      48-57: Foul
      58-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
