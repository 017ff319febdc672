format: 1
for: replay
id: BRK
name: Brooklyn Nets
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0.9
home edge: 2.5
swing bonus: -2
stays: Cameron Johnson (2 of 2), Dorian Finney-Smith (2 of 2), Dru Smith (2 of 2), Kessler Edwards (1 of 2), Kevin Durant (1 of 2), Kyrie Irving (1 of 2), Markieff Morris (1 of 2), Mikal Bridges (2 of 2), Moses Brown (2 of 2), Nerlens Noel (2 of 2), Spencer Dinwiddie (2 of 2), T.J. Warren (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 13
players:
  - name: Royce O'Neale
    position: SF
    games: 76
    starts: 53
    minutes: 31.7
    leeway: -1
    GO-TO: none
    2PT: 23
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 1
    help blocks: 6
    usage: 12
    long shots: 8.2
  - name: Nic Claxton
    position: C
    games: 76
    starts: 76
    minutes: 29.9
    leeway: -1
    GO-TO: none
    2PT: 46
    3PT: 11
    FT: 42
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 5
    OR: 34
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 7
    blocks: 3
    help blocks: 17
    usage: 16
    long shots: 0
  - name: Joe Harris
    position: SF
    games: 74
    starts: 33
    minutes: 20.6
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 33
    FT: 46
    Column 2: 1-3
    threes: 5
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 14
    long shots: 10.1
  - name: Kyrie Irving
    position: PG
    games: 40
    starts: 40
    minutes: 37
    leeway: -3
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 62
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 9
    jump: 2
    OR: 16
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 12
    usage: 27
    long shots: 10.9
  - name: Kevin Durant
    position: PF
    games: 39
    starts: 39
    minutes: 36
    leeway: -4
    GO-TO: 1
    2PT: 42
    3PT: 31
    FT: 63
    Column 2: 1-4
    threes: 2
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 10
    assists: 9
    jump: 3
    OR: 12
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 5
    help fouls: 5
    blocks: 1
    help blocks: 12
    usage: 30
    long shots: 6.3
  - name: Seth Curry
    position: SG
    games: 61
    starts: 7
    minutes: 19.9
    leeway: -2
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 1
    OR: 13
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 29
    long shots: 8.8
  - name: Ben Simmons
    position: PG
    games: 42
    starts: 33
    minutes: 26.3
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 35
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 1
    giveaways: 14
    assists: 12
    jump: 3
    OR: 26
    DR: 5
    strays: 11
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 14
    help fouls: 11
    blocks: 1
    help blocks: 5
    usage: 12
    long shots: 0.1
  - name: Cam Thomas
    position: SG
    games: 57
    starts: 4
    minutes: 16.6
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 48
    long shots: 6.4
  - name: Yuta Watanabe
    position: SF
    games: 58
    starts: 1
    minutes: 16
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 33
    FT: 52
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 2
    assists: 3
    jump: 2
    OR: 21
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 15
    long shots: 6.6
  - name: Mikal Bridges
    position: SG
    games: 27
    starts: 27
    minutes: 34.2
    leeway: 4
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 25
    long shots: 8.9
  - name: Spencer Dinwiddie
    position: PG
    games: 26
    starts: 26
    minutes: 35.3
    leeway: 4
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 5
    assists: 15
    jump: 2
    OR: 13
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 29
    long shots: 7.4
  - name: Cameron Johnson
    position: PF
    games: 25
    starts: 25
    minutes: 30.8
    leeway: -1
    GO-TO: 3
    2PT: 33
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 4
    jump: 2
    OR: 15
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 11
    help fouls: 7
    blocks: 0
    help blocks: 5
    usage: 20
    long shots: 9.2
  - name: Edmond Sumner
    position: SG
    games: 53
    starts: 12
    minutes: 13.9
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 62
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 29
    long shots: 5.3
  - name: Dorian Finney-Smith
    position: PF
    games: 26
    starts: 26
    minutes: 27.7
    leeway: 2
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 3
    OR: 26
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 7
    blocks: 1
    help blocks: 5
    usage: 14
    long shots: 7.6
  - name: Patty Mills
    position: PG
    games: 40
    starts: 2
    minutes: 14.2
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 28
    long shots: 10.5
  - name: Day'Ron Sharpe
    position: C
    games: 48
    starts: 3
    minutes: 11.5
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 8
    assists: 3
    jump: 5
    OR: 66
    DR: 6
    strays: 12
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 2
    help blocks: 15
    usage: 28
    long shots: 0.9
  - name: T.J. Warren
    position: PF
    games: 26
    starts: 0
    minutes: 18.8
    leeway: -3
    GO-TO: none
    2PT: 35
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 1
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 2
    OR: 14
    DR: 3
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 13
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 33
    long shots: 4.3
  - name: Markieff Morris
    position: PF
    games: 27
    starts: 1
    minutes: 10.6
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 31
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 0
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 24
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 11
    blocks: 1
    help blocks: 3
    usage: 17
    long shots: 7.1
  - name: David Duke Jr.
    position: SG
    games: 23
    starts: 0
    minutes: 9.9
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 9
    assists: 5
    jump: 2
    OR: 31
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 17
    blocks: 0
    help blocks: 1
    usage: 29
    long shots: 2.1
  - name: Dru Smith
    position: SG
    games: 10
    starts: 0
    minutes: 9.1
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 11
    jump: 2
    OR: 13
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 17
    help fouls: 21
    blocks: 0
    help blocks: 4
    usage: 18
    long shots: 4.5
  - name: Kessler Edwards
    position: SF
    games: 14
    starts: 1
    minutes: 5.6
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 0
    ballhandling: 4
    giveaways: 8
    assists: 1
    jump: 3
    OR: 36
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 11
    help fouls: 3
    blocks: 0
    help blocks: 7
    usage: 8
    long shots: 4.5
  - name: Nerlens Noel
    position: C
    games: 3
    starts: 1
    minutes: 14.3
    leeway: 0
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
    assists: 3
    jump: 3
    OR: 32
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 21
    help fouls: 23
    blocks: 2
    help blocks: 12
    usage: 1
    long shots: 0
  - name: RaiQuan Gray
    position: PF
    games: 1
    starts: 0
    minutes: 35
    leeway: -6
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 14
    assists: 13
    jump: 3
    OR: 36
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 19
    blocks: 2
    help blocks: 15
    usage: 46
    long shots: 2.9
  - name: Moses Brown
    position: C
    games: 2
    starts: 0
    minutes: 3
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 21
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 5
    long shots: 0
  - name: Alondes Williams
    position: SG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 3
    jump: 2
    OR: 22
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 10
    help fouls: 18
    blocks: 0
    help blocks: 8
    usage: 27
    long shots: 0
