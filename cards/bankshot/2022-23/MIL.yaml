format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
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
    Height: 7-1
    Scoring: 20.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-12)"
      45-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "8-10 Basket (3P: 8-10) [A: 68-93]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 8-10)"
      05-12: Foul while shooting
      13-28: Missed
      29-32: Foul
      33-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 4
    "!": no
  - name: Jrue Holiday
    position: PG
    G: 67
    GS: 65
    MP: 33
    Height: 6-4
    Scoring: 23.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-10)"
      42-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "8-12 Basket (3P: 2, 8-10) [A: 75-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09: Foul while shooting
      10-59: Missed
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-23: "G Missed (3P: 7-8)"
      24-53: G Foul while shooting
      54-66: "5-11 Turnover (Off Foul: 6)"
      67-86: Assist
      87-99: "Basket (3P: 9) [A: 87-95]"
    Off Reb: 5
    Def Reb: 11
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-07: "Turnover (Steal: 5-9)"
      08-19: Foul while shooting
      20-51: Missed
      52-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": yes
  - name: Grayson Allen
    position: SG
    G: 72
    GS: 70
    MP: 27
    Height: 6-3
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 5-11)"
      63-66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-81: G Assist
      82-99: "8-12 Basket (3P: 6-11) [A: 82-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-12)"
      10: Foul while shooting
      11-59: Missed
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
    Height: 6-9
    Scoring: 21.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "9 Basket (3P: 7-8) [A: 74-94]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-08: Foul while shooting
      09-59: Missed
      60-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-57: "G Missed (3P: 5-9)"
      58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "11 Basket (3P: 5-9) [A: 79-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 4-12)"
      11-24: Foul while shooting
      25-28: Missed
      29-36: Foul
      37-74: Block
      75-99: "Basket [A: 75-87]"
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
      85-99: "Basket (3P: 5-11) [A: 85-97]"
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
      09-57: Missed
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
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2-12)"
      46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-79: G Assist
      80-99: "9 Basket (3P: 4-11) [A: 80-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 5-12)"
      10-14: Foul while shooting
      15-62: Missed
      63-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-74: "G Missed (3P: 3-11)"
      75: G Foul while shooting
      76-80: "G Turnover (Off Foul: 6)"
      81-86: 8-10 Assist
      87-99: "Basket (3P: 5-11) [A: 87-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-26: Foul while shooting
      27-51: Missed
      52-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-43: "G Missed (3P: 7-10)"
      44-51: G Foul while shooting
      52-65: "G Turnover (Off Foul: 6)"
      66-87: G Assist
      88-99: "11-12 Basket (3P: 8-10) [A: 88-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 5-11)"
      09-18: Foul while shooting
      19-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-04: G Foul
      05-58: "G Missed (3P: 6-12)"
      59: G Foul while shooting
      60-75: "5-12 Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket (3P: 7-12) [A: 86-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 4-11)"
      10-32: Foul while shooting
      33-59: Missed
      60-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-48: "G Missed (3P: 5-11)"
      49-60: G Foul while shooting
      61-75: "4-11 Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 6-8) [A: 81-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 5-10)"
      08-09: Foul while shooting
      10-62: Missed
      63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 7-12)"
      64-66: G Foul while shooting
      67-81: "G Turnover (Off Foul: 6)"
      82-88: 9-12 Assist
      89-99: "Basket (3P: 6-10) [A: 89-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-11)"
      08-10: Foul while shooting
      11-56: Missed
      57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-73: "G Missed (3P: 3-11)"
      74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-77: G Assist
      78-99: "9-10 Basket (3P: 3-11) [A: 78-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 7-10)"
      06-24: Foul while shooting
      25-63: Missed
      64-74: Foul
      75-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 5-11)"
      58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-75: G Assist
      76-99: "10-11 Basket (3P: 2, 7-12) [A: 76-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 3-12)"
      12-21: Foul while shooting
      22-52: Missed
      53-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-63: "G Missed (3P: 5-12)"
      64-73: 7-12 Foul while shooting
      74-84: "Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 7-10) [A: 98-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-13: Foul while shooting
      14-52: Missed
      53-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-42: "G Missed (3P: 8-11)"
      43-60: 5-12 Foul while shooting
      61-82: "Turnover (Off Foul: 6)"
      83-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 6-8)"
      05-21: Foul while shooting
      22-52: Missed
      53-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-51: "G Missed (3P: 7-11)"
      52-55: G Foul while shooting
      56-75: "7-12 Turnover (Off Foul: 6)"
      76-99: "Basket (3P: 7-8) [A: 76-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-03: "Turnover (Steal: 9-11)"
      04-23: Foul while shooting
      24-42: Missed
      43-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 2, 5-12)"
      51-58: G Foul while shooting
      59-75: "G Turnover (Off Foul: 6)"
      76-99: "9-11 Basket (3P: 7-11) [A: 76-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-12)"
      07-28: Foul while shooting
      29-61: Missed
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
    Height: 6-1
    Scoring: 20.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 6-12)"
      33-36: G Foul while shooting
      37-61: "G Turnover (Off Foul: 6)"
      62-78: G Assist
      79-99: "10-11 Basket (3P: 8-11) [A: 79-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-10)"
      05-14: Foul while shooting
      15-29: Missed
      30-35: Foul
      36-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-51: "G Missed (3P: 7-11)"
      52: G Foul while shooting
      53-69: "G Turnover (Off Foul: 6)"
      70-81: G Assist
      82-99: "12 Basket (3P: 2, 7-10) [A: 82-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-12)"
      08: Foul while shooting
      09-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
