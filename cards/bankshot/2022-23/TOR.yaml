format: 1
for: bankshot
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.5
home edge: 3
swing bonus: 3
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
  Height: none
  Scoring: 0
  Ball handler: none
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
      00-05: G Foul
      06-45: "G Missed (3P: 2, 8-10)"
      46-51: G Foul while shooting
      52-56: "G Turnover (Off Foul: 6)"
      57-83: 5-10 Assist
      84-99: "Basket (3P: 10-11) [A: 84-95]"
    Off Reb: 6
    Def Reb: 6
    Assist: 18
    3PG: 00-03
    2PG: 04-31
    3PM: 32-49
    2PM: 50-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-26: Foul while shooting
      27-45: Missed
      46-48: Foul
      49-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 5
    "!": no
  - name: Pascal Siakam
    position: PF
    G: 71
    GS: 71
    MP: 37
    leeway: 4
    Height: 6-8
    Scoring: 25.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-47: "G Missed (3P: 2, 8-10)"
      48-64: G Foul while shooting
      65-66: "G Turnover (Off Foul: 6)"
      67-88: 2, 6-8 Assist
      89-99: "Basket (3P: 10-12) [A: 89-96]"
    Off Reb: 4
    Def Reb: 7
    Assist: 21
    3PG: 00-04
    2PG: 05-33
    3PM: 34-50
    2PM: 51-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-30: Foul while shooting
      31-52: Missed
      53-61: Foul
      62-71: Block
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
      00-05: G Foul
      06-66: "G Missed (3P: 6-10)"
      67-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-86: G Assist
      87-99: "10-12 Basket (3P: 2, 7-10) [A: 87-96]"
    Off Reb: 1
    Def Reb: 4
    Assist: 26
    3PG: 00-12
    2PG: 13-27
    3PM: 28-68
    2PM: 69-99
    DEFENSE:
      00-25: "Turnover (Steal: 4-11)"
      26-33: Foul while shooting
      34-47: Missed
      48-52: Foul
      53-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 13
    "!": no
  - name: OG Anunoby
    position: SF
    G: 67
    GS: 67
    MP: 36
    leeway: 0
    Height: 6-7
    Scoring: 18.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-54: "G Missed (3P: 2, 7-10)"
      55-58: G Foul while shooting
      59-65: "G Turnover (Off Foul: 6)"
      66-73: G Assist
      74-99: "2, 8-10 Basket (3P: 2, 8-10) [A: 74-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 8
    3PG: 00-10
    2PG: 11-32
    3PM: 33-62
    2PM: 63-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-42: Foul while shooting
      43-53: Missed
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
      05-69: "G Missed (3P: 2, 7-12)"
      70-75: G Foul while shooting
      76: "G Turnover (Off Foul: 6)"
      77-86: 6-10 Assist
      87-99: "Basket (3P: 6-8) [A: 87-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 7
    3PG: 00-11
    2PG: 12-29
    3PM: 30-65
    2PM: 66-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-30: Foul while shooting
      31-61: Missed
      62-63: Foul
      64-67: Block
      68-99: "Basket [A: 68-84]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-58: "G Missed (3P: 7-11)"
      59-78: 2, 5-12 Foul while shooting
      79: "Turnover (Off Foul: 6)"
      80-99: "Basket (3P: 8-10) [A: 80-95]"
    Off Reb: 8
    Def Reb: 7
    Assist: 3
    3PG: 00-07
    2PG: 08-33
    3PM: 34-61
    2PM: 62-99
    DEFENSE:
      00-20: "Turnover (Steal: 5-10)"
      21-33: Foul while shooting
      34: Missed
      35-42: Foul
      43-72: Block
      73-99: "Basket [A: 73-86]"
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
      00-05: G Foul
      06-47: "G Missed (3P: 2, 7-10)"
      48-57: G Foul while shooting
      58-65: "G Turnover (Off Foul: 6)"
      66-81: 9-12 Assist
      82-99: "Basket (3P: 9-10) [A: 82-95]"
    Off Reb: 7
    Def Reb: 8
    Assist: 6
    3PG: 00-04
    2PG: 05-33
    3PM: 34-54
    2PM: 55-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-24: Foul while shooting
      25-41: Missed
      42-47: Foul
      48-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 27
    "!": no
  - name: Christian Koloko
    position: C
    G: 58
    GS: 19
    MP: 14
    leeway: 0
    Height: 6-11
    Scoring: 9.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 10-12)"
      60-80: 2, 9-10 Foul while shooting
      81: "Turnover (Off Foul: 6)"
      82-96: Assist
      97-99: "Basket (3P: 12) [A: 97-98]"
    Off Reb: 9
    Def Reb: 6
    Assist: 6
    3PG: 00
    2PG: 01-33
    3PM: 34-40
    2PM: 41-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-37: Foul while shooting
      38: Missed
      39-52: Foul
      53-91: Block
      92-99: "Basket [A: 92-95]"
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
      00-05: G Foul
      06-34: "G Missed (3P: 8-12)"
      35: G Foul while shooting
      36-49: "G Turnover (Off Foul: 6)"
      50-81: 6-10 Assist
      82-99: "Basket (3P: 11-12) [A: 82-96]"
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
      60-67: Missed
      68-81: Foul
      82-87: Block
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
      05-21: G Missed
      22-36: G Foul while shooting
      37-48: "G Turnover (Off Foul: 6)"
      49-68: 7-10 Assist
      69-99: "Basket [A: 69-93]"
    Off Reb: 10
    Def Reb: 9
    Assist: 11
    3PG: none
    2PG: 00-44
    2PM: 45-99
    DEFENSE:
      00-17: "Turnover (Steal: 7-12)"
      18-35: Foul while shooting
      36-41: Missed
      42-52: Foul
      53-74: Block
      75-99: "Basket [A: 75-87]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-75: "G Missed (3P: 7-12)"
      76: Foul while shooting
      77: "Turnover (Off Foul: 6)"
      78-89: Assist
      90-99: "Basket (3P: 2, 7-12) [A: 90-97]"
    Off Reb: 0
    Def Reb: 2
    Assist: 13
    3PG: 00-12
    2PG: 13-25
    3PM: 26-66
    2PM: 67-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-10)"
      23-41: Foul while shooting
      42-61: Missed
      62-72: Foul
      73-77: Block
      78-99: "Basket [A: 78-89]"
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
      06-70: "4-11 Missed (3P: 4-11)"
      71: Foul while shooting
      72: "Turnover (Off Foul: 6)"
      73-88: Assist
      89-99: "Basket (3P: 8-12) [A: 89-97]"
    Off Reb: 4
    Def Reb: 6
    Assist: 6
    3PG: 00-09
    2PG: 10-28
    3PM: 29-75
    2PM: 76-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-10)"
      19-27: Foul while shooting
      28-56: Missed
      57-61: Foul
      62-67: Block
      68-99: "Basket [A: 68-84]"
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
      00-05: G Foul
      06-57: "G Missed (3P: 7-12)"
      58-60: G Foul while shooting
      61-64: "G Turnover (Off Foul: 6)"
      65-81: 8-12 Assist
      82-99: "Basket (3P: 7-8) [A: 82-95]"
    Off Reb: 5
    Def Reb: 6
    Assist: 16
    3PG: 00-07
    2PG: 08-29
    3PM: 30-59
    2PM: 60-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-51: Foul while shooting
      52: Missed
      53-66: Foul
      67-95: Block
      96-99: "Basket [A: 96-97]"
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
      05-64: "G Missed (3P: 2, 8-10)"
      65: G Foul while shooting
      66: "G Turnover (Off Foul: 6)"
      67-81: 9-12 Assist
      82-99: "Basket (3P: 2, 9-10) [A: 82-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 15
    3PG: 00-05
    2PG: 06-31
    3PM: 32-52
    2PM: 53-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-12)"
      24-25: Foul while shooting
      26-55: Missed
      56-57: Foul
      58-65: Block
      66-99: "Basket [A: 66-83]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-76: "G Missed (3P: 6-10)"
      77: G Foul while shooting
      78: "G Turnover (Off Foul: 6)"
      79-83: 11 Assist
      84-99: "Basket (3P: 7-11) [A: 84-96]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-10
    2PG: 11-25
    3PM: 26-65
    2PM: 66-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-11)"
      27-39: Foul while shooting
      40-54: Missed
      55-62: Foul
      63-75: Block
      76-99: "Basket [A: 76-88]"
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
      05-42: "G Missed (3P: 11-12)"
      43-44: G Foul while shooting
      45-62: "G Turnover (Off Foul: 6)"
      63-73: G Assist
      74-99: "9 Basket (3P: 11) [A: 74-94]"
    Off Reb: 5
    Def Reb: 6
    Assist: 8
    3PG: 00
    2PG: 01-38
    3PM: 39-43
    2PM: 44-99
    DEFENSE:
      00-17: "Turnover (Steal: 2, 7-12)"
      18-40: Foul while shooting
      41: Missed
      42-55: Foul
      56-82: Block
      83-99: "Basket [A: 83-91]"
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
      06-64: "G Missed (3P: 2, 5-10)"
      65-72: G Foul while shooting
      73-78: "G Turnover (Off Foul: 6)"
      79-83: G Assist
      84-99: "10-11 Basket (3P: 6-8) [A: 84-96]"
    Off Reb: 3
    Def Reb: 3
    Assist: 9
    3PG: 00-11
    2PG: 12-31
    3PM: 32-71
    2PM: 72-99
    DEFENSE:
      00-36: "Turnover (Steal: 3-12)"
      37-43: Foul while shooting
      44-67: Missed
      68-71: Foul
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
      06-81: "4-12 Missed (3P: 5-12)"
      82-85: Foul while shooting
      86: "Turnover (Off Foul: 6)"
      87-96: Assist
      97-99: "Basket (3P: 6-12) [A: 97-98]"
    Off Reb: 1
    Def Reb: 3
    Assist: 11
    3PG: 00-13
    2PG: 14-23
    3PM: 24-80
    2PM: 81-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-20: Foul while shooting
      21-53: Missed
      54-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-82]"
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
      00-05: G Foul
      06-52: "G Missed (3P: 5-10)"
      53: G Foul while shooting
      54: "G Turnover (Off Foul: 6)"
      55-69: G Assist
      70-99: "9-11 Basket (3P: 2, 8-10) [A: 70-93]"
    Off Reb: 4
    Def Reb: 5
    Assist: 12
    3PG: 00-09
    2PG: 10-31
    3PM: 32-68
    2PM: 69-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-25: Foul while shooting
      26-37: Missed
      38-45: Foul
      46-68: Block
      69-99: "Basket [A: 69-84]"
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
      00-05: G Foul
      06-44: G Missed
      45-51: G Foul while shooting
      52-55: "G Turnover (Off Foul: 6)"
      56-70: G Assist
      71-99: "10-11 Basket [A: 71-93]"
    Off Reb: 7
    Def Reb: 9
    Assist: 13
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-23: Foul while shooting
      24-52: Missed
      53-57: Foul
      58-66: Block
      67-99: "Basket [A: 67-83]"
    INJ: 70
    "!": no
