format: 1
for: ptg
id: LAL
name: Los Angeles Lakers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -9.6
home edge: 2.9
swing bonus: 2
breaks: 39
players:
  - name: Jordan Clarkson
    position: SG
    games: 79
    starts: 79
    minutes: 32.3
    leeway: 0
    OFF: 4 (3)
    DEF: 3
    2PT: 2-5, 9-10 (11)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 26
  - name: Julius Randle
    position: PF
    games: 81
    starts: 60
    minutes: 28.2
    leeway: 1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 33
    usage: 27
  - name: D'Angelo Russell
    position: PG
    games: 80
    starts: 48
    minutes: 28.2
    leeway: -1
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 36
  - name: Lou Williams
    position: SG
    games: 67
    starts: 35
    minutes: 28.5
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 28
  - name: Roy Hibbert
    position: C
    games: 81
    starts: 81
    minutes: 23.2
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 12 (8)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 28
    usage: 34
  - name: Kobe Bryant
    position: SF
    games: 66
    starts: 66
    minutes: 28.2
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 11 (6)
    3PT: 2-4, 10
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 33
    usage: 99
  - name: Brandon Bass
    position: PF
    games: 66
    starts: 0
    minutes: 20.3
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-9
    OR: 2
    DR: 6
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 9
  - name: Larry Nance Jr.
    position: PF
    games: 63
    starts: 22
    minutes: 20.1
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-6, 10
    3PT: none
    FT: 2-7, 9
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 10
  - name: Nick Young
    position: SG
    games: 54
    starts: 2
    minutes: 19.1
    leeway: 0
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-5, 11-12
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7-12
      OF/DF: none (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 24
    usage: 9
  - name: Marcelo Huertas
    position: PG
    games: 53
    starts: 0
    minutes: 16.4
    leeway: -1
    OFF: 2 (3)
    DEF: 2
    2PT: 2-5, 8, 12
    3PT: 2-3
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 10
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 18
  - name: Anthony Brown
    position: SF
    games: 29
    starts: 11
    minutes: 20.7
    leeway: -2
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 10, 12
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 3
  - name: Metta World Peace
    position: SF
    games: 35
    starts: 5
    minutes: 16.9
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-4, 8 (9)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-4
      TO: 5
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 21
    usage: 7
  - name: Tarik Black
    position: C
    games: 39
    starts: 0
    minutes: 12.7
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-6, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 17
    usage: 9
  - name: Ryan Kelly
    position: PF
    games: 36
    starts: 0
    minutes: 13.1
    leeway: -1
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 9
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 17
    usage: 9
  - name: Robert Sacre
    position: C
    games: 25
    starts: 1
    minutes: 12.8
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (6)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 17
    usage: 4
