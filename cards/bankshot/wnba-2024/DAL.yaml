format: 1
for: bankshot
id: DAL
name: Dallas Wings
season: WNBA 2024
games: 40
stays: Monique Billings (1 of 2), Odyssey Sims (2 of 2), Morgan Bertsch (2 of 2)
Fast Break Defense: 1
Pace: 0
stand_in:
  G: 40
  GS: 40
  MP: 202
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-41: "G Missed (3P: 8-11)"
    42-51: G Foul while shooting
    52-68: "G Turnover (Off Foul: 6)"
    69-79: 2, 5-12 Assist
    80-99: "Basket (3P: 9-11) [A: 80-93]"
  Off Reb: 5
  Def Reb: 4
  Assist: 14
  3PG: 00-05
  2PG: 06-30
  3PM: 31-51
  2PM: 52-99
  DEFENSE:
    00-12: "Turnover (Steal: 7-12)"
    13-23: Foul while shooting
    24-48: Missed
    49-53: Foul
    54-65: Block
    66-99: "Basket [A: 66-89]"
  INJ: 0
  "!": no
players:
  - name: Arike Ogunbowale
    position: G
    G: 38
    GS: 38
    MP: 39
    leeway: 6
    Height: 5-8
    Scoring: 22.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 2, 6-8)"
      60-69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-89: G Assist
      90-99: "10-11 Basket (3P: 2, 6-8) [A: 90-97]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-20: "Turnover (Steal: 4-12)"
      21-27: Foul while shooting
      28-49: Missed
      50-54: Foul
      55-64: Block
      65-99: "Basket [A: 65-85]"
    INJ: 2
    "!": no
  - name: Teaira McCowan
    position: C
    G: 39
    GS: 38
    MP: 25
    leeway: 0
    Height: 6-7
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-23: "G Missed (3P: 12)"
      24-40: G Foul while shooting
      41-63: "G Turnover (Off Foul: 6)"
      64-77: 7-12 Assist
      78-99: "Basket (3P: 12%29) [A: 78-96]"
    Off Reb: 11
    Def Reb: 8
    Assist: 9
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-29: Foul while shooting
      30-42: Missed
      43-54: Foul
      55-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 1
    "!": yes
  - name: Jacy Sheldon
    position: G
    G: 40
    GS: 26
    MP: 23
    leeway: 0
    Height: 5-10
    Scoring: 9.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 7-12)"
      44: G Foul while shooting
      45-65: "G Turnover (Off Foul: 6)"
      66-94: 5-10 Assist
      95-99: "Basket (3P: 8-11) [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13-31: Foul while shooting
      32-46: Missed
      47-60: Foul
      61-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 0
    "!": no
  - name: Natasha Howard
    G: 27
    GS: 26
    MP: 31
    leeway: 4
    Height: 6-2
    Scoring: 22.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 9-11)"
      44-53: G Foul while shooting
      54-66: "G Turnover (Off Foul: 6)"
      67-83: 7-8 Assist
      84-99: "Basket (3P: 11-12) [A: 84-96]"
    Off Reb: 8
    Def Reb: 8
    Assist: 13
    3PG: 00-01
    2PG: 02-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-30: Foul while shooting
      31-40: Missed
      41-51: Foul
      52-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 13
    "!": yes
  - name: Sevgi Uzun
    position: G
    G: 40
    GS: 19
    MP: 21
    leeway: -2
    Height: 5-10
    Scoring: 8.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 7-12)"
      59: G Foul while shooting
      60-91: "6-10 Turnover (Off Foul: 6)"
      92: Assist
      93-99: "Basket (3P: 2, 8-10) [A: 93-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-06
    2PG: 07-24
    3PM: 25-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-24: Foul while shooting
      25-48: Missed
      49-53: Foul
      54-62: Block
      63-99: "Basket [A: 63-84]"
    INJ: 0
    "!": no
  - name: Maddy Siegrist
    G: 27
    GS: 13
    MP: 24
    leeway: -2
    Height: 6-2
    Scoring: 15.7
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-50: "G Missed (3P: 7-8)"
      51-54: G Foul while shooting
      55: "G Turnover (Off Foul: 6)"
      56-62: G Assist
      63-99: "2, 8-10 Basket (3P: 9) [A: 63-95]"
    Off Reb: 6
    Def Reb: 2
    Assist: 7
    3PG: 00-02
    2PG: 03-34
    3PM: 35-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-10)"
      10-13: Foul while shooting
      14-41: Missed
      42-44: Foul
      45-55: Block
      56-99: "Basket [A: 56-82]"
    INJ: 13
    "!": no
  - name: Monique Billings
    G: 24
    GS: 12
    MP: 25
    leeway: -1
    Height: 6-4
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 11-12)"
      36-43: G Foul while shooting
      44-65: "G Turnover (Off Foul: 6)"
      66-86: 6-10 Assist
      87-99: "Basket (3P: 12%79) [A: 87-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-36
    2PM: 37-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 6-8)"
      12-24: Foul while shooting
      25-42: Missed
      43-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 16
    "!": no
  - name: Kalani Brown
    position: C
    G: 39
    GS: 2
    MP: 13
    leeway: -3
    Height: 6-7
    Scoring: 17
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-21: "G Missed (3P: 9)"
      22-31: G Foul while shooting
      32-57: "G Turnover (Off Foul: 6)"
      58-76: 7-10 Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-39
    3PM: 40-41
    2PM: 42-99
    DEFENSE:
      00-08: "Turnover (Steal: 9-12)"
      09-22: Foul while shooting
      23-32: Missed
      33-43: Foul
      44-64: Block
      65-99: "Basket [A: 65-85]"
    INJ: 1
    "!": yes
  - name: Satou Sabally
    G: 15
    GS: 15
    MP: 34
    leeway: 5
    Height: 6-4
    Scoring: 20.5
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 6-8)"
      44-55: G Foul while shooting
      56-66: "G Turnover (Off Foul: 6)"
      67-81: 6-12 Assist
      82-99: "Basket (3P: 2, 7-10) [A: 82-97]"
    Off Reb: 5
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-29: Foul while shooting
      30-47: Missed
      48-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 25
    "!": yes
  - name: Odyssey Sims
    position: G
    G: 9
    GS: 7
    MP: 34
    leeway: 4
    Height: 5-8
    Scoring: 19.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 2, 8-10)"
      44-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-65: G Assist
      66-99: "11 Basket (3P: 7-8) [A: 66-95]"
    Off Reb: 1
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-21: Foul while shooting
      22-44: Missed
      45-46: Foul
      47-59: Block
      60-99: "Basket [A: 60-83]"
    INJ: 31
    "!": no
  - name: Stephanie Soares
    position: C
    G: 22
    GS: 3
    MP: 8
    leeway: -2
    Height: 6-6
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 2, 7-10)"
      50: G Foul while shooting
      51-79: "G Turnover (Off Foul: 6)"
      80-97: Assist
      98-99: "Basket (3P: 9-11) [A: 98-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 9-10)"
      09-18: Foul while shooting
      19-31: Missed
      32-39: Foul
      40-60: Block
      61-99: "Basket [A: 61-84]"
    INJ: 18
    "!": no
  - name: Jaelyn Brown
    position: G/F
    G: 14
    GS: 1
    MP: 10
    leeway: -2
    Height: 6-1
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-12)"
      49: G Foul while shooting
      50-78: "7-11 Turnover (Off Foul: 6)"
      79-81: Assist
      82-99: "Basket (3P: 6-8) [A: 82-98]"
    Off Reb: 5
    Def Reb: 4
    Assist: 8
    3PG: 00-08
    2PG: 09-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-29: Foul while shooting
      30-35: Missed
      36-48: Foul
      49-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 26
    "!": no
  - name: Lou Lopez Sénéchal
    position: G
    G: 27
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-1
    Scoring: 8.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-75: "4-11 Missed (3P: 2, 7-10)"
      76: Foul while shooting
      77-90: "Turnover (Off Foul: 6)"
      91-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-24
    3PM: 25-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-31: Foul while shooting
      32-52: Missed
      53-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 13
    "!": no
  - name: Morgan Bertsch
    position: SF
    G: 3
    GS: 0
    MP: 7
    leeway: -1
    Height: 6-1
    Scoring: 7.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 9-11)"
      56-61: G Foul while shooting
      62-89: "8-10 Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 10
    3PG: 00-02
    2PG: 03-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-31: Foul while shooting
      32-48: Missed
      49-62: Foul
      63-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 37
    "!": no
