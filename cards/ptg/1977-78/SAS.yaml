format: 1
for: ptg
id: SAS
name: San Antonio Spurs
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 3.4
home edge: 6.5
swing bonus: 6
stays: Jim Eakins (1 of 2), Mike Green (2 of 2)
breaks: 36
players:
  - name: Larry Kenon
    position: SF
    games: 81
    starts: 0
    minutes: 35.4
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 3
    DR: 9
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 42
  - name: George Gervin
    position: SG
    games: 82
    starts: 0
    minutes: 34.8
    leeway: 1
    OFF: 5
    DEF: 4 [2]
    2PT: 2-6, 11 (8)
    3PT: none
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7, 12
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 35
  - name: Billy Paultz
    position: C
    games: 80
    starts: 0
    minutes: 31
    leeway: 1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 9, 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 36
    usage: 42
  - name: Mike Gale
    position: SG
    games: 70
    starts: 0
    minutes: 29.9
    leeway: -1
    OFF: 3
    DEF: 2
    2PT: 2-5, 8
    3PT: none
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 8
  - name: Louie Dampier
    position: PG
    games: 82
    starts: 0
    minutes: 24.8
    leeway: -2
    OFF: 4
    DEF: 3
    2PT: 2-6 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 30
    usage: 7
  - name: Coby Dietrick
    position: PF
    games: 79
    starts: 0
    minutes: 23.7
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 7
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
    Stamina: 29
    usage: 33
  - name: Mark Olberding
    position: PF
    games: 79
    starts: 0
    minutes: 22.4
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 9
  - name: Allan Bristow
    position: SF
    games: 82
    starts: 0
    minutes: 18.1
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 34
  - name: Mike Green
    position: C
    games: 63
    starts: 0
    minutes: 18
    leeway: 1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 11
      OF/DF: 10, 12 (1-2)
      RARE: 6, 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 22
    usage: 26
  - name: Mo Layton
    position: PG
    games: 41
    starts: 0
    minutes: 12.1
    leeway: -2
    OFF: 3
    DEF: 2
    2PT: 2-6
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 17
  - name: James Silas
    position: PG
    games: 37
    starts: 0
    minutes: 8.4
    leeway: -2
    OFF: 4
    DEF: 2
    2PT: 2-5, 11 (7)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5)
      TO: 8-9
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 19
  - name: Jim Eakins
    position: C
    games: 16
    starts: 0
    minutes: 15.7
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 4
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 20
    usage: 12
  - name: Scott Sims
    position: PG
    games: 12
    starts: 0
    minutes: 7.9
    leeway: 0
    OFF: 3
    DEF: 2
    2PT: 2-4, 8 (5)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(4-5)
      TO: 8-10
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 12
    usage: 9
  - name: George Karl
    position: PG
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 12 (8)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-(5)
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 3
