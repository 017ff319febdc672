format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 3.2
stays: Danny Green (2 of 2), Kevin Love (1 of 2)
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
    leeway: 1
    Height: 6-11
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 9-11)"
      38-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-76: 8-12 Assist
      77-99: "Basket (3P: 11) [A: 77-96]"
    Off Reb: 5
    Def Reb: 8
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-26: Foul while shooting
      27-36: Missed
      37-42: Foul
      43-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: Darius Garland
    position: PG
    G: 69
    GS: 69
    MP: 35
    leeway: 3
    Height: 6-1
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-8)"
      49-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "9-11 Basket (3P: 8-11) [A: 81-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-11)"
      23: Foul while shooting
      24-61: Missed
      62: Foul
      63-66: Block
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
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-12)"
      48-56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "6-8 Basket (3P: 8-12) [A: 76-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-35: Foul while shooting
      36-54: Missed
      55-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 14
    "!": no
  - name: Caris LeVert
    position: SG
    G: 74
    GS: 30
    MP: 30
    leeway: 0
    Height: 6-7
    Scoring: 16
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-10)"
      59-65: G Foul while shooting
      66-71: "G Turnover (Off Foul: 6)"
      72-80: 11 Assist
      81-99: "Basket (3P: 2, 6-8) [A: 81-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-30: Foul while shooting
      31-58: Missed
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
    leeway: 2
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 11)"
      23-39: G Foul while shooting
      40-49: "G Turnover (Off Foul: 6)"
      50-68: G Assist
      69-99: "10-11 Basket (3P: 12%27) [A: 69-95]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-20: Foul while shooting
      21-41: Missed
      42-44: Foul
      45-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 14
    "!": no
  - name: Isaac Okoro
    position: SF
    G: 76
    GS: 46
    MP: 22
    leeway: -2
    Height: 6-4
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 6-11)"
      47-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-79: 2, 5-10 Assist
      80-99: "Basket (3P: 6-8) [A: 80-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-44: Foul while shooting
      45-48: Missed
      49-60: Foul
      61-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-60: "G Missed (3P: 5-10)"
      61: G Foul while shooting
      62: "G Turnover (Off Foul: 6)"
      63-76: 7-10 Assist
      77-99: "Basket (3P: 7-12) [A: 77-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 7-12)"
      21-35: Foul while shooting
      36-60: Missed
      61-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 5
    "!": no
  - name: Lamar Stevens
    position: SF
    G: 62
    GS: 25
    MP: 18
    leeway: 0
    Height: 6-7
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2, 6-8)"
      68-71: 6-12 Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-74: Assist
      75-99: "Basket (3P: 9-12) [A: 75-96]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-29: Foul while shooting
      30-50: Missed
      51-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 20
    "!": no
  - name: Dean Wade
    position: PF
    G: 44
    GS: 13
    MP: 20
    leeway: 0
    Height: 6-9
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "3-12 Missed (3P: 3-12)"
      70: Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-83: Assist
      84-99: "Basket (3P: 5-10) [A: 84-97]"
    Off Reb: 1
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-42: Foul while shooting
      43-47: Missed
      48-58: Foul
      59-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-63: "G Missed (3P: 4-11)"
      64-66: G Foul while shooting
      67-74: "G Turnover (Off Foul: 6)"
      75-89: 5-11 Assist
      90-99: "Basket (3P: 5-12) [A: 90-98]"
    Off Reb: 6
    Def Reb: 14
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-13: "Turnover (Steal: 9-11)"
      14-24: Foul while shooting
      25-58: Missed
      59-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    leeway: -1
    Height: 6-2
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: "G Missed (3P: 7-12)"
      56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-95: 8-12 Assist
      96-99: "Basket (3P: 2, 8-10) [A: 96-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-40: Foul while shooting
      41-55: Missed
      56-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 49
    "!": no
  - name: Raul Neto
    position: PG
    G: 48
    GS: 1
    MP: 11
    leeway: -1
    Height: 6-2
    Scoring: 12.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 5-9)"
      40-47: G Foul while shooting
      48-60: "G Turnover (Off Foul: 6)"
      61-77: G Assist
      78-99: "6-8 Basket (3P: 9-11) [A: 78-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23-43: Foul while shooting
      44-58: Missed
      59-70: Foul
      71-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 34
    "!": no
  - name: Robin Lopez
    position: C
    G: 37
    GS: 2
    MP: 8
    leeway: -1
    Height: 7-1
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 11-12)"
      25-27: G Foul while shooting
      28-53: "G Turnover (Off Foul: 6)"
      54-63: G Assist
      64-99: "2, 8-10 Basket (3P: 12) [A: 64-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-13: "Turnover (Steal: 9-12)"
      14-36: Foul while shooting
      37-47: Missed
      48-61: Foul
      62-78: Block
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
      05-47: "G Missed (3P: 6-11)"
      48: G Foul while shooting
      49-68: "G Turnover (Off Foul: 6)"
      69-79: 3-11 Assist
      80-99: "Basket (3P: 2, 8-10) [A: 80-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 60
    "!": no
  - name: Danny Green
    position: SG
    G: 8
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-6
    Scoring: 19.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-12)"
      58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-99: "10-12 Basket (3P: 2, 5-10) [A: 73-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-11)"
      29-46: Foul while shooting
      47: Missed
      48-57: Foul
      58-88: Block
      89-99: "Basket [A: 89-94]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 8-10)"
      74-78: G Foul while shooting
      79: "G Turnover (Off Foul: 6)"
      80: G Assist
      81-99: "11 Basket (3P: 9-11) [A: 81-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-11)"
      28-41: Foul while shooting
      42-45: Missed
      46-53: Foul
      54-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 70
    "!": no
  - name: Sam Merrill
    position: SG
    G: 5
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-4
    Scoring: 15.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2-12)"
      72: G Foul while shooting
      73-74: "G Turnover (Off Foul: 6)"
      75-85: 8-11 Assist
      86-99: "Basket (3P: 7-11) [A: 86-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27: Foul while shooting
      28-61: Missed
      62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 8-11)"
      44-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-73: G Assist
      74-99: "11 Basket (3P: 7-8) [A: 74-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-9)"
      22-27: Foul while shooting
      28-56: Missed
      57-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
