format: 1
for: ptg
id: DET
name: Detroit Pistons
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -1.2
home edge: 6.5
swing bonus: 6
stays: Gus Gerard (2 of 2), John Shumate (2 of 2), Marvin Barnes (1 of 2), Jim Price (2 of 2), Ralph Simpson (1 of 2), Al Skinner (2 of 2), Howard Porter (1 of 2), Kevin Porter (1 of 2), Willie Norwood (1 of 2)
breaks: 46
players:
  - name: Chris Ford
    position: SG
    games: 82
    starts: 0
    minutes: 31.5
    leeway: -2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 11
  - name: Eric Money
    position: PG
    games: 76
    starts: 0
    minutes: 33.6
    leeway: 2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 4
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 40
  - name: M.L. Carr
    position: SF
    games: 79
    starts: 0
    minutes: 32.4
    leeway: -1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 12
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 8
  - name: Bob Lanier
    position: C
    games: 63
    starts: 0
    minutes: 36.7
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 43
    usage: 99
  - name: John Shumate
    position: PF
    games: 62
    starts: 0
    minutes: 35
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 11
      DEF: 7, 9-10, 12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 27
  - name: Leon Douglas
    position: C
    games: 79
    starts: 0
    minutes: 25.2
    leeway: 2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 28
  - name: Al Skinner
    position: SG
    games: 69
    starts: 0
    minutes: 18.5
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 15
  - name: Jim Price
    position: PG
    games: 34
    starts: 0
    minutes: 24.7
    leeway: 1
    OFF: 4
    DEF: 3
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 17
  - name: Gus Gerard
    position: SF
    games: 47
    starts: 0
    minutes: 17.1
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 10-12
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 28
  - name: Ralph Simpson
    position: SG
    games: 32
    starts: 0
    minutes: 23.1
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9 (11)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8-9
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 24
  - name: Ben Poquette
    position: PF
    games: 52
    starts: 0
    minutes: 12
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-4
      TO: 8
      DEF: 5, 7, 12
      OF/DF: 10-11 (1-2)
      RARE: 6, 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 16
    usage: 19
  - name: Al Eberhard
    position: SF
    games: 37
    starts: 0
    minutes: 15.6
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 20
    usage: 4
  - name: Marvin Barnes
    position: PF
    games: 12
    starts: 0
    minutes: 22.4
    leeway: 0
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 28
  - name: Willie Norwood
    position: SF
    games: 16
    starts: 0
    minutes: 16.3
    leeway: 0
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 21
    usage: 17
  - name: Kevin Porter
    position: PG
    games: 8
    starts: 0
    minutes: 15.9
    leeway: 0
    OFF: 2
    DEF: 4
    2PT: 2-5, 12 (8)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 16
  - name: Howard Porter
    position: SF
    games: 8
    starts: 0
    minutes: 13.4
    leeway: 0
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 17
    usage: 10
  - name: Jim Bostic
    position: PF
    games: 4
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 4
    DEF: 2
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 16
    usage: 31
  - name: Wayman Britt
    position: SG
    games: 7
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 11-12 (8)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 5
    usage: 23
