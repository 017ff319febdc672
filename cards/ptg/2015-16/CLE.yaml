format: 1
for: ptg
id: CLE
name: Cleveland Cavaliers
season: 2015-16
games: 82
breaks: 4
drafted: no
players:
  - name: LeBron James
    position: SF
    games: 76
    starts: 76
    minutes: 35.6
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 41
    usage: 78
  - name: Kevin Love
    position: PF
    games: 77
    starts: 77
    minutes: 31.5
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 37
    usage: 45
  - name: J.R. Smith
    position: SG
    games: 77
    starts: 77
    minutes: 30.7
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 27
  - name: Tristan Thompson
    position: PF
    games: 82
    starts: 34
    minutes: 27.7
    OFF: 3
    DEF: 5 [2]
    2PT: 2-6, 9
    3PT: none
    FT: 2-7, 12
    OR: 3
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-4)
    Stamina: 33
    usage: 1
  - name: Matthew Dellavedova
    position: PG
    games: 76
    starts: 14
    minutes: 24.6
    OFF: 3 (4)
    DEF: 4
    2PT: 2-5
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 30
    usage: 10
  - name: Kyrie Irving
    position: PG
    games: 53
    starts: 53
    minutes: 31.5
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-6
    3PT: 2-4, 9
    FT: 2-9, 11 (12)
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 37
    usage: 50
  - name: Richard Jefferson
    position: SF
    games: 74
    starts: 5
    minutes: 17.9
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 22
    usage: 8
  - name: Timofey Mozgov
    position: C
    games: 76
    starts: 48
    minutes: 17.4
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-4)
    Stamina: 22
    usage: 8
  - name: Iman Shumpert
    position: SG
    games: 54
    starts: 5
    minutes: 24.4
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 3
  - name: Mo Williams
    position: PG
    games: 41
    starts: 14
    minutes: 18.2
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-6
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-5)
    Stamina: 23
    usage: 15
  - name: James Jones
    position: SF
    games: 48
    starts: 0
    minutes: 9.6
    OFF: 3 (7)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 13
    usage: 21
  - name: Channing Frye
    position: C
    games: 26
    starts: 3
    minutes: 17.2
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-6
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 22
    usage: 18
  - name: Jared Cunningham
    position: SG
    games: 40
    starts: 3
    minutes: 8.9
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 13
    usage: 11
  - name: Anderson Varejão
    position: C
    games: 31
    starts: 0
    minutes: 10
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (Auto)
    Stamina: 14
    usage: 5
  - name: Jordan McRae
    position: PG
    games: 15
    starts: 1
    minutes: 7.5
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-3)
    Stamina: 11
    usage: 26
  - name: Sasha Kaun
    position: C
    games: 25
    starts: 0
    minutes: 3.8
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9
    3PT: none
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (Auto)
    Stamina: 7
    usage: 4
  - name: Dahntay Jones
    position: SF
    games: 1
    starts: 0
    minutes: 42
    OFF: 3 (1)
    DEF: 5 [3]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 48
    usage: 20
  - name: Joe Harris
    position: SG
    games: 5
    starts: 0
    minutes: 3
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 6
    usage: 5
