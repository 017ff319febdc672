format: 1
for: ptg
id: BOS
name: Boston Celtics
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 3.2
home edge: 2.9
swing bonus: 2
stays: David Lee (1 of 2)
breaks: 45
players:
  - name: Isaiah Thomas
    position: PG
    games: 82
    starts: 79
    minutes: 32.2
    leeway: 0
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 10 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 84
  - name: Avery Bradley
    position: SG
    games: 76
    starts: 72
    minutes: 33.4
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 10 (11)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 25
  - name: Jae Crowder
    position: SF
    games: 73
    starts: 73
    minutes: 31.6
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 25
  - name: Evan Turner
    position: SG
    games: 81
    starts: 12
    minutes: 28
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-5, 8, 10 (11)
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 33
    usage: 21
  - name: Jared Sullinger
    position: PF
    games: 81
    starts: 73
    minutes: 23.6
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (10)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 1
    DR: 8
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
    Stamina: 29
    usage: 24
  - name: Amir Johnson
    position: PF
    games: 79
    starts: 76
    minutes: 22.8
    leeway: 0
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-6, 8, 12
    3PT: 2-3
    FT: 2-7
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 12
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 10
    minutes: 27.3
    leeway: 2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 5
  - name: Kelly Olynyk
    position: C
    games: 69
    starts: 8
    minutes: 20.2
    leeway: 1
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 9-10 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 85
  - name: Jonas Jerebko
    position: PF
    games: 78
    starts: 0
    minutes: 15.1
    leeway: 0
    OFF: 3 (5)
    DEF: 5 [3]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 6
  - name: Tyler Zeller
    position: C
    games: 60
    starts: 3
    minutes: 11.8
    leeway: 1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8, 12 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 16
    usage: 25
  - name: David Lee
    position: PF
    games: 30
    starts: 4
    minutes: 15.7
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 46
  - name: R.J. Hunter
    position: SG
    games: 36
    starts: 0
    minutes: 8.8
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [1]
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-4
      TO: 5
      DEF: 7-12
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 3
  - name: Terry Rozier
    position: PG
    games: 39
    starts: 0
    minutes: 8
    leeway: 0
    OFF: 3 (3)
    DEF: 4
    2PT: 2-4, 8, 12
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 4
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 12
    usage: 5
  - name: James Young
    position: SG
    games: 29
    starts: 0
    minutes: 6.9
    leeway: 0
    OFF: 2 (7)
    DEF: 4
    2PT: 2-5, 8, 11
    3PT: 2-3
    FT: 2-7
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 10
    usage: 3
  - name: Jordan Mickey
    position: PF
    games: 16
    starts: 0
    minutes: 3.6
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 7
    usage: 10
  - name: Coty Clarke
    position: SF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (12)
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 7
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
    Stamina: 5
    usage: 78
