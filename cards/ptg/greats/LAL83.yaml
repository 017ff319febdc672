format: 1
for: ptg
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 100.6
season margin: 5.5
home edge: 4.3
swing bonus: 7
stays: Dwight Jones (2 of 2), Billy Ray Bates (2 of 2), Joe Cooper (1 of 3), Steve Mix (2 of 2)
breaks: 69
players:
  - name: Magic Johnson
    position: SG
    games: 79
    starts: 79
    minutes: 36.8
    leeway: 0
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 10, 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 43
    usage: 31
  - name: Norm Nixon
    position: PG
    games: 79
    starts: 79
    minutes: 34.3
    leeway: 0
    OFF: 3
    DEF: 3
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 40
    usage: 32
  - name: Kareem Abdul-Jabbar
    position: C
    games: 79
    starts: 79
    minutes: 32.3
    leeway: 0
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 10 (9)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 38
    usage: 53
  - name: Jamaal Wilkes
    position: SF
    games: 80
    starts: 80
    minutes: 31.9
    leeway: -1
    OFF: 5
    DEF: 3
    2PT: 2-6, 11-12 (10)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 8-9
      DEF: 7, 11-12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 35
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 3
    minutes: 26.2
    leeway: -1
    OFF: 2
    DEF: 3 [1]
    2PT: 2-6, 12
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 7
  - name: James Worthy
    position: SF
    games: 77
    starts: 1
    minutes: 25.6
    leeway: -1
    OFF: 4
    DEF: 4 [2]
    2PT: 2-6, 11-12 (9)
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 6, 8
      DEF: 7, 11
      OF/DF: 10, 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 31
    usage: 23
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 77
    minutes: 23.2
    leeway: 1
    OFF: 2
    DEF: 4 [2]
    2PT: 2-6, 10 (12)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9
      OF/DF: 8, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 28
    usage: 6
  - name: Bob McAdoo
    position: C
    games: 47
    starts: 1
    minutes: 21.7
    leeway: 2
    OFF: 5
    DEF: 3 [2]
    2PT: 2-6, 11-12 (9)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5-7, 11-12
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 26
    usage: 42
  - name: Dwight Jones
    position: PF
    games: 32
    starts: 0
    minutes: 15.3
    leeway: 1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 9-10 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 7
  - name: Clay Johnson
    position: SG
    games: 48
    starts: 0
    minutes: 9.3
    leeway: 0
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 11-12 (10)
    3PT: none
    FT: 2-8, 11
    OR: 4
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 6
  - name: Mike McGee
    position: SF
    games: 39
    starts: 7
    minutes: 9.8
    leeway: -1
    OFF: 4 (1)
    DEF: 4 [1]
    2PT: 2-5, 8, 12
    3PT: 2-3, 10
    FT: 2-8
    OR: 3
    DR: 5
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 10-12
      OF/DF: 9 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 24
  - name: Mark Landsberger
    position: PF
    games: 39
    starts: 4
    minutes: 9.1
    leeway: -1
    OFF: 2
    DEF: 3
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-6, 8
    OR: 4
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9, 11
      OF/DF: 8 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 4
  - name: Eddie Jordan
    position: PG
    games: 35
    starts: 0
    minutes: 9.5
    leeway: -1
    OFF: 3 (1)
    DEF: 4
    2PT: 2-4, 8
    3PT: 2-3
    FT: 2-7, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-(5-6)
      TO: 8-9, 12
      DEF: 7
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 25
  - name: Billy Ray Bates
    position: SG
    games: 4
    starts: 0
    minutes: 6.8
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-4, 9-10 (11)
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 10
    usage: 11
  - name: Steve Mix
    position: SF
    games: 1
    starts: 0
    minutes: 17
    leeway: 0
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 4
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 11-12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 21
    usage: 29
  - name: Joe Cooper
    position: C
    games: 2
    starts: 0
    minutes: 5.5
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 4
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 7
