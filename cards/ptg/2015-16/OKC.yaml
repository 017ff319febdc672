format: 1
for: ptg
id: OKC
name: Oklahoma City Thunder
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 7.3
home edge: 2.9
swing bonus: 2
stays: D.J. Augustin (1 of 2), Randy Foye (2 of 2), Steve Novak (1 of 2)
breaks: 49
players:
  - name: Russell Westbrook
    position: PG
    games: 80
    starts: 80
    minutes: 34.4
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (6)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 3
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 40
    usage: 97
  - name: Kevin Durant
    position: SF
    games: 72
    starts: 72
    minutes: 35.8
    leeway: 0
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 12 (8)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 0
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 42
    usage: 99
  - name: Serge Ibaka
    position: PF
    games: 78
    starts: 78
    minutes: 32.1
    leeway: 0
    OFF: 5 (2)
    DEF: 5 [4]
    2PT: 2-6, 9 (11)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 8-10
      DEF: 5-7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 38
    usage: 9
  - name: Dion Waiters
    position: SG
    games: 78
    starts: 15
    minutes: 27.6
    leeway: -1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-5, 9, 12 (11)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 8
  - name: Steven Adams
    position: C
    games: 80
    starts: 80
    minutes: 25.2
    leeway: 0
    OFF: 1
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 5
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 30
  - name: Enes Kanter
    position: C
    games: 82
    starts: 1
    minutes: 21
    leeway: 2
    OFF: 4
    DEF: 2 [1]
    2PT: 2-6, 9, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-4
      TO: 6
      DEF: 5, 7-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 26
    usage: 18
  - name: Andre Roberson
    position: SG
    games: 70
    starts: 70
    minutes: 22.2
    leeway: 1
    OFF: 1 (5)
    DEF: 4 [3]
    2PT: 2-6, 9-10
    3PT: 2-3
    FT: 2-7, 11
    OR: 3
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 8
  - name: Kyle Singler
    position: SF
    games: 68
    starts: 2
    minutes: 14.4
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 10
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 3
  - name: Anthony Morrow
    position: SG
    games: 68
    starts: 6
    minutes: 13.6
    leeway: 0
    OFF: 5 (6)
    DEF: 2
    2PT: 2-6, 11 (12)
    3PT: 2-5, 11
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-7, 11-12
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 18
    usage: 6
  - name: Nick Collison
    position: PF
    games: 59
    starts: 4
    minutes: 11.8
    leeway: 0
    OFF: 1
    DEF: 3 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 9
    OR: 2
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
    Stamina: 16
    usage: 2
  - name: Cameron Payne
    position: PG
    games: 57
    starts: 1
    minutes: 12.2
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-6, 11-12
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 14
  - name: Randy Foye
    position: SG
    games: 27
    starts: 1
    minutes: 21.2
    leeway: 2
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 26
    usage: 3
  - name: D.J. Augustin
    position: PG
    games: 34
    starts: 0
    minutes: 15.3
    leeway: -1
    OFF: 3 (5)
    DEF: 3
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 5
  - name: Mitch McGary
    position: PF
    games: 20
    starts: 0
    minutes: 3.6
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [2]
    2PT: 2-5, 8 (7)
    3PT: 2-4
    FT: 2-6, 8
    OR: 0
    DR: 8
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 10-12
      OF/DF: 6, 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 12
  - name: Josh Huestis
    position: PF
    games: 5
    starts: 0
    minutes: 11
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-5, 9, 12 (10)
    3PT: 2-4
    FT: 2-6, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 15
    usage: 14
  - name: Steve Novak
    position: PF
    games: 7
    starts: 0
    minutes: 3.4
    leeway: -1
    OFF: 4 (8)
    DEF: 3 [1]
    2PT: 2-6 (11)
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 64
  - name: Nazr Mohammed
    position: C
    games: 5
    starts: 0
    minutes: 3.8
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 44
