format: 1
for: bankshot
id: LAS
name: Los Angeles Sparks
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -7.2
home edge: 0.5
stays: Crystal Dangerfield (1 of 2), Queen Egbo (3 of 3), Odyssey Sims (1 of 2)
Fast Break Defense: 1
Press: Z
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 201
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-42: "G Missed (3P: 2, 6-8)"
    43-53: G Foul while shooting
    54-71: "G Turnover (Off Foul: 6)"
    72-82: 8-12 Assist
    83-99: "Basket (3P: 7-8) [A: 83-94]"
  Off Reb: 2
  Def Reb: 5
  Assist: 13
  3PG: 00-07
  2PG: 08-29
  3PM: 30-55
  2PM: 56-99
  DEFENSE:
    00-13: "Turnover (Steal: 2, 7-12)"
    14-22: Foul while shooting
    23-51: Missed
    52-57: Foul
    58-67: Block
    68-99: "Basket [A: 68-90]"
  INJ: 0
  "!": no
players:
  - name: Dearica Hamby
    G: 40
    GS: 40
    MP: 34
    leeway: 3
    Height: 6-3
    Scoring: 20.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 9-12)"
      41-59: G Foul while shooting
      60-76: "2, 9-10 Turnover (Off Foul: 6)"
      77-94: Assist
      95-99: "Basket (3P: 10-11) [A: 95-99]"
    Off Reb: 5
    Def Reb: 11
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-26: Foul while shooting
      27-61: Missed
      62-66: Foul
      67-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 0
    "!": no
  - name: Rickea Jackson
    G: 40
    GS: 35
    MP: 29
    leeway: -1
    Height: 6-2
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-54: "G Missed (3P: 8-11)"
      55-62: G Foul while shooting
      63-72: "G Turnover (Off Foul: 6)"
      73-82: 6-12 Assist
      83-99: "Basket (3P: 9-11) [A: 83-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-06
    2PG: 07-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14: Foul while shooting
      15-51: Missed
      52: Foul
      53-63: Block
      64-99: "Basket [A: 64-85]"
    INJ: 0
    "!": no
  - name: Kia Nurse
    position: G
    G: 40
    GS: 27
    MP: 20
    leeway: 0
    Height: 6-0
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-60: "G Missed (3P: 5-10)"
      61-64: G Foul while shooting
      65-74: "G Turnover (Off Foul: 6)"
      75-85: 8-10 Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-13
    2PG: 14-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-28: Foul while shooting
      29-60: Missed
      61-72: Foul
      73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 0
    "!": no
  - name: Stephanie Talbot
    G: 37
    GS: 10
    MP: 16
    leeway: 1
    Height: 6-2
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 7-12)"
      42-43: G Foul while shooting
      44-66: "G Turnover (Off Foul: 6)"
      67-98: 9 Assist
      99: "Basket (3P: 8-10) [A: 99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-06
    2PG: 07-27
    3PM: 28-59
    2PM: 60-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-27: Foul while shooting
      28-41: Missed
      42-51: Foul
      52-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 3
    "!": no
  - name: Rae Burrell
    position: G/F
    G: 37
    GS: 7
    MP: 16
    leeway: 0
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 7-11)"
      43-69: G Foul while shooting
      70-81: "6-10 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket (3P: 2, 7-10) [A: 98-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-09
    2PG: 10-25
    3PM: 26-58
    2PM: 59-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-11)"
      23-40: Foul while shooting
      41-50: Missed
      51-65: Foul
      66-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 3
    "!": no
  - name: Aari McDonald
    position: G
    G: 26
    GS: 10
    MP: 22
    leeway: -1
    Height: 5-6
    Scoring: 15.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-43: "G Missed (3P: 7-11)"
      44-50: G Foul while shooting
      51-67: "G Turnover (Off Foul: 6)"
      68-87: 5-10 Assist
      88-99: "Basket (3P: 6-8) [A: 88-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 22
    3PG: 00-09
    2PG: 10-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-30: Foul while shooting
      31-48: Missed
      49-58: Foul
      59-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 14
    "!": no
  - name: Li Yueru
    position: C
    G: 38
    GS: 2
    MP: 14
    leeway: -3
    Height: 6-7
    Scoring: 14
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-44: "G Missed (3P: 9-10)"
      45-63: G Foul while shooting
      64-80: "G Turnover (Off Foul: 6)"
      81-95: 6-8 Assist
      96-99: "Basket (3P: 11-12) [A: 96-99]"
    Off Reb: 9
    Def Reb: 8
    Assist: 6
    3PG: 00-01
    2PG: 02-32
    3PM: 33-40
    2PM: 41-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-32: Foul while shooting
      33-52: Missed
      53-70: Foul
      71-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 2
    "!": yes
  - name: Azurá Stevens
    position: F/C
    G: 20
    GS: 19
    MP: 25
    leeway: 0
    Height: 6-6
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 2, 7-12)"
      55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-87: 7-12 Assist
      88-99: "Basket (3P: 7-10) [A: 88-99]"
    Off Reb: 5
    Def Reb: 11
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-9)"
      17-24: Foul while shooting
      25-43: Missed
      44-49: Foul
      50-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 20
    "!": no
  - name: Odyssey Sims
    position: G
    G: 15
    GS: 10
    MP: 26
    leeway: 2
    Height: 5-8
    Scoring: 14.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-42: "G Missed (3P: 2, 8-10)"
      43-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-87: 5-9 Assist
      88-99: "Basket (3P: 11-12) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-02
    2PG: 03-30
    3PM: 31-47
    2PM: 48-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-12)"
      16: Foul while shooting
      17-60: Missed
      61: Foul
      62-63: Block
      64-99: "Basket [A: 64-85]"
    INJ: 25
    "!": no
  - name: Lexie Brown
    position: G
    G: 16
    GS: 8
    MP: 24
    leeway: -1
    Height: 5-9
    Scoring: 13.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-61: "G Missed (3P: 7-11)"
      62: G Foul while shooting
      63-77: "G Turnover (Off Foul: 6)"
      78-90: 7-11 Assist
      91-99: "Basket (3P: 7-12) [A: 91-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 18
    3PG: 00-10
    2PG: 11-23
    3PM: 24-63
    2PM: 64-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-11)"
      20-23: Foul while shooting
      24-57: Missed
      58-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 24
    "!": no
  - name: Layshia Clarendon
    position: G
    G: 21
    GS: 12
    MP: 16
    leeway: 0
    Height: 5-9
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-36: "G Missed (3P: 2, 8-10)"
      37-44: G Foul while shooting
      45-68: "G Turnover (Off Foul: 6)"
      69-93: 7-12 Assist
      94-99: "Basket (3P: 9-11) [A: 94-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 20
    3PG: 00-05
    2PG: 06-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-12)"
      20-41: Foul while shooting
      42-57: Missed
      58-76: Foul
      77-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 19
    "!": yes
  - name: Cameron Brink
    G: 15
    GS: 15
    MP: 22
    leeway: 1
    Height: 6-4
    Scoring: 13.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 8-11)"
      49-54: G Foul while shooting
      55-80: "G Turnover (Off Foul: 6)"
      81-96: 12 Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 6
    Def Reb: 10
    Assist: 11
    3PG: 00-05
    2PG: 06-27
    3PM: 28-50
    2PM: 51-99
    DEFENSE:
      00-20: "Turnover (Steal: 2, 5-12)"
      21-42: Foul while shooting
      43: Missed
      44-62: Foul
      63-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 25
    "!": yes
  - name: Zia Cooke
    position: G
    G: 29
    GS: 0
    MP: 9
    leeway: -1
    Height: 5-9
    Scoring: 15.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-70: "G Missed (3P: 8-11)"
      71-78: Foul while shooting
      79-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-06
    2PG: 07-23
    3PM: 24-49
    2PM: 50-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-33: Foul while shooting
      34-48: Missed
      49-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 11
    "!": no
  - name: Crystal Dangerfield
    position: G
    G: 18
    GS: 5
    MP: 13
    leeway: 0
    Height: 5-5
    Scoring: 10.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 7-11)"
      55: G Foul while shooting
      56-68: "G Turnover (Off Foul: 6)"
      69-97: 9 Assist
      98-99: "Basket (3P: 2, 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-10
    2PG: 11-22
    3PM: 23-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-10)"
      16-19: Foul while shooting
      20-43: Missed
      44-46: Foul
      47-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 22
    "!": no
  - name: Queen Egbo
    position: F/C
    G: 2
    GS: 0
    MP: 2
    leeway: 0
    Height: 6-4
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: G Missed
      52-58: G Foul while shooting
      59-73: "G Turnover (Off Foul: 6)"
      74-83: 10-12 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 12
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-25: Foul while shooting
      26-50: Missed
      51-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 38
    "!": no
