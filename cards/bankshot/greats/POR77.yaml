format: 1
for: bankshot
options:
  - no-threes
id: POR77
name: 1976-77 Portland Trail Blazers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 5.6
home edge: 7.3
stays: Clyde Mayes (3 of 3)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Scoring: 0
  Heave: no
  OFFENSE:
    00-04: G Foul
    05-37: G Missed
    38-50: G Foul while shooting
    51-67: "G Turnover (Off Foul: 6)"
    68-78: 5-10 Assist
    79-99: "Basket [A: 79-90]"
  Off Reb: 6
  Def Reb: 5
  Assist: 14
  2PG: 00-33
  2PM: 34-99
  DEFENSE:
    00-17: "Turnover (Steal: 7-11)"
    18-29: Foul while shooting
    30-53: Missed
    54-59: Foul
    60-73: Block
    74-99: "Basket [A: 74-88]"
  INJ: 0
  "!": no
players:
  - name: Maurice Lucas
    position: PF
    G: 79
    GS: 0
    MP: 36
    leeway: 3
    Height: 6-9
    Scoring: 22.2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: G Missed
      57-65: G Foul while shooting
      66-83: "7-12 Turnover (Off Foul: 6)"
      84-97: Assist
      98-99: "Basket [A: 98]"
    Off Reb: 10
    Def Reb: 10
    Assist: 11
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-23: Foul while shooting
      24-55: Missed
      56-63: Foul
      64-73: Block
      74-99: "Basket [A: 74-85]"
    INJ: 3
    "!": no
  - name: Bill Walton
    position: C
    G: 65
    GS: 0
    MP: 35
    leeway: 5
    Height: 6-11
    Scoring: 21.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-37: G Missed
      38-46: G Foul while shooting
      47-67: "G Turnover (Off Foul: 6)"
      68-87: 11-12 Assist
      88-99: "Basket [A: 88-96]"
    Off Reb: 10
    Def Reb: 15
    Assist: 15
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 2, 8-10)"
      13: Foul while shooting
      14-27: Missed
      28: Foul
      29-66: Block
      67-99: "Basket [A: 67-82]"
    INJ: 17
    "!": no
  - name: Bob Gross
    position: SF
    G: 82
    GS: 0
    MP: 27
    leeway: -3
    Height: 6-6
    Scoring: 16.7
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-38: G Missed
      39-42: G Foul while shooting
      43-52: "G Turnover (Off Foul: 6)"
      53-77: G Assist
      78-99: "7-8 Basket [A: 78-93]"
    Off Reb: 8
    Def Reb: 5
    Assist: 15
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-11)"
      21-32: Foul while shooting
      33-48: Missed
      49-59: Foul
      60-78: Block
      79-99: "Basket [A: 79-88]"
    INJ: 0
    "!": no
  - name: Lionel Hollins
    position: PG
    G: 76
    GS: 0
    MP: 29
    leeway: 1
    Height: 6-3
    Scoring: 20
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-58: G Missed
      59-66: G Foul while shooting
      67-81: "2, 7-10 Turnover (Off Foul: 6)"
      82-85: Assist
      86-99: "Basket [A: 86-95]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-27: "Turnover (Steal: 3-11)"
      28-43: Foul while shooting
      44-57: Missed
      58-72: Foul
      73-83: Block
      84-99: "Basket [A: 84-91]"
    INJ: 6
    "!": yes
  - name: Dave Twardzik
    position: PG
    G: 74
    GS: 0
    MP: 26
    leeway: -4
    Height: 6-1
    Scoring: 15.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-21: G Missed
      22-50: G Foul while shooting
      51-69: "G Turnover (Off Foul: 6)"
      70-87: 5-10 Assist
      88-99: "Basket [A: 88-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 18
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-23: "Turnover (Steal: 5-11)"
      24-38: Foul while shooting
      39-60: Missed
      61-73: Foul
      74-81: Block
      82-99: "Basket [A: 82-90]"
    INJ: 8
    "!": no
  - name: Larry Steele
    position: SG
    G: 81
    GS: 0
    MP: 21
    leeway: -4
    Height: 6-5
    Scoring: 19.7
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-43: G Missed
      44-54: G Foul while shooting
      55-61: "G Turnover (Off Foul: 6)"
      62-82: 2, 5-12 Assist
      83-99: "Basket [A: 83-94]"
    Off Reb: 3
    Def Reb: 1
    Assist: 14
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-28: "Turnover (Steal: 3-12)"
      29-46: Foul while shooting
      47-64: Missed
      65-80: Foul
      81-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 1
    "!": yes
  - name: Herm Gilliam
    position: SG
    G: 80
    GS: 0
    MP: 21
    leeway: -4
    Height: 6-3
    Scoring: 17.8
    Ball handler: B2
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-52: G Missed
      53: G Foul while shooting
      54-61: "G Turnover (Off Foul: 6)"
      62-83: 6-10 Assist
      84-99: "Basket [A: 84-95]"
    Off Reb: 3
    Def Reb: 1
    Assist: 14
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-19: "Turnover (Steal: 5-9)"
      20-29: Foul while shooting
      30-64: Missed
      65-73: Foul
      74-76: Block
      77-99: "Basket [A: 77-87]"
    INJ: 2
    "!": no
  - name: Johnny Davis
    position: SG
    G: 79
    GS: 0
    MP: 18
    leeway: -2
    Height: 6-2
    Scoring: 17.4
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-51: G Missed
      52-62: G Foul while shooting
      63-70: "G Turnover (Off Foul: 6)"
      71-87: 2, 6-8 Assist
      88-99: "Basket [A: 88-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 14
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-24: Foul while shooting
      25-57: Missed
      58-66: Foul
      67-74: Block
      75-99: "Basket [A: 75-86]"
    INJ: 3
    "!": no
  - name: Robin Jones
    position: C
    G: 63
    GS: 0
    MP: 17
    leeway: -2
    Height: 6-9
    Scoring: 12.9
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: G Missed
      48-54: G Foul while shooting
      55-72: "2, 8-10 Turnover (Off Foul: 6)"
      73-91: Assist
      92-99: "Basket [A: 92-97]"
    Off Reb: 11
    Def Reb: 10
    Assist: 11
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-14: "Turnover (Steal: 7-10)"
      15-27: Foul while shooting
      28-43: Missed
      44-55: Foul
      56-76: Block
      77-99: "Basket [A: 77-87]"
    INJ: 19
    "!": no
  - name: Lloyd Neal
    position: PF
    G: 58
    GS: 0
    MP: 16
    leeway: -1
    Height: 6-7
    Scoring: 16.5
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: G Missed
      48-54: G Foul while shooting
      55-69: "2, 5-12 Turnover (Off Foul: 6)"
      70-85: Assist
      86-99: "Basket [A: 86-95]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-10: "Turnover (Steal: 2, 9-10)"
      11-35: Foul while shooting
      36: Missed
      37-58: Foul
      59-87: Block
      88-99: "Basket [A: 88-93]"
    INJ: 24
    "!": yes
  - name: Corky Calhoun
    position: SF
    G: 70
    GS: 0
    MP: 11
    leeway: -2
    Height: 6-7
    Scoring: 12.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-56: G Missed
      57-71: G Foul while shooting
      72-83: "8-12 Turnover (Off Foul: 6)"
      84-91: Assist
      92-99: "Basket [A: 92-97]"
    Off Reb: 8
    Def Reb: 7
    Assist: 7
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-40: Foul while shooting
      41-56: Missed
      57-78: Foul
      79-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 12
    "!": no
  - name: Wally Walker
    position: SF
    G: 66
    GS: 0
    MP: 10
    leeway: -2
    Height: 6-7
    Scoring: 21.3
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-57: G Missed
      58-66: G Foul while shooting
      67-75: "11 Turnover (Off Foul: 6)"
      76-89: Assist
      90-99: "Basket [A: 90-96]"
    Off Reb: 7
    Def Reb: 4
    Assist: 12
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-38: Foul while shooting
      39-59: Missed
      60-81: Foul
      82-84: Block
      85-99: "Basket [A: 85-91]"
    INJ: 16
    "!": no
  - name: Clyde Mayes
    position: PF
    G: 5
    GS: 0
    MP: 5
    leeway: -1
    Height: 6-8
    Scoring: 9.6
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-72: G Missed
      73-74: Foul while shooting
      75-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 8
    Def Reb: 4
    Assist: 10
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-14: "Turnover (Steal: 6-8)"
      15-32: Foul while shooting
      33-37: Missed
      38-54: Foul
      55-80: Block
      81-99: "Basket [A: 81-89]"
    INJ: 70
    "!": no
