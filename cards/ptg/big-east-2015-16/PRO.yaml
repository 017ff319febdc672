format: 1
for: ptg
id: PRO
name: Providence
season: Big East 2015-16
games: 35
drafted: no
league scoring: 108
season margin: -0.2
home edge: 3.3
swing bonus: 0
breaks: 49
players:
  - name: Ben Bentil
    games: 35
    starts: 33
    minutes: 34.2
    leeway: 5
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 40
    usage: 99
  - name: Rodney Bullock
    games: 35
    starts: 35
    minutes: 32.8
    leeway: 3
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 38
    usage: 16
  - name: Kris Dunn
    position: G
    games: 33
    starts: 32
    minutes: 33
    leeway: 3
    OFF: 2 (3)
    DEF: 5 [4]
    2PT: 2-5, 11 (7)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 2-9
      TO: 11-12
      DEF: 10
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 39
    usage: 99
  - name: Jalen Lindsey
    position: G
    games: 33
    starts: 17
    minutes: 26.1
    leeway: -1
    OFF: 3 (8)
    DEF: 5 [2]
    2PT: 2-7, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 31
    usage: 2
  - name: Junior Lomomba
    position: G
    games: 35
    starts: 35
    minutes: 24.4
    leeway: 0
    OFF: 2 (3)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 29
    usage: 8
  - name: Kyron Cartwright
    position: G
    games: 35
    starts: 10
    minutes: 24.2
    leeway: 2
    OFF: 2 (2)
    DEF: 5 [1]
    2PT: 2-4, 8 (5)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 21
  - name: Ryan Fazekas
    position: G
    games: 28
    starts: 12
    minutes: 18.8
    leeway: 1
    OFF: 3 (8)
    DEF: 5 [3]
    2PT: 2-6
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 23
    usage: 5
  - name: Drew Edwards
    position: G
    games: 33
    starts: 0
    minutes: 10.4
    leeway: 1
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-5, 11 (8)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 3
  - name: Quadree Smith
    games: 19
    starts: 1
    minutes: 5.1
    leeway: -1
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 8
    usage: 14
  - name: Ricky Council II
    position: G
    games: 14
    starts: 0
    minutes: 3.3
    leeway: -1
    OFF: 3 (8)
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 7
    usage: 7
  - name: Tom Planek
    games: 14
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 3
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 5
    usage: 2
  - name: Tyree Chambers
    position: G
    games: 11
    starts: 0
    minutes: 2.2
    leeway: 0
    OFF: 2 (1)
    DEF: 5 [2]
    2PT: 2-6 (12)
    3PT: 2-3
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 5
    usage: 2
  - name: Casey Woodring
    position: G
    games: 6
    starts: 0
    minutes: 1.8
    leeway: 0
    OFF: 3 (6)
    DEF: 5 [2]
    2PT: 2-5, 9 (6)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 5
    usage: 2
