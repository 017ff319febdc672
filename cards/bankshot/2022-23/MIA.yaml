format: 1
for: bankshot
id: MIA
name: Miami Heat
season: 2022-23
games: 82
Fast Break Defense: 1
Press: X
Pace: 0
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
      05-36: "G Missed (3P: 12)"
      37-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-74: G Assist
      75-99: "2, 9-10 Basket [A: 75-85]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-26: Foul while shooting
      27-51: Missed
      52-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-53: "G Missed (3P: 6-10)"
      54-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "7-12 Basket (3P: 7-10) [A: 82-89]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-12
    2PG: 13-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-16: Foul while shooting
      17-57: Missed
      58: Foul
      59-62: Block
      63-99: "Basket [A: 63-79]"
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
      05-67: "G Missed (3P: 3-11)"
      68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-81: G Assist
      82-99: "9-11 Basket (3P: 6-12) [A: 82-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 10
    3PG: 00-16
    2PG: 17-27
    3PM: 28-81
    2PM: 82-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-12)"
      14-21: Foul while shooting
      22-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 2
    "!": no
  - name: Jimmy Butler
    position: PF
    G: 64
    GS: 64
    MP: 33
    Height: 6-6
    Scoring: 27.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 9-10)"
      29-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-81: G Assist
      82-99: "10-12 Basket (3P: 11-12) [A: 82-89]"
    Off Reb: 5
    Def Reb: 4
    Assist: 21
    3PG: 00-02
    2PG: 03-37
    3PM: 38-46
    2PM: 47-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-11)"
      22: Foul while shooting
      23-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 2, 7-12)"
      55-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "11-12 Basket (3P: 8-11) [A: 78-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-23: Foul while shooting
      24-54: Missed
      55-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 11
    "!": no
  - name: Gabe Vincent
    position: PG
    G: 68
    GS: 34
    MP: 26
    Height: 6-2
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 5-12)"
      60-61: G Foul while shooting
      62-74: "G Turnover (Off Foul: 6)"
      75-85: 3-12 Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-92]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-13
    2PG: 14-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-27: Foul while shooting
      28-62: Missed
      63-68: Foul
      69-70: Block
      71-99: "Basket [A: 71-83]"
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
      06-44: "G Missed (3P: 5-12)"
      45-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-89: 6-12 Assist
      90-99: "Basket (3P: 6-10) [A: 90-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 21
    3PG: 00-14
    2PG: 15-27
    3PM: 28-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-25: Foul while shooting
      26-56: Missed
      57-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 6-11)"
      51-55: G Foul while shooting
      56-73: "G Turnover (Off Foul: 6)"
      74-88: 11 Assist
      89-99: "Basket (3P: 2, 7-10) [A: 89-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-31: Foul while shooting
      32-59: Missed
      60-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-55: "3-12 Missed (3P: 6-11)"
      56-57: Foul while shooting
      58-75: "Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 6
    3PG: 00-11
    2PG: 12-29
    3PM: 30-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-10)"
      18-26: Foul while shooting
      27-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-68: "G Missed (3P: 2-12)"
      69-71: G Foul while shooting
      72-79: "G Turnover (Off Foul: 6)"
      80-87: 2, 5-12 Assist
      88-99: "Basket (3P: 5-12) [A: 88-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-17
    2PG: 18-25
    3PM: 26-87
    2PM: 88-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-28: Foul while shooting
      29-62: Missed
      63-70: Foul
      71: Block
      72-99: "Basket [A: 72-84]"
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
      05-41: "G Missed (3P: 10-12)"
      42-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-75: 8-12 Assist
      76-99: "Basket [A: 76-87]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-42
    2PM: 43-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-31: Foul while shooting
      32-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-56: "G Missed (3P: 3-12)"
      57-62: G Foul while shooting
      63-75: "G Turnover (Off Foul: 6)"
      76-86: 6-10 Assist
      87-99: "Basket (3P: 6-10) [A: 87-92]"
    Off Reb: 3
    Def Reb: 8
    Assist: 13
    3PG: 00-14
    2PG: 15-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-22: Foul while shooting
      23-55: Missed
      56-60: Foul
      61-67: Block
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
      05-46: "G Missed (3P: 2, 6-8)"
      47-59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-76: 2, 8-10 Assist
      77-99: "Basket (3P: 9-10) [A: 77-86]"
    Off Reb: 5
    Def Reb: 8
    Assist: 7
    3PG: 00-05
    2PG: 06-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-36: Foul while shooting
      37-43: Missed
      44-57: Foul
      58-77: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-10)"
      45-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "9-10 Basket (3P: 2, 9-10) [A: 71-84]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-06
    2PG: 07-37
    3PM: 38-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-9)"
      19-28: Foul while shooting
      29-60: Missed
      61-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 64
    "!": no
  - name: Cody Zeller
    position: C
    G: 15
    GS: 2
    MP: 14
    Height: 6-11
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 9)"
      31-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-74: 9-12 Assist
      75-99: "Basket [A: 75-86]"
    Off Reb: 7
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-42
    3PM: 43-45
    2PM: 46-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-12)"
      14-31: Foul while shooting
      32-52: Missed
      53-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-55: "G Missed (3P: 5-10)"
      56-65: G Foul while shooting
      66-76: "G Turnover (Off Foul: 6)"
      77-83: G Assist
      84-99: "9-11 Basket (3P: 8-10) [A: 84-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-08
    2PG: 09-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-26: Foul while shooting
      27-56: Missed
      57-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 67
    "!": no
  - name: Omer Yurtseven
    position: C
    G: 9
    GS: 0
    MP: 9
    Height: 6-11
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 8-10)"
      45-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "2, 9-10 Basket (3P: 9-10) [A: 72-84]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-04
    2PG: 05-36
    3PM: 37-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-34: Foul while shooting
      35-52: Missed
      53-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-86]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 8-10)"
      67-73: G Foul while shooting
      74-78: "7-11 Turnover (Off Foul: 6)"
      79-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-28
    3PM: 29-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-28: Foul while shooting
      29-49: Missed
      50-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-58: "G Missed (3P: 7-11)"
      59-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket (3P: 10-12) [A: 83-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-06
    2PG: 07-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-33: Foul while shooting
      34-48: Missed
      49-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 8-11)"
      49-55: G Foul while shooting
      56-72: "4-11 Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 7-8) [A: 82-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-06
    2PG: 07-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-27: Foul while shooting
      28-51: Missed
      52-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
