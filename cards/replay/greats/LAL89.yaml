format: 1
for: replay
id: LAL89
name: 1988-89 Los Angeles Lakers
season: 1988-89
games: 82
drafted: no
league scoring: 104.6
season margin: 7.2
home edge: 6.1
swing bonus: -1
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
players:
  - name: James Worthy
    position: SF
    games: 81
    starts: 81
    minutes: 36.5
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 21
    FT: 54
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 31
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 7
    usage: 22
    long shots: 0.4
  - name: Magic Johnson
    position: PG
    games: 77
    starts: 77
    minutes: 37.5
    leeway: 0
    GO-TO: 2
    2PT: 41
    3PT: 25
    FT: 63
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 4
    ballhandling: 3
    giveaways: 14
    assists: 17
    jump: 3
    OR: 24
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 5
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 3.1
  - name: Byron Scott
    position: SG
    games: 74
    starts: 73
    minutes: 35.2
    leeway: 1
    GO-TO: 2
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-3
    threes: 1
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 21
    DR: 2
    strays: 6
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 22
    long shots: 3.5
  - name: A.C. Green
    position: PF
    games: 82
    starts: 82
    minutes: 30.6
    leeway: -1
    GO-TO: none
    2PT: 41
    3PT: 23
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 4
    OR: 42
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 22
    long shots: 0.3
  - name: Mychal Thompson
    position: C
    games: 80
    starts: 8
    minutes: 24.9
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 51
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 3
    OR: 34
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 11
    usage: 22
    long shots: 0
  - name: Michael Cooper
    position: SG
    games: 80
    starts: 13
    minutes: 24.3
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 8
    jump: 2
    OR: 14
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 6
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 13
    long shots: 5.1
  - name: Kareem Abdul-Jabbar
    position: C
    games: 74
    starts: 74
    minutes: 22.9
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 23
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 3
    OR: 25
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 11
    blocks: 1
    help blocks: 6
    usage: 23
    long shots: 0.1
  - name: Orlando Woolridge
    position: SF
    games: 74
    starts: 0
    minutes: 20.1
    leeway: 1
    GO-TO: 3
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 5
    ballhandling: 3
    giveaways: 7
    assists: 1
    jump: 3
    OR: 25
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 1
    help blocks: 4
    usage: 15
    long shots: 0
  - name: Tony Campbell
    position: SF
    games: 63
    starts: 2
    minutes: 12.5
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 21
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 9
    assists: 3
    jump: 2
    OR: 34
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 2
    Column 6: 1
    help steals: 5
    help fouls: 14
    blocks: 0
    help blocks: 2
    usage: 34
    long shots: 1.2
  - name: David Rivers
    position: PG
    games: 47
    starts: 0
    minutes: 9.4
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 1
    giveaways: 22
    assists: 15
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 9
    blocks: 0
    help blocks: 8
    usage: 21
    long shots: 0.6
  - name: Mark McNamara
    position: C
    games: 39
    starts: 0
    minutes: 8.2
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 6
    ballhandling: 2
    giveaways: 9
    assists: 2
    jump: 4
    OR: 52
    DR: 6
    strays: 12
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 21
    long shots: 0
  - name: Jeff Lamp
    position: SF
    games: 37
    starts: 0
    minutes: 4.8
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 0
    ballhandling: 1
    giveaways: 10
    assists: 4
    jump: 3
    OR: 22
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 6
    help fouls: 19
    blocks: 0
    help blocks: 5
    usage: 31
    long shots: 0.9
