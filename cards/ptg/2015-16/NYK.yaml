format: 1
for: ptg
id: NYK
name: New York Knicks
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -2.7
home edge: 2.9
swing bonus: 2
stays: Jimmer Fredette (2 of 2)
breaks: 27
players:
  - name: Carmelo Anthony
    position: SF
    games: 72
    starts: 72
    minutes: 35.1
    leeway: 0
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 89
  - name: Arron Afflalo
    position: SG
    games: 71
    starts: 57
    minutes: 33.4
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 9-10 (11)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 8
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
      Steal?: 5, 11-12 (1-4)
    Stamina: 39
    usage: 11
  - name: Robin Lopez
    position: C
    games: 82
    starts: 82
    minutes: 27.1
    leeway: -2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10-11
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (1-5)
    Stamina: 32
    usage: 17
  - name: Kristaps Porziņģis
    position: PF
    games: 72
    starts: 72
    minutes: 28.4
    leeway: -1
    OFF: 4 (3)
    DEF: 5 [4] 6*
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 1
    DR: 7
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
    Stamina: 34
    usage: 52
  - name: Langston Galloway
    position: PG
    games: 82
    starts: 7
    minutes: 24.8
    leeway: 1
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 8
  - name: José Calderón
    position: PG
    games: 72
    starts: 72
    minutes: 28.1
    leeway: -2
    OFF: 2 (4)
    DEF: 4
    2PT: 2-5, 8, 12
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 33
    usage: 9
  - name: Derrick Williams
    position: SF
    games: 80
    starts: 9
    minutes: 17.9
    leeway: 1
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9 (7)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 39
  - name: Lance Thomas
    position: PF
    games: 59
    starts: 5
    minutes: 22.3
    leeway: 1
    OFF: 3 (3)
    DEF: 5 [1]
    2PT: 2-5, 10, 12 (8)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 27
    usage: 41
  - name: Jerian Grant
    position: PG
    games: 76
    starts: 6
    minutes: 16.6
    leeway: 1
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 10
  - name: Sasha Vujačić
    position: SG
    games: 61
    starts: 25
    minutes: 14.9
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-8, 10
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 11
  - name: Kyle O'Quinn
    position: PF
    games: 65
    starts: 1
    minutes: 11.8
    leeway: 1
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6 (12)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 24
  - name: Kevin Séraphin
    position: C
    games: 48
    starts: 0
    minutes: 11
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 15
    usage: 51
  - name: Lou Amundson
    position: PF
    games: 29
    starts: 0
    minutes: 7
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-4, 6 (8)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 11
  - name: Cleanthony Early
    position: SF
    games: 17
    starts: 2
    minutes: 9.1
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 10-11
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 6
  - name: Thanasis Antetokounmpo
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 6
    usage: 55
  - name: Jimmer Fredette
    position: SG
    games: 2
    starts: 0
    minutes: 2.5
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5 (7)
    3PT: 2-4
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 6
    usage: 76
