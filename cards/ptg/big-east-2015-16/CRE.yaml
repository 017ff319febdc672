format: 1
for: ptg
id: CRE
name: Creighton
season: Big East 2015-16
games: 35
drafted: no
league scoring: 108
season margin: 3.4
home edge: 3.3
swing bonus: 0
breaks: 46
players:
  - name: Maurice Watson Jr.
    position: G
    games: 35
    starts: 35
    minutes: 31.4
    leeway: 4
    OFF: 2 (1)
    DEF: 2
    2PT: 2-5 (6)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 78
  - name: Isaiah Zierden
    position: G
    games: 31
    starts: 31
    minutes: 31.7
    leeway: 2
    OFF: 3 (8)
    DEF: 2
    2PT: 2-5, 9 (6)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 37
    usage: 9
  - name: James Milliken
    position: G
    games: 35
    starts: 11
    minutes: 26.3
    leeway: -1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 5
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
      Steal?: 5, 11-12 (1-4)
    Stamina: 31
    usage: 28
  - name: Cole Huff
    games: 35
    starts: 23
    minutes: 22.2
    leeway: -2
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 37
  - name: Geoffrey Groselle
    position: C
    games: 35
    starts: 34
    minutes: 21.2
    leeway: -2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9 (7)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 26
    usage: 32
  - name: Khyri Thomas
    position: G
    games: 34
    starts: 28
    minutes: 18.6
    leeway: 2
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-6, 8
    OR: 1
    DR: 9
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
    Stamina: 23
    usage: 19
  - name: Toby Hegner
    games: 33
    starts: 12
    minutes: 17.6
    leeway: 1
    OFF: 3 (8)
    DEF: 3 [2]
    2PT: 2-5 (7)
    3PT: 2-4
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 22
    usage: 27
  - name: Zach Hanson
    games: 35
    starts: 1
    minutes: 14.9
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 19
    usage: 25
  - name: Ronnie Harrell
    position: G
    games: 29
    starts: 0
    minutes: 10.2
    leeway: -1
    OFF: 2 (4)
    DEF: 2 [1]
    2PT: 2-5, 11 (10)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 27
  - name: Malik Albert
    position: G
    games: 27
    starts: 0
    minutes: 8.1
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9 (7)
    3PT: 2-3, 9
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 9
      DEF: 8, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 9
  - name: Tyler Clement
    position: G
    games: 31
    starts: 0
    minutes: 4.5
    leeway: -1
    OFF: 2 (4)
    DEF: 2 [1]
    2PT: 2-5, 11 (6)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 3
  - name: Martin Krampelj
    games: 7
    starts: 0
    minutes: 6.6
    leeway: -1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: 2-3, 8
    FT: 2-6, 10
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 24
  - name: Marlon Stewart
    position: G
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 9, 12
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 6
    usage: 2
