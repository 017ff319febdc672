format: 1
for: ptg
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 103.7
season margin: 9.3
home edge: 7
swing bonus: 4
stays: Frank Brickowski (1 of 2), Mychal Thompson (2 of 2)
breaks: 53
players:
  - name: Magic Johnson
    position: PG
    games: 80
    starts: 80
    minutes: 36.3
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: none
    FT: 2-9 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 58
  - name: James Worthy
    position: SF
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 7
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
    Stamina: 40
    usage: 33
  - name: Byron Scott
    position: SG
    games: 82
    starts: 82
    minutes: 33.3
    leeway: -1
    OFF: 4 (1)
    DEF: 3
    2PT: 2-6 (11)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 32
  - name: Kareem Abdul-Jabbar
    position: C
    games: 78
    starts: 78
    minutes: 31.3
    leeway: 3
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 37
    usage: 31
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 2
    minutes: 27.5
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 33
    usage: 22
  - name: A.C. Green
    position: PF
    games: 79
    starts: 72
    minutes: 28.4
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 34
    usage: 17
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 10
    minutes: 19.4
    leeway: 0
    OFF: 1
    DEF: 4 [2]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 12
  - name: Billy Thompson
    position: SF
    games: 59
    starts: 0
    minutes: 12.9
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 10 (11)
    3PT: none
    FT: 2-7, 10
    OR: 4
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 17
    usage: 6
  - name: Mychal Thompson
    position: PF
    games: 33
    starts: 1
    minutes: 20.6
    leeway: 2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5, 7, 10-12
      OF/DF: 6 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 21
  - name: Wes Matthews
    position: PG
    games: 50
    starts: 0
    minutes: 10.6
    leeway: -1
    OFF: 3
    DEF: 2
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 20
  - name: Frank Brickowski
    position: PF
    games: 37
    starts: 0
    minutes: 10.9
    leeway: -2
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (6)
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 9
  - name: Mike Smrek
    position: C
    games: 35
    starts: 3
    minutes: 6.7
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 3
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 10-12
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 10
    usage: 7
  - name: Adrian Branch
    position: SF
    games: 32
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (6)
    3PT: none
    FT: 2-8, 11
    OR: 4
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 10
    usage: 21
