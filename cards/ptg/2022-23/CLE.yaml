format: 1
for: ptg
id: CLE
name: Cleveland Cavaliers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 5.4
home edge: 2.6
swing bonus: -2
stays: Danny Green (2 of 2), Kevin Love (1 of 2)
breaks: 30
players:
  - name: Evan Mobley
    position: PF
    games: 79
    starts: 79
    minutes: 34.4
    leeway: 2
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6 (8)
    3PT: 2-3, 9
    FT: 2-7, 10
    OR: 1
    DR: 8
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 36
  - name: Darius Garland
    position: PG
    games: 69
    starts: 69
    minutes: 35.5
    leeway: 2
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 9 (8)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 6
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 60
  - name: Donovan Mitchell
    position: SG
    games: 68
    starts: 68
    minutes: 35.8
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 42
    usage: 63
  - name: Caris LeVert
    position: SG
    games: 74
    starts: 30
    minutes: 30.2
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 36
    usage: 26
  - name: Jarrett Allen
    position: C
    games: 68
    starts: 68
    minutes: 32.6
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 8 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 38
    usage: 7
  - name: Isaac Okoro
    position: SF
    games: 76
    starts: 46
    minutes: 21.7
    leeway: 0
    OFF: 2 (5)
    DEF: 4 [3]
    2PT: 2-6 (7)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 5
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
    Stamina: 26
    usage: 21
  - name: Cedi Osman
    position: SF
    games: 77
    starts: 2
    minutes: 20.1
    leeway: 2
    OFF: 4 (6)
    DEF: 4 [2]
    2PT: 2-6 (8)
    3PT: 2-4, 8
    FT: 2-7, 9
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 15
  - name: Lamar Stevens
    position: SF
    games: 62
    starts: 25
    minutes: 18.1
    leeway: 2
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-6 (11)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 23
    usage: 7
  - name: Dean Wade
    position: PF
    games: 44
    starts: 13
    minutes: 20.3
    leeway: 1
    OFF: 2 (8)
    DEF: 5 [3]
    2PT: 2-6, 11
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 0
    DR: 6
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
    Stamina: 25
    usage: 13
  - name: Kevin Love
    position: PF
    games: 41
    starts: 3
    minutes: 20
    leeway: 2
    OFF: 3 (7)
    DEF: 4 [2]
    2PT: 2-5, 10 (6)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 9
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 25
    usage: 38
  - name: Ricky Rubio
    position: PG
    games: 33
    starts: 2
    minutes: 17.2
    leeway: 1
    OFF: 3 (4)
    DEF: 5 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 17
  - name: Raul Neto
    position: PG
    games: 48
    starts: 1
    minutes: 10.5
    leeway: 1
    OFF: 2 (4)
    DEF: 4 [1]
    2PT: 2-6 (7)
    3PT: 2-3, 8
    FT: 2-9, 11
    OR: 1
    DR: 6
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
    Stamina: 14
    usage: 11
  - name: Robin Lopez
    position: C
    games: 37
    starts: 2
    minutes: 8.1
    leeway: -1
    OFF: 3
    DEF: 5 [2]
    2PT: 2-6, 8 (11)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 3
    BH:
      Pass: 1-6
      TO: 11
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 12
    usage: 10
  - name: Mamadi Diakite
    position: C
    games: 22
    starts: 2
    minutes: 8
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [4]
    2PT: 2-6, 9
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 12
    usage: 12
  - name: Danny Green
    position: SG
    games: 8
    starts: 0
    minutes: 11.9
    leeway: -1
    OFF: 3 (8)
    DEF: 4 [3]
    2PT: 2-6, 12
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 8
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 58
  - name: Isaiah Mobley
    position: PF
    games: 12
    starts: 0
    minutes: 7
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6, 11 (12)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 11
    usage: 18
  - name: Sam Merrill
    position: SG
    games: 5
    starts: 0
    minutes: 11.8
    leeway: -1
    OFF: 4 (7)
    DEF: 3 [1]
    2PT: 2-6, 10 (9)
    3PT: 2-4, 10
    FT: 2-8, 10
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 16
    usage: 28
  - name: Dylan Windler
    position: SF
    games: 3
    starts: 0
    minutes: 3.3
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [1]
    2PT: 2-6, 12 (11)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 7
    usage: 37
