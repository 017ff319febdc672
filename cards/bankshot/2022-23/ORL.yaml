format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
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
    leeway: 1
    Height: 6-10
    Scoring: 22.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 6-8)"
      42-52: G Foul while shooting
      53-62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "10-11 Basket (3P: 9-12) [A: 81-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-25: Foul while shooting
      26-60: Missed
      61-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 2
    "!": no
  - name: Paolo Banchero
    position: PF
    G: 72
    GS: 72
    MP: 34
    leeway: 1
    Height: 6-10
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50-70: G Foul while shooting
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
      00-14: "Turnover (Steal: 7-11)"
      15-19: Foul while shooting
      20-50: Missed
      51-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    leeway: 2
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 9-10)"
      32-34: G Foul while shooting
      35-50: "G Turnover (Off Foul: 6)"
      51-66: G Assist
      67-99: "8-10 Basket (3P: 11-12) [A: 67-89]"
    Off Reb: 4
    Def Reb: 6
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-12)"
      22-26: Foul while shooting
      27-55: Missed
      56-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-33: "G Missed (3P: 6-11)"
      34-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-82: 7-11 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-94]"
    Off Reb: 6
    Def Reb: 10
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-21: Foul while shooting
      22-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 25
    "!": no
  - name: Cole Anthony
    position: PG
    G: 60
    GS: 4
    MP: 26
    leeway: -2
    Height: 6-2
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-12)"
      52-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "6-8 Basket (3P: 8-10) [A: 80-93]"
    Off Reb: 4
    Def Reb: 9
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-11)"
      12-29: Foul while shooting
      30-47: Missed
      48-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": yes
  - name: Bol Bol
    position: PF
    G: 70
    GS: 33
    MP: 22
    leeway: -1
    Height: 7-3
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 7-10)"
      33-37: G Foul while shooting
      38-58: "G Turnover (Off Foul: 6)"
      59-73: G Assist
      74-99: "11-12 Basket (3P: 9) [A: 74-92]"
    Off Reb: 4
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-15: Foul while shooting
      16-28: Missed
      29: Foul
      30-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 12
    "!": no
  - name: Jalen Suggs
    position: SG
    G: 53
    GS: 19
    MP: 24
    leeway: -2
    Height: 6-5
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-11)"
      45-55: G Foul while shooting
      56-74: "2, 5-12 Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 6-8) [A: 84-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-22: "Turnover (Steal: 4-12)"
      23-39: Foul while shooting
      40-53: Missed
      54-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-67: "G Missed (3P: 5-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-83: G Assist
      84-99: "10-11 Basket (3P: 2, 5-10) [A: 84-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-34: Foul while shooting
      35-56: Missed
      57-64: Foul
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
      05-43: "G Missed (3P: 5-10)"
      44-63: G Foul while shooting
      64-76: "G Turnover (Off Foul: 6)"
      77-91: 6-8 Assist
      92-99: "Basket (3P: 2, 8-10) [A: 92-97]"
    Off Reb: 6
    Def Reb: 8
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-9)"
      18-40: Foul while shooting
      41-57: Missed
      58-70: Foul
      71-78: Block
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
      05-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-82: 7-10 Assist
      83-99: "Basket (3P: 7-12) [A: 83-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-10)"
      17-19: Foul while shooting
      20-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 40
    "!": no
  - name: Caleb Houstan
    position: SF
    G: 51
    GS: 4
    MP: 16
    leeway: -2
    Height: 6-8
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-85: "3-11 Missed (3P: 4-11)"
      86: Foul while shooting
      87-88: "Turnover (Off Foul: 6)"
      89-95: Assist
      96-99: "Basket (3P: 5-12) [A: 96-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-23: Foul while shooting
      24-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-45: "G Missed (3P: 5-11)"
      46-51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-76: 2, 7-12 Assist
      77-99: "Basket (3P: 7-10) [A: 77-93]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 42
    "!": no
  - name: Chuma Okeke
    position: SF
    G: 27
    GS: 8
    MP: 19
    leeway: -2
    Height: 6-7
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 4-12)"
      71: G Foul while shooting
      72-83: "8-10 Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-31: Foul while shooting
      32-45: Missed
      46-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-56: "G Missed (3P: 2, 7-10)"
      57-73: G Foul while shooting
      74-89: "11-12 Turnover (Off Foul: 6)"
      90-94: Assist
      95-99: "Basket (3P: 8-11) [A: 95-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-42: Foul while shooting
      43-55: Missed
      56-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 48
    "!": no
  - name: Admiral Schofield
    position: PF
    G: 37
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 4-11)"
      47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-77: G Assist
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
      05-45: "G Missed (3P: 6-10)"
      46-58: G Foul while shooting
      59-74: "G Turnover (Off Foul: 6)"
      75-87: 2, 7-10 Assist
      88-99: "Basket (3P: 8-12) [A: 88-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-25: Foul while shooting
      26-55: Missed
      56-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-24: "G Missed (3P: 2, 8-10)"
      25-27: G Foul while shooting
      28-37: "G Turnover (Off Foul: 6)"
      38-67: G Assist
      68-99: "11 Basket (3P: 12) [A: 68-90]"
    Off Reb: 11
    Def Reb: 10
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-11)"
      15-32: Foul while shooting
      33-35: Missed
      36-45: Foul
      46-73: Block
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
      05-67: "3-12 Missed (3P: 8-10)"
      68-70: Foul while shooting
      71-75: "Turnover (Off Foul: 6)"
      76-77: Assist
      78-99: "Basket (3P: 7-8) [A: 78-92]"
    Off Reb: 8
    Def Reb: 10
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-33: Foul while shooting
      34-50: Missed
      51: Foul
      52-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Michael Carter-Williams
    position: PG
    G: 4
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-6
    Scoring: 14.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-11)"
      36-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-82: 10-11 Assist
      83-99: "Basket (3P: 10-12) [A: 83-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-26: Foul while shooting
      27-50: Missed
      51-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: G Missed
      46-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-99: "12 Basket (3P: 2, 8-10) [A: 70-91]"
    Off Reb: 5
    Def Reb: 9
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-21: "Turnover (Steal: 2, 5-12)"
      22-28: Foul while shooting
      29-56: Missed
      57-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
