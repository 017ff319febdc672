format: 1
for: replay
id: ORL95
name: 1994-95 Orlando Magic
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 7.1
home edge: 3.2
swing bonus: -1
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Shaquille O'Neal
    position: C
    games: 79
    starts: 79
    minutes: 37
    leeway: 4
    GO-TO: 1
    2PT: 42
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 5
    OR: 44
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 7
    blocks: 1
    help blocks: 15
    usage: 47
    long shots: 0.1
  - name: Anfernee Hardaway
    position: PG
    games: 77
    starts: 77
    minutes: 37.7
    leeway: 1
    GO-TO: 2
    2PT: 35
    3PT: 31
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 10
    jump: 2
    OR: 26
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 5
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 19
    long shots: 4.1
  - name: Horace Grant
    position: PF
    games: 74
    starts: 74
    minutes: 36.4
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 22
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 4
    OR: 34
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 12
    usage: 17
    long shots: 0.1
  - name: Nick Anderson
    position: SG
    games: 76
    starts: 76
    minutes: 34.1
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 33
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 2
    OR: 23
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 2
    blocks: 0
    help blocks: 3
    usage: 19
    long shots: 7.8
  - name: Donald Royal
    position: SF
    games: 70
    starts: 68
    minutes: 26.3
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 9
    assists: 5
    jump: 2
    OR: 24
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 18
    long shots: 0.1
  - name: Brian Shaw
    position: PG
    games: 78
    starts: 9
    minutes: 23.5
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 10
    assists: 10
    jump: 2
    OR: 21
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 19
    long shots: 4.7
  - name: Dennis Scott
    position: SF
    games: 62
    starts: 10
    minutes: 24.2
    leeway: 1
    GO-TO: 2
    2PT: 32
    3PT: 33
    FT: 53
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 19
    long shots: 10.9
  - name: Anthony Bowie
    position: SG
    games: 77
    starts: 4
    minutes: 16.4
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 7
    jump: 2
    OR: 24
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 20
    long shots: 1.5
  - name: Anthony Avent
    position: PF
    games: 71
    starts: 3
    minutes: 15
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 3
    assists: 2
    jump: 4
    OR: 41
    DR: 6
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 18
    long shots: 0
  - name: Jeff Turner
    position: PF
    games: 49
    starts: 5
    minutes: 11.8
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 23
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 5.8
  - name: Tree Rollins
    position: C
    games: 51
    starts: 3
    minutes: 9.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 5
    assists: 1
    jump: 3
    OR: 31
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 2
    help blocks: 8
    usage: 1
    long shots: 0
  - name: Brooks Thompson
    position: PG
    games: 38
    starts: 2
    minutes: 6.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 0
    ballhandling: 2
    giveaways: 10
    assists: 11
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 46
    long shots: 9.5
  - name: Darrell Armstrong
    position: PG
    games: 3
    starts: 0
    minutes: 2.7
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 2
    giveaways: 8
    assists: 16
    jump: 2
    OR: 46
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 99
    long shots: 5.1
  - name: Geert Hammink
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 3
    OR: 16
    DR: 6
    strays: 23
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 67
    long shots: 0
  - name: Keith Tower
    position: C
    games: 3
    starts: 0
    minutes: 2.3
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 23
    assists: 3
    jump: 3
    OR: 42
    DR: 6
    strays: 33
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 5
    help fouls: 19
    blocks: 0
    help blocks: 6
    usage: 13
    long shots: 0
