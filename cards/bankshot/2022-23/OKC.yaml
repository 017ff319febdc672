format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: t1
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 0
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 9-10)"
      38-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-84: G Assist
      85-99: "2, 8-10 Basket (3P: 9) [A: 85-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-26: Foul while shooting
      27-50: Missed
      51-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-37: "G Missed (3P: 2, 8-10)"
      38: G Foul while shooting
      39-55: "G Turnover (Off Foul: 6)"
      56-82: 6-10 Assist
      83-99: "Basket (3P: 9-10) [A: 83-94]"
    Off Reb: 5
    Def Reb: 6
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15: Foul while shooting
      16-51: Missed
      52: Foul
      53-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-40: "G Missed (3P: 8-12)"
      41-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "7-8 Basket (3P: 2, 9-10) [A: 72-92]"
    Off Reb: 3
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-33: Foul while shooting
      34-56: Missed
      57-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-04: G Foul
      05-63: "G Missed (3P: 7-12)"
      64-75: G Foul while shooting
      76-78: "8-11 Turnover (Off Foul: 6)"
      79-87: Assist
      88-99: "Basket (3P: 7-10) [A: 88-96]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-42: Foul while shooting
      43-54: Missed
      55-67: Foul
      68-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-66: "G Missed (3P: 4-12)"
      67-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-76: G Assist
      77-99: "9-10 Basket (3P: 5-12) [A: 77-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-31: Foul while shooting
      32-61: Missed
      62-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-46: "G Missed (3P: 7-10)"
      47-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-64: G Assist
      65-99: "7-10 Basket (3P: 7-8) [A: 65-91]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-30: Foul while shooting
      31-55: Missed
      56-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-52: "3-11 Missed (3P: 6-10)"
      53: Foul while shooting
      54-57: "Turnover (Off Foul: 6)"
      58-66: Assist
      67-99: "Basket (3P: 2, 8-10) [A: 67-91]"
    Off Reb: 6
    Def Reb: 4
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-34: Foul while shooting
      35-57: Missed
      58-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 6-10)"
      70: G Foul while shooting
      71-76: "2, 5-12 Turnover (Off Foul: 6)"
      77-99: "Basket (3P: 2, 6-8) [A: 77-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-31: Foul while shooting
      32-59: Missed
      60-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-44: "G Missed (3P: 6-11)"
      45-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-90: 9-11 Assist
      91-99: "Basket (3P: 2, 7-12) [A: 91-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-32: Foul while shooting
      33-56: Missed
      57-65: Foul
      66-74: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-9)"
      65-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-81: 3-12 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-95]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-29: Foul while shooting
      30-55: Missed
      56-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 39
    "!": no
  - name: Aleksej Pokusevski
    position: PF
    G: 34
    GS: 25
    MP: 21
    Height: 7-0
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-12)"
      55: G Foul while shooting
      56-69: "6-11 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 8-12) [A: 86-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-25: Foul while shooting
      26-29: Missed
      30-34: Foul
      35-69: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 3-11)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "2, 9-10 Basket (3P: 2, 5-10) [A: 72-92]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-10)"
      13-30: Foul while shooting
      31-48: Missed
      49-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-57: "G Missed (3P: 5-12)"
      58: G Foul while shooting
      59-68: "4-12 Turnover (Off Foul: 6)"
      69-81: Assist
      82-99: "Basket (3P: 8-11) [A: 82-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-23: Foul while shooting
      24-55: Missed
      56-60: Foul
      61-68: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-8)"
      50-63: 7-12 Foul while shooting
      64-74: "Turnover (Off Foul: 6)"
      75-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17: Foul while shooting
      18-36: Missed
      37: Foul
      38-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: 5-11 Assist
      81-99: "Basket (3P: 2-12) [A: 81-94]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-29: Foul while shooting
      30-44: Missed
      45-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-36: "G Missed (3P: 5-11)"
      37-47: G Foul while shooting
      48-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "9-11 Basket (3P: 6-8) [A: 76-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-27: Foul while shooting
      28-60: Missed
      61-68: Foul
      69-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-51: "G Missed (3P: 2, 7-10)"
      52-62: G Foul while shooting
      63-76: "9 Turnover (Off Foul: 6)"
      77-79: Assist
      80-99: "Basket (3P: 2, 9-10) [A: 80-94]"
    Off Reb: 6
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-12)"
      25-47: Foul while shooting
      48-67: Missed
      68-80: Foul
      81-82: Block
      83-99: "Basket [A: 83-90]"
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
      05-52: "G Missed (3P: 2, 7-10)"
      53-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-73: 4-11 Assist
      74-99: "Basket (3P: 11-12) [A: 74-93]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-11)"
      12-34: Foul while shooting
      35-40: Missed
      41-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 70
    "!": no
  - name: Jared Butler
    position: PG
    G: 6
    GS: 1
    MP: 13
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-8)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "9 Basket (3P: 2, 7-10) [A: 72-92]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-31: "Turnover (Steal: 3-12)"
      32-34: Foul while shooting
      35-65: Missed
      66-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
