format: 1
for: ptg
id: ATL
name: Atlanta Hawks
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0.3
home edge: 2.6
swing bonus: -2
stays: Bruno Fernando (2 of 2), Frank Kaminsky (1 of 2), Garrison Mathews (2 of 2), Justin Holiday (1 of 2), Saddiq Bey (2 of 2)
breaks: 47
players:
  - name: Dejounte Murray
    position: SG
    games: 74
    starts: 74
    minutes: 36.4
    leeway: -1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 42
    usage: 50
  - name: Trae Young
    position: PG
    games: 73
    starts: 73
    minutes: 34.8
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4
    FT: 2-9, 11 (12)
    OR: 2
    DR: 5
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 99
  - name: John Collins
    position: PF
    games: 71
    starts: 71
    minutes: 30
    leeway: 0
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (8)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 35
    usage: 23
  - name: De'Andre Hunter
    position: SF
    games: 67
    starts: 67
    minutes: 31.7
    leeway: 0
    OFF: 5 (3)
    DEF: 2 [1]
    2PT: 2-6, 12 (8)
    3PT: 2-5, 11
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-5
      TO: 8
      DEF: 6-7, 11-12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 37
    usage: 16
  - name: Onyeka Okongwu
    position: C
    games: 80
    starts: 18
    minutes: 23.1
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 9 (7)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 25
  - name: Clint Capela
    position: C
    games: 65
    starts: 63
    minutes: 26.6
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 8, 12 (9)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 6
  - name: Bogdan Bogdanović
    position: SG
    games: 54
    starts: 9
    minutes: 27.9
    leeway: -2
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-6, 10 (11)
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 33
    usage: 24
  - name: AJ Griffin
    position: SF
    games: 72
    starts: 12
    minutes: 19.5
    leeway: 2
    OFF: 5 (5)
    DEF: 2 [1]
    2PT: 2-6, 10-11 (12)
    3PT: 2-5, 10
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-5
      TO: 8
      DEF: 6-7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 24
    usage: 7
  - name: Jalen Johnson
    position: SF
    games: 70
    starts: 6
    minutes: 14.9
    leeway: 1
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 8
  - name: Aaron Holiday
    position: PG
    games: 63
    starts: 6
    minutes: 13.4
    leeway: 0
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4, 9
    FT: 2-9
    OR: 2
    DR: 5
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
    Stamina: 17
    usage: 4
  - name: Saddiq Bey
    position: SF
    games: 25
    starts: 7
    minutes: 25.2
    leeway: 1
    OFF: 4 (6)
    DEF: 2
    2PT: 2-6, 10, 12
    3PT: 2-5
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 30
    usage: 8
  - name: Justin Holiday
    position: SF
    games: 28
    starts: 0
    minutes: 14.7
    leeway: -1
    OFF: 4 (7)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 3
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 19
    usage: 8
  - name: Trent Forrest
    position: SG
    games: 23
    starts: 3
    minutes: 12
    leeway: 1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 2
  - name: Frank Kaminsky
    position: C
    games: 26
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 10 (7)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 27
  - name: Vit Krejci
    position: PG
    games: 29
    starts: 0
    minutes: 5.7
    leeway: -1
    OFF: 3 (5)
    DEF: 2
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 2
  - name: Jarrett Culver
    position: SF
    games: 10
    starts: 1
    minutes: 13.7
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 12 (9)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 2-4
      TO: 5
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 2
  - name: Garrison Mathews
    position: SG
    games: 9
    starts: 0
    minutes: 9.3
    leeway: 1
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 8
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
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 18
  - name: Tyrese Martin
    position: SG
    games: 16
    starts: 0
    minutes: 4.1
    leeway: -1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-6, 10
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 4
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 7
    usage: 7
  - name: Bruno Fernando
    position: C
    games: 8
    starts: 0
    minutes: 5.1
    leeway: 0
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 9
    usage: 79
  - name: Donovan Williams
    position: SG
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 5
    usage: 24
