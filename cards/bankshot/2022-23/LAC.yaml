format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 3
swing bonus: 3
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      06-21: "G Missed (3P: 12%76)"
      22-43: G Foul while shooting
      44-62: "G Turnover (Off Foul: 6)"
      63-73: 6-10 Assist
      74-99: "Basket [A: 74-96]"
    Off Reb: 8
    Def Reb: 10
    Assist: 5
    3PG: none
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-20: Foul while shooting
      21-38: Missed
      39-47: Foul
      48-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Paul George
    position: SF
    G: 56
    GS: 56
    MP: 35
    leeway: 1
    Height: 6-8
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-11)"
      52-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-84: G Assist
      85-99: "9 Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-58: Missed
      59-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 2, 7-10)"
      51-53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-70: G Assist
      71-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 71-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-24: Foul while shooting
      25-56: Missed
      57-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 6-10)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-80: 5-10 Assist
      81-99: "Basket (3P: 6-8) [A: 81-97]"
    Off Reb: 0
    Def Reb: 4
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13-21: Foul while shooting
      22-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    leeway: -2
    Height: 6-6
    Scoring: 28.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 2, 8-10)"
      46-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "2, 8-10 Basket (3P: 9-12) [A: 79-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-19: Foul while shooting
      20-53: Missed
      54: Foul
      55-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 30
    "!": no
  - name: Nicolas Batum
    position: PF
    G: 78
    GS: 19
    MP: 22
    leeway: 1
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2-12)"
      68: G Foul while shooting
      69-71: "2, 5-12 Turnover (Off Foul: 6)"
      72-87: Assist
      88-99: "Basket (3P: 3-12) [A: 88-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-24: Foul while shooting
      25-43: Missed
      44-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 4
    "!": no
  - name: Norman Powell
    position: SG
    G: 60
    GS: 8
    MP: 26
    leeway: -1
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54-71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-81: 4-11 Assist
      82-99: "Basket (3P: 6-8) [A: 82-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-30: Foul while shooting
      31-56: Missed
      57-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 22
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 52
    GS: 38
    MP: 26
    leeway: -4
    Height: 6-2
    Scoring: 16.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-76: "G Turnover (Off Foul: 6)"
      77: G Assist
      78-99: "7-11 Basket (3P: 8-11) [A: 78-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-12: Foul while shooting
      13-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 30
    "!": no
  - name: Robert Covington
    position: PF
    G: 48
    GS: 0
    MP: 16
    leeway: 1
    Height: 6-7
    Scoring: 14.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 5-12)"
      59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-80: 6-10 Assist
      81-99: "Basket (3P: 5-9) [A: 81-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-41: Foul while shooting
      42: Missed
      43-56: Foul
      57-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 34
    "!": no
  - name: John Wall
    position: PG
    G: 34
    GS: 3
    MP: 22
    leeway: 0
    Height: 6-3
    Scoring: 20.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-8)"
      40-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-92: 9 Assist
      93-99: "Basket (3P: 7-8) [A: 93-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-20: Foul while shooting
      21-52: Missed
      53-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 48
    "!": no
  - name: Luke Kennard
    position: SG
    G: 35
    GS: 11
    MP: 21
    leeway: -2
    Height: 6-5
    Scoring: 15
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 5-10)"
      57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-75: G Assist
      76-99: "2, 7-10 Basket (3P: 6-12) [A: 76-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-25: Foul while shooting
      26-59: Missed
      60-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-32: "G Missed (3P: 8-11)"
      33-41: G Foul while shooting
      42-62: "G Turnover (Off Foul: 6)"
      63-91: 10-11 Assist
      92-99: "Basket (3P: 9-11) [A: 92-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13: Foul while shooting
      14-52: Missed
      53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-55: "G Missed (3P: 2, 8-10)"
      56-75: G Foul while shooting
      76-77: "6-12 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-23: Foul while shooting
      24-55: Missed
      56-66: Foul
      67-73: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2, 5-10)"
      59-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "9 Basket (3P: 6-11) [A: 80-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-19: Foul while shooting
      20-46: Missed
      47-51: Foul
      52-69: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-07: G Missed
      08-29: G Foul while shooting
      30-53: "G Turnover (Off Foul: 6)"
      54-84: 5-10 Assist
      85-99: "Basket [A: 85-98]"
    Off Reb: 7
    Def Reb: 11
    Assist: 12
    3PG: none
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-24: Foul while shooting
      25-51: Missed
      52-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: G Missed
      29-66: 2, 7-10 Foul while shooting
      67-72: "Turnover (Off Foul: 6)"
      73-74: Assist
      75-99: "Basket [A: 75-95]"
    Off Reb: 15
    Def Reb: 13
    Assist: 4
    3PG: none
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-11)"
      06-28: Foul while shooting
      29-31: Missed
      32-45: Foul
      46-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 6-11)"
      60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-81: 2, 7-12 Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-42: Foul while shooting
      43-56: Missed
      57-70: Foul
      71-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 68
    "!": no
  - name: Brandon Boston Jr.
    position: SF
    G: 22
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-6
    Scoring: 21.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 9-11)"
      61-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-84: 9 Assist
      85-99: "Basket (3P: 9-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-35: Foul while shooting
      36-64: Missed
      65-76: Foul
      77-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 12)"
      58-73: 7-12 Foul while shooting
      74-83: "Turnover (Off Foul: 6)"
      84-99: "Basket (3P: 11) [A: 84-97]"
    Off Reb: 10
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-15: Foul while shooting
      16-37: Missed
      38-40: Foul
      41-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-31: "G Missed (3P: 6-10)"
      32: G Foul while shooting
      33-50: "G Turnover (Off Foul: 6)"
      51-95: 9-11 Assist
      96-99: "Basket (3P: 7-8) [A: 96-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-13: Foul while shooting
      14-59: Missed
      60-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-61: "G Missed (3P: 7-8)"
      62-66: G Foul while shooting
      67-75: "4-12 Turnover (Off Foul: 6)"
      76-92: Assist
      93-99: "Basket (3P: 9-11) [A: 93-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-17: Foul while shooting
      18-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
