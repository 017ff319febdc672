format: 1
for: replay
id: NOP
name: New Orleans Pelicans
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.9
home edge: 2.5
swing bonus: -2
stays: Devonte' Graham (1 of 2), Josh Richardson (2 of 2)
3PT defense: -2
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: CJ McCollum
    position: PG
    games: 75
    starts: 75
    minutes: 35.3
    leeway: -1
    GO-TO: 2
    2PT: 33
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 9
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 9
    usage: 21
    long shots: 9.7
  - name: Trey Murphy III
    position: SF
    games: 79
    starts: 65
    minutes: 31
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 33
    FT: 62
    Column 2: 1-4
    threes: 4
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 11
    usage: 20
    long shots: 9.6
  - name: Jonas Valančiūnas
    position: C
    games: 79
    starts: 79
    minutes: 24.9
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 26
    FT: 56
    Column 2: 1-4
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 4
    jump: 5
    OR: 44
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 12
    blocks: 1
    help blocks: 7
    usage: 26
    long shots: 2.6
  - name: Herbert Jones
    position: PF
    games: 66
    starts: 66
    minutes: 29.6
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 9
    blocks: 0
    help blocks: 11
    usage: 20
    long shots: 4
  - name: Naji Marshall
    position: SF
    games: 77
    starts: 21
    minutes: 23.3
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 5.7
  - name: Brandon Ingram
    position: SF
    games: 45
    starts: 45
    minutes: 34.2
    leeway: 2
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 10
    jump: 2
    OR: 13
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 2
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 27
    long shots: 5
  - name: Larry Nance Jr.
    position: C
    games: 65
    starts: 1
    minutes: 21.2
    leeway: 2
    GO-TO: none
    2PT: 44
    3PT: 25
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 4
    OR: 31
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 10
    blocks: 1
    help blocks: 8
    usage: 9
    long shots: 1.4
  - name: Jose Alvarado
    position: PG
    games: 61
    starts: 10
    minutes: 21.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 7
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 8.7
  - name: Dyson Daniels
    position: PG
    games: 59
    starts: 11
    minutes: 17.7
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 6
    jump: 3
    OR: 22
    DR: 3
    strays: 8
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 7
    long shots: 3.8
  - name: Zion Williamson
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: -3
    GO-TO: 1
    2PT: 42
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 2
    draws fouls: 5
    ballhandling: 4
    giveaways: 13
    assists: 8
    jump: 3
    OR: 31
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 25
    long shots: 0.9
  - name: Devonte' Graham
    position: PG
    games: 53
    starts: 0
    minutes: 15.3
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 7
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 16
    long shots: 10.6
  - name: Jaxson Hayes
    position: C
    games: 47
    starts: 2
    minutes: 13
    leeway: 1
    GO-TO: none
    2PT: 44
    3PT: 21
    FT: 51
    Column 2: 1-4
    threes: 1
    extra threes: 4
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 3
    OR: 26
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 11
    blocks: 1
    help blocks: 10
    usage: 15
    long shots: 2.1
  - name: Josh Richardson
    position: SG
    games: 23
    starts: 4
    minutes: 23.2
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 3
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 18
    long shots: 7.1
  - name: Willy Hernangómez
    position: C
    games: 38
    starts: 2
    minutes: 12.1
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 3
    giveaways: 9
    assists: 3
    jump: 5
    OR: 44
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 26
    long shots: 1
  - name: Kira Lewis Jr.
    position: PG
    games: 25
    starts: 0
    minutes: 9.4
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 5
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 15
    blocks: 0
    help blocks: 6
    usage: 24
    long shots: 5.8
  - name: Garrett Temple
    position: SG
    games: 25
    starts: 0
    minutes: 6.5
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 5
    jump: 2
    OR: 22
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 10
    help fouls: 10
    blocks: 0
    help blocks: 4
    usage: 12
    long shots: 5.9
  - name: Dereon Seabron
    position: SG
    games: 5
    starts: 0
    minutes: 2.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 2
    assists: 2
    jump: 2
    OR: 34
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 4
    usage: 17
    long shots: 0
