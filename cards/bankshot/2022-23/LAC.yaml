format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-11)"
    45-54: G Foul while shooting
    55-67: "G Turnover (Off Foul: 6)"
    68-77: G Assist
    78-99: "Basket (3P: 2, 8-10) [A: 78-87]"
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
    19-52: Missed
    53-58: Foul
    59-67: Block
    68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-27: "G Missed (3P: 12%44)"
      28-45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-67: G Assist
      68-99: "11 Basket [A: 68-82]"
    Off Reb: 7
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-20: Foul while shooting
      21-36: Missed
      37-43: Foul
      44-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-41: "G Missed (3P: 7-12)"
      42-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-83: G Assist
      84-99: "10-12 Basket (3P: 8-12) [A: 84-89]"
    Off Reb: 2
    Def Reb: 6
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-20: Foul while shooting
      21-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-43: "G Missed (3P: 7-12)"
      44-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "10-11 Basket (3P: 8-10) [A: 74-85]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-17: Foul while shooting
      18-54: Missed
      55-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 1
    "!": no
  - name: Marcus Morris
    position: PF
    G: 65
    GS: 65
    MP: 28
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 6-10)"
      67-68: G Foul while shooting
      69-72: "G Turnover (Off Foul: 6)"
      73-79: 6-11 Assist
      80-99: "Basket (3P: 7-10) [A: 80-88]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-16: Foul while shooting
      17-54: Missed
      55-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 17
    "!": no
  - name: Kawhi Leonard
    position: SF
    G: 52
    GS: 50
    MP: 34
    Height: 6-6
    Scoring: 28.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-12)"
      44-56: G Foul while shooting
      57-61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "2, 6-8 Basket (3P: 9-12) [A: 75-84]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-14: Foul while shooting
      15-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-61: "G Missed (3P: 2-12)"
      62-63: G Foul while shooting
      64-73: "5-10 Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket (3P: 4-12) [A: 82-89]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-19: Foul while shooting
      20-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 4
    "!": no
  - name: Norman Powell
    position: SG
    G: 60
    GS: 8
    MP: 26
    Height: 6-3
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 7-11)"
      46-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "11 Basket (3P: 8-11) [A: 80-87]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-18: Foul while shooting
      19-55: Missed
      56-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-82]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 7-12)"
      53-54: G Foul while shooting
      55-70: "G Turnover (Off Foul: 6)"
      71-85: G Assist
      86-99: "7-8 Basket (3P: 8-12) [A: 86-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-16: Foul while shooting
      17-59: Missed
      60-63: Foul
      64-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 30
    "!": no
  - name: Robert Covington
    position: PF
    G: 48
    GS: 0
    MP: 16
    Height: 6-7
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-10)"
      56-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-79: 6-8 Assist
      80-99: "Basket (3P: 2, 7-12) [A: 80-88]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-26: Foul while shooting
      27-40: Missed
      41-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 34
    "!": no
  - name: John Wall
    position: PG
    G: 34
    GS: 3
    MP: 22
    Height: 6-3
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-34: "G Missed (3P: 6-8)"
      35-46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-91: 11 Assist
      92-99: "Basket (3P: 9-12) [A: 92-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-19: Foul while shooting
      20-53: Missed
      54-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-57: "G Missed (3P: 5-10)"
      58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "2, 7-10 Basket (3P: 6-11) [A: 76-86]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-15: Foul while shooting
      16-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 47
    "!": no
  - name: Russell Westbrook
    position: PG
    G: 21
    GS: 21
    MP: 30
    Height: 6-4
    Scoring: 20.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 8-12)"
      29-37: G Foul while shooting
      38-60: "G Turnover (Off Foul: 6)"
      61-87: 2, 9-10 Assist
      88-99: "Basket (3P: 9-11) [A: 88-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-16: Foul while shooting
      17-52: Missed
      53-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 61
    "!": no
  - name: Amir Coffey
    position: SF
    G: 50
    GS: 9
    MP: 13
    Height: 6-7
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 8-11)"
      52-68: G Foul while shooting
      69-78: "5-12 Turnover (Off Foul: 6)"
      79-88: Assist
      89-99: "Basket (3P: 2, 9-10) [A: 89-93]"
    Off Reb: 2
    Def Reb: 2
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-16: Foul while shooting
      17-56: Missed
      57-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      06-53: "G Missed (3P: 5-11)"
      54-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "10-12 Basket (3P: 5-9) [A: 79-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-13: Foul while shooting
      14-52: Missed
      53-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-05: G Foul
      06-18: G Missed
      19-40: G Foul while shooting
      41-64: "G Turnover (Off Foul: 6)"
      65-74: G Assist
      75-99: "11-12 Basket [A: 75-86]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-24: Foul while shooting
      25-48: Missed
      49-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-05: G Foul
      06-29: G Missed
      30-58: 5-9 Foul while shooting
      59-67: "Turnover (Off Foul: 6)"
      68-71: Assist
      72-99: "Basket [A: 72-83]"
    Off Reb: 11
    Def Reb: 9
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-23: Foul while shooting
      24-37: Missed
      38-47: Foul
      48-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-55: "G Missed (3P: 6-11)"
      56-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-85: 8-11 Assist
      86-99: "Basket (3P: 7-11) [A: 86-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-23: Foul while shooting
      24-56: Missed
      57-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-55: "G Missed (3P: 9-12)"
      56-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-83: 9-10 Assist
      84-99: "Basket (3P: 9-12) [A: 84-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-19: Foul while shooting
      20-59: Missed
      60-65: Foul
      66-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 60
    "!": no
  - name: Moussa Diabaté
    position: C
    G: 22
    GS: 1
    MP: 9
    Height: 6-10
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 11)"
      46-57: G Foul while shooting
      58-71: "5-9 Turnover (Off Foul: 6)"
      72-76: Assist
      77-99: "Basket (3P: 11) [A: 77-87]"
    Off Reb: 9
    Def Reb: 4
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-18: Foul while shooting
      19-42: Missed
      43-47: Foul
      48-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 60
    "!": no
  - name: Jason Preston
    position: PG
    G: 14
    GS: 0
    MP: 9
    Height: 6-3
    Scoring: 13
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 2, 7-12)"
      46-47: G Foul while shooting
      48-65: "5-11 Turnover (Off Foul: 6)"
      66-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-14: Foul while shooting
      15-57: Missed
      58-60: Foul
      61-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 68
    "!": no
  - name: Xavier Moon
    position: SG
    G: 4
    GS: 0
    MP: 5
    Height: 6-0
    Scoring: 12.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-8)"
      53-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-83: 2, 8-10 Assist
      84-99: "Basket (3P: 9-11) [A: 84-90]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-17: Foul while shooting
      18-53: Missed
      54-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
