format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: t1
games: 82
Fast Break Defense: 1
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 2, 7-10)"
    46-55: G Foul while shooting
    56-69: "G Turnover (Off Foul: 6)"
    70-79: 5-12 Assist
    80-99: "Basket (3P: 7-8) [A: 80-88]"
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
    23-53: Missed
    54-58: Foul
    59-68: Block
    69-99: "Basket [A: 69-84]"
  INJ: 0
  "!": no
players:
  - name: Franz Wagner
    position: SF
    G: 80
    GS: 80
    MP: 33
    Height: 6-10
    Scoring: 22.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 2, 6-8)"
      43-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-81: G Assist
      82-99: "9 Basket (3P: 9-12) [A: 82-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-25: Foul while shooting
      26-60: Missed
      61-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 2
    "!": no
  - name: Paolo Banchero
    position: PF
    G: 72
    GS: 72
    MP: 34
    Height: 6-10
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-11)"
      48-71: G Foul while shooting
      72-84: "10-11 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-17: Foul while shooting
      18-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 9-10)"
      33-38: G Foul while shooting
      39-52: "G Turnover (Off Foul: 6)"
      53-70: G Assist
      71-99: "9-11 Basket (3P: 11-12) [A: 71-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-10)"
      20-21: Foul while shooting
      22-56: Missed
      57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 22
    "!": no
  - name: Wendell Carter Jr.
    position: C
    G: 57
    GS: 54
    MP: 30
    Height: 6-10
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 6-11)"
      33-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-81: 2, 7-12 Assist
      82-99: "Basket (3P: 8-10) [A: 82-95]"
    Off Reb: 5
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-20: Foul while shooting
      21-52: Missed
      53-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 25
    "!": no
  - name: Cole Anthony
    position: PG
    G: 60
    GS: 4
    MP: 26
    Height: 6-2
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-8)"
      52-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "6-8 Basket (3P: 8-10) [A: 79-94]"
    Off Reb: 3
    Def Reb: 6
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-29: Foul while shooting
      30-45: Missed
      46-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 22
    "!": yes
  - name: Bol Bol
    position: PF
    G: 70
    GS: 33
    MP: 22
    Height: 7-3
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 7-10)"
      32-36: G Foul while shooting
      37-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "10-12 Basket (3P: 10-11) [A: 71-93]"
    Off Reb: 4
    Def Reb: 8
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14: Foul while shooting
      15-29: Missed
      30: Foul
      31-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 12
    "!": no
  - name: Jalen Suggs
    position: SG
    G: 53
    GS: 19
    MP: 24
    Height: 6-5
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-11)"
      42-51: G Foul while shooting
      52-70: "G Turnover (Off Foul: 6)"
      71-81: 10-11 Assist
      82-99: "Basket (3P: 6-8) [A: 82-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-39: Foul while shooting
      40-51: Missed
      52-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 29
    "!": no
  - name: Gary Harris
    position: SG
    G: 48
    GS: 42
    MP: 25
    Height: 6-4
    Scoring: 13.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 5-12)"
      62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "8-11 Basket (3P: 2, 5-10) [A: 78-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-33: Foul while shooting
      34-59: Missed
      60-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 34
    "!": no
  - name: Moritz Wagner
    position: C
    G: 57
    GS: 18
    MP: 19
    Height: 6-11
    Scoring: 21.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 2, 5-10)"
      39-61: G Foul while shooting
      62-76: "G Turnover (Off Foul: 6)"
      77-91: 6-8 Assist
      92-99: "Basket (3P: 8-12) [A: 92-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-36: Foul while shooting
      37-58: Missed
      59-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 25
    "!": yes
  - name: Terrence Ross
    position: SG
    G: 42
    GS: 9
    MP: 22
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-77: 2, 5-10 Assist
      78-99: "Basket (3P: 7-11) [A: 78-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-18: Foul while shooting
      19-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 40
    "!": no
  - name: Caleb Houstan
    position: SF
    G: 51
    GS: 4
    MP: 16
    Height: 6-8
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-77: "G Missed (3P: 4-11)"
      78: G Foul while shooting
      79-81: "2, 6-8 Turnover (Off Foul: 6)"
      82-84: Assist
      85-99: "Basket (3P: 2, 5-12) [A: 85-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-24: Foul while shooting
      25-56: Missed
      57-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 31
    "!": no
  - name: Mo Bamba
    position: C
    G: 40
    GS: 6
    MP: 17
    Height: 7-0
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-11)"
      49-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-73: 6-11 Assist
      74-99: "Basket (3P: 2, 7-10) [A: 74-93]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-32: Foul while shooting
      33-36: Missed
      37-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 42
    "!": no
  - name: Chuma Okeke
    position: SF
    G: 27
    GS: 8
    MP: 19
    Height: 6-7
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 4-11)"
      73: G Foul while shooting
      74-82: "9-10 Turnover (Off Foul: 6)"
      83-94: Assist
      95-99: "Basket (3P: 5-10) [A: 95-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-31: Foul while shooting
      32-48: Missed
      49-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 55
    "!": no
  - name: Kevon Harris
    position: SG
    G: 34
    GS: 0
    MP: 13
    Height: 6-5
    Scoring: 12.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-10)"
      51-67: G Foul while shooting
      68-83: "2, 6-8 Turnover (Off Foul: 6)"
      84-89: Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-97]"
    Off Reb: 5
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-42: Foul while shooting
      43-53: Missed
      54-66: Foul
      67-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 48
    "!": no
  - name: Admiral Schofield
    position: PF
    G: 37
    GS: 0
    MP: 12
    Height: 6-5
    Scoring: 13.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-11)"
      58-59: G Foul while shooting
      60-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "9-12 Basket (3P: 7-12) [A: 81-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-34: Foul while shooting
      35-53: Missed
      54-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 45
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 26
    GS: 0
    MP: 14
    Height: 6-4
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-10)"
      47-59: G Foul while shooting
      60-74: "G Turnover (Off Foul: 6)"
      75-82: 2, 5-12 Assist
      83-99: "Basket (3P: 8-12) [A: 83-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-24: Foul while shooting
      25-56: Missed
      57-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 17
    GS: 1
    MP: 15
    Height: 6-11
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 6-8)"
      33-37: G Foul while shooting
      38-46: "G Turnover (Off Foul: 6)"
      47-68: G Assist
      69-99: "12 Basket (3P: 11-12) [A: 69-92]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-11)"
      15-33: Foul while shooting
      34-36: Missed
      37-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 65
    "!": no
  - name: Jonathan Isaac
    position: PF
    G: 11
    GS: 0
    MP: 11
    Height: 6-10
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 8-10)"
      66-70: Foul while shooting
      71-75: "Turnover (Off Foul: 6)"
      76-78: Assist
      79-99: "Basket (3P: 8-10) [A: 79-94]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30: Foul while shooting
      31-48: Missed
      49: Foul
      50-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
  - name: Michael Carter-Williams
    position: PG
    G: 4
    GS: 0
    MP: 11
    Height: 6-6
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 9-11)"
      37-50: G Foul while shooting
      51-68: "4-12 Turnover (Off Foul: 6)"
      69-88: Assist
      89-99: "Basket (3P: 10-12) [A: 89-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-12)"
      16-27: Foul while shooting
      28-51: Missed
      52-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 70
    "!": no
  - name: Jay Scrubb
    position: SG
    G: 2
    GS: 0
    MP: 15
    Height: 6-5
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: G Missed
      45-52: G Foul while shooting
      53-72: "4-11 Turnover (Off Foul: 6)"
      73: Assist
      74-99: "Basket (3P: 2, 8-10) [A: 74-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-23: Foul while shooting
      24-58: Missed
      59-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
