format: 1
for: replay
options:
  - no-threes
id: PHI77
name: 1976-77 Philadelphia 76ers
season: 1976-77
games: 82
drafted: no
league scoring: 96.9
season margin: 3.9
home edge: 5.7
stays: Fred Carter (1 of 2)
3PT defense: 0
technical: 4
home rating: 1
road rating: 0
runs: 21
players:
  - name: Julius Erving
    position: SF
    games: 82
    starts: 0
    minutes: 35.9
    leeway: 0
    GO-TO: 2
    2PT: 36
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 9
    assists: 6
    jump: 3
    OR: 31
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 3
    Column 6: 3
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 11
    usage: 30
  - name: George McGinnis
    position: PF
    games: 79
    starts: 0
    minutes: 35.1
    leeway: 5
    GO-TO: 2
    2PT: 33
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 11
    assists: 6
    jump: 4
    OR: 42
    DR: 4
    strays: 9
    Column 1: 3
    Column 4: 2
    Column 6: 2
    help steals: 7
    help fouls: 5
    blocks: 0
    help blocks: 4
    usage: 32
  - name: Henry Bibby
    position: PG
    games: 81
    starts: 0
    minutes: 32.6
    leeway: -2
    2PT: 33
    3PT: 11
    FT: 54
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 1
    giveaways: 10
    assists: 6
    jump: 1
    OR: 22
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 4
    help steals: 6
    help fouls: 5
    blocks: 0
    help blocks: 1
    usage: 17
  - name: World B. Free
    position: SG
    games: 78
    starts: 0
    minutes: 28.9
    leeway: -2
    GO-TO: 2
    2PT: 34
    3PT: 11
    FT: 52
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 3
    ballhandling: 2
    giveaways: 9
    assists: 7
    jump: 2
    OR: 25
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 5
    help fouls: 4
    blocks: 0
    help blocks: 3
    usage: 28
  - name: Doug Collins
    position: SG
    games: 58
    starts: 0
    minutes: 35.1
    leeway: 1
    GO-TO: 3
    2PT: 36
    3PT: 11
    FT: 56
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 7
    assists: 7
    jump: 1
    OR: 22
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 3
    help steals: 4
    help fouls: 4
    blocks: 0
    help blocks: 2
    usage: 20
  - name: Caldwell Jones
    position: C
    games: 82
    starts: 0
    minutes: 24.7
    leeway: 2
    2PT: 36
    3PT: 11
    FT: 42
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 2
    giveaways: 4
    assists: 2
    jump: 5
    OR: 34
    DR: 6
    strays: 13
    Column 1: 2
    Column 4: 4
    Column 6: 1
    help steals: 3
    help fouls: 19
    blocks: 2
    help blocks: 9
    usage: 9
  - name: Steve Mix
    position: SF
    games: 75
    starts: 0
    minutes: 26.1
    leeway: -1
    2PT: 36
    3PT: 11
    FT: 55
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 4
    ballhandling: 1
    giveaways: 5
    assists: 4
    jump: 3
    OR: 31
    DR: 3
    strays: 6
    Column 1: 3
    Column 4: 3
    Column 6: 2
    help steals: 8
    help fouls: 5
    blocks: 0
    help blocks: 2
    usage: 20
  - name: Harvey Catchings
    position: C
    games: 53
    starts: 0
    minutes: 16.3
    leeway: 0
    2PT: 36
    3PT: 11
    FT: 51
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 3
    giveaways: 4
    assists: 1
    jump: 4
    OR: 32
    DR: 5
    strays: 10
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 19
    blocks: 1
    help blocks: 15
    usage: 1
  - name: Darryl Dawkins
    position: C
    games: 59
    starts: 0
    minutes: 11.6
    leeway: 0
    2PT: 43
    3PT: 11
    FT: 41
    Column 2: 1-4
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 6
    assists: 1
    jump: 5
    OR: 31
    DR: 6
    strays: 36
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 24
    blocks: 1
    help blocks: 10
    usage: 25
  - name: Joe Bryant
    position: PF
    games: 61
    starts: 0
    minutes: 10
    leeway: -2
    2PT: 33
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 9
    assists: 3
    jump: 3
    OR: 32
    DR: 3
    strays: 5
    Column 1: 3
    Column 4: 2
    Column 6: 1
    help steals: 8
    help fouls: 13
    blocks: 0
    help blocks: 6
    usage: 30
  - name: Mike Dunleavy
    position: PG
    games: 32
    starts: 0
    minutes: 11.2
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 53
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 12
    assists: 9
    jump: 2
    OR: 21
    DR: 1
    strays: 4
    Column 1: 3
    Column 4: 4
    Column 6: 1
    help steals: 4
    help fouls: 22
    blocks: 0
    help blocks: 1
    usage: 34
  - name: Fred Carter
    position: SG
    games: 14
    starts: 0
    minutes: 16.9
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 43
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 2
    giveaways: 7
    assists: 5
    jump: 2
    OR: 22
    DR: 2
    strays: 3
    Column 1: 3
    Column 4: 3
    Column 6: 1
    help steals: 3
    help fouls: 6
    blocks: 0
    help blocks: 3
    usage: 32
  - name: Jim Barnett
    position: SG
    games: 16
    starts: 0
    minutes: 14.4
    leeway: 0
    2PT: 32
    3PT: 11
    FT: 44
    Column 2: 1-3
    threes: 0
    extra threes: 0
    draws fouls: 2
    ballhandling: 1
    giveaways: 5
    assists: 5
    jump: 1
    OR: 16
    DR: 1
    strays: 1
    Column 1: 3
    Column 4: 5
    Column 6: 1
    help steals: 2
    help fouls: 8
    blocks: 0
    help blocks: 0
    usage: 20
  - name: Terry Furlow
    position: SG
    games: 32
    starts: 0
    minutes: 5.4
    leeway: -1
    2PT: 31
    3PT: 11
    FT: 56
    Column 2: 1-2
    threes: 0
    extra threes: 0
    draws fouls: 1
    ballhandling: 1
    giveaways: 11
    assists: 7
    jump: 3
    OR: 46
    DR: 3
    strays: 7
    Column 1: 4
    Column 4: 4
    Column 6: 4
    help steals: 8
    help fouls: 3
    blocks: 0
    help blocks: 4
    usage: 51
