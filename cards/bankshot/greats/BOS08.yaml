format: 1
for: bankshot
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 10.3
home edge: 4.7
swing bonus: 4
stays: Sam Cassell (2 of 2)
Fast Break Defense: -1
Press: X
Pace: -3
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
    06-39: "G Missed (3P: 2, 8-10)"
    40-52: G Foul while shooting
    53-67: "G Turnover (Off Foul: 6)"
    68-78: 5-12 Assist
    79-99: "Basket (3P: 9-11) [A: 79-92]"
  Off Reb: 4
  Def Reb: 5
  Assist: 13
  3PG: 00-06
  2PG: 07-33
  3PM: 34-51
  2PM: 52-99
  DEFENSE:
    00-16: "Turnover (Steal: 7-12)"
    17-28: Foul while shooting
    29-60: Missed
    61-66: Foul
    67-78: Block
    79-99: "Basket [A: 79-91]"
  INJ: 0
  "!": no
players:
  - name: Paul Pierce
    position: SF
    G: 80
    GS: 80
    MP: 36
    leeway: 0
    Height: 6-7
    Scoring: 21.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 6-8)"
      49-66: G Foul while shooting
      67-78: "G Turnover (Off Foul: 6)"
      79-94: 7-8 Assist
      95-99: "Basket (3P: 2, 8-10) [A: 95-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 19
    3PG: 00-08
    2PG: 09-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-27: Foul while shooting
      28-67: Missed
      68-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 2
    "!": no
  - name: Ray Allen
    position: SG
    G: 73
    GS: 73
    MP: 36
    leeway: -1
    Height: 6-5
    Scoring: 19.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-11)"
      55-57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-80: G Assist
      81-99: "2, 6-8 Basket (3P: 6-8) [A: 81-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-12
    2PG: 13-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-23: Foul while shooting
      24-71: Missed
      72-73: Foul
      74-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 9
    "!": no
  - name: Kevin Garnett
    position: PF
    G: 71
    GS: 71
    MP: 33
    leeway: 1
    Height: 6-11
    Scoring: 22.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 12)"
      43-55: G Foul while shooting
      56-62: "G Turnover (Off Foul: 6)"
      63-84: 2, 5-10 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 5
    Def Reb: 9
    Assist: 16
    3PG: none
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-30: Foul while shooting
      31-55: Missed
      56-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 11
    "!": no
  - name: Rajon Rondo
    position: PG
    G: 77
    GS: 77
    MP: 30
    leeway: 0
    Height: 6-1
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 11)"
      44-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-74: 10-12 Assist
      75-99: "Basket (3P: 12%83) [A: 75-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 26
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-38: Foul while shooting
      39-70: Missed
      71-77: Foul
      78-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 5
    "!": no
  - name: Kendrick Perkins
    position: C
    G: 78
    GS: 78
    MP: 25
    leeway: 0
    Height: 6-10
    Scoring: 11.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-16: "G Missed (3P: 12%65)"
      17-38: G Foul while shooting
      39-71: "6-12 Turnover (Off Foul: 6)"
      72-91: Assist
      92-99: "Basket [A: 92-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    3PG: none
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-10)"
      13-33: Foul while shooting
      34-36: Missed
      37-49: Foul
      50-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 4
    "!": no
  - name: James Posey
    position: PF
    G: 74
    GS: 2
    MP: 25
    leeway: -1
    Height: 6-8
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 5-12)"
      62-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-93: 9-12 Assist
      94-99: "Basket (3P: 5-11) [A: 94-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 10
    3PG: 00-17
    2PG: 18-28
    3PM: 29-77
    2PM: 78-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-42: Foul while shooting
      43-62: Missed
      63-76: Foul
      77-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 8
    "!": no
  - name: Eddie House
    position: PG
    G: 78
    GS: 2
    MP: 19
    leeway: -1
    Height: 6-1
    Scoring: 15.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 6-10)"
      62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-79: G Assist
      80-99: "8-11 Basket (3P: 2, 7-12) [A: 80-99]"
    Off Reb: 1
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-34: Foul while shooting
      35-68: Missed
      69-75: Foul
      76-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 4
    "!": no
  - name: Tony Allen
    position: SG
    G: 75
    GS: 11
    MP: 18
    leeway: 0
    Height: 6-4
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 2, 9-10)"
      41-56: G Foul while shooting
      57-77: "4-12 Turnover (Off Foul: 6)"
      78-97: Assist
      98-99: "Basket (3P: 10-11) [A: 98-99]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-02
    2PG: 03-29
    3PM: 30-41
    2PM: 42-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-52: Foul while shooting
      53-55: Missed
      56-71: Foul
      72-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 7
    "!": yes
  - name: Glen Davis
    position: C
    G: 69
    GS: 1
    MP: 14
    leeway: -1
    Height: 6-9
    Scoring: 13.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: G Missed
      38-68: 4-12 Foul while shooting
      69-88: "Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 5
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-43: Foul while shooting
      44-56: Missed
      57-72: Foul
      73-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 13
    "!": yes
  - name: Leon Powe
    position: C
    G: 56
    GS: 5
    MP: 14
    leeway: 0
    Height: 6-8
    Scoring: 21.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 12)"
      36-71: 3-12 Foul while shooting
      72-81: "Turnover (Off Foul: 6)"
      82-83: Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 4
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-40: Foul while shooting
      41-55: Missed
      56-72: Foul
      73-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 26
    "!": yes
  - name: Brian Scalabrine
    position: PF
    G: 48
    GS: 9
    MP: 11
    leeway: -1
    Height: 6-9
    Scoring: 7.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-46: "G Missed (3P: 2, 7-12)"
      47: G Foul while shooting
      48-67: "G Turnover (Off Foul: 6)"
      68-97: 9-10 Assist
      98-99: "Basket (3P: 5-9) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-22
    3PM: 23-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-39: Foul while shooting
      40-58: Missed
      59-75: Foul
      76-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 34
    "!": no
  - name: Sam Cassell
    position: PG
    G: 17
    GS: 1
    MP: 18
    leeway: 1
    Height: 6-3
    Scoring: 16.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 9-10)"
      61-68: G Foul while shooting
      69-74: "G Turnover (Off Foul: 6)"
      75-89: 8-11 Assist
      90-99: "Basket (3P: 2, 9-10) [A: 90-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-03
    2PG: 04-26
    3PM: 27-39
    2PM: 40-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-35: Foul while shooting
      36-63: Missed
      64-73: Foul
      74-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 65
    "!": no
  - name: P.J. Brown
    position: PF
    G: 18
    GS: 0
    MP: 12
    leeway: -2
    Height: 6-11
    Scoring: 8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 12)"
      54-65: G Foul while shooting
      66-88: "9-10 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 11
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-43: Foul while shooting
      44-46: Missed
      47-62: Foul
      63-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 64
    "!": no
  - name: Scot Pollard
    position: C
    G: 22
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-11
    Scoring: 9.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: G Missed
      57-83: 2, 6-8 Foul while shooting
      84-90: "Turnover (Off Foul: 6)"
      91-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 6
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-10)"
      13-38: Foul while shooting
      39-42: Missed
      43-58: Foul
      59-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 60
    "!": no
  - name: Gabe Pruitt
    position: PG
    G: 15
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-4
    Scoring: 13.1
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 8-11)"
      68: 2, 5-10 Foul while shooting
      69-74: "Turnover (Off Foul: 6)"
      75-93: Assist
      94-99: "Basket (3P: 9-11) [A: 94-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-05
    2PG: 06-27
    3PM: 28-50
    2PM: 51-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-35: Foul while shooting
      36-70: Missed
      71-78: Foul
      79-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 67
    "!": no
