format: 1
for: ptg
id: HOU
name: Houston Rockets
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: -4
home edge: 6.5
swing bonus: 6
stays: Ron Behagen (2 of 3), Zaid Abdul-Aziz (2 of 2), John Johnson (1 of 2), Mike Dunleavy (2 of 2)
breaks: 38
players:
  - name: John Lucas
    position: PG
    games: 82
    starts: 0
    minutes: 35.8
    leeway: -2
    OFF: 2
    DEF: 3 [1]
    2PT: 2-5 (8)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 42
    usage: 63
  - name: Calvin Murphy
    position: SG
    games: 76
    starts: 0
    minutes: 38.2
    leeway: 2
    OFF: 4
    DEF: 2
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-10 (12)
    OR: 0
    DR: 4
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
    Stamina: 44
    usage: 63
  - name: Dwight Jones
    position: PF
    games: 82
    starts: 0
    minutes: 30.2
    leeway: -2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (10)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 36
    usage: 24
  - name: Kevin Kunnert
    position: C
    games: 80
    starts: 0
    minutes: 26.9
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 32
    usage: 13
  - name: Moses Malone
    position: C
    games: 59
    starts: 0
    minutes: 35.7
    leeway: 1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 42
    usage: 26
  - name: Robert Reid
    position: SF
    games: 80
    starts: 0
    minutes: 23.1
    leeway: 0
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-7, 10
    OR: 1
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
    Stamina: 28
    usage: 6
  - name: Mike Newlin
    position: SG
    games: 45
    starts: 0
    minutes: 26.2
    leeway: 0
    OFF: 3
    DEF: 2
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-9, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 31
    usage: 66
  - name: Ed Ratleff
    position: SF
    games: 68
    starts: 0
    minutes: 17.1
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9, 11
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 7
  - name: Rudy Tomjanovich
    position: SF
    games: 23
    starts: 0
    minutes: 36.9
    leeway: 1
    OFF: 4
    DEF: 2
    2PT: 2-6, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 43
    usage: 64
  - name: Alonzo Bradley
    position: SF
    games: 43
    starts: 0
    minutes: 18.6
    leeway: -1
    OFF: 4
    DEF: 2
    2PT: 2-5, 8 (11)
    3PT: none
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 23
    usage: 23
  - name: C.J. Kupec
    position: SF
    games: 49
    starts: 0
    minutes: 12.8
    leeway: -1
    OFF: 4
    DEF: 2
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 17
    usage: 10
  - name: Rudy White
    position: SG
    games: 21
    starts: 0
    minutes: 10.4
    leeway: -1
    OFF: 4
    DEF: 3
    2PT: 2-5, 10, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7
      OF/DF: 10-11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 14
    usage: 18
  - name: Zaid Abdul-Aziz
    position: PF
    games: 14
    starts: 0
    minutes: 9.6
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 26
  - name: Larry Moffett
    position: SF
    games: 20
    starts: 0
    minutes: 5.5
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 12 (11)
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8
      OF/DF: 9, 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 2
  - name: Mike Dunleavy
    position: PG
    games: 11
    starts: 0
    minutes: 9.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 11 (8)
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9, 12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 45
  - name: Robin Jones
    position: C
    games: 12
    starts: 0
    minutes: 5.5
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 4
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 17
  - name: Ron Behagen
    position: PF
    games: 3
    starts: 0
    minutes: 11
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-6, 11 (10)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9, 12 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 15
    usage: 48
  - name: Phil Bond
    position: SG
    games: 7
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9
    3PT: none
    FT: 2-8
    OR: 4
    DR: 8
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 6
    usage: 6
  - name: John Johnson
    position: SF
    games: 1
    starts: 0
    minutes: 11
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 11 (8)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 6
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 11-12
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 20
