format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -6.2
home edge: 3
swing bonus: 3
stays: Jalen McDaniels (1 of 2), Mason Plumlee (1 of 2), Svi Mykhailiuk (2 of 2)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 0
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
      06-60: "G Missed (3P: 2, 7-12)"
      61-64: G Foul while shooting
      65-68: "G Turnover (Off Foul: 6)"
      69-79: 2, 8-10 Assist
      80-99: "Basket (3P: 8-12) [A: 80-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-22: Foul while shooting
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
    leeway: -1
    Height: 6-1
    Scoring: 23.8
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 2, 7-10)"
      65-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "11-12 Basket (3P: 8-11) [A: 79-98]"
    Off Reb: 1
    Def Reb: 2
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16: Foul while shooting
      17-54: Missed
      55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 19
    "!": no
  - name: Mason Plumlee
    position: C
    G: 56
    GS: 56
    MP: 29
    leeway: 4
    Height: 7-0
    Scoring: 17.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-06: G Missed
      07-40: G Foul while shooting
      41-55: "G Turnover (Off Foul: 6)"
      56-83: 9-10 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    3PG: none
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-22: Foul while shooting
      23-49: Missed
      50-58: Foul
      59-70: Block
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
      00-05: G Foul
      06-45: "G Missed (3P: 8-11)"
      46-53: G Foul while shooting
      54-59: "G Turnover (Off Foul: 6)"
      60-78: G Assist
      79-99: "11-12 Basket (3P: 2, 9-10) [A: 79-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13: Foul while shooting
      14-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    leeway: 0
    Height: 6-8
    Scoring: 24.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 7-11)"
      67-77: 5-11 Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket (3P: 8-10) [A: 82-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-42: Foul while shooting
      43-61: Missed
      62-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 34
    "!": yes
  - name: Jalen McDaniels
    position: SF
    G: 56
    GS: 21
    MP: 27
    leeway: 1
    Height: 6-9
    Scoring: 15.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "10-11 Basket (3P: 2, 8-10) [A: 81-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-38: Foul while shooting
      39-50: Missed
      51-63: Foul
      64-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 8-11)"
      58-65: G Foul while shooting
      66-73: "3-12 Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket (3P: 10-12) [A: 82-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-32: Foul while shooting
      33-48: Missed
      49-56: Foul
      57-74: Block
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-12)"
      50-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-86: 5-11 Assist
      87-99: "Basket (3P: 7-11) [A: 87-98]"
    Off Reb: 4
    Def Reb: 7
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-23: Foul while shooting
      24-57: Missed
      58-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    leeway: 0
    Height: 6-11
    Scoring: 17.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: G Missed
      27-57: G Foul while shooting
      58-73: "G Turnover (Off Foul: 6)"
      74-79: 10-11 Assist
      80-99: "Basket (3P: 12%63) [A: 80-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 5
    3PG: none
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-04: "Turnover (Steal: 2, 9-10)"
      05-26: Foul while shooting
      27-33: Missed
      34-46: Foul
      47-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-68: "G Missed (3P: 6-11)"
      69-71: 6-11 Foul while shooting
      72-84: "Turnover (Off Foul: 6)"
      85-88: Assist
      89-99: "Basket (3P: 7-10) [A: 89-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-22: Foul while shooting
      23-49: Missed
      50-56: Foul
      57-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    leeway: -2
    Height: 6-4
    Scoring: 13.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 6-8)"
      47-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-91: 6-11 Assist
      92-99: "Basket (3P: 7-8) [A: 92-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-26: Foul while shooting
      27-58: Missed
      59-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    leeway: -1
    Height: 7-1
    Scoring: 18.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: G Missed
      22-39: G Foul while shooting
      40-52: "G Turnover (Off Foul: 6)"
      53-57: G Assist
      58-99: "9-12 Basket [A: 58-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 4
    3PG: none
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-30: Foul while shooting
      31-39: Missed
      40-50: Foul
      51-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 39
    "!": yes
  - name: Bryce McGowens
    position: SG
    G: 46
    GS: 7
    MP: 17
    leeway: -2
    Height: 6-6
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 6-8)"
      55-72: G Foul while shooting
      73-86: "10-11 Turnover (Off Foul: 6)"
      87-93: Assist
      94-99: "Basket (3P: 6-8) [A: 94-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-16: Foul while shooting
      17-56: Missed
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
    leeway: -2
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 8-10)"
      40-44: G Foul while shooting
      45-63: "G Turnover (Off Foul: 6)"
      64-67: G Assist
      68-99: "10-12 Basket (3P: 11) [A: 68-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-30: Foul while shooting
      31-37: Missed
      38-49: Foul
      50-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-69: "3-12 Missed (3P: 6-11)"
      70: Foul while shooting
      71-84: "Turnover (Off Foul: 6)"
      85-91: Assist
      92-99: "Basket (3P: 7-12) [A: 92-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-38: Foul while shooting
      39-59: Missed
      60-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    leeway: -4
    Height: 6-7
    Scoring: 18.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 5-9)"
      49-56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-82: 7-8 Assist
      83-99: "Basket (3P: 7-12) [A: 83-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-16: Foul while shooting
      17-58: Missed
      59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-70: "3-11 Missed (3P: 7-12)"
      71-72: Foul while shooting
      73-76: "Turnover (Off Foul: 6)"
      77-91: Assist
      92-99: "Basket (3P: 9-11) [A: 92-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-31: Foul while shooting
      32-56: Missed
      57-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 2, 7-10)"
      44-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-82: 3-11 Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-26: Foul while shooting
      27-39: Missed
      40-51: Foul
      52-73: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 6-11)"
      59-67: G Foul while shooting
      68-79: "3-11 Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket (3P: 8-11) [A: 95-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-10: Foul while shooting
      11-30: Missed
      31-32: Foul
      33-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
