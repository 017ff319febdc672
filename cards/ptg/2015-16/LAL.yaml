format: 1
for: ptg
id: LAL
name: Los Angeles Lakers
season: 2015-16
games: 82
drafted: no
breaks: 22
players:
  - name: Jordan Clarkson
    position: SG
    games: 79
    starts: 79
    minutes: 32.3
    leeway: 1
    OFF: 4 (3)
    DEF: 3
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 38
    usage: 33
  - name: Julius Randle
    position: PF
    games: 81
    starts: 60
    minutes: 28.2
    leeway: 1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-5)
    Stamina: 33
    usage: 40
  - name: D'Angelo Russell
    position: PG
    games: 80
    starts: 48
    minutes: 28.2
    leeway: 1
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 33
    usage: 42
  - name: Lou Williams
    position: SG
    games: 67
    starts: 35
    minutes: 28.5
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (6)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 34
    usage: 38
  - name: Roy Hibbert
    position: C
    games: 81
    starts: 81
    minutes: 23.2
    leeway: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-4)
    Stamina: 28
    usage: 4
  - name: Kobe Bryant
    position: SF
    games: 66
    starts: 66
    minutes: 28.2
    leeway: 1
    OFF: 5 (4)
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 9
      DEF: 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 33
    usage: 99
  - name: Brandon Bass
    position: PF
    games: 66
    starts: 0
    minutes: 20.3
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-9
    OR: 2
    DR: 7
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
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 25
    usage: 2
  - name: Larry Nance Jr.
    position: PF
    games: 63
    starts: 22
    minutes: 20.1
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 1
  - name: Nick Young
    position: SG
    games: 54
    starts: 2
    minutes: 19.1
    leeway: -2
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-10
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 24
    usage: 12
  - name: Marcelo Huertas
    position: PG
    games: 53
    starts: 0
    minutes: 16.4
    leeway: -1
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-3, 8
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 21
    usage: 10
  - name: Anthony Brown
    position: SF
    games: 29
    starts: 11
    minutes: 20.7
    leeway: -2
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-4, 8, 11 (9)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6, 8-10
      OF/DF: 7 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 25
    usage: 1
  - name: Metta World Peace
    position: SF
    games: 35
    starts: 5
    minutes: 16.9
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-4, 8, 12 (9)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 12
  - name: Tarik Black
    position: C
    games: 39
    starts: 0
    minutes: 12.7
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-6, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 12
      DEF: 5, 7-10
      OF/DF: 6 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 17
    usage: 3
  - name: Ryan Kelly
    position: PF
    games: 36
    starts: 0
    minutes: 13.1
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 10
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 17
    usage: 14
  - name: Robert Sacre
    position: C
    games: 25
    starts: 1
    minutes: 12.8
    leeway: -2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 10 (8)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 17
    usage: 3
