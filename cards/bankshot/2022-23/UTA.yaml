format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 3.2
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
Fast Break Defense: 0
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-43: "G Missed (3P: 2, 7-12)"
    44-53: G Foul while shooting
    54-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "12 Basket (3P: 8-11) [A: 78-91]"
  Off Reb: 4
  Def Reb: 5
  Assist: 15
  3PG: 00-09
  2PG: 10-32
  3PM: 33-64
  2PM: 65-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-18: Foul while shooting
    19-50: Missed
    51-55: Foul
    56-67: Block
    68-99: "Basket [A: 68-87]"
  INJ: 0
  "!": no
players:
  - name: Lauri Markkanen
    position: PF
    G: 66
    GS: 66
    MP: 34
    leeway: 3
    Height: 7-1
    Scoring: 29.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-10)"
      60-77: G Foul while shooting
      78-79: "G Turnover (Off Foul: 6)"
      80-87: 4-11 Assist
      88-99: "Basket (3P: 8-12) [A: 88-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-13: Foul while shooting
      14-52: Missed
      53-54: Foul
      55-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    leeway: -1
    Height: 6-5
    Scoring: 25.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-11)"
      54-60: G Foul while shooting
      61-72: "G Turnover (Off Foul: 6)"
      73-82: 5-12 Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-10: Foul while shooting
      11-60: Missed
      61: Foul
      62-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    leeway: 4
    Height: 7-0
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-30: "G Missed (3P: 5-10)"
      31-45: G Foul while shooting
      46-67: "G Turnover (Off Foul: 6)"
      68-93: 6-10 Assist
      94-99: "Basket (3P: 2, 6-8) [A: 94-99]"
    Off Reb: 5
    Def Reb: 7
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-11)"
      11-28: Foul while shooting
      29-55: Missed
      56-66: Foul
      67-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    leeway: 3
    Height: 7-2
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-16: "G Missed (3P: 12)"
      17-35: G Foul while shooting
      36-43: "G Turnover (Off Foul: 6)"
      44-56: 6-11 Assist
      57-99: "Basket (3P: 12%33) [A: 57-97]"
    Off Reb: 11
    Def Reb: 9
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-11)"
      06-17: Foul while shooting
      18: Missed
      19-25: Foul
      26-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    leeway: 0
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 5-12)"
      75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-84: 5-9 Assist
      85-99: "Basket (3P: 6-12) [A: 85-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15: Foul while shooting
      16-59: Missed
      60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    leeway: -2
    Height: 6-4
    Scoring: 21.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-8)"
      50-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-86: 8-10 Assist
      87-99: "Basket (3P: 9-12) [A: 87-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-13: "Turnover (Steal: 3-12)"
      14-22: Foul while shooting
      23-45: Missed
      46-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    leeway: 1
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 5-9)"
      44-48: G Foul while shooting
      49-56: "G Turnover (Off Foul: 6)"
      57-91: 5-9 Assist
      92-99: "Basket (3P: 7-12) [A: 92-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11: Foul while shooting
      12-58: Missed
      59: Foul
      60-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    leeway: 1
    Height: 6-8
    Scoring: 13.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-24: "G Missed (3P: 8-12)"
      25-34: G Foul while shooting
      35-48: "G Turnover (Off Foul: 6)"
      49-85: 2, 6-8 Assist
      86-99: "Basket (3P: 10-12) [A: 86-98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-34: Foul while shooting
      35-58: Missed
      59-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    leeway: -1
    Height: 6-5
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-80: 3-11 Assist
      81-99: "Basket (3P: 7-11) [A: 81-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-22: Foul while shooting
      23-54: Missed
      55-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    leeway: -1
    Height: 6-3
    Scoring: 23.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 8-12)"
      39-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-82: 4-11 Assist
      83-99: "Basket (3P: 9-11) [A: 83-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-10)"
      10-27: Foul while shooting
      28-61: Missed
      62-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    leeway: -3
    Height: 6-8
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "G Missed (3P: 2, 7-12)"
      74: G Foul while shooting
      75-79: "G Turnover (Off Foul: 6)"
      80-89: 8-11 Assist
      90-99: "Basket (3P: 2, 8-10) [A: 90-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-25: Foul while shooting
      26-44: Missed
      45-54: Foul
      55-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    leeway: -2
    Height: 6-7
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "G Missed (3P: 5-10)"
      70: G Foul while shooting
      71-74: "G Turnover (Off Foul: 6)"
      75-90: 2, 9-10 Assist
      91-99: "Basket (3P: 6-10) [A: 91-98]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-24: Foul while shooting
      25-56: Missed
      57-65: Foul
      66-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    leeway: 0
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-39: "G Missed (3P: 9-11)"
      40-45: G Foul while shooting
      46-52: "G Turnover (Off Foul: 6)"
      53-68: G Assist
      69-99: "9-11 Basket (3P: 10-12) [A: 69-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-30: Foul while shooting
      31-47: Missed
      48-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    leeway: 1
    Height: 6-5
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 6-11)"
      41-44: G Foul while shooting
      45-62: "G Turnover (Off Foul: 6)"
      63-79: 6-8 Assist
      80-99: "Basket (3P: 2, 6-8) [A: 80-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-34: Foul while shooting
      35-46: Missed
      47-57: Foul
      58-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    leeway: -1
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-14: G Missed
      15-24: G Foul while shooting
      25-44: "G Turnover (Off Foul: 6)"
      45-49: 5-9 Assist
      50-99: "Basket [A: 50-97]"
    Off Reb: 8
    Def Reb: 10
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-15: Foul while shooting
      16-42: Missed
      43-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 46
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 22
    GS: 2
    MP: 15
    leeway: -3
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 7-10)"
      50: G Foul while shooting
      51-64: "G Turnover (Off Foul: 6)"
      65-97: 7-10 Assist
      98-99: "Basket (3P: 10-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-29: Foul while shooting
      30-57: Missed
      58-70: Foul
      71-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 60
    "!": no
  - name: Damian Jones
    position: C
    G: 19
    GS: 0
    MP: 16
    leeway: -3
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 2, 8-10)"
      26: G Foul while shooting
      27-49: "G Turnover (Off Foul: 6)"
      50-56: G Assist
      57-99: "6-8 Basket (3P: 8-11) [A: 57-98]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-30: Foul while shooting
      31-49: Missed
      50-62: Foul
      63-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    leeway: -3
    Height: 6-7
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-83: "5-11 Missed (3P: 2, 5-10)"
      84: Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86-90: Assist
      91-99: "Basket (3P: 7-10) [A: 91-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-24: Foul while shooting
      25-53: Missed
      54-61: Foul
      62-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    leeway: -2
    Height: 6-10
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 4-11)"
      53-60: G Foul while shooting
      61-71: "3-12 Turnover (Off Foul: 6)"
      72-82: Assist
      83-99: "Basket (3P: 2, 8-10) [A: 83-98]"
    Off Reb: 0
    Def Reb: 4
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-35: Foul while shooting
      36-59: Missed
      60-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Leandro Bolmaro
    position: SF
    G: 14
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-6
    Scoring: 6.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 9-11)"
      46: G Foul while shooting
      47-65: "G Turnover (Off Foul: 6)"
      66-97: 9-12 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 2
    Def Reb: 1
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-51: Missed
      52-65: Foul
      66-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 68
    "!": no
  - name: Micah Potter
    position: PF
    G: 7
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-9
    Scoring: 16.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 7-10)"
      40: G Foul while shooting
      41-46: "G Turnover (Off Foul: 6)"
      47-59: G Assist
      60-99: "8-11 Basket (3P: 8-12) [A: 60-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-20: Foul while shooting
      21-57: Missed
      58-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 70
    "!": no
  - name: Jarrell Brantley
    position: PF
    G: 4
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-5
    Scoring: 18
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-45: "G Missed (3P: 5-10)"
      46-48: G Foul while shooting
      49-57: "G Turnover (Off Foul: 6)"
      58-72: G Assist
      73-99: "2, 9-10 Basket (3P: 2, 6-8) [A: 73-97]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-18: Foul while shooting
      19-28: Missed
      29-35: Foul
      36-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 70
    "!": no
  - name: Frank Jackson
    position: PG
    G: 1
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-3
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 9-11)"
      73-77: 6-8 Foul while shooting
      78-84: "Turnover (Off Foul: 6)"
      85-96: Assist
      97-99: "Basket [A: 97-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-54: Missed
      55-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
