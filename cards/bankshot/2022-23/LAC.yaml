format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 7-0
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-14: "G Missed (3P: 12%72)"
      15-40: G Foul while shooting
      41-64: "G Turnover (Off Foul: 6)"
      65-76: 8-12 Assist
      77-99: "Basket [A: 77-94]"
    Off Reb: 7
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-12)"
      06-16: Foul while shooting
      17-38: Missed
      39-45: Foul
      46-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 6
    "!": no
  - name: Paul George
    position: SF
    G: 56
    GS: 56
    MP: 35
    Height: 6-8
    Scoring: 27.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-11)"
      46-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "2, 8-10 Basket (3P: 8-12) [A: 79-93]"
    Off Reb: 2
    Def Reb: 6
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-23: Foul while shooting
      24-57: Missed
      58-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": yes
  - name: Terance Mann
    position: SG
    G: 81
    GS: 36
    MP: 23
    Height: 6-6
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-11)"
      43-50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-65: G Assist
      66-99: "8-10 Basket (3P: 7-8) [A: 66-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-20: Foul while shooting
      21-54: Missed
      55-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 1
    "!": no
  - name: Marcus Morris
    position: PF
    G: 65
    GS: 65
    MP: 28
    Height: 6-8
    Scoring: 15.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 6-10)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "10-12 Basket (3P: 6-8) [A: 73-93]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-19: Foul while shooting
      20-53: Missed
      54-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    Height: 6-6
    Scoring: 28.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-10)"
      39-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "7-10 Basket (3P: 9-12) [A: 74-92]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15: Foul while shooting
      16-50: Missed
      51: Foul
      52-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 30
    "!": no
  - name: Nicolas Batum
    position: PF
    G: 78
    GS: 19
    MP: 22
    Height: 6-7
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2-12)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-85: 9 Assist
      86-99: "Basket (3P: 2-12) [A: 86-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-23: Foul while shooting
      24-42: Missed
      43-49: Foul
      50-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 4
    "!": no
  - name: Norman Powell
    position: SG
    G: 60
    GS: 8
    MP: 26
    Height: 6-3
    Scoring: 25.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 7-10)"
      48-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-80: G Assist
      81-99: "Basket (3P: 8-12) [A: 81-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-26: Foul while shooting
      27-54: Missed
      55-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 52
    GS: 38
    MP: 26
    Height: 6-2
    Scoring: 16.8
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-10)"
      53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-72: G Assist
      73-99: "6-10 Basket (3P: 8-11) [A: 73-93]"
    Off Reb: 1
    Def Reb: 3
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
      62-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 30
    "!": no
  - name: Robert Covington
    position: PF
    G: 48
    GS: 0
    MP: 16
    Height: 6-7
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 5-11)"
      47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-79: 5-10 Assist
      80-99: "Basket (3P: 6-10) [A: 80-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-33: Foul while shooting
      34-36: Missed
      37-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 34
    "!": no
  - name: John Wall
    position: PG
    G: 34
    GS: 3
    MP: 22
    Height: 6-3
    Scoring: 20.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-8)"
      38-51: G Foul while shooting
      52-68: "3-12 Turnover (Off Foul: 6)"
      69-87: Assist
      88-99: "Basket (3P: 9-12) [A: 88-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-20: Foul while shooting
      21-53: Missed
      54-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 48
    "!": no
  - name: Luke Kennard
    position: SG
    G: 35
    GS: 11
    MP: 21
    Height: 6-5
    Scoring: 15
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-10)"
      51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "2, 7-10 Basket (3P: 6-11) [A: 75-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-19: Foul while shooting
      20-58: Missed
      59-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 47
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 21
    GS: 21
    MP: 30
    Height: 6-4
    Scoring: 20.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 8-12)"
      29-36: G Foul while shooting
      37-58: "G Turnover (Off Foul: 6)"
      59-82: 8-10 Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13: Foul while shooting
      14-50: Missed
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 61
    "!": no
  - name: Amir Coffey
    position: SF
    G: 50
    GS: 9
    MP: 13
    Height: 6-7
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 8-12)"
      58-76: G Foul while shooting
      77-84: "11 Turnover (Off Foul: 6)"
      85-91: Assist
      92-99: "Basket (3P: 9-11) [A: 92-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-19: Foul while shooting
      20-54: Missed
      55-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 32
    "!": no
  - name: Eric Gordon
    position: SG
    G: 22
    GS: 11
    MP: 25
    Height: 6-3
    Scoring: 17.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 5-10)"
      55-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-99: "2, 6-8 Basket (3P: 5-9) [A: 66-91]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-12: Foul while shooting
      13-48: Missed
      49-50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 60
    "!": no
  - name: Mason Plumlee
    position: C
    G: 23
    GS: 4
    MP: 20
    Height: 7-0
    Scoring: 14.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-35: G Foul while shooting
      36-63: "G Turnover (Off Foul: 6)"
      64-80: 5-10 Assist
      81-99: "Basket [A: 81-95]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-26: Foul while shooting
      27-48: Missed
      49-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 59
    "!": no
  - name: Moses Brown
    position: C
    G: 34
    GS: 1
    MP: 8
    Height: 7-2
    Scoring: 20.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: G Missed
      20-60: 6-12 Foul while shooting
      61-74: "Turnover (Off Foul: 6)"
      75-99: "Basket [A: 75-93]"
    Off Reb: 11
    Def Reb: 9
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 9-10)"
      06-28: Foul while shooting
      29-36: Missed
      37-49: Foul
      50-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 48
    "!": no
  - name: Bones Hyland
    position: PG
    G: 14
    GS: 0
    MP: 19
    Height: 6-2
    Scoring: 21.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59: G Foul while shooting
      60-64: "G Turnover (Off Foul: 6)"
      65-75: 4-12 Assist
      76-99: "Basket (3P: 7-11) [A: 76-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-36: Foul while shooting
      37-58: Missed
      59-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 68
    "!": no
  - name: Brandon Boston Jr.
    position: SF
    G: 22
    GS: 1
    MP: 11
    Height: 6-6
    Scoring: 21.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 9-12)"
      54-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-81: 2, 6-8 Assist
      82-99: "Basket (3P: 7-8) [A: 82-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-34: Foul while shooting
      35-63: Missed
      64-74: Foul
      75-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 60
    "!": no
  - name: Moussa Diabaté
    position: C
    G: 22
    GS: 1
    MP: 9
    Height: 6-10
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 11-12)"
      45-58: G Foul while shooting
      59-74: "2, 7-10 Turnover (Off Foul: 6)"
      75: Assist
      76-99: "Basket (3P: 11) [A: 76-94]"
    Off Reb: 9
    Def Reb: 4
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-25: Foul while shooting
      26-41: Missed
      42-49: Foul
      50-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 60
    "!": no
  - name: Jason Preston
    position: PG
    G: 14
    GS: 0
    MP: 9
    Height: 6-3
    Scoring: 13
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 5-9)"
      36: G Foul while shooting
      37-53: "G Turnover (Off Foul: 6)"
      54-81: 7-8 Assist
      82-99: "Basket (3P: 8-10) [A: 82-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-10: Foul while shooting
      11-57: Missed
      58: Foul
      59-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 68
    "!": no
  - name: Xavier Moon
    position: SG
    G: 4
    GS: 0
    MP: 5
    Height: 6-0
    Scoring: 12.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 7-8)"
      45-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-86: 7-11 Assist
      87-99: "Basket (3P: 9-11) [A: 87-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-22: Foul while shooting
      23-54: Missed
      55-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
