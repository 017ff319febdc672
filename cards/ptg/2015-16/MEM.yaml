format: 1
for: ptg
id: MEM
name: Memphis Grizzlies
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -2.2
home edge: 2.9
swing bonus: 2
stays: Courtney Lee (1 of 2), P.J. Hairston (2 of 2), Alex Stepheson (2 of 2), Jeff Green (1 of 2), Lance Stephenson (2 of 2), Beno Udrih (1 of 2), Briante Weber (1 of 2), Bryce Cotton (2 of 2), Chris Andersen (2 of 2), James Ennis (2 of 3), Jarnell Stokes (1 of 2), Mario Chalmers (2 of 2), Ray McCallum (2 of 2), Ryan Hollins (2 of 2)
breaks: 29
players:
  - name: Matt Barnes
    position: SF
    games: 76
    starts: 45
    minutes: 28.8
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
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
    Stamina: 34
    usage: 34
  - name: Zach Randolph
    position: PF
    games: 68
    starts: 53
    minutes: 29.6
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 35
  - name: Marc Gasol
    position: C
    games: 52
    starts: 52
    minutes: 34.4
    leeway: 4
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 78
  - name: Mike Conley
    position: PG
    games: 56
    starts: 56
    minutes: 31.4
    leeway: -1
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 33
  - name: Tony Allen
    position: SG
    games: 64
    starts: 57
    minutes: 25.3
    leeway: 1
    OFF: 3 (1)
    DEF: 3 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-7, 10
    OR: 3
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 30
    usage: 8
  - name: Jeff Green
    position: SF
    games: 53
    starts: 31
    minutes: 29.1
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 34
  - name: Courtney Lee
    position: SG
    games: 51
    starts: 37
    minutes: 29.2
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 9
  - name: JaMychal Green
    position: PF
    games: 78
    starts: 15
    minutes: 18.5
    leeway: 1
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 32
  - name: Mario Chalmers
    position: PG
    games: 55
    starts: 7
    minutes: 22.8
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 34
  - name: Vince Carter
    position: SG
    games: 60
    starts: 3
    minutes: 16.8
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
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
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 10
  - name: Lance Stephenson
    position: SF
    games: 26
    starts: 3
    minutes: 26.6
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 98
  - name: Ryan Hollins
    position: C
    games: 32
    starts: 9
    minutes: 12.9
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 12 (7)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 17
    usage: 19
  - name: Jarell Martin
    position: PF
    games: 27
    starts: 0
    minutes: 14.1
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 18
    usage: 17
  - name: P.J. Hairston
    position: SF
    games: 18
    starts: 9
    minutes: 20.8
    leeway: 1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 11
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-2
      TO: 3
      DEF: 4-7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 26
    usage: 11
  - name: Chris Andersen
    position: C
    games: 20
    starts: 14
    minutes: 18.3
    leeway: 0
    OFF: 2 (1)
    DEF: 2 [1]
    2PT: 2-5, 8, 10 (6)
    3PT: 2-3
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 2
  - name: Jordan Farmar
    position: PG
    games: 12
    starts: 10
    minutes: 24.3
    leeway: -2
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-6, 12
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 6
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 30
  - name: Xavier Munford
    position: SG
    games: 14
    starts: 0
    minutes: 17.4
    leeway: -1
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8 (12)
    3PT: 2-4
    FT: 2-7
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 22
  - name: Ray McCallum
    position: PG
    games: 10
    starts: 3
    minutes: 21.9
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5, 10-11
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 6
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
    Stamina: 27
    usage: 26
  - name: Brandan Wright
    position: PF
    games: 12
    starts: 2
    minutes: 17.7
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9 (8)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 22
    usage: 12
  - name: Briante Weber
    position: PG
    games: 6
    starts: 4
    minutes: 27.7
    leeway: 0
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 9, 11
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 2
  - name: Beno Udrih
    position: PG
    games: 8
    starts: 0
    minutes: 15
    leeway: 0
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 8, 11
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 19
    usage: 26
  - name: Russ Smith
    position: PG
    games: 15
    starts: 0
    minutes: 4.4
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (7)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 17
  - name: Alex Stepheson
    position: PF
    games: 4
    starts: 0
    minutes: 15.3
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 11 (7)
    3PT: none
    FT: 2-6, 8
    OR: 4
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 10
  - name: Elliot Williams
    position: PG
    games: 5
    starts: 0
    minutes: 9
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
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
      Steal?: 5, 11-12 (1-3)
    Stamina: 13
    usage: 6
  - name: James Ennis
    position: SF
    games: 10
    starts: 0
    minutes: 4
    leeway: -1
    OFF: 3 (5)
    DEF: 5 [4]
    2PT: 2-5, 9 (7)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 4
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 7
    usage: 26
  - name: Jordan Adams
    position: SG
    games: 2
    starts: 0
    minutes: 7.5
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 11
    usage: 34
  - name: Bryce Cotton
    position: PG
    games: 5
    starts: 0
    minutes: 1.2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 4
    usage: 43
  - name: Jarnell Stokes
    position: C
    games: 2
    starts: 0
    minutes: 2
    leeway: 0
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 5
    usage: 16
