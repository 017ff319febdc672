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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-53: "G Missed (3P: 2, 7-10)"
      54-68: G Foul while shooting
      69-77: "G Turnover (Off Foul: 6)"
      78-88: 11 Assist
      89-99: "Basket (3P: 8-11) [A: 89-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 14
    3PG: 00-08
    2PG: 09-28
    3PM: 29-59
    2PM: 60-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10: Foul while shooting
      11-54: Missed
      55: Foul
      56-60: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-61: "G Missed (3P: 2, 7-12)"
      62-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-81: 8-12 Assist
      82-99: "Basket (3P: 8-12) [A: 82-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-62
    2PM: 63-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-21: Foul while shooting
      22-43: Missed
      44-50: Foul
      51-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-04: G Foul
      05-30: "G Missed (3P: 7-12)"
      31-45: G Foul while shooting
      46-52: "G Turnover (Off Foul: 6)"
      53-66: G Assist
      67-99: "12 Basket (3P: 9-10) [A: 67-89]"
    Off Reb: 5
    Def Reb: 5
    Assist: 7
    3PG: 00-06
    2PG: 07-39
    3PM: 40-62
    2PM: 63-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-10)"
      10-15: Foul while shooting
      16-48: Missed
      49-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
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
      06-26: "G Missed (3P: 10-11)"
      27-41: G Foul while shooting
      42-64: "G Turnover (Off Foul: 6)"
      65-84: 8-10 Assist
      85-99: "Basket (3P: 11) [A: 85-94]"
    Off Reb: 9
    Def Reb: 7
    Assist: 18
    3PG: 00-01
    2PG: 02-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-10)"
      12-27: Foul while shooting
      28-47: Missed
      48-56: Foul
      57-71: Block
      72-99: "Basket [A: 72-86]"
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
      45-59: G Foul while shooting
      60-78: "3-12 Turnover (Off Foul: 6)"
      79-82: Assist
      83-99: "Basket (3P: 8-12) [A: 83-93]"
    Off Reb: 4
    Def Reb: 4
    Assist: 22
    3PG: 00-10
    2PG: 11-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-16: Foul while shooting
      17-57: Missed
      58-59: Foul
      60-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-52: "G Missed (3P: 8-11)"
      53-56: G Foul while shooting
      57-68: "G Turnover (Off Foul: 6)"
      69-79: 7-11 Assist
      80-99: "Basket (3P: 9-11) [A: 80-93]"
    Off Reb: 9
    Def Reb: 6
    Assist: 7
    3PG: 00-05
    2PG: 06-30
    3PM: 31-50
    2PM: 51-99
    DEFENSE:
      00-19: "Turnover (Steal: 3-12)"
      20-38: Foul while shooting
      39-48: Missed
      49-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-47: "G Missed (3P: 6-11)"
      48-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-81: 3-11 Assist
      82-99: "Basket (3P: 2, 6-8) [A: 82-94]"
    Off Reb: 2
    Def Reb: 2
    Assist: 13
    3PG: 00-11
    2PG: 12-29
    3PM: 30-68
    2PM: 69-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-11)"
      10: Foul while shooting
      11-49: Missed
      50: Foul
      51-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-36: "G Missed (3P: 7-11)"
      37-40: G Foul while shooting
      41-67: "2, 5-12 Turnover (Off Foul: 6)"
      68-84: Assist
      85-99: "Basket (3P: 8-11) [A: 85-95]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-08
    2PG: 09-33
    3PM: 34-57
    2PM: 58-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-37: Foul while shooting
      38-45: Missed
      46-58: Foul
      59-77: Block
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
      05-49: "G Missed (3P: 6-11)"
      50: G Foul while shooting
      51-85: "7-10 Turnover (Off Foul: 6)"
      86-91: Assist
      92-99: "Basket (3P: 7-11) [A: 92-97]"
    Off Reb: 3
    Def Reb: 3
    Assist: 19
    3PG: 00-11
    2PG: 12-24
    3PM: 25-70
    2PM: 71-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 5-10)"
      13-14: Foul while shooting
      15-55: Missed
      56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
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
      05-47: "G Missed (3P: 6-8)"
      48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-76: 2, 5-12 Assist
      77-99: "Basket (3P: 10-12) [A: 77-92]"
    Off Reb: 3
    Def Reb: 2
    Assist: 12
    3PG: 00-04
    2PG: 05-32
    3PM: 33-54
    2PM: 55-99
    DEFENSE:
      00-16: "Turnover (Steal: 4-12)"
      17-26: Foul while shooting
      27-48: Missed
      49-54: Foul
      55-69: Block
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 7-8)"
      39-49: G Foul while shooting
      50-66: "G Turnover (Off Foul: 6)"
      67-80: 8-12 Assist
      81-99: "Basket (3P: 10-11) [A: 81-93]"
    Off Reb: 5
    Def Reb: 4
    Assist: 16
    3PG: 00-03
    2PG: 04-33
    3PM: 34-49
    2PM: 50-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-10)"
      14-36: Foul while shooting
      37-52: Missed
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
    Height: 6-5
    Scoring: 14.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-74: "G Missed (3P: 2-12)"
      75-80: G Foul while shooting
      81-83: "G Turnover (Off Foul: 6)"
      84-86: G Assist
      87-99: "11-12 Basket (3P: 2-12) [A: 87-95]"
    Off Reb: 2
    Def Reb: 3
    Assist: 6
    3PG: 00-20
    2PG: 21-24
    3PM: 25-92
    2PM: 93-99
    DEFENSE:
      00-15: "Turnover (Steal: 4-11)"
      16-34: Foul while shooting
      35-60: Missed
      61-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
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
      06-70: "2, 5-12 Missed (3P: 6-10)"
      71: Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-83: Assist
      84-99: "Basket (3P: 2, 8-10) [A: 84-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 14
    3PG: 00-08
    2PG: 09-26
    3PM: 27-66
    2PM: 67-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-12)"
      15-22: Foul while shooting
      23-59: Missed
      60-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
      05-27: "G Missed (3P: 12)"
      28-48: G Foul while shooting
      49-65: "G Turnover (Off Foul: 6)"
      66-89: 10-11 Assist
      90-99: "Basket [A: 90-96]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-35
    3PM: 36
    2PM: 37-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-31: Foul while shooting
      32-34: Missed
      35-48: Foul
      49-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-12: "G Missed (3P: 9)"
      13-33: G Foul while shooting
      34-54: "G Turnover (Off Foul: 6)"
      55-67: G Assist
      68-99: "9-10 Basket [A: 68-89]"
    Off Reb: 8
    Def Reb: 7
    Assist: 9
    3PG: 00
    2PG: 01-45
    3PM: 46
    2PM: 47-99
    DEFENSE:
      00-10: "Turnover (Steal: 7-12)"
      11: Foul while shooting
      12-54: Missed
      55-60: Block
      61-99: "Basket [A: 61-80]"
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
      05-43: "G Missed (3P: 6-11)"
      44-51: G Foul while shooting
      52-57: "G Turnover (Off Foul: 6)"
      58-97: 2, 7-12 Assist
      98-99: "Basket (3P: 7-8) [A: 98]"
    Off Reb: 5
    Def Reb: 6
    Assist: 18
    3PG: 00-07
    2PG: 08-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 6-8)"
      09: Foul while shooting
      10-25: Missed
      26: Foul
      27-60: Block
      61-99: "Basket [A: 61-80]"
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
      00-05: G Foul
      06-62: "G Missed (3P: 5-12)"
      63-72: G Foul while shooting
      73-82: "2, 5-10 Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98]"
    Off Reb: 3
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-24
    3PM: 25-78
    2PM: 79-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-14: Foul while shooting
      15-53: Missed
      54-56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-60: "G Missed (3P: 3-11)"
      61-68: G Foul while shooting
      69-76: "G Turnover (Off Foul: 6)"
      77-78: G Assist
      79-99: "12 Basket (3P: 2, 7-10) [A: 79-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 11
    3PG: 00-13
    2PG: 14-27
    3PM: 28-80
    2PM: 81-99
    DEFENSE:
      00-08: "Turnover (Steal: 6-8)"
      09-18: Foul while shooting
      19-35: Missed
      36-41: Foul
      42-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
