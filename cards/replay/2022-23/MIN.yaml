format: 1
for: replay
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 2.5
swing bonus: -2
stays: A.J. Lawson (1 of 2), D'Angelo Russell (1 of 2), Matt Ryan (2 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: -1
    GO-TO: 1
    2PT: 36
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 10
    assists: 7
    jump: 2
    OR: 14
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 10
    usage: 20
    long shots: 9.6
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 33
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 9
    blocks: 1
    help blocks: 7
    usage: 19
    long shots: 5.2
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 1
    GO-TO: none
    2PT: 45
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 5
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 5
    OR: 41
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 9
    blocks: 2
    help blocks: 6
    usage: 18
    long shots: 0.1
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 1
    ballhandling: 2
    giveaways: 6
    assists: 8
    jump: 3
    OR: 16
    DR: 3
    strays: 6
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 5
    blocks: 1
    help blocks: 7
    usage: 18
    long shots: 2.5
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: -1
    GO-TO: 3
    2PT: 42
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 10
    assists: 10
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 16
    long shots: 10
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 51
    long shots: 8.6
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: 2
    GO-TO: none
    2PT: 44
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 4
    OR: 24
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 18
    blocks: 1
    help blocks: 12
    usage: 53
    long shots: 8
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 13
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 20
    long shots: 7.5
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: 0
    GO-TO: none
    2PT: 43
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 6
    long shots: 5.5
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 5
    GO-TO: 2
    2PT: 36
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 8
    jump: 3
    OR: 23
    DR: 4
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 9
    usage: 19
    long shots: 7.8
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 18
    long shots: 8.3
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 10
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 9
    help fouls: 2
    blocks: 0
    help blocks: 3
    usage: 7
    long shots: 5.2
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: 2
    GO-TO: none
    2PT: 31
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 4
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 6
    blocks: 0
    help blocks: 9
    usage: 21
    long shots: 8.6
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 6
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 3
    OR: 36
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 20
    blocks: 1
    help blocks: 3
    usage: 22
    long shots: 3.1
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 8
    assists: 3
    jump: 1
    OR: 13
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 19
    long shots: 7
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 4
    ballhandling: 4
    giveaways: 3
    assists: 4
    jump: 3
    OR: 54
    DR: 3
    strays: 3
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 53
    long shots: 6.4
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 6
    extra threes: 0
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 3
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 20
    long shots: 10.3
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 22
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 14
    help fouls: 8
    blocks: 1
    help blocks: 9
    usage: 14
    long shots: 4.1
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 4
    jump: 3
    OR: 24
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 17
    blocks: 2
    help blocks: 14
    usage: 39
    long shots: 2
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 4
    assists: 4
    jump: 3
    OR: 16
    DR: 6
    strays: 13
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 22
    blocks: 0
    help blocks: 8
    usage: 42
    long shots: 0
