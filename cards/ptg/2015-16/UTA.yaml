format: 1
for: ptg
id: UTA
name: Utah Jazz
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: 1.8
home edge: 2.9
swing bonus: 2
stays: Shelvin Mack (2 of 2), Erick Green (2 of 2)
breaks: 27
players:
  - name: Gordon Hayward
    position: SF
    games: 80
    starts: 80
    minutes: 36.2
    leeway: 1
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5 (7)
    3PT: 2-4
    FT: 2-9 (12)
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 42
    usage: 87
  - name: Rodney Hood
    position: SG
    games: 79
    starts: 79
    minutes: 32.2
    leeway: 1
    OFF: 4 (5)
    DEF: 5 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-9, 12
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
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 38
    usage: 14
  - name: Derrick Favors
    position: PF
    games: 62
    starts: 59
    minutes: 32
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 8 (9)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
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
    Stamina: 38
    usage: 64
  - name: Rudy Gobert
    position: C
    games: 61
    starts: 60
    minutes: 31.7
    leeway: 1
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-7
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 51
  - name: Trevor Booker
    position: PF
    games: 79
    starts: 2
    minutes: 20.7
    leeway: 0
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-5, 8, 11
    3PT: 2-3
    FT: 2-7, 10
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 25
    usage: 12
  - name: Raul Neto
    position: PG
    games: 81
    starts: 53
    minutes: 18.5
    leeway: 2
    OFF: 3 (4)
    DEF: 3
    2PT: 2-5, 9
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 23
    usage: 9
  - name: Trey Lyles
    position: PF
    games: 80
    starts: 33
    minutes: 17.3
    leeway: 2
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5, 10-11 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 0
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 22
    usage: 34
  - name: Trey Burke
    position: PG
    games: 64
    starts: 0
    minutes: 21.3
    leeway: 0
    OFF: 4 (4)
    DEF: 5 [1]
    2PT: 2-5, 8, 12
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 26
    usage: 21
  - name: Joe Ingles
    position: SF
    games: 81
    starts: 2
    minutes: 15.3
    leeway: 1
    OFF: 3 (8)
    DEF: 4
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 3
  - name: Shelvin Mack
    position: PG
    games: 28
    starts: 27
    minutes: 31.4
    leeway: 0
    OFF: 3 (3)
    DEF: 4 [1]
    2PT: 2-5, 8
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 37
    usage: 29
  - name: Chris Johnson
    position: SF
    games: 70
    starts: 2
    minutes: 12.2
    leeway: 1
    OFF: 2 (5)
    DEF: 5 [3]
    2PT: 2-5, 8, 11
    3PT: 2-3
    FT: 2-8, 10
    OR: 0
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 17
  - name: Alec Burks
    position: SG
    games: 31
    starts: 3
    minutes: 25.7
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-4, 8 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 1
    DR: 9
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 31
    usage: 49
  - name: Jeff Withey
    position: C
    games: 51
    starts: 10
    minutes: 12.9
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (11)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 17
    usage: 5
  - name: Elijah Millsap
    position: SG
    games: 20
    starts: 0
    minutes: 8.7
    leeway: 0
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-4, 6 (5)
    3PT: 2-3, 9
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 2
  - name: Tibor Pleiß
    position: C
    games: 12
    starts: 0
    minutes: 6.8
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8, 10
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-5
      TO: 12
      DEF: 6-7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 18
  - name: Erick Green
    position: PG
    games: 6
    starts: 0
    minutes: 5.8
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 2
    DR: 9
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 9-11
      OF/DF: 8 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 13
  - name: J.J. O'Brien
    position: SF
    games: 2
    starts: 0
    minutes: 3
    leeway: 0
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 6
    usage: 12
