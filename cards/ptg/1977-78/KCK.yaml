format: 1
for: ptg
id: KCK
name: Kansas City Kings
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -1.9
home edge: 6.5
swing bonus: 6
stays: Bob Bigelow (1 of 2), Glenn Hansen (2 of 2), Kevin Restani (2 of 2), Louie Nelson (1 of 2)
breaks: 48
players:
  - name: Scott Wedman
    position: SF
    games: 81
    starts: 0
    minutes: 36.6
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-6, 12 (10)
    3PT: none
    FT: 2-9, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 42
    usage: 21
  - name: Ron Boone
    position: SG
    games: 82
    starts: 0
    minutes: 32.4
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 38
    usage: 42
  - name: Richard Washington
    position: PF
    games: 78
    starts: 0
    minutes: 28.6
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 24
  - name: Lucius Allen
    position: PG
    games: 77
    starts: 0
    minutes: 27.9
    leeway: -3
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 33
    usage: 36
  - name: Sam Lacey
    position: C
    games: 77
    starts: 0
    minutes: 27.7
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 37
  - name: Otis Birdsong
    position: SG
    games: 73
    starts: 0
    minutes: 25.7
    leeway: 1
    OFF: 4
    DEF: 3
    2PT: 2-6 (10)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 31
    usage: 34
  - name: Bill Robinzine
    position: PF
    games: 82
    starts: 0
    minutes: 21.3
    leeway: 1
    OFF: 3
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-5
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 36
  - name: Tom Burleson
    position: C
    games: 76
    starts: 0
    minutes: 20.1
    leeway: 3
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 30
  - name: John Kuester
    position: PG
    games: 78
    starts: 0
    minutes: 15.6
    leeway: 1
    OFF: 2
    DEF: 2
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 16
  - name: Bob Nash
    position: SF
    games: 66
    starts: 0
    minutes: 12.1
    leeway: 0
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 10, 12
    3PT: none
    FT: 2-8
    OR: 4
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 7
  - name: Kevin Restani
    position: PF
    games: 46
    starts: 0
    minutes: 10.1
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 14
    usage: 4
  - name: Louie Nelson
    position: SG
    games: 8
    starts: 0
    minutes: 6.6
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-4, 9, 11 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 4
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 9-10, 12
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 10
    usage: 6
  - name: Andre McCarter
    position: PG
    games: 1
    starts: 0
    minutes: 9
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10-11 (12)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 3
  - name: Glenn Hansen
    position: SG
    games: 3
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 6
    usage: 4
  - name: Bob Bigelow
    position: SF
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 9
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 10
