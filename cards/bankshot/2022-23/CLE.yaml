format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: t1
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-11)"
      33-46: G Foul while shooting
      47-58: "G Turnover (Off Foul: 6)"
      59-76: 2, 6-8 Assist
      77-99: "Basket (3P: 11) [A: 77-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-26: Foul while shooting
      27-38: Missed
      39-43: Foul
      44-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 3
    "!": no
  - name: Darius Garland
    position: PG
    G: 69
    GS: 69
    MP: 35
    Height: 6-1
    Scoring: 24.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-12)"
      42-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-79: G Assist
      80-99: "7-8 Basket (3P: 2, 8-10) [A: 80-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18: Foul while shooting
      19-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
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
      00-04: G Foul
      05-41: "G Missed (3P: 7-12)"
      42-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "6-8 Basket (3P: 8-12) [A: 76-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-11)"
      25-31: Foul while shooting
      32-50: Missed
      51-54: Foul
      55-72: Block
      73-99: "Basket [A: 73-84]"
    INJ: 14
    "!": no
  - name: Caris LeVert
    position: SG
    G: 74
    GS: 30
    MP: 30
    Height: 6-7
    Scoring: 16
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-10)"
      53-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-77: 7-8 Assist
      78-99: "Basket (3P: 2, 6-8) [A: 78-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-27: Foul while shooting
      28-58: Missed
      59-63: Foul
      64-70: Block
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 11-12)"
      17-34: G Foul while shooting
      35-50: "G Turnover (Off Foul: 6)"
      51-68: G Assist
      69-99: "10-11 Basket (3P: 12%12) [A: 69-94]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 8-11)"
      16-18: Foul while shooting
      19-42: Missed
      43-44: Foul
      45-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-46: "G Missed (3P: 5-10)"
      47-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-78: 2, 5-10 Assist
      79-99: "Basket (3P: 6-8) [A: 79-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-10)"
      24-46: Foul while shooting
      47-48: Missed
      49-61: Foul
      62-82: Block
      83-99: "Basket [A: 83-90]"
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
      05-55: "G Missed (3P: 2, 5-10)"
      56-58: G Foul while shooting
      59-60: "G Turnover (Off Foul: 6)"
      61-77: 2, 7-10 Assist
      78-99: "Basket (3P: 7-12) [A: 78-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-31: Foul while shooting
      32-60: Missed
      61-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-65: "G Missed (3P: 2, 6-8)"
      66-68: G Foul while shooting
      69-71: "6-10 Turnover (Off Foul: 6)"
      72-74: Assist
      75-99: "Basket (3P: 9-12) [A: 75-95]"
    Off Reb: 3
    Def Reb: 5
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-10)"
      18-27: Foul while shooting
      28-53: Missed
      54-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-67: "G Missed (3P: 3-11)"
      68: 2, 9-10 Foul while shooting
      69-73: "Turnover (Off Foul: 6)"
      74-81: Assist
      82-99: "Basket (3P: 5-10) [A: 82-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-39: Foul while shooting
      40-51: Missed
      52-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 38
    "!": no
  - name: Kevin Love
    position: PF
    G: 41
    GS: 3
    MP: 20
    Height: 6-10
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 4-12)"
      58: G Foul while shooting
      59-73: "G Turnover (Off Foul: 6)"
      74-89: 5-11 Assist
      90-99: "Basket (3P: 5-12) [A: 90-97]"
    Off Reb: 4
    Def Reb: 10
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-12: "Turnover (Steal: 9-10)"
      13-18: Foul while shooting
      19-57: Missed
      58-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      05-57: "G Missed (3P: 7-12)"
      58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-93: 2, 8-10 Assist
      94-99: "Basket (3P: 8-11) [A: 94-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23-35: Foul while shooting
      36-56: Missed
      57-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-86]"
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
      05-32: "G Missed (3P: 6-11)"
      33-40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-75: G Assist
      76-99: "2, 6-8 Basket (3P: 9-11) [A: 76-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-38: Foul while shooting
      39-61: Missed
      62-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 34
    "!": no
  - name: Robin Lopez
    position: C
    G: 37
    GS: 2
    MP: 8
    Height: 7-1
    Scoring: 14.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 11-12)"
      22-27: G Foul while shooting
      28-59: "G Turnover (Off Foul: 6)"
      60-71: G Assist
      72-99: "10-12 Basket (3P: 11) [A: 72-95]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-12: "Turnover (Steal: 10-12)"
      13-35: Foul while shooting
      36-50: Missed
      51-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 45
    "!": no
  - name: Mamadi Diakite
    position: C
    G: 22
    GS: 2
    MP: 8
    Height: 6-9
    Scoring: 12.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-12)"
      42: G Foul while shooting
      43-66: "G Turnover (Off Foul: 6)"
      67-79: 3-11 Assist
      80-99: "Basket (3P: 2, 8-10) [A: 80-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 8-11)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-88]"
    INJ: 60
    "!": no
  - name: Danny Green
    position: SG
    G: 8
    GS: 0
    MP: 12
    Height: 6-6
    Scoring: 19.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 3-11)"
      56: G Foul while shooting
      57-72: "G Turnover (Off Foul: 6)"
      73-99: "10-12 Basket (3P: 2, 5-10) [A: 73-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-48: Foul while shooting
      49-50: Missed
      51-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-90]"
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
      05-69: "G Missed (3P: 8-11)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-99: "2, 8-10 Basket (3P: 9-12) [A: 72-94]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-44: Foul while shooting
      45-46: Missed
      47-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-89]"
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
      05-66: "G Missed (3P: 2-12)"
      67: G Foul while shooting
      68-73: "G Turnover (Off Foul: 6)"
      74-77: G Assist
      78-99: "11 Basket (3P: 7-11) [A: 78-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-35: Foul while shooting
      36-64: Missed
      65-67: Foul
      68-73: Block
      74-99: "Basket [A: 74-85]"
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
      42-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-77: 2, 5-10 Assist
      78-99: "Basket (3P: 7-8) [A: 78-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-27: Foul while shooting
      28-57: Missed
      58-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
    INJ: 70
    "!": no
