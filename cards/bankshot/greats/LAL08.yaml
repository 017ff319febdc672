format: 1
for: bankshot
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 4.5
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
Fast Break Offense: AA
Fast Break Defense: -1
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-41: "G Missed (3P: 2, 8-10)"
    42-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-77: 4-11 Assist
    78-99: "Basket (3P: 9-11) [A: 78-91]"
  Off Reb: 4
  Def Reb: 5
  Assist: 14
  3PG: 00-06
  2PG: 07-32
  3PM: 33-51
  2PM: 52-99
  DEFENSE:
    00-11: "Turnover (Steal: 6-10)"
    12-20: Foul while shooting
    21-52: Missed
    53-58: Foul
    59-71: Block
    72-99: "Basket [A: 72-88]"
  INJ: 0
  "!": no
players:
  - name: Kobe Bryant
    position: SG
    G: 82
    GS: 82
    MP: 39
    leeway: 0
    Height: 6-6
    Scoring: 29
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 8-10)"
      55-78: G Foul while shooting
      79-85: "6-11 Turnover (Off Foul: 6)"
      86-90: Assist
      91-99: "Basket (3P: 9-11) [A: 91-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 21
    3PG: 00-05
    2PG: 06-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-24: Foul while shooting
      25-55: Missed
      56-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Lamar Odom
    position: PF
    G: 77
    GS: 77
    MP: 38
    leeway: 5
    Height: 6-10
    Scoring: 15
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: "G Missed (3P: 7-8)"
      35-46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-82: 2, 6-8 Assist
      83-99: "Basket (3P: 9) [A: 83-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 14
    3PG: 00-02
    2PG: 03-36
    3PM: 37-47
    2PM: 48-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-18: Foul while shooting
      19-49: Missed
      50-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 5
    "!": no
  - name: Derek Fisher
    position: PG
    G: 82
    GS: 82
    MP: 27
    leeway: -2
    Height: 6-1
    Scoring: 16.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 8-12)"
      56-58: G Foul while shooting
      59: "G Turnover (Off Foul: 6)"
      60-78: G Assist
      79-99: "8-12 Basket (3P: 2, 8-10) [A: 79-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-09
    2PG: 10-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-11)"
      18-31: Foul while shooting
      32-66: Missed
      67-75: Foul
      76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": no
  - name: Luke Walton
    position: SF
    G: 74
    GS: 31
    MP: 23
    leeway: -3
    Height: 6-8
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 9-11)"
      45: G Foul while shooting
      46-56: "G Turnover (Off Foul: 6)"
      57-84: 7-10 Assist
      85-99: "Basket (3P: 10-12) [A: 85-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 19
    3PG: 00-03
    2PG: 04-30
    3PM: 31-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-12)"
      16-21: Foul while shooting
      22-58: Missed
      59-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 8
    "!": no
  - name: Jordan Farmar
    position: PG
    G: 82
    GS: 0
    MP: 21
    leeway: -2
    Height: 6-2
    Scoring: 17.6
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 7-11)"
      47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-74: 2, 7-12 Assist
      75-99: "Basket (3P: 6-8) [A: 75-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 20
    3PG: 00-11
    2PG: 12-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-12)"
      18-19: Foul while shooting
      20-63: Missed
      64-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 0
    "!": no
  - name: Vladimir Radmanović
    position: SF
    G: 65
    GS: 41
    MP: 23
    leeway: -2
    Height: 6-10
    Scoring: 14.6
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 6-11)"
      51: G Foul while shooting
      52-62: "G Turnover (Off Foul: 6)"
      63-82: 5-11 Assist
      83-99: "Basket (3P: 7-12) [A: 83-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-36: Foul while shooting
      37-61: Missed
      62-73: Foul
      74-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 17
    "!": no
  - name: Ronny Turiaf
    position: C
    G: 78
    GS: 21
    MP: 19
    leeway: 0
    Height: 6-10
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 12%17)"
      42-57: G Foul while shooting
      58-68: "G Turnover (Off Foul: 6)"
      69-90: 9-12 Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 14
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-33: Foul while shooting
      34: Missed
      35-49: Foul
      50-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 4
    "!": yes
  - name: Sasha Vujačić
    position: SG
    G: 72
    GS: 0
    MP: 18
    leeway: -1
    Height: 6-7
    Scoring: 19.6
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "G Missed (3P: 5-9)"
      66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-77: G Assist
      78-99: "9-10 Basket (3P: 6-10) [A: 78-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-11)"
      15-28: Foul while shooting
      29-63: Missed
      64-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 10
    "!": no
  - name: Andrew Bynum
    position: C
    G: 35
    GS: 25
    MP: 29
    leeway: 4
    Height: 7-0
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-22: G Missed
      23-41: G Foul while shooting
      42-56: "G Turnover (Off Foul: 6)"
      57-75: 5-9 Assist
      76-99: "Basket [A: 76-99]"
    Off Reb: 9
    Def Reb: 10
    Assist: 10
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-06: "Turnover (Steal: 9-12)"
      07-18: Foul while shooting
      19-29: Missed
      30-36: Foul
      37-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 47
    "!": no
  - name: Pau Gasol
    position: C
    G: 27
    GS: 27
    MP: 34
    leeway: 4
    Height: 7-0
    Scoring: 21.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-30: "G Missed (3P: 12%56)"
      31-49: G Foul while shooting
      50-54: "G Turnover (Off Foul: 6)"
      55-73: G Assist
      74-99: "10-12 Basket [A: 74-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 16
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-8)"
      08: Foul while shooting
      09-37: Missed
      38: Foul
      39-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 55
    "!": no
  - name: Kwame Brown
    position: C
    G: 23
    GS: 14
    MP: 22
    leeway: 0
    Height: 6-11
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: G Missed
      34-54: 2, 7-10 Foul while shooting
      55-79: "Turnover (Off Foul: 6)"
      80-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-12)"
      14-32: Foul while shooting
      33-48: Missed
      49-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 59
    "!": no
  - name: Trevor Ariza
    position: SF
    G: 24
    GS: 3
    MP: 18
    leeway: -2
    Height: 6-8
    Scoring: 14.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-29: "G Missed (3P: 9-12)"
      30-51: G Foul while shooting
      52-58: "G Turnover (Off Foul: 6)"
      59-91: 7-8 Assist
      92-99: "Basket (3P: 9) [A: 92-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-35
    3PM: 36-46
    2PM: 47-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-37: Foul while shooting
      38-56: Missed
      57-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 58
    "!": no
  - name: Chris Mihm
    position: C
    G: 23
    GS: 5
    MP: 12
    leeway: -1
    Height: 7-0
    Scoring: 11.8
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: G Missed
      52-56: G Foul while shooting
      57-68: "3-11 Turnover (Off Foul: 6)"
      69-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 8
    2PG: 00-24
    2PM: 25-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-33: Foul while shooting
      34: Missed
      35-50: Foul
      51-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 59
    "!": no
  - name: D.J. Mbenga
    position: C
    G: 26
    GS: 0
    MP: 8
    leeway: -1
    Height: 7-0
    Scoring: 12.9
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: G Missed
      54-55: G Foul while shooting
      56-63: "12 Turnover (Off Foul: 6)"
      64-71: Assist
      72-99: "Basket [A: 72-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-35: Foul while shooting
      36: Missed
      37-53: Foul
      54-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 56
    "!": no
  - name: Javaris Crittenton
    position: SG
    G: 22
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-5
    Scoring: 16.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-32: "G Missed (3P: 11-12)"
      33-47: G Foul while shooting
      48-73: "5-11 Turnover (Off Foul: 6)"
      74-90: Assist
      91-99: "Basket (3P: 11) [A: 91-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 15
    3PG: 00
    2PG: 01-33
    3PM: 34-37
    2PM: 38-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-30: Foul while shooting
      31-64: Missed
      65-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 60
    "!": no
  - name: Maurice Evans
    position: SG
    G: 7
    GS: 0
    MP: 14
    leeway: 1
    Height: 6-5
    Scoring: 12.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 8-10)"
      53-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-96: 2, 9-10 Assist
      97-99: "Basket (3P: 9) [A: 97-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 16
    3PG: 00-03
    2PG: 04-26
    3PM: 27-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-12)"
      16-37: Foul while shooting
      38-60: Missed
      61-74: Foul
      75-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 70
    "!": no
  - name: Coby Karl
    position: SG
    G: 17
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-5
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 7-12)"
      55-65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-26
    3PM: 27-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-27: Foul while shooting
      28-40: Missed
      41-45: Foul
      46-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 65
    "!": no
  - name: Brian Cook
    position: PF
    G: 6
    GS: 2
    MP: 12
    leeway: -1
    Height: 6-9
    Scoring: 9.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-78: "G Missed (3P: 2, 7-10)"
      79-83: 9-12 Foul while shooting
      84-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 10
    3PG: 00-07
    2PG: 08-22
    3PM: 23-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-20: Foul while shooting
      21-58: Missed
      59-65: Foul
      66-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 70
    "!": no
  - name: Ira Newble
    position: SF
    G: 6
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-7
    Scoring: 10.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 10-11)"
      53-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-97: 12 Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 13
    3PG: 00-03
    2PG: 04-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-31: Foul while shooting
      32-49: Missed
      50-61: Foul
      62-77: Block
      78-99: "Basket [A: 78-88]"
    INJ: 70
    "!": no
