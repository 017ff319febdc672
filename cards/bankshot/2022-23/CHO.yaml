format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 2.6
stays: Jalen McDaniels (1 of 2), Mason Plumlee (1 of 2), Svi Mykhailiuk (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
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
    leeway: -2
    Height: 6-7
    Scoring: 19.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-12)"
      57-58: G Foul while shooting
      59-61: "G Turnover (Off Foul: 6)"
      62-79: 2, 7-12 Assist
      80-99: "Basket (3P: 8-12) [A: 80-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-25: Foul while shooting
      26-35: Missed
      36-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 9
    "!": no
  - name: Terry Rozier
    position: SG
    G: 63
    GS: 63
    MP: 35
    leeway: 2
    Height: 6-1
    Scoring: 23.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 7-10)"
      64-66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-80: 3-12 Assist
      81-99: "Basket (3P: 8-11) [A: 81-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-18: Foul while shooting
      19-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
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
      07-35: G Foul while shooting
      36-50: "G Turnover (Off Foul: 6)"
      51-86: 9-12 Assist
      87-99: "Basket [A: 87-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-24: Foul while shooting
      25-50: Missed
      51-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 26
    "!": no
  - name: Gordon Hayward
    position: SF
    G: 50
    GS: 50
    MP: 32
    leeway: -1
    Height: 6-7
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-12)"
      44-50: G Foul while shooting
      51-56: "G Turnover (Off Foul: 6)"
      57-78: G Assist
      79-99: "11-12 Basket (3P: 2, 9-10) [A: 79-97]"
    Off Reb: 0
    Def Reb: 3
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-10)"
      15: Foul while shooting
      16-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    leeway: 2
    Height: 6-8
    Scoring: 24.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 7-11)"
      67-79: 6-11 Foul while shooting
      80: "Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-38: Foul while shooting
      39-58: Missed
      59-67: Foul
      68-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 34
    "!": yes
  - name: Jalen McDaniels
    position: SF
    G: 56
    GS: 21
    MP: 27
    leeway: 4
    Height: 6-9
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-12)"
      55-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "10-11 Basket (3P: 2, 8-10) [A: 81-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-38: Foul while shooting
      39-53: Missed
      54-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 26
    "!": yes
  - name: Dennis Smith Jr.
    position: PG
    G: 54
    GS: 15
    MP: 26
    leeway: -3
    Height: 6-2
    Scoring: 13.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 8-11)"
      58-66: G Foul while shooting
      67-75: "5-10 Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 10-11) [A: 83-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-28: Foul while shooting
      29-51: Missed
      52-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 28
    "!": no
  - name: LaMelo Ball
    position: PG
    G: 36
    GS: 36
    MP: 35
    leeway: 4
    Height: 6-7
    Scoring: 26.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-86: 5-11 Assist
      87-99: "Basket (3P: 7-11) [A: 87-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-26: Foul while shooting
      27-59: Missed
      60-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    leeway: 2
    Height: 6-11
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: G Missed
      23-60: G Foul while shooting
      61-75: "4-12 Turnover (Off Foul: 6)"
      76-83: Assist
      84-99: "Basket (3P: 12%22) [A: 84-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-30: Foul while shooting
      31-32: Missed
      33-45: Foul
      46-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 17
    "!": yes
  - name: JT Thor
    position: PF
    G: 69
    GS: 8
    MP: 14
    leeway: -2
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 6-11)"
      63-64: G Foul while shooting
      65-79: "8-12 Turnover (Off Foul: 6)"
      80-92: Assist
      93-99: "Basket (3P: 7-10) [A: 93-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-42: Missed
      43-46: Foul
      47-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    leeway: -1
    Height: 6-4
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-89: 6-11 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-21: Foul while shooting
      22-53: Missed
      54-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    leeway: 0
    Height: 7-1
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: G Missed
      25-47: G Foul while shooting
      48-61: "G Turnover (Off Foul: 6)"
      62-65: G Assist
      66-99: "9 Basket [A: 66-97]"
    Off Reb: 9
    Def Reb: 11
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-33: Foul while shooting
      34-38: Missed
      39-49: Foul
      50-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 39
    "!": yes
  - name: Bryce McGowens
    position: SG
    G: 46
    GS: 7
    MP: 17
    leeway: -1
    Height: 6-6
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-10)"
      53-69: G Foul while shooting
      70-81: "8-12 Turnover (Off Foul: 6)"
      82-92: Assist
      93-99: "Basket (3P: 8-12) [A: 93-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-15: Foul while shooting
      16-55: Missed
      56-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 36
    "!": no
  - name: Kai Jones
    position: C
    G: 46
    GS: 0
    MP: 12
    leeway: 0
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-10)"
      41-46: G Foul while shooting
      47-67: "G Turnover (Off Foul: 6)"
      68-77: 7-11 Assist
      78-99: "Basket (3P: 11) [A: 78-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-35: Foul while shooting
      36-40: Missed
      41-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 36
    "!": no
  - name: James Bouknight
    position: SG
    G: 34
    GS: 0
    MP: 15
    leeway: -2
    Height: 6-4
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 6-12)"
      67: G Foul while shooting
      68-77: "11-12 Turnover (Off Foul: 6)"
      78-85: Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-35: Foul while shooting
      36-60: Missed
      61-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    leeway: -3
    Height: 6-7
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-12)"
      49-52: G Foul while shooting
      53-57: "G Turnover (Off Foul: 6)"
      58-79: 2, 7-10 Assist
      80-99: "Basket (3P: 2, 7-12) [A: 80-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-19: Foul while shooting
      20-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 63
    "!": no
  - name: Cody Martin
    position: SF
    G: 7
    GS: 0
    MP: 19
    leeway: -2
    Height: 6-6
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-11)"
      68-78: Foul while shooting
      79-81: "Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 9-11) [A: 97-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-29: Foul while shooting
      30-57: Missed
      58-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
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
      05-36: "G Missed (3P: 2, 7-10)"
      37-48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-83: 4-12 Assist
      84-99: "Basket (3P: 2, 7-10) [A: 84-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-25: Foul while shooting
      26-49: Missed
      50-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-53: "G Missed (3P: 6-11)"
      54-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-97: 9-11 Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-13: Foul while shooting
      14-31: Missed
      32-33: Foul
      34-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
