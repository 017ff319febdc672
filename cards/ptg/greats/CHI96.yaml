format: 1
for: ptg
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.5
season margin: 12.2
home edge: 4
swing bonus: 3
stays: John Salley (2 of 2)
breaks: 31
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 37.7
    leeway: 1
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-5
    FT: 2-9 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 44
    usage: 77
  - name: Scottie Pippen
    position: SF
    games: 77
    starts: 77
    minutes: 36.7
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 43
    usage: 91
  - name: Toni Kukoč
    position: SF
    games: 81
    starts: 20
    minutes: 26
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 63
  - name: Dennis Rodman
    position: PF
    games: 64
    starts: 57
    minutes: 32.6
    leeway: 3
    OFF: 1 (1)
    DEF: 4 [1]
    2PT: 2-5, 8, 10
    3PT: 2
    FT: 2-6, 8
    OR: 4
    DR: 9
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 38
    usage: 1
  - name: Steve Kerr
    position: PG
    games: 82
    starts: 0
    minutes: 23.4
    leeway: -1
    OFF: 3 (5)
    DEF: 4
    2PT: 2-5, 8, 10
    3PT: 2-5
    FT: 2-10
    OR: 0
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
    Stamina: 28
    usage: 7
  - name: Ron Harper
    position: PG
    games: 80
    starts: 80
    minutes: 23.6
    leeway: 0
    OFF: 2 (2)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 7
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
    Stamina: 28
    usage: 13
  - name: Luc Longley
    position: C
    games: 62
    starts: 62
    minutes: 26.5
    leeway: 4
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 8, 12 (11)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 32
    usage: 33
  - name: Bill Wennington
    position: C
    games: 71
    starts: 20
    minutes: 15
    leeway: -1
    OFF: 4
    DEF: 5 [2]
    2PT: 2-6, 11-12
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 12
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 10
    leeway: -2
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 8
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 14
    usage: 18
  - name: Dickey Simpkins
    position: PF
    games: 60
    starts: 12
    minutes: 11.4
    leeway: -2
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 10
      DEF: 8, 12
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 15
    usage: 16
  - name: Randy Brown
    position: PG
    games: 68
    starts: 0
    minutes: 9.9
    leeway: -2
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-5, 9 (12)
    3PT: 2-3, 9
    FT: 2-7, 11
    OR: 1
    DR: 7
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
    Stamina: 14
    usage: 5
  - name: Jason Caffey
    position: PF
    games: 57
    starts: 0
    minutes: 9.6
    leeway: -2
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 26
  - name: James Edwards
    position: C
    games: 28
    starts: 0
    minutes: 9.8
    leeway: -2
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-2)
    Stamina: 14
    usage: 72
  - name: John Salley
    position: PF
    games: 17
    starts: 0
    minutes: 11.2
    leeway: -2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 10
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 15
    usage: 3
  - name: Jack Haley
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10, 12 (6)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 11
    usage: 74
