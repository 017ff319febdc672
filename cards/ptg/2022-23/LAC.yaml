format: 1
for: ptg
id: LAC
name: Los Angeles Clippers
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 0.5
home edge: 2.6
swing bonus: -2
stays: Moses Brown (1 of 2), Mason Plumlee (2 of 2), Bones Hyland (2 of 2), Reggie Jackson (1 of 2), Eric Gordon (2 of 2), Luke Kennard (1 of 2), Russell Westbrook (2 of 2)
breaks: 31
players:
  - name: Ivica Zubac
    position: C
    games: 76
    starts: 76
    minutes: 28.6
    leeway: -2
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 34
    usage: 20
  - name: Paul George
    position: SF
    games: 56
    starts: 56
    minutes: 34.6
    leeway: 2
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-4, 8
    FT: 2-9, 12 (11)
    OR: 0
    DR: 9
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 40
    usage: 73
  - name: Terance Mann
    position: SG
    games: 81
    starts: 36
    minutes: 23.1
    leeway: -1
    OFF: 3 (4)
    DEF: 4 [2]
    2PT: 2-6, 12 (9)
    3PT: 2-4, 9
    FT: 2-8, 11
    OR: 3
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 28
    usage: 8
  - name: Marcus Morris
    position: PF
    games: 65
    starts: 65
    minutes: 28.1
    leeway: -3
    OFF: 4 (5)
    DEF: 4 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 33
    usage: 22
  - name: Kawhi Leonard
    position: SF
    games: 52
    starts: 50
    minutes: 33.6
    leeway: -2
    OFF: 4 (3)
    DEF: 3 [2]
    2PT: 2-5, 9, 11 (7)
    3PT: 2-5
    FT: 2-9, 12 (11)
    OR: 0
    DR: 9
    BH:
      Pass: 2-(8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 39
    usage: 68
  - name: Nicolas Batum
    position: PF
    games: 78
    starts: 19
    minutes: 21.9
    leeway: 0
    OFF: 2 (8)
    DEF: 4 [2]
    2PT: 2-6, 12 (10)
    3PT: 2-4
    FT: 2-8
    OR: 0
    DR: 6
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 20
  - name: Norman Powell
    position: SG
    games: 60
    starts: 8
    minutes: 26.1
    leeway: 0
    OFF: 4 (4)
    DEF: 4 [2]
    2PT: 2-5, 9, 11 (6)
    3PT: 2-4, 8
    FT: 2-8, 10
    OR: 1
    DR: 8
    BH:
      Pass: 2-6
      TO: 12
      DEF: 7-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 31
  - name: Reggie Jackson
    position: PG
    games: 52
    starts: 38
    minutes: 25.7
    leeway: -2
    OFF: 4 (4)
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: 2-4, 8
    FT: 2-9, 11
    OR: 1
    DR: 6
    BH:
      Pass: 2-(6)
      TO: 8
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 31
    usage: 9
  - name: Robert Covington
    position: PF
    games: 48
    starts: 0
    minutes: 16.2
    leeway: 0
    OFF: 4 (6)
    DEF: 5 [4]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 0
    DR: 6
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8
      OF/DF: 11 (1-2)
      RARE: 9-10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 21
    usage: 8
  - name: John Wall
    position: PG
    games: 34
    starts: 3
    minutes: 22.2
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-5 (6)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 11
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 27
    usage: 40
  - name: Luke Kennard
    position: SG
    games: 35
    starts: 11
    minutes: 20.7
    leeway: 0
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 9-10
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 8
    BH:
      Pass: 2-4
      TO: 5
      DEF: 7, 9-12
      OF/DF: none (1-2)
      RARE: 6, 8
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 3
  - name: Russell Westbrook
    position: PG
    games: 21
    starts: 21
    minutes: 30.2
    leeway: 4
    OFF: 2 (3)
    DEF: 4 [2]
    2PT: 2-5, 9 (6)
    3PT: 2-3, 8
    FT: 2-7, 10
    OR: 4
    DR: 9
    BH:
      Pass: 1-9
      TO: 11-12
      DEF: 10
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 36
    usage: 99
  - name: Amir Coffey
    position: SF
    games: 50
    starts: 9
    minutes: 12.5
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [1]
    2PT: 2-4, 8, 11 (7)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 4
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: none (1-2)
      RARE: 10-11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 17
    usage: 8
  - name: Eric Gordon
    position: SG
    games: 22
    starts: 11
    minutes: 24.9
    leeway: 2
    OFF: 4 (6)
    DEF: 4 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-5
    FT: 2-9
    OR: 0
    DR: 5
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
      Steal?: 5, 9, 11-12 (1-5)
    Stamina: 30
    usage: 10
  - name: Mason Plumlee
    position: C
    games: 23
    starts: 4
    minutes: 19.9
    leeway: 3
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 9, 11 (8)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 24
    usage: 19
  - name: Moses Brown
    position: C
    games: 34
    starts: 1
    minutes: 8.5
    leeway: -1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (7)
    3PT: none
    FT: 2-6, 10
    OR: 3
    DR: 8
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 10 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 12
    usage: 35
  - name: Bones Hyland
    position: PG
    games: 14
    starts: 0
    minutes: 18.9
    leeway: 3
    OFF: 4 (5)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 3
    DR: 9
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10
      OF/DF: 11 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 23
    usage: 53
  - name: Brandon Boston Jr.
    position: SF
    games: 22
    starts: 1
    minutes: 11.3
    leeway: -1
    OFF: 4 (2)
    DEF: 4
    2PT: 2-5, 11-12 (8)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 15
    usage: 68
  - name: Moussa Diabaté
    position: C
    games: 22
    starts: 1
    minutes: 8.9
    leeway: 0
    OFF: 2
    DEF: 5 [4]
    2PT: 2-5, 8, 11
    3PT: none
    FT: 2-7, 10
    OR: 3
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 7
  - name: Jason Preston
    position: PG
    games: 14
    starts: 0
    minutes: 8.9
    leeway: 0
    OFF: 3 (4)
    DEF: 2
    2PT: 2-6, 11
    3PT: 2-4
    FT: 2-7, 11
    OR: 1
    DR: 9
    BH:
      Pass: 2-(7-8)
      TO: 11
      DEF: 9, 12
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4-5, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 6, 11-12 (Auto)
    Stamina: 13
    usage: 15
  - name: Xavier Moon
    position: SG
    games: 4
    starts: 0
    minutes: 5
    leeway: -1
    OFF: 3 (3)
    DEF: 2 [1]
    2PT: 2-5, 8 (10)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 9
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 8
    usage: 51
