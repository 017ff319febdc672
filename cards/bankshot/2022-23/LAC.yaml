format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 3.2
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -2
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
    leeway: 1
    Height: 7-0
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: "G Missed (3P: 12)"
      21-44: G Foul while shooting
      45-62: "G Turnover (Off Foul: 6)"
      63-76: 7-10 Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 8
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-20: Foul while shooting
      21-37: Missed
      38-45: Foul
      46-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Paul George
    position: SF
    G: 56
    GS: 56
    MP: 35
    leeway: 2
    Height: 6-8
    Scoring: 27.2
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-82: G Assist
      83-99: "2, 9-10 Basket (3P: 8-12) [A: 83-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-31: Foul while shooting
      32-58: Missed
      59-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-43: "G Missed (3P: 7-12)"
      44-48: G Foul while shooting
      49-55: "G Turnover (Off Foul: 6)"
      56-68: G Assist
      69-99: "9-12 Basket (3P: 7-8) [A: 69-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-21: Foul while shooting
      22-55: Missed
      56-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 2, 7-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "12 Basket (3P: 2, 6-8) [A: 77-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-23: Foul while shooting
      24-52: Missed
      53-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    leeway: -3
    Height: 6-6
    Scoring: 28.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 8-10)"
      43-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-77: G Assist
      78-99: "8-11 Basket (3P: 9-12) [A: 78-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-20: Foul while shooting
      21-48: Missed
      49: Foul
      50-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 30
    "!": no
  - name: Nicolas Batum
    position: PF
    G: 78
    GS: 19
    MP: 22
    leeway: -1
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2-12)"
      63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-88: 12 Assist
      89-99: "Basket (3P: 2-12) [A: 89-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-28: Foul while shooting
      29-38: Missed
      39-47: Foul
      48-73: Block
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
      05-48: "G Missed (3P: 7-10)"
      49-67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-81: 4-11 Assist
      82-99: "Basket (3P: 8-12) [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-28: Foul while shooting
      29-53: Missed
      54-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-76: "G Turnover (Off Foul: 6)"
      77-78: G Assist
      79-99: "2, 7-10 Basket (3P: 8-12) [A: 79-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-15: Foul while shooting
      16-58: Missed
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
    leeway: 2
    Height: 6-7
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-11)"
      54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-82: 7-10 Assist
      83-99: "Basket (3P: 5-9) [A: 83-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-39: Foul while shooting
      40: Missed
      41-52: Foul
      53-93: Block
      94-99: "Basket [A: 94-96]"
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
      00-05: G Foul
      06-44: "G Missed (3P: 6-8)"
      45-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-88: 12 Assist
      89-99: "Basket (3P: 7-8) [A: 89-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-23: Foul while shooting
      24-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 48
    "!": no
  - name: Luke Kennard
    position: SG
    G: 35
    GS: 11
    MP: 21
    leeway: -1
    Height: 6-5
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 5-10)"
      50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "2, 7-10 Basket (3P: 6-10) [A: 75-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-23: Foul while shooting
      24-59: Missed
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
    leeway: 4
    Height: 6-4
    Scoring: 20.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 8-12)"
      28-37: G Foul while shooting
      38-56: "G Turnover (Off Foul: 6)"
      57-84: 2, 8-10 Assist
      85-99: "Basket (3P: 9-11) [A: 85-96]"
    Off Reb: 5
    Def Reb: 6
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15: Foul while shooting
      16-51: Missed
      52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 61
    "!": no
  - name: Amir Coffey
    position: SF
    G: 50
    GS: 9
    MP: 13
    leeway: -1
    Height: 6-7
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 8-10)"
      51-68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-97: 10-12 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-25: Foul while shooting
      26-55: Missed
      56-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 32
    "!": no
  - name: Eric Gordon
    position: SG
    G: 22
    GS: 11
    MP: 25
    leeway: 2
    Height: 6-3
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "2, 8-10 Basket (3P: 5-9) [A: 72-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-20: Foul while shooting
      21-46: Missed
      47-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-07: G Missed
      08-31: G Foul while shooting
      32-57: "G Turnover (Off Foul: 6)"
      58-82: 5-10 Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 8
    Def Reb: 11
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-28: Foul while shooting
      29-49: Missed
      50-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 59
    "!": no
  - name: Moses Brown
    position: C
    G: 34
    GS: 1
    MP: 8
    leeway: 0
    Height: 7-2
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-29: G Missed
      30-63: 7-12 Foul while shooting
      64-72: "Turnover (Off Foul: 6)"
      73: Assist
      74-99: "Basket [A: 74-95]"
    Off Reb: 15
    Def Reb: 13
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-28: Foul while shooting
      29-33: Missed
      34-47: Foul
      48-75: Block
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
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-9)"
      54: G Foul while shooting
      55-56: "G Turnover (Off Foul: 6)"
      57-80: 5-10 Assist
      81-99: "Basket (3P: 2, 7-10) [A: 81-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-58: Missed
      59-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 68
    "!": no
  - name: Brandon Boston Jr.
    position: SF
    G: 22
    GS: 1
    MP: 11
    leeway: 1
    Height: 6-6
    Scoring: 21.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 9-12)"
      56-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-85: 8-10 Assist
      86-99: "Basket (3P: 9-11) [A: 86-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-33: Foul while shooting
      34-64: Missed
      65-72: Foul
      73-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 60
    "!": no
  - name: Moussa Diabaté
    position: C
    G: 22
    GS: 1
    MP: 9
    leeway: -1
    Height: 6-10
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 11)"
      50-63: G Foul while shooting
      64-78: "2, 9-10 Turnover (Off Foul: 6)"
      79-99: "Basket (3P: 11) [A: 79-96]"
    Off Reb: 10
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-22: Foul while shooting
      23-46: Missed
      47-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-33: "G Missed (3P: 5-9)"
      34: G Foul while shooting
      35-51: "G Turnover (Off Foul: 6)"
      52-87: 7-8 Assist
      88-99: "Basket (3P: 7-8) [A: 88-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-17: Foul while shooting
      18-57: Missed
      58-63: Foul
      64-67: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-8)"
      53-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-85: 2, 6-8 Assist
      86-99: "Basket (3P: 9-11) [A: 86-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-18: Foul while shooting
      19-52: Missed
      53-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
