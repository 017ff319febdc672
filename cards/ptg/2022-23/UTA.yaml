format: 1
for: ptg
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -0.9
home edge: 2.6
swing bonus: -2
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
breaks: 41
players:
  - name: Lauri Markkanen
    position: PF
    games: 66
    starts: 66
    minutes: 34.4
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 12 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 40
    usage: 71
  - name: Jordan Clarkson
    position: SG
    games: 61
    starts: 61
    minutes: 32.6
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 38
    usage: 45
  - name: Kelly Olynyk
    position: C
    games: 68
    starts: 68
    minutes: 28.6
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 35
  - name: Walker Kessler
    position: C
    games: 74
    starts: 40
    minutes: 23
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 8, 10 (9)
    3PT: none
    FT: 2-6, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 28
    usage: 8
  - name: Malik Beasley
    position: SG
    games: 55
    starts: 13
    minutes: 26.8
    leeway: 2
    OFF: 5 (7)
    DEF: 2 [1]
    2PT: 2-6, 11
    3PT: 2-5, 11
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 18
  - name: Talen Horton-Tucker
    position: SG
    games: 65
    starts: 20
    minutes: 20.2
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 60
  - name: Mike Conley
    position: PG
    games: 43
    starts: 42
    minutes: 29.7
    leeway: 3
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 10, 12 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 15
  - name: Jarred Vanderbilt
    position: PF
    games: 52
    starts: 41
    minutes: 24.1
    leeway: 3
    OFF: 2 (2)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 15
  - name: Ochai Agbaji
    position: SG
    games: 59
    starts: 22
    minutes: 20.5
    leeway: -1
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-6, 11-12
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 25
    usage: 9
  - name: Collin Sexton
    position: PG
    games: 48
    starts: 15
    minutes: 23.9
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 29
    usage: 28
  - name: Rudy Gay
    position: PF
    games: 56
    starts: 0
    minutes: 14.6
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4
    FT: 2-9
    OR: 0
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 27
  - name: Simone Fontecchio
    position: SF
    games: 52
    starts: 6
    minutes: 14.7
    leeway: -1
    OFF: 5 (6)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (11)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 4
    BH:
      Pass: 2-6
      TO: 8-10
      DEF: 7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 15
  - name: Kris Dunn
    position: PG
    games: 22
    starts: 3
    minutes: 25.8
    leeway: 2
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 20
  - name: Nickeil Alexander-Walker
    position: SG
    games: 36
    starts: 3
    minutes: 14.7
    leeway: 2
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 24
  - name: Udoka Azubuike
    position: C
    games: 36
    starts: 4
    minutes: 10
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-7, 10, 12 (9)
    3PT: none
    FT: 2-6, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 14
    usage: 4
  - name: Juan Toscano-Anderson
    position: SF
    games: 22
    starts: 2
    minutes: 15.2
    leeway: -3
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8, 11
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 2
  - name: Damian Jones
    position: C
    games: 19
    starts: 0
    minutes: 15.8
    leeway: -2
    OFF: 1 (4)
    DEF: 4 [3]
    2PT: 2-6, 8, 10
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 20
    usage: 19
  - name: Johnny Juzang
    position: SG
    games: 18
    starts: 0
    minutes: 12.9
    leeway: -2
    OFF: 5 (7)
    DEF: 4 [2]
    2PT: 2-6, 11
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-3
      TO: 4
      DEF: 5-7, 9-12
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 17
    usage: 15
  - name: Luka Šamanić
    position: PF
    games: 7
    starts: 4
    minutes: 23
    leeway: -2
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 10
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 41
  - name: Leandro Bolmaro
    position: SF
    games: 14
    starts: 0
    minutes: 4.9
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 10-11
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 3
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 8
    usage: 4
  - name: Micah Potter
    position: PF
    games: 7
    starts: 0
    minutes: 7.4
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 9
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 9
  - name: Jarrell Brantley
    position: PF
    games: 4
    starts: 0
    minutes: 9.8
    leeway: -1
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 10, 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 14
    usage: 45
  - name: Frank Jackson
    position: PG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 4
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 8
    usage: 6
