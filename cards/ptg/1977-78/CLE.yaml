format: 1
for: ptg
id: CLE
name: Cleveland Cavaliers
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 0.5
home edge: 6.5
swing bonus: 6
stays: Eddie Jordan (1 of 2)
breaks: 31
players:
  - name: Jim Chones
    position: C
    games: 82
    starts: 0
    minutes: 35.4
    leeway: 2
    OFF: 4
    DEF: 4 [2]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 41
    usage: 22
  - name: Campy Russell
    position: SF
    games: 72
    starts: 0
    minutes: 35
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 41
    usage: 99
  - name: Foots Walker
    position: PG
    games: 81
    starts: 0
    minutes: 30.8
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 11 (8)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 36
    usage: 22
  - name: Austin Carr
    position: SG
    games: 82
    starts: 0
    minutes: 26.7
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 24
  - name: Elmore Smith
    position: C
    games: 81
    starts: 0
    minutes: 24.6
    leeway: 0
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8
      DEF: 6-7, 10-12
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 23
  - name: Jim Brewer
    position: PF
    games: 80
    starts: 0
    minutes: 22.5
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-6, 11
    OR: 2
    DR: 8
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
    Stamina: 27
    usage: 5
  - name: Walt Frazier
    position: PG
    games: 51
    starts: 0
    minutes: 32.6
    leeway: 0
    OFF: 4
    DEF: 2
    2PT: 2-6 (11)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 38
    usage: 22
  - name: Bingo Smith
    position: SG
    games: 82
    starts: 0
    minutes: 19.3
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 24
    usage: 48
  - name: John Lambert
    position: PF
    games: 76
    starts: 0
    minutes: 14.1
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-7
    OR: 3
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 3
  - name: Terry Furlow
    position: SG
    games: 53
    starts: 0
    minutes: 15.6
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8, 12 (11)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 20
    usage: 60
  - name: Dick Snyder
    position: SG
    games: 58
    starts: 0
    minutes: 11.4
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (12)
    3PT: none
    FT: 2-9, 12
    OR: 0
    DR: 6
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
    Stamina: 15
    usage: 46
  - name: Eddie Jordan
    position: PG
    games: 22
    starts: 0
    minutes: 7.8
    leeway: 1
    OFF: 3
    DEF: 5
    2PT: 2-5, 10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 11
    usage: 14
