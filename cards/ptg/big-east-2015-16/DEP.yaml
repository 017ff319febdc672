format: 1
for: ptg
id: DEP
name: DePaul
season: Big East 2015-16
games: 31
drafted: no
league scoring: 108
season margin: -11.5
home edge: 3.3
swing bonus: 0
breaks: 25
players:
  - name: Myke Henry
    games: 31
    starts: 31
    minutes: 28.9
    leeway: 4
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-6, 12
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 76
  - name: Eli Cain
    position: G
    games: 31
    starts: 29
    minutes: 28.3
    leeway: 4
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-4, 9 (8)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 30
  - name: Billy Garrett Jr.
    position: G
    games: 30
    starts: 30
    minutes: 28
    leeway: 4
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-4, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 33
    usage: 72
  - name: Tommy Hamilton IV
    position: C
    games: 30
    starts: 16
    minutes: 24
    leeway: -1
    OFF: 2 (3)
    DEF: 2 [1]
    2PT: 2-4, 9-10 (8)
    3PT: 2-4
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
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 29
    usage: 80
  - name: Aaron Simpson
    position: G
    games: 30
    starts: 20
    minutes: 23.9
    leeway: 1
    OFF: 2 (6)
    DEF: 2 [1]
    2PT: 2-4, 9, 12 (11)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 12
  - name: Darrick Wood
    position: G
    games: 29
    starts: 0
    minutes: 18.2
    leeway: 2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-4, 8, 12
    3PT: 2-3, 9
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 36
  - name: Rashaun Stimage
    games: 29
    starts: 17
    minutes: 17.7
    leeway: 3
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 5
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
    Stamina: 22
    usage: 34
  - name: Erten Gazi
    position: G
    games: 30
    starts: 5
    minutes: 14.6
    leeway: 0
    OFF: 1 (4)
    DEF: 2 [1]
    2PT: 2-6
    3PT: 2
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 3
  - name: Peter Ryckbosch
    games: 24
    starts: 7
    minutes: 9.7
    leeway: -1
    OFF: 1
    DEF: 2 [1]
    2PT: 2-5, 10
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 8-9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 2
  - name: R.J. Curington
    position: G
    games: 23
    starts: 0
    minutes: 8.3
    leeway: -2
    OFF: 2 (8)
    DEF: 3 [2]
    2PT: 2-5, 9, 11
    3PT: 2-3, 8
    FT: 2-8
    OR: 4
    DR: 3
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 12
    usage: 7
  - name: Joe Hanel
    games: 18
    starts: 0
    minutes: 8.5
    leeway: -1
    OFF: 1
    DEF: 2
    2PT: 2-5, 9
    3PT: none
    FT: 2-6, 8
    OR: 0
    DR: 3
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 12
    usage: 3
  - name: David Molinari
    position: G
    games: 17
    starts: 0
    minutes: 1.8
    leeway: 0
    OFF: 2 (1)
    DEF: 3 [2]
    2PT: 2-4, 10 (7)
    3PT: 2-3
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-9, 12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 3
  - name: Develle Phillips
    games: 10
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-4, 9-10 (7)
    3PT: none
    FT: 2-6, 10
    OR: 0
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 6
    usage: 4
  - name: Oumar Barry
    games: 12
    starts: 0
    minutes: 2.5
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-4, 8, 12 (7)
    3PT: none
    FT: 2-6
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 6
    usage: 2
  - name: Cory Dolins
    position: G
    games: 13
    starts: 0
    minutes: 1.4
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 8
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
      Steal?: 6, 11-12 (1-5)
    Stamina: 4
    usage: 4
  - name: Frederick Scott
    games: 4
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5 (8)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 2
