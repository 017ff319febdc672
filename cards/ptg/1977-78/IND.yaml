format: 1
for: ptg
id: IND
name: Indiana Pacers
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -2.5
home edge: 6.5
swing bonus: 6
stays: Ron Behagen (3 of 3), Adrian Dantley (1 of 2), Bob Carrington (2 of 2), Dave Robisch (1 of 2), Earl Tatum (2 of 2), James Edwards (2 of 2), John Williamson (1 of 2)
breaks: 41
players:
  - name: Ricky Sobers
    position: PG
    games: 79
    starts: 0
    minutes: 38.2
    leeway: 6
    OFF: 3
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 39
  - name: Mike Bantom
    position: SF
    games: 82
    starts: 0
    minutes: 33.8
    leeway: 4
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 21
  - name: Dan Roundfield
    position: PF
    games: 79
    starts: 0
    minutes: 30.7
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 34
  - name: Earl Tatum
    position: SG
    games: 57
    starts: 0
    minutes: 32.6
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 19
  - name: James Edwards
    position: C
    games: 58
    starts: 0
    minutes: 29
    leeway: 1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 42
  - name: John Williamson
    position: SG
    games: 42
    starts: 0
    minutes: 34.5
    leeway: 1
    OFF: 4
    DEF: 4
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-9 (12)
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 41
  - name: Len Elmore
    position: C
    games: 69
    starts: 0
    minutes: 19.2
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10, 12
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 5
  - name: Ron Behagen
    position: PF
    games: 51
    starts: 0
    minutes: 22.2
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-12
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 39
  - name: Mike Flynn
    position: PG
    games: 71
    starts: 0
    minutes: 13.5
    leeway: -3
    OFF: 3
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10, 12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 18
    usage: 4
  - name: Adrian Dantley
    position: SF
    games: 23
    starts: 0
    minutes: 41.2
    leeway: 3
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: none
    FT: 2-8, 11
    OR: 4
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 48
    usage: 39
  - name: Bob Carrington
    position: SG
    games: 35
    starts: 0
    minutes: 17.7
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 22
    usage: 16
  - name: Dave Robisch
    position: C
    games: 23
    starts: 0
    minutes: 26
    leeway: 1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 16
  - name: Steve Green
    position: SF
    games: 44
    starts: 0
    minutes: 10.2
    leeway: -2
    OFF: 3
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 7
  - name: Mel Bennett
    position: PF
    games: 31
    starts: 0
    minutes: 9.2
    leeway: -2
    OFF: 2
    DEF: 3 [1]
    2PT: 2-4, 9-10
    3PT: none
    FT: 2-7, 11
    OR: 4
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 4
  - name: Johnny Neumann
    position: SG
    games: 20
    starts: 0
    minutes: 10.8
    leeway: -2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 3
    BH:
      Pass: 1-(7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 15
    usage: 41
  - name: Bobby Wilson
    position: SG
    games: 12
    starts: 0
    minutes: 7.2
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 16
  - name: Willie Smith
    position: PG
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 11 (8)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 11
    usage: 11
