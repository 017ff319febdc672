format: 1
for: bankshot
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 1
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
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 2, 7-10)"
      46-55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-82: 2, 6-8 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-89]"
    Off Reb: 1
    Def Reb: 5
    Assist: 16
    3PG: 00-09
    2PG: 10-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-22: Foul while shooting
      23-53: Missed
      54-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-46: "G Missed (3P: 7-11)"
      47-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-71: G Assist
      72-99: "11 Basket (3P: 8-10) [A: 72-84]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-35
    3PM: 36-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-28: Foul while shooting
      29-46: Missed
      47-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-21: "G Missed (3P: 12%68)"
      22-47: G Foul while shooting
      48-64: "3-12 Turnover (Off Foul: 6)"
      65-69: Assist
      70-99: "Basket [A: 70-83]"
    Off Reb: 7
    Def Reb: 10
    Assist: 6
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-24: Foul while shooting
      25-39: Missed
      40-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-84]"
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
      06-35: "G Missed (3P: 7-8)"
      36-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-80: 2, 7-12 Assist
      81-99: "Basket (3P: 9-10) [A: 81-89]"
    Off Reb: 2
    Def Reb: 6
    Assist: 22
    3PG: 00-05
    2PG: 06-35
    3PM: 36-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-23: Foul while shooting
      24-46: Missed
      47-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 6-12)"
      40-46: G Foul while shooting
      47-63: "G Turnover (Off Foul: 6)"
      64-84: G Assist
      85-99: "Basket (3P: 2, 7-10) [A: 85-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 25
    3PG: 00-13
    2PG: 14-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-20: Foul while shooting
      21-57: Missed
      58-61: Foul
      62-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 28
    "!": no
  - name: Jaylen Nowell
    position: SG
    G: 65
    GS: 2
    MP: 19
    Height: 6-4
    Scoring: 22.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-12)"
      57-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-78: 4-11 Assist
      79-99: "Basket (3P: 9-12) [A: 79-87]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-07
    2PG: 08-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-23: Foul while shooting
      24-61: Missed
      62-66: Foul
      67-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-44: "G Missed (3P: 6-10)"
      45-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-70: 2, 7-12 Assist
      71-99: "Basket (3P: 9-12) [A: 71-83]"
    Off Reb: 4
    Def Reb: 7
    Assist: 8
    3PG: 00-08
    2PG: 09-36
    3PM: 37-65
    2PM: 66-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-34: Foul while shooting
      35-42: Missed
      43-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 14
    "!": yes
  - name: Taurean Prince
    position: PF
    G: 54
    GS: 4
    MP: 22
    Height: 6-6
    Scoring: 16.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-11)"
      50-55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-78: G Assist
      79-99: "9-10 Basket (3P: 7-10) [A: 79-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-25: Foul while shooting
      26-56: Missed
      57-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-58: "G Missed (3P: 5-11)"
      59-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-80: 7-10 Assist
      81-99: "Basket (3P: 7-11) [A: 81-90]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-21: Foul while shooting
      22-60: Missed
      61-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 7-12)"
      39-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-81: G Assist
      82-99: "9-11 Basket (3P: 8-10) [A: 82-89]"
    Off Reb: 3
    Def Reb: 7
    Assist: 19
    3PG: 00-09
    2PG: 10-34
    3PM: 35-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-26: Foul while shooting
      27-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 53
    "!": yes
  - name: Mike Conley
    position: PG
    G: 24
    GS: 24
    MP: 31
    Height: 6-1
    Scoring: 17.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 5-10)"
      45-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-82: G Assist
      83-99: "9 Basket (3P: 6-10) [A: 83-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-20: Foul while shooting
      21-60: Missed
      61-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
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
      05-42: "G Missed (3P: 5-10)"
      43-44: G Foul while shooting
      45-63: "G Turnover (Off Foul: 6)"
      64-87: 6-11 Assist
      88-99: "Basket (3P: 6-8) [A: 88-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 27
    3PG: 00-10
    2PG: 11-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-18: Foul while shooting
      19-60: Missed
      61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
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
      06-65: "G Missed (3P: 6-11)"
      66-70: 12 Foul while shooting
      71-75: "Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-13
    2PG: 14-27
    3PM: 28-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-21: Foul while shooting
      22-52: Missed
      53-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-30: "G Missed (3P: 6-8)"
      31-55: G Foul while shooting
      56-73: "5-10 Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket (3P: 9-10) [A: 80-88]"
    Off Reb: 5
    Def Reb: 4
    Assist: 7
    3PG: 00-05
    2PG: 06-37
    3PM: 38-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-12)"
      15-32: Foul while shooting
      33-54: Missed
      55-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-86]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 6-11)"
      63-68: G Foul while shooting
      69-79: "G Turnover (Off Foul: 6)"
      80-87: G Assist
      88-99: "10-12 Basket (3P: 2, 7-10) [A: 88-93]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-10
    2PG: 11-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-21: Foul while shooting
      22-58: Missed
      59-63: Foul
      64-69: Block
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-11)"
      40-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "10-11 Basket (3P: 9-11) [A: 75-85]"
    Off Reb: 8
    Def Reb: 5
    Assist: 11
    3PG: 00-07
    2PG: 08-36
    3PM: 37-61
    2PM: 62-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-32: Foul while shooting
      33-57: Missed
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
      05-61: "G Missed (3P: 2-12)"
      62-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-79: 3-11 Assist
      80-99: "Basket (3P: 5-12) [A: 80-88]"
    Off Reb: 1
    Def Reb: 3
    Assist: 10
    3PG: 00-19
    2PG: 20-27
    3PM: 28-86
    2PM: 87-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-19: Foul while shooting
      20-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 60
    "!": no
  - name: Wendell Moore Jr.
    position: SG
    G: 29
    GS: 2
    MP: 5
    Height: 6-5
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 5-9)"
      53-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-83: 6-8 Assist
      84-99: "Basket (3P: 9) [A: 84-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-11)"
      17-25: Foul while shooting
      26-49: Missed
      50-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 9-11)"
      53-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "8-12 Basket (3P: 9) [A: 76-86]"
    Off Reb: 3
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-34
    3PM: 35-46
    2PM: 47-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-25: Foul while shooting
      26-40: Missed
      41-46: Foul
      47-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-47: G Missed
      48-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-78: 2, 7-12 Assist
      79-99: "Basket [A: 79-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 12
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-22: Foul while shooting
      23-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
