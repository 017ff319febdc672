format: 1
for: ptg
id: HOU
name: Houston Rockets
season: 2015-16
games: 82
stays: Ty Lawson (1 of 2), Marcus Thornton (1 of 2), Josh Smith (2 of 2)
breaks: 35
players:
  - name: James Harden
    position: SG
    games: 82
    starts: 82
    minutes: 38.1
    leeway: 3
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 44
    usage: 75
  - name: Trevor Ariza
    position: SF
    games: 81
    starts: 81
    minutes: 35.3
    leeway: 4
    OFF: 3 (6)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4
    FT: 2-8, 11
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 27
  - name: Dwight Howard
    position: C
    games: 71
    starts: 71
    minutes: 32.1
    leeway: 3
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 12 (7)
    3PT: none
    FT: 2-6, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-4)
    Stamina: 38
    usage: 9
  - name: Patrick Beverley
    position: PG
    games: 71
    starts: 63
    minutes: 28.7
    leeway: 2
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 34
    usage: 8
  - name: Corey Brewer
    position: SF
    games: 82
    starts: 12
    minutes: 20.4
    leeway: -1
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 32
  - name: Clint Capela
    position: C
    games: 77
    starts: 35
    minutes: 19.1
    leeway: 2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-5, 9
    OR: 3
    DR: 6
    BH:
      Pass: 1-5
      TO: 11
      DEF: 6, 8-9, 12
      OF/DF: 7 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 2
  - name: Jason Terry
    position: SG
    games: 72
    starts: 7
    minutes: 17.5
    leeway: 0
    OFF: 3 (7)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 5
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
    Stamina: 22
    usage: 12
  - name: Ty Lawson
    position: PG
    games: 53
    starts: 12
    minutes: 22.2
    leeway: 1
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 27
    usage: 7
  - name: Terrence Jones
    position: PF
    games: 50
    starts: 11
    minutes: 20.9
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 26
    usage: 75
  - name: Marcus Thornton
    position: SG
    games: 47
    starts: 6
    minutes: 18.8
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-9, 12 (11)
    OR: 1
    DR: 7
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
    Stamina: 23
    usage: 76
  - name: Donatas Motiejūnas
    position: PF
    games: 37
    starts: 22
    minutes: 14.8
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-8
      TO: 9
      DEF: 10
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 19
    usage: 63
  - name: Josh Smith
    position: PF
    games: 23
    starts: 6
    minutes: 18.3
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 10 (9)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (Auto)
    Stamina: 23
    usage: 80
  - name: Montrezl Harrell
    position: PF
    games: 39
    starts: 1
    minutes: 9.7
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 10 (8)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 13
    usage: 12
  - name: Michael Beasley
    position: PF
    games: 20
    starts: 0
    minutes: 18.2
    leeway: 0
    OFF: 5
    DEF: 3 [2]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 8
      DEF: 9, 11-12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-4)
    Stamina: 23
    usage: 79
  - name: K.J. McDaniels
    position: SF
    games: 37
    starts: 1
    minutes: 6.4
    leeway: -1
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 3
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 10
    usage: 19
  - name: Andrew Goudelock
    position: PG
    games: 8
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 11 (9)
    3PT: 2-3, 9
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 13
  - name: Chuck Hayes
    position: C
    games: 2
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 2
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 16
    usage: 1
  - name: Sam Dekker
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 5
    usage: 3
