format: 1
for: ptg
id: PHO
name: Phoenix Suns
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 2.1
home edge: 2.6
swing bonus: -2
stays: Cameron Johnson (1 of 2), Kevin Durant (2 of 2), Mikal Bridges (1 of 2), T.J. Warren (2 of 2), Dario Šarić (1 of 2), Darius Bazley (2 of 2), Terrence Ross (2 of 2), Saben Lee (2 of 2)
breaks: 40
players:
  - name: Mikal Bridges
    position: SF
    games: 56
    starts: 56
    minutes: 36.4
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 42
    usage: 21
  - name: Deandre Ayton
    position: C
    games: 67
    starts: 67
    minutes: 30.4
    leeway: -1
    OFF: 4
    DEF: 5 [3]
    2PT: 2-6, 8 (10)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 36
    usage: 29
  - name: Torrey Craig
    position: PF
    games: 79
    starts: 60
    minutes: 24.7
    leeway: -2
    OFF: 2 (7)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-4
    FT: 2-8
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
    Stamina: 30
    usage: 14
  - name: Chris Paul
    position: PG
    games: 59
    starts: 59
    minutes: 32
    leeway: -1
    OFF: 2 (4)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 38
    usage: 66
  - name: Devin Booker
    position: SG
    games: 53
    starts: 53
    minutes: 34.6
    leeway: 2
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 64
  - name: Damion Lee
    position: SG
    games: 74
    starts: 5
    minutes: 20.4
    leeway: -1
    OFF: 4 (6)
    DEF: 5
    2PT: 2-5, 10-11 (9)
    3PT: 2-5, 10
    FT: 2-9, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 25
    usage: 5
  - name: Josh Okogie
    position: SG
    games: 72
    starts: 26
    minutes: 18.8
    leeway: 1
    OFF: 3 (5)
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-8
    OR: 4
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 12
  - name: Jock Landale
    position: C
    games: 69
    starts: 4
    minutes: 14.2
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6, 8 (10)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 18
    usage: 21
  - name: Cameron Payne
    position: PG
    games: 48
    starts: 15
    minutes: 20.2
    leeway: -1
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 72
  - name: Ish Wainright
    position: SF
    games: 60
    starts: 2
    minutes: 15.3
    leeway: 0
    OFF: 3 (8)
    DEF: 4 [3]
    2PT: 2-6, 10-11
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 3
  - name: Bismack Biyombo
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 9, 11 (12)
    3PT: none
    FT: 2-6
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 11
  - name: Landry Shamet
    position: SG
    games: 40
    starts: 9
    minutes: 20.2
    leeway: -1
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (11)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 21
  - name: Dario Šarić
    position: PF
    games: 37
    starts: 12
    minutes: 14.4
    leeway: 1
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-6, 12 (11)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 20
  - name: Cameron Johnson
    position: PF
    games: 17
    starts: 16
    minutes: 25.2
    leeway: -1
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-5, 10
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 30
    usage: 32
  - name: Duane Washington Jr.
    position: SG
    games: 31
    starts: 3
    minutes: 12.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 17
    usage: 99
  - name: Terrence Ross
    position: SG
    games: 21
    starts: 0
    minutes: 18.4
    leeway: -2
    OFF: 5 (6)
    DEF: 4 [1]
    2PT: 2-6, 10 (12)
    3PT: 2-5, 11
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 13
  - name: Saben Lee
    position: PG
    games: 23
    starts: 1
    minutes: 15.8
    leeway: 0
    OFF: 3 (2)
    DEF: 5
    2PT: 2-5, 10 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 26
  - name: Kevin Durant
    position: PF
    games: 8
    starts: 8
    minutes: 33.6
    leeway: -5
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 11-12 (7)
    3PT: 2-5, 10
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 39
    usage: 80
  - name: T.J. Warren
    position: SF
    games: 16
    starts: 0
    minutes: 12.3
    leeway: -2
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 10
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 9
  - name: Darius Bazley
    position: C
    games: 7
    starts: 0
    minutes: 8.7
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (9)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9, 12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 31
