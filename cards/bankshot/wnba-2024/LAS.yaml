format: 1
for: bankshot
id: LAS
name: Los Angeles Sparks
season: WNBA 2024
games: 40
stays: Odyssey Sims (1 of 2), Crystal Dangerfield (1 of 2), Queen Egbo (3 of 3)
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
    leeway: 5
    Height: 6-3
    Scoring: 20.3
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 8-10)"
      40-57: G Foul while shooting
      58-76: "7-8 Turnover (Off Foul: 6)"
      77-90: Assist
      91-99: "Basket (3P: 10-12) [A: 91-99]"
    Off Reb: 5
    Def Reb: 10
    Assist: 14
    3PG: 00-03
    2PG: 04-35
    3PM: 36-48
    2PM: 49-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-22: Foul while shooting
      23-61: Missed
      62-64: Foul
      65-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 0
    "!": no
  - name: Rickea Jackson
    G: 40
    GS: 35
    MP: 29
    leeway: 1
    Height: 6-2
    Scoring: 18.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 8-12)"
      52-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-84: 7-12 Assist
      85-99: "Basket (3P: 9-11) [A: 85-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 7
    3PG: 00-06
    2PG: 07-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-16: Foul while shooting
      17-54: Missed
      55-56: Foul
      57-65: Block
      66-99: "Basket [A: 66-86]"
    INJ: 0
    "!": no
  - name: Kia Nurse
    position: G
    G: 40
    GS: 27
    MP: 20
    leeway: 1
    Height: 6-0
    Scoring: 14.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-56: "G Missed (3P: 6-12)"
      57-61: G Foul while shooting
      62-73: "G Turnover (Off Foul: 6)"
      74-85: 8-11 Assist
      86-99: "Basket (3P: 2, 7-12) [A: 86-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-13
    2PG: 14-26
    3PM: 27-72
    2PM: 73-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-27: Foul while shooting
      28-62: Missed
      63-72: Foul
      73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 0
    "!": no
  - name: Stephanie Talbot
    G: 37
    GS: 10
    MP: 16
    leeway: 0
    Height: 6-2
    Scoring: 8.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: "G Missed (3P: 6-10)"
      38-39: G Foul while shooting
      40-66: "G Turnover (Off Foul: 6)"
      67-95: 10-11 Assist
      96-99: "Basket (3P: 2, 8-10) [A: 96-99]"
    Off Reb: 4
    Def Reb: 6
    Assist: 17
    3PG: 00-06
    2PG: 07-27
    3PM: 28-59
    2PM: 60-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-12)"
      14-25: Foul while shooting
      26-43: Missed
      44-52: Foul
      53-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 3
    "!": no
  - name: Rae Burrell
    position: G/F
    G: 37
    GS: 7
    MP: 16
    leeway: -1
    Height: 6-2
    Scoring: 15
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-39: "G Missed (3P: 2, 7-12)"
      40-66: G Foul while shooting
      67-82: "5-9 Turnover (Off Foul: 6)"
      83-98: Assist
      99: "Basket (3P: 7-10) [A: 99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 10
    3PG: 00-09
    2PG: 10-25
    3PM: 26-58
    2PM: 59-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-41: Foul while shooting
      42-53: Missed
      54-68: Foul
      69-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 3
    "!": no
  - name: Aari McDonald
    position: G
    G: 26
    GS: 10
    MP: 22
    leeway: -2
    Height: 5-6
    Scoring: 15.7
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 2, 7-10)"
      47-53: G Foul while shooting
      54-73: "G Turnover (Off Foul: 6)"
      74-81: G Assist
      82-99: "11 Basket (3P: 8-11) [A: 82-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 22
    3PG: 00-09
    2PG: 10-27
    3PM: 28-64
    2PM: 65-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-33: Foul while shooting
      34-50: Missed
      51-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-90]"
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
      00-06: G Foul
      07-37: "G Missed (3P: 9-10)"
      38-56: G Foul while shooting
      57-78: "G Turnover (Off Foul: 6)"
      79-91: 5-9 Assist
      92-99: "Basket (3P: 11-12) [A: 92-99]"
    Off Reb: 9
    Def Reb: 9
    Assist: 6
    3PG: 00-01
    2PG: 02-32
    3PM: 33-40
    2PM: 41-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-12)"
      11-30: Foul while shooting
      31-53: Missed
      54-69: Foul
      70-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 2
    "!": yes
  - name: Azurá Stevens
    position: F/C
    G: 20
    GS: 19
    MP: 25
    leeway: 1
    Height: 6-6
    Scoring: 15.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-53: "G Missed (3P: 2, 7-12)"
      54: G Foul while shooting
      55-69: "G Turnover (Off Foul: 6)"
      70-83: 6-11 Assist
      84-99: "Basket (3P: 7-10) [A: 84-99]"
    Off Reb: 5
    Def Reb: 11
    Assist: 11
    3PG: 00-10
    2PG: 11-27
    3PM: 28-61
    2PM: 62-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-19: Foul while shooting
      20-45: Missed
      46-49: Foul
      50-67: Block
      68-99: "Basket [A: 68-86]"
    INJ: 20
    "!": no
  - name: Odyssey Sims
    position: G
    G: 15
    GS: 10
    MP: 26
    leeway: 4
    Height: 5-8
    Scoring: 14.7
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-38: "G Missed (3P: 8-10)"
      39-44: G Foul while shooting
      45-64: "G Turnover (Off Foul: 6)"
      65-84: 2, 5-12 Assist
      85-99: "Basket (3P: 11-12) [A: 85-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 24
    3PG: 00-02
    2PG: 03-30
    3PM: 31-47
    2PM: 48-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-10)"
      13: Foul while shooting
      14-59: Missed
      60: Foul
      61-63: Block
      64-99: "Basket [A: 64-85]"
    INJ: 25
    "!": no
  - name: Lexie Brown
    position: G
    G: 16
    GS: 8
    MP: 24
    leeway: -2
    Height: 5-9
    Scoring: 13.5
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-58: "G Missed (3P: 7-11)"
      59: G Foul while shooting
      60-79: "G Turnover (Off Foul: 6)"
      80-94: 2, 8-10 Assist
      95-99: "Basket (3P: 5-9) [A: 95-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 18
    3PG: 00-10
    2PG: 11-23
    3PM: 24-63
    2PM: 64-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19: Foul while shooting
      20-58: Missed
      59: Foul
      60-66: Block
      67-99: "Basket [A: 67-86]"
    INJ: 24
    "!": no
  - name: Layshia Clarendon
    position: G
    G: 21
    GS: 12
    MP: 16
    leeway: 2
    Height: 5-9
    Scoring: 11
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 8-10)"
      46-53: G Foul while shooting
      54-81: "G Turnover (Off Foul: 6)"
      82-88: 2, 9-10 Assist
      89-99: "Basket (3P: 9-11) [A: 89-99]"
    Off Reb: 0
    Def Reb: 3
    Assist: 20
    3PG: 00-05
    2PG: 06-29
    3PM: 30-49
    2PM: 50-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-12)"
      19-40: Foul while shooting
      41-60: Missed
      61-77: Foul
      78-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 19
    "!": yes
  - name: Cameron Brink
    G: 15
    GS: 15
    MP: 22
    leeway: 2
    Height: 6-4
    Scoring: 13.6
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 8-12)"
      47-50: G Foul while shooting
      51-79: "G Turnover (Off Foul: 6)"
      80-93: 9 Assist
      94-99: "Basket (3P: 8-10) [A: 94-99]"
    Off Reb: 7
    Def Reb: 10
    Assist: 11
    3PG: 00-05
    2PG: 06-27
    3PM: 28-50
    2PM: 51-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-40: Foul while shooting
      41-42: Missed
      43-59: Foul
      60-81: Block
      82-99: "Basket [A: 82-92]"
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
      07-64: "G Missed (3P: 8-11)"
      65-73: 6-10 Foul while shooting
      74-85: "Turnover (Off Foul: 6)"
      86-89: Assist
      90-99: "Basket (3P: 8-11) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 10
    3PG: 00-06
    2PG: 07-23
    3PM: 24-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-29: Foul while shooting
      30-50: Missed
      51-61: Foul
      62-74: Block
      75-99: "Basket [A: 75-89]"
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
      07-47: "G Missed (3P: 7-11)"
      48: G Foul while shooting
      49-63: "G Turnover (Off Foul: 6)"
      64-97: 9-11 Assist
      98-99: "Basket (3P: 7-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 19
    3PG: 00-10
    2PG: 11-22
    3PM: 23-60
    2PM: 61-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-19: Foul while shooting
      20-47: Missed
      48-50: Foul
      51-67: Block
      68-99: "Basket [A: 68-86]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: G Missed
      53-59: G Foul while shooting
      60-76: "4-12 Turnover (Off Foul: 6)"
      77-86: Assist
      87-99: "Basket [A: 87-99]"
    Off Reb: 7
    Def Reb: 9
    Assist: 12
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-25: Foul while shooting
      26-53: Missed
      54-61: Foul
      62-71: Block
      72-99: "Basket [A: 72-88]"
    INJ: 38
    "!": no
