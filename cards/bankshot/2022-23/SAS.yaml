format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -10
home edge: 3
swing bonus: 3
stays: Sandro Mamukelashvili (2 of 2), Devonte' Graham (2 of 2), Josh Richardson (1 of 2), Julian Champagnie (2 of 2), Jakob Poeltl (1 of 2)
Fast Break Offense: A
Fast Break Defense: 1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 1
    Height: 6-6
    Scoring: 26.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 7-10)"
      61-74: G Foul while shooting
      75-76: "Turnover (Off Foul: 6)"
      77-87: Assist
      88-99: "Basket (3P: 7-8) [A: 88-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-17: Foul while shooting
      18-52: Missed
      53-55: Foul
      56-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    leeway: -1
    Height: 6-1
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-10)"
      48-52: G Foul while shooting
      53-55: "G Turnover (Off Foul: 6)"
      56-74: G Assist
      75-99: "8-12 Basket (3P: 10-11) [A: 75-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16: Foul while shooting
      17-50: Missed
      51: Foul
      52-57: Block
      58-99: "Basket [A: 58-79]"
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
      05-59: "G Missed (3P: 2, 7-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-76: G Assist
      77-99: "2, 9-10 Basket (3P: 7-8) [A: 77-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-18: Foul while shooting
      19-52: Missed
      53-58: Foul
      59-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 16
    "!": no
  - name: Jeremy Sochan
    position: PF
    G: 56
    GS: 53
    MP: 26
    leeway: 3
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 8-12)"
      47-50: G Foul while shooting
      51-60: "G Turnover (Off Foul: 6)"
      61-84: 8-11 Assist
      85-99: "Basket (3P: 10-11) [A: 85-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-32: Foul while shooting
      33-45: Missed
      46-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 6-8)"
      47-62: G Foul while shooting
      63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "Basket (3P: 7-8) [A: 79-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-16: Foul while shooting
      17-45: Missed
      46: Foul
      47-57: Block
      58-99: "Basket [A: 58-79]"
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
      00-05: G Foul
      06-36: "G Missed (3P: 2, 6-8)"
      37-41: G Foul while shooting
      42-63: "G Turnover (Off Foul: 6)"
      64-85: 7-11 Assist
      86-99: "Basket (3P: 9-12) [A: 86-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-32: Foul while shooting
      33-39: Missed
      40-53: Foul
      54-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 19
    "!": yes
  - name: Doug McDermott
    position: SF
    G: 64
    GS: 0
    MP: 21
    leeway: 0
    Height: 6-7
    Scoring: 19.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 6-11)"
      65: G Foul while shooting
      66-68: "G Turnover (Off Foul: 6)"
      69-78: 5-9 Assist
      79-99: "Basket (3P: 7-12) [A: 79-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-26: Foul while shooting
      27-53: Missed
      54-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 18
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 46
    GS: 46
    MP: 26
    leeway: 0
    Height: 7-0
    Scoring: 18.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: "G Missed (3P: 12%37)"
      22-34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-74: 9-12 Assist
      75-99: "Basket [A: 75-99]"
    Off Reb: 10
    Def Reb: 9
    Assist: 16
    3PG: none
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-19: Foul while shooting
      20-31: Missed
      32-36: Foul
      37-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-59: "G Missed (3P: 7-10)"
      60-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-78: 4-12 Assist
      79-99: "Basket (3P: 6-8) [A: 79-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-11)"
      17: Foul while shooting
      18-46: Missed
      47-57: Block
      58-99: "Basket [A: 58-79]"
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
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-12)"
      59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "6-8 Basket (3P: 2, 6-8) [A: 76-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-19: Foul while shooting
      20-50: Missed
      51-52: Foul
      53-59: Block
      60-99: "Basket [A: 60-80]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 8-12)"
      57-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-73: 5-9 Assist
      74-99: "Basket (3P: 10-11) [A: 74-99]"
    Off Reb: 3
    Def Reb: 1
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-30: Foul while shooting
      31-45: Missed
      46-55: Foul
      56-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 39
    "!": no
  - name: Blake Wesley
    position: SG
    G: 37
    GS: 1
    MP: 18
    leeway: 1
    Height: 6-4
    Scoring: 11
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "3-11 Missed (3P: 9-10)"
      65-66: Foul while shooting
      67-93: "Turnover (Off Foul: 6)"
      94-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-28: Foul while shooting
      29-53: Missed
      54-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 45
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 20
    GS: 8
    MP: 26
    leeway: -1
    Height: 6-1
    Scoring: 19.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 4-11)"
      63-77: 5-11 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 5-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-16: Foul while shooting
      17-43: Missed
      44-45: Foul
      46-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 62
    "!": no
  - name: Charles Bassey
    position: C
    G: 35
    GS: 2
    MP: 15
    leeway: 1
    Height: 6-10
    Scoring: 15.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 9-10)"
      23-30: G Foul while shooting
      31-59: "G Turnover (Off Foul: 6)"
      60-74: 9-10 Assist
      75-99: "Basket (3P: 11) [A: 75-99]"
    Off Reb: 11
    Def Reb: 9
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
      50-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 47
    "!": no
  - name: Isaiah Roby
    position: PF
    G: 42
    GS: 2
    MP: 11
    leeway: 0
    Height: 6-6
    Scoring: 14.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-11)"
      46-52: G Foul while shooting
      53-70: "11 Turnover (Off Foul: 6)"
      71-92: Assist
      93-99: "Basket (3P: 8-11) [A: 93-99]"
    Off Reb: 4
    Def Reb: 7
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-33: Foul while shooting
      34-44: Missed
      45-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 40
    "!": no
  - name: Stanley Johnson
    position: SF
    G: 30
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-6
    Scoring: 14.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 2, 6-8)"
      29-34: G Foul while shooting
      35-58: "G Turnover (Off Foul: 6)"
      59-84: 2, 8-10 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-35: Foul while shooting
      36-50: Missed
      51-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    leeway: 1
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 6-10)"
      56-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-86: 10-12 Assist
      87-99: "Basket (3P: 8-12) [A: 87-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-16: Foul while shooting
      17-48: Missed
      49-51: Foul
      52-58: Block
      59-99: "Basket [A: 59-79]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 9)"
      47-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-83: 2, 8-10 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 8
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-33: Foul while shooting
      34: Missed
      35-48: Foul
      49-89: Block
      90-99: "Basket [A: 90-94]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 3-11)"
      53: G Foul while shooting
      54-74: "G Turnover (Off Foul: 6)"
      75-94: 11 Assist
      95-99: "Basket (3P: 2, 7-10) [A: 95-99]"
    Off Reb: 6
    Def Reb: 9
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-29: Foul while shooting
      30: Missed
      31-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 51
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 15
    GS: 3
    MP: 21
    leeway: 1
    Height: 6-7
    Scoring: 20.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2, 5-10)"
      67-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "9 Basket (3P: 2, 7-12) [A: 77-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-21: Foul while shooting
      22-43: Missed
      44-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-11)"
      49-55: G Foul while shooting
      56-79: "2, 5-12 Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-20: Foul while shooting
      21-33: Missed
      34-40: Foul
      41-62: Block
      63-99: "Basket [A: 63-81]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-35: "G Missed (3P: 6-11)"
      36-43: G Foul while shooting
      44-68: "G Turnover (Off Foul: 6)"
      69-98: 9-11 Assist
      99: "Basket (3P: 8-10) [A: 99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-21: Foul while shooting
      22-50: Missed
      51-58: Foul
      59-63: Block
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
      05-47: "G Missed (3P: 7-10)"
      48-53: G Foul while shooting
      54-76: "5-10 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 7
    Def Reb: 10
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12-22: Foul while shooting
      23-48: Missed
      49-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
