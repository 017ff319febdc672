format: 1
for: ptg
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 109.4
season margin: 11.6
home edge: 2.7
swing bonus: -4
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
breaks: 38
players:
  - name: Klay Thompson
    position: SG
    games: 78
    starts: 78
    minutes: 34
    leeway: 2
    OFF: 5 (4)
    DEF: 5 [2]
    2PT: 2-6, 11 (10)
    3PT: 2-5, 10
    FT: 2-9, 12 (11)
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 34
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 33.4
    leeway: 2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 44
  - name: Draymond Green
    position: PF
    games: 76
    starts: 76
    minutes: 32.5
    leeway: 2
    OFF: 2 (4)
    DEF: 5 [4] 6*
    2PT: 2-5, 10 (6)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 46
  - name: Kevin Durant
    position: PF
    games: 62
    starts: 62
    minutes: 33.4
    leeway: 2
    OFF: 4 (3)
    DEF: 5 [4] 6*
    2PT: 2-6, 11 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 99
  - name: Andre Iguodala
    position: SF
    games: 76
    starts: 0
    minutes: 26.3
    leeway: 0
    OFF: 2 (5)
    DEF: 4 [2]
    2PT: 2-6, 10 (7)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 14
  - name: Shaun Livingston
    position: PG
    games: 76
    starts: 3
    minutes: 17.7
    leeway: 1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-6, 10, 12
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: none (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 2
  - name: Zaza Pachulia
    position: C
    games: 70
    starts: 70
    minutes: 18.1
    leeway: 2
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 9
  - name: Ian Clark
    position: SG
    games: 77
    starts: 0
    minutes: 14.8
    leeway: -2
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 10-11
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 19
    usage: 10
  - name: Patrick McCaw
    position: SG
    games: 71
    starts: 20
    minutes: 15.1
    leeway: 0
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-6, 11
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 5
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
    Stamina: 19
    usage: 2
  - name: David West
    position: C
    games: 68
    starts: 0
    minutes: 12.6
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8-9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 45
  - name: JaVale McGee
    position: C
    games: 77
    starts: 10
    minutes: 9.6
    leeway: -2
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 8 (9)
    3PT: none
    FT: 2-6, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 22
  - name: James Michael McAdoo
    position: PF
    games: 52
    starts: 2
    minutes: 8.8
    leeway: -2
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6, 12 (10)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 3
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 6
  - name: Kevon Looney
    position: C
    games: 53
    starts: 4
    minutes: 8.4
    leeway: -1
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-6, 12 (11)
    3PT: 2-3, 8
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
    Stamina: 12
    usage: 4
  - name: Matt Barnes
    position: SF
    games: 20
    starts: 5
    minutes: 20.5
    leeway: 2
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 5
  - name: Anderson Varejão
    position: C
    games: 14
    starts: 1
    minutes: 6.6
    leeway: -1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 12 (7)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 2
  - name: Damian Jones
    position: C
    games: 10
    starts: 0
    minutes: 8.5
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-6, 9
    OR: 2
    DR: 4
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 12
    usage: 2
  - name: Briante Weber
    position: PG
    games: 7
    starts: 0
    minutes: 6.6
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 10
    usage: 2
