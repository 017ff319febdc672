format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 3.2
stays: Justin Champagnie (1 of 2), Jakob Poeltl (2 of 2), Will Barton (2 of 2)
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
    leeway: -3
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-41: "G Missed (3P: 2, 8-10)"
      42-48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-82: 5-11 Assist
      83-99: "Basket (3P: 9-10) [A: 83-95]"
    Off Reb: 5
    Def Reb: 5
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-22: "Turnover (Steal: 5-10)"
      23-28: Foul while shooting
      29-45: Missed
      46-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 5
    "!": no
  - name: Pascal Siakam
    position: PF
    G: 71
    GS: 71
    MP: 37
    leeway: 5
    Height: 6-8
    Scoring: 25.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 8-10)"
      48-63: G Foul while shooting
      64-65: "G Turnover (Off Foul: 6)"
      66-86: 7-11 Assist
      87-99: "Basket (3P: 9-10) [A: 87-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-28: Foul while shooting
      29-51: Missed
      52-59: Foul
      60-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 11
    "!": yes
  - name: Fred VanVleet
    position: PG
    G: 69
    GS: 69
    MP: 37
    leeway: 3
    Height: 6-0
    Scoring: 21
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-63: "G Missed (3P: 2, 7-12)"
      64-73: G Foul while shooting
      74-75: "G Turnover (Off Foul: 6)"
      76-84: G Assist
      85-99: "9-12 Basket (3P: 2, 7-10) [A: 85-95]"
    Off Reb: 1
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-11)"
      25-31: Foul while shooting
      32-47: Missed
      48-51: Foul
      52-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 1
    Height: 6-7
    Scoring: 18.8
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-54: "G Missed (3P: 7-11)"
      55-59: G Foul while shooting
      60-63: "G Turnover (Off Foul: 6)"
      64-70: G Assist
      71-99: "8-12 Basket (3P: 8-11) [A: 71-93]"
    Off Reb: 3
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-30: "Turnover (Steal: 3-12)"
      31-44: Foul while shooting
      45-54: Missed
      55-62: Foul
      63-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 15
    "!": no
  - name: Gary Trent Jr.
    position: SG
    G: 66
    GS: 44
    MP: 32
    leeway: -4
    Height: 6-5
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-67: "G Missed (3P: 2, 7-12)"
      68-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-82: G Assist
      83-99: "12 Basket (3P: 7-10) [A: 83-95]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-31: Foul while shooting
      32-62: Missed
      63-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 7-12)"
      55-68: G Foul while shooting
      69: "G Turnover (Off Foul: 6)"
      70: G Assist
      71-99: "10-12 Basket (3P: 8-10) [A: 71-93]"
    Off Reb: 7
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-35: Foul while shooting
      36: Missed
      37-46: Foul
      47-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    leeway: -2
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-59: G Foul while shooting
      60-67: "G Turnover (Off Foul: 6)"
      68-80: 9-10 Assist
      81-99: "Basket (3P: 9-10) [A: 81-95]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-27: Foul while shooting
      28-40: Missed
      41-47: Foul
      48-69: Block
      70-99: "Basket [A: 70-85]"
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
      05-56: "G Missed (3P: 9-10)"
      57-74: 8-12 Foul while shooting
      75-79: "Turnover (Off Foul: 6)"
      80-95: Assist
      96-99: "Basket (3P: 12%70) [A: 96-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 24
    "!": yes
  - name: Thaddeus Young
    position: PF
    G: 54
    GS: 9
    MP: 15
    leeway: -2
    Height: 6-8
    Scoring: 12.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-38: "G Missed (3P: 8-11)"
      39: G Foul while shooting
      40-51: "G Turnover (Off Foul: 6)"
      52-72: 4-11 Assist
      73-99: "Basket (3P: 11) [A: 73-94]"
    Off Reb: 6
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-54: Foul while shooting
      55-67: Missed
      68-79: Foul
      80-84: Block
      85-99: "Basket [A: 85-92]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-18: G Missed
      19-34: G Foul while shooting
      35-39: "G Turnover (Off Foul: 6)"
      40-66: 6-12 Assist
      67-99: "Basket [A: 67-92]"
    Off Reb: 10
    Def Reb: 10
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-38: Foul while shooting
      39: Missed
      40-50: Foul
      51-87: Block
      88-99: "Basket [A: 88-93]"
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
      00-05: G Foul
      06-76: "3-12 Missed (3P: 2, 7-12)"
      77: Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-89: Assist
      90-99: "Basket (3P: 6-10) [A: 90-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-43: Foul while shooting
      44-59: Missed
      60-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 29
    "!": no
  - name: Juancho Hernangómez
    position: PF
    G: 42
    GS: 10
    MP: 15
    leeway: -2
    Height: 6-9
    Scoring: 8.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-73: "5-12 Missed (3P: 4-11)"
      74: Foul while shooting
      75-80: "Turnover (Off Foul: 6)"
      81-87: Assist
      88-99: "Basket (3P: 8-11) [A: 88-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-24: Foul while shooting
      25-57: Missed
      58-61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 7-10)"
      63: G Foul while shooting
      64-66: "G Turnover (Off Foul: 6)"
      67-78: 8-12 Assist
      79-99: "Basket (3P: 7-8) [A: 79-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-24: "Turnover (Steal: 5-12)"
      25-47: Foul while shooting
      48: Missed
      49-62: Foul
      63-93: Block
      94-99: "Basket [A: 94-96]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 8-12)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-77: 8-11 Assist
      78-99: "Basket (3P: 2, 9-10) [A: 78-95]"
    Off Reb: 1
    Def Reb: 2
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-25: Foul while shooting
      26-50: Missed
      51-54: Foul
      55-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-80: "3-12 Missed (3P: 2, 7-12)"
      81: Foul while shooting
      82: "Turnover (Off Foul: 6)"
      83-87: Assist
      88-99: "Basket (3P: 7-11) [A: 88-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-42: Foul while shooting
      43-54: Missed
      55-65: Foul
      66-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 66
    "!": no
  - name: Khem Birch
    position: C
    G: 20
    GS: 0
    MP: 8
    leeway: -1
    Height: 6-8
    Scoring: 10.8
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 9)"
      43-46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "Basket (3P: 11) [A: 77-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-43: Foul while shooting
      44: Missed
      45-58: Foul
      59-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-57: "G Missed (3P: 5-10)"
      58-66: G Foul while shooting
      67-70: "G Turnover (Off Foul: 6)"
      71-74: G Assist
      75-99: "6-8 Basket (3P: 6-8) [A: 75-94]"
    Off Reb: 1
    Def Reb: 2
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-37: "Turnover (Steal: 3-12)"
      38-43: Foul while shooting
      44-68: Missed
      69-71: Foul
      72-75: Block
      76-99: "Basket [A: 76-88]"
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
      00-05: G Foul
      06-82: "4-11 Missed (3P: 5-12)"
      83-85: Foul while shooting
      86-87: "Turnover (Off Foul: 6)"
      88-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-98]"
    Off Reb: 0
    Def Reb: 1
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-16: Foul while shooting
      17-53: Missed
      54-55: Foul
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-55: "G Missed (3P: 5-10)"
      56: G Foul while shooting
      57: "G Turnover (Off Foul: 6)"
      58-69: G Assist
      70-99: "9-11 Basket (3P: 8-11) [A: 70-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-20: Foul while shooting
      21-41: Missed
      42-46: Foul
      47-65: Block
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-51: G Missed
      52-58: G Foul while shooting
      59-62: "G Turnover (Off Foul: 6)"
      63-71: G Assist
      72-99: "9 Basket [A: 72-93]"
    Off Reb: 6
    Def Reb: 9
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-24: Foul while shooting
      25-52: Missed
      53-58: Foul
      59-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
