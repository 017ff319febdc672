format: 1
for: ptg
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 103.7
season margin: 6.6
home edge: 7
swing bonus: 4
stays: Conner Henry (2 of 2), Darren Daye (2 of 2)
breaks: 44
players:
  - name: Kevin McHale
    position: PF
    games: 77
    starts: 77
    minutes: 39.7
    leeway: 2
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 10 (8)
    3PT: none
    FT: 2-9 (12)
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 46
    usage: 39
  - name: Larry Bird
    position: SF
    games: 74
    starts: 73
    minutes: 40.6
    leeway: 2
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-6, 11 (9)
    3PT: 2-5
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 47
    usage: 61
  - name: Robert Parish
    position: C
    games: 80
    starts: 80
    minutes: 37.4
    leeway: 6
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 43
    usage: 22
  - name: Dennis Johnson
    position: PG
    games: 79
    starts: 78
    minutes: 37.1
    leeway: 2
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 43
    usage: 18
  - name: Danny Ainge
    position: SG
    games: 71
    starts: 66
    minutes: 35.2
    leeway: 2
    OFF: 3 (2)
    DEF: 4
    2PT: 2-6 (10)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 41
    usage: 22
  - name: Jerry Sichting
    position: PG
    games: 78
    starts: 15
    minutes: 20.1
    leeway: -2
    OFF: 3 (1)
    DEF: 3
    2PT: 2-6, 11
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 25
    usage: 3
  - name: Fred Roberts
    position: PF
    games: 73
    starts: 11
    minutes: 14.8
    leeway: -2
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 14
  - name: Greg Kite
    position: C
    games: 74
    starts: 1
    minutes: 10.1
    leeway: -1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 12 (8)
    3PT: none
    FT: 2-6
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 8
  - name: Darren Daye
    position: SF
    games: 61
    starts: 2
    minutes: 11.9
    leeway: -2
    OFF: 3
    DEF: 2 [1]
    2PT: 2-6, 11
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 15
  - name: Sam Vincent
    position: PG
    games: 46
    starts: 5
    minutes: 8.1
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 12
    usage: 10
  - name: Rick Carlisle
    position: SG
    games: 42
    starts: 0
    minutes: 7.1
    leeway: -1
    OFF: 4 (2)
    DEF: 4
    2PT: 2-4, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 8-9
      DEF: 7
      OF/DF: 11 (1-2)
      RARE: 10, 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 11
    usage: 3
  - name: Conner Henry
    position: SG
    games: 36
    starts: 0
    minutes: 6.4
    leeway: -1
    OFF: 4 (3)
    DEF: 5
    2PT: 2-5, 9 (10)
    3PT: 2-4, 8
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 10
    usage: 19
  - name: Bill Walton
    position: C
    games: 10
    starts: 0
    minutes: 11.2
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 11 (7)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-4
      TO: 5, 8-9
      DEF: 7, 12
      OF/DF: 10 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 15
    usage: 7
  - name: David Thirdkill
    position: SF
    games: 17
    starts: 0
    minutes: 5.2
    leeway: -1
    OFF: 4
    DEF: 2
    2PT: 2-5, 10 (7)
    3PT: none
    FT: 2-6, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-4
      TO: 6
      DEF: 5, 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 3
  - name: Scott Wedman
    position: SF
    games: 6
    starts: 2
    minutes: 13
    leeway: -2
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-5, 10 (12)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 17
    usage: 4
  - name: Andre Turner
    position: PG
    games: 3
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 4 (1)
    DEF: 5 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 7, 12
      OF/DF: none (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 7
