format: 1
for: ptg
id: GSW
name: Golden State Warriors
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 1.8
home edge: 2.6
swing bonus: -2
stays: James Wiseman (1 of 2), Gary Payton II (2 of 2)
breaks: 34
players:
  - name: Jordan Poole
    position: PG
    games: 82
    starts: 43
    minutes: 30
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 9, 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 61
  - name: Draymond Green
    position: PF
    games: 73
    starts: 73
    minutes: 31.5
    leeway: 1
    OFF: 2 (3)
    DEF: 5 [3]
    2PT: 2-5, 7 (8)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 10, 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 37
    usage: 19
  - name: Klay Thompson
    position: SF
    games: 69
    starts: 69
    minutes: 33
    leeway: 0
    OFF: 5 (6)
    DEF: 4 [1]
    2PT: 2-5, 8, 12 (11)
    3PT: 2-5, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 39
    usage: 36
  - name: Kevon Looney
    position: C
    games: 82
    starts: 70
    minutes: 23.9
    leeway: 1
    OFF: 1
    DEF: 4 [3]
    2PT: 2-6, 11 (9)
    3PT: none
    FT: 2-7, 12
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 23
  - name: Stephen Curry
    position: PG
    games: 56
    starts: 56
    minutes: 34.7
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-6, 12 (9)
    3PT: 2-5
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 40
    usage: 62
  - name: Donte DiVincenzo
    position: SG
    games: 72
    starts: 36
    minutes: 26.3
    leeway: -1
    OFF: 4 (8)
    DEF: 4 [1]
    2PT: 2-6, 11-12
    3PT: 2-5
    FT: 2-8, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 11
      OF/DF: 12 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 2
  - name: Jonathan Kuminga
    position: PF
    games: 67
    starts: 16
    minutes: 20.8
    leeway: 2
    OFF: 4 (3)
    DEF: 5 [2]
    2PT: 2-6, 11-12 (9)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 27
  - name: Anthony Lamb
    position: SF
    games: 62
    starts: 4
    minutes: 19.3
    leeway: 1
    OFF: 3 (7)
    DEF: 4 [2]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4
    FT: 2-8, 11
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 13
  - name: Andrew Wiggins
    position: SF
    games: 37
    starts: 37
    minutes: 32.2
    leeway: 0
    OFF: 5 (4)
    DEF: 4 [3]
    2PT: 2-6, 11 (10)
    3PT: 2-5, 10
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 12
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 21
  - name: Moses Moody
    position: SG
    games: 63
    starts: 3
    minutes: 13
    leeway: 0
    OFF: 3 (6)
    DEF: 5 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 17
    usage: 8
  - name: Ty Jerome
    position: SG
    games: 45
    starts: 2
    minutes: 18.1
    leeway: 0
    OFF: 4 (4)
    DEF: 4
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 10
  - name: JaMychal Green
    position: PF
    games: 57
    starts: 1
    minutes: 14
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 5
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
    Stamina: 18
    usage: 13
  - name: James Wiseman
    position: C
    games: 21
    starts: 0
    minutes: 12.5
    leeway: 1
    OFF: 4
    DEF: 5 [2]
    2PT: 2-6, 11-12 (7)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 16
    usage: 26
  - name: Patrick Baldwin Jr.
    position: SF
    games: 31
    starts: 0
    minutes: 7.3
    leeway: -1
    OFF: 5 (8)
    DEF: 5 [2]
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 11
    usage: 30
  - name: Andre Iguodala
    position: PF
    games: 8
    starts: 0
    minutes: 14.1
    leeway: -1
    OFF: 2 (4)
    DEF: 5 [2]
    2PT: 2-6, 9-10
    3PT: 2-3
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 2
  - name: Gary Payton II
    position: SG
    games: 7
    starts: 0
    minutes: 16
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6, 9, 12
    3PT: 2-4
    FT: 2-8
    OR: 4
    DR: 9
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
    Stamina: 20
    usage: 7
  - name: Ryan Rollins
    position: PG
    games: 12
    starts: 0
    minutes: 5.2
    leeway: -1
    OFF: 3 (4)
    DEF: 5 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4
    FT: 2-9
    OR: 2
    DR: 9
    BH:
      Pass: 1-4
      TO: 8-10
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 5
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 18
  - name: Lester Quiñones
    position: SG
    games: 4
    starts: 0
    minutes: 4.5
    leeway: -1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-4
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10, 12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 32
