format: 1
for: bankshot
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
Fast Break Defense: -1
Press: Z
Pace: 1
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-67: G Assist
      68-99: "8-10 Basket (3P: 8-10) [A: 68-82]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-36
    3PM: 37-66
    2PM: 67-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-15: Foul while shooting
      16-20: Missed
      21-26: Foul
      27-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 7-11)"
      39-42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-83: G Assist
      84-99: "11-12 Basket (3P: 8-11) [A: 84-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 30
    3PG: 00-10
    2PG: 11-33
    3PM: 34-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-11: Foul while shooting
      12-57: Missed
      58-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-23: "G Missed (3P: 9-11)"
      24-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-83: 12 Assist
      84-99: "Basket (3P: 11-12) [A: 84-89]"
    Off Reb: 5
    Def Reb: 11
    Assist: 23
    3PG: 00-02
    2PG: 03-38
    3PM: 39-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-18: Foul while shooting
      19-49: Missed
      50-56: Foul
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 5-12)"
      56-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-81: G Assist
      82-99: "8-12 Basket (3P: 6-12) [A: 82-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-17
    2PG: 18-30
    3PM: 31-77
    2PM: 78-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-12)"
      07-11: Foul while shooting
      12-59: Missed
      60-62: Foul
      63-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-54: "G Missed (3P: 2, 6-8)"
      55-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "10-12 Basket (3P: 9-12) [A: 72-83]"
    Off Reb: 6
    Def Reb: 10
    Assist: 8
    3PG: 00-07
    2PG: 08-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-11: Foul while shooting
      12-58: Missed
      59-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 12
    "!": no
  - name: Jevon Carter
    position: PG
    G: 81
    GS: 39
    MP: 22
    Height: 6-0
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 6-12)"
      59: G Foul while shooting
      60-70: "G Turnover (Off Foul: 6)"
      71-82: 2, 5-10 Assist
      83-99: "Basket (3P: 6-11) [A: 83-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-16
    2PG: 17-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-17: Foul while shooting
      18-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-73: "4-12 Missed (3P: 2-12)"
      74: Foul while shooting
      75-77: "Turnover (Off Foul: 6)"
      78-83: Assist
      84-99: "Basket (3P: 2, 5-10) [A: 84-91]"
    Off Reb: 2
    Def Reb: 6
    Assist: 7
    3PG: 00-17
    2PG: 18-26
    3PM: 27-84
    2PM: 85-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-09: Foul while shooting
      10-59: Missed
      60-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 2-12)"
      49: G Foul while shooting
      50-68: "G Turnover (Off Foul: 6)"
      69-84: 5-12 Assist
      85-99: "Basket (3P: 4-12) [A: 85-91]"
    Off Reb: 1
    Def Reb: 4
    Assist: 19
    3PG: 00-22
    2PG: 23-29
    3PM: 30-87
    2PM: 88-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-14: Foul while shooting
      15-60: Missed
      61-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-69: "G Missed (3P: 3-12)"
      70-74: G Foul while shooting
      75-82: "G Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 2, 5-10) [A: 88-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-16
    2PG: 17-25
    3PM: 26-84
    2PM: 85-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-10)"
      06-15: Foul while shooting
      16-54: Missed
      55-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-42: "G Missed (3P: 7-12)"
      43-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-86: G Assist
      87-99: "10-11 Basket (3P: 8-10) [A: 87-91]"
    Off Reb: 2
    Def Reb: 5
    Assist: 26
    3PG: 00-08
    2PG: 09-30
    3PM: 31-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-11)"
      07-15: Foul while shooting
      16-59: Missed
      60-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-61: "G Missed (3P: 2, 5-10)"
      62-64: G Foul while shooting
      65-79: "7-11 Turnover (Off Foul: 6)"
      80-85: Assist
      86-99: "Basket (3P: 7-12) [A: 86-92]"
    Off Reb: 4
    Def Reb: 4
    Assist: 7
    3PG: 00-12
    2PG: 13-27
    3PM: 28-71
    2PM: 72-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-11)"
      07-19: Foul while shooting
      20-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-41: "G Missed (3P: 5-11)"
      42-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-84: 9-12 Assist
      85-99: "Basket (3P: 6-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 17
    3PG: 00-11
    2PG: 12-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 7-10)"
      07-12: Foul while shooting
      13-61: Missed
      62-64: Foul
      65-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 47
    "!": no
  - name: Jordan Nwora
    position: SF
    G: 38
    GS: 3
    MP: 16
    Height: 6-8
    Scoring: 15.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 7-12)"
      59-65: G Foul while shooting
      66-79: "G Turnover (Off Foul: 6)"
      80-87: 7-10 Assist
      88-99: "Basket (3P: 2, 7-12) [A: 88-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-12
    2PG: 13-26
    3PM: 27-64
    2PM: 65-99
    DEFENSE:
      00-05: "Turnover (Steal: 6-8)"
      06-10: Foul while shooting
      11-56: Missed
      57-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 44
    "!": no
  - name: A.J. Green
    position: SG
    G: 35
    GS: 1
    MP: 10
    Height: 6-4
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2-12)"
      67: G Foul while shooting
      68-71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "9 Basket (3P: 3-12) [A: 80-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-22
    2PG: 23-28
    3PM: 29-87
    2PM: 88-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-15: Foul while shooting
      16-61: Missed
      62-67: Foul
      68-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 47
    "!": no
  - name: Jae Crowder
    position: PF
    G: 18
    GS: 3
    MP: 19
    Height: 6-6
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-12)"
      57-60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "9-10 Basket (3P: 2, 7-12) [A: 75-86]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-15
    2PG: 16-31
    3PM: 32-72
    2PM: 73-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-12)"
      08-16: Foul while shooting
      17-54: Missed
      55-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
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
      06-58: "G Missed (3P: 6-12)"
      59-69: 3-12 Foul while shooting
      70-81: "Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 8-11) [A: 91-94]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-25
    3PM: 26-68
    2PM: 69-99
    DEFENSE:
      00-05: "Turnover (Steal: 6-8)"
      06-15: Foul while shooting
      16-51: Missed
      52-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 58
    "!": no
  - name: Thanasis Antetokounmpo
    position: PF
    G: 37
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 10.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-10)"
      44-58: 4-12 Foul while shooting
      59-76: "Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket [A: 86-92]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-02
    2PG: 03-33
    3PM: 34-47
    2PM: 48-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-17: Foul while shooting
      18-54: Missed
      55-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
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
      06-50: "G Missed (3P: 2, 6-8)"
      51-58: G Foul while shooting
      59-73: "7-11 Turnover (Off Foul: 6)"
      74-78: Assist
      79-99: "Basket (3P: 9-11) [A: 79-88]"
    Off Reb: 5
    Def Reb: 5
    Assist: 6
    3PG: 00-06
    2PG: 07-32
    3PM: 33-57
    2PM: 58-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-19: Foul while shooting
      20-45: Missed
      46-53: Foul
      54-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 66
    "!": no
  - name: Meyers Leonard
    position: C
    G: 9
    GS: 2
    MP: 13
    Height: 7-0
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 5-10)"
      49-58: G Foul while shooting
      59-73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "10-11 Basket (3P: 2, 7-10) [A: 79-88]"
    Off Reb: 5
    Def Reb: 6
    Assist: 6
    3PG: 00-12
    2PG: 13-30
    3PM: 31-73
    2PM: 74-99
    DEFENSE:
      00-05: "Turnover (Steal: 6-8)"
      06-20: Foul while shooting
      21-59: Missed
      60-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 70
    "!": no
  - name: Lindell Wigginton
    position: PG
    G: 7
    GS: 1
    MP: 12
    Height: 6-1
    Scoring: 20.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 6-11)"
      39-46: G Foul while shooting
      47-68: "G Turnover (Off Foul: 6)"
      69-83: 5-12 Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-90]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-09
    2PG: 10-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-04: "Turnover (Steal: 8-10)"
      05-12: Foul while shooting
      13-51: Missed
      52-56: Foul
      57-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Goran Dragić
    position: PG
    G: 7
    GS: 0
    MP: 12
    Height: 6-4
    Scoring: 17
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 7-10)"
      53-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-85: 6-12 Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-09: Foul while shooting
      10-58: Missed
      59-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
