format: 1
for: ptg
id: BUF
name: Buffalo Braves
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -3.7
home edge: 6.5
swing bonus: 6
stays: Bird Averitt (2 of 2), Gus Gerard (1 of 2), John Shumate (1 of 2), Larry McNeill (2 of 2), Marvin Barnes (2 of 2), Scott Lloyd (2 of 2), Ted McClain (1 of 2)
breaks: 28
players:
  - name: Randy Smith
    position: SG
    games: 82
    starts: 0
    minutes: 40.4
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 47
    usage: 37
  - name: Swen Nater
    position: C
    games: 78
    starts: 0
    minutes: 35.6
    leeway: 4
    OFF: 3
    DEF: 4 [1]
    2PT: 2-6 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 41
    usage: 36
  - name: Billy Knight
    position: SF
    games: 53
    starts: 0
    minutes: 40.7
    leeway: 0
    OFF: 4
    DEF: 3
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 47
    usage: 35
  - name: Chuck Williams
    position: PG
    games: 73
    starts: 0
    minutes: 27.4
    leeway: -3
    OFF: 2
    DEF: 4
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 33
    usage: 10
  - name: Wil Jones
    position: PF
    games: 79
    starts: 0
    minutes: 21.7
    leeway: -2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 13
  - name: Marvin Barnes
    position: PF
    games: 48
    starts: 0
    minutes: 28.7
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 37
  - name: Bill Willoughby
    position: SF
    games: 56
    starts: 0
    minutes: 19.3
    leeway: -1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 8
  - name: Mike Glenn
    position: SG
    games: 56
    starts: 0
    minutes: 16.9
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-6, 10, 12
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 19
  - name: Larry McNeill
    position: PF
    games: 37
    starts: 0
    minutes: 23.6
    leeway: -2
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-9
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8, 12 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 28
    usage: 37
  - name: Ted McClain
    position: PG
    games: 41
    starts: 0
    minutes: 17.7
    leeway: 0
    OFF: 2
    DEF: 2
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 14
  - name: Jim McDaniels
    position: C
    games: 42
    starts: 0
    minutes: 16.5
    leeway: 0
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 12
    3PT: none
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 21
    usage: 32
  - name: Bird Averitt
    position: SG
    games: 34
    starts: 0
    minutes: 19.9
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 69
  - name: John Shumate
    position: PF
    games: 18
    starts: 0
    minutes: 32.8
    leeway: 3
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 9 (6)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 19
  - name: Scott Lloyd
    position: C
    games: 56
    starts: 0
    minutes: 10.1
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 14
    usage: 16
  - name: Gary Brokaw
    position: SG
    games: 13
    starts: 0
    minutes: 10
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-4, 6 (8)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 14
    usage: 37
  - name: Gus Gerard
    position: SF
    games: 10
    starts: 0
    minutes: 8.5
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 12 (9)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 12
    usage: 41
  - name: Eddie Owens
    position: SF
    games: 8
    starts: 0
    minutes: 7.9
    leeway: -1
    OFF: 3
    DEF: 2
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 4
    DR: 6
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
    Stamina: 12
    usage: 20
  - name: Larry Johnson
    position: SG
    games: 4
    starts: 0
    minutes: 9.5
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 11
