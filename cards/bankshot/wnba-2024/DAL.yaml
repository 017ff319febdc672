format: 1
for: bankshot
id: DAL
name: Dallas Wings
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.9
home edge: 0.2
swing bonus: 6
stays: Monique Billings (1 of 2), Morgan Bertsch (2 of 2), Odyssey Sims (2 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 202
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
      07-64: "G Missed (3P: 2, 6-8)"
      65-73: G Foul while shooting
      74-75: "G Turnover (Off Foul: 6)"
      76-89: G Assist
      90-99: "10-11 Basket (3P: 2, 6-8) [A: 90-99]"
    Off Reb: 2
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-26
    3PM: 27-60
    2PM: 61-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-28: Foul while shooting
      29-47: Missed
      48-52: Foul
      53-62: Block
      63-99: "Basket [A: 63-84]"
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
      07-26: "G Missed (3P: 11)"
      27-45: G Foul while shooting
      46-63: "G Turnover (Off Foul: 6)"
      64-79: 7-10 Assist
      80-99: "Basket (3P: 12%39) [A: 80-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: none
    2PG: 00-38
    3PM: 39
    2PM: 40-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-28: Foul while shooting
      29-38: Missed
      39-49: Foul
      50-65: Block
      66-99: "Basket [A: 66-86]"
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
      07-43: "G Missed (3P: 2, 7-12)"
      44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-97: 6-11 Assist
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 14
    3PG: 00-09
    2PG: 10-26
    3PM: 27-62
    2PM: 63-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-32: Foul while shooting
      33-43: Missed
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
      07-47: "G Missed (3P: 2, 9-10)"
      48-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-79: 6-8 Assist
      80-99: "Basket (3P: 11-12) [A: 80-98]"
    Off Reb: 8
    Def Reb: 8
    Assist: 13
    3PG: 00-01
    2PG: 02-31
    3PM: 32-42
    2PM: 43-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-35: Foul while shooting
      36-38: Missed
      39-52: Foul
      53-71: Block
      72-99: "Basket [A: 72-88]"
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
      07-57: "G Missed (3P: 7-11)"
      58: G Foul while shooting
      59-90: "5-9 Turnover (Off Foul: 6)"
      91-95: Assist
      96-99: "Basket (3P: 2, 8-10) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-06
    2PG: 07-24
    3PM: 25-58
    2PM: 59-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-28: Foul while shooting
      29-47: Missed
      48-54: Foul
      55-63: Block
      64-99: "Basket [A: 64-85]"
    INJ: 0
    "!": no
  - name: Maddy Siegrist
    G: 27
    GS: 13
    MP: 24
    leeway: -3
    Height: 6-2
    Scoring: 15.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 8-10)"
      52-56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-64: G Assist
      65-99: "8-10 Basket (3P: 10-11) [A: 65-99]"
    Off Reb: 6
    Def Reb: 2
    Assist: 7
    3PG: 00-02
    2PG: 03-34
    3PM: 35-48
    2PM: 49-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-13: Foul while shooting
      14-37: Missed
      38-39: Foul
      40-52: Block
      53-99: "Basket [A: 53-80]"
    INJ: 13
    "!": no
  - name: Monique Billings
    G: 24
    GS: 12
    MP: 25
    leeway: 1
    Height: 6-4
    Scoring: 13.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 9)"
      39-43: G Foul while shooting
      44-67: "G Turnover (Off Foul: 6)"
      68-85: 6-10 Assist
      86-99: "Basket (3P: 12) [A: 86-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 11
    3PG: 00
    2PG: 01-33
    3PM: 34-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-26: Foul while shooting
      27-39: Missed
      40-50: Foul
      51-64: Block
      65-99: "Basket [A: 65-85]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-19: "G Missed (3P: 11-12)"
      20-33: G Foul while shooting
      34-55: "G Turnover (Off Foul: 6)"
      56-82: 8-12 Assist
      83-99: "Basket [A: 83-99]"
    Off Reb: 9
    Def Reb: 6
    Assist: 11
    3PG: none
    2PG: 00-39
    3PM: 40-41
    2PM: 42-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 8-10)"
      10-23: Foul while shooting
      24-30: Missed
      31-42: Foul
      43-63: Block
      64-99: "Basket [A: 64-85]"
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
      07-48: "G Missed (3P: 6-8)"
      49-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-86: 7-11 Assist
      87-99: "Basket (3P: 7-10) [A: 87-99]"
    Off Reb: 5
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-29
    3PM: 30-57
    2PM: 58-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-32: Foul while shooting
      33-47: Missed
      48-61: Foul
      62-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 25
    "!": yes
  - name: Odyssey Sims
    position: G
    G: 9
    GS: 7
    MP: 34
    leeway: 0
    Height: 5-8
    Scoring: 19.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 8-10)"
      42-46: G Foul while shooting
      47: "G Turnover (Off Foul: 6)"
      48-58: G Assist
      59-99: "2, 9-10 Basket (3P: 7-8) [A: 59-99]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    3PG: 00-07
    2PG: 08-34
    3PM: 35-53
    2PM: 54-99
    DEFENSE:
      00-19: "Turnover (Steal: 2, 5-12)"
      20-23: Foul while shooting
      24-41: Missed
      42-45: Foul
      46-58: Block
      59-99: "Basket [A: 59-83]"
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
      07-47: "G Missed (3P: 2, 6-8)"
      48: G Foul while shooting
      49-72: "G Turnover (Off Foul: 6)"
      73-97: 9-12 Assist
      98-99: "Basket (3P: 2, 9-10) [A: 98-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    3PG: 00-05
    2PG: 06-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-23: Foul while shooting
      24-29: Missed
      30-40: Foul
      41-63: Block
      64-99: "Basket [A: 64-85]"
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
      07-42: "G Missed (3P: 8-12)"
      43: G Foul while shooting
      44-69: "5-12 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket (3P: 6-8) [A: 82-99]"
    Off Reb: 5
    Def Reb: 4
    Assist: 8
    3PG: 00-08
    2PG: 09-30
    3PM: 31-56
    2PM: 57-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-34: Foul while shooting
      35-38: Missed
      39-53: Foul
      54-71: Block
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
      07-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-74: "8-11 Turnover (Off Foul: 6)"
      75-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-06
    2PG: 07-24
    3PM: 25-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-12)"
      14-32: Foul while shooting
      33-50: Missed
      51-66: Foul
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
      07-53: "G Missed (3P: 9-11)"
      54-60: G Foul while shooting
      61-89: "2, 8-10 Turnover (Off Foul: 6)"
      90-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 6
    Def Reb: 6
    Assist: 10
    3PG: 00-02
    2PG: 03-28
    3PM: 29-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-11)"
      16-33: Foul while shooting
      34-47: Missed
      48-62: Foul
      63-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 37
    "!": no
