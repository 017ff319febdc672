format: 1
for: ptg
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
breaks: 30
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    OFF: 4 (3)
    DEF: 4
    2PT: 2-6, 8 (9)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 38
    usage: 25
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    OFF: 5 (2)
    DEF: 4 [1]
    2PT: 2-6, 11 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 7-8
      DEF: 6, 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 32
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-6, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 8
      DEF: 10-11
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 21
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (Auto)
    Stamina: 35
    usage: 20
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-5)
    Stamina: 31
    usage: 22
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-7 (10)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5, 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 26
    usage: 16
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 7
      DEF: 6, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 28
    usage: 19
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-5
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 11
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 9-10 (8)
    3PT: 2-4, 10
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 21
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-6, 9 (10)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 27
    usage: 15
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 2
    DR: 5
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 20
    usage: 9
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-6, 8 (9)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 21
    usage: 16
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    OFF: 4 (7)
    DEF: 4 [2]
    2PT: 2-6 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-5)
    Stamina: 24
    usage: 11
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 3
    DR: 7
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5-6, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 12
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-6, 8 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 16
    usage: 13
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 10
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 18
    usage: 17
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-7 (10)
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 3
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (Auto)
    Stamina: 19
    usage: 14
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    OFF: 4 (3)
    DEF: 5 [2]
    2PT: 2-6 (10)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 3
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 15
    usage: 21
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 7
      DEF: 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 15
    usage: 18
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-6, 8 (9)
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 9
    BH:
      Pass: 1-4
      TO: 7
      DEF: 5, 8-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 15
