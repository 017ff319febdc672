format: 1
for: bankshot
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 104.7
season margin: 10.3
home edge: 4.5
stays: Sam Cassell (2 of 2)
Fast Break Defense: -1
Press: X
Pace: -3
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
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
    leeway: 2
    Height: 6-7
    Scoring: 21.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 6-8)"
      46-64: G Foul while shooting
      65-75: "G Turnover (Off Foul: 6)"
      76-92: 2, 6-8 Assist
      93-99: "Basket (3P: 8-11) [A: 93-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 19
    3PG: 00-08
    2PG: 09-31
    3PM: 32-55
    2PM: 56-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-30: Foul while shooting
      31-66: Missed
      67-70: Foul
      71-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 2
    "!": no
  - name: Ray Allen
    position: SG
    G: 73
    GS: 73
    MP: 36
    leeway: 1
    Height: 6-5
    Scoring: 19.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-57: "G Missed (3P: 7-11)"
      58-63: G Foul while shooting
      64: "G Turnover (Off Foul: 6)"
      65-83: G Assist
      84-99: "2, 8-10 Basket (3P: 2, 6-8) [A: 84-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 13
    3PG: 00-12
    2PG: 13-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-22: Foul while shooting
      23-71: Missed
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
    leeway: 3
    Height: 6-11
    Scoring: 22.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 12)"
      43-56: G Foul while shooting
      57-63: "G Turnover (Off Foul: 6)"
      64-82: 5-12 Assist
      83-99: "Basket [A: 83-98]"
    Off Reb: 5
    Def Reb: 10
    Assist: 16
    2PG: 00-37
    3PM: 38
    2PM: 39-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-30: Foul while shooting
      31-53: Missed
      54-57: Foul
      58-81: Block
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
      07-44: "G Missed (3P: 12)"
      45-51: G Foul while shooting
      52-61: "3-12 Turnover (Off Foul: 6)"
      62-75: Assist
      76-99: "Basket (3P: 12%69) [A: 76-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 26
    3PG: 00
    2PG: 01-34
    3PM: 35-36
    2PM: 37-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-38: Foul while shooting
      39-70: Missed
      71-78: Foul
      79-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 5
    "!": no
  - name: Kendrick Perkins
    position: C
    G: 78
    GS: 78
    MP: 25
    leeway: 3
    Height: 6-10
    Scoring: 11.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-15: "G Missed (3P: 12%60)"
      16-38: G Foul while shooting
      39-70: "5-10 Turnover (Off Foul: 6)"
      71-90: Assist
      91-99: "Basket [A: 91-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    2PG: 00-42
    2PM: 43-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-34: Foul while shooting
      35-39: Missed
      40-53: Foul
      54-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 4
    "!": no
  - name: James Posey
    position: PF
    G: 74
    GS: 2
    MP: 25
    leeway: 0
    Height: 6-8
    Scoring: 12
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 5-12)"
      61-64: G Foul while shooting
      65-72: "G Turnover (Off Foul: 6)"
      73-90: 8-11 Assist
      91-99: "Basket (3P: 2, 5-10) [A: 91-99]"
    Off Reb: 2
    Def Reb: 7
    Assist: 10
    3PG: 00-17
    2PG: 18-28
    3PM: 29-77
    2PM: 78-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-42: Foul while shooting
      43-66: Missed
      67-76: Foul
      77-86: Block
      87-99: "Basket [A: 87-93]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "G Missed (3P: 2, 7-12)"
      66: G Foul while shooting
      67-69: "G Turnover (Off Foul: 6)"
      70-83: G Assist
      84-99: "2, 9-10 Basket (3P: 2, 7-12) [A: 84-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-38: Foul while shooting
      39-67: Missed
      68-76: Foul
      77-84: Block
      85-99: "Basket [A: 85-92]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 2, 9-10)"
      45-60: G Foul while shooting
      61-79: "5-11 Turnover (Off Foul: 6)"
      80-95: Assist
      96-99: "Basket (3P: 10-12) [A: 96-99]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-02
    2PG: 03-29
    3PM: 30-41
    2PM: 42-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27-52: Foul while shooting
      53-57: Missed
      58-74: Foul
      75-91: Block
      92-99: "Basket [A: 92-95]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: G Missed
      36-66: 3-12 Foul while shooting
      67-89: "Turnover (Off Foul: 6)"
      90-98: Assist
      99: "Basket [A: 99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 5
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-44: Foul while shooting
      45-50: Missed
      51-67: Foul
      68-88: Block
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
      07-40: "G Missed (3P: 12%27)"
      41-78: 2, 5-10 Foul while shooting
      79-88: "Turnover (Off Foul: 6)"
      89: Assist
      90-99: "Basket [A: 90-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 4
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 8-10)"
      14-39: Foul while shooting
      40-57: Missed
      58-74: Foul
      75-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 26
    "!": yes
  - name: Brian Scalabrine
    position: PF
    G: 48
    GS: 9
    MP: 11
    leeway: -2
    Height: 6-9
    Scoring: 7.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: "G Missed (3P: 6-10)"
      45: G Foul while shooting
      46-65: "G Turnover (Off Foul: 6)"
      66-97: 9-11 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-22
    3PM: 23-59
    2PM: 60-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-42: Foul while shooting
      43-58: Missed
      59-75: Foul
      76-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 34
    "!": no
  - name: Sam Cassell
    position: PG
    G: 17
    GS: 1
    MP: 18
    leeway: -1
    Height: 6-3
    Scoring: 16.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 9-10)"
      65: G Foul while shooting
      66-74: "G Turnover (Off Foul: 6)"
      75-88: 8-12 Assist
      89-99: "Basket (3P: 9-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 17
    3PG: 00-03
    2PG: 04-26
    3PM: 27-39
    2PM: 40-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19-42: Foul while shooting
      43-58: Missed
      59-73: Foul
      74-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 65
    "!": no
  - name: P.J. Brown
    position: PF
    G: 18
    GS: 0
    MP: 12
    leeway: -1
    Height: 6-11
    Scoring: 8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-62: "G Missed (3P: 11)"
      63-71: 5-11 Foul while shooting
      72-87: "Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 9
    2PG: 00-26
    3PM: 27-28
    2PM: 29-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-42: Foul while shooting
      43: Missed
      44-60: Foul
      61-94: Block
      95-99: "Basket [A: 95-97]"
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
      84-95: "Turnover (Off Foul: 6)"
      96-99: "Basket [A: 96-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 6
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-42: Foul while shooting
      43-49: Missed
      50-66: Foul
      67-88: Block
      89-99: "Basket [A: 89-94]"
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
      00-06: G Foul
      07-57: "G Missed (3P: 8-11)"
      58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-88: 9 Assist
      89-99: "Basket (3P: 2, 9-10) [A: 89-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 17
    3PG: 00-05
    2PG: 06-27
    3PM: 28-50
    2PM: 51-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-48: Foul while shooting
      49-71: Missed
      72-83: Foul
      84-88: Block
      89-99: "Basket [A: 89-94]"
    INJ: 67
    "!": no
