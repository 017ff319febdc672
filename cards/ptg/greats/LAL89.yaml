format: 1
for: ptg
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 103.3
season margin: 7.2
home edge: 7.3
swing bonus: 4
breaks: 47
players:
  - name: James Worthy
    position: SF
    games: 81
    starts: 81
    minutes: 36.5
    leeway: 3
    OFF: 4
    DEF: 3 [1]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 35
  - name: Magic Johnson
    position: PG
    games: 77
    starts: 77
    minutes: 37.5
    leeway: 2
    OFF: 2 (2)
    DEF: 4
    2PT: 2-5, 10-11 (6)
    3PT: 2-3, 8
    FT: 2-10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 67
  - name: Byron Scott
    position: SG
    games: 74
    starts: 73
    minutes: 35.2
    leeway: 2
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-6 (11)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 7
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
    Stamina: 41
    usage: 34
  - name: A.C. Green
    position: PF
    games: 82
    starts: 82
    minutes: 30.6
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 16
  - name: Mychal Thompson
    position: C
    games: 80
    starts: 8
    minutes: 24.9
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 7
  - name: Michael Cooper
    position: SG
    games: 80
    starts: 13
    minutes: 24.3
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 10
  - name: Kareem Abdul-Jabbar
    position: C
    games: 74
    starts: 74
    minutes: 22.9
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8, 11
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 28
    usage: 34
  - name: Orlando Woolridge
    position: SF
    games: 74
    starts: 0
    minutes: 20.1
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 11-12 (7)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 25
    usage: 17
  - name: Tony Campbell
    position: SF
    games: 63
    starts: 2
    minutes: 12.5
    leeway: -1
    OFF: 4 (1)
    DEF: 2
    2PT: 2-5, 8 (11)
    3PT: 2-3, 9
    FT: 2-9
    OR: 3
    DR: 6
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 16
    usage: 29
  - name: David Rivers
    position: PG
    games: 47
    starts: 0
    minutes: 9.4
    leeway: -1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-4, 9-10 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9, 11
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 19
  - name: Mark McNamara
    position: C
    games: 39
    starts: 0
    minutes: 8.2
    leeway: -1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-5 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-5
      TO: 12
      DEF: 7, 9, 11
      OF/DF: 6, 10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 12
    usage: 11
  - name: Jeff Lamp
    position: SF
    games: 37
    starts: 0
    minutes: 4.8
    leeway: -1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 17
