format: 1
for: ptg
id: LAL
name: Los Angeles Lakers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0.6
home edge: 2.6
swing bonus: -2
stays: Patrick Beverley (1 of 2), Davon Reed (2 of 2), Thomas Bryant (1 of 2), Russell Westbrook (1 of 2), D'Angelo Russell (2 of 2), Damian Jones (1 of 2), Jarred Vanderbilt (2 of 2), Juan Toscano-Anderson (1 of 2), Kendrick Nunn (1 of 2), Malik Beasley (2 of 2), Matt Ryan (1 of 2), Mo Bamba (2 of 2), Rui Hachimura (2 of 2)
breaks: 31
players:
  - name: Dennis Schröder
    position: PG
    games: 66
    starts: 50
    minutes: 30.1
    leeway: -1
    OFF: 4 (3)
    DEF: 5 [1]
    2PT: 2-5, 10, 12 (8)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 35
    usage: 10
  - name: LeBron James
    position: PF
    games: 55
    starts: 54
    minutes: 35.5
    leeway: 1
    OFF: 5 (3)
    DEF: 5 [2]
    2PT: 2-6, 11-12 (7)
    3PT: 2-5
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 10-12
      DEF: 9
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 41
    usage: 99
  - name: Anthony Davis
    position: C
    games: 56
    starts: 54
    minutes: 34
    leeway: 2
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-6, 11-12 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 76
  - name: Troy Brown Jr.
    position: SF
    games: 76
    starts: 45
    minutes: 24.5
    leeway: 0
    OFF: 3 (7)
    DEF: 5 [1]
    2PT: 2-6
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 5
  - name: Austin Reaves
    position: SG
    games: 64
    starts: 22
    minutes: 28.8
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 10 (7)
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 34
    usage: 8
  - name: Russell Westbrook
    position: PG
    games: 52
    starts: 3
    minutes: 28.7
    leeway: 0
    OFF: 4 (3)
    DEF: 5 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9-10, 12
      DEF: 8, 11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 34
  - name: Lonnie Walker IV
    position: SG
    games: 56
    starts: 32
    minutes: 23.2
    leeway: 1
    OFF: 5 (4)
    DEF: 5 [2]
    2PT: 2-6, 12 (8)
    3PT: 2-5, 11
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5-7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 28
    usage: 15
  - name: Patrick Beverley
    position: SG
    games: 45
    starts: 45
    minutes: 26.9
    leeway: -1
    OFF: 2 (7)
    DEF: 5 [3]
    2PT: 2-5, 8, 12
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 5
  - name: Wenyen Gabriel
    position: C
    games: 68
    starts: 2
    minutes: 15.1
    leeway: 1
    OFF: 2 (2)
    DEF: 5 [3]
    2PT: 2-6, 8 (10)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 17
  - name: Thomas Bryant
    position: C
    games: 41
    starts: 25
    minutes: 21.4
    leeway: 1
    OFF: 5 (2)
    DEF: 5 [3]
    2PT: 2-6, 9, 11 (8)
    3PT: 2-5, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 11-12
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 26
    usage: 12
  - name: Rui Hachimura
    position: PF
    games: 33
    starts: 9
    minutes: 22.4
    leeway: 1
    OFF: 5 (3)
    DEF: 5 [2]
    2PT: 2-6, 11 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-5
      TO: 8
      DEF: 6-7, 11-12
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 27
    usage: 11
  - name: Jarred Vanderbilt
    position: PF
    games: 26
    starts: 24
    minutes: 24
    leeway: 0
    OFF: 2 (3)
    DEF: 5 [1]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 11
  - name: Malik Beasley
    position: SG
    games: 26
    starts: 14
    minutes: 23.9
    leeway: 0
    OFF: 5 (7)
    DEF: 5
    2PT: 2-6, 10 (11)
    3PT: 2-5, 11
    FT: 2-7, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-4
      TO: 8-9
      DEF: 5-7, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 14
  - name: Kendrick Nunn
    position: SG
    games: 39
    starts: 2
    minutes: 13.5
    leeway: 1
    OFF: 5 (5)
    DEF: 5 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-5
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-5
      TO: 8-9
      DEF: 6-7, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 24
  - name: D'Angelo Russell
    position: PG
    games: 17
    starts: 17
    minutes: 30.9
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 36
    usage: 20
  - name: Max Christie
    position: SG
    games: 41
    starts: 3
    minutes: 12.5
    leeway: 0
    OFF: 3 (6)
    DEF: 5 [2]
    2PT: 2-5, 9, 12
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: none (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 16
    usage: 4
  - name: Juan Toscano-Anderson
    position: SF
    games: 30
    starts: 7
    minutes: 12.2
    leeway: 1
    OFF: 2 (3)
    DEF: 5 [2]
    2PT: 2-6, 9-10
    3PT: 2-3
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 7
  - name: Damian Jones
    position: C
    games: 22
    starts: 1
    minutes: 8
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (7)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 12
    usage: 4
  - name: Matt Ryan
    position: SF
    games: 12
    starts: 0
    minutes: 10.8
    leeway: 0
    OFF: 5 (7)
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: 2-5, 11
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 15
    usage: 14
  - name: Mo Bamba
    position: C
    games: 9
    starts: 1
    minutes: 9.8
    leeway: 1
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 14
    usage: 10
  - name: Cole Swider
    position: SF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: -1
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 9
    usage: 8
  - name: Scotty Pippen Jr.
    position: PG
    games: 6
    starts: 0
    minutes: 5.3
    leeway: 0
    OFF: 4 (2)
    DEF: 5 [3]
    2PT: 2-5, 11-12 (7)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 9
    usage: 12
  - name: Davon Reed
    position: SG
    games: 8
    starts: 0
    minutes: 3.4
    leeway: 0
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 7
    usage: 9
  - name: Sterling Brown
    position: SF
    games: 4
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 4
    DR: 9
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
    usage: 2
