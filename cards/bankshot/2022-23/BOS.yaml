format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
Fast Break Offense: C
Fast Break Defense: -1
Press: Z
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 244
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-45: "G Missed (3P: 6-11)"
    46-54: G Foul while shooting
    55-65: "G Turnover (Off Foul: 6)"
    66-76: G Assist
    77-99: "10-12 Basket (3P: 6-8) [A: 77-91]"
  Off Reb: 2
  Def Reb: 6
  Assist: 15
  3PG: 00-12
  2PG: 13-33
  3PM: 34-68
  2PM: 69-99
  DEFENSE:
    00-08: "Turnover (Steal: 7-11)"
    09-15: Foul while shooting
    16-50: Missed
    51-56: Foul
    57-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Jayson Tatum
    position: SF
    G: 74
    GS: 74
    MP: 37
    Height: 6-8
    Scoring: 32.4
    Ball handler: B1
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 2, 7-12)"
      42-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-83: G Assist
      84-99: "11-12 Basket (3P: 8-12) [A: 84-96]"
    Off Reb: 2
    Def Reb: 8
    Assist: 17
    3PG: 00-10
    2PG: 11-32
    3PM: 33-65
    2PM: 66-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12: Foul while shooting
      13-50: Missed
      51: Foul
      52-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-6
    Scoring: 29.5
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 7-11)"
      44-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-72: G Assist
      73-99: "10-11 Basket (3P: 9-12) [A: 73-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-23: Foul while shooting
      24-55: Missed
      56-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 15
    "!": no
  - name: Derrick White
    position: SG
    G: 82
    GS: 70
    MP: 28
    Height: 6-4
    Scoring: 17.5
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-9)"
      48-54: G Foul while shooting
      55-59: "G Turnover (Off Foul: 6)"
      60-76: G Assist
      77-99: "8-12 Basket (3P: 2, 6-8) [A: 77-96]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-17: Foul while shooting
      18-38: Missed
      39-44: Foul
      45-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 0
    "!": no
  - name: Grant Williams
    position: PF
    G: 79
    GS: 23
    MP: 26
    Height: 6-7
    Scoring: 12.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-49: "G Missed (3P: 5-12)"
      50-56: G Foul while shooting
      57-71: "G Turnover (Off Foul: 6)"
      72-83: 8-12 Assist
      84-99: "Basket (3P: 6-11) [A: 84-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-23: Foul while shooting
      24-50: Missed
      51-59: Foul
      60-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 3
    "!": no
  - name: Marcus Smart
    position: PG
    G: 61
    GS: 61
    MP: 32
    Height: 6-3
    Scoring: 14.3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-50: "G Missed (3P: 6-12)"
      51-54: G Foul while shooting
      55-73: "G Turnover (Off Foul: 6)"
      74-79: 9 Assist
      80-99: "Basket (3P: 2, 6-8) [A: 80-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 5-12)"
      14-21: Foul while shooting
      22-55: Missed
      56-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 21
    "!": no
  - name: Al Horford
    position: C
    G: 63
    GS: 63
    MP: 31
    Height: 6-8
    Scoring: 12.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-43: "G Missed (3P: 3-12)"
      44: G Foul while shooting
      45-46: "G Turnover (Off Foul: 6)"
      47-80: 5-10 Assist
      81-99: "Basket (3P: 5-12) [A: 81-97]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-08: Foul while shooting
      09-40: Missed
      41: Foul
      42-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 19
    "!": no
  - name: Malcolm Brogdon
    position: PG
    G: 67
    GS: 0
    MP: 26
    Height: 6-4
    Scoring: 22.8
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 6-8)"
      48-58: G Foul while shooting
      59-67: "G Turnover (Off Foul: 6)"
      68-99: "7-12 Basket (3P: 8-12) [A: 68-94]"
    Off Reb: 2
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-10: Foul while shooting
      11-55: Missed
      56: Foul
      57-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    Height: 6-7
    Scoring: 15.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 2-12)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-72: 3-11 Assist
      73-99: "Basket (3P: 4-12) [A: 73-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-10)"
      11-24: Foul while shooting
      25-51: Missed
      52-60: Foul
      61-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 2
    "!": no
  - name: Robert Williams
    position: C
    G: 35
    GS: 20
    MP: 24
    Height: 6-9
    Scoring: 13.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-08: "G Missed (3P: 11)"
      09-12: G Foul while shooting
      13-33: "G Turnover (Off Foul: 6)"
      34-51: G Assist
      52-99: "9-11 Basket [A: 52-95]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-15: Foul while shooting
      16-31: Missed
      32-35: Foul
      36-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 47
    "!": no
  - name: Luke Kornet
    position: C
    G: 69
    GS: 0
    MP: 12
    Height: 7-1
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-17: "G Missed (3P: 9-11)"
      18-21: G Foul while shooting
      22-34: "G Turnover (Off Foul: 6)"
      35-47: G Assist
      48-99: "6-10 Basket (3P: 12) [A: 48-94]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-24: Foul while shooting
      25-28: Missed
      29-39: Foul
      40-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 13
    "!": no
  - name: Payton Pritchard
    position: PG
    G: 48
    GS: 3
    MP: 13
    Height: 6-1
    Scoring: 16.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 5-10)"
      59: G Foul while shooting
      60-71: "G Turnover (Off Foul: 6)"
      72-76: 2, 7-12 Assist
      77-99: "Basket (3P: 6-10) [A: 77-96]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-10)"
      09-12: Foul while shooting
      13-59: Missed
      60-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 34
    "!": no
  - name: Blake Griffin
    position: C
    G: 41
    GS: 16
    MP: 14
    Height: 6-9
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 5-12)"
      41-44: G Foul while shooting
      45-61: "G Turnover (Off Foul: 6)"
      62-82: 9-12 Assist
      83-99: "Basket (3P: 7-10) [A: 83-97]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-08: "Turnover (Steal: 7-11)"
      09-29: Foul while shooting
      30-54: Missed
      55-66: Foul
      67-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    Height: 6-10
    Scoring: 14.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 2-12)"
      56: G Foul while shooting
      57-65: "G Turnover (Off Foul: 6)"
      66-70: G Assist
      71-99: "12 Basket (3P: 6-12) [A: 71-96]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-15: Foul while shooting
      16-52: Missed
      53-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 62
    "!": no
  - name: Noah Vonleh
    position: C
    G: 23
    GS: 1
    MP: 7
    Height: 6-10
    Scoring: 6.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-8)"
      44: G Foul while shooting
      45-77: "G Turnover (Off Foul: 6)"
      78-83: 2, 9-10 Assist
      84-99: "Basket (3P: 11-12) [A: 84-98]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-05: "Turnover (Steal: 7-8)"
      06-28: Foul while shooting
      29-33: Missed
      34-47: Foul
      48-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 59
    "!": no
  - name: Justin Jackson
    position: SF
    G: 23
    GS: 0
    MP: 5
    Height: 6-8
    Scoring: 8.5
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-81: "2, 5-12 Missed (3P: 5-12)"
      82: Foul while shooting
      83: "Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-99]"
    Off Reb: 2
    Def Reb: 6
    Assist: 12
    3PG: 00-12
    2PG: 13-23
    3PM: 24-77
    2PM: 78-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-25: Foul while shooting
      26-38: Missed
      39-45: Foul
      46-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 59
    "!": no
  - name: JD Davison
    position: SG
    G: 12
    GS: 0
    MP: 6
    Height: 6-1
    Scoring: 11.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 2, 6-8)"
      61: G Foul while shooting
      62-76: "2, 7-12 Turnover (Off Foul: 6)"
      77-82: Assist
      83-99: "Basket (3P: 9-11) [A: 83-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-11: "Turnover (Steal: 6-12)"
      12-25: Foul while shooting
      26-29: Missed
      30-37: Foul
      38-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Mfiondu Kabengele
    position: PF
    G: 4
    GS: 0
    MP: 9
    Height: 6-10
    Scoring: 9.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2, 7-10)"
      62-68: G Foul while shooting
      69-80: "2, 5-12 Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket [A: 88-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-15: "Turnover (Steal: 3-12)"
      16-26: Foul while shooting
      27-58: Missed
      59-65: Foul
      66-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 2
    GS: 0
    MP: 12
    Height: 6-6
    Scoring: 10.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 8-12)"
      75-76: 11-12 Foul while shooting
      77-83: "Turnover (Off Foul: 6)"
      84-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-12: "Turnover (Steal: 5-12)"
      13-15: Foul while shooting
      16-56: Missed
      57-58: Foul
      59-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
