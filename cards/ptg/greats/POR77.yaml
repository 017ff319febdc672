format: 1
for: ptg
options:
  - no-threes
  - bonus-free-throws
  - free-possessions
id: POR77
name: 1976-77 Portland Trail Blazers
season: 1976-77
games: 82
drafted: no
league scoring: 96.2
season margin: 5.6
home edge: 7.4
swing bonus: 5
stays: Clyde Mayes (3 of 3)
breaks: 45
players:
  - name: Maurice Lucas
    position: PF
    games: 79
    starts: 0
    minutes: 36.2
    leeway: 4
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 39
  - name: Bill Walton
    position: C
    games: 65
    starts: 0
    minutes: 34.8
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 9, 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 40
  - name: Bob Gross
    position: SF
    games: 82
    starts: 0
    minutes: 27.2
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-9
    OR: 3
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 32
    usage: 21
  - name: Lionel Hollins
    position: PG
    games: 76
    starts: 0
    minutes: 29.3
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 37
  - name: Dave Twardzik
    position: PG
    games: 74
    starts: 0
    minutes: 26.2
    leeway: -2
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (7)
    3PT: none
    FT: 2-9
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 9
  - name: Larry Steele
    position: SG
    games: 81
    starts: 0
    minutes: 20.7
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-6
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 27
  - name: Herm Gilliam
    position: SG
    games: 80
    starts: 0
    minutes: 20.8
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6)
      TO: 8
      DEF: 7, 11-12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 28
  - name: Johnny Davis
    position: SG
    games: 79
    starts: 0
    minutes: 18.4
    leeway: -1
    OFF: 3
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 4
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
    Stamina: 23
    usage: 27
  - name: Robin Jones
    position: C
    games: 63
    starts: 0
    minutes: 16.9
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 13
  - name: Lloyd Neal
    position: PF
    games: 58
    starts: 0
    minutes: 16.5
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 21
    usage: 30
  - name: Corky Calhoun
    position: SF
    games: 70
    starts: 0
    minutes: 10.6
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-5
      TO: 12
      DEF: 6-7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 6
  - name: Wally Walker
    position: SF
    games: 66
    starts: 0
    minutes: 9.5
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 13
    usage: 43
  - name: Clyde Mayes
    position: PF
    games: 5
    starts: 0
    minutes: 4.8
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 4
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7, 12
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 8
    usage: 10
