# Every card line that the rule book quotes, as it prints it. The lines round them are ours.
format: 1
for: ptg
id: QUO
name: Quotes
breaks: 0
players:
  - name: Quoted Point Guard
    position: PG
    OFF: 1
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-(4)
      TO: 6
      DEF: 5, 7-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 40
  - name: Quoted Shooting Guard
    position: SG
    OFF: 1
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 1-(3-4)
      TO: 6
      DEF: 5, 7-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12
    Stamina: 40
  - name: Quoted Small Forward
    position: SF
    OFF: 1
    DEF: 3
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-(5)
      TO: 6
      DEF: 7-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Quoted Power Forward
    position: PF
    OFF: 3 [3]
    DEF: 3
    2PT: 2-7, 11
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-4
      TO: 6
      DEF: 5, 7-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-7
      Foul (1): 8
      Foul (2): 2-3, 9-10
      Steal?: 11-12 (1-3)
    Stamina: 40
  - name: Quoted Center
    position: C
    OFF: 3
    DEF: 3 6*
    2PT: 2-6, 12
    3PT: 2-5, 11
    FT: 2-8
    OR: 2
    DR: 8
    BH:
      Pass: 2-4
      TO: 6
      DEF: 5, 7-10
      OF/DF: 11 (1-2)
      RARE: 12
    DEF column:
      Pass: 4-6, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 40
