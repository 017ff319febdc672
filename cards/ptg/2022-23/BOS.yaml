format: 1
for: ptg
id: BOS
name: Boston Celtics
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 6.5
home edge: 2.6
swing bonus: -2
stays: Justin Champagnie (2 of 2), Mike Muscala (2 of 2)
breaks: 33
players:
  - name: Jayson Tatum
    position: SF
    games: 74
    starts: 74
    minutes: 36.9
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-5, 8 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 99
  - name: Jaylen Brown
    position: SF
    games: 67
    starts: 67
    minutes: 35.9
    leeway: 4
    OFF: 4 (3)
    DEF: 5 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 10
      DEF: 9, 11
      OF/DF: 12 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 99
  - name: Derrick White
    position: SG
    games: 82
    starts: 70
    minutes: 28.3
    leeway: 1
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 34
    usage: 9
  - name: Grant Williams
    position: PF
    games: 79
    starts: 23
    minutes: 25.9
    leeway: 1
    OFF: 3 (7)
    DEF: 5 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 31
    usage: 10
  - name: Marcus Smart
    position: PG
    games: 61
    starts: 61
    minutes: 32.1
    leeway: 2
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 38
    usage: 10
  - name: Al Horford
    position: C
    games: 63
    starts: 63
    minutes: 30.5
    leeway: 1
    OFF: 3 (8)
    DEF: 4 [2]
    2PT: 2-6, 10, 12
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 36
    usage: 14
  - name: Malcolm Brogdon
    position: PG
    games: 67
    starts: 0
    minutes: 26
    leeway: 1
    OFF: 4 (4)
    DEF: 5 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-5
    FT: 2-9, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 31
    usage: 15
  - name: Sam Hauser
    position: SF
    games: 80
    starts: 8
    minutes: 16.1
    leeway: 1
    OFF: 4 (8)
    DEF: 4 [3]
    2PT: 2-7, 11
    3PT: 2-5
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 20
    usage: 5
  - name: Robert Williams
    position: C
    games: 35
    starts: 20
    minutes: 23.5
    leeway: 3
    OFF: 1
    DEF: 5 [4]
    2PT: 2-7, 9
    3PT: none
    FT: 2-7, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 28
    usage: 19
  - name: Luke Kornet
    position: C
    games: 69
    starts: 0
    minutes: 11.7
    leeway: 1
    OFF: 2 (1)
    DEF: 5 [4]
    2PT: 2-7, 12
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 2
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 16
    usage: 6
  - name: Payton Pritchard
    position: PG
    games: 48
    starts: 3
    minutes: 13.4
    leeway: 1
    OFF: 4 (6)
    DEF: 3
    2PT: 2-6, 11
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 17
    usage: 7
  - name: Blake Griffin
    position: C
    games: 41
    starts: 16
    minutes: 13.9
    leeway: 1
    OFF: 2 (6)
    DEF: 4 [2]
    2PT: 2-6, 11 (7)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 1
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 18
    usage: 28
  - name: Mike Muscala
    position: C
    games: 20
    starts: 4
    minutes: 16.2
    leeway: 1
    OFF: 4 (7)
    DEF: 4 [2]
    2PT: 2-6, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-8
    OR: 0
    DR: 5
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
      Steal?: 5, 11-12 (1-4)
    Stamina: 20
    usage: 9
  - name: Noah Vonleh
    position: C
    games: 23
    starts: 1
    minutes: 7.4
    leeway: 0
    OFF: 1 (1)
    DEF: 5 [4]
    2PT: 2-5, 8, 10
    3PT: 2-3
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 11
    usage: 3
  - name: Justin Jackson
    position: SF
    games: 23
    starts: 0
    minutes: 4.7
    leeway: -1
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-5, 8
    3PT: 2-4, 10
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 11
      OF/DF: none (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 2
  - name: JD Davison
    position: SG
    games: 12
    starts: 0
    minutes: 5.5
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [3]
    2PT: 2-6
    3PT: 2-4
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 9
    usage: 14
  - name: Mfiondu Kabengele
    position: PF
    games: 4
    starts: 0
    minutes: 9
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [1]
    2PT: 2-5, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 4
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 13
    usage: 2
  - name: Justin Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 11.5
    leeway: -2
    OFF: 4 (4)
    DEF: 3 [1]
    2PT: 2-5, 9 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 3
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 5
