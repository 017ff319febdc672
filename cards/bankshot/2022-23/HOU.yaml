format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -7.9
home edge: 3
swing bonus: 3
stays: Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2), Garrison Mathews (1 of 2), Eric Gordon (1 of 2)
Fast Break Defense: 1
Press: Z
Pace: 0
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
      00-05: G Foul
      06-60: "G Missed (3P: 2, 7-10)"
      61-76: G Foul while shooting
      77-81: "7-8 Turnover (Off Foul: 6)"
      82-93: Assist
      94-99: "Basket (3P: 8-12) [A: 94-98]"
    Off Reb: 1
    Def Reb: 1
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11: Foul while shooting
      12-52: Missed
      53-58: Block
      59-99: "Basket [A: 59-79]"
    INJ: 6
    "!": no
  - name: Jabari Smith Jr.
    position: PF
    G: 79
    GS: 79
    MP: 31
    leeway: 0
    Height: 6-11
    Scoring: 16.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-66: "G Missed (3P: 2, 7-12)"
      67-74: G Foul while shooting
      75-79: "6-11 Turnover (Off Foul: 6)"
      80-86: Assist
      87-99: "Basket (3P: 8-11) [A: 87-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-12)"
      09-26: Foul while shooting
      27-42: Missed
      43-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 3
    "!": no
  - name: KJ Martin
    position: SF
    G: 82
    GS: 49
    MP: 28
    leeway: -2
    Height: 6-6
    Scoring: 18.1
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 7-12)"
      39-49: G Foul while shooting
      50-54: "G Turnover (Off Foul: 6)"
      55-70: 5-12 Assist
      71-99: "Basket (3P: 9-10) [A: 71-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09-14: Foul while shooting
      15-42: Missed
      43-45: Foul
      46-61: Block
      62-99: "Basket [A: 62-81]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-23: "G Missed (3P: 9-10)"
      24-36: G Foul while shooting
      37-59: "G Turnover (Off Foul: 6)"
      60-86: 6-8 Assist
      87-99: "Basket (3P: 11) [A: 87-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-28: Foul while shooting
      29-43: Missed
      44-53: Foul
      54-70: Block
      71-99: "Basket [A: 71-85]"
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
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 2, 7-10)"
      50-64: G Foul while shooting
      65-77: "G Turnover (Off Foul: 6)"
      78-85: 12 Assist
      86-99: "Basket (3P: 8-12) [A: 86-96]"
    Off Reb: 5
    Def Reb: 5
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-19: Foul while shooting
      20-55: Missed
      56-58: Foul
      59-63: Block
      64-99: "Basket [A: 64-82]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 8-11)"
      58-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-82: 2, 9-10 Assist
      83-99: "Basket (3P: 9-11) [A: 83-96]"
    Off Reb: 10
    Def Reb: 7
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-41: Foul while shooting
      42-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 0
    "!": yes
  - name: Eric Gordon
    position: SG
    G: 47
    GS: 47
    MP: 30
    leeway: 0
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-11)"
      48-54: G Foul while shooting
      55-67: "G Turnover (Off Foul: 6)"
      68-86: 6-11 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12: Foul while shooting
      13-48: Missed
      49: Foul
      50-59: Block
      60-99: "Basket [A: 60-80]"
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
      00-05: G Foul
      06-48: "G Missed (3P: 2, 7-10)"
      49-54: G Foul while shooting
      55-70: "7-11 Turnover (Off Foul: 6)"
      71-93: Assist
      94-99: "Basket (3P: 6-8) [A: 94-98]"
    Off Reb: 10
    Def Reb: 7
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-36: Foul while shooting
      37-44: Missed
      45-58: Foul
      59-76: Block
      77-99: "Basket [A: 77-88]"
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
    Ball handler: E
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-51: "G Missed (3P: 5-9)"
      52: G Foul while shooting
      53-88: "6-8 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-14: Foul while shooting
      15-51: Missed
      52: Foul
      53-60: Block
      61-99: "Basket [A: 61-80]"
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
      00-05: G Foul
      06-46: "G Missed (3P: 6-8)"
      47: G Foul while shooting
      48-57: "G Turnover (Off Foul: 6)"
      58-78: 5-11 Assist
      79-99: "Basket (3P: 10-12) [A: 79-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-29: Foul while shooting
      30-42: Missed
      43-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 18
    "!": no
  - name: Jae'Sean Tate
    position: SF
    G: 31
    GS: 7
    MP: 22
    leeway: 2
    Height: 6-4
    Scoring: 16.5
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 7-8)"
      48-56: G Foul while shooting
      57-67: "G Turnover (Off Foul: 6)"
      68-82: 8-10 Assist
      83-99: "Basket (3P: 10-11) [A: 83-96]"
    Off Reb: 6
    Def Reb: 5
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-38: Foul while shooting
      39-53: Missed
      54-67: Foul
      68-77: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-79: "G Missed (3P: 2-12)"
      80-85: G Foul while shooting
      86: "G Turnover (Off Foul: 6)"
      87-92: 9-10 Assist
      93-99: "Basket (3P: 2-12) [A: 93-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-17: "Turnover (Steal: 3-12)"
      18-40: Foul while shooting
      41-59: Missed
      60-73: Foul
      74-78: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-70: "2, 5-12 Missed (3P: 6-10)"
      71: Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 8-11) [A: 82-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 4-12)"
      15-23: Foul while shooting
      24-57: Missed
      58-63: Foul
      64-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 51
    "!": no
  - name: Bruno Fernando
    position: C
    G: 31
    GS: 4
    MP: 12
    leeway: 1
    Height: 6-9
    Scoring: 13.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 11)"
      33-50: G Foul while shooting
      51-66: "G Turnover (Off Foul: 6)"
      67-88: 9 Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 10
    Def Reb: 8
    Assist: 11
    3PG: none
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 7-10)"
      08-30: Foul while shooting
      31: Missed
      32-45: Foul
      46-92: Block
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-19: "G Missed (3P: 11)"
      20-39: G Foul while shooting
      40-62: "G Turnover (Off Foul: 6)"
      63-69: G Assist
      70-99: "10-11 Basket [A: 70-94]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-12)"
      09: Foul while shooting
      10-51: Missed
      52: Foul
      53-58: Block
      59-99: "Basket [A: 59-79]"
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
      00-05: G Foul
      06-43: "G Missed (3P: 6-10)"
      44-49: G Foul while shooting
      50-52: "G Turnover (Off Foul: 6)"
      53-97: 6-10 Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-11)"
      10-14: Foul while shooting
      15-28: Missed
      29-31: Foul
      32-61: Block
      62-99: "Basket [A: 62-81]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 5-11)"
      57-65: G Foul while shooting
      66-75: "G Turnover (Off Foul: 6)"
      76-97: 2, 9-10 Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-09: Foul while shooting
      10-49: Missed
      50: Foul
      51-58: Block
      59-99: "Basket [A: 59-79]"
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
      00-05: G Foul
      06-66: "G Missed (3P: 3-11)"
      67-71: G Foul while shooting
      72-76: "G Turnover (Off Foul: 6)"
      77-79: 2, 5-10 Assist
      80-99: "Basket (3P: 2, 7-10) [A: 80-95]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-06: "Turnover (Steal: 6-8)"
      07-16: Foul while shooting
      17-38: Missed
      39-44: Foul
      45-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 70
    "!": no
