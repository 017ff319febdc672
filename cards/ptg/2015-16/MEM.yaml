format: 1
for: ptg
id: MEM
name: Memphis Grizzlies
season: 2015-16
games: 82
breaks: 7
drafted: no
players:
  - name: Matt Barnes
    position: SF
    games: 76
    starts: 45
    minutes: 28.8
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 34
    usage: 37
  - name: Zach Randolph
    position: PF
    games: 68
    starts: 53
    minutes: 29.6
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 38
  - name: Marc Gasol
    position: C
    games: 52
    starts: 52
    minutes: 34.4
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 39
  - name: Mike Conley
    position: PG
    games: 56
    starts: 56
    minutes: 31.4
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 37
    usage: 37
  - name: Tony Allen
    position: SG
    games: 64
    starts: 57
    minutes: 25.3
    OFF: 4 (1)
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 3
    DR: 8
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 4
  - name: Jeff Green
    position: SF
    games: 53
    starts: 31
    minutes: 29.1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-6
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 8-9, 11-12 (Auto)
    Stamina: 34
    usage: 37
  - name: Courtney Lee
    position: SG
    games: 51
    starts: 37
    minutes: 29.2
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 5
  - name: JaMychal Green
    position: PF
    games: 78
    starts: 15
    minutes: 18.5
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-8, 12
    OR: 3
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 20
  - name: Mario Chalmers
    position: PG
    games: 55
    starts: 7
    minutes: 22.8
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 18
  - name: Vince Carter
    position: SG
    games: 60
    starts: 3
    minutes: 16.8
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 21
    usage: 19
  - name: Lance Stephenson
    position: SF
    games: 26
    starts: 3
    minutes: 26.6
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-6 (10)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 40
  - name: Ryan Hollins
    position: C
    games: 32
    starts: 9
    minutes: 12.9
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 17
    usage: 1
  - name: Jarell Martin
    position: PF
    games: 27
    starts: 0
    minutes: 14.1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 10
  - name: P.J. Hairston
    position: SF
    games: 18
    starts: 9
    minutes: 20.8
    OFF: 3 (4)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 5
      DEF: 7-11
      OF/DF: 6 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 26
    usage: 23
  - name: Chris Andersen
    position: C
    games: 20
    starts: 14
    minutes: 18.3
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 12
      DEF: 7-11
      OF/DF: 6 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 1
  - name: Jordan Farmar
    position: PG
    games: 12
    starts: 10
    minutes: 24.3
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 10
  - name: Xavier Munford
    position: SG
    games: 14
    starts: 0
    minutes: 17.4
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-7
    OR: 0
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 8-11
      OF/DF: 7 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 22
    usage: 16
  - name: Ray McCallum
    position: PG
    games: 10
    starts: 3
    minutes: 21.9
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5
    3PT: 2-4
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 19
  - name: Brandan Wright
    position: PF
    games: 12
    starts: 2
    minutes: 17.7
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-7
    OR: 1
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
    Stamina: 22
    usage: 7
  - name: Briante Weber
    position: PG
    games: 6
    starts: 4
    minutes: 27.7
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 9
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 33
    usage: 3
  - name: Beno Udrih
    position: PG
    games: 8
    starts: 0
    minutes: 15
    OFF: 3 (2)
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(8)
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 19
    usage: 24
  - name: Russ Smith
    position: PG
    games: 15
    starts: 0
    minutes: 4.4
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5 (9)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 24
  - name: Alex Stepheson
    position: PF
    games: 4
    starts: 0
    minutes: 15.3
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-6, 8
    OR: 4
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 24
  - name: Elliot Williams
    position: PG
    games: 5
    starts: 0
    minutes: 9
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-5 (9)
    3PT: 2-4
    FT: 2-8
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
    Stamina: 13
    usage: 8
  - name: James Ennis
    position: SF
    games: 10
    starts: 0
    minutes: 4
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5 (9)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 3
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 7
    usage: 25
  - name: Jordan Adams
    position: SG
    games: 2
    starts: 0
    minutes: 7.5
    OFF: 4 (1)
    DEF: 4 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 11
    usage: 47
  - name: Bryce Cotton
    position: PG
    games: 5
    starts: 0
    minutes: 1.2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 4
    usage: 17
  - name: Jarnell Stokes
    position: C
    games: 2
    starts: 0
    minutes: 2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 5
    usage: 6
