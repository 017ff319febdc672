format: 1
for: ptg
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 100.6
season margin: 7.7
home edge: 4.3
swing bonus: 7
stays: Clemon Johnson (2 of 2), Russ Schoene (1 of 2), Reggie Johnson (2 of 2), J.J. Anderson (1 of 2)
breaks: 67
players:
  - name: Moses Malone
    position: C
    games: 78
    starts: 78
    minutes: 37.5
    leeway: 5
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 59
  - name: Andrew Toney
    position: SG
    games: 81
    starts: 81
    minutes: 30.5
    leeway: 0
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 9, 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 56
  - name: Maurice Cheeks
    position: PG
    games: 79
    starts: 79
    minutes: 31.2
    leeway: 0
    OFF: 2
    DEF: 5 [1]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 34
  - name: Julius Erving
    position: SF
    games: 72
    starts: 72
    minutes: 33.6
    leeway: 2
    OFF: 4
    DEF: 5 [4] 6*
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 39
    usage: 53
  - name: Clint Richardson
    position: SG
    games: 77
    starts: 1
    minutes: 22.8
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 11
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 7
  - name: Bobby Jones
    position: PF
    games: 74
    starts: 0
    minutes: 23.6
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 7
  - name: Marc Iavaroni
    position: PF
    games: 80
    starts: 77
    minutes: 20.2
    leeway: 2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9
      OF/DF: 10-11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 25
    usage: 7
  - name: Franklin Edwards
    position: PG
    games: 81
    starts: 3
    minutes: 15.6
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 20
    usage: 19
  - name: Earl Cureton
    position: C
    games: 73
    starts: 3
    minutes: 13.5
    leeway: 0
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 11
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 5
  - name: Russ Schoene
    position: PF
    games: 46
    starts: 2
    minutes: 15.3
    leeway: -1
    OFF: 3
    DEF: 5 [1]
    2PT: 2-6, 11
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 19
    usage: 4
  - name: Clemon Johnson
    position: C
    games: 32
    starts: 4
    minutes: 21.8
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 27
    usage: 9
  - name: Reggie Johnson
    position: SF
    games: 29
    starts: 8
    minutes: 18.9
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-5
      TO: 12
      DEF: 6-7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 23
    usage: 6
  - name: Mark McNamara
    position: C
    games: 36
    starts: 2
    minutes: 5.1
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-6, 10
    OR: 3
    DR: 7
    BH:
      Pass: 1-4
      TO: 8-10
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 5
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 8
    usage: 14
  - name: J.J. Anderson
    position: SF
    games: 13
    starts: 0
    minutes: 3.7
    leeway: -1
    OFF: 4
    DEF: 5
    2PT: 2-5, 10 (9)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 7
    usage: 10
