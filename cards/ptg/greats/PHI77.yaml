format: 1
for: ptg
options:
  - no-threes
  - bonus-free-throws
  - free-possessions
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.2
season margin: 3.9
home edge: 7.4
swing bonus: 5
stays: Fred Carter (1 of 2)
breaks: 52
players:
  - name: Julius Erving
    position: SF
    games: 82
    starts: 0
    minutes: 35.9
    leeway: 1
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-(5-6)
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 42
    usage: 46
  - name: George McGinnis
    position: PF
    games: 79
    starts: 0
    minutes: 35.1
    leeway: 4
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 8-9, 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 41
    usage: 59
  - name: Henry Bibby
    position: PG
    games: 81
    starts: 0
    minutes: 32.6
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-(6)
      TO: 11
      DEF: 7, 9-10
      OF/DF: none (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 38
    usage: 7
  - name: World B. Free
    position: SG
    games: 78
    starts: 0
    minutes: 28.9
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 40
  - name: Doug Collins
    position: SG
    games: 58
    starts: 0
    minutes: 35.1
    leeway: 2
    OFF: 4
    DEF: 4
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 16
  - name: Caldwell Jones
    position: C
    games: 82
    starts: 0
    minutes: 24.7
    leeway: 1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-6, 8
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 33
  - name: Steve Mix
    position: SF
    games: 75
    starts: 0
    minutes: 26.1
    leeway: -1
    OFF: 3
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 12
  - name: Harvey Catchings
    position: C
    games: 53
    starts: 0
    minutes: 16.3
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-7, 9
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 7
  - name: Darryl Dawkins
    position: C
    games: 59
    starts: 0
    minutes: 11.6
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 8 (10)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8-9
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 6, 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 16
    usage: 10
  - name: Joe Bryant
    position: PF
    games: 61
    starts: 0
    minutes: 10
    leeway: -2
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 14
    usage: 19
  - name: Mike Dunleavy
    position: PG
    games: 32
    starts: 0
    minutes: 11.2
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-(4-5)
      TO: 8-9
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 19
  - name: Fred Carter
    position: SG
    games: 14
    starts: 0
    minutes: 16.9
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7
    OR: 2
    DR: 5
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 21
  - name: Jim Barnett
    position: SG
    games: 16
    starts: 0
    minutes: 14.4
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 3
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 19
    usage: 11
  - name: Terry Furlow
    position: SG
    games: 32
    starts: 0
    minutes: 5.4
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 11 (12)
    3PT: none
    FT: 2-9 (12)
    OR: 4
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 8-9, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 9
    usage: 31
