format: 1
for: ptg
id: TOR
name: Toronto Raptors
season: 2022-23
games: 82
drafted: no
league scoring: 115
season margin: 1.5
home edge: 2.6
swing bonus: -2
stays: Justin Champagnie (1 of 2), Jakob Poeltl (2 of 2), Will Barton (2 of 2)
breaks: 36
players:
  - name: Scottie Barnes
    position: SF
    games: 77
    starts: 76
    minutes: 34.8
    leeway: 0
    OFF: 3 (2)
    DEF: 4 [3]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-3, 8
    FT: 2-8, 11
    OR: 2
    DR: 8
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 41
    usage: 33
  - name: Pascal Siakam
    position: PF
    games: 71
    starts: 71
    minutes: 37.4
    leeway: 4
    OFF: 3 (2)
    DEF: 3 [2]
    2PT: 2-5, 9-10 (6)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 1-(7-8)
      TO: 12
      DEF: 9-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 99
  - name: Fred VanVleet
    position: PG
    games: 69
    starts: 69
    minutes: 36.7
    leeway: 1
    OFF: 3 (5)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (8)
    3PT: 2-4
    FT: 2-9, 11 (12)
    OR: 0
    DR: 8
    BH:
      Pass: 1-9
      TO: 12
      DEF: 10-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 43
    usage: 47
  - name: OG Anunoby
    position: SF
    games: 67
    starts: 67
    minutes: 35.6
    leeway: 1
    OFF: 3 (4)
    DEF: 4 [3]
    2PT: 2-6, 10-11 (12)
    3PT: 2-4, 9
    FT: 2-9
    OR: 2
    DR: 8
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8, 10
      OF/DF: 9 (1-2)
      RARE: 11
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 41
    usage: 26
  - name: Gary Trent Jr.
    position: SG
    games: 66
    starts: 44
    minutes: 32.1
    leeway: -2
    OFF: 4 (5)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (9)
    3PT: 2-4, 8
    FT: 2-9 (12)
    OR: 0
    DR: 6
    BH:
      Pass: 2-7
      TO: 12
      DEF: 8-11
      OF/DF: none (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (1-5)
    Stamina: 38
    usage: 23
  - name: Chris Boucher
    position: PF
    games: 76
    starts: 0
    minutes: 20
    leeway: 0
    OFF: 4 (4)
    DEF: 5 [4]
    2PT: 2-6, 10, 12 (7)
    3PT: 2-4, 9
    FT: 2-8, 12
    OR: 2
    DR: 7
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
    Stamina: 25
    usage: 10
  - name: Precious Achiuwa
    position: C
    games: 55
    starts: 12
    minutes: 20.7
    leeway: 0
    OFF: 3 (3)
    DEF: 3 [2]
    2PT: 2-6 (8)
    3PT: 2-3, 8
    FT: 2-7, 9
    OR: 1
    DR: 6
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9-10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-5
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 6, 8, 11-12 (1-5)
    Stamina: 25
    usage: 22
  - name: Christian Koloko
    position: C
    games: 58
    starts: 19
    minutes: 13.8
    leeway: 1
    OFF: 1 (1)
    DEF: 5 [4]
    2PT: 2-6, 12
    3PT: 2-3
    FT: 2-7, 11
    OR: 1
    DR: 4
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 18
    usage: 9
  - name: Thaddeus Young
    position: PF
    games: 54
    starts: 9
    minutes: 14.7
    leeway: 0
    OFF: 2 (2)
    DEF: 2
    2PT: 2-6, 8, 10
    3PT: 2-3
    FT: 2-8
    OR: 1
    DR: 6
    BH:
      Pass: 1-7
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
    usage: 6
  - name: Jakob Poeltl
    position: C
    games: 26
    starts: 25
    minutes: 27.2
    leeway: 2
    OFF: 2
    DEF: 5 [4]
    2PT: 2-6, 10-11 (8)
    3PT: none
    FT: 2-7
    OR: 1
    DR: 7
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
    Stamina: 32
    usage: 39
  - name: Malachi Flynn
    position: PG
    games: 53
    starts: 2
    minutes: 13
    leeway: 0
    OFF: 4 (6)
    DEF: 2 [1]
    2PT: 2-5, 10-11 (12)
    3PT: 2-4, 8
    FT: 2-8, 12
    OR: 1
    DR: 8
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
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 17
    usage: 7
  - name: Juancho Hernangómez
    position: PF
    games: 42
    starts: 10
    minutes: 14.6
    leeway: -1
    OFF: 2 (7)
    DEF: 2 [1]
    2PT: 2-6, 8, 10
    3PT: 2-3
    FT: 2-7, 11
    OR: 0
    DR: 7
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
      Steal?: 6, 8, 11-12 (Auto)
    Stamina: 19
    usage: 5
  - name: Dalano Banton
    position: PG
    games: 31
    starts: 2
    minutes: 9
    leeway: 0
    OFF: 4 (4)
    DEF: 5 [4]
    2PT: 2-6, 10 (11)
    3PT: 2-4, 9
    FT: 2-8
    OR: 2
    DR: 9
    BH:
      Pass: 2-(7)
      TO: 12
      DEF: 8, 11
      OF/DF: 9-10 (1-2)
    DEF column:
      Pass: 4
      Foul (1): 2-3, 9
      Foul (2): 7, 10
      Steal?: 5-6, 8, 11-12 (Auto)
    Stamina: 13
    usage: 11
  - name: Jeff Dowtin
    position: PG
    games: 25
    starts: 0
    minutes: 10.4
    leeway: -2
    OFF: 3 (2)
    DEF: 2 [1]
    2PT: 2-5, 8, 10
    3PT: 2-4
    FT: 2-8
    OR: 1
    DR: 6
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
    Stamina: 14
    usage: 2
  - name: Will Barton
    position: SG
    games: 16
    starts: 2
    minutes: 13.2
    leeway: 1
    OFF: 4 (5)
    DEF: 3 [2]
    2PT: 2-6
    3PT: 2-4, 9
    FT: 2-8, 10
    OR: 1
    DR: 9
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
    Stamina: 17
    usage: 8
  - name: Khem Birch
    position: C
    games: 20
    starts: 0
    minutes: 8.1
    leeway: 0
    OFF: 2
    DEF: 4 [3]
    2PT: 2-6, 9, 11
    3PT: none
    FT: 2-8, 11
    OR: 0
    DR: 5
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9
      OF/DF: 11 (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3, 8-9
      Foul (2): 7, 10
      Steal?: 5-6, 11-12 (Auto)
    Stamina: 12
    usage: 9
  - name: Otto Porter Jr.
    position: SF
    games: 8
    starts: 2
    minutes: 18.3
    leeway: -1
    OFF: 3 (5)
    DEF: 2
    2PT: 2-6, 10-11 (9)
    3PT: 2-4
    FT: 2-9, 12
    OR: 2
    DR: 7
    BH:
      Pass: 2-8
      TO: 12
      DEF: 9, 11
      OF/DF: none (1-2)
      RARE: 10
    DEF column:
      Pass: 4
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 5-6, 8-9, 11-12 (Auto)
    Stamina: 23
    usage: 5
  - name: Joe Wieskamp
    position: SF
    games: 9
    starts: 0
    minutes: 5.6
    leeway: 0
    OFF: 3 (7)
    DEF: 2 [1]
    2PT: 2-5, 8, 11 (10)
    3PT: 2-4
    FT: 2-8, 12
    OR: 0
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 9
    usage: 2
  - name: Ron Harper Jr.
    position: PF
    games: 9
    starts: 0
    minutes: 5.3
    leeway: -1
    OFF: 3 (5)
    DEF: 3 [2]
    2PT: 2-6, 10, 12 (9)
    3PT: 2-4
    FT: 2-8, 11
    OR: 1
    DR: 7
    BH:
      Pass: 2-9
      TO: 12
      DEF: 10
      OF/DF: none (1-2)
      RARE: 11
    DEF column:
      Pass: 4-6, 8-9
      Foul (1): 2-3
      Foul (2): 7, 10
      Steal?: 11-12 (Auto)
    Stamina: 9
    usage: 22
  - name: Justin Champagnie
    position: SF
    games: 3
    starts: 0
    minutes: 3.7
    leeway: -1
    OFF: 3
    DEF: 2 [1]
    2PT: 2-6, 10-11 (9)
    3PT: none
    FT: 2-8, 12
    OR: 3
    DR: 9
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
      Steal?: 5-6, 11-12 (1-4)
    Stamina: 7
    usage: 29
