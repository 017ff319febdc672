format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: X
Pace: -2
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
      05-30: "G Missed (3P: 2, 9-10)"
      31-45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-75: 2, 7-10 Assist
      76-99: "Basket (3P: 11) [A: 76-93]"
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
      39-44: Foul
      45-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 6-8)"
      43-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-80: G Assist
      81-99: "9-11 Basket (3P: 2, 8-10) [A: 81-94]"
    Off Reb: 2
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
      60-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-42: "G Missed (3P: 7-12)"
      43-53: G Foul while shooting
      54-60: "G Turnover (Off Foul: 6)"
      61-75: G Assist
      76-99: "6-8 Basket (3P: 8-12) [A: 76-92]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-32: Foul while shooting
      33-51: Missed
      52-56: Foul
      57-72: Block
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 2, 7-10)"
      55-61: G Foul while shooting
      62-71: "G Turnover (Off Foul: 6)"
      72-78: 11 Assist
      79-99: "Basket (3P: 2, 6-8) [A: 79-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-27: Foul while shooting
      28-56: Missed
      57-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-18: "G Missed (3P: 11-12)"
      19-36: G Foul while shooting
      37-50: "G Turnover (Off Foul: 6)"
      51-66: G Assist
      67-99: "9-10 Basket (3P: 12%15) [A: 67-92]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 8-10)"
      15-17: Foul while shooting
      18-42: Missed
      43-44: Foul
      45-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-46: "G Missed (3P: 6-11)"
      47-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-77: 5-12 Assist
      78-99: "Basket (3P: 8-12) [A: 78-95]"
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
      44-45: Missed
      46-58: Foul
      59-80: Block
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
      00-04: G Foul
      05-55: "G Missed (3P: 2, 5-10)"
      56-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-76: 7-10 Assist
      77-99: "Basket (3P: 7-11) [A: 77-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-29: Foul while shooting
      30-58: Missed
      59-66: Foul
      67-72: Block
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
      00-05: G Foul
      06-63: "G Missed (3P: 2, 6-8)"
      64-66: G Foul while shooting
      67-71: "2, 5-10 Turnover (Off Foul: 6)"
      72-73: Assist
      74-99: "Basket (3P: 9-12) [A: 74-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-26: Foul while shooting
      27-50: Missed
      51-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-63: "G Missed (3P: 4-12)"
      64: G Foul while shooting
      65-70: "2, 7-10 Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket (3P: 6-12) [A: 81-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-36: Foul while shooting
      37-50: Missed
      51-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-59: "G Missed (3P: 4-12)"
      60: G Foul while shooting
      61-73: "G Turnover (Off Foul: 6)"
      74-90: 2, 5-10 Assist
      91-99: "Basket (3P: 2, 5-10) [A: 91-97]"
    Off Reb: 4
    Def Reb: 10
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-11: "Turnover (Steal: 10-12)"
      12-18: Foul while shooting
      19-57: Missed
      58-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 41
    "!": no
  - name: Ricky Rubio
    position: PG
    G: 33
    GS: 2
    MP: 17
    Height: 6-2
    Scoring: 12.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-11)"
      60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-92: 2, 8-10 Assist
      93-99: "Basket (3P: 8-11) [A: 93-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-38: Foul while shooting
      39-56: Missed
      57-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-35: "G Missed (3P: 5-9)"
      36-42: G Foul while shooting
      43-59: "G Turnover (Off Foul: 6)"
      60-73: G Assist
      74-99: "2, 7-10 Basket (3P: 9-11) [A: 74-94]"
    Off Reb: 2
    Def Reb: 3
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-36: Foul while shooting
      37-59: Missed
      60-68: Foul
      69-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-17: "G Missed (3P: 9)"
      18-21: G Foul while shooting
      22-53: "G Turnover (Off Foul: 6)"
      54-69: G Assist
      70-99: "2, 9-10 Basket (3P: 11) [A: 70-93]"
    Off Reb: 5
    Def Reb: 4
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 10-12)"
      12-34: Foul while shooting
      35-46: Missed
      47-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-40: "G Missed (3P: 6-11)"
      41: G Foul while shooting
      42-62: "G Turnover (Off Foul: 6)"
      63-78: G Assist
      79-99: "12 Basket (3P: 8-10) [A: 79-95]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-38: Foul while shooting
      39-41: Missed
      42-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-54: "G Missed (3P: 3-11)"
      55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-72: G Assist
      73-99: "10-12 Basket (3P: 2, 5-10) [A: 73-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-12)"
      28-50: Foul while shooting
      51-52: Missed
      53-65: Foul
      66-83: Block
      84-99: "Basket [A: 84-91]"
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
      00-05: G Foul
      06-69: "G Missed (3P: 2, 8-10)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-99: "2, 8-10 Basket (3P: 9-12) [A: 72-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-44: Foul while shooting
      45-47: Missed
      48-58: Foul
      59-80: Block
      81-99: "Basket [A: 81-90]"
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
      05-62: "G Missed (3P: 2-12)"
      63: G Foul while shooting
      64-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "10-11 Basket (3P: 7-11) [A: 76-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33-36: Foul while shooting
      37-64: Missed
      65-66: Foul
      67-72: Block
      73-99: "Basket [A: 73-86]"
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
      06-41: "G Missed (3P: 8-11)"
      42-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-76: 2, 5-12 Assist
      77-99: "Basket (3P: 7-8) [A: 77-94]"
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
      28-56: Missed
      57-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
