format: 1
for: ptg
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 7.6
breaks: 46
players:
  - name: James Worthy
    position: SF
    games: 81
    starts: 81
    minutes: 36.5
    leeway: 3
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 36
  - name: Magic Johnson
    position: PG
    games: 77
    starts: 77
    minutes: 37.5
    leeway: 3
    OFF: 2 (2)
    DEF: 4
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 43
    usage: 68
  - name: Byron Scott
    position: SG
    games: 74
    starts: 73
    minutes: 35.2
    leeway: 2
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 37
  - name: A.C. Green
    position: PF
    games: 82
    starts: 82
    minutes: 30.6
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 13
  - name: Mychal Thompson
    position: C
    games: 80
    starts: 8
    minutes: 24.9
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6 (9)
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
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 30
    usage: 6
  - name: Michael Cooper
    position: SG
    games: 80
    starts: 13
    minutes: 24.3
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 8, 12
    3PT: 2-4, 9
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
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 9
  - name: Kareem Abdul-Jabbar
    position: C
    games: 74
    starts: 74
    minutes: 22.9
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 28
    usage: 37
  - name: Orlando Woolridge
    position: SF
    games: 74
    starts: 0
    minutes: 20.1
    leeway: 0
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7, 9-11
      OF/DF: 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 25
    usage: 19
  - name: Tony Campbell
    position: SF
    games: 63
    starts: 2
    minutes: 12.5
    leeway: -1
    OFF: 4 (1)
    DEF: 2
    2PT: 2-5, 8 (10)
    3PT: 2-3, 10
    FT: 2-9
    OR: 3
    DR: 7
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
    usage: 25
  - name: David Rivers
    position: PG
    games: 47
    starts: 0
    minutes: 9.4
    leeway: -2
    OFF: 2
    DEF: 2 [1]
    2PT: 2-4, 6 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 10-11
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 20
  - name: Mark McNamara
    position: C
    games: 39
    starts: 0
    minutes: 8.2
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 12
    usage: 9
  - name: Jeff Lamp
    position: SF
    games: 37
    starts: 0
    minutes: 4.8
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 13
