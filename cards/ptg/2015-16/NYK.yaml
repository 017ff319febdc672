format: 1
for: ptg
id: NYK
name: New York Knicks
season: 2015-16
games: 82
breaks: 14
drafted: no
players:
  - name: Carmelo Anthony
    position: SF
    games: 72
    starts: 72
    minutes: 35.1
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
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
    Stamina: 41
    usage: 75
  - name: Arron Afflalo
    position: SG
    games: 71
    starts: 57
    minutes: 33.4
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-3)
    Stamina: 39
    usage: 20
  - name: Robin Lopez
    position: C
    games: 82
    starts: 82
    minutes: 27.1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (1-5)
    Stamina: 32
    usage: 4
  - name: Kristaps Porziņģis
    position: PF
    games: 72
    starts: 72
    minutes: 28.4
    OFF: 4 (3)
    DEF: 4 [3] 6*
    2PT: 2-6 (10)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 34
    usage: 47
  - name: Langston Galloway
    position: PG
    games: 82
    starts: 7
    minutes: 24.8
    OFF: 3 (3)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 9
  - name: José Calderón
    position: PG
    games: 72
    starts: 72
    minutes: 28.1
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-5)
    Stamina: 33
    usage: 3
  - name: Derrick Williams
    position: SF
    games: 80
    starts: 9
    minutes: 17.9
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-6 (10)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (Auto)
    Stamina: 22
    usage: 38
  - name: Lance Thomas
    position: PF
    games: 59
    starts: 5
    minutes: 22.3
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 27
    usage: 31
  - name: Jerian Grant
    position: PG
    games: 76
    starts: 6
    minutes: 16.6
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (1-4)
    Stamina: 21
    usage: 13
  - name: Sasha Vujačić
    position: SG
    games: 61
    starts: 25
    minutes: 14.9
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 5
  - name: Kyle O'Quinn
    position: PF
    games: 65
    starts: 1
    minutes: 11.8
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 6, 9, 11-12 (1-4)
    Stamina: 16
    usage: 21
  - name: Kevin Séraphin
    position: C
    games: 48
    starts: 0
    minutes: 11
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 8, 11-12 (1-4)
    Stamina: 15
    usage: 31
  - name: Lou Amundson
    position: PF
    games: 29
    starts: 0
    minutes: 7
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5 (9)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 13
  - name: Cleanthony Early
    position: SF
    games: 17
    starts: 2
    minutes: 9.1
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 9, 11-12 (1-5)
    Stamina: 13
    usage: 9
  - name: Thanasis Antetokounmpo
    position: SF
    games: 2
    starts: 0
    minutes: 3
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 8-11
      OF/DF: 7 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 6
    usage: 41
  - name: Jimmer Fredette
    position: SG
    games: 2
    starts: 0
    minutes: 2.5
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (1-4)
    Stamina: 6
    usage: 31
