format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 3
swing bonus: 3
stays: R.J. Hampton (1 of 2), Goga Bitadze (2 of 2), Mo Bamba (1 of 2), Terrence Ross (1 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: -1
    Height: 6-10
    Scoring: 22.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 2, 6-8)"
      49-58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-84: 3-11 Assist
      85-99: "Basket (3P: 9-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-10)"
      20-27: Foul while shooting
      28-59: Missed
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
    leeway: -1
    Height: 6-10
    Scoring: 23.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 8-11)"
      47-71: G Foul while shooting
      72-83: "10-11 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-21: Foul while shooting
      22-51: Missed
      52-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    leeway: 3
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 9-10)"
      37-42: G Foul while shooting
      43-52: "G Turnover (Off Foul: 6)"
      53-74: G Assist
      75-99: "9 Basket (3P: 9) [A: 75-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-22: "Turnover (Steal: 4-11)"
      23-28: Foul while shooting
      29-57: Missed
      58-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 22
    "!": no
  - name: Wendell Carter Jr.
    position: C
    G: 57
    GS: 54
    MP: 30
    leeway: 0
    Height: 6-10
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 6-12)"
      39-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-82: 7-12 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-96]"
    Off Reb: 5
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 6-8)"
      60-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-82: G Assist
      83-99: "8-10 Basket (3P: 7-8) [A: 83-95]"
    Off Reb: 5
    Def Reb: 9
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-30: Foul while shooting
      31-48: Missed
      49-57: Foul
      58-72: Block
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
      00-05: G Foul
      06-39: "G Missed (3P: 2, 7-10)"
      40-42: G Foul while shooting
      43-64: "G Turnover (Off Foul: 6)"
      65-76: 4-12 Assist
      77-99: "Basket (3P: 10-11) [A: 77-95]"
    Off Reb: 4
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-17: Foul while shooting
      18-32: Missed
      33: Foul
      34-62: Block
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
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-85: 12 Assist
      86-99: "Basket (3P: 8-12) [A: 86-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-11)"
      25-41: Foul while shooting
      42-50: Missed
      51-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 29
    "!": no
  - name: Gary Harris
    position: SG
    G: 48
    GS: 42
    MP: 25
    leeway: -2
    Height: 6-4
    Scoring: 13.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 2, 5-10)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "9-12 Basket (3P: 6-12) [A: 81-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-23: "Turnover (Steal: 4-11)"
      24-37: Foul while shooting
      38-55: Missed
      56-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 34
    "!": no
  - name: Moritz Wagner
    position: C
    G: 57
    GS: 18
    MP: 19
    leeway: 2
    Height: 6-11
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 5-10)"
      47-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-90: 7-11 Assist
      91-99: "Basket (3P: 8-10) [A: 91-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-10)"
      20-42: Foul while shooting
      43-58: Missed
      59-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 25
    "!": yes
  - name: Terrence Ross
    position: SG
    G: 42
    GS: 9
    MP: 22
    leeway: 0
    Height: 6-6
    Scoring: 14.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-10)"
      62: G Foul while shooting
      63-67: "G Turnover (Off Foul: 6)"
      68-82: 2, 6-8 Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-21: Foul while shooting
      22-57: Missed
      58-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 40
    "!": no
  - name: Caleb Houstan
    position: SF
    G: 51
    GS: 4
    MP: 16
    leeway: 0
    Height: 6-8
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-83: "3-11 Missed (3P: 4-11)"
      84: Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86-90: Assist
      91-99: "Basket (3P: 2, 5-12) [A: 91-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-25: Foul while shooting
      26-56: Missed
      57-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 31
    "!": no
  - name: Mo Bamba
    position: C
    G: 40
    GS: 6
    MP: 17
    leeway: 2
    Height: 7-0
    Scoring: 16.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 5-11)"
      57-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-78: 6-8 Assist
      79-99: "Basket (3P: 2, 7-10) [A: 79-95]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 42
    "!": no
  - name: Chuma Okeke
    position: SF
    G: 27
    GS: 8
    MP: 19
    leeway: 0
    Height: 6-7
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "G Missed (3P: 4-12)"
      69: G Foul while shooting
      70-73: "G Turnover (Off Foul: 6)"
      74-96: 11-12 Assist
      97-99: "Basket (3P: 5-10) [A: 97-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-23: "Turnover (Steal: 4-12)"
      24-32: Foul while shooting
      33-53: Missed
      54-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-67: "G Missed (3P: 2, 7-10)"
      68-79: 6-10 Foul while shooting
      80-86: "Turnover (Off Foul: 6)"
      87-91: Assist
      92-99: "Basket (3P: 6-8) [A: 92-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23-45: Foul while shooting
      46-62: Missed
      63-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 48
    "!": no
  - name: Admiral Schofield
    position: PF
    G: 37
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 4-11)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-82: G Assist
      83-99: "9-10 Basket (3P: 7-11) [A: 83-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-37: Foul while shooting
      38-54: Missed
      55-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 45
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 26
    GS: 0
    MP: 14
    leeway: 1
    Height: 6-4
    Scoring: 16.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 5-9)"
      56-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-83: 5-11 Assist
      84-99: "Basket (3P: 6-8) [A: 84-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-34: Foul while shooting
      35-56: Missed
      57-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 17
    GS: 1
    MP: 15
    leeway: 0
    Height: 6-11
    Scoring: 15
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 6-8)"
      31-36: G Foul while shooting
      37-42: "G Turnover (Off Foul: 6)"
      43-67: G Assist
      68-99: "11 Basket (3P: 11) [A: 68-93]"
    Off Reb: 11
    Def Reb: 10
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-32: Foul while shooting
      33: Missed
      34-43: Foul
      44-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 65
    "!": no
  - name: Jonathan Isaac
    position: PF
    G: 11
    GS: 0
    MP: 11
    leeway: -1
    Height: 6-10
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "4-12 Missed (3P: 2, 8-10)"
      72-76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 7-8) [A: 88-96]"
    Off Reb: 9
    Def Reb: 10
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-31: "Turnover (Steal: 3-12)"
      32: Foul while shooting
      33-47: Missed
      48: Foul
      49-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-39: "G Missed (3P: 9-11)"
      40-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-89: 10-12 Assist
      90-99: "Basket (3P: 10-12) [A: 90-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-29: Foul while shooting
      30-51: Missed
      52-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Jay Scrubb
    position: SG
    G: 2
    GS: 0
    MP: 15
    leeway: -3
    Height: 6-5
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: G Missed
      45-52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
      69-70: G Assist
      71-99: "Basket (3P: 8-10) [A: 71-94]"
    Off Reb: 3
    Def Reb: 7
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-35: Foul while shooting
      36-59: Missed
      60-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
