format: 1
for: ptg
id: NYK
name: New York Knicks
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 2.9
home edge: 2.6
swing bonus: -2
stays: Svi Mykhailiuk (1 of 2), Cam Reddish (1 of 2), Josh Hart (2 of 2), Ryan Arcidiacono (1 of 2)
breaks: 37
players:
  - name: Julius Randle
    position: PF
    games: 77
    starts: 77
    minutes: 35.5
    leeway: 4
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 41
    usage: 77
  - name: RJ Barrett
    position: SG
    games: 73
    starts: 73
    minutes: 33.9
    leeway: 2
    OFF: 4 (3)
    DEF: 4 [1]
    2PT: 2-5, 9 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 40
    usage: 50
  - name: Jalen Brunson
    position: PG
    games: 68
    starts: 68
    minutes: 35
    leeway: 3
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-5
    FT: 2-9 (12)
    OR: 1
    DR: 7
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 41
    usage: 47
  - name: Immanuel Quickley
    position: SG
    games: 81
    starts: 21
    minutes: 28.9
    leeway: 1
    OFF: 4 (5)
    DEF: 4
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 34
    usage: 25
  - name: Quentin Grimes
    position: SG
    games: 71
    starts: 66
    minutes: 29.9
    leeway: 1
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-6, 9 (8)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 6
  - name: Isaiah Hartenstein
    position: C
    games: 82
    starts: 8
    minutes: 19.8
    leeway: 2
    OFF: 1 (2)
    DEF: 4 [3]
    2PT: 2-6, 9
    3PT: 2
    FT: 2-7, 9
    OR: 2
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
    Stamina: 24
    usage: 13
  - name: Mitchell Robinson
    position: C
    games: 59
    starts: 58
    minutes: 27
    leeway: 2
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 9-10
    3PT: none
    FT: 2-6, 10
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 32
    usage: 4
  - name: Obi Toppin
    position: PF
    games: 67
    starts: 5
    minutes: 15.7
    leeway: 0
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-6, 8 (11)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 38
  - name: Jericho Sims
    position: C
    games: 52
    starts: 16
    minutes: 15.6
    leeway: 2
    OFF: 1
    DEF: 4 [3]
    2PT: 2-8, 11
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 1
  - name: Miles McBride
    position: PG
    games: 64
    starts: 2
    minutes: 11.9
    leeway: 0
    OFF: 4 (6)
    DEF: 3 [1]
    2PT: 2-5, 9-10 (11)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 3
  - name: Josh Hart
    position: SF
    games: 25
    starts: 1
    minutes: 30
    leeway: 2
    OFF: 2 (4)
    DEF: 4 [2]
    2PT: 2-6, 9-10 (12)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 10
  - name: Evan Fournier
    position: SG
    games: 27
    starts: 7
    minutes: 17
    leeway: 0
    OFF: 4 (7)
    DEF: 4 [1]
    2PT: 2-5, 9, 12 (10)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 6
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
    Stamina: 21
    usage: 15
  - name: Cam Reddish
    position: SF
    games: 20
    starts: 8
    minutes: 21.9
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 10
    FT: 2-9, 12
    OR: 0
    DR: 4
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
    Stamina: 27
    usage: 16
  - name: Derrick Rose
    position: PG
    games: 27
    starts: 0
    minutes: 12.5
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-6, 12
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 17
    usage: 30
  - name: Svi Mykhailiuk
    position: SF
    games: 13
    starts: 0
    minutes: 3.1
    leeway: -1
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 10
  - name: Ryan Arcidiacono
    position: PG
    games: 11
    starts: 0
    minutes: 2.4
    leeway: 0
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 6
      DEF: 7, 11
      OF/DF: 10, 12 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 2
  - name: Trevor Keels
    position: SG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    OFF: 4 (7)
    DEF: 4 [2]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 16
