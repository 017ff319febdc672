format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.5
home edge: 2.6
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
      05-22: "G Missed (3P: 12)"
      23-45: G Foul while shooting
      46-68: "G Turnover (Off Foul: 6)"
      69-80: 11-12 Assist
      81-99: "Basket [A: 81-96]"
    Off Reb: 9
    Def Reb: 10
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-19: Foul while shooting
      20-40: Missed
      41-48: Foul
      49-71: Block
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
      05-48: "G Missed (3P: 7-11)"
      49-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-84: G Assist
      85-99: "9 Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 1
    Def Reb: 6
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-29: Foul while shooting
      30-61: Missed
      62-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-69: G Assist
      70-99: "9-11 Basket (3P: 8-10) [A: 70-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-23: Foul while shooting
      24-57: Missed
      58-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 1
    "!": no
  - name: Marcus Morris
    position: PF
    G: 65
    GS: 65
    MP: 28
    leeway: 1
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-81: 6-12 Assist
      82-99: "Basket (3P: 7-10) [A: 82-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-24: Foul while shooting
      25-55: Missed
      56-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-10)"
      45-59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-80: G Assist
      81-99: "7-8 Basket (3P: 9-12) [A: 81-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17: Foul while shooting
      18-54: Missed
      55-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-63: "G Missed (3P: 2-12)"
      64: G Foul while shooting
      65-70: "G Turnover (Off Foul: 6)"
      71-88: 12 Assist
      89-99: "Basket (3P: 3-12) [A: 89-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-26: Foul while shooting
      27-45: Missed
      46-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-52: "G Missed (3P: 2, 7-10)"
      53-72: G Foul while shooting
      73-76: "G Turnover (Off Foul: 6)"
      77-85: 6-8 Assist
      86-99: "Basket (3P: 8-11) [A: 86-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-26: Foul while shooting
      27-56: Missed
      57-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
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
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-10)"
      62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-80: G Assist
      81-99: "2, 6-8 Basket (3P: 2, 8-10) [A: 81-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-15: Foul while shooting
      16-59: Missed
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
      53-55: "G Turnover (Off Foul: 6)"
      56-78: 5-12 Assist
      79-99: "Basket (3P: 6-10) [A: 79-96]"
    Off Reb: 3
    Def Reb: 7
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-39: Foul while shooting
      40: Missed
      41-54: Foul
      55-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-42: "G Missed (3P: 8-12)"
      43-55: G Foul while shooting
      56-71: "5-11 Turnover (Off Foul: 6)"
      72-93: Assist
      94-99: "Basket (3P: 7-8) [A: 94-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-24: Foul while shooting
      25-54: Missed
      55-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-49: "G Missed (3P: 5-10)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-79: G Assist
      80-99: "8-12 Basket (3P: 6-12) [A: 80-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-27: Foul while shooting
      28-63: Missed
      64-71: Foul
      72-74: Block
      75-99: "Basket [A: 75-87]"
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
      27-36: G Foul while shooting
      37-53: "G Turnover (Off Foul: 6)"
      54-89: 2, 8-10 Assist
      90-99: "Basket (3P: 9-11) [A: 90-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12: Foul while shooting
      13-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 61
    "!": no
  - name: Amir Coffey
    position: SF
    G: 50
    GS: 9
    MP: 13
    leeway: 0
    Height: 6-7
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 8-11)"
      57-72: G Foul while shooting
      73-78: "5-10 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-22: Foul while shooting
      23-56: Missed
      57-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 5-10)"
      61-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "11-12 Basket (3P: 6-10) [A: 81-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-16: Foul while shooting
      17-50: Missed
      51-54: Foul
      55-68: Block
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
      05-08: G Missed
      09-33: G Foul while shooting
      34-57: "G Turnover (Off Foul: 6)"
      58-84: 6-11 Assist
      85-99: "Basket [A: 85-97]"
    Off Reb: 8
    Def Reb: 12
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-25: Foul while shooting
      26-49: Missed
      50-59: Foul
      60-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-29: G Missed
      30-66: 2, 7-10 Foul while shooting
      67-71: "Turnover (Off Foul: 6)"
      72-99: "Basket [A: 72-94]"
    Off Reb: 15
    Def Reb: 13
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-12)"
      06-27: Foul while shooting
      28-40: Missed
      41-53: Foul
      54-76: Block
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
      00-04: G Foul
      05-61: "G Missed (3P: 5-9)"
      62-64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-86: 6-8 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-57: Missed
      58-70: Foul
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
      00-04: G Foul
      05-60: "G Missed (3P: 7-8)"
      61-77: 4-11 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket (3P: 9-12) [A: 86-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-31: Foul while shooting
      32-63: Missed
      64-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 11)"
      60-72: 7-11 Foul while shooting
      73-85: "Turnover (Off Foul: 6)"
      86-99: "Basket (3P: 11) [A: 86-97]"
    Off Reb: 10
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-21: Foul while shooting
      22-37: Missed
      38-43: Foul
      44-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-43: "G Missed (3P: 2, 7-12)"
      44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-88: 11 Assist
      89-99: "Basket (3P: 7-8) [A: 89-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-17: Foul while shooting
      18-59: Missed
      60-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-59: "G Missed (3P: 7-8)"
      60-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-91: 10-12 Assist
      92-99: "Basket (3P: 9-11) [A: 92-98]"
    Off Reb: 2
    Def Reb: 4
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
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
