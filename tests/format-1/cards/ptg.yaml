# Ratings computed from Basketball-Reference season totals.
format: 1
for: ptg
id: FRZ
name: Frozen Five
season: 2022-23
games: 82
drafted: no
breaks: 59
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: 1
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 35
    usage: 76
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-(8)
      TO: 9, 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 7
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: 3
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 39
    usage: 82
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 1
    OFF: 1
    DEF: 4 [3]
    2PT: 2-6, 10 (8)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8-9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 14
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 5
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-6, 11 (8)
    3PT: 2-5, 10
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 83
