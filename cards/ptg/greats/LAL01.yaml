format: 1
for: ptg
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 101
season margin: 3.4
home edge: 3.3
swing bonus: 3
breaks: 32
players:
  - name: Shaquille O'Neal
    position: C
    games: 74
    starts: 74
    minutes: 39.5
    leeway: 3
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 9-10 (7)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 46
    usage: 99
  - name: Kobe Bryant
    position: SG
    games: 68
    starts: 68
    minutes: 40.9
    leeway: 3
    OFF: 4 (1)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 2
    DR: 8
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9, 11
      OF/DF: 10 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 47
    usage: 42
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 31
    leeway: 0
    OFF: 2
    DEF: 2 [1]
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 2
    DR: 6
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
      Steal?: 5, 9, 11-12 (1-4)
    Stamina: 37
    usage: 20
  - name: Rick Fox
    position: SF
    games: 82
    starts: 77
    minutes: 27.9
    leeway: 0
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 33
    usage: 13
  - name: Brian Shaw
    position: SG
    games: 80
    starts: 28
    minutes: 22.9
    leeway: 0
    OFF: 2 (4)
    DEF: 3 [1]
    2PT: 2-5, 10-11
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 28
    usage: 8
  - name: Robert Horry
    position: PF
    games: 79
    starts: 1
    minutes: 20.1
    leeway: 1
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-5, 10, 12
    3PT: 2-4, 9
    FT: 2-8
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
    Stamina: 25
    usage: 5
  - name: Isaiah Rider
    position: SG
    games: 67
    starts: 6
    minutes: 18
    leeway: 1
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 9, 12
    3PT: 2-4, 8
    FT: 2-9
    OR: 2
    DR: 8
    BH:
      Pass: 1-(5-6)
      TO: 8
      DEF: 7, 10-11
      OF/DF: 12 (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 20
  - name: Ron Harper
    position: PG
    games: 47
    starts: 46
    minutes: 24.2
    leeway: -1
    OFF: 2 (3)
    DEF: 3 [2]
    2PT: 2-5, 8, 11
    3PT: 2-3
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 29
    usage: 4
  - name: Mike Penberthy
    position: PG
    games: 53
    starts: 0
    minutes: 16.1
    leeway: 1
    OFF: 3 (6)
    DEF: 2
    2PT: 2-5, 10-11
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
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
    Stamina: 20
    usage: 4
  - name: Derek Fisher
    position: PG
    games: 20
    starts: 20
    minutes: 35.5
    leeway: -2
    OFF: 4 (3)
    DEF: 3
    2PT: 2-5, 11-12 (10)
    3PT: 2-5
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 41
    usage: 3
  - name: Mark Madsen
    position: PF
    games: 70
    starts: 3
    minutes: 9.2
    leeway: 0
    OFF: 1
    DEF: 3
    2PT: 2-5, 8
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 13
    usage: 8
  - name: Devean George
    position: SF
    games: 59
    starts: 1
    minutes: 10.1
    leeway: 0
    OFF: 4 (4)
    DEF: 3 [2]
    2PT: 2-5, 10 (11)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 14
    usage: 14
  - name: Tyronn Lue
    position: PG
    games: 38
    starts: 1
    minutes: 12.3
    leeway: 0
    OFF: 3 (3)
    DEF: 2
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-8, 11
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
    Stamina: 16
    usage: 5
  - name: Greg Foster
    position: C
    games: 62
    starts: 8
    minutes: 7.3
    leeway: 0
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 9, 12
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 11
    usage: 10
  - name: Stanislav Medvedenko
    position: PF
    games: 7
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 4
    DEF: 3 [2]
    2PT: 2-5, 11-12 (6)
    3PT: none
    FT: 2-7, 11
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 9
    usage: 79
