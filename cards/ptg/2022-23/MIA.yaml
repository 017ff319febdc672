format: 1
for: ptg
id: MIA
name: Miami Heat
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -0.3
home edge: 2.6
swing bonus: -2
stays: Dru Smith (1 of 2), Kevin Love (2 of 2), Dewayne Dedmon (1 of 2), Jamaree Bouyea (1 of 2)
breaks: 27
players:
  - name: Bam Adebayo
    position: C
    games: 75
    starts: 75
    minutes: 34.6
    leeway: 1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 76
  - name: Tyler Herro
    position: SG
    games: 67
    starts: 67
    minutes: 34.9
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-10 (12)
    OR: 0
    DR: 9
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
    Stamina: 41
    usage: 65
  - name: Max Strus
    position: SF
    games: 80
    starts: 33
    minutes: 28.4
    leeway: 0
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 10
  - name: Jimmy Butler
    position: PF
    games: 64
    starts: 64
    minutes: 33.4
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 1
    DR: 5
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
    Stamina: 39
    usage: 99
  - name: Caleb Martin
    position: SF
    games: 71
    starts: 49
    minutes: 29.3
    leeway: -2
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6, 10, 12
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 5
  - name: Gabe Vincent
    position: PG
    games: 68
    starts: 34
    minutes: 25.9
    leeway: 1
    OFF: 3 (6)
    DEF: 4
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 11
  - name: Kyle Lowry
    position: PG
    games: 55
    starts: 44
    minutes: 31.2
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (7)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 8
  - name: Victor Oladipo
    position: SG
    games: 42
    starts: 2
    minutes: 26.3
    leeway: 2
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 31
  - name: Haywood Highsmith
    position: PF
    games: 54
    starts: 11
    minutes: 17.9
    leeway: 1
    OFF: 2 (6)
    DEF: 4 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-6, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 22
    usage: 5
  - name: Duncan Robinson
    position: SF
    games: 42
    starts: 1
    minutes: 16.5
    leeway: 1
    OFF: 4 (8)
    DEF: 3
    2PT: 2-6, 11 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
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
    Stamina: 21
    usage: 20
  - name: Orlando Robinson
    position: C
    games: 31
    starts: 1
    minutes: 13.7
    leeway: 1
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: 2-3
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 2
  - name: Kevin Love
    position: PF
    games: 21
    starts: 17
    minutes: 20
    leeway: 1
    OFF: 3 (7)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 74
  - name: Dewayne Dedmon
    position: C
    games: 30
    starts: 0
    minutes: 11.7
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (8)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 16
    usage: 44
  - name: Jamal Cain
    position: PF
    games: 18
    starts: 0
    minutes: 13.3
    leeway: 0
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-6, 11 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 17
    usage: 14
  - name: Cody Zeller
    position: C
    games: 15
    starts: 2
    minutes: 14.5
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-6 (7)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 19
    usage: 31
  - name: Nikola Jović
    position: PF
    games: 15
    starts: 8
    minutes: 13.6
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-3, 8
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 46
  - name: Omer Yurtseven
    position: C
    games: 9
    starts: 0
    minutes: 9.2
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-6, 10, 12 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 2
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 30
  - name: Udonis Haslem
    position: C
    games: 7
    starts: 1
    minutes: 10.1
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 14
    usage: 21
  - name: Dru Smith
    position: SG
    games: 5
    starts: 1
    minutes: 13.4
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6, 11
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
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
    Stamina: 17
    usage: 3
  - name: Jamaree Bouyea
    position: PG
    games: 4
    starts: 0
    minutes: 16.3
    leeway: -2
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6 (11)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 7
