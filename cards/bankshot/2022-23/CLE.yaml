format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: X
Pace: -3
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-11
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-11)"
      33-46: G Foul while shooting
      47-59: "G Turnover (Off Foul: 6)"
      60-75: 2, 6-8 Assist
      76-99: "Basket (3P: 11) [A: 76-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-8)"
      16-24: Foul while shooting
      25-37: Missed
      38-42: Foul
      43-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 3
    "!": no
  - name: Darius Garland
    position: PG
    G: 69
    GS: 69
    MP: 35
    Height: 6-1
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 6-8)"
      41-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "7-8 Basket (3P: 2, 8-10) [A: 80-94]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17: Foul while shooting
      18-58: Missed
      59: Foul
      60-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: Donovan Mitchell
    position: SG
    G: 68
    GS: 68
    MP: 36
    Height: 6-2
    Scoring: 31.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 7-11)"
      43-52: G Foul while shooting
      53-59: "G Turnover (Off Foul: 6)"
      60-75: G Assist
      76-99: "6-8 Basket (3P: 8-12) [A: 76-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-32: Foul while shooting
      33-48: Missed
      49-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 14
    "!": no
  - name: Caris LeVert
    position: SG
    G: 74
    GS: 30
    MP: 30
    Height: 6-7
    Scoring: 16
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 7-10)"
      52-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-77: 7-8 Assist
      78-99: "Basket (3P: 6-8) [A: 78-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-27: Foul while shooting
      28-57: Missed
      58-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 8
    "!": no
  - name: Jarrett Allen
    position: C
    G: 68
    GS: 68
    MP: 33
    Height: 6-9
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-19: "G Missed (3P: 11-12)"
      20-37: G Foul while shooting
      38-50: "G Turnover (Off Foul: 6)"
      51-67: G Assist
      68-99: "10-12 Basket (3P: 12%12) [A: 68-93]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-16: Foul while shooting
      17-39: Missed
      40-41: Foul
      42-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 14
    "!": no
  - name: Isaac Okoro
    position: SF
    G: 76
    GS: 46
    MP: 22
    Height: 6-4
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-44: "G Missed (3P: 6-11)"
      45-57: G Foul while shooting
      58-63: "G Turnover (Off Foul: 6)"
      64-78: 2, 5-10 Assist
      79-99: "Basket (3P: 6-8) [A: 79-95]"
    Off Reb: 3
    Def Reb: 3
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
      60-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 6
    "!": no
  - name: Cedi Osman
    position: SF
    G: 77
    GS: 2
    MP: 20
    Height: 6-7
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 5-11)"
      58-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-78: 2, 8-10 Assist
      79-99: "Basket (3P: 7-11) [A: 79-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-30: Foul while shooting
      31-59: Missed
      60-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 5
    "!": no
  - name: Lamar Stevens
    position: SF
    G: 62
    GS: 25
    MP: 18
    Height: 6-7
    Scoring: 11.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 6-8)"
      62-67: G Foul while shooting
      68-71: "6-12 Turnover (Off Foul: 6)"
      72-76: Assist
      77-99: "Basket (3P: 7-8) [A: 77-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-25: Foul while shooting
      26-47: Missed
      48-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 20
    "!": no
  - name: Dean Wade
    position: PF
    G: 44
    GS: 13
    MP: 20
    Height: 6-9
    Scoring: 9.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 4-12)"
      65: G Foul while shooting
      66-70: "6-8 Turnover (Off Foul: 6)"
      71-78: Assist
      79-99: "Basket (3P: 5-10) [A: 79-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-35: Foul while shooting
      36-50: Missed
      51-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 38
    "!": no
  - name: Kevin Love
    position: PF
    G: 41
    GS: 3
    MP: 20
    Height: 6-10
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 4-11)"
      62-63: G Foul while shooting
      64-78: "G Turnover (Off Foul: 6)"
      79-92: 7-12 Assist
      93-99: "Basket (3P: 5-11) [A: 93-98]"
    Off Reb: 4
    Def Reb: 10
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 10-12)"
      11-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    Height: 6-2
    Scoring: 12.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-12)"
      57-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-91: 8-12 Assist
      92-99: "Basket (3P: 2, 8-10) [A: 92-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-36: Foul while shooting
      37-54: Missed
      55-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 49
    "!": no
  - name: Raul Neto
    position: PG
    G: 48
    GS: 1
    MP: 11
    Height: 6-2
    Scoring: 12.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-33: "G Missed (3P: 6-10)"
      34-45: G Foul while shooting
      46-62: "G Turnover (Off Foul: 6)"
      63-75: G Assist
      76-99: "2, 6-8 Basket (3P: 9-12) [A: 76-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-39: Foul while shooting
      40-58: Missed
      59-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 34
    "!": no
  - name: Robin Lopez
    position: C
    G: 37
    GS: 2
    MP: 8
    Height: 7-1
    Scoring: 14.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 9)"
      16-22: G Foul while shooting
      23-57: "G Turnover (Off Foul: 6)"
      58-75: G Assist
      76-99: "12 Basket (3P: 11) [A: 76-95]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 10-11)"
      11-33: Foul while shooting
      34-47: Missed
      48-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 45
    "!": no
  - name: Mamadi Diakite
    position: C
    G: 22
    GS: 2
    MP: 8
    Height: 6-9
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-10)"
      44: G Foul while shooting
      45-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "12 Basket (3P: 8-10) [A: 79-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-37: Foul while shooting
      38-40: Missed
      41-54: Foul
      55-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 60
    "!": no
  - name: Danny Green
    position: SG
    G: 8
    GS: 0
    MP: 12
    Height: 6-6
    Scoring: 19.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 3-11)"
      50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-71: G Assist
      72-99: "9-10 Basket (3P: 5-10) [A: 72-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27-46: Foul while shooting
      47-52: Missed
      53-64: Foul
      65-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
  - name: Isaiah Mobley
    position: PF
    G: 12
    GS: 0
    MP: 7
    Height: 6-8
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 8-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67: G Assist
      68-99: "6-8 Basket (3P: 9-12) [A: 68-93]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-46: Foul while shooting
      47-48: Missed
      49-61: Foul
      62-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 70
    "!": no
  - name: Sam Merrill
    position: SG
    G: 5
    GS: 0
    MP: 12
    Height: 6-4
    Scoring: 15.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2-12)"
      62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-77: G Assist
      78-99: "11 Basket (3P: 7-12) [A: 78-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-37: Foul while shooting
      38-63: Missed
      64-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 70
    "!": no
  - name: Dylan Windler
    position: SF
    G: 3
    GS: 0
    MP: 3
    Height: 6-7
    Scoring: 14
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-11)"
      42-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-76: 5-12 Assist
      77-99: "Basket (3P: 7-8) [A: 77-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-26: Foul while shooting
      27-56: Missed
      57-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
