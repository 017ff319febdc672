format: 1
for: bankshot
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 103.9
season margin: 6
home edge: 3.6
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
  Scoring: 0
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
    leeway: 1
    Height: 6-9
    Scoring: 28.2
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 2, 8-10)"
      37-47: G Foul while shooting
      48-54: "G Turnover (Off Foul: 6)"
      55-79: 6-12 Assist
      80-99: "Basket (3P: 10-11) [A: 80-94]"
    Off Reb: 5
    Def Reb: 9
    Assist: 28
    3PG: 00-03
    2PG: 04-35
    3PM: 36-51
    2PM: 52-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-23: Foul while shooting
      24-56: Missed
      57: Foul
      58-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 6
    "!": no
  - name: Kevin Love
    position: PF
    G: 77
    GS: 77
    MP: 31
    leeway: 1
    Height: 6-10
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-10)"
      60-69: G Foul while shooting
      70-75: "G Turnover (Off Foul: 6)"
      76-86: 2, 7-10 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-96]"
    Off Reb: 6
    Def Reb: 11
    Assist: 12
    3PG: 00-10
    2PG: 11-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-18: Foul while shooting
      19-57: Missed
      58-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 5
    "!": no
  - name: J.R. Smith
    position: SG
    G: 77
    GS: 77
    MP: 31
    leeway: -1
    Height: 6-6
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 6-11)"
      64: 2, 7-10 Foul while shooting
      65: "Turnover (Off Foul: 6)"
      66-80: Assist
      81-99: "Basket (3P: 6-10) [A: 81-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-16
    2PG: 17-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-37: Foul while shooting
      38-61: Missed
      62-73: Foul
      74-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 5
    "!": no
  - name: Tristan Thompson
    position: PF
    G: 82
    GS: 34
    MP: 28
    leeway: -1
    Height: 6-9
    Scoring: 11.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: G Missed
      40-72: 5-9 Foul while shooting
      73-81: "Turnover (Off Foul: 6)"
      82-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 11
    Def Reb: 11
    Assist: 4
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-27: Foul while shooting
      28-51: Missed
      52-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": no
  - name: Matthew Dellavedova
    position: PG
    G: 76
    GS: 14
    MP: 25
    leeway: 2
    Height: 6-3
    Scoring: 12.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-84: 3-12 Assist
      85-99: "Basket (3P: 7-11) [A: 85-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 27
    3PG: 00-12
    2PG: 13-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-26: Foul while shooting
      27-63: Missed
      64-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 6
    "!": no
  - name: Kyrie Irving
    position: PG
    G: 53
    GS: 53
    MP: 31
    leeway: 4
    Height: 6-2
    Scoring: 24.7
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 2, 8-10)"
      48-52: G Foul while shooting
      53-57: "G Turnover (Off Foul: 6)"
      58-78: G Assist
      79-99: "8-12 Basket (3P: 9-11) [A: 79-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-06
    2PG: 07-31
    3PM: 32-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-20: Foul while shooting
      21-57: Missed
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
      07-53: "G Missed (3P: 2, 5-10)"
      54-64: G Foul while shooting
      65-69: "6-8 Turnover (Off Foul: 6)"
      70-86: Assist
      87-99: "Basket (3P: 7-11) [A: 87-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-13
    2PG: 14-30
    3PM: 31-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-37: Foul while shooting
      38-57: Missed
      58-71: Foul
      72-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 8
    "!": no
  - name: Timofey Mozgov
    position: C
    G: 76
    GS: 48
    MP: 17
    leeway: 0
    Height: 7-1
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 11-12)"
      39-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-65: G Assist
      66-99: "10-12 Basket (3P: 12%27) [A: 66-93]"
    Off Reb: 9
    Def Reb: 10
    Assist: 4
    2PG: 00-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-31: Foul while shooting
      32-45: Missed
      46-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 6-10)"
      71: G Foul while shooting
      72-84: "8-12 Turnover (Off Foul: 6)"
      85-94: Assist
      95-99: "Basket (3P: 8-12) [A: 95-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 11
    3PG: 00-09
    2PG: 10-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-36: Foul while shooting
      37-57: Missed
      58-69: Foul
      70-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 28
    "!": no
  - name: Mo Williams
    position: PG
    G: 41
    GS: 14
    MP: 18
    leeway: 0
    Height: 6-1
    Scoring: 17.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 6-8)"
      54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-83: G Assist
      84-99: "9-10 Basket (3P: 7-8) [A: 84-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-07
    2PG: 08-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-23: Foul while shooting
      24-58: Missed
      59-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 41
    "!": no
  - name: James Jones
    position: SF
    G: 48
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-8
    Scoring: 15.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-74: "G Missed (3P: 2, 5-12)"
      75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-80: 8-11 Assist
      81-99: "Basket (3P: 5-12) [A: 81-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 6
    3PG: 00-18
    2PG: 19-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-38: Foul while shooting
      39-46: Missed
      47-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 34
    "!": no
  - name: Channing Frye
    position: C
    G: 26
    GS: 3
    MP: 17
    leeway: 2
    Height: 7-0
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: "G Missed (3P: 3-12)"
      68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-79: 2, 7-12 Assist
      80-99: "Basket (3P: 6-11) [A: 80-95]"
    Off Reb: 5
    Def Reb: 10
    Assist: 9
    3PG: 00-17
    2PG: 18-29
    3PM: 30-81
    2PM: 82-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-31: Foul while shooting
      32-57: Missed
      58-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 8-12)"
      65-87: Foul while shooting
      88-96: "Turnover (Off Foul: 6)"
      97: Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-06
    2PG: 07-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-41: Foul while shooting
      42-64: Missed
      65-80: Foul
      81-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 12%78)"
      56-63: G Foul while shooting
      64-78: "5-10 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 11
    Assist: 10
    2PG: 00-30
    3PM: 31
    2PM: 32-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-30: Foul while shooting
      31-58: Missed
      59-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 51
    "!": no
  - name: Jordan McRae
    position: PG
    G: 15
    GS: 1
    MP: 8
    leeway: -2
    Height: 6-5
    Scoring: 19.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 10-12)"
      49-55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-84: 9-11 Assist
      85-99: "Basket (3P: 8-10) [A: 85-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-05
    2PG: 06-29
    3PM: 30-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-8)"
      10-26: Foul while shooting
      27-57: Missed
      58-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      07-55: G Missed
      56-69: 10-12 Foul while shooting
      70-88: "Turnover (Off Foul: 6)"
      89-99: "Basket [A: 89-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 8
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19-36: Foul while shooting
      37: Missed
      38-50: Foul
      51-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 57
    "!": no
  - name: Dahntay Jones
    position: SF
    G: 1
    GS: 0
    MP: 42
    leeway: -7
    Height: 6-6
    Scoring: 12.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 9)"
      64: G Foul while shooting
      65-67: "G Turnover (Off Foul: 6)"
      68-73: 2, 5-10 Assist
      74-99: "Basket (3P: 10-11) [A: 74-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-02
    2PG: 03-30
    3PM: 31-39
    2PM: 40-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37: Missed
      38-52: Foul
      53-87: Block
      88-99: "Basket [A: 88-93]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 6-12)"
      70-73: 5-9 Foul while shooting
      74-83: "Turnover (Off Foul: 6)"
      84-93: Assist
      94-99: "Basket (3P: 8-11) [A: 94-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 14
    3PG: 00-11
    2PG: 12-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-20: Foul while shooting
      21-56: Missed
      57-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
