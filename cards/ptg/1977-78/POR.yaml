format: 1
for: ptg
id: POR
name: Portland Trail Blazers
season: 1977-78
games: 82
stays: Willie Norwood (2 of 2), Wally Walker (1 of 2), Jacky Dorsey (2 of 2)
breaks: 61
players:
  - name: Lionel Hollins
    position: PG
    games: 81
    starts: 0
    minutes: 33.8
    leeway: 3
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 22
  - name: Johnny Davis
    position: SG
    games: 82
    starts: 0
    minutes: 26.7
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 32
    usage: 25
  - name: Bob Gross
    position: SF
    games: 72
    starts: 0
    minutes: 30
    leeway: 1
    OFF: 3
    DEF: 5 [3]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 35
    usage: 14
  - name: Maurice Lucas
    position: PF
    games: 68
    starts: 0
    minutes: 31.2
    leeway: 2
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 37
    usage: 62
  - name: Bill Walton
    position: C
    games: 58
    starts: 0
    minutes: 33.3
    leeway: 3
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 99
  - name: Dave Twardzik
    position: PG
    games: 75
    starts: 0
    minutes: 24.3
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 29
    usage: 2
  - name: Tom Owens
    position: C
    games: 82
    starts: 0
    minutes: 20.9
    leeway: -1
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 26
    usage: 62
  - name: Corky Calhoun
    position: SF
    games: 79
    starts: 0
    minutes: 17.3
    leeway: -1
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 8, 11 (12)
    3PT: none
    FT: 2-9, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 22
    usage: 1
  - name: Lloyd Neal
    position: PF
    games: 61
    starts: 0
    minutes: 19.2
    leeway: -2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 24
    usage: 36
  - name: Larry Steele
    position: SG
    games: 65
    starts: 0
    minutes: 17.4
    leeway: -1
    OFF: 3
    DEF: 5
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6, 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 9
  - name: T.R. Dunn
    position: SG
    games: 63
    starts: 0
    minutes: 12.2
    leeway: -2
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 9 (12)
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 9
    BH:
      Pass: 1-4
      TO: 12
      DEF: 5, 7-9, 11
      OF/DF: 10 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 16
    usage: 1
  - name: Willie Norwood
    position: SF
    games: 19
    starts: 0
    minutes: 18.5
    leeway: 0
    OFF: 3
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6, 8-10, 12
      OF/DF: 7 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 23
    usage: 2
  - name: Dale Schlueter
    position: C
    games: 10
    starts: 0
    minutes: 10.9
    leeway: -1
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 11 (10)
    3PT: none
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 15
    usage: 6
  - name: Wally Walker
    position: SF
    games: 9
    starts: 0
    minutes: 11.2
    leeway: -1
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 9, 11 (12)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 15
    usage: 39
  - name: Jacky Dorsey
    position: SF
    games: 4
    starts: 0
    minutes: 12.8
    leeway: -2
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 6
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-5)
    Stamina: 17
    usage: 20
