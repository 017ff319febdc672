format: 1
for: ptg
id: MAR
name: Marquette
season: Big East 2015-16
games: 33
drafted: no
league scoring: 108
season margin: -1.8
home edge: 3.3
swing bonus: 0
breaks: 37
players:
  - name: Henry Ellenson
    games: 33
    starts: 33
    minutes: 33.5
    leeway: 3
    OFF: 3 (2)
    DEF: 5 [4]
    2PT: 2-4, 8 (6)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 39
    usage: 87
  - name: Haanif Cheatham
    position: G
    games: 33
    starts: 33
    minutes: 29.5
    leeway: 4
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-(5-6)
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 27
  - name: Duane Wilson
    position: G
    games: 33
    starts: 15
    minutes: 28.5
    leeway: 4
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 34
    usage: 30
  - name: Luke Fischer
    position: C
    games: 33
    starts: 33
    minutes: 28.2
    leeway: 2
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 7 (8)
    3PT: none
    FT: 2-7, 10
    OR: 0
    DR: 3
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 34
    usage: 30
  - name: Traci Carter
    position: G
    games: 33
    starts: 19
    minutes: 23.9
    leeway: 3
    OFF: 2 (4)
    DEF: 2
    2PT: 2-3, 7 (4)
    3PT: 2-3, 8
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8
      OF/DF: 9, 12 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 29
    usage: 15
  - name: Jajuan Johnson
    position: G
    games: 32
    starts: 16
    minutes: 23.7
    leeway: 3
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 8, 12
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 26
  - name: Sandy Cohen, III
    games: 32
    starts: 15
    minutes: 23.3
    leeway: 3
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 10
  - name: Wally Ellenson
    position: G
    games: 29
    starts: 1
    minutes: 8.8
    leeway: 0
    OFF: 2 (4)
    DEF: 3 [2]
    2PT: 2-5, 10-11
    3PT: 2-3
    FT: 2-7, 12
    OR: 3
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
    Stamina: 12
    usage: 3
  - name: Matt Heldt
    position: C
    games: 20
    starts: 0
    minutes: 5.1
    leeway: -1
    OFF: 1
    DEF: 3 [2]
    2PT: 2-4, 9, 11 (7)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9
      OF/DF: none (1-2)
      RARE: 11-12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 8
    usage: 5
  - name: Sacar Anim
    position: G
    games: 17
    starts: 0
    minutes: 4.9
    leeway: -1
    OFF: 2 (2)
    DEF: 2
    2PT: 2-5, 10-11 (9)
    3PT: 2-3, 8
    FT: 2-6, 10
    OR: 2
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 8
    usage: 3
  - name: Michael Mache
    games: 4
    starts: 0
    minutes: 2.5
    leeway: 0
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 12 (7)
    3PT: none
    FT: 2-7, 11
    OR: 3
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 6
    usage: 2
  - name: Cam Marotta
    position: G
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-4, 8 (7)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 6
    usage: 2
