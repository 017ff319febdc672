format: 1
for: ptg
id: DET
name: Detroit Pistons
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 0.6
home edge: 2.9
swing bonus: 2
stays: Brandon Jennings (1 of 2), Ersan İlyasova (1 of 2), Tobias Harris (2 of 2)
breaks: 33
players:
  - name: Marcus Morris
    position: SF
    games: 80
    starts: 80
    minutes: 35.7
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 12
  - name: Kentavious Caldwell-Pope
    position: SG
    games: 76
    starts: 76
    minutes: 36.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 10
  - name: Andre Drummond
    position: C
    games: 81
    starts: 81
    minutes: 32.9
    leeway: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-5, 10
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 39
    usage: 46
  - name: Reggie Jackson
    position: PG
    games: 79
    starts: 79
    minutes: 30.7
    leeway: -1
    OFF: 3 (2)
    DEF: 3
    2PT: 2-5, 10 (8)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 36
    usage: 80
  - name: Stanley Johnson
    position: SF
    games: 73
    starts: 6
    minutes: 23.1
    leeway: 1
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 9 (12)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 15
  - name: Ersan İlyasova
    position: PF
    games: 52
    starts: 52
    minutes: 27.6
    leeway: -2
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 21
  - name: Anthony Tolliver
    position: PF
    games: 72
    starts: 5
    minutes: 18.6
    leeway: 0
    OFF: 3 (8)
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 23
    usage: 16
  - name: Aron Baynes
    position: C
    games: 81
    starts: 1
    minutes: 15.2
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 23
  - name: Steve Blake
    position: PG
    games: 58
    starts: 2
    minutes: 17
    leeway: 1
    OFF: 2 (6)
    DEF: 3
    2PT: 2-5, 9-10
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 21
    usage: 13
  - name: Tobias Harris
    position: PF
    games: 27
    starts: 25
    minutes: 33.4
    leeway: 1
    OFF: 4 (2)
    DEF: 3 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 41
  - name: Reggie Bullock
    position: SF
    games: 37
    starts: 0
    minutes: 11.6
    leeway: 0
    OFF: 3 (6)
    DEF: 4
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 4
  - name: Brandon Jennings
    position: PG
    games: 23
    starts: 1
    minutes: 18.1
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5 (7)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 23
    usage: 30
  - name: Darrun Hilliard
    position: SG
    games: 38
    starts: 2
    minutes: 10.1
    leeway: 0
    OFF: 4 (4)
    DEF: 3
    2PT: 2-5, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 14
    usage: 14
  - name: Spencer Dinwiddie
    position: PG
    games: 12
    starts: 0
    minutes: 13.3
    leeway: -1
    OFF: 3 (2)
    DEF: 4
    2PT: 2-4, 8, 12 (7)
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 17
    usage: 41
  - name: Joel Anthony
    position: C
    games: 19
    starts: 0
    minutes: 5.1
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 8
    usage: 2
  - name: Jodie Meeks
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: -2
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 10 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 18
    usage: 36
  - name: Justin Harper
    position: PF
    games: 5
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 18
