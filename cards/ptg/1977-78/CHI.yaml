format: 1
for: ptg
id: CHI
name: Chicago Bulls
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -0.9
home edge: 6.5
swing bonus: 6
stays: Jim Ard (2 of 2), Derrek Dickey (2 of 2), Glenn Hansen (1 of 2)
breaks: 44
players:
  - name: Artis Gilmore
    position: C
    games: 82
    starts: 0
    minutes: 37.4
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 43
    usage: 67
  - name: Wilbur Holland
    position: SG
    games: 82
    starts: 0
    minutes: 35.2
    leeway: 0
    OFF: 4
    DEF: 2
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 25
  - name: Mickey Johnson
    position: PF
    games: 81
    starts: 0
    minutes: 35.4
    leeway: 5
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 70
  - name: Norm Van Lier
    position: PG
    games: 78
    starts: 0
    minutes: 32.4
    leeway: -2
    OFF: 1
    DEF: 2
    2PT: 2-5, 12 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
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
    Stamina: 38
    usage: 31
  - name: Scott May
    position: SF
    games: 55
    starts: 0
    minutes: 32.8
    leeway: 1
    OFF: 3
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 10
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 38
    usage: 36
  - name: John Mengelt
    position: SG
    games: 81
    starts: 0
    minutes: 21.8
    leeway: -1
    OFF: 3
    DEF: 3
    2PT: 2-5, 8, 12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 27
    usage: 28
  - name: Mark Landsberger
    position: PF
    games: 62
    starts: 0
    minutes: 14.9
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-7
    OR: 3
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 6, 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 7
  - name: Cazzie Russell
    position: SF
    games: 36
    starts: 0
    minutes: 21.9
    leeway: -3
    OFF: 4
    DEF: 2
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 28
  - name: Tate Armstrong
    position: SG
    games: 66
    starts: 0
    minutes: 10.8
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-6
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 8-9
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 15
    usage: 12
  - name: Steve Sheppard
    position: SF
    games: 64
    starts: 0
    minutes: 10.9
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-6
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 10
  - name: Nick Weatherspoon
    position: SF
    games: 41
    starts: 0
    minutes: 14.9
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-9, 12
    OR: 3
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 7
  - name: Cliff Pondexter
    position: PF
    games: 44
    starts: 0
    minutes: 12.1
    leeway: -2
    OFF: 1
    DEF: 3 [2]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 3
  - name: Tom Boerwinkle
    position: C
    games: 22
    starts: 0
    minutes: 10.3
    leeway: 0
    OFF: 1
    DEF: 2 [1]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 14
    usage: 18
  - name: Derrek Dickey
    position: PF
    games: 25
    starts: 0
    minutes: 8.8
    leeway: -2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 16
  - name: Jim Ard
    position: C
    games: 14
    starts: 0
    minutes: 8.3
    leeway: -1
    OFF: 2
    DEF: 2
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 10-11
      DEF: 7
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-2)
    Stamina: 12
    usage: 2
  - name: Glenn Hansen
    position: SG
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9 (12)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 5
    usage: 11
