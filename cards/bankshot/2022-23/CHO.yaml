format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-45: "G Missed (3P: 2, 7-10)"
    46-55: G Foul while shooting
    56-67: "G Turnover (Off Foul: 6)"
    68-78: 2, 7-12 Assist
    79-99: "Basket (3P: 7-8) [A: 79-91]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-07
  2PG: 08-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-11: "Turnover (Steal: 2, 7-12)"
    12-20: Foul while shooting
    21-50: Missed
    51-55: Foul
    56-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: P.J. Washington
    position: PF
    G: 73
    GS: 73
    MP: 33
    Height: 6-7
    Scoring: 19.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-76: 5-9 Assist
      77-99: "Basket (3P: 8-12) [A: 77-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-23: Foul while shooting
      24-38: Missed
      39-44: Foul
      45-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 9
    "!": no
  - name: Terry Rozier
    position: SG
    G: 63
    GS: 63
    MP: 35
    Height: 6-1
    Scoring: 23.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 2, 7-10)"
      57-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-75: G Assist
      76-99: "9-10 Basket (3P: 8-11) [A: 76-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14: Foul while shooting
      15-51: Missed
      52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 19
    "!": no
  - name: Mason Plumlee
    position: C
    G: 56
    GS: 56
    MP: 29
    Height: 7-0
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-06: G Missed
      07-39: G Foul while shooting
      40-56: "G Turnover (Off Foul: 6)"
      57-85: 10-11 Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-20: Foul while shooting
      21-52: Missed
      53-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 26
    "!": no
  - name: Gordon Hayward
    position: SF
    G: 50
    GS: 50
    MP: 32
    Height: 6-7
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 8-12)"
      41-48: G Foul while shooting
      49-61: "G Turnover (Off Foul: 6)"
      62-79: G Assist
      80-99: "12 Basket (3P: 2, 9-10) [A: 80-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13: Foul while shooting
      14-57: Missed
      58-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    Height: 6-8
    Scoring: 24.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 7-12)"
      65-76: 4-12 Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-80: Assist
      81-99: "Basket (3P: 8-11) [A: 81-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-37: Foul while shooting
      38-59: Missed
      60-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 34
    "!": yes
  - name: Jalen McDaniels
    position: SF
    G: 56
    GS: 21
    MP: 27
    Height: 6-9
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 7-12)"
      51-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 79-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-35: Foul while shooting
      36-53: Missed
      54-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 26
    "!": yes
  - name: Dennis Smith Jr.
    position: PG
    G: 54
    GS: 15
    MP: 26
    Height: 6-2
    Scoring: 13.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 8-10)"
      55-62: G Foul while shooting
      63-74: "4-11 Turnover (Off Foul: 6)"
      75-77: Assist
      78-99: "Basket (3P: 10-12) [A: 78-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-26: Foul while shooting
      27-51: Missed
      52-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 28
    "!": no
  - name: LaMelo Ball
    position: PG
    G: 36
    GS: 36
    MP: 35
    Height: 6-7
    Scoring: 26.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 2, 7-12)"
      50-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-82: G Assist
      83-99: "Basket (3P: 7-11) [A: 83-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-20: Foul while shooting
      21-58: Missed
      59-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    Height: 6-11
    Scoring: 17.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-19: G Missed
      20-53: G Foul while shooting
      54-71: "G Turnover (Off Foul: 6)"
      72-77: 2, 6-8 Assist
      78-99: "Basket (3P: 12%33) [A: 78-97]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-26: Foul while shooting
      27-31: Missed
      32-43: Foul
      44-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 17
    "!": yes
  - name: JT Thor
    position: PF
    G: 69
    GS: 8
    MP: 14
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-11)"
      63: G Foul while shooting
      64-79: "6-8 Turnover (Off Foul: 6)"
      80-82: Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-14: Foul while shooting
      15-47: Missed
      48-50: Foul
      51-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    Height: 6-4
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-10)"
      52-59: G Foul while shooting
      60-78: "G Turnover (Off Foul: 6)"
      79-87: 7-11 Assist
      88-99: "Basket (3P: 7-8) [A: 88-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-20: Foul while shooting
      21-56: Missed
      57-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    Height: 7-1
    Scoring: 18.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-23: G Missed
      24-44: G Foul while shooting
      45-59: "G Turnover (Off Foul: 6)"
      60-61: G Assist
      62-99: "9-10 Basket [A: 62-95]"
    Off Reb: 7
    Def Reb: 9
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-27: Foul while shooting
      28-40: Missed
      41-50: Foul
      51-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 39
    "!": yes
  - name: Bryce McGowens
    position: SG
    G: 46
    GS: 7
    MP: 17
    Height: 6-6
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 7-10)"
      52-69: G Foul while shooting
      70-85: "7-8 Turnover (Off Foul: 6)"
      86-92: Assist
      93-99: "Basket (3P: 6-8) [A: 93-98]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-14: Foul while shooting
      15-57: Missed
      58-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 36
    "!": no
  - name: Kai Jones
    position: C
    G: 46
    GS: 0
    MP: 12
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 8-10)"
      35-38: G Foul while shooting
      39-65: "G Turnover (Off Foul: 6)"
      66-68: G Assist
      69-99: "10-11 Basket (3P: 11-12) [A: 69-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-30: Foul while shooting
      31-33: Missed
      34-44: Foul
      45-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 36
    "!": no
  - name: James Bouknight
    position: SG
    G: 34
    GS: 0
    MP: 15
    Height: 6-4
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 6-11)"
      69: Foul while shooting
      70-83: "Turnover (Off Foul: 6)"
      84: Assist
      85-99: "Basket (3P: 7-12) [A: 85-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-28: Foul while shooting
      29-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    Height: 6-7
    Scoring: 18.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-75: 8-10 Assist
      76-99: "Basket (3P: 7-12) [A: 76-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17: Foul while shooting
      18-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 63
    "!": no
  - name: Cody Martin
    position: SF
    G: 7
    GS: 0
    MP: 19
    Height: 6-6
    Scoring: 10.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-74: "4-11 Missed (3P: 7-11)"
      75-78: Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-99: "Basket (3P: 9-11) [A: 80-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-30: Foul while shooting
      31-59: Missed
      60-70: Foul
      71-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Xavier Sneed
    position: SF
    G: 4
    GS: 0
    MP: 12
    Height: 6-5
    Scoring: 13.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 2, 7-10)"
      31-41: G Foul while shooting
      42-59: "G Turnover (Off Foul: 6)"
      60-83: 4-12 Assist
      84-99: "Basket (3P: 2, 7-10) [A: 84-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-31: Foul while shooting
      32-47: Missed
      48-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Kobi Simmons
    position: SG
    G: 5
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 6-12)"
      41-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-98: 8-12 Assist
      99: "Basket (3P: 8-12) [A: 99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-12: Foul while shooting
      13-23: Missed
      24-26: Foul
      27-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
