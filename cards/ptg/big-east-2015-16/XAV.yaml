format: 1
for: ptg
id: XAV
name: Xavier
season: Big East 2015-16
games: 34
drafted: no
league scoring: 107.5
season margin: 6.4
home edge: 3.7
breaks: 35
players:
  - name: Trevon Bluiett
    position: G
    games: 34
    starts: 34
    minutes: 30.6
    leeway: 4
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 10, 12 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 36
    usage: 47
  - name: Myles Davis
    position: G
    games: 34
    starts: 33
    minutes: 29.1
    leeway: 3
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 12 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 19
  - name: Remy Abell
    position: G
    games: 34
    starts: 34
    minutes: 24.4
    leeway: -1
    OFF: 3 (4)
    DEF: 3
    2PT: 2-4, 8, 12 (5)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 29
    usage: 7
  - name: Edmond Sumner
    position: G
    games: 31
    starts: 29
    minutes: 25.9
    leeway: 3
    OFF: 2 (3)
    DEF: 3 [1]
    2PT: 2-4, 9-10 (7)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 8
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
    Stamina: 31
    usage: 67
  - name: J.P. Macura
    position: G
    games: 34
    starts: 4
    minutes: 22.7
    leeway: 1
    OFF: 3 (5)
    DEF: 3
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 4
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 19
  - name: James Farr
    games: 34
    starts: 4
    minutes: 20.6
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 48
  - name: Jalen Reynolds
    games: 34
    starts: 32
    minutes: 19.6
    leeway: 3
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 70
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
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7-9
      OF/DF: 10 (1-2)
      RARE: 11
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
    OFF: 2 (7)
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: 2-3, 8
    FT: 2-7
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 32
  - name: Sean O'Mara
    games: 32
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 17
  - name: Makinde London
    games: 18
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 2 (8)
    DEF: 5 [4]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-7, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-9, 12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 13
  - name: Tim Stainbrook
    games: 9
    starts: 0
    minutes: 1.9
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10, 12
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 2
  - name: Kevin Coker
    games: 6
    starts: 0
    minutes: 1.2
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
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
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 5
    usage: 2
  - name: Ashanti Burgess
    position: G
    games: 3
    starts: 0
    minutes: 1
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 4
    usage: 26
