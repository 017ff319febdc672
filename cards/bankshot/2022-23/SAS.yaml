format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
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
    leeway: 3
    Height: 6-6
    Scoring: 26.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-10)"
      57-69: G Foul while shooting
      70-76: "6-11 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 7-8) [A: 85-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-12: Foul while shooting
      13-52: Missed
      53: Foul
      54-57: Block
      58-99: "Basket [A: 58-79]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    leeway: 3
    Height: 6-1
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-10)"
      45-50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "7-10 Basket (3P: 10-11) [A: 71-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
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
    leeway: -1
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-12)"
      53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "2, 8-10 Basket (3P: 8-10) [A: 72-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-18: Foul while shooting
      19-54: Missed
      55-58: Foul
      59-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 16
    "!": no
  - name: Jeremy Sochan
    position: PF
    G: 56
    GS: 53
    MP: 26
    leeway: 2
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 8-12)"
      46-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-78: 8-12 Assist
      79-99: "Basket (3P: 10-12) [A: 79-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-28: Foul while shooting
      29-47: Missed
      48-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": no
  - name: Keita Bates-Diop
    position: PF
    G: 67
    GS: 42
    MP: 22
    leeway: 0
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-10)"
      40-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "10-12 Basket (3P: 7-8) [A: 75-95]"
    Off Reb: 4
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14: Foul while shooting
      15-47: Missed
      48-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 15
    "!": no
  - name: Zach Collins
    position: C
    G: 63
    GS: 26
    MP: 23
    leeway: 3
    Height: 6-9
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 6-8)"
      34-39: G Foul while shooting
      40-64: "G Turnover (Off Foul: 6)"
      65-85: 2, 7-10 Assist
      86-99: "Basket (3P: 9-12) [A: 86-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-32: Foul while shooting
      33-39: Missed
      40-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": yes
  - name: Doug McDermott
    position: SF
    G: 64
    GS: 0
    MP: 21
    leeway: -2
    Height: 6-7
    Scoring: 19.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "12 Basket (3P: 7-12) [A: 75-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-12)"
      07-23: Foul while shooting
      24-54: Missed
      55-64: Foul
      65-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 18
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 46
    GS: 46
    MP: 26
    leeway: 4
    Height: 7-0
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 12%34)"
      21-32: G Foul while shooting
      33-56: "G Turnover (Off Foul: 6)"
      57-74: 9-11 Assist
      75-99: "Basket [A: 75-95]"
    Off Reb: 11
    Def Reb: 10
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-23: Foul while shooting
      24-39: Missed
      40-46: Foul
      47-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-54: "G Missed (3P: 7-10)"
      55-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-73: G Assist
      74-99: "10-11 Basket (3P: 2, 6-8) [A: 74-94]"
    Off Reb: 0
    Def Reb: 3
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-46: Missed
      47-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 44
    "!": no
  - name: Josh Richardson
    position: SG
    G: 42
    GS: 6
    MP: 24
    leeway: 0
    Height: 6-5
    Scoring: 19.1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 2, 7-12)"
      58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "6-8 Basket (3P: 2, 6-8) [A: 76-95]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-20: Foul while shooting
      21-52: Missed
      53-54: Foul
      55-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 40
    "!": no
  - name: Romeo Langford
    position: SG
    G: 43
    GS: 21
    MP: 20
    leeway: -2
    Height: 6-5
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 8-10)"
      56-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-73: 5-9 Assist
      74-99: "Basket (3P: 10-12) [A: 74-96]"
    Off Reb: 4
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-31: Foul while shooting
      32-45: Missed
      46-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 39
    "!": no
  - name: Blake Wesley
    position: SG
    G: 37
    GS: 1
    MP: 18
    leeway: -2
    Height: 6-4
    Scoring: 11
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 9-10)"
      59-60: G Foul while shooting
      61-88: "12 Turnover (Off Foul: 6)"
      89-92: Assist
      93-99: "Basket (3P: 8-10) [A: 93-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-33: Foul while shooting
      34-55: Missed
      56-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 45
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 20
    GS: 8
    MP: 26
    leeway: -2
    Height: 6-1
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 4-11)"
      59-71: G Foul while shooting
      72-79: "8-11 Turnover (Off Foul: 6)"
      80-86: Assist
      87-99: "Basket (3P: 5-12) [A: 87-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12: Foul while shooting
      13-43: Missed
      44: Foul
      45-57: Block
      58-99: "Basket [A: 58-79]"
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
      00-04: G Foul
      05-13: "G Missed (3P: 10-12)"
      14-17: G Foul while shooting
      18-47: "G Turnover (Off Foul: 6)"
      48-74: 7-11 Assist
      75-99: "Basket (3P: 11) [A: 75-96]"
    Off Reb: 12
    Def Reb: 10
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-33: Foul while shooting
      34-36: Missed
      37-48: Foul
      49-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-43: "G Missed (3P: 6-10)"
      44-47: G Foul while shooting
      48-64: "2, 8-10 Turnover (Off Foul: 6)"
      65-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-36: Foul while shooting
      37-50: Missed
      51-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 40
    "!": no
  - name: Stanley Johnson
    position: SF
    G: 30
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-6
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 2, 6-8)"
      23-32: G Foul while shooting
      33-54: "G Turnover (Off Foul: 6)"
      55-81: 7-10 Assist
      82-99: "Basket (3P: 8-10) [A: 82-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-31: Foul while shooting
      32-49: Missed
      50-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    leeway: -2
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-12)"
      49-51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-85: 9-10 Assist
      86-99: "Basket (3P: 8-12) [A: 86-97]"
    Off Reb: 8
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-19: Foul while shooting
      20-50: Missed
      51-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 63
    "!": no
  - name: Dominick Barlow
    position: PF
    G: 28
    GS: 0
    MP: 15
    leeway: -3
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 10-11)"
      54-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-83: 11-12 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 54
    "!": no
  - name: Gorgui Dieng
    position: C
    G: 31
    GS: 1
    MP: 12
    leeway: -2
    Height: 6-10
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2-12)"
      32: G Foul while shooting
      33-60: "G Turnover (Off Foul: 6)"
      61-97: 8-12 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-30: Foul while shooting
      31-39: Missed
      40-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 51
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 15
    GS: 3
    MP: 21
    leeway: -2
    Height: 6-7
    Scoring: 20.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 5-10)"
      69: G Foul while shooting
      70-73: "G Turnover (Off Foul: 6)"
      74: G Assist
      75-99: "9-10 Basket (3P: 2, 7-12) [A: 75-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-21: Foul while shooting
      22-44: Missed
      45-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 67
    "!": no
  - name: Joshua Primo
    position: SG
    G: 4
    GS: 0
    MP: 23
    leeway: -4
    Height: 6-4
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 7-12)"
      29-35: G Foul while shooting
      36-60: "G Turnover (Off Foul: 6)"
      61-94: 6-8 Assist
      95-99: "Basket (3P: 8-10) [A: 95-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-19: Foul while shooting
      20-38: Missed
      39-44: Foul
      45-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
  - name: Jordan Hall
    position: SF
    G: 9
    GS: 0
    MP: 9
    leeway: -2
    Height: 6-7
    Scoring: 13.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 6-11)"
      32-39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-93: 2, 7-10 Assist
      94-99: "Basket (3P: 8-10) [A: 94-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-20: Foul while shooting
      21-52: Missed
      53-57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-57: "G Missed (3P: 2, 6-8)"
      58-64: G Foul while shooting
      65-86: "9-12 Turnover (Off Foul: 6)"
      87-91: Assist
      92-99: "Basket [A: 92-98]"
    Off Reb: 6
    Def Reb: 8
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-25: Foul while shooting
      26-51: Missed
      52-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
