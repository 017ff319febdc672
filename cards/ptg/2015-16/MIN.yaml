format: 1
for: ptg
id: MIN
name: Minnesota Timberwolves
season: 2015-16
games: 82
drafted: no
league scoring: 106.8
season margin: -3.5
home edge: 2.9
swing bonus: 2
stays: Andre Miller (1 of 2), Kevin Martin (1 of 2)
breaks: 33
players:
  - name: Andrew Wiggins
    position: SF
    games: 81
    starts: 81
    minutes: 35.1
    leeway: 0
    OFF: 4 (1)
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 45
  - name: Karl-Anthony Towns
    position: C
    games: 82
    starts: 82
    minutes: 32
    leeway: 0
    OFF: 3 (1)
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (11)
    3PT: 2-4
    FT: 2-8, 10
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 38
    usage: 72
  - name: Ricky Rubio
    position: PG
    games: 76
    starts: 76
    minutes: 30.6
    leeway: -1
    OFF: 2 (3)
    DEF: 2 [1]
    2PT: 2-4, 9, 11 (7)
    3PT: 2-3, 8
    FT: 2-9
    OR: 1
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 30
  - name: Zach LaVine
    position: SG
    games: 82
    starts: 33
    minutes: 28
    leeway: -1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-5, 9-10 (11)
    3PT: 2-5
    FT: 2-8, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 22
  - name: Gorgui Dieng
    position: C
    games: 82
    starts: 39
    minutes: 27.1
    leeway: -1
    OFF: 3
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (9)
    3PT: none
    FT: 2-9
    OR: 1
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10-11
      OF/DF: 9 (1-2)
      RARE: 8
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 32
    usage: 12
  - name: Shabazz Muhammad
    position: SF
    games: 82
    starts: 0
    minutes: 20.5
    leeway: 2
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 8, 12 (9)
    3PT: 2-4, 10
    FT: 2-8, 12
    OR: 2
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 25
    usage: 26
  - name: Tayshaun Prince
    position: SF
    games: 77
    starts: 44
    minutes: 19
    leeway: 2
    OFF: 1 (1)
    DEF: 2 [1]
    2PT: 2-5, 8
    3PT: 2
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 24
    usage: 10
  - name: Nemanja Bjelica
    position: PF
    games: 60
    starts: 0
    minutes: 17.9
    leeway: 2
    OFF: 3 (6)
    DEF: 2 [1]
    2PT: 2-6, 10, 12
    3PT: 2-4, 9
    FT: 2-8
    OR: 0
    DR: 7
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 22
    usage: 8
  - name: Kevin Martin
    position: SG
    games: 39
    starts: 12
    minutes: 21.4
    leeway: 1
    OFF: 4 (3)
    DEF: 2
    2PT: 2-4, 8 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 6
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7, 9-11
      OF/DF: none (1-2)
      RARE: 8
    DEF column:
      Pass: 4, 6, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 26
    usage: 26
  - name: Tyus Jones
    position: PG
    games: 37
    starts: 0
    minutes: 15.5
    leeway: 0
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 11-12 (10)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 20
    usage: 10
  - name: Kevin Garnett
    position: PF
    games: 38
    starts: 38
    minutes: 14.6
    leeway: 2
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 8, 12
    3PT: none
    FT: 2-7, 9
    OR: 0
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8
      OF/DF: 9-10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 19
    usage: 17
  - name: Adreian Payne
    position: PF
    games: 52
    starts: 2
    minutes: 9.3
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 10-11
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 0
    DR: 7
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 13
    usage: 19
  - name: Andre Miller
    position: PG
    games: 26
    starts: 0
    minutes: 10.8
    leeway: 1
    OFF: 2
    DEF: 2
    2PT: 2-6, 10-11
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 6
    BH:
      Pass: 1-(6-7)
      TO: 11
      DEF: 8-9
      OF/DF: 10 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 15
    usage: 8
  - name: Damjan Rudež
    position: SF
    games: 33
    starts: 0
    minutes: 8.4
    leeway: 0
    OFF: 3 (8)
    DEF: 2
    2PT: 2-6, 10, 12
    3PT: 2-4
    FT: 2-9, 12
    OR: 0
    DR: 4
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8
      OF/DF: 10 (1-2)
      RARE: 9, 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 12
    usage: 8
  - name: Greg Smith
    position: PF
    games: 18
    starts: 0
    minutes: 10.7
    leeway: 0
    OFF: 2
    DEF: 2
    2PT: 2-5, 9-10 (8)
    3PT: none
    FT: 2-6, 9
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 15
    usage: 6
  - name: Nikola Peković
    position: C
    games: 12
    starts: 3
    minutes: 13
    leeway: 1
    OFF: 3
    DEF: 2
    2PT: 2-5, 10, 12 (9)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 11-12 (1-3)
    Stamina: 17
    usage: 25
