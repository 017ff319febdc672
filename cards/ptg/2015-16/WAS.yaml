format: 1
for: ptg
id: WAS
name: Washington Wizards
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -0.5
home edge: 2.9
swing bonus: 2
stays: Kris Humphries (1 of 3), J.J. Hickson (2 of 2), Marcus Thornton (2 of 2), Ryan Hollins (1 of 2), Markieff Morris (2 of 2)
breaks: 30
players:
  - name: John Wall
    position: PG
    games: 77
    starts: 77
    minutes: 36.2
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 73
  - name: Otto Porter
    position: SF
    games: 75
    starts: 73
    minutes: 30.3
    leeway: -2
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 7
  - name: Marcin Gortat
    position: C
    games: 75
    starts: 74
    minutes: 30.1
    leeway: -2
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 35
    usage: 25
  - name: Jared Dudley
    position: PF
    games: 81
    starts: 41
    minutes: 25.9
    leeway: -1
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-6, 10 (11)
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 6
  - name: Garrett Temple
    position: SF
    games: 80
    starts: 43
    minutes: 24.4
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 29
    usage: 18
  - name: Bradley Beal
    position: SG
    games: 55
    starts: 35
    minutes: 31.1
    leeway: -2
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 35
  - name: Ramon Sessions
    position: PG
    games: 82
    starts: 5
    minutes: 20.3
    leeway: 0
    OFF: 3 (2)
    DEF: 3
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 41
  - name: Nenê
    position: PF
    games: 57
    starts: 11
    minutes: 19.2
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (6)
    3PT: none
    FT: 2-7
    OR: 0
    DR: 7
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
    Stamina: 24
    usage: 66
  - name: Gary Neal
    position: SG
    games: 40
    starts: 2
    minutes: 20.2
    leeway: 0
    OFF: 4 (3)
    DEF: 3
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-9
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 34
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 21
    minutes: 26.4
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 44
  - name: Kelly Oubre Jr.
    position: SF
    games: 63
    starts: 9
    minutes: 10.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-7, 12
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 6
  - name: Kris Humphries
    position: PF
    games: 28
    starts: 14
    minutes: 16.6
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-5)
    Stamina: 21
    usage: 12
  - name: Drew Gooden
    position: PF
    games: 30
    starts: 0
    minutes: 10.2
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 9-10
    3PT: 2-3, 9
    FT: 2-7, 10
    OR: 1
    DR: 6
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 6
  - name: Marcus Thornton
    position: SG
    games: 14
    starts: 2
    minutes: 16
    leeway: 2
    OFF: 4 (5)
    DEF: 2
    2PT: 2-6 (11)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 45
  - name: DeJuan Blair
    position: C
    games: 29
    starts: 0
    minutes: 7.5
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 7
  - name: Alan Anderson
    position: SG
    games: 13
    starts: 0
    minutes: 14.8
    leeway: 1
    OFF: 4 (6)
    DEF: 3
    2PT: 2-5, 10, 12 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 15
  - name: Jarell Eddie
    position: SF
    games: 26
    starts: 0
    minutes: 5.7
    leeway: 0
    OFF: 5 (8)
    DEF: 3
    2PT: 2-5, 10, 12 (9)
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-3
      TO: 4
      DEF: 5-7, 10-12
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 9
    usage: 10
  - name: J.J. Hickson
    position: C
    games: 15
    starts: 0
    minutes: 8.7
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 58
  - name: Ryan Hollins
    position: C
    games: 5
    starts: 3
    minutes: 9.6
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-6, 11
    3PT: none
    FT: 2-8
    OR: 3
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 2
