format: 1
for: ptg
id: PHI01
name: 2000-01 Philadelphia 76ers
season: 2000-01
games: 82
drafted: no
league scoring: 101
season margin: 4.3
home edge: 3.3
swing bonus: 3
stays: Anthony Miller (3 of 3), Dikembe Mutombo (2 of 2), Nazr Mohammed (1 of 2), Pepe Sánchez (2 of 2), Roshown McLeod (2 of 2), Toni Kukoč (1 of 2), Vernon Maxwell (1 of 2), Kevin Ollie (2 of 2)
breaks: 30
players:
  - name: Allen Iverson
    position: SG
    games: 71
    starts: 71
    minutes: 42
    leeway: 1
    OFF: 4 (1)
    DEF: 4
    2PT: 2-5, 11-12 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 48
    usage: 83
  - name: George Lynch
    position: SF
    games: 82
    starts: 80
    minutes: 32.3
    leeway: 0
    OFF: 2 (1)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (11)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 14
  - name: Aaron McKie
    position: SG
    games: 76
    starts: 33
    minutes: 31.5
    leeway: -1
    OFF: 2 (2)
    DEF: 4
    2PT: 2-5, 8 (11)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 43
  - name: Tyrone Hill
    position: PF
    games: 76
    starts: 75
    minutes: 31.1
    leeway: 1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 37
    usage: 13
  - name: Theo Ratliff
    position: C
    games: 50
    starts: 50
    minutes: 36
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 42
    usage: 14
  - name: Eric Snow
    position: PG
    games: 50
    starts: 50
    minutes: 34.8
    leeway: -1
    OFF: 2
    DEF: 2
    2PT: 2-4, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 30
  - name: Toni Kukoč
    position: SF
    games: 48
    starts: 5
    minutes: 20.4
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 37
  - name: Dikembe Mutombo
    position: C
    games: 26
    starts: 26
    minutes: 33.7
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 39
    usage: 10
  - name: Jumaine Jones
    position: SF
    games: 65
    starts: 0
    minutes: 13.3
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 16
  - name: Kevin Ollie
    position: PG
    games: 51
    starts: 4
    minutes: 15
    leeway: 1
    OFF: 2
    DEF: 3
    2PT: 2-5, 11 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 13
  - name: Todd MacCulloch
    position: C
    games: 63
    starts: 3
    minutes: 9.5
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 17
  - name: Rodney Buford
    position: SF
    games: 47
    starts: 0
    minutes: 12.2
    leeway: 1
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 11
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 26
  - name: Matt Geiger
    position: C
    games: 35
    starts: 4
    minutes: 15.5
    leeway: 1
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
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
    usage: 41
  - name: Vernon Maxwell
    position: PG
    games: 24
    starts: 6
    minutes: 15.6
    leeway: 0
    OFF: 3 (5)
    DEF: 4
    2PT: 2-4, 8, 11
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 21
  - name: Nazr Mohammed
    position: C
    games: 30
    starts: 3
    minutes: 6.5
    leeway: -1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 43
  - name: Pepe Sánchez
    position: PG
    games: 24
    starts: 0
    minutes: 4.8
    leeway: -1
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 5
  - name: Raja Bell
    position: SG
    games: 5
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 10-11
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 7
  - name: Roshown McLeod
    position: SF
    games: 1
    starts: 0
    minutes: 15
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 4
  - name: Anthony Miller
    position: PF
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 5
    usage: 17
