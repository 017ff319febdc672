format: 1
for: ptg
id: NJN
name: New Jersey Nets
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -5.8
home edge: 6.5
swing bonus: 6
stays: Bird Averitt (1 of 2), Eddie Jordan (2 of 2), Darnell Hillman (1 of 2), Al Skinner (1 of 2), Howard Porter (2 of 2), Kevin Porter (2 of 2), Bob Carrington (1 of 2), John Williamson (2 of 2), Louie Nelson (2 of 2), Wilson Washington (2 of 2)
breaks: 57
players:
  - name: Bernard King
    position: SF
    games: 79
    starts: 0
    minutes: 39.1
    leeway: 2
    OFF: 5
    DEF: 4 [1]
    2PT: 2-5, 7 (9)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 6-7
      OF/DF: 11-12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 45
    usage: 32
  - name: Kevin Porter
    position: PG
    games: 74
    starts: 0
    minutes: 36.3
    leeway: 4
    OFF: 3
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7-8)
      TO: 10, 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 42
    usage: 44
  - name: George Johnson
    position: C
    games: 81
    starts: 0
    minutes: 29.8
    leeway: 4
    OFF: 3
    DEF: 5 [4] 6*
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-10
      OF/DF: 8, 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 14
  - name: Tim Bassett
    position: PF
    games: 65
    starts: 0
    minutes: 22.7
    leeway: -2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 12
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 7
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
    Stamina: 27
    usage: 15
  - name: Jan van Breda Kolff
    position: SF
    games: 68
    starts: 0
    minutes: 20.9
    leeway: 0
    OFF: 2
    DEF: 4 [2]
    2PT: 2-4, 8, 11 (9)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 26
    usage: 8
  - name: John Williamson
    position: SG
    games: 33
    starts: 0
    minutes: 38.8
    leeway: 2
    OFF: 5
    DEF: 4
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-9, 12 (11)
    OR: 0
    DR: 5
    BH:
      Pass: 2-5
      TO: 8
      DEF: 6-7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 45
    usage: 56
  - name: Darnell Hillman
    position: PF
    games: 45
    starts: 0
    minutes: 27.1
    leeway: -3
    OFF: 5
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-4
      TO: 8-10
      DEF: 5-7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 11
  - name: Howard Porter
    position: SF
    games: 55
    starts: 0
    minutes: 22.1
    leeway: -1
    OFF: 5
    DEF: 4 [2]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 2-3
      TO: 4
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 27
    usage: 20
  - name: Eddie Jordan
    position: PG
    games: 51
    starts: 0
    minutes: 20.4
    leeway: 0
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 25
    usage: 31
  - name: Bob Carrington
    position: SG
    games: 37
    starts: 0
    minutes: 27.9
    leeway: -2
    OFF: 5
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-4
      TO: 8-10
      DEF: 5-7
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 6
  - name: Kim Hughes
    position: C
    games: 56
    starts: 0
    minutes: 15.3
    leeway: 0
    OFF: 1
    DEF: 4 [3]
    2PT: 2-4, 9, 11
    3PT: none
    FT: 2-6
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 2
  - name: Wilson Washington
    position: PF
    games: 24
    starts: 0
    minutes: 21.8
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 7
    BH:
      Pass: 1-2
      TO: 8-9
      DEF: 3-5, 7
      OF/DF: 11-12 (1-2)
      RARE: 6, 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 22
  - name: Bird Averitt
    position: SG
    games: 21
    starts: 0
    minutes: 19.5
    leeway: -2
    OFF: 4
    DEF: 3
    2PT: 2-5, 11 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8-10
      DEF: 7
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 20
  - name: Louie Nelson
    position: SG
    games: 25
    starts: 0
    minutes: 14.1
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 10 (9)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 18
    usage: 53
  - name: Bubbles Hawkins
    position: SG
    games: 15
    starts: 0
    minutes: 22.9
    leeway: -3
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 1-(5)
      TO: 8-10
      DEF: 7
      OF/DF: 11-12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 37
  - name: Al Skinner
    position: SG
    games: 8
    starts: 0
    minutes: 34.6
    leeway: 2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 10 (9)
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(5)
      TO: 8-9
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 7
  - name: Mark Crow
    position: SF
    games: 15
    starts: 0
    minutes: 10.3
    leeway: 0
    OFF: 5
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-5
      TO: 8-10
      DEF: 6-7
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 31
  - name: Dave Wohl
    position: PG
    games: 10
    starts: 0
    minutes: 11.8
    leeway: -2
    OFF: 4
    DEF: 4
    2PT: 2-5 (8)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 4
    BH:
      Pass: 1-5
      TO: 8-10
      DEF: 7
      OF/DF: 6, 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 6
