format: 1
for: replay
id: BOS87
name: 1986-87 Boston Celtics
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 6.6
home edge: 5.3
swing bonus: -1
stays: Darren Daye (2 of 2), Conner Henry (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
players:
  - name: Kevin McHale
    position: PF
    games: 77
    starts: 77
    minutes: 39.7
    leeway: 1
    GO-TO: 1
    2PT: 42
    3PT: 11
    FT: 56
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 4
    OR: 34
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 6
    blocks: 1
    help blocks: 8
    usage: 22
    long shots: 0.1
  - name: Larry Bird
    position: SF
    games: 74
    starts: 73
    minutes: 40.6
    leeway: 1
    GO-TO: 1
    2PT: 42
    3PT: 32
    FT: 63
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 10
    jump: 3
    OR: 24
    DR: 5
    strays: 11
    Column 1: 2
    Column 4: 3
    Column 6: 4
    help steals: 10
    help fouls: 3
    blocks: 0
    help blocks: 6
    usage: 23
    long shots: 3.5
  - name: Robert Parish
    position: C
    games: 80
    starts: 80
    minutes: 37.4
    leeway: 3
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 3
    jump: 4
    OR: 36
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 1
    help blocks: 6
    usage: 26
    long shots: 0
  - name: Dennis Johnson
    position: PG
    games: 79
    starts: 78
    minutes: 37.1
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 15
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 9
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 1
  - name: Danny Ainge
    position: SG
    games: 71
    starts: 66
    minutes: 35.2
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 1
    extra threes: 3
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 8
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 3.6
  - name: Jerry Sichting
    position: PG
    games: 78
    starts: 15
    minutes: 20.1
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 5
    jump: 1
    OR: 14
    DR: 1
    strays: 3
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 0
    usage: 18
    long shots: 0.8
  - name: Fred Roberts
    position: PF
    games: 73
    starts: 11
    minutes: 14.8
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 2
    jump: 3
    OR: 25
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 6
    help fouls: 10
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 0.1
  - name: Greg Kite
    position: C
    games: 74
    starts: 1
    minutes: 10.1
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 23
    FT: 33
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 5
    ballhandling: 4
    giveaways: 7
    assists: 2
    jump: 3
    OR: 41
    DR: 4
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 13
    usage: 1
    long shots: 0.1
  - name: Darren Daye
    position: SF
    games: 61
    starts: 2
    minutes: 11.9
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 5
    jump: 2
    OR: 33
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 14
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 0
  - name: Sam Vincent
    position: PG
    games: 46
    starts: 5
    minutes: 8.1
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 62
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 9
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 26
    long shots: 0
  - name: Rick Carlisle
    position: SG
    games: 42
    starts: 0
    minutes: 7.1
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 24
    FT: 53
    Column 2: 1-2
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 11
    assists: 6
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 0
    usage: 23
    long shots: 2.2
  - name: Conner Henry
    position: SG
    games: 36
    starts: 0
    minutes: 6.4
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 26
    FT: 45
    Column 2: 1-2
    threes: 2
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 10
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 4
    help fouls: 10
    blocks: 0
    help blocks: 1
    usage: 37
    long shots: 5.3
  - name: Bill Walton
    position: C
    games: 10
    starts: 0
    minutes: 11.2
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 24
    assists: 5
    jump: 4
    OR: 42
    DR: 4
    strays: 8
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 2
    help blocks: 13
    usage: 19
    long shots: 0
  - name: David Thirdkill
    position: SF
    games: 17
    starts: 0
    minutes: 5.2
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 35
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 1
    jump: 3
    OR: 24
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 9
    blocks: 0
    help blocks: 0
    usage: 14
    long shots: 0.4
  - name: Scott Wedman
    position: SF
    games: 6
    starts: 2
    minutes: 13
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 51
    Column 2: 1-2
    threes: 0
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 1
    assists: 4
    jump: 2
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 8
    usage: 21
    long shots: 0.8
  - name: Andre Turner
    position: PG
    games: 3
    starts: 0
    minutes: 6
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 5
    jump: 2
    OR: 51
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 18
    long shots: 0.7
