format: 1
for: ptg
id: DET
name: Detroit Pistons
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -8.2
home edge: 2.6
swing bonus: -2
stays: Saddiq Bey (1 of 2), Nerlens Noel (1 of 2), Eugene Omoruyi (2 of 2), James Wiseman (2 of 2), Kevin Knox (1 of 2), R.J. Hampton (2 of 2)
breaks: 43
players:
  - name: Jaden Ivey
    position: SG
    games: 74
    starts: 73
    minutes: 31.1
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 37
    usage: 67
  - name: Killian Hayes
    position: PG
    games: 76
    starts: 56
    minutes: 28.3
    leeway: 1
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 34
    usage: 32
  - name: Bojan Bogdanović
    position: PF
    games: 59
    starts: 59
    minutes: 32.1
    leeway: 1
    OFF: 4 (4)
    DEF: 3
    2PT: 2-5, 9-10 (7)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 38
    usage: 72
  - name: Jalen Duren
    position: C
    games: 67
    starts: 31
    minutes: 24.9
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 8 (9)
    3PT: none
    FT: 2-7, 12
    OR: 2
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 5
  - name: Saddiq Bey
    position: SF
    games: 52
    starts: 30
    minutes: 28.8
    leeway: -1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (7)
    3PT: 2-4, 8
    FT: 2-9, 12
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
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 34
    usage: 32
  - name: Isaiah Stewart
    position: C
    games: 50
    starts: 47
    minutes: 28.3
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 34
    usage: 27
  - name: Cory Joseph
    position: PG
    games: 62
    starts: 2
    minutes: 19.8
    leeway: 0
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 9
  - name: Isaiah Livers
    position: PF
    games: 52
    starts: 22
    minutes: 23.1
    leeway: 0
    OFF: 3 (8)
    DEF: 3 [2]
    2PT: 2-6, 10-11
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 11
  - name: Alec Burks
    position: SG
    games: 51
    starts: 8
    minutes: 22
    leeway: 1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 9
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 29
  - name: Hamidou Diallo
    position: SF
    games: 56
    starts: 0
    minutes: 17.8
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 11 (8)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 22
    usage: 33
  - name: Marvin Bagley III
    position: C
    games: 42
    starts: 25
    minutes: 23.6
    leeway: 0
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 6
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 28
    usage: 22
  - name: James Wiseman
    position: C
    games: 24
    starts: 22
    minutes: 25.2
    leeway: 3
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-6, 9, 12 (11)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 30
    usage: 21
  - name: Kevin Knox
    position: SF
    games: 42
    starts: 1
    minutes: 14.1
    leeway: -1
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-6, 9-10
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-3
      TO: 4
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 9
  - name: Rodney McGruder
    position: SG
    games: 32
    starts: 12
    minutes: 16.4
    leeway: 0
    OFF: 3 (7)
    DEF: 2
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 9
  - name: Cade Cunningham
    position: PG
    games: 12
    starts: 12
    minutes: 33.3
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 99
  - name: R.J. Hampton
    position: SG
    games: 21
    starts: 3
    minutes: 18.5
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 9
  - name: Eugene Omoruyi
    position: SF
    games: 17
    starts: 4
    minutes: 21.9
    leeway: 0
    OFF: 4 (4)
    DEF: 2
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 6
    BH:
      Pass: 2-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 12
  - name: Jared Rhoden
    position: SG
    games: 14
    starts: 0
    minutes: 14.1
    leeway: 1
    OFF: 2 (4)
    DEF: 2 [1]
    2PT: 2-6, 12
    3PT: 2-3
    FT: 2-9
    OR: 3
    DR: 9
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 2
  - name: Nerlens Noel
    position: C
    games: 14
    starts: 3
    minutes: 10.9
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 15
    usage: 2
  - name: Buddy Boeheim
    position: SF
    games: 10
    starts: 0
    minutes: 9
    leeway: -2
    OFF: 4 (8)
    DEF: 2
    2PT: 2-6, 11-12
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 4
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
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 2
  - name: Braxton Key
    position: SF
    games: 3
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (6)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 22
  - name: Stanley Umude
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 5
    usage: 48
