format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 2, 7-10)"
    47-56: G Foul while shooting
    57-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "10-11 Basket (3P: 8-10) [A: 78-90]"
  Off Reb: 3
  Def Reb: 4
  Assist: 14
  3PG: 00-08
  2PG: 09-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-15: "Turnover (Steal: 7-11)"
    16-25: Foul while shooting
    26-54: Missed
    55-60: Foul
    61-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: Shai Gilgeous-Alexander
    position: PG
    G: 68
    GS: 68
    MP: 36
    Height: 6-6
    Scoring: 35.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 9-10)"
      38-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-82: G Assist
      83-99: "6-8 Basket (3P: 9) [A: 83-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-26: Foul while shooting
      27-53: Missed
      54-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    Height: 6-7
    Scoring: 21.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38: G Foul while shooting
      39-54: "G Turnover (Off Foul: 6)"
      55-81: 5-9 Assist
      82-99: "Basket (3P: 10-12) [A: 82-93]"
    Off Reb: 5
    Def Reb: 6
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16: Foul while shooting
      17-54: Missed
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 6
    "!": no
  - name: Jalen Williams
    position: SG
    G: 75
    GS: 62
    MP: 30
    Height: 6-5
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-11)"
      41-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "8-10 Basket (3P: 9-10) [A: 71-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-31: Foul while shooting
      32-57: Missed
      58-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 7
    "!": no
  - name: Luguentz Dort
    position: SF
    G: 74
    GS: 73
    MP: 31
    Height: 6-4
    Scoring: 17.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-12)"
      65-76: G Foul while shooting
      77-81: "12 Turnover (Off Foul: 6)"
      82-89: Assist
      90-99: "Basket (3P: 7-10) [A: 90-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-42: Foul while shooting
      43-55: Missed
      56-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    Height: 6-4
    Scoring: 19.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 4-12)"
      66-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-74: G Assist
      75-99: "9-11 Basket (3P: 5-11) [A: 75-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-33: Foul while shooting
      34-61: Missed
      62-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 9
    "!": no
  - name: Aaron Wiggins
    position: SG
    G: 70
    GS: 14
    MP: 19
    Height: 6-5
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 6-8)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-65: G Assist
      66-99: "2, 6-8 Basket (3P: 7-8) [A: 66-89]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-28: Foul while shooting
      29-56: Missed
      57-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    Height: 6-7
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "3-12 Missed (3P: 6-10)"
      51: Foul while shooting
      52-55: "Turnover (Off Foul: 6)"
      56-66: Assist
      67-99: "Basket (3P: 2, 8-10) [A: 67-90]"
    Off Reb: 6
    Def Reb: 4
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-31: Foul while shooting
      32-57: Missed
      58-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    Height: 6-4
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-10)"
      69: G Foul while shooting
      70-77: "2, 5-10 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 6-8) [A: 78-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-30: Foul while shooting
      31-59: Missed
      60-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-11)"
      50-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-92: 10-12 Assist
      93-99: "Basket (3P: 7-12) [A: 93-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-31: Foul while shooting
      32-58: Missed
      59-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    Height: 6-9
    Scoring: 14.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-9)"
      63-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-81: 3-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-29: Foul while shooting
      30-57: Missed
      58-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    Height: 7-0
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-70: "6-10 Turnover (Off Foul: 6)"
      71-86: Assist
      87-99: "Basket (3P: 6-8) [A: 87-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-24: Foul while shooting
      25-32: Missed
      33-37: Foul
      38-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 48
    "!": no
  - name: Mike Muscala
    position: C
    G: 43
    GS: 5
    MP: 14
    Height: 6-10
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 3-11)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "9 Basket (3P: 5-10) [A: 76-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 9-12)"
      13-30: Foul while shooting
      31-49: Missed
      50-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 39
    "!": no
  - name: Ousmane Dieng
    position: PF
    G: 39
    GS: 1
    MP: 15
    Height: 6-9
    Scoring: 13.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-12)"
      59: G Foul while shooting
      60-71: "6-11 Turnover (Off Foul: 6)"
      72-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    Height: 6-9
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 8-11)"
      49-63: 2, 7-12 Foul while shooting
      64-73: "Turnover (Off Foul: 6)"
      74-90: Assist
      91-99: "Basket (3P: 8-10) [A: 91-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-19: Foul while shooting
      20-37: Missed
      38: Foul
      39-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    Height: 6-5
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 2-12)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-78: 3-11 Assist
      79-99: "Basket (3P: 3-11) [A: 79-93]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-29: Foul while shooting
      30-49: Missed
      50-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 41
    "!": no
  - name: Dario Šarić
    position: C
    G: 20
    GS: 0
    MP: 14
    Height: 6-10
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 5-10)"
      40-49: G Foul while shooting
      50-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-29: Foul while shooting
      30-61: Missed
      62-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 62
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 23
    GS: 2
    MP: 12
    Height: 6-6
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-11)"
      52-61: G Foul while shooting
      62-75: "10-12 Turnover (Off Foul: 6)"
      76: Assist
      77-99: "Basket (3P: 9-11) [A: 77-92]"
    Off Reb: 6
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-47: Foul while shooting
      48-67: Missed
      68-81: Foul
      82-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    Height: 6-10
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-76: 8-10 Assist
      77-99: "Basket (3P: 11-12) [A: 77-93]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-10)"
      12-34: Foul while shooting
      35-37: Missed
      38-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Jared Butler
    position: PG
    G: 6
    GS: 1
    MP: 13
    Height: 6-3
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-8)"
      53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "11-12 Basket (3P: 7-10) [A: 73-91]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-40: Foul while shooting
      41-66: Missed
      67-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
