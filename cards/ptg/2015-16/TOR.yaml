format: 1
for: ptg
id: TOR
name: Toronto Raptors
season: 2015-16
games: 82
breaks: 0
drafted: no
players:
  - name: Kyle Lowry
    position: PG
    games: 77
    starts: 77
    minutes: 37
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 43
    usage: 33
  - name: DeMar DeRozan
    position: SG
    games: 78
    starts: 78
    minutes: 35.9
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 42
    usage: 47
  - name: Cory Joseph
    position: SG
    games: 80
    starts: 4
    minutes: 25.6
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 21
  - name: Patrick Patterson
    position: PF
    games: 79
    starts: 0
    minutes: 25.6
    OFF: 3 (5)
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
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
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 31
    usage: 9
  - name: Bismack Biyombo
    position: C
    games: 82
    starts: 22
    minutes: 22
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-3)
    Stamina: 27
    usage: 1
  - name: Terrence Ross
    position: SF
    games: 73
    starts: 7
    minutes: 23.9
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 29
    usage: 28
  - name: Luis Scola
    position: PF
    games: 76
    starts: 76
    minutes: 21.5
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 28
  - name: Jonas Valančiūnas
    position: C
    games: 60
    starts: 59
    minutes: 26
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 31
    usage: 13
  - name: James Johnson
    position: PF
    games: 57
    starts: 32
    minutes: 16.2
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-7
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 21
    usage: 25
  - name: DeMarre Carroll
    position: SF
    games: 26
    starts: 22
    minutes: 30.2
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5 (9)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 28
  - name: Norman Powell
    position: SG
    games: 49
    starts: 24
    minutes: 14.8
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 19
    usage: 15
  - name: Jason Thompson
    position: C
    games: 19
    starts: 6
    minutes: 15.4
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 11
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 5
  - name: Delon Wright
    position: PG
    games: 27
    starts: 1
    minutes: 8.5
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 12
    usage: 27
  - name: Lucas Nogueira
    position: C
    games: 29
    starts: 1
    minutes: 7.8
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 2
    DR: 6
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
    Stamina: 11
    usage: 1
  - name: Anthony Bennett
    position: PF
    games: 19
    starts: 0
    minutes: 4.4
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 8
    usage: 14
  - name: Bruno Caboclo
    position: SF
    games: 6
    starts: 1
    minutes: 7.2
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-5 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 11
    usage: 14
