format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: t1
games: 82
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-43: "G Missed (3P: 7-12)"
    44-52: G Foul while shooting
    53-66: "G Turnover (Off Foul: 6)"
    67-76: 2, 5-12 Assist
    77-99: "Basket (3P: 8-10) [A: 77-87]"
  Off Reb: 2
  Def Reb: 5
  Assist: 15
  3PG: 00-09
  2PG: 10-34
  3PM: 35-62
  2PM: 63-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-24: Foul while shooting
    25-53: Missed
    54-59: Foul
    60-70: Block
    71-99: "Basket [A: 71-85]"
  INJ: 0
  "!": no
players:
  - name: Anthony Edwards
    position: SG
    G: 79
    GS: 79
    MP: 36
    Height: 6-4
    Scoring: 27.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 2, 6-8)"
      46-57: G Foul while shooting
      58-71: "G Turnover (Off Foul: 6)"
      72-83: 7-8 Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20: Foul while shooting
      21-45: Missed
      46: Foul
      47-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 3
    "!": no
  - name: Jaden McDaniels
    position: SF
    G: 79
    GS: 79
    MP: 31
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-12)"
      41-43: G Foul while shooting
      44-54: "G Turnover (Off Foul: 6)"
      55-69: G Assist
      70-99: "9 Basket (3P: 2, 8-10) [A: 70-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-40: Foul while shooting
      41-44: Missed
      45-57: Foul
      58-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 3
    "!": yes
  - name: Rudy Gobert
    position: C
    G: 70
    GS: 70
    MP: 31
    Height: 7-1
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-12: "G Missed (3P: 12)"
      13-50: G Foul while shooting
      51-73: "7-12 Turnover (Off Foul: 6)"
      74-82: Assist
      83-99: "Basket [A: 83-97]"
    Off Reb: 7
    Def Reb: 9
    Assist: 6
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-21: Foul while shooting
      22-43: Missed
      44-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 12
    "!": no
  - name: Kyle Anderson
    position: PF
    G: 69
    GS: 46
    MP: 28
    Height: 6-8
    Scoring: 13.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 8-10)"
      31-36: G Foul while shooting
      37-51: "G Turnover (Off Foul: 6)"
      52-84: 5-9 Assist
      85-99: "Basket (3P: 9-11) [A: 85-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-23: Foul while shooting
      24-41: Missed
      42-44: Foul
      45-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 13
    "!": no
  - name: D'Angelo Russell
    position: PG
    G: 54
    GS: 54
    MP: 33
    Height: 6-3
    Scoring: 21.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 5-9)"
      45-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "8-12 Basket (3P: 7-10) [A: 74-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 25
    3PG: 00-13
    2PG: 14-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15: Foul while shooting
      16-55: Missed
      56-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 28
    "!": no
  - name: Jaylen Nowell
    position: SG
    G: 65
    GS: 2
    MP: 19
    Height: 6-4
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-10)"
      57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "10-12 Basket (3P: 7-8) [A: 73-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-28: Foul while shooting
      29-60: Missed
      61-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 17
    "!": no
  - name: Naz Reid
    position: C
    G: 68
    GS: 11
    MP: 18
    Height: 6-9
    Scoring: 24.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-11)"
      38-42: G Foul while shooting
      43-57: "G Turnover (Off Foul: 6)"
      58-70: 2, 5-10 Assist
      71-99: "Basket (3P: 9-12) [A: 71-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 14
    "!": yes
  - name: Taurean Prince
    position: PF
    G: 54
    GS: 4
    MP: 22
    Height: 6-6
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 6-12)"
      47: G Foul while shooting
      48-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "9-12 Basket (3P: 7-10) [A: 77-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-30: Foul while shooting
      31-54: Missed
      55-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 28
    "!": no
  - name: Austin Rivers
    position: SG
    G: 52
    GS: 10
    MP: 20
    Height: 6-4
    Scoring: 10.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-10)"
      63-64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-77: 2, 5-12 Assist
      78-99: "Basket (3P: 7-12) [A: 78-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-28: Foul while shooting
      29-61: Missed
      62-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 30
    "!": no
  - name: Karl-Anthony Towns
    position: PF
    G: 29
    GS: 29
    MP: 33
    Height: 7-0
    Scoring: 24.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 7-12)"
      35-45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-85: G Assist
      86-99: "12 Basket (3P: 2, 8-10) [A: 86-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-31: Foul while shooting
      32-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 53
    "!": yes
  - name: Mike Conley
    position: PG
    G: 24
    GS: 24
    MP: 31
    Height: 6-1
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-60: G Foul while shooting
      61-63: "G Turnover (Off Foul: 6)"
      64-81: G Assist
      82-99: "10-12 Basket (3P: 5-9) [A: 82-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-10)"
      19-20: Foul while shooting
      21-54: Missed
      55: Foul
      56-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 58
    "!": no
  - name: Jordan McLaughlin
    position: PG
    G: 43
    GS: 0
    MP: 16
    Height: 5-11
    Scoring: 9.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 5-10)"
      55: G Foul while shooting
      56-74: "G Turnover (Off Foul: 6)"
      75-77: G Assist
      78-99: "9 Basket (3P: 6-8) [A: 78-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18: Foul while shooting
      19-49: Missed
      50-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 39
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 23
    GS: 0
    MP: 15
    Height: 6-5
    Scoring: 14.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "4-11 Missed (3P: 6-10)"
      73-74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-84: Assist
      85-99: "Basket (3P: 5-9) [A: 85-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-28: Foul while shooting
      29-46: Missed
      47-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 59
    "!": no
  - name: Nathan Knight
    position: C
    G: 38
    GS: 0
    MP: 8
    Height: 6-8
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 7-10)"
      22-56: G Foul while shooting
      57-78: "7-11 Turnover (Off Foul: 6)"
      79-90: Assist
      91-99: "Basket (3P: 9-12) [A: 91-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-37: Foul while shooting
      38-50: Missed
      51-63: Foul
      64-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 44
    "!": no
  - name: Bryn Forbes
    position: SG
    G: 25
    GS: 0
    MP: 11
    Height: 6-2
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 5-9)"
      72: G Foul while shooting
      73-81: "G Turnover (Off Foul: 6)"
      82-89: G Assist
      90-99: "Basket (3P: 7-11) [A: 90-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-25: Foul while shooting
      26-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 57
    "!": no
  - name: Luka Garza
    position: C
    G: 28
    GS: 0
    MP: 9
    Height: 6-10
    Scoring: 27.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 7-11)"
      36-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-79: 5-12 Assist
      80-99: "Basket (3P: 9-12) [A: 80-96]"
    Off Reb: 8
    Def Reb: 4
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-33: Foul while shooting
      34-57: Missed
      58-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 54
    "!": no
  - name: Matt Ryan
    position: SF
    G: 22
    GS: 0
    MP: 8
    Height: 6-6
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2-12)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "2, 9-10 Basket (3P: 2, 5-12) [A: 74-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-21: Foul while shooting
      22-56: Missed
      57-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 60
    "!": no
  - name: Wendell Moore Jr.
    position: SG
    G: 29
    GS: 2
    MP: 5
    Height: 6-5
    Scoring: 11.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-12)"
      60: G Foul while shooting
      61-76: "G Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 10-11) [A: 86-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-33: Foul while shooting
      34-42: Missed
      43-49: Foul
      50-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 53
    "!": no
  - name: Josh Minott
    position: SF
    G: 15
    GS: 0
    MP: 6
    Height: 6-8
    Scoring: 17.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 9-11)"
      53-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-69: G Assist
      70-99: "2, 7-10 Basket (3P: 10-11) [A: 70-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-37: Foul while shooting
      38-40: Missed
      41-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 67
    "!": no
  - name: A.J. Lawson
    position: SG
    G: 1
    GS: 0
    MP: 2
    Height: 6-6
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: G Missed
      46-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-77: 5-10 Assist
      78-99: "Basket [A: 78-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
