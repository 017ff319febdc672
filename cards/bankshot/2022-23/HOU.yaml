format: 1
for: bankshot
id: HOU
name: Houston Rockets
season: t1
games: 82
Fast Break Defense: 1
Press: Z
Pace: -1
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 2, 7-10)"
      52-67: G Foul while shooting
      68-76: "G Turnover (Off Foul: 6)"
      77-88: 10-11 Assist
      89-99: "Basket (3P: 8-12) [A: 89-96]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10: Foul while shooting
      11-51: Missed
      52-57: Block
      58-99: "Basket [A: 58-76]"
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
      05-63: "G Missed (3P: 2, 7-12)"
      64-70: G Foul while shooting
      71-77: "G Turnover (Off Foul: 6)"
      78-83: 11-12 Assist
      84-99: "Basket (3P: 8-12) [A: 84-95]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 6-8)"
      08-20: Foul while shooting
      21-39: Missed
      40-47: Foul
      48-65: Block
      66-99: "Basket [A: 66-80]"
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
      05-31: "G Missed (3P: 7-12)"
      32-45: G Foul while shooting
      46-51: "G Turnover (Off Foul: 6)"
      52-64: G Assist
      65-99: "11-12 Basket (3P: 9-10) [A: 65-91]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-15: Foul while shooting
      16-45: Missed
      46-49: Foul
      50-61: Block
      62-99: "Basket [A: 62-78]"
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
      00-04: G Foul
      05-24: "G Missed (3P: 10-12)"
      25-40: G Foul while shooting
      41-63: "G Turnover (Off Foul: 6)"
      64-83: 8-11 Assist
      84-99: "Basket (3P: 11) [A: 84-95]"
    Off Reb: 9
    Def Reb: 7
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-26: Foul while shooting
      27-44: Missed
      45-53: Foul
      54-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-43: "G Missed (3P: 2, 7-10)"
      44-57: G Foul while shooting
      58-75: "G Turnover (Off Foul: 6)"
      76-79: 7-12 Assist
      80-99: "Basket (3P: 8-12) [A: 80-93]"
    Off Reb: 4
    Def Reb: 4
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-12)"
      14-16: Foul while shooting
      17-54: Missed
      55-56: Foul
      57-61: Block
      62-99: "Basket [A: 62-78]"
    INJ: 23
    "!": no
  - name: Tari Eason
    position: PF
    G: 82
    GS: 5
    MP: 22
    Height: 6-8
    Scoring: 17.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 8-11)"
      54-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-77: 6-11 Assist
      78-99: "Basket (3P: 9-11) [A: 78-93]"
    Off Reb: 9
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-12)"
      21-40: Foul while shooting
      41-45: Missed
      46-56: Foul
      57-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 0
    "!": yes
  - name: Eric Gordon
    position: SG
    G: 47
    GS: 47
    MP: 30
    Height: 6-3
    Scoring: 17.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 6-11)"
      50-56: G Foul while shooting
      57-66: "G Turnover (Off Foul: 6)"
      67-80: G Assist
      81-99: "Basket (3P: 7-10) [A: 81-94]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10: Foul while shooting
      11-45: Missed
      46: Foul
      47-57: Block
      58-99: "Basket [A: 58-76]"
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
      05-36: "G Missed (3P: 2, 7-10)"
      37-41: G Foul while shooting
      42-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-84: Assist
      85-99: "Basket (3P: 8-12) [A: 85-96]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-11)"
      13-34: Foul while shooting
      35-41: Missed
      42-54: Foul
      55-74: Block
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
      00-04: G Foul
      05-49: "G Missed (3P: 6-11)"
      50: G Foul while shooting
      51-86: "7-10 Turnover (Off Foul: 6)"
      87-91: Assist
      92-99: "Basket (3P: 7-12) [A: 92-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-10)"
      13-15: Foul while shooting
      16-52: Missed
      53: Foul
      54-60: Block
      61-99: "Basket [A: 61-78]"
    INJ: 25
    "!": no
  - name: Josh Christopher
    position: SG
    G: 64
    GS: 2
    MP: 12
    Height: 6-4
    Scoring: 18.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 6-8)"
      49: G Foul while shooting
      50-64: "G Turnover (Off Foul: 6)"
      65-77: 2, 5-10 Assist
      78-99: "Basket (3P: 10-12) [A: 78-93]"
    Off Reb: 3
    Def Reb: 2
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-27: Foul while shooting
      28-46: Missed
      47-52: Foul
      53-68: Block
      69-99: "Basket [A: 69-82]"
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
      05-37: "G Missed (3P: 8-10)"
      38-50: G Foul while shooting
      51-69: "G Turnover (Off Foul: 6)"
      70-80: 9-11 Assist
      81-99: "Basket (3P: 10-12) [A: 81-94]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-11)"
      14-36: Foul while shooting
      37-51: Missed
      52-64: Foul
      65-75: Block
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "G Missed (3P: 2-12)"
      74-81: G Foul while shooting
      82-83: "G Turnover (Off Foul: 6)"
      84-90: 2, 7-12 Assist
      91-99: "Basket (3P: 2-12) [A: 91-97]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-16: "Turnover (Steal: 3-12)"
      17-37: Foul while shooting
      38-56: Missed
      57-68: Foul
      69-75: Block
      76-99: "Basket [A: 76-86]"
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
      00-04: G Foul
      05-67: "4-12 Missed (3P: 6-12)"
      68: Foul while shooting
      69: "Turnover (Off Foul: 6)"
      70-83: Assist
      84-99: "Basket (3P: 8-11) [A: 84-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-12)"
      16-20: Foul while shooting
      21-56: Missed
      57-59: Foul
      60-63: Block
      64-99: "Basket [A: 64-79]"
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
      00-04: G Foul
      05-22: "G Missed (3P: 12)"
      23-41: G Foul while shooting
      42-61: "G Turnover (Off Foul: 6)"
      62-88: 9-12 Assist
      89-99: "Basket [A: 89-96]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-31: Foul while shooting
      32-34: Missed
      35-47: Foul
      48-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 51
    "!": no
  - name: Boban Marjanović
    position: C
    G: 31
    GS: 0
    MP: 6
    Height: 7-4
    Scoring: 22.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-15: "G Missed (3P: 11-12)"
      16-35: G Foul while shooting
      36-59: "G Turnover (Off Foul: 6)"
      60-68: G Assist
      69-99: "10-12 Basket [A: 69-91]"
    Off Reb: 7
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11: Foul while shooting
      12-52: Missed
      53: Foul
      54-58: Block
      59-99: "Basket [A: 59-77]"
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
      05-43: "G Missed (3P: 5-9)"
      44-46: G Foul while shooting
      47-52: "G Turnover (Off Foul: 6)"
      53-97: 6-10 Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09: Foul while shooting
      10-23: Missed
      24: Foul
      25-57: Block
      58-99: "Basket [A: 58-76]"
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
      05-49: "G Missed (3P: 5-12)"
      50-60: G Foul while shooting
      61-70: "G Turnover (Off Foul: 6)"
      71-95: 8-11 Assist
      96-99: "Basket (3P: 2, 7-12) [A: 96-98]"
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
      09-48: Missed
      49: Foul
      50-56: Block
      57-99: "Basket [A: 57-75]"
    INJ: 70
    "!": no
  - name: Darius Days
    position: SF
    G: 4
    GS: 0
    MP: 6
    Height: 6-7
    Scoring: 17.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 3-12)"
      60-68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-78: G Assist
      79-99: "12 Basket (3P: 2, 7-10) [A: 79-94]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-07: "Turnover (Steal: 6-8)"
      08-22: Foul while shooting
      23-30: Missed
      31-38: Foul
      39-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
