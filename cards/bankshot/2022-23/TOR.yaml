format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: -1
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
    leeway: 2
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-34: "G Missed (3P: 2, 8-10)"
      35-40: G Foul while shooting
      41-48: "G Turnover (Off Foul: 6)"
      49-78: 3-11 Assist
      79-99: "Basket (3P: 10-12) [A: 79-93]"
    Off Reb: 6
    Def Reb: 5
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-23: Foul while shooting
      24-46: Missed
      47-48: Foul
      49-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-44: "G Missed (3P: 8-10)"
      45-59: G Foul while shooting
      60-65: "G Turnover (Off Foul: 6)"
      66-86: 7-11 Assist
      87-99: "Basket (3P: 10-12) [A: 87-95]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-30: Foul while shooting
      31-50: Missed
      51-58: Foul
      59-71: Block
      72-99: "Basket [A: 72-86]"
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
      05-61: "G Missed (3P: 2, 7-12)"
      62-71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-83: G Assist
      84-99: "8-10 Basket (3P: 2, 7-10) [A: 84-94]"
    Off Reb: 1
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-25: Foul while shooting
      26-43: Missed
      44-45: Foul
      46-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-50: "G Missed (3P: 7-11)"
      51-53: G Foul while shooting
      54-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "8-12 Basket (3P: 8-11) [A: 72-91]"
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
      46-52: Missed
      53-61: Foul
      62-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 15
    "!": no
  - name: Gary Trent Jr.
    position: SG
    G: 66
    GS: 44
    MP: 32
    leeway: -1
    Height: 6-5
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-67: "G Missed (3P: 2, 7-12)"
      68-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-81: G Assist
      82-99: "11-12 Basket (3P: 6-8) [A: 82-93]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-28: "Turnover (Steal: 4-12)"
      29-32: Foul while shooting
      33-61: Missed
      62-63: Foul
      64-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 16
    "!": no
  - name: Chris Boucher
    position: PF
    G: 76
    GS: 0
    MP: 20
    leeway: -1
    Height: 6-8
    Scoring: 18.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 6-10)"
      59-72: G Foul while shooting
      73: "G Turnover (Off Foul: 6)"
      74-99: "11-12 Basket (3P: 7-8) [A: 74-91]"
    Off Reb: 7
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-32: Foul while shooting
      33-35: Missed
      36-43: Foul
      44-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    leeway: 0
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 7-10)"
      47-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-79: 8-10 Assist
      80-99: "Basket (3P: 9-10) [A: 80-93]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-12)"
      15-29: Foul while shooting
      30-47: Missed
      48-55: Foul
      56-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 27
    "!": no
  - name: Christian Koloko
    position: C
    G: 58
    GS: 19
    MP: 14
    leeway: -1
    Height: 6-11
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 9-10)"
      60-74: 7-8 Foul while shooting
      75-85: "Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket (3P: 12) [A: 98]"
    Off Reb: 9
    Def Reb: 6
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
      55-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 24
    "!": yes
  - name: Thaddeus Young
    position: PF
    G: 54
    GS: 9
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-32: "G Missed (3P: 8-11)"
      33: G Foul while shooting
      34-50: "G Turnover (Off Foul: 6)"
      51-73: 2, 5-12 Assist
      74-99: "Basket (3P: 11-12) [A: 74-92]"
    Off Reb: 7
    Def Reb: 6
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-11)"
      30-52: Foul while shooting
      53-64: Missed
      65-77: Foul
      78-83: Block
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
      05-20: G Missed
      21-36: G Foul while shooting
      37-46: "G Turnover (Off Foul: 6)"
      47-66: 2, 7-12 Assist
      67-99: "Basket [A: 67-89]"
    Off Reb: 10
    Def Reb: 9
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23-41: Foul while shooting
      42-44: Missed
      45-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 56
    "!": no
  - name: Malachi Flynn
    position: PG
    G: 53
    GS: 2
    MP: 13
    leeway: -1
    Height: 6-1
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-74: "G Missed (3P: 6-10)"
      75: 2, 7-12 Foul while shooting
      76: "Turnover (Off Foul: 6)"
      77-84: Assist
      85-99: "Basket (3P: 2, 7-12) [A: 85-95]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-38: Foul while shooting
      39-58: Missed
      59-69: Foul
      70-76: Block
      77-99: "Basket [A: 77-88]"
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
      05-71: "2, 5-12 Missed (3P: 4-11)"
      72: Foul while shooting
      73-81: "Turnover (Off Foul: 6)"
      82-90: Assist
      91-99: "Basket (3P: 6-8) [A: 91-97]"
    Off Reb: 3
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-25: Foul while shooting
      26-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 40
    "!": no
  - name: Dalano Banton
    position: PG
    G: 31
    GS: 2
    MP: 9
    leeway: -1
    Height: 6-8
    Scoring: 19.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 7-11)"
      59-65: G Foul while shooting
      66-70: "G Turnover (Off Foul: 6)"
      71-82: 11-12 Assist
      83-99: "Basket (3P: 8-10) [A: 83-93]"
    Off Reb: 5
    Def Reb: 7
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-45: Foul while shooting
      46-47: Missed
      48-59: Foul
      60-79: Block
      80-99: "Basket [A: 80-89]"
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
      05-74: "3-11 Missed (3P: 8-11)"
      75: Foul while shooting
      76-78: "Turnover (Off Foul: 6)"
      79-86: Assist
      87-99: "Basket (3P: 2, 9-10) [A: 87-96]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-9)"
      21: Foul while shooting
      22-52: Missed
      53: Foul
      54-63: Block
      64-99: "Basket [A: 64-82]"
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
      05-79: "G Missed (3P: 6-10)"
      80: Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-86: Assist
      87-99: "Basket (3P: 7-12) [A: 87-95]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-26: "Turnover (Steal: 2, 5-12)"
      27-45: Foul while shooting
      46-58: Missed
      59-68: Foul
      69-78: Block
      79-99: "Basket [A: 79-89]"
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
      05-39: "G Missed (3P: 11-12)"
      40: G Foul while shooting
      41-58: "G Turnover (Off Foul: 6)"
      59-77: 3-11 Assist
      78-99: "Basket (3P: 11) [A: 78-93]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-10)"
      18-40: Foul while shooting
      41-47: Missed
      48-59: Foul
      60-77: Block
      78-99: "Basket [A: 78-89]"
    INJ: 62
    "!": no
  - name: Otto Porter Jr.
    position: SF
    G: 8
    GS: 2
    MP: 18
    leeway: -1
    Height: 6-8
    Scoring: 12
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-60: "G Missed (3P: 5-11)"
      61-67: G Foul while shooting
      68-78: "G Turnover (Off Foul: 6)"
      79-83: G Assist
      84-99: "10-11 Basket (3P: 6-8) [A: 84-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-35: "Turnover (Steal: 3-12)"
      36: Foul while shooting
      37-65: Missed
      66: Foul
      67-70: Block
      71-99: "Basket [A: 71-85]"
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
      05-89: "5-12 Missed (3P: 5-12)"
      90-91: Foul while shooting
      92-95: "Turnover (Off Foul: 6)"
      96-99: "Basket (3P: 6-12) [A: 96-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-24: Foul while shooting
      25-54: Missed
      55-59: Foul
      60-66: Block
      67-99: "Basket [A: 67-83]"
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
      05-46: "G Missed (3P: 5-10)"
      47: G Foul while shooting
      48-51: "G Turnover (Off Foul: 6)"
      52-73: G Assist
      74-99: "10-11 Basket (3P: 8-11) [A: 74-91]"
    Off Reb: 3
    Def Reb: 3
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-14: "Turnover (Steal: 8-11)"
      15-22: Foul while shooting
      23-48: Missed
      49-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-36: G Missed
      37-41: G Foul while shooting
      42-49: "G Turnover (Off Foul: 6)"
      50-62: G Assist
      63-99: "8-10 Basket [A: 63-88]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-10)"
      17-27: Foul while shooting
      28-52: Missed
      53-58: Foul
      59-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 70
    "!": no
