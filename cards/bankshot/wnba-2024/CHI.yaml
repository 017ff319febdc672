format: 1
for: bankshot
id: CHI
name: Chicago Sky
season: WNBA 2024
games: 40
drafted: no
league scoring: 99.3
season margin: -5.1
home edge: 0.2
swing bonus: 6
stays: Marina Mabrey (1 of 2), Moriah Jefferson (1 of 2), Rachel Banham (2 of 2)
Fast Break Defense: 1
Pace: -1
stand_in:
  G: 40
  GS: 40
  MP: 200
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
    leeway: 4
    Height: 6-3
    Scoring: 16.6
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 11-12)"
      49-71: G Foul while shooting
      72-82: "10-12 Turnover (Off Foul: 6)"
      83-97: Assist
      98-99: "Basket (3P: 12) [A: 98-99]"
    Off Reb: 14
    Def Reb: 12
    Assist: 8
    3PG: 00
    2PG: 01-27
    3PM: 28-30
    2PM: 31-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-32: Foul while shooting
      33-59: Missed
      60-72: Foul
      73-81: Block
      82-99: "Basket [A: 82-92]"
    INJ: 6
    "!": yes
  - name: Lindsay Allen
    position: G
    G: 40
    GS: 28
    MP: 24
    leeway: -4
    Height: 5-8
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: "G Missed (3P: 8-10)"
      46: G Foul while shooting
      47-66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "10-11 Basket (3P: 10-12) [A: 77-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-10)"
      14-19: Foul while shooting
      20-59: Missed
      60-64: Foul
      65-74: Block
      75-99: "Basket [A: 75-89]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-37: G Missed
      38-51: G Foul while shooting
      52-68: "G Turnover (Off Foul: 6)"
      69-87: 9-10 Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 12
    Def Reb: 10
    Assist: 9
    3PG: none
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-10)"
      12-27: Foul while shooting
      28-41: Missed
      42-54: Foul
      55-79: Block
      80-99: "Basket [A: 80-91]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 11-12)"
      50-57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-77: 5-10 Assist
      78-99: "Basket (3P: 11) [A: 78-98]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00
    2PG: 01-33
    3PM: 34-38
    2PM: 39-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-12)"
      20-41: Foul while shooting
      42-59: Missed
      60-78: Foul
      79-86: Block
      87-99: "Basket [A: 87-94]"
    INJ: 7
    "!": yes
  - name: Marina Mabrey
    position: G
    G: 24
    GS: 24
    MP: 33
    leeway: 2
    Height: 5-11
    Scoring: 16.7
    Ball handler: none
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-64: "G Missed (3P: 2, 7-10)"
      65: G Foul while shooting
      66-79: "7-10 Turnover (Off Foul: 6)"
      80-95: Assist
      96-99: "Basket (3P: 7-10) [A: 96-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-15: "Turnover (Steal: 5-10)"
      16-26: Foul while shooting
      27-57: Missed
      58-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-90]"
    INJ: 16
    "!": no
  - name: Dana Evans
    position: G
    G: 39
    GS: 12
    MP: 19
    leeway: -3
    Height: 5-6
    Scoring: 14.9
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-51: "G Missed (3P: 6-8)"
      52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-93: 3-11 Assist
      94-99: "Basket (3P: 2, 6-8) [A: 94-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-20: Foul while shooting
      21-61: Missed
      62-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-89]"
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
      00-06: G Foul
      07-59: "G Missed (3P: 8-12)"
      60: G Foul while shooting
      61-70: "9-12 Turnover (Off Foul: 6)"
      71-85: Assist
      86-99: "Basket (3P: 8-10) [A: 86-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 8
    3PG: 00-07
    2PG: 08-28
    3PM: 29-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 5-9)"
      15-36: Foul while shooting
      37-48: Missed
      49-66: Foul
      67-84: Block
      85-99: "Basket [A: 85-93]"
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
      07-65: "G Missed (3P: 9)"
      66-69: G Foul while shooting
      70-77: "G Turnover (Off Foul: 6)"
      78-86: 8-10 Assist
      87-99: "Basket (3P: 12) [A: 87-99]"
    Off Reb: 8
    Def Reb: 8
    Assist: 7
    3PG: 00
    2PG: 01-28
    3PM: 29-34
    2PM: 35-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 5-10)"
      17-27: Foul while shooting
      28-55: Missed
      56-64: Foul
      65-78: Block
      79-99: "Basket [A: 79-91]"
    INJ: 4
    "!": no
  - name: Diamond DeShields
    position: G
    G: 32
    GS: 10
    MP: 14
    leeway: 0
    Height: 6-1
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-65: "3-12 Missed (3P: 6-8)"
      66-68: Foul while shooting
      69-73: "Turnover (Off Foul: 6)"
      74-91: Assist
      92-99: "Basket (3P: 9-10) [A: 92-99]"
    Off Reb: 1
    Def Reb: 2
    Assist: 13
    3PG: 00-04
    2PG: 05-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-12)"
      22-43: Foul while shooting
      44-57: Missed
      58-75: Foul
      76-86: Block
      87-99: "Basket [A: 87-94]"
    INJ: 8
    "!": yes
  - name: Rachel Banham
    position: G
    G: 16
    GS: 9
    MP: 20
    leeway: -3
    Height: 5-10
    Scoring: 13.8
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-75: "3-11 Missed (3P: 5-10)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-94: Assist
      95-99: "Basket (3P: 4-12) [A: 95-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-23: Foul while shooting
      24-61: Missed
      62-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-90]"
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
      07-59: G Missed
      60: G Foul while shooting
      61-78: "7-12 Turnover (Off Foul: 6)"
      79-84: Assist
      85-99: "Basket [A: 85-99]"
    Off Reb: 6
    Def Reb: 8
    Assist: 7
    3PG: none
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-16: "Turnover (Steal: 5-10)"
      17-33: Foul while shooting
      34: Missed
      35-48: Foul
      49-87: Block
      88-99: "Basket [A: 88-94]"
    INJ: 13
    "!": no
  - name: Elizabeth Williams
    position: C/F
    G: 9
    GS: 9
    MP: 28
    leeway: -5
    Height: 6-3
    Scoring: 14.2
    Ball handler: none
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-44: G Missed
      45-58: G Foul while shooting
      59-73: "6-11 Turnover (Off Foul: 6)"
      74-87: Assist
      88-99: "Basket [A: 88-99]"
    Off Reb: 10
    Def Reb: 8
    Assist: 9
    3PG: none
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-19: "Turnover (Steal: 4-11)"
      20-23: Foul while shooting
      24-35: Missed
      36-38: Foul
      39-74: Block
      75-99: "Basket [A: 75-89]"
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
      08-38: "G Missed (3P: 6-8)"
      39-41: G Foul while shooting
      42-53: "G Turnover (Off Foul: 6)"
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
      00-09: "Turnover (Steal: 6-8)"
      10-21: Foul while shooting
      22-62: Missed
      63-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 26
    "!": no
  - name: Kaela Davis
    G: 4
    GS: 0
    MP: 13
    leeway: 0
    Height: 6-2
    Scoring: 10.2
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-67: G Missed
      68-75: 12 Foul while shooting
      76-96: "Turnover (Off Foul: 6)"
      97-99: "Basket (3P: 8-12) [A: 97-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-02
    2PG: 03-26
    3PM: 27-36
    2PM: 37-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-26: Foul while shooting
      27-35: Missed
      36-47: Foul
      48-78: Block
      79-99: "Basket [A: 79-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 5-12)"
      53-56: G Foul while shooting
      57-78: "5-12 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 1
    Def Reb: 1
    Assist: 13
    3PG: 00-10
    2PG: 11-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-26: "Turnover (Steal: 3-12)"
      27-41: Foul while shooting
      42-62: Missed
      63-74: Foul
      75-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 35
    "!": no
