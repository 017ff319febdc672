format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
stays: Reggie Jackson (1 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2), Eric Gordon (2 of 2), Mason Plumlee (2 of 2), Moses Brown (1 of 2), Bones Hyland (2 of 2)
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
    leeway: 4
    Height: 7-0
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12%66)"
      17-39: G Foul while shooting
      40-66: "G Turnover (Off Foul: 6)"
      67-79: 2, 9-10 Assist
      80-99: "Basket [A: 80-94]"
    Off Reb: 9
    Def Reb: 11
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-20: Foul while shooting
      21-42: Missed
      43-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Paul George
    position: SF
    G: 56
    GS: 56
    MP: 35
    leeway: 4
    Height: 6-8
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-11)"
      45-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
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
      00-14: "Turnover (Steal: 4-11)"
      15-27: Foul while shooting
      28-58: Missed
      59-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 26
    "!": yes
  - name: Terance Mann
    position: SG
    G: 81
    GS: 36
    MP: 23
    leeway: -1
    Height: 6-6
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-11)"
      42-46: G Foul while shooting
      47-55: "G Turnover (Off Foul: 6)"
      56-67: G Assist
      68-99: "7-8 Basket (3P: 8-10) [A: 68-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-25: Foul while shooting
      26-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 1
    "!": no
  - name: Marcus Morris
    position: PF
    G: 65
    GS: 65
    MP: 28
    leeway: 0
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-9)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-73: G Assist
      74-99: "10-11 Basket (3P: 2, 6-8) [A: 74-92]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-18: Foul while shooting
      19-54: Missed
      55-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    leeway: 2
    Height: 6-6
    Scoring: 28.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-8)"
      40-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "6-8 Basket (3P: 9-12) [A: 76-91]"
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
      17-52: Missed
      53-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-55: "G Missed (3P: 2-12)"
      56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-88: 10-11 Assist
      89-99: "Basket (3P: 2-12) [A: 89-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-25: Foul while shooting
      26-44: Missed
      45-51: Foul
      52-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 4
    "!": no
  - name: Norman Powell
    position: SG
    G: 60
    GS: 8
    MP: 26
    leeway: -2
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-11)"
      49-65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-79: G Assist
      80-99: "11 Basket (3P: 8-12) [A: 80-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-26: Foul while shooting
      27-54: Missed
      55-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 22
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 52
    GS: 38
    MP: 26
    leeway: -2
    Height: 6-2
    Scoring: 16.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-10)"
      60: G Foul while shooting
      61-74: "G Turnover (Off Foul: 6)"
      75-78: G Assist
      79-99: "2, 7-10 Basket (3P: 8-11) [A: 79-93]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-13: Foul while shooting
      14-59: Missed
      60-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 30
    "!": no
  - name: Robert Covington
    position: PF
    G: 48
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-7
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-11)"
      52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-83: 7-11 Assist
      84-99: "Basket (3P: 6-10) [A: 84-95]"
    Off Reb: 3
    Def Reb: 7
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 34
    "!": no
  - name: John Wall
    position: PG
    G: 34
    GS: 3
    MP: 22
    leeway: -2
    Height: 6-3
    Scoring: 20.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43-51: G Foul while shooting
      52-69: "4-12 Turnover (Off Foul: 6)"
      70-89: Assist
      90-99: "Basket (3P: 9-12) [A: 90-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-16: Foul while shooting
      17-55: Missed
      56-58: Foul
      59-68: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-10)"
      52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "2, 7-10 Basket (3P: 6-11) [A: 75-93]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-24: Foul while shooting
      25-61: Missed
      62-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-26: "G Missed (3P: 8-12)"
      27-38: G Foul while shooting
      39-60: "G Turnover (Off Foul: 6)"
      61-85: 2, 9-10 Assist
      86-99: "Basket (3P: 9-11) [A: 86-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12: Foul while shooting
      13-55: Missed
      56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 8-10)"
      51-70: G Foul while shooting
      71-81: "7-12 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-12)"
      06-23: Foul while shooting
      24-57: Missed
      58-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-54: "G Missed (3P: 2, 5-10)"
      55-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "2, 9-10 Basket (3P: 5-9) [A: 77-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-18: Foul while shooting
      19-53: Missed
      54-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-07: G Missed
      08-30: G Foul while shooting
      31-57: "G Turnover (Off Foul: 6)"
      58-85: 5-9 Assist
      86-99: "Basket [A: 86-96]"
    Off Reb: 8
    Def Reb: 12
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-31: Foul while shooting
      32-53: Missed
      54-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 59
    "!": no
  - name: Moses Brown
    position: C
    G: 34
    GS: 1
    MP: 8
    leeway: -2
    Height: 7-2
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: G Missed
      25-57: 5-10 Foul while shooting
      58-71: "Turnover (Off Foul: 6)"
      72-75: Assist
      76-99: "Basket [A: 76-92]"
    Off Reb: 15
    Def Reb: 14
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-11)"
      06-27: Foul while shooting
      28-43: Missed
      44-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 48
    "!": no
  - name: Bones Hyland
    position: PG
    G: 14
    GS: 0
    MP: 19
    leeway: 2
    Height: 6-2
    Scoring: 21.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-10)"
      51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-83: 5-9 Assist
      84-99: "Basket (3P: 7-11) [A: 84-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-37: Foul while shooting
      38-59: Missed
      60-69: Foul
      70-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-54: "G Missed (3P: 9-12)"
      55-65: G Foul while shooting
      66-69: "G Turnover (Off Foul: 6)"
      70-78: 5-9 Assist
      79-99: "Basket (3P: 7-8) [A: 79-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-28: Foul while shooting
      29-63: Missed
      64-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 11)"
      51-60: G Foul while shooting
      61-76: "8-11 Turnover (Off Foul: 6)"
      77-80: Assist
      81-99: "Basket (3P: 11) [A: 81-94]"
    Off Reb: 10
    Def Reb: 5
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-29: Foul while shooting
      30-42: Missed
      43-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 60
    "!": no
  - name: Jason Preston
    position: PG
    G: 14
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-3
    Scoring: 13
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 2, 7-12)"
      33: G Foul while shooting
      34-51: "G Turnover (Off Foul: 6)"
      52-86: 7-8 Assist
      87-99: "Basket (3P: 7-8) [A: 87-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-20: Foul while shooting
      21-59: Missed
      60-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-48: "G Missed (3P: 7-8)"
      49-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-93: 2, 8-10 Assist
      94-99: "Basket (3P: 9-11) [A: 94-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-19: Foul while shooting
      20-54: Missed
      55-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
