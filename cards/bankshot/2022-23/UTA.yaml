format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
Fast Break Defense: 0
Press: Z
Pace: 0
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-9)"
      54-71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-85: G Assist
      86-99: "11-12 Basket (3P: 6-8) [A: 86-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-13: Foul while shooting
      14-50: Missed
      51-52: Foul
      53-61: Block
      62-99: "Basket [A: 62-81]"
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
      00-04: G Foul
      05-46: "G Missed (3P: 7-12)"
      47-54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-76: G Assist
      77-99: "9-10 Basket (3P: 8-11) [A: 77-94]"
    Off Reb: 3
    Def Reb: 2
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-10: Foul while shooting
      11-54: Missed
      55: Foul
      56-59: Block
      60-99: "Basket [A: 60-80]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-26: "G Missed (3P: 6-11)"
      27-42: G Foul while shooting
      43-68: "G Turnover (Off Foul: 6)"
      69-86: 4-11 Assist
      87-99: "Basket (3P: 6-8) [A: 87-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-30: Foul while shooting
      31-52: Missed
      53-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    leeway: 2
    Height: 7-2
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-08: "G Missed (3P: 12)"
      09-32: G Foul while shooting
      33-46: "G Turnover (Off Foul: 6)"
      47-61: 8-11 Assist
      62-99: "Basket (3P: 12%23) [A: 62-94]"
    Off Reb: 12
    Def Reb: 10
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-8)"
      07-20: Foul while shooting
      21-24: Missed
      25-32: Foul
      33-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    leeway: 1
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-76: "G Missed (3P: 5-11)"
      77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-84: 7-12 Assist
      85-99: "Basket (3P: 6-11) [A: 85-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13: Foul while shooting
      14-53: Missed
      54-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    leeway: -3
    Height: 6-4
    Scoring: 21.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-12)"
      43-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-83: 2, 6-8 Assist
      84-99: "Basket (3P: 9-12) [A: 84-96]"
    Off Reb: 3
    Def Reb: 5
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-22: Foul while shooting
      23-41: Missed
      42-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    leeway: 4
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 5-9)"
      42-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-83: 2, 5-12 Assist
      84-99: "Basket (3P: 7-11) [A: 84-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-13: Foul while shooting
      14-49: Missed
      50-51: Foul
      52-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    leeway: 2
    Height: 6-8
    Scoring: 13.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 8-12)"
      21-31: G Foul while shooting
      32-47: "G Turnover (Off Foul: 6)"
      48-82: 2, 7-10 Assist
      83-99: "Basket (3P: 9) [A: 83-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-34: Foul while shooting
      35-57: Missed
      58-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    leeway: 0
    Height: 6-5
    Scoring: 15.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 6-12)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-74: G Assist
      75-99: "2, 9-10 Basket (3P: 7-12) [A: 75-95]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-11)"
      08-24: Foul while shooting
      25-52: Missed
      53-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    leeway: -3
    Height: 6-3
    Scoring: 23.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 8-10)"
      37-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-81: 3-12 Assist
      82-99: "Basket (3P: 9-11) [A: 82-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-25: Foul while shooting
      26-55: Missed
      56-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-04: G Foul
      05-68: "G Missed (3P: 2, 7-12)"
      69: G Foul while shooting
      70-78: "G Turnover (Off Foul: 6)"
      79-86: 2, 7-12 Assist
      87-99: "Basket (3P: 8-12) [A: 87-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-19: Foul while shooting
      20-45: Missed
      46-51: Foul
      52-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-70: "G Missed (3P: 6-12)"
      71: G Foul while shooting
      72-79: "5-12 Turnover (Off Foul: 6)"
      80-87: Assist
      88-99: "Basket (3P: 6-10) [A: 88-97]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-26: Foul while shooting
      27-52: Missed
      53-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    leeway: -1
    Height: 6-3
    Scoring: 20
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 9-10)"
      33-41: G Foul while shooting
      42-55: "G Turnover (Off Foul: 6)"
      56-68: G Assist
      69-99: "9-11 Basket (3P: 10-12) [A: 69-94]"
    Off Reb: 4
    Def Reb: 7
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-30: Foul while shooting
      31-53: Missed
      54-62: Foul
      63-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    leeway: 0
    Height: 6-5
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 6-12)"
      35-39: G Foul while shooting
      40-60: "G Turnover (Off Foul: 6)"
      61-82: 8-12 Assist
      83-99: "Basket (3P: 2, 7-10) [A: 83-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-34: Foul while shooting
      35-43: Missed
      44-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    leeway: -2
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-13: G Missed
      14-23: G Foul while shooting
      24-47: "G Turnover (Off Foul: 6)"
      48-57: 12 Assist
      58-99: "Basket [A: 58-94]"
    Off Reb: 8
    Def Reb: 9
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 8-10)"
      08-21: Foul while shooting
      22-36: Missed
      37-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 7-10)"
      43: G Foul while shooting
      44-57: "G Turnover (Off Foul: 6)"
      58-92: 5-9 Assist
      93-99: "Basket (3P: 10-12) [A: 93-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-33: Foul while shooting
      34-57: Missed
      58-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-40: "G Missed (3P: 8-10)"
      41-42: G Foul while shooting
      43-67: "G Turnover (Off Foul: 6)"
      68: G Assist
      69-99: "9-11 Basket (3P: 2, 8-10) [A: 69-95]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-31: Foul while shooting
      32-49: Missed
      50-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-81: "5-11 Missed (3P: 5-11)"
      82: Foul while shooting
      83: "Turnover (Off Foul: 6)"
      84: Assist
      85-99: "Basket (3P: 2, 6-8) [A: 85-96]"
    Off Reb: 4
    Def Reb: 5
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-19: Foul while shooting
      20-52: Missed
      53-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    leeway: -4
    Height: 6-10
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 4-11)"
      46-52: G Foul while shooting
      53-66: "G Turnover (Off Foul: 6)"
      67-77: 6-8 Assist
      78-99: "Basket (3P: 2, 8-10) [A: 78-95]"
    Off Reb: 1
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-29: Foul while shooting
      30-56: Missed
      57-64: Foul
      65-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-41: "G Missed (3P: 9-12)"
      42: G Foul while shooting
      43-63: "G Turnover (Off Foul: 6)"
      64-97: 8-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-36: Foul while shooting
      37-44: Missed
      45-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-31: "G Missed (3P: 2, 7-10)"
      32-33: G Foul while shooting
      34-45: "G Turnover (Off Foul: 6)"
      46-66: G Assist
      67-99: "9-11 Basket (3P: 8-12) [A: 67-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-21: Foul while shooting
      22-53: Missed
      54-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 5-10)"
      34-37: G Foul while shooting
      38-47: "G Turnover (Off Foul: 6)"
      48-68: G Assist
      69-99: "8-10 Basket (3P: 2, 6-8) [A: 69-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-19: Foul while shooting
      20-23: Missed
      24-30: Foul
      31-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-11)"
      55-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-84: 7-8 Assist
      85-99: "Basket [A: 85-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-15: Foul while shooting
      16-48: Missed
      49-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
