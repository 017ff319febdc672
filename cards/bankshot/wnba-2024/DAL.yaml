format: 1
for: bankshot
id: DAL
name: Dallas Wings
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.9
home edge: 0.5
stays: Monique Billings (1 of 2), Morgan Bertsch (2 of 2), Odyssey Sims (2 of 2)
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
      07-60: "G Missed (3P: 7-10)"
      61-68: G Foul while shooting
      69-75: "G Turnover (Off Foul: 6)"
      76-88: G Assist
      89-99: "9-10 Basket (3P: 6-8) [A: 89-98]"
    Off Reb: 3
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-29: Foul while shooting
      30-47: Missed
      48-53: Foul
      54-64: Block
      65-99: "Basket [A: 65-85]"
    INJ: 2
    "!": no
  - name: Teaira McCowan
    position: C
    G: 39
    GS: 38
    MP: 25
    leeway: 2
    Height: 6-7
    Scoring: 18.4
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-24: "G Missed (3P: 12)"
      25-43: G Foul while shooting
      44-63: "G Turnover (Off Foul: 6)"
      64-77: 7-12 Assist
      78-99: "Basket (3P: 12%24) [A: 78-99]"
    Off Reb: 11
    Def Reb: 8
    Assist: 9
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-31: Foul while shooting
      32-40: Missed
      41-54: Foul
      55-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 1
    "!": yes
  - name: Jacy Sheldon
    position: G
    G: 40
    GS: 26
    MP: 23
    leeway: -2
    Height: 5-10
    Scoring: 9.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 6-10)"
      46: G Foul while shooting
      47-68: "G Turnover (Off Foul: 6)"
      69-96: 5-9 Assist
      97-99: "Basket (3P: 6-8) [A: 97-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-30: Foul while shooting
      31-43: Missed
      44-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 0
    "!": no
  - name: Natasha Howard
    G: 27
    GS: 26
    MP: 31
    leeway: 3
    Height: 6-2
    Scoring: 22.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 9-11)"
      47-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-81: 2, 9-10 Assist
      82-99: "Basket (3P: 11-12) [A: 82-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 13
    3PG: 00-01
    2PG: 02-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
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
    leeway: -1
    Height: 5-10
    Scoring: 8.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-61: "G Missed (3P: 7-11)"
      62: G Foul while shooting
      63-90: "2, 7-12 Turnover (Off Foul: 6)"
      91-94: Assist
      95-99: "Basket (3P: 7-8) [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-06
    2PG: 07-24
    3PM: 25-58
    2PM: 59-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-23: Foul while shooting
      24-46: Missed
      47-50: Foul
      51-60: Block
      61-99: "Basket [A: 61-84]"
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
      07-51: "G Missed (3P: 8-10)"
      52-55: G Foul while shooting
      56: "G Turnover (Off Foul: 6)"
      57-60: G Assist
      61-99: "8-11 Basket (3P: 9) [A: 61-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 7
    3PG: 00-02
    2PG: 03-34
    3PM: 35-48
    2PM: 49-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10: Foul while shooting
      11-37: Missed
      38: Foul
      39-51: Block
      52-99: "Basket [A: 52-80]"
    INJ: 13
    "!": no
  - name: Monique Billings
    G: 24
    GS: 12
    MP: 25
    leeway: 0
    Height: 6-4
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 11-12)"
      41-44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-81: 2, 5-12 Assist
      82-99: "Basket (3P: 12%66) [A: 82-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-36
    2PM: 37-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-27: Foul while shooting
      28-39: Missed
      40-51: Foul
      52-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 16
    "!": no
  - name: Kalani Brown
    position: C
    G: 39
    GS: 2
    MP: 13
    leeway: -2
    Height: 6-7
    Scoring: 17
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-18: "G Missed (3P: 11-12)"
      19-29: G Foul while shooting
      30-54: "G Turnover (Off Foul: 6)"
      55-82: 6-8 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-39
    3PM: 40-41
    2PM: 42-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-24: Foul while shooting
      25-31: Missed
      32-45: Foul
      46-66: Block
      67-99: "Basket [A: 67-86]"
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
      00-07: G Foul
      08-48: "G Missed (3P: 2, 6-8)"
      49-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-84: 7-11 Assist
      85-99: "Basket (3P: 2, 7-10) [A: 85-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-28: Foul while shooting
      29-44: Missed
      45-55: Foul
      56-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 25
    "!": yes
  - name: Odyssey Sims
    position: G
    G: 9
    GS: 7
    MP: 34
    leeway: -1
    Height: 5-8
    Scoring: 19.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 2, 8-10)"
      41-43: G Foul while shooting
      44-51: "G Turnover (Off Foul: 6)"
      52-59: G Assist
      60-99: "9-10 Basket (3P: 7-8) [A: 60-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-18: "Turnover (Steal: 4-11)"
      19: Foul while shooting
      20-39: Missed
      40: Foul
      41-56: Block
      57-99: "Basket [A: 57-82]"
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
      07-47: "G Missed (3P: 2, 7-10)"
      48: G Foul while shooting
      49-75: "G Turnover (Off Foul: 6)"
      76-97: 10-12 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: 00-05
    2PG: 06-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-8)"
      09-19: Foul while shooting
      20-28: Missed
      29-37: Foul
      38-61: Block
      62-99: "Basket [A: 62-84]"
    INJ: 18
    "!": no
  - name: Jaelyn Brown
    position: G/F
    G: 14
    GS: 1
    MP: 10
    leeway: -1
    Height: 6-1
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 8-12)"
      45: G Foul while shooting
      46-72: "6-12 Turnover (Off Foul: 6)"
      73-81: Assist
      82-99: "Basket (3P: 6-8) [A: 82-99]"
    Off Reb: 6
    Def Reb: 4
    Assist: 8
    3PG: 00-08
    2PG: 09-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-33: Foul while shooting
      34: Missed
      35-49: Foul
      50-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-69: "3-12 Missed (3P: 7-11)"
      70: Foul while shooting
      71-83: "Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-24
    3PM: 25-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-34: Foul while shooting
      35-51: Missed
      52-69: Foul
      70-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-57: "G Missed (3P: 9-11)"
      58-63: G Foul while shooting
      64-88: "7-8 Turnover (Off Foul: 6)"
      89-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-31: Foul while shooting
      32-45: Missed
      46-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 37
    "!": no
