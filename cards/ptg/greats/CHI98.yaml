format: 1
for: ptg
id: CHI98
name: 1997-98 Chicago Bulls
season: 1997-98
games: 82
drafted: no
league scoring: 101.4
season margin: 7.1
home edge: 3.5
swing bonus: 2
stays: David Vaughn (2 of 3), Dickey Simpkins (2 of 2), Jason Caffey (1 of 2)
breaks: 34
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 38.8
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 45
    usage: 97
  - name: Dennis Rodman
    position: PF
    games: 80
    starts: 66
    minutes: 35.7
    leeway: 3
    OFF: 1
    DEF: 5
    2PT: 2-5, 8
    3PT: none
    FT: 2-6, 8
    OR: 3
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 42
    usage: 1
  - name: Ron Harper
    position: PG
    games: 82
    starts: 82
    minutes: 27.9
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 9
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 13
  - name: Toni Kukoč
    position: SF
    games: 74
    starts: 52
    minutes: 30.2
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 36
    usage: 66
  - name: Luc Longley
    position: C
    games: 58
    starts: 58
    minutes: 29.4
    leeway: 2
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 35
    usage: 99
  - name: Scottie Pippen
    position: SF
    games: 44
    starts: 44
    minutes: 37.5
    leeway: 4
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 99
  - name: Randy Brown
    position: PG
    games: 71
    starts: 6
    minutes: 16.2
    leeway: 0
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 12 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 6
  - name: Steve Kerr
    position: PG
    games: 50
    starts: 0
    minutes: 22.4
    leeway: 2
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (11)
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 11
  - name: Scott Burrell
    position: SF
    games: 80
    starts: 3
    minutes: 13.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 7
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
    Stamina: 18
    usage: 9
  - name: Jason Caffey
    position: PF
    games: 51
    starts: 8
    minutes: 13.9
    leeway: 1
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 10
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
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 18
    usage: 38
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 8.2
    leeway: -1
    OFF: 3 (4)
    DEF: 5 [2]
    2PT: 2-6, 9
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 12
    usage: 17
  - name: Bill Wennington
    position: C
    games: 48
    starts: 8
    minutes: 9.7
    leeway: 0
    OFF: 4
    DEF: 4
    2PT: 2-6, 12
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 14
    usage: 22
  - name: Joe Kleine
    position: C
    games: 46
    starts: 1
    minutes: 8.6
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 12
    usage: 20
  - name: Dickey Simpkins
    position: PF
    games: 21
    starts: 0
    minutes: 11.3
    leeway: -1
    OFF: 3
    DEF: 5 [1]
    2PT: 2-5, 8, 11 (7)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 4
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 15
    usage: 12
  - name: Rusty LaRue
    position: PG
    games: 14
    starts: 0
    minutes: 10
    leeway: -2
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9-10
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7, 9-12
      OF/DF: 8 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 14
    usage: 14
  - name: Keith Booth
    position: SF
    games: 6
    starts: 0
    minutes: 2.8
    leeway: -1
    OFF: 3 (1)
    DEF: 5 [1]
    2PT: 2-5, 10 (6)
    3PT: 2-4
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 6
    usage: 8
  - name: David Vaughn
    position: PF
    games: 3
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 3
    DEF: 5 [2]
    2PT: 2-5, 9, 12 (7)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 5
    usage: 58
