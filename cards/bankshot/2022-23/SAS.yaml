format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
stays: Jakob Poeltl (1 of 2), Josh Richardson (1 of 2), Devonte' Graham (2 of 2), Sandro Mamukelashvili (2 of 2), Julian Champagnie (2 of 2)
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
    leeway: 5
    Height: 6-6
    Scoring: 26.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-10)"
      57-69: G Foul while shooting
      70-76: "6-11 Turnover (Off Foul: 6)"
      77-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-13: Foul while shooting
      14-52: Missed
      53-54: Foul
      55-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    leeway: 1
    Height: 6-1
    Scoring: 17.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-10)"
      45-49: G Foul while shooting
      50-57: "G Turnover (Off Foul: 6)"
      58-70: G Assist
      71-99: "7-10 Basket (3P: 10-11) [A: 71-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16: Foul while shooting
      17-56: Missed
      57-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 14
    "!": no
  - name: Malaki Branham
    position: SG
    G: 66
    GS: 32
    MP: 23
    leeway: 2
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-12)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-76: G Assist
      77-99: "2, 9-10 Basket (3P: 9-12) [A: 77-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-19: Foul while shooting
      20-55: Missed
      56-60: Foul
      61-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-45: "G Missed (3P: 6-8)"
      46-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-77: 8-12 Assist
      78-99: "Basket (3P: 10-12) [A: 78-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-26: Foul while shooting
      27-47: Missed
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
    leeway: 1
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-8)"
      41-55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "9-10 Basket (3P: 9-12) [A: 74-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13: Foul while shooting
      14-47: Missed
      48: Foul
      49-59: Block
      60-99: "Basket [A: 60-80]"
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
      05-33: "G Missed (3P: 2, 6-8)"
      34-41: G Foul while shooting
      42-66: "G Turnover (Off Foul: 6)"
      67-83: 2, 7-10 Assist
      84-99: "Basket (3P: 9-11) [A: 84-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-33: Foul while shooting
      34-39: Missed
      40-52: Foul
      53-74: Block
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
      05-56: "G Missed (3P: 5-9)"
      57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-73: G Assist
      74-99: "11 Basket (3P: 7-11) [A: 74-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-05: "Turnover (Steal: 9-11)"
      06-25: Foul while shooting
      26-54: Missed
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 12%41)"
      21-33: G Foul while shooting
      34-58: "G Turnover (Off Foul: 6)"
      59-77: 10-11 Assist
      78-99: "Basket [A: 78-96]"
    Off Reb: 10
    Def Reb: 9
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-21: Foul while shooting
      22-39: Missed
      40-45: Foul
      46-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 36
    "!": no
  - name: Devin Vassell
    position: SG
    G: 38
    GS: 32
    MP: 31
    leeway: 0
    Height: 6-5
    Scoring: 23.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-10)"
      51-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "12 Basket (3P: 2, 6-8) [A: 77-95]"
    Off Reb: 0
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14: Foul while shooting
      15-44: Missed
      45: Foul
      46-59: Block
      60-99: "Basket [A: 60-80]"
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
      59-68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "6-8 Basket (3P: 7-10) [A: 75-95]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-18: Foul while shooting
      19-52: Missed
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
    leeway: -1
    Height: 6-5
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 8-11)"
      57-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-75: 7-10 Assist
      76-99: "Basket (3P: 10-12) [A: 76-96]"
    Off Reb: 4
    Def Reb: 2
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-28: Foul while shooting
      29-50: Missed
      51-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 9-10)"
      57: G Foul while shooting
      58-84: "10-11 Turnover (Off Foul: 6)"
      85-89: Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-29: Foul while shooting
      30-56: Missed
      57-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-60: "G Missed (3P: 2, 5-12)"
      61-73: G Foul while shooting
      74-80: "10-11 Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket (3P: 5-11) [A: 89-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10: Foul while shooting
      11-40: Missed
      41-57: Block
      58-99: "Basket [A: 58-79]"
    INJ: 62
    "!": no
  - name: Charles Bassey
    position: C
    G: 35
    GS: 2
    MP: 15
    leeway: -1
    Height: 6-10
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 9-10)"
      14-17: G Foul while shooting
      18-47: "G Turnover (Off Foul: 6)"
      48-73: 7-11 Assist
      74-99: "Basket (3P: 11) [A: 74-96]"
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
      35-37: Missed
      38-49: Foul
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
      05-32: "G Missed (3P: 2, 7-12)"
      33-38: G Foul while shooting
      39-55: "4-11 Turnover (Off Foul: 6)"
      56-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-33: Foul while shooting
      34-49: Missed
      50-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-87]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 2, 6-8)"
      21-31: G Foul while shooting
      32-53: "G Turnover (Off Foul: 6)"
      54-82: 7-10 Assist
      83-99: "Basket (3P: 8-10) [A: 83-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-29: Foul while shooting
      30-50: Missed
      51-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    leeway: -1
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-12)"
      44-45: G Foul while shooting
      46-60: "G Turnover (Off Foul: 6)"
      61-82: 8-12 Assist
      83-99: "Basket (3P: 8-12) [A: 83-96]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-18: Foul while shooting
      19-46: Missed
      47-51: Foul
      52-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 63
    "!": no
  - name: Dominick Barlow
    position: PF
    G: 28
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 10-12)"
      47-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-81: 7-11 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-34: Foul while shooting
      35-37: Missed
      38-49: Foul
      50-74: Block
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
      05-36: "G Missed (3P: 3-12)"
      37: G Foul while shooting
      38-62: "G Turnover (Off Foul: 6)"
      63-96: 8-11 Assist
      97-99: "Basket (3P: 2, 7-10) [A: 97-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-29: Foul while shooting
      30-36: Missed
      37-49: Foul
      50-72: Block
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
      05-70: "G Missed (3P: 5-11)"
      71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-76: G Assist
      77-99: "9 Basket (3P: 6-10) [A: 77-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-25: Foul while shooting
      26-45: Missed
      46-54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-29: "G Missed (3P: 7-12)"
      30-37: G Foul while shooting
      38-62: "G Turnover (Off Foul: 6)"
      63-96: 8-11 Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-17: Foul while shooting
      18-42: Missed
      43-48: Foul
      49-63: Block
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
      05-28: "G Missed (3P: 6-12)"
      29-36: G Foul while shooting
      37-53: "G Turnover (Off Foul: 6)"
      54-96: 2, 7-10 Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-18: Foul while shooting
      19-51: Missed
      52-57: Foul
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 6-8)"
      55-61: G Foul while shooting
      62-82: "8-12 Turnover (Off Foul: 6)"
      83-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-20: Foul while shooting
      21-50: Missed
      51-55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
