format: 1
for: ptg
id: MEM
name: Memphis Grizzlies
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 3.9
home edge: 2.2
stays: Danny Green (1 of 2), Luke Kennard (2 of 2)
breaks: 41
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
    usage: 52
  - name: Ja Morant
    position: PG
    games: 61
    starts: 59
    minutes: 31.9
    leeway: 0
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 37
    usage: 99
  - name: Tyus Jones
    position: PG
    games: 80
    starts: 22
    minutes: 24.3
    leeway: -1
    OFF: 3 (5)
    DEF: 5 [1]
    2PT: 2-6, 11 (12)
    3PT: 2-4, 9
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
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 29
    usage: 34
  - name: Desmond Bane
    position: SG
    games: 58
    starts: 58
    minutes: 31.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-5
    FT: 2-9, 11 (12)
    OR: 1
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
    Stamina: 37
    usage: 48
  - name: Jaren Jackson Jr.
    position: C
    games: 63
    starts: 63
    minutes: 28.4
    leeway: 1
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-6, 11-12 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 74
  - name: Santi Aldama
    position: PF
    games: 77
    starts: 20
    minutes: 21.8
    leeway: 0
    OFF: 4 (6)
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 12
  - name: John Konchar
    position: SF
    games: 72
    starts: 23
    minutes: 20.8
    leeway: 0
    OFF: 2 (7)
    DEF: 5 [2]
    2PT: 2-6, 10-11
    3PT: 2-3, 8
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
    Stamina: 25
    usage: 3
  - name: David Roddy
    position: PF
    games: 70
    starts: 4
    minutes: 18
    leeway: 0
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-6, 10-11 (12)
    3PT: 2-4, 10
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 11
  - name: Xavier Tillman Sr.
    position: C
    games: 61
    starts: 29
    minutes: 19.3
    leeway: 1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-6, 8, 11 (10)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 24
    usage: 3
  - name: Steven Adams
    position: C
    games: 42
    starts: 42
    minutes: 27
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 9
    3PT: none
    FT: 2-5, 9
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 14
  - name: Brandon Clarke
    position: PF
    games: 56
    starts: 8
    minutes: 19.5
    leeway: 0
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
    usage: 9
  - name: Luke Kennard
    position: SG
    games: 24
    starts: 3
    minutes: 24.6
    leeway: 0
    OFF: 4 (8)
    DEF: 3
    2PT: 2-6, 11 (12)
    3PT: 2-5, 8
    FT: 2-9, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 30
    usage: 4
  - name: Ziaire Williams
    position: SF
    games: 37
    starts: 4
    minutes: 15.2
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [2]
    2PT: 2-6, 8
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 11
  - name: Jake LaRavia
    position: PF
    games: 35
    starts: 0
    minutes: 11.8
    leeway: -1
    OFF: 3 (8)
    DEF: 4 [1]
    2PT: 2-6, 10-11
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 6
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 2
  - name: Kennedy Chandler
    position: PG
    games: 36
    starts: 0
    minutes: 7.8
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [3]
    2PT: 2-6
    3PT: 2-3, 8
    FT: 2-7
    OR: 2
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 11
    usage: 2
  - name: Kenneth Lofton Jr.
    position: PF
    games: 24
    starts: 1
    minutes: 7.3
    leeway: -1
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 11-12 (7)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 81
  - name: Vince Williams Jr.
    position: SG
    games: 15
    starts: 1
    minutes: 7
    leeway: -1
    OFF: 4 (7)
    DEF: 5 [3]
    2PT: 2-6, 9, 11
    3PT: 2-4
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 4
  - name: Danny Green
    position: SG
    games: 3
    starts: 0
    minutes: 14.3
    leeway: -2
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 18
    usage: 2
  - name: Jacob Gilyard
    position: PG
    games: 1
    starts: 0
    minutes: 41
    leeway: -8
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 8, 11 (12)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 47
    usage: 2
