format: 1
for: ptg
id: CHO
name: Charlotte Hornets
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 2.7
home edge: 2.9
swing bonus: 2
stays: Brian Roberts (1 of 2), Courtney Lee (2 of 2), P.J. Hairston (1 of 2)
breaks: 30
players:
  - name: Kemba Walker
    position: PG
    games: 81
    starts: 81
    minutes: 35.6
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 28
  - name: Nicolas Batum
    position: SF
    games: 70
    starts: 70
    minutes: 35
    leeway: 0
    OFF: 2 (5)
    DEF: 4 [2]
    2PT: 2-5, 12 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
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
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 99
  - name: Marvin Williams
    position: PF
    games: 81
    starts: 81
    minutes: 28.9
    leeway: -1
    OFF: 4 (5)
    DEF: 5 [3]
    2PT: 2-6, 12 (10)
    3PT: 2-5
    FT: 2-9
    OR: 1
    DR: 8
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
    Stamina: 34
    usage: 11
  - name: Jeremy Lin
    position: SG
    games: 78
    starts: 13
    minutes: 26.3
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 16
  - name: Cody Zeller
    position: C
    games: 73
    starts: 60
    minutes: 24.3
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 29
    usage: 12
  - name: Frank Kaminsky
    position: C
    games: 81
    starts: 3
    minutes: 21.1
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 26
    usage: 18
  - name: Jeremy Lamb
    position: SG
    games: 66
    starts: 0
    minutes: 18.6
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 10 (11)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 22
  - name: Al Jefferson
    position: C
    games: 47
    starts: 18
    minutes: 23.3
    leeway: 2
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 63
  - name: Spencer Hawes
    position: PF
    games: 57
    starts: 6
    minutes: 18.2
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 20
  - name: P.J. Hairston
    position: SF
    games: 48
    starts: 43
    minutes: 19.5
    leeway: 2
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 7
  - name: Courtney Lee
    position: SG
    games: 28
    starts: 28
    minutes: 30.2
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 7
  - name: Troy Daniels
    position: SG
    games: 43
    starts: 0
    minutes: 11.1
    leeway: 0
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: 2-5, 10
    FT: 2-7, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 20
  - name: Tyler Hansbrough
    position: PF
    games: 44
    starts: 0
    minutes: 7.8
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10 (7)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 7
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
    Stamina: 11
    usage: 9
  - name: Brian Roberts
    position: PG
    games: 30
    starts: 0
    minutes: 11.1
    leeway: 0
    OFF: 4 (2)
    DEF: 4
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 8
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
      Steal?: 6, 11-12 (1-5)
    Stamina: 15
    usage: 19
  - name: Michael Kidd-Gilchrist
    position: SF
    games: 7
    starts: 7
    minutes: 29.3
    leeway: -4
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 3
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 35
    usage: 18
  - name: Aaron Harrison
    position: SG
    games: 21
    starts: 0
    minutes: 4.4
    leeway: -1
    OFF: 3 (4)
    DEF: 5
    2PT: 2-4, 8 (7)
    3PT: 2-4
    FT: 2-6, 8
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 3
  - name: Jorge Gutiérrez
    position: PG
    games: 12
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 3 (1)
    DEF: 4
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 9
    usage: 11
