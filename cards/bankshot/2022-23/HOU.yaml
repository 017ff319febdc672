format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
Fast Break Defense: 1
Press: Z
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 241
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-45: "G Missed (3P: 2, 7-10)"
    46-55: G Foul while shooting
    56-70: "G Turnover (Off Foul: 6)"
    71-80: 6-8 Assist
    81-99: "Basket (3P: 7-8) [A: 81-88]"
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
    20-50: Missed
    51-56: Foul
    57-66: Block
    67-99: "Basket [A: 67-83]"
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
      00-05: G Foul
      06-50: "G Missed (3P: 7-11)"
      51-64: G Foul while shooting
      65-74: "G Turnover (Off Foul: 6)"
      75-86: 7-8 Assist
      87-99: "Basket (3P: 8-11) [A: 87-91]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-12: Foul while shooting
      13-55: Missed
      56-57: Foul
      58-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 6
    "!": no
  - name: Jabari Smith Jr.
    position: PF
    G: 79
    GS: 79
    MP: 31
    Height: 6-11
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 2, 7-12)"
      64-71: G Foul while shooting
      72-78: "4-12 Turnover (Off Foul: 6)"
      79-83: Assist
      84-99: "Basket (3P: 8-11) [A: 84-89]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-19: Foul while shooting
      20-43: Missed
      44-49: Foul
      50-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 3
    "!": no
  - name: KJ Martin
    position: SF
    G: 82
    GS: 49
    MP: 28
    Height: 6-6
    Scoring: 18.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 7-11)"
      41-52: G Foul while shooting
      53-60: "G Turnover (Off Foul: 6)"
      61-66: G Assist
      67-99: "12 Basket (3P: 9-10) [A: 67-80]"
    Off Reb: 4
    Def Reb: 5
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-12)"
      09-14: Foul while shooting
      15-52: Missed
      53-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 0
    "!": no
  - name: Alperen Sengun
    position: C
    G: 75
    GS: 72
    MP: 29
    Scoring: 20.3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-30: "G Missed (3P: 10-11)"
      31-43: G Foul while shooting
      44-63: "G Turnover (Off Foul: 6)"
      64-78: 7-10 Assist
      79-99: "Basket (3P: 11) [A: 79-86]"
    Off Reb: 8
    Def Reb: 7
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-26: Foul while shooting
      27-43: Missed
      44-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-83]"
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
      05-39: "G Missed (3P: 7-12)"
      40-49: G Foul while shooting
      50-67: "G Turnover (Off Foul: 6)"
      68-86: 2, 7-10 Assist
      87-99: "Basket (3P: 8-12) [A: 87-91]"
    Off Reb: 3
    Def Reb: 4
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-19: Foul while shooting
      20-56: Missed
      57-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-04: G Foul
      05-54: "G Missed (3P: 2, 8-10)"
      55-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-79: 9-10 Assist
      80-99: "Basket (3P: 9-11) [A: 80-87]"
    Off Reb: 7
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-27: Foul while shooting
      28-48: Missed
      49-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-04: G Foul
      05-48: "G Missed (3P: 6-12)"
      49-58: G Foul while shooting
      59-72: "G Turnover (Off Foul: 6)"
      73-83: 6-12 Assist
      84-99: "Basket (3P: 2, 6-8) [A: 84-90]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-52: Missed
      53-59: Block
      60-99: "Basket [A: 60-77]"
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
      00-05: G Foul
      06-42: "G Missed (3P: 6-8)"
      43-50: G Foul while shooting
      51-72: "7-12 Turnover (Off Foul: 6)"
      73-80: Assist
      81-99: "Basket (3P: 8-10) [A: 81-89]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-11)"
      13-31: Foul while shooting
      32-46: Missed
      47-57: Foul
      58-74: Block
      75-99: "Basket [A: 75-85]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 5-10)"
      46-47: G Foul while shooting
      48-78: "5-9 Turnover (Off Foul: 6)"
      79-94: Assist
      95-99: "Basket (3P: 7-12) [A: 95-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-16: Foul while shooting
      17-55: Missed
      56-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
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
      05-48: "G Missed (3P: 2, 6-8)"
      49-53: G Foul while shooting
      54-68: "G Turnover (Off Foul: 6)"
      69-79: 7-11 Assist
      80-99: "Basket (3P: 10-12) [A: 80-87]"
    Off Reb: 2
    Def Reb: 3
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-9)"
      12-19: Foul while shooting
      20-50: Missed
      51-55: Foul
      56-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 18
    "!": no
  - name: Jae'Sean Tate
    position: SF
    G: 31
    GS: 7
    MP: 22
    Height: 6-4
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-10)"
      41-51: G Foul while shooting
      52-67: "G Turnover (Off Foul: 6)"
      68-81: 8-10 Assist
      82-99: "Basket (3P: 10-11) [A: 82-88]"
    Off Reb: 4
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-11)"
      11-32: Foul while shooting
      33-56: Missed
      57-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-86]"
    INJ: 51
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 45
    GS: 0
    MP: 13
    Height: 6-5
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2-12)"
      68-77: G Foul while shooting
      78-84: "G Turnover (Off Foul: 6)"
      85-89: 6-10 Assist
      90-99: "Basket (3P: 2-12) [A: 90-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-22: Foul while shooting
      23-57: Missed
      58-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-82]"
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
      06-68: "4-11 Missed (3P: 6-11)"
      69-70: Foul while shooting
      71-75: "Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket (3P: 8-11) [A: 88-92]"
    Off Reb: 1
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11-16: Foul while shooting
      17-56: Missed
      57-60: Foul
      61-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 51
    "!": no
  - name: Bruno Fernando
    position: C
    G: 31
    GS: 4
    MP: 12
    Height: 6-9
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-37: "G Missed (3P: 12)"
      38-54: G Foul while shooting
      55-70: "4-12 Turnover (Off Foul: 6)"
      71-80: Assist
      81-99: "Basket [A: 81-88]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-07: "Turnover (Steal: 8-12)"
      08-32: Foul while shooting
      33-35: Missed
      36-50: Foul
      51-76: Block
      77-99: "Basket [A: 77-86]"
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
      05-28: "G Missed (3P: 11)"
      29-43: G Foul while shooting
      44-60: "G Turnover (Off Foul: 6)"
      61-68: G Assist
      69-99: "10-12 Basket [A: 69-80]"
    Off Reb: 6
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10-15: Foul while shooting
      16-52: Missed
      53-55: Foul
      56-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 51
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 10
    GS: 0
    MP: 6
    Height: 7-0
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-57: "G Missed (3P: 6-10)"
      58-66: G Foul while shooting
      67-71: "G Turnover (Off Foul: 6)"
      72-86: 6-11 Assist
      87-99: "Basket (3P: 7-8) [A: 87-91]"
    Off Reb: 4
    Def Reb: 6
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-11: Foul while shooting
      12-41: Missed
      42-43: Foul
      44-61: Block
      62-99: "Basket [A: 62-78]"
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
      05-54: "G Missed (3P: 5-11)"
      55-64: G Foul while shooting
      65-75: "G Turnover (Off Foul: 6)"
      76-86: 6-8 Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-91]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-14: Foul while shooting
      15-52: Missed
      53-56: Foul
      57-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 70
    "!": no
  - name: Darius Days
    position: SF
    G: 4
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 17.5
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 3-11)"
      57-64: G Foul while shooting
      65-71: "G Turnover (Off Foul: 6)"
      72-80: 5-11 Assist
      81-99: "Basket (3P: 2, 7-10) [A: 81-88]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-16: Foul while shooting
      17-46: Missed
      47-51: Foul
      52-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 70
    "!": no
