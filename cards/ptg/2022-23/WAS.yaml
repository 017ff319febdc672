format: 1
for: ptg
id: WAS
name: Washington Wizards
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -1.2
home edge: 2.6
swing bonus: -2
stays: Kendrick Nunn (2 of 2), Rui Hachimura (1 of 2), Jamaree Bouyea (2 of 2), Will Barton (1 of 2)
breaks: 31
players:
  - name: Kyle Kuzma
    position: PF
    games: 64
    starts: 64
    minutes: 35
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 8
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 41
    usage: 86
  - name: Kristaps Porziņģis
    position: C
    games: 65
    starts: 65
    minutes: 32.6
    leeway: 1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 38
    usage: 84
  - name: Corey Kispert
    position: SF
    games: 74
    starts: 45
    minutes: 28.3
    leeway: -2
    OFF: 3 (7)
    DEF: 3 [1]
    2PT: 2-6, 9-10
    3PT: 2-4, 8
    FT: 2-9
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 34
    usage: 12
  - name: Deni Avdija
    position: SF
    games: 76
    starts: 40
    minutes: 26.6
    leeway: -1
    OFF: 3 (4)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 32
    usage: 25
  - name: Monte Morris
    position: PG
    games: 62
    starts: 61
    minutes: 27.3
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 9
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 33
    usage: 14
  - name: Bradley Beal
    position: SG
    games: 50
    starts: 50
    minutes: 33.5
    leeway: -2
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 10
      DEF: 9, 11-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 68
  - name: Daniel Gafford
    position: C
    games: 78
    starts: 47
    minutes: 20.6
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9-10 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: none (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 25
    usage: 10
  - name: Delon Wright
    position: PG
    games: 50
    starts: 14
    minutes: 24.4
    leeway: 0
    OFF: 2 (5)
    DEF: 2 [1]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-9, 12
    OR: 2
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 29
    usage: 6
  - name: Jordan Goodwin
    position: PG
    games: 62
    starts: 7
    minutes: 17.8
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-6, 11-12
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 3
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
    Stamina: 22
    usage: 4
  - name: Will Barton
    position: SG
    games: 40
    starts: 0
    minutes: 19.6
    leeway: 1
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 24
    usage: 10
  - name: Rui Hachimura
    position: PF
    games: 30
    starts: 0
    minutes: 24.3
    leeway: 2
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 29
    usage: 59
  - name: Anthony Gill
    position: PF
    games: 59
    starts: 8
    minutes: 10.6
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-6, 10, 12 (7)
    3PT: 2-3, 9
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 14
    usage: 8
  - name: Taj Gibson
    position: C
    games: 49
    starts: 2
    minutes: 9.8
    leeway: 1
    OFF: 3 (2)
    DEF: 4 [2]
    2PT: 2-5, 7 (8)
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 14
    usage: 12
  - name: Kendrick Nunn
    position: SG
    games: 31
    starts: 0
    minutes: 14.1
    leeway: -1
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-6, 11-12
    3PT: 2-4, 8
    FT: 2-9, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(7)
      TO: 9
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 27
  - name: Johnny Davis
    position: SG
    games: 28
    starts: 5
    minutes: 15.1
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-6
    3PT: 2-4, 10
    FT: 2-7
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 19
    usage: 18
  - name: Quenton Jackson
    position: PG
    games: 9
    starts: 0
    minutes: 15
    leeway: 0
    OFF: 4 (2)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 6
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
    Stamina: 19
    usage: 6
  - name: Xavier Cooks
    position: PF
    games: 10
    starts: 1
    minutes: 12.6
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 9 (10)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 10
      OF/DF: 9 (1-2)
      RARE: 8, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 2
  - name: Jay Huff
    position: C
    games: 7
    starts: 0
    minutes: 13.6
    leeway: 0
    OFF: 3 (4)
    DEF: 5 [4]
    2PT: 2-6, 11 (7)
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
    DR: 5
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 67
  - name: Isaiah Todd
    position: PF
    games: 6
    starts: 1
    minutes: 10.2
    leeway: -1
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 14
    usage: 2
  - name: Devon Dotson
    position: PG
    games: 6
    starts: 0
    minutes: 8.8
    leeway: -1
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 10-11
    3PT: 2-4
    FT: 2-8, 12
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
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 13
    usage: 2
  - name: Vernon Carey Jr.
    position: C
    games: 11
    starts: 0
    minutes: 2.5
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 7
  - name: Jamaree Bouyea
    position: PG
    games: 1
    starts: 0
    minutes: 6
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 8 (10)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 3
  - name: Jordan Schakel
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 6
    usage: 13
