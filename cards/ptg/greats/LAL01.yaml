format: 1
for: ptg
id: LAL01
name: 2000-01 Los Angeles Lakers
season: 2000-01
games: 82
drafted: no
league scoring: 100.2
season margin: 3.4
home edge: 3.2
breaks: 25
players:
  - name: Shaquille O'Neal
    position: C
    games: 74
    starts: 74
    minutes: 39.5
    leeway: 6
    OFF: 4
    DEF: 5 [4]
    2PT: 2-5, 8, 12 (7)
    3PT: none
    FT: 2-6, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 46
    usage: 86
  - name: Kobe Bryant
    position: SG
    games: 68
    starts: 68
    minutes: 40.9
    leeway: 6
    OFF: 4 (1)
    DEF: 2 [1]
    2PT: 2-5, 10 (8)
    3PT: 2-4, 9
    FT: 2-9, 12 (11)
    OR: 2
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8, 10-11
      OF/DF: 9 (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 47
    usage: 64
  - name: Horace Grant
    position: PF
    games: 77
    starts: 77
    minutes: 31
    leeway: 0
    OFF: 2
    DEF: 4 [2]
    2PT: 2-5, 12 (11)
    3PT: none
    FT: 2-8, 11
    OR: 3
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 37
    usage: 17
  - name: Rick Fox
    position: SF
    games: 82
    starts: 77
    minutes: 27.9
    leeway: -1
    OFF: 3 (5)
    DEF: 4 [1]
    2PT: 2-5, 10-11
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 7
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 33
    usage: 21
  - name: Brian Shaw
    position: SG
    games: 80
    starts: 28
    minutes: 22.9
    leeway: -1
    OFF: 2 (4)
    DEF: 4 [1]
    2PT: 2-5, 12
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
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
    usage: 6
  - name: Robert Horry
    position: PF
    games: 79
    starts: 1
    minutes: 20.1
    leeway: 0
    OFF: 3 (5)
    DEF: 4 [3]
    2PT: 2-4, 8, 12
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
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
    usage: 7
  - name: Isaiah Rider
    position: SG
    games: 67
    starts: 6
    minutes: 18
    leeway: 0
    OFF: 3 (2)
    DEF: 3
    2PT: 2-5, 12
    3PT: 2-4, 9
    FT: 2-9
    OR: 2
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 22
    usage: 32
  - name: Ron Harper
    position: PG
    games: 47
    starts: 46
    minutes: 24.2
    leeway: -2
    OFF: 2 (3)
    DEF: 4 [2]
    2PT: 2-5, 8
    3PT: 2-3
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 29
    usage: 4
  - name: Mike Penberthy
    position: PG
    games: 53
    starts: 0
    minutes: 16.1
    leeway: 0
    OFF: 3 (6)
    DEF: 3
    2PT: 2-5, 10
    3PT: 2-4, 9
    FT: 2-9, 12
    OR: 0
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
    Stamina: 20
    usage: 5
  - name: Derek Fisher
    position: PG
    games: 20
    starts: 20
    minutes: 35.5
    leeway: -3
    OFF: 3 (3)
    DEF: 4
    2PT: 2-4, 8, 12 (11)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 4
  - name: Mark Madsen
    position: PF
    games: 70
    starts: 3
    minutes: 9.2
    leeway: -1
    OFF: 2
    DEF: 4 [1]
    2PT: 2-5, 10
    3PT: none
    FT: 2-7, 9
    OR: 3
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9, 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 13
    usage: 2
  - name: Devean George
    position: SF
    games: 59
    starts: 1
    minutes: 10.1
    leeway: -1
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 11 (12)
    3PT: 2-4, 10
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-4
      TO: 5
      DEF: 6-7, 11-12
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 14
    usage: 12
  - name: Tyronn Lue
    position: PG
    games: 38
    starts: 1
    minutes: 12.3
    leeway: -1
    OFF: 3 (3)
    DEF: 4
    2PT: 2-5, 10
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
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 4
  - name: Greg Foster
    position: C
    games: 62
    starts: 8
    minutes: 7.3
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-5, 11
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 7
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 11
    usage: 10
  - name: Stanislav Medvedenko
    position: PF
    games: 7
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 4
    DEF: 5 [2]
    2PT: 2-5 (6)
    3PT: none
    FT: 2-7, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 79
