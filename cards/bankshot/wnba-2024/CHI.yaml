format: 1
for: bankshot
id: CHI
name: Chicago Sky
season: WNBA 2024
games: 40
stays: Marina Mabrey (1 of 2), Rachel Banham (2 of 2), Moriah Jefferson (1 of 2)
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
      07-48: "G Missed (3P: 11)"
      49-69: G Foul while shooting
      70-84: "9-11 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket (3P: 11) [A: 98-99]"
    Off Reb: 15
    Def Reb: 12
    Assist: 8
    3PG: 00
    2PG: 01-27
    3PM: 28-30
    2PM: 31-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-10)"
      18-33: Foul while shooting
      34-58: Missed
      59-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 6
    "!": yes
  - name: Lindsay Allen
    position: G
    G: 40
    GS: 28
    MP: 24
    leeway: -1
    Height: 5-8
    Scoring: 11.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: "G Missed (3P: 2, 8-10)"
      50: G Foul while shooting
      51-74: "G Turnover (Off Foul: 6)"
      75-81: 6-11 Assist
      82-99: "Basket (3P: 10-12) [A: 82-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 22
    3PG: 00-03
    2PG: 04-31
    3PM: 32-48
    2PM: 49-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-10)"
      13-18: Foul while shooting
      19-59: Missed
      60-63: Foul
      64-70: Block
      71-99: "Basket [A: 71-88]"
    INJ: 0
    "!": no
  - name: Kamilla Cardoso
    position: C
    G: 32
    GS: 29
    MP: 27
    leeway: -3
    Height: 6-7
    Scoring: 14.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-33: G Missed
      34-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-82: 7-11 Assist
      83-99: "Basket [A: 83-96]"
    Off Reb: 12
    Def Reb: 11
    Assist: 9
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-10: "Turnover (Steal: 8-11)"
      11-26: Foul while shooting
      27-41: Missed
      42-53: Foul
      54-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 8
    "!": yes
  - name: Chennedy Carter
    position: G
    G: 33
    GS: 20
    MP: 26
    leeway: 0
    Height: 5-9
    Scoring: 26.4
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 9)"
      49-57: G Foul while shooting
      58-61: "G Turnover (Off Foul: 6)"
      62-79: 2, 7-12 Assist
      80-99: "Basket (3P: 11) [A: 80-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00
    2PG: 01-33
    3PM: 34-38
    2PM: 39-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 5-10)"
      18-39: Foul while shooting
      40-57: Missed
      58-74: Foul
      75-83: Block
      84-99: "Basket [A: 84-93]"
    INJ: 7
    "!": yes
  - name: Marina Mabrey
    position: G
    G: 24
    GS: 24
    MP: 33
    leeway: 5
    Height: 5-11
    Scoring: 16.7
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-55: "G Missed (3P: 2, 7-10)"
      56: G Foul while shooting
      57-73: "3-11 Turnover (Off Foul: 6)"
      74-96: Assist
      97-99: "Basket (3P: 7-10) [A: 97-98]"
    Off Reb: 3
    Def Reb: 5
    Assist: 18
    3PG: 00-11
    2PG: 12-26
    3PM: 27-63
    2PM: 64-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-25: Foul while shooting
      26-56: Missed
      57-63: Foul
      64-74: Block
      75-99: "Basket [A: 75-89]"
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
      00-06: G Foul
      07-50: "G Missed (3P: 6-8)"
      51: G Foul while shooting
      52-67: "G Turnover (Off Foul: 6)"
      68-90: G Assist
      91-99: "10-12 Basket (3P: 7-10) [A: 91-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 17
    3PG: 00-10
    2PG: 11-26
    3PM: 27-58
    2PM: 59-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-12)"
      17-22: Foul while shooting
      23-58: Missed
      59-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-88]"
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
      07-52: "G Missed (3P: 8-12)"
      53-54: G Foul while shooting
      55-71: "2, 7-10 Turnover (Off Foul: 6)"
      72-84: Assist
      85-99: "Basket (3P: 2, 8-10) [A: 85-96]"
    Off Reb: 1
    Def Reb: 0
    Assist: 8
    3PG: 00-07
    2PG: 08-28
    3PM: 29-52
    2PM: 53-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-10)"
      15-36: Foul while shooting
      37-43: Missed
      44-60: Foul
      61-82: Block
      83-99: "Basket [A: 83-92]"
    INJ: 6
    "!": yes
  - name: Isabelle Harrison
    G: 36
    GS: 5
    MP: 16
    leeway: -1
    Height: 6-3
    Scoring: 15.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-60: "G Missed (3P: 10-11)"
      61-65: G Foul while shooting
      66-78: "G Turnover (Off Foul: 6)"
      79-87: 2, 9-10 Assist
      88-99: "Basket (3P: 11) [A: 88-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 7
    3PG: 00
    2PG: 01-28
    3PM: 29-34
    2PM: 35-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-24: Foul while shooting
      25-52: Missed
      53-60: Foul
      61-74: Block
      75-99: "Basket [A: 75-89]"
    INJ: 4
    "!": no
  - name: Diamond DeShields
    position: G
    G: 32
    GS: 10
    MP: 14
    leeway: -2
    Height: 6-1
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 6-8)"
      60: G Foul while shooting
      61-70: "8-10 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket (3P: 10-12) [A: 89-97]"
    Off Reb: 0
    Def Reb: 1
    Assist: 13
    3PG: 00-04
    2PG: 05-25
    3PM: 26-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 3-11)"
      22-43: Foul while shooting
      44-52: Missed
      53-69: Foul
      70-85: Block
      86-99: "Basket [A: 86-93]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-73: "3-12 Missed (3P: 5-10)"
      74: Foul while shooting
      75: "Turnover (Off Foul: 6)"
      76-93: Assist
      94-99: "Basket (3P: 4-12) [A: 94-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 12
    3PG: 00-17
    2PG: 18-25
    3PM: 26-76
    2PM: 77-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-8)"
      12-26: Foul while shooting
      27-59: Missed
      60-70: Foul
      71-76: Block
      77-99: "Basket [A: 77-90]"
    INJ: 24
    "!": no
  - name: Brianna Turner
    G: 27
    GS: 2
    MP: 9
    leeway: -1
    Height: 6-3
    Scoring: 5.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: G Missed
      50: G Foul while shooting
      51-84: "7-12 Turnover (Off Foul: 6)"
      85-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 7
    Def Reb: 8
    Assist: 7
    2PG: 00-38
    2PM: 39-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-12)"
      15-32: Foul while shooting
      33-35: Missed
      36-49: Foul
      50-79: Block
      80-99: "Basket [A: 80-91]"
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
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-45: G Missed
      46-57: G Foul while shooting
      58-72: "5-10 Turnover (Off Foul: 6)"
      73-85: Assist
      86-99: "Basket [A: 86-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    2PG: 00-33
    2PM: 34-99
    DEFENSE:
      00-21: "Turnover (Steal: 4-12)"
      22-24: Foul while shooting
      25-36: Missed
      37-39: Foul
      40-72: Block
      73-99: "Basket [A: 73-88]"
    INJ: 31
    "!": no
  - name: Moriah Jefferson
    position: G
    G: 14
    GS: 0
    MP: 9
    leeway: -1
    Height: 5-6
    Scoring: 5.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-32: "G Missed (3P: 8-11)"
      33-35: G Foul while shooting
      36-53: "G Turnover (Off Foul: 6)"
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
      00-10: "Turnover (Steal: 8-12)"
      11-25: Foul while shooting
      26-60: Missed
      61-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-90]"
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
      00-06: G Foul
      07-66: G Missed
      67-74: 10-12 Foul while shooting
      75-97: "Turnover (Off Foul: 6)"
      98-99: "Basket (3P: 8-12) [A: 98-99]"
    Off Reb: 0
    Def Reb: 0
    Assist: 9
    3PG: 00-02
    2PG: 03-26
    3PM: 27-36
    2PM: 37-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 8-10)"
      11-25: Foul while shooting
      26-39: Missed
      40-50: Foul
      51-75: Block
      76-99: "Basket [A: 76-90]"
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
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 2, 5-12)"
      53-55: G Foul while shooting
      56-78: "2, 5-12 Turnover (Off Foul: 6)"
      79-97: Assist
      98-99: "Basket (3P: 7-8) [A: 98-99]"
    Off Reb: 3
    Def Reb: 3
    Assist: 13
    3PG: 00-10
    2PG: 11-24
    3PM: 25-73
    2PM: 74-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-12)"
      26-36: Foul while shooting
      37-61: Missed
      62-70: Foul
      71-79: Block
      80-99: "Basket [A: 80-91]"
    INJ: 35
    "!": no
