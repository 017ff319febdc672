format: 1
for: ptg
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -10
home edge: 2.6
swing bonus: -2
stays: Sandro Mamukelashvili (2 of 2), Devonte' Graham (2 of 2), Josh Richardson (1 of 2), Julian Champagnie (2 of 2), Jakob Poeltl (1 of 2)
breaks: 42
players:
  - name: Keldon Johnson
    position: SF
    games: 63
    starts: 63
    minutes: 32.7
    leeway: 1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-5, 8 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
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
    Stamina: 38
    usage: 76
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    leeway: 0
    OFF: 3 (2)
    DEF: 2
    2PT: 2-5, 9, 11 (8)
    3PT: 2-3, 8
    FT: 2-9, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 31
  - name: Malaki Branham
    position: SG
    games: 66
    starts: 32
    minutes: 23.5
    leeway: 0
    OFF: 5 (4)
    DEF: 2
    2PT: 2-6, 11-12 (10)
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 8-10
      DEF: 7, 12
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 11
  - name: Jeremy Sochan
    position: PF
    games: 56
    starts: 53
    minutes: 26
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 12 (9)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 9, 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 31
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    leeway: 1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 26
    usage: 19
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6, 11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 45
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    leeway: 0
    OFF: 5 (6)
    DEF: 2
    2PT: 2-6 (9)
    3PT: 2-5, 10
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 8-9
      DEF: 7, 12
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 25
    usage: 17
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 15
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 36
    usage: 42
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-6, 10, 12
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 15
  - name: Romeo Langford
    position: SG
    games: 43
    starts: 21
    minutes: 19.6
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 5
  - name: Blake Wesley
    position: SG
    games: 37
    starts: 1
    minutes: 18.1
    leeway: 0
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-4, 8, 12
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 19
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    leeway: 1
    OFF: 4 (7)
    DEF: 2 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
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
    Stamina: 31
    usage: 21
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    leeway: 0
    OFF: 2 (1)
    DEF: 5 [4]
    2PT: 2-6, 8
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 8-9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 11
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 9
    FT: 2-6, 9
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 18
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-6, 12 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 20
  - name: Sandro Mamukelashvili
    position: C
    games: 19
    starts: 7
    minutes: 23.3
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 28
    usage: 43
  - name: Dominick Barlow
    position: PF
    games: 28
    starts: 0
    minutes: 14.6
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 11
    3PT: none
    FT: 2-8
    OR: 2
    DR: 5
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 2
  - name: Gorgui Dieng
    position: C
    games: 31
    starts: 1
    minutes: 11.5
    leeway: 0
    OFF: 2 (8)
    DEF: 4 [3]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 15
    usage: 47
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    leeway: 0
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-6, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 26
    usage: 42
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    leeway: -3
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9, 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 28
    usage: 13
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-(6)
      TO: 8-9
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 13
    usage: 10
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    leeway: -1
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7, 12
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 4
