format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
stays: Terrence Ross (1 of 2), Mo Bamba (1 of 2), R.J. Hampton (1 of 2), Goga Bitadze (2 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-42: "G Missed (3P: 2, 7-10)"
    43-53: G Foul while shooting
    54-67: "G Turnover (Off Foul: 6)"
    68-78: 3-11 Assist
    79-99: "Basket (3P: 7-8) [A: 79-91]"
  Off Reb: 3
  Def Reb: 6
  Assist: 13
  3PG: 00-08
  2PG: 09-32
  3PM: 33-59
  2PM: 60-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-11)"
    14-22: Foul while shooting
    23-52: Missed
    53-57: Foul
    58-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Franz Wagner
    position: SF
    G: 80
    GS: 80
    MP: 33
    leeway: 0
    Height: 6-10
    Scoring: 22.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-8)"
      41-52: G Foul while shooting
      53-61: "G Turnover (Off Foul: 6)"
      62-80: G Assist
      81-99: "10-11 Basket (3P: 9-12) [A: 81-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-24: Foul while shooting
      25-59: Missed
      60-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Paolo Banchero
    position: PF
    G: 72
    GS: 72
    MP: 34
    leeway: 2
    Height: 6-10
    Scoring: 23.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-11)"
      48-70: G Foul while shooting
      71-84: "9-10 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98]"
    Off Reb: 3
    Def Reb: 8
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-19: Foul while shooting
      20-49: Missed
      50-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    leeway: 1
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 2, 9-10)"
      29-33: G Foul while shooting
      34-49: "G Turnover (Off Foul: 6)"
      50-67: G Assist
      68-99: "7-8 Basket (3P: 11-12) [A: 68-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-24: Foul while shooting
      25-57: Missed
      58-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 22
    "!": no
  - name: Wendell Carter Jr.
    position: C
    G: 57
    GS: 54
    MP: 30
    leeway: 3
    Height: 6-10
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 6-12)"
      37-47: G Foul while shooting
      48-63: "G Turnover (Off Foul: 6)"
      64-84: 2, 6-8 Assist
      85-99: "Basket (3P: 8-10) [A: 85-95]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-21: Foul while shooting
      22-51: Missed
      52-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 25
    "!": no
  - name: Cole Anthony
    position: PG
    G: 60
    GS: 4
    MP: 26
    leeway: -1
    Height: 6-2
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-8)"
      52-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "6-8 Basket (3P: 8-10) [A: 79-93]"
    Off Reb: 5
    Def Reb: 9
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-30: Foul while shooting
      31-45: Missed
      46-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": yes
  - name: Bol Bol
    position: PF
    G: 70
    GS: 33
    MP: 22
    leeway: 0
    Height: 7-3
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 7-11)"
      34-37: G Foul while shooting
      38-59: "G Turnover (Off Foul: 6)"
      60-70: G Assist
      71-99: "10-12 Basket (3P: 10-11) [A: 71-91]"
    Off Reb: 3
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13: Foul while shooting
      14-26: Missed
      27: Foul
      28-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 12
    "!": no
  - name: Jalen Suggs
    position: SG
    G: 53
    GS: 19
    MP: 24
    leeway: 2
    Height: 6-5
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-82: 9-11 Assist
      83-99: "Basket (3P: 8-12) [A: 83-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-36: Foul while shooting
      37-51: Missed
      52-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 29
    "!": no
  - name: Gary Harris
    position: SG
    G: 48
    GS: 42
    MP: 25
    leeway: -1
    Height: 6-4
    Scoring: 13.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 5-12)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "2, 8-10 Basket (3P: 2, 5-10) [A: 79-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-34: Foul while shooting
      35-55: Missed
      56-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 34
    "!": no
  - name: Moritz Wagner
    position: C
    G: 57
    GS: 18
    MP: 19
    leeway: 1
    Height: 6-11
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 5-10)"
      45-65: G Foul while shooting
      66-77: "G Turnover (Off Foul: 6)"
      78-90: 6-8 Assist
      91-99: "Basket (3P: 8-11) [A: 91-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-39: Foul while shooting
      40-58: Missed
      59-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 25
    "!": yes
  - name: Terrence Ross
    position: SG
    G: 42
    GS: 9
    MP: 22
    leeway: 1
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-9)"
      61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-79: 7-12 Assist
      80-99: "Basket (3P: 2, 7-10) [A: 80-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-20: Foul while shooting
      21-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 40
    "!": no
  - name: Caleb Houstan
    position: SF
    G: 51
    GS: 4
    MP: 16
    leeway: -1
    Height: 6-8
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-86: "4-12 Missed (3P: 4-11)"
      87: Foul while shooting
      88-89: "Turnover (Off Foul: 6)"
      90-94: Assist
      95-99: "Basket (3P: 5-12) [A: 95-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-21: Foul while shooting
      22-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 31
    "!": no
  - name: Mo Bamba
    position: C
    G: 40
    GS: 6
    MP: 17
    leeway: 0
    Height: 7-0
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 5-11)"
      43-49: G Foul while shooting
      50-55: "G Turnover (Off Foul: 6)"
      56-72: 5-11 Assist
      73-99: "Basket (3P: 2, 7-10) [A: 73-92]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 42
    "!": no
  - name: Chuma Okeke
    position: SF
    G: 27
    GS: 8
    MP: 19
    leeway: -1
    Height: 6-7
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 4-11)"
      75: 2, 5-12 Foul while shooting
      76-85: "Turnover (Off Foul: 6)"
      86-94: Assist
      95-99: "Basket (3P: 6-11) [A: 95-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-32: Foul while shooting
      33-48: Missed
      49-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 55
    "!": no
  - name: Kevon Harris
    position: SG
    G: 34
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 12.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54-70: G Foul while shooting
      71-83: "2, 8-10 Turnover (Off Foul: 6)"
      84-88: Assist
      89-99: "Basket (3P: 8-12) [A: 89-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-42: Foul while shooting
      43-61: Missed
      62-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 48
    "!": no
  - name: Admiral Schofield
    position: PF
    G: 37
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 4-11)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-77: G Assist
      78-99: "8-11 Basket (3P: 7-10) [A: 78-93]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-34: Foul while shooting
      35-52: Missed
      53-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 45
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 26
    GS: 0
    MP: 14
    leeway: -1
    Height: 6-4
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-10)"
      45-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-86: 6-10 Assist
      87-99: "Basket (3P: 8-12) [A: 87-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-20: Foul while shooting
      21-47: Missed
      48-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 17
    GS: 1
    MP: 15
    leeway: -2
    Height: 6-11
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 8-11)"
      23-27: G Foul while shooting
      28-37: "G Turnover (Off Foul: 6)"
      38-74: 2, 5-12 Assist
      75-99: "Basket (3P: 11) [A: 75-92]"
    Off Reb: 11
    Def Reb: 10
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-30: Foul while shooting
      31-33: Missed
      34-43: Foul
      44-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 65
    "!": no
  - name: Jonathan Isaac
    position: PF
    G: 11
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-10
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 8-10)"
      64-66: 6-10 Foul while shooting
      67-72: "Turnover (Off Foul: 6)"
      73-80: Assist
      81-99: "Basket (3P: 7-8) [A: 81-93]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-38: Foul while shooting
      39-47: Missed
      48-52: Foul
      53-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Michael Carter-Williams
    position: PG
    G: 4
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-6
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 9-11)"
      34-46: G Foul while shooting
      47-61: "G Turnover (Off Foul: 6)"
      62-82: 9-12 Assist
      83-99: "Basket (3P: 10-12) [A: 83-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-29: Foul while shooting
      30-54: Missed
      55-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Jay Scrubb
    position: SG
    G: 2
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-5
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: G Missed
      42-48: G Foul while shooting
      49-66: "G Turnover (Off Foul: 6)"
      67-99: "9 Basket (3P: 2, 8-10) [A: 67-90]"
    Off Reb: 5
    Def Reb: 9
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-12)"
      21-26: Foul while shooting
      27-56: Missed
      57-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
