format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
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
    Height: 6-10
    Scoring: 22.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 6-8)"
      44-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-82: G Assist
      83-99: "11 Basket (3P: 7-8) [A: 83-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-23: Foul while shooting
      24-59: Missed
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
    Height: 6-10
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 8-10)"
      49-71: G Foul while shooting
      72-85: "10-11 Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-17: Foul while shooting
      18-52: Missed
      53-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    Height: 6-4
    Scoring: 18.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 9-10)"
      34-39: G Foul while shooting
      40-54: "G Turnover (Off Foul: 6)"
      55-70: G Assist
      71-99: "9-11 Basket (3P: 11-12) [A: 71-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-21: Foul while shooting
      22-55: Missed
      56-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-37: "G Missed (3P: 6-11)"
      38-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-81: 7-11 Assist
      82-99: "Basket (3P: 8-10) [A: 82-94]"
    Off Reb: 5
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-20: Foul while shooting
      21-51: Missed
      52-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 6-8)"
      52-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "2, 6-8 Basket (3P: 7-8) [A: 78-93]"
    Off Reb: 3
    Def Reb: 6
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-30: Foul while shooting
      31-47: Missed
      48-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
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
      37-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "9 Basket (3P: 10-11) [A: 73-92]"
    Off Reb: 4
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14: Foul while shooting
      15-32: Missed
      33-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-46: "G Missed (3P: 2, 7-10)"
      47-56: G Foul while shooting
      57-75: "5-11 Turnover (Off Foul: 6)"
      76-83: Assist
      84-99: "Basket (3P: 8-12) [A: 84-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 4-12)"
      23-37: Foul while shooting
      38-52: Missed
      53-60: Foul
      61-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "7-10 Basket (3P: 2, 5-10) [A: 73-92]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-31: Foul while shooting
      32-58: Missed
      59-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 34
    "!": no
  - name: Moritz Wagner
    position: C
    G: 57
    GS: 18
    MP: 19
    Height: 6-11
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 2, 5-10)"
      39-60: G Foul while shooting
      61-76: "G Turnover (Off Foul: 6)"
      77-89: 7-10 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-37: Foul while shooting
      38-58: Missed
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
    Height: 6-6
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-76: 5-11 Assist
      77-99: "Basket (3P: 7-10) [A: 77-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-17: Foul while shooting
      18-56: Missed
      57-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-78: "G Missed (3P: 2, 5-12)"
      79: G Foul while shooting
      80-83: "9 Turnover (Off Foul: 6)"
      84-85: Assist
      86-99: "Basket (3P: 2, 5-12) [A: 86-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-24: Foul while shooting
      25-55: Missed
      56-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 31
    "!": no
  - name: Mo Bamba
    position: C
    G: 40
    GS: 6
    MP: 17
    Height: 7-0
    Scoring: 16.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 5-10)"
      48-52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-74: 6-10 Assist
      75-99: "Basket (3P: 7-10) [A: 75-92]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-12)"
      11-30: Foul while shooting
      31-35: Missed
      36-47: Foul
      48-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-69: "G Missed (3P: 4-11)"
      70: G Foul while shooting
      71-78: "2, 7-12 Turnover (Off Foul: 6)"
      79-94: Assist
      95-99: "Basket (3P: 5-10) [A: 95-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-30: Foul while shooting
      31-47: Missed
      48-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-10)"
      50-67: G Foul while shooting
      68-84: "6-8 Turnover (Off Foul: 6)"
      85-88: Assist
      89-99: "Basket (3P: 6-8) [A: 89-96]"
    Off Reb: 5
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-41: Foul while shooting
      42-59: Missed
      60-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-53: "G Missed (3P: 2, 5-12)"
      54-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "6-8 Basket (3P: 2, 7-10) [A: 75-93]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-35: Foul while shooting
      36-52: Missed
      53-65: Foul
      66-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-45: "G Missed (3P: 6-10)"
      46-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-81: G Assist
      82-99: "Basket (3P: 8-12) [A: 82-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-25: Foul while shooting
      26-55: Missed
      56-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-32: "G Missed (3P: 6-8)"
      33-40: G Foul while shooting
      41-51: "G Turnover (Off Foul: 6)"
      52-70: 3-11 Assist
      71-99: "Basket (3P: 11-12) [A: 71-92]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-11)"
      15-34: Foul while shooting
      35-37: Missed
      38-48: Foul
      49-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 2, 8-10)"
      65-68: 2, 9-10 Foul while shooting
      69-71: "Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 8-11) [A: 83-94]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30: Foul while shooting
      31-46: Missed
      47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-29: "G Missed (3P: 9-11)"
      30-42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-90: 2, 9-10 Assist
      91-99: "Basket (3P: 10-12) [A: 91-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-28: Foul while shooting
      29-44: Missed
      45-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-41: G Missed
      42-49: G Foul while shooting
      50-69: "G Turnover (Off Foul: 6)"
      70: 3-12 Assist
      71-99: "Basket (3P: 2, 8-10) [A: 71-92]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-34: Foul while shooting
      35-60: Missed
      61-67: Foul
      68-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
