format: 1
for: replay
id: HOU95
name: 1994-95 Houston Rockets
season: 1994-95
games: 82
drafted: no
league scoring: 105.3
season margin: 2.1
home edge: 3.1
stays: Scott Brooks (1 of 2), Clyde Drexler (2 of 2), Otis Thorpe (1 of 2), Tracy Murray (2 of 2)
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
    leeway: 1
    GO-TO: 1
    2PT: 36
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 6
    jump: 5
    OR: 31
    DR: 6
    strays: 20
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 8
    help fouls: 7
    blocks: 2
    help blocks: 11
    usage: 28
  - name: Robert Horry
    position: PF
    games: 64
    starts: 61
    minutes: 32.4
    leeway: -1
    2PT: 35
    3PT: 31
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 5
    assists: 5
    jump: 3
    OR: 24
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 1
    help blocks: 7
    usage: 20
  - name: Vernon Maxwell
    position: SG
    games: 64
    starts: 54
    minutes: 31.8
    leeway: -1
    2PT: 34
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 8
    assists: 8
    jump: 1
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 27
  - name: Kenny Smith
    position: PG
    games: 81
    starts: 81
    minutes: 25.1
    leeway: -2
    2PT: 42
    3PT: 33
    FT: 56
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 5
    assists: 9
    jump: 1
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 19
  - name: Mario Elie
    position: SF
    games: 81
    starts: 13
    minutes: 23.4
    leeway: -1
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 21
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 19
  - name: Sam Cassell
    position: PG
    games: 82
    starts: 1
    minutes: 23
    leeway: -1
    2PT: 33
    3PT: 26
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 3
    ballhandling: 2
    giveaways: 11
    assists: 13
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 10
    blocks: 0
    help blocks: 3
    usage: 29
  - name: Pete Chilcutt
    position: PF
    games: 68
    starts: 17
    minutes: 19.8
    leeway: 1
    2PT: 33
    3PT: 32
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 1
    draws fouls: 0
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 4
    OR: 33
    DR: 5
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 2
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 19
  - name: Carl Herrera
    position: PF
    games: 61
    starts: 26
    minutes: 21.8
    leeway: -1
    2PT: 41
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 2
    jump: 3
    OR: 35
    DR: 4
    strays: 6
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 12
    usage: 20
  - name: Clyde Drexler
    position: SG
    games: 35
    starts: 34
    minutes: 37.1
    leeway: 0
    GO-TO: 2
    2PT: 35
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 7
    jump: 3
    OR: 32
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 6
    usage: 10
  - name: Otis Thorpe
    position: PF
    games: 36
    starts: 35
    minutes: 33
    leeway: -1
    2PT: 41
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 3
    jump: 4
    OR: 41
    DR: 5
    strays: 9
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 3
    help fouls: 8
    blocks: 0
    help blocks: 4
    usage: 26
  - name: Chucky Brown
    position: SF
    games: 41
    starts: 14
    minutes: 19.9
    leeway: 1
    2PT: 41
    3PT: 11
    FT: 45
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 3
    assists: 2
    jump: 3
    OR: 36
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 19
    blocks: 0
    help blocks: 6
    usage: 18
  - name: Tim Breaux
    position: SF
    games: 42
    starts: 2
    minutes: 8.1
    leeway: 0
    2PT: 31
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 1
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 3
    jump: 2
    OR: 25
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 28
  - name: Tracy Murray
    position: SF
    games: 25
    starts: 0
    minutes: 8.1
    leeway: 0
    2PT: 24
    3PT: 32
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 0
    ballhandling: 3
    giveaways: 6
    assists: 2
    jump: 2
    OR: 12
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 15
    blocks: 0
    help blocks: 6
    usage: 30
  - name: Scott Brooks
    position: PG
    games: 28
    starts: 0
    minutes: 6.6
    leeway: 0
    2PT: 36
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 8
    jump: 2
    OR: 12
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 35
  - name: Žan Tabak
    position: C
    games: 37
    starts: 0
    minutes: 4.9
    leeway: -1
    2PT: 33
    3PT: 25
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 2
    giveaways: 11
    assists: 1
    jump: 4
    OR: 52
    DR: 6
    strays: 31
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 24
    blocks: 1
    help blocks: 6
    usage: 31
  - name: Charles Jones
    position: PF
    games: 3
    starts: 0
    minutes: 12
    leeway: -2
    2PT: 33
    3PT: 11
    FT: 46
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 3
    OR: 35
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 9
    usage: 3
  - name: Adrian Caldwell
    position: PF
    games: 7
    starts: 0
    minutes: 4.3
    leeway: -1
    2PT: 32
    3PT: 11
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 1
    assists: 1
    jump: 3
    OR: 16
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 7
