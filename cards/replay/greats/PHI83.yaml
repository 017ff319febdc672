format: 1
for: replay
id: PHI83
name: 1982-83 Philadelphia 76ers
season: 1982-83
games: 82
drafted: no
league scoring: 102
season margin: 7.7
home edge: 3.8
swing bonus: 3
stays: Clemon Johnson (2 of 2), Russ Schoene (1 of 2), Reggie Johnson (2 of 2), J.J. Anderson (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 14
players:
  - name: Moses Malone
    position: C
    games: 78
    starts: 78
    minutes: 37.5
    leeway: 1
    GO-TO: 1
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 3
    giveaways: 7
    assists: 2
    jump: 5
    OR: 54
    DR: 6
    strays: 20
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 1
    help blocks: 8
    usage: 23
    long shots: 0
  - name: Andrew Toney
    position: SG
    games: 81
    starts: 81
    minutes: 30.5
    leeway: 0
    GO-TO: 1
    2PT: 41
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 9
    jump: 1
    OR: 15
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 1.4
  - name: Maurice Cheeks
    position: PG
    games: 79
    starts: 79
    minutes: 31.2
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 21
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 1
    giveaways: 7
    assists: 10
    jump: 1
    OR: 15
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 10
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 21
    long shots: 0.1
  - name: Julius Erving
    position: SF
    games: 72
    starts: 72
    minutes: 33.6
    leeway: 1
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 3
    OR: 33
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 5
    blocks: 1
    help blocks: 6
    usage: 22
    long shots: 0.1
  - name: Clint Richardson
    position: SG
    games: 77
    starts: 1
    minutes: 22.8
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 16
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 0
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 31
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 0.2
  - name: Bobby Jones
    position: PF
    games: 74
    starts: 0
    minutes: 23.6
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 3
    OR: 26
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 9
    blocks: 1
    help blocks: 8
    usage: 21
    long shots: 0
  - name: Marc Iavaroni
    position: PF
    games: 80
    starts: 77
    minutes: 20.2
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 6
    assists: 3
    jump: 3
    OR: 32
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 14
    blocks: 0
    help blocks: 8
    usage: 18
    long shots: 0.1
  - name: Franklin Edwards
    position: PG
    games: 81
    starts: 3
    minutes: 15.6
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 7
    assists: 9
    jump: 1
    OR: 15
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 1
    Column 6: 2
    help steals: 10
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 24
    long shots: 0.3
  - name: Earl Cureton
    position: C
    games: 73
    starts: 3
    minutes: 13.5
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 41
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 2
    jump: 4
    OR: 34
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 19
    blocks: 0
    help blocks: 8
    usage: 19
    long shots: 0
  - name: Russ Schoene
    position: PF
    games: 46
    starts: 2
    minutes: 15.3
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 2
    giveaways: 5
    assists: 2
    jump: 3
    OR: 32
    DR: 5
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 23
    blocks: 0
    help blocks: 3
    usage: 23
    long shots: 0.1
  - name: Clemon Johnson
    position: C
    games: 32
    starts: 4
    minutes: 21.8
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 4
    OR: 36
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 11
    blocks: 1
    help blocks: 4
    usage: 19
    long shots: 0
  - name: Reggie Johnson
    position: SF
    games: 29
    starts: 8
    minutes: 18.9
    leeway: 2
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 2
    jump: 3
    OR: 33
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 14
    blocks: 0
    help blocks: 9
    usage: 20
    long shots: 0
  - name: Mark McNamara
    position: C
    games: 36
    starts: 2
    minutes: 5.1
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 36
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 5
    OR: 61
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 28
    long shots: 0
  - name: J.J. Anderson
    position: SF
    games: 13
    starts: 0
    minutes: 3.7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 21
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 14
    assists: 1
    jump: 3
    OR: 44
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 21
    blocks: 0
    help blocks: 0
    usage: 23
    long shots: 0.5
