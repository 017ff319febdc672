format: 1
for: bankshot
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.1
home edge: 3
swing bonus: 3
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Press: X
Pace: 1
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
      00-05: G Foul
      06-44: "G Missed (3P: 10-12)"
      45-74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-85: G Assist
      86-99: "7-8 Basket (3P: 9) [A: 86-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 20
    3PG: 00-02
    2PG: 03-35
    3PM: 36-44
    2PM: 45-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-28: Foul while shooting
      29-53: Missed
      54-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 14
    "!": yes
  - name: Josh Giddey
    position: PF
    G: 76
    GS: 76
    MP: 31
    leeway: 0
    Height: 6-7
    Scoring: 21.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-10)"
      44: G Foul while shooting
      45-55: "G Turnover (Off Foul: 6)"
      56-84: 7-12 Assist
      85-99: "Basket (3P: 9-10) [A: 85-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 26
    3PG: 00-04
    2PG: 05-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15: Foul while shooting
      16-54: Missed
      55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 6
    "!": no
  - name: Jalen Williams
    position: SG
    G: 75
    GS: 62
    MP: 30
    leeway: 0
    Height: 6-5
    Scoring: 18.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-12)"
      48-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "9-12 Basket (3P: 9-10) [A: 73-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-11)"
      23-34: Foul while shooting
      35-57: Missed
      58-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 7
    "!": no
  - name: Luguentz Dort
    position: SF
    G: 74
    GS: 73
    MP: 31
    leeway: 2
    Height: 6-4
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 2, 7-12)"
      69-80: 5-9 Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket (3P: 2, 6-8) [A: 93-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-10)"
      22-44: Foul while shooting
      45-58: Missed
      59-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 8
    "!": yes
  - name: Isaiah Joe
    position: SG
    G: 73
    GS: 10
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 19.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-74: "G Missed (3P: 4-12)"
      75-79: G Foul while shooting
      80: "G Turnover (Off Foul: 6)"
      81-84: 11-12 Assist
      85-99: "Basket (3P: 5-12) [A: 85-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-21
    2PG: 22-30
    3PM: 31-85
    2PM: 86-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-31: Foul while shooting
      32-62: Missed
      63-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-53: "G Missed (3P: 2, 6-8)"
      54-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-70: G Assist
      71-99: "8-11 Basket (3P: 8-10) [A: 71-92]"
    Off Reb: 4
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-35
    3PM: 36-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-34: Foul while shooting
      35-59: Missed
      60-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 12
    "!": no
  - name: Kenrich Williams
    position: PF
    G: 53
    GS: 10
    MP: 23
    leeway: -4
    Height: 6-7
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "3-11 Missed (3P: 5-9)"
      52: Foul while shooting
      53: "Turnover (Off Foul: 6)"
      54-75: Assist
      76-99: "Basket (3P: 8-11) [A: 76-93]"
    Off Reb: 5
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-11)"
      23-35: Foul while shooting
      36-62: Missed
      63-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 29
    "!": no
  - name: Tre Mann
    position: PG
    G: 67
    GS: 5
    MP: 18
    leeway: -1
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 5-9)"
      70: G Foul while shooting
      71-75: "G Turnover (Off Foul: 6)"
      76-82: 12 Assist
      83-99: "Basket (3P: 6-8) [A: 83-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-10
    2PG: 11-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-35: Foul while shooting
      36-63: Missed
      64-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 15
    "!": no
  - name: Jaylin Williams
    position: C
    G: 49
    GS: 36
    MP: 19
    leeway: -1
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-12)"
      47-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-89: 8-12 Assist
      90-99: "Basket (3P: 7-11) [A: 90-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-12
    2PG: 13-29
    3PM: 30-64
    2PM: 65-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-32: Foul while shooting
      33-61: Missed
      62-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 33
    "!": yes
  - name: Jeremiah Robinson-Earl
    position: PF
    G: 43
    GS: 20
    MP: 19
    leeway: 1
    Height: 6-9
    Scoring: 14.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-11)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-86: 2, 5-10 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-96]"
    Off Reb: 6
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-35: Foul while shooting
      36-59: Missed
      60-69: Foul
      70-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 6-10)"
      56: G Foul while shooting
      57-71: "7-12 Turnover (Off Foul: 6)"
      72-86: Assist
      87-99: "Basket (3P: 8-12) [A: 87-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-29
    3PM: 30-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-23: Foul while shooting
      24-37: Missed
      38-40: Foul
      41-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 48
    "!": no
  - name: Mike Muscala
    position: C
    G: 43
    GS: 5
    MP: 14
    leeway: 2
    Height: 6-10
    Scoring: 16.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 3-11)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-80: 2, 5-12 Assist
      81-99: "Basket (3P: 5-10) [A: 81-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-31: Foul while shooting
      32-51: Missed
      52-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 5-11)"
      63: G Foul while shooting
      64-69: "6-11 Turnover (Off Foul: 6)"
      70-83: Assist
      84-99: "Basket (3P: 8-12) [A: 84-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-24: Foul while shooting
      25-57: Missed
      58-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 43
    "!": no
  - name: Darius Bazley
    position: C
    G: 36
    GS: 1
    MP: 15
    leeway: 1
    Height: 6-9
    Scoring: 14
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-12)"
      48-62: 5-9 Foul while shooting
      63-67: "Turnover (Off Foul: 6)"
      68-86: Assist
      87-99: "Basket (3P: 2, 8-10) [A: 87-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00-06
    2PG: 07-30
    3PM: 31-51
    2PM: 52-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21: Foul while shooting
      22-38: Missed
      39: Foul
      40-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 46
    "!": no
  - name: Lindy Waters III
    position: SG
    G: 41
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 2-12)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-85: 7-8 Assist
      86-99: "Basket (3P: 3-12) [A: 86-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-21
    2PG: 22-26
    3PM: 27-93
    2PM: 94-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-32: Foul while shooting
      33-49: Missed
      50-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 41
    "!": no
  - name: Dario Šarić
    position: C
    G: 20
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-10
    Scoring: 20.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-12)"
      45-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-84: 5-11 Assist
      85-99: "Basket (3P: 2, 6-8) [A: 85-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-10
    2PG: 11-33
    3PM: 34-67
    2PM: 68-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-33: Foul while shooting
      34-62: Missed
      63-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 62
    "!": no
  - name: Eugene Omoruyi
    position: SF
    G: 23
    GS: 2
    MP: 12
    leeway: 0
    Height: 6-6
    Scoring: 16.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 7-11)"
      50-58: G Foul while shooting
      59-71: "8-12 Turnover (Off Foul: 6)"
      72-75: Assist
      76-99: "Basket (3P: 2, 9-10) [A: 76-93]"
    Off Reb: 5
    Def Reb: 3
    Assist: 7
    3PG: 00-05
    2PG: 06-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-53: Foul while shooting
      54-70: Missed
      71-84: Foul
      85-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 59
    "!": no
  - name: Olivier Sarr
    position: C
    G: 9
    GS: 1
    MP: 13
    leeway: 0
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-10)"
      55-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-75: 5-9 Assist
      76-99: "Basket (3P: 11-12) [A: 76-93]"
    Off Reb: 8
    Def Reb: 7
    Assist: 8
    3PG: 00-03
    2PG: 04-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-34: Foul while shooting
      35-47: Missed
      48-61: Foul
      62-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Jared Butler
    position: PG
    G: 6
    GS: 1
    MP: 13
    leeway: -1
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-8)"
      47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-76: 4-12 Assist
      77-99: "Basket (3P: 7-10) [A: 77-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-10
    2PG: 11-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33: Foul while shooting
      34-67: Missed
      68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
