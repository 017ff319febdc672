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
home edge: 8.5
swing bonus: 5
stays: Clyde Mayes (3 of 3)
Fast Break Offense: A
Fast Break Defense: 0
Pace: 2
stand_in:
  G: 82
  GS: 82
  MP: 241
  leeway: 0
  Height: none
  Scoring: 0
  Ball handler: none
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
  3PG: none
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
    leeway: 4
    Height: 6-9
    Scoring: 22.2
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-53: G Missed
      54-62: G Foul while shooting
      63-81: "6-11 Turnover (Off Foul: 6)"
      82-97: Assist
      98-99: "Basket [A: 98-99]"
    Off Reb: 10
    Def Reb: 10
    Assist: 11
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-23: Foul while shooting
      24-52: Missed
      53-60: Foul
      61-73: Block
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
      09-41: G Missed
      42-51: G Foul while shooting
      52-70: "3-11 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 11
    Def Reb: 15
    Assist: 15
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-12: "Turnover (Steal: 8-11)"
      13-14: Foul while shooting
      15-25: Missed
      26-27: Foul
      28-67: Block
      68-99: "Basket [A: 68-82]"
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
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-38: G Missed
      39-43: G Foul while shooting
      44-52: "G Turnover (Off Foul: 6)"
      53-78: G Assist
      79-99: "9-11 Basket [A: 79-95]"
    Off Reb: 8
    Def Reb: 5
    Assist: 15
    3PG: none
    2PG: 00-36
    2PM: 37-99
    DEFENSE:
      00-21: "Turnover (Steal: 5-10)"
      22-34: Foul while shooting
      35-50: Missed
      51-62: Foul
      63-79: Block
      80-99: "Basket [A: 80-89]"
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
      09-61: G Missed
      62-67: G Foul while shooting
      68-79: "7-11 Turnover (Off Foul: 6)"
      80-82: Assist
      83-99: "Basket [A: 83-95]"
    Off Reb: 2
    Def Reb: 0
    Assist: 20
    3PG: none
    2PG: 00-29
    2PM: 30-99
    DEFENSE:
      00-27: "Turnover (Steal: 4-12)"
      28-45: Foul while shooting
      46-55: Missed
      56-72: Foul
      73-85: Block
      86-99: "Basket [A: 86-92]"
    INJ: 6
    "!": yes
  - name: Dave Twardzik
    position: PG
    G: 74
    GS: 0
    MP: 26
    leeway: -2
    Height: 6-1
    Scoring: 15.7
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-24: G Missed
      25-53: G Foul while shooting
      54-65: "G Turnover (Off Foul: 6)"
      66-84: 3-11 Assist
      85-99: "Basket [A: 85-96]"
    Off Reb: 2
    Def Reb: 0
    Assist: 18
    3PG: none
    2PG: 00-41
    2PM: 42-99
    DEFENSE:
      00-24: "Turnover (Steal: 2, 5-12)"
      25-36: Foul while shooting
      37-60: Missed
      61-71: Foul
      72-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 8
    "!": no
  - name: Larry Steele
    position: SG
    G: 81
    GS: 0
    MP: 21
    leeway: -3
    Height: 6-5
    Scoring: 19.7
    Ball handler: none
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-43: G Missed
      44-51: G Foul while shooting
      52-59: "G Turnover (Off Foul: 6)"
      60-81: 4-12 Assist
      82-99: "Basket [A: 82-95]"
    Off Reb: 3
    Def Reb: 0
    Assist: 14
    3PG: none
    2PG: 00-34
    2PM: 35-99
    DEFENSE:
      00-26: "Turnover (Steal: 4-12)"
      27-46: Foul while shooting
      47-62: Missed
      63-80: Foul
      81-86: Block
      87-99: "Basket [A: 87-92]"
    INJ: 1
    "!": yes
  - name: Herm Gilliam
    position: SG
    G: 80
    GS: 0
    MP: 21
    leeway: -3
    Height: 6-3
    Scoring: 17.8
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-55: G Missed
      56: G Foul while shooting
      57-62: "G Turnover (Off Foul: 6)"
      63-85: 7-12 Assist
      86-99: "Basket [A: 86-96]"
    Off Reb: 4
    Def Reb: 1
    Assist: 14
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-20: "Turnover (Steal: 6-12)"
      21-32: Foul while shooting
      33-63: Missed
      64-73: Foul
      74-77: Block
      78-99: "Basket [A: 78-87]"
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
      09-54: G Missed
      55-66: G Foul while shooting
      67-75: "G Turnover (Off Foul: 6)"
      76-87: 9-11 Assist
      88-99: "Basket [A: 88-96]"
    Off Reb: 3
    Def Reb: 0
    Assist: 14
    3PG: none
    2PG: 00-30
    2PM: 31-99
    DEFENSE:
      00-15: "Turnover (Steal: 2, 7-10)"
      16-24: Foul while shooting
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
    Ball handler: D
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-50: G Missed
      51-57: G Foul while shooting
      58-77: "10-12 Turnover (Off Foul: 6)"
      78-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 11
    Def Reb: 10
    Assist: 11
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-15: "Turnover (Steal: 7-10)"
      16-28: Foul while shooting
      29-44: Missed
      45-56: Foul
      57-77: Block
      78-99: "Basket [A: 78-87]"
    INJ: 19
    "!": no
  - name: Lloyd Neal
    position: PF
    G: 58
    GS: 0
    MP: 16
    leeway: -2
    Height: 6-7
    Scoring: 16.5
    Ball handler: B3
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-47: G Missed
      48-56: G Foul while shooting
      57-70: "2, 5-10 Turnover (Off Foul: 6)"
      71-88: Assist
      89-99: "Basket [A: 89-97]"
    Off Reb: 10
    Def Reb: 9
    Assist: 9
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-09: "Turnover (Steal: 10-12)"
      10-34: Foul while shooting
      35: Missed
      36-57: Foul
      58-84: Block
      85-99: "Basket [A: 85-91]"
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
      09-60: G Missed
      61-75: G Foul while shooting
      76-82: "10-11 Turnover (Off Foul: 6)"
      83-92: Assist
      93-99: "Basket [A: 93-98]"
    Off Reb: 7
    Def Reb: 7
    Assist: 7
    3PG: none
    2PG: 00-32
    2PM: 33-99
    DEFENSE:
      00-16: "Turnover (Steal: 7-11)"
      17-41: Foul while shooting
      42-54: Missed
      55-77: Foul
      78-86: Block
      87-99: "Basket [A: 87-92]"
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
      09-52: G Missed
      53-61: G Foul while shooting
      62-72: "7-10 Turnover (Off Foul: 6)"
      73-93: Assist
      94-99: "Basket [A: 94-98]"
    Off Reb: 8
    Def Reb: 5
    Assist: 12
    3PG: none
    2PG: 00-31
    2PM: 32-99
    DEFENSE:
      00-14: "Turnover (Steal: 2, 6-8)"
      15-39: Foul while shooting
      40-60: Missed
      61-83: Foul
      84-85: Block
      86-99: "Basket [A: 86-92]"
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
    Ball handler: E
    Heave: no
    OFFENSE:
      00-08: G Foul
      09-76: 4-12 Missed
      77-78: Foul while shooting
      79-88: "Turnover (Off Foul: 6)"
      89-96: Assist
      97-99: "Basket [A: 97-98]"
    Off Reb: 9
    Def Reb: 5
    Assist: 10
    3PG: none
    2PG: 00-26
    2PM: 27-99
    DEFENSE:
      00-13: "Turnover (Steal: 6-8)"
      14-31: Foul while shooting
      32-39: Missed
      40-55: Foul
      56-79: Block
      80-99: "Basket [A: 80-89]"
    INJ: 70
    "!": no
