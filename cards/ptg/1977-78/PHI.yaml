format: 1
for: ptg
id: PHI
name: Philadelphia 76ers
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 5.1
home edge: 6.5
swing bonus: 6
stays: Ted McClain (2 of 2), Mike Dunleavy (1 of 2), Wilson Washington (1 of 2)
breaks: 39
players:
  - name: Doug Collins
    position: SG
    games: 79
    starts: 0
    minutes: 35.1
    leeway: 1
    OFF: 4
    DEF: 4
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 24
  - name: George McGinnis
    position: PF
    games: 78
    starts: 0
    minutes: 32.5
    leeway: 3
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 99
  - name: Henry Bibby
    position: PG
    games: 82
    starts: 0
    minutes: 30.7
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 36
    usage: 6
  - name: Julius Erving
    position: SF
    games: 74
    starts: 0
    minutes: 32.8
    leeway: 2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-9 (12)
    OR: 3
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9, 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 50
  - name: World B. Free
    position: SG
    games: 76
    starts: 0
    minutes: 27
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 12 (7)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 53
  - name: Steve Mix
    position: SF
    games: 82
    starts: 0
    minutes: 22.2
    leeway: 0
    OFF: 4
    DEF: 4
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 27
    usage: 7
  - name: Darryl Dawkins
    position: C
    games: 70
    starts: 0
    minutes: 24.6
    leeway: 3
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 10
  - name: Caldwell Jones
    position: C
    games: 80
    starts: 0
    minutes: 20.5
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 25
    usage: 6
  - name: Joe Bryant
    position: PF
    games: 81
    starts: 0
    minutes: 15.3
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 2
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
    Stamina: 19
    usage: 22
  - name: Harvey Catchings
    position: C
    games: 61
    starts: 0
    minutes: 12.3
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 11
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 13
  - name: Ted McClain
    position: PG
    games: 29
    starts: 0
    minutes: 10.1
    leeway: -1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 8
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 6
  - name: Wilson Washington
    position: PF
    games: 14
    starts: 0
    minutes: 2.7
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 8-9
      DEF: 7, 10, 12
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 52
  - name: Glenn Mosley
    position: PF
    games: 6
    starts: 0
    minutes: 3.5
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 11-12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 7
    usage: 98
  - name: Mike Dunleavy
    position: PG
    games: 4
    starts: 0
    minutes: 4.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9 (11)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 8
    usage: 29
