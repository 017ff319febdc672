format: 1
for: ptg
id: CLE16
name: 2015-16 Cleveland Cavaliers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 6
home edge: 2.9
swing bonus: 2
stays: Anderson Varejão (1 of 2), Channing Frye (2 of 2), Jared Cunningham (1 of 2), Jordan McRae (2 of 2)
breaks: 30
players:
  - name: LeBron James
    position: SF
    games: 76
    starts: 76
    minutes: 35.6
    leeway: 0
    OFF: 3 (2)
    DEF: 5 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 41
    usage: 99
  - name: Kevin Love
    position: PF
    games: 77
    starts: 77
    minutes: 31.5
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 34
  - name: J.R. Smith
    position: SG
    games: 77
    starts: 77
    minutes: 30.7
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [1]
    2PT: 2-5, 8
    3PT: 2-5
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 8
  - name: Tristan Thompson
    position: PF
    games: 82
    starts: 34
    minutes: 27.7
    leeway: 1
    OFF: 1
    DEF: 5 [3]
    2PT: 2-5, 8, 10 (7)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 33
    usage: 34
  - name: Matthew Dellavedova
    position: PG
    games: 76
    starts: 14
    minutes: 24.6
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 10-11
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 7
  - name: Kyrie Irving
    position: PG
    games: 53
    starts: 53
    minutes: 31.5
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-9, 11 (12)
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 77
  - name: Richard Jefferson
    position: SF
    games: 74
    starts: 5
    minutes: 17.9
    leeway: 1
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-6, 10 (12)
    3PT: 2-4, 9
    FT: 2-7, 10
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 8
  - name: Timofey Mozgov
    position: C
    games: 76
    starts: 48
    minutes: 17.4
    leeway: 1
    OFF: 3
    DEF: 5 [3]
    2PT: 2-6, 9
    3PT: none
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 22
    usage: 7
  - name: Iman Shumpert
    position: SG
    games: 54
    starts: 5
    minutes: 24.4
    leeway: 2
    OFF: 3 (5)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 2
  - name: Mo Williams
    position: PG
    games: 41
    starts: 14
    minutes: 18.2
    leeway: 1
    OFF: 3 (3)
    DEF: 5
    2PT: 2-5, 8, 12
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 23
    usage: 36
  - name: James Jones
    position: SF
    games: 48
    starts: 0
    minutes: 9.6
    leeway: 0
    OFF: 4 (7)
    DEF: 5 [3]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 10
  - name: Channing Frye
    position: C
    games: 26
    starts: 3
    minutes: 17.2
    leeway: 2
    OFF: 4 (7)
    DEF: 5 [2]
    2PT: 2-6, 10-11
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 22
    usage: 31
  - name: Jared Cunningham
    position: SG
    games: 40
    starts: 3
    minutes: 8.9
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-4, 6 (8)
    3PT: 2-4
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 10
  - name: Anderson Varejão
    position: C
    games: 31
    starts: 0
    minutes: 10
    leeway: -1
    OFF: 2
    DEF: 5 [2]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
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
    Stamina: 14
    usage: 9
  - name: Jordan McRae
    position: PG
    games: 15
    starts: 1
    minutes: 7.5
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-5, 11-12 (8)
    3PT: 2-5
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 11-12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1)
    Stamina: 11
    usage: 42
  - name: Sasha Kaun
    position: C
    games: 25
    starts: 0
    minutes: 3.8
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 7
    usage: 2
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 42
    leeway: -7
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 10
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 48
    usage: 13
  - name: Joe Harris
    position: SG
    games: 5
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 6
    usage: 6
