format: 1
for: bankshot
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
Fast Break Defense: 0
Press: Z
Pace: 0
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
      00-04: G Foul
      05-47: "G Missed (3P: 6-10)"
      48-65: G Foul while shooting
      66-72: "G Turnover (Off Foul: 6)"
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
      00-06: "Turnover (Steal: 7-10)"
      07: Foul while shooting
      08-50: Missed
      51: Foul
      52-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 16
    "!": no
  - name: Jordan Clarkson
    position: SG
    G: 61
    GS: 61
    MP: 33
    Height: 6-5
    Scoring: 25.4
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 7-11)"
      46-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-76: G Assist
      77-99: "9-10 Basket (3P: 8-11) [A: 77-95]"
    Off Reb: 3
    Def Reb: 3
    Assist: 18
    3PG: 00-09
    2PG: 10-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07: Foul while shooting
      08-56: Missed
      57-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 21
    "!": no
  - name: Kelly Olynyk
    position: C
    G: 68
    GS: 68
    MP: 29
    Height: 7-0
    Scoring: 17.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: "G Missed (3P: 6-11)"
      27-40: G Foul while shooting
      41-65: "G Turnover (Off Foul: 6)"
      66-85: 3-11 Assist
      86-99: "Basket (3P: 8-12) [A: 86-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-10
    2PG: 11-33
    3PM: 34-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-12)"
      10-28: Foul while shooting
      29-54: Missed
      55-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-09: "G Missed (3P: 11)"
      10-31: G Foul while shooting
      32-42: "G Turnover (Off Foul: 6)"
      43-54: 5-12 Assist
      55-99: "Basket (3P: 12%18) [A: 55-94]"
    Off Reb: 10
    Def Reb: 8
    Assist: 6
    2PG: 00-49
    2PM: 50-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-16: Foul while shooting
      17-20: Missed
      21-26: Foul
      27-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-04: G Foul
      05-70: "G Missed (3P: 2, 5-12)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-76: G Assist
      77-99: "9-11 Basket (3P: 5-10) [A: 77-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 9
    3PG: 00-16
    2PG: 17-26
    3PM: 27-79
    2PM: 80-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-12)"
      11: Foul while shooting
      12-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-43: "G Missed (3P: 8-12)"
      44-52: G Foul while shooting
      53-68: "G Turnover (Off Foul: 6)"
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
      00-10: "Turnover (Steal: 5-10)"
      11-17: Foul while shooting
      18-42: Missed
      43-46: Foul
      47-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-42: "G Missed (3P: 6-11)"
      43-49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-83: 2, 5-12 Assist
      84-99: "Basket (3P: 7-11) [A: 84-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 33
    3PG: 00-13
    2PG: 14-28
    3PM: 29-70
    2PM: 71-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-11: Foul while shooting
      12-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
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
      00-05: G Foul
      06-23: "G Missed (3P: 8-11)"
      24-35: G Foul while shooting
      36-53: "G Turnover (Off Foul: 6)"
      54-80: 2, 6-8 Assist
      81-99: "Basket (3P: 10-11) [A: 81-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 15
    3PG: 00-03
    2PG: 04-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-12: "Turnover (Steal: 4-12)"
      13-29: Foul while shooting
      30-56: Missed
      57-66: Foul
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
      00-05: G Foul
      06-59: "G Missed (3P: 5-10)"
      60-61: G Foul while shooting
      62-64: "G Turnover (Off Foul: 6)"
      65-72: G Assist
      73-99: "9-12 Basket (3P: 7-11) [A: 73-96]"
    Off Reb: 3
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-29
    3PM: 30-73
    2PM: 74-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 6-8)"
      07-21: Foul while shooting
      22-53: Missed
      54-62: Foul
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
      05-38: "G Missed (3P: 8-11)"
      39-56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-78: G Assist
      79-99: "9 Basket (3P: 9-11) [A: 79-96]"
    Off Reb: 3
    Def Reb: 2
    Assist: 16
    3PG: 00-06
    2PG: 07-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-24: Foul while shooting
      25-59: Missed
      60-68: Foul
      69-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-69: "G Missed (3P: 6-10)"
      70: G Foul while shooting
      71-78: "G Turnover (Off Foul: 6)"
      79-85: 6-11 Assist
      86-99: "Basket (3P: 2, 8-10) [A: 86-97]"
    Off Reb: 4
    Def Reb: 5
    Assist: 10
    3PG: 00-07
    2PG: 08-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-12)"
      08-18: Foul while shooting
      19-47: Missed
      48-54: Foul
      55-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 2, 5-10)"
      67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-83: 8-12 Assist
      84-99: "Basket (3P: 6-10) [A: 84-97]"
    Off Reb: 4
    Def Reb: 2
    Assist: 8
    3PG: 00-13
    2PG: 14-25
    3PM: 26-72
    2PM: 73-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-10)"
      09-24: Foul while shooting
      25-56: Missed
      57-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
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
      05-34: "G Missed (3P: 9-10)"
      35-43: G Foul while shooting
      44-52: "G Turnover (Off Foul: 6)"
      53-66: G Assist
      67-99: "7-8 Basket (3P: 10-12) [A: 67-94]"
    Off Reb: 2
    Def Reb: 5
    Assist: 27
    3PG: 00-04
    2PG: 05-36
    3PM: 37-48
    2PM: 49-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-12)"
      12-26: Foul while shooting
      27-50: Missed
      51-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-04: G Foul
      05-37: "G Missed (3P: 6-12)"
      38-42: G Foul while shooting
      43-67: "G Turnover (Off Foul: 6)"
      68-71: 2, 7-12 Assist
      72-99: "Basket (3P: 2, 6-8) [A: 72-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 18
    3PG: 00-12
    2PG: 13-32
    3PM: 33-69
    2PM: 70-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-11)"
      13-30: Foul while shooting
      31-46: Missed
      47-57: Foul
      58-75: Block
      76-99: "Basket [A: 76-88]"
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
      09-16: G Foul while shooting
      17-43: "G Turnover (Off Foul: 6)"
      44-49: 6-12 Assist
      50-99: "Basket [A: 50-94]"
    Off Reb: 6
    Def Reb: 8
    Assist: 6
    2PG: 00-52
    2PM: 53-99
    DEFENSE:
      00-05: "Turnover (Steal: 2, 8-10)"
      06-17: Foul while shooting
      18-40: Missed
      41-47: Foul
      48-68: Block
      69-99: "Basket [A: 69-84]"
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
      05-41: "G Missed (3P: 7-10)"
      42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-90: 6-11 Assist
      91-99: "Basket (3P: 10-11) [A: 91-98]"
    Off Reb: 4
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-29
    3PM: 30-53
    2PM: 54-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08-26: Foul while shooting
      27-56: Missed
      57-67: Foul
      68-73: Block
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
      13-14: G Foul while shooting
      15-43: "G Turnover (Off Foul: 6)"
      44: G Assist
      45-99: "7-12 Basket (3P: 2, 8-10) [A: 45-94]"
    Off Reb: 6
    Def Reb: 4
    Assist: 7
    3PG: 00-08
    2PG: 09-41
    3PM: 42-59
    2PM: 60-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-28: Foul while shooting
      29-43: Missed
      44-56: Foul
      57-75: Block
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
      00-05: G Foul
      06-83: "5-11 Missed (3P: 2, 5-10)"
      84: Foul while shooting
      85: "Turnover (Off Foul: 6)"
      86: Assist
      87-99: "Basket (3P: 7-10) [A: 87-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-09
    2PG: 10-24
    3PM: 25-72
    2PM: 73-99
    DEFENSE:
      00-06: "Turnover (Steal: 7-10)"
      07-12: Foul while shooting
      13-49: Missed
      50-53: Foul
      54-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 64
    "!": no
  - name: Luka Šamanić
    position: PF
    G: 7
    GS: 4
    MP: 23
    Height: 6-10
    Scoring: 16.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 4-11)"
      46-48: G Foul while shooting
      49-62: "G Turnover (Off Foul: 6)"
      63-73: 5-11 Assist
      74-99: "Basket (3P: 8-10) [A: 74-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-30
    3PM: 31-72
    2PM: 73-99
    DEFENSE:
      00-12: "Turnover (Steal: 3-12)"
      13-29: Foul while shooting
      30-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-44: "G Missed (3P: 9-12)"
      45: G Foul while shooting
      46-69: "G Turnover (Off Foul: 6)"
      70-97: 9-10 Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 4
    Def Reb: 3
    Assist: 13
    3PG: 00-02
    2PG: 03-25
    3PM: 26-39
    2PM: 40-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-37: Foul while shooting
      38-48: Missed
      49-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 68
    "!": no
  - name: Micah Potter
    position: PF
    G: 7
    GS: 0
    MP: 7
    Height: 6-9
    Scoring: 16.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-10)"
      36-37: G Foul while shooting
      38-48: "G Turnover (Off Foul: 6)"
      49-56: G Assist
      57-99: "8-12 Basket (3P: 8-12) [A: 57-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-35
    3PM: 36-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-22: Foul while shooting
      23-57: Missed
      58-64: Foul
      65-70: Block
      71-99: "Basket [A: 71-85]"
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
      00-05: G Foul
      06-44: "G Missed (3P: 2, 5-10)"
      45-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "8-10 Basket (3P: 2, 6-8) [A: 69-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-12
    2PG: 13-32
    3PM: 33-72
    2PM: 73-99
    DEFENSE:
      00-05: "Turnover (Steal: 8-12)"
      06-26: Foul while shooting
      27-30: Missed
      31-42: Foul
      43-74: Block
      75-99: "Basket [A: 75-87]"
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
      00-06: "Turnover (Steal: 7-10)"
      07-13: Foul while shooting
      14-52: Missed
      53-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
