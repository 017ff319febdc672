format: 1
for: replay
id: CHI96
name: 1995-96 Chicago Bulls
season: 1995-96
games: 82
drafted: no
league scoring: 104.7
season margin: 12.2
home edge: 3.5
swing bonus: 1
stays: John Salley (2 of 2)
3PT defense: -1
technical: 4
home rating: 1
road rating: 0
walks: 11
players:
  - name: Michael Jordan
    position: SG
    games: 82
    starts: 82
    minutes: 37.7
    leeway: 1
    GO-TO: 1
    2PT: 35
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 3
    ballhandling: 5
    giveaways: 8
    assists: 8
    jump: 3
    OR: 26
    DR: 3
    strays: 8
    Column 1: 2
    Column 4: 1
    Column 6: 3
    help steals: 8
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 42
    long shots: 4
  - name: Scottie Pippen
    position: SF
    games: 77
    starts: 77
    minutes: 36.7
    leeway: 2
    GO-TO: 2
    2PT: 35
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 7
    assists: 9
    jump: 3
    OR: 26
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 3
    blocks: 0
    help blocks: 8
    usage: 24
    long shots: 6.7
  - name: Toni Kukoč
    position: SF
    games: 81
    starts: 20
    minutes: 26
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 8
    jump: 2
    OR: 31
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 5
    usage: 19
    long shots: 4.8
  - name: Dennis Rodman
    position: PF
    games: 64
    starts: 57
    minutes: 32.6
    leeway: 2
    GO-TO: none
    2PT: 36
    3PT: 22
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 4
    draws fouls: 2
    ballhandling: 2
    giveaways: 8
    assists: 4
    jump: 5
    OR: 62
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 2
    long shots: 0.6
  - name: Steve Kerr
    position: PG
    games: 82
    starts: 0
    minutes: 23.4
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 36
    FT: 63
    Column 2: 1-3
    threes: 3
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 1
    assists: 5
    jump: 1
    OR: 13
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 4
    help fouls: 3
    blocks: 0
    help blocks: 1
    usage: 20
    long shots: 5.8
  - name: Ron Harper
    position: PG
    games: 80
    starts: 80
    minutes: 23.6
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 6
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 6
    usage: 17
    long shots: 2.6
  - name: Luc Longley
    position: C
    games: 62
    starts: 62
    minutes: 26.5
    leeway: 4
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 4
    jump: 3
    OR: 26
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 4
    help fouls: 16
    blocks: 1
    help blocks: 11
    usage: 23
    long shots: 0
  - name: Bill Wennington
    position: C
    games: 71
    starts: 20
    minutes: 15
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 3
    OR: 24
    DR: 3
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 30
    long shots: 0
  - name: Jud Buechler
    position: SF
    games: 74
    starts: 0
    minutes: 10
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 33
    FT: 46
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 32
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 5.5
  - name: Dickey Simpkins
    position: PF
    games: 60
    starts: 12
    minutes: 11.4
    leeway: -2
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 3
    giveaways: 10
    assists: 3
    jump: 3
    OR: 45
    DR: 3
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 10
    blocks: 0
    help blocks: 4
    usage: 21
    long shots: 0.1
  - name: Randy Brown
    position: PG
    games: 68
    starts: 0
    minutes: 9.9
    leeway: -2
    GO-TO: none
    2PT: 31
    3PT: 22
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 6
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 17
    help fouls: 13
    blocks: 0
    help blocks: 6
    usage: 22
    long shots: 0.7
  - name: Jason Caffey
    position: PF
    games: 57
    starts: 0
    minutes: 9.6
    leeway: -2
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 2
    jump: 3
    OR: 42
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 7
    usage: 28
    long shots: 0.1
  - name: James Edwards
    position: C
    games: 28
    starts: 0
    minutes: 9.8
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 45
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 9
    assists: 2
    jump: 2
    OR: 25
    DR: 3
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 0
    help fouls: 24
    blocks: 1
    help blocks: 5
    usage: 45
    long shots: 0
  - name: John Salley
    position: PF
    games: 17
    starts: 0
    minutes: 11.2
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 45
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 12
    assists: 4
    jump: 4
    OR: 42
    DR: 1
    strays: 0
    Column 1: 2
    Column 4: 1
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 2
    help blocks: 16
    usage: 10
    long shots: 0
  - name: Jack Haley
    position: C
    games: 1
    starts: 0
    minutes: 7
    leeway: -1
    GO-TO: none
    2PT: 31
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 20
    assists: 2
    jump: 3
    OR: 42
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 0
    help blocks: 4
    usage: 88
    long shots: 0
