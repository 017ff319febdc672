format: 1
for: replay
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 5.3
swing bonus: -1
stays: Frank Brickowski (1 of 2), Mychal Thompson (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Magic Johnson
    position: PG
    games: 80
    starts: 80
    minutes: 36.3
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 22
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 4
    ballhandling: 3
    giveaways: 14
    assists: 17
    jump: 2
    OR: 25
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 9
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 23
    long shots: 0.6
  - name: James Worthy
    position: SF
    games: 82
    starts: 82
    minutes: 34.4
    leeway: 0
    GO-TO: 2
    2PT: 41
    3PT: 16
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 4
    jump: 3
    OR: 26
    DR: 3
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 9
    usage: 24
    long shots: 0.2
  - name: Byron Scott
    position: SG
    games: 82
    starts: 82
    minutes: 33.3
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 33
    FT: 62
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 23
    long shots: 2.6
  - name: Kareem Abdul-Jabbar
    position: C
    games: 78
    starts: 78
    minutes: 31.3
    leeway: 2
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 3
    OR: 25
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 6
    blocks: 1
    help blocks: 5
    usage: 25
    long shots: 0.1
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 2
    minutes: 27.5
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 8
    jump: 2
    OR: 21
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 4.8
  - name: A.C. Green
    position: PF
    games: 79
    starts: 72
    minutes: 28.4
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 2
    jump: 4
    OR: 36
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 21
    long shots: 0.1
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 10
    minutes: 19.4
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 8
    assists: 2
    jump: 4
    OR: 42
    DR: 6
    strays: 12
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 9
    help fouls: 18
    blocks: 0
    help blocks: 8
    usage: 12
    long shots: 0
  - name: Billy Thompson
    position: SF
    games: 59
    starts: 0
    minutes: 12.9
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 4
    jump: 3
    OR: 43
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 21
    blocks: 1
    help blocks: 5
    usage: 22
    long shots: 0.1
  - name: Mychal Thompson
    position: PF
    games: 33
    starts: 1
    minutes: 20.6
    leeway: 1
    GO-TO: 3
    2PT: 34
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 12
    assists: 2
    jump: 3
    OR: 32
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 1
    help blocks: 7
    usage: 24
    long shots: 0.1
  - name: Wes Matthews
    position: PG
    games: 50
    starts: 0
    minutes: 10.6
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 23
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 2
    giveaways: 10
    assists: 9
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 23
    long shots: 0.2
  - name: Frank Brickowski
    position: PF
    games: 37
    starts: 0
    minutes: 10.9
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 6
    assists: 1
    jump: 3
    OR: 41
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 18
    long shots: 0
  - name: Mike Smrek
    position: C
    games: 35
    starts: 3
    minutes: 6.7
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 9
    assists: 1
    jump: 3
    OR: 24
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 5
    help fouls: 24
    blocks: 1
    help blocks: 12
    usage: 20
    long shots: 0
  - name: Adrian Branch
    position: SF
    games: 32
    starts: 0
    minutes: 6.8
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 2
    giveaways: 20
    assists: 3
    jump: 3
    OR: 51
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 17
    help fouls: 23
    blocks: 0
    help blocks: 2
    usage: 46
    long shots: 0.4
