format: 1
for: ptg
id: ATL
name: Atlanta Hawks
season: 1977-78
games: 82
stays: Ron Behagen (1 of 3)
breaks: 65
players:
  - name: Armond Hill
    position: PG
    games: 82
    starts: 0
    minutes: 30.9
    leeway: 2
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (12)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 11
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 17
  - name: Steve Hawes
    position: PF
    games: 75
    starts: 0
    minutes: 31
    leeway: 3
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 36
    usage: 33
  - name: John Drew
    position: SF
    games: 70
    starts: 0
    minutes: 31.5
    leeway: 2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-6, 11 (12)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 99
  - name: Charlie Criss
    position: PG
    games: 77
    starts: 0
    minutes: 25.1
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 9-10 (12)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 4
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 27
  - name: Eddie Johnson
    position: SG
    games: 79
    starts: 0
    minutes: 23.7
    leeway: 0
    OFF: 2
    DEF: 4
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 28
  - name: Tree Rollins
    position: C
    games: 80
    starts: 0
    minutes: 22.4
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 10 (12)
    3PT: none
    FT: 2-7, 9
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 2
  - name: Ollie Johnson
    position: SF
    games: 82
    starts: 0
    minutes: 20.8
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-9
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 25
    usage: 11
  - name: Tom McMillen
    position: C
    games: 68
    starts: 0
    minutes: 24.8
    leeway: 1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-6, 11 (12)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 30
    usage: 14
  - name: John Brown
    position: SF
    games: 75
    starts: 0
    minutes: 21.3
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (12)
    3PT: none
    FT: 2-9
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 26
    usage: 3
  - name: Tony Robertson
    position: SG
    games: 63
    starts: 0
    minutes: 14.7
    leeway: -1
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 19
    usage: 30
  - name: Ron Behagen
    position: PF
    games: 26
    starts: 0
    minutes: 22
    leeway: 2
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6 (12)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 22
  - name: Ken Charles
    position: SG
    games: 21
    starts: 0
    minutes: 24.8
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (12)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 30
    usage: 27
  - name: Claude Terry
    position: SG
    games: 27
    starts: 0
    minutes: 6.1
    leeway: -1
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5, 10
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 12
      DEF: 5-6, 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 10
    usage: 10
