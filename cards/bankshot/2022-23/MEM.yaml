format: 1
for: bankshot
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 3
swing bonus: 3
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
Fast Break Offense: A
Fast Break Defense: -1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-44: "G Missed (3P: 7-11)"
    45-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-76: 5-9 Assist
    77-99: "Basket (3P: 8-10) [A: 77-90]"
  Off Reb: 4
  Def Reb: 5
  Assist: 15
  3PG: 00-08
  2PG: 09-32
  3PM: 33-60
  2PM: 61-99
  DEFENSE:
    00-13: "Turnover (Steal: 2, 7-12)"
    14-22: Foul while shooting
    23-54: Missed
    55-59: Foul
    60-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: Dillon Brooks
    position: SF
    G: 73
    GS: 73
    MP: 30
    leeway: -1
    Height: 6-7
    Scoring: 18.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 7-11)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-86: 7-10 Assist
      87-99: "Basket (3P: 8-12) [A: 87-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-09
    2PG: 10-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-12)"
      18-40: Foul while shooting
      41-62: Missed
      63-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 9
    "!": yes
  - name: Ja Morant
    position: PG
    G: 61
    GS: 59
    MP: 32
    leeway: 0
    Height: 6-2
    Scoring: 32.5
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 7-8)"
      39-59: G Foul while shooting
      60-66: "G Turnover (Off Foul: 6)"
      67-91: 7-8 Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-97]"
    Off Reb: 5
    Def Reb: 8
    Assist: 33
    3PG: 00-04
    2PG: 05-32
    3PM: 33-51
    2PM: 52-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15: Foul while shooting
      16-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 21
    "!": no
  - name: Tyus Jones
    position: PG
    G: 80
    GS: 22
    MP: 24
    leeway: -2
    Height: 6-0
    Scoring: 16.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-84: 5-12 Assist
      85-99: "Basket (3P: 8-12) [A: 85-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 28
    3PG: 00-11
    2PG: 12-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19: Foul while shooting
      20-62: Missed
      63-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 2
    "!": no
  - name: Desmond Bane
    position: SG
    G: 58
    GS: 58
    MP: 32
    leeway: 0
    Height: 6-6
    Scoring: 26.9
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-11)"
      55-58: G Foul while shooting
      59-63: "G Turnover (Off Foul: 6)"
      64-77: G Assist
      78-99: "6-8 Basket (3P: 8-12) [A: 78-95]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-32
    3PM: 33-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-31: Foul while shooting
      32-56: Missed
      57-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 24
    "!": no
  - name: Jaren Jackson Jr.
    position: C
    G: 63
    GS: 63
    MP: 28
    leeway: 3
    Height: 6-10
    Scoring: 26
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 7-12)"
      51-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-81: 2, 7-10 Assist
      82-99: "Basket (3P: 7-8) [A: 82-96]"
    Off Reb: 5
    Def Reb: 7
    Assist: 5
    3PG: 00-07
    2PG: 08-34
    3PM: 35-60
    2PM: 61-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-35: Foul while shooting
      36: Missed
      37-49: Foul
      50-92: Block
      93-99: "Basket [A: 93-96]"
    INJ: 19
    "!": yes
  - name: Santi Aldama
    position: PF
    G: 77
    GS: 20
    MP: 22
    leeway: -1
    Height: 7-0
    Scoring: 16.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 5-10)"
      58-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-82: 2, 6-8 Assist
      83-99: "Basket (3P: 7-10) [A: 83-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 8
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-23: Foul while shooting
      24-43: Missed
      44-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 5
    "!": no
  - name: John Konchar
    position: SF
    G: 72
    GS: 23
    MP: 21
    leeway: -1
    Height: 6-5
    Scoring: 9.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 6-12)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-90: 2, 9-10 Assist
      91-99: "Basket (3P: 7-10) [A: 91-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 9
    3PG: 00-12
    2PG: 13-29
    3PM: 30-71
    2PM: 72-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-36: Foul while shooting
      37-51: Missed
      52-57: Foul
      58-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 10
    "!": no
  - name: David Roddy
    position: PF
    G: 70
    GS: 4
    MP: 18
    leeway: 0
    Height: 6-5
    Scoring: 14.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "3-12 Missed (3P: 6-11)"
      66: Foul while shooting
      67-77: "Turnover (Off Foul: 6)"
      78-84: Assist
      85-99: "Basket (3P: 6-8) [A: 85-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-29: Foul while shooting
      30-49: Missed
      50-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 12
    "!": no
  - name: Xavier Tillman Sr.
    position: C
    G: 61
    GS: 29
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 14.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: "G Missed (3P: 10-12)"
      32-44: G Foul while shooting
      45-48: "G Turnover (Off Foul: 6)"
      49-71: 2, 8-10 Assist
      72-99: "Basket (3P: 12) [A: 72-95]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-42
    3PM: 43-46
    2PM: 47-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-31: Foul while shooting
      32-48: Missed
      49-55: Foul
      56-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 21
    "!": no
  - name: Steven Adams
    position: C
    G: 42
    GS: 42
    MP: 27
    leeway: 2
    Height: 6-11
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-21: "G Missed (3P: 12%78)"
      22-44: 5-10 Foul while shooting
      45-70: "Turnover (Off Foul: 6)"
      71-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 17
    Def Reb: 12
    Assist: 12
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-20: Foul while shooting
      21-46: Missed
      47-50: Foul
      51-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 40
    "!": no
  - name: Brandon Clarke
    position: PF
    G: 56
    GS: 8
    MP: 19
    leeway: 1
    Height: 6-8
    Scoring: 20.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-28: "G Missed (3P: 11)"
      29-47: G Foul while shooting
      48-55: "G Turnover (Off Foul: 6)"
      56-66: G Assist
      67-99: "10-12 Basket (3P: 12%15) [A: 67-94]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: none
    2PG: 00-44
    3PM: 45-46
    2PM: 47-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-36: Foul while shooting
      37-41: Missed
      42-53: Foul
      54-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 26
    "!": yes
  - name: Luke Kennard
    position: SG
    G: 24
    GS: 3
    MP: 25
    leeway: -1
    Height: 6-5
    Scoring: 18.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 5-12)"
      63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-67: G Assist
      68-99: "2, 7-12 Basket (3P: 4-12) [A: 68-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 12
    3PG: 00-27
    2PG: 28-34
    3PM: 35-85
    2PM: 86-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-17: Foul while shooting
      18-64: Missed
      65: Foul
      66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 58
    "!": no
  - name: Ziaire Williams
    position: SF
    G: 37
    GS: 4
    MP: 15
    leeway: 0
    Height: 6-9
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 5-10)"
      59: G Foul while shooting
      60-77: "4-12 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket (3P: 7-8) [A: 88-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-29
    3PM: 30-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-38: Foul while shooting
      39-55: Missed
      56-68: Foul
      69-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 45
    "!": no
  - name: Jake LaRavia
    position: PF
    G: 35
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-7
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "G Missed (3P: 4-11)"
      71: G Foul while shooting
      72-77: "6-12 Turnover (Off Foul: 6)"
      78-90: Assist
      91-99: "Basket (3P: 2, 5-10) [A: 91-98]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-16
    2PG: 17-26
    3PM: 27-82
    2PM: 83-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-36: Foul while shooting
      37-58: Missed
      59-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 47
    "!": no
  - name: Kennedy Chandler
    position: PG
    G: 36
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-0
    Scoring: 11.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-42: "G Missed (3P: 2, 8-10)"
      43: G Foul while shooting
      44-52: "G Turnover (Off Foul: 6)"
      53-91: 10-11 Assist
      92-99: "Basket (3P: 11-12) [A: 92-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 24
    3PG: 00-02
    2PG: 03-31
    3PM: 32-45
    2PM: 46-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-25: Foul while shooting
      26-45: Missed
      46-50: Foul
      51-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 46
    "!": no
  - name: Kenneth Lofton Jr.
    position: PF
    G: 24
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-6
    Scoring: 25
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-8)"
      42-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-73: 9-11 Assist
      74-99: "Basket (3P: 10-12) [A: 74-94]"
    Off Reb: 7
    Def Reb: 7
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-35: Foul while shooting
      36-53: Missed
      54-67: Foul
      68-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 58
    "!": no
  - name: Vince Williams Jr.
    position: SG
    G: 15
    GS: 1
    MP: 7
    leeway: -1
    Height: 6-4
    Scoring: 11.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-82: "3-11 Missed (3P: 3-12)"
      83: Foul while shooting
      84-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 8-10) [A: 97-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 8
    3PG: 00-09
    2PG: 10-23
    3PM: 24-79
    2PM: 80-99
    DEFENSE:
      00-23: "Turnover (Steal: 3-12)"
      24-46: Foul while shooting
      47: Missed
      48-61: Foul
      62-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 67
    "!": no
  - name: Danny Green
    position: SG
    G: 3
    GS: 0
    MP: 14
    leeway: -2
    Height: 6-6
    Scoring: 9.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-76: "3-12 Missed (3P: 2, 7-12)"
      77-78: Foul while shooting
      79-95: "Turnover (Off Foul: 6)"
      96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-12
    2PG: 13-26
    3PM: 27-70
    2PM: 71-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-31: Foul while shooting
      32-58: Missed
      59-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 70
    "!": no
  - name: Jacob Gilyard
    position: PG
    G: 1
    GS: 0
    MP: 41
    leeway: -8
    Height: 5-8
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-65: "G Missed (3P: 2, 7-12)"
      66-70: G Foul while shooting
      71-83: "8-10 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket (3P: 8-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 16
    3PG: 00-10
    2PG: 11-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-30: Foul while shooting
      31-60: Missed
      61-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
