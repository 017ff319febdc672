format: 1
for: ptg
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 104.7
season margin: 2.1
home edge: 3.6
swing bonus: 0
stays: Scott Brooks (1 of 2), Clyde Drexler (2 of 2), Otis Thorpe (1 of 2), Tracy Murray (2 of 2)
breaks: 35
players:
  - name: Hakeem Olajuwon
    position: C
    games: 72
    starts: 72
    minutes: 39.6
    leeway: 2
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 46
    usage: 86
  - name: Robert Horry
    position: PF
    games: 64
    starts: 61
    minutes: 32.4
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 38
    usage: 13
  - name: Vernon Maxwell
    position: SG
    games: 64
    starts: 54
    minutes: 31.8
    leeway: -2
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 37
    usage: 43
  - name: Kenny Smith
    position: PG
    games: 81
    starts: 81
    minutes: 25.1
    leeway: -2
    OFF: 3 (6)
    DEF: 2
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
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
    Stamina: 30
    usage: 15
  - name: Mario Elie
    position: SF
    games: 81
    starts: 13
    minutes: 23.4
    leeway: -1
    OFF: 3 (4)
    DEF: 4
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 13
  - name: Sam Cassell
    position: PG
    games: 82
    starts: 1
    minutes: 23
    leeway: -1
    OFF: 2 (3)
    DEF: 3 [1]
    2PT: 2-4, 8, 11 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 52
  - name: Pete Chilcutt
    position: PF
    games: 68
    starts: 17
    minutes: 19.8
    leeway: 1
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 24
    usage: 5
  - name: Carl Herrera
    position: PF
    games: 61
    starts: 26
    minutes: 21.8
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6 (10)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 27
    usage: 7
  - name: Clyde Drexler
    position: SG
    games: 35
    starts: 34
    minutes: 37.1
    leeway: 4
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 2
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 42
  - name: Otis Thorpe
    position: PF
    games: 36
    starts: 35
    minutes: 33
    leeway: 1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-6, 9
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 39
    usage: 16
  - name: Chucky Brown
    position: SF
    games: 41
    starts: 14
    minutes: 19.9
    leeway: 2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-6, 9 (12)
    3PT: none
    FT: 2-7, 11
    OR: 3
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 24
    usage: 9
  - name: Tim Breaux
    position: SF
    games: 42
    starts: 2
    minutes: 8.1
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-5, 11 (7)
    3PT: 2-4
    FT: 2-7, 10
    OR: 2
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 12
    usage: 17
  - name: Tracy Murray
    position: SF
    games: 25
    starts: 0
    minutes: 8.1
    leeway: 0
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 10-11
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 31
  - name: Scott Brooks
    position: PG
    games: 28
    starts: 0
    minutes: 6.6
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 8, 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 10
    usage: 19
  - name: Žan Tabak
    position: C
    games: 37
    starts: 0
    minutes: 4.9
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10, 12 (6)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 10-12
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 8
    usage: 19
  - name: Charles Jones
    position: PF
    games: 3
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 16
    usage: 4
  - name: Adrian Caldwell
    position: PF
    games: 7
    starts: 0
    minutes: 4.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 8
    usage: 2
