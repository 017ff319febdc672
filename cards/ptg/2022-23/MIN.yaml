format: 1
for: ptg
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
breaks: 19
drafted: no
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    OFF: 5 (3)
    DEF: 4 [3]
    2PT: 2-6 (7)
    3PT: 2-5, 11
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 8-9
      DEF: 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 42
    usage: 33
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: 2-5
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 11
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 10 (7)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 7, 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 36
    usage: 4
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 11
      DEF: 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 22
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 8, 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 28
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    OFF: 5 (3)
    DEF: 4 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 7-8
      DEF: 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 29
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 8
      DEF: 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 56
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6 (7)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 7, 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 23
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 2
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 9, 12
      DEF: 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 39
    usage: 66
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 37
    usage: 11
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 20
    usage: 5
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-4)
    Stamina: 20
    usage: 19
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (6)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 6-7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 15
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 10 (6)
    3PT: 2-4, 10
    FT: 2-9, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 15
    usage: 11
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-6 (7)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 3
    DR: 6
    BH:
      Pass: 1-8
      TO: 9
      DEF: 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 12
    usage: 50
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    OFF: 4 (7)
    DEF: 4 [2]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 12
    usage: 19
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: 2-3, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 8, 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 8
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-6 (8)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 10
    usage: 22
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 5
    usage: 17
