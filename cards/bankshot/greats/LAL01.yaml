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
Fast Break Offense: C
Fast Break Defense: 0
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 243
  leeway: 0
  Scoring: 0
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
    leeway: 3
    Height: 7-1
    Scoring: 28.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-32: "G Missed (3P: 12%22)"
      33-65: 7-11 Foul while shooting
      66-71: "Turnover (Off Foul: 6)"
      72-86: Assist
      87-99: "Basket [A: 87-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 15
    2PG: 00-39
    2PM: 40-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-15: Foul while shooting
      16-27: Missed
      28-34: Foul
      35-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 8
    "!": yes
  - name: Kobe Bryant
    position: SG
    G: 68
    GS: 68
    MP: 41
    leeway: 3
    Height: 6-6
    Scoring: 27.7
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 9-10)"
      52-65: G Foul while shooting
      66-67: "G Turnover (Off Foul: 6)"
      68-78: G Assist
      79-99: "9-12 Basket (3P: 9) [A: 79-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 19
    3PG: 00-02
    2PG: 03-32
    3PM: 33-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-26: Foul while shooting
      27-57: Missed
      58-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 14
    "!": no
  - name: Horace Grant
    position: PF
    G: 77
    GS: 77
    MP: 31
    leeway: -1
    Height: 6-10
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: "G Missed (3P: 12%49)"
      59-66: G Foul while shooting
      67: "G Turnover (Off Foul: 6)"
      68-84: 2, 7-10 Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 8
    Def Reb: 6
    Assist: 8
    2PG: 00-31
    3PM: 32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-14: Foul while shooting
      15-48: Missed
      49-52: Foul
      53-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-48: "G Missed (3P: 2, 7-12)"
      49: G Foul while shooting
      50-61: "G Turnover (Off Foul: 6)"
      62-88: 7-12 Assist
      89-99: "Basket (3P: 7-10) [A: 89-99]"
    Off Reb: 4
    Def Reb: 5
    Assist: 18
    3PG: 00-12
    2PG: 13-30
    3PM: 31-64
    2PM: 65-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-25: Foul while shooting
      26-54: Missed
      55-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-88]"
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
      09-66: "G Missed (3P: 8-12)"
      67: G Foul while shooting
      68-82: "6-11 Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 9-12) [A: 88-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 22
    3PG: 00-06
    2PG: 07-27
    3PM: 28-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-21: Foul while shooting
      22-49: Missed
      50-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 2
    "!": no
  - name: Robert Horry
    position: PF
    G: 79
    GS: 1
    MP: 20
    leeway: 1
    Height: 6-10
    Scoring: 10.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-59: "G Missed (3P: 7-11)"
      60: G Foul while shooting
      61-72: "5-12 Turnover (Off Foul: 6)"
      73-95: Assist
      96-99: "Basket (3P: 2, 6-8) [A: 96-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 13
    3PG: 00-09
    2PG: 10-26
    3PM: 27-57
    2PM: 58-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-11)"
      12-34: Foul while shooting
      35-42: Missed
      43-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 3
    "!": yes
  - name: Isaiah Rider
    position: SG
    G: 67
    GS: 6
    MP: 18
    leeway: -1
    Height: 6-5
    Scoring: 16.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-54: "G Missed (3P: 9-11)"
      55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-85: 4-11 Assist
      86-99: "Basket (3P: 9-10) [A: 86-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 14
    3PG: 00-04
    2PG: 05-29
    3PM: 30-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-22: Foul while shooting
      23-59: Missed
      60-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 15
    "!": no
  - name: Ron Harper
    position: PG
    G: 47
    GS: 46
    MP: 24
    leeway: -2
    Height: 6-6
    Scoring: 10.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-45: "G Missed (3P: 8-11)"
      46: G Foul while shooting
      47-57: "G Turnover (Off Foul: 6)"
      58-80: 7-11 Assist
      81-99: "Basket (3P: 9-10) [A: 81-99]"
    Off Reb: 5
    Def Reb: 5
    Assist: 15
    3PG: 00-04
    2PG: 05-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-12)"
      14-16: Foul while shooting
      17-47: Missed
      48-49: Foul
      50-69: Block
      70-99: "Basket [A: 70-85]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57-60: "G Turnover (Off Foul: 6)"
      61-87: 4-12 Assist
      88-99: "Basket (3P: 5-10) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-16
    2PG: 17-28
    3PM: 29-73
    2PM: 74-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12: Foul while shooting
      13-62: Missed
      63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 29
    "!": no
  - name: Derek Fisher
    position: PG
    G: 20
    GS: 20
    MP: 35
    leeway: 4
    Height: 6-1
    Scoring: 12.9
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-57: "G Missed (3P: 8-10)"
      58-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-86: 2, 7-10 Assist
      87-99: "Basket (3P: 8-11) [A: 87-99]"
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
      26-64: Missed
      65-70: Foul
      71-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 62
    "!": no
  - name: Mark Madsen
    position: PF
    G: 70
    GS: 3
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 8.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-55: G Missed
      56-63: G Foul while shooting
      64-79: "8-12 Turnover (Off Foul: 6)"
      80-95: Assist
      96-99: "Basket (3P: 12) [A: 96-99]"
    Off Reb: 9
    Def Reb: 6
    Assist: 7
    2PG: 00-32
    3PM: 33
    2PM: 34-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-32: Foul while shooting
      33-51: Missed
      52-74: Foul
      75-82: Block
      83-99: "Basket [A: 83-91]"
    INJ: 12
    "!": no
  - name: Devean George
    position: SF
    G: 59
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-8
    Scoring: 12.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-80: "2, 5-12 Missed (3P: 6-8)"
      81-85: Foul while shooting
      86-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 6
    3PG: 00-05
    2PG: 06-22
    3PM: 23-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-36: Foul while shooting
      37-42: Missed
      43-65: Foul
      66-84: Block
      85-99: "Basket [A: 85-92]"
    INJ: 23
    "!": no
  - name: Tyronn Lue
    position: PG
    G: 38
    GS: 1
    MP: 12
    leeway: 0
    Height: 6-0
    Scoring: 11.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: "G Missed (3P: 8-11)"
      52-53: G Foul while shooting
      54-69: "G Turnover (Off Foul: 6)"
      70-89: 2, 8-10 Assist
      90-99: "Basket (3P: 9-11) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 15
    3PG: 00-05
    2PG: 06-29
    3PM: 30-51
    2PM: 52-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-32: Foul while shooting
      33-63: Missed
      64-78: Foul
      79-80: Block
      81-99: "Basket [A: 81-90]"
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
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: "G Missed (3P: 9)"
      57: G Foul while shooting
      58-69: "G Turnover (Off Foul: 6)"
      70-93: 11 Assist
      94-99: "Basket (3P: 11-12) [A: 94-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 11
    3PG: 00-01
    2PG: 02-29
    3PM: 30-34
    2PM: 35-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-33: Foul while shooting
      34-46: Missed
      47-69: Foul
      70-83: Block
      84-99: "Basket [A: 84-91]"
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
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-49: G Missed
      50-60: G Foul while shooting
      61-67: "7-10 Turnover (Off Foul: 6)"
      68-76: Assist
      77-99: "Basket (3P: 11-12) [A: 77-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-31
    3PM: 32-34
    2PM: 35-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-33: Foul while shooting
      34-48: Missed
      49-71: Foul
      72-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 70
    "!": no
