format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: t1
games: 82
Fast Break Defense: -1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-47: "G Missed (3P: 6-10)"
    48-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-77: 6-10 Assist
    78-99: "Basket (3P: 8-12) [A: 78-88]"
  Off Reb: 3
  Def Reb: 6
  Assist: 14
  3PG: 00-10
  2PG: 11-32
  3PM: 33-65
  2PM: 66-99
  DEFENSE:
    00-06: "Turnover (Steal: 2, 7-12)"
    07-13: Foul while shooting
    14-53: Missed
    54-58: Foul
    59-68: Block
    69-99: "Basket [A: 69-84]"
  INJ: 0
  "!": no
players:
  - name: Brook Lopez
    position: C
    G: 78
    GS: 78
    MP: 30
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-11)"
      45-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "8-10 Basket (3P: 2, 8-10) [A: 68-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-03: "Turnover (Steal: 8-11)"
      04-09: Foul while shooting
      10-23: Missed
      24-27: Foul
      28-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    Height: 6-4
    Scoring: 23.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "6-8 Basket (3P: 2, 8-10) [A: 74-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-12)"
      09: Foul while shooting
      10-56: Missed
      57-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 15
    "!": no
  - name: Giannis Antetokounmpo
    position: PF
    G: 63
    GS: 63
    MP: 32
    Height: 6-11
    Scoring: 38.3
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 7-8)"
      23-51: G Foul while shooting
      52-64: "3-12 Turnover (Off Foul: 6)"
      65-85: Assist
      86-99: "Basket (3P: 9) [A: 86-96]"
    Off Reb: 5
    Def Reb: 11
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-12)"
      07-19: Foul while shooting
      20-48: Missed
      49-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 19
    "!": yes
  - name: Grayson Allen
    position: SG
    G: 72
    GS: 70
    MP: 27
    Height: 6-3
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60-63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-79: G Assist
      80-99: "2, 6-8 Basket (3P: 6-12) [A: 80-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-12: Foul while shooting
      13-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 10
    "!": no
  - name: Bobby Portis
    position: PF
    G: 70
    GS: 22
    MP: 26
    Height: 6-9
    Scoring: 21.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "10-11 Basket (3P: 7-8) [A: 73-95]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 6-8)"
      05-07: Foul while shooting
      08-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 12
    "!": no
  - name: Jevon Carter
    position: PG
    G: 81
    GS: 39
    MP: 22
    Height: 6-0
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-11)"
      60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "11 Basket (3P: 5-9) [A: 79-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12-26: Foul while shooting
      27-30: Missed
      31-38: Foul
      39-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 1
    "!": no
  - name: Pat Connaughton
    position: SF
    G: 61
    GS: 33
    MP: 24
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "3-11 Missed (3P: 3-12)"
      71: Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-84: Assist
      85-99: "Basket (3P: 5-12) [A: 85-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-10)"
      08: Foul while shooting
      09-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 21
    "!": no
  - name: Joe Ingles
    position: SF
    G: 46
    GS: 0
    MP: 23
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2-12)"
      46: G Foul while shooting
      47-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "10-12 Basket (3P: 4-11) [A: 79-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-12)"
      09-12: Foul while shooting
      13-59: Missed
      60-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 36
    "!": no
  - name: Wesley Matthews
    position: SF
    G: 52
    GS: 0
    MP: 16
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 3-11)"
      79: G Foul while shooting
      80-84: "7-12 Turnover (Off Foul: 6)"
      85-89: Assist
      90-99: "Basket (3P: 2, 5-12) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-12)"
      09-26: Foul while shooting
      27-47: Missed
      48-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 30
    "!": no
  - name: Khris Middleton
    position: SF
    G: 33
    GS: 19
    MP: 24
    Height: 6-7
    Scoring: 24.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-84: G Assist
      85-99: "9-11 Basket (3P: 2, 8-10) [A: 85-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-21: Foul while shooting
      22-59: Missed
      60-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 49
    "!": yes
  - name: MarJon Beauchamp
    position: SF
    G: 52
    GS: 11
    MP: 13
    Height: 6-7
    Scoring: 15
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-12)"
      62: G Foul while shooting
      63-79: "2, 7-12 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 2, 7-12) [A: 89-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-30: Foul while shooting
      31-56: Missed
      57-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 30
    "!": no
  - name: George Hill
    position: PG
    G: 35
    GS: 0
    MP: 19
    Height: 6-4
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 5-10)"
      52-63: G Foul while shooting
      64-79: "6-10 Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 7-10) [A: 85-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-11)"
      08-11: Foul while shooting
      12-59: Missed
      60-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 47
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 38
    GS: 3
    MP: 16
    Height: 6-8
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 7-12)"
      68: G Foul while shooting
      69-82: "G Turnover (Off Foul: 6)"
      83-89: 10-11 Assist
      90-99: "Basket (3P: 5-9) [A: 90-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-12)"
      06-09: Foul while shooting
      10-53: Missed
      54-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 44
    "!": no
  - name: A.J. Green
    position: SG
    G: 35
    GS: 1
    MP: 10
    Height: 6-4
    Scoring: 17.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 3-11)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-99: "8-10 Basket (3P: 3-12) [A: 73-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 6-8)"
      05-21: Foul while shooting
      22-60: Missed
      61-70: Foul
      71-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 47
    "!": no
  - name: Jae Crowder
    position: PF
    G: 18
    GS: 3
    MP: 19
    Height: 6-6
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 5-10)"
      50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-75: G Assist
      76-99: "10-11 Basket (3P: 6-11) [A: 76-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 3-12)"
      11-22: Foul while shooting
      23-45: Missed
      46-52: Foul
      53-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 64
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 24
    GS: 0
    MP: 9
    Height: 6-9
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-12)"
      55-60: G Foul while shooting
      61-73: "5-9 Turnover (Off Foul: 6)"
      74-97: Assist
      98-99: "Basket (3P: 2, 6-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 6-8)"
      05-13: Foul while shooting
      14-50: Missed
      51-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 58
    "!": no
  - name: Thanasis Antetokounmpo
    position: PF
    G: 37
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 10.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-11)"
      44-62: 6-12 Foul while shooting
      63-83: "Turnover (Off Foul: 6)"
      84-90: Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-04: "Turnover (Steal: 6-8)"
      05-22: Foul while shooting
      23-46: Missed
      47-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 45
    "!": no
  - name: Serge Ibaka
    position: C
    G: 16
    GS: 0
    MP: 12
    Height: 6-11
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-11)"
      52-55: G Foul while shooting
      56-77: "2, 7-10 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 9-12) [A: 78-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 7-8)"
      04-22: Foul while shooting
      23-48: Missed
      49-59: Foul
      60-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 66
    "!": no
  - name: Meyers Leonard
    position: C
    G: 9
    GS: 2
    MP: 13
    Height: 7-0
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 5-12)"
      50-59: G Foul while shooting
      60-80: "G Turnover (Off Foul: 6)"
      81-99: "12 Basket (3P: 2, 7-12) [A: 81-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-04: "Turnover (Steal: 7-10)"
      05-28: Foul while shooting
      29-59: Missed
      60-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 70
    "!": no
  - name: Lindell Wigginton
    position: PG
    G: 7
    GS: 1
    MP: 12
    Height: 6-1
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-12)"
      36-40: G Foul while shooting
      41-66: "G Turnover (Off Foul: 6)"
      67-84: 5-11 Assist
      85-99: "Basket (3P: 8-11) [A: 85-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-03: "Turnover (Steal: 8-10)"
      04-11: Foul while shooting
      12-26: Missed
      27-31: Foul
      32-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
  - name: Goran Dragić
    position: PG
    G: 7
    GS: 0
    MP: 12
    Height: 6-4
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 7-10)"
      59: G Foul while shooting
      60-72: "G Turnover (Off Foul: 6)"
      73-88: 7-12 Assist
      89-99: "Basket (3P: 7-11) [A: 89-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-12)"
      06: Foul while shooting
      07-57: Missed
      58-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 70
    "!": no
