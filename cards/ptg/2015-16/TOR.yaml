format: 1
for: ptg
id: TOR
name: Toronto Raptors
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 4.5
home edge: 2.9
swing bonus: 2
stays: Jason Thompson (2 of 2)
breaks: 30
players:
  - name: Kyle Lowry
    position: PG
    games: 77
    starts: 77
    minutes: 37
    leeway: 3
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-4, 8, 11 (6)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 43
    usage: 58
  - name: DeMar DeRozan
    position: SG
    games: 78
    starts: 78
    minutes: 35.9
    leeway: -1
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-4, 8, 11 (7)
    3PT: 2-4
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 42
    usage: 81
  - name: Cory Joseph
    position: SG
    games: 80
    starts: 4
    minutes: 25.6
    leeway: -2
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 31
    usage: 22
  - name: Patrick Patterson
    position: PF
    games: 79
    starts: 0
    minutes: 25.6
    leeway: -1
    OFF: 3 (7)
    DEF: 4 [1]
    2PT: 2-5, 8, 10
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 6
  - name: Bismack Biyombo
    position: C
    games: 82
    starts: 22
    minutes: 22
    leeway: 2
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 27
    usage: 20
  - name: Terrence Ross
    position: SF
    games: 73
    starts: 7
    minutes: 23.9
    leeway: -1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 16
  - name: Luis Scola
    position: PF
    games: 76
    starts: 76
    minutes: 21.5
    leeway: 1
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-6 (11)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 7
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
    Stamina: 26
    usage: 22
  - name: Jonas Valančiūnas
    position: C
    games: 60
    starts: 59
    minutes: 26
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 31
    usage: 29
  - name: James Johnson
    position: PF
    games: 57
    starts: 32
    minutes: 16.2
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 21
    usage: 12
  - name: DeMarre Carroll
    position: SF
    games: 26
    starts: 22
    minutes: 30.2
    leeway: -3
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-7, 12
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 36
    usage: 10
  - name: Norman Powell
    position: SG
    games: 49
    starts: 24
    minutes: 14.8
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9, 12 (11)
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 9
  - name: Jason Thompson
    position: C
    games: 19
    starts: 6
    minutes: 15.4
    leeway: 1
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 4
  - name: Delon Wright
    position: PG
    games: 27
    starts: 1
    minutes: 8.5
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-5, 12 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 22
  - name: Lucas Nogueira
    position: C
    games: 29
    starts: 1
    minutes: 7.8
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 9, 11
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 6
  - name: Anthony Bennett
    position: PF
    games: 19
    starts: 0
    minutes: 4.4
    leeway: -1
    OFF: 3 (5)
    DEF: 3
    2PT: 2-5, 10 (9)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 6
  - name: Bruno Caboclo
    position: SF
    games: 6
    starts: 1
    minutes: 7.2
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-5, 10, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 11
    usage: 3
