format: 1
for: ptg
id: UTA98
name: 1997-98 Utah Jazz
season: 1997-98
games: 82
drafted: no
league scoring: 101.4
season margin: 6.5
home edge: 3.5
swing bonus: 2
stays: William Cunningham (1 of 2)
breaks: 26
players:
  - name: Karl Malone
    position: PF
    games: 81
    starts: 81
    minutes: 37.4
    leeway: 4
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9 (7)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 43
    usage: 99
  - name: Jeff Hornacek
    position: SG
    games: 80
    starts: 80
    minutes: 30.8
    leeway: -2
    OFF: 3 (1)
    DEF: 3 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 24
  - name: Bryon Russell
    position: SF
    games: 82
    starts: 7
    minutes: 27.1
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 8
  - name: Adam Keefe
    position: C
    games: 80
    starts: 75
    minutes: 25.6
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 10
  - name: John Stockton
    position: PG
    games: 64
    starts: 64
    minutes: 29
    leeway: -1
    OFF: 2 (2)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 34
    usage: 28
  - name: Howard Eisley
    position: PG
    games: 82
    starts: 18
    minutes: 21
    leeway: 0
    OFF: 2 (2)
    DEF: 4 [1]
    2PT: 2-4, 6 (8)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 26
    usage: 29
  - name: Shandon Anderson
    position: SG
    games: 82
    starts: 2
    minutes: 19.5
    leeway: 0
    OFF: 3 (1)
    DEF: 3 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-3, 8
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 15
  - name: Greg Foster
    position: C
    games: 78
    starts: 49
    minutes: 18.5
    leeway: 2
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 23
    usage: 16
  - name: Greg Ostertag
    position: C
    games: 63
    starts: 23
    minutes: 20.4
    leeway: 1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8
    3PT: none
    FT: 2-6, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 25
    usage: 14
  - name: Antoine Carr
    position: PF
    games: 66
    starts: 8
    minutes: 16.5
    leeway: 0
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8, 12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 21
    usage: 12
  - name: Chris Morris
    position: SF
    games: 54
    starts: 1
    minutes: 10
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (12)
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 24
  - name: Jacque Vaughn
    position: PG
    games: 45
    starts: 0
    minutes: 9.3
    leeway: -1
    OFF: 2
    DEF: 2
    2PT: 2-4, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 48
  - name: William Cunningham
    position: C
    games: 6
    starts: 2
    minutes: 6.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 11
  - name: Troy Hudson
    position: PG
    games: 8
    starts: 0
    minutes: 2.9
    leeway: 0
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (12)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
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
    Stamina: 6
    usage: 15
