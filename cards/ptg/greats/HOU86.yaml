format: 1
for: ptg
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 103.3
season margin: 2.6
home edge: 6
swing bonus: 4
breaks: 58
players:
  - name: Ralph Sampson
    position: PF
    games: 79
    starts: 76
    minutes: 36.3
    leeway: 4
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 38
  - name: Rodney McCray
    position: SF
    games: 82
    starts: 82
    minutes: 31.8
    leeway: -2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 37
    usage: 24
  - name: Hakeem Olajuwon
    position: C
    games: 68
    starts: 68
    minutes: 36.3
    leeway: 5
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 9-12
      OF/DF: none (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 36
  - name: Lewis Lloyd
    position: SG
    games: 82
    starts: 82
    minutes: 29.8
    leeway: -2
    OFF: 4
    DEF: 2
    2PT: 2-6, 10 (11)
    3PT: none
    FT: 2-9 (12)
    OR: 2
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 19
  - name: Robert Reid
    position: SF
    games: 82
    starts: 5
    minutes: 26.3
    leeway: -1
    OFF: 5
    DEF: 2 [1]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 14
  - name: John Lucas
    position: PG
    games: 65
    starts: 65
    minutes: 32.6
    leeway: -2
    OFF: 3 (2)
    DEF: 3
    2PT: 2-5, 10-11 (6)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 38
    usage: 32
  - name: Jim Petersen
    position: PF
    games: 82
    starts: 20
    minutes: 20.3
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 25
    usage: 19
  - name: Mitchell Wiggins
    position: SG
    games: 78
    starts: 0
    minutes: 15.4
    leeway: -2
    OFF: 4
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 20
    usage: 14
  - name: Allen Leavell
    position: PG
    games: 74
    starts: 12
    minutes: 16.1
    leeway: -2
    OFF: 4 (1)
    DEF: 3
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 19
  - name: Steve Harris
    position: SG
    games: 57
    starts: 0
    minutes: 8.5
    leeway: -1
    OFF: 5
    DEF: 4 [1]
    2PT: 2-5, 7 (9)
    3PT: none
    FT: 2-9, 11 (12)
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7
      OF/DF: 11-12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 12
    usage: 18
  - name: Hank McDowell
    position: PF
    games: 22
    starts: 0
    minutes: 9.3
    leeway: -2
    OFF: 3
    DEF: 2 [1]
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-5)
    Stamina: 13
    usage: 9
  - name: Craig Ehlo
    position: SG
    games: 36
    starts: 0
    minutes: 5.5
    leeway: -1
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-(5-6)
      TO: 8, 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 12
  - name: Granville Waiters
    position: C
    games: 43
    starts: 0
    minutes: 3.6
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 3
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
    Stamina: 7
    usage: 2
