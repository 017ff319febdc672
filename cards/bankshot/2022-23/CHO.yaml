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
      00-05: G Foul
      06-55: "G Missed (3P: 2, 7-12)"
      56-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-76: 6-10 Assist
      77-99: "Basket (3P: 8-11) [A: 77-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-22: Foul while shooting
      23-37: Missed
      38-43: Foul
      44-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-10)"
      57-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "9 Basket (3P: 8-11) [A: 78-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15: Foul while shooting
      16-48: Missed
      49: Foul
      50-63: Block
      64-99: "Basket [A: 64-82]"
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
      04-05: G Missed
      06-38: G Foul while shooting
      39-55: "G Turnover (Off Foul: 6)"
      56-85: 10-12 Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-21: Foul while shooting
      22-51: Missed
      52-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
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
      06-41: "G Missed (3P: 8-12)"
      42-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-78: G Assist
      79-99: "11-12 Basket (3P: 2, 9-10) [A: 79-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14: Foul while shooting
      15-56: Missed
      57: Foul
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
      06-65: "G Missed (3P: 7-11)"
      66-77: 5-12 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket (3P: 2, 8-10) [A: 82-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-35: Foul while shooting
      36-58: Missed
      59-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-53: "G Missed (3P: 2, 7-12)"
      54-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-79: G Assist
      80-99: "9-10 Basket (3P: 2, 8-10) [A: 80-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-35: Foul while shooting
      36-52: Missed
      53-63: Foul
      64-76: Block
      77-99: "Basket [A: 77-88]"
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
      06-56: "G Missed (3P: 2, 8-10)"
      57-63: G Foul while shooting
      64-74: "4-11 Turnover (Off Foul: 6)"
      75-77: Assist
      78-99: "Basket (3P: 10-12) [A: 78-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-27: Foul while shooting
      28-49: Missed
      50-55: Foul
      56-71: Block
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-12)"
      48-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-82: G Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-22: Foul while shooting
      23-58: Missed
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
      00-04: G Foul
      05-18: G Missed
      19-54: G Foul while shooting
      55-72: "G Turnover (Off Foul: 6)"
      73-77: 8-11 Assist
      78-99: "Basket (3P: 12%24) [A: 78-97]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-26: Foul while shooting
      27-30: Missed
      31-42: Foul
      43-73: Block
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
      00-05: G Foul
      06-63: "G Missed (3P: 6-11)"
      64-65: G Foul while shooting
      66-82: "7-8 Turnover (Off Foul: 6)"
      83: Assist
      84-99: "Basket (3P: 7-10) [A: 84-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-13: Foul while shooting
      14-46: Missed
      47-48: Foul
      49-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    Height: 6-4
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 7-10)"
      49-55: G Foul while shooting
      56-72: "G Turnover (Off Foul: 6)"
      73-83: G Assist
      84-99: "Basket (3P: 8-10) [A: 84-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-20: Foul while shooting
      21-54: Missed
      55-57: Foul
      58-67: Block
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
      00-05: G Foul
      06-24: G Missed
      25-46: G Foul while shooting
      47-62: "G Turnover (Off Foul: 6)"
      63: G Assist
      64-99: "10-12 Basket [A: 64-95]"
    Off Reb: 7
    Def Reb: 9
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-26: Foul while shooting
      27-40: Missed
      41-48: Foul
      49-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54-70: G Foul while shooting
      71-86: "9-11 Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket (3P: 6-8) [A: 95-99]"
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
      15-56: Missed
      57-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-33: "G Missed (3P: 8-11)"
      34-36: G Foul while shooting
      37-61: "G Turnover (Off Foul: 6)"
      62-65: G Assist
      66-99: "2, 9-10 Basket (3P: 11-12) [A: 66-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-31: Foul while shooting
      32-34: Missed
      35-45: Foul
      46-75: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 6-11)"
      67: G Foul while shooting
      68-80: "11 Turnover (Off Foul: 6)"
      81-83: Assist
      84-99: "Basket (3P: 7-12) [A: 84-97]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-28: Foul while shooting
      29-54: Missed
      55-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-04: G Foul
      05-50: "G Missed (3P: 6-11)"
      51-55: G Foul while shooting
      56-64: "G Turnover (Off Foul: 6)"
      65-79: 9-12 Assist
      80-99: "Basket (3P: 7-12) [A: 80-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15: Foul while shooting
      16-56: Missed
      57: Foul
      58-63: Block
      64-99: "Basket [A: 64-82]"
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
      06-70: "3-11 Missed (3P: 7-11)"
      71-76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-81: Assist
      82-99: "Basket (3P: 9-11) [A: 82-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-31: Foul while shooting
      32-59: Missed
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
      05-34: "G Missed (3P: 2, 7-10)"
      35-46: G Foul while shooting
      47-63: "G Turnover (Off Foul: 6)"
      64-81: G Assist
      82-99: "12 Basket (3P: 2, 7-10) [A: 82-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-11)"
      09-31: Foul while shooting
      32-40: Missed
      41-54: Foul
      55-76: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-12)"
      44-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-94: 6-8 Assist
      95-99: "Basket (3P: 8-12) [A: 95-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-13: Foul while shooting
      14-18: Missed
      19-20: Foul
      21-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
