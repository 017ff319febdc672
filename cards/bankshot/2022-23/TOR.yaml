format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 2.6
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
    leeway: -1
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-39: "G Missed (3P: 2, 8-10)"
      40-45: G Foul while shooting
      46-50: "G Turnover (Off Foul: 6)"
      51-82: 5-11 Assist
      83-99: "Basket (3P: 10-12) [A: 83-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-27: Foul while shooting
      28-44: Missed
      45-48: Foul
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-46: "G Missed (3P: 2, 8-10)"
      47-62: G Foul while shooting
      63-65: "G Turnover (Off Foul: 6)"
      66-87: 2, 7-10 Assist
      88-99: "Basket (3P: 9-10) [A: 88-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-12)"
      17-29: Foul while shooting
      30-51: Missed
      52-58: Foul
      59-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 11
    "!": yes
  - name: Fred VanVleet
    position: PG
    G: 69
    GS: 69
    MP: 37
    leeway: 2
    Height: 6-0
    Scoring: 21
    Ball handler: B3
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-62: "G Missed (3P: 2, 7-12)"
      63-70: G Foul while shooting
      71-72: "G Turnover (Off Foul: 6)"
      73-83: G Assist
      84-99: "8-10 Basket (3P: 2, 7-10) [A: 84-95]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-12)"
      24-29: Foul while shooting
      30-45: Missed
      46-48: Foul
      49-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 3
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 7-11)"
      57: G Foul while shooting
      58-60: "G Turnover (Off Foul: 6)"
      61-71: G Assist
      72-99: "8-12 Basket (3P: 8-11) [A: 72-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-45: Foul while shooting
      46-51: Missed
      52-60: Foul
      61-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 15
    "!": no
  - name: Gary Trent Jr.
    position: SG
    G: 66
    GS: 44
    MP: 32
    leeway: -3
    Height: 6-5
    Scoring: 21.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-71: "G Missed (3P: 7-12)"
      72-77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-85: 6-10 Assist
      86-99: "Basket (3P: 6-8) [A: 86-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-29: "Turnover (Steal: 3-12)"
      30-32: Foul while shooting
      33-61: Missed
      62-63: Foul
      64-69: Block
      70-99: "Basket [A: 70-85]"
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
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-60: "G Missed (3P: 7-12)"
      61-73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75: G Assist
      76-99: "Basket (3P: 8-10) [A: 76-94]"
    Off Reb: 8
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-10)"
      18-32: Foul while shooting
      33: Missed
      34-42: Foul
      43-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    leeway: -1
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 6-8)"
      53-59: G Foul while shooting
      60-69: "G Turnover (Off Foul: 6)"
      70-79: 11 Assist
      80-99: "Basket (3P: 9-10) [A: 80-95]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-24: Foul while shooting
      25-38: Missed
      39-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-59: "G Missed (3P: 10-12)"
      60-77: 9-11 Foul while shooting
      78-85: "Turnover (Off Foul: 6)"
      86-94: Assist
      95-99: "Basket (3P: 12) [A: 95-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-38: Foul while shooting
      39: Missed
      40-52: Foul
      53-77: Block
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
      05-35: "G Missed (3P: 2, 8-10)"
      36: G Foul while shooting
      37-51: "G Turnover (Off Foul: 6)"
      52-78: 6-11 Assist
      79-99: "Basket (3P: 11-12) [A: 79-95]"
    Off Reb: 7
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-36: "Turnover (Steal: 3-12)"
      37-59: Foul while shooting
      60-69: Missed
      70-83: Foul
      84-87: Block
      88-99: "Basket [A: 88-93]"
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
      05-16: G Missed
      17-28: G Foul while shooting
      29-36: "G Turnover (Off Foul: 6)"
      37-66: 5-10 Assist
      67-99: "Basket [A: 67-92]"
    Off Reb: 10
    Def Reb: 9
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-17: "Turnover (Steal: 6-10)"
      18-33: Foul while shooting
      34: Missed
      35-44: Foul
      45-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Malachi Flynn
    position: PG
    G: 53
    GS: 2
    MP: 13
    leeway: 0
    Height: 6-1
    Scoring: 14.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-75: "G Missed (3P: 2, 7-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-86: Assist
      87-99: "Basket (3P: 2, 7-12) [A: 87-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 5-9)"
      19-34: Foul while shooting
      35-56: Missed
      57-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
    INJ: 29
    "!": no
  - name: Juancho Hernangómez
    position: PF
    G: 42
    GS: 10
    MP: 15
    leeway: -1
    Height: 6-9
    Scoring: 8.1
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-69: "4-11 Missed (3P: 4-12)"
      70: Foul while shooting
      71-75: "Turnover (Off Foul: 6)"
      76-90: Assist
      91-99: "Basket (3P: 2, 6-8) [A: 91-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-20: Foul while shooting
      21-51: Missed
      52-54: Foul
      55-65: Block
      66-99: "Basket [A: 66-83]"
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
      05-60: "G Missed (3P: 2, 7-10)"
      61: G Foul while shooting
      62-67: "G Turnover (Off Foul: 6)"
      68-77: 8-12 Assist
      78-99: "Basket (3P: 7-8) [A: 78-94]"
    Off Reb: 5
    Def Reb: 7
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-25: "Turnover (Steal: 4-11)"
      26-48: Foul while shooting
      49: Missed
      50-62: Foul
      63-82: Block
      83-99: "Basket [A: 83-91]"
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
      05-58: "G Missed (3P: 8-11)"
      59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-77: 7-12 Assist
      78-99: "Basket (3P: 9-11) [A: 78-95]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-29: Foul while shooting
      30-58: Missed
      59-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 57
    "!": no
  - name: Will Barton
    position: SG
    G: 16
    GS: 2
    MP: 13
    leeway: 1
    Height: 6-5
    Scoring: 13.4
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-72: "G Missed (3P: 2, 7-12)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-88: 7-8 Assist
      89-99: "Basket (3P: 7-11) [A: 89-97]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-43: Foul while shooting
      44-55: Missed
      56-63: Foul
      64-77: Block
      78-99: "Basket [A: 78-89]"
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
      00-05: G Foul
      06-45: "G Missed (3P: 11-12)"
      46: G Foul while shooting
      47-60: "G Turnover (Off Foul: 6)"
      61-70: G Assist
      71-99: "9-10 Basket (3P: 11) [A: 71-94]"
    Off Reb: 4
    Def Reb: 4
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-39: Foul while shooting
      40-44: Missed
      45-58: Foul
      59-78: Block
      79-99: "Basket [A: 79-89]"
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
      00-05: G Foul
      06-64: "G Missed (3P: 5-11)"
      65-70: G Foul while shooting
      71-77: "G Turnover (Off Foul: 6)"
      78-80: G Assist
      81-99: "9-12 Basket (3P: 8-12) [A: 81-95]"
    Off Reb: 2
    Def Reb: 2
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-34: "Turnover (Steal: 3-12)"
      35-42: Foul while shooting
      43-66: Missed
      67-71: Foul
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
      00-04: G Foul
      05-69: "G Missed (3P: 2, 5-12)"
      70-71: G Foul while shooting
      72-75: "5-11 Turnover (Off Foul: 6)"
      76-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-98]"
    Off Reb: 0
    Def Reb: 2
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-23: Foul while shooting
      24-53: Missed
      54-60: Foul
      61-67: Block
      68-99: "Basket [A: 68-84]"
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
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-56: "G Missed (3P: 6-12)"
      57: G Foul while shooting
      58: "G Turnover (Off Foul: 6)"
      59-67: G Assist
      68-99: "7-8 Basket (3P: 2, 8-10) [A: 68-92]"
    Off Reb: 5
    Def Reb: 6
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-19: Foul while shooting
      20-48: Missed
      49-52: Foul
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
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: G Missed
      41-46: G Foul while shooting
      47-51: "G Turnover (Off Foul: 6)"
      52-66: G Assist
      67-99: "9-11 Basket [A: 67-92]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-24: Foul while shooting
      25-51: Missed
      52-57: Foul
      58-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 70
    "!": no
