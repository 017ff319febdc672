format: 1
for: replay
id: LAL83
name: 1982-83 Los Angeles Lakers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 5.5
home edge: 3.8
swing bonus: 3
stays: Dwight Jones (2 of 2), Joe Cooper (1 of 3), Steve Mix (2 of 2), Billy Ray Bates (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 15
players:
  - name: Magic Johnson
    position: SG
    games: 79
    starts: 79
    minutes: 36.8
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 14
    FT: 55
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 12
    jump: 3
    OR: 42
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 23
    long shots: 0.3
  - name: Norm Nixon
    position: PG
    games: 79
    starts: 79
    minutes: 34.3
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 14
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 9
    jump: 1
    OR: 21
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 0
    usage: 24
    long shots: 0.2
  - name: Kareem Abdul-Jabbar
    position: C
    games: 79
    starts: 79
    minutes: 32.3
    leeway: 0
    GO-TO: 1
    2PT: 41
    3PT: 11
    FT: 53
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 4
    OR: 32
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 7
    blocks: 1
    help blocks: 11
    usage: 23
    long shots: 0
  - name: Jamaal Wilkes
    position: SF
    games: 80
    starts: 80
    minutes: 31.9
    leeway: -1
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 32
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 0.1
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 3
    minutes: 26.2
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 6
    jump: 2
    OR: 24
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 7
    usage: 8
    long shots: 0.5
  - name: James Worthy
    position: SF
    games: 77
    starts: 1
    minutes: 25.6
    leeway: -1
    GO-TO: 3
    2PT: 41
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 3
    jump: 3
    OR: 35
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 9
    usage: 24
    long shots: 0.1
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 77
    minutes: 23.2
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 16
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 2
    giveaways: 8
    assists: 2
    jump: 4
    OR: 42
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 0
    help blocks: 11
    usage: 9
    long shots: 0.1
  - name: Bob McAdoo
    position: C
    games: 47
    starts: 1
    minutes: 21.7
    leeway: 2
    GO-TO: 1
    2PT: 36
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 33
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 0
    help blocks: 12
    usage: 26
    long shots: 0
  - name: Dwight Jones
    position: PF
    games: 32
    starts: 0
    minutes: 15.3
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 21
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 2
    jump: 3
    OR: 31
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 20
    blocks: 0
    help blocks: 5
    usage: 23
    long shots: 0.1
  - name: Clay Johnson
    position: SG
    games: 48
    starts: 0
    minutes: 9.3
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 21
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 2
    OR: 44
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 16
    blocks: 0
    help blocks: 3
    usage: 25
    long shots: 0.2
  - name: Mike McGee
    position: SF
    games: 39
    starts: 7
    minutes: 9.8
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 16
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 2
    OR: 43
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 11
    blocks: 0
    help blocks: 3
    usage: 33
    long shots: 0.8
  - name: Mark Landsberger
    position: PF
    games: 39
    starts: 4
    minutes: 9.1
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 2
    jump: 4
    OR: 66
    DR: 6
    strays: 36
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 22
    blocks: 0
    help blocks: 7
    usage: 20
    long shots: 0
  - name: Eddie Jordan
    position: PG
    games: 35
    starts: 0
    minutes: 9.5
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 21
    FT: 46
    Column 2: 1-2
    threes: 1
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 24
    assists: 12
    jump: 1
    OR: 21
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 16
    help fouls: 19
    blocks: 0
    help blocks: 0
    usage: 26
    long shots: 2
  - name: Billy Ray Bates
    position: SG
    games: 4
    starts: 0
    minutes: 6.8
    leeway: -1
    GO-TO: none
    2PT: 25
    3PT: 11
    FT: 46
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 2
    OR: 26
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 1
    Column 6: 3
    help steals: 11
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 9
    long shots: 0
  - name: Steve Mix
    position: SF
    games: 1
    starts: 0
    minutes: 17
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 5
    jump: 2
    OR: 35
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 0
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 37
    long shots: 0
  - name: Joe Cooper
    position: C
    games: 2
    starts: 0
    minutes: 5.5
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 1
    jump: 3
    OR: 46
    DR: 2
    strays: 1
    Column 1: 4
    Column 4: 1
    Column 6: 1
    help steals: 9
    help fouls: 24
    blocks: 2
    help blocks: 16
    usage: 21
    long shots: 0
