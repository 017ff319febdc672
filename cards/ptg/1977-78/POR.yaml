format: 1
for: ptg
id: POR
name: Portland Trail Blazers
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 6.1
home edge: 6.5
swing bonus: 6
stays: Jacky Dorsey (2 of 2), Willie Norwood (2 of 2), Wally Walker (1 of 2)
breaks: 34
players:
  - name: Lionel Hollins
    position: PG
    games: 81
    starts: 0
    minutes: 33.8
    leeway: 2
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 40
    usage: 33
  - name: Johnny Davis
    position: SG
    games: 82
    starts: 0
    minutes: 26.7
    leeway: -2
    OFF: 3
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 32
    usage: 30
  - name: Bob Gross
    position: SF
    games: 72
    starts: 0
    minutes: 30
    leeway: -1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 24
  - name: Maurice Lucas
    position: PF
    games: 68
    starts: 0
    minutes: 31.2
    leeway: 0
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9-10 (12)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 38
  - name: Bill Walton
    position: C
    games: 58
    starts: 0
    minutes: 33.3
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 88
  - name: Dave Twardzik
    position: PG
    games: 75
    starts: 0
    minutes: 24.3
    leeway: -1
    OFF: 2
    DEF: 5
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 11
  - name: Tom Owens
    position: C
    games: 82
    starts: 0
    minutes: 20.9
    leeway: 1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 26
    usage: 35
  - name: Corky Calhoun
    position: SF
    games: 79
    starts: 0
    minutes: 17.3
    leeway: 0
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 6
  - name: Lloyd Neal
    position: PF
    games: 61
    starts: 0
    minutes: 19.2
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 84
  - name: Larry Steele
    position: SG
    games: 65
    starts: 0
    minutes: 17.4
    leeway: 0
    OFF: 4
    DEF: 5
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 17
  - name: T.R. Dunn
    position: SG
    games: 63
    starts: 0
    minutes: 12.2
    leeway: -1
    OFF: 3
    DEF: 5
    2PT: 2-5, 9
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 16
    usage: 6
  - name: Willie Norwood
    position: SF
    games: 19
    starts: 0
    minutes: 18.5
    leeway: 1
    OFF: 3
    DEF: 4
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 5, 8
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 23
    usage: 17
  - name: Dale Schlueter
    position: C
    games: 10
    starts: 0
    minutes: 10.9
    leeway: 0
    OFF: 1
    DEF: 4 [1]
    2PT: 2-5, 11 (7)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 10
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 24
  - name: Wally Walker
    position: SF
    games: 9
    starts: 0
    minutes: 11.2
    leeway: 0
    OFF: 3
    DEF: 5
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 5
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 42
  - name: Jacky Dorsey
    position: SF
    games: 4
    starts: 0
    minutes: 12.8
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-7, 10
    OR: 4
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 17
    usage: 32
