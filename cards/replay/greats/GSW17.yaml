format: 1
for: replay
id: GSW17
name: 2016-17 Golden State Warriors
season: 2016-17
games: 82
drafted: no
league scoring: 106.2
season margin: 11.6
home edge: 3.2
swing bonus: -2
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
    leeway: -1
    GO-TO: 1
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 30
    long shots: 11.5
  - name: Stephen Curry
    position: PG
    games: 79
    starts: 79
    minutes: 33.4
    leeway: 1
    GO-TO: 1
    2PT: 41
    3PT: 32
    FT: 62
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 12
    jump: 2
    OR: 16
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 32
    long shots: 14.1
  - name: Draymond Green
    position: PF
    games: 76
    starts: 76
    minutes: 32.5
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 10
    jump: 4
    OR: 22
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 8
    help fouls: 8
    blocks: 1
    help blocks: 10
    usage: 13
    long shots: 5
  - name: Kevin Durant
    position: PF
    games: 62
    starts: 62
    minutes: 33.4
    leeway: 0
    GO-TO: 1
    2PT: 41
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 9
    jump: 4
    OR: 14
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 3
    help fouls: 4
    blocks: 1
    help blocks: 12
    usage: 32
    long shots: 7.1
  - name: Andre Iguodala
    position: SF
    games: 76
    starts: 0
    minutes: 26.3
    leeway: -1
    GO-TO: none
    2PT: 43
    3PT: 31
    FT: 52
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 4
    assists: 6
    jump: 2
    OR: 15
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 8
    usage: 7
    long shots: 4.2
  - name: Shaun Livingston
    position: PG
    games: 76
    starts: 3
    minutes: 17.7
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 10
    long shots: 0.1
  - name: Zaza Pachulia
    position: C
    games: 70
    starts: 70
    minutes: 18.1
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 6
    assists: 5
    jump: 4
    OR: 43
    DR: 6
    strays: 20
    Column 1: 4
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 0
    help blocks: 10
    usage: 15
    long shots: 0.1
  - name: Ian Clark
    position: SG
    games: 77
    starts: 0
    minutes: 14.8
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 6.6
  - name: Patrick McCaw
    position: SG
    games: 71
    starts: 20
    minutes: 15.1
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 14
    DR: 1
    strays: 4
    Column 1: 4
    Column 4: 3
    Column 6: 3
    help steals: 2
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 8
    long shots: 5.3
  - name: David West
    position: C
    games: 68
    starts: 0
    minutes: 12.6
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 25
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 9
    assists: 9
    jump: 4
    OR: 26
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 19
    blocks: 2
    help blocks: 10
    usage: 21
    long shots: 0.4
  - name: JaVale McGee
    position: C
    games: 77
    starts: 10
    minutes: 9.6
    leeway: 0
    GO-TO: none
    2PT: 44
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 1
    jump: 5
    OR: 52
    DR: 6
    strays: 11
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 3
    help blocks: 12
    usage: 34
    long shots: 0.2
  - name: James Michael McAdoo
    position: PF
    games: 52
    starts: 2
    minutes: 8.8
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 41
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 11
    blocks: 2
    help blocks: 15
    usage: 14
    long shots: 0.8
  - name: Kevon Looney
    position: C
    games: 53
    starts: 4
    minutes: 8.4
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 4
    OR: 42
    DR: 6
    strays: 9
    Column 1: 4
    Column 4: 3
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 14
    long shots: 0.9
  - name: Matt Barnes
    position: SF
    games: 20
    starts: 5
    minutes: 20.5
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 5
    jump: 3
    OR: 21
    DR: 5
    strays: 9
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 13
    blocks: 0
    help blocks: 9
    usage: 10
    long shots: 5.4
  - name: Anderson Varejão
    position: C
    games: 14
    starts: 1
    minutes: 6.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 13
    assists: 7
    jump: 3
    OR: 54
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 2
    help fouls: 23
    blocks: 2
    help blocks: 15
    usage: 5
    long shots: 0
  - name: Damian Jones
    position: C
    games: 10
    starts: 0
    minutes: 8.5
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 41
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 23
    assists: 1
    jump: 3
    OR: 51
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 2
    help blocks: 11
    usage: 10
    long shots: 0
  - name: Briante Weber
    position: PG
    games: 7
    starts: 0
    minutes: 6.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 13
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 16
    long shots: 1.5
