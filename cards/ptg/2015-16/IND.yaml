format: 1
for: ptg
id: IND
name: Indiana Pacers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 1.7
home edge: 2.9
swing bonus: 2
stays: Ty Lawson (2 of 2), Chase Budinger (1 of 2)
breaks: 28
players:
  - name: Paul George
    position: SF
    games: 81
    starts: 81
    minutes: 34.8
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 10 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 41
    usage: 82
  - name: Monta Ellis
    position: SG
    games: 81
    starts: 81
    minutes: 33.8
    leeway: 0
    OFF: 3 (2)
    DEF: 5 [2]
    2PT: 2-5, 8, 12 (10)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 34
  - name: George Hill
    position: PG
    games: 74
    starts: 73
    minutes: 34.1
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 12
  - name: Ian Mahinmi
    position: C
    games: 71
    starts: 71
    minutes: 25.6
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 12 (7)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 11
  - name: Lavoy Allen
    position: PF
    games: 79
    starts: 28
    minutes: 20.2
    leeway: 2
    OFF: 2
    DEF: 5 [2]
    2PT: 2-6
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 8
  - name: Jordan Hill
    position: C
    games: 73
    starts: 11
    minutes: 20.7
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-6, 11 (12)
    3PT: none
    FT: 2-8
    OR: 1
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
    Stamina: 25
    usage: 38
  - name: C.J. Miles
    position: SF
    games: 64
    starts: 24
    minutes: 22.9
    leeway: 1
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 33
  - name: Myles Turner
    position: C
    games: 60
    starts: 30
    minutes: 22.8
    leeway: 1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 28
    usage: 36
  - name: Rodney Stuckey
    position: PG
    games: 58
    starts: 1
    minutes: 22
    leeway: 0
    OFF: 4 (2)
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 27
    usage: 11
  - name: Solomon Hill
    position: SF
    games: 59
    starts: 3
    minutes: 14.7
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 8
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
    Stamina: 19
    usage: 7
  - name: Chase Budinger
    position: SF
    games: 49
    starts: 2
    minutes: 14.9
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-6, 12
    3PT: 2-3, 8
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
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 10
  - name: Glenn Robinson III
    position: SF
    games: 45
    starts: 4
    minutes: 11.3
    leeway: 0
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 15
    usage: 9
  - name: Joe Young
    position: PG
    games: 41
    starts: 0
    minutes: 9.4
    leeway: 0
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 9-10
    3PT: 2-3, 9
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 36
  - name: Ty Lawson
    position: PG
    games: 13
    starts: 1
    minutes: 18.1
    leeway: 2
    OFF: 3 (2)
    DEF: 5
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 6
  - name: Shayne Whittington
    position: PF
    games: 7
    starts: 0
    minutes: 5.9
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-6, 12
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 6
  - name: Rakeem Christmas
    position: PF
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 3
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 9
    usage: 35
