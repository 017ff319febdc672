format: 1
for: ptg
id: OKC
name: Oklahoma City Thunder
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 1.1
home edge: 2.6
swing bonus: -2
stays: Mike Muscala (1 of 2), Eugene Omoruyi (1 of 2), Dario Šarić (2 of 2), Darius Bazley (1 of 2)
breaks: 35
players:
  - name: Shai Gilgeous-Alexander
    position: PG
    games: 68
    starts: 68
    minutes: 35.5
    leeway: 2
    OFF: 4 (1)
    DEF: 5 [2]
    2PT: 2-5, 9, 12 (7)
    3PT: 2-4, 9
    FT: 2-10 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 72
  - name: Josh Giddey
    position: PF
    games: 76
    starts: 76
    minutes: 31.1
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-6
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 89
  - name: Jalen Williams
    position: SG
    games: 75
    starts: 62
    minutes: 30.3
    leeway: 0
    OFF: 4 (3)
    DEF: 5 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 2-(6)
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 7
  - name: Luguentz Dort
    position: SF
    games: 74
    starts: 73
    minutes: 30.7
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 29
  - name: Isaiah Joe
    position: SG
    games: 73
    starts: 10
    minutes: 19.1
    leeway: 1
    OFF: 4 (8)
    DEF: 4 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 13
  - name: Aaron Wiggins
    position: SG
    games: 70
    starts: 14
    minutes: 18.5
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-6, 10-11
    3PT: 2-4, 9
    FT: 2-9
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 6
  - name: Kenrich Williams
    position: PF
    games: 53
    starts: 10
    minutes: 22.8
    leeway: -2
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-6, 9-10
    3PT: 2-4
    FT: 2-6, 10
    OR: 1
    DR: 5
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
    Stamina: 28
    usage: 16
  - name: Tre Mann
    position: PG
    games: 67
    starts: 5
    minutes: 17.7
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-6 (12)
    3PT: 2-4, 9
    FT: 2-8, 12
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 22
    usage: 18
  - name: Jaylin Williams
    position: C
    games: 49
    starts: 36
    minutes: 18.7
    leeway: 1
    OFF: 3 (5)
    DEF: 5 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 27
  - name: Jeremiah Robinson-Earl
    position: PF
    games: 43
    starts: 20
    minutes: 18.9
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-6, 10
    3PT: 2-4
    FT: 2-8, 10
    OR: 2
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 20
  - name: Aleksej Pokusevski
    position: PF
    games: 34
    starts: 25
    minutes: 20.6
    leeway: 0
    OFF: 3 (5)
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 33
  - name: Mike Muscala
    position: C
    games: 43
    starts: 5
    minutes: 14.5
    leeway: 1
    OFF: 4 (7)
    DEF: 5 [3]
    2PT: 2-6 (7)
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
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 19
    usage: 26
  - name: Ousmane Dieng
    position: PF
    games: 39
    starts: 1
    minutes: 14.6
    leeway: 1
    OFF: 4 (6)
    DEF: 5 [2]
    2PT: 2-6, 8
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 17
  - name: Darius Bazley
    position: C
    games: 36
    starts: 1
    minutes: 15.4
    leeway: 1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 10 (7)
    3PT: 2-4
    FT: 2-7
    OR: 0
    DR: 5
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
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 20
    usage: 30
  - name: Lindy Waters III
    position: SG
    games: 41
    starts: 0
    minutes: 13
    leeway: 1
    OFF: 4 (8)
    DEF: 5 [2]
    2PT: 2-6, 9-10
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 9-12
      OF/DF: 6 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 7
  - name: Dario Šarić
    position: C
    games: 20
    starts: 0
    minutes: 13.7
    leeway: -1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-6, 11-12 (7)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 39
  - name: Eugene Omoruyi
    position: SF
    games: 23
    starts: 2
    minutes: 11.8
    leeway: 1
    OFF: 4 (3)
    DEF: 4
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-7, 11
    OR: 3
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 16
    usage: 5
  - name: Olivier Sarr
    position: C
    games: 9
    starts: 1
    minutes: 12.7
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 9 (10)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 17
    usage: 6
  - name: Jared Butler
    position: PG
    games: 6
    starts: 1
    minutes: 12.8
    leeway: -2
    OFF: 4 (4)
    DEF: 5
    2PT: 2-5, 9, 12
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 37
