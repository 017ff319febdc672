format: 1
for: ptg
options:
  - no-threes
  - bonus-free-throws
  - free-possessions
id: LAL72
name: 1971-72 Los Angeles Lakers
season: 1971-72
games: 82
drafted: no
league scoring: 97.1
season margin: 12.3
home edge: 2.9
swing bonus: -2
breaks: 60
players:
  - name: Wilt Chamberlain
    position: C
    games: 82
    starts: 0
    minutes: 42.3
    leeway: 6
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 11 (7)
    3PT: none
    FT: 2-6
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 48
    usage: 13
  - name: Jim McMillian
    position: SF
    games: 80
    starts: 0
    minutes: 38.1
    leeway: 6
    OFF: 5
    DEF: 4 [1]
    2PT: 2-6 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-5
      TO: 8-10
      DEF: 6-7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 44
    usage: 23
  - name: Gail Goodrich
    position: SG
    games: 82
    starts: 0
    minutes: 37.1
    leeway: 5
    OFF: 5
    DEF: 4 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6)
      TO: 8-10
      DEF: 7, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 43
    usage: 44
  - name: Jerry West
    position: PG
    games: 77
    starts: 0
    minutes: 38.6
    leeway: 2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 9-10
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 45
    usage: 53
  - name: Happy Hairston
    position: PF
    games: 80
    starts: 0
    minutes: 34.4
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 11
  - name: Leroy Ellis
    position: C
    games: 74
    starts: 0
    minutes: 14.6
    leeway: -2
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 8
  - name: Flynn Robinson
    position: SG
    games: 64
    starts: 0
    minutes: 15.7
    leeway: -3
    OFF: 5
    DEF: 4
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 1
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 38
  - name: Pat Riley
    position: SG
    games: 67
    starts: 0
    minutes: 13.8
    leeway: -2
    OFF: 5
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-5
      TO: 8-10
      DEF: 6-7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 23
  - name: John Trapp
    position: SF
    games: 58
    starts: 0
    minutes: 13.1
    leeway: -2
    OFF: 5
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5-7
      OF/DF: 11-12 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 17
    usage: 8
  - name: Keith Erickson
    position: SF
    games: 15
    starts: 0
    minutes: 17.5
    leeway: -3
    OFF: 4
    DEF: 5 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6)
      TO: 8
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 22
    usage: 9
  - name: Elgin Baylor
    position: SF
    games: 9
    starts: 0
    minutes: 26.6
    leeway: -5
    OFF: 5
    DEF: 4 [1]
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 6-7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 32
    usage: 10
  - name: Jim Cleamons
    position: PG
    games: 38
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 5
    DEF: 3
    2PT: 2-5, 11 (6)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-(6)
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 9
    usage: 18
