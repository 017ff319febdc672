format: 1
for: ptg
id: CLE17
name: 2016-17 Cleveland Cavaliers
season: 2016-17
games: 82
drafted: no
league scoring: 109.4
season margin: 3.2
home edge: 2.7
swing bonus: -4
stays: Edy Tavares (2 of 2), Kyle Korver (2 of 2), Mike Dunleavy (1 of 2), Andrew Bogut (2 of 2), DeAndre Liggins (1 of 2), Deron Williams (2 of 2), Derrick Williams (2 of 2)
breaks: 43
players:
  - name: LeBron James
    position: SF
    games: 74
    starts: 74
    minutes: 37.8
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 10 (7)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 99
  - name: Kyrie Irving
    position: PG
    games: 72
    starts: 72
    minutes: 35.1
    leeway: 1
    OFF: 4 (3)
    DEF: 3
    2PT: 2-5, 9, 11 (8)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 41
    usage: 59
  - name: Tristan Thompson
    position: C
    games: 78
    starts: 78
    minutes: 29.9
    leeway: 0
    OFF: 1
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-6, 10
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 35
    usage: 16
  - name: Iman Shumpert
    position: SG
    games: 76
    starts: 31
    minutes: 25.5
    leeway: 0
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 9-10
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 3
  - name: Kevin Love
    position: PF
    games: 60
    starts: 60
    minutes: 31.4
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 9 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 2
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 59
  - name: Richard Jefferson
    position: SF
    games: 79
    starts: 13
    minutes: 20.4
    leeway: 1
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 25
    usage: 5
  - name: Channing Frye
    position: C
    games: 74
    starts: 15
    minutes: 18.9
    leeway: 2
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-6, 10, 12
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 31
  - name: J.R. Smith
    position: SG
    games: 41
    starts: 35
    minutes: 29
    leeway: -2
    OFF: 4 (8)
    DEF: 3 [1]
    2PT: 2-5, 12
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 2
  - name: Kyle Korver
    position: SG
    games: 35
    starts: 1
    minutes: 24.5
    leeway: 3
    OFF: 4 (7)
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: 2-5, 9
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 9-12
      OF/DF: 6 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 30
    usage: 4
  - name: DeAndre Liggins
    position: SG
    games: 61
    starts: 19
    minutes: 12.3
    leeway: 0
    OFF: 2 (3)
    DEF: 3 [2]
    2PT: 2-5, 10
    3PT: 2-4
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 2
  - name: Deron Williams
    position: PG
    games: 24
    starts: 4
    minutes: 20.3
    leeway: 3
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 25
    usage: 11
  - name: Derrick Williams
    position: PF
    games: 25
    starts: 0
    minutes: 17.1
    leeway: 1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6, 11-12 (9)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 21
    usage: 12
  - name: Kay Felder
    position: PG
    games: 42
    starts: 0
    minutes: 9.2
    leeway: 0
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-5, 11-12 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 14
  - name: Jordan McRae
    position: SG
    games: 37
    starts: 4
    minutes: 10.4
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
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
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 14
    usage: 21
  - name: James Jones
    position: SF
    games: 48
    starts: 2
    minutes: 7.9
    leeway: 0
    OFF: 3 (7)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (6)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 12
    usage: 8
  - name: Mike Dunleavy
    position: SF
    games: 23
    starts: 2
    minutes: 15.9
    leeway: -1
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 4
  - name: Chris Andersen
    position: C
    games: 12
    starts: 0
    minutes: 9.5
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 2
  - name: Edy Tavares
    position: C
    games: 1
    starts: 0
    minutes: 24
    leeway: -4
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10 (11)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 29
    usage: 4
  - name: Larry Sanders
    position: C
    games: 5
    starts: 0
    minutes: 2.6
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 6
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 6
    usage: 13
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 3
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 67
  - name: Andrew Bogut
    position: C
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 4
    usage: 23
