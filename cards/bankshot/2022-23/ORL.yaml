format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
Fast Break Defense: 1
Pace: 0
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
      05-44: "G Missed (3P: 2, 6-8)"
      45-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-78: G Assist
      79-99: "2, 9-10 Basket (3P: 9-12) [A: 79-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-19: Foul while shooting
      20-58: Missed
      59-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-41: "G Missed (3P: 2, 8-10)"
      42-61: G Foul while shooting
      62-74: "4-12 Turnover (Off Foul: 6)"
      75-87: Assist
      88-99: "Basket (3P: 2, 9-10) [A: 88-92]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-18: Foul while shooting
      19-53: Missed
      54-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    Height: 6-4
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 9-10)"
      35-40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-79: 4-12 Assist
      80-99: "Basket (3P: 11-12) [A: 80-87]"
    Off Reb: 3
    Def Reb: 3
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-24: Foul while shooting
      25-56: Missed
      57-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 22
    "!": no
  - name: Wendell Carter Jr.
    position: C
    G: 57
    GS: 54
    MP: 30
    Height: 6-10
    Scoring: 20.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 7-12)"
      41-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-74: 4-11 Assist
      75-99: "Basket (3P: 7-8) [A: 75-85]"
    Off Reb: 5
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-21: Foul while shooting
      22-50: Missed
      51-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-44: "G Missed (3P: 2, 6-8)"
      45-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-82: G Assist
      83-99: "8-10 Basket (3P: 8-10) [A: 83-89]"
    Off Reb: 2
    Def Reb: 6
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-24: Foul while shooting
      25-51: Missed
      52-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 22
    "!": yes
  - name: Bol Bol
    position: PF
    G: 70
    GS: 33
    MP: 22
    Height: 7-3
    Scoring: 16.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-8)"
      40-45: G Foul while shooting
      46-65: "G Turnover (Off Foul: 6)"
      66-71: G Assist
      72-99: "10-11 Basket (3P: 10-11) [A: 72-83]"
    Off Reb: 3
    Def Reb: 8
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-17: Foul while shooting
      18-31: Missed
      32-34: Foul
      35-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 12
    "!": no
  - name: Jalen Suggs
    position: SG
    G: 53
    GS: 19
    MP: 24
    Height: 6-5
    Scoring: 16.7
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-10)"
      46-54: G Foul while shooting
      55-72: "3-12 Turnover (Off Foul: 6)"
      73-86: Assist
      87-99: "Basket (3P: 8-12) [A: 87-92]"
    Off Reb: 3
    Def Reb: 3
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-29: Foul while shooting
      30-53: Missed
      54-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-63: "G Missed (3P: 2, 5-12)"
      64: G Foul while shooting
      65-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "8-12 Basket (3P: 5-11) [A: 76-86]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-22: Foul while shooting
      23-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-38: "G Missed (3P: 5-9)"
      39-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "10-12 Basket (3P: 7-8) [A: 80-87]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-29: Foul while shooting
      30-56: Missed
      57-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-62: "G Missed (3P: 6-11)"
      63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-79: 7-8 Assist
      80-99: "Basket (3P: 7-11) [A: 80-88]"
    Off Reb: 1
    Def Reb: 3
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-17: Foul while shooting
      18-57: Missed
      58-60: Foul
      61-65: Block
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
      00-05: G Foul
      06-74: "G Missed (3P: 4-12)"
      75: G Foul while shooting
      76-81: "5-10 Turnover (Off Foul: 6)"
      82-86: Assist
      87-99: "Basket (3P: 5-11) [A: 87-92]"
    Off Reb: 3
    Def Reb: 3
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-18: Foul while shooting
      19-56: Missed
      57-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      06-51: "G Missed (3P: 6-12)"
      52-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-73: 8-11 Assist
      74-99: "Basket (3P: 2, 6-8) [A: 74-84]"
    Off Reb: 5
    Def Reb: 7
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-26: Foul while shooting
      27-32: Missed
      33-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-64: "G Missed (3P: 4-11)"
      65-69: G Foul while shooting
      70-80: "2, 7-10 Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket (3P: 6-11) [A: 89-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-22: Foul while shooting
      23-51: Missed
      52-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 55
    "!": no
  - name: Kevon Harris
    position: SG
    G: 34
    GS: 0
    MP: 13
    Height: 6-5
    Scoring: 12.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-62: G Foul while shooting
      63-77: "5-12 Turnover (Off Foul: 6)"
      78-82: Assist
      83-99: "Basket (3P: 8-11) [A: 83-90]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-28: Foul while shooting
      29-57: Missed
      58-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 48
    "!": no
  - name: Admiral Schofield
    position: PF
    G: 37
    GS: 0
    MP: 12
    Height: 6-5
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 2, 5-12)"
      56-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "8-10 Basket (3P: 7-10) [A: 80-88]"
    Off Reb: 3
    Def Reb: 3
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-28: Foul while shooting
      29-56: Missed
      57-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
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
      47-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-83: 5-11 Assist
      84-99: "Basket (3P: 8-12) [A: 84-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-21: Foul while shooting
      22-57: Missed
      58-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-41: "G Missed (3P: 2, 8-10)"
      42-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-70: 2, 5-12 Assist
      71-99: "Basket (3P: 11) [A: 71-83]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-26: Foul while shooting
      27-33: Missed
      34-41: Foul
      42-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-60: "G Missed (3P: 8-10)"
      61-66: 5-11 Foul while shooting
      67-72: "Turnover (Off Foul: 6)"
      73-80: Assist
      81-99: "Basket (3P: 7-8) [A: 81-88]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-27: Foul while shooting
      28-52: Missed
      53-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Michael Carter-Williams
    position: PG
    G: 4
    GS: 0
    MP: 11
    Height: 6-6
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 9-11)"
      43-55: G Foul while shooting
      56-71: "6-12 Turnover (Off Foul: 6)"
      72-84: Assist
      85-99: "Basket (3P: 10-11) [A: 85-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-22: Foul while shooting
      23-51: Missed
      52-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Jay Scrubb
    position: SG
    G: 2
    GS: 0
    MP: 15
    Height: 6-5
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: G Missed
      42-50: G Foul while shooting
      51-68: "G Turnover (Off Foul: 6)"
      69-77: 2, 9-10 Assist
      78-99: "Basket (3P: 8-10) [A: 78-87]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-21: Foul while shooting
      22-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
