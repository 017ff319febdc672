format: 1
for: ptg
id: SAC
name: Sacramento Kings
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 2.6
home edge: 2.6
swing bonus: -2
stays: Kessler Edwards (2 of 2)
breaks: 44
players:
  - name: Domantas Sabonis
    position: C
    games: 79
    starts: 79
    minutes: 34.6
    leeway: 3
    OFF: 2 (1)
    DEF: 3 [1]
    2PT: 2-6, 12 (7)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 79
  - name: Harrison Barnes
    position: PF
    games: 82
    starts: 82
    minutes: 32.5
    leeway: -1
    OFF: 3 (4)
    DEF: 2
    2PT: 2-5, 8 (7)
    3PT: 2-4, 9
    FT: 2-9
    OR: 0
    DR: 5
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
    Stamina: 38
    usage: 52
  - name: De'Aaron Fox
    position: PG
    games: 73
    starts: 73
    minutes: 33.4
    leeway: 0
    OFF: 4 (2)
    DEF: 3 [1]
    2PT: 2-6, 11 (7)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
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
    Stamina: 39
    usage: 48
  - name: Keegan Murray
    position: SF
    games: 80
    starts: 78
    minutes: 29.8
    leeway: -1
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-6, 10 (12)
    3PT: 2-5
    FT: 2-8, 11
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 11
      OF/DF: 10 (1-2)
      RARE: 8-9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 35
    usage: 6
  - name: Kevin Huerter
    position: SG
    games: 75
    starts: 75
    minutes: 29.4
    leeway: 0
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-6, 10-11 (9)
    3PT: 2-5
    FT: 2-8
    OR: 1
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 35
    usage: 16
  - name: Malik Monk
    position: SG
    games: 77
    starts: 0
    minutes: 22.3
    leeway: 1
    OFF: 3 (5)
    DEF: 3 [1]
    2PT: 2-5, 8, 10 (9)
    3PT: 2-4
    FT: 2-9, 11 (12)
    OR: 1
    DR: 8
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
    Stamina: 27
    usage: 61
  - name: Davion Mitchell
    position: PG
    games: 80
    starts: 9
    minutes: 18.1
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-6, 9, 12
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 6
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
    Stamina: 23
    usage: 6
  - name: Trey Lyles
    position: PF
    games: 74
    starts: 0
    minutes: 16.9
    leeway: 0
    OFF: 3 (6)
    DEF: 4 [3]
    2PT: 2-6, 10 (7)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 7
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 21
    usage: 25
  - name: Terence Davis
    position: SG
    games: 64
    starts: 5
    minutes: 13.1
    leeway: 0
    OFF: 4 (7)
    DEF: 3 [2]
    2PT: 2-6, 11-12 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 9
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 11
      OF/DF: 9-10 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 25
  - name: Chimezie Metu
    position: PF
    games: 66
    starts: 0
    minutes: 10.4
    leeway: -1
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-6, 8 (9)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9, 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 14
    usage: 27
  - name: Richaun Holmes
    position: C
    games: 42
    starts: 1
    minutes: 8.3
    leeway: -1
    OFF: 3 (1)
    DEF: 3 [2]
    2PT: 2-6, 8, 11 (12)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-4)
    Stamina: 12
    usage: 14
  - name: Kessler Edwards
    position: SF
    games: 22
    starts: 3
    minutes: 13.9
    leeway: 0
    OFF: 2 (7)
    DEF: 3 [2]
    2PT: 2-6, 9
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 7
  - name: KZ Okpala
    position: PF
    games: 35
    starts: 3
    minutes: 7.1
    leeway: -1
    OFF: 2 (5)
    DEF: 3 [2]
    2PT: 2-6, 10
    3PT: 2-3, 8
    FT: 2-8, 10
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
    Stamina: 11
    usage: 2
  - name: Matthew Dellavedova
    position: PG
    games: 32
    starts: 0
    minutes: 6.7
    leeway: -1
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 9
    3PT: 2-4
    FT: 2-7, 10
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 10
    usage: 3
  - name: Alex Len
    position: C
    games: 26
    starts: 2
    minutes: 6.2
    leeway: 0
    OFF: 1
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-8
    OR: 2
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 10
    usage: 4
  - name: PJ Dozier
    position: SF
    games: 16
    starts: 0
    minutes: 4.9
    leeway: 0
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6, 11
    3PT: 2-3, 9
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 19
  - name: Keon Ellis
    position: SG
    games: 16
    starts: 0
    minutes: 4.4
    leeway: 0
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4, 9
    FT: 2-7, 10
    OR: 3
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 8
    usage: 6
  - name: Neemias Queta
    position: C
    games: 5
    starts: 0
    minutes: 5.8
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10 (8)
    3PT: none
    FT: 2-7, 11
    OR: 3
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 16
  - name: Chima Moneke
    position: SF
    games: 2
    starts: 0
    minutes: 4
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 9-10 (6)
    3PT: none
    FT: 2-7, 11
    OR: 4
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 7
    usage: 18
  - name: Deonte Burton
    position: PF
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-6 (10)
    3PT: 2-3, 8
    FT: 2-8, 12
    OR: 0
    DR: 5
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
    Stamina: 6
    usage: 9
