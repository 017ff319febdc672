format: 1
for: ptg
id: MIL
name: Milwaukee Bucks
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 3.6
home edge: 2.6
swing bonus: -2
stays: Goran Dragić (2 of 2), George Hill (1 of 2), Jordan Nwora (1 of 2), Sandro Mamukelashvili (1 of 2)
breaks: 42
players:
  - name: Brook Lopez
    position: C
    games: 78
    starts: 78
    minutes: 30.4
    leeway: 0
    OFF: 4 (4)
    DEF: 5 [4] 6*
    2PT: 2-6, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 36
    usage: 23
  - name: Jrue Holiday
    position: PG
    games: 67
    starts: 65
    minutes: 32.6
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 2
    DR: 9
    BH:
      Pass: 2-9
      TO: 11-12
      DEF: 10
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 45
  - name: Giannis Antetokounmpo
    position: PF
    games: 63
    starts: 63
    minutes: 32.1
    leeway: 2
    OFF: 5 (1)
    DEF: 5 [3]
    2PT: 2-6, 10, 12 (7)
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9-11
      DEF: 8
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 38
    usage: 99
  - name: Grayson Allen
    position: SG
    games: 72
    starts: 70
    minutes: 27.4
    leeway: -2
    OFF: 3 (7)
    DEF: 5 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 5
  - name: Bobby Portis
    position: PF
    games: 70
    starts: 22
    minutes: 26
    leeway: -1
    OFF: 4 (4)
    DEF: 5 [1]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 31
    usage: 35
  - name: Jevon Carter
    position: PG
    games: 81
    starts: 39
    minutes: 22.3
    leeway: 1
    OFF: 4 (6)
    DEF: 5 [2]
    2PT: 2-5, 8, 12
    3PT: 2-5
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 3
  - name: Pat Connaughton
    position: SF
    games: 61
    starts: 33
    minutes: 23.7
    leeway: 1
    OFF: 3 (8)
    DEF: 5 [2]
    2PT: 2-6, 9, 11
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 10
  - name: Joe Ingles
    position: SF
    games: 46
    starts: 0
    minutes: 22.7
    leeway: 0
    OFF: 3 (8)
    DEF: 5 [1]
    2PT: 2-6, 10, 12
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 28
    usage: 3
  - name: Wesley Matthews
    position: SF
    games: 52
    starts: 0
    minutes: 15.8
    leeway: 1
    OFF: 2 (8)
    DEF: 5 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 6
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
    Stamina: 20
    usage: 5
  - name: Khris Middleton
    position: SF
    games: 33
    starts: 19
    minutes: 24.3
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-9, 11 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 99
  - name: MarJon Beauchamp
    position: SF
    games: 52
    starts: 11
    minutes: 13.5
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 10
  - name: George Hill
    position: PG
    games: 35
    starts: 0
    minutes: 19.1
    leeway: 3
    OFF: 2 (6)
    DEF: 5
    2PT: 2-6, 10 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 4
  - name: Jordan Nwora
    position: SF
    games: 38
    starts: 3
    minutes: 15.7
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [2]
    2PT: 2-5, 10
    3PT: 2-4, 8
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 20
    usage: 9
  - name: A.J. Green
    position: SG
    games: 35
    starts: 1
    minutes: 9.9
    leeway: -1
    OFF: 4 (8)
    DEF: 5
    2PT: 2-5, 9-10
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 14
    usage: 13
  - name: Jae Crowder
    position: PF
    games: 18
    starts: 3
    minutes: 18.9
    leeway: 1
    OFF: 4 (6)
    DEF: 5 [2]
    2PT: 2-6, 10 (11)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 7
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
    Stamina: 23
    usage: 9
  - name: Sandro Mamukelashvili
    position: C
    games: 24
    starts: 0
    minutes: 9
    leeway: 1
    OFF: 3 (6)
    DEF: 5 [3]
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 13
    usage: 7
  - name: Thanasis Antetokounmpo
    position: PF
    games: 37
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 3 (1)
    DEF: 5 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 9
    usage: 3
  - name: Serge Ibaka
    position: C
    games: 16
    starts: 0
    minutes: 11.6
    leeway: 0
    OFF: 3 (3)
    DEF: 5 [4]
    2PT: 2-6 (9)
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 15
    usage: 10
  - name: Meyers Leonard
    position: C
    games: 9
    starts: 2
    minutes: 12.7
    leeway: 0
    OFF: 3 (6)
    DEF: 5
    2PT: 2-6, 11 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 5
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
    Stamina: 17
    usage: 16
  - name: Lindell Wigginton
    position: PG
    games: 7
    starts: 1
    minutes: 12.4
    leeway: -1
    OFF: 3 (5)
    DEF: 5 [3]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 16
    usage: 43
  - name: Goran Dragić
    position: PG
    games: 7
    starts: 0
    minutes: 11.9
    leeway: -1
    OFF: 4 (5)
    DEF: 5
    2PT: 2-5, 9 (11)
    3PT: 2-4, 8
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 9
      DEF: 8, 11-12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 16
    usage: 7
