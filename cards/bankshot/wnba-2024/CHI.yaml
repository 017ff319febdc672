format: 1
for: bankshot
id: CHI
name: Chicago Sky
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -5.1
home edge: 0.3
stays: Marina Mabrey (1 of 2), Moriah Jefferson (1 of 2), Rachel Banham (2 of 2)
Fast Break Defense: 1
Pace: -2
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
    leeway: 2
    Height: 6-3
    Scoring: 16.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 11-12)"
      52-73: G Foul while shooting
      74-82: "Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 14
    Def Reb: 11
    Assist: 8
    3PG: 00
    2PG: 01-27
    3PM: 28-30
    2PM: 31-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-11)"
      19-35: Foul while shooting
      36-56: Missed
      57-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 8-10)"
      50-51: G Foul while shooting
      52-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "10-12 Basket (3P: 10-12) [A: 76-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-9)"
      16-19: Foul while shooting
      20-58: Missed
      59-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-87]"
    INJ: 0
    "!": no
  - name: Kamilla Cardoso
    position: C
    G: 32
    GS: 29
    MP: 27
    leeway: 0
    Height: 6-7
    Scoring: 14.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: G Missed
      38-51: G Foul while shooting
      52-64: "G Turnover (Off Foul: 6)"
      65-83: 8-12 Assist
      84-99: "Basket [A: 84-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 6-8)"
      13-27: Foul while shooting
      28-36: Missed
      37-48: Foul
      49-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 8
    "!": yes
  - name: Chennedy Carter
    position: G
    G: 33
    GS: 20
    MP: 26
    leeway: -2
    Height: 5-9
    Scoring: 26.4
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-46: "G Missed (3P: 11-12)"
      47-56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-75: 5-12 Assist
      76-99: "Basket (3P: 12) [A: 76-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 16
    3PG: 00
    2PG: 01-33
    3PM: 34-38
    2PM: 39-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-43: Foul while shooting
      44-58: Missed
      59-76: Foul
      77-84: Block
      85-99: "Basket [A: 85-93]"
    INJ: 7
    "!": yes
  - name: Marina Mabrey
    position: G
    G: 24
    GS: 24
    MP: 33
    leeway: 3
    Height: 5-11
    Scoring: 16.7
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 7-11)"
      62: G Foul while shooting
      63-74: "5-12 Turnover (Off Foul: 6)"
      75-91: Assist
      92-99: "Basket (3P: 7-11) [A: 92-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-24: Foul while shooting
      25-55: Missed
      56-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-88]"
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
    Heave: yes
    OFFENSE:
      00-07: G Foul
      08-56: "G Missed (3P: 6-8)"
      57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-87: G Assist
      88-99: "8-11 Basket (3P: 2, 6-8) [A: 88-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 5-10)"
      19-20: Foul while shooting
      21-57: Missed
      58-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-87]"
    INJ: 1
    "!": no
  - name: Michaela Onyenwere
    G: 34
    GS: 18
    MP: 19
    leeway: -2
    Height: 6-0
    Scoring: 14.1
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 8-11)"
      56-57: G Foul while shooting
      58-68: "2, 7-10 Turnover (Off Foul: 6)"
      69-81: Assist
      82-99: "Basket (3P: 8-10) [A: 82-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 8
    3PG: 00-07
    2PG: 08-28
    3PM: 29-52
    2PM: 53-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-38: Foul while shooting
      39-47: Missed
      48-65: Foul
      66-82: Block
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-66: "G Missed (3P: 9)"
      67-71: G Foul while shooting
      72-79: "G Turnover (Off Foul: 6)"
      80-90: 11-12 Assist
      91-99: "Basket (3P: 12) [A: 91-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    3PG: 00
    2PG: 01-28
    3PM: 29-34
    2PM: 35-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-25: Foul while shooting
      26-50: Missed
      51-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-89]"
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
      07-58: "G Missed (3P: 6-8)"
      59-62: G Foul while shooting
      63-70: "10-12 Turnover (Off Foul: 6)"
      71-92: Assist
      93-99: "Basket (3P: 10-12) [A: 93-99]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-04
    2PG: 05-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-46: Foul while shooting
      47-54: Missed
      55-73: Foul
      74-85: Block
      86-99: "Basket [A: 86-93]"
    INJ: 8
    "!": yes
  - name: Rachel Banham
    position: G
    G: 16
    GS: 9
    MP: 20
    leeway: -2
    Height: 5-10
    Scoring: 13.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-07: G Foul
      08-74: "3-12 Missed (3P: 5-10)"
      75: Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-91: Assist
      92-99: "Basket (3P: 4-11) [A: 92-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 7-10)"
      14-28: Foul while shooting
      29-57: Missed
      58-69: Foul
      70-75: Block
      76-99: "Basket [A: 76-90]"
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
      07-43: G Missed
      44: G Foul while shooting
      45-75: "2, 5-12 Turnover (Off Foul: 6)"
      76-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 7
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-38: Foul while shooting
      39: Missed
      40-57: Foul
      58-93: Block
      94-99: "Basket [A: 94-97]"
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
      00-07: G Foul
      08-40: G Missed
      41-53: G Foul while shooting
      54-69: "3-11 Turnover (Off Foul: 6)"
      70-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 9
    Def Reb: 7
    Assist: 9
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-24: "Turnover (Steal: 3-12)"
      25-32: Foul while shooting
      33: Missed
      34-39: Foul
      40-77: Block
      78-99: "Basket [A: 78-90]"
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
      00-07: G Foul
      08-40: "G Missed (3P: 6-8)"
      41-42: G Foul while shooting
      43-54: "G Turnover (Off Foul: 6)"
      55-98: 2, 7-10 Assist
      99: "Basket (3P: 9-11) [A: 99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 21
    3PG: 00-05
    2PG: 06-20
    3PM: 21-49
    2PM: 50-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-12)"
      12-25: Foul while shooting
      26-58: Missed
      59-70: Foul
      71-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 26
    "!": no
  - name: Kaela Davis
    G: 4
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-2
    Scoring: 10.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-69: 3-12 Missed
      70-76: Foul while shooting
      77-94: "Turnover (Off Foul: 6)"
      95: Assist
      96-99: "Basket (3P: 8-12) [A: 96-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-02
    2PG: 03-26
    3PM: 27-36
    2PM: 37-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-11)"
      14-28: Foul while shooting
      29-35: Missed
      36-47: Foul
      48-75: Block
      76-99: "Basket [A: 76-90]"
    INJ: 36
    "!": no
  - name: Kysre Gondrezick
    position: SG
    G: 5
    GS: 0
    MP: 3
    leeway: 0
    Height: 5-10
    Scoring: 12.2
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 2, 5-12)"
      55-58: G Foul while shooting
      59-76: "4-12 Turnover (Off Foul: 6)"
      77-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 4
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-38: Foul while shooting
      39-60: Missed
      61-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 35
    "!": no
