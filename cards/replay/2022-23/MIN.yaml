format: 1
for: replay
id: MIN
name: Minnesota Timberwolves
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 0
home edge: 2.3
stays: A.J. Lawson (1 of 2), D'Angelo Russell (1 of 2), Matt Ryan (2 of 2), Mike Conley (2 of 2), Nickeil Alexander-Walker (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Anthony Edwards
    position: SG
    games: 79
    starts: 79
    minutes: 36
    leeway: 0
    GO-TO: 1
    2PT: 35
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 10
    assists: 7
    jump: 2
    OR: 14
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 10
    usage: 20
  - name: Jaden McDaniels
    position: SF
    games: 79
    starts: 79
    minutes: 30.6
    leeway: 1
    2PT: 35
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 7
    help fouls: 10
    blocks: 1
    help blocks: 7
    usage: 18
  - name: Rudy Gobert
    position: C
    games: 70
    starts: 70
    minutes: 30.7
    leeway: 0
    2PT: 44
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
    OR: 43
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 10
    blocks: 1
    help blocks: 15
    usage: 19
  - name: Kyle Anderson
    position: PF
    games: 69
    starts: 46
    minutes: 28.4
    leeway: -2
    2PT: 35
    3PT: 32
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 8
    jump: 3
    OR: 16
    DR: 3
    strays: 7
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 1
    help blocks: 6
    usage: 18
  - name: D'Angelo Russell
    position: PG
    games: 54
    starts: 54
    minutes: 32.9
    leeway: -2
    GO-TO: 3
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 9
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 18
  - name: Jaylen Nowell
    position: SG
    games: 65
    starts: 2
    minutes: 19.3
    leeway: 0
    2PT: 36
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 51
  - name: Naz Reid
    position: C
    games: 68
    starts: 11
    minutes: 18.4
    leeway: 2
    2PT: 43
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 4
    OR: 26
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 21
    blocks: 2
    help blocks: 7
    usage: 52
  - name: Taurean Prince
    position: PF
    games: 54
    starts: 4
    minutes: 22.1
    leeway: 0
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 2
    OR: 12
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 6
    usage: 20
  - name: Austin Rivers
    position: SG
    games: 52
    starts: 10
    minutes: 19.5
    leeway: 0
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 1
    assists: 3
    jump: 1
    OR: 11
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 5
  - name: Karl-Anthony Towns
    position: PF
    games: 29
    starts: 29
    minutes: 33
    leeway: 4
    GO-TO: 2
    2PT: 35
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 8
    jump: 3
    OR: 26
    DR: 4
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 10
    blocks: 0
    help blocks: 8
    usage: 21
  - name: Mike Conley
    position: PG
    games: 24
    starts: 24
    minutes: 31.4
    leeway: 0
    2PT: 34
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 7
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 19
  - name: Jordan McLaughlin
    position: PG
    games: 43
    starts: 0
    minutes: 15.8
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 9
    jump: 2
    OR: 15
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 3
    usage: 11
  - name: Nickeil Alexander-Walker
    position: SG
    games: 23
    starts: 0
    minutes: 15.5
    leeway: 0
    2PT: 25
    3PT: 26
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 23
  - name: Nathan Knight
    position: C
    games: 38
    starts: 0
    minutes: 7.7
    leeway: 0
    2PT: 36
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 6
    ballhandling: 3
    giveaways: 9
    assists: 2
    jump: 3
    OR: 33
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 23
    blocks: 0
    help blocks: 12
    usage: 21
  - name: Bryn Forbes
    position: SG
    games: 25
    starts: 0
    minutes: 10.7
    leeway: -1
    2PT: 31
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 3
    jump: 1
    OR: 14
    DR: 1
    strays: 3
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 3
    usage: 19
  - name: Luka Garza
    position: C
    games: 28
    starts: 0
    minutes: 8.7
    leeway: -1
    2PT: 41
    3PT: 26
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 4
    ballhandling: 5
    giveaways: 6
    assists: 3
    jump: 3
    OR: 54
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 21
    blocks: 0
    help blocks: 4
    usage: 64
  - name: Matt Ryan
    position: SF
    games: 22
    starts: 0
    minutes: 8.2
    leeway: -1
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 5
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 4
    jump: 2
    OR: 13
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 21
  - name: Wendell Moore Jr.
    position: SG
    games: 29
    starts: 2
    minutes: 5.3
    leeway: -1
    2PT: 34
    3PT: 22
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 0
    ballhandling: 3
    giveaways: 6
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 1
    Column 6: 2
    help steals: 12
    help fouls: 7
    blocks: 1
    help blocks: 13
    usage: 18
  - name: Josh Minott
    position: SF
    games: 15
    starts: 0
    minutes: 6.4
    leeway: -1
    2PT: 35
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 32
    DR: 5
    strays: 9
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 9
    help fouls: 13
    blocks: 3
    help blocks: 11
    usage: 41
  - name: A.J. Lawson
    position: SG
    games: 1
    starts: 0
    minutes: 2
    leeway: 0
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 3
    OR: 23
    DR: 6
    strays: 16
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 46
