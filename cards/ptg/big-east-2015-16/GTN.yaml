format: 1
for: ptg
id: GTN
name: Georgetown
season: Big East 2015-16
games: 33
drafted: no
league scoring: 108
season margin: -2
home edge: 3.3
swing bonus: 0
breaks: 49
players:
  - name: D'Vauntes Smith-Rivera
    position: G
    games: 33
    starts: 33
    minutes: 35.4
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (6)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 28
  - name: Isaac Copeland
    games: 33
    starts: 33
    minutes: 32
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 22
  - name: L.J. Peak
    games: 33
    starts: 12
    minutes: 24.9
    leeway: 4
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 72
  - name: Marcus Derrickson
    games: 32
    starts: 27
    minutes: 21.8
    leeway: 2
    OFF: 2 (7)
    DEF: 5 [4]
    2PT: 2-5, 8
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 6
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
    Stamina: 27
    usage: 31
  - name: Tre Campbell
    position: C
    games: 30
    starts: 20
    minutes: 20.9
    leeway: 2
    OFF: 2 (6)
    DEF: 2 [1]
    2PT: 2-4, 9-10 (6)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 3
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 22
  - name: Jessie Govan
    position: C
    games: 33
    starts: 6
    minutes: 17.6
    leeway: 3
    OFF: 2 (2)
    DEF: 5 [4]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8, 10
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 76
  - name: Bradley Hayes
    position: C
    games: 27
    starts: 27
    minutes: 21.4
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 26
    usage: 99
  - name: Reggie Cameron
    games: 32
    starts: 6
    minutes: 17.4
    leeway: 0
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 22
    usage: 9
  - name: Kaleb Johnson
    position: G
    games: 32
    starts: 1
    minutes: 11.2
    leeway: -1
    OFF: 2 (2)
    DEF: 2 [1]
    2PT: 2-5, 8 (6)
    3PT: 2-4
    FT: 2-6, 8
    OR: 2
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 8-9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 15
    usage: 3
  - name: Trey Mourning
    games: 20
    starts: 0
    minutes: 5.9
    leeway: -1
    OFF: 2 (2)
    DEF: 5 [4]
    2PT: 2-6, 10
    3PT: 2-3
    FT: 2-7, 11
    OR: 2
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 2
  - name: Paul White
    games: 7
    starts: 0
    minutes: 9.6
    leeway: -2
    OFF: 2 (3)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3
    FT: 2-7, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 3
  - name: Riyan Williams
    position: G
    games: 23
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 2 (2)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-3
    FT: 2-6, 9
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 5
    usage: 2
