format: 1
for: ptg
id: MIL
name: Milwaukee Bucks
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -0.6
home edge: 6.5
swing bonus: 6
stays: Scott Lloyd (1 of 2), Kevin Restani (1 of 2), Jim Eakins (2 of 2)
breaks: 49
players:
  - name: Marques Johnson
    position: SF
    games: 80
    starts: 0
    minutes: 34.6
    leeway: 2
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 27
  - name: Brian Winters
    position: SG
    games: 80
    starts: 0
    minutes: 34.4
    leeway: 2
    OFF: 4
    DEF: 3
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 36
  - name: Dave Meyers
    position: PF
    games: 80
    starts: 0
    minutes: 30.2
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 27
  - name: John Gianelli
    position: C
    games: 82
    starts: 0
    minutes: 28.4
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 10 (12)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 9, 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 34
    usage: 15
  - name: Quinn Buckner
    position: PG
    games: 82
    starts: 0
    minutes: 25.3
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 18
  - name: Junior Bridgeman
    position: SF
    games: 82
    starts: 0
    minutes: 22.9
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 38
  - name: Alex English
    position: SF
    games: 82
    starts: 0
    minutes: 18.9
    leeway: 2
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 10-11
    3PT: none
    FT: 2-8
    OR: 3
    DR: 9
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 23
  - name: Kent Benson
    position: C
    games: 69
    starts: 0
    minutes: 18.7
    leeway: 3
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 49
  - name: Lloyd Walton
    position: PG
    games: 76
    starts: 0
    minutes: 16.6
    leeway: 0
    OFF: 3
    DEF: 2
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 21
    usage: 9
  - name: Ernie Grunfeld
    position: SG
    games: 73
    starts: 0
    minutes: 17.3
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 12 (11)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 9
  - name: Jim Eakins
    position: C
    games: 17
    starts: 0
    minutes: 9.1
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10 (6)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 4
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 7
  - name: Scott Lloyd
    position: C
    games: 14
    starts: 0
    minutes: 8
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 12
    usage: 9
  - name: Kevin Restani
    position: PF
    games: 8
    starts: 0
    minutes: 10.5
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 8 (12)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 10
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 14
    usage: 12
  - name: Rich Laurel
    position: SG
    games: 10
    starts: 0
    minutes: 5.7
    leeway: -1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 10
    3PT: none
    FT: 2-8, 10
    OR: 4
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 28
