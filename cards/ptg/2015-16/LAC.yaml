format: 1
for: ptg
id: LAC
name: Los Angeles Clippers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 4.3
home edge: 2.9
swing bonus: 2
stays: Josh Smith (1 of 2), Alex Stepheson (1 of 2), Jeff Green (2 of 2), Lance Stephenson (1 of 2)
breaks: 31
players:
  - name: DeAndre Jordan
    position: C
    games: 77
    starts: 77
    minutes: 33.7
    leeway: 1
    OFF: 2
    DEF: 5 [4] 6*
    2PT: 2-6, 9-10 (7)
    3PT: none
    FT: 2-6, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 39
    usage: 21
  - name: Chris Paul
    position: PG
    games: 74
    starts: 74
    minutes: 32.7
    leeway: 0
    OFF: 3 (3)
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 64
  - name: Jamal Crawford
    position: SG
    games: 79
    starts: 5
    minutes: 26.9
    leeway: -1
    OFF: 4 (3)
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 32
    usage: 34
  - name: J.J. Redick
    position: SG
    games: 75
    starts: 75
    minutes: 28
    leeway: -1
    OFF: 5 (4)
    DEF: 4
    2PT: 2-5, 9, 11 (8)
    3PT: 2-5, 8
    FT: 2-9, 11 (12)
    OR: 0
    DR: 5
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5-7, 11-12
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 33
    usage: 20
  - name: Wesley Johnson
    position: SF
    games: 80
    starts: 9
    minutes: 20.8
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 5
  - name: Austin Rivers
    position: SG
    games: 67
    starts: 7
    minutes: 21.9
    leeway: -1
    OFF: 4 (3)
    DEF: 3
    2PT: 2-6 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 18
  - name: Luc Mbah a Moute
    position: PF
    games: 75
    starts: 61
    minutes: 17
    leeway: 1
    OFF: 1 (2)
    DEF: 5 [2]
    2PT: 2-5, 9-10
    3PT: 2-3
    FT: 2-6, 8
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 21
    usage: 20
  - name: Paul Pierce
    position: SF
    games: 68
    starts: 38
    minutes: 18.1
    leeway: 1
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 18
  - name: Blake Griffin
    position: PF
    games: 35
    starts: 35
    minutes: 33.4
    leeway: 2
    OFF: 4
    DEF: 4 [2]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 39
    usage: 98
  - name: Pablo Prigioni
    position: PG
    games: 59
    starts: 3
    minutes: 13.9
    leeway: 0
    OFF: 1 (8)
    DEF: 4
    2PT: 2-6, 9
    3PT: 2-3
    FT: 2-8, 10
    OR: 3
    DR: 7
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
    Stamina: 18
    usage: 4
  - name: Cole Aldrich
    position: C
    games: 60
    starts: 5
    minutes: 13.3
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 8
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 9
  - name: Jeff Green
    position: SF
    games: 27
    starts: 10
    minutes: 26.3
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 33
  - name: Lance Stephenson
    position: SF
    games: 43
    starts: 10
    minutes: 15.8
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 5
  - name: Josh Smith
    position: PF
    games: 32
    starts: 1
    minutes: 14.3
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 9-10
    3PT: 2-4
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 39
  - name: C.J. Wilcox
    position: SG
    games: 23
    starts: 0
    minutes: 7.3
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 11
    usage: 21
  - name: Jeff Ayres
    position: C
    games: 17
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1)
    Stamina: 10
    usage: 7
  - name: Branden Dawson
    position: PF
    games: 6
    starts: 0
    minutes: 4.8
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 8
    usage: 3
  - name: Alex Stepheson
    position: PF
    games: 4
    starts: 0
    minutes: 3
    leeway: 0
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 6
    usage: 7
