format: 1
for: bankshot
id: CHI
name: Chicago Sky
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -5.1
home edge: 0.5
stays: Marina Mabrey (1 of 2), Moriah Jefferson (1 of 2), Rachel Banham (2 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 200
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-46: "G Missed (3P: 7-8)"
    47-55: G Foul while shooting
    56-70: "G Turnover (Off Foul: 6)"
    71-81: 7-8 Assist
    82-99: "Basket (3P: 9-10) [A: 82-93]"
  Off Reb: 5
  Def Reb: 5
  Assist: 13
  3PG: 00-04
  2PG: 05-29
  3PM: 30-45
  2PM: 46-99
  DEFENSE:
    00-13: "Turnover (Steal: 7-12)"
    14-24: Foul while shooting
    25-53: Missed
    54-58: Foul
    59-70: Block
    71-99: "Basket [A: 71-91]"
  INJ: 0
  "!": no
players:
  - name: Angel Reese
    G: 34
    GS: 34
    MP: 32
    leeway: 5
    Height: 6-3
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 11-12)"
      50-69: G Foul while shooting
      70-80: "8-10 Turnover (Off Foul: 6)"
      81-97: Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 14
    Def Reb: 12
    Assist: 8
    3PG: 00
    2PG: 01-27
    3PM: 28-30
    2PM: 31-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-11)"
      17-33: Foul while shooting
      34-60: Missed
      61-74: Foul
      75-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 6
    "!": yes
  - name: Lindsay Allen
    position: G
    G: 40
    GS: 28
    MP: 24
    leeway: -3
    Height: 5-8
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 2, 8-10)"
      46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-73: G Assist
      74-99: "2, 9-10 Basket (3P: 10-11) [A: 74-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-19: Foul while shooting
      20-61: Missed
      62-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-89]"
    INJ: 0
    "!": no
  - name: Kamilla Cardoso
    position: C
    G: 32
    GS: 29
    MP: 27
    leeway: -1
    Height: 6-7
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-37: G Missed
      38-49: G Foul while shooting
      50-63: "G Turnover (Off Foul: 6)"
      64-78: 7-12 Assist
      79-99: "Basket [A: 79-98]"
    Off Reb: 12
    Def Reb: 11
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-8)"
      11-28: Foul while shooting
      29-41: Missed
      42-56: Foul
      57-80: Block
      81-99: "Basket [A: 81-92]"
    INJ: 8
    "!": yes
  - name: Chennedy Carter
    position: G
    G: 33
    GS: 20
    MP: 26
    leeway: -1
    Height: 5-9
    Scoring: 26.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-49: "G Missed (3P: 9)"
      50-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-76: 5-10 Assist
      77-99: "Basket (3P: 11) [A: 77-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00
    2PG: 01-33
    3PM: 34-38
    2PM: 39-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-12)"
      19-40: Foul while shooting
      41-57: Missed
      58-75: Foul
      76-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 7
    "!": yes
  - name: Marina Mabrey
    position: G
    G: 24
    GS: 24
    MP: 33
    leeway: 4
    Height: 5-11
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-77: "6-10 Turnover (Off Foul: 6)"
      78-94: Assist
      95-99: "Basket (3P: 7-11) [A: 95-99]"
    Off Reb: 3
    Def Reb: 6
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 6-12)"
      16-23: Foul while shooting
      24-58: Missed
      59-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 16
    "!": no
  - name: Dana Evans
    position: G
    G: 39
    GS: 12
    MP: 19
    leeway: -2
    Height: 5-6
    Scoring: 14.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-52: "G Missed (3P: 8-12)"
      53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-87: G Assist
      88-99: "8-11 Basket (3P: 2, 6-8) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-11)"
      18-23: Foul while shooting
      24-59: Missed
      60-64: Foul
      65-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 1
    "!": no
  - name: Michaela Onyenwere
    G: 34
    GS: 18
    MP: 19
    leeway: -3
    Height: 6-0
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-53: "G Missed (3P: 8-12)"
      54: G Foul while shooting
      55-67: "5-9 Turnover (Off Foul: 6)"
      68-80: Assist
      81-99: "Basket (3P: 8-10) [A: 81-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 8
    3PG: 00-07
    2PG: 08-28
    3PM: 29-52
    2PM: 53-99
    DEFENSE:
      00-13: "Turnover (Steal: 5-9)"
      14-33: Foul while shooting
      34-45: Missed
      46-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 6
    "!": yes
  - name: Isabelle Harrison
    G: 36
    GS: 5
    MP: 16
    leeway: 0
    Height: 6-3
    Scoring: 15.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-63: "G Missed (3P: 10-11)"
      64-70: G Foul while shooting
      71-78: "G Turnover (Off Foul: 6)"
      79-87: 2, 9-10 Assist
      88-99: "Basket (3P: 12) [A: 88-98]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    3PG: 00
    2PG: 01-28
    3PM: 29-34
    2PM: 35-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-25: Foul while shooting
      26-53: Missed
      54-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 4
    "!": no
  - name: Diamond DeShields
    position: G
    G: 32
    GS: 10
    MP: 14
    leeway: -1
    Height: 6-1
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 2, 6-8)"
      65-68: Foul while shooting
      69-75: "Turnover (Off Foul: 6)"
      76-91: Assist
      92-99: "Basket (3P: 10-12) [A: 92-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-04
    2PG: 05-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-22: "Turnover (Steal: 3-12)"
      23-44: Foul while shooting
      45-56: Missed
      57-75: Foul
      76-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 8
    "!": yes
  - name: Rachel Banham
    position: G
    G: 16
    GS: 9
    MP: 20
    leeway: -4
    Height: 5-10
    Scoring: 13.8
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-66: "G Missed (3P: 5-10)"
      67: G Foul while shooting
      68: "G Turnover (Off Foul: 6)"
      69-89: 10-12 Assist
      90-99: "Basket (3P: 4-11) [A: 90-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-26: Foul while shooting
      27-58: Missed
      59-71: Foul
      72-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 24
    "!": no
  - name: Brianna Turner
    G: 27
    GS: 2
    MP: 9
    leeway: 0
    Height: 6-3
    Scoring: 5.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: G Missed
      46: G Foul while shooting
      47-77: "2, 5-10 Turnover (Off Foul: 6)"
      78-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 7
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-34: Foul while shooting
      35: Missed
      36-51: Foul
      52-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 13
    "!": no
  - name: Elizabeth Williams
    position: C/F
    G: 9
    GS: 9
    MP: 28
    leeway: -6
    Height: 6-3
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-43: G Missed
      44-54: G Foul while shooting
      55-69: "3-11 Turnover (Off Foul: 6)"
      70-81: Assist
      82-99: "Basket [A: 82-98]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-20: "Turnover (Steal: 3-11)"
      21-25: Foul while shooting
      26-36: Missed
      37-40: Foul
      41-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 31
    "!": no
  - name: Moriah Jefferson
    position: G
    G: 14
    GS: 0
    MP: 9
    leeway: 0
    Height: 5-6
    Scoring: 5.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: "G Missed (3P: 6-8)"
      34-38: G Foul while shooting
      39-53: "G Turnover (Off Foul: 6)"
      54-98: 7-11 Assist
      99: "Basket (3P: 9-11) [A: 99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 21
    3PG: 00-05
    2PG: 06-20
    3PM: 21-49
    2PM: 50-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-12)"
      10-22: Foul while shooting
      23-61: Missed
      62-71: Foul
      72-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 26
    "!": no
  - name: Kaela Davis
    G: 4
    GS: 0
    MP: 13
    leeway: -1
    Height: 6-2
    Scoring: 10.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-68: G Missed
      69-75: Foul while shooting
      76-94: "Turnover (Off Foul: 6)"
      95-99: "Basket (3P: 8-12) [A: 95-99]"
    Off Reb: 0
    Def Reb: 1
    Assist: 9
    3PG: 00-02
    2PG: 03-26
    3PM: 27-36
    2PM: 37-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-29: Foul while shooting
      30-38: Missed
      39-50: Foul
      51-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 36
    "!": no
  - name: Kysre Gondrezick
    position: SG
    G: 5
    GS: 0
    MP: 3
    leeway: -1
    Height: 5-10
    Scoring: 12.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-48: "G Missed (3P: 2, 5-12)"
      49-51: G Foul while shooting
      52-71: "G Turnover (Off Foul: 6)"
      72-97: 10-11 Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-39: Foul while shooting
      40-60: Missed
      61-71: Foul
      72-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 35
    "!": no
