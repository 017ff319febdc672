format: 1
for: ptg
id: SEA96
name: 1995-96 Seattle SuperSonics
season: 1995-96
games: 82
drafted: no
league scoring: 104.5
season margin: 7.8
home edge: 4
swing bonus: 3
breaks: 42
players:
  - name: Gary Payton
    position: PG
    games: 81
    starts: 81
    minutes: 39
    leeway: 2
    OFF: 3 (2)
    DEF: 4
    2PT: 2-6, 12 (10)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 6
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
    usage: 22
  - name: Hersey Hawkins
    position: SG
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 1
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 6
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
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 40
    usage: 21
  - name: Shawn Kemp
    position: PF
    games: 79
    starts: 76
    minutes: 33.3
    leeway: 3
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 99
  - name: Detlef Schrempf
    position: SF
    games: 63
    starts: 60
    minutes: 34.9
    leeway: 4
    OFF: 3 (2)
    DEF: 2
    2PT: 2-5, 9 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 62
  - name: Sam Perkins
    position: PF
    games: 82
    starts: 20
    minutes: 26.5
    leeway: 0
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 22
  - name: Vincent Askew
    position: SG
    games: 69
    starts: 2
    minutes: 25
    leeway: 0
    OFF: 2 (2)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 19
  - name: Ervin Johnson
    position: C
    games: 81
    starts: 60
    minutes: 18.8
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (10)
    3PT: none
    FT: 2-7, 10
    OR: 0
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 19
  - name: Nate McMillan
    position: PG
    games: 55
    starts: 14
    minutes: 22.9
    leeway: 1
    OFF: 2 (6)
    DEF: 2 [1]
    2PT: 2-5, 8, 12
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 2
  - name: Frank Brickowski
    position: C
    games: 63
    starts: 8
    minutes: 15.7
    leeway: 1
    OFF: 2 (3)
    DEF: 3
    2PT: 2-5, 8, 10
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 43
  - name: David Wingate
    position: SG
    games: 60
    starts: 3
    minutes: 11.6
    leeway: 0
    OFF: 3 (2)
    DEF: 4
    2PT: 2-5, 9, 11
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 5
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
    Stamina: 16
    usage: 23
  - name: Eric Snow
    position: PG
    games: 43
    starts: 1
    minutes: 9
    leeway: -1
    OFF: 2 (1)
    DEF: 3
    2PT: 2-5, 9, 11
    3PT: 2-3, 8
    FT: 2-7, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 15
  - name: Steve Scheffler
    position: C
    games: 35
    starts: 2
    minutes: 5.2
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-6, 8
    OR: 1
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 3
  - name: Sherell Ford
    position: SF
    games: 28
    starts: 1
    minutes: 5
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 3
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
    Stamina: 8
    usage: 59
