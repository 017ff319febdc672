format: 1
for: ptg
id: CHI93
name: 1992-93 Chicago Bulls
season: 1992-93
games: 82
drafted: no
league scoring: 104.1
season margin: 6.3
home edge: 4.1
swing bonus: 0
stays: Darrell Walker (2 of 2), Ed Nealy (2 of 2), Joe Courtney (1 of 2)
breaks: 25
players:
  - name: Scottie Pippen
    position: SF
    games: 81
    starts: 81
    minutes: 38.6
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 45
    usage: 71
  - name: Michael Jordan
    position: SG
    games: 78
    starts: 78
    minutes: 39.3
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 45
    usage: 96
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 35.6
    leeway: 2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 7
    BH:
      Pass: 2-8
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
    usage: 11
  - name: B.J. Armstrong
    position: PG
    games: 82
    starts: 74
    minutes: 30.4
    leeway: -1
    OFF: 3 (1)
    DEF: 4
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 36
    usage: 20
  - name: Scott Williams
    position: PF
    games: 71
    starts: 5
    minutes: 19.3
    leeway: -1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 11
  - name: Bill Cartwright
    position: C
    games: 63
    starts: 63
    minutes: 19.9
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 9 (12)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 24
    usage: 11
  - name: Stacey King
    position: C
    games: 76
    starts: 3
    minutes: 13.9
    leeway: 1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 4
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 53
  - name: John Paxson
    position: PG
    games: 59
    starts: 8
    minutes: 17.5
    leeway: 0
    OFF: 3 (2)
    DEF: 4
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 22
    usage: 2
  - name: Rodney McCray
    position: SF
    games: 64
    starts: 5
    minutes: 15.9
    leeway: 0
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 20
    usage: 4
  - name: Will Perdue
    position: C
    games: 72
    starts: 16
    minutes: 13.9
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 18
    usage: 16
  - name: Trent Tucker
    position: SG
    games: 69
    starts: 0
    minutes: 13.2
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-6, 9 (11)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 7
  - name: Darrell Walker
    position: PG
    games: 28
    starts: 0
    minutes: 13.1
    leeway: 0
    OFF: 2
    DEF: 4
    2PT: 2-5, 11
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 2
  - name: Corey Williams
    position: PG
    games: 35
    starts: 0
    minutes: 6.9
    leeway: -1
    OFF: 3
    DEF: 5 [1]
    2PT: 2-4, 8, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 4
    DR: 6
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
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 17
  - name: Ed Nealy
    position: PF
    games: 11
    starts: 0
    minutes: 7.2
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-6 (10)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 15
  - name: Joe Courtney
    position: PF
    games: 5
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 3
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 6
  - name: Jo Jo English
    position: SG
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (12)
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 3
  - name: Ricky Blanton
    position: SF
    games: 2
    starts: 0
    minutes: 6.5
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 10
    usage: 39
