format: 1
for: ptg
id: NOP
name: New Orleans Pelicans
season: 2015-16
games: 82
breaks: 15
drafted: no
players:
  - name: Anthony Davis
    position: C
    games: 61
    starts: 61
    minutes: 35.5
    OFF: 5 (1)
    DEF: 3 [2]
    2PT: 2-6, 11 (10)
    3PT: 2-5
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 9
      DEF: 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 41
    usage: 57
  - name: Ryan Anderson
    position: PF
    games: 66
    starts: 7
    minutes: 30.4
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 36
    usage: 55
  - name: Dante Cunningham
    position: SF
    games: 80
    starts: 46
    minutes: 24.6
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-6 (9)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-5)
    Stamina: 30
    usage: 4
  - name: Jrue Holiday
    position: PG
    games: 65
    starts: 23
    minutes: 28.2
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 55
  - name: Alonzo Gee
    position: SF
    games: 73
    starts: 38
    minutes: 22.4
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-6 (9)
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 27
    usage: 1
  - name: Eric Gordon
    position: SG
    games: 45
    starts: 44
    minutes: 32.9
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 23
  - name: Toney Douglas
    position: PG
    games: 61
    starts: 18
    minutes: 20.7
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-5
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 25
    usage: 19
  - name: Norris Cole
    position: PG
    games: 45
    starts: 23
    minutes: 26.6
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 55
  - name: Ömer Aşık
    position: C
    games: 68
    starts: 64
    minutes: 17.3
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 9
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 22
    usage: 1
  - name: Alexis Ajinça
    position: C
    games: 59
    starts: 17
    minutes: 14.6
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6 (10)
    3PT: none
    FT: 2-9
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 19
  - name: Luke Babbitt
    position: SF
    games: 47
    starts: 13
    minutes: 18
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 22
    usage: 49
  - name: Tyreke Evans
    position: SG
    games: 25
    starts: 25
    minutes: 30.6
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 42
  - name: Ish Smith
    position: PG
    games: 27
    starts: 3
    minutes: 22.9
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 28
    usage: 40
  - name: Kendrick Perkins
    position: C
    games: 37
    starts: 5
    minutes: 14.6
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 1
  - name: Tim Frazier
    position: PG
    games: 16
    starts: 1
    minutes: 29.3
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 53
  - name: Jordan Hamilton
    position: SF
    games: 11
    starts: 4
    minutes: 27.6
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 33
    usage: 49
  - name: James Ennis
    position: SF
    games: 9
    starts: 5
    minutes: 31.3
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6 (10)
    3PT: 2-5
    FT: 2-8, 11
    OR: 2
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 19
  - name: Bryce Dejean-Jones
    position: SG
    games: 14
    starts: 11
    minutes: 19.9
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5 (9)
    3PT: 2-4, 9
    FT: 2-7
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 12
  - name: Orlando Johnson
    position: SG
    games: 5
    starts: 1
    minutes: 10.8
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 15
    usage: 12
  - name: Nate Robinson
    position: PG
    games: 2
    starts: 1
    minutes: 11.5
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 15
    usage: 1
  - name: Jimmer Fredette
    position: SG
    games: 4
    starts: 0
    minutes: 3.3
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 7
    usage: 14
