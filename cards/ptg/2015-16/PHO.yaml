format: 1
for: ptg
id: PHO
name: Phoenix Suns
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -6.7
home edge: 2.9
swing bonus: 2
stays: Kris Humphries (2 of 3), Jordan McRae (1 of 2), John Jenkins (2 of 2), Chase Budinger (2 of 2), Bryce Cotton (1 of 2), Orlando Johnson (1 of 2), Phil Pressey (2 of 2), Sonny Weems (1 of 2), Markieff Morris (1 of 2)
breaks: 49
players:
  - name: P.J. Tucker
    position: SF
    games: 82
    starts: 80
    minutes: 31
    leeway: -2
    OFF: 2 (5)
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 8
  - name: Devin Booker
    position: SG
    games: 76
    starts: 51
    minutes: 27.7
    leeway: -1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 33
    usage: 30
  - name: Brandon Knight
    position: SG
    games: 52
    starts: 50
    minutes: 36
    leeway: 0
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 10-11 (8)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 66
  - name: Alex Len
    position: C
    games: 78
    starts: 46
    minutes: 23.3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 28
    usage: 31
  - name: Mirza Teletović
    position: PF
    games: 79
    starts: 1
    minutes: 21.3
    leeway: 0
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-5
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 26
    usage: 52
  - name: Tyson Chandler
    position: C
    games: 66
    starts: 60
    minutes: 24.5
    leeway: -1
    OFF: 2
    DEF: 2 [1]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 29
    usage: 4
  - name: Jon Leuer
    position: PF
    games: 67
    starts: 27
    minutes: 18.7
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 42
  - name: Ronnie Price
    position: PG
    games: 62
    starts: 18
    minutes: 19.5
    leeway: 1
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-6, 12
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 5
  - name: Archie Goodwin
    position: PG
    games: 57
    starts: 13
    minutes: 19.5
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 8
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
    Stamina: 24
    usage: 26
  - name: T.J. Warren
    position: SF
    games: 47
    starts: 4
    minutes: 22.8
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6, 10-11 (12)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 1
    DR: 5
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
    usage: 28
  - name: Eric Bledsoe
    position: PG
    games: 31
    starts: 31
    minutes: 34.2
    leeway: -2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 52
  - name: Markieff Morris
    position: PF
    games: 37
    starts: 24
    minutes: 24.8
    leeway: 1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9, 12
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 99
  - name: Sonny Weems
    position: SG
    games: 36
    starts: 0
    minutes: 11.7
    leeway: 0
    OFF: 2 (4)
    DEF: 3
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 16
    usage: 6
  - name: John Jenkins
    position: SG
    games: 22
    starts: 2
    minutes: 13
    leeway: -1
    OFF: 4 (4)
    DEF: 2
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-4)
    Stamina: 17
    usage: 15
  - name: Chase Budinger
    position: SF
    games: 17
    starts: 0
    minutes: 11.8
    leeway: 0
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-6, 9-10
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 3
    DR: 5
    BH:
      Pass: 2-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 16
    usage: 3
  - name: Phil Pressey
    position: PG
    games: 9
    starts: 0
    minutes: 12.6
    leeway: -1
    OFF: 2 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (11)
    3PT: 2-3
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 5
  - name: Jordan McRae
    position: PG
    games: 7
    starts: 0
    minutes: 11.7
    leeway: -1
    OFF: 3 (4)
    DEF: 3
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 22
  - name: Kris Humphries
    position: PF
    games: 4
    starts: 3
    minutes: 18.5
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 10, 12 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 3
    DR: 9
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
    Stamina: 23
    usage: 27
  - name: Alan Williams
    position: PF
    games: 10
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-7, 10
    OR: 4
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 10
    usage: 14
  - name: Lorenzo Brown
    position: PG
    games: 8
    starts: 0
    minutes: 7.6
    leeway: -1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 9, 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 11
    usage: 26
  - name: Cory Jefferson
    position: PF
    games: 8
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9, 12 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 10
    usage: 34
  - name: Orlando Johnson
    position: SG
    games: 2
    starts: 0
    minutes: 23.5
    leeway: -4
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-5, 10 (9)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 3
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 9-12
      OF/DF: 8 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 18
  - name: Bryce Cotton
    position: PG
    games: 3
    starts: 0
    minutes: 11
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-6
      TO: 11
      DEF: 7, 9-10
      OF/DF: 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 2
