format: 1
for: replay
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
3PT defense: -2
technical: 4
home rating: 2
road rating: 0
walks: 11
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 3
    GO-TO: 2
    2PT: 34
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 10
    jump: 2
    OR: 15
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    blocks: 1
    usage: 23
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: 1
    2PT: 36
    3PT: 32
    FT: 62
    Column 2: 1-4
    threes: 5
    draws fouls: 2
    ballhandling: 5
    assists: 2
    jump: 2
    OR: 16
    DR: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 26
    FT: 56
    Column 2: 1-4
    threes: 1
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 5
    OR: 43
    DR: 6
    Column 1: 4
    Column 4: 5
    Column 6: 1
    blocks: 2
    usage: 25
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 2
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 3
    assists: 4
    jump: 2
    OR: 23
    DR: 3
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 18
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 1
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 6
    jump: 2
    OR: 16
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 22
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 4
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 1
    draws fouls: 3
    ballhandling: 3
    assists: 11
    jump: 2
    OR: 14
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 27
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 0
    2PT: 44
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 4
    OR: 32
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 3
    blocks: 2
    usage: 9
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 4
    draws fouls: 1
    ballhandling: 4
    assists: 8
    jump: 2
    OR: 16
    DR: 4
    Column 1: 4
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 22
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 0
    2PT: 35
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 3
    draws fouls: 1
    ballhandling: 2
    assists: 6
    jump: 3
    OR: 23
    DR: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    blocks: 1
    usage: 8
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 0
    GO-TO: 1
    2PT: 43
    3PT: 25
    FT: 52
    Column 2: 1-4
    threes: 0
    draws fouls: 4
    ballhandling: 3
    assists: 9
    jump: 3
    OR: 25
    DR: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 27
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: 0
    2PT: 34
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 6
    draws fouls: 2
    ballhandling: 5
    assists: 7
    jump: 2
    OR: 14
    DR: 4
    Column 1: 4
    Column 4: 3
    Column 6: 4
    blocks: 1
    usage: 16
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: -1
    2PT: 44
    3PT: 21
    FT: 51
    Column 2: 1-4
    threes: 2
    draws fouls: 3
    ballhandling: 3
    assists: 3
    jump: 3
    OR: 25
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 2
    blocks: 2
    usage: 14
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: 0
    2PT: 33
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 2
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 16
    DR: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 13
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: 0
    2PT: 42
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 1
    draws fouls: 4
    ballhandling: 3
    assists: 4
    jump: 5
    OR: 43
    DR: 6
    Column 1: 4
    Column 4: 3
    Column 6: 1
    blocks: 2
    usage: 24
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: -1
    2PT: 34
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    draws fouls: 2
    ballhandling: 4
    assists: 5
    jump: 2
    OR: 16
    DR: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    blocks: 1
    usage: 23
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: -1
    2PT: 31
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 5
    draws fouls: 1
    ballhandling: 4
    assists: 4
    jump: 2
    OR: 22
    DR: 5
    Column 1: 4
    Column 4: 2
    Column 6: 3
    blocks: 1
    usage: 10
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    draws fouls: 1
    ballhandling: 4
    assists: 3
    jump: 2
    OR: 25
    DR: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    blocks: 1
    usage: 14
