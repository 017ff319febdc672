format: 1
for: ptg
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0
home edge: 2.6
swing bonus: -2
stays: A.J. Lawson (1 of 2), D'Angelo Russell (1 of 2), Matt Ryan (2 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2)
breaks: 42
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 42
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 2
    OFF: 3 (4)
    DEF: 5 [4]
    2PT: 2-6, 9, 11
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 15
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 9 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 16
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: 0
    OFF: 2 (2)
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 37
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: 0
    OFF: 3 (5)
    DEF: 5 [1]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 35
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: 0
    OFF: 4 (4)
    DEF: 4
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 37
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: 1
    OFF: 4 (4)
    DEF: 5 [4]
    2PT: 2-7 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 55
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 11-12 (9)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 11-12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 15
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: 0
    OFF: 3 (6)
    DEF: 5 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 3
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 3
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 99
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 2
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 7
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
    Stamina: 37
    usage: 15
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: 0
    OFF: 2 (6)
    DEF: 5 [1]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 3
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: 1
    OFF: 4 (6)
    DEF: 4 [3]
    2PT: 2-5, 8 (11)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 16
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-6, 10, 12 (7)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 26
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: -1
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 8
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-6, 10-11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 2
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 12
    usage: 99
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: -1
    OFF: 4 (8)
    DEF: 4
    2PT: 2-6, 11 (9)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 12
    usage: 15
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-6, 9, 11 (10)
    3PT: 2-3, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 9
    usage: 5
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-6, 11 (9)
    3PT: 2-4, 10
    FT: 2-9, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 21
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-8, 12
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 5
    usage: 47
