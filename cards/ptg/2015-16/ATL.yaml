format: 1
for: ptg
id: ATL
name: Atlanta Hawks
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 3.6
home edge: 2.9
swing bonus: 2
stays: Justin Holiday (1 of 2), Kirk Hinrich (2 of 2), Kris Humphries (3 of 3), Shelvin Mack (1 of 2)
breaks: 36
players:
  - name: Paul Millsap
    position: PF
    games: 81
    starts: 81
    minutes: 32.7
    leeway: 1
    OFF: 3 (2)
    DEF: 5 [4] 6*
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 72
  - name: Al Horford
    position: C
    games: 82
    starts: 82
    minutes: 32.1
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [3]
    2PT: 2-6, 9 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 73
  - name: Kyle Korver
    position: SG
    games: 80
    starts: 80
    minutes: 30
    leeway: -1
    OFF: 3 (6)
    DEF: 5 [2]
    2PT: 2-6, 12
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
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
    Stamina: 35
    usage: 4
  - name: Jeff Teague
    position: PG
    games: 79
    starts: 78
    minutes: 28.5
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 56
  - name: Kent Bazemore
    position: SF
    games: 75
    starts: 68
    minutes: 27.8
    leeway: -1
    OFF: 4 (4)
    DEF: 5 [3]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 33
    usage: 18
  - name: Thabo Sefolosha
    position: SF
    games: 75
    starts: 11
    minutes: 23.4
    leeway: 2
    OFF: 2 (4)
    DEF: 5 [3]
    2PT: 2-6, 9 (10)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 7
  - name: Dennis Schröder
    position: PG
    games: 80
    starts: 6
    minutes: 20.3
    leeway: 2
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 60
  - name: Mike Scott
    position: PF
    games: 75
    starts: 0
    minutes: 15.3
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 14
  - name: Tim Hardaway Jr.
    position: SG
    games: 51
    starts: 1
    minutes: 16.9
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-6, 10 (12)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 5
  - name: Tiago Splitter
    position: C
    games: 36
    starts: 2
    minutes: 16.1
    leeway: 1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 20
    usage: 15
  - name: Mike Muscala
    position: C
    games: 60
    starts: 0
    minutes: 9.4
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [3]
    2PT: 2-6, 9, 11 (12)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 14
  - name: Lamar Patterson
    position: SG
    games: 35
    starts: 0
    minutes: 11.3
    leeway: -1
    OFF: 3 (6)
    DEF: 5
    2PT: 2-6
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 15
    usage: 2
  - name: Kris Humphries
    position: PF
    games: 21
    starts: 0
    minutes: 14
    leeway: 1
    OFF: 4 (3)
    DEF: 5 [3]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 21
  - name: Justin Holiday
    position: SG
    games: 26
    starts: 1
    minutes: 10.1
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [2]
    2PT: 2-6, 12
    3PT: 2-4
    FT: 2-7, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-4
      TO: 5
      DEF: 7, 9-11
      OF/DF: 12 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 4
  - name: Shelvin Mack
    position: PG
    games: 24
    starts: 0
    minutes: 7.5
    leeway: 0
    OFF: 4 (3)
    DEF: 5
    2PT: 2-6, 10 (11)
    3PT: 2-3, 9
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 51
  - name: Kirk Hinrich
    position: PG
    games: 11
    starts: 0
    minutes: 6.9
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [2]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 10
    usage: 2
  - name: Edy Tavares
    position: C
    games: 11
    starts: 0
    minutes: 6.6
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 21
