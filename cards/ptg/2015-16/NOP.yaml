format: 1
for: ptg
id: NOP
name: New Orleans Pelicans
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -3.8
home edge: 2.9
swing bonus: 2
stays: James Ennis (3 of 3), Ish Smith (1 of 2), Jimmer Fredette (1 of 2), Orlando Johnson (2 of 2), Tim Frazier (2 of 2)
breaks: 47
players:
  - name: Anthony Davis
    position: C
    games: 61
    starts: 61
    minutes: 35.5
    leeway: 1
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 41
    usage: 79
  - name: Ryan Anderson
    position: PF
    games: 66
    starts: 7
    minutes: 30.4
    leeway: -1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 36
    usage: 58
  - name: Dante Cunningham
    position: SF
    games: 80
    starts: 46
    minutes: 24.6
    leeway: 0
    OFF: 2 (5)
    DEF: 2 [1]
    2PT: 2-6, 9 (12)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 9
  - name: Jrue Holiday
    position: PG
    games: 65
    starts: 23
    minutes: 28.2
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 78
  - name: Alonzo Gee
    position: SF
    games: 73
    starts: 38
    minutes: 22.4
    leeway: 0
    OFF: 1 (3)
    DEF: 2 [1]
    2PT: 2-6, 8 (12)
    3PT: 2-3
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 9
  - name: Eric Gordon
    position: SG
    games: 45
    starts: 44
    minutes: 32.9
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 39
    usage: 14
  - name: Toney Douglas
    position: PG
    games: 61
    starts: 18
    minutes: 20.7
    leeway: 1
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 10, 12 (9)
    3PT: 2-4, 8
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 14
  - name: Norris Cole
    position: PG
    games: 45
    starts: 23
    minutes: 26.6
    leeway: -2
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 23
  - name: Ömer Aşık
    position: C
    games: 68
    starts: 64
    minutes: 17.3
    leeway: 0
    OFF: 1
    DEF: 2 [1]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 22
    usage: 5
  - name: Alexis Ajinça
    position: C
    games: 59
    starts: 17
    minutes: 14.6
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 11-12
    3PT: none
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 19
    usage: 14
  - name: Luke Babbitt
    position: SF
    games: 47
    starts: 13
    minutes: 18
    leeway: 1
    OFF: 4 (4)
    DEF: 2
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 22
    usage: 14
  - name: Tyreke Evans
    position: SG
    games: 25
    starts: 25
    minutes: 30.6
    leeway: -2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 72
  - name: Ish Smith
    position: PG
    games: 27
    starts: 3
    minutes: 22.9
    leeway: 0
    OFF: 2 (1)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 65
  - name: Kendrick Perkins
    position: C
    games: 37
    starts: 5
    minutes: 14.6
    leeway: 1
    OFF: 1
    DEF: 3 [2]
    2PT: 2-6
    3PT: none
    FT: 2-6, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 5
  - name: Tim Frazier
    position: PG
    games: 16
    starts: 1
    minutes: 29.3
    leeway: 1
    OFF: 2 (2)
    DEF: 2
    2PT: 2-4, 6 (5)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 80
  - name: Jordan Hamilton
    position: SF
    games: 11
    starts: 4
    minutes: 27.6
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 24
  - name: James Ennis
    position: SF
    games: 9
    starts: 5
    minutes: 31.3
    leeway: -1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-5
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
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
    leeway: -1
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9, 11
    3PT: 2-4, 9
    FT: 2-7
    OR: 1
    DR: 9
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
    Stamina: 25
    usage: 4
  - name: Orlando Johnson
    position: SG
    games: 5
    starts: 1
    minutes: 10.8
    leeway: -1
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (12)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 15
    usage: 3
  - name: Nate Robinson
    position: PG
    games: 2
    starts: 1
    minutes: 11.5
    leeway: -2
    OFF: 3 (1)
    DEF: 2 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 2
  - name: Jimmer Fredette
    position: SG
    games: 4
    starts: 0
    minutes: 3.3
    leeway: -1
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-5, 9, 12 (10)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 7
    usage: 2
