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
    06-49: "G Missed (3P: 2, 7-10)"
    50-58: G Foul while shooting
    59-68: "G Turnover (Off Foul: 6)"
    69-78: G Assist
    79-99: "11-12 Basket (3P: 8-10) [A: 79-87]"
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
    26-55: Missed
    56-61: Foul
    62-70: Block
    71-99: "Basket [A: 71-85]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 9-10)"
      33-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-82: G Assist
      83-99: "6-8 Basket (3P: 9) [A: 83-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-28: Foul while shooting
      29-51: Missed
      52-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    Height: 6-7
    Scoring: 21.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 8-10)"
      42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-80: 6-10 Assist
      81-99: "Basket (3P: 10-12) [A: 81-88]"
    Off Reb: 4
    Def Reb: 7
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-19: Foul while shooting
      20-55: Missed
      56-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 8-12)"
      43-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-74: G Assist
      75-99: "2, 9-10 Basket (3P: 2, 9-10) [A: 75-85]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-28: Foul while shooting
      29-56: Missed
      57-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-60: "G Missed (3P: 2, 7-12)"
      61-72: G Foul while shooting
      73-78: "6-11 Turnover (Off Foul: 6)"
      79-86: Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-91]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-30: Foul while shooting
      31-59: Missed
      60-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    Height: 6-4
    Scoring: 19.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 3-12)"
      63-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-78: G Assist
      79-99: "9 Basket (3P: 2, 5-12) [A: 79-87]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-24: Foul while shooting
      25-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 9
    "!": no
  - name: Aaron Wiggins
    position: SG
    G: 70
    GS: 14
    MP: 19
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "8-10 Basket (3P: 7-8) [A: 73-84]"
    Off Reb: 4
    Def Reb: 4
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-11)"
      16-25: Foul while shooting
      26-57: Missed
      58-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    Height: 6-7
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "3-11 Missed (3P: 7-12)"
      53: Foul while shooting
      54-58: "Turnover (Off Foul: 6)"
      59-68: Assist
      69-99: "Basket (3P: 8-10) [A: 69-82]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-10)"
      18-28: Foul while shooting
      29-58: Missed
      59-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-63: "G Missed (3P: 6-11)"
      64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-85: 9-10 Assist
      86-99: "Basket (3P: 7-10) [A: 86-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-25: Foul while shooting
      26-58: Missed
      59-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    Height: 6-9
    Scoring: 12.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-12)"
      53-60: G Foul while shooting
      61-72: "5-12 Turnover (Off Foul: 6)"
      73-82: Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-90]"
    Off Reb: 3
    Def Reb: 8
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-11)"
      16-31: Foul while shooting
      32-57: Missed
      58-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    Height: 6-9
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 6-10)"
      64-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-77: G Assist
      78-99: "10-12 Basket (3P: 8-11) [A: 78-87]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-11)"
      16-25: Foul while shooting
      26-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-54: "G Missed (3P: 7-11)"
      55-57: G Foul while shooting
      58-71: "7-11 Turnover (Off Foul: 6)"
      72-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-89]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-24: Foul while shooting
      25-31: Missed
      32-36: Foul
      37-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 48
    "!": no
  - name: Mike Muscala
    position: C
    G: 43
    GS: 5
    MP: 14
    Height: 6-10
    Scoring: 16.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 4-11)"
      63-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-78: 3-11 Assist
      79-99: "Basket (3P: 5-10) [A: 79-87]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-12)"
      14-27: Foul while shooting
      28-47: Missed
      48-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-84]"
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
      06-59: "G Missed (3P: 5-11)"
      60-61: G Foul while shooting
      62-72: "7-11 Turnover (Off Foul: 6)"
      73-82: Assist
      83-99: "Basket (3P: 8-11) [A: 83-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-22: Foul while shooting
      23-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    Height: 6-9
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 8-10)"
      49-64: 7-11 Foul while shooting
      65-74: "Turnover (Off Foul: 6)"
      75-81: Assist
      82-99: "Basket (3P: 7-8) [A: 82-89]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-22: Foul while shooting
      23-37: Missed
      38-41: Foul
      42-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-72: "G Missed (3P: 2-12)"
      73-74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-82: 8-10 Assist
      83-99: "Basket (3P: 3-12) [A: 83-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-23: Foul while shooting
      24-52: Missed
      53-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-42: "G Missed (3P: 5-9)"
      43-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "2, 9-10 Basket (3P: 8-12) [A: 77-86]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-27: Foul while shooting
      28-58: Missed
      59-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-49: "G Missed (3P: 2, 7-10)"
      50-60: G Foul while shooting
      61-73: "9-12 Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-88]"
    Off Reb: 5
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-41: Foul while shooting
      42-65: Missed
      66-78: Foul
      79-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-76: 2, 7-10 Assist
      77-99: "Basket (3P: 11-12) [A: 77-86]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-28: Foul while shooting
      29-44: Missed
      45-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 6-8)"
      54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-78: 6-10 Assist
      79-99: "Basket (3P: 7-10) [A: 79-87]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-12)"
      20-26: Foul while shooting
      27-61: Missed
      62-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
