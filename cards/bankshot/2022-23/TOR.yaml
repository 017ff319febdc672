format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
stays: Jakob Poeltl (2 of 2), Will Barton (2 of 2), Justin Champagnie (1 of 2)
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: -2
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-05: G Foul
    06-48: "G Missed (3P: 2, 7-10)"
    49-58: G Foul while shooting
    59-66: "G Turnover (Off Foul: 6)"
    67-77: G Assist
    78-99: "12 Basket (3P: 7-8) [A: 78-90]"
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
    28-50: Missed
    51-55: Foul
    56-68: Block
    69-99: "Basket [A: 69-88]"
  INJ: 0
  "!": no
players:
  - name: Scottie Barnes
    position: SF
    G: 77
    GS: 76
    MP: 35
    leeway: 5
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-38: "G Missed (3P: 8-10)"
      39-43: G Foul while shooting
      44-51: "G Turnover (Off Foul: 6)"
      52-77: 3-12 Assist
      78-99: "Basket (3P: 9-10) [A: 78-93]"
    Off Reb: 6
    Def Reb: 5
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-24: Foul while shooting
      25-44: Missed
      45-47: Foul
      48-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 5
    "!": no
  - name: Pascal Siakam
    position: PF
    G: 71
    GS: 71
    MP: 37
    leeway: 6
    Height: 6-8
    Scoring: 25.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-10)"
      43-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-83: 6-10 Assist
      84-99: "Basket (3P: 9-10) [A: 84-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-31: Foul while shooting
      32-51: Missed
      52-59: Foul
      60-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 11
    "!": yes
  - name: Fred VanVleet
    position: PG
    G: 69
    GS: 69
    MP: 37
    leeway: 4
    Height: 6-0
    Scoring: 21
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-57: "G Missed (3P: 6-10)"
      58-67: G Foul while shooting
      68-74: "G Turnover (Off Foul: 6)"
      75-80: G Assist
      81-99: "6-8 Basket (3P: 7-11) [A: 81-93]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-25: Foul while shooting
      26-41: Missed
      42-44: Foul
      45-63: Block
      64-99: "Basket [A: 64-82]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 4
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-12)"
      45-48: G Foul while shooting
      49-58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "2, 6-8 Basket (3P: 8-11) [A: 68-90]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-28: "Turnover (Steal: 4-12)"
      29-45: Foul while shooting
      46-53: Missed
      54-62: Foul
      63-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 15
    "!": no
  - name: Gary Trent Jr.
    position: SG
    G: 66
    GS: 44
    MP: 32
    leeway: -2
    Height: 6-5
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 7-12)"
      63-70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-79: G Assist
      80-99: "10-12 Basket (3P: 2, 6-8) [A: 80-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-30: Foul while shooting
      31-58: Missed
      59-60: Foul
      61-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 16
    "!": no
  - name: Chris Boucher
    position: PF
    G: 76
    GS: 0
    MP: 20
    leeway: -3
    Height: 6-8
    Scoring: 18.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-12)"
      53-66: G Foul while shooting
      67-68: "G Turnover (Off Foul: 6)"
      69: G Assist
      70-99: "9-10 Basket (3P: 7-8) [A: 70-90]"
    Off Reb: 8
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-30: Foul while shooting
      31-33: Missed
      34-40: Foul
      41-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    leeway: -3
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 7-10)"
      45-52: G Foul while shooting
      53-64: "G Turnover (Off Foul: 6)"
      65-77: 8-12 Assist
      78-99: "Basket (3P: 9-10) [A: 78-93]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-27: Foul while shooting
      28-40: Missed
      41-47: Foul
      48-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 27
    "!": no
  - name: Christian Koloko
    position: C
    G: 58
    GS: 19
    MP: 14
    leeway: -2
    Height: 6-11
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 10-12)"
      59-73: 2, 8-10 Foul while shooting
      74-85: "Turnover (Off Foul: 6)"
      86-92: Assist
      93-99: "Basket (3P: 12) [A: 93-97]"
    Off Reb: 8
    Def Reb: 5
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-38: Foul while shooting
      39-41: Missed
      42-54: Foul
      55-75: Block
      76-99: "Basket [A: 76-88]"
    INJ: 24
    "!": yes
  - name: Thaddeus Young
    position: PF
    G: 54
    GS: 9
    MP: 15
    leeway: -3
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-28: "G Missed (3P: 8-11)"
      29: G Foul while shooting
      30-48: "G Turnover (Off Foul: 6)"
      49-74: 5-12 Assist
      75-99: "Basket (3P: 11-12) [A: 75-93]"
    Off Reb: 7
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-32: "Turnover (Steal: 3-12)"
      33-55: Foul while shooting
      56-67: Missed
      68-79: Foul
      80-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 28
    "!": no
  - name: Jakob Poeltl
    position: C
    G: 26
    GS: 25
    MP: 27
    leeway: 4
    Height: 7-0
    Scoring: 19
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: G Missed
      19-33: G Foul while shooting
      34-42: "G Turnover (Off Foul: 6)"
      43-63: 2, 5-10 Assist
      64-99: "Basket [A: 64-89]"
    Off Reb: 10
    Def Reb: 10
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-37: Foul while shooting
      38-40: Missed
      41-50: Foul
      51-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Malachi Flynn
    position: PG
    G: 53
    GS: 2
    MP: 13
    leeway: -2
    Height: 6-1
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 6-10)"
      72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-79: 9-12 Assist
      80-99: "Basket (3P: 2, 7-12) [A: 80-93]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-11)"
      18-37: Foul while shooting
      38-53: Missed
      54-64: Foul
      65-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 29
    "!": no
  - name: Juancho Hernangómez
    position: PF
    G: 42
    GS: 10
    MP: 15
    leeway: -3
    Height: 6-9
    Scoring: 8.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-73: "2, 5-12 Missed (3P: 4-12)"
      74: Foul while shooting
      75-84: "Turnover (Off Foul: 6)"
      85-93: Assist
      94-99: "Basket (3P: 6-8) [A: 94-98]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-22: Foul while shooting
      23-54: Missed
      55-57: Foul
      58-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 40
    "!": no
  - name: Dalano Banton
    position: PG
    G: 31
    GS: 2
    MP: 9
    leeway: -2
    Height: 6-8
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 7-12)"
      56-63: G Foul while shooting
      64-68: "G Turnover (Off Foul: 6)"
      69-79: 9-12 Assist
      80-99: "Basket (3P: 8-10) [A: 80-93]"
    Off Reb: 5
    Def Reb: 7
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-45: Foul while shooting
      46-47: Missed
      48-60: Foul
      61-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 51
    "!": no
  - name: Jeff Dowtin
    position: PG
    G: 25
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-3
    Scoring: 9.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-66: "G Missed (3P: 8-11)"
      67: G Foul while shooting
      68-70: "G Turnover (Off Foul: 6)"
      71-79: 12 Assist
      80-99: "Basket (3P: 9-11) [A: 80-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-18: "Turnover (Steal: 2, 7-12)"
      19: Foul while shooting
      20-45: Missed
      46: Foul
      47-59: Block
      60-99: "Basket [A: 60-80]"
    INJ: 57
    "!": no
  - name: Will Barton
    position: SG
    G: 16
    GS: 2
    MP: 13
    leeway: 0
    Height: 6-5
    Scoring: 13.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-70: "G Missed (3P: 6-10)"
      71: G Foul while shooting
      72: "G Turnover (Off Foul: 6)"
      73-82: 6-10 Assist
      83-99: "Basket (3P: 2, 7-12) [A: 83-94]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-11)"
      28-45: Foul while shooting
      46-56: Missed
      57-66: Foul
      67-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 66
    "!": no
  - name: Khem Birch
    position: C
    G: 20
    GS: 0
    MP: 8
    leeway: -2
    Height: 6-8
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-45: "G Missed (3P: 11-12)"
      46: G Foul while shooting
      47-64: "G Turnover (Off Foul: 6)"
      65-76: 3-12 Assist
      77-99: "Basket (3P: 11) [A: 77-93]"
    Off Reb: 5
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-41: Foul while shooting
      42-47: Missed
      48-60: Foul
      61-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 62
    "!": no
  - name: Otto Porter Jr.
    position: SF
    G: 8
    GS: 2
    MP: 18
    leeway: -2
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-61: "G Missed (3P: 5-11)"
      62-68: G Foul while shooting
      69-79: "G Turnover (Off Foul: 6)"
      80-99: "7-8 Basket (3P: 6-8) [A: 80-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-38: "Turnover (Steal: 3-12)"
      39-44: Foul while shooting
      45-66: Missed
      67-69: Foul
      70-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 70
    "!": no
  - name: Joe Wieskamp
    position: SF
    G: 9
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-6
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-85: "2, 5-12 Missed (3P: 2, 5-12)"
      86-87: Foul while shooting
      88-91: "Turnover (Off Foul: 6)"
      92-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-22: Foul while shooting
      23-51: Missed
      52-55: Foul
      56-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
  - name: Ron Harper Jr.
    position: PF
    G: 9
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-5
    Scoring: 14.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-35: "G Missed (3P: 6-12)"
      36: G Foul while shooting
      37-40: "G Turnover (Off Foul: 6)"
      41-67: G Assist
      68-99: "7-8 Basket (3P: 2, 8-10) [A: 68-90]"
    Off Reb: 2
    Def Reb: 2
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-24: Foul while shooting
      25-47: Missed
      48-52: Foul
      53-64: Block
      65-99: "Basket [A: 65-82]"
    INJ: 70
    "!": no
  - name: Justin Champagnie
    position: SF
    G: 3
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-6
    Scoring: 14.6
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: G Missed
      35-40: G Foul while shooting
      41-49: "G Turnover (Off Foul: 6)"
      50-63: G Assist
      64-99: "7-8 Basket [A: 64-89]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-26: Foul while shooting
      27-48: Missed
      49-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
    INJ: 70
    "!": no
