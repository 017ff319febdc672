format: 1
for: ptg
id: BOS08
name: 2007-08 Boston Celtics
season: 2007-08
games: 82
drafted: no
league scoring: 106.3
season margin: 10.3
home edge: 3.6
swing bonus: 0
stays: Sam Cassell (2 of 2)
breaks: 31
players:
  - name: Paul Pierce
    position: SF
    games: 80
    starts: 80
    minutes: 35.9
    leeway: 2
    OFF: 3 (3)
    DEF: 5 [2]
    2PT: 2-5, 12 (7)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 66
  - name: Ray Allen
    position: SG
    games: 73
    starts: 73
    minutes: 35.9
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 42
    usage: 28
  - name: Kevin Garnett
    position: PF
    games: 71
    starts: 71
    minutes: 32.8
    leeway: 1
    OFF: 3
    DEF: 5 [4] 6*
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 74
  - name: Rajon Rondo
    position: PG
    games: 77
    starts: 77
    minutes: 29.9
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 16
  - name: Kendrick Perkins
    position: C
    games: 78
    starts: 78
    minutes: 24.5
    leeway: 1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 29
    usage: 21
  - name: James Posey
    position: PF
    games: 74
    starts: 2
    minutes: 24.6
    leeway: 0
    OFF: 3 (7)
    DEF: 5 [1]
    2PT: 2-5, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 9
  - name: Eddie House
    position: PG
    games: 78
    starts: 2
    minutes: 19
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 19
  - name: Tony Allen
    position: SG
    games: 75
    starts: 11
    minutes: 18.3
    leeway: -1
    OFF: 3 (1)
    DEF: 5 [2]
    2PT: 2-5, 12 (8)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 15
  - name: Glen Davis
    position: C
    games: 69
    starts: 1
    minutes: 13.6
    leeway: 0
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 21
  - name: Leon Powe
    position: C
    games: 56
    starts: 5
    minutes: 14.4
    leeway: 0
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 42
  - name: Brian Scalabrine
    position: PF
    games: 48
    starts: 9
    minutes: 10.7
    leeway: -1
    OFF: 2 (5)
    DEF: 4 [2]
    2PT: 2-4, 8, 11
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 15
    usage: 2
  - name: Sam Cassell
    position: PG
    games: 17
    starts: 1
    minutes: 17.6
    leeway: 1
    OFF: 3 (2)
    DEF: 5 [1]
    2PT: 2-4, 8, 12 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 22
    usage: 44
  - name: P.J. Brown
    position: PF
    games: 18
    starts: 0
    minutes: 11.6
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5 (11)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 3
  - name: Scot Pollard
    position: C
    games: 22
    starts: 0
    minutes: 7.9
    leeway: -1
    OFF: 2
    DEF: 5 [3]
    2PT: 2-5, 10 (6)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 11
    usage: 2
  - name: Gabe Pruitt
    position: PG
    games: 15
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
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
    Stamina: 10
    usage: 24
