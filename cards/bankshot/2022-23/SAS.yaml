format: 1
for: bankshot
id: SAS
name: San Antonio Spurs
season: 2022-23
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
    Height: 6-6
    Scoring: 26.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-10)"
      55-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-84: Assist
      85-99: "Basket (3P: 8-10) [A: 85-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-08
    2PG: 09-31
    3PM: 32-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-13: Foul while shooting
      14-53: Missed
      54-55: Foul
      56-59: Block
      60-99: "Basket [A: 60-80]"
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
      47-54: G Foul while shooting
      55-62: "G Turnover (Off Foul: 6)"
      63-74: G Assist
      75-99: "8-12 Basket (3P: 10-12) [A: 75-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-53: Missed
      54: Foul
      55-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 14
    "!": no
  - name: Malaki Branham
    position: SG
    G: 66
    GS: 32
    MP: 23
    Height: 6-4
    Scoring: 17.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 7-12)"
      56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "2, 9-10 Basket (3P: 8-10) [A: 77-97]"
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
    Height: 6-8
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 8-12)"
      46-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-82: 8-10 Assist
      83-99: "Basket (3P: 10-12) [A: 83-97]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-23: Foul while shooting
      24-47: Missed
      48-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 2, 6-8)"
      43-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "11-12 Basket (3P: 9-12) [A: 77-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-34
    3PM: 35-56
    2PM: 57-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14: Foul while shooting
      15-49: Missed
      50: Foul
      51-59: Block
      60-99: "Basket [A: 60-80]"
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
      00-05: G Foul
      06-37: "G Missed (3P: 2, 6-8)"
      38-44: G Foul while shooting
      45-66: "G Turnover (Off Foul: 6)"
      67-82: 7-11 Assist
      83-99: "Basket (3P: 9-11) [A: 83-97]"
    Off Reb: 6
    Def Reb: 7
    Assist: 16
    3PG: 00-06
    2PG: 07-35
    3PM: 36-55
    2PM: 56-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-31: Foul while shooting
      32-42: Missed
      43-55: Foul
      56-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 6-11)"
      60: G Foul while shooting
      61-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "11 Basket (3P: 7-12) [A: 74-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-24: Foul while shooting
      25-55: Missed
      56-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-18: "G Missed (3P: 12%51)"
      19-34: G Foul while shooting
      35-60: "G Turnover (Off Foul: 6)"
      61-79: 12 Assist
      80-99: "Basket [A: 80-97]"
    Off Reb: 9
    Def Reb: 8
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-38: Missed
      39-42: Foul
      43-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-52: "G Missed (3P: 7-10)"
      53-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "12 Basket (3P: 8-12) [A: 77-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-47: Missed
      48: Foul
      49-59: Block
      60-99: "Basket [A: 60-80]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-12)"
      54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-72: G Assist
      73-99: "7-10 Basket (3P: 2, 6-8) [A: 73-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-17: Foul while shooting
      18-52: Missed
      53-54: Foul
      55-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-51: "G Missed (3P: 2, 8-10)"
      52-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-73: 5-9 Assist
      74-99: "Basket (3P: 10-11) [A: 74-97]"
    Off Reb: 5
    Def Reb: 2
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-26: Foul while shooting
      27-50: Missed
      51-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-66: "4-12 Missed (3P: 9-11)"
      67-68: Foul while shooting
      69-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 19
    3PG: 00-05
    2PG: 06-22
    3PM: 23-40
    2PM: 41-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-27: Foul while shooting
      28-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 2, 5-12)"
      63-81: 6-10 Foul while shooting
      82-86: "Turnover (Off Foul: 6)"
      87-90: Assist
      91-99: "Basket (3P: 4-11) [A: 91-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12: Foul while shooting
      13-41: Missed
      42: Foul
      43-58: Block
      59-99: "Basket [A: 59-79]"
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
      05-12: "G Missed (3P: 9-10)"
      13-21: G Foul while shooting
      22-53: "G Turnover (Off Foul: 6)"
      54-72: 2, 6-8 Assist
      73-99: "Basket (3P: 11) [A: 73-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-12)"
      47-52: G Foul while shooting
      53-69: "11 Turnover (Off Foul: 6)"
      70-86: Assist
      87-99: "Basket (3P: 7-8) [A: 87-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-31: Foul while shooting
      32-47: Missed
      48-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-24: "G Missed (3P: 2, 6-8)"
      25-35: G Foul while shooting
      36-59: "G Turnover (Off Foul: 6)"
      60-81: 8-11 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-98]"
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
      32-51: Missed
      52-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-52: "G Missed (3P: 7-12)"
      53-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-86: 11-12 Assist
      87-99: "Basket (3P: 8-11) [A: 87-98]"
    Off Reb: 8
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-15: Foul while shooting
      16-46: Missed
      47-49: Foul
      50-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-38: "G Missed (3P: 10-11)"
      39-50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "Basket [A: 73-97]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-35: Foul while shooting
      36-37: Missed
      38-51: Foul
      52-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 54
    "!": no
  - name: Gorgui Dieng
    position: C
    G: 31
    GS: 1
    MP: 12
    Height: 6-10
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 2-12)"
      40: G Foul while shooting
      41-65: "G Turnover (Off Foul: 6)"
      66-96: 8-10 Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 9-10)"
      07-29: Foul while shooting
      30-36: Missed
      37-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-65: "G Missed (3P: 2, 5-10)"
      66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71: G Assist
      72-99: "9-12 Basket (3P: 6-10) [A: 72-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-21: Foul while shooting
      22-44: Missed
      45-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 67
    "!": no
  - name: Joshua Primo
    position: SG
    G: 4
    GS: 0
    MP: 23
    Height: 6-4
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 7-12)"
      35-43: G Foul while shooting
      44-72: "G Turnover (Off Foul: 6)"
      73-96: 10-11 Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-22: Foul while shooting
      23-38: Missed
      39-46: Foul
      47-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-39: "G Missed (3P: 6-11)"
      40-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-96: 9-12 Assist
      97-99: "Basket (3P: 2, 8-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 8-10)"
      09-20: Foul while shooting
      21-53: Missed
      54-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 7-10)"
      47-54: G Foul while shooting
      55-78: "5-9 Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket [A: 82-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-24: Foul while shooting
      25-53: Missed
      54-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
