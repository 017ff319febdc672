format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 2.6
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
    leeway: 3
    Height: 6-11
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 9-11)"
      36-49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-78: 8-12 Assist
      79-99: "Basket (3P: 11) [A: 79-95]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-26: Foul while shooting
      27-40: Missed
      41-46: Foul
      47-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-45: "G Missed (3P: 8-12)"
      46-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-84: G Assist
      85-99: "11 Basket (3P: 2, 8-10) [A: 85-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19: Foul while shooting
      20-60: Missed
      61: Foul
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
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-12)"
      48-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-77: G Assist
      78-99: "8-11 Basket (3P: 8-12) [A: 78-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-35: Foul while shooting
      36-53: Missed
      54-59: Foul
      60-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 14
    "!": no
  - name: Caris LeVert
    position: SG
    G: 74
    GS: 30
    MP: 30
    leeway: 1
    Height: 6-7
    Scoring: 16
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-10)"
      60-67: G Foul while shooting
      68-76: "7-10 Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-30: Foul while shooting
      31-59: Missed
      60-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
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
      00-05: G Foul
      06-23: "G Missed (3P: 11)"
      24-40: G Foul while shooting
      41-52: "G Turnover (Off Foul: 6)"
      53-70: G Assist
      71-99: "11-12 Basket (3P: 12%16) [A: 71-94]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-19: Foul while shooting
      20-42: Missed
      43-44: Foul
      45-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-04: G Foul
      05-45: "G Missed (3P: 6-12)"
      46-56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-79: 2, 5-10 Assist
      80-99: "Basket (3P: 6-8) [A: 80-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-43: Foul while shooting
      44-46: Missed
      47-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 6
    "!": no
  - name: Cedi Osman
    position: SF
    G: 77
    GS: 2
    MP: 20
    leeway: 0
    Height: 6-7
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60-65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-80: 2, 9-10 Assist
      81-99: "Basket (3P: 7-11) [A: 81-96]"
    Off Reb: 0
    Def Reb: 2
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-34: Foul while shooting
      35-60: Missed
      61-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 7-10)"
      63-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-76: 10-11 Assist
      77-99: "Basket (3P: 9-12) [A: 77-95]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-28: Foul while shooting
      29-53: Missed
      54-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-72: "4-12 Missed (3P: 3-11)"
      73: Foul while shooting
      74: "Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 2, 5-10) [A: 84-97]"
    Off Reb: 1
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-41: Foul while shooting
      42-47: Missed
      48-59: Foul
      60-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 38
    "!": no
  - name: Kevin Love
    position: PF
    G: 41
    GS: 3
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 4-11)"
      63-68: G Foul while shooting
      69-78: "G Turnover (Off Foul: 6)"
      79-96: 6-8 Assist
      97-99: "Basket (3P: 5-11) [A: 97-98]"
    Off Reb: 5
    Def Reb: 13
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-11: "Turnover (Steal: 9-10)"
      12-20: Foul while shooting
      21-57: Missed
      58-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    leeway: 0
    Height: 6-2
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51: G Foul while shooting
      52-60: "G Turnover (Off Foul: 6)"
      61-97: 2, 6-8 Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-48: Foul while shooting
      49-61: Missed
      62-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 49
    "!": no
  - name: Raul Neto
    position: PG
    G: 48
    GS: 1
    MP: 11
    leeway: 0
    Height: 6-2
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 6-12)"
      34-41: G Foul while shooting
      42-55: "G Turnover (Off Foul: 6)"
      56-79: G Assist
      80-99: "8-11 Basket (3P: 9-12) [A: 80-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-43: Foul while shooting
      44-56: Missed
      57-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-90]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 9)"
      19-24: G Foul while shooting
      25-46: "G Turnover (Off Foul: 6)"
      47-69: G Assist
      70-99: "2, 9-10 Basket (3P: 11) [A: 70-94]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 9-10)"
      13-35: Foul while shooting
      36-46: Missed
      47-60: Foul
      61-78: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 5-9)"
      41: G Foul while shooting
      42-61: "G Turnover (Off Foul: 6)"
      62-84: 5-10 Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-97]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-38: Foul while shooting
      39: Missed
      40-53: Foul
      54-79: Block
      80-99: "Basket [A: 80-89]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 3-11)"
      52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66: G Assist
      67-99: "7-8 Basket (3P: 5-10) [A: 67-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-47: Foul while shooting
      48: Missed
      49-59: Foul
      60-82: Block
      83-99: "Basket [A: 83-91]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 8-10)"
      67-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70-73: G Assist
      74-99: "7-8 Basket (3P: 9-12) [A: 74-94]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-35: Foul while shooting
      36: Missed
      37-44: Foul
      45-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "9 Basket (3P: 7-11) [A: 77-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27-32: Foul while shooting
      33-62: Missed
      63-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Dylan Windler
    position: SF
    G: 3
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-7
    Scoring: 14
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 8-11)"
      37-42: G Foul while shooting
      43-55: "G Turnover (Off Foul: 6)"
      56-65: G Assist
      66-99: "9-12 Basket (3P: 7-8) [A: 66-93]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-26: Foul while shooting
      27-56: Missed
      57-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
