format: 1
for: ptg
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0.9
home edge: 2.6
swing bonus: -2
stays: Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Kevin Durant (1 of 2), Kyrie Irving (1 of 2), Markieff Morris (1 of 2), Mikal Bridges (2 of 2), Moses Brown (2 of 2), Nerlens Noel (2 of 2), Spencer Dinwiddie (2 of 2), T.J. Warren (1 of 2)
breaks: 31
players:
  - name: Royce O'Neale
    position: SF
    games: 76
    starts: 53
    minutes: 31.7
    leeway: 0
    OFF: 3 (8)
    DEF: 4 [3]
    2PT: 2-5, 10
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 37
    usage: 5
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    leeway: -2
    OFF: 2
    DEF: 5 [4] 6*
    2PT: 2-6, 9, 11 (7)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 35
    usage: 26
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    leeway: -2
    OFF: 4 (8)
    DEF: 4 [1]
    2PT: 2-6, 8
    3PT: 2-5
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 4
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    leeway: -3
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 12 (9)
    3PT: 2-4, 8
    FT: 2-9, 11 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 43
    usage: 39
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    leeway: -4
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-6 (7)
    3PT: 2-4, 9
    FT: 2-10 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 42
    usage: 99
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    leeway: -2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-6, 10 (12)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 14
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    leeway: 1
    OFF: 2
    DEF: 4 [2]
    2PT: 2-6, 11
    3PT: none
    FT: 2-6, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 9
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    leeway: 0
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-5, 10 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 21
    usage: 47
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    leeway: 0
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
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
    Stamina: 20
    usage: 13
  - name: Mikal Bridges
    position: SG
    games: 27
    starts: 27
    minutes: 34.2
    leeway: 4
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 9, 12 (7)
    3PT: 2-4, 8
    FT: 2-9, 11 (12)
    OR: 2
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 58
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    leeway: 5
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 41
    usage: 50
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 35
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    leeway: -1
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 44
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    leeway: 2
    OFF: 3 (8)
    DEF: 4 [2]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 33
    usage: 3
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    leeway: 0
    OFF: 4 (6)
    DEF: 4
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 18
    usage: 15
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 8
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    leeway: -2
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 34
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9, 12
      OF/DF: 10 (1-2)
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
    leeway: -1
    OFF: 3 (2)
    DEF: 5
    2PT: 2-5, 8, 11 (10)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 14
    usage: 16
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 15
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [2]
    2PT: 2-5, 9, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 3
    DR: 6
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
    Stamina: 9
    usage: 2
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    leeway: 1
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 3
  - name: RaiQuan Gray
    position: PF
    games: 1
    starts: 0
    minutes: 35
    leeway: -6
    OFF: 2 (4)
    DEF: 5 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 3
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 41
    usage: 90
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 6
    usage: 5
  - name: Alondes Williams
    position: SG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 8
    usage: 8
