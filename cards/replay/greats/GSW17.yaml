format: 1
for: replay
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 2.8
stays: Briante Weber (1 of 2), Matt Barnes (2 of 2)
3PT defense: -2
technical: 4
home rating: 1
road rating: 0
runs: 11
players:
  - name: Klay Thompson
    position: SG
    games: 78
    starts: 78
    minutes: 34
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 30
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 33.4
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 12
    jump: 2
    OR: 16
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 31
  - name: Draymond Green
    position: PF
    games: 76
    starts: 76
    minutes: 32.5
    leeway: 2
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 11
    jump: 4
    OR: 21
    DR: 5
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 10
    help fouls: 7
    blocks: 1
    help blocks: 8
    usage: 12
  - name: Kevin Durant
    position: PF
    games: 62
    starts: 62
    minutes: 33.4
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 31
    FT: 61
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 8
    jump: 4
    OR: 13
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 1
    help blocks: 10
    usage: 32
  - name: Andre Iguodala
    position: SF
    games: 76
    starts: 0
    minutes: 26.3
    leeway: 0
    2PT: 43
    3PT: 26
    FT: 52
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 6
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 3
    blocks: 0
    help blocks: 9
    usage: 7
  - name: Shaun Livingston
    position: PG
    games: 76
    starts: 3
    minutes: 17.7
    leeway: 2
    2PT: 42
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 4
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 9
  - name: Zaza Pachulia
    position: C
    games: 70
    starts: 70
    minutes: 18.1
    leeway: 1
    2PT: 36
    3PT: 24
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 2
    giveaways: 7
    assists: 5
    jump: 4
    OR: 43
    DR: 6
    strays: 18
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 12
    blocks: 0
    help blocks: 10
    usage: 15
  - name: Ian Clark
    position: SG
    games: 77
    starts: 0
    minutes: 14.8
    leeway: -1
    2PT: 42
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 24
  - name: Patrick McCaw
    position: SG
    games: 71
    starts: 20
    minutes: 15.1
    leeway: 1
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 8
  - name: David West
    position: C
    games: 68
    starts: 0
    minutes: 12.6
    leeway: 0
    2PT: 41
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 9
    jump: 4
    OR: 26
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 12
    blocks: 1
    help blocks: 14
    usage: 20
  - name: JaVale McGee
    position: C
    games: 77
    starts: 10
    minutes: 9.6
    leeway: 0
    2PT: 44
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 1
    jump: 5
    OR: 54
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 3
    help blocks: 10
    usage: 30
  - name: James Michael McAdoo
    position: PF
    games: 52
    starts: 2
    minutes: 8.8
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 3
    OR: 33
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 10
    blocks: 2
    help blocks: 14
    usage: 11
  - name: Kevon Looney
    position: C
    games: 53
    starts: 4
    minutes: 8.4
    leeway: -1
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 4
    OR: 42
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 1
    help blocks: 12
    usage: 10
  - name: Matt Barnes
    position: SF
    games: 20
    starts: 5
    minutes: 20.5
    leeway: 1
    2PT: 34
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 6
    jump: 3
    OR: 21
    DR: 4
    strays: 9
    Column 1: 4
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 9
    usage: 10
  - name: Anderson Varejão
    position: C
    games: 14
    starts: 1
    minutes: 6.6
    leeway: -1
    2PT: 31
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 23
    assists: 6
    jump: 3
    OR: 55
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 8
  - name: Damian Jones
    position: C
    games: 10
    starts: 0
    minutes: 8.5
    leeway: -1
    2PT: 34
    3PT: 11
    FT: 41
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 10
    assists: 0
    jump: 3
    OR: 44
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 2
    help blocks: 15
    usage: 13
  - name: Briante Weber
    position: PG
    games: 7
    starts: 0
    minutes: 6.6
    leeway: 0
    2PT: 33
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 6
    jump: 2
    OR: 13
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 8
    usage: 12
