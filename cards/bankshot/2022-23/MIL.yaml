format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 2.6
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
    leeway: 0
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 6-12)"
      48-51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "2, 9-10 Basket (3P: 8-10) [A: 72-95]"
    Off Reb: 6
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 6-8)"
      06-14: Foul while shooting
      15-22: Missed
      23-27: Foul
      28-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    leeway: -1
    Height: 6-4
    Scoring: 23.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-10)"
      42: G Foul while shooting
      43-56: "G Turnover (Off Foul: 6)"
      57-76: G Assist
      77-99: "2, 8-10 Basket (3P: 8-10) [A: 77-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12: Foul while shooting
      13-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 15
    "!": no
  - name: Giannis Antetokounmpo
    position: PF
    G: 63
    GS: 63
    MP: 32
    leeway: 1
    Height: 6-11
    Scoring: 38.3
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 9-12)"
      28-56: G Foul while shooting
      57-65: "2, 5-12 Turnover (Off Foul: 6)"
      66-86: Assist
      87-99: "Basket (3P: 11-12) [A: 87-96]"
    Off Reb: 6
    Def Reb: 12
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-23: Foul while shooting
      24-48: Missed
      49-56: Foul
      57-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": yes
  - name: Grayson Allen
    position: SG
    G: 72
    GS: 70
    MP: 27
    leeway: -3
    Height: 6-3
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-11)"
      63-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-79: G Assist
      80-99: "2, 6-8 Basket (3P: 6-11) [A: 80-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-18: Foul while shooting
      19-59: Missed
      60-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 10
    "!": no
  - name: Bobby Portis
    position: PF
    G: 70
    GS: 22
    MP: 26
    leeway: 0
    Height: 6-9
    Scoring: 21.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-10)"
      58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-79: 5-11 Assist
      80-99: "Basket (3P: 7-8) [A: 80-96]"
    Off Reb: 7
    Def Reb: 11
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-10)"
      06-10: Foul while shooting
      11-56: Missed
      57-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 12
    "!": no
  - name: Jevon Carter
    position: PG
    G: 81
    GS: 39
    MP: 22
    leeway: -1
    Height: 6-0
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-9)"
      63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-80: 3-11 Assist
      81-99: "Basket (3P: 5-9) [A: 81-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-30: Foul while shooting
      31-43: Missed
      44-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 1
    "!": no
  - name: Pat Connaughton
    position: SF
    G: 61
    GS: 33
    MP: 24
    leeway: 0
    Height: 6-5
    Scoring: 12.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "3-12 Missed (3P: 3-12)"
      70: Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-90: Assist
      91-99: "Basket (3P: 5-10) [A: 91-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10: Foul while shooting
      11-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-52: "G Missed (3P: 3-12)"
      53: G Foul while shooting
      54-70: "G Turnover (Off Foul: 6)"
      71-82: 3-11 Assist
      83-99: "Basket (3P: 4-11) [A: 83-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10-19: Foul while shooting
      20-58: Missed
      59-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-87: "3-11 Missed (3P: 4-12)"
      88: Foul while shooting
      89: "Turnover (Off Foul: 6)"
      90-95: Assist
      96-99: "Basket (3P: 5-11) [A: 96-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10-31: Foul while shooting
      32-52: Missed
      53-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 30
    "!": no
  - name: Khris Middleton
    position: SF
    G: 33
    GS: 19
    MP: 24
    leeway: 0
    Height: 6-7
    Scoring: 24.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-44: G Foul while shooting
      45-52: "G Turnover (Off Foul: 6)"
      53-89: 3-12 Assist
      90-99: "Basket (3P: 8-10) [A: 90-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-27: Foul while shooting
      28-60: Missed
      61-68: Foul
      69-74: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 6-12)"
      67: G Foul while shooting
      68-78: "7-10 Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket (3P: 7-12) [A: 90-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12-34: Foul while shooting
      35-59: Missed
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
    leeway: 2
    Height: 6-4
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 5-10)"
      50-64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-90: Assist
      91-99: "Basket (3P: 6-8) [A: 91-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10-12: Foul while shooting
      13-61: Missed
      62: Foul
      63-65: Block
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
      00-05: G Foul
      06-76: "G Missed (3P: 2, 7-12)"
      77: G Foul while shooting
      78-87: "2, 7-12 Turnover (Off Foul: 6)"
      88-93: Assist
      94-99: "Basket (3P: 5-9) [A: 94-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-14: Foul while shooting
      15-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-72: "G Missed (3P: 2-12)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-81: G Assist
      82-99: "12 Basket (3P: 3-11) [A: 82-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-12)"
      07-24: Foul while shooting
      25-61: Missed
      62-72: Foul
      73-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-56: "G Missed (3P: 5-12)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-78: G Assist
      79-99: "12 Basket (3P: 6-10) [A: 79-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-28: Foul while shooting
      29-46: Missed
      47-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-04: G Foul
      05-62: "G Missed (3P: 2, 5-10)"
      63-71: 5-10 Foul while shooting
      72-80: "Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 6-8)"
      06-19: Foul while shooting
      20-49: Missed
      50-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-28: "G Missed (3P: 8-11)"
      29-45: G Foul while shooting
      46-62: "6-11 Turnover (Off Foul: 6)"
      63-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-12)"
      07-29: Foul while shooting
      30-47: Missed
      48-60: Foul
      61-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 45
    "!": no
  - name: Serge Ibaka
    position: C
    G: 16
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-11
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 7-11)"
      67-69: 10-12 Foul while shooting
      70-82: "Turnover (Off Foul: 6)"
      83-99: "Basket (3P: 9-12) [A: 83-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 6-8)"
      06-26: Foul while shooting
      27-40: Missed
      41-52: Foul
      53-75: Block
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
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60-67: G Foul while shooting
      68-82: "4-12 Turnover (Off Foul: 6)"
      83-85: Assist
      86-99: "Basket (3P: 7-12) [A: 86-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-28: Foul while shooting
      29-58: Missed
      59-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Lindell Wigginton
    position: PG
    G: 7
    GS: 1
    MP: 12
    leeway: 0
    Height: 6-1
    Scoring: 20.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-11)"
      40-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-77: G Assist
      78-99: "10-12 Basket (3P: 2, 8-10) [A: 78-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-10)"
      05-06: Foul while shooting
      07-34: Missed
      35: Foul
      36-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 7-10)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-87: 5-9 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-11)"
      07: Foul while shooting
      08-57: Missed
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
