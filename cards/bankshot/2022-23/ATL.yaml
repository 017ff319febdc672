format: 1
for: bankshot
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.3
home edge: 3
swing bonus: 3
stays: Bruno Fernando (2 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Justin Holiday (1 of 2), Saddiq Bey (2 of 2)
Fast Break Defense: 1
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
    05-44: "G Missed (3P: 7-10)"
    45-53: G Foul while shooting
    54-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "9-12 Basket (3P: 9-12) [A: 75-89]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-07
  2PG: 08-33
  3PM: 34-58
  2PM: 59-99
  DEFENSE:
    00-11: "Turnover (Steal: 7-11)"
    12-20: Foul while shooting
    21-49: Missed
    50-54: Foul
    55-65: Block
    66-99: "Basket [A: 66-87]"
  INJ: 0
  "!": no
players:
  - name: Dejounte Murray
    position: SG
    G: 74
    GS: 74
    MP: 36
    leeway: 0
    Height: 6-4
    Scoring: 22.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 8-11)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-81: G Assist
      82-99: "11 Basket (3P: 9-11) [A: 82-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 22
    3PG: 00-06
    2PG: 07-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21: Foul while shooting
      22-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 8
    "!": no
  - name: Trae Young
    position: PG
    G: 73
    GS: 73
    MP: 35
    leeway: -1
    Height: 6-2
    Scoring: 29.9
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 8-11)"
      37-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-97: 5-9 Assist
      98-99: "Basket (3P: 7-8) [A: 98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 38
    3PG: 00-07
    2PG: 08-29
    3PM: 30-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15: Foul while shooting
      16-59: Missed
      60: Foul
      61-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 9
    "!": no
  - name: John Collins
    position: PF
    G: 71
    GS: 71
    MP: 30
    leeway: 0
    Height: 6-9
    Scoring: 17.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 7-12)"
      52-59: G Foul while shooting
      60-61: "G Turnover (Off Foul: 6)"
      62-72: G Assist
      73-99: "9-11 Basket (3P: 2, 9-10) [A: 73-90]"
    Off Reb: 3
    Def Reb: 8
    Assist: 6
    3PG: 00-06
    2PG: 07-34
    3PM: 35-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-28: Foul while shooting
      29-37: Missed
      38-47: Foul
      48-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 11
    "!": yes
  - name: De'Andre Hunter
    position: SF
    G: 67
    GS: 67
    MP: 32
    leeway: 0
    Height: 6-7
    Scoring: 19.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 7-10)"
      62-71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-81: G Assist
      82-99: "12 Basket (3P: 7-8) [A: 82-92]"
    Off Reb: 0
    Def Reb: 3
    Assist: 6
    3PG: 00-07
    2PG: 08-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-31: Foul while shooting
      32-56: Missed
      57-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 15
    "!": no
  - name: Onyeka Okongwu
    position: C
    G: 80
    GS: 18
    MP: 23
    leeway: 2
    Height: 6-10
    Scoring: 17
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-23: "G Missed (3P: 11-12)"
      24-45: G Foul while shooting
      46-56: "G Turnover (Off Foul: 6)"
      57-74: G Assist
      75-99: "9 Basket (3P: 12%71) [A: 75-91]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    3PG: none
    2PG: 00-43
    3PM: 44-45
    2PM: 46-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-36: Foul while shooting
      37: Missed
      38-51: Foul
      52-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 2
    "!": yes
  - name: Clint Capela
    position: C
    G: 65
    GS: 63
    MP: 27
    leeway: 1
    Height: 6-10
    Scoring: 17.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 12%71)"
      27-35: G Foul while shooting
      36-41: "G Turnover (Off Foul: 6)"
      42-57: G Assist
      58-99: "11-12 Basket [A: 58-85]"
    Off Reb: 14
    Def Reb: 13
    Assist: 5
    3PG: none
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-20: Foul while shooting
      21-38: Missed
      39-43: Foul
      44-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 17
    "!": no
  - name: Bogdan Bogdanović
    position: SG
    G: 54
    GS: 9
    MP: 28
    leeway: -2
    Height: 6-5
    Scoring: 19.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-64: "G Missed (3P: 5-9)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-81: G Assist
      82-99: "Basket (3P: 2, 7-12) [A: 82-92]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-15
    2PG: 16-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-20: Foul while shooting
      21-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 28
    "!": no
  - name: AJ Griffin
    position: SF
    G: 72
    GS: 12
    MP: 19
    leeway: 1
    Height: 6-6
    Scoring: 18.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 6-10)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-74: G Assist
      75-99: "2, 6-8 Basket (3P: 2, 6-8) [A: 75-90]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-12
    2PG: 13-32
    3PM: 33-67
    2PM: 68-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-12)"
      19-21: Foul while shooting
      22-56: Missed
      57-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 10
    "!": no
  - name: Jalen Johnson
    position: SF
    G: 70
    GS: 6
    MP: 15
    leeway: 1
    Height: 6-8
    Scoring: 15.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-12)"
      52-57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-81: 9 Assist
      82-99: "Basket (3P: 9-12) [A: 82-93]"
    Off Reb: 4
    Def Reb: 9
    Assist: 11
    3PG: 00-06
    2PG: 07-34
    3PM: 35-59
    2PM: 60-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-35: Foul while shooting
      36-40: Missed
      41-52: Foul
      53-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 12
    "!": yes
  - name: Aaron Holiday
    position: PG
    G: 63
    GS: 6
    MP: 13
    leeway: 1
    Height: 6-0
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-74: "G Missed (3P: 8-12)"
      75: G Foul while shooting
      76-79: "G Turnover (Off Foul: 6)"
      80: G Assist
      81-99: "11 Basket (3P: 6-8) [A: 81-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-10
    2PG: 11-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-43: Foul while shooting
      44-51: Missed
      52-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 19
    "!": no
  - name: Saddiq Bey
    position: SF
    G: 25
    GS: 7
    MP: 25
    leeway: 3
    Height: 6-8
    Scoring: 18.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 5-10)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-77: G Assist
      78-99: "9-11 Basket (3P: 2, 7-12) [A: 78-91]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-14
    2PG: 15-32
    3PM: 33-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-12)"
      17: Foul while shooting
      18-60: Missed
      61: Foul
      62-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 57
    "!": no
  - name: Justin Holiday
    position: SF
    G: 28
    GS: 0
    MP: 15
    leeway: 0
    Height: 6-6
    Scoring: 12.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 4-11)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-90: Assist
      91-99: "Basket (3P: 6-12) [A: 91-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-15
    2PG: 16-26
    3PM: 27-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-10)"
      11-32: Foul while shooting
      33-43: Missed
      44-56: Foul
      57-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 54
    "!": no
  - name: Trent Forrest
    position: SG
    G: 23
    GS: 3
    MP: 12
    leeway: 0
    Height: 6-4
    Scoring: 7.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 11)"
      62: G Foul while shooting
      63-74: "2, 5-12 Turnover (Off Foul: 6)"
      75-90: Assist
      91-99: "Basket [A: 91-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00
    2PG: 01-31
    3PM: 32-33
    2PM: 34-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-19: Foul while shooting
      20-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 59
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 26
    GS: 0
    MP: 7
    leeway: 0
    Height: 7-0
    Scoring: 15.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 6-12)"
      29-34: G Foul while shooting
      35-45: "G Turnover (Off Foul: 6)"
      46-86: 5-12 Assist
      87-99: "Basket (3P: 7-10) [A: 87-95]"
    Off Reb: 3
    Def Reb: 8
    Assist: 15
    3PG: 00-13
    2PG: 14-35
    3PM: 36-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-32: Foul while shooting
      33-57: Missed
      58-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 56
    "!": no
  - name: Vit Krejci
    position: PG
    G: 29
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-71: "3-12 Missed (3P: 5-11)"
      72: Foul while shooting
      73-75: "Turnover (Off Foul: 6)"
      76-93: Assist
      94-99: "Basket (3P: 8-10) [A: 94-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-39: Foul while shooting
      40-58: Missed
      59-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 53
    "!": no
  - name: Jarrett Culver
    position: SF
    G: 10
    GS: 1
    MP: 14
    leeway: 0
    Height: 6-6
    Scoring: 12.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 6-8)"
      66-76: 2, 7-10 Foul while shooting
      77-84: "Turnover (Off Foul: 6)"
      85-93: Assist
      94-99: "Basket (3P: 11) [A: 94-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 8
    3PG: 00-03
    2PG: 04-30
    3PM: 31-52
    2PM: 53-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-35: Foul while shooting
      36-55: Missed
      56-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 9
    GS: 0
    MP: 9
    leeway: 0
    Height: 6-5
    Scoring: 18.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 4-11)"
      67-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-99: "10-12 Basket (3P: 5-11) [A: 77-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 9
    3PG: 00-17
    2PG: 18-27
    3PM: 28-82
    2PM: 83-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-21: Foul while shooting
      22-50: Missed
      51-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
  - name: Tyrese Martin
    position: SG
    G: 16
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-6
    Scoring: 12.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 6-8)"
      75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-99: "9 Basket (3P: 9) [A: 77-91]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00-04
    2PG: 05-31
    3PM: 32-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-18: Foul while shooting
      19-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 66
    "!": no
  - name: Bruno Fernando
    position: C
    G: 8
    GS: 0
    MP: 5
    leeway: 0
    Height: 6-9
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 8-11)"
      43-51: G Foul while shooting
      52-63: "G Turnover (Off Foul: 6)"
      64-69: G Assist
      70-99: "9-12 Basket [A: 70-88]"
    Off Reb: 9
    Def Reb: 10
    Assist: 9
    3PG: 00-02
    2PG: 03-39
    3PM: 40-50
    2PM: 51-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-31: Foul while shooting
      32-34: Missed
      35-47: Foul
      48-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Donovan Williams
    position: SG
    G: 2
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-6
    Scoring: 15.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 2, 6-8)"
      52-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "10-11 Basket [A: 71-88]"
    Off Reb: 6
    Def Reb: 9
    Assist: 12
    3PG: 00-04
    2PG: 05-34
    3PM: 35-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-18: Foul while shooting
      19-51: Missed
      52-55: Foul
      56-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
