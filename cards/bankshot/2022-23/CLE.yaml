format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 7-11)"
    46-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-76: G Assist
    77-99: "11 Basket (3P: 8-10) [A: 77-87]"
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
    25-54: Missed
    55-60: Foul
    61-70: Block
    71-99: "Basket [A: 71-85]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 2, 9-10)"
      39-50: G Foul while shooting
      51-61: "G Turnover (Off Foul: 6)"
      62-71: 7-11 Assist
      72-99: "Basket (3P: 11) [A: 72-84]"
    Off Reb: 5
    Def Reb: 7
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-22: Foul while shooting
      23-39: Missed
      40-44: Foul
      45-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-36: "G Missed (3P: 2, 6-8)"
      37-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-85: G Assist
      86-99: "Basket (3P: 8-11) [A: 86-91]"
    Off Reb: 1
    Def Reb: 2
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-22: Foul while shooting
      23-63: Missed
      64-66: Foul
      67-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 13
    "!": no
  - name: Donovan Mitchell
    position: SG
    G: 68
    GS: 68
    MP: 36
    Height: 6-2
    Scoring: 31.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 6-10)"
      46-54: G Foul while shooting
      55-63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "8-11 Basket (3P: 6-8) [A: 78-86]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-9)"
      19-25: Foul while shooting
      26-60: Missed
      61-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-49: "G Missed (3P: 7-11)"
      50-57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-84: 10-12 Assist
      85-99: "Basket (3P: 2, 6-8) [A: 85-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-24: Foul while shooting
      25-59: Missed
      60-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 8
    "!": no
  - name: Jarrett Allen
    position: C
    G: 68
    GS: 68
    MP: 33
    Height: 6-9
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-29: "G Missed (3P: 11)"
      30-43: G Foul while shooting
      44-54: "G Turnover (Off Foul: 6)"
      55-60: G Assist
      61-99: "7-8 Basket [A: 61-78]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-21: Foul while shooting
      22-43: Missed
      44-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-82]"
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
      00-04: G Foul
      05-49: "G Missed (3P: 6-12)"
      50-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "12 Basket (3P: 8-12) [A: 75-86]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-28: Foul while shooting
      29-55: Missed
      56-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-04: G Foul
      05-57: "G Missed (3P: 5-11)"
      58-64: G Foul while shooting
      65-69: "3-12 Turnover (Off Foul: 6)"
      70-78: Assist
      79-99: "Basket (3P: 7-12) [A: 79-88]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-22: Foul while shooting
      23-60: Missed
      61-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 5
    "!": no
  - name: Lamar Stevens
    position: SF
    G: 62
    GS: 25
    MP: 18
    Height: 6-7
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-62: "G Missed (3P: 2, 6-8)"
      63-68: G Foul while shooting
      69-73: "8-11 Turnover (Off Foul: 6)"
      74-77: Assist
      78-99: "Basket (3P: 9-12) [A: 78-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-21: Foul while shooting
      22-55: Missed
      56-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-66: "G Missed (3P: 4-12)"
      67-69: 8-12 Foul while shooting
      70-75: "Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 6-12) [A: 81-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-28: Foul while shooting
      29-53: Missed
      54-60: Foul
      61-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-56: "G Missed (3P: 2, 5-12)"
      57-63: G Foul while shooting
      64-76: "G Turnover (Off Foul: 6)"
      77-87: 4-12 Assist
      88-99: "Basket (3P: 6-12) [A: 88-92]"
    Off Reb: 3
    Def Reb: 10
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-8)"
      11-19: Foul while shooting
      20-58: Missed
      59-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    Height: 6-2
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 7-12)"
      51-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-92: 2, 8-10 Assist
      93-99: "Basket (3P: 8-11) [A: 93-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-29: Foul while shooting
      30-60: Missed
      61-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-04: G Foul
      05-35: "G Missed (3P: 5-9)"
      36-46: G Foul while shooting
      47-63: "G Turnover (Off Foul: 6)"
      64-80: G Assist
      81-99: "8-10 Basket (3P: 9-11) [A: 81-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-27: Foul while shooting
      28-60: Missed
      61-67: Foul
      68-72: Block
      73-99: "Basket [A: 73-84]"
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
      05-30: "G Missed (3P: 11-12)"
      31-37: G Foul while shooting
      38-62: "G Turnover (Off Foul: 6)"
      63-70: G Assist
      71-99: "9-10 Basket (3P: 11) [A: 71-84]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-8)"
      12-29: Foul while shooting
      30-50: Missed
      51-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-50: "G Missed (3P: 2, 7-12)"
      51: G Foul while shooting
      52-70: "G Turnover (Off Foul: 6)"
      71-77: G Assist
      78-99: "11 Basket (3P: 8-10) [A: 78-87]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-31: Foul while shooting
      32-42: Missed
      43-52: Foul
      53-75: Block
      76-99: "Basket [A: 76-86]"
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
      06-52: "G Missed (3P: 4-12)"
      53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-75: G Assist
      76-99: "11 Basket (3P: 5-10) [A: 76-86]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-9)"
      19-29: Foul while shooting
      30-52: Missed
      53-59: Foul
      60-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 70
    "!": no
  - name: Isaiah Mobley
    position: PF
    G: 12
    GS: 0
    MP: 7
    Height: 6-8
    Scoring: 14
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 8-10)"
      60-66: G Foul while shooting
      67-71: "G Turnover (Off Foul: 6)"
      72-78: G Assist
      79-99: "10-12 Basket (3P: 9-11) [A: 79-88]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-10)"
      18-27: Foul while shooting
      28-51: Missed
      52-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-84]"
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
      00-05: G Foul
      06-60: "G Missed (3P: 2-12)"
      61-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-80: 5-12 Assist
      81-99: "Basket (3P: 7-11) [A: 81-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-11)"
      20-25: Foul while shooting
      26-61: Missed
      62-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 8-11)"
      47-54: G Foul while shooting
      55-68: "G Turnover (Off Foul: 6)"
      69-79: 7-11 Assist
      80-99: "Basket (3P: 7-8) [A: 80-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-22: Foul while shooting
      23-56: Missed
      57-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
