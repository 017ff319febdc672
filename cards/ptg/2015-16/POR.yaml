format: 1
for: ptg
id: POR
name: Portland Trail Blazers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 0.8
home edge: 2.9
swing bonus: 2
stays: Brian Roberts (2 of 2), Tim Frazier (1 of 2)
breaks: 31
players:
  - name: CJ McCollum
    position: SG
    games: 80
    starts: 80
    minutes: 34.8
    leeway: 1
    OFF: 4 (3)
    DEF: 4
    2PT: 2-5, 8, 12
    3PT: 2-5
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 46
  - name: Damian Lillard
    position: PG
    games: 75
    starts: 75
    minutes: 35.7
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 10 (6)
    3PT: 2-4, 8
    FT: 2-9, 11 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 42
    usage: 56
  - name: Al-Farouq Aminu
    position: SF
    games: 82
    starts: 82
    minutes: 28.5
    leeway: -1
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 8 (11)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 8
  - name: Allen Crabbe
    position: SG
    games: 81
    starts: 8
    minutes: 26
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 11-12
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 31
    usage: 13
  - name: Mason Plumlee
    position: C
    games: 82
    starts: 82
    minutes: 25.4
    leeway: -1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 30
  - name: Ed Davis
    position: PF
    games: 81
    starts: 0
    minutes: 20.8
    leeway: 1
    OFF: 1
    DEF: 4 [3]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 7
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
    Stamina: 25
    usage: 45
  - name: Maurice Harkless
    position: SF
    games: 78
    starts: 14
    minutes: 18.7
    leeway: 1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-6, 12 (9)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 13
  - name: Gerald Henderson
    position: SG
    games: 72
    starts: 0
    minutes: 19.9
    leeway: 1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 19
  - name: Meyers Leonard
    position: PF
    games: 61
    starts: 10
    minutes: 21.9
    leeway: 1
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-6, 10-11
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 27
    usage: 20
  - name: Noah Vonleh
    position: PF
    games: 78
    starts: 56
    minutes: 15.1
    leeway: 2
    OFF: 2 (2)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-3
    FT: 2-8, 12
    OR: 2
    DR: 7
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 8
  - name: Tim Frazier
    position: PG
    games: 35
    starts: 1
    minutes: 7.8
    leeway: -1
    OFF: 3 (3)
    DEF: 5
    2PT: 2-5, 11-12 (10)
    3PT: 2-3, 9
    FT: 2-7, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-(4-5)
      TO: 6, 8
      DEF: 7, 12
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 2
  - name: Pat Connaughton
    position: SG
    games: 34
    starts: 0
    minutes: 4.2
    leeway: -1
    OFF: 4 (5)
    DEF: 4
    2PT: 2-5, 10, 12
    3PT: 2-4
    FT: 2-8, 10
    OR: 3
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 8
    usage: 3
  - name: Brian Roberts
    position: PG
    games: 21
    starts: 0
    minutes: 6.5
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 10
    usage: 15
  - name: Chris Kaman
    position: C
    games: 16
    starts: 2
    minutes: 7
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-6
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 11
    usage: 45
  - name: Luis Montero
    position: SG
    games: 12
    starts: 0
    minutes: 3.5
    leeway: -1
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-5
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 6, 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 7
    usage: 6
  - name: Cliff Alexander
    position: PF
    games: 8
    starts: 0
    minutes: 4.5
    leeway: -1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 8
    usage: 9
