format: 1
for: ptg
id: XAV
name: Xavier
season: Big East 2015-16
games: 34
drafted: no
league scoring: 108
season margin: 6.4
home edge: 3.3
swing bonus: 0
breaks: 26
players:
  - name: Trevon Bluiett
    position: G
    games: 34
    starts: 34
    minutes: 30.6
    leeway: 4
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 29
  - name: Myles Davis
    position: G
    games: 34
    starts: 33
    minutes: 29.1
    leeway: 1
    OFF: 2 (6)
    DEF: 3
    2PT: 2-5, 11 (8)
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 36
  - name: Remy Abell
    position: G
    games: 34
    starts: 34
    minutes: 24.4
    leeway: -1
    OFF: 3 (4)
    DEF: 3
    2PT: 2-5, 10 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 4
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
    Stamina: 29
    usage: 10
  - name: Edmond Sumner
    position: G
    games: 31
    starts: 29
    minutes: 25.9
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-4, 8 (7)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 48
  - name: J.P. Macura
    position: G
    games: 34
    starts: 4
    minutes: 22.7
    leeway: 0
    OFF: 3 (5)
    DEF: 3
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 4
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 28
    usage: 27
  - name: James Farr
    games: 34
    starts: 4
    minutes: 20.6
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 43
  - name: Jalen Reynolds
    games: 34
    starts: 32
    minutes: 19.6
    leeway: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 6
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
    Stamina: 24
    usage: 62
  - name: Larry Austin Jr.
    position: G
    games: 34
    starts: 0
    minutes: 9.8
    leeway: -2
    OFF: 2
    DEF: 2
    2PT: 2-5, 12
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 2
  - name: Kaiser Gates
    games: 30
    starts: 0
    minutes: 10.4
    leeway: -2
    OFF: 3 (7)
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-3, 8
    FT: 2-7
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
    Stamina: 14
    usage: 13
  - name: Sean O'Mara
    games: 32
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 11 (8)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 10-12
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 13
  - name: Makinde London
    games: 18
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 2 (8)
    DEF: 5 [4]
    2PT: 2-5, 8, 12
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 10
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 9
    usage: 12
  - name: Tim Stainbrook
    games: 9
    starts: 0
    minutes: 1.9
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 5
    usage: 2
  - name: Kevin Coker
    games: 6
    starts: 0
    minutes: 1.2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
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
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 4
    usage: 2
  - name: Alex Bergen
    position: G
    games: 4
    starts: 0
    minutes: 1.5
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 5
    usage: 2
  - name: Ashanti Burgess
    position: G
    games: 3
    starts: 0
    minutes: 1
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 4
    usage: 8
