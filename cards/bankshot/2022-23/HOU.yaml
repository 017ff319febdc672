format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
stays: Eric Gordon (1 of 2), Garrison Mathews (1 of 2), Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2)
Fast Break Defense: 1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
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
    leeway: -1
    Height: 6-4
    Scoring: 25.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-10)"
      55-70: G Foul while shooting
      71-79: "5-12 Turnover (Off Foul: 6)"
      80-92: Assist
      93-99: "Basket (3P: 8-12) [A: 93-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-11)"
      08: Foul while shooting
      09-48: Missed
      49: Foul
      50-56: Block
      57-99: "Basket [A: 57-78]"
    INJ: 6
    "!": no
  - name: Jabari Smith Jr.
    position: PF
    G: 79
    GS: 79
    MP: 31
    leeway: 2
    Height: 6-11
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2, 7-12)"
      60-63: G Foul while shooting
      64-72: "G Turnover (Off Foul: 6)"
      73-79: 2, 5-10 Assist
      80-99: "Basket (3P: 8-12) [A: 80-92]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-25: Foul while shooting
      26-38: Missed
      39-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 3
    "!": no
  - name: KJ Martin
    position: SF
    G: 82
    GS: 49
    MP: 28
    leeway: -1
    Height: 6-6
    Scoring: 18.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-27: "G Missed (3P: 2, 7-12)"
      28-39: G Foul while shooting
      40-45: "G Turnover (Off Foul: 6)"
      46-63: G Assist
      64-99: "9 Basket (3P: 9-10) [A: 64-87]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-17: Foul while shooting
      18-46: Missed
      47-51: Foul
      52-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 0
    "!": no
  - name: Alperen Sengun
    position: C
    G: 75
    GS: 72
    MP: 29
    leeway: 4
    Height: 6-10
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-25: "G Missed (3P: 10-11)"
      26-39: G Foul while shooting
      40-62: "G Turnover (Off Foul: 6)"
      63-81: 6-8 Assist
      82-99: "Basket (3P: 11) [A: 82-93]"
    Off Reb: 9
    Def Reb: 8
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-09: "Turnover (Steal: 5-9)"
      10-27: Foul while shooting
      28-43: Missed
      44-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 7
    "!": yes
  - name: Kevin Porter Jr.
    position: PG
    G: 59
    GS: 59
    MP: 34
    leeway: 4
    Height: 6-5
    Scoring: 22.2
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 2, 7-10)"
      42-54: G Foul while shooting
      55-73: "G Turnover (Off Foul: 6)"
      74-82: 2, 6-8 Assist
      83-99: "Basket (3P: 8-12) [A: 83-93]"
    Off Reb: 6
    Def Reb: 7
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 5-10)"
      12-17: Foul while shooting
      18-54: Missed
      55-57: Foul
      58-61: Block
      62-99: "Basket [A: 62-81]"
    INJ: 23
    "!": no
  - name: Tari Eason
    position: PF
    G: 82
    GS: 5
    MP: 22
    leeway: -1
    Height: 6-8
    Scoring: 17.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 8-10)"
      49-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-76: 2, 5-12 Assist
      77-99: "Basket (3P: 9-12) [A: 77-91]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-37: Foul while shooting
      38-48: Missed
      49-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 0
    "!": yes
  - name: Eric Gordon
    position: SG
    G: 47
    GS: 47
    MP: 30
    leeway: 2
    Height: 6-3
    Scoring: 17.2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-11)"
      45-50: G Foul while shooting
      51-62: "G Turnover (Off Foul: 6)"
      63-82: 4-11 Assist
      83-99: "Basket (3P: 2, 6-8) [A: 83-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09: Foul while shooting
      10-45: Missed
      46-56: Block
      57-99: "Basket [A: 57-78]"
    INJ: 35
    "!": no
  - name: Usman Garuba
    position: C
    G: 75
    GS: 1
    MP: 13
    leeway: -2
    Height: 6-8
    Scoring: 9.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-50: G Foul while shooting
      51-74: "7-11 Turnover (Off Foul: 6)"
      75-95: Assist
      96-99: "Basket (3P: 6-8) [A: 96-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-12)"
      13-35: Foul while shooting
      36-40: Missed
      41-53: Foul
      54-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 7
    "!": yes
  - name: Daishen Nix
    position: PG
    G: 57
    GS: 7
    MP: 16
    leeway: -1
    Height: 6-3
    Scoring: 10
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 6-10)"
      45: G Foul while shooting
      46-78: "6-11 Turnover (Off Foul: 6)"
      79-96: Assist
      97-99: "Basket (3P: 7-11) [A: 97-98]"
    Off Reb: 1
    Def Reb: 1
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-15: Foul while shooting
      16-51: Missed
      52: Foul
      53-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 25
    "!": no
  - name: Josh Christopher
    position: SG
    G: 64
    GS: 2
    MP: 12
    leeway: -2
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 8-12)"
      47: G Foul while shooting
      48-61: "G Turnover (Off Foul: 6)"
      62-79: 6-12 Assist
      80-99: "Basket (3P: 10-12) [A: 80-92]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-28: Foul while shooting
      29-46: Missed
      47-54: Foul
      55-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Jae'Sean Tate
    position: SF
    G: 31
    GS: 7
    MP: 22
    leeway: -1
    Height: 6-4
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 7-8)"
      41-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-79: 7-10 Assist
      80-99: "Basket (3P: 9) [A: 80-92]"
    Off Reb: 6
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-35: Foul while shooting
      36-52: Missed
      53-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 51
    "!": no
  - name: Garrison Mathews
    position: SG
    G: 45
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-5
    Scoring: 14.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 2-12)"
      72-80: G Foul while shooting
      81-86: "G Turnover (Off Foul: 6)"
      87-94: 10-11 Assist
      95-99: "Basket (3P: 2-12) [A: 95-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-34: Foul while shooting
      35-57: Missed
      58-68: Foul
      69-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 37
    "!": no
  - name: TyTy Washington Jr.
    position: PG
    G: 31
    GS: 2
    MP: 14
    leeway: -3
    Height: 6-3
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "3-12 Missed (3P: 6-12)"
      65: Foul while shooting
      66-67: "Turnover (Off Foul: 6)"
      68-80: Assist
      81-99: "Basket (3P: 2, 8-10) [A: 81-92]"
    Off Reb: 0
    Def Reb: 1
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-21: Foul while shooting
      22-53: Missed
      54-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 51
    "!": no
  - name: Bruno Fernando
    position: C
    G: 31
    GS: 4
    MP: 12
    leeway: -2
    Height: 6-9
    Scoring: 13.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-21: "G Missed (3P: 12)"
      22-40: G Foul while shooting
      41-58: "G Turnover (Off Foul: 6)"
      59-93: 7-8 Assist
      94-99: "Basket [A: 94-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-12)"
      07-29: Foul while shooting
      30-32: Missed
      33-45: Foul
      46-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 51
    "!": no
  - name: Boban Marjanović
    position: C
    G: 31
    GS: 0
    MP: 6
    leeway: -1
    Height: 7-4
    Scoring: 22.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: "G Missed (3P: 11)"
      18-34: G Foul while shooting
      35-55: "G Turnover (Off Foul: 6)"
      56-77: 5-12 Assist
      78-99: "Basket [A: 78-91]"
    Off Reb: 10
    Def Reb: 10
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-11: Foul while shooting
      12-46: Missed
      47: Foul
      48-57: Block
      58-99: "Basket [A: 58-79]"
    INJ: 51
    "!": no
  - name: Frank Kaminsky
    position: C
    G: 10
    GS: 0
    MP: 6
    leeway: -1
    Height: 7-0
    Scoring: 12.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 5-9)"
      44-47: G Foul while shooting
      48-52: "G Turnover (Off Foul: 6)"
      53-97: 6-10 Assist
      98-99: "Basket (3P: 7-8) [A: 98]"
    Off Reb: 7
    Def Reb: 8
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07: Foul while shooting
      08-30: Missed
      31: Foul
      32-55: Block
      56-99: "Basket [A: 56-78]"
    INJ: 70
    "!": no
  - name: Trevor Hudgins
    position: PG
    G: 5
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-0
    Scoring: 12.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 5-11)"
      54-62: G Foul while shooting
      63-73: "G Turnover (Off Foul: 6)"
      74-88: 2, 6-8 Assist
      89-99: "Basket (3P: 2, 7-12) [A: 89-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-08: Foul while shooting
      09-46: Missed
      47: Foul
      48-56: Block
      57-99: "Basket [A: 57-78]"
    INJ: 70
    "!": no
  - name: Darius Days
    position: SF
    G: 4
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-7
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 3-11)"
      64-69: G Foul while shooting
      70-76: "G Turnover (Off Foul: 6)"
      77-99: "9 Basket (3P: 2, 7-10) [A: 77-91]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-17: Foul while shooting
      18-32: Missed
      33-38: Foul
      39-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
