format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-42: "G Missed (3P: 7-11)"
    43-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "Basket (3P: 2, 8-10) [A: 78-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 13
  3PG: 00-09
  2PG: 10-32
  3PM: 33-61
  2PM: 62-99
  DEFENSE:
    00-09: "Turnover (Steal: 2, 7-12)"
    10-18: Foul while shooting
    19-51: Missed
    52-57: Foul
    58-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Ivica Zubac
    position: C
    G: 76
    GS: 76
    MP: 29
    leeway: 3
    Height: 7-0
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 12%66)"
      18-39: G Foul while shooting
      40-65: "G Turnover (Off Foul: 6)"
      66-78: 7-8 Assist
      79-99: "Basket [A: 79-94]"
    Off Reb: 9
    Def Reb: 10
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-18: Foul while shooting
      19-39: Missed
      40-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Paul George
    position: SF
    G: 56
    GS: 56
    MP: 35
    leeway: 3
    Height: 6-8
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-10)"
      45-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-83: G Assist
      84-99: "10-12 Basket (3P: 8-12) [A: 84-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-25: Foul while shooting
      26-57: Missed
      58-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 26
    "!": yes
  - name: Terance Mann
    position: SG
    G: 81
    GS: 36
    MP: 23
    leeway: 0
    Height: 6-6
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "9-10 Basket (3P: 8-10) [A: 72-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-24: Foul while shooting
      25-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 1
    "!": no
  - name: Marcus Morris
    position: PF
    G: 65
    GS: 65
    MP: 28
    leeway: -2
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 7-12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-74: G Assist
      75-99: "9 Basket (3P: 2, 6-8) [A: 75-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-21: Foul while shooting
      22-54: Missed
      55-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    leeway: -1
    Height: 6-6
    Scoring: 28.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 7-8)"
      38-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "8-12 Basket (3P: 9-12) [A: 77-92]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16: Foul while shooting
      17-50: Missed
      51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 30
    "!": no
  - name: Nicolas Batum
    position: PF
    G: 78
    GS: 19
    MP: 22
    leeway: -2
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2-12)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-88: 11-12 Assist
      89-99: "Basket (3P: 2-12) [A: 89-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-23: Foul while shooting
      24-41: Missed
      42-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 4
    "!": no
  - name: Norman Powell
    position: SG
    G: 60
    GS: 8
    MP: 26
    leeway: 0
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-10)"
      47-66: G Foul while shooting
      67-73: "G Turnover (Off Foul: 6)"
      74-81: 4-11 Assist
      82-99: "Basket (3P: 8-11) [A: 82-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-25: Foul while shooting
      26-49: Missed
      50-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 52
    GS: 38
    MP: 26
    leeway: 3
    Height: 6-2
    Scoring: 16.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-77: "G Turnover (Off Foul: 6)"
      78-80: G Assist
      81-99: "2, 6-8 Basket (3P: 8-11) [A: 81-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-12: Foul while shooting
      13-58: Missed
      59-60: Foul
      61-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 30
    "!": no
  - name: Robert Covington
    position: PF
    G: 48
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-7
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 5-10)"
      56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-83: 2, 6-8 Assist
      84-99: "Basket (3P: 5-9) [A: 84-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-35: Foul while shooting
      36-38: Missed
      39-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 34
    "!": no
  - name: John Wall
    position: PG
    G: 34
    GS: 3
    MP: 22
    leeway: -1
    Height: 6-3
    Scoring: 20.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-8)"
      40-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-88: 12 Assist
      89-99: "Basket (3P: 7-8) [A: 89-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-20: Foul while shooting
      21-52: Missed
      53-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 48
    "!": no
  - name: Luke Kennard
    position: SG
    G: 35
    GS: 11
    MP: 21
    leeway: -3
    Height: 6-5
    Scoring: 15
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-10)"
      54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-75: G Assist
      76-99: "2, 7-10 Basket (3P: 6-11) [A: 76-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-21: Foul while shooting
      22-59: Missed
      60-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 47
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 21
    GS: 21
    MP: 30
    leeway: 5
    Height: 6-4
    Scoring: 20.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 8-12)"
      31-41: G Foul while shooting
      42-61: "G Turnover (Off Foul: 6)"
      62-86: 9-10 Assist
      87-99: "Basket (3P: 9-12) [A: 87-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13: Foul while shooting
      14-54: Missed
      55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 61
    "!": no
  - name: Amir Coffey
    position: SF
    G: 50
    GS: 9
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 8-10)"
      51-72: G Foul while shooting
      73-80: "7-11 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 9-10)"
      05-22: Foul while shooting
      23-56: Missed
      57-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 32
    "!": no
  - name: Eric Gordon
    position: SG
    G: 22
    GS: 11
    MP: 25
    leeway: 3
    Height: 6-3
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-10)"
      57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "8-10 Basket (3P: 5-9) [A: 74-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-17: Foul while shooting
      18-48: Missed
      49-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 60
    "!": no
  - name: Mason Plumlee
    position: C
    G: 23
    GS: 4
    MP: 20
    leeway: 3
    Height: 7-0
    Scoring: 14.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-08: G Missed
      09-32: G Foul while shooting
      33-59: "G Turnover (Off Foul: 6)"
      60-86: 6-10 Assist
      87-99: "Basket [A: 87-96]"
    Off Reb: 8
    Def Reb: 11
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-29: Foul while shooting
      30-50: Missed
      51-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 59
    "!": no
  - name: Moses Brown
    position: C
    G: 34
    GS: 1
    MP: 8
    leeway: -1
    Height: 7-2
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: G Missed
      31-65: 2, 7-10 Foul while shooting
      66-77: "Turnover (Off Foul: 6)"
      78-99: "Basket [A: 78-93]"
    Off Reb: 15
    Def Reb: 13
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-28: Foul while shooting
      29-40: Missed
      41-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 48
    "!": no
  - name: Bones Hyland
    position: PG
    G: 14
    GS: 0
    MP: 19
    leeway: 3
    Height: 6-2
    Scoring: 21.7
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-87: 8-11 Assist
      88-99: "Basket (3P: 7-11) [A: 88-95]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-37: Foul while shooting
      38-61: Missed
      62-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 68
    "!": no
  - name: Brandon Boston Jr.
    position: SF
    G: 22
    GS: 1
    MP: 11
    leeway: -2
    Height: 6-6
    Scoring: 21.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-8)"
      62-72: G Foul while shooting
      73-74: "G Turnover (Off Foul: 6)"
      75-81: 10-12 Assist
      82-99: "Basket (3P: 9-12) [A: 82-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-28: Foul while shooting
      29-62: Missed
      63-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 60
    "!": no
  - name: Moussa Diabaté
    position: C
    G: 22
    GS: 1
    MP: 9
    leeway: -2
    Height: 6-10
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 11)"
      56-65: G Foul while shooting
      66-79: "9 Turnover (Off Foul: 6)"
      80-99: "Basket (3P: 11) [A: 80-94]"
    Off Reb: 10
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-28: Foul while shooting
      29-38: Missed
      39-47: Foul
      48-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 60
    "!": no
  - name: Jason Preston
    position: PG
    G: 14
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-3
    Scoring: 13
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 6-10)"
      30: G Foul while shooting
      31-48: "G Turnover (Off Foul: 6)"
      49-88: 8-10 Assist
      89-99: "Basket (3P: 7-8) [A: 89-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-16: Foul while shooting
      17-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 68
    "!": no
  - name: Xavier Moon
    position: SG
    G: 4
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-0
    Scoring: 12.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-8)"
      47-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-92: 8-12 Assist
      93-99: "Basket (3P: 9-11) [A: 93-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-20: Foul while shooting
      21-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
