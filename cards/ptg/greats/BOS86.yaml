format: 1
for: ptg
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 5.8
breaks: 35
players:
  - name: Larry Bird
    position: SF
    games: 82
    starts: 81
    minutes: 38
    leeway: 4
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 3
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 44
    usage: 83
  - name: Dennis Johnson
    position: PG
    games: 78
    starts: 78
    minutes: 35
    leeway: 3
    OFF: 4
    DEF: 5 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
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
    usage: 9
  - name: Robert Parish
    position: C
    games: 81
    starts: 80
    minutes: 31.7
    leeway: 4
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 11-12 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 30
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 78
    minutes: 30.1
    leeway: 1
    OFF: 3 (1)
    DEF: 4
    2PT: 2-5, 8, 10 (12)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 10
  - name: Kevin McHale
    position: PF
    games: 68
    starts: 62
    minutes: 35.3
    leeway: 5
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 9, 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 41
    usage: 50
  - name: Jerry Sichting
    position: PG
    games: 82
    starts: 7
    minutes: 19.5
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-6, 10-11
    3PT: none
    FT: 2-9, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 4
  - name: Bill Walton
    position: C
    games: 80
    starts: 2
    minutes: 19.3
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 10
      DEF: 8, 12
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 46
  - name: Scott Wedman
    position: SF
    games: 79
    starts: 19
    minutes: 17.7
    leeway: 0
    OFF: 5 (1)
    DEF: 4 [1]
    2PT: 2-6, 11-12
    3PT: 2-5
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-5
      TO: 8-9
      DEF: 6-7, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 11
  - name: Rick Carlisle
    position: SG
    games: 77
    starts: 1
    minutes: 9.9
    leeway: -2
    OFF: 3
    DEF: 4
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 3
  - name: Greg Kite
    position: C
    games: 64
    starts: 2
    minutes: 7.3
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 12
    3PT: none
    FT: 2-6, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 11
    usage: 2
  - name: Sam Vincent
    position: SG
    games: 57
    starts: 0
    minutes: 7.6
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-4, 9-10 (8)
    3PT: none
    FT: 2-10
    OR: 1
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 27
  - name: David Thirdkill
    position: PF
    games: 49
    starts: 0
    minutes: 7.9
    leeway: -1
    OFF: 4
    DEF: 5
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 9
  - name: Sly Williams
    position: SF
    games: 6
    starts: 0
    minutes: 9
    leeway: -2
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-4, 8, 10 (5)
    3PT: 2-3, 9
    FT: 2-7, 11
    OR: 4
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 6, 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 13
    usage: 35
