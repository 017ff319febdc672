format: 1
for: ptg
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 3.9
home edge: 2.6
swing bonus: -2
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
breaks: 42
players:
  - name: Dillon Brooks
    position: SF
    games: 73
    starts: 73
    minutes: 30.3
    leeway: 1
    OFF: 4 (4)
    DEF: 5 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 38
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 99
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -1
    OFF: 3 (5)
    DEF: 4
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 33
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: -1
    OFF: 4 (4)
    DEF: 5 [2]
    2PT: 2-6 (8)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9, 11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 37
    usage: 56
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 2
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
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
    Stamina: 34
    usage: 57
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [3]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 9
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 0
    OFF: 2 (7)
    DEF: 5 [3]
    2PT: 2-6, 9, 11
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 5
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [2]
    2PT: 2-6, 9, 12
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 22
    usage: 9
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 1
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 8 (9)
    3PT: none
    FT: 2-7
    OR: 1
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
    Stamina: 24
    usage: 11
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: -1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-5, 9
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 19
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: 1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 9, 11 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 7
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 0
    OFF: 4 (8)
    DEF: 5
    2PT: 2-6, 10-11
    3PT: 2-5, 9
    FT: 2-9, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 5
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [2]
    2PT: 2-6, 8, 12
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 8
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: 0
    OFF: 3 (8)
    DEF: 5 [1]
    2PT: 2-6, 9, 11
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 5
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
    Stamina: 16
    usage: 3
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-6 (10)
    3PT: 2-3, 9
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 6
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: 0
    OFF: 4 (2)
    DEF: 5 [1]
    2PT: 2-6, 11 (7)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 11
    usage: 57
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: 0
    OFF: 4 (7)
    DEF: 5 [3]
    2PT: 2-6, 9, 11
    3PT: 2-3, 9
    FT: 2-8, 10
    OR: 3
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 10-12
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 11
    usage: 5
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-5, 8, 12 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 11
      OF/DF: 10, 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 4
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -7
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 47
    usage: 2
