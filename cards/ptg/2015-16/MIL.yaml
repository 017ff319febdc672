format: 1
for: ptg
id: MIL
name: Milwaukee Bucks
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -4.2
home edge: 2.9
swing bonus: 2
stays: Jared Cunningham (2 of 2), Steve Novak (2 of 2)
breaks: 36
players:
  - name: Khris Middleton
    position: SG
    games: 79
    starts: 79
    minutes: 36.1
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 50
  - name: Giannis Antetokounmpo
    position: PG
    games: 80
    starts: 79
    minutes: 35.3
    leeway: 4
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 41
    usage: 26
  - name: Jabari Parker
    position: PF
    games: 76
    starts: 72
    minutes: 31.7
    leeway: -2
    OFF: 4
    DEF: 2 [1]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 37
    usage: 28
  - name: Greg Monroe
    position: C
    games: 79
    starts: 67
    minutes: 29.3
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 10 (9)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 54
  - name: Michael Carter-Williams
    position: PG
    games: 54
    starts: 37
    minutes: 30.5
    leeway: -1
    OFF: 2 (1)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 50
  - name: Jerryd Bayless
    position: SG
    games: 52
    starts: 18
    minutes: 28.9
    leeway: -1
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5 (8)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 20
  - name: O.J. Mayo
    position: SG
    games: 41
    starts: 24
    minutes: 26.6
    leeway: 1
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 32
    usage: 24
  - name: Rashad Vaughn
    position: SG
    games: 70
    starts: 6
    minutes: 14.3
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [2]
    2PT: 2-4, 9-10
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 4
  - name: John Henson
    position: C
    games: 57
    starts: 1
    minutes: 16.8
    leeway: 2
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 12 (9)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 21
    usage: 19
  - name: Miles Plumlee
    position: C
    games: 61
    starts: 14
    minutes: 14.3
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9-10 (12)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 10, 12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 7
  - name: Johnny O'Bryant
    position: PF
    games: 66
    starts: 4
    minutes: 13
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-7, 9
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 17
    usage: 5
  - name: Tyler Ennis
    position: PG
    games: 46
    starts: 7
    minutes: 14.2
    leeway: 0
    OFF: 3 (2)
    DEF: 2
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 11
  - name: Greivis Vásquez
    position: PG
    games: 23
    starts: 0
    minutes: 20
    leeway: -1
    OFF: 2 (5)
    DEF: 2
    2PT: 2-5, 10
    3PT: 2-3
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 25
    usage: 26
  - name: Chris Copeland
    position: PF
    games: 24
    starts: 1
    minutes: 6.5
    leeway: -1
    OFF: 3 (7)
    DEF: 2
    2PT: 2-5, 8
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 24
  - name: Damien Inglis
    position: SF
    games: 20
    starts: 1
    minutes: 7.8
    leeway: -1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 0
    DR: 9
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
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 11
    usage: 9
  - name: Jared Cunningham
    position: SG
    games: 4
    starts: 0
    minutes: 13.8
    leeway: -1
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 10 (9)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 18
    usage: 16
  - name: Steve Novak
    position: PF
    games: 3
    starts: 0
    minutes: 6.7
    leeway: -1
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 10
    usage: 47
