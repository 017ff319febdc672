format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -7.9
home edge: 3.2
stays: Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2), Garrison Mathews (1 of 2), Eric Gordon (1 of 2)
Fast Break Defense: 1
Press: Z
Pace: 0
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
      05-58: "G Missed (3P: 2, 7-10)"
      59-74: G Foul while shooting
      75-80: "7-12 Turnover (Off Foul: 6)"
      81-94: Assist
      95-99: "Basket (3P: 8-11) [A: 95-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13: Foul while shooting
      14-54: Missed
      55-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 6
    "!": no
  - name: Jabari Smith Jr.
    position: PF
    G: 79
    GS: 79
    MP: 31
    leeway: 1
    Height: 6-11
    Scoring: 16.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 7-12)"
      68-72: G Foul while shooting
      73-75: "G Turnover (Off Foul: 6)"
      76-81: 8-12 Assist
      82-99: "Basket (3P: 8-12) [A: 82-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-24: Foul while shooting
      25-40: Missed
      41-50: Foul
      51-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-38: "G Missed (3P: 2, 7-12)"
      39-51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-67: G Assist
      68-99: "Basket (3P: 9-10) [A: 68-92]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-12)"
      11-19: Foul while shooting
      20-48: Missed
      49-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 0
    "!": no
  - name: Alperen Sengun
    position: C
    G: 75
    GS: 72
    MP: 29
    leeway: 3
    Height: 6-10
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 10-12)"
      29-42: G Foul while shooting
      43-62: "G Turnover (Off Foul: 6)"
      63-83: 8-12 Assist
      84-99: "Basket (3P: 11) [A: 84-95]"
    Off Reb: 9
    Def Reb: 8
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-31: Foul while shooting
      32-46: Missed
      47-57: Foul
      58-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 7
    "!": yes
  - name: Kevin Porter Jr.
    position: PG
    G: 59
    GS: 59
    MP: 34
    leeway: 2
    Height: 6-5
    Scoring: 22.2
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 7-10)"
      50-63: G Foul while shooting
      64-77: "G Turnover (Off Foul: 6)"
      78-86: 12 Assist
      87-99: "Basket (3P: 6-8) [A: 87-96]"
    Off Reb: 6
    Def Reb: 6
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 5-12)"
      15-17: Foul while shooting
      18-56: Missed
      57-58: Foul
      59-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 23
    "!": no
  - name: Tari Eason
    position: PF
    G: 82
    GS: 5
    MP: 22
    leeway: -2
    Height: 6-8
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 8-12)"
      59-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-83: 8-12 Assist
      84-99: "Basket (3P: 9-12) [A: 84-95]"
    Off Reb: 10
    Def Reb: 8
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-42: Foul while shooting
      43-49: Missed
      50-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 0
    "!": yes
  - name: Eric Gordon
    position: SG
    G: 47
    GS: 47
    MP: 30
    leeway: 1
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-12)"
      50-54: G Foul while shooting
      55-64: "G Turnover (Off Foul: 6)"
      65-85: 2, 5-10 Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-11)"
      12: Foul while shooting
      13-50: Missed
      51-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 35
    "!": no
  - name: Usman Garuba
    position: C
    G: 75
    GS: 1
    MP: 13
    leeway: -1
    Height: 6-8
    Scoring: 9.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 7-11)"
      44-49: G Foul while shooting
      50-73: "7-12 Turnover (Off Foul: 6)"
      74-96: Assist
      97-99: "Basket (3P: 8-11) [A: 97-98]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-39: Foul while shooting
      40-46: Missed
      47-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 7
    "!": yes
  - name: Daishen Nix
    position: PG
    G: 57
    GS: 7
    MP: 16
    leeway: -2
    Height: 6-3
    Scoring: 10
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-11)"
      52: G Foul while shooting
      53-83: "7-10 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket (3P: 7-11) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-16: Foul while shooting
      17-54: Missed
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
    leeway: -2
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 2, 6-8)"
      51: G Foul while shooting
      52-60: "G Turnover (Off Foul: 6)"
      61-79: 5-10 Assist
      80-99: "Basket (3P: 10-11) [A: 80-94]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-37: Foul while shooting
      38-51: Missed
      52-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-39: "G Missed (3P: 2, 8-10)"
      40-51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-80: 8-12 Assist
      81-99: "Basket (3P: 10-11) [A: 81-94]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-11)"
      15-37: Foul while shooting
      38-52: Missed
      53-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "G Missed (3P: 2-12)"
      79-85: G Foul while shooting
      86: "G Turnover (Off Foul: 6)"
      87-89: 8-12 Assist
      90-99: "Basket (3P: 2-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-42: Foul while shooting
      43-59: Missed
      60-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 37
    "!": no
  - name: TyTy Washington Jr.
    position: PG
    G: 31
    GS: 2
    MP: 14
    leeway: -2
    Height: 6-3
    Scoring: 13.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-69: "4-11 Missed (3P: 6-11)"
      70: Foul while shooting
      71: "Turnover (Off Foul: 6)"
      72-83: Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 3-12)"
      19-23: Foul while shooting
      24-55: Missed
      56-58: Foul
      59-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 51
    "!": no
  - name: Bruno Fernando
    position: C
    G: 31
    GS: 4
    MP: 12
    leeway: 0
    Height: 6-9
    Scoring: 13.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-20: "G Missed (3P: 11)"
      21-40: G Foul while shooting
      41-57: "G Turnover (Off Foul: 6)"
      58-95: 7-8 Assist
      96-99: "Basket [A: 96-98]"
    Off Reb: 11
    Def Reb: 9
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09-31: Foul while shooting
      32: Missed
      33-46: Foul
      47-92: Block
      93-99: "Basket [A: 93-96]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: "G Missed (3P: 11-12)"
      19-36: G Foul while shooting
      37-55: "G Turnover (Off Foul: 6)"
      56-67: G Assist
      68-99: "9-10 Basket [A: 68-91]"
    Off Reb: 9
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-13: Foul while shooting
      14-52: Missed
      53-54: Foul
      55-60: Block
      61-99: "Basket [A: 61-80]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 6-10)"
      44-51: G Foul while shooting
      52-54: "G Turnover (Off Foul: 6)"
      55-97: 6-10 Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09: Foul while shooting
      10-28: Missed
      29: Foul
      30-58: Block
      59-99: "Basket [A: 59-79]"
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 5-11)"
      65-73: G Foul while shooting
      74-80: "G Turnover (Off Foul: 6)"
      81-96: Assist
      97-99: "Basket (3P: 2, 7-12) [A: 97-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-13: Foul while shooting
      14-49: Missed
      50-53: Foul
      54-61: Block
      62-99: "Basket [A: 62-81]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-64: "G Missed (3P: 3-12)"
      65-72: G Foul while shooting
      73-77: "G Turnover (Off Foul: 6)"
      78-81: 8-10 Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-94]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-15: Foul while shooting
      16-34: Missed
      35-38: Foul
      39-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
