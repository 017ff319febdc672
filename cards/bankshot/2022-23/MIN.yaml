format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 7-12)"
    42-51: G Foul while shooting
    52-65: "G Turnover (Off Foul: 6)"
    66-76: 2, 5-12 Assist
    77-99: "Basket (3P: 8-10) [A: 77-91]"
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
    25-52: Missed
    53-57: Foul
    58-70: Block
    71-99: "Basket [A: 71-88]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 6-8)"
      46-57: G Foul while shooting
      58-70: "G Turnover (Off Foul: 6)"
      71-82: 8-11 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-20: Foul while shooting
      21-48: Missed
      49: Foul
      50-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 3
    "!": no
  - name: Jaden McDaniels
    position: SF
    G: 79
    GS: 79
    MP: 31
    Height: 6-9
    Scoring: 15.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 7-12)"
      43-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "11-12 Basket (3P: 8-10) [A: 71-95]"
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
      45-58: Foul
      59-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-10: "G Missed (3P: 12)"
      11-48: G Foul while shooting
      49-73: "6-10 Turnover (Off Foul: 6)"
      74-84: Assist
      85-99: "Basket [A: 85-97]"
    Off Reb: 7
    Def Reb: 9
    Assist: 6
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-23: Foul while shooting
      24-45: Missed
      46-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 12
    "!": no
  - name: Kyle Anderson
    position: PF
    G: 69
    GS: 46
    MP: 28
    Height: 6-8
    Scoring: 13.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 8-10)"
      31-38: G Foul while shooting
      39-55: "G Turnover (Off Foul: 6)"
      56-86: 7-11 Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-23: Foul while shooting
      24-43: Missed
      44-46: Foul
      47-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-43: "G Missed (3P: 5-9)"
      44-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "8-11 Basket (3P: 7-10) [A: 75-95]"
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
      16-56: Missed
      57: Foul
      58-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 7-11)"
      58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-72: G Assist
      73-99: "10-12 Basket (3P: 9-12) [A: 73-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18-28: Foul while shooting
      29-62: Missed
      63-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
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
      38-43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-69: 2, 5-12 Assist
      70-99: "Basket (3P: 9-12) [A: 70-93]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-36: Foul while shooting
      37-40: Missed
      41-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-46: "G Missed (3P: 6-11)"
      47-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "9-12 Basket (3P: 7-10) [A: 77-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-31: Foul while shooting
      32-56: Missed
      57-67: Foul
      68-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-59: "G Missed (3P: 5-10)"
      60-62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-76: 3-12 Assist
      77-99: "Basket (3P: 2, 7-10) [A: 77-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-27: Foul while shooting
      28-61: Missed
      62-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 30
    "!": no
  - name: Karl-Anthony Towns
    position: PF
    G: 29
    GS: 29
    MP: 33
    Height: 7-0
    Scoring: 24.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 2, 7-12)"
      34-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-82: G Assist
      83-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 83-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-30: Foul while shooting
      31-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-45: "G Missed (3P: 6-12)"
      46-57: G Foul while shooting
      58-62: "G Turnover (Off Foul: 6)"
      63-79: G Assist
      80-99: "9-11 Basket (3P: 6-10) [A: 80-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-12)"
      18: Foul while shooting
      19-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-52: "G Missed (3P: 6-12)"
      53: G Foul while shooting
      54-73: "G Turnover (Off Foul: 6)"
      74-82: 6-12 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18: Foul while shooting
      19-48: Missed
      49: Foul
      50-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-69: "3-11 Missed (3P: 6-10)"
      70: Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 6-10) [A: 83-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-28: Foul while shooting
      29-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-20: "G Missed (3P: 2, 7-10)"
      21-54: G Foul while shooting
      55-79: "7-12 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 9-12) [A: 89-97]"
    Off Reb: 5
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-38: Foul while shooting
      39-52: Missed
      53-66: Foul
      67-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-72: "G Missed (3P: 5-9)"
      73: G Foul while shooting
      74-83: "G Turnover (Off Foul: 6)"
      84-92: 5-9 Assist
      93-99: "Basket (3P: 7-11) [A: 93-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-29: Foul while shooting
      30-54: Missed
      55-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-35: "G Missed (3P: 2, 7-12)"
      36-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-81: 6-12 Assist
      82-99: "Basket (3P: 9-12) [A: 82-95]"
    Off Reb: 8
    Def Reb: 4
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-33: Foul while shooting
      34-58: Missed
      59-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 54
    "!": no
  - name: Matt Ryan
    position: SF
    G: 22
    GS: 0
    MP: 8
    Height: 6-6
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 3-12)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "11 Basket (3P: 2, 5-12) [A: 78-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-25: Foul while shooting
      26-58: Missed
      59-66: Foul
      67-71: Block
      72-99: "Basket [A: 72-86]"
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
      06-52: "G Missed (3P: 6-11)"
      53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-80: 6-10 Assist
      81-99: "Basket (3P: 10-11) [A: 81-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-11)"
      21-33: Foul while shooting
      34-43: Missed
      44-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-49: "G Missed (3P: 9-11)"
      50-56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-66: G Assist
      67-99: "7-12 Basket (3P: 10-11) [A: 67-94]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-39: Foul while shooting
      40-42: Missed
      43-53: Foul
      54-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-43: G Missed
      44-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-76: 5-12 Assist
      77-99: "Basket [A: 77-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
