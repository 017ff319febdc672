format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 3.2
stays: Goran Dragić (2 of 2), George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2)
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
    leeway: 2
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-12)"
      47-51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-67: G Assist
      68-99: "8-10 Basket (3P: 8-10) [A: 68-95]"
    Off Reb: 6
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 7-10)"
      05-14: Foul while shooting
      15-21: Missed
      22-27: Foul
      28-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-44: "G Missed (3P: 2, 6-8)"
      45-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-75: G Assist
      76-99: "8-11 Basket (3P: 2, 8-10) [A: 76-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 3-11)"
      10: Foul while shooting
      11-59: Missed
      60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 7-8)"
      28-58: G Foul while shooting
      59-67: "6-10 Turnover (Off Foul: 6)"
      68-86: Assist
      87-99: "Basket (3P: 11-12) [A: 87-96]"
    Off Reb: 6
    Def Reb: 12
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-10)"
      08-20: Foul while shooting
      21-53: Missed
      54-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": yes
  - name: Grayson Allen
    position: SG
    G: 72
    GS: 70
    MP: 27
    leeway: -2
    Height: 6-3
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 5-11)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "2, 7-10 Basket (3P: 6-11) [A: 77-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-10: "Turnover (Steal: 3-12)"
      11-12: Foul while shooting
      13-59: Missed
      60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 10
    "!": no
  - name: Bobby Portis
    position: PF
    G: 70
    GS: 22
    MP: 26
    leeway: -2
    Height: 6-9
    Scoring: 21.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 2, 6-8)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "9 Basket (3P: 9-12) [A: 74-96]"
    Off Reb: 7
    Def Reb: 11
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-12)"
      06-11: Foul while shooting
      12-57: Missed
      58-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 12
    "!": no
  - name: Jevon Carter
    position: PG
    G: 81
    GS: 39
    MP: 22
    leeway: 0
    Height: 6-0
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-9)"
      61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "Basket (3P: 5-9) [A: 80-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12-25: Foul while shooting
      26-46: Missed
      47-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-66: "G Missed (3P: 3-11)"
      67: 6-11 Foul while shooting
      68: "Turnover (Off Foul: 6)"
      69-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10: Foul while shooting
      11-57: Missed
      58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 21
    "!": no
  - name: Joe Ingles
    position: SF
    G: 46
    GS: 0
    MP: 23
    leeway: 0
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 3-11)"
      56: G Foul while shooting
      57-73: "G Turnover (Off Foul: 6)"
      74-81: G Assist
      82-99: "12 Basket (3P: 4-11) [A: 82-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12-19: Foul while shooting
      20-62: Missed
      63-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 36
    "!": no
  - name: Wesley Matthews
    position: SF
    G: 52
    GS: 0
    MP: 16
    leeway: 0
    Height: 6-5
    Scoring: 8.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "G Missed (3P: 3-11)"
      84: Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86-96: Assist
      97-99: "Basket (3P: 5-11) [A: 97-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-12)"
      09-30: Foul while shooting
      31-53: Missed
      54-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-39: "G Missed (3P: 7-11)"
      40-44: G Foul while shooting
      45-51: "G Turnover (Off Foul: 6)"
      52-87: G Assist
      88-99: "11-12 Basket (3P: 7-8) [A: 88-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-12)"
      09-23: Foul while shooting
      24-61: Missed
      62-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 49
    "!": yes
  - name: MarJon Beauchamp
    position: SF
    G: 52
    GS: 11
    MP: 13
    leeway: 0
    Height: 6-7
    Scoring: 15
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 6-12)"
      63: G Foul while shooting
      64-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-86: Assist
      87-99: "Basket (3P: 6-10) [A: 87-98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 3-12)"
      11-32: Foul while shooting
      33-59: Missed
      60-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 5-10)"
      51-63: G Foul while shooting
      64-75: "5-12 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 2, 7-10) [A: 90-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-12)"
      09-14: Foul while shooting
      15-62: Missed
      63-66: Foul
      67-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 7-12)"
      67-70: G Foul while shooting
      71-79: "G Turnover (Off Foul: 6)"
      80-92: 7-8 Assist
      93-99: "Basket (3P: 6-10) [A: 93-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-11)"
      08-09: Foul while shooting
      10-57: Missed
      58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 3-11)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-80: G Assist
      81-99: "11 Basket (3P: 3-11) [A: 81-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-10)"
      07-20: Foul while shooting
      21-63: Missed
      64-71: Foul
      72-73: Block
      74-99: "Basket [A: 74-87]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-75: G Assist
      76-99: "10-11 Basket (3P: 2, 7-12) [A: 76-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-12)"
      10-21: Foul while shooting
      22-57: Missed
      58-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 64
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 24
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-9
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 2, 5-10)"
      61-67: G Foul while shooting
      68-77: "10-12 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-03: "Turnover (Steal: 2, 8-10)"
      04-13: Foul while shooting
      14-51: Missed
      52-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 2, 8-10)"
      38-53: G Foul while shooting
      54-70: "2, 9-10 Turnover (Off Foul: 6)"
      71-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 6-8)"
      05-26: Foul while shooting
      27-55: Missed
      56-68: Foul
      69-77: Block
      78-99: "Basket [A: 78-89]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-10)"
      60-63: G Foul while shooting
      64-75: "9-12 Turnover (Off Foul: 6)"
      76: Assist
      77-99: "Basket (3P: 9-12) [A: 77-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 8-11)"
      04-23: Foul while shooting
      24-46: Missed
      47-58: Foul
      59-75: Block
      76-99: "Basket [A: 76-88]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 5-11)"
      57-66: G Foul while shooting
      67-80: "G Turnover (Off Foul: 6)"
      81-84: 10-12 Assist
      85-99: "Basket (3P: 2, 7-10) [A: 85-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-11)"
      06-28: Foul while shooting
      29-60: Missed
      61-74: Foul
      75-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-24: "G Missed (3P: 6-12)"
      25-28: G Foul while shooting
      29-47: "G Turnover (Off Foul: 6)"
      48-85: 4-11 Assist
      86-99: "Basket (3P: 8-12) [A: 86-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-03: "Turnover (Steal: 8-10)"
      04-08: Foul while shooting
      09-38: Missed
      39-41: Foul
      42-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-52: "G Missed (3P: 7-10)"
      53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-86: 5-10 Assist
      87-99: "Basket (3P: 7-11) [A: 87-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-11)"
      07: Foul while shooting
      08-59: Missed
      60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
