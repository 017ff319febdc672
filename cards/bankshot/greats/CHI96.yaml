format: 1
for: bankshot
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 12.2
home edge: 4.8
swing bonus: 4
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 2
    Height: 6-6
    Scoring: 32.1
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: "G Missed (3P: 9-10)"
      54-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9-10 Basket (3P: 10-11) [A: 79-96]"
    Off Reb: 8
    Def Reb: 7
    Assist: 17
    3PG: 00-03
    2PG: 04-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-28: Foul while shooting
      29-60: Missed
      61-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Scottie Pippen
    position: SF
    G: 77
    GS: 77
    MP: 37
    leeway: 2
    Height: 6-8
    Scoring: 21.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 8-11)"
      49-53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-81: 7-8 Assist
      82-99: "Basket (3P: 7-8) [A: 82-97]"
    Off Reb: 8
    Def Reb: 6
    Assist: 24
    3PG: 00-08
    2PG: 09-32
    3PM: 33-56
    2PM: 57-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-28: Foul while shooting
      29-53: Missed
      54-56: Foul
      57-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 5
    "!": no
  - name: Toni Kukoč
    position: SF
    G: 81
    GS: 20
    MP: 26
    leeway: 0
    Height: 6-10
    Scoring: 20.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-50: "G Missed (3P: 8-11)"
      51-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-75: G Assist
      76-99: "12 Basket (3P: 9-11) [A: 76-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 20
    3PG: 00-06
    2PG: 07-33
    3PM: 34-53
    2PM: 54-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-25: Foul while shooting
      26-59: Missed
      60-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 1
    "!": no
  - name: Dennis Rodman
    position: PF
    G: 64
    GS: 57
    MP: 33
    leeway: 3
    Height: 6-7
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-31: "G Missed (3P: 7-8)"
      32-36: G Foul while shooting
      37-69: "2, 7-10 Turnover (Off Foul: 6)"
      70-98: Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 18
    Def Reb: 17
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-24: Foul while shooting
      25-50: Missed
      51-59: Foul
      60-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 18
    "!": no
  - name: Steve Kerr
    position: PG
    G: 82
    GS: 0
    MP: 23
    leeway: -1
    Height: 6-3
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 2, 7-10)"
      52: G Foul while shooting
      53: "G Turnover (Off Foul: 6)"
      54-78: G Assist
      79-99: "7-11 Basket (3P: 2, 7-12) [A: 79-98]"
    Off Reb: 2
    Def Reb: 0
    Assist: 15
    3PG: 00-16
    2PG: 17-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-21: Foul while shooting
      22-66: Missed
      67: Foul
      68-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 0
    "!": no
  - name: Ron Harper
    position: PG
    G: 80
    GS: 80
    MP: 24
    leeway: 0
    Height: 6-6
    Scoring: 12.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 8-10)"
      52-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-80: 2, 6-8 Assist
      81-99: "Basket (3P: 10-12) [A: 81-98]"
    Off Reb: 5
    Def Reb: 2
    Assist: 16
    3PG: 00-03
    2PG: 04-32
    3PM: 33-49
    2PM: 50-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-34: Foul while shooting
      35-60: Missed
      61-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 2
    "!": no
  - name: Luc Longley
    position: C
    G: 62
    GS: 62
    MP: 26
    leeway: 3
    Height: 7-2
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: G Missed
      49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-81: 6-11 Assist
      82-99: "Basket [A: 82-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-30: Foul while shooting
      31-36: Missed
      37-51: Foul
      52-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: G Missed
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-70: G Assist
      71-99: "8-12 Basket (3P: 12%33) [A: 71-97]"
    Off Reb: 8
    Def Reb: 6
    Assist: 7
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13-40: Foul while shooting
      41-55: Missed
      56-77: Foul
      78-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-61: "G Missed (3P: 2, 6-8)"
      62: G Foul while shooting
      63-66: "6-12 Turnover (Off Foul: 6)"
      67-85: Assist
      86-99: "Basket (3P: 8-12) [A: 86-98]"
    Off Reb: 8
    Def Reb: 5
    Assist: 11
    3PG: 00-10
    2PG: 11-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-45: Foul while shooting
      46-60: Missed
      61-76: Foul
      77-84: Block
      85-99: "Basket [A: 85-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-45: G Missed
      46-68: 2, 5-10 Foul while shooting
      69-94: "Turnover (Off Foul: 6)"
      95-97: Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 10
    Def Reb: 6
    Assist: 9
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-12)"
      12-27: Foul while shooting
      28-56: Missed
      57-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-66: "4-12 Missed (3P: 11-12)"
      67-72: Foul while shooting
      73: "Turnover (Off Foul: 6)"
      74-80: Assist
      81-99: "Basket (3P: 12%81) [A: 81-98]"
    Off Reb: 5
    Def Reb: 3
    Assist: 16
    3PG: 00
    2PG: 01-28
    3PM: 29-33
    2PM: 34-99
    DEFENSE:
      00-33: "Turnover (Steal: 3-12)"
      34-59: Foul while shooting
      60: Missed
      61-81: Foul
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-46: "G Missed (3P: 11)"
      47-57: G Foul while shooting
      58-81: "9 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 5
    Assist: 7
    3PG: none
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-43: Foul while shooting
      44-54: Missed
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-63: G Missed
      64: 10-12 Foul while shooting
      65-75: "Turnover (Off Foul: 6)"
      76-85: Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 8
    Def Reb: 5
    Assist: 7
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-10)"
      11-38: Foul while shooting
      39-40: Missed
      41-62: Foul
      63-84: Block
      85-99: "Basket [A: 85-92]"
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
      00-07: G Foul
      08-24: G Missed
      25-35: G Foul while shooting
      36-68: "5-12 Turnover (Off Foul: 6)"
      69-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 10
    Def Reb: 6
    Assist: 12
    3PG: none
    2PG: 00-27
    2PM: 28-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-49: Foul while shooting
      50: Missed
      51-72: Foul
      73-96: Block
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
      09-59: G Missed
      60-66: G Foul while shooting
      67-73: "11 Turnover (Off Foul: 6)"
      74-83: Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 12
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-29: Foul while shooting
      30-53: Missed
      54-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
