format: 1
for: ptg
id: BOS
name: Boston Celtics
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -2
home edge: 6.5
swing bonus: 6
stays: Bob Bigelow (2 of 2), Charlie Scott (1 of 2), Don Chaney (2 of 2), Ernie DiGregorio (2 of 2), Fred Saunders (1 of 2), Jim Ard (1 of 2), Kermit Washington (2 of 2), Zaid Abdul-Aziz (1 of 2)
breaks: 36
players:
  - name: Dave Cowens
    position: C
    games: 77
    starts: 0
    minutes: 41.8
    leeway: 3
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-9
      TO: 11-12
      DEF: 10
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 48
    usage: 39
  - name: John Havlicek
    position: SF
    games: 82
    starts: 0
    minutes: 34.1
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 31
  - name: Sidney Wicks
    position: PF
    games: 81
    starts: 0
    minutes: 29.8
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 12
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 35
    usage: 33
  - name: Dave Bing
    position: PG
    games: 80
    starts: 0
    minutes: 28.2
    leeway: -2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 33
    usage: 27
  - name: Jo Jo White
    position: PG
    games: 46
    starts: 0
    minutes: 35.7
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 42
    usage: 23
  - name: Cedric Maxwell
    position: SF
    games: 72
    starts: 0
    minutes: 16.8
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-8, 12
    OR: 4
    DR: 9
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 10, 12
      OF/DF: 8-9 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 9
  - name: Tom Boswell
    position: PF
    games: 65
    starts: 0
    minutes: 17.7
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 13
  - name: Charlie Scott
    position: SG
    games: 31
    starts: 0
    minutes: 34.8
    leeway: 4
    OFF: 4
    DEF: 4
    2PT: 2-5, 9 (11)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 29
  - name: Kevin Stacom
    position: SG
    games: 55
    starts: 0
    minutes: 18.3
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-5, 9
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 31
  - name: Curtis Rowe
    position: PF
    games: 51
    starts: 0
    minutes: 17.9
    leeway: 0
    OFF: 4
    DEF: 4
    2PT: 2-5, 10 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 22
    usage: 10
  - name: Kermit Washington
    position: PF
    games: 32
    starts: 0
    minutes: 27.1
    leeway: -4
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 16
  - name: Don Chaney
    position: SG
    games: 42
    starts: 0
    minutes: 16.7
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 10, 12
    3PT: none
    FT: 2-9
    OR: 2
    DR: 7
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 5
  - name: Ernie DiGregorio
    position: PG
    games: 27
    starts: 0
    minutes: 10.1
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9 (12)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9-10, 12
      DEF: 8
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 30
  - name: Fred Saunders
    position: SF
    games: 26
    starts: 0
    minutes: 9.3
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 12 (11)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-4
      TO: 6, 8
      DEF: 5, 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 22
  - name: Zaid Abdul-Aziz
    position: C
    games: 2
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 8
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10, 12
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 17
  - name: Bob Bigelow
    position: SF
    games: 4
    starts: 0
    minutes: 4.3
    leeway: -1
    OFF: 4
    DEF: 5 [1]
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 8
    usage: 26
  - name: Steve Kuberski
    position: PF
    games: 3
    starts: 0
    minutes: 4.7
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 10 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 8
    usage: 5
  - name: Jim Ard
    position: C
    games: 1
    starts: 0
    minutes: 9
    leeway: -2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10, 12 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 13
    usage: 4
