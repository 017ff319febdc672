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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 6-8)"
      43-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "10-11 Basket (3P: 9-12) [A: 81-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-24: Foul while shooting
      25-59: Missed
      60-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 2
    "!": no
  - name: Paolo Banchero
    position: PF
    G: 72
    GS: 72
    MP: 34
    Height: 6-10
    Scoring: 23.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 8-10)"
      46-69: G Foul while shooting
      70-83: "9-12 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-16: Foul while shooting
      17-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-33: "G Missed (3P: 2, 9-10)"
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
      00-18: "Turnover (Steal: 2, 5-10)"
      19-20: Foul while shooting
      21-55: Missed
      56: Foul
      57-66: Block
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
      05-34: "G Missed (3P: 6-12)"
      35-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-83: 2, 7-10 Assist
      84-99: "Basket (3P: 8-10) [A: 84-95]"
    Off Reb: 5
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-10)"
      11-19: Foul while shooting
      20-50: Missed
      51-56: Foul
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
      00-04: G Foul
      05-50: "G Missed (3P: 6-8)"
      51-58: G Foul while shooting
      59-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "2, 7-10 Basket (3P: 7-8) [A: 76-92]"
    Off Reb: 3
    Def Reb: 6
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-27: Foul while shooting
      28-45: Missed
      46-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": yes
  - name: Bol Bol
    position: PF
    G: 70
    GS: 33
    MP: 22
    Height: 7-3
    Scoring: 16.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 7-10)"
      35-38: G Foul while shooting
      39-62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "9 Basket (3P: 10-11) [A: 73-92]"
    Off Reb: 4
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13: Foul while shooting
      14-32: Missed
      33: Foul
      34-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-43: "G Missed (3P: 2, 7-10)"
      44-53: G Foul while shooting
      54-72: "3-12 Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 8-12) [A: 82-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-38: Foul while shooting
      39-51: Missed
      52-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-74: G Assist
      75-99: "6-8 Basket (3P: 5-10) [A: 75-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-31: Foul while shooting
      32-58: Missed
      59-66: Foul
      67-73: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 5-10)"
      37-58: G Foul while shooting
      59-74: "G Turnover (Off Foul: 6)"
      75-91: 7-10 Assist
      92-99: "Basket (3P: 8-11) [A: 92-97]"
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
      38-59: Missed
      60-72: Foul
      73-78: Block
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-9)"
      58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-77: 2, 5-10 Assist
      78-99: "Basket (3P: 2, 7-10) [A: 78-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-15: Foul while shooting
      16-55: Missed
      56: Foul
      57-64: Block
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
      05-76: "G Missed (3P: 4-11)"
      77: G Foul while shooting
      78-80: "5-11 Turnover (Off Foul: 6)"
      81-83: Assist
      84-99: "Basket (3P: 5-11) [A: 84-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-22: Foul while shooting
      23-55: Missed
      56-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-44: "G Missed (3P: 2, 5-10)"
      45-49: G Foul while shooting
      50-56: "G Turnover (Off Foul: 6)"
      57-72: 5-11 Assist
      73-99: "Basket (3P: 2, 7-10) [A: 73-92]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 8-10)"
      12-32: Foul while shooting
      33-35: Missed
      36-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-71: "G Missed (3P: 4-11)"
      72: G Foul while shooting
      73-83: "9-11 Turnover (Off Foul: 6)"
      84-92: Assist
      93-99: "Basket (3P: 5-10) [A: 93-97]"
    Off Reb: 4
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
      57-74: Block
      75-99: "Basket [A: 75-87]"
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
      06-50: "G Missed (3P: 7-11)"
      51-68: G Foul while shooting
      69-84: "8-12 Turnover (Off Foul: 6)"
      85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-96]"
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
      42-58: Missed
      59-72: Foul
      73-80: Block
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
      00-05: G Foul
      06-51: "G Missed (3P: 4-12)"
      52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "6-8 Basket (3P: 7-11) [A: 76-93]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-35: Foul while shooting
      36-52: Missed
      53-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-52: "G Missed (3P: 2, 7-12)"
      53-63: G Foul while shooting
      64-77: "G Turnover (Off Foul: 6)"
      78-84: 7-11 Assist
      85-99: "Basket (3P: 6-8) [A: 85-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-22: Foul while shooting
      23-53: Missed
      54: Foul
      55-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 17
    GS: 1
    MP: 15
    Height: 6-11
    Scoring: 15
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 6-8)"
      31-37: G Foul while shooting
      38-48: "G Turnover (Off Foul: 6)"
      49-72: 2, 5-12 Assist
      73-99: "Basket (3P: 11-12) [A: 73-92]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-76: Block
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
      00-04: G Foul
      05-62: "G Missed (3P: 8-11)"
      63-69: 8-12 Foul while shooting
      70-73: "Turnover (Off Foul: 6)"
      74-78: Assist
      79-99: "Basket (3P: 2, 8-10) [A: 79-93]"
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
      31-49: Missed
      50: Foul
      51-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-33: "G Missed (3P: 9-11)"
      34-47: G Foul while shooting
      48-64: "G Turnover (Off Foul: 6)"
      65-87: 9 Assist
      88-99: "Basket (3P: 10-12) [A: 88-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-11)"
      15-30: Foul while shooting
      31-45: Missed
      46-54: Foul
      55-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-40: G Missed
      41-49: G Foul while shooting
      50-69: "G Turnover (Off Foul: 6)"
      70-99: "12 Basket (3P: 2, 8-10) [A: 70-91]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-33: Foul while shooting
      34-60: Missed
      61-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
