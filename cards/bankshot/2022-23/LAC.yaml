format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: t1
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
      00-04: G Foul
      05-15: "G Missed (3P: 12)"
      16-38: G Foul while shooting
      39-63: "G Turnover (Off Foul: 6)"
      64-75: 7-10 Assist
      76-99: "Basket [A: 76-95]"
    Off Reb: 8
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-17: Foul while shooting
      18-40: Missed
      41-46: Foul
      47-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-44: "G Missed (3P: 7-11)"
      45-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-78: G Assist
      79-99: "2, 8-10 Basket (3P: 8-12) [A: 79-94]"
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
      24-58: Missed
      59-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-40: "G Missed (3P: 7-11)"
      41-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-65: G Assist
      66-99: "8-10 Basket (3P: 8-10) [A: 66-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-35
    3PM: 36-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-20: Foul while shooting
      21-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-60: "G Missed (3P: 2, 7-12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "10-12 Basket (3P: 2, 6-8) [A: 73-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-19: Foul while shooting
      20-54: Missed
      55-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-37: "G Missed (3P: 8-10)"
      38-53: G Foul while shooting
      54-58: "G Turnover (Off Foul: 6)"
      59-71: G Assist
      72-99: "2, 7-10 Basket (3P: 9-12) [A: 72-93]"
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
      17-48: Missed
      49-64: Block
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
      05-54: "G Missed (3P: 2-12)"
      55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-82: 8-10 Assist
      83-99: "Basket (3P: 2-12) [A: 83-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 10
    3PG: 00-21
    2PG: 22-28
    3PM: 29-88
    2PM: 89-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-24: Foul while shooting
      25-44: Missed
      45-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-04: G Foul
      05-44: "G Missed (3P: 7-11)"
      45-61: G Foul while shooting
      62-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "11-12 Basket (3P: 8-12) [A: 79-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-10
    2PG: 11-32
    3PM: 33-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-25: Foul while shooting
      26-52: Missed
      53-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 22
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 52
    GS: 38
    MP: 26
    Height: 6-2
    Scoring: 16.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-10)"
      56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-76: G Assist
      77-99: "7-12 Basket (3P: 8-11) [A: 77-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-14: Foul while shooting
      15-58: Missed
      59-60: Foul
      61-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-52: "G Missed (3P: 5-12)"
      53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-80: 2, 7-12 Assist
      81-99: "Basket (3P: 6-10) [A: 81-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-33: Foul while shooting
      34-36: Missed
      37-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-86]"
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
      00-04: G Foul
      05-38: "G Missed (3P: 6-8)"
      39-51: G Foul while shooting
      52-67: "G Turnover (Off Foul: 6)"
      68-88: 12 Assist
      89-99: "Basket (3P: 7-8) [A: 89-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 30
    3PG: 00-06
    2PG: 07-28
    3PM: 29-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-18: Foul while shooting
      19-53: Missed
      54-56: Foul
      57-66: Block
      67-99: "Basket [A: 67-81]"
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
      52-60: "G Turnover (Off Foul: 6)"
      61-72: G Assist
      73-99: "7-12 Basket (3P: 6-12) [A: 73-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-20: Foul while shooting
      21-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-29: "G Missed (3P: 8-11)"
      30-38: G Foul while shooting
      39-58: "G Turnover (Off Foul: 6)"
      59-81: 8-10 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12: Foul while shooting
      13-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-59: "G Missed (3P: 8-11)"
      60-77: 3-12 Foul while shooting
      78-86: "Turnover (Off Foul: 6)"
      87-93: Assist
      94-99: "Basket (3P: 9-12) [A: 94-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-22: Foul while shooting
      23-57: Missed
      58-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-99: "8-12 Basket (3P: 6-11) [A: 70-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-12: Foul while shooting
      13-47: Missed
      48: Foul
      49-63: Block
      64-99: "Basket [A: 64-79]"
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
      06-36: G Foul while shooting
      37-66: "G Turnover (Off Foul: 6)"
      67-82: 2, 7-12 Assist
      83-99: "Basket [A: 83-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-28: Foul while shooting
      29-49: Missed
      50-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 59
    "!": no
  - name: Moses Brown
    position: C
    G: 34
    GS: 1
    MP: 8
    Height: 7-2
    Scoring: 20.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: G Missed
      22-60: 6-11 Foul while shooting
      61-74: "Turnover (Off Foul: 6)"
      75-99: "Basket [A: 75-94]"
    Off Reb: 12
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
      76-99: "Basket [A: 76-86]"
    INJ: 48
    "!": no
  - name: Bones Hyland
    position: PG
    G: 14
    GS: 0
    MP: 19
    Height: 6-2
    Scoring: 21.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-9)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-78: 6-11 Assist
      79-99: "Basket (3P: 7-11) [A: 79-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-33: Foul while shooting
      34-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 68
    "!": no
  - name: Brandon Boston Jr.
    position: SF
    G: 22
    GS: 1
    MP: 11
    Height: 6-6
    Scoring: 21.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-8)"
      57-68: G Foul while shooting
      69-71: "G Turnover (Off Foul: 6)"
      72-82: 2, 8-10 Assist
      83-99: "Basket (3P: 9-12) [A: 83-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-32: Foul while shooting
      33-63: Missed
      64-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-39: "G Missed (3P: 11-12)"
      40-53: G Foul while shooting
      54-71: "5-10 Turnover (Off Foul: 6)"
      72: Assist
      73-99: "Basket (3P: 11) [A: 73-95]"
    Off Reb: 9
    Def Reb: 4
    Assist: 6
    3PG: 00
    2PG: 01-35
    3PM: 36-38
    2PM: 39-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-23: Foul while shooting
      24-37: Missed
      38-43: Foul
      44-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 60
    "!": no
  - name: Jason Preston
    position: PG
    G: 14
    GS: 0
    MP: 9
    Height: 6-3
    Scoring: 13
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 6-10)"
      37: G Foul while shooting
      38-56: "G Turnover (Off Foul: 6)"
      57-81: 2, 9-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-96]"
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
      63-99: "Basket [A: 63-79]"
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
      00-04: G Foul
      05-44: "G Missed (3P: 7-8)"
      45-48: G Foul while shooting
      49-59: "G Turnover (Off Foul: 6)"
      60-87: 7-11 Assist
      88-99: "Basket (3P: 9-11) [A: 88-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-04
    2PG: 05-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-17: Foul while shooting
      18-53: Missed
      54-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 70
    "!": no
