format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
Fast Break Defense: 1
Press: Z
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-42: "G Missed (3P: 2, 7-10)"
    43-53: G Foul while shooting
    54-68: "G Turnover (Off Foul: 6)"
    69-79: 7-12 Assist
    80-99: "Basket (3P: 7-8) [A: 80-91]"
  Off Reb: 5
  Def Reb: 5
  Assist: 13
  3PG: 00-07
  2PG: 08-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-09: "Turnover (Steal: 2, 7-12)"
    10-19: Foul while shooting
    20-49: Missed
    50-55: Foul
    56-66: Block
    67-99: "Basket [A: 67-87]"
  INJ: 0
  "!": no
players:
  - name: Jalen Green
    position: SG
    G: 76
    GS: 76
    MP: 34
    Height: 6-4
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54-69: G Foul while shooting
      70-78: "3-11 Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket (3P: 8-12) [A: 90-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10: Foul while shooting
      11-53: Missed
      54: Foul
      55-60: Block
      61-99: "Basket [A: 61-80]"
    INJ: 6
    "!": no
  - name: Jabari Smith Jr.
    position: PF
    G: 79
    GS: 79
    MP: 31
    Height: 6-11
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 7-12)"
      61-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-80: 7-12 Assist
      81-99: "Basket (3P: 8-11) [A: 81-93]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-20: Foul while shooting
      21-41: Missed
      42-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 3
    "!": no
  - name: KJ Martin
    position: SF
    G: 82
    GS: 49
    MP: 28
    Height: 6-6
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 7-12)"
      33-46: G Foul while shooting
      47-52: "G Turnover (Off Foul: 6)"
      53-65: G Assist
      66-99: "11 Basket (3P: 9-10) [A: 66-89]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-15: Foul while shooting
      16-48: Missed
      49-52: Foul
      53-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 0
    "!": no
  - name: Alperen Sengun
    position: C
    G: 75
    GS: 72
    MP: 29
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: "G Missed (3P: 10-12)"
      28-42: G Foul while shooting
      43-65: "G Turnover (Off Foul: 6)"
      66-83: 7-8 Assist
      84-99: "Basket (3P: 11) [A: 84-94]"
    Off Reb: 9
    Def Reb: 7
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-11)"
      11-25: Foul while shooting
      26-46: Missed
      47-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 7
    "!": yes
  - name: Kevin Porter Jr.
    position: PG
    G: 59
    GS: 59
    MP: 34
    Height: 6-5
    Scoring: 22.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-10)"
      45-58: G Foul while shooting
      59-77: "G Turnover (Off Foul: 6)"
      78-82: 11 Assist
      83-99: "Basket (3P: 8-12) [A: 83-93]"
    Off Reb: 4
    Def Reb: 4
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-14: Foul while shooting
      15-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 23
    "!": no
  - name: Tari Eason
    position: PF
    G: 82
    GS: 5
    MP: 22
    Height: 6-8
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 2, 8-10)"
      54-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-78: 6-10 Assist
      79-99: "Basket (3P: 9-11) [A: 79-93]"
    Off Reb: 8
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-36: Foul while shooting
      37-47: Missed
      48-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 0
    "!": yes
  - name: Eric Gordon
    position: SG
    G: 47
    GS: 47
    MP: 30
    Height: 6-3
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 5-9)"
      48-55: G Foul while shooting
      56-67: "G Turnover (Off Foul: 6)"
      68-81: 3-11 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09: Foul while shooting
      10-47: Missed
      48: Foul
      49-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 35
    "!": no
  - name: Usman Garuba
    position: C
    G: 75
    GS: 1
    MP: 13
    Height: 6-8
    Scoring: 9.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 2, 7-10)"
      36-39: G Foul while shooting
      40-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-83: Assist
      84-99: "Basket (3P: 8-12) [A: 84-95]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-36: Foul while shooting
      37-43: Missed
      44-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 7
    "!": yes
  - name: Daishen Nix
    position: PG
    G: 57
    GS: 7
    MP: 16
    Height: 6-3
    Scoring: 10
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 5-9)"
      52: G Foul while shooting
      53-87: "6-8 Turnover (Off Foul: 6)"
      88-92: Assist
      93-99: "Basket (3P: 7-11) [A: 93-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-13: Foul while shooting
      14-54: Missed
      55: Foul
      56-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 25
    "!": no
  - name: Josh Christopher
    position: SG
    G: 64
    GS: 2
    MP: 12
    Height: 6-4
    Scoring: 18.7
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-8)"
      49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-76: 2, 5-12 Assist
      77-99: "Basket (3P: 10-11) [A: 77-92]"
    Off Reb: 3
    Def Reb: 2
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-11)"
      16-25: Foul while shooting
      26-49: Missed
      50-55: Foul
      56-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Jae'Sean Tate
    position: SF
    G: 31
    GS: 7
    MP: 22
    Height: 6-4
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 7-8)"
      40-49: G Foul while shooting
      50-65: "G Turnover (Off Foul: 6)"
      66-80: 6-8 Assist
      81-99: "Basket (3P: 10-11) [A: 81-93]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-34: Foul while shooting
      35-50: Missed
      51-64: Foul
      65-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 51
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 45
    GS: 0
    MP: 13
    Height: 6-5
    Scoring: 14.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 2-12)"
      73-78: G Foul while shooting
      79-82: "G Turnover (Off Foul: 6)"
      83-84: G Assist
      85-99: "2, 9-10 Basket (3P: 2-12) [A: 85-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-32: Foul while shooting
      33-57: Missed
      58-68: Foul
      69-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 37
    "!": no
  - name: TyTy Washington Jr.
    position: PG
    G: 31
    GS: 2
    MP: 14
    Height: 6-3
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-68: "4-11 Missed (3P: 5-9)"
      69: Foul while shooting
      70: "Turnover (Off Foul: 6)"
      71-79: Assist
      80-99: "Basket (3P: 8-11) [A: 80-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-19: Foul while shooting
      20-58: Missed
      59-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 51
    "!": no
  - name: Bruno Fernando
    position: C
    G: 31
    GS: 4
    MP: 12
    Height: 6-9
    Scoring: 13.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 12)"
      26-45: G Foul while shooting
      46-65: "G Turnover (Off Foul: 6)"
      66-91: 10-11 Assist
      92-99: "Basket [A: 92-97]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-11)"
      07-29: Foul while shooting
      30-32: Missed
      33-46: Foul
      47-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 51
    "!": no
  - name: Boban Marjanović
    position: C
    G: 31
    GS: 0
    MP: 6
    Height: 7-4
    Scoring: 22.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 11)"
      18-38: G Foul while shooting
      39-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "9 Basket [A: 71-90]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08: Foul while shooting
      09-53: Missed
      54: Foul
      55-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 51
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 10
    GS: 0
    MP: 6
    Height: 7-0
    Scoring: 12.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 6-11)"
      43-49: G Foul while shooting
      50-55: "G Turnover (Off Foul: 6)"
      56-94: 5-9 Assist
      95-99: "Basket (3P: 7-8) [A: 95-98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08: Foul while shooting
      09-32: Missed
      33: Foul
      34-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 70
    "!": no
  - name: Trevor Hudgins
    position: PG
    G: 5
    GS: 0
    MP: 6
    Height: 6-0
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 5-11)"
      60-70: G Foul while shooting
      71-80: "G Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08: Foul while shooting
      09-51: Missed
      52: Foul
      53-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 70
    "!": no
  - name: Darius Days
    position: SF
    G: 4
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 3-11)"
      56-63: G Foul while shooting
      64-71: "G Turnover (Off Foul: 6)"
      72-76: G Assist
      77-99: "9 Basket (3P: 2, 7-10) [A: 77-92]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-19: Foul while shooting
      20-35: Missed
      36-42: Foul
      43-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
