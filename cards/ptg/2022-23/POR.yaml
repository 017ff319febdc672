format: 1
for: ptg
id: POR
name: Portland Trail Blazers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -4
home edge: 2.6
swing bonus: -2
stays: Kevin Knox (2 of 2), Gary Payton II (1 of 2), Cam Reddish (2 of 2), Josh Hart (1 of 2), Ryan Arcidiacono (2 of 2), Matisse Thybulle (2 of 2)
breaks: 26
players:
  - name: Jerami Grant
    position: PF
    games: 63
    starts: 63
    minutes: 35.7
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 49
  - name: Anfernee Simons
    position: SG
    games: 62
    starts: 62
    minutes: 35
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 11 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 41
    usage: 42
  - name: Damian Lillard
    position: PG
    games: 58
    starts: 58
    minutes: 36.3
    leeway: 3
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 8
    FT: 2-10 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 42
    usage: 93
  - name: Shaedon Sharpe
    position: SG
    games: 80
    starts: 15
    minutes: 22.2
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-6, 9
    3PT: 2-4, 8
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 27
    usage: 13
  - name: Josh Hart
    position: SF
    games: 51
    starts: 51
    minutes: 33.4
    leeway: -1
    OFF: 2 (3)
    DEF: 3 [1]
    2PT: 2-5, 7 (8)
    3PT: 2-3, 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 39
    usage: 11
  - name: Drew Eubanks
    position: C
    games: 78
    starts: 28
    minutes: 20.3
    leeway: 1
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 10
  - name: Jusuf Nurkić
    position: C
    games: 52
    starts: 52
    minutes: 26.8
    leeway: 1
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8, 10 (7)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 53
  - name: Trendon Watford
    position: PF
    games: 62
    starts: 12
    minutes: 19.1
    leeway: 1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-6, 11 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 19
  - name: Nassir Little
    position: SF
    games: 54
    starts: 4
    minutes: 18.1
    leeway: 1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6, 10
    3PT: 2-4, 8
    FT: 2-8
    OR: 1
    DR: 8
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
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 7
  - name: Justise Winslow
    position: PF
    games: 29
    starts: 11
    minutes: 26.8
    leeway: 1
    OFF: 2 (3)
    DEF: 2 [1]
    2PT: 2-5, 10-11
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 20
  - name: Jabari Walker
    position: SF
    games: 56
    starts: 0
    minutes: 11.1
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-8, 12
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 15
    usage: 14
  - name: Matisse Thybulle
    position: SG
    games: 22
    starts: 22
    minutes: 27.7
    leeway: 0
    OFF: 3 (7)
    DEF: 5 [4]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 33
    usage: 2
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 12
    minutes: 27.6
    leeway: 0
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-6, 12 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 14
  - name: Keon Johnson
    position: SG
    games: 40
    starts: 0
    minutes: 10.4
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 2
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 42
  - name: Kevin Knox
    position: PF
    games: 21
    starts: 4
    minutes: 17.1
    leeway: 1
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 21
    usage: 54
  - name: Gary Payton II
    position: SG
    games: 15
    starts: 1
    minutes: 17
    leeway: -2
    OFF: 2 (4)
    DEF: 2 [1]
    2PT: 2-6, 9, 11
    3PT: 2-4
    FT: 2-9
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9 (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 21
    usage: 2
  - name: John Butler
    position: C
    games: 19
    starts: 1
    minutes: 11.6
    leeway: 0
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 9
  - name: Skylar Mays
    position: PG
    games: 6
    starts: 6
    minutes: 31.5
    leeway: -3
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 85
  - name: Ryan Arcidiacono
    position: PG
    games: 9
    starts: 4
    minutes: 16.2
    leeway: 1
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 12
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 21
    usage: 2
  - name: Jeenathan Williams
    position: SG
    games: 5
    starts: 4
    minutes: 25.4
    leeway: -2
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-6, 9-10
    3PT: 2-4, 9
    FT: 2-8
    OR: 4
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 30
    usage: 13
  - name: Shaquille Harrison
    position: SG
    games: 5
    starts: 0
    minutes: 24
    leeway: -1
    OFF: 2 (2)
    DEF: 3 [2]
    2PT: 2-5, 10 (7)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 38
  - name: Greg Brown III
    position: PF
    games: 16
    starts: 0
    minutes: 5.8
    leeway: -1
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-3, 8
    FT: 2-6, 8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 9
    usage: 12
  - name: Justin Minaya
    position: SF
    games: 4
    starts: 0
    minutes: 22.3
    leeway: -3
    OFF: 4 (5)
    DEF: 5 [4]
    2PT: 2-6, 12
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 4
  - name: Chance Comanche
    position: C
    games: 1
    starts: 0
    minutes: 21
    leeway: -4
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 4
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 26
    usage: 21
