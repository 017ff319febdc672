format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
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
    leeway: 3
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 5-9)"
      47-48: G Foul while shooting
      49-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "7-8 Basket (3P: 8-10) [A: 69-92]"
    Off Reb: 6
    Def Reb: 8
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-11)"
      05-14: Foul while shooting
      15-23: Missed
      24-29: Foul
      30-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    leeway: 2
    Height: 6-4
    Scoring: 23.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-10)"
      39: G Foul while shooting
      40-57: "G Turnover (Off Foul: 6)"
      58-76: G Assist
      77-99: "2, 8-10 Basket (3P: 8-10) [A: 77-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10: Foul while shooting
      11-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 15
    "!": no
  - name: Giannis Antetokounmpo
    position: PF
    G: 63
    GS: 63
    MP: 32
    leeway: 5
    Height: 6-11
    Scoring: 38.3
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: "G Missed (3P: 7-8)"
      24-53: G Foul while shooting
      54-65: "4-11 Turnover (Off Foul: 6)"
      66-88: Assist
      89-99: "Basket (3P: 9) [A: 89-95]"
    Off Reb: 6
    Def Reb: 12
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-21: Foul while shooting
      22-49: Missed
      50-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-56: "G Missed (3P: 5-11)"
      57-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-80: G Assist
      81-99: "6-8 Basket (3P: 6-11) [A: 81-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-12: Foul while shooting
      13-55: Missed
      56-57: Foul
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
      05-56: "G Missed (3P: 7-10)"
      57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-78: 5-12 Assist
      79-99: "Basket (3P: 7-8) [A: 79-94]"
    Off Reb: 7
    Def Reb: 12
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-10)"
      06-07: Foul while shooting
      08-55: Missed
      56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-61: "G Missed (3P: 5-9)"
      62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-85: 7-11 Assist
      86-99: "Basket (3P: 5-9) [A: 86-96]"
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
      43-51: Foul
      52-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 1
    "!": no
  - name: Pat Connaughton
    position: SF
    G: 61
    GS: 33
    MP: 24
    leeway: -1
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 3-11)"
      67: 6-11 Foul while shooting
      68-69: "Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket (3P: 5-11) [A: 86-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09: Foul while shooting
      10-55: Missed
      56-63: Block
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
      05-56: "G Missed (3P: 3-12)"
      57: G Foul while shooting
      58-80: "G Turnover (Off Foul: 6)"
      81-99: "11 Basket (3P: 4-11) [A: 81-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-12)"
      10-15: Foul while shooting
      16-60: Missed
      61-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 36
    "!": no
  - name: Wesley Matthews
    position: SF
    G: 52
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 4-12)"
      79: G Foul while shooting
      80-86: "8-12 Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 2, 5-10) [A: 97-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-11)"
      08-24: Foul while shooting
      25-49: Missed
      50-58: Foul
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
      05-39: "G Missed (3P: 7-10)"
      40-44: G Foul while shooting
      45-58: "G Turnover (Off Foul: 6)"
      59-86: G Assist
      87-99: "10-11 Basket (3P: 7-8) [A: 87-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-20: Foul while shooting
      21-59: Missed
      60-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59-73: "3-12 Turnover (Off Foul: 6)"
      74-84: Assist
      85-99: "Basket (3P: 2, 7-12) [A: 85-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10-31: Foul while shooting
      32-56: Missed
      57-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 30
    "!": no
  - name: George Hill
    position: PG
    G: 35
    GS: 0
    MP: 19
    leeway: 1
    Height: 6-4
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 5-11)"
      51-59: G Foul while shooting
      60-74: "3-11 Turnover (Off Foul: 6)"
      75-92: Assist
      93-99: "Basket (3P: 6-8) [A: 93-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-12)"
      08-12: Foul while shooting
      13-58: Missed
      59-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 47
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 38
    GS: 3
    MP: 16
    leeway: 0
    Height: 6-8
    Scoring: 15.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-12)"
      55-57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-87: 6-12 Assist
      88-99: "Basket (3P: 7-11) [A: 88-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-09: Foul while shooting
      10-50: Missed
      51-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 44
    "!": no
  - name: A.J. Green
    position: SG
    G: 35
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-4
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 3-12)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "10-12 Basket (3P: 3-11) [A: 79-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-10)"
      06-22: Foul while shooting
      23-60: Missed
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
    leeway: 0
    Height: 6-6
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 5-10)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-80: 2, 5-12 Assist
      81-99: "Basket (3P: 6-11) [A: 81-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-21: Foul while shooting
      22-40: Missed
      41-47: Foul
      48-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 64
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 24
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 5-10)"
      49-58: G Foul while shooting
      59-71: "5-12 Turnover (Off Foul: 6)"
      72-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-12)"
      07-13: Foul while shooting
      14-43: Missed
      44-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-50: "G Missed (3P: 8-10)"
      51-64: 7-10 Foul while shooting
      65-83: "Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-10)"
      08-24: Foul while shooting
      25-44: Missed
      45-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 45
    "!": no
  - name: Serge Ibaka
    position: C
    G: 16
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-11
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-58: G Foul while shooting
      59-80: "8-11 Turnover (Off Foul: 6)"
      81-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-96]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 9-11)"
      04-22: Foul while shooting
      23-42: Missed
      43-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 66
    "!": no
  - name: Meyers Leonard
    position: C
    G: 9
    GS: 2
    MP: 13
    leeway: -3
    Height: 7-0
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-11)"
      62-68: G Foul while shooting
      69-85: "5-10 Turnover (Off Foul: 6)"
      86-99: "Basket (3P: 7-11) [A: 86-96]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-12)"
      05-27: Foul while shooting
      28-57: Missed
      58-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-31: "G Missed (3P: 6-11)"
      32-36: G Foul while shooting
      37-59: "G Turnover (Off Foul: 6)"
      60-78: G Assist
      79-99: "10-11 Basket (3P: 2, 8-10) [A: 79-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-10)"
      05-16: Foul while shooting
      17-38: Missed
      39-45: Foul
      46-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Goran Dragić
    position: PG
    G: 7
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-4
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-89: 5-9 Assist
      90-99: "Basket (3P: 2, 7-10) [A: 90-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-9)"
      08: Foul while shooting
      09-56: Missed
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
