format: 1
for: ptg
id: PHO
name: Phoenix Suns
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 3.7
home edge: 6.5
swing bonus: 6
breaks: 53
players:
  - name: Walter Davis
    position: SF
    games: 81
    starts: 0
    minutes: 32
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-9 (12)
    OR: 2
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 86
  - name: Don Buse
    position: PG
    games: 82
    starts: 0
    minutes: 31.1
    leeway: -2
    OFF: 2
    DEF: 3
    2PT: 2-5, 8, 12
    3PT: none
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
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 6
  - name: Paul Westphal
    position: SG
    games: 80
    starts: 0
    minutes: 31
    leeway: -2
    OFF: 4
    DEF: 4
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7-8)
      TO: 10, 12
      DEF: 9, 11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 36
    usage: 99
  - name: Gar Heard
    position: PF
    games: 80
    starts: 0
    minutes: 26.2
    leeway: -3
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 12
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 4
  - name: Ron Lee
    position: PG
    games: 82
    starts: 0
    minutes: 23.5
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (12)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 17
  - name: Alvan Adams
    position: C
    games: 70
    starts: 0
    minutes: 27.3
    leeway: 3
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 99
  - name: Dennis Awtrey
    position: C
    games: 81
    starts: 0
    minutes: 20
    leeway: 1
    OFF: 2
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 9, 11
      DEF: 8
      OF/DF: none (1-2)
      RARE: 10, 12
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 25
    usage: 3
  - name: Alvin Scott
    position: SF
    games: 81
    starts: 0
    minutes: 19
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 7
  - name: Mike Bratz
    position: PG
    games: 80
    starts: 0
    minutes: 11.7
    leeway: -1
    OFF: 4
    DEF: 4
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 11-12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 11
  - name: Bayard Forrest
    position: C
    games: 64
    starts: 0
    minutes: 13.9
    leeway: 0
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 10
      DEF: 8-9
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 18
    usage: 13
  - name: Curtis Perry
    position: PF
    games: 45
    starts: 0
    minutes: 18.2
    leeway: 1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 5
  - name: Greg Griffin
    position: SF
    games: 36
    starts: 0
    minutes: 11.7
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 10-11 (12)
    3PT: none
    FT: 2-7, 10
    OR: 4
    DR: 8
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 8
