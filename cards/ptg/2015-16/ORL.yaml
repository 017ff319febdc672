format: 1
for: ptg
id: ORL
name: Orlando Magic
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -1.6
home edge: 2.9
swing bonus: 2
stays: Channing Frye (1 of 2), Brandon Jennings (2 of 2), Ersan İlyasova (2 of 2), Tobias Harris (1 of 2)
breaks: 41
players:
  - name: Evan Fournier
    position: SF
    games: 79
    starts: 71
    minutes: 32.5
    leeway: 0
    OFF: 4 (4)
    DEF: 2
    2PT: 2-6 (9)
    3PT: 2-5
    FT: 2-9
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
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 38
    usage: 19
  - name: Victor Oladipo
    position: SG
    games: 72
    starts: 52
    minutes: 33
    leeway: 1
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 8, 12 (11)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 39
    usage: 48
  - name: Elfrid Payton
    position: PG
    games: 73
    starts: 69
    minutes: 29.4
    leeway: -1
    OFF: 2 (1)
    DEF: 2
    2PT: 2-5, 10 (8)
    3PT: 2-3, 8
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-9
      TO: 11
      DEF: 10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 35
    usage: 54
  - name: Nikola Vučević
    position: C
    games: 65
    starts: 60
    minutes: 31.3
    leeway: 2
    OFF: 4
    DEF: 3 [2]
    2PT: 2-6, 9
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 49
  - name: Aaron Gordon
    position: PF
    games: 78
    starts: 37
    minutes: 23.9
    leeway: -1
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 29
    usage: 10
  - name: Tobias Harris
    position: PF
    games: 49
    starts: 49
    minutes: 32.9
    leeway: 1
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 8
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
    Stamina: 38
    usage: 34
  - name: Mario Hezonja
    position: SF
    games: 79
    starts: 9
    minutes: 17.9
    leeway: 1
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6, 11 (12)
    3PT: 2-4
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 12
      OF/DF: 10 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 22
    usage: 20
  - name: Jason Smith
    position: C
    games: 76
    starts: 2
    minutes: 15.5
    leeway: 2
    OFF: 4
    DEF: 4 [3]
    2PT: 2-6, 11-12 (10)
    3PT: none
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
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 20
    usage: 38
  - name: Andrew Nicholson
    position: PF
    games: 56
    starts: 0
    minutes: 14.7
    leeway: 1
    OFF: 4 (4)
    DEF: 4 [3]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 19
    usage: 20
  - name: Channing Frye
    position: PF
    games: 44
    starts: 29
    minutes: 17.1
    leeway: 3
    OFF: 3 (7)
    DEF: 4 [3]
    2PT: 2-6, 10
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 1
    DR: 8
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
    Stamina: 22
    usage: 7
  - name: Dewayne Dedmon
    position: C
    games: 58
    starts: 20
    minutes: 12.2
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 12 (8)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 16
    usage: 8
  - name: C.J. Watson
    position: PG
    games: 33
    starts: 2
    minutes: 19.9
    leeway: 0
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 9 (11)
    3PT: 2-4
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 24
    usage: 3
  - name: Shabazz Napier
    position: PG
    games: 55
    starts: 0
    minutes: 10.9
    leeway: 0
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 10, 12
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 22
  - name: Brandon Jennings
    position: PG
    games: 25
    starts: 6
    minutes: 18.1
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 34
  - name: Ersan İlyasova
    position: PF
    games: 22
    starts: 4
    minutes: 20.3
    leeway: -1
    OFF: 4 (3)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 8
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 25
    usage: 10
  - name: Devyn Marble
    position: SG
    games: 28
    starts: 0
    minutes: 8.9
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 10
    FT: 2-6, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 12
      OF/DF: 10-11 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 2
  - name: Keith Appling
    position: PG
    games: 5
    starts: 0
    minutes: 5.4
    leeway: -1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9, 12 (11)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-10
      OF/DF: 8 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 3
