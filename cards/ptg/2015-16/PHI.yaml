format: 1
for: ptg
id: PHI
name: Philadelphia 76ers
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -10.2
home edge: 2.9
swing bonus: 2
stays: JaKarr Sampson (1 of 2), Ish Smith (2 of 2), Phil Pressey (1 of 2), Sonny Weems (2 of 2)
breaks: 45
players:
  - name: Hollis Thompson
    position: SG
    games: 77
    starts: 17
    minutes: 28
    leeway: 0
    OFF: 4 (6)
    DEF: 3 [2]
    2PT: 2-5, 9, 11
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 33
    usage: 7
  - name: Jerami Grant
    position: PF
    games: 77
    starts: 52
    minutes: 26.8
    leeway: 0
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-5, 11 (7)
    3PT: 2-3, 9
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 34
  - name: Isaiah Canaan
    position: SG
    games: 77
    starts: 39
    minutes: 25.5
    leeway: 1
    OFF: 4 (7)
    DEF: 2 [1]
    2PT: 2-4, 9, 11 (8)
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 14
  - name: Nerlens Noel
    position: C
    games: 67
    starts: 62
    minutes: 29.3
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6 (10)
    3PT: none
    FT: 2-7
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 25
  - name: Robert Covington
    position: SF
    games: 67
    starts: 49
    minutes: 28.4
    leeway: 1
    OFF: 3 (7)
    DEF: 3 [2]
    2PT: 2-5, 10, 12 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 34
    usage: 58
  - name: Nik Stauskas
    position: SG
    games: 73
    starts: 35
    minutes: 24.8
    leeway: 0
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (12)
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 15
  - name: Ish Smith
    position: PG
    games: 50
    starts: 50
    minutes: 32.4
    leeway: 1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 10 (9)
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 63
  - name: T.J. McConnell
    position: PG
    games: 81
    starts: 17
    minutes: 19.8
    leeway: 0
    OFF: 2 (2)
    DEF: 2 [1]
    2PT: 2-5, 8, 11
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 16
  - name: Jahlil Okafor
    position: C
    games: 53
    starts: 48
    minutes: 30
    leeway: 1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 35
    usage: 62
  - name: Richaun Holmes
    position: PF
    games: 51
    starts: 1
    minutes: 13.8
    leeway: -1
    OFF: 4 (2)
    DEF: 4 [3]
    2PT: 2-6, 10 (9)
    3PT: 2-3, 9
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 18
    usage: 8
  - name: JaKarr Sampson
    position: SF
    games: 47
    starts: 18
    minutes: 14.7
    leeway: 0
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-5, 10 (7)
    3PT: 2-3, 9
    FT: 2-7, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 15
  - name: Carl Landry
    position: PF
    games: 36
    starts: 12
    minutes: 15.8
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-6, 12 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 55
  - name: Kendall Marshall
    position: PG
    games: 30
    starts: 6
    minutes: 13.3
    leeway: 0
    OFF: 2 (4)
    DEF: 2
    2PT: 2-5, 10
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 10-11
      DEF: 9
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 21
  - name: Elton Brand
    position: C
    games: 17
    starts: 1
    minutes: 13.2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 18
  - name: Phil Pressey
    position: PG
    games: 14
    starts: 0
    minutes: 12.1
    leeway: -1
    OFF: 2 (2)
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: 2-3
    FT: 2-7
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 29
  - name: Christian Wood
    position: PF
    games: 17
    starts: 0
    minutes: 8.5
    leeway: -1
    OFF: 4 (2)
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 12
    usage: 23
  - name: Tony Wroten
    position: PG
    games: 8
    starts: 3
    minutes: 18
    leeway: -1
    OFF: 3 (2)
    DEF: 2
    2PT: 2-4, 8 (7)
    3PT: 2-3, 9
    FT: 2-7
    OR: 0
    DR: 9
    BH:
      Pass: 1-(4-5)
      TO: 6, 8
      DEF: 7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 22
    usage: 50
  - name: Sonny Weems
    position: SF
    games: 7
    starts: 0
    minutes: 11.1
    leeway: 0
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 9, 11
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 15
    usage: 2
