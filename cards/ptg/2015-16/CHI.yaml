format: 1
for: ptg
id: CHI
name: Chicago Bulls
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -1.5
home edge: 2.9
swing bonus: 2
stays: Justin Holiday (2 of 2), Kirk Hinrich (1 of 2)
breaks: 32
players:
  - name: Jimmy Butler
    position: SG
    games: 67
    starts: 67
    minutes: 36.9
    leeway: 2
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (7)
    3PT: 2-4, 10
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 28
  - name: Pau Gasol
    position: C
    games: 72
    starts: 72
    minutes: 31.8
    leeway: 0
    OFF: 3
    DEF: 5 [4] 6*
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 37
    usage: 88
  - name: Derrick Rose
    position: PG
    games: 66
    starts: 66
    minutes: 31.8
    leeway: 0
    OFF: 4 (1)
    DEF: 4
    2PT: 2-5, 8 (11)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 37
    usage: 36
  - name: Taj Gibson
    position: PF
    games: 73
    starts: 55
    minutes: 26.5
    leeway: -1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 32
    usage: 29
  - name: Doug McDermott
    position: SF
    games: 81
    starts: 4
    minutes: 23
    leeway: -1
    OFF: 4 (4)
    DEF: 3
    2PT: 2-5, 9-10
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 28
    usage: 23
  - name: Nikola Mirotić
    position: PF
    games: 66
    starts: 38
    minutes: 24.9
    leeway: -1
    OFF: 4 (6)
    DEF: 5 [3]
    2PT: 2-5 (7)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 0
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 30
    usage: 29
  - name: Tony Snell
    position: SF
    games: 64
    starts: 33
    minutes: 20.3
    leeway: 2
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 10, 12
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 25
    usage: 5
  - name: E'Twaun Moore
    position: SG
    games: 59
    starts: 22
    minutes: 21.4
    leeway: 2
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-6, 12
    3PT: 2-5
    FT: 2-7, 11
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
    Stamina: 26
    usage: 8
  - name: Aaron Brooks
    position: PG
    games: 69
    starts: 0
    minutes: 16.1
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9, 11
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 20
    usage: 22
  - name: Bobby Portis
    position: PF
    games: 62
    starts: 4
    minutes: 17.8
    leeway: 1
    OFF: 4 (1)
    DEF: 5 [2]
    2PT: 2-5, 8
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 22
  - name: Mike Dunleavy
    position: SF
    games: 31
    starts: 30
    minutes: 22.7
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 27
    usage: 6
  - name: Joakim Noah
    position: C
    games: 29
    starts: 2
    minutes: 21.9
    leeway: -1
    OFF: 1
    DEF: 4 [3]
    2PT: 2-4, 8 (9)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 16
  - name: Kirk Hinrich
    position: PG
    games: 35
    starts: 7
    minutes: 15.9
    leeway: 1
    OFF: 2 (5)
    DEF: 4
    2PT: 2-5, 10
    3PT: 2-3, 8
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 20
    usage: 8
  - name: Justin Holiday
    position: SG
    games: 27
    starts: 4
    minutes: 18.9
    leeway: 2
    OFF: 3 (4)
    DEF: 5 [3]
    2PT: 2-5, 10, 12
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 17
  - name: Cristiano Felício
    position: C
    games: 31
    starts: 4
    minutes: 10.4
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 14
    usage: 13
  - name: Cameron Bairstow
    position: C
    games: 18
    starts: 2
    minutes: 5.7
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-5, 9 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 21
