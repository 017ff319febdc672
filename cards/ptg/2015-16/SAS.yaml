format: 1
for: ptg
id: SAS
name: San Antonio Spurs
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 10.6
home edge: 2.9
swing bonus: 2
stays: Ray McCallum (1 of 2), Andre Miller (2 of 2), Kevin Martin (2 of 2)
breaks: 37
players:
  - name: Kawhi Leonard
    position: SF
    games: 72
    starts: 72
    minutes: 33.1
    leeway: 0
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-6, 12 (9)
    3PT: 2-5, 10
    FT: 2-9, 12 (11)
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 39
    usage: 47
  - name: LaMarcus Aldridge
    position: PF
    games: 74
    starts: 74
    minutes: 30.6
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 11-12 (9)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 36
    usage: 51
  - name: Danny Green
    position: SG
    games: 79
    starts: 79
    minutes: 26.1
    leeway: -2
    OFF: 3 (7)
    DEF: 5 [4]
    2PT: 2-5, 9, 11
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 4
  - name: Tony Parker
    position: PG
    games: 72
    starts: 72
    minutes: 27.5
    leeway: -1
    OFF: 2 (1)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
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
    Stamina: 33
    usage: 52
  - name: Patty Mills
    position: PG
    games: 81
    starts: 3
    minutes: 20.5
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-6
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 10
  - name: Tim Duncan
    position: C
    games: 61
    starts: 60
    minutes: 25.2
    leeway: -2
    OFF: 2
    DEF: 5 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 30
    usage: 52
  - name: David West
    position: PF
    games: 78
    starts: 19
    minutes: 18
    leeway: 2
    OFF: 3
    DEF: 5 [3]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 33
  - name: Boris Diaw
    position: PF
    games: 76
    starts: 4
    minutes: 18.2
    leeway: 0
    OFF: 2 (2)
    DEF: 5 [2]
    2PT: 2-6, 11 (12)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 23
    usage: 51
  - name: Kyle Anderson
    position: SF
    games: 78
    starts: 11
    minutes: 16
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [3]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 6
  - name: Manu Ginóbili
    position: SG
    games: 58
    starts: 0
    minutes: 19.6
    leeway: 0
    OFF: 2 (4)
    DEF: 5 [1]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 62
  - name: Jonathon Simmons
    position: SG
    games: 55
    starts: 2
    minutes: 14.8
    leeway: 0
    OFF: 3 (2)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 22
  - name: Boban Marjanović
    position: C
    games: 54
    starts: 4
    minutes: 9.4
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (7)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 46
  - name: Rasual Butler
    position: SF
    games: 46
    starts: 0
    minutes: 9.4
    leeway: -1
    OFF: 3 (5)
    DEF: 5 [4]
    2PT: 2-6, 9-10 (11)
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 13
    usage: 4
  - name: Kevin Martin
    position: SG
    games: 16
    starts: 1
    minutes: 16.3
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-9, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 21
    usage: 22
  - name: Ray McCallum
    position: PG
    games: 31
    starts: 3
    minutes: 8.3
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [2]
    2PT: 2-5, 9-10
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 12
    usage: 4
  - name: Matt Bonner
    position: C
    games: 30
    starts: 2
    minutes: 6.9
    leeway: -1
    OFF: 4 (6)
    DEF: 5 [1]
    2PT: 2-6, 9, 11 (12)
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
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 10
    usage: 15
  - name: Andre Miller
    position: PG
    games: 13
    starts: 4
    minutes: 13.9
    leeway: 1
    OFF: 2
    DEF: 5
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 9
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 18
    usage: 13
