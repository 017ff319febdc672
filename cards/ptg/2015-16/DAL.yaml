format: 1
for: ptg
id: DAL
name: Dallas Mavericks
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -0.3
home edge: 2.9
swing bonus: 2
stays: David Lee (2 of 2), John Jenkins (1 of 2)
breaks: 24
players:
  - name: Wesley Matthews
    position: SF
    games: 78
    starts: 78
    minutes: 33.9
    leeway: 1
    OFF: 4 (6)
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 13
  - name: Dirk Nowitzki
    position: PF
    games: 75
    starts: 75
    minutes: 31.5
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 63
  - name: Raymond Felton
    position: PG
    games: 80
    starts: 31
    minutes: 27.4
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 10
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 10
  - name: Deron Williams
    position: PG
    games: 65
    starts: 63
    minutes: 32.4
    leeway: 1
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5 (8)
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 36
  - name: Zaza Pachulia
    position: C
    games: 76
    starts: 69
    minutes: 26.4
    leeway: 1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 12 (8)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 14
  - name: Chandler Parsons
    position: SF
    games: 61
    starts: 51
    minutes: 29.5
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 25
  - name: J.J. Barea
    position: PG
    games: 74
    starts: 16
    minutes: 22.5
    leeway: 3
    OFF: 3 (3)
    DEF: 3
    2PT: 2-5, 8 (11)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 27
    usage: 49
  - name: Devin Harris
    position: PG
    games: 64
    starts: 0
    minutes: 20
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 12
  - name: Dwight Powell
    position: PF
    games: 69
    starts: 2
    minutes: 14.4
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9, 12 (7)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 28
  - name: Charlie Villanueva
    position: PF
    games: 62
    starts: 4
    minutes: 10.7
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-6, 12 (11)
    3PT: 2-4
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 79
  - name: Justin Anderson
    position: SF
    games: 55
    starts: 9
    minutes: 11.8
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 8
  - name: David Lee
    position: PF
    games: 25
    starts: 1
    minutes: 17.3
    leeway: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 8, 12
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 29
  - name: Salah Mejri
    position: C
    games: 34
    starts: 6
    minutes: 11.7
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9
      OF/DF: 8, 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 5
  - name: JaVale McGee
    position: C
    games: 34
    starts: 2
    minutes: 10.9
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (11)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 7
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
      Steal?: 5, 11-12 (1-4)
    Stamina: 15
    usage: 28
  - name: Jeremy Evans
    position: SF
    games: 30
    starts: 2
    minutes: 8.4
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10-11
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-5, 7, 9-12
      OF/DF: 6 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 12
    usage: 2
  - name: John Jenkins
    position: SG
    games: 21
    starts: 1
    minutes: 9.2
    leeway: 1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-5, 8, 12
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-4
      TO: 5
      DEF: 6-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 16
