format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
Fast Break Defense: 0
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 7-1
    Scoring: 29.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 6-10)"
      49-66: G Foul while shooting
      67-72: "G Turnover (Off Foul: 6)"
      73-80: G Assist
      81-99: "8-10 Basket (3P: 6-8) [A: 81-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 7
    3PG: 00-11
    2PG: 12-34
    3PM: 35-66
    2PM: 67-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-11: Foul while shooting
      12-53: Missed
      54: Foul
      55-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    Height: 6-5
    Scoring: 25.4
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-11)"
      48-55: G Foul while shooting
      56-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9 Basket (3P: 8-11) [A: 79-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08: Foul while shooting
      09-57: Missed
      58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    Height: 7-0
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 6-11)"
      29-41: G Foul while shooting
      42-67: "G Turnover (Off Foul: 6)"
      68-89: 2, 5-10 Assist
      90-99: "Basket (3P: 8-12) [A: 90-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-29: Foul while shooting
      30-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 14
    "!": yes
  - name: Walker Kessler
    position: C
    G: 74
    GS: 40
    MP: 23
    Height: 7-2
    Scoring: 15.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-08: "G Missed (3P: 12)"
      09-31: G Foul while shooting
      32-43: "G Turnover (Off Foul: 6)"
      44-53: 4-11 Assist
      54-99: "Basket (3P: 12%24) [A: 54-93]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-18: Foul while shooting
      19-22: Missed
      23-29: Foul
      30-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 8
    "!": no
  - name: Malik Beasley
    position: SG
    G: 55
    GS: 13
    MP: 27
    Height: 6-4
    Scoring: 19.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 5-12)"
      71: G Foul while shooting
      72-73: "G Turnover (Off Foul: 6)"
      74-78: G Assist
      79-99: "10-12 Basket (3P: 6-12) [A: 79-96]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11: Foul while shooting
      12-57: Missed
      58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 27
    "!": no
  - name: Talen Horton-Tucker
    position: SG
    G: 65
    GS: 20
    MP: 20
    Height: 6-4
    Scoring: 21.1
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-8)"
      43-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-84: 8-11 Assist
      85-99: "Basket (3P: 9-12) [A: 85-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-06
    2PG: 07-29
    3PM: 30-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-19: Foul while shooting
      20-44: Missed
      45-49: Foul
      50-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 17
    "!": no
  - name: Mike Conley
    position: PG
    G: 43
    GS: 42
    MP: 30
    Height: 6-1
    Scoring: 14.4
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 6-11)"
      40-45: G Foul while shooting
      46-57: "G Turnover (Off Foul: 6)"
      58-80: 3-12 Assist
      81-99: "Basket (3P: 7-11) [A: 81-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-12: Foul while shooting
      13-54: Missed
      55: Foul
      56-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 39
    "!": no
  - name: Jarred Vanderbilt
    position: PF
    G: 52
    GS: 41
    MP: 24
    Height: 6-8
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-22: "G Missed (3P: 8-11)"
      23-34: G Foul while shooting
      35-53: "G Turnover (Off Foul: 6)"
      54-82: 6-8 Assist
      83-99: "Basket (3P: 10-11) [A: 83-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-28: Foul while shooting
      29-57: Missed
      58-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 30
    "!": no
  - name: Ochai Agbaji
    position: SG
    G: 59
    GS: 22
    MP: 20
    Height: 6-5
    Scoring: 15.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 5-10)"
      63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-74: G Assist
      75-99: "2, 9-10 Basket (3P: 7-12) [A: 75-96]"
    Off Reb: 3
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-22: Foul while shooting
      23-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 23
    "!": no
  - name: Collin Sexton
    position: PG
    G: 48
    GS: 15
    MP: 24
    Height: 6-3
    Scoring: 23.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 8-11)"
      40-58: G Foul while shooting
      59-70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "11-12 Basket (3P: 9-11) [A: 80-96]"
    Off Reb: 3
    Def Reb: 2
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-25: Foul while shooting
      26-60: Missed
      61-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 34
    "!": yes
  - name: Rudy Gay
    position: PF
    G: 56
    GS: 0
    MP: 15
    Height: 6-8
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 6-10)"
      65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-83: G Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-20: Foul while shooting
      21-49: Missed
      50-56: Foul
      57-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 26
    "!": no
  - name: Simone Fontecchio
    position: SF
    G: 52
    GS: 6
    MP: 15
    Height: 6-7
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-10)"
      65: G Foul while shooting
      66-73: "G Turnover (Off Foul: 6)"
      74-81: 7-12 Assist
      82-99: "Basket (3P: 6-10) [A: 82-96]"
    Off Reb: 4
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-23: Foul while shooting
      24-54: Missed
      55-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 30
    "!": no
  - name: Kris Dunn
    position: PG
    G: 22
    GS: 3
    MP: 26
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-36: "G Missed (3P: 2, 9-10)"
      37-42: G Foul while shooting
      43-51: "G Turnover (Off Foul: 6)"
      52-65: G Assist
      66-99: "8-10 Basket (3P: 10-12) [A: 66-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-28: Foul while shooting
      29-51: Missed
      52-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 60
    "!": no
  - name: Nickeil Alexander-Walker
    position: SG
    G: 36
    GS: 3
    MP: 15
    Height: 6-5
    Scoring: 17
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 6-11)"
      41-44: G Foul while shooting
      45-67: "G Turnover (Off Foul: 6)"
      68-73: 8-12 Assist
      74-99: "Basket (3P: 2, 6-8) [A: 74-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-34: Foul while shooting
      35-49: Missed
      50-60: Foul
      61-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 46
    "!": no
  - name: Udoka Azubuike
    position: C
    G: 36
    GS: 4
    MP: 10
    Height: 6-11
    Scoring: 13.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-08: G Missed
      09-17: G Foul while shooting
      18-44: "G Turnover (Off Foul: 6)"
      45-48: 2, 5-12 Assist
      49-99: "Basket [A: 49-93]"
    Off Reb: 6
    Def Reb: 8
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-14: Foul while shooting
      15-43: Missed
      44-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 46
    "!": no
  - name: Juan Toscano-Anderson
    position: SF
    G: 22
    GS: 2
    MP: 15
    Height: 6-6
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 7-10)"
      48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-90: 5-9 Assist
      91-99: "Basket (3P: 10-12) [A: 91-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-25: Foul while shooting
      26-52: Missed
      53-62: Foul
      63-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 60
    "!": no
  - name: Damian Jones
    position: C
    G: 19
    GS: 0
    MP: 16
    Height: 6-10
    Scoring: 11.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-12: "G Missed (3P: 2, 8-10)"
      13: G Foul while shooting
      14-42: "G Turnover (Off Foul: 6)"
      43-44: G Assist
      45-99: "7-12 Basket (3P: 8-10) [A: 45-94]"
    Off Reb: 6
    Def Reb: 4
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-27: Foul while shooting
      28-43: Missed
      44-55: Foul
      56-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 63
    "!": no
  - name: Johnny Juzang
    position: SG
    G: 18
    GS: 0
    MP: 13
    Height: 6-7
    Scoring: 14.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-77: "2, 5-12 Missed (3P: 2, 5-10)"
      78: Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-82: Assist
      83-99: "Basket (3P: 7-10) [A: 83-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-15: Foul while shooting
      16-56: Missed
      57-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    Height: 6-10
    Scoring: 16.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 4-11)"
      53-56: G Foul while shooting
      57-70: "G Turnover (Off Foul: 6)"
      71-82: 11 Assist
      83-99: "Basket (3P: 8-11) [A: 83-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-26: Foul while shooting
      27-57: Missed
      58-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Leandro Bolmaro
    position: SF
    G: 14
    GS: 0
    MP: 5
    Height: 6-6
    Scoring: 6.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 9-12)"
      52: G Foul while shooting
      53-76: "4-12 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-39: Foul while shooting
      40-54: Missed
      55-68: Foul
      69-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 68
    "!": no
  - name: Micah Potter
    position: PF
    G: 7
    GS: 0
    MP: 7
    Height: 6-9
    Scoring: 16.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-33: "G Missed (3P: 2, 7-10)"
      34-35: G Foul while shooting
      36-47: "G Turnover (Off Foul: 6)"
      48-65: G Assist
      66-99: "9-12 Basket (3P: 6-8) [A: 66-95]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-21: Foul while shooting
      22-57: Missed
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
    Height: 6-5
    Scoring: 18
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 5-10)"
      47-49: G Foul while shooting
      50-60: "G Turnover (Off Foul: 6)"
      61-69: G Assist
      70-99: "7-8 Basket (3P: 7-10) [A: 70-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-22: Foul while shooting
      23-32: Missed
      33-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Frank Jackson
    position: PG
    G: 1
    GS: 0
    MP: 5
    Height: 6-3
    Scoring: 10.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 9-11)"
      55-60: G Foul while shooting
      61-71: "G Turnover (Off Foul: 6)"
      72-83: 9-12 Assist
      84-99: "Basket [A: 84-97]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-14: Foul while shooting
      15-53: Missed
      54-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
