format: 1
for: bankshot
id: BOS
name: Boston Celtics
season: t1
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
    00-04: G Foul
    05-47: "G Missed (3P: 6-11)"
    48-55: G Foul while shooting
    56-66: "G Turnover (Off Foul: 6)"
    67-76: G Assist
    77-99: "10-12 Basket (3P: 6-8) [A: 77-88]"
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
    16-51: Missed
    52-57: Foul
    58-68: Block
    69-99: "Basket [A: 69-84]"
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
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-12)"
      41-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-83: G Assist
      84-99: "11-12 Basket (3P: 8-12) [A: 84-97]"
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
      13-49: Missed
      50: Foul
      51-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 8
    "!": no
  - name: Jaylen Brown
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-6
    Scoring: 29.5
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 7-11)"
      42-50: G Foul while shooting
      51-58: "G Turnover (Off Foul: 6)"
      59-72: G Assist
      73-99: "10-11 Basket (3P: 9-12) [A: 73-95]"
    Off Reb: 2
    Def Reb: 6
    Assist: 13
    3PG: 00-07
    2PG: 08-33
    3PM: 34-60
    2PM: 61-99
    DEFENSE:
      00-13: "Turnover (Steal: 4-11)"
      14-22: Foul while shooting
      23-56: Missed
      57-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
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
      48-53: G Foul while shooting
      54-57: "G Turnover (Off Foul: 6)"
      58-75: G Assist
      76-99: "6-8 Basket (3P: 7-10) [A: 76-97]"
    Off Reb: 2
    Def Reb: 5
    Assist: 18
    3PG: 00-12
    2PG: 13-31
    3PM: 32-69
    2PM: 70-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-19: Foul while shooting
      20-38: Missed
      39-43: Foul
      44-69: Block
      70-99: "Basket [A: 70-83]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 2, 5-12)"
      53-57: G Foul while shooting
      58-72: "G Turnover (Off Foul: 6)"
      73-83: 2, 8-10 Assist
      84-99: "Basket (3P: 6-12) [A: 84-98]"
    Off Reb: 3
    Def Reb: 6
    Assist: 9
    3PG: 00-16
    2PG: 17-31
    3PM: 32-75
    2PM: 76-99
    DEFENSE:
      00-07: "Turnover (Steal: 7-10)"
      08-21: Foul while shooting
      22-50: Missed
      51-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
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
      05-49: "G Missed (3P: 6-12)"
      50-53: G Foul while shooting
      54-72: "G Turnover (Off Foul: 6)"
      73-77: 8-10 Assist
      78-99: "Basket (3P: 2, 7-10) [A: 78-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-28
    3PM: 29-71
    2PM: 72-99
    DEFENSE:
      00-14: "Turnover (Steal: 3-11)"
      15-21: Foul while shooting
      22-57: Missed
      58-61: Foul
      62-70: Block
      71-99: "Basket [A: 71-83]"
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
      00-04: G Foul
      05-43: "G Missed (3P: 3-12)"
      44: G Foul while shooting
      45-46: "G Turnover (Off Foul: 6)"
      47-81: 6-12 Assist
      82-99: "Basket (3P: 5-11) [A: 82-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 13
    3PG: 00-20
    2PG: 21-32
    3PM: 33-79
    2PM: 80-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07: Foul while shooting
      08-41: Missed
      42: Foul
      43-63: Block
      64-99: "Basket [A: 64-79]"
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
      05-50: "G Missed (3P: 6-8)"
      51-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-99: "7-12 Basket (3P: 8-12) [A: 68-96]"
    Off Reb: 2
    Def Reb: 6
    Assist: 19
    3PG: 00-11
    2PG: 12-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-09: "Turnover (Steal: 7-12)"
      10-12: Foul while shooting
      13-57: Missed
      58: Foul
      59-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 15
    "!": no
  - name: Sam Hauser
    position: SF
    G: 80
    GS: 8
    MP: 16
    Height: 6-7
    Scoring: 15.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 2-12)"
      60: G Foul while shooting
      61: "G Turnover (Off Foul: 6)"
      62-71: G Assist
      72-99: "Basket (3P: 4-11) [A: 72-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 8
    3PG: 00-23
    2PG: 24-30
    3PM: 31-90
    2PM: 91-99
    DEFENSE:
      00-09: "Turnover (Steal: 2, 7-12)"
      10-21: Foul while shooting
      22-51: Missed
      52-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-84]"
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
      00-04: G Foul
      05-07: "G Missed (3P: 11)"
      08-11: G Foul while shooting
      12-34: "G Turnover (Off Foul: 6)"
      35-49: G Assist
      50-99: "9-12 Basket [A: 50-97]"
    Off Reb: 8
    Def Reb: 9
    Assist: 9
    2PG: 00-50
    2PM: 51-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-13: Foul while shooting
      14-32: Missed
      33-35: Foul
      36-66: Block
      67-99: "Basket [A: 67-81]"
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
      00-04: G Foul
      05-17: "G Missed (3P: 7-8)"
      18-22: G Foul while shooting
      23-36: "G Turnover (Off Foul: 6)"
      37-49: G Assist
      50-99: "2, 7-12 Basket (3P: 12) [A: 50-97]"
    Off Reb: 7
    Def Reb: 6
    Assist: 9
    3PG: 00-01
    2PG: 02-45
    3PM: 46-51
    2PM: 52-99
    DEFENSE:
      00-06: "Turnover (Steal: 8-10)"
      07-24: Foul while shooting
      25-30: Missed
      31-40: Foul
      41-73: Block
      74-99: "Basket [A: 74-85]"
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
      00-04: G Foul
      05-59: "G Missed (3P: 2, 5-10)"
      60: G Foul while shooting
      61-73: "G Turnover (Off Foul: 6)"
      74-79: 10-12 Assist
      80-99: "Basket (3P: 6-10) [A: 80-97]"
    Off Reb: 3
    Def Reb: 4
    Assist: 13
    3PG: 00-14
    2PG: 15-27
    3PM: 28-74
    2PM: 75-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-10)"
      10-12: Foul while shooting
      13-60: Missed
      61-62: Foul
      63-65: Block
      66-99: "Basket [A: 66-80]"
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
      45-62: "G Turnover (Off Foul: 6)"
      63-86: 9-10 Assist
      87-99: "Basket (3P: 2, 6-8) [A: 87-98]"
    Off Reb: 5
    Def Reb: 7
    Assist: 14
    3PG: 00-11
    2PG: 12-32
    3PM: 33-70
    2PM: 71-99
    DEFENSE:
      00-08: "Turnover (Steal: 2, 7-10)"
      09-31: Foul while shooting
      32-54: Missed
      55-67: Foul
      68-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 41
    "!": no
  - name: Mike Muscala
    position: C
    G: 20
    GS: 4
    MP: 16
    Height: 6-10
    Scoring: 14.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 2-12)"
      62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-76: 2, 8-10 Assist
      77-99: "Basket (3P: 2, 5-10) [A: 77-98]"
    Off Reb: 3
    Def Reb: 7
    Assist: 6
    3PG: 00-17
    2PG: 18-30
    3PM: 31-83
    2PM: 84-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-18: Foul while shooting
      19-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-46: "G Missed (3P: 9-12)"
      47: G Foul while shooting
      48-82: "4-11 Turnover (Off Foul: 6)"
      83-84: Assist
      85-99: "Basket (3P: 9) [A: 85-99]"
    Off Reb: 6
    Def Reb: 7
    Assist: 8
    3PG: 00-02
    2PG: 03-33
    3PM: 34-45
    2PM: 46-99
    DEFENSE:
      00-06: "Turnover (Steal: 2, 8-10)"
      07-29: Foul while shooting
      30-35: Missed
      36-48: Foul
      49-77: Block
      78-99: "Basket [A: 78-87]"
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
      00-05: G Foul
      06-81: "2, 5-12 Missed (3P: 5-12)"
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
      00-12: "Turnover (Steal: 5-12)"
      13-19: Foul while shooting
      20-43: Missed
      44-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-41: "G Missed (3P: 7-10)"
      42: G Foul while shooting
      43-58: "G Turnover (Off Foul: 6)"
      59-81: 2, 7-10 Assist
      82-99: "Basket (3P: 9-11) [A: 82-98]"
    Off Reb: 2
    Def Reb: 5
    Assist: 17
    3PG: 00-06
    2PG: 07-31
    3PM: 32-56
    2PM: 57-99
    DEFENSE:
      00-10: "Turnover (Steal: 6-12)"
      11-19: Foul while shooting
      20-23: Missed
      24-28: Foul
      29-69: Block
      70-99: "Basket [A: 70-83]"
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
      05-60: "G Missed (3P: 2, 7-10)"
      61-65: G Foul while shooting
      66-78: "G Turnover (Off Foul: 6)"
      79-85: 11 Assist
      86-99: "Basket [A: 86-98]"
    Off Reb: 5
    Def Reb: 5
    Assist: 9
    3PG: 00-04
    2PG: 05-30
    3PM: 31-55
    2PM: 56-99
    DEFENSE:
      00-11: "Turnover (Steal: 5-10)"
      12-25: Foul while shooting
      26-58: Missed
      59-66: Foul
      67-73: Block
      74-99: "Basket [A: 74-85]"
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
      05-68: "G Missed (3P: 8-12)"
      69: G Foul while shooting
      70-76: "5-10 Turnover (Off Foul: 6)"
      77-96: Assist
      97-99: "Basket (3P: 7-8) [A: 97-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 14
    3PG: 00-05
    2PG: 06-26
    3PM: 27-53
    2PM: 54-99
    DEFENSE:
      00-10: "Turnover (Steal: 5-9)"
      11-12: Foul while shooting
      13-56: Missed
      57: Foul
      58-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
