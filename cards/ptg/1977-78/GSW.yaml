format: 1
for: ptg
id: GSW
name: Golden State Warriors
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 0.3
home edge: 6.5
swing bonus: 6
stays: Larry McNeill (1 of 2), Derrek Dickey (1 of 2), Charles Johnson (1 of 2), Nate Williams (2 of 2)
breaks: 35
players:
  - name: Rick Barry
    position: SF
    games: 82
    starts: 0
    minutes: 36.9
    leeway: 0
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-10 (12)
    OR: 0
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
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 43
    usage: 68
  - name: Phil Smith
    position: SG
    games: 82
    starts: 0
    minutes: 35.9
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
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
    Stamina: 42
    usage: 67
  - name: Clifford Ray
    position: C
    games: 79
    starts: 0
    minutes: 28.7
    leeway: 3
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 34
    usage: 7
  - name: Sonny Parker
    position: SF
    games: 82
    starts: 0
    minutes: 25.2
    leeway: -2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 12
  - name: Robert Parish
    position: C
    games: 82
    starts: 0
    minutes: 24
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 10, 12
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 29
    usage: 81
  - name: E.C. Coleman
    position: PF
    games: 72
    starts: 0
    minutes: 25
    leeway: -1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 12
  - name: Charles Dudley
    position: PG
    games: 78
    starts: 0
    minutes: 21.3
    leeway: 1
    OFF: 1
    DEF: 4
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8, 12
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 4
  - name: Rickey Green
    position: PG
    games: 76
    starts: 0
    minutes: 14.4
    leeway: -1
    OFF: 3
    DEF: 3
    2PT: 2-5, 10, 12
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 5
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
    Stamina: 19
    usage: 11
  - name: Ricky Marsh
    position: SG
    games: 60
    starts: 0
    minutes: 14.2
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 8
  - name: Nate Williams
    position: SG
    games: 46
    starts: 0
    minutes: 17.7
    leeway: 0
    OFF: 5
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (11)
    3PT: none
    FT: 2-9 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 6-7
      OF/DF: 11-12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 22
    usage: 66
  - name: Charles Johnson
    position: SG
    games: 32
    starts: 0
    minutes: 15.4
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 20
    usage: 29
  - name: Wesley Cox
    position: SF
    games: 43
    starts: 0
    minutes: 10.5
    leeway: 0
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 11 (7)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 9
    BH:
      Pass: 1-3
      TO: 6
      DEF: 4-5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 14
    usage: 14
  - name: Derrek Dickey
    position: PF
    games: 22
    starts: 0
    minutes: 12.4
    leeway: -1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 47
  - name: Larry McNeill
    position: PF
    games: 9
    starts: 0
    minutes: 7.4
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5 (7)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 11
    usage: 18
