format: 1
for: ptg
id: GSW16
name: 2015-16 Golden State Warriors
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 10.8
home edge: 2.9
swing bonus: 2
stays: Anderson Varejão (2 of 2), Jason Thompson (1 of 2)
breaks: 42
players:
  - name: Draymond Green
    position: PF
    games: 81
    starts: 81
    minutes: 34.7
    leeway: 4
    OFF: 2 (3)
    DEF: 5 [4] 6*
    2PT: 2-5, 10 (6)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 7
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
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 64
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 34.2
    leeway: 3
    OFF: 4 (5)
    DEF: 3
    2PT: 2-5, 9, 11 (8)
    3PT: 2-5, 10
    FT: 2-10 (12)
    OR: 2
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 9
      DEF: 8, 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (Auto)
    Stamina: 40
    usage: 59
  - name: Klay Thompson
    position: SG
    games: 80
    starts: 80
    minutes: 33.3
    leeway: 2
    OFF: 5 (5)
    DEF: 4 [2]
    2PT: 2-5, 8 (9)
    3PT: 2-5, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 8
    BH:
      Pass: 2-6
      TO: 8-9
      DEF: 7, 10-12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 39
    usage: 30
  - name: Harrison Barnes
    position: SF
    games: 66
    starts: 59
    minutes: 30.9
    leeway: 2
    OFF: 4 (3)
    DEF: 4
    2PT: 2-5, 8 (10)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 36
    usage: 11
  - name: Andre Iguodala
    position: SF
    games: 65
    starts: 1
    minutes: 26.6
    leeway: 1
    OFF: 2 (5)
    DEF: 4 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-7, 11
    OR: 0
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 15
  - name: Shaun Livingston
    position: PG
    games: 78
    starts: 3
    minutes: 19.5
    leeway: 2
    OFF: 3
    DEF: 4 [1]
    2PT: 2-5, 8, 10 (11)
    3PT: none
    FT: 2-9, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-(6-7)
      TO: 12
      DEF: 8, 10
      OF/DF: none (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 24
    usage: 3
  - name: Andrew Bogut
    position: C
    games: 70
    starts: 66
    minutes: 20.7
    leeway: 2
    OFF: 1
    DEF: 5 [4]
    2PT: 2-6, 9
    3PT: none
    FT: 2-6, 9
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 25
    usage: 20
  - name: Leandro Barbosa
    position: SG
    games: 68
    starts: 0
    minutes: 15.9
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-6
    3PT: 2-4, 8
    FT: 2-9
    OR: 1
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 10
  - name: Brandon Rush
    position: SG
    games: 72
    starts: 25
    minutes: 14.7
    leeway: 0
    OFF: 3 (7)
    DEF: 4 [2]
    2PT: 2-5, 9
    3PT: 2-4, 8
    FT: 2-7, 10
    OR: 1
    DR: 9
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 19
    usage: 4
  - name: Marreese Speights
    position: C
    games: 72
    starts: 0
    minutes: 11.6
    leeway: 0
    OFF: 4 (1)
    DEF: 4 [3]
    2PT: 2-5, 10, 12 (9)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 9
      DEF: 8, 12
      OF/DF: 10-11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 82
  - name: Festus Ezeli
    position: C
    games: 46
    starts: 13
    minutes: 16.7
    leeway: 1
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 7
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 9
  - name: Ian Clark
    position: SG
    games: 66
    starts: 1
    minutes: 8.8
    leeway: -1
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-(5-6)
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 12
    usage: 13
  - name: James Michael McAdoo
    position: PF
    games: 41
    starts: 1
    minutes: 6.4
    leeway: -1
    OFF: 4
    DEF: 4 [3]
    2PT: 2-5, 8, 12 (7)
    3PT: none
    FT: 2-6, 8
    OR: 2
    DR: 5
    BH:
      Pass: 1-5
      TO: 8
      DEF: 7, 12
      OF/DF: 6, 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 10
    usage: 11
  - name: Anderson Varejão
    position: C
    games: 22
    starts: 0
    minutes: 8.5
    leeway: -1
    OFF: 3
    DEF: 4 [2]
    2PT: 2-5, 10, 12 (7)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 10-11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 21
  - name: Jason Thompson
    position: C
    games: 28
    starts: 1
    minutes: 6.4
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 10-11 (7)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 10
    usage: 18
  - name: Kevon Looney
    position: PF
    games: 5
    starts: 0
    minutes: 4.2
    leeway: -1
    OFF: 4 (2)
    DEF: 3 [1]
    2PT: 2-5, 8 (11)
    3PT: 2-4, 8
    FT: 2-8
    OR: 3
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 8
    usage: 21
