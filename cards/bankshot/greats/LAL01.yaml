format: 1
for: bankshot
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 3.4
home edge: 3.9
swing bonus: 4
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-40: "G Missed (3P: 9-12)"
    41-54: G Foul while shooting
    55-66: "G Turnover (Off Foul: 6)"
    67-77: 9 Assist
    78-99: "Basket (3P: 10-12) [A: 78-91]"
  Off Reb: 5
  Def Reb: 5
  Assist: 13
  3PG: 00-04
  2PG: 05-32
  3PM: 33-46
  2PM: 47-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-12)"
    09-19: Foul while shooting
    20-50: Missed
    51-55: Foul
    56-70: Block
    71-99: "Basket [A: 71-89]"
  INJ: 0
  "!": no
players:
  - name: Shaquille O'Neal
    position: C
    G: 74
    GS: 74
    MP: 40
    leeway: 5
    Height: 7-1
    Scoring: 28.9
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-33: "G Missed (3P: 12%18)"
      34-67: 2, 7-10 Foul while shooting
      68-72: "Turnover (Off Foul: 6)"
      73-87: Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 15
    3PG: none
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-15: Foul while shooting
      16-31: Missed
      32-38: Foul
      39-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 8
    "!": yes
  - name: Kobe Bryant
    position: SG
    G: 68
    GS: 68
    MP: 41
    leeway: 5
    Height: 6-6
    Scoring: 27.7
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: "G Missed (3P: 9-10)"
      54-67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "9-12 Basket (3P: 9) [A: 79-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 19
    3PG: 00-02
    2PG: 03-32
    3PM: 33-42
    2PM: 43-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-12)"
      15-24: Foul while shooting
      25-54: Missed
      55-63: Foul
      64-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 14
    "!": no
  - name: Horace Grant
    position: PF
    G: 77
    GS: 77
    MP: 31
    leeway: 0
    Height: 6-10
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-60: "G Missed (3P: 12%62)"
      61-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-87: 2, 6-8 Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 8
    3PG: none
    2PG: 00-31
    3PM: 32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-15: Foul while shooting
      16-50: Missed
      51-55: Foul
      56-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 5
    "!": no
  - name: Rick Fox
    position: SF
    G: 82
    GS: 77
    MP: 28
    leeway: -2
    Height: 6-7
    Scoring: 13.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: "G Missed (3P: 2, 7-12)"
      53: G Foul while shooting
      54-63: "G Turnover (Off Foul: 6)"
      64-87: 7-11 Assist
      88-99: "Basket (3P: 2, 7-10) [A: 88-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13-26: Foul while shooting
      27-55: Missed
      56-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 0
    "!": no
  - name: Brian Shaw
    position: SG
    G: 80
    GS: 28
    MP: 23
    leeway: -1
    Height: 6-6
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-69: "G Missed (3P: 8-12)"
      70: G Foul while shooting
      71-84: "7-11 Turnover (Off Foul: 6)"
      85-90: Assist
      91-99: "Basket (3P: 9-12) [A: 91-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-27
    3PM: 28-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-10)"
      11-17: Foul while shooting
      18-52: Missed
      53-58: Foul
      59-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Robert Horry
    position: PF
    G: 79
    GS: 1
    MP: 20
    leeway: 2
    Height: 6-10
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: "G Missed (3P: 2, 7-10)"
      57: G Foul while shooting
      58-73: "5-12 Turnover (Off Foul: 6)"
      74-97: Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-09
    2PG: 10-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-37: Foul while shooting
      38-44: Missed
      45-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 3
    "!": yes
  - name: Isaiah Rider
    position: SG
    G: 67
    GS: 6
    MP: 18
    leeway: 0
    Height: 6-5
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-54: "G Missed (3P: 2, 9-10)"
      55: G Foul while shooting
      56-65: "G Turnover (Off Foul: 6)"
      66-87: 5-12 Assist
      88-99: "Basket (3P: 9-10) [A: 88-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 14
    3PG: 00-04
    2PG: 05-29
    3PM: 30-43
    2PM: 44-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-20: Foul while shooting
      21-58: Missed
      59-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 15
    "!": no
  - name: Ron Harper
    position: PG
    G: 47
    GS: 46
    MP: 24
    leeway: -1
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: "G Missed (3P: 8-12)"
      50: G Foul while shooting
      51-59: "G Turnover (Off Foul: 6)"
      60-83: 6-8 Assist
      84-99: "Basket (3P: 10-12) [A: 84-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 15
    3PG: 00-04
    2PG: 05-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-20: Foul while shooting
      21-52: Missed
      53-55: Foul
      56-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 35
    "!": no
  - name: Mike Penberthy
    position: PG
    G: 53
    GS: 0
    MP: 16
    leeway: 0
    Height: 6-3
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-67: "G Missed (3P: 6-11)"
      68: G Foul while shooting
      69-70: "G Turnover (Off Foul: 6)"
      71-92: 5-9 Assist
      93-99: "Basket (3P: 5-9) [A: 93-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-16
    2PG: 17-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-13: Foul while shooting
      14-64: Missed
      65-68: Foul
      69-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 29
    "!": no
  - name: Derek Fisher
    position: PG
    G: 20
    GS: 20
    MP: 35
    leeway: -1
    Height: 6-1
    Scoring: 12.9
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-59: "G Missed (3P: 6-8)"
      60-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-87: 7-12 Assist
      88-99: "Basket (3P: 8-11) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 18
    3PG: 00-08
    2PG: 09-28
    3PM: 29-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-25: Foul while shooting
      26-66: Missed
      67-72: Foul
      73-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 62
    "!": no
  - name: Mark Madsen
    position: PF
    G: 70
    GS: 3
    MP: 9
    leeway: 1
    Height: 6-9
    Scoring: 8.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-54: G Missed
      55-67: G Foul while shooting
      68-77: "9-11 Turnover (Off Foul: 6)"
      78-89: Assist
      90-99: "Basket (3P: 12) [A: 90-99]"
    Off Reb: 9
    Def Reb: 5
    Assist: 7
    3PG: none
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-32: Foul while shooting
      33-50: Missed
      51-73: Foul
      74-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 12
    "!": no
  - name: Devean George
    position: SF
    G: 59
    GS: 1
    MP: 10
    leeway: 0
    Height: 6-8
    Scoring: 12.3
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-79: "2, 5-12 Missed (3P: 8-12)"
      80-86: Foul while shooting
      87-93: "Turnover (Off Foul: 6)"
      94-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-05
    2PG: 06-22
    3PM: 23-49
    2PM: 50-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-34: Foul while shooting
      35-43: Missed
      44-66: Foul
      67-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 23
    "!": no
  - name: Tyronn Lue
    position: PG
    G: 38
    GS: 1
    MP: 12
    leeway: 1
    Height: 6-0
    Scoring: 11.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-63: "G Missed (3P: 2, 8-10)"
      64: G Foul while shooting
      65-75: "G Turnover (Off Foul: 6)"
      76-82: 10-11 Assist
      83-99: "Basket (3P: 9-11) [A: 83-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-40: Foul while shooting
      41-63: Missed
      64-83: Foul
      84-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 44
    "!": no
  - name: Greg Foster
    position: C
    G: 62
    GS: 8
    MP: 7
    leeway: 0
    Height: 6-11
    Scoring: 11.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-55: "G Missed (3P: 9)"
      56: G Foul while shooting
      57-69: "G Turnover (Off Foul: 6)"
      70-95: 11 Assist
      96-99: "Basket (3P: 11-12) [A: 96-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 11
    3PG: 00-01
    2PG: 02-29
    3PM: 30-34
    2PM: 35-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-35: Foul while shooting
      36-47: Missed
      48-70: Foul
      71-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 20
    "!": no
  - name: Stanislav Medvedenko
    position: PF
    G: 7
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-10
    Scoring: 23.8
    Ball handler: B★
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-42: G Missed
      43-55: G Foul while shooting
      56-57: "G Turnover (Off Foul: 6)"
      58-67: 6-10 Assist
      68-99: "Basket (3P: 11-12) [A: 68-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-34: Foul while shooting
      35-51: Missed
      52-74: Foul
      75-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 70
    "!": no
