format: 1
for: replay
id: UTA
name: Utah Jazz
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: -0.9
home edge: 2.5
swing bonus: -2
stays: Damian Jones (2 of 2), Jarred Vanderbilt (1 of 2), Juan Toscano-Anderson (2 of 2), Malik Beasley (1 of 2), Mike Conley (1 of 2), Nickeil Alexander-Walker (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 12
players:
  - name: Lauri Markkanen
    position: PF
    games: 66
    starts: 66
    minutes: 34.4
    leeway: -2
    GO-TO: 1
    2PT: 36
    3PT: 32
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 3
    jump: 4
    OR: 24
    DR: 5
    strays: 6
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 8
    usage: 27
    long shots: 10.6
  - name: Jordan Clarkson
    position: SG
    games: 61
    starts: 61
    minutes: 32.6
    leeway: -2
    GO-TO: 2
    2PT: 41
    3PT: 26
    FT: 55
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 4
    giveaways: 13
    assists: 8
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 2
    help fouls: 4
    blocks: 0
    help blocks: 4
    usage: 27
    long shots: 10.8
  - name: Kelly Olynyk
    position: C
    games: 68
    starts: 68
    minutes: 28.6
    leeway: 1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-4
    threes: 3
    extra threes: 3
    draws fouls: 3
    ballhandling: 1
    giveaways: 9
    assists: 6
    jump: 3
    OR: 21
    DR: 4
    strays: 8
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 11
    help fouls: 11
    blocks: 0
    help blocks: 9
    usage: 25
    long shots: 5.7
  - name: Walker Kessler
    position: C
    games: 74
    starts: 40
    minutes: 23
    leeway: 1
    GO-TO: none
    2PT: 52
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 5
    OR: 52
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 12
    blocks: 4
    help blocks: 14
    usage: 17
    long shots: 0.1
  - name: Malik Beasley
    position: SG
    games: 55
    starts: 13
    minutes: 26.8
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 0
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 14
    DR: 3
    strays: 5
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 28
    long shots: 14.9
  - name: Talen Horton-Tucker
    position: SG
    games: 65
    starts: 20
    minutes: 20.2
    leeway: 0
    GO-TO: 3
    2PT: 34
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 11
    assists: 10
    jump: 2
    OR: 22
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 6
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 26
    long shots: 7.2
  - name: Mike Conley
    position: PG
    games: 43
    starts: 42
    minutes: 29.7
    leeway: 1
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 2
    giveaways: 6
    assists: 12
    jump: 1
    OR: 13
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 7
    blocks: 0
    help blocks: 4
    usage: 25
    long shots: 7.7
  - name: Jarred Vanderbilt
    position: PF
    games: 52
    starts: 41
    minutes: 24.1
    leeway: 2
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 46
    Column 2: 1-4
    threes: 1
    extra threes: 4
    draws fouls: 3
    ballhandling: 3
    giveaways: 5
    assists: 6
    jump: 4
    OR: 35
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 9
    blocks: 0
    help blocks: 6
    usage: 17
    long shots: 2.1
  - name: Ochai Agbaji
    position: SG
    games: 59
    starts: 22
    minutes: 20.5
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 5
    giveaways: 3
    assists: 3
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 3
    help fouls: 9
    blocks: 0
    help blocks: 7
    usage: 21
    long shots: 8.7
  - name: Collin Sexton
    position: PG
    games: 48
    starts: 15
    minutes: 23.9
    leeway: -1
    GO-TO: 2
    2PT: 42
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 4
    ballhandling: 4
    giveaways: 8
    assists: 7
    jump: 1
    OR: 22
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 2
    usage: 22
    long shots: 4.9
  - name: Rudy Gay
    position: PF
    games: 56
    starts: 0
    minutes: 14.6
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 24
    FT: 56
    Column 2: 1-3
    threes: 3
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 3
    OR: 24
    DR: 4
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 9
    blocks: 0
    help blocks: 11
    usage: 25
    long shots: 7.2
  - name: Simone Fontecchio
    position: SF
    games: 52
    starts: 6
    minutes: 14.7
    leeway: 0
    GO-TO: none
    2PT: 26
    3PT: 26
    FT: 54
    Column 2: 1-3
    threes: 4
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 3
    jump: 2
    OR: 21
    DR: 2
    strays: 3
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 4
    help fouls: 7
    blocks: 0
    help blocks: 6
    usage: 27
    long shots: 11.3
  - name: Kris Dunn
    position: PG
    games: 22
    starts: 3
    minutes: 25.8
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 32
    FT: 54
    Column 2: 1-3
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 12
    jump: 3
    OR: 15
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 10
    blocks: 0
    help blocks: 9
    usage: 27
    long shots: 2.8
  - name: Nickeil Alexander-Walker
    position: SG
    games: 36
    starts: 3
    minutes: 14.7
    leeway: 2
    GO-TO: none
    2PT: 33
    3PT: 31
    FT: 51
    Column 2: 1-4
    threes: 3
    extra threes: 5
    draws fouls: 2
    ballhandling: 3
    giveaways: 9
    assists: 8
    jump: 2
    OR: 15
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 3
    Column 6: 1
    help steals: 14
    help fouls: 10
    blocks: 1
    help blocks: 6
    usage: 26
    long shots: 7.3
  - name: Udoka Azubuike
    position: C
    games: 36
    starts: 4
    minutes: 10
    leeway: 0
    GO-TO: none
    2PT: 51
    3PT: 11
    FT: 35
    Column 2: 1-5
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 5
    assists: 1
    jump: 4
    OR: 35
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 3
    help fouls: 11
    blocks: 2
    help blocks: 8
    usage: 9
    long shots: 0
  - name: Juan Toscano-Anderson
    position: SF
    games: 22
    starts: 2
    minutes: 15.2
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 23
    FT: 55
    Column 2: 1-3
    threes: 2
    extra threes: 0
    draws fouls: 1
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 3
    OR: 23
    DR: 4
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 2
    help steals: 4
    help fouls: 11
    blocks: 0
    help blocks: 2
    usage: 6
    long shots: 2.9
  - name: Damian Jones
    position: C
    games: 19
    starts: 0
    minutes: 15.8
    leeway: -2
    GO-TO: none
    2PT: 43
    3PT: 35
    FT: 54
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 8
    assists: 2
    jump: 3
    OR: 32
    DR: 4
    strays: 7
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 24
    blocks: 1
    help blocks: 13
    usage: 7
    long shots: 1.9
  - name: Johnny Juzang
    position: SG
    games: 18
    starts: 0
    minutes: 12.9
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 24
    FT: 46
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 0
    ballhandling: 5
    giveaways: 0
    assists: 2
    jump: 2
    OR: 21
    DR: 3
    strays: 9
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 10
    usage: 31
    long shots: 10.8
  - name: Luka Šamanić
    position: PF
    games: 7
    starts: 4
    minutes: 23
    leeway: -2
    GO-TO: none
    2PT: 36
    3PT: 24
    FT: 52
    Column 2: 1-4
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 4
    giveaways: 8
    assists: 5
    jump: 3
    OR: 11
    DR: 4
    strays: 9
    Column 1: 4
    Column 4: 1
    Column 6: 1
    help steals: 13
    help fouls: 11
    blocks: 0
    help blocks: 8
    usage: 29
    long shots: 7.1
  - name: Leandro Bolmaro
    position: SF
    games: 14
    starts: 0
    minutes: 4.9
    leeway: -1
    GO-TO: none
    2PT: 32
    3PT: 24
    FT: 53
    Column 2: 1-2
    threes: 1
    extra threes: 2
    draws fouls: 1
    ballhandling: 1
    giveaways: 16
    assists: 6
    jump: 2
    OR: 26
    DR: 1
    strays: 2
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 10
    help fouls: 24
    blocks: 0
    help blocks: 6
    usage: 1
    long shots: 1.7
  - name: Micah Potter
    position: PF
    games: 7
    starts: 0
    minutes: 7.4
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 32
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 4
    jump: 3
    OR: 31
    DR: 6
    strays: 17
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 11
    help fouls: 7
    blocks: 0
    help blocks: 1
    usage: 34
    long shots: 3.4
  - name: Jarrell Brantley
    position: PF
    games: 4
    starts: 0
    minutes: 9.8
    leeway: -1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 55
    Column 2: 1-4
    threes: 4
    extra threes: 1
    draws fouls: 1
    ballhandling: 3
    giveaways: 6
    assists: 4
    jump: 3
    OR: 14
    DR: 3
    strays: 7
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 0
    help fouls: 5
    blocks: 2
    help blocks: 11
    usage: 64
    long shots: 5
  - name: Frank Jackson
    position: PG
    games: 1
    starts: 0
    minutes: 5
    leeway: -1
    GO-TO: none
    2PT: 33
    3PT: 24
    FT: 53
    Column 2: 1-3
    threes: 1
    extra threes: 1
    draws fouls: 1
    ballhandling: 5
    giveaways: 6
    assists: 8
    jump: 3
    OR: 44
    DR: 6
    strays: 19
    Column 1: 4
    Column 4: 4
    Column 6: 3
    help steals: 11
    help fouls: 5
    blocks: 0
    help blocks: 3
    usage: 11
    long shots: 0.9
