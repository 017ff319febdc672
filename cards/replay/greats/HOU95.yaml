format: 1
for: replay
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 3.2
swing bonus: -1
stays: Scott Brooks (1 of 2), Otis Thorpe (1 of 2), Clyde Drexler (2 of 2), Tracy Murray (2 of 2)
3PT defense: 1
technical: 4
home rating: 1
road rating: 0
walks: 13
players:
  - name: Hakeem Olajuwon
    position: C
    games: 72
    starts: 72
    minutes: 39.6
    leeway: 0
    GO-TO: 1
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 6
    jump: 5
    OR: 26
    DR: 6
    strays: 25
    Column 1: 2
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 2
    help blocks: 13
    usage: 26
    long shots: 0.3
  - name: Robert Horry
    position: PF
    games: 64
    starts: 61
    minutes: 32.4
    leeway: -3
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 3
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 2
    Column 6: 3
    help steals: 8
    help fouls: 6
    blocks: 1
    help blocks: 5
    usage: 20
    long shots: 5.1
  - name: Vernon Maxwell
    position: SG
    games: 64
    starts: 54
    minutes: 31.8
    leeway: -3
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 8
    jump: 1
    OR: 12
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 27
    long shots: 10.1
  - name: Kenny Smith
    position: PG
    games: 81
    starts: 81
    minutes: 25.1
    leeway: -3
    GO-TO: none
    2PT: 43
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 8
    assists: 9
    jump: 1
    OR: 14
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 3
    blocks: 0
    help blocks: 2
    usage: 18
    long shots: 7.6
  - name: Mario Elie
    position: SF
    games: 81
    starts: 13
    minutes: 23.4
    leeway: -3
    GO-TO: none
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 5
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 5
  - name: Sam Cassell
    position: PG
    games: 82
    starts: 1
    minutes: 23
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 2
    giveaways: 11
    assists: 11
    jump: 2
    OR: 15
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 4.8
  - name: Pete Chilcutt
    position: PF
    games: 68
    starts: 17
    minutes: 19.8
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 0
    ballhandling: 3
    giveaways: 5
    assists: 3
    jump: 4
    OR: 33
    DR: 5
    strays: 7
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 9
    blocks: 1
    help blocks: 5
    usage: 20
    long shots: 3
  - name: Carl Herrera
    position: PF
    games: 61
    starts: 26
    minutes: 21.8
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 1
    jump: 3
    OR: 35
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 10
    blocks: 0
    help blocks: 10
    usage: 21
    long shots: 0.1
  - name: Clyde Drexler
    position: SG
    games: 35
    starts: 34
    minutes: 37.1
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 3
    OR: 32
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 16
    long shots: 6
  - name: Otis Thorpe
    position: PF
    games: 36
    starts: 35
    minutes: 33
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 4
    OR: 41
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 4
    help fouls: 8
    blocks: 0
    help blocks: 5
    usage: 25
    long shots: 0.1
  - name: Chucky Brown
    position: SF
    games: 41
    starts: 14
    minutes: 19.9
    leeway: 1
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 2
    assists: 2
    jump: 3
    OR: 42
    DR: 4
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 19
    blocks: 0
    help blocks: 6
    usage: 17
    long shots: 0.2
  - name: Tim Breaux
    position: SF
    games: 42
    starts: 2
    minutes: 8.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 2
    OR: 26
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 6
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 3.1
  - name: Tracy Murray
    position: SF
    games: 25
    starts: 0
    minutes: 8.1
    leeway: -1
    GO-TO: none
    2PT: 24
    3PT: 32
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 0
    ballhandling: 2
    giveaways: 8
    assists: 1
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 24
    blocks: 0
    help blocks: 5
    usage: 35
    long shots: 8.6
  - name: Scott Brooks
    position: PG
    games: 28
    starts: 0
    minutes: 6.6
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 11
    assists: 7
    jump: 2
    OR: 13
    DR: 1
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 7
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 28
    long shots: 3.5
  - name: Žan Tabak
    position: C
    games: 37
    starts: 0
    minutes: 4.9
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 6
    ballhandling: 1
    giveaways: 14
    assists: 1
    jump: 4
    OR: 61
    DR: 6
    strays: 10
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 26
    long shots: 0.2
  - name: Charles Jones
    position: PF
    games: 3
    starts: 0
    minutes: 12
    leeway: -2
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 1
    jump: 3
    OR: 25
    DR: 4
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 1
    help blocks: 5
    usage: 3
    long shots: 0
  - name: Adrian Caldwell
    position: PF
    games: 7
    starts: 0
    minutes: 4.3
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 1
    jump: 3
    OR: 15
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 1
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 0
    help blocks: 2
    usage: 7
    long shots: 0
