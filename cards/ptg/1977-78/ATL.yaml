format: 1
for: ptg
id: ATL
name: Atlanta Hawks
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -0.1
home edge: 6.5
swing bonus: 6
stays: Ron Behagen (1 of 3)
breaks: 27
players:
  - name: Armond Hill
    position: PG
    games: 82
    starts: 0
    minutes: 30.9
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 11
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 36
    usage: 22
  - name: Steve Hawes
    position: PF
    games: 75
    starts: 0
    minutes: 31
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 34
  - name: John Drew
    position: SF
    games: 70
    starts: 0
    minutes: 31.5
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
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
    leeway: -2
    OFF: 3
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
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
    usage: 33
  - name: Eddie Johnson
    position: SG
    games: 79
    starts: 0
    minutes: 23.7
    leeway: 0
    OFF: 3
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 21
  - name: Tree Rollins
    position: C
    games: 80
    starts: 0
    minutes: 22.4
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 12
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 7
  - name: Ollie Johnson
    position: SF
    games: 82
    starts: 0
    minutes: 20.8
    leeway: 1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-9
    OR: 1
    DR: 7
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
    Stamina: 25
    usage: 22
  - name: Tom McMillen
    position: C
    games: 68
    starts: 0
    minutes: 24.8
    leeway: 1
    OFF: 3
    DEF: 3
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 30
    usage: 23
  - name: John Brown
    position: SF
    games: 75
    starts: 0
    minutes: 21.3
    leeway: 1
    OFF: 2
    DEF: 3
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-9
    OR: 3
    DR: 7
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
    Stamina: 26
    usage: 13
  - name: Tony Robertson
    position: SG
    games: 63
    starts: 0
    minutes: 14.7
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 23
  - name: Ron Behagen
    position: PF
    games: 26
    starts: 0
    minutes: 22
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 27
    usage: 27
  - name: Ken Charles
    position: SG
    games: 21
    starts: 0
    minutes: 24.8
    leeway: -2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 11 (9)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 3
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 41
  - name: Claude Terry
    position: SG
    games: 27
    starts: 0
    minutes: 6.1
    leeway: -1
    OFF: 4
    DEF: 2
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 10
    usage: 17
