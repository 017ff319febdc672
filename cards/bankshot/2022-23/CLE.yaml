format: 1
for: bankshot
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 5.4
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 2
    Height: 6-11
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 9-11)"
      37-50: G Foul while shooting
      51-57: "G Turnover (Off Foul: 6)"
      58-75: 2, 7-10 Assist
      76-99: "Basket (3P: 11) [A: 76-96]"
    Off Reb: 6
    Def Reb: 9
    Assist: 11
    3PG: 00-01
    2PG: 02-38
    3PM: 39-47
    2PM: 48-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-28: Foul while shooting
      29-38: Missed
      39-45: Foul
      46-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 3
    "!": no
  - name: Darius Garland
    position: PG
    G: 69
    GS: 69
    MP: 35
    leeway: 2
    Height: 6-1
    Scoring: 24.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 8-12)"
      46-56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-82: G Assist
      83-99: "10-12 Basket (3P: 2, 8-10) [A: 83-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 29
    3PG: 00-09
    2PG: 10-31
    3PM: 32-57
    2PM: 58-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23: Foul while shooting
      24-63: Missed
      64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 13
    "!": no
  - name: Donovan Mitchell
    position: SG
    G: 68
    GS: 68
    MP: 36
    leeway: 4
    Height: 6-2
    Scoring: 31.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-56: G Foul while shooting
      57-59: "G Turnover (Off Foul: 6)"
      60-76: G Assist
      77-99: "8-12 Basket (3P: 8-12) [A: 77-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-11
    2PG: 12-33
    3PM: 34-66
    2PM: 67-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-36: Foul while shooting
      37-56: Missed
      57-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-59: "G Missed (3P: 2, 7-10)"
      60-65: G Foul while shooting
      66-74: "6-12 Turnover (Off Foul: 6)"
      75-83: Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-97]"
    Off Reb: 1
    Def Reb: 3
    Assist: 17
    3PG: 00-11
    2PG: 12-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-32: Foul while shooting
      33-59: Missed
      60-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 8
    "!": no
  - name: Jarrett Allen
    position: C
    G: 68
    GS: 68
    MP: 33
    leeway: 1
    Height: 6-9
    Scoring: 17.4
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-20: "G Missed (3P: 11)"
      21-36: G Foul while shooting
      37-47: "G Turnover (Off Foul: 6)"
      48-68: G Assist
      69-99: "10-11 Basket (3P: 12%17) [A: 69-96]"
    Off Reb: 9
    Def Reb: 10
    Assist: 7
    3PG: none
    2PG: 00-44
    3PM: 45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 6-8)"
      17-20: Foul while shooting
      21-42: Missed
      43-45: Foul
      46-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 14
    "!": no
  - name: Isaac Okoro
    position: SF
    G: 76
    GS: 46
    MP: 22
    leeway: -1
    Height: 6-4
    Scoring: 11.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-79: 5-10 Assist
      80-99: "Basket (3P: 6-8) [A: 80-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 7
    3PG: 00-11
    2PG: 12-33
    3PM: 34-69
    2PM: 70-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-46: Foul while shooting
      47-48: Missed
      49-61: Foul
      62-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 5-10)"
      57-60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-76: 2, 7-10 Assist
      77-99: "Basket (3P: 7-12) [A: 77-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-74
    2PM: 75-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-35: Foul while shooting
      36-61: Missed
      62-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 5
    "!": no
  - name: Lamar Stevens
    position: SF
    G: 62
    GS: 25
    MP: 18
    leeway: 1
    Height: 6-7
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 2, 6-8)"
      71-74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-78: Assist
      79-99: "Basket (3P: 9-11) [A: 79-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 5
    3PG: 00-06
    2PG: 07-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 7-12)"
      20-30: Foul while shooting
      31-55: Missed
      56-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-75: "4-11 Missed (3P: 4-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 5-9) [A: 88-98]"
    Off Reb: 1
    Def Reb: 5
    Assist: 6
    3PG: 00-16
    2PG: 17-28
    3PM: 29-81
    2PM: 82-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-38: Foul while shooting
      39-53: Missed
      54-64: Foul
      65-79: Block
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
      00-05: G Foul
      06-65: "G Missed (3P: 4-12)"
      66-67: G Foul while shooting
      68-77: "G Turnover (Off Foul: 6)"
      78-92: 2, 7-12 Assist
      93-99: "Basket (3P: 5-12) [A: 93-98]"
    Off Reb: 6
    Def Reb: 13
    Assist: 12
    3PG: 00-16
    2PG: 17-27
    3PM: 28-78
    2PM: 79-99
    DEFENSE:
      00-12: "Turnover (Steal: 9-11)"
      13-23: Foul while shooting
      24-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-86]"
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
      00-05: G Foul
      06-54: "G Missed (3P: 7-12)"
      55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-97: 2, 8-10 Assist
      98-99: "Basket (3P: 2, 8-10) [A: 98-99]"
    Off Reb: 2
    Def Reb: 5
    Assist: 25
    3PG: 00-07
    2PG: 08-24
    3PM: 25-61
    2PM: 62-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-12)"
      28-41: Foul while shooting
      42-63: Missed
      64-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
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
      00-05: G Foul
      06-38: "G Missed (3P: 5-9)"
      39-48: G Foul while shooting
      49-64: "G Turnover (Off Foul: 6)"
      65-84: G Assist
      85-99: "10-12 Basket (3P: 9-11) [A: 85-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-06
    2PG: 07-34
    3PM: 35-64
    2PM: 65-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-35: Foul while shooting
      36-60: Missed
      61-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 11-12)"
      17-19: G Foul while shooting
      20-54: "G Turnover (Off Foul: 6)"
      55-75: G Assist
      76-99: "12 Basket (3P: 11) [A: 76-97]"
    Off Reb: 6
    Def Reb: 6
    Assist: 9
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-11: "Turnover (Steal: 10-12)"
      12-34: Foul while shooting
      35-41: Missed
      42-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 6-10)"
      49: G Foul while shooting
      50-62: "G Turnover (Off Foul: 6)"
      63-79: 3-12 Assist
      80-99: "Basket (3P: 8-10) [A: 80-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-08
    2PG: 09-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 7-12)"
      20-42: Foul while shooting
      43: Missed
      44-57: Foul
      58-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 3-11)"
      58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73: G Assist
      74-99: "10-11 Basket (3P: 5-10) [A: 74-96]"
    Off Reb: 0
    Def Reb: 3
    Assist: 9
    3PG: 00-18
    2PG: 19-30
    3PM: 31-82
    2PM: 83-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-45: Foul while shooting
      46-49: Missed
      50-61: Foul
      62-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 70
    "!": no
  - name: Isaiah Mobley
    position: PF
    G: 12
    GS: 0
    MP: 7
    leeway: 0
    Height: 6-8
    Scoring: 14
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 2, 8-10)"
      70-72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-76: G Assist
      77-99: "2, 9-10 Basket (3P: 9-11) [A: 77-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 9
    3PG: 00-05
    2PG: 06-31
    3PM: 32-51
    2PM: 52-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-37: Foul while shooting
      38-42: Missed
      43-49: Foul
      50-77: Block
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
      00-05: G Foul
      06-65: "G Missed (3P: 2-12)"
      66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69-74: G Assist
      75-99: "10-12 Basket (3P: 7-11) [A: 75-96]"
    Off Reb: 1
    Def Reb: 5
    Assist: 12
    3PG: 00-14
    2PG: 15-26
    3PM: 27-83
    2PM: 84-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-38: Foul while shooting
      39-64: Missed
      65-71: Foul
      72-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-12)"
      43-48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-73: G Assist
      74-99: "11 Basket (3P: 7-8) [A: 74-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-06
    2PG: 07-33
    3PM: 34-59
    2PM: 60-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-10)"
      21-26: Foul while shooting
      27-58: Missed
      59-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
