format: 1
for: bankshot
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
Fast Break Offense: A
Fast Break Defense: 0
Pace: 1
stand_in:
  G: 82
  GS: 82
  MP: 242
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-48: "G Missed (3P: 2, 7-10)"
    49-57: G Foul while shooting
    58-69: "G Turnover (Off Foul: 6)"
    70-79: 2, 6-8 Assist
    80-99: "Basket (3P: 7-8) [A: 80-89]"
  Off Reb: 3
  Def Reb: 5
  Assist: 14
  3PG: 00-07
  2PG: 08-31
  3PM: 32-59
  2PM: 60-99
  DEFENSE:
    00-11: "Turnover (Steal: 2, 7-12)"
    12-20: Foul while shooting
    21-51: Missed
    52-56: Foul
    57-67: Block
    68-99: "Basket [A: 68-84]"
  INJ: 0
  "!": no
players:
  - name: P.J. Washington
    position: PF
    G: 73
    GS: 73
    MP: 33
    Height: 6-7
    Scoring: 19.1
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-58: "G Missed (3P: 2, 7-12)"
      59-63: G Foul while shooting
      64-70: "G Turnover (Off Foul: 6)"
      71-79: 2, 9-10 Assist
      80-99: "Basket (3P: 8-12) [A: 80-88]"
    Off Reb: 2
    Def Reb: 4
    Assist: 10
    3PG: 00-10
    2PG: 11-30
    3PM: 31-63
    2PM: 64-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-20: Foul while shooting
      21-43: Missed
      44-48: Foul
      49-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 9
    "!": no
  - name: Terry Rozier
    position: SG
    G: 63
    GS: 63
    MP: 35
    Height: 6-1
    Scoring: 23.8
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-05: G Foul
      06-56: "G Missed (3P: 7-12)"
      57-61: G Foul while shooting
      62-68: "G Turnover (Off Foul: 6)"
      69-84: 6-12 Assist
      85-99: "Basket (3P: 8-11) [A: 85-90]"
    Off Reb: 2
    Def Reb: 3
    Assist: 19
    3PG: 00-09
    2PG: 10-28
    3PM: 29-61
    2PM: 62-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-16: Foul while shooting
      17-58: Missed
      59-60: Foul
      61-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 19
    "!": no
  - name: Mason Plumlee
    position: C
    G: 56
    GS: 56
    MP: 29
    Height: 7-0
    Scoring: 17.1
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-17: G Missed
      18-44: G Foul while shooting
      45-60: "G Turnover (Off Foul: 6)"
      61-75: Assist
      76-99: "Basket [A: 76-87]"
    Off Reb: 8
    Def Reb: 8
    Assist: 17
    2PG: 00-45
    2PM: 46-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-23: Foul while shooting
      24-50: Missed
      51-57: Foul
      58-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 26
    "!": no
  - name: Gordon Hayward
    position: SF
    G: 50
    GS: 50
    MP: 32
    Height: 6-7
    Scoring: 18.5
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-42: "G Missed (3P: 8-12)"
      43-52: G Foul while shooting
      53-65: "G Turnover (Off Foul: 6)"
      66-80: 3-12 Assist
      81-99: "Basket (3P: 2, 9-10) [A: 81-89]"
    Off Reb: 2
    Def Reb: 4
    Assist: 17
    3PG: 00-05
    2PG: 06-32
    3PM: 33-53
    2PM: 54-99
    DEFENSE:
      00-11: "Turnover (Steal: 2, 7-10)"
      12-13: Foul while shooting
      14-56: Missed
      57: Foul
      58-62: Block
      63-99: "Basket [A: 63-79]"
    INJ: 32
    "!": no
  - name: Kelly Oubre Jr.
    position: SF
    G: 48
    GS: 40
    MP: 32
    Height: 6-8
    Scoring: 24.9
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 7-12)"
      64-73: G Foul while shooting
      74-75: "3-12 Turnover (Off Foul: 6)"
      76-79: Assist
      80-99: "Basket (3P: 2, 8-10) [A: 80-87]"
    Off Reb: 3
    Def Reb: 4
    Assist: 5
    3PG: 00-08
    2PG: 09-29
    3PM: 30-61
    2PM: 62-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-24: Foul while shooting
      25-56: Missed
      57-62: Foul
      63-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 34
    "!": yes
  - name: Jalen McDaniels
    position: SF
    G: 56
    GS: 21
    MP: 27
    Height: 6-9
    Scoring: 15.9
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-52: "G Missed (3P: 2, 7-12)"
      53-58: G Foul while shooting
      59-71: "G Turnover (Off Foul: 6)"
      72-80: G Assist
      81-99: "10-11 Basket (3P: 2, 8-10) [A: 81-89]"
    Off Reb: 2
    Def Reb: 5
    Assist: 10
    3PG: 00-08
    2PG: 09-30
    3PM: 31-62
    2PM: 63-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-11)"
      15-27: Foul while shooting
      28-52: Missed
      53-60: Foul
      61-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 26
    "!": yes
  - name: Dennis Smith Jr.
    position: PG
    G: 54
    GS: 15
    MP: 26
    Height: 6-2
    Scoring: 13.6
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-44: "G Missed (3P: 8-11)"
      45-51: G Foul while shooting
      52-66: "G Turnover (Off Foul: 6)"
      67-87: 8-10 Assist
      88-99: "Basket (3P: 10-12) [A: 88-93]"
    Off Reb: 1
    Def Reb: 4
    Assist: 24
    3PG: 00-03
    2PG: 04-28
    3PM: 29-49
    2PM: 50-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 5-10)"
      16-25: Foul while shooting
      26-53: Missed
      54-59: Foul
      60-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 28
    "!": no
  - name: LaMelo Ball
    position: PG
    G: 36
    GS: 36
    MP: 35
    Height: 6-7
    Scoring: 26.1
    Ball handler: B2
    Heave: yes
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 5-9)"
      44-47: G Foul while shooting
      48-62: "G Turnover (Off Foul: 6)"
      63-88: 2, 5-10 Assist
      89-99: "Basket (3P: 7-12) [A: 89-93]"
    Off Reb: 2
    Def Reb: 5
    Assist: 31
    3PG: 00-13
    2PG: 14-28
    3PM: 29-67
    2PM: 68-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 7-12)"
      13-23: Foul while shooting
      24-57: Missed
      58-64: Foul
      65-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 46
    "!": yes
  - name: Nick Richards
    position: C
    G: 65
    GS: 9
    MP: 19
    Height: 6-11
    Scoring: 17.4
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-27: G Missed
      28-51: G Foul while shooting
      52-65: "G Turnover (Off Foul: 6)"
      66-69: G Assist
      70-99: "10-12 Basket (3P: 12%21) [A: 70-83]"
    Off Reb: 8
    Def Reb: 8
    Assist: 5
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-07: "Turnover (Steal: 9-12)"
      08-24: Foul while shooting
      25-29: Missed
      30-39: Foul
      40-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 17
    "!": yes
  - name: JT Thor
    position: PF
    G: 69
    GS: 8
    MP: 14
    Height: 6-9
    Scoring: 10.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 6-11)"
      60-65: G Foul while shooting
      66-80: "8-10 Turnover (Off Foul: 6)"
      81-85: Assist
      86-99: "Basket (3P: 2, 6-8) [A: 86-92]"
    Off Reb: 3
    Def Reb: 4
    Assist: 6
    3PG: 00-10
    2PG: 11-27
    3PM: 28-67
    2PM: 68-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 6-8)"
      11-17: Foul while shooting
      18-48: Missed
      49-52: Foul
      53-65: Block
      66-99: "Basket [A: 66-80]"
    INJ: 13
    "!": no
  - name: Théo Maledon
    position: PG
    G: 44
    GS: 7
    MP: 19
    Height: 6-4
    Scoring: 13.8
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-40: "G Missed (3P: 2, 7-10)"
      41-50: G Foul while shooting
      51-69: "G Turnover (Off Foul: 6)"
      70-89: 6-11 Assist
      90-99: "Basket (3P: 8-10) [A: 90-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 23
    3PG: 00-07
    2PG: 08-28
    3PM: 29-57
    2PM: 58-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-11)"
      14-20: Foul while shooting
      21-54: Missed
      55-59: Foul
      60-67: Block
      68-99: "Basket [A: 68-82]"
    INJ: 38
    "!": no
  - name: Mark Williams
    position: C
    G: 43
    GS: 17
    MP: 19
    Height: 7-1
    Scoring: 18.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-32: G Missed
      33-47: G Foul while shooting
      48-59: "G Turnover (Off Foul: 6)"
      60-62: G Assist
      63-99: "10-12 Basket [A: 63-80]"
    Off Reb: 7
    Def Reb: 9
    Assist: 4
    2PG: 00-43
    2PM: 44-99
    DEFENSE:
      00-12: "Turnover (Steal: 7-12)"
      13-26: Foul while shooting
      27-33: Missed
      34-42: Foul
      43-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 39
    "!": yes
  - name: Bryce McGowens
    position: SG
    G: 46
    GS: 7
    MP: 17
    Height: 6-6
    Scoring: 12.5
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-48: "G Missed (3P: 2, 7-10)"
      49-63: G Foul while shooting
      64-80: "6-10 Turnover (Off Foul: 6)"
      81-88: Assist
      89-99: "Basket (3P: 8-11) [A: 89-93]"
    Off Reb: 2
    Def Reb: 3
    Assist: 9
    3PG: 00-08
    2PG: 09-28
    3PM: 29-58
    2PM: 59-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-15: Foul while shooting
      16-56: Missed
      57-59: Foul
      60-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 36
    "!": no
  - name: Kai Jones
    position: C
    G: 46
    GS: 0
    MP: 12
    Height: 6-11
    Scoring: 11.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-40: "G Missed (3P: 8-10)"
      41-46: G Foul while shooting
      47-67: "G Turnover (Off Foul: 6)"
      68-71: G Assist
      72-99: "11 Basket (3P: 11-12) [A: 72-85]"
    Off Reb: 4
    Def Reb: 6
    Assist: 5
    3PG: 00-02
    2PG: 03-38
    3PM: 39-51
    2PM: 52-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-26: Foul while shooting
      27-34: Missed
      35-43: Foul
      44-71: Block
      72-99: "Basket [A: 72-84]"
    INJ: 36
    "!": no
  - name: James Bouknight
    position: SG
    G: 34
    GS: 0
    MP: 15
    Height: 6-4
    Scoring: 14.7
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-63: "G Missed (3P: 6-12)"
      64-67: G Foul while shooting
      68-80: "11 Turnover (Off Foul: 6)"
      81-89: Assist
      90-99: "Basket (3P: 7-11) [A: 90-94]"
    Off Reb: 1
    Def Reb: 5
    Assist: 11
    3PG: 00-11
    2PG: 12-25
    3PM: 26-69
    2PM: 70-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 7-10)"
      11-21: Foul while shooting
      22-55: Missed
      56-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 48
    "!": no
  - name: Svi Mykhailiuk
    position: SF
    G: 19
    GS: 8
    MP: 23
    Height: 6-7
    Scoring: 18.3
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-51: "G Missed (3P: 6-11)"
      52-58: G Foul while shooting
      59-68: "G Turnover (Off Foul: 6)"
      69-81: 12 Assist
      82-99: "Basket (3P: 7-12) [A: 82-89]"
    Off Reb: 2
    Def Reb: 3
    Assist: 16
    3PG: 00-14
    2PG: 15-30
    3PM: 31-69
    2PM: 70-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-12)"
      12-15: Foul while shooting
      16-55: Missed
      56-58: Foul
      59-64: Block
      65-99: "Basket [A: 65-80]"
    INJ: 63
    "!": no
  - name: Cody Martin
    position: SF
    G: 7
    GS: 0
    MP: 19
    Height: 6-6
    Scoring: 10.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-59: "G Missed (3P: 7-11)"
      60-67: 3-12 Foul while shooting
      68-72: "Turnover (Off Foul: 6)"
      73-82: Assist
      83-99: "Basket (3P: 2, 9-10) [A: 83-90]"
    Off Reb: 4
    Def Reb: 4
    Assist: 12
    3PG: 00-06
    2PG: 07-29
    3PM: 30-58
    2PM: 59-99
    DEFENSE:
      00-11: "Turnover (Steal: 7-11)"
      12-22: Foul while shooting
      23-56: Missed
      57-62: Foul
      63-68: Block
      69-99: "Basket [A: 69-82]"
    INJ: 70
    "!": no
  - name: Xavier Sneed
    position: SF
    G: 4
    GS: 0
    MP: 12
    Height: 6-5
    Scoring: 13.3
    Ball handler: D
    Heave: no
    OFFENSE:
      00-04: G Foul
      05-43: "G Missed (3P: 2, 7-10)"
      44-54: G Foul while shooting
      55-70: "G Turnover (Off Foul: 6)"
      71-81: G Assist
      82-99: "12 Basket (3P: 2, 7-10) [A: 82-90]"
    Off Reb: 2
    Def Reb: 4
    Assist: 13
    3PG: 00-10
    2PG: 11-30
    3PM: 31-65
    2PM: 66-99
    DEFENSE:
      00-09: "Turnover (Steal: 8-11)"
      10-22: Foul while shooting
      23-51: Missed
      52-58: Foul
      59-69: Block
      70-99: "Basket [A: 70-83]"
    INJ: 70
    "!": no
  - name: Kobi Simmons
    position: SG
    G: 5
    GS: 0
    MP: 6
    Height: 6-5
    Scoring: 9.7
    Ball handler: D
    Heave: no
    OFFENSE:
      00-05: G Foul
      06-52: "G Missed (3P: 6-11)"
      53-62: G Foul while shooting
      63-74: "G Turnover (Off Foul: 6)"
      75-87: 8-10 Assist
      88-99: "Basket (3P: 8-11) [A: 88-93]"
    Off Reb: 3
    Def Reb: 4
    Assist: 16
    3PG: 00-10
    2PG: 11-26
    3PM: 27-71
    2PM: 72-99
    DEFENSE:
      00-09: "Turnover (Steal: 6-8)"
      10-13: Foul while shooting
      14-42: Missed
      43-45: Foul
      46-63: Block
      64-99: "Basket [A: 64-79]"
    INJ: 70
    "!": no
