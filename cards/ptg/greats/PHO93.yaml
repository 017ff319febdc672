format: 1
for: ptg
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 104.1
season margin: 6.7
home edge: 4.1
swing bonus: 0
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
breaks: 50
players:
  - name: Dan Majerle
    position: SG
    games: 82
    starts: 82
    minutes: 39
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-6, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 45
    usage: 10
  - name: Charles Barkley
    position: PF
    games: 76
    starts: 76
    minutes: 37.6
    leeway: 2
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 8 (6)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-(8)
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
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 0
    minutes: 27
    leeway: -1
    OFF: 3 (5)
    DEF: 3
    2PT: 2-6, 10 (12)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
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
    Stamina: 32
    usage: 14
  - name: Tom Chambers
    position: PF
    games: 73
    starts: 0
    minutes: 23.6
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-9 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 36
  - name: Kevin Johnson
    position: PG
    games: 49
    starts: 47
    minutes: 33.5
    leeway: 0
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 48
  - name: Cedric Ceballos
    position: SF
    games: 74
    starts: 46
    minutes: 21.7
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 10, 12 (9)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 9
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 20
  - name: Mark West
    position: C
    games: 82
    starts: 82
    minutes: 19
    leeway: 2
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 9 (12)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 24
    usage: 20
  - name: Richard Dumas
    position: SF
    games: 48
    starts: 32
    minutes: 27.5
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 33
    usage: 30
  - name: Frank Johnson
    position: PG
    games: 77
    starts: 0
    minutes: 14.6
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9-10 (12)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 5
  - name: Oliver Miller
    position: C
    games: 56
    starts: 1
    minutes: 19.1
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 10
      DEF: 8-9
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 19
  - name: Negele Knight
    position: PG
    games: 52
    starts: 35
    minutes: 17.1
    leeway: -1
    OFF: 3
    DEF: 2
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 4
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 17
  - name: Jerrod Mustaf
    position: PF
    games: 32
    starts: 9
    minutes: 10.5
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 51
  - name: Tim Kempton
    position: PF
    games: 30
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5 (8)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 9
    usage: 16
  - name: Kurt Rambis
    position: PF
    games: 5
    starts: 0
    minutes: 8.2
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 1-5
      TO: 6, 11
      DEF: 7, 10
      OF/DF: 12 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 3
  - name: Alex Stivrins
    position: PF
    games: 10
    starts: 0
    minutes: 3.5
    leeway: -1
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 7
    usage: 48
