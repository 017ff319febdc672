format: 1
for: ptg
id: BRK
name: Brooklyn Nets
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -7.4
home edge: 2.9
swing bonus: 2
stays: Joe Johnson (1 of 2), Sean Kilpatrick (2 of 2)
breaks: 43
players:
  - name: Brook Lopez
    position: C
    games: 73
    starts: 73
    minutes: 33.7
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 90
  - name: Thaddeus Young
    position: PF
    games: 73
    starts: 73
    minutes: 33
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 10 (11)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 27
  - name: Bojan Bogdanović
    position: SF
    games: 79
    starts: 39
    minutes: 26.8
    leeway: -1
    OFF: 4 (4)
    DEF: 2
    2PT: 2-5, 9-10 (12)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 32
    usage: 19
  - name: Joe Johnson
    position: SF
    games: 57
    starts: 57
    minutes: 33.9
    leeway: 1
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 40
    usage: 24
  - name: Shane Larkin
    position: PG
    games: 78
    starts: 17
    minutes: 22.4
    leeway: -1
    OFF: 2 (2)
    DEF: 2 [1]
    2PT: 2-5, 11 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 28
  - name: Wayne Ellington
    position: SG
    games: 76
    starts: 41
    minutes: 21.3
    leeway: 0
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 9, 11
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 8
  - name: Donald Sloan
    position: PG
    games: 61
    starts: 33
    minutes: 21.6
    leeway: -1
    OFF: 2 (3)
    DEF: 2
    2PT: 2-5, 11 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 45
  - name: Jarrett Jack
    position: PG
    games: 32
    starts: 32
    minutes: 32.1
    leeway: -1
    OFF: 2 (2)
    DEF: 2
    2PT: 2-4, 8, 12 (5)
    3PT: 2-3, 8
    FT: 2-9, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 70
  - name: Markel Brown
    position: SG
    games: 62
    starts: 6
    minutes: 15.8
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 12
  - name: Thomas Robinson
    position: PF
    games: 71
    starts: 7
    minutes: 12.9
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-6, 12
    OR: 3
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 7
  - name: Andrea Bargnani
    position: C
    games: 46
    starts: 0
    minutes: 13.8
    leeway: 0
    OFF: 4 (1)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 18
    usage: 42
  - name: Rondae Hollis-Jefferson
    position: SF
    games: 29
    starts: 17
    minutes: 21.2
    leeway: 1
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 26
    usage: 3
  - name: Sean Kilpatrick
    position: SG
    games: 23
    starts: 0
    minutes: 23.2
    leeway: -1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 28
    usage: 31
  - name: Willie Reed
    position: C
    games: 39
    starts: 2
    minutes: 10.9
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 15
    usage: 25
  - name: Sergey Karasev
    position: SF
    games: 40
    starts: 5
    minutes: 10
    leeway: -1
    OFF: 2 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-3, 8
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 14
    usage: 11
  - name: Chris McCullough
    position: PF
    games: 24
    starts: 4
    minutes: 15.1
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 9-10 (12)
    3PT: 2-4, 9
    FT: 2-6, 8
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 22
  - name: Henry Sims
    position: C
    games: 14
    starts: 4
    minutes: 18.8
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 10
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 22
