format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: 0
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-51: "G Missed (3P: 2, 7-10)"
    52-60: G Foul while shooting
    61-68: "G Turnover (Off Foul: 6)"
    69-78: 3-11 Assist
    79-99: "Basket (3P: 7-8) [A: 79-87]"
  Off Reb: 4
  Def Reb: 5
  Assist: 13
  3PG: 00-07
  2PG: 08-31
  3PM: 32-58
  2PM: 59-99
  DEFENSE:
    00-17: "Turnover (Steal: 6-10)"
    18-27: Foul while shooting
    28-51: Missed
    52-56: Foul
    57-68: Block
    69-99: "Basket [A: 69-84]"
  INJ: 0
  "!": no
players:
  - name: Scottie Barnes
    position: SF
    G: 77
    GS: 76
    MP: 35
    Height: 6-8
    Scoring: 17.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 8-10)"
      47-54: G Foul while shooting
      55-65: "G Turnover (Off Foul: 6)"
      66-81: 6-11 Assist
      82-99: "Basket (3P: 10-12) [A: 82-89]"
    Off Reb: 5
    Def Reb: 5
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-11)"
      19-24: Foul while shooting
      25-50: Missed
      51-53: Foul
      54-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 5
    "!": no
  - name: Pascal Siakam
    position: PF
    G: 71
    GS: 71
    MP: 37
    Height: 6-8
    Scoring: 25.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-10)"
      41-55: G Foul while shooting
      56-63: "G Turnover (Off Foul: 6)"
      64-81: 5-10 Assist
      82-99: "Basket (3P: 10-12) [A: 82-88]"
    Off Reb: 3
    Def Reb: 6
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-26: Foul while shooting
      27-54: Missed
      55-60: Foul
      61-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 11
    "!": yes
  - name: Fred VanVleet
    position: PG
    G: 69
    GS: 69
    MP: 37
    Height: 6-0
    Scoring: 21
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-50: "G Missed (3P: 6-11)"
      51-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-89: 3-12 Assist
      90-99: "Basket (3P: 7-11) [A: 90-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-30: Foul while shooting
      31-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-7
    Scoring: 18.8
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-12)"
      54-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-75: G Assist
      76-99: "7-8 Basket (3P: 8-12) [A: 76-85]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-10)"
      25-33: Foul while shooting
      34-53: Missed
      54-59: Foul
      60-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 15
    "!": no
  - name: Gary Trent Jr.
    position: SG
    G: 66
    GS: 44
    MP: 32
    Height: 6-5
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 6-10)"
      64-71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-78: G Assist
      79-99: "2, 9-10 Basket (3P: 7-10) [A: 79-87]"
    Off Reb: 1
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-25: Foul while shooting
      26-59: Missed
      60-61: Foul
      62-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 16
    "!": no
  - name: Chris Boucher
    position: PF
    G: 76
    GS: 0
    MP: 20
    Height: 6-8
    Scoring: 18.6
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 7-11)"
      55-67: G Foul while shooting
      68-69: "G Turnover (Off Foul: 6)"
      70-72: G Assist
      73-99: "9 Basket (3P: 9-12) [A: 73-84]"
    Off Reb: 7
    Def Reb: 6
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-28: Foul while shooting
      29-39: Missed
      40-46: Foul
      47-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    Height: 6-8
    Scoring: 17.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-49: "G Missed (3P: 6-8)"
      50-61: G Foul while shooting
      62-71: "2, 5-12 Turnover (Off Foul: 6)"
      72-76: Assist
      77-99: "Basket (3P: 10-12) [A: 77-86]"
    Off Reb: 6
    Def Reb: 7
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-27: Foul while shooting
      28-47: Missed
      48-53: Foul
      54-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 27
    "!": no
  - name: Christian Koloko
    position: C
    G: 58
    GS: 19
    MP: 14
    Height: 6-11
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 10-12)"
      49-64: 3-12 Foul while shooting
      65-73: "Turnover (Off Foul: 6)"
      74-78: Assist
      79-99: "Basket (3P: 12%57) [A: 79-88]"
    Off Reb: 7
    Def Reb: 4
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 24
    "!": yes
  - name: Thaddeus Young
    position: PF
    G: 54
    GS: 9
    MP: 15
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 8-10)"
      41-42: G Foul while shooting
      43-60: "G Turnover (Off Foul: 6)"
      61-71: 4-11 Assist
      72-99: "Basket (3P: 11) [A: 72-84]"
    Off Reb: 6
    Def Reb: 4
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-11)"
      28-41: Foul while shooting
      42-64: Missed
      65-72: Foul
      73-76: Block
      77-99: "Basket [A: 77-86]"
    INJ: 28
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 26
    GS: 25
    MP: 27
    Height: 7-0
    Scoring: 19
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-31: G Missed
      32-43: G Foul while shooting
      44-51: "G Turnover (Off Foul: 6)"
      52-60: 5-11 Assist
      61-99: "Basket [A: 61-77]"
    Off Reb: 8
    Def Reb: 8
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21-34: Foul while shooting
      35-39: Missed
      40-47: Foul
      48-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 56
    "!": no
  - name: Malachi Flynn
    position: PG
    G: 53
    GS: 2
    MP: 13
    Height: 6-1
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 5-9)"
      68-70: G Foul while shooting
      71-77: "5-9 Turnover (Off Foul: 6)"
      78-88: Assist
      89-99: "Basket (3P: 6-10) [A: 89-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-28: Foul while shooting
      29-58: Missed
      59-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 29
    "!": no
  - name: Juancho Hernangómez
    position: PF
    G: 42
    GS: 10
    MP: 15
    Height: 6-9
    Scoring: 8.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 4-11)"
      62-65: 8-11 Foul while shooting
      66-75: "Turnover (Off Foul: 6)"
      76-80: Assist
      81-99: "Basket (3P: 8-12) [A: 81-89]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-24: Foul while shooting
      25-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 40
    "!": no
  - name: Dalano Banton
    position: PG
    G: 31
    GS: 2
    MP: 9
    Height: 6-8
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-53: "G Missed (3P: 7-11)"
      54-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-83: 10-11 Assist
      84-99: "Basket (3P: 7-8) [A: 84-89]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-36: Foul while shooting
      37-42: Missed
      43-51: Foul
      52-74: Block
      75-99: "Basket [A: 75-85]"
    INJ: 51
    "!": no
  - name: Jeff Dowtin
    position: PG
    G: 25
    GS: 0
    MP: 10
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 8-11)"
      55-60: G Foul while shooting
      61-67: "G Turnover (Off Foul: 6)"
      68-80: 9-11 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-22: Foul while shooting
      23-54: Missed
      55-57: Foul
      58-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 57
    "!": no
  - name: Will Barton
    position: SG
    G: 16
    GS: 2
    MP: 13
    Height: 6-5
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-72: "G Missed (3P: 6-10)"
      73: G Foul while shooting
      74-75: "G Turnover (Off Foul: 6)"
      76-85: 8-10 Assist
      86-99: "Basket (3P: 7-11) [A: 86-91]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-12)"
      22-30: Foul while shooting
      31-55: Missed
      56-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 66
    "!": no
  - name: Khem Birch
    position: C
    G: 20
    GS: 0
    MP: 8
    Height: 6-8
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 11-12)"
      42-47: G Foul while shooting
      48-65: "G Turnover (Off Foul: 6)"
      66-72: G Assist
      73-99: "10-11 Basket (3P: 11) [A: 73-85]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-34: Foul while shooting
      35-48: Missed
      49-58: Foul
      59-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 62
    "!": no
  - name: Otto Porter Jr.
    position: SF
    G: 8
    GS: 2
    MP: 18
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 5-10)"
      49-58: G Foul while shooting
      59-69: "G Turnover (Off Foul: 6)"
      70-77: G Assist
      78-99: "2, 8-10 Basket (3P: 8-12) [A: 78-87]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-25: "Turnover (Steal: 5-12)"
      26-30: Foul while shooting
      31-62: Missed
      63-65: Foul
      66-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Joe Wieskamp
    position: SF
    G: 9
    GS: 0
    MP: 6
    Height: 6-6
    Scoring: 9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-65: "G Missed (3P: 5-12)"
      66-70: G Foul while shooting
      71-79: "2, 6-8 Turnover (Off Foul: 6)"
      80-88: Assist
      89-99: "Basket (3P: 6-12) [A: 89-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-21: Foul while shooting
      22-55: Missed
      56-59: Foul
      60-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Ron Harper Jr.
    position: PF
    G: 9
    GS: 0
    MP: 5
    Height: 6-5
    Scoring: 14.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 6-12)"
      55-60: G Foul while shooting
      61-66: "G Turnover (Off Foul: 6)"
      67-76: G Assist
      77-99: "12 Basket (3P: 2, 8-10) [A: 77-86]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-21: Foul while shooting
      22-50: Missed
      51-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 3
    GS: 0
    MP: 4
    Height: 6-6
    Scoring: 14.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: G Missed
      45-52: G Foul while shooting
      53-63: "G Turnover (Off Foul: 6)"
      64-74: G Assist
      75-99: "Basket [A: 75-85]"
    Off Reb: 3
    Def Reb: 5
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-23: Foul while shooting
      24-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-81]"
    INJ: 70
    "!": no
