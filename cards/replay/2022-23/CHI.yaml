format: 1
for: replay
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 2.5
swing bonus: -2
stays: Goran Dragić (1 of 2), Patrick Beverley (2 of 2), Terry Taylor (2 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
walks: 12
players:
  - name: Zach LaVine
    position: SG
    games: 77
    starts: 77
    minutes: 35.9
    leeway: 0
    GO-TO: 1
    2PT: 35
    3PT: 32
    FT: 56
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 14
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 3
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 31
    long shots: 9.3
  - name: Nikola Vučević
    position: C
    games: 82
    starts: 82
    minutes: 33.5
    leeway: 0
    GO-TO: 3
    2PT: 42
    3PT: 26
    FT: 56
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 6
    jump: 5
    OR: 25
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 11
    usage: 24
    long shots: 6
  - name: DeMar DeRozan
    position: SF
    games: 74
    starts: 74
    minutes: 36.2
    leeway: 2
    GO-TO: 1
    2PT: 41
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 7
    assists: 8
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 4
    help fouls: 6
    blocks: 0
    help blocks: 6
    usage: 27
    long shots: 2.5
  - name: Patrick Williams
    position: PF
    games: 82
    starts: 65
    minutes: 28.3
    leeway: -1
    GO-TO: none
    2PT: 35
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 1
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 2
    OR: 16
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 3
    help steals: 6
    help fouls: 4
    blocks: 1
    help blocks: 7
    usage: 22
    long shots: 5.6
  - name: Ayo Dosunmu
    position: SG
    games: 80
    starts: 51
    minutes: 26.2
    leeway: 0
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 4
    giveaways: 5
    assists: 5
    jump: 2
    OR: 15
    DR: 2
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 7
    help fouls: 9
    blocks: 0
    help blocks: 5
    usage: 19
    long shots: 4.2
  - name: Coby White
    position: SG
    games: 74
    starts: 2
    minutes: 23.4
    leeway: 2
    GO-TO: none
    2PT: 42
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 3
    assists: 6
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 6
    blocks: 0
    help blocks: 2
    usage: 23
    long shots: 9.3
  - name: Alex Caruso
    position: PG
    games: 67
    starts: 36
    minutes: 23.5
    leeway: 2
    GO-TO: none
    2PT: 43
    3PT: 32
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 1
    draws fouls: 2
    ballhandling: 3
    giveaways: 7
    assists: 6
    jump: 2
    OR: 22
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 1
    Column 6: 2
    help steals: 9
    help fouls: 8
    blocks: 1
    help blocks: 6
    usage: 6
    long shots: 4.5
  - name: Derrick Jones Jr.
    position: PF
    games: 64
    starts: 0
    minutes: 14
    leeway: 1
    GO-TO: none
    2PT: 36
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 3
    extra threes: 0
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 26
    DR: 1
    strays: 4
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 6
    help fouls: 13
    blocks: 1
    help blocks: 13
    usage: 20
    long shots: 4.1
  - name: Andre Drummond
    position: C
    games: 67
    starts: 0
    minutes: 12.7
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 24
    FT: 42
    Column 2: 1-4
    threes: 0
    extra threes: 1
    draws fouls: 4
    ballhandling: 3
    giveaways: 9
    assists: 2
    jump: 5
    OR: 62
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 1
    help blocks: 8
    usage: 25
    long shots: 0.2
  - name: Goran Dragić
    position: PG
    games: 51
    starts: 0
    minutes: 15.4
    leeway: 1
    GO-TO: none
    2PT: 34
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 0
    ballhandling: 2
    giveaways: 9
    assists: 9
    jump: 1
    OR: 14
    DR: 1
    strays: 5
    Column 1: 4
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 29
    long shots: 7.4
  - name: Patrick Beverley
    position: PG
    games: 22
    starts: 22
    minutes: 27.5
    leeway: 1
    GO-TO: none
    2PT: 44
    3PT: 25
    FT: 44
    Column 2: 1-3
    threes: 4
    extra threes: 5
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 3
    OR: 24
    DR: 3
    strays: 5
    Column 1: 2
    Column 4: 4
    Column 6: 2
    help steals: 7
    help fouls: 8
    blocks: 0
    help blocks: 11
    usage: 4
    long shots: 6
  - name: Javonte Green
    position: SF
    games: 32
    starts: 1
    minutes: 15
    leeway: 1
    GO-TO: none
    2PT: 43
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 3
    OR: 25
    DR: 2
    strays: 5
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 7
    help fouls: 12
    blocks: 1
    help blocks: 13
    usage: 16
    long shots: 3.2
  - name: Dalen Terry
    position: SG
    games: 38
    starts: 0
    minutes: 5.6
    leeway: 0
    GO-TO: none
    2PT: 42
    3PT: 25
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 5
    giveaways: 5
    assists: 6
    jump: 3
    OR: 32
    DR: 2
    strays: 7
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 11
    help fouls: 15
    blocks: 1
    help blocks: 5
    usage: 24
    long shots: 4.9
  - name: Carlik Jones
    position: PG
    games: 7
    starts: 0
    minutes: 8
    leeway: 0
    GO-TO: none
    2PT: 33
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 2
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 2
    Column 6: 5
    help steals: 7
    help fouls: 2
    blocks: 0
    help blocks: 0
    usage: 24
    long shots: 2.8
  - name: Terry Taylor
    position: PF
    games: 5
    starts: 0
    minutes: 7.2
    leeway: -1
    GO-TO: none
    2PT: 42
    3PT: 26
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 4
    draws fouls: 3
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 3
    OR: 46
    DR: 2
    strays: 2
    Column 1: 3
    Column 4: 5
    Column 6: 2
    help steals: 0
    help fouls: 9
    blocks: 1
    help blocks: 11
    usage: 30
    long shots: 0.6
  - name: Tony Bradley
    position: C
    games: 12
    starts: 0
    minutes: 2.8
    leeway: 0
    GO-TO: none
    2PT: 35
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 1
    ballhandling: 5
    giveaways: 5
    assists: 2
    jump: 3
    OR: 16
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 2
    help fouls: 5
    blocks: 4
    help blocks: 12
    usage: 56
    long shots: 3
  - name: Marko Simonovic
    position: C
    games: 7
    starts: 0
    minutes: 2.9
    leeway: 0
    GO-TO: none
    2PT: 34
    3PT: 25
    FT: 52
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 5
    giveaways: 0
    assists: 1
    jump: 2
    OR: 24
    DR: 2
    strays: 1
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 0
    help blocks: 1
    usage: 14
    long shots: 2.8
  - name: Malcolm Hill
    position: SF
    games: 5
    starts: 0
    minutes: 1.8
    leeway: 0
    GO-TO: none
    2PT: 41
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 2
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 14
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 11
    blocks: 0
    help blocks: 1
    usage: 53
    long shots: 2.5
