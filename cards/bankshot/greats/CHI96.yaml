format: 1
for: bankshot
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 12.2
home edge: 4.1
stays: John Salley (2 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 9-12)"
    43-52: G Foul while shooting
    53-64: "G Turnover (Off Foul: 6)"
    65-75: 2, 5-12 Assist
    76-99: "Basket (3P: 9-10) [A: 76-91]"
  Off Reb: 7
  Def Reb: 6
  Assist: 14
  3PG: 00-04
  2PG: 05-32
  3PM: 33-46
  2PM: 47-99
  DEFENSE:
    00-17: "Turnover (Steal: 7-12)"
    18-26: Foul while shooting
    27-57: Missed
    58-62: Foul
    63-73: Block
    74-99: "Basket [A: 74-90]"
  INJ: 0
  "!": no
players:
  - name: Michael Jordan
    position: SG
    G: 82
    GS: 82
    MP: 38
    leeway: 3
    Height: 6-6
    Scoring: 32.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: "G Missed (3P: 9-10)"
      53-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-79: G Assist
      80-99: "10-12 Basket (3P: 10-11) [A: 80-95]"
    Off Reb: 8
    Def Reb: 7
    Assist: 17
    3PG: 00-03
    2PG: 04-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-12)"
      28-30: Foul while shooting
      31-62: Missed
      63-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 0
    "!": no
  - name: Scottie Pippen
    position: SF
    G: 77
    GS: 77
    MP: 37
    leeway: 1
    Height: 6-8
    Scoring: 21.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 8-12)"
      50-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-81: 2, 9-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-96]"
    Off Reb: 8
    Def Reb: 6
    Assist: 24
    3PG: 00-08
    2PG: 09-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-31: Foul while shooting
      32-53: Missed
      54-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 5
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 81
    GS: 20
    MP: 26
    leeway: -2
    Height: 6-10
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 8-11)"
      49-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-80: 5-10 Assist
      81-99: "Basket (3P: 9-12) [A: 81-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-25: Foul while shooting
      26-60: Missed
      61-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 1
    "!": no
  - name: Dennis Rodman
    position: PF
    G: 64
    GS: 57
    MP: 33
    leeway: 4
    Height: 6-7
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-25: "G Missed (3P: 9-12)"
      26-32: G Foul while shooting
      33-70: "7-11 Turnover (Off Foul: 6)"
      71-98: Assist
      99: "Basket (3P: 11) [A: 99]"
    Off Reb: 18
    Def Reb: 17
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-22: Foul while shooting
      23-54: Missed
      55-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 18
    "!": no
  - name: Steve Kerr
    position: PG
    G: 82
    GS: 0
    MP: 23
    leeway: -2
    Height: 6-3
    Scoring: 14.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51: "G Turnover (Off Foul: 6)"
      52-81: G Assist
      82-99: "2, 6-8 Basket (3P: 7-11) [A: 82-97]"
    Off Reb: 2
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-22: Foul while shooting
      23-68: Missed
      69-70: Foul
      71-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Ron Harper
    position: PG
    G: 80
    GS: 80
    MP: 24
    leeway: -1
    Height: 6-6
    Scoring: 12.6
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 8-10)"
      49-56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-80: 2, 7-10 Assist
      81-99: "Basket (3P: 10-12) [A: 81-97]"
    Off Reb: 5
    Def Reb: 2
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-49
    2PM: 50-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-32: Foul while shooting
      33-59: Missed
      60-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 2
    "!": no
  - name: Luc Longley
    position: C
    G: 62
    GS: 62
    MP: 26
    leeway: 2
    Height: 7-2
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-43: G Missed
      44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-83: 6-11 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 9-10)"
      12-30: Foul while shooting
      31-37: Missed
      38-52: Foul
      53-79: Block
      80-99: "Basket [A: 80-90]"
    INJ: 20
    "!": yes
  - name: Bill Wennington
    position: C
    G: 71
    GS: 20
    MP: 15
    leeway: -1
    Height: 7-0
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-54: G Missed
      55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "8-12 Basket (3P: 12%41) [A: 71-96]"
    Off Reb: 8
    Def Reb: 6
    Assist: 7
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-41: Foul while shooting
      42-55: Missed
      56-77: Foul
      78-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 11
    "!": yes
  - name: Jud Buechler
    position: SF
    G: 74
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-6
    Scoring: 14.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-59: "G Missed (3P: 2, 6-8)"
      60: G Foul while shooting
      61-69: "7-11 Turnover (Off Foul: 6)"
      70-89: Assist
      90-99: "Basket (3P: 6-8) [A: 90-98]"
    Off Reb: 7
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-42: Foul while shooting
      43-60: Missed
      61-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 8
    "!": no
  - name: Dickey Simpkins
    position: PF
    G: 60
    GS: 12
    MP: 11
    leeway: -2
    Height: 6-9
    Scoring: 12.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-37: G Missed
      38-59: G Foul while shooting
      60-85: "10-11 Turnover (Off Foul: 6)"
      86-98: Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 10
    Def Reb: 6
    Assist: 9
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-8)"
      13-36: Foul while shooting
      37-52: Missed
      53-71: Foul
      72-83: Block
      84-99: "Basket [A: 84-92]"
    INJ: 22
    "!": no
  - name: Randy Brown
    position: PG
    G: 68
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-2
    Scoring: 11.1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-68: "4-11 Missed (3P: 11-12)"
      69-70: Foul while shooting
      71-74: "Turnover (Off Foul: 6)"
      75-82: Assist
      83-99: "Basket (3P: 12%48) [A: 83-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 16
    3PG: 00
    2PG: 01-28
    3PM: 29-33
    2PM: 34-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-60: Foul while shooting
      61: Missed
      62-81: Foul
      82-97: Block
      98-99: "Basket [A: 98]"
    INJ: 14
    "!": no
  - name: Jason Caffey
    position: PF
    G: 57
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-8
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: "G Missed (3P: 12%68)"
      53-63: 5-9 Foul while shooting
      64-82: "Turnover (Off Foul: 6)"
      83-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 10
    Def Reb: 6
    Assist: 7
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-42: Foul while shooting
      43-54: Missed
      55-76: Foul
      77-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 25
    "!": no
  - name: James Edwards
    position: C
    G: 28
    GS: 0
    MP: 10
    leeway: -2
    Height: 7-1
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-63: G Missed
      64: 10-12 Foul while shooting
      65-77: "Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-10: "Turnover (Steal: 10-12)"
      11-38: Foul while shooting
      39-50: Missed
      51-72: Foul
      73-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 54
    "!": no
  - name: John Salley
    position: PF
    G: 17
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-11
    Scoring: 8.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-38: G Missed
      39-50: G Foul while shooting
      51-77: "2, 6-8 Turnover (Off Foul: 6)"
      78-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 6
    Assist: 12
    2PG: 00-27
    2PM: 28-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-11)"
      25-51: Foul while shooting
      52: Missed
      53-74: Foul
      75-96: Block
      97-99: "Basket [A: 97-98]"
    INJ: 65
    "!": no
  - name: Jack Haley
    position: C
    G: 1
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-10
    Scoring: 15.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: G Missed
      57-63: G Foul while shooting
      64-73: "2, 8-10 Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 11
    Def Reb: 9
    Assist: 12
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-30: Foul while shooting
      31-55: Missed
      56-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
