format: 1
for: bankshot
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 6
home edge: 3.2
swing bonus: 6
stays: Anderson Varejão (1 of 2), Channing Frye (2 of 2), Jared Cunningham (1 of 2), Jordan McRae (2 of 2)
Fast Break Offense: D
Fast Break Defense: 0
Press: Z
Pace: -2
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
    05-44: "G Missed (3P: 7-10)"
    45-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-77: 6-11 Assist
    78-99: "Basket (3P: 8-10) [A: 78-91]"
  Off Reb: 3
  Def Reb: 6
  Assist: 13
  3PG: 00-08
  2PG: 09-31
  3PM: 32-57
  2PM: 58-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-21: Foul while shooting
    22-55: Missed
    56-60: Foul
    61-70: Block
    71-99: "Basket [A: 71-88]"
  INJ: 0
  "!": no
players:
  - name: LeBron James
    position: SF
    G: 76
    GS: 76
    MP: 36
    leeway: 0
    Height: 6-9
    Scoring: 28.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 2, 8-10)"
      40-50: G Foul while shooting
      51-54: "G Turnover (Off Foul: 6)"
      55-77: 2, 5-10 Assist
      78-99: "Basket (3P: 10-11) [A: 78-94]"
    Off Reb: 5
    Def Reb: 9
    Assist: 28
    3PG: 00-03
    2PG: 04-35
    3PM: 36-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20: Foul while shooting
      21-55: Missed
      56: Foul
      57-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 6
    "!": no
  - name: Kevin Love
    position: PF
    G: 77
    GS: 77
    MP: 31
    leeway: 4
    Height: 6-10
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 6-10)"
      67-76: G Foul while shooting
      77-80: "G Turnover (Off Foul: 6)"
      81-92: 11-12 Assist
      93-99: "Basket (3P: 7-10) [A: 93-98]"
    Off Reb: 5
    Def Reb: 11
    Assist: 12
    3PG: 00-10
    2PG: 11-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-16: Foul while shooting
      17-57: Missed
      58-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 5
    "!": no
  - name: J.R. Smith
    position: SG
    G: 77
    GS: 77
    MP: 31
    leeway: 0
    Height: 6-6
    Scoring: 16.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 6-12)"
      65: Foul while shooting
      66: "Turnover (Off Foul: 6)"
      67-81: Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 8
    3PG: 00-16
    2PG: 17-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-37: Foul while shooting
      38-62: Missed
      63-74: Foul
      75-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 5
    "!": no
  - name: Tristan Thompson
    position: PF
    G: 82
    GS: 34
    MP: 28
    leeway: 0
    Height: 6-9
    Scoring: 11.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: G Missed
      41-75: 2, 7-12 Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 9
    Def Reb: 10
    Assist: 4
    3PG: none
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-24: Foul while shooting
      25-51: Missed
      52-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 0
    "!": no
  - name: Matthew Dellavedova
    position: PG
    G: 76
    GS: 14
    MP: 25
    leeway: 0
    Height: 6-3
    Scoring: 12.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 2, 7-10)"
      55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-82: G Assist
      83-99: "11-12 Basket (3P: 2, 7-10) [A: 83-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-12
    2PG: 13-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-24: Foul while shooting
      25-64: Missed
      65-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 6
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 53
    GS: 53
    MP: 31
    leeway: 0
    Height: 6-2
    Scoring: 24.7
    Ball handler: B★
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 8-11)"
      52-56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-78: G Assist
      79-99: "8-12 Basket (3P: 2, 9-10) [A: 79-94]"
    Off Reb: 0
    Def Reb: 1
    Assist: 22
    3PG: 00-06
    2PG: 07-31
    3PM: 32-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-19: Foul while shooting
      20-57: Missed
      58-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 29
    "!": no
  - name: Richard Jefferson
    position: SF
    G: 74
    GS: 5
    MP: 18
    leeway: 0
    Height: 6-7
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-62: "G Missed (3P: 5-11)"
      63-68: 6-12 Foul while shooting
      69: "Turnover (Off Foul: 6)"
      70-83: Assist
      84-99: "Basket (3P: 7-11) [A: 84-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-13
    2PG: 14-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-38: Foul while shooting
      39-57: Missed
      58-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 8
    "!": no
  - name: Timofey Mozgov
    position: C
    G: 76
    GS: 48
    MP: 17
    leeway: 1
    Height: 7-1
    Scoring: 14.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 11)"
      37-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "11 Basket (3P: 12%17) [A: 70-94]"
    Off Reb: 9
    Def Reb: 10
    Assist: 4
    3PG: none
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-28: Foul while shooting
      29-42: Missed
      43-55: Foul
      56-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 6
    "!": yes
  - name: Iman Shumpert
    position: SG
    G: 54
    GS: 5
    MP: 24
    leeway: 1
    Height: 6-5
    Scoring: 9.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-74: "G Missed (3P: 7-12)"
      75: G Foul while shooting
      76-81: "9-11 Turnover (Off Foul: 6)"
      82-89: Assist
      90-99: "Basket (3P: 6-8) [A: 90-98]"
    Off Reb: 2
    Def Reb: 6
    Assist: 11
    3PG: 00-09
    2PG: 10-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-36: Foul while shooting
      37-56: Missed
      57-68: Foul
      69-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 28
    "!": no
  - name: Mo Williams
    position: PG
    G: 41
    GS: 14
    MP: 18
    leeway: 2
    Height: 6-1
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 6-8)"
      53: G Foul while shooting
      54-64: "G Turnover (Off Foul: 6)"
      65-88: 4-12 Assist
      89-99: "Basket (3P: 7-8) [A: 89-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-25: Foul while shooting
      26-58: Missed
      59-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 41
    "!": no
  - name: James Jones
    position: SF
    G: 48
    GS: 0
    MP: 10
    leeway: -1
    Height: 6-8
    Scoring: 15.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-72: "G Missed (3P: 2, 5-12)"
      73-77: G Foul while shooting
      78: "2, 7-10 Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket (3P: 5-12) [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 6
    3PG: 00-18
    2PG: 19-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-42: Foul while shooting
      43-48: Missed
      49-64: Foul
      65-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 34
    "!": no
  - name: Channing Frye
    position: C
    G: 26
    GS: 3
    MP: 17
    leeway: 1
    Height: 7-0
    Scoring: 17.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: 5-11 Assist
      78-99: "Basket (3P: 6-12) [A: 78-95]"
    Off Reb: 4
    Def Reb: 10
    Assist: 9
    3PG: 00-17
    2PG: 18-29
    3PM: 30-81
    2PM: 82-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-34: Foul while shooting
      35-56: Missed
      57-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 56
    "!": no
  - name: Jared Cunningham
    position: SG
    G: 40
    GS: 3
    MP: 9
    leeway: -1
    Height: 6-4
    Scoring: 11.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "3-11 Missed (3P: 8-12)"
      67-88: Foul while shooting
      89-94: "Turnover (Off Foul: 6)"
      95-97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-06
    2PG: 07-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-11)"
      20-43: Foul while shooting
      44-64: Missed
      65-80: Foul
      81-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 42
    "!": no
  - name: Anderson Varejão
    position: C
    G: 31
    GS: 0
    MP: 10
    leeway: 0
    Height: 6-11
    Scoring: 10.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 12)"
      53-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-90: 9-12 Assist
      91-99: "Basket [A: 91-98]"
    Off Reb: 8
    Def Reb: 11
    Assist: 10
    3PG: none
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-35: Foul while shooting
      36-54: Missed
      55-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 51
    "!": no
  - name: Jordan McRae
    position: PG
    G: 15
    GS: 1
    MP: 8
    leeway: -1
    Height: 6-5
    Scoring: 19.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 9-10)"
      51-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-82: 2, 6-8 Assist
      83-99: "Basket (3P: 8-10) [A: 83-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-05
    2PG: 06-29
    3PM: 30-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-21: Foul while shooting
      22-57: Missed
      58-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 67
    "!": no
  - name: Sasha Kaun
    position: C
    G: 25
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-11
    Scoring: 10.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: G Missed
      53-66: 8-11 Foul while shooting
      67-85: "Turnover (Off Foul: 6)"
      86: Assist
      87-99: "Basket [A: 87-97]"
    Off Reb: 9
    Def Reb: 9
    Assist: 8
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17-40: Foul while shooting
      41: Missed
      42-58: Foul
      59-94: Block
      95-99: "Basket [A: 95-97]"
    INJ: 57
    "!": no
  - name: Dahntay Jones
    position: SF
    G: 1
    GS: 0
    MP: 42
    leeway: -8
    Height: 6-6
    Scoring: 12.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 9)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-82: 11 Assist
      83-99: "Basket (3P: 10-12) [A: 83-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 11
    3PG: 00-02
    2PG: 03-30
    3PM: 31-39
    2PM: 40-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-31: Foul while shooting
      32-43: Missed
      44-56: Foul
      57-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Joe Harris
    position: SG
    G: 5
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-6
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 6-12)"
      65-68: G Foul while shooting
      69-76: "2, 6-8 Turnover (Off Foul: 6)"
      77-93: Assist
      94-99: "Basket (3P: 8-11) [A: 94-98]"
    Off Reb: 6
    Def Reb: 9
    Assist: 14
    3PG: 00-11
    2PG: 12-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-14: Foul while shooting
      15-57: Missed
      58-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
