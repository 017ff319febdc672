format: 1
for: bankshot
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -2.6
home edge: 3.2
stays: R.J. Hampton (1 of 2), Goga Bitadze (2 of 2), Mo Bamba (1 of 2), Terrence Ross (1 of 2)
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
    leeway: -1
    Height: 6-10
    Scoring: 22.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-8)"
      48-59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-85: 4-11 Assist
      86-99: "Basket (3P: 9-12) [A: 86-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-26: Foul while shooting
      27-60: Missed
      61-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-48: "G Missed (3P: 2, 8-10)"
      49-72: G Foul while shooting
      73-81: "11-12 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 4
    Def Reb: 8
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-20: Foul while shooting
      21-53: Missed
      54-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 10
    "!": no
  - name: Markelle Fultz
    position: PG
    G: 60
    GS: 60
    MP: 30
    leeway: -1
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 2, 9-10)"
      36-39: G Foul while shooting
      40-49: "G Turnover (Off Foul: 6)"
      50-72: G Assist
      73-99: "9-10 Basket (3P: 11-12) [A: 73-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 25
    3PG: 00-02
    2PG: 03-35
    3PM: 36-45
    2PM: 46-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-27: Foul while shooting
      28-56: Missed
      57-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 22
    "!": no
  - name: Wendell Carter Jr.
    position: C
    G: 57
    GS: 54
    MP: 30
    leeway: -1
    Height: 6-10
    Scoring: 20.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 5-10)"
      37-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-82: 7-11 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00-08
    2PG: 09-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-22: Foul while shooting
      23-51: Missed
      52-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-55: "G Missed (3P: 8-12)"
      56-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-80: G Assist
      81-99: "8-11 Basket (3P: 8-10) [A: 81-95]"
    Off Reb: 4
    Def Reb: 8
    Assist: 20
    3PG: 00-08
    2PG: 09-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-27: Foul while shooting
      28-46: Missed
      47-55: Foul
      56-72: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-10)"
      41-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "9 Basket (3P: 10-11) [A: 73-94]"
    Off Reb: 4
    Def Reb: 9
    Assist: 6
    3PG: 00-03
    2PG: 04-37
    3PM: 38-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-18: Foul while shooting
      19-26: Missed
      27-29: Foul
      30-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-48: "G Missed (3P: 2, 7-10)"
      49-58: G Foul while shooting
      59-72: "3-12 Turnover (Off Foul: 6)"
      73-85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-09
    2PG: 10-28
    3PM: 29-63
    2PM: 64-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-38: Foul while shooting
      39-52: Missed
      53-59: Foul
      60-76: Block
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
      70-82: G Assist
      83-99: "9-10 Basket (3P: 5-12) [A: 83-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-20
    2PG: 21-30
    3PM: 31-80
    2PM: 81-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-36: Foul while shooting
      37-56: Missed
      57-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 2, 5-10)"
      42-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-95: 8-11 Assist
      96-99: "Basket (3P: 2, 8-10) [A: 96-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-08
    2PG: 09-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-40: Foul while shooting
      41-59: Missed
      60-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-60: "G Missed (3P: 6-10)"
      61: G Foul while shooting
      62-63: "G Turnover (Off Foul: 6)"
      64-85: 7-10 Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-22: Foul while shooting
      23-59: Missed
      60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-89: "4-11 Missed (3P: 2, 5-12)"
      90: Foul while shooting
      91-92: "Turnover (Off Foul: 6)"
      93-95: Assist
      96-99: "Basket (3P: 2, 5-12) [A: 96-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-25: Foul while shooting
      26-57: Missed
      58-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 31
    "!": no
  - name: Mo Bamba
    position: C
    G: 40
    GS: 6
    MP: 17
    leeway: 3
    Height: 7-0
    Scoring: 16.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 2, 5-12)"
      50-57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-83: 8-11 Assist
      84-99: "Basket (3P: 7-10) [A: 84-96]"
    Off Reb: 7
    Def Reb: 9
    Assist: 9
    3PG: 00-12
    2PG: 13-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-31: Foul while shooting
      32-36: Missed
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
    leeway: 0
    Height: 6-7
    Scoring: 10
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 2, 5-12)"
      69-71: G Foul while shooting
      72-77: "6-10 Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-14
    2PG: 15-25
    3PM: 26-79
    2PM: 80-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-28: Foul while shooting
      29-49: Missed
      50-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 55
    "!": no
  - name: Kevon Harris
    position: SG
    G: 34
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 12.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 7-10)"
      63-76: 4-11 Foul while shooting
      77-86: "Turnover (Off Foul: 6)"
      87-93: Assist
      94-99: "Basket (3P: 2, 6-8) [A: 94-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 6
    3PG: 00-09
    2PG: 10-30
    3PM: 31-59
    2PM: 60-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-44: Foul while shooting
      45-59: Missed
      60-73: Foul
      74-81: Block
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
      06-62: "G Missed (3P: 2, 5-12)"
      63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-83: G Assist
      84-99: "10-11 Basket (3P: 2, 7-12) [A: 84-96]"
    Off Reb: 2
    Def Reb: 2
    Assist: 10
    3PG: 00-12
    2PG: 13-30
    3PM: 31-76
    2PM: 77-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-36: Foul while shooting
      37-51: Missed
      52-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 45
    "!": no
  - name: R.J. Hampton
    position: SG
    G: 26
    GS: 0
    MP: 14
    leeway: 0
    Height: 6-4
    Scoring: 16.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-11)"
      49-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-85: 5-10 Assist
      86-99: "Basket (3P: 8-11) [A: 86-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-27: Foul while shooting
      28-56: Missed
      57-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 56
    "!": no
  - name: Goga Bitadze
    position: C
    G: 17
    GS: 1
    MP: 15
    leeway: -1
    Height: 6-11
    Scoring: 15
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 8-12)"
      33-37: G Foul while shooting
      38-47: "G Turnover (Off Foul: 6)"
      48-71: 4-12 Assist
      72-99: "Basket (3P: 11) [A: 72-94]"
    Off Reb: 12
    Def Reb: 11
    Assist: 11
    3PG: 00-02
    2PG: 03-39
    3PM: 40-52
    2PM: 53-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-37: Foul while shooting
      38: Missed
      39-50: Foul
      51-87: Block
      88-99: "Basket [A: 88-93]"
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
      00-04: G Foul
      05-69: "3-11 Missed (3P: 2, 8-10)"
      70-72: Foul while shooting
      73: "Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket (3P: 7-8) [A: 80-95]"
    Off Reb: 9
    Def Reb: 10
    Assist: 9
    3PG: 00-06
    2PG: 07-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29: Foul while shooting
      30-51: Missed
      52: Foul
      53-69: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 9-11)"
      45-58: G Foul while shooting
      59-71: "5-9 Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 10-12) [A: 91-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-28: Foul while shooting
      29-41: Missed
      42-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-47: G Missed
      48-56: G Foul while shooting
      57-71: "3-11 Turnover (Off Foul: 6)"
      72-75: Assist
      76-99: "Basket (3P: 8-10) [A: 76-95]"
    Off Reb: 5
    Def Reb: 8
    Assist: 10
    3PG: 00-04
    2PG: 05-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-35: Foul while shooting
      36-59: Missed
      60-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
