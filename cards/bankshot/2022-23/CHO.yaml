format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 3.2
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
      00-05: G Foul
      06-57: "G Missed (3P: 2, 7-12)"
      58-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-80: 2, 7-10 Assist
      81-99: "Basket (3P: 8-11) [A: 81-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14-24: Foul while shooting
      25-36: Missed
      37-42: Foul
      43-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 9
    "!": no
  - name: Terry Rozier
    position: SG
    G: 63
    GS: 63
    MP: 35
    leeway: 1
    Height: 6-1
    Scoring: 23.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 7-10)"
      63-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-83: 2, 5-10 Assist
      84-99: "Basket (3P: 8-12) [A: 84-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15: Foul while shooting
      16-53: Missed
      54: Foul
      55-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 19
    "!": no
  - name: Mason Plumlee
    position: C
    G: 56
    GS: 56
    MP: 29
    leeway: 2
    Height: 7-0
    Scoring: 17.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-03: G Foul
      04-06: G Missed
      07-37: G Foul while shooting
      38-51: "G Turnover (Off Foul: 6)"
      52-86: 9-11 Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-24: Foul while shooting
      25-51: Missed
      52-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 26
    "!": no
  - name: Gordon Hayward
    position: SF
    G: 50
    GS: 50
    MP: 32
    leeway: -2
    Height: 6-7
    Scoring: 18.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 8-12)"
      44-51: G Foul while shooting
      52-60: "G Turnover (Off Foul: 6)"
      61-83: 2, 5-12 Assist
      84-99: "Basket (3P: 2, 9-10) [A: 84-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15: Foul while shooting
      16-58: Missed
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    leeway: 1
    Height: 6-8
    Scoring: 24.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 7-12)"
      66-76: 4-11 Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-82: Assist
      83-99: "Basket (3P: 8-11) [A: 83-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-36: Foul while shooting
      37-56: Missed
      57-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-53: "G Missed (3P: 2, 7-12)"
      54-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-81: G Assist
      82-99: "9 Basket (3P: 2, 8-10) [A: 82-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-39: Foul while shooting
      40-53: Missed
      54-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 26
    "!": yes
  - name: Dennis Smith Jr.
    position: PG
    G: 54
    GS: 15
    MP: 26
    leeway: -2
    Height: 6-2
    Scoring: 13.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2, 8-10)"
      56-62: G Foul while shooting
      63-71: "G Turnover (Off Foul: 6)"
      72-80: 9-10 Assist
      81-99: "Basket (3P: 10-11) [A: 81-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-27: Foul while shooting
      28-48: Missed
      49-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 28
    "!": no
  - name: LaMelo Ball
    position: PG
    G: 36
    GS: 36
    MP: 35
    leeway: 1
    Height: 6-7
    Scoring: 26.1
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-12)"
      57-60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-85: 5-11 Assist
      86-99: "Basket (3P: 2, 7-10) [A: 86-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    leeway: 1
    Height: 6-11
    Scoring: 17.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: G Missed
      21-55: G Foul while shooting
      56-71: "G Turnover (Off Foul: 6)"
      72-83: 9-11 Assist
      84-99: "Basket (3P: 12%30) [A: 84-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-28: Foul while shooting
      29: Missed
      30-42: Foul
      43-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 17
    "!": yes
  - name: JT Thor
    position: PF
    G: 69
    GS: 8
    MP: 14
    leeway: -1
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 6-11)"
      67-72: 5-9 Foul while shooting
      73-87: "Turnover (Off Foul: 6)"
      88-89: Assist
      90-99: "Basket (3P: 7-11) [A: 90-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-17: Foul while shooting
      18-47: Missed
      48-52: Foul
      53-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 2, 7-10)"
      46-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-94: 6-10 Assist
      95-99: "Basket (3P: 7-8) [A: 95-99]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-27: Foul while shooting
      28-57: Missed
      58-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    leeway: 2
    Height: 7-1
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: G Missed
      27-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-62: G Assist
      63-99: "10-12 Basket [A: 63-99]"
    Off Reb: 10
    Def Reb: 12
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-29: Foul while shooting
      30-36: Missed
      37-46: Foul
      47-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 7-11)"
      53-69: G Foul while shooting
      70-85: "7-8 Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-12)"
      12-18: Foul while shooting
      19-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 36
    "!": no
  - name: Kai Jones
    position: C
    G: 46
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-12)"
      43-45: G Foul while shooting
      46-71: "G Turnover (Off Foul: 6)"
      72-75: 8-12 Assist
      76-99: "Basket (3P: 9) [A: 76-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-12)"
      13-35: Foul while shooting
      36: Missed
      37-49: Foul
      50-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 36
    "!": no
  - name: James Bouknight
    position: SG
    G: 34
    GS: 0
    MP: 15
    leeway: -1
    Height: 6-4
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "3-12 Missed (3P: 6-11)"
      71: Foul while shooting
      72-79: "Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket (3P: 7-12) [A: 95-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-37: Foul while shooting
      38-55: Missed
      56-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    leeway: -2
    Height: 6-7
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 5-9)"
      55-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-82: 9-12 Assist
      83-99: "Basket (3P: 6-10) [A: 83-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-17: Foul while shooting
      18-55: Missed
      56-57: Foul
      58-65: Block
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
      00-05: G Foul
      06-57: "G Missed (3P: 7-12)"
      58-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-95: 12 Assist
      96-99: "Basket (3P: 9-11) [A: 96-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-39: Foul while shooting
      40-57: Missed
      58-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 2, 7-10)"
      39-50: G Foul while shooting
      51-63: "G Turnover (Off Foul: 6)"
      64-84: 2, 5-12 Assist
      85-99: "Basket (3P: 2, 7-10) [A: 85-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-26: Foul while shooting
      27-45: Missed
      46-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 6-11)"
      61-70: G Foul while shooting
      71-80: "5-12 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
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
      13-26: Missed
      27-28: Foul
      29-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
