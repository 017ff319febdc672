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
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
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
      00-10: "Turnover (Steal: 2, 7-10)"
      11-12: Foul while shooting
      13-53: Missed
      54: Foul
      55-58: Block
      59-99: "Basket [A: 59-79]"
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
      00-05: G Foul
      06-47: "G Missed (3P: 8-10)"
      48-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "6-8 Basket (3P: 10-12) [A: 74-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 30
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16: Foul while shooting
      17-54: Missed
      55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "7-8 Basket (3P: 8-10) [A: 74-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-20: Foul while shooting
      21-55: Missed
      56-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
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
      46-50: G Foul while shooting
      51-65: "G Turnover (Off Foul: 6)"
      66-81: 9-12 Assist
      82-99: "Basket (3P: 10-12) [A: 82-97]"
    Off Reb: 5
    Def Reb: 5
    Assist: 13
    3PG: 00-03
    2PG: 04-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-24: Foul while shooting
      25-49: Missed
      50-56: Foul
      57-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 26
    "!": no
  - name: Keita Bates-Diop
    position: PF
    G: 67
    GS: 42
    MP: 22
    Height: 6-8
    Scoring: 17.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-8)"
      43-58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-75: G Assist
      76-99: "10-11 Basket (3P: 7-8) [A: 76-97]"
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
      49-59: Block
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
      00-04: G Foul
      05-37: "G Missed (3P: 2, 6-8)"
      38-45: G Foul while shooting
      46-69: "G Turnover (Off Foul: 6)"
      70-83: 8-12 Assist
      84-99: "Basket (3P: 9-12) [A: 84-97]"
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
      33-41: Missed
      42-54: Foul
      55-73: Block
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
      00-04: G Foul
      05-57: "G Missed (3P: 6-11)"
      58: G Foul while shooting
      59-64: "G Turnover (Off Foul: 6)"
      65-73: G Assist
      74-99: "11 Basket (3P: 7-11) [A: 74-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-15
    2PG: 16-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-23: Foul while shooting
      24-54: Missed
      55-64: Foul
      65-68: Block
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
      05-16: "G Missed (3P: 12%50)"
      17-31: G Foul while shooting
      32-58: "G Turnover (Off Foul: 6)"
      59-81: 9 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 9
    Def Reb: 8
    Assist: 16
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-18: Foul while shooting
      19-38: Missed
      39-43: Foul
      44-63: Block
      64-99: "Basket [A: 64-82]"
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
      77-99: "12 Basket (3P: 6-8) [A: 77-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 15
    3PG: 00-11
    2PG: 12-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16: Foul while shooting
      17-50: Missed
      51-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-51: "G Missed (3P: 2, 7-12)"
      52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "2, 7-10 Basket (3P: 2, 6-8) [A: 72-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-19: Foul while shooting
      20-52: Missed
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
    Height: 6-5
    Scoring: 14
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 8-11)"
      50-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-76: 2, 7-10 Assist
      77-99: "Basket (3P: 10-12) [A: 77-97]"
    Off Reb: 5
    Def Reb: 2
    Assist: 8
    3PG: 00-03
    2PG: 04-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-26: Foul while shooting
      27-50: Missed
      51-57: Foul
      58-68: Block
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
      05-64: "3-11 Missed (3P: 9-11)"
      65-68: Foul while shooting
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
      15-29: Foul while shooting
      30-55: Missed
      56-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-64: "G Missed (3P: 2, 5-12)"
      65-81: 7-12 Foul while shooting
      82-88: "Turnover (Off Foul: 6)"
      89-91: Assist
      92-99: "Basket (3P: 5-12) [A: 92-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-17
    2PG: 18-26
    3PM: 27-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-14: Foul while shooting
      15-43: Missed
      44-45: Foul
      46-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-13: "G Missed (3P: 10-12)"
      14-20: G Foul while shooting
      21-50: "G Turnover (Off Foul: 6)"
      51-73: 7-10 Assist
      74-99: "Basket (3P: 12) [A: 74-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 13
    3PG: 00
    2PG: 01-43
    3PM: 44-47
    2PM: 48-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-34: Foul while shooting
      35-37: Missed
      38-50: Foul
      51-74: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 7-12)"
      47-52: G Foul while shooting
      53-70: "11 Turnover (Off Foul: 6)"
      71-89: Assist
      90-99: "Basket (3P: 8-10) [A: 90-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 11
    3PG: 00-07
    2PG: 08-30
    3PM: 31-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15-33: Foul while shooting
      34-47: Missed
      48-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-26: "G Missed (3P: 2, 6-8)"
      27-35: G Foul while shooting
      36-57: "G Turnover (Off Foul: 6)"
      58-82: 8-12 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-08
    2PG: 09-35
    3PM: 36-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-31: Foul while shooting
      32-48: Missed
      49-58: Foul
      59-71: Block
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
      05-48: "G Missed (3P: 2, 7-12)"
      49-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-81: 8-10 Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-97]"
    Off Reb: 8
    Def Reb: 6
    Assist: 14
    3PG: 00-08
    2PG: 09-31
    3PM: 32-60
    2PM: 61-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-16: Foul while shooting
      17-49: Missed
      50-53: Foul
      54-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-05: G Foul
      06-31: "G Missed (3P: 10-11)"
      32-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "12 Basket [A: 72-97]"
    Off Reb: 7
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-37
    3PM: 38-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-33: Foul while shooting
      34-36: Missed
      37-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-41: "G Missed (3P: 3-12)"
      42: G Foul while shooting
      43-66: "G Turnover (Off Foul: 6)"
      67-97: 7-8 Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-76
    2PM: 77-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-30: Foul while shooting
      31-38: Missed
      39-52: Foul
      53-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-65: "G Missed (3P: 5-11)"
      66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-99: "7-8 Basket (3P: 5-9) [A: 71-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-31
    3PM: 32-76
    2PM: 77-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-25: Foul while shooting
      26-51: Missed
      52-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-42: "G Missed (3P: 7-11)"
      43-53: G Foul while shooting
      54-81: "5-11 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 20
    3PG: 00-07
    2PG: 08-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-18: Foul while shooting
      19-40: Missed
      41-46: Foul
      47-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-25: "G Missed (3P: 6-12)"
      26-35: G Foul while shooting
      36-54: "G Turnover (Off Foul: 6)"
      55-98: 7-10 Assist
      99: "Basket (3P: 2, 8-10) [A: 99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 15
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-14: Foul while shooting
      15-52: Missed
      53-55: Foul
      56-60: Block
      61-99: "Basket [A: 61-80]"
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
      47-54: G Foul while shooting
      55-78: "5-9 Turnover (Off Foul: 6)"
      79-80: Assist
      81-99: "Basket [A: 81-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-03
    2PG: 04-35
    3PM: 36-53
    2PM: 54-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-32: Foul while shooting
      33-55: Missed
      56-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
