format: 1
for: replay
id: BOS86
name: 1985-86 Boston Celtics
season: 1985-86
games: 82
drafted: no
league scoring: 104.3
season margin: 9.4
home edge: 4.5
swing bonus: 0
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Larry Bird
    position: SF
    games: 82
    starts: 81
    minutes: 38
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 10
    jump: 4
    OR: 32
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 11
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 22
    long shots: 2.9
  - name: Dennis Johnson
    position: PG
    games: 78
    starts: 78
    minutes: 35
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 16
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 7
    jump: 2
    OR: 21
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 0.7
  - name: Robert Parish
    position: C
    games: 81
    starts: 80
    minutes: 31.7
    leeway: 1
    GO-TO: 3
    2PT: 41
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 2
    jump: 4
    OR: 36
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 20
    long shots: 0
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 78
    minutes: 30.1
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 62
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 7
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 21
    long shots: 1.4
  - name: Kevin McHale
    position: PF
    games: 68
    starts: 62
    minutes: 35.3
    leeway: 2
    GO-TO: 2
    2PT: 41
    3PT: 11
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 4
    OR: 31
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 6
    blocks: 1
    help blocks: 7
    usage: 19
    long shots: 0
  - name: Jerry Sichting
    position: PG
    games: 82
    starts: 7
    minutes: 19.5
    leeway: 1
    GO-TO: none
    2PT: 41
    3PT: 24
    FT: 62
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 0
    usage: 17
    long shots: 0.5
  - name: Bill Walton
    position: C
    games: 80
    starts: 2
    minutes: 19.3
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 5
    jump: 5
    OR: 35
    DR: 6
    strays: 25
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 7
    help fouls: 14
    blocks: 1
    help blocks: 12
    usage: 22
    long shots: 0
  - name: Scott Wedman
    position: SF
    games: 79
    starts: 19
    minutes: 17.7
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 0
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 26
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 28
    long shots: 1.6
  - name: Rick Carlisle
    position: SG
    games: 77
    starts: 1
    minutes: 9.9
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 21
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 0
    ballhandling: 2
    giveaways: 7
    assists: 6
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 2
    usage: 12
    long shots: 0.6
  - name: Greg Kite
    position: C
    games: 64
    starts: 2
    minutes: 7.3
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 22
    FT: 34
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 2
    jump: 4
    OR: 31
    DR: 6
    strays: 11
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 12
    usage: 9
    long shots: 0.1
  - name: Sam Vincent
    position: SG
    games: 57
    starts: 0
    minutes: 7.6
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 22
    FT: 63
    Column 2: 1-2
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 2
    giveaways: 15
    assists: 9
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 3
    usage: 28
    long shots: 0.4
  - name: David Thirdkill
    position: PF
    games: 49
    starts: 0
    minutes: 7.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 6
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 34
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 19
    blocks: 0
    help blocks: 2
    usage: 20
    long shots: 0.1
  - name: Sly Williams
    position: SF
    games: 6
    starts: 0
    minutes: 9
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 21
    FT: 45
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 2
    ballhandling: 1
    giveaways: 16
    assists: 1
    jump: 3
    OR: 52
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 26
    long shots: 1.9
