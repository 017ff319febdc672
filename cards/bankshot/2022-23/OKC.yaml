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
      05-36: "G Missed (3P: 9-10)"
      37-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-82: G Assist
      83-99: "6-8 Basket (3P: 9) [A: 83-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-25: Foul while shooting
      26-51: Missed
      52-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-36: "G Missed (3P: 2, 8-10)"
      37: G Foul while shooting
      38-53: "G Turnover (Off Foul: 6)"
      54-80: 6-12 Assist
      81-99: "Basket (3P: 10-12) [A: 81-93]"
    Off Reb: 5
    Def Reb: 6
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16: Foul while shooting
      17-54: Missed
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-39: "G Missed (3P: 8-11)"
      40-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-69: G Assist
      70-99: "2, 8-10 Basket (3P: 2, 9-10) [A: 70-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-33: Foul while shooting
      34-56: Missed
      57-63: Foul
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 7-12)"
      64-75: G Foul while shooting
      76-78: "8-11 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-95]"
    Off Reb: 5
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-42: Foul while shooting
      43-55: Missed
      56-69: Foul
      70-81: Block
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
      00-05: G Foul
      06-67: "G Missed (3P: 4-12)"
      68-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-75: G Assist
      76-99: "2, 9-10 Basket (3P: 5-11) [A: 76-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-30: Foul while shooting
      31-62: Missed
      63-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-49: "G Missed (3P: 2, 6-8)"
      50-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65: G Assist
      66-99: "2, 6-8 Basket (3P: 9-12) [A: 66-89]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-29: Foul while shooting
      30-55: Missed
      56-62: Foul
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
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48: G Foul while shooting
      49-53: "9-10 Turnover (Off Foul: 6)"
      54-64: Assist
      65-99: "Basket (3P: 2, 8-10) [A: 65-89]"
    Off Reb: 6
    Def Reb: 4
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-32: Foul while shooting
      33-58: Missed
      59-66: Foul
      67-74: Block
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
      05-68: "G Missed (3P: 5-9)"
      69: G Foul while shooting
      70-76: "4-11 Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 6-8) [A: 77-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-29: Foul while shooting
      30-59: Missed
      60-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-50: "G Missed (3P: 6-11)"
      51-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-93: 9 Assist
      94-99: "Basket (3P: 7-12) [A: 94-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 6-10)"
      65-66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "10-11 Basket (3P: 6-8) [A: 79-93]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-27: Foul while shooting
      28-55: Missed
      56-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-70: "6-10 Turnover (Off Foul: 6)"
      71-83: Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-94]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-22: Foul while shooting
      23-30: Missed
      31-34: Foul
      35-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-56: "G Missed (3P: 3-11)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "9-10 Basket (3P: 5-10) [A: 73-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-10)"
      14-28: Foul while shooting
      29-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 39
    "!": no
  - name: Ousmane Dieng
    position: PF
    G: 39
    GS: 1
    MP: 15
    Height: 6-9
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 5-12)"
      58: G Foul while shooting
      59-69: "5-12 Turnover (Off Foul: 6)"
      70-80: Assist
      81-99: "Basket (3P: 6-8) [A: 81-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-22: Foul while shooting
      23-56: Missed
      57-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-44: "G Missed (3P: 8-12)"
      45-59: 2, 5-12 Foul while shooting
      60-70: "Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18: Foul while shooting
      19-35: Missed
      36: Foul
      37-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-67: "G Missed (3P: 2-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-78: 3-11 Assist
      79-99: "Basket (3P: 3-12) [A: 79-93]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-30: Foul while shooting
      31-46: Missed
      47-54: Foul
      55-73: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 5-10)"
      41-51: G Foul while shooting
      52-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-29: Foul while shooting
      30-61: Missed
      62-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-46: "G Missed (3P: 2, 7-10)"
      47-58: G Foul while shooting
      59-73: "2, 8-10 Turnover (Off Foul: 6)"
      74-78: Assist
      79-99: "Basket (3P: 9-11) [A: 79-92]"
    Off Reb: 6
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52-68: Missed
      69-82: Foul
      83-84: Block
      85-99: "Basket [A: 85-92]"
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
      05-44: "G Missed (3P: 7-11)"
      45-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-75: 5-12 Assist
      76-99: "Basket (3P: 11-12) [A: 76-92]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-10)"
      12-34: Foul while shooting
      35-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-48: "G Missed (3P: 2, 6-8)"
      49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-77: 2, 5-10 Assist
      78-99: "Basket (3P: 7-10) [A: 78-92]"
    Off Reb: 3
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-38: Foul while shooting
      39-65: Missed
      66-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
