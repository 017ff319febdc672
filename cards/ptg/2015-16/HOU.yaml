format: 1
for: ptg
id: HOU
name: Houston Rockets
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 0.2
home edge: 2.9
swing bonus: 2
stays: Josh Smith (2 of 2), Marcus Thornton (1 of 2), Ty Lawson (1 of 2)
breaks: 44
players:
  - name: James Harden
    position: SG
    games: 82
    starts: 82
    minutes: 38.1
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 11 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 9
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
    Stamina: 44
    usage: 99
  - name: Trevor Ariza
    position: SF
    games: 81
    starts: 81
    minutes: 35.3
    leeway: -1
    OFF: 3 (6)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 41
    usage: 23
  - name: Dwight Howard
    position: C
    games: 71
    starts: 71
    minutes: 32.1
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (7)
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 38
    usage: 35
  - name: Patrick Beverley
    position: PG
    games: 71
    starts: 63
    minutes: 28.7
    leeway: 0
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-6, 12
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 9
  - name: Corey Brewer
    position: SF
    games: 82
    starts: 12
    minutes: 20.4
    leeway: -1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 10
    FT: 2-8, 12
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 10
  - name: Clint Capela
    position: C
    games: 77
    starts: 35
    minutes: 19.1
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (7)
    3PT: none
    FT: 2-5, 9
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
    Stamina: 24
    usage: 17
  - name: Jason Terry
    position: SG
    games: 72
    starts: 7
    minutes: 17.5
    leeway: 0
    OFF: 4 (7)
    DEF: 2 [1]
    2PT: 2-6, 11
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 7
  - name: Ty Lawson
    position: PG
    games: 53
    starts: 12
    minutes: 22.2
    leeway: -1
    OFF: 2 (3)
    DEF: 2
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 27
    usage: 6
  - name: Terrence Jones
    position: PF
    games: 50
    starts: 11
    minutes: 20.9
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 49
  - name: Marcus Thornton
    position: SG
    games: 47
    starts: 6
    minutes: 18.8
    leeway: 1
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 8 (11)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 36
  - name: Donatas Motiejūnas
    position: PF
    games: 37
    starts: 22
    minutes: 14.8
    leeway: 1
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 8, 12
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 55
  - name: Josh Smith
    position: PF
    games: 23
    starts: 6
    minutes: 18.3
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 9 (10)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 69
  - name: Montrezl Harrell
    position: PF
    games: 39
    starts: 1
    minutes: 9.7
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 10, 12 (8)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 5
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
    Stamina: 13
    usage: 9
  - name: Michael Beasley
    position: PF
    games: 20
    starts: 0
    minutes: 18.2
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 95
  - name: K.J. McDaniels
    position: SF
    games: 37
    starts: 1
    minutes: 6.4
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 16
  - name: Andrew Goudelock
    position: PG
    games: 8
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-6
    3PT: 2-3, 8
    FT: 2-8
    OR: 3
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 16
  - name: Chuck Hayes
    position: C
    games: 2
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 2
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 9
  - name: Sam Dekker
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 5
    usage: 12
