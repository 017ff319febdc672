format: 1
for: ptg
id: SAS13
name: 2012-13 San Antonio Spurs
season: 2012-13
games: 82
drafted: no
league scoring: 104.7
season margin: 6.4
home edge: 3.8
swing bonus: 1
stays: James Anderson (1 of 2)
breaks: 32
players:
  - name: Danny Green
    position: SG
    games: 80
    starts: 80
    minutes: 27.5
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 12
  - name: Tony Parker
    position: PG
    games: 66
    starts: 66
    minutes: 32.9
    leeway: 1
    OFF: 3 (1)
    DEF: 5
    2PT: 2-5, 9 (6)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 1-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 78
  - name: Tim Duncan
    position: C
    games: 69
    starts: 69
    minutes: 30.1
    leeway: 0
    OFF: 4
    DEF: 5 [4] 6*
    2PT: 2-6 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 36
    usage: 79
  - name: Tiago Splitter
    position: PF
    games: 81
    starts: 58
    minutes: 24.7
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 30
    usage: 23
  - name: Kawhi Leonard
    position: SF
    games: 58
    starts: 57
    minutes: 31.2
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-6, 10 (11)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 37
    usage: 5
  - name: Boris Diaw
    position: PF
    games: 75
    starts: 20
    minutes: 22.8
    leeway: 1
    OFF: 2 (2)
    DEF: 4 [2]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 28
    usage: 11
  - name: Gary Neal
    position: SG
    games: 68
    starts: 17
    minutes: 21.8
    leeway: 2
    OFF: 4 (4)
    DEF: 5
    2PT: 2-5, 9, 11
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 27
    usage: 30
  - name: Manu Ginóbili
    position: SG
    games: 60
    starts: 0
    minutes: 23.2
    leeway: 1
    OFF: 2 (4)
    DEF: 4 [1]
    2PT: 2-5 (8)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 81
  - name: Stephen Jackson
    position: SF
    games: 55
    starts: 6
    minutes: 19.5
    leeway: 2
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-5, 9-10
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 20
  - name: Nando De Colo
    position: SG
    games: 72
    starts: 6
    minutes: 12.8
    leeway: 1
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8
      OF/DF: 11-12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 8
  - name: Matt Bonner
    position: PF
    games: 68
    starts: 4
    minutes: 13.4
    leeway: 1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-6
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 17
    usage: 14
  - name: DeJuan Blair
    position: PF
    games: 61
    starts: 16
    minutes: 14
    leeway: 2
    OFF: 4
    DEF: 5 [1]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 7
  - name: Patty Mills
    position: PG
    games: 58
    starts: 2
    minutes: 11.3
    leeway: 0
    OFF: 4 (5)
    DEF: 4
    2PT: 2-6, 10
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 15
    usage: 11
  - name: Cory Joseph
    position: PG
    games: 28
    starts: 9
    minutes: 13.9
    leeway: 2
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 8
  - name: Aron Baynes
    position: C
    games: 16
    starts: 0
    minutes: 8.8
    leeway: 1
    OFF: 3
    DEF: 5 [3]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 10-12
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 13
    usage: 12
  - name: James Anderson
    position: SF
    games: 10
    starts: 0
    minutes: 9.4
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 46
