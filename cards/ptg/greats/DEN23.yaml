format: 1
for: ptg
id: DEN23
name: 2022-23 Denver Nuggets
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 3.3
home edge: 2.6
swing bonus: -2
stays: Bones Hyland (1 of 2), Davon Reed (1 of 2), Reggie Jackson (2 of 2), Thomas Bryant (2 of 2)
breaks: 34
players:
  - name: Kentavious Caldwell-Pope
    position: SG
    games: 76
    starts: 76
    minutes: 31.3
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-6, 10
    3PT: 2-4, 8
    FT: 2-8, 10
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
    Stamina: 37
    usage: 5
  - name: Nikola Jokić
    position: C
    games: 69
    starts: 69
    minutes: 33.7
    leeway: 0
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-6, 9 (7)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 97
  - name: Bruce Brown
    position: SF
    games: 80
    starts: 31
    minutes: 28.5
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: 2-4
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 23
  - name: Jamal Murray
    position: PG
    games: 65
    starts: 65
    minutes: 32.8
    leeway: -1
    OFF: 3 (4)
    DEF: 4
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 58
  - name: Aaron Gordon
    position: PF
    games: 68
    starts: 68
    minutes: 30.2
    leeway: -2
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-6, 11 (7)
    3PT: 2-4, 9
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 51
  - name: Michael Porter Jr.
    position: SF
    games: 62
    starts: 62
    minutes: 29
    leeway: -2
    OFF: 5 (6)
    DEF: 3 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-5, 9
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-5
      TO: 8
      DEF: 6-7, 10-12
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 23
  - name: Christian Braun
    position: SG
    games: 76
    starts: 6
    minutes: 15.5
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-6, 10, 12
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 3
    DR: 9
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
    Stamina: 20
    usage: 2
  - name: Jeff Green
    position: PF
    games: 56
    starts: 4
    minutes: 19.5
    leeway: 2
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-3, 8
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 24
    usage: 28
  - name: Vlatko Čančar
    position: PF
    games: 60
    starts: 9
    minutes: 14.8
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 18
  - name: Bones Hyland
    position: PG
    games: 42
    starts: 1
    minutes: 19.5
    leeway: 2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 8 (11)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 38
  - name: Zeke Nnaji
    position: PF
    games: 53
    starts: 5
    minutes: 13.7
    leeway: 0
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-7, 10 (11)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 4
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 8
  - name: DeAndre Jordan
    position: C
    games: 39
    starts: 8
    minutes: 15
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-7, 11 (9)
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 6
  - name: Ish Smith
    position: PG
    games: 43
    starts: 0
    minutes: 9.3
    leeway: -1
    OFF: 2 (1)
    DEF: 3 [2]
    2PT: 2-5, 11
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 18
  - name: Reggie Jackson
    position: PG
    games: 16
    starts: 2
    minutes: 19.9
    leeway: 1
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 10
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 25
    usage: 11
  - name: Davon Reed
    position: SG
    games: 35
    starts: 1
    minutes: 9
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-4, 8 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 6
  - name: Thomas Bryant
    position: C
    games: 18
    starts: 1
    minutes: 11.4
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-5, 7, 9-12
      OF/DF: 6 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 15
    usage: 7
  - name: Peyton Watson
    position: SG
    games: 23
    starts: 2
    minutes: 8.1
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-6, 12 (11)
    3PT: 2-4, 8
    FT: 2-7, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 12
    usage: 16
  - name: Jack White
    position: SF
    games: 17
    starts: 0
    minutes: 3.9
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-5, 8, 12 (10)
    3PT: 2-4
    FT: 2-8
    OR: 3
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
    Stamina: 7
    usage: 3
