format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -10
home edge: 2.6
stays: Sandro Mamukelashvili (2 of 2), Devonte' Graham (2 of 2), Josh Richardson (1 of 2), Julian Champagnie (2 of 2), Jakob Poeltl (1 of 2)
Fast Break Offense: A
Fast Break Defense: 1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 7-10)"
    46-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: 5-9 Assist
    78-99: "Basket (3P: 7-8) [A: 78-92]"
  Off Reb: 3
  Def Reb: 5
  Assist: 15
  3PG: 00-08
  2PG: 09-32
  3PM: 33-58
  2PM: 59-99
  DEFENSE:
    00-10: "Turnover (Steal: 7-11)"
    11-19: Foul while shooting
    20-47: Missed
    48-53: Foul
    54-62: Block
    63-99: "Basket [A: 63-85]"
  INJ: 0
  "!": no
players:
  - name: Keldon Johnson
    position: SF
    G: 63
    GS: 63
    MP: 33
    leeway: 2
    Height: 6-6
    Scoring: 26.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-10)"
      57-70: G Foul while shooting
      71-74: "3-12 Turnover (Off Foul: 6)"
      75-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-19: Foul while shooting
      20-54: Missed
      55-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    leeway: 0
    Height: 6-1
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-8)"
      48-54: G Foul while shooting
      55-58: "G Turnover (Off Foul: 6)"
      59-74: G Assist
      75-99: "8-12 Basket (3P: 10-11) [A: 75-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15: Foul while shooting
      16-54: Missed
      55: Foul
      56-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 14
    "!": no
  - name: Malaki Branham
    position: SG
    G: 66
    GS: 32
    MP: 23
    leeway: 0
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-12)"
      58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "2, 9-10 Basket (3P: 8-10) [A: 77-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-24: Foul while shooting
      25-55: Missed
      56-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 16
    "!": no
  - name: Jeremy Sochan
    position: PF
    G: 56
    GS: 53
    MP: 26
    leeway: 4
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-12)"
      44-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-80: 2, 6-8 Assist
      81-99: "Basket (3P: 10-12) [A: 81-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-31: Foul while shooting
      32-47: Missed
      48-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 26
    "!": no
  - name: Keita Bates-Diop
    position: PF
    G: 67
    GS: 42
    MP: 22
    leeway: 1
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-8)"
      43-56: G Foul while shooting
      57-58: "G Turnover (Off Foul: 6)"
      59-76: G Assist
      77-99: "11-12 Basket (3P: 8-10) [A: 77-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14: Foul while shooting
      15-47: Missed
      48: Foul
      49-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 15
    "!": no
  - name: Zach Collins
    position: C
    G: 63
    GS: 26
    MP: 23
    leeway: 1
    Height: 6-9
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 6-8)"
      36-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-86: 2, 7-10 Assist
      87-99: "Basket (3P: 9-12) [A: 87-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-33: Foul while shooting
      34-41: Missed
      42-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 19
    "!": yes
  - name: Doug McDermott
    position: SF
    G: 64
    GS: 0
    MP: 21
    leeway: -1
    Height: 6-7
    Scoring: 19.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 6-11)"
      62: G Foul while shooting
      63-66: "G Turnover (Off Foul: 6)"
      67-76: 2, 5-12 Assist
      77-99: "Basket (3P: 7-11) [A: 77-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-26: Foul while shooting
      27-54: Missed
      55-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 46
    GS: 46
    MP: 26
    leeway: 3
    Height: 7-0
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 12%74)"
      23-35: G Foul while shooting
      36-56: "G Turnover (Off Foul: 6)"
      57-71: 7-8 Assist
      72-99: "Basket [A: 72-98]"
    Off Reb: 10
    Def Reb: 9
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-21: Foul while shooting
      22-38: Missed
      39-44: Foul
      45-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 36
    "!": no
  - name: Devin Vassell
    position: SG
    G: 38
    GS: 32
    MP: 31
    leeway: -1
    Height: 6-5
    Scoring: 23.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 7-10)"
      58-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-78: 4-12 Assist
      79-99: "Basket (3P: 2, 6-8) [A: 79-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16: Foul while shooting
      17-46: Missed
      47-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 44
    "!": no
  - name: Josh Richardson
    position: SG
    G: 42
    GS: 6
    MP: 24
    leeway: -1
    Height: 6-5
    Scoring: 19.1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-10)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "2, 6-8 Basket (3P: 8-12) [A: 74-98]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-23: Foul while shooting
      24-52: Missed
      53-56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 40
    "!": no
  - name: Romeo Langford
    position: SG
    G: 43
    GS: 21
    MP: 20
    leeway: 0
    Height: 6-5
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 8-10)"
      55-62: G Foul while shooting
      63-64: "G Turnover (Off Foul: 6)"
      65-75: 7-10 Assist
      76-99: "Basket (3P: 10-11) [A: 76-99]"
    Off Reb: 3
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-28: Foul while shooting
      29-49: Missed
      50-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 39
    "!": no
  - name: Blake Wesley
    position: SG
    G: 37
    GS: 1
    MP: 18
    leeway: -1
    Height: 6-4
    Scoring: 11
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "3-12 Missed (3P: 9-12)"
      63: Foul while shooting
      64-89: "Turnover (Off Foul: 6)"
      90-95: Assist
      96-99: "Basket (3P: 2, 8-10) [A: 96-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-31: Foul while shooting
      32-53: Missed
      54-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 45
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 20
    GS: 8
    MP: 26
    leeway: 0
    Height: 6-1
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 4-11)"
      57-75: 3-11 Foul while shooting
      76-78: "Turnover (Off Foul: 6)"
      79-95: Assist
      96-99: "Basket (3P: 5-11) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-14: Foul while shooting
      15-40: Missed
      41: Foul
      42-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 62
    "!": no
  - name: Charles Bassey
    position: C
    G: 35
    GS: 2
    MP: 15
    leeway: 0
    Height: 6-10
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-14: "G Missed (3P: 10-11)"
      15-23: G Foul while shooting
      24-52: "G Turnover (Off Foul: 6)"
      53-78: 8-11 Assist
      79-99: "Basket (3P: 12) [A: 79-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-34: Foul while shooting
      35: Missed
      36-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 47
    "!": no
  - name: Isaiah Roby
    position: PF
    G: 42
    GS: 2
    MP: 11
    leeway: -1
    Height: 6-6
    Scoring: 14.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-12)"
      48-51: G Foul while shooting
      52-67: "9 Turnover (Off Foul: 6)"
      68-89: Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-30: Foul while shooting
      31-43: Missed
      44-53: Foul
      54-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 40
    "!": no
  - name: Stanley Johnson
    position: SF
    G: 30
    GS: 0
    MP: 16
    leeway: 0
    Height: 6-6
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 6-8)"
      28-38: G Foul while shooting
      39-60: "G Turnover (Off Foul: 6)"
      61-87: 9-12 Assist
      88-99: "Basket (3P: 2, 8-10) [A: 88-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-31: Foul while shooting
      32-52: Missed
      53-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    leeway: 2
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-10)"
      46-51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-89: 9-12 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-16: Foul while shooting
      17-46: Missed
      47-51: Foul
      52-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 63
    "!": no
  - name: Dominick Barlow
    position: PF
    G: 28
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 9)"
      52-61: G Foul while shooting
      62-75: "2, 5-10 Turnover (Off Foul: 6)"
      76-81: Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-35: Foul while shooting
      36: Missed
      37-50: Foul
      51-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 54
    "!": no
  - name: Gorgui Dieng
    position: C
    G: 31
    GS: 1
    MP: 12
    leeway: -1
    Height: 6-10
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 3-11)"
      56: G Foul while shooting
      57-77: "4-12 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-29: Foul while shooting
      30-40: Missed
      41-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 51
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 15
    GS: 3
    MP: 21
    leeway: 0
    Height: 6-7
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 5-10)"
      64: G Foul while shooting
      65: "G Turnover (Off Foul: 6)"
      66-70: G Assist
      71-99: "7-8 Basket (3P: 6-10) [A: 71-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-29: Foul while shooting
      30-46: Missed
      47-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 67
    "!": no
  - name: Joshua Primo
    position: SG
    G: 4
    GS: 0
    MP: 23
    leeway: -3
    Height: 6-4
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-12)"
      45-54: G Foul while shooting
      55-79: "2, 5-12 Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-11)"
      07-22: Foul while shooting
      23-44: Missed
      45-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
  - name: Jordan Hall
    position: SF
    G: 9
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-7
    Scoring: 13.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-12)"
      44-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-97: 7-8 Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-25: Foul while shooting
      26-52: Missed
      53-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
  - name: Alize Johnson
    position: PF
    G: 4
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-9
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-10)"
      57-63: G Foul while shooting
      64-83: "2, 8-10 Turnover (Off Foul: 6)"
      84-99: "Basket [A: 84-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-25: Foul while shooting
      26-50: Missed
      51-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
