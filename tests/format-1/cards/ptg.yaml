# Ratings computed from Basketball-Reference season totals.
format: 1
for: ptg
id: FRZ
name: Frozen Five
season: 2022-23
games: 82
breaks: 16
drafted: no
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    OFF: 5 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (6)
    3PT: 2-5
    FT: 2-9, 12 (11)
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 8-9
      DEF: 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 45
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (6)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-(8)
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 37
    usage: 14
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    OFF: 5 (5)
    DEF: 4 [1]
    2PT: 2-6 (8)
    3PT: 2-5, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 7-8
      DEF: 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 39
    usage: 47
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    OFF: 3
    DEF: 5 [3]
    2PT: 2-6 (7)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-8
      TO: 9
      DEF: 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 1
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    OFF: 5 (5)
    DEF: 4 [1]
    2PT: 2-6 (7)
    3PT: 2-5, 9
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 47
