format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
stays: George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2), Goran Dragić (2 of 2)
Fast Break Defense: -1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-44: "G Missed (3P: 6-10)"
    45-53: G Foul while shooting
    54-65: "G Turnover (Off Foul: 6)"
    66-76: 5-10 Assist
    77-99: "Basket (3P: 8-12) [A: 77-91]"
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
    14-52: Missed
    53-57: Foul
    58-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Brook Lopez
    position: C
    G: 78
    GS: 78
    MP: 30
    leeway: 4
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-11)"
      44-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-68: G Assist
      69-99: "7-8 Basket (3P: 8-10) [A: 69-92]"
    Off Reb: 6
    Def Reb: 8
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 8-10)"
      05-14: Foul while shooting
      15-23: Missed
      24-28: Foul
      29-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    leeway: 1
    Height: 6-4
    Scoring: 23.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-10)"
      41: G Foul while shooting
      42-58: "G Turnover (Off Foul: 6)"
      59-75: G Assist
      76-99: "8-11 Basket (3P: 2, 8-10) [A: 76-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09: Foul while shooting
      10-55: Missed
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 15
    "!": no
  - name: Giannis Antetokounmpo
    position: PF
    G: 63
    GS: 63
    MP: 32
    leeway: 4
    Height: 6-11
    Scoring: 38.3
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 7-8)"
      24-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-86: 12 Assist
      87-99: "Basket (3P: 11-12) [A: 87-95]"
    Off Reb: 6
    Def Reb: 12
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-22: Foul while shooting
      23-49: Missed
      50-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 19
    "!": yes
  - name: Grayson Allen
    position: SG
    G: 72
    GS: 70
    MP: 27
    leeway: 0
    Height: 6-3
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 5-11)"
      59-60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-78: G Assist
      79-99: "7-10 Basket (3P: 5-9) [A: 79-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-10: "Turnover (Steal: 4-12)"
      11-13: Foul while shooting
      14-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 10
    "!": no
  - name: Bobby Portis
    position: PF
    G: 70
    GS: 22
    MP: 26
    leeway: 1
    Height: 6-9
    Scoring: 21.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-10)"
      58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-77: 4-12 Assist
      78-99: "Basket (3P: 7-8) [A: 78-94]"
    Off Reb: 6
    Def Reb: 11
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-10: Foul while shooting
      11-55: Missed
      56-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 12
    "!": no
  - name: Jevon Carter
    position: PG
    G: 81
    GS: 39
    MP: 22
    leeway: 1
    Height: 6-0
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-11)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "Basket (3P: 6-10) [A: 80-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 4-12)"
      11-26: Foul while shooting
      27-42: Missed
      43-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 1
    "!": no
  - name: Pat Connaughton
    position: SF
    G: 61
    GS: 33
    MP: 24
    leeway: -2
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 3-12)"
      66: G Foul while shooting
      67-69: "2, 9-10 Turnover (Off Foul: 6)"
      70-86: Assist
      87-99: "Basket (3P: 2, 5-10) [A: 87-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-12)"
      09-10: Foul while shooting
      11-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 21
    "!": no
  - name: Joe Ingles
    position: SF
    G: 46
    GS: 0
    MP: 23
    leeway: -1
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 3-11)"
      62: G Foul while shooting
      63-84: "4-11 Turnover (Off Foul: 6)"
      85-99: "Basket (3P: 2, 5-12) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-15: Foul while shooting
      16-59: Missed
      60-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 36
    "!": no
  - name: Wesley Matthews
    position: SF
    G: 52
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 4-12)"
      79: G Foul while shooting
      80-84: "7-12 Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket (3P: 5-11) [A: 97-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-06: "Turnover (Steal: 5-9)"
      07-24: Foul while shooting
      25-48: Missed
      49-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 30
    "!": no
  - name: Khris Middleton
    position: SF
    G: 33
    GS: 19
    MP: 24
    leeway: 1
    Height: 6-7
    Scoring: 24.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-10)"
      41-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-90: 3-11 Assist
      91-99: "Basket (3P: 8-10) [A: 91-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-21: Foul while shooting
      22-58: Missed
      59-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 49
    "!": yes
  - name: MarJon Beauchamp
    position: SF
    G: 52
    GS: 11
    MP: 13
    leeway: -1
    Height: 6-7
    Scoring: 15
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-78: "7-12 Turnover (Off Foul: 6)"
      79-85: Assist
      86-99: "Basket (3P: 6-10) [A: 86-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-32: Foul while shooting
      33-55: Missed
      56-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 30
    "!": no
  - name: George Hill
    position: PG
    G: 35
    GS: 0
    MP: 19
    leeway: 2
    Height: 6-4
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-11)"
      54-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-92: 9 Assist
      93-99: "Basket (3P: 8-12) [A: 93-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-11)"
      08-10: Foul while shooting
      11-59: Missed
      60: Foul
      61-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 47
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 38
    GS: 3
    MP: 16
    leeway: -1
    Height: 6-8
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-12)"
      65: G Foul while shooting
      66-79: "G Turnover (Off Foul: 6)"
      80-87: 7-10 Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-12)"
      07-08: Foul while shooting
      09-50: Missed
      51: Foul
      52-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 44
    "!": no
  - name: A.J. Green
    position: SG
    G: 35
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-4
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 3-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "2, 9-10 Basket (3P: 3-11) [A: 77-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-23: Foul while shooting
      24-60: Missed
      61-69: Foul
      70-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 47
    "!": no
  - name: Jae Crowder
    position: PF
    G: 18
    GS: 3
    MP: 19
    leeway: -1
    Height: 6-6
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 5-11)"
      49: G Foul while shooting
      50-51: "G Turnover (Off Foul: 6)"
      52-79: G Assist
      80-99: "Basket (3P: 6-11) [A: 80-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-17: Foul while shooting
      18-46: Missed
      47-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 64
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 24
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-9
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 5-10)"
      56-64: G Foul while shooting
      65-74: "2, 6-8 Turnover (Off Foul: 6)"
      75-97: Assist
      98-99: "Basket (3P: 2, 6-8) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-12)"
      07-10: Foul while shooting
      11-48: Missed
      49-50: Foul
      51-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 58
    "!": no
  - name: Thanasis Antetokounmpo
    position: PF
    G: 37
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-7
    Scoring: 10.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 8-10)"
      49-63: 7-12 Foul while shooting
      64-81: "Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-12)"
      07-25: Foul while shooting
      26-52: Missed
      53-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 45
    "!": no
  - name: Serge Ibaka
    position: C
    G: 16
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-10)"
      56-61: G Foul while shooting
      62-82: "9-11 Turnover (Off Foul: 6)"
      83: Assist
      84-99: "Basket (3P: 7-8) [A: 84-96]"
    Off Reb: 6
    Def Reb: 7
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 9-12)"
      04-26: Foul while shooting
      27-44: Missed
      45-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 66
    "!": no
  - name: Meyers Leonard
    position: C
    G: 9
    GS: 2
    MP: 13
    leeway: -1
    Height: 7-0
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-11)"
      65-71: G Foul while shooting
      72-88: "7-11 Turnover (Off Foul: 6)"
      89-99: "Basket (3P: 7-11) [A: 89-97]"
    Off Reb: 9
    Def Reb: 9
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-04: "Turnover (Steal: 6-8)"
      05-25: Foul while shooting
      26-57: Missed
      58-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Lindell Wigginton
    position: PG
    G: 7
    GS: 1
    MP: 12
    leeway: -2
    Height: 6-1
    Scoring: 20.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 6-11)"
      28-33: G Foul while shooting
      34-55: "G Turnover (Off Foul: 6)"
      56-79: G Assist
      80-99: "11-12 Basket (3P: 2, 8-10) [A: 80-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-10)"
      05-18: Foul while shooting
      19-33: Missed
      34-40: Foul
      41-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Goran Dragić
    position: PG
    G: 7
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-4
    Scoring: 17
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 2, 6-8)"
      48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-85: 5-12 Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-10)"
      09: Foul while shooting
      10-56: Missed
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
