# Both teams in the examples. Every card is the same, so an example changes only what it is about.
format: 1
for: ptg
id: SAM
name: Samples
games: 80
breaks: 0
players:
  - name: Sample Point Guard
    position: PG
    games: 80
    starts: 80
    minutes: 32
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Shooting Guard
    position: SG
    games: 80
    starts: 80
    minutes: 32
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Small Forward
    position: SF
    games: 80
    starts: 80
    minutes: 32
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Power Forward
    position: PF
    games: 80
    starts: 80
    minutes: 32
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Center
    position: C
    games: 80
    starts: 80
    minutes: 32
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Reserve Guard
    position: G
    games: 80
    starts: 0
    minutes: 27
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Reserve Forward
    position: F
    games: 80
    starts: 0
    minutes: 27
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Reserve Center
    position: C
    games: 80
    starts: 0
    minutes: 27
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-6
      DEF: 7, 9-10
      TO: 8
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
