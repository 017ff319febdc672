format: 1
for: ptg
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
breaks: 25
drafted: no
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 6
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
    Stamina: 35
    usage: 13
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    OFF: 5 (3)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-(8)
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 99
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-6 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 40
    usage: 99
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 2
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    OFF: 4 (4)
    DEF: 5 [1]
    2PT: 2-6 (7)
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 7
      DEF: 8-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 34
    usage: 10
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 9
      DEF: 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 34
    usage: 38
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 28
    usage: 33
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    OFF: 4 (6)
    DEF: 4 [3]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 32
    usage: 1
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-6, 9 (8)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 3
    DR: 7
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5, 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 19
    usage: 2
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    OFF: 4 (1)
    DEF: 5 [3]
    2PT: 2-6, 9 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 26
    usage: 13
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 27
    usage: 22
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 8
      DEF: 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 29
    usage: 1
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    OFF: 4 (6)
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 29
    usage: 30
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 18
    usage: 33
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    OFF: 4 (4)
    DEF: 5 [2]
    2PT: 2-6 (8)
    3PT: 2-5
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 9
      DEF: 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 36
    usage: 32
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 16
    usage: 1
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    OFF: 3 (2)
    DEF: 5 [2]
    2PT: 2-6 (8)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 8-10
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 16
    usage: 2
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5, 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 12
    usage: 1
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 15
    usage: 20
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 14
    usage: 12
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 9
    usage: 5
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 9
    usage: 22
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 7
    usage: 3
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 9
    usage: 1
