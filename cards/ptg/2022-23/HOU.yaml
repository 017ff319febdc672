format: 1
for: ptg
id: HOU
name: Houston Rockets
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: -7.9
home edge: 2.6
swing bonus: -2
stays: Bruno Fernando (1 of 2), Frank Kaminsky (2 of 2), Garrison Mathews (1 of 2), Eric Gordon (1 of 2)
breaks: 38
players:
  - name: Jalen Green
    position: SG
    games: 76
    starts: 76
    minutes: 34.2
    leeway: 0
    OFF: 4 (4)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (6)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 0
    DR: 7
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 40
    usage: 63
  - name: Jabari Smith Jr.
    position: PF
    games: 79
    starts: 79
    minutes: 31
    leeway: 0
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 9, 11 (8)
    3PT: 2-4, 10
    FT: 2-8, 11
    OR: 0
    DR: 7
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
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 37
    usage: 31
  - name: KJ Martin
    position: SF
    games: 82
    starts: 49
    minutes: 28
    leeway: 0
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 8 (9)
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 33
    usage: 6
  - name: Alperen Sengun
    position: C
    games: 75
    starts: 72
    minutes: 28.9
    leeway: 2
    OFF: 2 (1)
    DEF: 4 [3]
    2PT: 2-6 (9)
    3PT: 2-3, 8
    FT: 2-8
    OR: 1
    DR: 6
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
    Stamina: 34
    usage: 90
  - name: Kevin Porter Jr.
    position: PG
    games: 59
    starts: 59
    minutes: 34.3
    leeway: 3
    OFF: 3 (4)
    DEF: 2 [1]
    2PT: 2-5, 9, 12 (8)
    3PT: 2-4
    FT: 2-8, 11
    OR: 3
    DR: 9
    BH:
      Pass: 2-8
      TO: 11
      DEF: 9-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 40
    usage: 53
  - name: Tari Eason
    position: PF
    games: 82
    starts: 5
    minutes: 21.5
    leeway: 0
    OFF: 4 (3)
    DEF: 4 [3]
    2PT: 2-6, 11-12
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 26
    usage: 13
  - name: Eric Gordon
    position: SG
    games: 47
    starts: 47
    minutes: 30.2
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 36
    usage: 29
  - name: Usman Garuba
    position: C
    games: 75
    starts: 1
    minutes: 12.9
    leeway: 0
    OFF: 1 (7)
    DEF: 4 [3]
    2PT: 2-6, 9
    3PT: 2-3
    FT: 2-7, 11
    OR: 2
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
    Stamina: 17
    usage: 4
  - name: Daishen Nix
    position: PG
    games: 57
    starts: 7
    minutes: 16
    leeway: -1
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-5, 9, 11
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 1-(6)
      TO: 8
      DEF: 7, 10-12
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 5
  - name: Josh Christopher
    position: SG
    games: 64
    starts: 2
    minutes: 12.3
    leeway: -1
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-6, 10, 12
    3PT: 2-4
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 8
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 16
    usage: 21
  - name: Jae'Sean Tate
    position: SF
    games: 31
    starts: 7
    minutes: 21.8
    leeway: 1
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (8)
    3PT: 2-3, 8
    FT: 2-8
    OR: 2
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 30
  - name: Garrison Mathews
    position: SG
    games: 45
    starts: 0
    minutes: 13.4
    leeway: -1
    OFF: 4 (8)
    DEF: 2
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-9, 11
    OR: 0
    DR: 6
    BH:
      Pass: 1-3
      TO: 4
      DEF: 5-7, 10-12
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 17
    usage: 5
  - name: TyTy Washington Jr.
    position: PG
    games: 31
    starts: 2
    minutes: 14
    leeway: -1
    OFF: 4 (5)
    DEF: 2
    2PT: 2-6, 12 (11)
    3PT: 2-4
    FT: 2-7, 11
    OR: 0
    DR: 8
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
    Stamina: 18
    usage: 13
  - name: Bruno Fernando
    position: C
    games: 31
    starts: 4
    minutes: 11.7
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 1-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 16
    usage: 12
  - name: Boban Marjanović
    position: C
    games: 31
    starts: 0
    minutes: 5.5
    leeway: -1
    OFF: 3
    DEF: 3 [2]
    2PT: 2-6, 9 (8)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10, 12
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 9
    usage: 25
  - name: Frank Kaminsky
    position: C
    games: 10
    starts: 0
    minutes: 5.9
    leeway: -1
    OFF: 2 (5)
    DEF: 5 [4]
    2PT: 2-5, 7 (8)
    3PT: 2-3
    FT: 2-9
    OR: 1
    DR: 7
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
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 24
  - name: Trevor Hudgins
    position: PG
    games: 5
    starts: 0
    minutes: 5.6
    leeway: -1
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-5, 9 (8)
    3PT: 2-4
    FT: 2-8, 10
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 9
    usage: 20
  - name: Darius Days
    position: SF
    games: 4
    starts: 0
    minutes: 6.3
    leeway: -1
    OFF: 4 (8)
    DEF: 4 [3]
    2PT: 2-6, 11 (8)
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 9
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 10
    usage: 20
