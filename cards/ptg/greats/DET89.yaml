format: 1
for: ptg
id: DET89
name: 1988-89 Detroit Pistons
season: 1988-89
games: 82
drafted: no
league scoring: 103.3
season margin: 5.8
home edge: 7.3
swing bonus: 4
stays: Pace Mannion (1 of 2), Adrian Dantley (1 of 2), Mark Aguirre (2 of 2), Jim Rowinski (1 of 2), John Long (2 of 2)
breaks: 47
players:
  - name: Isiah Thomas
    position: PG
    games: 80
    starts: 76
    minutes: 36.6
    leeway: 2
    OFF: 3 (1)
    DEF: 5 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 34
  - name: Bill Laimbeer
    position: C
    games: 81
    starts: 81
    minutes: 32.6
    leeway: 3
    OFF: 3 (1)
    DEF: 5 [3]
    2PT: 2-6 (10)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 38
    usage: 33
  - name: Joe Dumars
    position: SG
    games: 69
    starts: 67
    minutes: 34.9
    leeway: 3
    OFF: 3
    DEF: 4
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 5
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 41
    usage: 33
  - name: Dennis Rodman
    position: SF
    games: 82
    starts: 8
    minutes: 26.9
    leeway: 0
    OFF: 1 (1)
    DEF: 5 [3]
    2PT: 2-6, 9-10
    3PT: 2-3
    FT: 2-7, 11
    OR: 4
    DR: 9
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
    Stamina: 32
    usage: 22
  - name: Vinnie Johnson
    position: SG
    games: 82
    starts: 21
    minutes: 25.3
    leeway: 0
    OFF: 4
    DEF: 5 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8
    OR: 3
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
    Stamina: 30
    usage: 34
  - name: Rick Mahorn
    position: PF
    games: 72
    starts: 61
    minutes: 24.9
    leeway: 2
    OFF: 2
    DEF: 5 [3]
    2PT: 2-6, 12
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 30
    usage: 10
  - name: John Salley
    position: PF
    games: 67
    starts: 21
    minutes: 21.8
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9
      OF/DF: 8, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 12
  - name: Adrian Dantley
    position: SF
    games: 42
    starts: 42
    minutes: 31.9
    leeway: 0
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 37
    usage: 25
  - name: James Edwards
    position: C
    games: 76
    starts: 1
    minutes: 16.5
    leeway: 1
    OFF: 4
    DEF: 5 [2]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 4
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 21
    usage: 22
  - name: Mark Aguirre
    position: SF
    games: 36
    starts: 32
    minutes: 29.7
    leeway: 1
    OFF: 4 (2)
    DEF: 5
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 35
    usage: 26
  - name: Micheal Williams
    position: PG
    games: 49
    starts: 0
    minutes: 7.3
    leeway: -1
    OFF: 2 (1)
    DEF: 4 [1]
    2PT: 2-4, 8, 10 (5)
    3PT: 2-3
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 10
      DEF: 9
      OF/DF: 11-12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 40
  - name: John Long
    position: SG
    games: 24
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1)
    Stamina: 10
    usage: 13
  - name: Fennis Dembo
    position: SF
    games: 31
    starts: 0
    minutes: 2.4
    leeway: 0
    OFF: 4 (1)
    DEF: 5
    2PT: 2-5, 8, 12 (10)
    3PT: 2-4
    FT: 2-8, 11
    OR: 4
    DR: 9
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 6
    usage: 24
  - name: Darryl Dawkins
    position: C
    games: 14
    starts: 0
    minutes: 3.4
    leeway: -1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 9, 12 (7)
    3PT: none
    FT: 2-7
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 7
    usage: 50
  - name: Pace Mannion
    position: SF
    games: 5
    starts: 0
    minutes: 2.8
    leeway: -1
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 6
    usage: 5
  - name: Jim Rowinski
    position: PF
    games: 6
    starts: 0
    minutes: 1.3
    leeway: 0
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 4
    usage: 42
  - name: Steve Harris
    position: SG
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 39
