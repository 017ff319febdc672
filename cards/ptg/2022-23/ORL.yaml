format: 1
for: ptg
id: ORL
name: Orlando Magic
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -2.6
home edge: 2.6
swing bonus: -2
stays: R.J. Hampton (1 of 2), Goga Bitadze (2 of 2), Mo Bamba (1 of 2), Terrence Ross (1 of 2)
breaks: 41
players:
  - name: Franz Wagner
    position: SF
    games: 80
    starts: 80
    minutes: 32.6
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 84
  - name: Paolo Banchero
    position: PF
    games: 72
    starts: 72
    minutes: 33.8
    leeway: 0
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 88
  - name: Markelle Fultz
    position: PG
    games: 60
    starts: 60
    minutes: 29.6
    leeway: -1
    OFF: 3 (1)
    DEF: 4 [1]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4
    FT: 2-8, 11
    OR: 3
    DR: 8
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 14
  - name: Wendell Carter Jr.
    position: C
    games: 57
    starts: 54
    minutes: 29.6
    leeway: 1
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 81
  - name: Cole Anthony
    position: PG
    games: 60
    starts: 4
    minutes: 25.9
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 31
    usage: 9
  - name: Bol Bol
    position: PF
    games: 70
    starts: 33
    minutes: 21.5
    leeway: 1
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-6, 8, 10 (12)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 35
  - name: Jalen Suggs
    position: SG
    games: 53
    starts: 19
    minutes: 23.5
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 14
  - name: Gary Harris
    position: SG
    games: 48
    starts: 42
    minutes: 24.7
    leeway: -1
    OFF: 3 (8)
    DEF: 3 [1]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 6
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
    Stamina: 30
    usage: 3
  - name: Moritz Wagner
    position: C
    games: 57
    starts: 18
    minutes: 19.5
    leeway: 1
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-6, 10-11 (7)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 84
  - name: Terrence Ross
    position: SG
    games: 42
    starts: 9
    minutes: 22.5
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-6, 11-12
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 4
  - name: Caleb Houstan
    position: SF
    games: 51
    starts: 4
    minutes: 15.9
    leeway: 0
    OFF: 2 (8)
    DEF: 3 [1]
    2PT: 2-5, 8, 10
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 20
    usage: 10
  - name: Mo Bamba
    position: C
    games: 40
    starts: 6
    minutes: 17
    leeway: 2
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (8)
    3PT: 2-4, 8
    FT: 2-7, 9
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 13
  - name: Chuma Okeke
    position: SF
    games: 27
    starts: 8
    minutes: 19.2
    leeway: 0
    OFF: 3 (8)
    DEF: 3 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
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
    Stamina: 24
    usage: 3
  - name: Kevon Harris
    position: SG
    games: 34
    starts: 0
    minutes: 13.4
    leeway: 0
    OFF: 2 (4)
    DEF: 3 [1]
    2PT: 2-5, 8, 10 (11)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 4
  - name: Admiral Schofield
    position: PF
    games: 37
    starts: 0
    minutes: 12.2
    leeway: 0
    OFF: 3 (7)
    DEF: 3 [1]
    2PT: 2-6, 8 (11)
    3PT: 2-4
    FT: 2-9, 12
    OR: 1
    DR: 6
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
    Stamina: 16
    usage: 17
  - name: R.J. Hampton
    position: SG
    games: 26
    starts: 0
    minutes: 13.9
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (7)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 6
  - name: Goga Bitadze
    position: C
    games: 17
    starts: 1
    minutes: 15
    leeway: 0
    OFF: 2 (2)
    DEF: 5 [4]
    2PT: 2-6, 10-11 (8)
    3PT: 2-3
    FT: 2-7, 9
    OR: 2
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 34
  - name: Jonathan Isaac
    position: PF
    games: 11
    starts: 0
    minutes: 11.3
    leeway: 0
    OFF: 4 (3)
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 1
    DR: 9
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
    Stamina: 15
    usage: 10
  - name: Michael Carter-Williams
    position: PG
    games: 4
    starts: 0
    minutes: 11
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4
    FT: 2-7, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 15
    usage: 12
  - name: Jay Scrubb
    position: SG
    games: 2
    starts: 0
    minutes: 15
    leeway: -2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-6, 11 (10)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 23
