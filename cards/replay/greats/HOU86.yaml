format: 1
for: replay
id: HOU86
name: 1985-86 Houston Rockets
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 2.6
home edge: 4.5
swing bonus: 0
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
runs: 15
players:
  - name: Ralph Sampson
    position: PF
    games: 79
    starts: 76
    minutes: 36.3
    leeway: 4
    GO-TO: 3
    2PT: 35
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 5
    jump: 4
    OR: 34
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 8
    blocks: 1
    help blocks: 5
    usage: 26
    long shots: 0.2
  - name: Rodney McCray
    position: SF
    games: 82
    starts: 82
    minutes: 31.8
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 3
    OR: 26
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 10
    long shots: 0.1
  - name: Hakeem Olajuwon
    position: C
    games: 68
    starts: 68
    minutes: 36.3
    leeway: 5
    GO-TO: 1
    2PT: 36
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 3
    jump: 5
    OR: 46
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 9
    blocks: 2
    help blocks: 11
    usage: 25
    long shots: 0
  - name: Lewis Lloyd
    position: SG
    games: 82
    starts: 82
    minutes: 29.8
    leeway: -2
    GO-TO: 2
    2PT: 41
    3PT: 22
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 6
    jump: 2
    OR: 31
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 14
    long shots: 0.3
  - name: Robert Reid
    position: SF
    games: 82
    starts: 5
    minutes: 26.3
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 21
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 5
    jump: 2
    OR: 21
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 0.7
  - name: John Lucas
    position: PG
    games: 65
    starts: 65
    minutes: 32.6
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 12
    jump: 1
    OR: 14
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 24
    long shots: 3.2
  - name: Jim Petersen
    position: PF
    games: 82
    starts: 20
    minutes: 20.3
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 34
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 14
    blocks: 0
    help blocks: 10
    usage: 12
    long shots: 0.1
  - name: Mitchell Wiggins
    position: SG
    games: 78
    starts: 0
    minutes: 15.4
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 16
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 34
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 11
    blocks: 0
    help blocks: 1
    usage: 28
    long shots: 0.5
  - name: Allen Leavell
    position: PG
    games: 74
    starts: 12
    minutes: 16.1
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 56
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 10
    jump: 1
    OR: 11
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 26
    long shots: 2.6
  - name: Steve Harris
    position: SG
    games: 57
    starts: 0
    minutes: 8.5
    leeway: -2
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 62
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 5
    jump: 2
    OR: 32
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 3
    usage: 42
    long shots: 0.5
  - name: Hank McDowell
    position: PF
    games: 22
    starts: 0
    minutes: 9.3
    leeway: -2
    GO-TO: none
    2PT: 41
    3PT: 22
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 3
    OR: 25
    DR: 6
    strays: 14
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 18
    blocks: 0
    help blocks: 4
    usage: 10
    long shots: 0.2
  - name: Craig Ehlo
    position: SG
    games: 36
    starts: 0
    minutes: 5.5
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 8
    jump: 3
    OR: 44
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 12
    help fouls: 11
    blocks: 0
    help blocks: 7
    usage: 28
    long shots: 1.7
  - name: Granville Waiters
    position: C
    games: 43
    starts: 0
    minutes: 3.6
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 22
    FT: 41
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 0
    ballhandling: 2
    giveaways: 8
    assists: 2
    jump: 3
    OR: 42
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 14
    usage: 9
    long shots: 0.2
