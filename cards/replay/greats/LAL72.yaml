format: 1
for: replay
options:
  - no-threes
id: LAL72
name: 1971-72 Los Angeles Lakers
season: 1971-72
games: 82
drafted: no
league scoring: 97.8
season margin: 12.3
home edge: 2.8
swing bonus: -1
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 22
players:
  - name: Wilt Chamberlain
    position: C
    games: 82
    starts: 0
    minutes: 42.3
    leeway: 2
    GO-TO: none
    2PT: 44
    3PT: 11
    FT: 33
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 6
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 5
    OR: 45
    DR: 6
    strays: 18
    Column 1: 3
    Column 4: 5
    Column 6: 5
    help steals: 4
    help fouls: 6
    blocks: 1
    help blocks: 3
    usage: 7
    long shots: 0
  - name: Jim McMillian
    position: SF
    games: 80
    starts: 0
    minutes: 38.1
    leeway: 4
    GO-TO: 3
    2PT: 34
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 2
    OR: 26
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 17
    long shots: 0
  - name: Gail Goodrich
    position: SG
    games: 82
    starts: 0
    minutes: 37.1
    leeway: 3
    GO-TO: 1
    2PT: 35
    3PT: 11
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 6
    jump: 1
    OR: 22
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 30
    long shots: 0
  - name: Jerry West
    position: PG
    games: 77
    starts: 0
    minutes: 38.6
    leeway: 2
    GO-TO: 1
    2PT: 34
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 12
    assists: 12
    jump: 1
    OR: 16
    DR: 1
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 5
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 32
    long shots: 0
  - name: Happy Hairston
    position: PF
    games: 80
    starts: 0
    minutes: 34.4
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 5
    OR: 42
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 18
    long shots: 0
  - name: Leroy Ellis
    position: C
    games: 74
    starts: 0
    minutes: 14.6
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 2
    jump: 4
    OR: 32
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 14
    blocks: 1
    help blocks: 4
    usage: 14
    long shots: 0
  - name: Flynn Robinson
    position: SG
    games: 64
    starts: 0
    minutes: 15.7
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 8
    jump: 2
    OR: 23
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 15
    blocks: 0
    help blocks: 2
    usage: 45
    long shots: 0
  - name: Pat Riley
    position: SG
    games: 67
    starts: 0
    minutes: 13.8
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 39
    long shots: 0
  - name: John Trapp
    position: SF
    games: 58
    starts: 0
    minutes: 13.1
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 3
    OR: 34
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 20
    blocks: 0
    help blocks: 4
    usage: 29
    long shots: 0
  - name: Keith Erickson
    position: SF
    games: 15
    starts: 0
    minutes: 17.5
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 4
    assists: 6
    jump: 2
    OR: 31
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 14
    long shots: 0
  - name: Elgin Baylor
    position: SF
    games: 9
    starts: 0
    minutes: 26.6
    leeway: -5
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 4
    jump: 3
    OR: 32
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 3
    usage: 27
    long shots: 0
  - name: Jim Cleamons
    position: PG
    games: 38
    starts: 0
    minutes: 5.3
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 54
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 12
    assists: 10
    jump: 2
    OR: 35
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 12
    help fouls: 12
    blocks: 0
    help blocks: 1
    usage: 47
    long shots: 0
