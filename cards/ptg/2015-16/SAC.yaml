format: 1
for: ptg
id: SAC
name: Sacramento Kings
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -2.5
home edge: 2.9
swing bonus: 2
breaks: 43
players:
  - name: Rajon Rondo
    position: PG
    games: 72
    starts: 72
    minutes: 35.2
    leeway: 1
    OFF: 2 (2)
    DEF: 2
    2PT: 2-5, 8, 12
    3PT: 2-3, 8
    FT: 2-7
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 23
  - name: Rudy Gay
    position: SF
    games: 70
    starts: 70
    minutes: 34
    leeway: -1
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 26
  - name: DeMarcus Cousins
    position: C
    games: 65
    starts: 65
    minutes: 34.6
    leeway: 5
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (7)
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 99
  - name: Darren Collison
    position: PG
    games: 74
    starts: 15
    minutes: 30
    leeway: -1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 9
  - name: Omri Casspi
    position: PF
    games: 69
    starts: 21
    minutes: 27.2
    leeway: -2
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6, 11-12 (9)
    3PT: 2-5
    FT: 2-7, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 17
  - name: Marco Belinelli
    position: SG
    games: 68
    starts: 7
    minutes: 24.6
    leeway: -2
    OFF: 4 (4)
    DEF: 2
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 30
    usage: 16
  - name: Kosta Koufos
    position: C
    games: 78
    starts: 14
    minutes: 19
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-6, 8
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 17
  - name: Ben McLemore
    position: SG
    games: 68
    starts: 53
    minutes: 21.2
    leeway: 1
    OFF: 3 (4)
    DEF: 2 [1]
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 17
  - name: Willie Cauley-Stein
    position: C
    games: 66
    starts: 39
    minutes: 21.4
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 26
    usage: 6
  - name: Quincy Acy
    position: PF
    games: 59
    starts: 29
    minutes: 14.8
    leeway: 0
    OFF: 2 (3)
    DEF: 3 [2]
    2PT: 2-6, 9, 12 (11)
    3PT: 2-3, 8
    FT: 2-8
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 17
  - name: James Anderson
    position: SG
    games: 51
    starts: 15
    minutes: 14.1
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 8, 11
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 5
  - name: Seth Curry
    position: PG
    games: 44
    starts: 9
    minutes: 15.7
    leeway: 0
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 9, 11 (10)
    3PT: 2-5, 10
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 20
    usage: 6
  - name: Caron Butler
    position: SF
    games: 17
    starts: 1
    minutes: 10.4
    leeway: 0
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-8, 11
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
    Stamina: 14
    usage: 16
  - name: Eric Moreland
    position: PF
    games: 8
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9, 12 (8)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 9
    usage: 2
  - name: Duje Dukan
    position: SF
    games: 1
    starts: 0
    minutes: 24
    leeway: -4
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 10 (9)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 13
