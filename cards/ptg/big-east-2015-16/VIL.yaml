format: 1
for: ptg
id: VIL
name: Villanova
season: Big East 2015-16
games: 40
drafted: no
league scoring: 108
season margin: 11
home edge: 3.3
swing bonus: 0
breaks: 36
players:
  - name: Ryan Arcidiacono
    position: G
    games: 40
    starts: 40
    minutes: 32.1
    leeway: 1
    OFF: 2 (5)
    DEF: 5
    2PT: 2-5, 9 (7)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 39
  - name: Josh Hart
    position: G
    games: 40
    starts: 40
    minutes: 31.4
    leeway: 4
    OFF: 3 (4)
    DEF: 5 [3]
    2PT: 2-6, 11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 35
  - name: Kris Jenkins
    games: 40
    starts: 38
    minutes: 28.4
    leeway: 4
    OFF: 3 (6)
    DEF: 5 [3]
    2PT: 2-5, 8, 11 (7)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 56
  - name: Jalen Brunson
    position: G
    games: 40
    starts: 39
    minutes: 24
    leeway: 0
    OFF: 3 (4)
    DEF: 5
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 26
  - name: Phil Booth
    position: G
    games: 40
    starts: 3
    minutes: 21.9
    leeway: 0
    OFF: 2 (5)
    DEF: 5 [2]
    2PT: 2-4, 6 (8)
    3PT: 2-3, 8
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 31
  - name: Daniel Ochefu
    games: 37
    starts: 34
    minutes: 23.4
    leeway: 4
    OFF: 2
    DEF: 5 [4] 6*
    2PT: 2-6, 11 (8)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 58
  - name: Mikal Bridges
    games: 40
    starts: 0
    minutes: 20.3
    leeway: 2
    OFF: 3 (5)
    DEF: 5 [4]
    2PT: 2-6, 9, 11 (8)
    3PT: 2-4
    FT: 2-8, 11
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 12
  - name: Darryl Reynolds
    games: 40
    starts: 6
    minutes: 17.1
    leeway: 1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (7)
    3PT: none
    FT: 2-8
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 8
  - name: Donte DiVincenzo
    position: G
    games: 8
    starts: 0
    minutes: 9.3
    leeway: -2
    OFF: 2 (8)
    DEF: 5 [1]
    2PT: 2-6, 11
    3PT: 2-3
    FT: 2-7, 9
    OR: 4
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 2
  - name: Patrick Farrell
    games: 16
    starts: 0
    minutes: 1.9
    leeway: 0
    OFF: 2 (6)
    DEF: 5 [2]
    2PT: 2-5, 8, 11
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 5
    usage: 6
  - name: Kevin Rafferty
    games: 15
    starts: 0
    minutes: 1.9
    leeway: 0
    OFF: 2 (1)
    DEF: 5 [2]
    2PT: 2-5, 8, 10
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 3
  - name: Henry Lowe
    position: G
    games: 15
    starts: 0
    minutes: 1.7
    leeway: 0
    OFF: 2 (1)
    DEF: 5 [2]
    2PT: 2-5, 9 (6)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 10
      DEF: 8-9
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 5
    usage: 2
