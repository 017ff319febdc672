format: 1
for: ptg
id: SJU
name: St. John's (NY)
season: Big East 2015-16
games: 32
drafted: no
league scoring: 108
season margin: -13.4
home edge: 3.3
swing bonus: 0
breaks: 47
players:
  - name: Federico Mussini
    position: G
    games: 32
    starts: 23
    minutes: 29.3
    leeway: 3
    OFF: 3 (6)
    DEF: 2
    2PT: 2-4, 8 (9)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 26
  - name: Durand Johnson
    position: G
    games: 32
    starts: 24
    minutes: 27.7
    leeway: 4
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-4, 8 (9)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 33
    usage: 54
  - name: Ron Mvouika
    position: G
    games: 32
    starts: 29
    minutes: 26.7
    leeway: 4
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 10
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 11 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 22
  - name: Christian Jones
    games: 32
    starts: 19
    minutes: 25.2
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 30
    usage: 34
  - name: Kassoum Yakwe
    games: 26
    starts: 15
    minutes: 23.4
    leeway: 4
    OFF: 2
    DEF: 5 [4]
    2PT: 2-4, 9-10 (7)
    3PT: none
    FT: 2-6, 9
    OR: 0
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 57
  - name: Felix Balamou
    position: G
    games: 26
    starts: 13
    minutes: 22.7
    leeway: 1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: none
    FT: 2-7, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 19
  - name: Yankuba Sima
    position: C
    games: 25
    starts: 18
    minutes: 23.4
    leeway: -5
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-6
    OR: 0
    DR: 4
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 17
  - name: Malik Ellison
    position: G
    games: 24
    starts: 9
    minutes: 21.3
    leeway: 3
    OFF: 2 (3)
    DEF: 2
    2PT: 2-4, 10 (7)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 26
    usage: 40
  - name: Amar Alibegovic
    games: 32
    starts: 5
    minutes: 15.9
    leeway: -1
    OFF: 2 (6)
    DEF: 3 [2]
    2PT: 2-5, 8, 10
    3PT: 2-3
    FT: 2-7, 11
    OR: 0
    DR: 5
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 59
  - name: Darien Williams
    games: 3
    starts: 0
    minutes: 16.3
    leeway: -3
    OFF: 2 (5)
    DEF: 5 [4]
    2PT: 2-5, 10-11 (8)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 21
    usage: 2
  - name: Elijah Holifield
    position: G
    games: 10
    starts: 0
    minutes: 3.9
    leeway: -1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (9)
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 7
    usage: 2
  - name: Abdul Dial
    position: G
    games: 6
    starts: 0
    minutes: 3.3
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8
    OR: 3
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 7
    usage: 9
