format: 1
for: replay
id: PHI
name: Philadelphia 76ers
season: 2022-23
games: 82
stays: Matisse Thybulle (1 of 2), Jalen McDaniels (2 of 2), Dewayne Dedmon (2 of 2), Saben Lee (1 of 2), Julian Champagnie (1 of 2)
3PT defense: -1
technical: 4
home rating: 2
road rating: 0
walks: 14
players:
  - name: Tobias Harris
    position: SF
    games: 74
    starts: 74
    minutes: 32.9
    leeway: 2
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 3
    OR: 16
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 27
  - name: Joel Embiid
    position: C
    games: 66
    starts: 66
    minutes: 34.6
    leeway: 2
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 61
    Column 2: 1-4
    threes: 1
    draws fouls: 5
    ballhandling: 4
    assists: 8
    jump: 4
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 3
    usage: 54
  - name: De'Anthony Melton
    position: SG
    games: 77
    starts: 58
    minutes: 27.9
    leeway: 2
    2PT: 36
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 3
    assists: 5
    jump: 2
    OR: 22
    DR: 6
    Column 1: 3
    Column 4: 1
    Column 6: 2
    blocks: 1
    usage: 25
  - name: James Harden
    position: PG
    games: 58
    starts: 58
    minutes: 36.8
    leeway: 6
    GO-TO: 3
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    draws fouls: 3
    ballhandling: 3
    assists: 16
    jump: 2
    OR: 15
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 27
  - name: Tyrese Maxey
    position: SG
    games: 60
    starts: 41
    minutes: 33.6
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 34
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 1
    OR: 13
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 0
    usage: 24
  - name: P.J. Tucker
    position: PF
    games: 75
    starts: 75
    minutes: 25.6
    leeway: 1
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 3
    assists: 1
    jump: 2
    OR: 23
    DR: 4
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 0
    usage: 1
  - name: Shake Milton
    position: SG
    games: 76
    starts: 11
    minutes: 20.6
    leeway: 1
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 3
    assists: 8
    jump: 2
    OR: 21
    DR: 5
    Column 1: 4
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 32
  - name: Georges Niang
    position: PF
    games: 78
    starts: 1
    minutes: 19.4
    leeway: 0
    2PT: 34
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 6
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 13
    DR: 4
    Column 1: 4
    Column 4: 5
    Column 6: 2
    blocks: 1
    usage: 28
  - name: Danuel House Jr.
    position: SF
    games: 56
    starts: 5
    minutes: 14.4
    leeway: -1
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 5
    draws fouls: 3
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 13
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 24
  - name: Paul Reed
    position: C
    games: 69
    starts: 2
    minutes: 10.9
    leeway: -1
    2PT: 43
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 0
    draws fouls: 2
    ballhandling: 3
    assists: 2
    jump: 5
    OR: 52
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    blocks: 4
    usage: 25
  - name: Montrezl Harrell
    position: C
    games: 57
    starts: 7
    minutes: 11.9
    leeway: -1
    2PT: 43
    3PT: 23
    FT: 51
    Column 2: 1-4
    threes: 0
    draws fouls: 4
    ballhandling: 4
    assists: 3
    jump: 3
    OR: 36
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 27
  - name: Matisse Thybulle
    position: SF
    games: 49
    starts: 6
    minutes: 12.1
    leeway: -2
    2PT: 42
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 2
    jump: 2
    OR: 22
    DR: 4
    Column 1: 3
    Column 4: 1
    Column 6: 1
    blocks: 1
    usage: 2
  - name: Jalen McDaniels
    position: SF
    games: 24
    starts: 3
    minutes: 17.5
    leeway: 1
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 2
    jump: 3
    OR: 24
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 1
    blocks: 1
    usage: 29
  - name: Furkan Korkmaz
    position: SG
    games: 37
    starts: 0
    minutes: 9.5
    leeway: -1
    2PT: 34
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 3
    jump: 2
    OR: 15
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 27
  - name: Jaden Springer
    position: SG
    games: 16
    starts: 2
    minutes: 5.6
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 2
    ballhandling: 5
    assists: 5
    jump: 3
    OR: 32
    DR: 5
    Column 1: 3
    Column 4: 1
    Column 6: 1
    blocks: 2
    usage: 29
  - name: Dewayne Dedmon
    position: C
    games: 8
    starts: 1
    minutes: 9.5
    leeway: -1
    2PT: 42
    3PT: 26
    FT: 42
    Column 2: 1-3
    threes: 0
    draws fouls: 2
    ballhandling: 3
    assists: 6
    jump: 4
    OR: 25
    DR: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    blocks: 2
    usage: 26
  - name: Mac McClung
    position: SG
    games: 2
    starts: 0
    minutes: 20.5
    leeway: -4
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 9
    jump: 3
    OR: 31
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 87
  - name: Louis King
    position: PF
    games: 1
    starts: 0
    minutes: 29
    leeway: -5
    2PT: 35
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 4
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 23
    DR: 4
    Column 1: 4
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 99
  - name: Saben Lee
    position: PG
    games: 2
    starts: 0
    minutes: 5
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-4
    threes: 1
    draws fouls: 1
    ballhandling: 3
    assists: 6
    jump: 2
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 38
  - name: Julian Champagnie
    position: SF
    games: 2
    starts: 0
    minutes: 3.5
    leeway: -1
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 1
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 5
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 6
  - name: Michael Foster Jr.
    position: PF
    games: 1
    starts: 0
    minutes: 1
    leeway: 0
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 21
    DR: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    blocks: 1
    usage: 25
