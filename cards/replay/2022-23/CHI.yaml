format: 1
for: replay
id: CHI
name: Chicago Bulls
season: 2022-23
games: 82
drafted: no
league scoring: 112.1
season margin: 1.3
home edge: 2.3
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
    2PT: 34
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 3
    extra threes: 1
    draws fouls: 3
    ballhandling: 4
    giveaways: 6
    assists: 7
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 4
    Column 6: 5
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 26
  - name: Nikola Vučević
    position: C
    games: 82
    starts: 82
    minutes: 33.5
    leeway: 0
    GO-TO: 3
    2PT: 41
    3PT: 31
    FT: 56
    Column 2: 1-4
    threes: 2
    extra threes: 1
    draws fouls: 0
    ballhandling: 5
    giveaways: 7
    assists: 5
    jump: 5
    OR: 25
    DR: 6
    strays: 8
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 5
    help fouls: 5
    blocks: 0
    help blocks: 10
    usage: 26
  - name: DeMar DeRozan
    position: SF
    games: 74
    starts: 74
    minutes: 36.2
    leeway: 1
    GO-TO: 1
    2PT: 36
    3PT: 26
    FT: 61
    Column 2: 1-3
    threes: 0
    extra threes: 5
    draws fouls: 4
    ballhandling: 4
    giveaways: 4
    assists: 8
    jump: 2
    OR: 13
    DR: 2
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 3
    help fouls: 5
    blocks: 0
    help blocks: 7
    usage: 27
  - name: Patrick Williams
    position: PF
    games: 82
    starts: 65
    minutes: 28.3
    leeway: -1
    2PT: 34
    3PT: 33
    FT: 61
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 0
    ballhandling: 4
    giveaways: 5
    assists: 2
    jump: 2
    OR: 21
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 4
    Column 6: 4
    help steals: 7
    help fouls: 5
    blocks: 1
    help blocks: 6
    usage: 18
  - name: Ayo Dosunmu
    position: SG
    games: 80
    starts: 51
    minutes: 26.2
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 55
    Column 2: 1-4
    threes: 2
    extra threes: 2
    draws fouls: 1
    ballhandling: 4
    giveaways: 6
    assists: 5
    jump: 2
    OR: 14
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 8
    blocks: 0
    help blocks: 7
    usage: 18
  - name: Coby White
    position: SG
    games: 74
    starts: 2
    minutes: 23.4
    leeway: 1
    2PT: 41
    3PT: 31
    FT: 61
    Column 2: 1-3
    threes: 4
    extra threes: 3
    draws fouls: 1
    ballhandling: 4
    giveaways: 4
    assists: 6
    jump: 2
    OR: 12
    DR: 2
    strays: 5
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 5
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 27
  - name: Alex Caruso
    position: PG
    games: 67
    starts: 36
    minutes: 23.5
    leeway: 2
    2PT: 42
    3PT: 31
    FT: 55
    Column 2: 1-3
    threes: 4
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 6
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 4
    Column 1: 2
    Column 4: 2
    Column 6: 2
    help steals: 13
    help fouls: 10
    blocks: 1
    help blocks: 5
    usage: 6
  - name: Derrick Jones Jr.
    position: PF
    games: 64
    starts: 0
    minutes: 14
    leeway: 0
    2PT: 35
    3PT: 26
    FT: 53
    Column 2: 1-4
    threes: 2
    extra threes: 5
    draws fouls: 3
    ballhandling: 5
    giveaways: 3
    assists: 2
    jump: 3
    OR: 26
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 11
    blocks: 2
    help blocks: 12
    usage: 20
  - name: Andre Drummond
    position: C
    games: 67
    starts: 0
    minutes: 12.7
    leeway: 1
    2PT: 42
    3PT: 11
    FT: 42
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 3
    giveaways: 9
    assists: 2
    jump: 5
    OR: 66
    DR: 6
    strays: 36
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 24
    blocks: 1
    help blocks: 6
    usage: 26
  - name: Goran Dragić
    position: PG
    games: 51
    starts: 0
    minutes: 15.4
    leeway: 1
    2PT: 34
    3PT: 31
    FT: 46
    Column 2: 1-3
    threes: 3
    extra threes: 1
    draws fouls: 0
    ballhandling: 4
    giveaways: 8
    assists: 9
    jump: 1
    OR: 15
    DR: 1
    strays: 5
    Column 1: 3
    Column 4: 5
    Column 6: 3
    help steals: 2
    help fouls: 7
    blocks: 0
    help blocks: 2
    usage: 26
  - name: Patrick Beverley
    position: PG
    games: 22
    starts: 22
    minutes: 27.5
    leeway: 1
    2PT: 41
    3PT: 26
    FT: 44
    Column 2: 1-3
    threes: 5
    extra threes: 0
    draws fouls: 1
    ballhandling: 4
    giveaways: 2
    assists: 5
    jump: 3
    OR: 24
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 7
    help fouls: 9
    blocks: 1
    help blocks: 12
    usage: 6
  - name: Javonte Green
    position: SF
    games: 32
    starts: 1
    minutes: 15
    leeway: 2
    2PT: 42
    3PT: 26
    FT: 51
    Column 2: 1-4
    threes: 2
    extra threes: 3
    draws fouls: 4
    ballhandling: 4
    giveaways: 3
    assists: 2
    jump: 3
    OR: 25
    DR: 2
    strays: 3
    Column 1: 2
    Column 4: 2
    Column 6: 1
    help steals: 9
    help fouls: 10
    blocks: 2
    help blocks: 12
    usage: 12
  - name: Dalen Terry
    position: SG
    games: 38
    starts: 0
    minutes: 5.6
    leeway: 0
    2PT: 41
    3PT: 24
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 2
    ballhandling: 4
    giveaways: 5
    assists: 7
    jump: 3
    OR: 31
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 10
    help fouls: 11
    blocks: 0
    help blocks: 9
    usage: 27
  - name: Carlik Jones
    position: PG
    games: 7
    starts: 0
    minutes: 8
    leeway: 0
    2PT: 33
    3PT: 26
    FT: 51
    Column 2: 1-3
    threes: 2
    extra threes: 3
    draws fouls: 3
    ballhandling: 4
    giveaways: 5
    assists: 7
    jump: 2
    OR: 14
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 9
    help fouls: 1
    blocks: 0
    help blocks: 0
    usage: 20
  - name: Terry Taylor
    position: PF
    games: 5
    starts: 0
    minutes: 7.2
    leeway: -1
    2PT: 42
    3PT: 26
    FT: 44
    Column 2: 1-4
    threes: 0
    extra threes: 3
    draws fouls: 2
    ballhandling: 5
    giveaways: 1
    assists: 1
    jump: 3
    OR: 46
    DR: 1
    strays: 3
    Column 1: 3
    Column 4: 5
    Column 6: 4
    help steals: 0
    help fouls: 3
    blocks: 1
    help blocks: 14
    usage: 36
  - name: Tony Bradley
    position: C
    games: 12
    starts: 0
    minutes: 2.8
    leeway: -1
    2PT: 34
    3PT: 31
    FT: 56
    Column 2: 1-3
    threes: 2
    extra threes: 4
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 2
    jump: 3
    OR: 22
    DR: 6
    strays: 30
    Column 1: 3
    Column 4: 1
    Column 6: 2
    help steals: 12
    help fouls: 7
    blocks: 2
    help blocks: 14
    usage: 37
  - name: Marko Simonovic
    position: C
    games: 7
    starts: 0
    minutes: 2.9
    leeway: -1
    2PT: 33
    3PT: 24
    FT: 52
    Column 2: 1-3
    threes: 2
    extra threes: 5
    draws fouls: 2
    ballhandling: 4
    giveaways: 2
    assists: 1
    jump: 2
    OR: 31
    DR: 3
    strays: 6
    Column 1: 4
    Column 4: 5
    Column 6: 1
    help steals: 3
    help fouls: 24
    blocks: 0
    help blocks: 3
    usage: 21
  - name: Malcolm Hill
    position: SF
    games: 5
    starts: 0
    minutes: 1.8
    leeway: 0
    2PT: 36
    3PT: 25
    FT: 53
    Column 2: 1-3
    threes: 3
    extra threes: 2
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 2
    jump: 3
    OR: 14
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 12
    blocks: 0
    help blocks: 5
    usage: 42
