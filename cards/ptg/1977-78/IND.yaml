format: 1
for: ptg
id: IND
name: Indiana Pacers
season: 1977-78
games: 82
stays: Earl Tatum (2 of 2), James Edwards (2 of 2), John Williamson (1 of 2), Ron Behagen (3 of 3), Adrian Dantley (1 of 2), Bob Carrington (2 of 2), Dave Robisch (1 of 2)
breaks: 67
players:
  - name: Ricky Sobers
    position: PG
    games: 79
    starts: 0
    minutes: 38.2
    leeway: 5
    OFF: 3
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 8
      DEF: 9-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 44
    usage: 27
  - name: Mike Bantom
    position: SF
    games: 82
    starts: 0
    minutes: 33.8
    leeway: 4
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8-10
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 25
  - name: Dan Roundfield
    position: PF
    games: 79
    starts: 0
    minutes: 30.7
    leeway: 2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8, 12 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 8
      DEF: 9, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-4)
    Stamina: 36
    usage: 16
  - name: Earl Tatum
    position: SG
    games: 57
    starts: 0
    minutes: 32.6
    leeway: 4
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 49
  - name: James Edwards
    position: C
    games: 58
    starts: 0
    minutes: 29
    leeway: 4
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 34
    usage: 60
  - name: John Williamson
    position: SG
    games: 42
    starts: 0
    minutes: 34.5
    leeway: 5
    OFF: 4
    DEF: 3
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-9 (12)
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 8
      DEF: 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 54
  - name: Len Elmore
    position: C
    games: 69
    starts: 0
    minutes: 19.2
    leeway: -1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5 (9)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 10
      DEF: 7, 9, 12
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 8
  - name: Ron Behagen
    position: PF
    games: 51
    starts: 0
    minutes: 22.2
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 27
    usage: 26
  - name: Mike Flynn
    position: PG
    games: 71
    starts: 0
    minutes: 13.5
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 1-7
      TO: 8, 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 18
    usage: 2
  - name: Adrian Dantley
    position: SF
    games: 23
    starts: 0
    minutes: 41.2
    leeway: 6
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 11
    OR: 4
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 48
    usage: 37
  - name: Bob Carrington
    position: SG
    games: 35
    starts: 0
    minutes: 17.7
    leeway: -3
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 5
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 22
    usage: 4
  - name: Dave Robisch
    position: C
    games: 23
    starts: 0
    minutes: 26
    leeway: -5
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 9
  - name: Steve Green
    position: SF
    games: 44
    starts: 0
    minutes: 10.2
    leeway: -2
    OFF: 2
    DEF: 3
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9, 11-12
      OF/DF: 8 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 14
    usage: 2
  - name: Mel Bennett
    position: PF
    games: 31
    starts: 0
    minutes: 9.2
    leeway: -2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-4, 9, 11 (8)
    3PT: none
    FT: 2-7, 11
    OR: 4
    DR: 7
    BH:
      Pass: 1-6
      TO: 10-11
      DEF: 7, 9
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 1
  - name: Johnny Neumann
    position: SG
    games: 20
    starts: 0
    minutes: 10.8
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 4
    BH:
      Pass: 1-7
      TO: 8
      DEF: 9-10
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 15
    usage: 17
  - name: Bobby Wilson
    position: SG
    games: 12
    starts: 0
    minutes: 7.2
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 11
    usage: 8
  - name: Willie Smith
    position: PG
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 11
    usage: 4
