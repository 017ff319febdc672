format: 1
for: ptg
id: LAL
name: Los Angeles Lakers
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 2.7
home edge: 6.5
swing bonus: 6
stays: Charlie Scott (2 of 2), Don Chaney (1 of 2), Ernie DiGregorio (1 of 2), Kermit Washington (1 of 2), Adrian Dantley (2 of 2), Dave Robisch (2 of 2), Earl Tatum (1 of 2), James Edwards (1 of 2)
breaks: 29
players:
  - name: Norm Nixon
    position: PG
    games: 81
    starts: 0
    minutes: 34.3
    leeway: 3
    OFF: 3
    DEF: 4
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 40
    usage: 20
  - name: Lou Hudson
    position: SG
    games: 82
    starts: 0
    minutes: 27.8
    leeway: -2
    OFF: 4
    DEF: 3
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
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
    Stamina: 33
    usage: 27
  - name: Kareem Abdul-Jabbar
    position: C
    games: 62
    starts: 0
    minutes: 36.5
    leeway: 2
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 56
  - name: Adrian Dantley
    position: SF
    games: 56
    starts: 0
    minutes: 35.4
    leeway: 1
    OFF: 3
    DEF: 2
    2PT: 2-5, 9, 12 (8)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 41
    usage: 30
  - name: Don Ford
    position: PF
    games: 79
    starts: 0
    minutes: 24.6
    leeway: -2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9
      OF/DF: 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 30
    usage: 13
  - name: Jamaal Wilkes
    position: SF
    games: 51
    starts: 0
    minutes: 29.2
    leeway: -2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 35
    usage: 30
  - name: Charlie Scott
    position: SG
    games: 48
    starts: 0
    minutes: 29
    leeway: -2
    OFF: 3
    DEF: 4
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 34
    usage: 26
  - name: Tom Abernethy
    position: SF
    games: 73
    starts: 0
    minutes: 18
    leeway: -1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 10
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 5
  - name: Kermit Washington
    position: PF
    games: 25
    starts: 0
    minutes: 30
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 3
    DR: 8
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
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 35
    usage: 16
  - name: Kenny Carr
    position: PF
    games: 52
    starts: 0
    minutes: 14.1
    leeway: -2
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 9 (10)
    3PT: none
    FT: 2-7, 10
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 8-10
      DEF: 5, 7
      OF/DF: 11-12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 29
  - name: James Edwards
    position: C
    games: 25
    starts: 0
    minutes: 28.9
    leeway: 4
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 10-11
      OF/DF: 9, 12 (1-2)
      RARE: 6
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 34
    usage: 42
  - name: Dave Robisch
    position: C
    games: 55
    starts: 0
    minutes: 12.3
    leeway: -2
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 21
  - name: Earl Tatum
    position: SG
    games: 25
    starts: 0
    minutes: 26.5
    leeway: 2
    OFF: 4
    DEF: 3 [1]
    2PT: 2-6
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 30
  - name: Brad Davis
    position: PG
    games: 33
    starts: 0
    minutes: 10.1
    leeway: -1
    OFF: 2
    DEF: 4
    2PT: 2-5, 11 (10)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 10
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 11
  - name: Ernie DiGregorio
    position: PG
    games: 25
    starts: 0
    minutes: 13.3
    leeway: -1
    OFF: 2
    DEF: 4
    2PT: 2-5, 10 (12)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 4
    BH:
      Pass: 2-(7-8)
      TO: 10-11
      DEF: 9
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 17
    usage: 27
  - name: Don Chaney
    position: SG
    games: 9
    starts: 0
    minutes: 14.8
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8
      OF/DF: 12 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 6
