format: 1
for: ptg
id: DEN
name: Denver Nuggets
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -3.1
home edge: 2.9
swing bonus: 2
stays: Sean Kilpatrick (1 of 2), D.J. Augustin (2 of 2), Erick Green (1 of 2), J.J. Hickson (1 of 2), JaKarr Sampson (2 of 2), Randy Foye (1 of 2)
breaks: 39
players:
  - name: Gary Harris
    position: SG
    games: 76
    starts: 76
    minutes: 32.1
    leeway: -1
    OFF: 3 (4)
    DEF: 3
    2PT: 2-6, 10 (11)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 5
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
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 12
  - name: Will Barton
    position: SG
    games: 82
    starts: 1
    minutes: 28.7
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 24
  - name: Emmanuel Mudiay
    position: PG
    games: 68
    starts: 66
    minutes: 30.4
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5 (10)
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 53
  - name: Danilo Gallinari
    position: SF
    games: 53
    starts: 53
    minutes: 34.7
    leeway: 0
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 11 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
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
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 66
  - name: Nikola Jokić
    position: C
    games: 80
    starts: 55
    minutes: 21.7
    leeway: 1
    OFF: 2 (2)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 74
  - name: Kenneth Faried
    position: PF
    games: 67
    starts: 64
    minutes: 25.3
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 30
    usage: 27
  - name: Darrell Arthur
    position: PF
    games: 70
    starts: 16
    minutes: 21.7
    leeway: 1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6, 11-12
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 26
    usage: 8
  - name: Randy Foye
    position: SG
    games: 54
    starts: 7
    minutes: 19.8
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (12)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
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
    Stamina: 24
    usage: 15
  - name: Joffrey Lauvergne
    position: C
    games: 59
    starts: 15
    minutes: 17.6
    leeway: 1
    OFF: 4 (1)
    DEF: 2 [1]
    2PT: 2-6, 9, 12
    3PT: 2-4, 10
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 22
    usage: 16
  - name: Jameer Nelson
    position: PG
    games: 39
    starts: 15
    minutes: 26.6
    leeway: -2
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 32
    usage: 12
  - name: D.J. Augustin
    position: PG
    games: 28
    starts: 0
    minutes: 23.5
    leeway: 2
    OFF: 2 (4)
    DEF: 2 [1]
    2PT: 2-5, 12 (7)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 73
  - name: Jusuf Nurkić
    position: C
    games: 32
    starts: 3
    minutes: 17.1
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 61
  - name: JaKarr Sampson
    position: SF
    games: 26
    starts: 22
    minutes: 18
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (11)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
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
    Stamina: 22
    usage: 10
  - name: Mike Miller
    position: SF
    games: 47
    starts: 2
    minutes: 7.9
    leeway: 0
    OFF: 2 (8)
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 2
  - name: Axel Toupane
    position: SF
    games: 21
    starts: 0
    minutes: 14.5
    leeway: 1
    OFF: 3 (6)
    DEF: 3 [2]
    2PT: 2-5, 9, 12 (11)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 5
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 19
    usage: 13
  - name: J.J. Hickson
    position: C
    games: 20
    starts: 9
    minutes: 15.3
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9-10 (6)
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 58
  - name: Kostas Papanikolaou
    position: SF
    games: 26
    starts: 6
    minutes: 11.3
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (11)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 15
    usage: 5
  - name: Sean Kilpatrick
    position: SG
    games: 8
    starts: 0
    minutes: 10.3
    leeway: -2
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 19
  - name: Erick Green
    position: PG
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 6
