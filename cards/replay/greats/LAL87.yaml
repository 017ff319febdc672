format: 1
for: replay
id: LAL87
name: 1986-87 Los Angeles Lakers
season: 1986-87
games: 82
drafted: no
league scoring: 105.2
season margin: 9.3
home edge: 5.4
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
    leeway: -1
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
    assists: 16
    jump: 2
    OR: 26
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 9
    help fouls: 2
    blocks: 0
    help blocks: 4
    usage: 22
  - name: James Worthy
    position: SF
    games: 82
    starts: 82
    minutes: 34.4
    leeway: -1
    GO-TO: 2
    2PT: 41
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 4
    jump: 3
    OR: 26
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 8
    usage: 24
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
    giveaways: 6
    assists: 5
    jump: 2
    OR: 16
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 2
    blocks: 0
    help blocks: 2
    usage: 23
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
    ballhandling: 3
    giveaways: 7
    assists: 4
    jump: 3
    OR: 31
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 6
    blocks: 1
    help blocks: 6
    usage: 25
  - name: Michael Cooper
    position: SG
    games: 82
    starts: 2
    minutes: 27.5
    leeway: 0
    2PT: 33
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 16
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 21
  - name: A.C. Green
    position: PF
    games: 79
    starts: 72
    minutes: 28.4
    leeway: -1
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
    OR: 35
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 10
    usage: 21
  - name: Kurt Rambis
    position: PF
    games: 78
    starts: 10
    minutes: 19.4
    leeway: 1
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 7
    assists: 2
    jump: 4
    OR: 42
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 14
    blocks: 0
    help blocks: 9
    usage: 11
  - name: Billy Thompson
    position: SF
    games: 59
    starts: 0
    minutes: 12.9
    leeway: 0
    2PT: 41
    3PT: 23
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 4
    jump: 3
    OR: 43
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 5
    usage: 23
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
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 2
    jump: 3
    OR: 33
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 1
    help blocks: 5
    usage: 23
  - name: Wes Matthews
    position: PG
    games: 50
    starts: 0
    minutes: 10.6
    leeway: 0
    2PT: 34
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 11
    assists: 10
    jump: 2
    OR: 22
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 23
  - name: Frank Brickowski
    position: PF
    games: 37
    starts: 0
    minutes: 10.9
    leeway: -1
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 7
    assists: 1
    jump: 3
    OR: 41
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 19
  - name: Mike Smrek
    position: C
    games: 35
    starts: 3
    minutes: 6.7
    leeway: -1
    2PT: 35
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 1
    jump: 3
    OR: 23
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 14
    usage: 20
  - name: Adrian Branch
    position: SF
    games: 32
    starts: 0
    minutes: 6.8
    leeway: -1
    2PT: 35
    3PT: 23
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 11
    assists: 4
    jump: 3
    OR: 53
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 14
    help fouls: 18
    blocks: 0
    help blocks: 7
    usage: 53
