format: 1
for: ptg
id: NYK
name: New York Knicks
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -0.5
home edge: 6.5
swing bonus: 6
breaks: 32
players:
  - name: Bob McAdoo
    position: C
    games: 79
    starts: 0
    minutes: 40.3
    leeway: 6
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 47
    usage: 61
  - name: Earl Monroe
    position: SG
    games: 76
    starts: 0
    minutes: 31.2
    leeway: 2
    OFF: 5
    DEF: 4 [1]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-9 (12)
    OR: 0
    DR: 4
    BH:
      Pass: 1-(6-7)
      TO: 9-11
      DEF: 8
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 26
  - name: Lonnie Shelton
    position: PF
    games: 82
    starts: 0
    minutes: 28.3
    leeway: 0
    OFF: 5
    DEF: 4 [3]
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 29
  - name: Jim Cleamons
    position: PG
    games: 79
    starts: 0
    minutes: 25.4
    leeway: 0
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 8
  - name: Butch Beard
    position: PG
    games: 79
    starts: 0
    minutes: 25.1
    leeway: 1
    OFF: 4
    DEF: 4
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 5
  - name: Jim McMillian
    position: SF
    games: 81
    starts: 0
    minutes: 24.4
    leeway: 2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (12)
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 29
    usage: 8
  - name: Spencer Haywood
    position: PF
    games: 67
    starts: 0
    minutes: 26.3
    leeway: 1
    OFF: 5
    DEF: 3 [2]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 31
    usage: 38
  - name: Ray Williams
    position: PG
    games: 81
    starts: 0
    minutes: 19.1
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8-9, 12
      DEF: 7
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 24
    usage: 27
  - name: Toby Knight
    position: SF
    games: 80
    starts: 0
    minutes: 14.6
    leeway: 1
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 9
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 12
  - name: Glen Gondrezick
    position: SF
    games: 72
    starts: 0
    minutes: 14.1
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 18
    usage: 10
  - name: Phil Jackson
    position: PF
    games: 63
    starts: 0
    minutes: 10.4
    leeway: 0
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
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
    Stamina: 14
    usage: 9
  - name: Ticky Burden
    position: SG
    games: 2
    starts: 0
    minutes: 7.5
    leeway: -1
    OFF: 4
    DEF: 5 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 6
