format: 1
for: bankshot
id: DEN
name: Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.3
home edge: 2.6
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
Fast Break Defense: 0
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-40: "G Missed (3P: 7-11)"
    41-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "Basket (3P: 8-10) [A: 75-91]"
  Off Reb: 3
  Def Reb: 5
  Assist: 16
  3PG: 00-09
  2PG: 10-35
  3PM: 36-61
  2PM: 62-99
  DEFENSE:
    00-10: "Turnover (Steal: 6-10)"
    11-19: Foul while shooting
    20-50: Missed
    51-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    G: 76
    GS: 76
    MP: 31
    leeway: -2
    Height: 6-5
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 7-12)"
      57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "10-12 Basket (3P: 2, 7-10) [A: 78-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-14
    2PG: 15-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-27: Foul while shooting
      28-55: Missed
      56-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 6
    "!": no
  - name: Nikola Jokić
    position: C
    G: 69
    GS: 69
    MP: 34
    leeway: 5
    Height: 6-11
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: "G Missed (3P: 8-12)"
      14-26: G Foul while shooting
      27-41: "G Turnover (Off Foul: 6)"
      42-82: 3-12 Assist
      83-99: "Basket (3P: 10-11) [A: 83-98]"
    Off Reb: 8
    Def Reb: 13
    Assist: 38
    3PG: 00-03
    2PG: 04-43
    3PM: 44-54
    2PM: 55-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-17: Foul while shooting
      18-51: Missed
      52-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 13
    "!": no
  - name: Bruce Brown
    position: SF
    G: 80
    GS: 31
    MP: 29
    leeway: -2
    Height: 6-4
    Scoring: 16.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-10)"
      56-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-75: 3-12 Assist
      76-99: "Basket (3P: 9-12) [A: 76-99]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-32
    3PM: 33-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-31: Foul while shooting
      32-42: Missed
      43-50: Foul
      51-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Jamal Murray
    position: PG
    G: 65
    GS: 65
    MP: 33
    leeway: -2
    Height: 6-4
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 6-8)"
      55-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-81: G Assist
      82-99: "11 Basket (3P: 8-12) [A: 82-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 25
    3PG: 00-11
    2PG: 12-31
    3PM: 32-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-10)"
      14: Foul while shooting
      15-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 17
    "!": no
  - name: Aaron Gordon
    position: PF
    G: 68
    GS: 68
    MP: 30
    leeway: 0
    Height: 6-8
    Scoring: 21.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 6-8)"
      36-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-79: 12 Assist
      80-99: "Basket (3P: 10-12) [A: 80-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-04
    2PG: 05-38
    3PM: 39-55
    2PM: 56-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-16: Foul while shooting
      17-44: Missed
      45-46: Foul
      47-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 14
    "!": no
  - name: Michael Porter Jr.
    position: SF
    G: 62
    GS: 62
    MP: 29
    leeway: -2
    Height: 6-10
    Scoring: 23.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "9-12 Basket (3P: 2, 7-10) [A: 72-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 5
    3PG: 00-15
    2PG: 16-33
    3PM: 34-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-18: Foul while shooting
      19-51: Missed
      52-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 20
    "!": no
  - name: Christian Braun
    position: SG
    G: 76
    GS: 6
    MP: 16
    leeway: -1
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 7-10)"
      62-65: 7-11 Foul while shooting
      66: "Turnover (Off Foul: 6)"
      67-75: Assist
      76-99: "Basket (3P: 9-11) [A: 76-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-07
    2PG: 08-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-36: Foul while shooting
      37-54: Missed
      55-65: Foul
      66-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 6
    "!": no
  - name: Jeff Green
    position: PF
    G: 56
    GS: 4
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 15.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52-67: G Foul while shooting
      68-75: "5-11 Turnover (Off Foul: 6)"
      76-83: Assist
      84-99: "Basket (3P: 9-11) [A: 84-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-58
    2PM: 59-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-31: Foul while shooting
      32-51: Missed
      52-62: Foul
      63-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 26
    "!": no
  - name: Vlatko Čančar
    position: PF
    G: 60
    GS: 9
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 5-10)"
      53-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-86: G Assist
      87-99: "10-12 Basket (3P: 2, 6-8) [A: 87-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-27: Foul while shooting
      28-52: Missed
      53-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 22
    "!": no
  - name: Bones Hyland
    position: PG
    G: 42
    GS: 1
    MP: 20
    leeway: -1
    Height: 6-2
    Scoring: 24.3
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-12)"
      68-71: G Foul while shooting
      72-83: "G Turnover (Off Foul: 6)"
      84-96: 9 Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-13
    2PG: 14-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-25: Foul while shooting
      26-45: Missed
      46-51: Foul
      52-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 40
    "!": yes
  - name: Zeke Nnaji
    position: PF
    G: 53
    GS: 5
    MP: 14
    leeway: 0
    Height: 6-10
    Scoring: 15.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-10)"
      48-63: G Foul while shooting
      64-72: "2, 9-10 Turnover (Off Foul: 6)"
      73-99: "Basket (3P: 2, 9-10) [A: 73-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 4
    3PG: 00-05
    2PG: 06-37
    3PM: 38-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-35: Foul while shooting
      36: Missed
      37-50: Foul
      51-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 29
    "!": no
  - name: DeAndre Jordan
    position: C
    G: 39
    GS: 8
    MP: 15
    leeway: 0
    Height: 6-11
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05: G Missed
      06-23: G Foul while shooting
      24-57: "2, 5-10 Turnover (Off Foul: 6)"
      58-80: Assist
      81-99: "Basket (3P: 12) [A: 81-99]"
    Off Reb: 10
    Def Reb: 13
    Assist: 8
    2PG: 00-50
    3PM: 51
    2PM: 52-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-28: Foul while shooting
      29-42: Missed
      43-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 43
    "!": no
  - name: Ish Smith
    position: PG
    G: 43
    GS: 0
    MP: 9
    leeway: -1
    Height: 6-0
    Scoring: 10.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 10-11)"
      39: G Foul while shooting
      40-61: "G Turnover (Off Foul: 6)"
      62-98: 10-12 Assist
      99: "Basket (3P: 12) [A: 99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 30
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-21: Foul while shooting
      22-36: Missed
      37-43: Foul
      44-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 39
    "!": no
  - name: Reggie Jackson
    position: PG
    G: 16
    GS: 2
    MP: 20
    leeway: -1
    Height: 6-2
    Scoring: 15.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 5-10)"
      64: G Foul while shooting
      65-73: "G Turnover (Off Foul: 6)"
      74-90: 8-10 Assist
      91-99: "Basket (3P: 8-12) [A: 91-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-09
    2PG: 10-26
    3PM: 27-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-18: Foul while shooting
      19-59: Missed
      60-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 66
    "!": no
  - name: Davon Reed
    position: SG
    G: 35
    GS: 1
    MP: 9
    leeway: 0
    Height: 6-5
    Scoring: 10.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 7-12)"
      68-75: 4-11 Foul while shooting
      76-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-24
    3PM: 25-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-52: Missed
      53-66: Foul
      67-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 47
    "!": no
  - name: Thomas Bryant
    position: C
    G: 18
    GS: 1
    MP: 11
    leeway: 0
    Height: 6-9
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 2, 9-10)"
      57-67: G Foul while shooting
      68-77: "2, 7-10 Turnover (Off Foul: 6)"
      78-99: "Basket (3P: 10-11) [A: 78-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 4
    3PG: 00-02
    2PG: 03-33
    3PM: 34-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08-30: Foul while shooting
      31-40: Missed
      41-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 64
    "!": no
  - name: Peyton Watson
    position: SG
    G: 23
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 15.6
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 8-10)"
      60-73: 9 Foul while shooting
      74-80: "Turnover (Off Foul: 6)"
      81-99: "Basket (3P: 9-11) [A: 81-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-10)"
      08-23: Foul while shooting
      24-28: Missed
      29-37: Foul
      38-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 59
    "!": no
  - name: Jack White
    position: SF
    G: 17
    GS: 0
    MP: 4
    leeway: 0
    Height: 6-7
    Scoring: 12.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 7-11)"
      67-71: G Foul while shooting
      72-76: "9-11 Turnover (Off Foul: 6)"
      77-83: Assist
      84-99: "Basket (3P: 8-11) [A: 84-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 11
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-11)"
      17-39: Foul while shooting
      40-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 65
    "!": no
