format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 1
Press: X
Pace: -1
stand_in:
  G: 82
  GS: 82
  MP: 242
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
    Height: 6-8
    Scoring: 17.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-41: "G Missed (3P: 8-10)"
      42-47: G Foul while shooting
      48-56: "G Turnover (Off Foul: 6)"
      57-78: 4-12 Assist
      79-99: "Basket (3P: 10-12) [A: 79-93]"
    Off Reb: 5
    Def Reb: 5
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-18: "Turnover (Steal: 7-12)"
      19-22: Foul while shooting
      23-46: Missed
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
    Height: 6-8
    Scoring: 25.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 8-10)"
      41-57: G Foul while shooting
      58-64: "G Turnover (Off Foul: 6)"
      65-84: 2, 7-12 Assist
      85-99: "Basket (3P: 9-10) [A: 85-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-27: Foul while shooting
      28-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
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
      00-04: G Foul
      05-60: "G Missed (3P: 2, 7-12)"
      61-71: G Foul while shooting
      72-77: "G Turnover (Off Foul: 6)"
      78-81: G Assist
      82-99: "8-12 Basket (3P: 7-11) [A: 82-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-22: "Turnover (Steal: 6-12)"
      23-27: Foul while shooting
      28-40: Missed
      41-43: Foul
      44-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-48: "G Missed (3P: 7-11)"
      49-51: G Foul while shooting
      52-61: "G Turnover (Off Foul: 6)"
      62-68: G Assist
      69-99: "2, 6-8 Basket (3P: 8-11) [A: 69-90]"
    Off Reb: 3
    Def Reb: 4
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-11)"
      28-39: Foul while shooting
      40-53: Missed
      54-60: Foul
      61-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-61: "G Missed (3P: 2, 7-12)"
      62-69: G Foul while shooting
      70: "G Turnover (Off Foul: 6)"
      71-79: G Assist
      80-99: "10-12 Basket (3P: 6-8) [A: 80-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27: Foul while shooting
      28-60: Missed
      61: Foul
      62-66: Block
      67-99: "Basket [A: 67-83]"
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
      06-55: "G Missed (3P: 2, 7-12)"
      56-71: G Foul while shooting
      72-74: "G Turnover (Off Foul: 6)"
      75-99: "11 Basket (3P: 8-10) [A: 75-92]"
    Off Reb: 8
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-30: Foul while shooting
      31-33: Missed
      34-41: Foul
      42-71: Block
      72-99: "Basket [A: 72-86]"
    INJ: 6
    "!": no
  - name: Precious Achiuwa
    position: C
    G: 55
    GS: 12
    MP: 21
    Height: 6-8
    Scoring: 17.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 7-10)"
      44-54: G Foul while shooting
      55-66: "G Turnover (Off Foul: 6)"
      67-78: 7-8 Assist
      79-99: "Basket (3P: 2, 9-10) [A: 79-93]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 6-8)"
      16-25: Foul while shooting
      26-45: Missed
      46-51: Foul
      52-67: Block
      68-99: "Basket [A: 68-84]"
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
      06-45: "G Missed (3P: 9-10)"
      46-64: 3-12 Foul while shooting
      65-75: "Turnover (Off Foul: 6)"
      76-82: Assist
      83-99: "Basket (3P: 12) [A: 83-95]"
    Off Reb: 8
    Def Reb: 5
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-38: Foul while shooting
      39-40: Missed
      41-54: Foul
      55-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-32: "G Missed (3P: 8-11)"
      33: G Foul while shooting
      34-51: "G Turnover (Off Foul: 6)"
      52-67: G Assist
      68-99: "11-12 Basket (3P: 11-12) [A: 68-91]"
    Off Reb: 7
    Def Reb: 5
    Assist: 13
    3PG: 00-02
    2PG: 03-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-31: "Turnover (Steal: 3-12)"
      32-54: Foul while shooting
      55-66: Missed
      67-79: Foul
      80-84: Block
      85-99: "Basket [A: 85-92]"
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
      00-04: G Foul
      05-18: G Missed
      19-32: G Foul while shooting
      33-42: "G Turnover (Off Foul: 6)"
      43-62: 5-11 Assist
      63-99: "Basket [A: 63-89]"
    Off Reb: 8
    Def Reb: 8
    Assist: 11
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-21: "Turnover (Steal: 6-11)"
      22-35: Foul while shooting
      36-40: Missed
      41-48: Foul
      49-73: Block
      74-99: "Basket [A: 74-87]"
    INJ: 56
    "!": no
  - name: Malachi Flynn
    position: PG
    G: 53
    GS: 2
    MP: 13
    Height: 6-1
    Scoring: 14.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-77: "3-12 Missed (3P: 2, 7-12)"
      78: Foul while shooting
      79-82: "Turnover (Off Foul: 6)"
      83-99: "Basket (3P: 2, 7-12) [A: 83-94]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-34: Foul while shooting
      35-55: Missed
      56-65: Foul
      66-74: Block
      75-99: "Basket [A: 75-87]"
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
      05-62: "G Missed (3P: 4-11)"
      63: 2, 7-10 Foul while shooting
      64-73: "Turnover (Off Foul: 6)"
      74-79: Assist
      80-99: "Basket (3P: 6-8) [A: 80-94]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-10)"
      17-24: Foul while shooting
      25-56: Missed
      57-60: Foul
      61-66: Block
      67-99: "Basket [A: 67-83]"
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
      00-04: G Foul
      05-53: "G Missed (3P: 7-12)"
      54-56: G Foul while shooting
      57-64: "G Turnover (Off Foul: 6)"
      65-74: 6-12 Assist
      75-99: "Basket (3P: 8-10) [A: 75-91]"
    Off Reb: 3
    Def Reb: 5
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-23: "Turnover (Steal: 2, 5-10)"
      24-46: Foul while shooting
      47-48: Missed
      49-62: Foul
      63-81: Block
      82-99: "Basket [A: 82-90]"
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
      05-57: "G Missed (3P: 8-12)"
      58-59: G Foul while shooting
      60: "G Turnover (Off Foul: 6)"
      61-63: G Assist
      64-99: "9-10 Basket (3P: 2, 9-10) [A: 64-90]"
    Off Reb: 3
    Def Reb: 3
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-19: "Turnover (Steal: 6-10)"
      20-22: Foul while shooting
      23-55: Missed
      56: Foul
      57-64: Block
      65-99: "Basket [A: 65-82]"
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
      05-69: "G Missed (3P: 6-10)"
      70: G Foul while shooting
      71: "G Turnover (Off Foul: 6)"
      72-80: 5-11 Assist
      81-99: "Basket (3P: 7-12) [A: 81-94]"
    Off Reb: 3
    Def Reb: 4
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-25: "Turnover (Steal: 2, 5-12)"
      26-40: Foul while shooting
      41-52: Missed
      53-61: Foul
      62-76: Block
      77-99: "Basket [A: 77-88]"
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
      00-05: G Foul
      06-27: "G Missed (3P: 11-12)"
      28: G Foul while shooting
      29-49: "G Turnover (Off Foul: 6)"
      50-63: G Assist
      64-99: "2, 8-10 Basket (3P: 11) [A: 64-90]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-38: Foul while shooting
      39-41: Missed
      42-55: Foul
      56-77: Block
      78-99: "Basket [A: 78-89]"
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
      05-52: "G Missed (3P: 5-11)"
      53-60: G Foul while shooting
      61-68: "G Turnover (Off Foul: 6)"
      69-71: G Assist
      72-99: "7-10 Basket (3P: 2, 6-8) [A: 72-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-33: "Turnover (Steal: 3-12)"
      34: Foul while shooting
      35-65: Missed
      66: Foul
      67-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
  - name: Joe Wieskamp
    position: SF
    G: 9
    GS: 0
    MP: 6
    Height: 6-6
    Scoring: 9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-78: "3-11 Missed (3P: 2, 5-12)"
      79-82: Foul while shooting
      83-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket (3P: 5-10) [A: 97-98]"
    Off Reb: 2
    Def Reb: 4
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-17: Foul while shooting
      18-54: Missed
      55-56: Foul
      57-62: Block
      63-99: "Basket [A: 63-81]"
    INJ: 70
    "!": no
  - name: Ron Harper Jr.
    position: PF
    G: 9
    GS: 0
    MP: 5
    Height: 6-5
    Scoring: 14.9
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-47: "G Missed (3P: 5-10)"
      48: G Foul while shooting
      49-53: "G Turnover (Off Foul: 6)"
      54-71: G Assist
      72-99: "9-10 Basket (3P: 8-11) [A: 72-91]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-13: "Turnover (Steal: 8-11)"
      14-16: Foul while shooting
      17-32: Missed
      33: Foul
      34-61: Block
      62-99: "Basket [A: 62-81]"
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
      05-41: G Missed
      42-49: G Foul while shooting
      50-59: "G Turnover (Off Foul: 6)"
      60-67: G Assist
      68-99: "2, 9-10 Basket [A: 68-90]"
    Off Reb: 4
    Def Reb: 6
    Assist: 13
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-26: Foul while shooting
      27-53: Missed
      54-60: Foul
      61-69: Block
      70-99: "Basket [A: 70-85]"
    INJ: 70
    "!": no
