format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: t1
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-48: "G Missed (3P: 7-10)"
    49-55: G Foul while shooting
    56-68: "G Turnover (Off Foul: 6)"
    69-78: 2, 7-10 Assist
    79-99: "Basket (3P: 7-8) [A: 79-89]"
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
    20-48: Missed
    49-54: Foul
    55-62: Block
    63-99: "Basket [A: 63-81]"
  INJ: 0
  "!": no
players:
  - name: Keldon Johnson
    position: SF
    G: 63
    GS: 63
    MP: 33
    Height: 6-6
    Scoring: 26.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54-67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-84: 11-12 Assist
      85-99: "Basket (3P: 8-10) [A: 85-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-14: Foul while shooting
      15-52: Missed
      53-54: Foul
      55-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 19
    "!": no
  - name: Tre Jones
    position: PG
    G: 68
    GS: 65
    MP: 29
    Height: 6-1
    Scoring: 17.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 8-10)"
      47-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-74: G Assist
      75-99: "8-12 Basket (3P: 10-12) [A: 75-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16: Foul while shooting
      17-53: Missed
      54-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 14
    "!": no
  - name: Malaki Branham
    position: SG
    G: 66
    GS: 32
    MP: 23
    Height: 6-4
    Scoring: 17.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-12)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "8-10 Basket (3P: 8-10) [A: 73-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-19: Foul while shooting
      20-54: Missed
      55-59: Foul
      60-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 16
    "!": no
  - name: Jeremy Sochan
    position: PF
    G: 56
    GS: 53
    MP: 26
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 8-12)"
      46-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-82: 8-10 Assist
      83-99: "Basket (3P: 10-12) [A: 83-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-24: Foul while shooting
      25-47: Missed
      48-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 26
    "!": no
  - name: Keita Bates-Diop
    position: PF
    G: 67
    GS: 42
    MP: 22
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 6-8)"
      42-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-76: G Assist
      77-99: "11-12 Basket (3P: 7-8) [A: 77-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15: Foul while shooting
      16-48: Missed
      49: Foul
      50-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 15
    "!": no
  - name: Zach Collins
    position: C
    G: 63
    GS: 26
    MP: 23
    Height: 6-9
    Scoring: 20.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 7-10)"
      37-43: G Foul while shooting
      44-68: "G Turnover (Off Foul: 6)"
      69-83: 2, 6-8 Assist
      84-99: "Basket (3P: 9-11) [A: 84-98]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-32: Foul while shooting
      33-40: Missed
      41-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 19
    "!": yes
  - name: Doug McDermott
    position: SF
    G: 64
    GS: 0
    MP: 21
    Height: 6-7
    Scoring: 19.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-11)"
      59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-75: 3-12 Assist
      76-99: "Basket (3P: 2, 7-12) [A: 76-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-26: Foul while shooting
      27-54: Missed
      55-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 18
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 46
    GS: 46
    MP: 26
    Height: 7-0
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 12%68)"
      18-33: G Foul while shooting
      34-60: "G Turnover (Off Foul: 6)"
      61-78: 12 Assist
      79-99: "Basket [A: 79-98]"
    Off Reb: 9
    Def Reb: 8
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-19: Foul while shooting
      20-38: Missed
      39-43: Foul
      44-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 36
    "!": no
  - name: Devin Vassell
    position: SG
    G: 38
    GS: 32
    MP: 31
    Height: 6-5
    Scoring: 23.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55-57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-75: G Assist
      76-99: "11-12 Basket (3P: 6-8) [A: 76-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16: Foul while shooting
      17-44: Missed
      45-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 44
    "!": no
  - name: Josh Richardson
    position: SG
    G: 42
    GS: 6
    MP: 24
    Height: 6-5
    Scoring: 19.1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 72-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-18: Foul while shooting
      19-51: Missed
      52-53: Foul
      54-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 40
    "!": no
  - name: Romeo Langford
    position: SG
    G: 43
    GS: 21
    MP: 20
    Height: 6-5
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 8-10)"
      54-61: G Foul while shooting
      62-65: "G Turnover (Off Foul: 6)"
      66-76: 8-12 Assist
      77-99: "Basket (3P: 10-11) [A: 77-98]"
    Off Reb: 5
    Def Reb: 2
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-27: Foul while shooting
      28-49: Missed
      50-57: Foul
      58-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 39
    "!": no
  - name: Blake Wesley
    position: SG
    G: 37
    GS: 1
    MP: 18
    Height: 6-4
    Scoring: 11
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "3-12 Missed (3P: 9-11)"
      64-66: Foul while shooting
      67-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-30: Foul while shooting
      31-55: Missed
      56-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 45
    "!": no
  - name: Devonte' Graham
    position: PG
    G: 20
    GS: 8
    MP: 26
    Height: 6-1
    Scoring: 19.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-12)"
      62-81: 6-10 Foul while shooting
      82-86: "Turnover (Off Foul: 6)"
      87-89: Assist
      90-99: "Basket (3P: 2, 5-12) [A: 90-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-43: Missed
      44-58: Block
      59-99: "Basket [A: 59-77]"
    INJ: 62
    "!": no
  - name: Charles Bassey
    position: C
    G: 35
    GS: 2
    MP: 15
    Height: 6-10
    Scoring: 15.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-11: "G Missed (3P: 10-12)"
      12-19: G Foul while shooting
      20-51: "G Turnover (Off Foul: 6)"
      52-75: 6-8 Assist
      76-99: "Basket (3P: 11) [A: 76-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 47
    "!": no
  - name: Isaiah Roby
    position: PF
    G: 42
    GS: 2
    MP: 11
    Height: 6-6
    Scoring: 14.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-12)"
      46-50: G Foul while shooting
      51-70: "10-11 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket (3P: 8-10) [A: 89-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-33: Foul while shooting
      34-45: Missed
      46-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 40
    "!": no
  - name: Stanley Johnson
    position: SF
    G: 30
    GS: 0
    MP: 16
    Height: 6-6
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 7-10)"
      28-37: G Foul while shooting
      38-59: "G Turnover (Off Foul: 6)"
      60-83: 2, 8-10 Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-32: Foul while shooting
      33-51: Missed
      52-61: Foul
      62-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 52
    "!": no
  - name: Sandro Mamukelashvili
    position: C
    G: 19
    GS: 7
    MP: 23
    Height: 6-9
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-12)"
      50-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-86: 10-12 Assist
      87-99: "Basket (3P: 8-11) [A: 87-98]"
    Off Reb: 8
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-14: Foul while shooting
      15-47: Missed
      48-49: Foul
      50-59: Block
      60-99: "Basket [A: 60-77]"
    INJ: 63
    "!": no
  - name: Dominick Barlow
    position: PF
    G: 28
    GS: 0
    MP: 15
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 9)"
      41-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-69: G Assist
      70-99: "11-12 Basket [A: 70-99]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 54
    "!": no
  - name: Gorgui Dieng
    position: C
    G: 31
    GS: 1
    MP: 12
    Height: 6-10
    Scoring: 13.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2-12)"
      35: G Foul while shooting
      36-60: "G Turnover (Off Foul: 6)"
      61-98: 8-11 Assist
      99: "Basket (3P: 5-9) [A: 99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-30: Foul while shooting
      31-39: Missed
      40-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 51
    "!": no
  - name: Julian Champagnie
    position: SF
    G: 15
    GS: 3
    MP: 21
    Height: 6-7
    Scoring: 20.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 5-10)"
      68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-99: "2, 9-10 Basket (3P: 5-9) [A: 74-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-21: Foul while shooting
      22-40: Missed
      41-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 67
    "!": no
  - name: Joshua Primo
    position: SG
    G: 4
    GS: 0
    MP: 23
    Height: 6-4
    Scoring: 12
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 7-12)"
      37-47: G Foul while shooting
      48-76: "3-12 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-17: Foul while shooting
      18-34: Missed
      35-39: Foul
      40-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 70
    "!": no
  - name: Jordan Hall
    position: SF
    G: 9
    GS: 0
    MP: 9
    Height: 6-7
    Scoring: 13.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 5-10)"
      36-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-98: 2, 8-10 Assist
      99: "Basket (3P: 2, 8-10) [A: 99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-52: Missed
      53-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
  - name: Alize Johnson
    position: PF
    G: 4
    GS: 0
    MP: 8
    Height: 6-9
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-10)"
      47-55: G Foul while shooting
      56-79: "2, 7-12 Turnover (Off Foul: 6)"
      80: Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-24: Foul while shooting
      25-52: Missed
      53-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
