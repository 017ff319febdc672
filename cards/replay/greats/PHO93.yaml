format: 1
for: replay
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 4
swing bonus: -2
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Dan Majerle
    position: SG
    games: 82
    starts: 82
    minutes: 39
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 31
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 4
    jump: 2
    OR: 23
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 24
    long shots: 6.5
  - name: Charles Barkley
    position: PF
    games: 76
    starts: 76
    minutes: 37.6
    leeway: 1
    GO-TO: 1
    2PT: 35
    3PT: 25
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 5
    OR: 34
    DR: 6
    strays: 14
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 23
    long shots: 3.6
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 0
    minutes: 27
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 6
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 24
    long shots: 8.1
  - name: Tom Chambers
    position: PF
    games: 73
    starts: 0
    minutes: 23.6
    leeway: -2
    GO-TO: 3
    2PT: 33
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 12
    blocks: 0
    help blocks: 3
    usage: 32
    long shots: 0.8
  - name: Kevin Johnson
    position: PG
    games: 49
    starts: 47
    minutes: 33.5
    leeway: -1
    GO-TO: 3
    2PT: 35
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 10
    assists: 12
    jump: 1
    OR: 15
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 24
    long shots: 0.2
  - name: Cedric Ceballos
    position: SF
    games: 74
    starts: 46
    minutes: 21.7
    leeway: 0
    GO-TO: 2
    2PT: 41
    3PT: 11
    FT: 52
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 4
    OR: 51
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 5
    usage: 21
    long shots: 0.1
  - name: Mark West
    position: C
    games: 82
    starts: 82
    minutes: 19
    leeway: 2
    GO-TO: none
    2PT: 41
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 2
    giveaways: 6
    assists: 1
    jump: 4
    OR: 41
    DR: 6
    strays: 20
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 22
    blocks: 1
    help blocks: 10
    usage: 8
    long shots: 0
  - name: Richard Dumas
    position: SF
    games: 48
    starts: 32
    minutes: 27.5
    leeway: -2
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 3
    jump: 3
    OR: 34
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 10
    help fouls: 7
    blocks: 1
    help blocks: 4
    usage: 22
    long shots: 0.1
  - name: Frank Johnson
    position: PG
    games: 77
    starts: 0
    minutes: 14.6
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 1
    ballhandling: 2
    giveaways: 8
    assists: 9
    jump: 2
    OR: 24
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 0
    help blocks: 2
    usage: 24
    long shots: 0.5
  - name: Oliver Miller
    position: C
    games: 56
    starts: 1
    minutes: 19.1
    leeway: 2
    GO-TO: none
    2PT: 34
    3PT: 23
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 1
    giveaways: 10
    assists: 5
    jump: 4
    OR: 31
    DR: 6
    strays: 8
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 7
    help fouls: 17
    blocks: 2
    help blocks: 13
    usage: 22
    long shots: 0.1
  - name: Negele Knight
    position: PG
    games: 52
    starts: 35
    minutes: 17.1
    leeway: 0
    GO-TO: none
    2PT: 31
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 9
    jump: 1
    OR: 22
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 1
    usage: 25
    long shots: 0.4
  - name: Jerrod Mustaf
    position: PF
    games: 32
    starts: 9
    minutes: 10.5
    leeway: 0
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 7
    assists: 2
    jump: 3
    OR: 31
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 10
    usage: 31
    long shots: 0.1
  - name: Tim Kempton
    position: PF
    games: 30
    starts: 0
    minutes: 5.6
    leeway: -1
    GO-TO: none
    2PT: 26
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 10
    assists: 8
    jump: 3
    OR: 32
    DR: 5
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 6
    help fouls: 21
    blocks: 0
    help blocks: 10
    usage: 27
    long shots: 0
  - name: Kurt Rambis
    position: PF
    games: 5
    starts: 0
    minutes: 8.2
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 0
    ballhandling: 1
    giveaways: 24
    assists: 1
    jump: 2
    OR: 26
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 1
    Column 6: 4
    help steals: 22
    help fouls: 2
    blocks: 0
    help blocks: 1
    usage: 9
    long shots: 0
  - name: Alex Stivrins
    position: PF
    games: 10
    starts: 0
    minutes: 3.5
    leeway: -1
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 0
    ballhandling: 2
    giveaways: 12
    assists: 2
    jump: 3
    OR: 31
    DR: 6
    strays: 21
    Column 1: 4
    Column 4: 1
    Column 6: 1
    help steals: 14
    help fouls: 24
    blocks: 0
    help blocks: 12
    usage: 72
    long shots: 0.6
