format: 1
for: ptg
id: MIA
name: Miami Heat
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 1.6
home edge: 2.9
swing bonus: 2
stays: Joe Johnson (2 of 2), Beno Udrih (2 of 2), Briante Weber (2 of 2), Chris Andersen (1 of 2), James Ennis (1 of 3), Jarnell Stokes (2 of 2), Mario Chalmers (1 of 2)
breaks: 35
players:
  - name: Luol Deng
    position: PF
    games: 74
    starts: 73
    minutes: 32.4
    leeway: -2
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 6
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
    Stamina: 38
    usage: 33
  - name: Goran Dragić
    position: PG
    games: 72
    starts: 72
    minutes: 32.8
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 29
  - name: Dwyane Wade
    position: SG
    games: 74
    starts: 73
    minutes: 30.5
    leeway: -2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 99
  - name: Justise Winslow
    position: SF
    games: 78
    starts: 8
    minutes: 28.6
    leeway: 0
    OFF: 2 (3)
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: 2-3
    FT: 2-7, 9
    OR: 0
    DR: 8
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 9
  - name: Hassan Whiteside
    position: C
    games: 73
    starts: 43
    minutes: 29.1
    leeway: 0
    OFF: 3
    DEF: 5 [4] 6*
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 19
  - name: Chris Bosh
    position: PF
    games: 53
    starts: 53
    minutes: 33.5
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 51
  - name: Gerald Green
    position: SG
    games: 69
    starts: 14
    minutes: 22.6
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 17
  - name: Josh Richardson
    position: SG
    games: 52
    starts: 2
    minutes: 21.3
    leeway: 2
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-5, 8, 11
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 26
    usage: 9
  - name: Tyler Johnson
    position: SG
    games: 36
    starts: 5
    minutes: 24
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-6, 10, 12
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 11
  - name: Joe Johnson
    position: SF
    games: 24
    starts: 24
    minutes: 32
    leeway: 1
    OFF: 3 (3)
    DEF: 4
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 38
  - name: Amar'e Stoudemire
    position: C
    games: 52
    starts: 36
    minutes: 14.7
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 9
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 10
  - name: Josh McRoberts
    position: PF
    games: 42
    starts: 1
    minutes: 14.2
    leeway: 1
    OFF: 2 (3)
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: 2-3
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 18
  - name: Beno Udrih
    position: PG
    games: 36
    starts: 5
    minutes: 16.3
    leeway: 0
    OFF: 2 (2)
    DEF: 4
    2PT: 2-5, 9-10
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 21
    usage: 15
  - name: Udonis Haslem
    position: PF
    games: 37
    starts: 0
    minutes: 7
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 9
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 11
    usage: 8
  - name: Mario Chalmers
    position: PG
    games: 6
    starts: 0
    minutes: 20
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 9
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 7
  - name: Chris Andersen
    position: C
    games: 7
    starts: 1
    minutes: 5.1
    leeway: -1
    OFF: 3 (4)
    DEF: 5 [4]
    2PT: 2-5, 9, 12 (7)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 19
  - name: Jarnell Stokes
    position: C
    games: 5
    starts: 0
    minutes: 2.8
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 48
  - name: James Ennis
    position: SF
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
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
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 6
    usage: 5
  - name: Briante Weber
    position: PG
    games: 1
    starts: 0
    minutes: 3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (12)
    3PT: none
    FT: 2-8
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
    Stamina: 6
    usage: 57
