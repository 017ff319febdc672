format: 1
for: ptg
id: LAL08
name: 2007-08 Los Angeles Lakers
season: 2007-08
games: 82
drafted: no
league scoring: 106.3
season margin: 7.3
home edge: 3.6
swing bonus: 0
stays: Ira Newble (3 of 3), D.J. Mbenga (2 of 2), Brian Cook (1 of 2), Javaris Crittenton (1 of 2), Kwame Brown (1 of 2), Maurice Evans (1 of 2), Pau Gasol (2 of 2), Trevor Ariza (2 of 2)
breaks: 42
players:
  - name: Kobe Bryant
    position: SG
    games: 82
    starts: 82
    minutes: 38.9
    leeway: -1
    OFF: 4 (2)
    DEF: 4 [2]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 1
    DR: 9
    BH:
      Pass: 1-(6-7)
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 45
    usage: 53
  - name: Lamar Odom
    position: PF
    games: 77
    starts: 77
    minutes: 37.9
    leeway: 1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (8)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 44
    usage: 14
  - name: Derek Fisher
    position: PG
    games: 82
    starts: 82
    minutes: 27.4
    leeway: -2
    OFF: 4 (3)
    DEF: 4
    2PT: 2-5, 10-11 (9)
    3PT: 2-5
    FT: 2-9, 11
    OR: 0
    DR: 5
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
    Stamina: 33
    usage: 16
  - name: Luke Walton
    position: SF
    games: 74
    starts: 31
    minutes: 23.4
    leeway: -2
    OFF: 2 (2)
    DEF: 3 [1]
    2PT: 2-5, 9, 11 (10)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 2
    DR: 7
    BH:
      Pass: 2-9
      TO: 11-12
      DEF: 10
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 28
    usage: 55
  - name: Jordan Farmar
    position: PG
    games: 82
    starts: 0
    minutes: 20.6
    leeway: 0
    OFF: 3 (5)
    DEF: 3
    2PT: 2-6, 11
    3PT: 2-4, 9
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 22
  - name: Vladimir Radmanović
    position: SF
    games: 65
    starts: 41
    minutes: 22.8
    leeway: -1
    OFF: 3 (6)
    DEF: 4 [1]
    2PT: 2-6, 12
    3PT: 2-4, 8
    FT: 2-8, 11
    OR: 1
    DR: 7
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
    Stamina: 28
    usage: 21
  - name: Ronny Turiaf
    position: C
    games: 78
    starts: 21
    minutes: 18.7
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-5, 10, 12 (8)
    3PT: none
    FT: 2-8, 12
    OR: 1
    DR: 5
    BH:
      Pass: 1-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 11-12 (1-5)
    Stamina: 23
    usage: 21
  - name: Sasha Vujačić
    position: SG
    games: 72
    starts: 0
    minutes: 17.8
    leeway: 0
    OFF: 4 (5)
    DEF: 2
    2PT: 2-5, 9-10 (11)
    3PT: 2-5, 10
    FT: 2-9
    OR: 0
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 22
    usage: 20
  - name: Andrew Bynum
    position: C
    games: 35
    starts: 25
    minutes: 28.8
    leeway: 1
    OFF: 3
    DEF: 5 [4]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 8
    BH:
      Pass: 1-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-4)
    Stamina: 34
    usage: 21
  - name: Pau Gasol
    position: C
    games: 27
    starts: 27
    minutes: 34
    leeway: 2
    OFF: 3
    DEF: 3 [2]
    2PT: 2-5, 8 (7)
    3PT: none
    FT: 2-8, 11
    OR: 1
    DR: 5
    BH:
      Pass: 2-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-5)
    Stamina: 40
    usage: 57
  - name: Kwame Brown
    position: C
    games: 23
    starts: 14
    minutes: 22.1
    leeway: -1
    OFF: 2
    DEF: 3 [2]
    2PT: 2-5, 9 (8)
    3PT: none
    FT: 2-6, 12
    OR: 1
    DR: 6
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 27
    usage: 12
  - name: Trevor Ariza
    position: SF
    games: 24
    starts: 3
    minutes: 18
    leeway: 0
    OFF: 3 (1)
    DEF: 2 [1]
    2PT: 2-5, 9-10 (7)
    3PT: 2-4
    FT: 2-7, 9
    OR: 1
    DR: 7
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 11 (1-2)
      RARE: 9
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 22
    usage: 13
  - name: Chris Mihm
    position: C
    games: 23
    starts: 5
    minutes: 12.1
    leeway: 0
    OFF: 3
    DEF: 5 [4]
    2PT: 2-4, 8, 12 (10)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 5
    BH:
      Pass: 1-6
      TO: 12
      DEF: 7, 10
      OF/DF: 8-9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4, 6
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5, 11-12 (1-3)
    Stamina: 16
    usage: 19
  - name: D.J. Mbenga
    position: C
    games: 26
    starts: 0
    minutes: 7.5
    leeway: 0
    OFF: 4
    DEF: 5 [4]
    2PT: 2-6, 11-12
    3PT: none
    FT: 2-6, 8
    OR: 1
    DR: 5
    BH:
      Pass: 2-5
      TO: 6
      DEF: 7, 10-11
      OF/DF: 8-9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 11
    usage: 7
  - name: Javaris Crittenton
    position: SG
    games: 22
    starts: 0
    minutes: 7.8
    leeway: -1
    OFF: 3
    DEF: 2
    2PT: 2-5, 10-11 (8)
    3PT: none
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-(6)
      TO: 8, 11
      DEF: 7, 9-10
      OF/DF: none (1-2)
      RARE: 12
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 9, 11-12 (1-5)
    Stamina: 11
    usage: 28
  - name: Maurice Evans
    position: SG
    games: 7
    starts: 0
    minutes: 13.7
    leeway: 2
    OFF: 4 (2)
    DEF: 2 [1]
    2PT: 2-5, 10 (7)
    3PT: 2-4, 10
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
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 18
    usage: 11
  - name: Coby Karl
    position: SG
    games: 17
    starts: 0
    minutes: 4.2
    leeway: -1
    OFF: 4 (5)
    DEF: 4 [3]
    2PT: 2-5, 12 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 0
    DR: 8
    BH:
      Pass: 1-(6)
      TO: 8
      DEF: 7, 10-11
      OF/DF: none (1-2)
      RARE: 9, 12
    DEF column:
      Pass: 4, 9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 8
    usage: 17
  - name: Brian Cook
    position: PF
    games: 6
    starts: 2
    minutes: 11.7
    leeway: 0
    OFF: 3 (5)
    DEF: 2
    2PT: 2-5, 10
    3PT: 2-3, 8
    FT: 2-8, 10
    OR: 3
    DR: 5
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10-11
      OF/DF: none (1-2)
      RARE: 9
    DEF column:
      Pass: 4, 8
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 16
    usage: 5
  - name: Ira Newble
    position: SF
    games: 6
    starts: 0
    minutes: 5.2
    leeway: -1
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9 (10)
    3PT: 2-4
    FT: 2-8
    OR: 4
    DR: 9
    BH:
      Pass: 2-7
      TO: 11
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 12
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (1-5)
    Stamina: 9
    usage: 12
