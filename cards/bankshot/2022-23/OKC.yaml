format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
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
    leeway: 5
    Height: 6-6
    Scoring: 35.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 9-10)"
      40-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-84: G Assist
      85-99: "2, 8-10 Basket (3P: 9) [A: 85-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-27: Foul while shooting
      28-53: Missed
      54-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    leeway: 2
    Height: 6-7
    Scoring: 21.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 8-10)"
      42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-83: 7-12 Assist
      84-99: "Basket (3P: 10-12) [A: 84-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15: Foul while shooting
      16-51: Missed
      52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 6
    "!": no
  - name: Jalen Williams
    position: SG
    G: 75
    GS: 62
    MP: 30
    leeway: 2
    Height: 6-5
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 8-12)"
      38-44: G Foul while shooting
      45-56: "G Turnover (Off Foul: 6)"
      57-65: G Assist
      66-99: "6-8 Basket (3P: 9-10) [A: 66-88]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-32: Foul while shooting
      33-57: Missed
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
    leeway: 3
    Height: 6-4
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 7-12)"
      69-77: 4-12 Foul while shooting
      78-80: "Turnover (Off Foul: 6)"
      81-89: Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-42: Foul while shooting
      43-54: Missed
      55-67: Foul
      68-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    leeway: -2
    Height: 6-4
    Scoring: 19.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 4-12)"
      70-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-77: G Assist
      78-99: "10-12 Basket (3P: 5-11) [A: 78-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-32: Foul while shooting
      33-63: Missed
      64-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 9
    "!": no
  - name: Aaron Wiggins
    position: SG
    G: 70
    GS: 14
    MP: 19
    leeway: -1
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-10)"
      46-47: G Foul while shooting
      48-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "6-8 Basket (3P: 7-8) [A: 68-90]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-33: Foul while shooting
      34-59: Missed
      60-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    leeway: -2
    Height: 6-7
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "3-12 Missed (3P: 6-10)"
      51: Foul while shooting
      52-56: "Turnover (Off Foul: 6)"
      57-69: Assist
      70-99: "Basket (3P: 2, 8-10) [A: 70-90]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-33: Foul while shooting
      34-59: Missed
      60-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    leeway: -2
    Height: 6-4
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 6-10)"
      66: G Foul while shooting
      67-71: "G Turnover (Off Foul: 6)"
      72-75: G Assist
      76-99: "Basket (3P: 2, 6-8) [A: 76-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-29: Foul while shooting
      30-59: Missed
      60-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    leeway: 2
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-89: 10-12 Assist
      90-99: "Basket (3P: 7-12) [A: 90-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-34: Foul while shooting
      35-59: Missed
      60-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    leeway: 0
    Height: 6-9
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-9)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "12 Basket (3P: 6-8) [A: 81-93]"
    Off Reb: 7
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-29: Foul while shooting
      30-57: Missed
      58-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    leeway: -1
    Height: 7-0
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46: G Foul while shooting
      47-61: "G Turnover (Off Foul: 6)"
      62-81: 10-12 Assist
      82-99: "Basket (3P: 8-12) [A: 82-93]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-22: Foul while shooting
      23-33: Missed
      34-37: Foul
      38-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 48
    "!": no
  - name: Mike Muscala
    position: C
    G: 43
    GS: 5
    MP: 14
    leeway: 0
    Height: 6-10
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 3-11)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "10-12 Basket (3P: 5-10) [A: 74-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-31: Foul while shooting
      32-46: Missed
      47-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 39
    "!": no
  - name: Ousmane Dieng
    position: PF
    G: 39
    GS: 1
    MP: 15
    leeway: -2
    Height: 6-9
    Scoring: 13.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-12)"
      55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-81: 10-11 Assist
      82-99: "Basket (3P: 8-12) [A: 82-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-21: Foul while shooting
      22-58: Missed
      59-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    leeway: 0
    Height: 6-9
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-12)"
      48-61: 6-12 Foul while shooting
      62-68: "Turnover (Off Foul: 6)"
      69-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-18: Foul while shooting
      19-34: Missed
      35-36: Foul
      37-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 2-12)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-81: 6-10 Assist
      82-99: "Basket (3P: 3-11) [A: 82-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-29: Foul while shooting
      30-48: Missed
      49-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 41
    "!": no
  - name: Dario Šarić
    position: C
    G: 20
    GS: 0
    MP: 14
    leeway: -3
    Height: 6-10
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-12)"
      46-49: G Foul while shooting
      50-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "11 Basket (3P: 8-12) [A: 81-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-30: Foul while shooting
      31-61: Missed
      62-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 62
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 23
    GS: 2
    MP: 12
    leeway: -1
    Height: 6-6
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-52: G Foul while shooting
      53-64: "3-12 Turnover (Off Foul: 6)"
      65-74: Assist
      75-99: "Basket (3P: 2, 9-10) [A: 75-91]"
    Off Reb: 5
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-11)"
      23-45: Foul while shooting
      46-66: Missed
      67-79: Foul
      80-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 7-10)"
      66-68: G Foul while shooting
      69-80: "8-11 Turnover (Off Foul: 6)"
      81-89: Assist
      90-99: "Basket (3P: 11-12) [A: 90-96]"
    Off Reb: 6
    Def Reb: 5
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-10)"
      13-35: Foul while shooting
      36-40: Missed
      41-53: Foul
      54-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Jared Butler
    position: PG
    G: 6
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 6-8)"
      47: G Foul while shooting
      48-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 68-89]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-32: Foul while shooting
      33-63: Missed
      64-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
