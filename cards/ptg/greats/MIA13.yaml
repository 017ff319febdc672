format: 1
for: ptg
id: MIA13
name: 2012-13 Miami Heat
season: 2012-13
games: 82
drafted: no
league scoring: 104.7
season margin: 7.9
home edge: 3.8
swing bonus: 1
stays: Jarvis Varnado (2 of 2), Dexter Pittman (1 of 2), Terrel Harris (1 of 2)
breaks: 32
players:
  - name: LeBron James
    position: PF
    games: 76
    starts: 76
    minutes: 37.9
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (6)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 44
    usage: 99
  - name: Chris Bosh
    position: C
    games: 74
    starts: 74
    minutes: 33.2
    leeway: 1
    OFF: 3 (1)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 6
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
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 70
  - name: Dwyane Wade
    position: SG
    games: 69
    starts: 69
    minutes: 34.7
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 40
    usage: 62
  - name: Mario Chalmers
    position: PG
    games: 77
    starts: 77
    minutes: 26.9
    leeway: -1
    OFF: 2 (6)
    DEF: 3 [1]
    2PT: 2-5, 10-11
    3PT: 2-4
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 13
  - name: Ray Allen
    position: SG
    games: 79
    starts: 0
    minutes: 25.8
    leeway: 0
    OFF: 3 (5)
    DEF: 3
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 31
    usage: 11
  - name: Shane Battier
    position: SF
    games: 72
    starts: 20
    minutes: 24.8
    leeway: 1
    OFF: 3 (8)
    DEF: 4 [3]
    2PT: 2-5, 10, 12
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 30
    usage: 4
  - name: Norris Cole
    position: PG
    games: 80
    starts: 4
    minutes: 19.9
    leeway: 1
    OFF: 3 (2)
    DEF: 4
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 6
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 4
  - name: Udonis Haslem
    position: PF
    games: 75
    starts: 59
    minutes: 18.9
    leeway: 2
    OFF: 1
    DEF: 3 [1]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 23
    usage: 11
  - name: Mike Miller
    position: SF
    games: 59
    starts: 17
    minutes: 15.3
    leeway: 0
    OFF: 3 (8)
    DEF: 3 [1]
    2PT: 2-6, 12
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 5
  - name: Rashard Lewis
    position: PF
    games: 55
    starts: 9
    minutes: 14.4
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [2]
    2PT: 2-5, 9-10
    3PT: 2-4, 9
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 26
  - name: Chris Andersen
    position: C
    games: 42
    starts: 0
    minutes: 14.9
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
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
    Stamina: 19
    usage: 13
  - name: Joel Anthony
    position: C
    games: 62
    starts: 3
    minutes: 9.1
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 13
    usage: 2
  - name: James Jones
    position: SF
    games: 38
    starts: 0
    minutes: 5.8
    leeway: -1
    OFF: 4 (8)
    DEF: 4 [3]
    2PT: 2-6, 11-12
    3PT: 2-4, 10
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 9
    usage: 6
  - name: Juwan Howard
    position: PF
    games: 7
    starts: 2
    minutes: 7.3
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7)
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 11
    usage: 62
  - name: Jarvis Varnado
    position: PF
    games: 8
    starts: 0
    minutes: 5
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 9-10
    3PT: none
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8
      OF/DF: 10, 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 8
    usage: 2
  - name: Josh Harrellson
    position: C
    games: 6
    starts: 0
    minutes: 5.2
    leeway: 0
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 9
    usage: 16
  - name: Terrel Harris
    position: SG
    games: 7
    starts: 0
    minutes: 4.1
    leeway: 0
    OFF: 2 (1)
    DEF: 2 [1]
    2PT: 2-4, 8, 11 (5)
    3PT: 2-3, 8
    FT: 2-8
    OR: 4
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 7
    usage: 13
  - name: Dexter Pittman
    position: C
    games: 4
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-6
    3PT: none
    FT: 2-8
    OR: 4
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 6
    usage: 35
