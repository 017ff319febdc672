format: 1
for: ptg
id: SAS
name: San Antonio Spurs
season: 2022-23
games: 82
breaks: 26
drafted: no
players:
  - name: Keldon Johnson
    position: SF
    games: 63
    starts: 63
    minutes: 32.7
    OFF: 5 (3)
    DEF: 3 [1]
    2PT: 2-6 (8)
    3PT: 2-5
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 38
    usage: 56
  - name: Tre Jones
    position: PG
    games: 68
    starts: 65
    minutes: 29.2
    OFF: 4 (2)
    DEF: 3 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 10
    FT: 2-9, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-(8)
      TO: 9, 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 23
  - name: Malaki Branham
    position: SG
    games: 66
    starts: 32
    minutes: 23.5
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 6-7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 28
    usage: 23
  - name: Jeremy Sochan
    position: PF
    games: 56
    starts: 53
    minutes: 26
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 24
  - name: Keita Bates-Diop
    position: PF
    games: 67
    starts: 42
    minutes: 21.7
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6 (8)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 8, 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 26
    usage: 23
  - name: Zach Collins
    position: C
    games: 63
    starts: 26
    minutes: 22.9
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 24
  - name: Doug McDermott
    position: SF
    games: 64
    starts: 0
    minutes: 20.5
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-5
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 7
      DEF: 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-4)
    Stamina: 25
    usage: 23
  - name: Jakob Poeltl
    position: C
    games: 46
    starts: 46
    minutes: 26.1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 7
  - name: Devin Vassell
    position: SG
    games: 38
    starts: 32
    minutes: 31
    OFF: 5 (4)
    DEF: 2 [1]
    2PT: 2-6, 11 (9)
    3PT: 2-5, 11
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 8-9
      DEF: 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 36
    usage: 24
  - name: Josh Richardson
    position: SG
    games: 42
    starts: 6
    minutes: 23.7
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 7, 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 29
    usage: 22
  - name: Romeo Langford
    position: SG
    games: 43
    starts: 21
    minutes: 19.6
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-7, 9
    OR: 4
    DR: 6
    BH:
      Pass: 1-4
      TO: 6-7
      DEF: 5, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 24
    usage: 5
  - name: Blake Wesley
    position: SG
    games: 37
    starts: 1
    minutes: 18.1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5 (9)
    3PT: 2-4, 8
    FT: 2-7, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 8-9
      DEF: 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 13
  - name: Devonte' Graham
    position: PG
    games: 20
    starts: 8
    minutes: 26.4
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-5 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 8, 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 31
    usage: 23
  - name: Charles Bassey
    position: C
    games: 35
    starts: 2
    minutes: 14.5
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 3
    DR: 8
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 1
  - name: Isaiah Roby
    position: PF
    games: 42
    starts: 2
    minutes: 11.3
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-6, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 15
    usage: 22
  - name: Stanley Johnson
    position: SF
    games: 30
    starts: 0
    minutes: 15.6
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 2
    DR: 9
    BH:
      Pass: 1-8
      TO: 9, 12
      DEF: 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 12
  - name: Sandro Mamukelashvili
    position: C
    games: 19
    starts: 7
    minutes: 23.3
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 9, 12
      DEF: 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 28
    usage: 24
  - name: Dominick Barlow
    position: PF
    games: 28
    starts: 0
    minutes: 14.6
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 7, 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 19
    usage: 1
  - name: Gorgui Dieng
    position: C
    games: 31
    starts: 1
    minutes: 11.5
    OFF: 4 (6)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-4)
    Stamina: 15
    usage: 18
  - name: Julian Champagnie
    position: SF
    games: 15
    starts: 3
    minutes: 20.9
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-6 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5, 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 26
    usage: 24
  - name: Joshua Primo
    position: SG
    games: 4
    starts: 0
    minutes: 23.3
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 28
    usage: 11
  - name: Jordan Hall
    position: SF
    games: 9
    starts: 0
    minutes: 9.2
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 9-10
      DEF: 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 13
    usage: 23
  - name: Alize Johnson
    position: PF
    games: 4
    starts: 0
    minutes: 7.5
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 7-8
      DEF: 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 11
    usage: 4
