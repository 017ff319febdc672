format: 1
for: ptg
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 4.3
home edge: 2.6
swing bonus: -2
stays: Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Julian Champagnie (1 of 2), Matisse Thybulle (1 of 2), Saben Lee (1 of 2)
breaks: 37
players:
  - name: Tobias Harris
    position: SF
    games: 74
    starts: 74
    minutes: 32.9
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-6, 10-11 (9)
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 15
  - name: Joel Embiid
    position: C
    games: 66
    starts: 66
    minutes: 34.6
    leeway: 2
    OFF: 4 (1)
    DEF: 5 [4]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 40
    usage: 99
  - name: De'Anthony Melton
    position: SG
    games: 77
    starts: 58
    minutes: 27.9
    leeway: -2
    OFF: 3 (7)
    DEF: 3 [2]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 33
    usage: 11
  - name: James Harden
    position: PG
    games: 58
    starts: 58
    minutes: 36.8
    leeway: 1
    OFF: 2 (4)
    DEF: 3 [2]
    2PT: 2-5, 10 (7)
    3PT: 2-4
    FT: 2-9, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 96
  - name: Tyrese Maxey
    position: SG
    games: 60
    starts: 41
    minutes: 33.6
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-5
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 31
  - name: P.J. Tucker
    position: PF
    games: 75
    starts: 75
    minutes: 25.6
    leeway: -2
    OFF: 1 (8)
    DEF: 3 [1]
    2PT: 2-6, 10
    3PT: 2-3
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 31
    usage: 2
  - name: Shake Milton
    position: SG
    games: 76
    starts: 11
    minutes: 20.6
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-6 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 25
    usage: 19
  - name: Georges Niang
    position: PF
    games: 78
    starts: 1
    minutes: 19.4
    leeway: 1
    OFF: 4 (7)
    DEF: 3 [1]
    2PT: 2-6, 9-10
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 24
    usage: 14
  - name: Danuel House Jr.
    position: SF
    games: 56
    starts: 5
    minutes: 14.4
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-6, 10 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 6
  - name: Paul Reed
    position: C
    games: 69
    starts: 2
    minutes: 10.9
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 8, 10
    3PT: none
    FT: 2-8, 12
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 15
    usage: 5
  - name: Montrezl Harrell
    position: C
    games: 57
    starts: 7
    minutes: 11.9
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 9 (7)
    3PT: none
    FT: 2-7, 9
    OR: 2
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
    Stamina: 16
    usage: 16
  - name: Matisse Thybulle
    position: SF
    games: 49
    starts: 6
    minutes: 12.1
    leeway: 0
    OFF: 2 (6)
    DEF: 3 [2]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 16
    usage: 2
  - name: Jalen McDaniels
    position: SF
    games: 24
    starts: 3
    minutes: 17.5
    leeway: 2
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 5
  - name: Furkan Korkmaz
    position: SG
    games: 37
    starts: 0
    minutes: 9.5
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5-7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 13
    usage: 6
  - name: Jaden Springer
    position: SG
    games: 16
    starts: 2
    minutes: 5.6
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-6, 11 (9)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 2
    DR: 8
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
    Stamina: 9
    usage: 14
  - name: Dewayne Dedmon
    position: C
    games: 8
    starts: 1
    minutes: 9.5
    leeway: 1
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4
    FT: 2-6, 8
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 11
  - name: Mac McClung
    position: SG
    games: 2
    starts: 0
    minutes: 20.5
    leeway: -4
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-4
    FT: 2-7, 9
    OR: 4
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-4)
    Stamina: 25
    usage: 87
  - name: Louis King
    position: PF
    games: 1
    starts: 0
    minutes: 29
    leeway: -6
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 34
    usage: 64
  - name: Saben Lee
    position: PG
    games: 2
    starts: 0
    minutes: 5
    leeway: 0
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-6, 9
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 41
  - name: Julian Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 3.5
    leeway: 0
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6, 12 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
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
    Stamina: 7
    usage: 5
  - name: Michael Foster Jr.
    position: PF
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 4
    usage: 17
