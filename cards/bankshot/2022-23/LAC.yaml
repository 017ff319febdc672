format: 1
for: bankshot
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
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
      05-15: "G Missed (3P: 12%83)"
      16-39: G Foul while shooting
      40-63: "G Turnover (Off Foul: 6)"
      64-75: 7-10 Assist
      76-99: "Basket [A: 76-94]"
    Off Reb: 7
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-18: Foul while shooting
      19-40: Missed
      41-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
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
      45-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "2, 8-10 Basket (3P: 8-12) [A: 79-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 20
    3PG: 00-10
    2PG: 11-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-23: Foul while shooting
      24-57: Missed
      58-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
      44-49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-64: G Assist
      65-99: "2, 8-10 Basket (3P: 7-8) [A: 65-91]"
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
      21-55: Missed
      56-61: Foul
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
      05-61: "G Missed (3P: 2, 7-12)"
      62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "9 Basket (3P: 6-8) [A: 75-93]"
    Off Reb: 1
    Def Reb: 5
    Assist: 9
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-18: Foul while shooting
      19-54: Missed
      55-59: Foul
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
      05-37: "G Missed (3P: 8-10)"
      38-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "7-10 Basket (3P: 9-12) [A: 73-91]"
    Off Reb: 2
    Def Reb: 6
    Assist: 15
    3PG: 00-07
    2PG: 08-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15: Foul while shooting
      16-51: Missed
      52-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-56: "G Missed (3P: 2-12)"
      57: G Foul while shooting
      58-67: "G Turnover (Off Foul: 6)"
      68-83: 2, 9-10 Assist
      84-99: "Basket (3P: 2-12) [A: 84-96]"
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
      25-43: Missed
      44-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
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
      06-45: "G Missed (3P: 7-11)"
      46-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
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
      14-24: Foul while shooting
      25-53: Missed
      54-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-86]"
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
      06-55: "G Missed (3P: 2, 7-10)"
      56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-73: G Assist
      74-99: "2, 7-12 Basket (3P: 8-11) [A: 74-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-14: Foul while shooting
      15-60: Missed
      61-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-53: "G Missed (3P: 5-11)"
      54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-82: 7-11 Assist
      83-99: "Basket (3P: 6-10) [A: 83-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-15
    2PG: 16-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-32: Foul while shooting
      33-35: Missed
      36-45: Foul
      46-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 6-8)"
      43-54: G Foul while shooting
      55-71: "5-11 Turnover (Off Foul: 6)"
      72-89: Assist
      90-99: "Basket (3P: 9-12) [A: 90-96]"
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
      21-54: Missed
      55-58: Foul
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
      62-71: G Assist
      72-99: "7-12 Basket (3P: 6-11) [A: 72-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 7
    3PG: 00-17
    2PG: 18-31
    3PM: 32-74
    2PM: 75-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-17: Foul while shooting
      18-59: Missed
      60-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-30: "G Missed (3P: 6-8)"
      31-38: G Foul while shooting
      39-59: "G Turnover (Off Foul: 6)"
      60-81: 7-8 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 31
    3PG: 00-06
    2PG: 07-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12: Foul while shooting
      13-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-56: "G Missed (3P: 2, 8-10)"
      57-74: G Foul while shooting
      75-83: "9-12 Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket (3P: 9-11) [A: 94-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 11
    3PG: 00-04
    2PG: 05-27
    3PM: 28-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-19: Foul while shooting
      20-55: Missed
      56-62: Foul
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
      06-57: "G Missed (3P: 5-11)"
      58-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-99: "6-8 Basket (3P: 6-10) [A: 68-92]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-17
    2PG: 18-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-16: Foul while shooting
      17-49: Missed
      50-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-83]"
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
      36-65: "G Turnover (Off Foul: 6)"
      66-82: 6-10 Assist
      83-99: "Basket [A: 83-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    2PG: 00-48
    2PM: 49-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-28: Foul while shooting
      29-52: Missed
      53-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-21: G Missed
      22-63: 6-10 Foul while shooting
      64-75: "Turnover (Off Foul: 6)"
      76-99: "Basket [A: 76-93]"
    Off Reb: 11
    Def Reb: 9
    Assist: 4
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-11)"
      06-26: Foul while shooting
      27-38: Missed
      39-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-57: "G Missed (3P: 5-9)"
      58-59: G Foul while shooting
      60-62: "G Turnover (Off Foul: 6)"
      63-76: 2, 5-12 Assist
      77-99: "Basket (3P: 2, 7-10) [A: 77-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 21
    3PG: 00-12
    2PG: 13-28
    3PM: 29-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-32: Foul while shooting
      33-56: Missed
      57-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-59: "G Missed (3P: 9-12)"
      60-70: G Foul while shooting
      71-75: "G Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 9-12) [A: 83-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-31: Foul while shooting
      32-62: Missed
      63-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-45: "G Missed (3P: 11-12)"
      46-59: G Foul while shooting
      60-78: "8-11 Turnover (Off Foul: 6)"
      79-99: "Basket (3P: 11) [A: 79-95]"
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
      24-42: Missed
      43-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-38: "G Missed (3P: 6-10)"
      39: G Foul while shooting
      40-60: "G Turnover (Off Foul: 6)"
      61-84: 11 Assist
      85-99: "Basket (3P: 9-12) [A: 85-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08: Foul while shooting
      09-57: Missed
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
      61-89: 7-10 Assist
      90-99: "Basket (3P: 9-11) [A: 90-97]"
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
      18-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
