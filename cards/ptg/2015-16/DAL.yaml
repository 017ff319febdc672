format: 1
for: ptg
id: DAL
name: Dallas Mavericks
season: 2015-16
games: 82
stays: David Lee (2 of 2), John Jenkins (1 of 2)
breaks: 25
players:
  - name: Wesley Matthews
    position: SF
    games: 78
    starts: 78
    minutes: 33.9
    leeway: 3
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 18
  - name: Dirk Nowitzki
    position: PF
    games: 75
    starts: 75
    minutes: 31.5
    leeway: 2
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 37
    usage: 99
  - name: Raymond Felton
    position: PG
    games: 80
    starts: 31
    minutes: 27.4
    leeway: 1
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 10
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 33
    usage: 18
  - name: Deron Williams
    position: PG
    games: 65
    starts: 63
    minutes: 32.4
    leeway: 3
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 38
    usage: 48
  - name: Zaza Pachulia
    position: C
    games: 76
    starts: 69
    minutes: 26.4
    leeway: 2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 1
  - name: Chandler Parsons
    position: SF
    games: 61
    starts: 51
    minutes: 29.5
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 35
    usage: 77
  - name: J.J. Barea
    position: PG
    games: 74
    starts: 16
    minutes: 22.5
    leeway: 3
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 27
    usage: 54
  - name: Devin Harris
    position: PG
    games: 64
    starts: 0
    minutes: 20
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 11
  - name: Dwight Powell
    position: PF
    games: 69
    starts: 2
    minutes: 14.4
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (Auto)
    Stamina: 19
    usage: 7
  - name: Charlie Villanueva
    position: PF
    games: 62
    starts: 4
    minutes: 10.7
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-6 (11)
    3PT: 2-4, 10
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-4)
    Stamina: 15
    usage: 54
  - name: Justin Anderson
    position: SF
    games: 55
    starts: 9
    minutes: 11.8
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 16
    usage: 15
  - name: David Lee
    position: PF
    games: 25
    starts: 1
    minutes: 17.3
    leeway: 3
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 22
    usage: 6
  - name: Salah Mejri
    position: C
    games: 34
    starts: 6
    minutes: 11.7
    leeway: 0
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-6, 12 (8)
    3PT: 2-3
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 16
    usage: 1
  - name: JaVale McGee
    position: C
    games: 34
    starts: 2
    minutes: 10.9
    leeway: -1
    OFF: 5
    DEF: 4 [3]
    2PT: 2-6, 10, 12 (11)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-6, 8-12
      OF/DF: none (1-2)
      RARE: 7
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 15
    usage: 3
  - name: Jeremy Evans
    position: SF
    games: 30
    starts: 2
    minutes: 8.4
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-5, 7-12
      OF/DF: none (1-2)
      RARE: 6
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 12
    usage: 1
  - name: John Jenkins
    position: SG
    games: 21
    starts: 1
    minutes: 9.2
    leeway: 0
    OFF: 4 (2)
    DEF: 3
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 13
    usage: 9
