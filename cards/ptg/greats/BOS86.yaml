format: 1
for: ptg
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 103.3
season margin: 9.4
home edge: 6
swing bonus: 4
breaks: 49
players:
  - name: Larry Bird
    position: SF
    games: 82
    starts: 81
    minutes: 38
    leeway: 2
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 99
  - name: Dennis Johnson
    position: PG
    games: 78
    starts: 78
    minutes: 35
    leeway: 2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 7
  - name: Robert Parish
    position: C
    games: 81
    starts: 80
    minutes: 31.7
    leeway: 4
    OFF: 4
    DEF: 4 [2]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 29
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 78
    minutes: 30.1
    leeway: -1
    OFF: 3 (1)
    DEF: 4
    2PT: 2-6 (10)
    3PT: 2-4
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 7
  - name: Kevin McHale
    position: PF
    games: 68
    starts: 62
    minutes: 35.3
    leeway: 3
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 41
    usage: 45
  - name: Jerry Sichting
    position: PG
    games: 82
    starts: 7
    minutes: 19.5
    leeway: 0
    OFF: 3
    DEF: 2
    2PT: 2-6, 9
    3PT: none
    FT: 2-9, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 2
  - name: Bill Walton
    position: C
    games: 80
    starts: 2
    minutes: 19.3
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 10
      DEF: 8-9
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 33
  - name: Scott Wedman
    position: SF
    games: 79
    starts: 19
    minutes: 17.7
    leeway: 0
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-6
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 7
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
    Stamina: 22
    usage: 15
  - name: Rick Carlisle
    position: SG
    games: 77
    starts: 1
    minutes: 9.9
    leeway: -1
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 4
  - name: Greg Kite
    position: C
    games: 64
    starts: 2
    minutes: 7.3
    leeway: -1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5 (11)
    3PT: none
    FT: 2-6, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 11
    usage: 9
  - name: Sam Vincent
    position: SG
    games: 57
    starts: 0
    minutes: 7.6
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-4, 8 (5)
    3PT: none
    FT: 2-10
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9, 12
      DEF: 8
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 29
  - name: David Thirdkill
    position: PF
    games: 49
    starts: 0
    minutes: 7.9
    leeway: -2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 22
  - name: Sly Williams
    position: SF
    games: 6
    starts: 0
    minutes: 9
    leeway: -2
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-4, 6 (8)
    3PT: 2-3, 9
    FT: 2-7, 11
    OR: 4
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 9-11
      OF/DF: 6, 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 16
