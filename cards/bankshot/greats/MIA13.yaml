format: 1
for: bankshot
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 7.9
home edge: 4.7
swing bonus: 3
stays: Jarvis Varnado (2 of 2), Dexter Pittman (1 of 2), Terrel Harris (1 of 2)
Fast Break Defense: 0
Press: X
Pace: -3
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
    05-38: "G Missed (3P: 8-12)"
    39-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "12 Basket (3P: 9-12) [A: 75-90]"
  Off Reb: 2
  Def Reb: 5
  Assist: 13
  3PG: 00-07
  2PG: 08-34
  3PM: 35-54
  2PM: 55-99
  DEFENSE:
    00-15: "Turnover (Steal: 2, 7-12)"
    16-23: Foul while shooting
    24-53: Missed
    54-58: Foul
    59-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: LeBron James
    position: PF
    G: 76
    GS: 76
    MP: 38
    leeway: 3
    Height: 6-9
    Scoring: 28.1
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-31: "G Missed (3P: 8-10)"
      32-46: G Foul while shooting
      47-52: "G Turnover (Off Foul: 6)"
      53-79: 5-12 Assist
      80-99: "Basket (3P: 10-12) [A: 80-96]"
    Off Reb: 4
    Def Reb: 8
    Assist: 29
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23: Foul while shooting
      24-50: Missed
      51: Foul
      52-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Chris Bosh
    position: C
    G: 74
    GS: 74
    MP: 33
    leeway: 3
    Height: 6-11
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 9-10)"
      42-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-78: G Assist
      79-99: "12 Basket (3P: 11) [A: 79-96]"
    Off Reb: 6
    Def Reb: 8
    Assist: 8
    3PG: 00-01
    2PG: 02-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-10)"
      15-18: Foul while shooting
      19-41: Missed
      42-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 8
    "!": no
  - name: Dwyane Wade
    position: SG
    G: 69
    GS: 69
    MP: 35
    leeway: 1
    Height: 6-4
    Scoring: 24.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 9)"
      42-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-81: 8-12 Assist
      82-99: "Basket (3P: 12) [A: 82-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 22
    3PG: 00
    2PG: 01-35
    3PM: 36-40
    2PM: 41-99
    DEFENSE:
      00-24: "Turnover (Steal: 4-12)"
      25-26: Foul while shooting
      27-45: Missed
      46-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 13
    "!": no
  - name: Mario Chalmers
    position: PG
    G: 77
    GS: 77
    MP: 27
    leeway: -1
    Height: 6-2
    Scoring: 12.9
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 7-12)"
      46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-82: 5-12 Assist
      83-99: "Basket (3P: 7-11) [A: 83-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-11)"
      25-40: Foul while shooting
      41-63: Missed
      64-74: Foul
      75-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 5
    "!": no
  - name: Ray Allen
    position: SG
    G: 79
    GS: 0
    MP: 26
    leeway: 0
    Height: 6-5
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 2, 7-12)"
      64: G Foul while shooting
      65-70: "G Turnover (Off Foul: 6)"
      71-83: G Assist
      84-99: "2, 9-10 Basket (3P: 2, 7-10) [A: 84-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-10)"
      20-25: Foul while shooting
      26-59: Missed
      60-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Shane Battier
    position: SF
    G: 72
    GS: 20
    MP: 25
    leeway: 1
    Height: 6-8
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-73: "G Missed (3P: 3-12)"
      74: G Foul while shooting
      75: "G Turnover (Off Foul: 6)"
      76-84: 6-10 Assist
      85-99: "Basket (3P: 2-12) [A: 85-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-24
    2PG: 25-28
    3PM: 29-89
    2PM: 90-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-35: Foul while shooting
      36-39: Missed
      40-52: Foul
      53-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 10
    "!": no
  - name: Norris Cole
    position: PG
    G: 80
    GS: 4
    MP: 20
    leeway: 1
    Height: 6-2
    Scoring: 11.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 9-12)"
      59: G Foul while shooting
      60-79: "9-12 Turnover (Off Foul: 6)"
      80-99: "Basket (3P: 9-10) [A: 80-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-35: Foul while shooting
      36-61: Missed
      62-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 2
    "!": no
  - name: Udonis Haslem
    position: PF
    G: 75
    GS: 59
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 8.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: G Missed
      58-59: G Foul while shooting
      60-72: "2, 5-12 Turnover (Off Foul: 6)"
      73-75: Assist
      76-99: "Basket [A: 76-97]"
    Off Reb: 5
    Def Reb: 9
    Assist: 5
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-38: Foul while shooting
      39-55: Missed
      56-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 7
    "!": no
  - name: Mike Miller
    position: SF
    G: 59
    GS: 17
    MP: 15
    leeway: 0
    Height: 6-8
    Scoring: 12.5
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 3-11)"
      49: G Foul while shooting
      50-54: "G Turnover (Off Foul: 6)"
      55-90: 7-10 Assist
      91-99: "Basket (3P: 4-11) [A: 91-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 16
    3PG: 00-20
    2PG: 21-28
    3PM: 29-82
    2PM: 83-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-26: Foul while shooting
      27-61: Missed
      62-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 23
    "!": no
  - name: Rashard Lewis
    position: PF
    G: 55
    GS: 9
    MP: 14
    leeway: 1
    Height: 6-10
    Scoring: 14.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-71: "4-11 Missed (3P: 6-10)"
      72: Foul while shooting
      73-78: "Turnover (Off Foul: 6)"
      79-83: Assist
      84-99: "Basket (3P: 6-10) [A: 84-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-13
    2PG: 14-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-9)"
      18-33: Foul while shooting
      34-50: Missed
      51-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 27
    "!": no
  - name: Chris Andersen
    position: C
    G: 42
    GS: 0
    MP: 15
    leeway: 1
    Height: 6-10
    Scoring: 13.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: "G Missed (3P: 11)"
      35-69: 3-11 Foul while shooting
      70-81: "Turnover (Off Foul: 6)"
      82-91: Assist
      92-99: "Basket (3P: 11) [A: 92-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 5
    3PG: 00
    2PG: 01-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-38: Foul while shooting
      39: Missed
      40-56: Foul
      57-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 40
    "!": no
  - name: Joel Anthony
    position: C
    G: 62
    GS: 3
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-62: G Missed
      63-78: 11 Foul while shooting
      79-91: "Turnover (Off Foul: 6)"
      92-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 5
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-10)"
      15-28: Foul while shooting
      29: Missed
      30-40: Foul
      41-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 20
    "!": no
  - name: James Jones
    position: SF
    G: 38
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-89: "6-12 Missed (3P: 2-12)"
      90: Foul while shooting
      91: "Turnover (Off Foul: 6)"
      92-95: Assist
      96-99: "Basket (3P: 2, 5-12) [A: 96-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-17
    2PG: 18-23
    3PM: 24-88
    2PM: 89-99
    DEFENSE:
      00-10: "Turnover (Steal: 9-11)"
      11-24: Foul while shooting
      25-47: Missed
      48-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 44
    "!": no
  - name: Juwan Howard
    position: PF
    G: 7
    GS: 2
    MP: 7
    leeway: -1
    Height: 6-9
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-29: G Missed
      30: G Foul while shooting
      31-45: "G Turnover (Off Foul: 6)"
      46-81: 5-11 Assist
      82-99: "Basket [A: 82-97]"
    Off Reb: 4
    Def Reb: 7
    Assist: 15
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-35: Foul while shooting
      36-55: Missed
      56-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Jarvis Varnado
    position: PF
    G: 8
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-9
    Scoring: 6.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: G Missed
      55-58: G Foul while shooting
      59-86: "2, 6-8 Turnover (Off Foul: 6)"
      87-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-35: Foul while shooting
      36: Missed
      37-53: Foul
      54-89: Block
      90-99: "Basket [A: 90-94]"
    INJ: 70
    "!": no
  - name: Josh Harrellson
    position: C
    G: 6
    GS: 0
    MP: 5
    leeway: 0
    Height: 6-10
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-62: "G Missed (3P: 6-11)"
      63-67: G Foul while shooting
      68-86: "12 Turnover (Off Foul: 6)"
      87-94: Assist
      95-99: "Basket (3P: 9-10) [A: 95-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00-07
    2PG: 08-29
    3PM: 30-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-10)"
      17-35: Foul while shooting
      36-52: Missed
      53-66: Foul
      67-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 70
    "!": no
  - name: Terrel Harris
    position: SG
    G: 7
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-5
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 10-12)"
      50-64: G Foul while shooting
      65-81: "7-10 Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 12
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-8)"
      13-28: Foul while shooting
      29-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Dexter Pittman
    position: C
    G: 4
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-11
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: G Missed
      50-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-76: 2, 6-8 Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 10
    Def Reb: 9
    Assist: 11
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-29: Foul while shooting
      30-53: Missed
      54-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 70
    "!": no
