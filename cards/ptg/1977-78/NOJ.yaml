format: 1
for: ptg
id: NOJ
name: New Orleans Jazz
season: 1977-78
games: 82
drafted: no
league scoring: 98.2
season margin: -1.9
home edge: 6.3
stays: Fred Saunders (2 of 2), Nate Williams (1 of 2), Slick Watts (2 of 2)
breaks: 38
players:
  - name: Truck Robinson
    position: PF
    games: 82
    starts: 0
    minutes: 44.4
    leeway: 7
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 48
    usage: 59
  - name: Gail Goodrich
    position: SG
    games: 81
    starts: 0
    minutes: 31.5
    leeway: -3
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 25
  - name: Rich Kelley
    position: C
    games: 82
    starts: 0
    minutes: 25.8
    leeway: 0
    OFF: 3
    DEF: 5 [4] 6*
    2PT: 2-5, 8, 12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 10, 12
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 18
  - name: Aaron James
    position: SF
    games: 80
    starts: 0
    minutes: 26.5
    leeway: -3
    OFF: 4
    DEF: 3
    2PT: 2-6, 11-12
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 32
    usage: 19
  - name: Pete Maravich
    position: SG
    games: 50
    starts: 0
    minutes: 40.8
    leeway: 6
    OFF: 4
    DEF: 4
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 47
    usage: 80
  - name: Paul Griffin
    position: PF
    games: 82
    starts: 0
    minutes: 22.6
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9
      OF/DF: 8, 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 4
  - name: Jim McElroy
    position: PG
    games: 74
    starts: 0
    minutes: 23.8
    leeway: -3
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 11
  - name: Joe Meriweather
    position: C
    games: 54
    starts: 0
    minutes: 23.6
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 29
    usage: 14
  - name: Slick Watts
    position: PG
    games: 39
    starts: 0
    minutes: 19.9
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 12 (10)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 18
  - name: Gus Bailey
    position: SG
    games: 48
    starts: 0
    minutes: 9.4
    leeway: -2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7
    OR: 4
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 13
    usage: 6
  - name: Nate Williams
    position: SG
    games: 27
    starts: 0
    minutes: 16.1
    leeway: -2
    OFF: 4
    DEF: 5 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 20
    usage: 28
  - name: Fred Saunders
    position: SF
    games: 30
    starts: 0
    minutes: 13.3
    leeway: -1
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 17
    usage: 10
  - name: Freddie Boyd
    position: SG
    games: 21
    starts: 0
    minutes: 17.3
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 22
    usage: 12
