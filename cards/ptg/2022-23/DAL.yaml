format: 1
for: ptg
id: DAL
name: Dallas Mavericks
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0.1
home edge: 2.6
swing bonus: -2
stays: Justin Holiday (2 of 2), Dorian Finney-Smith (1 of 2), Kyrie Irving (2 of 2), Markieff Morris (2 of 2), Spencer Dinwiddie (1 of 2), A.J. Lawson (2 of 2)
breaks: 29
players:
  - name: Luka Dončić
    position: PG
    games: 66
    starts: 66
    minutes: 36.2
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 85
  - name: Reggie Bullock
    position: SF
    games: 78
    starts: 55
    minutes: 30.3
    leeway: -1
    OFF: 2 (8)
    DEF: 4
    2PT: 2-6, 9-10
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 10
  - name: Tim Hardaway Jr.
    position: SF
    games: 71
    starts: 45
    minutes: 30.3
    leeway: -1
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 36
    usage: 31
  - name: Spencer Dinwiddie
    position: SG
    games: 53
    starts: 53
    minutes: 34.1
    leeway: 2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 9 (7)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 40
    usage: 18
  - name: Christian Wood
    position: C
    games: 67
    starts: 17
    minutes: 25.9
    leeway: 1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 31
    usage: 53
  - name: Josh Green
    position: SG
    games: 60
    starts: 21
    minutes: 25.7
    leeway: 2
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-6, 8, 10
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 7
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
    Stamina: 31
    usage: 6
  - name: Dwight Powell
    position: C
    games: 76
    starts: 64
    minutes: 19.2
    leeway: 2
    OFF: 1
    DEF: 3 [2]
    2PT: 2-7, 12 (8)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 30
  - name: Dorian Finney-Smith
    position: PF
    games: 40
    starts: 40
    minutes: 32.2
    leeway: 1
    OFF: 3 (8)
    DEF: 4 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 4
  - name: Maxi Kleber
    position: PF
    games: 37
    starts: 5
    minutes: 25.1
    leeway: 3
    OFF: 2 (7)
    DEF: 4 [3]
    2PT: 2-6, 8, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 30
    usage: 20
  - name: Kyrie Irving
    position: SG
    games: 20
    starts: 20
    minutes: 38.2
    leeway: 2
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-6, 11 (7)
    3PT: 2-5
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 44
  - name: Jaden Hardy
    position: SG
    games: 48
    starts: 5
    minutes: 14.8
    leeway: 1
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 53
  - name: Frank Ntilikina
    position: SG
    games: 47
    starts: 5
    minutes: 12.9
    leeway: 1
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 17
    usage: 2
  - name: Dāvis Bertāns
    position: PF
    games: 45
    starts: 1
    minutes: 10.9
    leeway: 0
    OFF: 4 (8)
    DEF: 4 [2]
    2PT: 2-6, 9-10 (11)
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 5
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 15
    usage: 12
  - name: JaVale McGee
    position: C
    games: 42
    starts: 7
    minutes: 8.5
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 8, 11 (10)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 12
    usage: 36
  - name: McKinley Wright IV
    position: PG
    games: 27
    starts: 1
    minutes: 12.4
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 7
  - name: Theo Pinson
    position: SG
    games: 40
    starts: 1
    minutes: 8.1
    leeway: 0
    OFF: 3 (7)
    DEF: 2
    2PT: 2-5, 9 (11)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 9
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
      Steal?: 5, 11-12 (1-5)
    Stamina: 12
    usage: 13
  - name: Justin Holiday
    position: SF
    games: 18
    starts: 2
    minutes: 16.4
    leeway: -1
    OFF: 4 (7)
    DEF: 4 [3]
    2PT: 2-6, 10, 12
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 0
    DR: 6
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
  - name: Kemba Walker
    position: PG
    games: 9
    starts: 1
    minutes: 16
    leeway: -1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 20
    usage: 35
  - name: A.J. Lawson
    position: SG
    games: 14
    starts: 0
    minutes: 7.6
    leeway: 0
    OFF: 4 (6)
    DEF: 3
    2PT: 2-6, 10, 12
    3PT: 2-4, 8
    FT: 2-6, 9
    OR: 2
    DR: 9
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 9-12
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 35
  - name: Markieff Morris
    position: PF
    games: 8
    starts: 1
    minutes: 8.8
    leeway: -1
    OFF: 4 (7)
    DEF: 4
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 8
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
      Steal?: 5, 11-12 (1-4)
    Stamina: 12
    usage: 73
  - name: Facundo Campazzo
    position: PG
    games: 8
    starts: 0
    minutes: 6.5
    leeway: 0
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 2
  - name: Tyler Dorsey
    position: SF
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 10 (8)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 63
  - name: Chris Silva
    position: PF
    games: 1
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 11-12 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 6
    usage: 22
