# For the d8-handling option: the sample cards, with BH columns that run from 1 to 8.
format: 1
for: ptg
options: [d8-handling]
id: OCT
name: Eights
breaks: 0
players:
  - name: Sample Point Guard
    position: PG
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Shooting Guard
    position: SG
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Small Forward
    position: SF
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Power Forward
    position: PF
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Sample Center
    position: C
    OFF: 3
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-4
      TO: 6
      DEF: 5, 7
      OF/DF: 8 (1-2)
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
