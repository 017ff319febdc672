format: 1
for: ptg
id: BUT
name: Butler
season: Big East 2015-16
games: 33
drafted: no
league scoring: 108
season margin: 5.2
home edge: 3.3
swing bonus: 0
breaks: 44
players:
  - name: Roosevelt Jones
    games: 33
    starts: 33
    minutes: 33.6
    leeway: 1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-4, 8 (7)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 99
  - name: Kellen Dunham
    position: G
    games: 33
    starts: 32
    minutes: 32.4
    leeway: 0
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 10, 12 (8)
    3PT: 2-5, 10
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 38
    usage: 14
  - name: Andrew Chrabascz
    games: 33
    starts: 31
    minutes: 30.2
    leeway: 5
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 7 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 17
  - name: Kelan Martin
    games: 33
    starts: 14
    minutes: 28.3
    leeway: 4
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 99
  - name: Tyler Wideman
    games: 33
    starts: 33
    minutes: 24.4
    leeway: 4
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-7, 12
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
    Stamina: 29
    usage: 20
  - name: Tyler Lewis
    position: G
    games: 29
    starts: 16
    minutes: 19.1
    leeway: 2
    OFF: 2 (4)
    DEF: 2
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 19
  - name: Jordan Gathers
    position: G
    games: 33
    starts: 4
    minutes: 13.1
    leeway: 0
    OFF: 3 (6)
    DEF: 2
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 1
    DR: 7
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
    Stamina: 17
    usage: 8
  - name: Austin Etherington
    games: 30
    starts: 2
    minutes: 12.2
    leeway: 1
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-6, 10, 12 (7)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 0
    DR: 7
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 3
  - name: Jackson Davis
    games: 25
    starts: 0
    minutes: 5.7
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 20
  - name: Nate Fowler
    position: C
    games: 20
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 1 (1)
    DEF: 2 [1]
    2PT: 2-6
    3PT: 2-3
    FT: 2-7, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 5
  - name: Steven Bennett
    position: G
    games: 13
    starts: 0
    minutes: 3.8
    leeway: -1
    OFF: 3 (8)
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 11
      DEF: 7-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 7
    usage: 2
  - name: Trey Pettus
    position: G
    games: 10
    starts: 0
    minutes: 4.1
    leeway: -1
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 12 (7)
    3PT: 2-4
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 2
