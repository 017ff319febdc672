format: 1
for: ptg
id: ORL95
name: 1994-95 Orlando Magic
season: 1994-95
games: 82
drafted: no
league scoring: 104.7
season margin: 7.1
home edge: 3.6
swing bonus: 0
breaks: 42
players:
  - name: Shaquille O'Neal
    position: C
    games: 79
    starts: 79
    minutes: 37
    leeway: 6
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 11-12 (7)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 43
    usage: 94
  - name: Anfernee Hardaway
    position: PG
    games: 77
    starts: 77
    minutes: 37.7
    leeway: 2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (6)
    3PT: 2-4
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 44
    usage: 37
  - name: Horace Grant
    position: PF
    games: 74
    starts: 74
    minutes: 36.4
    leeway: 2
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 8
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
    Stamina: 42
    usage: 9
  - name: Nick Anderson
    position: SG
    games: 76
    starts: 76
    minutes: 34.1
    leeway: 1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 15
  - name: Donald Royal
    position: SF
    games: 70
    starts: 68
    minutes: 26.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 11 (6)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 31
    usage: 12
  - name: Brian Shaw
    position: PG
    games: 78
    starts: 9
    minutes: 23.5
    leeway: 0
    OFF: 2 (4)
    DEF: 2
    2PT: 2-5, 9, 11
    3PT: 2-3
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 14
  - name: Dennis Scott
    position: SF
    games: 62
    starts: 10
    minutes: 24.2
    leeway: 0
    OFF: 5 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-5, 9
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 12
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 23
  - name: Anthony Bowie
    position: SG
    games: 77
    starts: 4
    minutes: 16.4
    leeway: 0
    OFF: 3 (1)
    DEF: 2 [1]
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-9
    OR: 2
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 21
    usage: 12
  - name: Anthony Avent
    position: PF
    games: 71
    starts: 3
    minutes: 15
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 7
  - name: Jeff Turner
    position: PF
    games: 49
    starts: 5
    minutes: 11.8
    leeway: 0
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 9-10
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 12
  - name: Tree Rollins
    position: C
    games: 51
    starts: 3
    minutes: 9.4
    leeway: -1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 1
  - name: Brooks Thompson
    position: PG
    games: 38
    starts: 2
    minutes: 6.5
    leeway: -1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-6, 12
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8-9, 12
      DEF: 7
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 20
  - name: Darrell Armstrong
    position: PG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    OFF: 4 (8)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 3
    DR: 5
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 6
    usage: 64
  - name: Geert Hammink
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 51
  - name: Keith Tower
    position: C
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (6)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 6
    usage: 6
