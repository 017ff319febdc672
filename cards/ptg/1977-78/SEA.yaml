format: 1
for: ptg
id: SEA
name: Seattle SuperSonics
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 1.5
home edge: 6.5
swing bonus: 6
stays: John Johnson (2 of 2), Slick Watts (1 of 2), Wally Walker (2 of 2), Mike Green (1 of 2)
breaks: 39
players:
  - name: Marvin Webster
    position: C
    games: 82
    starts: 0
    minutes: 35.5
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 41
    usage: 36
  - name: Gus Williams
    position: PG
    games: 79
    starts: 0
    minutes: 32.6
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 32
  - name: Jack Sikma
    position: C
    games: 82
    starts: 0
    minutes: 27.3
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 27
  - name: Dennis Johnson
    position: SG
    games: 81
    starts: 0
    minutes: 27.3
    leeway: -2
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 35
  - name: Paul Silas
    position: PF
    games: 82
    starts: 0
    minutes: 26.5
    leeway: -2
    OFF: 2
    DEF: 4
    2PT: 2-5, 9
    3PT: none
    FT: 2-7
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 32
    usage: 4
  - name: Fred Brown
    position: SG
    games: 72
    starts: 0
    minutes: 27.3
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 11 (12)
    3PT: none
    FT: 2-9, 11 (12)
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 32
    usage: 35
  - name: John Johnson
    position: SF
    games: 76
    starts: 0
    minutes: 23.8
    leeway: 1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 29
    usage: 54
  - name: Bruce Seals
    position: SF
    games: 73
    starts: 0
    minutes: 18.1
    leeway: 1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 42
  - name: Wally Walker
    position: SF
    games: 68
    starts: 0
    minutes: 14.8
    leeway: 0
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-7, 11
    OR: 3
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 20
  - name: Slick Watts
    position: PG
    games: 32
    starts: 0
    minutes: 25.3
    leeway: 1
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 14
  - name: Joe Hassett
    position: SG
    games: 48
    starts: 0
    minutes: 8.4
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-6
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 34
  - name: Mike Green
    position: C
    games: 9
    starts: 0
    minutes: 27.8
    leeway: 0
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 11
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 33
    usage: 30
  - name: Al Fleming
    position: SF
    games: 20
    starts: 0
    minutes: 4.9
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-7, 11
    OR: 4
    DR: 7
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-2)
    Stamina: 8
    usage: 40
  - name: Willie Wise
    position: SF
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5 (6)
    3PT: none
    FT: 2-7
    OR: 4
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 8
    usage: 10
  - name: Dean Tolson
    position: PF
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 8
