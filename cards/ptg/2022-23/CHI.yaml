format: 1
for: ptg
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 1.3
home edge: 2.6
swing bonus: -2
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
breaks: 36
players:
  - name: Zach LaVine
    position: SG
    games: 77
    starts: 77
    minutes: 35.9
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6, 11 (8)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 57
  - name: Nikola Vučević
    position: C
    games: 82
    starts: 82
    minutes: 33.5
    leeway: 1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-6, 8 (9)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 98
  - name: DeMar DeRozan
    position: SF
    games: 74
    starts: 74
    minutes: 36.2
    leeway: 1
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 99
  - name: Patrick Williams
    position: PF
    games: 82
    starts: 65
    minutes: 28.3
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 6
  - name: Ayo Dosunmu
    position: SG
    games: 80
    starts: 51
    minutes: 26.2
    leeway: 0
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-6, 9-10
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 6
  - name: Coby White
    position: SG
    games: 74
    starts: 2
    minutes: 23.4
    leeway: 1
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 7
  - name: Alex Caruso
    position: PG
    games: 67
    starts: 36
    minutes: 23.5
    leeway: 2
    OFF: 2 (6)
    DEF: 4 [3]
    2PT: 2-6, 9, 11
    3PT: 2-4
    FT: 2-8, 10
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
    Stamina: 28
    usage: 2
  - name: Derrick Jones Jr.
    position: PF
    games: 64
    starts: 0
    minutes: 14
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [4]
    2PT: 2-6 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 18
    usage: 16
  - name: Andre Drummond
    position: C
    games: 67
    starts: 0
    minutes: 12.7
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 17
  - name: Goran Dragić
    position: PG
    games: 51
    starts: 0
    minutes: 15.4
    leeway: 0
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 20
    usage: 19
  - name: Patrick Beverley
    position: PG
    games: 22
    starts: 22
    minutes: 27.5
    leeway: 1
    OFF: 2 (7)
    DEF: 3 [2]
    2PT: 2-6, 9-10
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 2
    DR: 9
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 33
    usage: 3
  - name: Javonte Green
    position: SF
    games: 32
    starts: 1
    minutes: 15
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 9, 11 (8)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 6
  - name: Dalen Terry
    position: SG
    games: 38
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-6, 12 (8)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 3
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 9
    usage: 11
  - name: Carlik Jones
    position: PG
    games: 7
    starts: 0
    minutes: 8
    leeway: -1
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 9 (7)
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 13
  - name: Terry Taylor
    position: PF
    games: 5
    starts: 0
    minutes: 7.2
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-6, 9 (8)
    3PT: 2-4
    FT: 2-7, 12
    OR: 3
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 11
    usage: 51
  - name: Tony Bradley
    position: C
    games: 12
    starts: 0
    minutes: 2.8
    leeway: -1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 9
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
    Stamina: 6
    usage: 76
  - name: Marko Simonovic
    position: C
    games: 7
    starts: 0
    minutes: 2.9
    leeway: -1
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 6
    usage: 10
  - name: Malcolm Hill
    position: SF
    games: 5
    starts: 0
    minutes: 1.8
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 5
    usage: 21
