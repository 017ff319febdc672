format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
stays: Mason Plumlee (1 of 2), Jalen McDaniels (1 of 2), Svi Mykhailiuk (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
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
    leeway: 3
    Height: 6-7
    Scoring: 19.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-12)"
      60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-79: 2, 8-10 Assist
      80-99: "Basket (3P: 8-11) [A: 80-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-22: Foul while shooting
      23-37: Missed
      38-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 9
    "!": no
  - name: Terry Rozier
    position: SG
    G: 63
    GS: 63
    MP: 35
    leeway: 0
    Height: 6-1
    Scoring: 23.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 7-10)"
      65-68: G Foul while shooting
      69-73: "G Turnover (Off Foul: 6)"
      74-82: 5-10 Assist
      83-99: "Basket (3P: 8-11) [A: 83-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15: Foul while shooting
      16-55: Missed
      56: Foul
      57-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 19
    "!": no
  - name: Mason Plumlee
    position: C
    G: 56
    GS: 56
    MP: 29
    leeway: 3
    Height: 7-0
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-06: G Missed
      07-38: G Foul while shooting
      39-54: "G Turnover (Off Foul: 6)"
      55-85: 9-10 Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-22: Foul while shooting
      23-51: Missed
      52-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 26
    "!": no
  - name: Gordon Hayward
    position: SF
    G: 50
    GS: 50
    MP: 32
    leeway: -3
    Height: 6-7
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-37: "G Missed (3P: 6-8)"
      38-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-79: G Assist
      80-99: "12 Basket (3P: 2, 9-10) [A: 80-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13: Foul while shooting
      14-59: Missed
      60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    leeway: 3
    Height: 6-8
    Scoring: 24.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-11)"
      66-78: 5-10 Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-81: Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-41: Foul while shooting
      42-60: Missed
      61-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 34
    "!": yes
  - name: Jalen McDaniels
    position: SF
    G: 56
    GS: 21
    MP: 27
    leeway: 3
    Height: 6-9
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-12)"
      49-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-76: G Assist
      77-99: "7-8 Basket (3P: 8-10) [A: 77-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-38: Foul while shooting
      39-53: Missed
      54-65: Foul
      66-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 26
    "!": yes
  - name: Dennis Smith Jr.
    position: PG
    G: 54
    GS: 15
    MP: 26
    leeway: 0
    Height: 6-2
    Scoring: 13.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 8-11)"
      52-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-79: 7-8 Assist
      80-99: "Basket (3P: 10-11) [A: 80-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-29: Foul while shooting
      30-54: Missed
      55-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 28
    "!": no
  - name: LaMelo Ball
    position: PG
    G: 36
    GS: 36
    MP: 35
    leeway: 5
    Height: 6-7
    Scoring: 26.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 7-12)"
      47-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-83: 3-11 Assist
      84-99: "Basket (3P: 7-11) [A: 84-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-23: Foul while shooting
      24-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    leeway: -3
    Height: 6-11
    Scoring: 17.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: G Missed
      22-51: G Foul while shooting
      52-70: "G Turnover (Off Foul: 6)"
      71-77: 7-11 Assist
      78-99: "Basket (3P: 12%17) [A: 78-96]"
    Off Reb: 10
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-11)"
      08-27: Foul while shooting
      28-35: Missed
      36-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 17
    "!": yes
  - name: JT Thor
    position: PF
    G: 69
    GS: 8
    MP: 14
    leeway: -3
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 6-11)"
      67-68: G Foul while shooting
      69-86: "9 Turnover (Off Foul: 6)"
      87-90: Assist
      91-99: "Basket (3P: 7-10) [A: 91-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-18: Foul while shooting
      19-48: Missed
      49-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    leeway: -3
    Height: 6-4
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-10)"
      44-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-89: 6-12 Assist
      90-99: "Basket (3P: 7-8) [A: 90-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-22: Foul while shooting
      23-55: Missed
      56-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    leeway: -3
    Height: 7-1
    Scoring: 18.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: G Missed
      27-49: G Foul while shooting
      50-66: "G Turnover (Off Foul: 6)"
      67-99: "11-12 Basket [A: 67-94]"
    Off Reb: 9
    Def Reb: 11
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-31: Foul while shooting
      32-41: Missed
      42-51: Foul
      52-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 39
    "!": yes
  - name: Bryce McGowens
    position: SG
    G: 46
    GS: 7
    MP: 17
    leeway: -3
    Height: 6-6
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-10)"
      60-72: G Foul while shooting
      73-88: "10-11 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-17: Foul while shooting
      18-59: Missed
      60-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 36
    "!": no
  - name: Kai Jones
    position: C
    G: 46
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-11)"
      39-40: G Foul while shooting
      41-67: "G Turnover (Off Foul: 6)"
      68-81: 8-12 Assist
      82-99: "Basket (3P: 11-12) [A: 82-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-33: Foul while shooting
      34-36: Missed
      37-47: Foul
      48-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 36
    "!": no
  - name: James Bouknight
    position: SG
    G: 34
    GS: 0
    MP: 15
    leeway: -3
    Height: 6-4
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "3-12 Missed (3P: 6-11)"
      71: Foul while shooting
      72-82: "Turnover (Off Foul: 6)"
      83-86: Assist
      87-99: "Basket (3P: 7-12) [A: 87-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-33: Foul while shooting
      34-61: Missed
      62-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    leeway: 0
    Height: 6-7
    Scoring: 18.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 6-10)"
      53-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-75: 8-10 Assist
      76-99: "Basket (3P: 7-12) [A: 76-95]"
    Off Reb: 1
    Def Reb: 1
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-15: Foul while shooting
      16-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 63
    "!": no
  - name: Cody Martin
    position: SF
    G: 7
    GS: 0
    MP: 19
    leeway: -4
    Height: 6-6
    Scoring: 10.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-11)"
      59-61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-84: 2, 9-10 Assist
      85-99: "Basket (3P: 9-11) [A: 85-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-32: Foul while shooting
      33-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Xavier Sneed
    position: SF
    G: 4
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-5
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-52: G Foul while shooting
      53-69: "G Turnover (Off Foul: 6)"
      70-86: 6-12 Assist
      87-99: "Basket (3P: 2, 7-10) [A: 87-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-31: Foul while shooting
      32-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Kobi Simmons
    position: SG
    G: 5
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-5
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 6-11)"
      54-62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-97: 9-10 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-13: Foul while shooting
      14-30: Missed
      31-32: Foul
      33-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
