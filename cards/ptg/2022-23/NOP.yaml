format: 1
for: ptg
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 1.9
home edge: 2.6
swing bonus: -2
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
breaks: 40
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 41
    usage: 31
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: 0
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-6, 10-11 (9)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 5
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 1
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-6, 10, 12 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 30
    usage: 55
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-6 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 9
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 29
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 2
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 99
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 2
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-6, 8, 12
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 26
    usage: 9
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 8, 12 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 19
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 1
    OFF: 2 (5)
    DEF: 4 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 2
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 10 (7)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 99
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: 0
    OFF: 4 (8)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 3
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-6, 9 (7)
    3PT: 2-3
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 17
    usage: 13
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: 1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 8, 10
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 6
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 83
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: -2
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4, 8
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 12
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 11
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 4
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 6
    usage: 16
