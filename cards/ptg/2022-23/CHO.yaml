format: 1
for: ptg
id: CHO
name: Charlotte Hornets
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -6.2
home edge: 2.6
swing bonus: -2
stays: Jalen McDaniels (1 of 2), Mason Plumlee (1 of 2), Svi Mykhailiuk (2 of 2)
breaks: 47
players:
  - name: P.J. Washington
    position: PF
    games: 73
    starts: 73
    minutes: 32.6
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 39
  - name: Terry Rozier
    position: SG
    games: 63
    starts: 63
    minutes: 35.3
    leeway: 1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-6, 12 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 41
    usage: 50
  - name: Mason Plumlee
    position: C
    games: 56
    starts: 56
    minutes: 28.5
    leeway: 4
    OFF: 2
    DEF: 4 [2]
    2PT: 2-6, 10-11 (7)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 32
  - name: Gordon Hayward
    position: SF
    games: 50
    starts: 50
    minutes: 31.5
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 37
    usage: 23
  - name: Kelly Oubre Jr.
    position: SF
    games: 48
    starts: 40
    minutes: 32.3
    leeway: 1
    OFF: 5 (4)
    DEF: 3 [1]
    2PT: 2-6, 12 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-4
      TO: 5
      DEF: 6-7, 10-12
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 39
  - name: Jalen McDaniels
    position: SF
    games: 56
    starts: 21
    minutes: 26.7
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-6, 11-12 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 32
    usage: 15
  - name: Dennis Smith Jr.
    position: PG
    games: 54
    starts: 15
    minutes: 25.7
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-3, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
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
    Stamina: 31
    usage: 16
  - name: LaMelo Ball
    position: PG
    games: 36
    starts: 36
    minutes: 35.2
    leeway: 3
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-9 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 1-9
      TO: 11
      DEF: 10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 99
  - name: Nick Richards
    position: C
    games: 65
    starts: 9
    minutes: 18.7
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9 (7)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 23
    usage: 13
  - name: JT Thor
    position: PF
    games: 69
    starts: 8
    minutes: 14
    leeway: 0
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-6 (10)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 10
  - name: Théo Maledon
    position: PG
    games: 44
    starts: 7
    minutes: 19.4
    leeway: 0
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 12
  - name: Mark Williams
    position: C
    games: 43
    starts: 17
    minutes: 19.3
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 14
  - name: Bryce McGowens
    position: SG
    games: 46
    starts: 7
    minutes: 17.1
    leeway: 0
    OFF: 4 (4)
    DEF: 2
    2PT: 2-5, 11-12 (7)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 6, 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 21
    usage: 2
  - name: Kai Jones
    position: C
    games: 46
    starts: 0
    minutes: 12
    leeway: 0
    OFF: 2 (2)
    DEF: 5 [4]
    2PT: 2-6, 8
    3PT: 2-3
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 16
    usage: 5
  - name: James Bouknight
    position: SG
    games: 34
    starts: 0
    minutes: 15.1
    leeway: -1
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-5, 9-10
    3PT: 2-4, 10
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 19
    usage: 12
  - name: Svi Mykhailiuk
    position: SF
    games: 19
    starts: 8
    minutes: 22.5
    leeway: -2
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-5
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 27
    usage: 21
  - name: Cody Martin
    position: SF
    games: 7
    starts: 0
    minutes: 19.1
    leeway: -3
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4
    FT: 2-7, 10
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
    Stamina: 24
    usage: 5
  - name: Xavier Sneed
    position: SF
    games: 4
    starts: 0
    minutes: 12
    leeway: -2
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9 (7)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 16
    usage: 20
  - name: Kobi Simmons
    position: SG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: 0
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-5, 9 (7)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 9
    usage: 2
