format: 1
for: bankshot
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 103.1
season margin: 7.9
home edge: 4.6
stays: Jarvis Varnado (2 of 2), Dexter Pittman (1 of 2), Terrel Harris (1 of 2)
Fast Break Defense: 0
Press: X
Pace: -3
stand_in:
  G: 82
  GS: 82
  MP: 242
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-38: "G Missed (3P: 8-12)"
    39-50: G Foul while shooting
    51-63: "G Turnover (Off Foul: 6)"
    64-74: G Assist
    75-99: "12 Basket (3P: 9-12) [A: 75-90]"
  Off Reb: 2
  Def Reb: 5
  Assist: 13
  3PG: 00-07
  2PG: 08-34
  3PM: 35-54
  2PM: 55-99
  DEFENSE:
    00-15: "Turnover (Steal: 2, 7-12)"
    16-23: Foul while shooting
    24-53: Missed
    54-58: Foul
    59-72: Block
    73-99: "Basket [A: 73-89]"
  INJ: 0
  "!": no
players:
  - name: LeBron James
    position: PF
    G: 76
    GS: 76
    MP: 38
    leeway: 0
    Height: 6-9
    Scoring: 28.1
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-30: "G Missed (3P: 8-10)"
      31-47: G Foul while shooting
      48-52: "G Turnover (Off Foul: 6)"
      53-75: 3-12 Assist
      76-99: "Basket (3P: 10-12) [A: 76-94]"
    Off Reb: 3
    Def Reb: 8
    Assist: 29
    3PG: 00-04
    2PG: 05-38
    3PM: 39-52
    2PM: 53-99
    DEFENSE:
      00-22: "Turnover (Steal: 2, 5-12)"
      23: Foul while shooting
      24-52: Missed
      53: Foul
      54-68: Block
      69-99: "Basket [A: 69-84]"
    INJ: 6
    "!": no
  - name: Chris Bosh
    position: C
    G: 74
    GS: 74
    MP: 33
    leeway: 5
    Height: 6-11
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-41: "G Missed (3P: 2, 9-10)"
      42-55: G Foul while shooting
      56-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "9 Basket (3P: 11) [A: 77-95]"
    Off Reb: 6
    Def Reb: 9
    Assist: 8
    3PG: 00-01
    2PG: 02-37
    3PM: 38-43
    2PM: 44-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 7-10)"
      15-19: Foul while shooting
      20-42: Missed
      43-45: Foul
      46-67: Block
      68-99: "Basket [A: 68-84]"
    INJ: 8
    "!": no
  - name: Dwyane Wade
    position: SG
    G: 69
    GS: 69
    MP: 35
    leeway: 4
    Height: 6-4
    Scoring: 24.3
    Ball handler: B1
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-40: "G Missed (3P: 9)"
      41-57: G Foul while shooting
      58-66: "G Turnover (Off Foul: 6)"
      67-81: 2, 8-10 Assist
      82-99: "Basket (3P: 11) [A: 82-96]"
    Off Reb: 4
    Def Reb: 6
    Assist: 22
    3PG: 00
    2PG: 01-35
    3PM: 36-40
    2PM: 41-99
    DEFENSE:
      00-25: "Turnover (Steal: 3-11)"
      26-28: Foul while shooting
      29-46: Missed
      47-48: Foul
      49-70: Block
      71-99: "Basket [A: 71-85]"
    INJ: 13
    "!": no
  - name: Mario Chalmers
    position: PG
    G: 77
    GS: 77
    MP: 27
    leeway: -1
    Height: 6-2
    Scoring: 12.9
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-47: "G Missed (3P: 2, 7-12)"
      48: G Foul while shooting
      49-60: "G Turnover (Off Foul: 6)"
      61-76: G Assist
      77-99: "11-12 Basket (3P: 2, 7-12) [A: 77-96]"
    Off Reb: 0
    Def Reb: 0
    Assist: 20
    3PG: 00-15
    2PG: 16-29
    3PM: 30-70
    2PM: 71-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-12)"
      28-44: Foul while shooting
      45-63: Missed
      64-76: Foul
      77-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 5
    "!": no
  - name: Ray Allen
    position: SG
    G: 79
    GS: 0
    MP: 26
    leeway: -1
    Height: 6-5
    Scoring: 16.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-61: "G Missed (3P: 2, 7-12)"
      62: G Foul while shooting
      63-68: "G Turnover (Off Foul: 6)"
      69-78: G Assist
      79-99: "8-12 Basket (3P: 7-12) [A: 79-96]"
    Off Reb: 0
    Def Reb: 1
    Assist: 10
    3PG: 00-14
    2PG: 15-30
    3PM: 31-66
    2PM: 67-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-11)"
      19-23: Foul while shooting
      24-61: Missed
      62-65: Foul
      66-69: Block
      70-99: "Basket [A: 70-84]"
    INJ: 3
    "!": no
  - name: Shane Battier
    position: SF
    G: 72
    GS: 20
    MP: 25
    leeway: 1
    Height: 6-8
    Scoring: 10.6
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-72: "G Missed (3P: 2-12)"
      73: G Foul while shooting
      74: "G Turnover (Off Foul: 6)"
      75-86: 7-11 Assist
      87-99: "Basket (3P: 2-12) [A: 87-98]"
    Off Reb: 0
    Def Reb: 0
    Assist: 6
    3PG: 00-24
    2PG: 25-28
    3PM: 29-89
    2PM: 90-99
    DEFENSE:
      00-17: "Turnover (Steal: 5-9)"
      18-35: Foul while shooting
      36-43: Missed
      44-56: Foul
      57-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 10
    "!": no
  - name: Norris Cole
    position: PG
    G: 80
    GS: 4
    MP: 20
    leeway: 0
    Height: 6-2
    Scoring: 11.2
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-59: "G Missed (3P: 7-8)"
      60-62: G Foul while shooting
      63-79: "10-12 Turnover (Off Foul: 6)"
      80-84: Assist
      85-99: "Basket (3P: 2, 9-10) [A: 85-97]"
    Off Reb: 0
    Def Reb: 0
    Assist: 16
    3PG: 00-05
    2PG: 06-29
    3PM: 30-46
    2PM: 47-99
    DEFENSE:
      00-18: "Turnover (Steal: 6-12)"
      19-36: Foul while shooting
      37-61: Missed
      62-74: Foul
      75-78: Block
      79-99: "Basket [A: 79-89]"
    INJ: 2
    "!": no
  - name: Udonis Haslem
    position: PF
    G: 75
    GS: 59
    MP: 19
    leeway: 0
    Height: 6-8
    Scoring: 8.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: G Missed
      55: G Foul while shooting
      56-70: "G Turnover (Off Foul: 6)"
      71-74: 11-12 Assist
      75-99: "Basket [A: 75-97]"
    Off Reb: 5
    Def Reb: 9
    Assist: 5
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-37: Foul while shooting
      38-54: Missed
      55-71: Foul
      72-80: Block
      81-99: "Basket [A: 81-90]"
    INJ: 7
    "!": no
  - name: Mike Miller
    position: SF
    G: 59
    GS: 17
    MP: 15
    leeway: -1
    Height: 6-8
    Scoring: 12.5
    Ball handler: D
    Heave: yes
    OFFENSE:
      00-06: G Foul
      07-48: "G Missed (3P: 3-11)"
      49: G Foul while shooting
      50-55: "G Turnover (Off Foul: 6)"
      56-84: 7-12 Assist
      85-99: "Basket (3P: 4-11) [A: 85-97]"
    Off Reb: 2
    Def Reb: 7
    Assist: 16
    3PG: 00-20
    2PG: 21-28
    3PM: 29-82
    2PM: 83-99
    DEFENSE:
      00-16: "Turnover (Steal: 2, 7-12)"
      17-28: Foul while shooting
      29-60: Missed
      61-69: Foul
      70-73: Block
      74-99: "Basket [A: 74-86]"
    INJ: 23
    "!": no
  - name: Rashard Lewis
    position: PF
    G: 55
    GS: 9
    MP: 14
    leeway: 0
    Height: 6-10
    Scoring: 14.3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-68: "4-12 Missed (3P: 2, 7-12)"
      69: Foul while shooting
      70-76: "Turnover (Off Foul: 6)"
      77-81: Assist
      82-99: "Basket (3P: 7-11) [A: 82-97]"
    Off Reb: 2
    Def Reb: 6
    Assist: 6
    3PG: 00-13
    2PG: 14-28
    3PM: 29-66
    2PM: 67-99
    DEFENSE:
      00-16: "Turnover (Steal: 6-10)"
      17-31: Foul while shooting
      32-50: Missed
      51-61: Foul
      62-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 27
    "!": no
  - name: Chris Andersen
    position: C
    G: 42
    GS: 0
    MP: 15
    leeway: 1
    Height: 6-10
    Scoring: 13.2
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-35: "G Missed (3P: 12)"
      36-68: 3-12 Foul while shooting
      69-81: "Turnover (Off Foul: 6)"
      82-85: Assist
      86-99: "Basket (3P: 12) [A: 86-97]"
    Off Reb: 7
    Def Reb: 9
    Assist: 5
    3PG: 00
    2PG: 01-38
    3PM: 39-40
    2PM: 41-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-37: Foul while shooting
      38: Missed
      39-55: Foul
      56-93: Block
      94-99: "Basket [A: 94-96]"
    INJ: 40
    "!": no
  - name: Joel Anthony
    position: C
    G: 62
    GS: 3
    MP: 9
    leeway: -1
    Height: 6-9
    Scoring: 6.4
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-51: G Missed
      52-64: 4-12 Foul while shooting
      65-88: "Turnover (Off Foul: 6)"
      89-94: Assist
      95-99: "Basket [A: 95-99]"
    Off Reb: 7
    Def Reb: 7
    Assist: 5
    2PG: 00-35
    2PM: 36-99
    DEFENSE:
      00-13: "Turnover (Steal: 7-10)"
      14-29: Foul while shooting
      30: Missed
      31-42: Foul
      43-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 20
    "!": no
  - name: James Jones
    position: SF
    G: 38
    GS: 0
    MP: 6
    leeway: -1
    Height: 6-8
    Scoring: 11
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-76: "5-12 Missed (3P: 2-12)"
      77: Foul while shooting
      78: "Turnover (Off Foul: 6)"
      79-91: Assist
      92-99: "Basket (3P: 4-11) [A: 92-98]"
    Off Reb: 0
    Def Reb: 3
    Assist: 10
    3PG: 00-17
    2PG: 18-23
    3PM: 24-88
    2PM: 89-99
    DEFENSE:
      00-11: "Turnover (Steal: 8-10)"
      12-23: Foul while shooting
      24-42: Missed
      43-51: Foul
      52-71: Block
      72-99: "Basket [A: 72-85]"
    INJ: 44
    "!": no
  - name: Juwan Howard
    position: PF
    G: 7
    GS: 2
    MP: 7
    leeway: 0
    Height: 6-9
    Scoring: 14.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-34: G Missed
      35: G Foul while shooting
      36-48: "G Turnover (Off Foul: 6)"
      49-78: 2, 5-12 Assist
      79-99: "Basket [A: 79-96]"
    Off Reb: 4
    Def Reb: 8
    Assist: 15
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-35: Foul while shooting
      36-55: Missed
      56-72: Foul
      73-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
  - name: Jarvis Varnado
    position: PF
    G: 8
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-9
    Scoring: 6.3
    Ball handler: E
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-58: G Missed
      59-62: G Foul while shooting
      63-87: "2, 8-10 Turnover (Off Foul: 6)"
      88-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 3
    Def Reb: 5
    Assist: 11
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-12)"
      13-36: Foul while shooting
      37: Missed
      38-54: Foul
      55-90: Block
      91-99: "Basket [A: 91-95]"
    INJ: 70
    "!": no
  - name: Josh Harrellson
    position: C
    G: 6
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-10
    Scoring: 12.5
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-54: "G Missed (3P: 6-11)"
      55-60: G Foul while shooting
      61-75: "7-10 Turnover (Off Foul: 6)"
      76-83: Assist
      84-99: "Basket (3P: 9-10) [A: 84-97]"
    Off Reb: 7
    Def Reb: 8
    Assist: 9
    3PG: 00-07
    2PG: 08-29
    3PM: 30-62
    2PM: 63-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-12)"
      16-32: Foul while shooting
      33-48: Missed
      49-60: Foul
      61-76: Block
      77-99: "Basket [A: 77-88]"
    INJ: 70
    "!": no
  - name: Terrel Harris
    position: SG
    G: 7
    GS: 0
    MP: 4
    leeway: -1
    Height: 6-5
    Scoring: 12.9
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-52: "G Missed (3P: 10-11)"
      53-67: G Foul while shooting
      68-85: "7-8 Turnover (Off Foul: 6)"
      86-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 8
    Def Reb: 9
    Assist: 12
    3PG: 00-01
    2PG: 02-29
    3PM: 30-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 6-8)"
      13-25: Foul while shooting
      26-53: Missed
      54-63: Foul
      64-72: Block
      73-99: "Basket [A: 73-86]"
    INJ: 70
    "!": no
  - name: Dexter Pittman
    position: C
    G: 4
    GS: 0
    MP: 3
    leeway: 0
    Height: 6-11
    Scoring: 14.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-06: G Foul
      07-49: G Missed
      50-53: G Foul while shooting
      54-67: "G Turnover (Off Foul: 6)"
      68-76: 2, 6-8 Assist
      77-99: "Basket [A: 77-96]"
    Off Reb: 9
    Def Reb: 9
    Assist: 11
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-13: "Turnover (Steal: 2, 6-8)"
      14-30: Foul while shooting
      31-53: Missed
      54-65: Foul
      66-75: Block
      76-99: "Basket [A: 76-87]"
    INJ: 70
    "!": no
