format: 1
for: replay
id: PHO93
name: 1992-93 Phoenix Suns
season: 1992-93
games: 82
drafted: no
league scoring: 105
season margin: 6.7
home edge: 3.9
stays: Alex Stivrins (1 of 4), Kurt Rambis (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 13
players:
  - name: Dan Majerle
    position: SG
    games: 82
    starts: 82
    minutes: 39
    leeway: -1
    2PT: 36
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 3
    assists: 5
    jump: 2
    OR: 23
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 22
  - name: Charles Barkley
    position: PF
    games: 76
    starts: 76
    minutes: 37.6
    leeway: 1
    GO-TO: 1
    2PT: 36
    3PT: 24
    FT: 54
    Column 2: 1-4
    threes: 1
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 9
    assists: 8
    jump: 5
    OR: 33
    DR: 6
    strays: 15
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 0
    help blocks: 9
    usage: 25
  - name: Danny Ainge
    position: SG
    games: 80
    starts: 0
    minutes: 27
    leeway: -1
    2PT: 36
    3PT: 32
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 2
    OR: 16
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 22
  - name: Tom Chambers
    position: PF
    games: 73
    starts: 0
    minutes: 23.6
    leeway: -1
    GO-TO: 3
    2PT: 33
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 3
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 25
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 5
    usage: 25
  - name: Kevin Johnson
    position: PG
    games: 49
    starts: 47
    minutes: 33.5
    leeway: 0
    GO-TO: 3
    2PT: 35
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 2
    giveaways: 10
    assists: 12
    jump: 1
    OR: 15
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 2
    Column 6: 4
    help steals: 9
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 22
  - name: Cedric Ceballos
    position: SF
    games: 74
    starts: 46
    minutes: 21.7
    leeway: -1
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
    OR: 44
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 5
    usage: 24
  - name: Mark West
    position: C
    games: 82
    starts: 82
    minutes: 19
    leeway: 2
    2PT: 42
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
    strays: 15
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 1
    help fouls: 23
    blocks: 1
    help blocks: 11
    usage: 8
  - name: Richard Dumas
    position: SF
    games: 48
    starts: 32
    minutes: 27.5
    leeway: -1
    GO-TO: 2
    2PT: 36
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 2
    ballhandling: 4
    giveaways: 7
    assists: 3
    jump: 3
    OR: 35
    DR: 2
    strays: 6
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 9
    help fouls: 7
    blocks: 0
    help blocks: 10
    usage: 23
  - name: Frank Johnson
    position: PG
    games: 77
    starts: 0
    minutes: 14.6
    leeway: -1
    2PT: 33
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 2
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 8
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 10
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 24
  - name: Oliver Miller
    position: C
    games: 56
    starts: 1
    minutes: 19.1
    leeway: 1
    2PT: 34
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 10
    assists: 6
    jump: 4
    OR: 26
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 16
    blocks: 2
    help blocks: 13
    usage: 23
  - name: Negele Knight
    position: PG
    games: 52
    starts: 35
    minutes: 17.1
    leeway: -1
    2PT: 31
    3PT: 22
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 8
    jump: 1
    OR: 22
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 29
  - name: Jerrod Mustaf
    position: PF
    games: 32
    starts: 9
    minutes: 10.5
    leeway: 0
    2PT: 32
    3PT: 24
    FT: 45
    Column 2: 1-3
    threes: 0
    extra threes: 1
    draws fouls: 3
    ballhandling: 3
    giveaways: 7
    assists: 1
    jump: 3
    OR: 36
    DR: 5
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 17
    blocks: 0
    help blocks: 10
    usage: 30
  - name: Tim Kempton
    position: PF
    games: 30
    starts: 0
    minutes: 5.6
    leeway: -1
    2PT: 31
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 11
    assists: 6
    jump: 3
    OR: 34
    DR: 5
    strays: 8
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 6
    usage: 29
  - name: Kurt Rambis
    position: PF
    games: 5
    starts: 0
    minutes: 8.2
    leeway: 0
    2PT: 34
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 1
    jump: 2
    OR: 26
    DR: 2
    strays: 4
    Column 1: 4
    Column 4: 1
    Column 6: 3
    help steals: 19
    help fouls: 6
    blocks: 0
    help blocks: 1
    usage: 10
  - name: Alex Stivrins
    position: PF
    games: 10
    starts: 0
    minutes: 3.5
    leeway: -1
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 3
    draws fouls: 1
    ballhandling: 1
    giveaways: 24
    assists: 2
    jump: 3
    OR: 22
    DR: 6
    strays: 9
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 5
    help fouls: 23
    blocks: 1
    help blocks: 6
    usage: 65
