format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: t1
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
    05-48: "G Missed (3P: 2, 7-10)"
    49-57: G Foul while shooting
    58-69: "G Turnover (Off Foul: 6)"
    70-79: 2, 6-8 Assist
    80-99: "Basket (3P: 7-8) [A: 80-89]"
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
    21-51: Missed
    52-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-84]"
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
      05-56: "G Missed (3P: 2, 7-12)"
      57-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-76: 6-10 Assist
      77-99: "Basket (3P: 6-8) [A: 77-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-21: Foul while shooting
      22-35: Missed
      36-41: Foul
      42-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-55: "G Missed (3P: 7-10)"
      56-61: G Foul while shooting
      62-66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "10-12 Basket (3P: 8-12) [A: 77-96]"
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
      65-99: "Basket [A: 65-80]"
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
      07-37: G Foul while shooting
      38-55: "G Turnover (Off Foul: 6)"
      56-87: 10-12 Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-22: Foul while shooting
      23-53: Missed
      54-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 8-12)"
      42-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-78: G Assist
      79-99: "11-12 Basket (3P: 9-11) [A: 79-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14: Foul while shooting
      15-58: Missed
      59-64: Block
      65-99: "Basket [A: 65-80]"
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
      00-04: G Foul
      05-62: "G Missed (3P: 7-11)"
      63-74: G Foul while shooting
      75: "4-12 Turnover (Off Foul: 6)"
      76-79: Assist
      80-99: "Basket (3P: 8-11) [A: 80-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-38: Foul while shooting
      39-59: Missed
      60-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-88]"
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
      05-51: "G Missed (3P: 2, 7-12)"
      52-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-77: G Assist
      78-99: "9-11 Basket (3P: 8-11) [A: 78-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-37: Foul while shooting
      38-53: Missed
      54-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-87]"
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
      00-04: G Foul
      05-54: "G Missed (3P: 2, 8-10)"
      55-61: G Foul while shooting
      62-72: "G Turnover (Off Foul: 6)"
      73-77: 10-11 Assist
      78-99: "Basket (3P: 10-11) [A: 78-98]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-11)"
      19-27: Foul while shooting
      28-50: Missed
      51-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-12)"
      50-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-81: G Assist
      82-99: "11 Basket (3P: 2, 7-10) [A: 82-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-23: Foul while shooting
      24-60: Missed
      61-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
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
      73-78: 7-8 Assist
      79-99: "Basket (3P: 12%39) [A: 79-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-10)"
      07-28: Foul while shooting
      29-34: Missed
      35-46: Foul
      47-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-59: "G Missed (3P: 6-11)"
      60-61: G Foul while shooting
      62-79: "7-10 Turnover (Off Foul: 6)"
      80-81: Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-14: Foul while shooting
      15-46: Missed
      47-48: Foul
      49-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-52: "G Missed (3P: 7-10)"
      53-60: G Foul while shooting
      61-78: "G Turnover (Off Foul: 6)"
      79-88: 7-10 Assist
      89-99: "Basket (3P: 2, 8-10) [A: 89-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-22: Foul while shooting
      23-57: Missed
      58-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-20: G Missed
      21-41: G Foul while shooting
      42-58: "G Turnover (Off Foul: 6)"
      59: G Assist
      60-99: "9-11 Basket [A: 60-97]"
    Off Reb: 7
    Def Reb: 9
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-26: Foul while shooting
      27-41: Missed
      42-49: Foul
      50-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-51: "G Missed (3P: 2, 7-10)"
      52-66: G Foul while shooting
      67-82: "7-10 Turnover (Off Foul: 6)"
      83-91: Assist
      92-99: "Basket (3P: 6-8) [A: 92-99]"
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
      57-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-34: "G Missed (3P: 8-10)"
      35-36: G Foul while shooting
      37-62: "G Turnover (Off Foul: 6)"
      63-64: G Assist
      65-99: "9-11 Basket (3P: 11-12) [A: 65-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-32: Foul while shooting
      33-35: Missed
      36-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-86]"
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
      84-86: Assist
      87-99: "Basket (3P: 7-11) [A: 87-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-30: Foul while shooting
      31-54: Missed
      55-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-85]"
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
      05-53: "G Missed (3P: 6-11)"
      54-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-76: 8-12 Assist
      77-99: "Basket (3P: 6-10) [A: 77-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16: Foul while shooting
      17-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-04: G Foul
      05-79: "5-12 Missed (3P: 7-11)"
      80-81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83: Assist
      84-99: "Basket (3P: 9-11) [A: 84-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-32: Foul while shooting
      33-55: Missed
      56-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-37: "G Missed (3P: 2, 7-10)"
      38-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-83: 4-12 Assist
      84-99: "Basket (3P: 2, 7-10) [A: 84-98]"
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
      32-41: Missed
      42-54: Foul
      55-76: Block
      77-99: "Basket [A: 77-86]"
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
      00-04: G Foul
      05-39: "G Missed (3P: 6-12)"
      40-49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-97: 2, 6-8 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 2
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
      21-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
