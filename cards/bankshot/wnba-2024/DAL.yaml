format: 1
for: bankshot
id: DAL
name: Dallas Wings
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.9
home edge: 0.3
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
      00-07: G Foul
      08-66: "G Missed (3P: 2, 6-8)"
      67-74: G Foul while shooting
      75-79: "G Turnover (Off Foul: 6)"
      80-89: G Assist
      90-99: "10-11 Basket (3P: 6-8) [A: 90-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-29: Foul while shooting
      30-51: Missed
      52-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 2
    "!": no
  - name: Teaira McCowan
    position: C
    G: 39
    GS: 38
    MP: 25
    leeway: -1
    Height: 6-7
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-29: "G Missed (3P: 12)"
      30-46: G Foul while shooting
      47-63: "G Turnover (Off Foul: 6)"
      64-77: 7-12 Assist
      78-99: "Basket (3P: 12%30) [A: 78-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-30: Foul while shooting
      31-41: Missed
      42-53: Foul
      54-70: Block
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
      07-42: "G Missed (3P: 7-12)"
      43: G Foul while shooting
      44-64: "G Turnover (Off Foul: 6)"
      65-97: 6-11 Assist
      98-99: "Basket (3P: 6-8) [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-33: Foul while shooting
      34-47: Missed
      48-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 0
    "!": no
  - name: Natasha Howard
    G: 27
    GS: 26
    MP: 31
    leeway: 2
    Height: 6-2
    Scoring: 22.6
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 9-11)"
      49-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-78: 2, 6-8 Assist
      79-99: "Basket (3P: 11) [A: 79-98]"
    Off Reb: 8
    Def Reb: 7
    Assist: 13
    3PG: 00-01
    2PG: 02-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-31: Foul while shooting
      32-40: Missed
      41-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-88]"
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
      00-06: G Foul
      07-62: "G Missed (3P: 7-11)"
      63: G Foul while shooting
      64-92: "7-11 Turnover (Off Foul: 6)"
      93-95: Assist
      96-99: "Basket (3P: 7-8) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-06
    2PG: 07-24
    3PM: 25-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-12)"
      18-25: Foul while shooting
      26-47: Missed
      48-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-86]"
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
      07-49: "G Missed (3P: 7-8)"
      50-51: G Foul while shooting
      52: "G Turnover (Off Foul: 6)"
      53-62: G Assist
      63-99: "2, 8-10 Basket (3P: 9) [A: 63-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 7
    3PG: 00-02
    2PG: 03-34
    3PM: 35-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11: Foul while shooting
      12-44: Missed
      45: Foul
      46-55: Block
      56-99: "Basket [A: 56-82]"
    INJ: 13
    "!": no
  - name: Monique Billings
    G: 24
    GS: 12
    MP: 25
    leeway: 3
    Height: 6-4
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-37: "G Missed (3P: 11-12)"
      38-42: G Foul while shooting
      43-66: "G Turnover (Off Foul: 6)"
      67-82: 2, 5-10 Assist
      83-99: "Basket (3P: 12%45) [A: 83-99]"
    Off Reb: 8
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-25: Foul while shooting
      26-42: Missed
      43-53: Foul
      54-67: Block
      68-99: "Basket [A: 68-86]"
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
      07-23: "G Missed (3P: 11-12)"
      24-35: G Foul while shooting
      36-59: "G Turnover (Off Foul: 6)"
      60-81: 8-10 Assist
      82-99: "Basket [A: 82-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 11
    2PG: 00-39
    3PM: 40-41
    2PM: 42-99
    DEFENSE:
      00-08: "Turnover (Steal: 8-10)"
      09-23: Foul while shooting
      24-35: Missed
      36-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-86]"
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
      07-51: "G Missed (3P: 6-8)"
      52-62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-84: 2, 7-10 Assist
      85-99: "Basket (3P: 7-12) [A: 85-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-29: Foul while shooting
      30-47: Missed
      48-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-87]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 8-10)"
      42-49: G Foul while shooting
      50-52: "G Turnover (Off Foul: 6)"
      53-61: G Assist
      62-99: "10-12 Basket (3P: 9-12) [A: 62-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-23: Foul while shooting
      24-50: Missed
      51-53: Foul
      54-62: Block
      63-99: "Basket [A: 63-84]"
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
      07-53: "G Missed (3P: 2, 7-10)"
      54: G Foul while shooting
      55-80: "3-11 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 10
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-07: "Turnover (Steal: 2, 9-10)"
      08-20: Foul while shooting
      21-27: Missed
      28-38: Foul
      39-65: Block
      66-99: "Basket [A: 66-86]"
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
      00-06: G Foul
      07-41: "G Missed (3P: 8-12)"
      42: G Foul while shooting
      43-67: "4-12 Turnover (Off Foul: 6)"
      68-85: Assist
      86-99: "Basket (3P: 6-8) [A: 86-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 8
    3PG: 00-08
    2PG: 09-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-34: Foul while shooting
      35: Missed
      36-50: Foul
      51-78: Block
      79-99: "Basket [A: 79-91]"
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
      07-61: "G Missed (3P: 7-11)"
      62: G Foul while shooting
      63-71: "7-12 Turnover (Off Foul: 6)"
      72-97: Assist
      98-99: "Basket (3P: 8-10) [A: 98-99]"
    Off Reb: 1
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-24
    3PM: 25-57
    2PM: 58-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-11)"
      13-34: Foul while shooting
      35-53: Missed
      54-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-90]"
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
    Off Reb: 6
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-31: Foul while shooting
      32-50: Missed
      51-63: Foul
      64-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 37
    "!": no
