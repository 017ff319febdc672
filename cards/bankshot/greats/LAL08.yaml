format: 1
for: bankshot
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 7.3
home edge: 4.7
swing bonus: 4
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
Fast Break Offense: AA
Fast Break Defense: -1
Pace: -1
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
      00-05: G Foul
      06-58: "G Missed (3P: 8-10)"
      59-83: G Foul while shooting
      84-85: "Turnover (Off Foul: 6)"
      86-91: Assist
      92-99: "Basket (3P: 2, 9-10) [A: 92-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 21
    3PG: 00-05
    2PG: 06-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-27: Foul while shooting
      28-58: Missed
      59-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 0
    "!": no
  - name: Lamar Odom
    position: PF
    G: 77
    GS: 77
    MP: 38
    leeway: 4
    Height: 6-10
    Scoring: 15
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: "G Missed (3P: 7-8)"
      33-47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-85: 8-12 Assist
      86-99: "Basket (3P: 11-12) [A: 86-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 14
    3PG: 00-02
    2PG: 03-36
    3PM: 37-47
    2PM: 48-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-18: Foul while shooting
      19-49: Missed
      50-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-83]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 8-11)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-80: G Assist
      81-99: "8-10 Basket (3P: 2, 8-10) [A: 81-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-09
    2PG: 10-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-17: "Turnover (Steal: 4-11)"
      18-31: Foul while shooting
      32-64: Missed
      65-73: Foul
      74-75: Block
      76-99: "Basket [A: 76-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 9-11)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-87: 8-10 Assist
      88-99: "Basket (3P: 10-12) [A: 88-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 19
    3PG: 00-03
    2PG: 04-30
    3PM: 31-44
    2PM: 45-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-24: Foul while shooting
      25-56: Missed
      57-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-85]"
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
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 7-12)"
      46: G Foul while shooting
      47-53: "G Turnover (Off Foul: 6)"
      54-71: 5-11 Assist
      72-99: "Basket (3P: 2, 6-8) [A: 72-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-11
    2PG: 12-31
    3PM: 32-67
    2PM: 68-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-23: Foul while shooting
      24-63: Missed
      64: Foul
      65-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 0
    "!": no
  - name: Vladimir Radmanović
    position: SF
    G: 65
    GS: 41
    MP: 23
    leeway: -4
    Height: 6-10
    Scoring: 14.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 5-9)"
      55: G Foul while shooting
      56-61: "G Turnover (Off Foul: 6)"
      62-77: G Assist
      78-99: "11 Basket (3P: 7-12) [A: 78-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-12)"
      17-35: Foul while shooting
      36-60: Missed
      61-72: Foul
      73-78: Block
      79-99: "Basket [A: 79-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 12%25)"
      34-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-98: 10-12 Assist
      99: "Basket [A: 99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 14
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 6-8)"
      10-34: Foul while shooting
      35: Missed
      36-50: Foul
      51-92: Block
      93-99: "Basket [A: 93-96]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "G Missed (3P: 2, 7-12)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-81: G Assist
      82-99: "12 Basket (3P: 6-10) [A: 82-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-70
    2PM: 71-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-10)"
      15-26: Foul while shooting
      27-62: Missed
      63-69: Foul
      70-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 10
    "!": no
  - name: Andrew Bynum
    position: C
    G: 35
    GS: 25
    MP: 29
    leeway: 1
    Height: 7-0
    Scoring: 18.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-26: G Missed
      27-43: G Foul while shooting
      44-54: "G Turnover (Off Foul: 6)"
      55-69: 3-12 Assist
      70-99: "Basket [A: 70-98]"
    Off Reb: 8
    Def Reb: 10
    Assist: 10
    3PG: none
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-18: Foul while shooting
      19-29: Missed
      30-36: Foul
      37-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 47
    "!": no
  - name: Pau Gasol
    position: C
    G: 27
    GS: 27
    MP: 34
    leeway: 5
    Height: 7-0
    Scoring: 21.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-30: "G Missed (3P: 12%68)"
      31-53: G Foul while shooting
      54-56: "G Turnover (Off Foul: 6)"
      57-80: 4-11 Assist
      81-99: "Basket [A: 81-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 16
    3PG: none
    2PG: 00-40
    2PM: 41-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-10)"
      10-12: Foul while shooting
      13-35: Missed
      36-37: Foul
      38-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 55
    "!": no
  - name: Kwame Brown
    position: C
    G: 23
    GS: 14
    MP: 22
    leeway: -2
    Height: 6-11
    Scoring: 10.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: G Missed
      25-47: 2, 5-12 Foul while shooting
      48-79: "Turnover (Off Foul: 6)"
      80-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 9
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-12)"
      15-31: Foul while shooting
      32-45: Missed
      46-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 59
    "!": no
  - name: Trevor Ariza
    position: SF
    G: 24
    GS: 3
    MP: 18
    leeway: 0
    Height: 6-8
    Scoring: 14.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-36: "G Missed (3P: 9-12)"
      37-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-88: 11-12 Assist
      89-99: "Basket (3P: 10-11) [A: 89-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-35
    3PM: 36-46
    2PM: 47-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-39: Foul while shooting
      40-57: Missed
      58-66: Foul
      67-78: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-55: G Missed
      56-66: G Foul while shooting
      67-81: "11-12 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 8
    3PG: none
    2PG: 00-24
    2PM: 25-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-36: Foul while shooting
      37-40: Missed
      41-57: Foul
      58-80: Block
      81-99: "Basket [A: 81-90]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: 2, 5-12 Missed
      64: Foul while shooting
      65: "Turnover (Off Foul: 6)"
      66-72: Assist
      73-99: "Basket [A: 73-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-10)"
      13-38: Foul while shooting
      39: Missed
      40-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 56
    "!": no
  - name: Javaris Crittenton
    position: SG
    G: 22
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-5
    Scoring: 16.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-24: "G Missed (3P: 11-12)"
      25-39: G Foul while shooting
      40-73: "2, 5-12 Turnover (Off Foul: 6)"
      74-93: Assist
      94-99: "Basket (3P: 12) [A: 94-99]"
    Off Reb: 3
    Def Reb: 2
    Assist: 15
    3PG: 00
    2PG: 01-33
    3PM: 34-37
    2PM: 38-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-25: Foul while shooting
      26-61: Missed
      62-67: Foul
      68-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 60
    "!": no
  - name: Maurice Evans
    position: SG
    G: 7
    GS: 0
    MP: 14
    leeway: 2
    Height: 6-5
    Scoring: 12.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 8-10)"
      45-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-97: 2, 8-10 Assist
      98-99: "Basket (3P: 9) [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 16
    3PG: 00-03
    2PG: 04-26
    3PM: 27-45
    2PM: 46-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-11)"
      16-34: Foul while shooting
      35-52: Missed
      53-64: Foul
      65-77: Block
      78-99: "Basket [A: 78-88]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 7-12)"
      57-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-97: 11 Assist
      98-99: "Basket (3P: 2, 6-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 16
    3PG: 00-09
    2PG: 10-26
    3PM: 27-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21: Foul while shooting
      22-38: Missed
      39: Foul
      40-68: Block
      69-99: "Basket [A: 69-84]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-76: "G Missed (3P: 2, 7-10)"
      77-80: 5-12 Foul while shooting
      81-94: "Turnover (Off Foul: 6)"
      95-96: Assist
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 10
    3PG: 00-07
    2PG: 08-22
    3PM: 23-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-9)"
      13-21: Foul while shooting
      22-58: Missed
      59-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-84]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 10-11)"
      55-59: G Foul while shooting
      60-73: "4-11 Turnover (Off Foul: 6)"
      74-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 11
    Def Reb: 9
    Assist: 13
    3PG: 00-03
    2PG: 04-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-30: Foul while shooting
      31-52: Missed
      53-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
