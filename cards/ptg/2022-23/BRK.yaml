format: 1
for: ptg
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
breaks: 8
drafted: no
players:
  - name: Royce O'Neale
    position: SF
    games: 76
    starts: 53
    minutes: 31.7
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-5 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 37
    usage: 15
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    OFF: 4
    DEF: 4 [3]
    2PT: 2-7 (9)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 4
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    OFF: 3 (7)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 25
    usage: 13
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    OFF: 5 (4)
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: 2-5, 11
    FT: 2-9, 11 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 8
      DEF: 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 43
    usage: 30
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: 2-5
    FT: 2-10 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 42
    usage: 93
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6 (10)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 16
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-6, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 5
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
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
    Stamina: 21
    usage: 39
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 12
  - name: Mikal Bridges
    position: SG
    games: 27
    starts: 27
    minutes: 34.2
    OFF: 5 (3)
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: 2-5, 11
    FT: 2-9, 11 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 7
      DEF: 6, 8-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 40
    usage: 36
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 35
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-6 (9)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 36
    usage: 35
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 21
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 6
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 18
    usage: 22
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 4
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 2
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 37
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 22
  - name: David Duke Jr.
    position: SG
    games: 23
    starts: 0
    minutes: 9.9
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-6 (10)
    3PT: 2-4
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 12
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 26
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 9
    usage: 8
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 2
  - name: RaiQuan Gray
    position: PF
    games: 1
    starts: 0
    minutes: 35
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 41
    usage: 26
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 7
  - name: Alondes Williams
    position: SG
    games: 1
    starts: 0
    minutes: 5
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 8
    usage: 5
