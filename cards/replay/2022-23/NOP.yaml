format: 1
for: replay
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 2.3
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
3PT defense: -2
technical: 4
home rating: 1
road rating: 0
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: 0
    GO-TO: 2
    2PT: 33
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 9
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 23
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: -1
    2PT: 35
    3PT: 32
    FT: 62
    Column 2: 1-4
    threes: 4
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 12
    usage: 19
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 4
    jump: 5
    OR: 42
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 13
    blocks: 1
    help blocks: 10
    usage: 26
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 11
    usage: 14
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 0
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 20
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 1
    GO-TO: 1
    2PT: 35
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 12
    assists: 9
    jump: 2
    OR: 13
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 29
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 2
    2PT: 44
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 4
    OR: 31
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 6
    help fouls: 9
    blocks: 1
    help blocks: 6
    usage: 9
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 0
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 10
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 24
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 1
    2PT: 34
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 3
    OR: 24
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 11
    blocks: 0
    help blocks: 6
    usage: 7
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: -2
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 5
    ballhandling: 3
    giveaways: 12
    assists: 8
    jump: 3
    OR: 25
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 11
    usage: 25
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: 0
    2PT: 33
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 8
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 15
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: 1
    2PT: 43
    3PT: 22
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 3
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 11
    blocks: 1
    help blocks: 12
    usage: 17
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
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 3
    assists: 3
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 16
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 3
    giveaways: 11
    assists: 3
    jump: 5
    OR: 44
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 31
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: 0
    2PT: 34
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 5
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 2
    usage: 24
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: 0
    2PT: 31
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 6
    jump: 2
    OR: 26
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 2
    Column 6: 2
    help steals: 10
    help fouls: 9
    blocks: 0
    help blocks: 12
    usage: 17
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
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 2
    OR: 34
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 19
    blocks: 0
    help blocks: 3
    usage: 16
