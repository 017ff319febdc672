format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.6
home edge: 3
swing bonus: 3
stays: Goran Dragić (2 of 2), George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2)
Fast Break Defense: -1
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 6-12)"
      54-55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "2, 9-10 Basket (3P: 8-10) [A: 72-96]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-10)"
      06-14: Foul while shooting
      15-22: Missed
      23-28: Foul
      29-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    leeway: 3
    Height: 6-4
    Scoring: 23.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-10)"
      49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-78: G Assist
      79-99: "7-8 Basket (3P: 8-10) [A: 79-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13: Foul while shooting
      14-62: Missed
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 15
    "!": no
  - name: Giannis Antetokounmpo
    position: PF
    G: 63
    GS: 63
    MP: 32
    leeway: 3
    Height: 6-11
    Scoring: 38.3
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 7-8)"
      28-57: G Foul while shooting
      58-65: "5-12 Turnover (Off Foul: 6)"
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
      00-09: "Turnover (Steal: 2, 5-12)"
      10-24: Foul while shooting
      25-48: Missed
      49-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-61: "G Missed (3P: 2, 5-10)"
      62-65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "8-12 Basket (3P: 5-9) [A: 82-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-19: Foul while shooting
      20-62: Missed
      63-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 10
    "!": no
  - name: Bobby Portis
    position: PF
    G: 70
    GS: 22
    MP: 26
    leeway: -3
    Height: 6-9
    Scoring: 21.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 2, 6-8)"
      56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-76: 3-12 Assist
      77-99: "Basket (3P: 7-8) [A: 77-96]"
    Off Reb: 7
    Def Reb: 11
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-10)"
      08-12: Foul while shooting
      13-59: Missed
      60-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-05: G Foul
      06-65: "G Missed (3P: 6-11)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-81: 2, 5-12 Assist
      82-99: "Basket (3P: 5-9) [A: 82-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-29: Foul while shooting
      30-49: Missed
      50-58: Foul
      59-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "4-12 Missed (3P: 3-12)"
      74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 5-11) [A: 90-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-12)"
      10-13: Foul while shooting
      14-58: Missed
      59-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 21
    "!": no
  - name: Joe Ingles
    position: SF
    G: 46
    GS: 0
    MP: 23
    leeway: -2
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 3-12)"
      58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-84: 5-11 Assist
      85-99: "Basket (3P: 4-12) [A: 85-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-16: Foul while shooting
      17-64: Missed
      65-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-91: "4-11 Missed (3P: 4-12)"
      92: Foul while shooting
      93: "Turnover (Off Foul: 6)"
      94-95: Assist
      96-99: "Basket (3P: 5-10) [A: 96-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-31: Foul while shooting
      32-50: Missed
      51-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-44: "G Missed (3P: 2, 7-10)"
      45-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-87: G Assist
      88-99: "11-12 Basket (3P: 7-8) [A: 88-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 3-11)"
      11-24: Foul while shooting
      25-60: Missed
      61-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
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
      06-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68-82: "2, 8-10 Turnover (Off Foul: 6)"
      83-90: Assist
      91-99: "Basket (3P: 7-11) [A: 91-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-34: Foul while shooting
      35-59: Missed
      60-72: Foul
      73-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-57: "G Missed (3P: 5-11)"
      58-67: G Foul while shooting
      68-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket (3P: 2, 6-8) [A: 90-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-11)"
      10-15: Foul while shooting
      16-63: Missed
      64-67: Foul
      68-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 7-12)"
      70: G Foul while shooting
      71-83: "G Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 5-9) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-15: Foul while shooting
      16-56: Missed
      57-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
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
      06-71: "G Missed (3P: 3-11)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-77: G Assist
      78-99: "9-10 Basket (3P: 3-11) [A: 78-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 5-10)"
      09-29: Foul while shooting
      30-63: Missed
      64-76: Foul
      77-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-56: "G Missed (3P: 6-12)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-73: G Assist
      74-99: "2, 9-10 Basket (3P: 2, 7-12) [A: 74-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 4-12)"
      11-19: Foul while shooting
      20-53: Missed
      54-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 5-10)"
      44-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-97: 9-10 Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-11)"
      08-18: Foul while shooting
      19-55: Missed
      56-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 2, 8-10)"
      53-62: 7-10 Foul while shooting
      63-80: "Turnover (Off Foul: 6)"
      81-95: Assist
      96-99: "Basket [A: 96-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-05: "Turnover (Steal: 6-8)"
      06-22: Foul while shooting
      23-54: Missed
      55-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-58: "G Missed (3P: 7-10)"
      59-62: G Foul while shooting
      63-85: "9-10 Turnover (Off Foul: 6)"
      86-99: "Basket (3P: 9-12) [A: 86-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 2, 9-10)"
      04-23: Foul while shooting
      24-47: Missed
      48-59: Foul
      60-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 66
    "!": no
  - name: Meyers Leonard
    position: C
    G: 9
    GS: 2
    MP: 13
    leeway: 0
    Height: 7-0
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 5-11)"
      60-68: G Foul while shooting
      69-80: "G Turnover (Off Foul: 6)"
      81: 5-9 Assist
      82-99: "Basket (3P: 7-11) [A: 82-97]"
    Off Reb: 9
    Def Reb: 10
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-9)"
      08-29: Foul while shooting
      30-61: Missed
      62-74: Foul
      75-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Lindell Wigginton
    position: PG
    G: 7
    GS: 1
    MP: 12
    leeway: -1
    Height: 6-1
    Scoring: 20.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-11)"
      36-38: G Foul while shooting
      39-57: "G Turnover (Off Foul: 6)"
      58-78: G Assist
      79-99: "10-11 Basket (3P: 8-11) [A: 79-96]"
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
      17-40: Missed
      41-47: Foul
      48-71: Block
      72-99: "Basket [A: 72-86]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 2, 6-8)"
      64: G Foul while shooting
      65-81: "G Turnover (Off Foul: 6)"
      82-90: 12 Assist
      91-99: "Basket (3P: 2, 7-10) [A: 91-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06: Foul while shooting
      07-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
