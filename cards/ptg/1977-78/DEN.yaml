format: 1
for: ptg
id: DEN
name: Denver Nuggets
season: 1977-78
games: 82
drafted: no
league scoring: 97.4
season margin: 0.8
home edge: 6.5
swing bonus: 6
stays: Darnell Hillman (2 of 2), Jacky Dorsey (1 of 2), Jim Price (1 of 2), Ralph Simpson (2 of 2)
breaks: 46
players:
  - name: David Thompson
    position: SG
    games: 80
    starts: 0
    minutes: 37.8
    leeway: 1
    OFF: 4
    DEF: 4 [2]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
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
    Stamina: 44
    usage: 37
  - name: Dan Issel
    position: C
    games: 82
    starts: 0
    minutes: 34.8
    leeway: 4
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 84
  - name: Bob Wilkerson
    position: SF
    games: 81
    starts: 0
    minutes: 34.3
    leeway: 2
    OFF: 3
    DEF: 4
    2PT: 2-5, 10, 12 (11)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 29
  - name: Bobby Jones
    position: PF
    games: 75
    starts: 0
    minutes: 32.5
    leeway: 1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-6, 11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 10
      OF/DF: 12 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 38
    usage: 28
  - name: Anthony Roberts
    position: SF
    games: 82
    starts: 0
    minutes: 19.5
    leeway: 0
    OFF: 4
    DEF: 2
    2PT: 2-5, 9, 12 (11)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 40
  - name: Brian Taylor
    position: PG
    games: 39
    starts: 0
    minutes: 31.3
    leeway: 1
    OFF: 4
    DEF: 4 [1]
    2PT: 2-5, 9-10 (11)
    3PT: none
    FT: 2-8, 12
    OR: 0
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
    Stamina: 37
    usage: 7
  - name: Bo Ellis
    position: PF
    games: 78
    starts: 0
    minutes: 15.6
    leeway: 0
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-4
      TO: 8
      DEF: 5, 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 6
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 4
  - name: Jim Price
    position: PG
    games: 49
    starts: 0
    minutes: 22.2
    leeway: -2
    OFF: 3
    DEF: 3 [1]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 10
      OF/DF: 9, 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 27
    usage: 3
  - name: Mack Calvin
    position: PG
    games: 77
    starts: 0
    minutes: 12.8
    leeway: -1
    OFF: 3
    DEF: 4
    2PT: 2-5, 12 (6)
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 20
  - name: Tom LaGarde
    position: C
    games: 77
    starts: 0
    minutes: 11.3
    leeway: -1
    OFF: 3
    DEF: 4 [1]
    2PT: 2-4, 8 (5)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-4
      TO: 8-9
      DEF: 7, 11-12
      OF/DF: 6, 10 (1-2)
      RARE: 5
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 15
    usage: 16
  - name: Darnell Hillman
    position: PF
    games: 33
    starts: 0
    minutes: 22.6
    leeway: -1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (9)
    3PT: none
    FT: 2-7, 12
    OR: 2
    DR: 9
    BH:
      Pass: 1-5
      TO: 6, 8-9
      DEF: 7
      OF/DF: 11 (1-2)
      RARE: 10, 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 27
    usage: 7
  - name: Ralph Simpson
    position: SG
    games: 32
    starts: 0
    minutes: 18.3
    leeway: 0
    OFF: 4
    DEF: 2 [1]
    2PT: 2-5, 11
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(5-6)
      TO: 8, 12
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 23
    usage: 12
  - name: Robert Smith
    position: PG
    games: 45
    starts: 0
    minutes: 8.4
    leeway: -2
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 5
  - name: Jacky Dorsey
    position: SF
    games: 7
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 3
    DEF: 5 [3]
    2PT: 2-4, 8 (9)
    3PT: none
    FT: 2-7, 9
    OR: 4
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 9
    usage: 6
  - name: Norm Cook
    position: SF
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-8
    OR: 4
    DR: 8
    BH:
      Pass: 1-6
      TO: 8, 12
      DEF: 7
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 8
    usage: 16
