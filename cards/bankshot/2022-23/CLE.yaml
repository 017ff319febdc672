format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
stays: Kevin Love (1 of 2), Danny Green (2 of 2)
Fast Break Offense: C
Fast Break Defense: -1
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-42: "G Missed (3P: 7-11)"
    43-52: G Foul while shooting
    53-64: "G Turnover (Off Foul: 6)"
    65-75: G Assist
    76-99: "11-12 Basket (3P: 8-10) [A: 76-90]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-08
  2PG: 09-33
  3PM: 34-61
  2PM: 62-99
  DEFENSE:
    00-15: "Turnover (Steal: 7-10)"
    16-24: Foul while shooting
    25-53: Missed
    54-59: Foul
    60-71: Block
    72-99: "Basket [A: 72-89]"
  INJ: 0
  "!": no
players:
  - name: Evan Mobley
    position: PF
    G: 79
    GS: 79
    MP: 34
    leeway: 4
    Height: 6-11
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 9-11)"
      34-45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-76: 7-10 Assist
      77-99: "Basket (3P: 11-12) [A: 77-93]"
    Off Reb: 6
    Def Reb: 8
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-8)"
      17-26: Foul while shooting
      27-40: Missed
      41-45: Foul
      46-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 3
    "!": no
  - name: Darius Garland
    position: PG
    G: 69
    GS: 69
    MP: 35
    leeway: 5
    Height: 6-1
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-8)"
      45-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-83: G Assist
      84-99: "9 Basket (3P: 8-11) [A: 84-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19: Foul while shooting
      20-61: Missed
      62-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 13
    "!": no
  - name: Donovan Mitchell
    position: SG
    G: 68
    GS: 68
    MP: 36
    leeway: 1
    Height: 6-2
    Scoring: 31.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-12)"
      44-52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "2, 6-8 Basket (3P: 8-11) [A: 74-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-31: Foul while shooting
      32-53: Missed
      54-57: Foul
      58-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 14
    "!": no
  - name: Caris LeVert
    position: SG
    G: 74
    GS: 30
    MP: 30
    leeway: 2
    Height: 6-7
    Scoring: 16
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 7-10)"
      54-59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-77: 11 Assist
      78-99: "Basket (3P: 2, 6-8) [A: 78-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-10)"
      19-28: Foul while shooting
      29-58: Missed
      59-64: Foul
      65-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 8
    "!": no
  - name: Jarrett Allen
    position: C
    G: 68
    GS: 68
    MP: 33
    leeway: 3
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-19: "G Missed (3P: 11-12)"
      20-37: G Foul while shooting
      38-52: "G Turnover (Off Foul: 6)"
      53-68: G Assist
      69-99: "10-11 Basket (3P: 12%11) [A: 69-92]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-8)"
      17-21: Foul while shooting
      22-44: Missed
      45-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 14
    "!": no
  - name: Isaac Okoro
    position: SF
    G: 76
    GS: 46
    MP: 22
    leeway: 0
    Height: 6-4
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-11)"
      46-55: G Foul while shooting
      56-59: "G Turnover (Off Foul: 6)"
      60-80: 5-10 Assist
      81-99: "Basket (3P: 6-8) [A: 81-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-11)"
      23-44: Foul while shooting
      45-46: Missed
      47-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 6
    "!": no
  - name: Cedi Osman
    position: SF
    G: 77
    GS: 2
    MP: 20
    leeway: -1
    Height: 6-7
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 5-10)"
      55-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-74: 7-12 Assist
      75-99: "Basket (3P: 2, 7-10) [A: 75-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-33: Foul while shooting
      34-61: Missed
      62-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 5
    "!": no
  - name: Lamar Stevens
    position: SF
    G: 62
    GS: 25
    MP: 18
    leeway: -1
    Height: 6-7
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-68: "G Missed (3P: 2, 6-8)"
      69-73: 8-11 Foul while shooting
      74-79: "Turnover (Off Foul: 6)"
      80-81: Assist
      82-99: "Basket (3P: 9-12) [A: 82-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-8)"
      17-25: Foul while shooting
      26-52: Missed
      53-57: Foul
      58-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 20
    "!": no
  - name: Dean Wade
    position: PF
    G: 44
    GS: 13
    MP: 20
    leeway: -1
    Height: 6-9
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "2, 5-12 Missed (3P: 4-12)"
      79: Foul while shooting
      80-84: "Turnover (Off Foul: 6)"
      85-91: Assist
      92-99: "Basket (3P: 5-10) [A: 92-97]"
    Off Reb: 1
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19-40: Foul while shooting
      41-52: Missed
      53-64: Foul
      65-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 38
    "!": no
  - name: Kevin Love
    position: PF
    G: 41
    GS: 3
    MP: 20
    leeway: 0
    Height: 6-10
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 4-11)"
      56-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-90: 5-11 Assist
      91-99: "Basket (3P: 2, 5-10) [A: 91-97]"
    Off Reb: 6
    Def Reb: 13
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-12: "Turnover (Steal: 9-10)"
      13-23: Foul while shooting
      24-59: Missed
      60-65: Foul
      66-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    leeway: 1
    Height: 6-2
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-11)"
      60: G Foul while shooting
      61-69: "G Turnover (Off Foul: 6)"
      70-96: 8-10 Assist
      97-99: "Basket (3P: 6-8) [A: 97-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-11)"
      23-39: Foul while shooting
      40-59: Missed
      60-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 49
    "!": no
  - name: Raul Neto
    position: PG
    G: 48
    GS: 1
    MP: 11
    leeway: -2
    Height: 6-2
    Scoring: 12.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 6-11)"
      35-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-84: G Assist
      85-99: "10-12 Basket (3P: 9-11) [A: 85-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19-34: Foul while shooting
      35-57: Missed
      58-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 34
    "!": no
  - name: Robin Lopez
    position: C
    G: 37
    GS: 2
    MP: 8
    leeway: -2
    Height: 7-1
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 9)"
      21-27: G Foul while shooting
      28-57: "G Turnover (Off Foul: 6)"
      58-71: G Assist
      72-99: "10-12 Basket (3P: 11) [A: 72-93]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 10-11)"
      13-35: Foul while shooting
      36-52: Missed
      53-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 45
    "!": no
  - name: Mamadi Diakite
    position: C
    G: 22
    GS: 2
    MP: 8
    leeway: -1
    Height: 6-9
    Scoring: 12.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 2, 7-12)"
      45: G Foul while shooting
      46-66: "G Turnover (Off Foul: 6)"
      67-72: G Assist
      73-99: "2, 9-10 Basket (3P: 2, 8-10) [A: 73-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-8)"
      17-39: Foul while shooting
      40-42: Missed
      43-55: Foul
      56-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 60
    "!": no
  - name: Danny Green
    position: SG
    G: 8
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-6
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 3-11)"
      43: G Foul while shooting
      44-59: "G Turnover (Off Foul: 6)"
      60-70: G Assist
      71-99: "2, 9-10 Basket (3P: 5-10) [A: 71-92]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-33: "Turnover (Steal: 3-12)"
      34-55: Foul while shooting
      56-57: Missed
      58-69: Foul
      70-86: Block
      87-99: "Basket [A: 87-93]"
    INJ: 70
    "!": no
  - name: Isaiah Mobley
    position: PF
    G: 12
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-8
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 8-10)"
      66-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-73: G Assist
      74-99: "7-8 Basket (3P: 9-11) [A: 74-93]"
    Off Reb: 4
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-19: "Turnover (Steal: 7-12)"
      20-33: Foul while shooting
      34-43: Missed
      44-50: Foul
      51-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Sam Merrill
    position: SG
    G: 5
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-4
    Scoring: 15.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 2-12)"
      70-71: G Foul while shooting
      72-76: "G Turnover (Off Foul: 6)"
      77-78: G Assist
      79-99: "12 Basket (3P: 7-11) [A: 79-94]"
    Off Reb: 3
    Def Reb: 7
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-36: Foul while shooting
      37-63: Missed
      64-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Dylan Windler
    position: SF
    G: 3
    GS: 0
    MP: 3
    leeway: -1
    Height: 6-7
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 8-11)"
      48-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-80: 2, 7-10 Assist
      81-99: "Basket (3P: 7-8) [A: 81-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-26: Foul while shooting
      27-56: Missed
      57-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
