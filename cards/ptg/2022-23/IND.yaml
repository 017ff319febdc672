format: 1
for: ptg
id: IND
name: Indiana Pacers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -3.2
home edge: 2.6
swing bonus: -2
stays: Terry Taylor (1 of 2), George Hill (2 of 2), Goga Bitadze (1 of 2), Jordan Nwora (2 of 2)
breaks: 64
players:
  - name: Buddy Hield
    position: SF
    games: 80
    starts: 73
    minutes: 31
    leeway: -1
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 31
  - name: Bennedict Mathurin
    position: SG
    games: 78
    starts: 17
    minutes: 28.5
    leeway: -1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-12
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 25
  - name: Andrew Nembhard
    position: SG
    games: 75
    starts: 63
    minutes: 27.6
    leeway: -1
    OFF: 3 (4)
    DEF: 3
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 17
  - name: Tyrese Haliburton
    position: PG
    games: 56
    starts: 56
    minutes: 33.6
    leeway: 1
    OFF: 2 (4)
    DEF: 3 [2]
    2PT: 2-6, 12 (8)
    3PT: 2-4
    FT: 2-9, 12 (11)
    OR: 1
    DR: 8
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
    Stamina: 39
    usage: 93
  - name: Myles Turner
    position: C
    games: 62
    starts: 62
    minutes: 29.4
    leeway: 2
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 35
    usage: 39
  - name: Aaron Nesmith
    position: SF
    games: 73
    starts: 60
    minutes: 24.9
    leeway: 1
    OFF: 4 (6)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 13
  - name: T.J. McConnell
    position: PG
    games: 75
    starts: 6
    minutes: 20.3
    leeway: 1
    OFF: 2 (1)
    DEF: 2 [1]
    2PT: 2-6, 10-11
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 30
  - name: Jalen Smith
    position: C
    games: 68
    starts: 31
    minutes: 18.8
    leeway: -1
    OFF: 4 (4)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 23
    usage: 22
  - name: Oshae Brissett
    position: PF
    games: 65
    starts: 2
    minutes: 16.7
    leeway: -1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4, 10
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-12
      OF/DF: none (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 12
  - name: Isaiah Jackson
    position: C
    games: 63
    starts: 12
    minutes: 16.5
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10-11 (7)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 21
    usage: 11
  - name: Chris Duarte
    position: SF
    games: 46
    starts: 12
    minutes: 19.5
    leeway: 1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 24
  - name: Jordan Nwora
    position: SF
    games: 24
    starts: 11
    minutes: 24.6
    leeway: 2
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 10, 12 (9)
    3PT: 2-5
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 30
    usage: 38
  - name: Terry Taylor
    position: PF
    games: 26
    starts: 2
    minutes: 8.8
    leeway: -1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-6, 8
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 3
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 12
    usage: 3
  - name: Goga Bitadze
    position: C
    games: 21
    starts: 0
    minutes: 9.6
    leeway: -1
    OFF: 2 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (7)
    3PT: 2-3
    FT: 2-6, 8
    OR: 2
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 14
  - name: George Hill
    position: SG
    games: 11
    starts: 1
    minutes: 15.1
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-6, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 11
  - name: James Johnson
    position: PF
    games: 18
    starts: 1
    minutes: 9
    leeway: -1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 19
  - name: Daniel Theis
    position: C
    games: 7
    starts: 1
    minutes: 15.6
    leeway: -1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 20
    usage: 72
  - name: Trevelin Queen
    position: SG
    games: 7
    starts: 0
    minutes: 10
    leeway: 0
    OFF: 3 (6)
    DEF: 5 [4]
    2PT: 2-6, 12
    3PT: 2-3, 9
    FT: 2-9
    OR: 4
    DR: 9
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 8
  - name: Gabe York
    position: SG
    games: 3
    starts: 0
    minutes: 18.7
    leeway: -2
    OFF: 4 (8)
    DEF: 2 [1]
    2PT: 2-6, 11-12 (8)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 31
  - name: Kendall Brown
    position: SG
    games: 6
    starts: 0
    minutes: 6.7
    leeway: -1
    OFF: 3 (1)
    DEF: 2 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 2
