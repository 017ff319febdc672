format: 1
for: ptg
options:
  - no-threes
  - bonus-free-throws
  - free-possessions
id: NYK72
name: 1971-72 New York Knicks
season: 1971-72
games: 82
drafted: no
league scoring: 97.1
season margin: 2.5
home edge: 2.9
swing bonus: -2
stays: Dave Stallworth (1 of 2), Earl Monroe (2 of 2), Mike Riordan (1 of 2), Charlie Paulk (2 of 2), Luther Rackley (2 of 2)
breaks: 31
players:
  - name: Walt Frazier
    position: PG
    games: 77
    starts: 0
    minutes: 40.6
    leeway: 1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 47
    usage: 33
  - name: Dave DeBusschere
    position: PF
    games: 80
    starts: 0
    minutes: 38.4
    leeway: 1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 44
    usage: 35
  - name: Jerry Lucas
    position: C
    games: 77
    starts: 0
    minutes: 38
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 44
    usage: 33
  - name: Bill Bradley
    position: SF
    games: 78
    starts: 0
    minutes: 35.6
    leeway: 2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9-10 (12)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 4
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 22
  - name: Dick Barnett
    position: SG
    games: 79
    starts: 0
    minutes: 28.6
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 18
  - name: Phil Jackson
    position: PF
    games: 80
    starts: 0
    minutes: 15.9
    leeway: 0
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 10 (8)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 35
  - name: Earl Monroe
    position: SG
    games: 60
    starts: 0
    minutes: 20.6
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 34
  - name: Dean Meminger
    position: SG
    games: 78
    starts: 0
    minutes: 15
    leeway: 0
    OFF: 3
    DEF: 4
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 5
  - name: Luther Rackley
    position: C
    games: 62
    starts: 0
    minutes: 10
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 25
  - name: Willis Reed
    position: C
    games: 11
    starts: 0
    minutes: 33
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 39
    usage: 36
  - name: Eddie Mast
    position: PF
    games: 40
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-4, 9-10 (8)
    3PT: none
    FT: 2-7, 11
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 36
  - name: Dave Stallworth
    position: SF
    games: 14
    starts: 0
    minutes: 16.1
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 36
  - name: Eddie Miles
    position: SG
    games: 42
    starts: 0
    minutes: 4.7
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 11 (9)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 10
  - name: Charlie Paulk
    position: PF
    games: 28
    starts: 0
    minutes: 5.4
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-4, 8 (10)
    3PT: none
    FT: 2-7, 9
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 16
  - name: Greg Fillmore
    position: C
    games: 10
    starts: 0
    minutes: 6.7
    leeway: -1
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 10
    usage: 11
  - name: Mike Price
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-4, 8, 12 (7)
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 7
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
    Stamina: 10
    usage: 33
  - name: Mike Riordan
    position: SF
    games: 4
    starts: 0
    minutes: 8.3
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10, 12 (11)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 12
    usage: 9
