format: 1
for: ptg
id: WSB
name: Washington Bullets
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 0.9
home edge: 6.5
swing bonus: 6
stays: Charles Johnson (2 of 2)
breaks: 47
players:
  - name: Elvin Hayes
    position: PF
    games: 81
    starts: 0
    minutes: 40.1
    leeway: 4
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 46
    usage: 33
  - name: Bob Dandridge
    position: SF
    games: 75
    starts: 0
    minutes: 37
    leeway: 4
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 43
    usage: 28
  - name: Wes Unseld
    position: C
    games: 80
    starts: 0
    minutes: 33.1
    leeway: 1
    OFF: 1
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 19
  - name: Tom Henderson
    position: PG
    games: 75
    starts: 0
    minutes: 30.9
    leeway: -3
    OFF: 4
    DEF: 3
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 11
  - name: Kevin Grevey
    position: SF
    games: 81
    starts: 0
    minutes: 26.2
    leeway: -2
    OFF: 5
    DEF: 3
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 33
  - name: Mitch Kupchak
    position: PF
    games: 67
    starts: 0
    minutes: 26.3
    leeway: -2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 8
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-12
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 31
    usage: 34
  - name: Larry Wright
    position: PG
    games: 70
    starts: 0
    minutes: 20.9
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8
    OR: 0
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
    Stamina: 26
    usage: 14
  - name: Phil Chenier
    position: SG
    games: 36
    starts: 0
    minutes: 26
    leeway: -4
    OFF: 5
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 6-7, 12
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 22
  - name: Greg Ballard
    position: SF
    games: 76
    starts: 0
    minutes: 12.3
    leeway: 0
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 9
  - name: Charles Johnson
    position: SG
    games: 39
    starts: 0
    minutes: 20.7
    leeway: 2
    OFF: 5
    DEF: 3
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 6-7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 12
  - name: Joe Pace
    position: C
    games: 49
    starts: 0
    minutes: 8.9
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9, 12 (7)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 6, 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 29
  - name: Phil Walker
    position: SG
    games: 40
    starts: 0
    minutes: 9.6
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-4, 8, 12 (7)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-(4-5)
      TO: 6, 8-9
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 13
    usage: 32
