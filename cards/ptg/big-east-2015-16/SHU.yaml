format: 1
for: ptg
id: SHU
name: Seton Hall
season: Big East 2015-16
games: 34
drafted: no
league scoring: 108
season margin: 2.8
home edge: 3.3
swing bonus: 0
breaks: 33
players:
  - name: Isaiah Whitehead
    position: G
    games: 34
    starts: 33
    minutes: 32.3
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [4] 6*
    2PT: 2-4, 9 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 38
    usage: 95
  - name: Khadeen Carrington
    position: G
    games: 34
    starts: 31
    minutes: 30.9
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 36
    usage: 67
  - name: Angel Delgado
    games: 34
    starts: 34
    minutes: 30.1
    leeway: 5
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 11 (9)
    3PT: none
    FT: 2-6, 8
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 36
    usage: 9
  - name: Ismael Sanogo
    games: 33
    starts: 31
    minutes: 27.9
    leeway: 4
    OFF: 1
    DEF: 5 [4] 6*
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 5
  - name: Desi Rodriguez
    games: 34
    starts: 33
    minutes: 26
    leeway: -2
    OFF: 3 (3)
    DEF: 5 [2]
    2PT: 2-5, 7 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 61
  - name: Derrick Gordon
    position: G
    games: 34
    starts: 4
    minutes: 23.6
    leeway: 1
    OFF: 3 (2)
    DEF: 5 [3]
    2PT: 2-5, 11 (9)
    3PT: 2-4
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 28
    usage: 22
  - name: Michael Nzei
    games: 34
    starts: 3
    minutes: 13.5
    leeway: -1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 9 (12)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 18
    usage: 23
  - name: Veer Singh
    games: 30
    starts: 1
    minutes: 8.9
    leeway: -2
    OFF: 3 (8)
    DEF: 5
    2PT: 2-5, 10, 12
    3PT: 2-4
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 6
  - name: Rashed Anthony
    games: 28
    starts: 0
    minutes: 4.9
    leeway: -1
    OFF: 1
    DEF: 5 [3]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 0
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
    Stamina: 8
    usage: 3
  - name: Braeden Anderson
    games: 19
    starts: 0
    minutes: 5.9
    leeway: -1
    OFF: 1
    DEF: 5 [2]
    2PT: 2-4, 9, 11 (7)
    3PT: none
    FT: 2-7, 10
    OR: 0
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
    Stamina: 9
    usage: 3
  - name: Myles Carter
    games: 9
    starts: 0
    minutes: 3.6
    leeway: -1
    OFF: 2
    DEF: 5 [3]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 10
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 2
  - name: Dalton Soffer
    position: G
    games: 12
    starts: 0
    minutes: 1.8
    leeway: 0
    OFF: 3 (8)
    DEF: 5 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 5
    usage: 43
  - name: Michael Dowdy
    position: G
    games: 10
    starts: 0
    minutes: 1.4
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [2]
    2PT: 2-5, 11-12 (10)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 3
