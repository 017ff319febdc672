format: 1
for: ptg
id: NOJ
name: New Orleans Jazz
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -1.9
home edge: 6.5
swing bonus: 6
stays: Fred Saunders (2 of 2), Nate Williams (1 of 2), Slick Watts (2 of 2)
breaks: 52
players:
  - name: Truck Robinson
    position: PF
    games: 82
    starts: 0
    minutes: 44.4
    leeway: 2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 48
    usage: 44
  - name: Gail Goodrich
    position: SG
    games: 81
    starts: 0
    minutes: 31.5
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 26
  - name: Rich Kelley
    position: C
    games: 82
    starts: 0
    minutes: 25.8
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 49
  - name: Aaron James
    position: SF
    games: 80
    starts: 0
    minutes: 26.5
    leeway: -2
    OFF: 5
    DEF: 2 [1]
    2PT: 2-6, 10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 7
    BH:
      Pass: 2-5
      TO: 8-10
      DEF: 6-7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 32
    usage: 10
  - name: Pete Maravich
    position: SG
    games: 50
    starts: 0
    minutes: 40.8
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 47
    usage: 74
  - name: Paul Griffin
    position: PF
    games: 82
    starts: 0
    minutes: 22.6
    leeway: -1
    OFF: 1
    DEF: 3 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 27
    usage: 15
  - name: Jim McElroy
    position: PG
    games: 74
    starts: 0
    minutes: 23.8
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 22
  - name: Joe Meriweather
    position: C
    games: 54
    starts: 0
    minutes: 23.6
    leeway: 0
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 12
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 29
    usage: 9
  - name: Slick Watts
    position: PG
    games: 39
    starts: 0
    minutes: 19.9
    leeway: 1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 11 (9)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 23
  - name: Gus Bailey
    position: SG
    games: 48
    starts: 0
    minutes: 9.4
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7
    OR: 3
    DR: 6
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 13
    usage: 4
  - name: Nate Williams
    position: SG
    games: 27
    starts: 0
    minutes: 16.1
    leeway: -1
    OFF: 5
    DEF: 3 [2]
    2PT: 2-6 (12)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 6-7
      OF/DF: 11-12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 20
  - name: Fred Saunders
    position: SF
    games: 30
    starts: 0
    minutes: 13.3
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-6, 11-12
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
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
    Stamina: 17
    usage: 8
  - name: Freddie Boyd
    position: SG
    games: 21
    starts: 0
    minutes: 17.3
    leeway: 1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 9, 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 22
    usage: 11
