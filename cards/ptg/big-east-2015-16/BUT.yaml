format: 1
for: ptg
id: BUT
name: Butler
season: Big East 2015-16
games: 33
drafted: no
breaks: 20
players:
  - name: Roosevelt Jones
    games: 33
    starts: 33
    minutes: 33.6
    leeway: 5
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 99
  - name: Kellen Dunham
    position: G
    games: 33
    starts: 32
    minutes: 32.4
    leeway: 5
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-5, 10
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 1-3
      TO: 6
      DEF: 4-5, 8-12
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 38
    usage: 38
  - name: Andrew Chrabascz
    games: 33
    starts: 31
    minutes: 30.2
    leeway: 5
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 36
    usage: 54
  - name: Kelan Martin
    games: 33
    starts: 14
    minutes: 28.3
    leeway: 1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 34
    usage: 99
  - name: Tyler Wideman
    games: 33
    starts: 33
    minutes: 24.4
    leeway: 4
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 12 (8)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 3
  - name: Tyler Lewis
    position: G
    games: 29
    starts: 16
    minutes: 19.1
    leeway: 3
    OFF: 3 (4)
    DEF: 3
    2PT: 2-5, 9, 11 (8)
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 24
    usage: 18
  - name: Jordan Gathers
    position: G
    games: 33
    starts: 4
    minutes: 13.1
    leeway: -2
    OFF: 2 (5)
    DEF: 4 [1]
    2PT: 2-5, 11 (9)
    3PT: 2-4
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 12
      DEF: 5-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 17
    usage: 13
  - name: Austin Etherington
    games: 30
    starts: 2
    minutes: 12.2
    leeway: -2
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 7 (8)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 4
  - name: Jackson Davis
    games: 25
    starts: 0
    minutes: 5.7
    leeway: -1
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6, 8-12
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 18
  - name: Nate Fowler
    position: C
    games: 20
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 1 (1)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-3
    FT: 2-7, 12
    OR: 1
    DR: 4
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 1
  - name: Steven Bennett
    position: G
    games: 13
    starts: 0
    minutes: 3.8
    leeway: -1
    OFF: 4 (7)
    DEF: 4 [2]
    2PT: 2-5, 11-12 (10)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 2
    DR: 9
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6, 8-12
      OF/DF: none (1-2)
      RARE: 7
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 7
    usage: 1
  - name: Trey Pettus
    position: G
    games: 10
    starts: 0
    minutes: 4.1
    leeway: -1
    OFF: 2 (4)
    DEF: 4 [2]
    2PT: 2-4, 8 (9)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 7
    usage: 10
